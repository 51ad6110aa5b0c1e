#include "config.h"

#include "play/date-text.h"

#include <glib/gi18n.h>

#include "pdn/span.h"

#define MAX_CHARACTERS 200

/* The system's own names would be in its locale, which may not be in this language. */
static const char *const months[] = {
  NC_ ("month in a date", "January"),   NC_ ("month in a date", "February"),
  NC_ ("month in a date", "March"),     NC_ ("month in a date", "April"),
  NC_ ("month in a date", "May"),       NC_ ("month in a date", "June"),
  NC_ ("month in a date", "July"),      NC_ ("month in a date", "August"),
  NC_ ("month in a date", "September"), NC_ ("month in a date", "October"),
  NC_ ("month in a date", "November"),  NC_ ("month in a date", "December"),
};

char *
damier_date_to_words (DamierDate self)
{
  g_autofree char *year = self.year != 0 ? g_strdup_printf ("%u", self.year) : g_strdup ("");
  g_autofree char *day = self.day == 1 ? g_strdup (C_ ("first day of a month", "1"))
                                       : g_strdup_printf ("%u", self.day);

  if (self.month == 0)
    return g_steal_pointer (&year);

  const char *month = g_dpgettext2 (NULL, "month in a date", months[self.month - 1]);
  /* Translators: a day, a month and a year, of which the first or the last may be empty. */
  return g_strstrip (
      g_strdup_printf (C_ ("date", "%1$s %2$s %3$s"), self.day != 0 ? day : "", month, year));
}

static char *
to_figures (DamierDate self)
{
  g_autoptr (GDateTime) date =
      g_date_time_new_utc ((int) self.year, (int) self.month, (int) self.day, 0, 0, 0);

  /* Translators: a date for g_date_time_format(), in figures: the names of months
   * would come from the system's locale, which may not be in this language. */
  /* xgettext:no-c-format */
  return g_date_time_format (date, _ ("%Y-%m-%d"));
}

char *
damier_date_text_for_list (const char *tag, const DamierDateHabits *habits)
{
  DamierDateReadings readings = damier_date_read (tag, habits);
  DamierDate date = readings.dates[0];
  g_autofree char *written = damier_span_excerpt (damier_span_of (tag), MAX_CHARACTERS);

  if (!readings.is_whole)
    return g_steal_pointer (&written);
  if (!readings.is_guessed)
    return date.year != 0 && date.day != 0 ? to_figures (date) : damier_date_to_words (date);

  g_autofree char *words = damier_date_to_words (date);
  /* Translators: a date in words, then the figures that it was guessed from. */
  return g_strdup_printf (_ ("%1$s (written “%2$s”)"), words, written);
}

char *
damier_date_text_for_tag (const char *typed, const DamierDateReadings *readings)
{
  if (readings->is_whole)
    return damier_date_to_pdn (readings->dates[0]);
  return *typed != '\0' ? g_strdup (typed) : NULL;
}

char *
damier_date_text_explain (const DamierDateReadings *readings)
{
  g_autofree char *words = damier_date_to_words (readings->dates[0]);

  if (readings->length == 0)
    return g_strdup (_ ("Kept as typed, but not understood as a date"));
  if (!readings->is_whole)
    return g_strdup_printf (_ ("Kept as typed, and sorted under %s"), words);
  return g_strdup_printf (_ ("Understood as %s"), words);
}
