#include "config.h"

#include <glib/gi18n.h>

#include "learn/move-scorer.h"
#include "learn/played-line.h"
#include "learn/solver.h"
#include "learn/task-reader.h"
#include "rules/fen.h"
#include "rules/notation.h"

#define MAX_NUMBER 99

static const char *const goal_names[] = {
  [DAMIER_GOAL_STARS] = "stars",
  [DAMIER_GOAL_TAKE] = "take",
  [DAMIER_GOAL_GAIN] = "gain",
  [DAMIER_GOAL_CROWN] = "crown",
  [DAMIER_GOAL_HOME] = "home",
  [DAMIER_GOAL_ADVANCE] = "advance",
  [DAMIER_GOAL_FREE] = "free",
  [DAMIER_GOAL_UNLOAD] = "unload",
  [DAMIER_GOAL_TRADE] = "trade",
  [DAMIER_GOAL_WIN] = "win",
  [DAMIER_GOAL_DRAW] = "draw",
  [DAMIER_GOAL_SURVIVE] = "survive",
  [DAMIER_GOAL_GUARD] = "guard",
  [DAMIER_GOAL_WIN_ENDING] = "win-ending",
  [DAMIER_GOAL_HOLD_ENDING] = "hold-ending",
  [DAMIER_GOAL_GOOD_MOVES] = "good-moves",
  [DAMIER_GOAL_PICK] = "pick",
  [DAMIER_GOAL_TRY] = "try",
};

gboolean
damier_goal_kind_parse (const char *name, DamierGoalKind *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS (goal_names); i++)
    if (g_str_equal (name, goal_names[i]))
      {
        *kind = (DamierGoalKind) i;
        return TRUE;
      }
  return FALSE;
}

static char *
translate (DamierElement *element)
{
  return g_strdup (_ (damier_element_get_text (element)));
}

char *
damier_text_read (DamierElement *parent, const char *name, gboolean is_required)
{
  DamierElement *element = damier_element_take (parent, name);

  if (element == NULL && is_required)
    damier_element_fail (parent, "<%s> is missing", name);
  return element != NULL ? translate (element) : NULL;
}

GStrv
damier_rule_ids_read (DamierElement *element, const char *name)
{
  GStrv ids = damier_element_get_words (element, name);

  for (GStrv id = ids; *id != NULL; id++)
    if (!g_ascii_isupper (**id) ||
        !g_ascii_string_to_unsigned (*id + 1, 10, 1, MAX_NUMBER, NULL, NULL))
      damier_element_fail (element, "“%s” is not the id of a rule", *id);
  return ids;
}

DamierSquares
damier_squares_read (DamierElement *element, const char *name, const DamierRules *rules)
{
  g_auto (GStrv) words = damier_element_get_words (element, name);
  DamierSquares squares = 0;

  for (GStrv word = words; *word != NULL; word++)
    {
      const char *rest = *word;
      DamierSquare square = damier_square_scan (rules, &rest);

      if (square == DAMIER_NO_SQUARE || *rest != '\0')
        damier_element_fail (element, "“%s” is not a square", *word);
      squares |= damier_bit (square);
    }
  return squares;
}

GArray *
damier_moves_read (DamierElement *element, const char *name, const DamierRules *rules)
{
  g_auto (GStrv) words = damier_element_get_words (element, name);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (DamierMove));

  for (GStrv word = words; *word != NULL; word++)
    {
      DamierMove move;

      if (damier_move_parse (&move, rules, *word))
        g_array_append_val (moves, move);
      else
        damier_element_fail (element, "“%s” is not a move", *word);
    }
  return moves;
}

static DamierSquares
find_stacks (const DamierPosition *position, DamierSide side, gboolean are_strong)
{
  DamierSquares stacks = 0;
  DamierPiece piece;

  DAMIER_FOR_EACH_SQUARE (square, position->pieces[side])
    if (damier_position_get (position, square, &piece) &&
        (are_strong ? piece.guards > 0 : piece.guards == 0 && piece.prisoners > 0))
      stacks |= damier_bit (square);
  return stacks;
}

