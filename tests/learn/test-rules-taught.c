/* Each rule is taught, and met again unannounced. A lesson's word is not taken for it: the rule has
 * to be at work in the task's solution or in one of its first moves. */

#include "learn/played-line.h"
#include "support.h"

typedef enum
{
  STEP = 1 << 0,
  JUMP = 1 << 1,
  CAPTURE = 1 << 2,
  CROWNING = 1 << 3,
  UNLOADING = 1 << 4,
  HOMECOMING = 1 << 5,
  PASS = 1 << 6,
  STACK_MOVES = 1 << 7,
  KING_TAKEN = 1 << 8,
  CROWN_STOPS_JUMPS = 1 << 9,
  TURNING_JUMP = 1 << 10,
  FREE_RUN = 1 << 11,
  THROUGH_FAR_HOME = 1 << 12,
  WIN = 1 << 13,
  NO_PROGRESS = 1 << 14,
  CROWNED_BY_JUMP = 1 << 15,
  SAME_STACK = 1 << 16,
  MAN_TAKES_BACK = 1 << 17,
  KING_TAKES_FROM_AFAR = 1 << 18,
  MOST_IS_FORCED = 1 << 19,
  TAKEN_PIECE_BLOCKS = 1 << 20,
} Event;

static const struct
{
  const char *id;
  Event event;
} all_rules[] = {
  { "S1", STEP },
  { "S2", CAPTURE },
  { "S3", CAPTURE },
  { "S4", CROWNING },
  { "S5", WIN },
  { "S6", CROWN_STOPS_JUMPS },
  { "S7", NO_PROGRESS },
  { "C1", STEP },
  { "C2", JUMP },
  { "C3", TURNING_JUMP },
  { "C4", CROWNING },
  { "C5", FREE_RUN },
  { "C6", HOMECOMING },
  { "C7", THROUGH_FAR_HOME },
  { "C8", WIN },
  { "C9", PASS },
  { "C10", NO_PROGRESS },
  { "K1", STACK_MOVES },
  { "K2", STEP },
  { "K3", WIN },
  { "K4", CAPTURE },
  { "K5", KING_TAKEN },
  { "K6", UNLOADING },
  { "K7", NO_PROGRESS },
  { "K8", CROWNED_BY_JUMP },
  { "K9", SAME_STACK },
  { "I1", STEP },
  { "I2", MAN_TAKES_BACK },
  { "I3", KING_TAKES_FROM_AFAR },
  { "I4", MOST_IS_FORCED },
  { "I5", TAKEN_PIECE_BLOCKS },
  { "I6", CROWNING },
  { "I7", WIN },
  { "I8", NO_PROGRESS },
};

static Event
find_in_effects (const DamierRules *rules, const DamierPly *ply)
{
  static const Event events[] = {
    [DAMIER_EFFECT_STEP] = STEP,          [DAMIER_EFFECT_JUMP] = JUMP,
    [DAMIER_EFFECT_TAKE] = CAPTURE,       [DAMIER_EFFECT_IMPRISON] = CAPTURE,
    [DAMIER_EFFECT_CROWN] = CROWNING,     [DAMIER_EFFECT_UNLOAD] = UNLOADING,
    [DAMIER_EFFECT_GO_HOME] = HOMECOMING, [DAMIER_EFFECT_PASS] = PASS,
  };
  g_autoptr (GArray) effects = damier_rules_list_effects (rules, &ply->before, &ply->move);
  DamierSquares far_home = rules->homes[damier_opponent (ply->before.to_move)];
  DamierSquares taken = 0;
  Event found = 0;

  for (guint i = 0; i < effects->len; i++)
    {
      const DamierEffect *effect = &g_array_index (effects, DamierEffect, i);
      Event event = events[effect->kind];

      if (event == CAPTURE && damier_squares_have (ply->before.kings, effect->from))
        found |= KING_TAKEN;
      if (event == JUMP && damier_squares_have (far_home, effect->from))
        found |= (found & CROWNING) != 0 ? FREE_RUN : THROUGH_FAR_HOME;
      if (event == JUMP && ABS (effect->to - effect->from) != 2 * 9)
        found |= TURNING_JUMP;
      if (event == CROWNING && taken != 0 &&
          damier_square_rank (rules->grid, effect->to) % (rules->grid->size - 1) != 0)
        found |= CROWNED_BY_JUMP;
      if (event == CAPTURE && damier_squares_have (taken, effect->from))
        found |= SAME_STACK;
      taken |= event == CAPTURE ? damier_bit (effect->from) : 0;
      found |= event;
    }
  return found;
}

static gboolean
could_jump_on (const DamierRules *rules, const DamierPly *ply)
{
  DamierPosition again = ply->after;
  DamierNetMoveList moves;

  again.to_move = ply->before.to_move;
  rules->list_net_moves (&again, &moves);
  for (guint i = 0; i < moves.length; i++)
    if (moves.moves[i].taken != 0 && moves.moves[i].from == damier_move_to (&ply->move))
      return TRUE;
  return FALSE;
}

