#include "config.h"

#include "learn/puzzles/comeback.h"

#include <glib/gi18n.h>

static guint
get_wait (DamierComeback self)
{
  static const guint waits[DAMIER_N_COMEBACKS] = { 1, 3, 7, 21 };

  return waits[MIN (self.step, DAMIER_N_COMEBACKS - 1)];
}

gboolean
damier_comeback_is_learned (DamierComeback self)
{
  return self.step >= DAMIER_N_COMEBACKS;
}

guint
damier_comeback_count_days_left (DamierComeback self, guint today)
{
  guint due_day = self.day + get_wait (self);

  /* A day in the future was written by a wrong clock, and may be years away. */
  return self.day > today || due_day <= today ? 0 : due_day - today;
}

DamierComeback
damier_comeback_after_try (DamierComeback self, DamierTry try, guint today)
{
  if (try == DAMIER_TRY_MISSED)
    return (DamierComeback){ 0, today };
  if (damier_comeback_count_days_left (self, today) > 0)
    return self;
  if (try == DAMIER_TRY_SKIPPED)
    return (DamierComeback){ self.step, today + 1 - get_wait (self) };
  return (DamierComeback){ self.step + 1, today };
}

char *
damier_comeback_describe (DamierComeback self, guint today)
{
  guint days = damier_comeback_count_days_left (self, today);

  if (damier_comeback_is_learned (self))
    return g_strdup (_ ("You know this one now: it will not come back."));
  if (days == 1)
    return g_strdup (_ ("This one comes back tomorrow."));
  return g_strdup_printf (
      ngettext ("This one comes back in %u day.", "This one comes back in %u days.", days), days);
}
