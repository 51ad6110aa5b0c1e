#include "pdn/filter.h"

#include "pdn/date.h"
#include "pdn/name.h"
#include "pdn/words.h"

/* "Friday the 25th of December 2026" */
#define MAX_DATE_WORDS 6

struct _DamierFilter
{
  const DamierCollectionQuery *query;
  GStrv words;

  DamierDateHabits habits;
  DamierDate period; /* that some of the words name */
  GStrv other_words; /* NULL when none do */

  DamierName *player;       /* NULL for any */
  GHashTable *fits;         /* the DamierNameFit of each name met, as few names fill an archive */
  DamierNameFit wanted_fit; /* the best of them */
};

static gboolean
read_period (DamierFilter *self, guint first, guint count)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();

  for (guint i = first; i < first + count; i++)
    g_string_append_printf (text, "%s ", self->words[i]);

  /* "11-15" is a move. */
  DamierDateReadings readings = damier_date_read (text->str, &self->habits);
  if (!readings.is_whole || (readings.dates[0].year == 0 && strchr (text->str, '-') != NULL))
    return FALSE;

  for (guint i = 0; self->words[i] != NULL; i++)
    if (i < first || i >= first + count)
      g_strv_builder_add (others, self->words[i]);
  self->period = readings.dates[0];
  self->other_words = g_strv_builder_end (others);
  return TRUE;
}

/* The longest run of words that is a date. */
static void
find_period (DamierFilter *self)
{
  guint n_words = g_strv_length (self->words);

  for (guint count = MIN (n_words, MAX_DATE_WORDS); count > 0; count--)
    for (guint first = 0; first + count <= n_words; first++)
      if (read_period (self, first, count))
        return;
}

DamierFilter *
damier_filter_new (const DamierCollectionQuery *query)
{
  DamierFilter *self = g_new0 (DamierFilter, 1);

  self->query = query;
  self->words = damier_words_split (query->words != NULL ? query->words : "");
  self->habits = damier_date_habits_get ();
  find_period (self);
  self->player = query->player != NULL ? damier_name_new (query->player) : NULL;
  self->fits = g_hash_table_new (g_str_hash, g_str_equal);
  self->wanted_fit = DAMIER_NAME_BEGINS;
  return self;
}

void
damier_filter_free (DamierFilter *self)
{
  g_strfreev (self->words);
  g_strfreev (self->other_words);
  g_clear_pointer (&self->player, damier_name_free);
  g_hash_table_unref (self->fits);
  g_free (self);
}

static DamierNameFit
get_fit (DamierFilter *self, const char *text)
{
  gpointer known;

  if (text == NULL)
    return DAMIER_NAME_DIFFERS;
  if (g_hash_table_lookup_extended (self->fits, text, NULL, &known))
    return GPOINTER_TO_UINT (known);

  g_autoptr (DamierName) name = damier_name_new (text);
  DamierNameFit fit = name != NULL ? damier_name_fit (self->player, name) : DAMIER_NAME_DIFFERS;
  g_hash_table_insert (self->fits, (gpointer) text, GUINT_TO_POINTER (fit));
  return fit;
}

void
damier_filter_meet (DamierFilter *self, const DamierCollectionEntry *entry)
{
  if (self->player != NULL && self->wanted_fit != DAMIER_NAME_FITS &&
      (get_fit (self, entry->players[DAMIER_BLACK]) == DAMIER_NAME_FITS ||
       get_fit (self, entry->players[DAMIER_WHITE]) == DAMIER_NAME_FITS))
    self->wanted_fit = DAMIER_NAME_FITS;
}

static gboolean
has_player (DamierFilter *self, const DamierCollectionEntry *entry)
{
  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    if ((self->query->sides == 0 || (self->query->sides & 1U << side) != 0) &&
        get_fit (self, entry->players[side]) >= self->wanted_fit)
      return TRUE;
  return FALSE;
}

/* A date that can be read in two ways is found by either. */
static gboolean
is_in_period (const DamierFilter *self, const DamierCollectionEntry *entry)
{
  DamierDateReadings readings = damier_date_read (entry->date, &self->habits);

  for (guint i = 0; i < readings.length; i++)
    if (damier_date_is_within (readings.dates[i], self->period))
      return TRUE;
  return FALSE;
}

static gboolean
has_words (const DamierFilter *self, const DamierCollectionEntry *entry)
{
  const char *texts[] = { entry->players[0], entry->players[1], entry->event, entry->date,
                          entry->opening };
  g_autoptr (GString) all = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (texts[i] != NULL)
      g_string_append_c (g_string_append (all, texts[i]), '\n');

  g_autofree char *folded = damier_words_fold (all->str);
  return damier_words_match ((const char *const *) self->words, folded) ||
         (self->other_words != NULL &&
          damier_words_match ((const char *const *) self->other_words, folded) &&
          is_in_period (self, entry));
}

/* A game includes the choice within it, but a position means another thing under other rules. */
static gboolean
has_rules (const DamierCollectionQuery *query, const DamierCollectionEntry *entry)
{
  return query->rules == NULL || query->rules == entry->rules ||
         (query->position == NULL && entry->rules != NULL && query->rules == entry->rules->within);
}

gboolean
damier_filter_accepts (DamierFilter *self, const DamierCollectionEntry *entry)
{
  const DamierCollectionQuery *query = self->query;

  return has_rules (query, entry) &&
         (query->results == 0 ||
          (entry->rules != NULL && (query->results & 1U << entry->result) != 0)) &&
         (self->player == NULL || has_player (self, entry)) &&
         (self->words[0] == NULL || has_words (self, entry));
}
