#include "config.h"

#include "play/tables-text.h"

#include <glib/gi18n.h>

#define MEGABYTE 1000000

gboolean
damier_tables_would_help (const DamierTablesOffer *offer, const DamierPosition *position)
{
  guint pieces = damier_squares_count (damier_position_occupied (position));

  return pieces >= offer->pieces && pieces <= offer->pieces + 2;
}

char *
damier_tables_name (const DamierRules *rules, const DamierTablesOffer *offer)
{
  /* Translators: a game's name, and a number that is 5 or more. */
  return g_strdup_printf (_ ("%1$s: endings of %2$u pieces"), _ (rules->name), offer->pieces);
}

static char *
describe_cost (const DamierTablesOffer *offer)
{
  return g_strdup_printf (
      _ ("Making the tables takes up to %1$u min, %2$u MB of memory and %3$u MB of disk space."),
      offer->minutes, (guint) (offer->memory_bytes / MEGABYTE),
      (guint) (offer->disk_bytes / MEGABYTE));
}

char *
damier_tables_describe (const DamierTablesOffer *offer, const DamierTablesStatus *status)
{
  guint percent = MIN ((guint) (100 * status->share), 99);
  g_autofree char *size = g_format_size (status->bytes);
  g_autofree char *cost = describe_cost (offer);
  g_autofree char *pause = NULL;

  switch (status->state)
    {
    case DAMIER_TABLES_MAKING:
      return g_strdup_printf (
          _ ("Making the tables: %u%%. You can go on playing, or quit and resume later."), percent);
    case DAMIER_TABLES_PARTIAL:
      pause = g_strdup_printf (_ ("Paused at %u%%."), percent);
      return g_strjoin (" ", pause, cost, NULL);
    case DAMIER_TABLES_READY:
      return g_strdup_printf (_ ("The tables are ready, and take %s of disk space."), size);
    case DAMIER_TABLES_FAILED:
      return g_strdup (status->failure);
    default:
      return g_steal_pointer (&cost);
    }
}

const char *
damier_tables_name_action (DamierTablesState state)
{
  static const char *const labels[] = {
    [DAMIER_TABLES_ABSENT] = NC_ ("tables", "Make the Tables"),
    [DAMIER_TABLES_PARTIAL] = NC_ ("tables", "Resume"),
    [DAMIER_TABLES_MAKING] = NC_ ("tables", "Pause"),
    [DAMIER_TABLES_FAILED] = NC_ ("tables", "Try Again"),
  };

  return labels[state] != NULL ? g_dpgettext2 (NULL, "tables", labels[state]) : NULL;
}