/* The rules themselves answer a question about the board, so that a lesson cannot get it wrong. */
static DamierSquares
find_answers (DamierElement *element, const DamierTask *task, const char *what)
{
  DamierPosition position = task->start;
  gboolean wants_movers = g_str_equal (what, "movers");
  gboolean wants_landings = g_str_equal (what, "landings");
  gboolean wants_threatened = g_str_equal (what, "threatened");
  DamierSquares from = wants_landings ? damier_squares_read (element, "from", task->rules) : 0;
  DamierSquares answers = 0;
  DamierNetMoveList moves;

  if (g_str_equal (what, "own"))
    return position.pieces[position.to_move];
  if (g_str_equal (what, "strong"))
    return find_stacks (&position, position.to_move, TRUE);
  if (g_str_equal (what, "weak"))
    return find_stacks (&position, damier_opponent (position.to_move), FALSE);
  if (!wants_movers && !wants_landings && !wants_threatened)
    damier_element_fail (element, "no squares are called “%s”", what);
  if (wants_threatened)
    position.to_move = damier_opponent (position.to_move);

  task->rules->list_net_moves (&position, &moves);
  for (const DamierNetMove *move = moves.moves; move < moves.moves + moves.length; move++)
    if (wants_threatened)
      answers |= move->taken;
    else if (wants_movers && move->from != DAMIER_NO_SQUARE)
      answers |= damier_bit (move->from);
    else if (damier_squares_have (from, move->from))
      answers |= damier_bit (move->to);
  return answers;
}

static void
read_goal_squares (DamierElement *element, DamierTask *task)
{
  const char *what =
      task->goal.kind == DAMIER_GOAL_PICK ? damier_element_get (element, "what") : NULL;

  task->goal.squares = what != NULL ? find_answers (element, task, what)
                                    : damier_squares_read (element, "squares", task->rules);
  if (task->goal.squares == 0)
    damier_element_fail (element, "this goal names no square");
}

static void
read_forbidden_move (DamierElement *element, DamierTask *task)
{
  const char *written = damier_element_require (element, "move");
  const char *reason = damier_element_require (element, "reason");
  DamierRefusal refusal;

  if (!damier_move_parse (&task->goal.move, task->rules, written))
    damier_element_fail (element, "“%s” is not a move", written);
  else if (damier_rules_play (task->rules, &task->start, &task->goal.move, NULL, &refusal))
    damier_element_fail (element, "%s is not forbidden", written);
  else if (!g_str_equal (refusal.reason->id, reason))
    damier_element_fail (element, "%s is refused as “%s”, not “%s”", written, refusal.reason->id,
                         reason);
}

static void
read_goal (DamierElement *element, DamierTask *task)
{
  const char *name = damier_element_require (element, "kind");
  DamierGoal *goal = &task->goal;

  if (!damier_goal_kind_parse (name, &goal->kind))
    damier_element_fail (element, "no goal is called “%s”", name);

  if (goal->kind == DAMIER_GOAL_STARS || goal->kind == DAMIER_GOAL_PICK)
    read_goal_squares (element, task);
  else if (goal->kind == DAMIER_GOAL_TRY)
    read_forbidden_move (element, task);
  else if (goal->kind <= DAMIER_GOAL_TRADE)
    {
      goal->count = damier_element_get_number (element, "count", MAX_NUMBER);
      goal->count = MAX (goal->count, 1);
    }

  if (!damier_goal_needs_moves (goal))
    return;
  if (!damier_goal_is_to_last (goal))
    task->par = damier_element_get_number (element, "par", MAX_NUMBER);
  if (goal->kind != DAMIER_GOAL_WIN_ENDING)
    goal->moves = damier_element_get_number (element, "moves", MAX_NUMBER);
  if (goal->kind != DAMIER_GOAL_WIN_ENDING && goal->moves == 0)
    goal->moves = task->par;
  damier_element_require (element, damier_goal_is_to_last (goal) ? "moves" : "par");
}

static void
add_arrows (DamierTask *task, const DamierMove *move)
{
  for (guint i = 1; i < move->length; i++)
    {
      DamierTaskArrow arrow = { move->squares[i - 1], move->squares[i] };

      g_array_append_val (task->arrows, arrow);
    }
}

