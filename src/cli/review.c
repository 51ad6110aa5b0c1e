/* `review`: the marked moves of every game of a file. */

#include "config.h"

#include <libintl.h>

#include "cli/command.h"
#include "learn/review/reviewer.h"
#include "rules/notation.h"

/* Standard output is never translated, so the catalogue is put aside meanwhile. */
static char *
describe_in_english (const DamierExplanation *why)
{
  char *sentence;

  textdomain (GETTEXT_PACKAGE "-untranslated");
  sentence = damier_explanation_describe (why);
  textdomain (GETTEXT_PACKAGE);
  return sentence;
}

static void
print_finding (guint game, const DamierNode *node, const DamierFinding *finding)
{
  g_autofree char *move = damier_move_to_string (&node->move, finding->rules, &finding->position);
  g_autofree char *better =
      damier_move_to_string (&finding->better.moves[0], finding->rules, &finding->position);
  g_autofree char *claim = NULL;
  g_autofree char *sentence = NULL;
  DamierExplanation why;

  damier_finding_explain (finding, &why);
  claim = damier_explanation_to_word (&why);
  sentence = describe_in_english (&why);
  printf ("%u\t%u\t%s\t%s\t%s\t%s\t%s\n", game, node->ply, move,
          damier_grade_to_word (finding->grade), better, claim, sentence);
}

static void
print_review (const DamierPdnRecord *record, guint rank, gpointer tables)
{
  DamierGame *game = record->game;
  g_autoptr (DamierReviewer) reviewer = damier_reviewer_new (game, tables, DAMIER_REVIEW_NODES);
  DamierFinding finding;

  damier_reviewer_run (reviewer, NULL);
  damier_reviewer_annotate (reviewer, game);
  for (DamierNode *node = damier_game_get_root (game); node != NULL; node = node->first_child)
    if (damier_review_get_finding (game, node, &finding))
      print_finding (record->number, node, &finding);

  /* A game takes seconds, and a file may hold thousands. */
  (void) fflush (stdout);
}

int
damier_cli_review (int argc, char **argv)
{
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);

  return damier_cli_print_files (&(DamierCliSyntax){ "FILE", 1, 1 }, argc, argv, print_review,
                                 tables);
}
