/* What a task says is true of the board that it is said on. The English is read by its phrases: one
 * that can be checked is checked, wherever it is used. */

#include "learn/material.h"
#include "rules/notation.h"
#include "support.h"

/* Every position of most tasks; the nearest ones of the endings. */
#define MAX_POSITIONS 60

/* How far a remark on what a move wins is checked. */
#define PLIES_AHEAD 7

static gboolean
says (const char *text, const char *pattern)
{
  return text != NULL && g_regex_match_simple (pattern, text, G_REGEX_CASELESS, 0);
}

static void
require (gboolean holds, DamierAttempt *attempt, const char *text)
{
  g_autofree char *place = holds ? NULL : damier_attempt_save (attempt);

  if (!holds)
    g_test_fail_printf ("Untrue in %s [%s]: %s", damier_attempt_get_task (attempt)->id, place,
                        text);
}

static gboolean
is_accepted (DamierAttempt *attempt, const DamierMove *move)
{
  g_autoptr (DamierVerdict) verdict = damier_attempt_play (attempt, move, NULL, NULL);

  if (verdict->kind != DAMIER_VERDICT_MISSED)
    damier_attempt_go_back (attempt);
  return verdict->kind != DAMIER_VERDICT_MISSED;
}

/* "Your man on 14", "the white king on 6". */
static void
check_pieces_named (DamierAttempt *attempt, const char *text)
{
  const DamierTask *task = damier_attempt_get_task (attempt);
  g_auto (GStrv) parts = g_regex_split_simple (
      "\\b(your|the|the white|the black) (man|king) on ([a-h]?\\d+)", text, G_REGEX_CASELESS, 0);

  for (GStrv part = parts; part[0] != NULL && part[1] != NULL; part += 4)
    {
      const char *name = part[3];
      DamierSquare square = damier_square_scan (task->rules, &name);
      DamierPiece piece;

      require (damier_position_get (damier_attempt_get_position (attempt), square, &piece) &&
                   piece.is_king == says (part[2], "king") &&
                   (!says (part[1], "your") || piece.side == task->start.to_move) &&
                   (!says (part[1], "white") || piece.side == DAMIER_WHITE) &&
                   (!says (part[1], "black") || piece.side == DAMIER_BLACK),
               attempt, text);
    }
}

/* A capture may be written by its ends alone. */
static gboolean
is_written_move_accepted (DamierAttempt *attempt, const char *text)
{
  const DamierRules *rules = damier_attempt_get_task (attempt)->rules;
  g_autoptr (GArray) meant = NULL;
  DamierMove written;

  if (!damier_move_parse (&written, rules, text))
    return FALSE;
  meant = damier_rules_match_move (rules, damier_attempt_get_position (attempt), &written, NULL);
  return meant->len == 1 && is_accepted (attempt, &g_array_index (meant, DamierMove, 0));
}

static void
check_moves_advised (DamierAttempt *attempt, const char *text)
{
  g_auto (GStrv) parts =
      g_regex_split_simple ("(?:Play|one with|such as|;) (\\w?\\d+(?:[-x]\\w?\\d+)+)", text, 0, 0);

  for (GStrv part = parts; part[0] != NULL && part[1] != NULL; part += 2)
    require (is_written_move_accepted (attempt, part[1]), attempt, text);
}

static void
check_instruction (DamierAttempt *attempt, const char *text)
{
  guint n_arrows;

  damier_attempt_get_arrows (attempt, &n_arrows);
  require (n_arrows > 0 || !says (text, "\\barrow"), attempt, text);
  require (damier_attempt_get_marks (attempt) != 0 || !says (text, "\\bmarked"), attempt, text);
  require (damier_attempt_get_stars (attempt) != 0 || !says (text, "\\bstars?\\b"), attempt, text);
  check_pieces_named (attempt, text);
  check_moves_advised (attempt, text);
}

static gboolean
leads_on_to_the_goal (DamierAttempt *attempt, const DamierMove *start, const GArray *moves)
{
  for (guint i = 0; i < moves->len; i++)
    {
      const DamierMove *move = &g_array_index (moves, DamierMove, i);

      if (move->length > start->length && damier_move_starts_with (move, start) &&
          is_accepted (attempt, move))
        return TRUE;
    }
  return FALSE;
}

