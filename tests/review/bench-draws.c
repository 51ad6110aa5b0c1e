/* Reviews masters' drawn games, where few moves deserve a mark, and fails past the limits.
 *
 * bench-draws [FILE [GAMES [HALF]]]. FILE is by default tinsley.pdn in the folder that
 * DAMIER_PUBLIC_PDN names, and the benchmark is skipped without it. GAMES are drawn from each half
 * of the file: the `odd` games, on which the grading was tuned, and the `even` ones, which were
 * held out. With DAMIER_VERBOSE set it prints every mark. */

#include <math.h>

#include "pdn/reader.h"
#include "support.h"

#define GAMES 100
#define SEED 1
#define SKIPPED 77

/* In 1,000 plies. */
#define MOST_MARKS 10
#define MOST_FAULTS 2

/* Of one game. */
typedef struct
{
  guint plies;
  guint marks[2]; /* all of them, then mistakes and blunders */
} Tally;

static GPtrArray *
list_draws (GBytes *text, guint parity)
{
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
  GPtrArray *draws = g_ptr_array_new_with_free_func ((GDestroyNotify) damier_pdn_record_free);
  DamierPdnRecord *record;

  while ((record = damier_pdn_reader_next (reader, NULL)) != NULL)
    if (record->number % 2 == parity && record->game != NULL &&
        damier_game_get_final_outcome (record->game).result == DAMIER_RESULT_DRAW)
      g_ptr_array_add (draws, record);
    else
      damier_pdn_record_free (record);
  return draws;
}

static Tally
count_marks (const DamierPdnRecord *record, DamierTables *tables)
{
  Tally tally = { 0 };

  review_with_tables (record->game, tables, DAMIER_REVIEW_NODES);
  for (DamierNode *node = node_at (record->game, 1); node != NULL; node = node->first_child)
    {
      DamierGrade grade = damier_review_get_grade (node);

      tally.plies++;
      tally.marks[0] += grade != DAMIER_GRADE_NONE;
      tally.marks[1] += grade >= DAMIER_GRADE_MISTAKE;
      if (grade != DAMIER_GRADE_NONE && g_getenv ("DAMIER_VERBOSE") != NULL)
        {
          g_print ("%u\t%u\t", record->number, node->ply);
          print_finding (record->game, node);
        }
    }
  return tally;
}

/* Marks come in clusters, so the standard error is taken over games. */
static double
report_rate (const Tally *tallies, guint games, guint kind, const char *name)
{
  guint plies = 0;
  guint marks = 0;
  double squares = 0;
  double rate;

  for (guint i = 0; i < games; i++)
    {
      plies += tallies[i].plies;
      marks += tallies[i].marks[kind];
    }
  rate = (double) marks / plies;
  for (guint i = 0; i < games; i++)
    squares += pow (tallies[i].marks[kind] - rate * tallies[i].plies, 2);
  g_print ("  %u %s in %u plies: %.1f +- %.1f in 1,000\n", marks, name, plies, 1000 * rate,
           1000 * sqrt (squares) / plies);
  return 1000 * rate;
}

static gboolean
measure (GBytes *text, const char *half, guint games, DamierTables *tables)
{
  g_autoptr (GPtrArray) draws = list_draws (text, g_str_equal (half, "odd"));
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  g_autoptr (GArray) counted = g_array_new (FALSE, TRUE, sizeof (Tally));
  Tally *tallies = (Tally *) g_array_set_size (counted, draws->len)->data;
  guint total = draws->len;
  double marks;

  games = MIN (games, total);
  for (guint i = 0; i < games; i++)
    {
      g_autoptr (DamierPdnRecord) record =
          g_ptr_array_steal_index (draws, (guint) g_rand_int_range (rand, 0, (int) draws->len));

      tallies[i] = count_marks (record, tables);
    }
  g_print ("%s games: %u of %u draws\n", half, games, total);
  marks = report_rate (tallies, games, 0, "marks");
  return report_rate (tallies, games, 1, "mistakes and blunders") <= MOST_FAULTS &&
         marks <= MOST_MARKS;
}

int
main (int argc, char **argv)
{
  static const char *const halves[] = { "odd", "even" };
  const char *folder = g_getenv ("DAMIER_PUBLIC_PDN");
  g_autofree char *path =
      argc > 1 ? g_strdup (argv[1]) : g_build_filename (folder ?: ".", "tinsley.pdn", NULL);
  guint games = argc > 2 ? (guint) g_ascii_strtoull (argv[2], NULL, 10) : GAMES;
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = damier_pdn_load (file, NULL, &error);
  gboolean passes = TRUE;

  if (text == NULL)
    {
      g_printerr ("%s: %s\n", path, error->message);
      return argc > 1 ? 1 : SKIPPED;
    }
  damier_tables_make (tables, &damier_standard_rules, UNASKED_PIECES, NULL, NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (halves); i++)
    if (argc <= 3 || g_str_equal (argv[3], halves[i]))
      passes = measure (text, halves[i], games, tables) && passes;
  return !passes;
}
