#include "config.h"

#include "play/problem-marks.h"

#include <glib/gi18n.h>

#include "learn/puzzles/puzzle.h"
#include "rules/fen.h"

/* A value is the mark's word, the game's id and the position. */
enum
{
  MARK,
  GAME,
  POSITION,
  N_WORDS,
};

static const char *const mark_words[] = {
  [DAMIER_PROBLEM_HELPED] = "helped",
  [DAMIER_PROBLEM_SOLVED] = "solved",
};

static DamierPuzzle
identify (const DamierRules *rules, const DamierPosition *start)
{
  DamierPuzzle named = { .rules = rules, .start = *start };

  damier_puzzle_identify (&named);
  return named;
}

static DamierProblemMark
read_mark (DamierProgress *progress, const char *id, DamierPuzzle *problem)
{
  g_autofree char *value = damier_progress_get_string (progress, DAMIER_PROBLEMS_GROUP, id);
  g_auto (GStrv) words = g_strsplit (value ?: "", " ", N_WORDS);
  const DamierRules *rules =
      g_strv_length (words) == N_WORDS ? damier_rules_find (words[GAME]) : NULL;

  if (rules == NULL || !damier_fen_read (rules, words[POSITION], &problem->start, NULL, NULL))
    return DAMIER_PROBLEM_UNSOLVED;
  problem->rules = rules;
  return g_str_equal (words[MARK], mark_words[DAMIER_PROBLEM_SOLVED]) ? DAMIER_PROBLEM_SOLVED
                                                                      : DAMIER_PROBLEM_HELPED;
}

DamierProblemMark
damier_problem_get_mark (DamierProgress *progress,
                         const DamierRules *rules,
                         const DamierPosition *start)
{
  DamierPuzzle named = identify (rules, start);

  return read_mark (progress, named.id, &named);
}

void
damier_problem_add_mark (DamierProgress *progress,
                         const DamierRules *rules,
                         const DamierPosition *start,
                         DamierProblemMark mark)
{
  DamierPuzzle named = identify (rules, start);
  g_autofree char *fen = damier_fen_write (rules, start);
  g_autofree char *value = g_strjoin (" ", mark_words[mark], rules->id, fen, NULL);

  if (mark > damier_problem_get_mark (progress, rules, start))
    damier_progress_set_string (progress, DAMIER_PROBLEMS_GROUP, named.id, value);
}

guint
damier_problems_count_solved (DamierProgress *progress, const DamierRules *game)
{
  g_auto (GStrv) ids = damier_progress_list_keys (progress, DAMIER_PROBLEMS_GROUP);
  DamierPuzzle problem;
  guint count = 0;

  for (char **id = ids; *id != NULL; id++)
    count += read_mark (progress, *id, &problem) != DAMIER_PROBLEM_UNSOLVED &&
             damier_rules_get_game (problem.rules) == game;
  return count;
}

gboolean
damier_problem_is_listed (const DamierCollectionEntry *entry)
{
  return entry->is_problem && entry->fault == NULL;
}

int
damier_problems_find (DamierCollection *file, int from, int step)
{
  for (int i = from + step; file != NULL && (guint) i < damier_collection_get_n_games (file);
       i += step)
    if (damier_problem_is_listed (damier_collection_get_entry (file, (guint) i)))
      return i;
  return -1;
}

guint
damier_problems_count (DamierCollection *file, guint end)
{
  guint count = 0;

  for (guint i = 0; i < end; i++)
    count += damier_problem_is_listed (damier_collection_get_entry (file, i));
  return count;
}

static GHashTable *
hash_marked_positions (DamierProgress *progress)
{
  GHashTable *hashes = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_auto (GStrv) ids = damier_progress_list_keys (progress, DAMIER_PROBLEMS_GROUP);
  DamierPuzzle problem;

  for (char **id = ids; *id != NULL; id++)
    if (read_mark (progress, *id, &problem) != DAMIER_PROBLEM_UNSOLVED)
      g_hash_table_add (hashes, g_memdup2 (&(guint64){ damier_position_hash (&problem.start) },
                                           sizeof (guint64)));
  return hashes;
}

/* An id is slow to make, so it is made only where the position's hash says that it may be marked.
 */
static gboolean
is_marked (DamierProgress *progress, GHashTable *hashes, const DamierCollectionEntry *entry)
{
  return g_hash_table_contains (hashes, &(guint64){ damier_position_hash (&entry->position) }) &&
         damier_problem_get_mark (progress, entry->rules, &entry->position) !=
             DAMIER_PROBLEM_UNSOLVED;
}

DamierProblemTally
damier_problems_tally (DamierProgress *progress, DamierCollection *collection)
{
  g_autoptr (GHashTable) hashes = hash_marked_positions (progress);
  DamierProblemTally tally = { .next = -1 };
  int first = -1;

  for (guint i = damier_collection_get_n_games (collection); i-- > 0;)
    {
      const DamierCollectionEntry *entry = damier_collection_get_entry (collection, i);

      if (!damier_problem_is_listed (entry))
        continue;
      first = (int) i;
      tally.total++;
      if (is_marked (progress, hashes, entry))
        tally.solved++;
      else
        tally.next = (int) i;
    }
  if (tally.next < 0)
    tally.next = first;
  return tally;
}

const char *
damier_problem_mark_describe (DamierProblemMark mark)
{
  if (mark == DAMIER_PROBLEM_UNSOLVED)
    return NULL;
  return mark == DAMIER_PROBLEM_SOLVED ? C_ ("problem", "Solved")
                                       : C_ ("problem", "Solved with help");
}

char *
damier_problem_tally_describe (DamierProblemTally tally)
{
  return g_strdup_printf (
      ngettext ("%u of %u problem solved", "%u of %u problems solved", tally.total), tally.solved,
      tally.total);
}