static void
check_remark (DamierAttempt *attempt, const DamierVerdict *verdict, const GArray *moves)
{
  const DamierTask *task = damier_attempt_get_task (attempt);
  const DamierPly *ply = &g_array_index (verdict->line, DamierPly, 0);
  const char *text = verdict->text;
  gboolean is_taken = damier_material_must_take (task->rules, &ply->after);
  int gone = damier_material_count (&ply->before, task->start.to_move) -
             damier_material_count (&ply->after, task->start.to_move);

  if (says (text, "stopped too soon|now go on"))
    require (leads_on_to_the_goal (attempt, &ply->move, moves), attempt, text);
  if (says (text, "(forces|offers) nothing"))
    require (!is_taken, attempt, text);
  if (says (text, "takes (that|your)|and is taken|jumps (it|out|your)|into a jump|in danger"))
    require (is_taken, attempt, text);
  if (says (text, "don’t come out ahead"))
    require (is_taken && damier_material_foresee (task->rules, &ply->after, task->start.to_move,
                                                  PLIES_AHEAD) <=
                             damier_material_lead (&task->start, task->start.to_move),
             attempt, text);
  if (says (text, "king has left the board"))
    require (gone == 1, attempt, text);
  if (says (text, "one step is not enough|a step goes only"))
    require (damier_squares_measure_gap (damier_attempt_get_task (attempt)->rules->grid,
                                         ply->move.squares[0], damier_move_to (&ply->move)) <= 1,
             attempt, text);
  check_pieces_named (attempt, text);
}

static void
visit (DamierAttempt *attempt, GPtrArray *places)
{
  g_autoptr (GArray) moves = damier_rules_list_moves (damier_attempt_get_task (attempt)->rules,
                                                      damier_attempt_get_position (attempt));
  const char *text = damier_attempt_get_text (attempt);

  check_instruction (attempt, text);
  if (damier_attempt_get_task (attempt)->idea_lasts)
    check_instruction (attempt, damier_attempt_get_task (attempt)->idea);
  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (DamierVerdict) verdict =
          damier_attempt_play (attempt, &g_array_index (moves, DamierMove, i), NULL, NULL);

      if (verdict->kind == DAMIER_VERDICT_MISSED)
        {
          check_remark (attempt, verdict, moves);
          continue;
        }
      if (verdict->kind == DAMIER_VERDICT_SOLVED)
        g_assert_cmpstr (damier_attempt_get_text (attempt), ==, text);
      else
        g_ptr_array_add (places, damier_attempt_save (attempt));
      damier_attempt_go_back (attempt);
    }
}

static void
test_task (gconstpointer data)
{
  const DamierTask *task = data;
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, get_tables ());
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (g_free);

  check_instruction (attempt, task->text);
  if (task->idea != NULL)
    check_instruction (attempt, task->idea);
  if (damier_goal_needs_moves (&task->goal))
    g_ptr_array_add (places, damier_attempt_save (attempt));
  for (guint i = 0; i < MIN (places->len, MAX_POSITIONS); i++)
    {
      g_assert_true (damier_attempt_restore (attempt, places->pdata[i]));
      visit (attempt, places);
    }
}

/* The move that each of these ideas describes. The hint's next steps must show that one, and where
 * the idea says that nothing else will do, nothing else may. */