static void
read_pointers (DamierElement *element, DamierTask *task)
{
  g_autoptr (GArray) arrows = damier_moves_read (element, "arrows", task->rules);

  task->marks = damier_squares_read (element, "marks", task->rules);
  add_arrows (task, &task->goal.move);
  for (guint i = 0; i < arrows->len; i++)
    add_arrows (task, &g_array_index (arrows, DamierMove, i));
}

static void
read_remark (DamierElement *element, DamierTask *task)
{
  DamierRemark remark = {
    .from = damier_squares_read (element, "from", task->rules),
    .to = damier_squares_read (element, "to", task->rules),
    .turn = damier_element_get_number (element, "turn", MAX_NUMBER),
    .if_taken = damier_element_has (element, "if", "taken"),
    .text = translate (element),
  };

  g_array_append_val (task->remarks, remark);
}

static void
read_tip (DamierElement *element, DamierTask *task)
{
  g_auto (GStrv) moves = g_strsplit (damier_element_require (element, "after"), " ", -1);
  g_autoptr (DamierPlayedLine) played = damier_played_line_read (task, moves);
  DamierTip tip = { .text = translate (element) };

  if (played == NULL || !damier_situation_is_learners_turn (&played->situation))
    damier_element_fail (element, "“after” must be legal moves that leave the learner to play");
  else
    tip.position = played->situation.node.position;
  g_array_append_val (task->tips, tip);
}

static void
read_idea (DamierElement *parent, DamierTask *task)
{
  DamierElement *element = damier_element_take (parent, "idea");

  if (element != NULL)
    {
      task->idea = translate (element);
      task->idea_lasts = damier_element_has (element, "lasts", "yes");
    }
  else if (task->goal.kind != DAMIER_GOAL_TRY)
    damier_element_fail (parent, "<idea> is missing");
}

static void
read_texts (DamierElement *element, DamierTask *task)
{
  DamierElement *child;

  task->text = damier_text_read (element, "text", TRUE);
  read_idea (element, task);
  task->success = damier_text_read (element, "success", FALSE);
  while ((child = damier_element_take (element, "remark")) != NULL)
    read_remark (child, task);
  while ((child = damier_element_take (element, "tip")) != NULL)
    if (task->later_text == NULL && damier_element_get (child, "after") == NULL)
      task->later_text = translate (child);
    else
      read_tip (child, task);
}

static void
search_goal (DamierElement *element, const DamierTask *task)
{
  guint par;

  if (damier_goal_needs_engine (&task->goal) &&
      !damier_move_scorer_can_prove (task->rules, &task->start))
    damier_element_fail (element, "no table knows this ending, so it cannot be proved");
  if (!damier_goal_needs_moves (&task->goal) || damier_goal_needs_engine (&task->goal) ||
      damier_element_has_failed (element))
    return;

  par = damier_task_find_par (task);
  if (par == DAMIER_OUT_OF_REACH)
    damier_element_fail (element, "the goal cannot be forced within moves=\"%u\"",
                         task->goal.moves);
  else if (par == 0)
    damier_element_fail (element, "the goal is reached before any move");
  else if (task->par != 0 && par != task->par)
    damier_element_fail (element, "par is %u, not %u", par, task->par);
}

DamierTask *
damier_task_read (DamierElement *element, const DamierRules *rules, gboolean searches)
{
  DamierTask *task = damier_task_new (rules, &rules->start, &(DamierGoal){ 0 });
  DamierElement *goal = damier_element_take (element, "goal");
  g_autoptr (GError) error = NULL;

  if (!damier_fen_read (rules, damier_element_require (element, "position"), &task->start, NULL,
                        &error))
    damier_element_fail (element, "%s", error->message);
  else if (goal == NULL)
    damier_element_fail (element, "<goal> is missing");
  if (goal == NULL || error != NULL)
    return task;

  task->idle_plies = damier_element_get_number (element, "idle", rules->stall_limit - 1);
  task->opponent_waits = damier_element_has (element, "opponent", "waits");
  task->uses = damier_rule_ids_read (element, "uses");
  g_array_unref (task->replies);
  task->replies = damier_moves_read (element, "replies", rules);
  read_goal (goal, task);
  read_pointers (element, task);
  read_texts (element, task);
  if (searches)
    search_goal (goal, task);
  return task;
}
