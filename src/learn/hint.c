#include "config.h"

#include <glib/gi18n.h>

#include "learn/hint.h"
#include "learn/material.h"
#include "learn/reasons/merits.h"
#include "rules/notation.h"

/* How far a move is followed to see what it is good for, and how far with a capture still due. */
#define PLIES_FOLLOWED 6
#define MAX_PLIES 16

/* The reasons of a real game fit where the goal is to win checkers or just to play well, against an
 * opponent who does his best. They also name squares. */
static gboolean
is_like_a_game (const DamierTask *task)
{
  DamierGoalKind kind = task->goal.kind;

  return task->names_squares && !task->opponent_waits && task->replies->len == 0 &&
         (kind == DAMIER_GOAL_GAIN || kind == DAMIER_GOAL_TRADE || kind == DAMIER_GOAL_FREE ||
          kind == DAMIER_GOAL_GOOD_MOVES);
}

/* Off a problem's written solution, each move would take a long search. */
static gboolean
goes_on (const DamierSituation *end, guint plies)
{
  gboolean is_known =
      !damier_goal_is_problem (&end->task->goal) || damier_situation_is_on_book (end);

  if (plies == MAX_PLIES || damier_situation_get_outcome (end).result != DAMIER_RESULT_NONE)
    return FALSE;
  return damier_material_must_take (end->task->rules, &end->node.position) ||
         (is_known && plies < PLIES_FOLLOWED &&
          damier_situation_assess (end) == DAMIER_STANDING_OPEN);
}

/* That a move is safe, or central, says nothing of a goal to win something. In a problem, where the
 * gain is far off, it still tells what to look for. */
static gboolean
is_worth_saying (const DamierExplanation *why, const DamierGoal *goal)
{
  if (damier_goal_is_problem (goal))
    return why->claim != DAMIER_CLAIM_GENERAL && why->claim != DAMIER_CLAIM_LEAST_LOSS;
  return goal->kind == DAMIER_GOAL_GOOD_MOVES || damier_merit_get_brilliance (why) > 0;
}

static char *
explain_as_in_a_game (DamierReferee *referee,
                      const DamierSituation *after,
                      const DamierMove *move,
                      GCancellable *cancellable)
{
  const DamierTask *task = after->task;
  DamierSituation ends[MAX_PLIES];
  DamierLine line = { .length = 1, .moves = { *move } };
  DamierExplanation why;
  DamierNetMove net;

  ends[0] = *after;
  for (DamierSituation *end = ends;
       goes_on (end, line.length) && damier_referee_choose (referee, end, &net, cancellable); end++)
    {
      line.moves[line.length++] = damier_rules_find_route (task->rules, &end->node.position, &net);
      damier_situation_play (end, &net, end + 1);
    }
  damier_explain_merit (task->rules, &after->node.parent->position, &line, FALSE, &why);
  return is_worth_saying (&why, &task->goal) ? damier_explanation_describe (&why) : NULL;
}

static char *
explain_rows (const DamierSituation *before, const DamierSituation *after)
{
  const DamierRules *rules = after->task->rules;
  DamierSide side = after->task->start.to_move;
  guint rows = (guint) (damier_material_distance (rules, &before->node.position, side) -
                        damier_material_distance (rules, &after->node.position, side));

  if (damier_situation_assess (after) != DAMIER_STANDING_REACHED)
    return g_strdup (_ ("It gets the next move ready."));
  return g_strdup_printf (ngettext ("It gains %u row.", "It gains %u rows.", rows), rows);
}

/* With no word that the first lessons have not taught. */
static const char *
explain_plainly (const DamierSituation *before, const DamierSituation *after)
{
  const DamierTask *task = after->task;
  DamierGoalKind kind = task->goal.kind;
  gboolean counts = after->count > before->count;

  if (damier_situation_get_outcome (after).result == damier_win_for (task->start.to_move))
    return _ ("It wins the game.");
  if (after->stars != before->stars)
    return _ ("It lands on a star.");
  if (counts && kind == DAMIER_GOAL_CROWN)
    return _ ("It gets your man crowned.");
  if (damier_squares_have (task->rules->homes[task->start.to_move], after->last.to))
    return _ ("It brings a king home.");
  if (counts && kind == DAMIER_GOAL_FREE)
    return after->count > before->count + 1 ? _ ("It sets several prisoners free.")
                                            : _ ("It sets a prisoner free.");
  if (counts && kind == DAMIER_GOAL_UNLOAD)
    return _ ("It unloads your stack.");
  if (after->last.taken != 0)
    return damier_net_move_count_taken (&after->last) > 1 ? _ ("It takes several pieces at once.")
                                                          : _ ("It takes a piece.");
  if (!task->opponent_waits && damier_material_must_take (task->rules, &after->node.position))
    return _ ("It makes your opponent jump.");
  return NULL;
}

/* Whether there are other moves, and the tables show that none of them reaches that result. */
static gboolean
do_others_fail (DamierReferee *referee,
                const DamierSituation *before,
                const DamierSituation *after,
                int wanted,
                GCancellable *cancellable)
{
  DamierNetMoveList moves;

  damier_situation_list_moves (before, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierSituation next;
      int result;

      damier_situation_play (before, &moves.moves[i], &next);
      if (!damier_referee_find_result (referee, &next, &result, cancellable) ||
          (result >= wanted) != damier_position_equal (&next.node.position, &after->node.position))
        return FALSE;
    }
  return moves.length > 1;
}