static const struct
{
  const char *task, *move;
  gboolean is_only;
} ideas[] = {
  { "standard-king/stars", "15-18", FALSE },
  { "standard-winning/wait", "26-22", TRUE },
  { "standard-review/behind", "27-31", TRUE },
  { "standard-hanging-piece/squeeze", "9-13", TRUE },
  { "standard-two-for-one/find", "5-9", TRUE },
  { "standard-two-for-one/avoid", "8-12", FALSE },
  { "standard-three-for-two/find", "18-22", TRUE },
  { "standard-back-row/hold", "12-16", TRUE },
  { "standard-back-row/catch", "1-6", FALSE },
  { "standard-trade/prepare", "11-15", TRUE },
  { "standard-blockade/corner", "28-24", TRUE },
  { "standard-opposition/cut", "9-14", TRUE },
  { "standard-double-corner/finish", "1-5", FALSE },
  { "standard-three-against-two/line", "15-18", TRUE },
  { "standard-three-against-two/together", "19-15", TRUE },
  { "standard-first-position/man", "6-2", TRUE },
  { "standard-first-position/middle", "5-1", FALSE },
  { "race-king/stars", "e5-d5", FALSE },
  { "race-review/corner", "f8-h8-f6-d4", TRUE },
  { "race-building/rung", "e4-e5", FALSE },
  { "race-building/first-rung", "c2-c3", TRUE },
  { "race-opponent-ladder/borrow", "b2-d4-f6-f8", TRUE },
  { "race-long-free-move/prepare", "f7-g7", TRUE },
  { "race-stragglers/last", "e5-c3-a1", TRUE },
  { "race-way-back/detour", "a3-c1-a1", TRUE },
  { "stack-em-steps/king", "18-14", FALSE },
  { "stack-em-review/again", "15-11", TRUE },
  { "stack-em-freeing/hunt", "25-21", TRUE },
  { "stack-em-when-to-unload/road", "10-7", TRUE },
  { "stack-em-when-to-unload/guard", "10-6", TRUE },
  { "stack-em-when-to-unload/patience", "18-14", TRUE },
  { "international-winning/wait", "29-24", TRUE },
  { "international-review/behind", "8-2", TRUE },
  { "international-review/finish", "30-24", TRUE },
  { "international-hanging-piece/squeeze", "40-35", TRUE },
  { "international-direct/find", "29-23", TRUE },
  { "international-three-for-two/find", "39-34", TRUE },
  { "international-lunette/find", "24-19", TRUE },
  { "international-majority/stick", "39-34", TRUE },
  { "international-spare-move/first", "30-25", TRUE },
  { "international-spare-move/find", "27-21", TRUE },
  { "international-spare-move/two", "39-33", TRUE },
  { "international-sent-to-king/find", "38-32", TRUE },
  { "international-mazette/find", "29-24", TRUE },
  { "international-heel/find", "38-32", TRUE },
  { "international-express/find", "44-40", TRUE },
  { "international-napoleon/find", "29-23", TRUE },
  { "international-turkish/find", "29-23", TRUE },
  { "international-raphael/find", "37-31", TRUE },
  { "international-opposition/far", "38-33", TRUE },
  { "international-opposition/two", "37-32", TRUE },
  { "international-long-diagonal/corner", "10-5", TRUE },
  { "international-king-trap/bait", "31-27", TRUE },
  { "international-king-trap/chain", "23-18", TRUE },
  { "international-two-kings/line", "7-12", TRUE },
  { "international-two-kings/corner", "6-1", TRUE },
  { "international-three-kings/net", "43-25", TRUE },
  { "international-three-kings/gifts", "18-23", TRUE },
  { "international-four-kings/net", "41-36", TRUE },
  { "international-four-kings/gifts", "46-14", TRUE },
  { "international-four-kings/corner", "21-17", TRUE },
};

static void
test_ideas (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (ideas); i++)
    {
      const DamierTask *task = find_task (ideas[i].task);
      g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, get_tables ());
      g_autoptr (GArray) moves = damier_rules_list_moves (task->rules, &task->start);
      g_autoptr (GArray) solution = list_solution (task);
      g_autofree char *shown =
          damier_move_to_string (&g_array_index (solution, DamierPly, 0).move, task->rules, NULL);
      guint n_accepted = 0;

      for (guint j = 0; j < moves->len; j++)
        n_accepted += is_accepted (attempt, &g_array_index (moves, DamierMove, j));
      require (g_str_equal (shown, ideas[i].move) && (n_accepted == 1 || !ideas[i].is_only),
               attempt, task->idea);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) tasks = NULL;

  g_test_init (&argc, &argv, NULL);
  tasks = list_tasks ();
  for (guint i = 0; i < tasks->len; i++)
    {
      g_autofree char *path =
          g_strconcat ("/sentences/true/", ((DamierTask *) tasks->pdata[i])->id, NULL);

      g_test_add_data_func (path, tasks->pdata[i], test_task);
    }
  g_test_add_func ("/sentences/an-idea-leads-to-the-move-shown", test_ideas);
  return g_test_run ();
}