/* Of a move that takes. */
static Event
find_in_run (const DamierRules *rules, const DamierPly *ply)
{
  const DamierSquare *route = ply->move.squares;
  gboolean is_king = damier_squares_have (ply->before.kings, route[0]);
  Event found = 0;

  for (guint i = 1; i < ply->move.length; i++)
    {
      DamierStride jump = damier_stride_between (rules->grid, route[i - 1], route[i]);

      if (!is_king && (jump.ranks > 0) != (ply->before.to_move == DAMIER_WHITE))
        found |= MAN_TAKES_BACK;
      if (jump.length > 2)
        found |= KING_TAKES_FROM_AFAR;
    }
  if (has_lesser_jump (rules, &ply->before))
    found |= MOST_IS_FORCED;
  if (is_king && could_jump_on (rules, ply))
    found |= TAKEN_PIECE_BLOCKS;
  return found;
}

static Event
play (DamierPlayedLine **played, const DamierMove *move)
{
  const DamierRules *rules = (*played)->situation.task->rules;
  DamierPly ply = { (*played)->situation.node.position, *move };
  DamierOutcome outcome;
  DamierPiece piece;
  Event found;

  g_assert_true (damier_played_line_extend (played, move));
  ply.after = (*played)->situation.node.position;
  outcome = damier_situation_get_outcome (&(*played)->situation);
  found = find_in_effects (rules, &ply);

  if ((found & CAPTURE) != 0)
    found |= find_in_run (rules, &ply);
  if ((found & CROWNING) != 0 && (found & CAPTURE) != 0 && could_jump_on (rules, &ply))
    found |= CROWN_STOPS_JUMPS;
  if (move->length > 0 && damier_position_get (&ply.before, move->squares[0], &piece) &&
      piece.guards + piece.prisoners > 0)
    found |= STACK_MOVES;
  if (outcome.end != DAMIER_END_NONE)
    found |= outcome.end < DAMIER_END_REPETITION ? WIN : NO_PROGRESS;
  return found;
}

static Event
find_in_task (const DamierTask *task)
{
  g_autoptr (GArray) first = damier_rules_list_moves (task->rules, &task->start);
  g_autoptr (GArray) solution = list_solution (task);
  g_autoptr (DamierPlayedLine) line = damier_played_line_new (task);
  Event found = 0;

  for (guint i = 0; i < first->len; i++)
    {
      g_autoptr (DamierPlayedLine) played = damier_played_line_new (task);

      found |= play (&played, &g_array_index (first, DamierMove, i));
    }
  for (guint i = 0; i < solution->len; i++)
    found |= play (&line, &g_array_index (solution, DamierPly, i).move);
  return found;
}

static gboolean
lists (GStrv ids, const char *id)
{
  return g_strv_contains ((const char *const *) ids, id);
}

static void
test_rule (gconstpointer index)
{
  const char *id = all_rules[GPOINTER_TO_UINT (index)].id;
  Event event = all_rules[GPOINTER_TO_UINT (index)].event;
  const DamierLesson *lesson = damier_lesson_find_for_rule (id);
  Event taught = 0;
  guint met_again = 0;

  g_assert_nonnull (lesson);
  for (guint i = 0; i < lesson->tasks->len; i++)
    taught |= find_in_task (lesson->tasks->pdata[i]);
  g_assert_cmphex (taught & event, ==, event);

  while ((lesson = damier_lesson_get_next (lesson)) != NULL)
    for (guint i = 0; i < lesson->tasks->len && !lists (lesson->teaches, id); i++)
      {
        const DamierTask *task = lesson->tasks->pdata[i];

        if (lists (task->uses, id) && (find_in_task (task) & event) == 0)
          g_test_fail_printf ("%s is not at work in %s", id, task->id);
        met_again += lists (task->uses, id);
      }
  g_assert_cmpuint (met_again, >, 0);
}

static void
assert_known (GStrv ids)
{
  for (; *ids != NULL; ids++)
    {
      gboolean is_known = FALSE;

      for (guint i = 0; i < G_N_ELEMENTS (all_rules); i++)
        is_known |= g_str_equal (all_rules[i].id, *ids);
      if (!is_known)
        g_test_fail_printf ("There is no rule %s", *ids);
    }
}

static void
test_no_other_rule (void)
{
  g_autoptr (GPtrArray) lessons = list_lessons ();
  g_autoptr (GPtrArray) tasks = list_tasks ();

  g_assert_cmpuint (G_N_ELEMENTS (all_rules), ==, 34);
  for (guint i = 0; i < lessons->len; i++)
    assert_known (((DamierLesson *) lessons->pdata[i])->teaches);
  for (guint i = 0; i < tasks->len; i++)
    assert_known (((DamierTask *) tasks->pdata[i])->uses);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (all_rules); i++)
    {
      g_autofree char *path = g_strconcat ("/rules-taught/", all_rules[i].id, NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_rule);
    }
  g_test_add_func ("/rules-taught/no-other-rule", test_no_other_rule);
  return g_test_run ();
}