static char *
explain_solution (DamierReferee *referee,
                  const DamierSituation *before,
                  const DamierSituation *after,
                  const DamierMove *move,
                  GCancellable *cancellable)
{
  gboolean wants_win = before->task->goal.kind == DAMIER_GOAL_WIN_PROBLEM;
  g_autofree char *merit = explain_as_in_a_game (referee, after, move, cancellable);
  const char *verdict = wants_win ? _ ("No other move wins.") : _ ("No other move holds the draw.");

  if (!do_others_fail (referee, before, after, wants_win, cancellable))
    return g_steal_pointer (&merit);
  return merit != NULL ? g_strjoin (" ", merit, verdict, NULL) : g_strdup (verdict);
}

char *
damier_hint_find_reason (DamierReferee *referee,
                         const DamierSituation *situation,
                         const DamierMove *move,
                         GCancellable *cancellable)
{
  char *reason = NULL;
  DamierSituation after;
  DamierNetMove net;

  if (move->length == 0 || !damier_situation_read_move (situation, move, &net, NULL))
    return NULL;
  damier_situation_play (situation, &net, &after);
  if (situation->task->goal.kind == DAMIER_GOAL_ADVANCE)
    return explain_rows (situation, &after);
  if (damier_goal_is_problem (&situation->task->goal))
    reason = explain_solution (referee, situation, &after, move, cancellable);
  else if (is_like_a_game (situation->task))
    reason = explain_as_in_a_game (referee, &after, move, cancellable);
  return reason ?: g_strdup (explain_plainly (situation, &after));
}

static DamierHint *
hint_new (DamierHintStep step, char *text, DamierSquares marks)
{
  DamierHint *self = g_new0 (DamierHint, 1);

  self->step = step;
  self->text = text;
  self->marks = marks;
  return self;
}

/* Most written ideas are about the first position, and would be false in another. */
static DamierHint *
hint_new_idea (const DamierTask *task, gboolean has_moved)
{
  gboolean holds = task->idea != NULL && (!has_moved || task->idea_lasts);

  return hint_new (DAMIER_HINT_IDEA,
                   holds ? g_strdup (task->idea) : damier_goal_describe (&task->goal), 0);
}

static char *
describe_piece (const DamierTask *task, DamierSquare square)
{
  if (!task->names_squares)
    return g_strdup (_ ("Play the marked piece."));
  return g_strdup_printf (_ ("Play the piece on %s."), damier_square_name (task->rules, square));
}

/* What the search has shown of any move that it suggests. */
static const char *
get_general_reason (const DamierGoal *goal)
{
  if (goal->kind == DAMIER_GOAL_TRY)
    return _ ("The game will tell you why that is not allowed.");
  if (goal->kind == DAMIER_GOAL_GOOD_MOVES)
    return _ ("It is the strongest move here.");
  if (goal->kind == DAMIER_GOAL_GUESS || goal->kind == DAMIER_GOAL_DRILL)
    return _ ("It is the move in the file.");
  if (goal->kind == DAMIER_GOAL_WIN_PROBLEM)
    return _ ("It is the way to go for the win.");
  return damier_goal_is_to_last (goal) || goal->kind == DAMIER_GOAL_DRAW_PROBLEM
             ? _ ("It lets you hold on.")
             : _ ("It is the quickest way to your goal.");
}

static char *
describe_move (const DamierSituation *situation, const DamierMove *move, const char *reason)
{
  const DamierTask *task = situation->task;
  g_autofree char *written = damier_move_to_string (move, task->rules, &situation->node.position);
  g_autofree char *order = task->names_squares
                               ? g_strdup_printf (_ ("Follow the arrow: %s."), written)
                               : g_strdup (_ ("Follow the arrow."));

  return g_strjoin (" ", order, reason ?: get_general_reason (&task->goal), NULL);
}

DamierHint *
damier_hint_new_for_move (const DamierSituation *situation,
                          DamierHintStep step,
                          const DamierMove *move,
                          const char *reason)
{
  const DamierTask *task = situation->task;
  DamierSquare from = damier_move_from (move);
  DamierHint *self;

  if (step == DAMIER_HINT_IDEA && reason != NULL && task->book != NULL)
    return hint_new (step, g_strjoin (" ", _ ("Look for the next move."), reason, NULL), 0);
  if (step == DAMIER_HINT_IDEA && reason != NULL)
    return hint_new (step, g_strjoin (" ", _ ("Look for the best move."), reason, NULL), 0);
  if (step == DAMIER_HINT_IDEA)
    return hint_new_idea (task, situation->moves > 0);
  if (move->length == 0)
    return hint_new (step, g_strdup (_ ("None of your pieces can move, so pass.")), 0);
  if (step == DAMIER_HINT_PIECE)
    return hint_new (step, describe_piece (task, from), damier_bit (from));

  self = hint_new (step, describe_move (situation, move, reason), damier_bit (from));
  self->move = *move;
  return self;
}

DamierHint *
damier_hint_new_for_squares (const DamierTask *task, DamierHintStep step, DamierSquares left)
{
  if (step == DAMIER_HINT_IDEA)
    return hint_new_idea (task, FALSE);
  if (step == DAMIER_HINT_PIECE)
    return hint_new (step, g_strdup (_ ("The marked square is one that you need.")),
                     damier_bit (damier_squares_first (left)));
  return hint_new (step, g_strdup (_ ("Choose each marked square.")), left);
}
