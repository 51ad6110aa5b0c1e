#include "config.h"

#include <glib/gi18n.h>

#include "learn/book-words.h"
#include "learn/book.h"
#include "learn/material.h"
#include "learn/reasons/adviser.h"
#include "learn/reasons/faults.h"
#include "learn/reasons/replay.h"
#include "learn/turn.h"
#include "rules/notation.h"

#define MAX_PLIES_SHOWN 10

/* An ending's refutation is shown this far, since one move seldom makes it plain. */
#define ENDING_PLIES_SHOWN 4

typedef struct
{
  DamierReferee *referee;
  GCancellable *cancellable;
  GArray *line;
  DamierSituation situations[MAX_PLIES_SHOWN]; /* after each ply of the line */
} Turn;

static const DamierSituation *
get_end (const Turn *self)
{
  return &self->situations[self->line->len - 1];
}

static void
add_ply (Turn *self,
         const DamierSituation *before,
         const DamierMove *move,
         const DamierNetMove *net)
{
  DamierPly ply = { before->node.position, *move, before->node.position };

  before->task->rules->apply (&ply.after, net);
  damier_situation_play (before, net, &self->situations[self->line->len]);
  g_array_append_val (self->line, ply);
}

static gboolean
add_best_ply (Turn *self)
{
  const DamierSituation *end = get_end (self);
  DamierNetMove net;
  DamierMove move;

  if (self->line->len == MAX_PLIES_SHOWN ||
      damier_situation_get_outcome (end).result != DAMIER_RESULT_NONE ||
      !damier_referee_choose (self->referee, end, &net, self->cancellable))
    return FALSE;

  move = damier_rules_find_route (end->task->rules, &end->node.position, &net);
  add_ply (self, end, &move, &net);
  return TRUE;
}

/* Whether the line would stop before the learner has seen what goes wrong. */
static gboolean
needs_more (const Turn *self)
{
  const DamierSituation *end = get_end (self);
  const DamierGoal *goal = &end->task->goal;

  if (goal->kind == DAMIER_GOAL_DRILL)
    return damier_book_get_next (end->task, end->book_node) != NULL;
  if (damier_material_must_take (end->task->rules, &end->node.position))
    return TRUE;
  if (damier_situation_get_gain (end) < 0 || goal->kind == DAMIER_GOAL_GOOD_MOVES ||
      goal->kind == DAMIER_GOAL_GUESS)
    return FALSE;
  if (damier_goal_needs_engine (goal))
    return self->line->len < ENDING_PLIES_SHOWN;
  return (damier_goal_is_to_last (goal) ||
          (goal->kind == DAMIER_GOAL_DRAW && end->task->idle_plies > 0)) &&
         damier_situation_assess (end) == DAMIER_STANDING_OPEN;
}

/* When the learner has simply run out of moves, a reply that does him no harm explains nothing. */
static gboolean
is_idle_reply (const Turn *self)
{
  const DamierSituation *end = get_end (self);
  const DamierGoal *goal = &end->task->goal;

  return end->moves == goal->moves && !damier_goal_is_to_last (goal) && end->last.taken == 0 &&
         goal->kind != DAMIER_GOAL_WIN &&
         damier_situation_get_outcome (end).result == DAMIER_RESULT_NONE;
}

/* A drill shows only the refutation that its book has. Elsewhere the engine's is the surer. */
static void
punish (Turn *self)
{
  const DamierTask *task = get_end (self)->task;

  if (task->goal.kind != DAMIER_GOAL_DRILL)
    self->situations[0].book_node = NULL;
  else if (!needs_more (self))
    return;
  if (task->opponent_waits || !add_best_ply (self))
    return;
  if (is_idle_reply (self))
    g_array_set_size (self->line, 1);
  else
    while (needs_more (self) && add_best_ply (self))
      continue;
}

static char *
describe_shortfall (const DamierSituation *end)
{
  const DamierGoal *goal = &end->task->goal;

  if (goal->kind == DAMIER_GOAL_STARS && goal->moves == 1)
    return g_strdup (_ ("Your piece has to end its move on the star."));

  switch (goal->kind)
    {
    case DAMIER_GOAL_TRY:
      return g_strdup (_ ("That move is allowed. Try again, and this time follow the arrow."));
    case DAMIER_GOAL_WIN_ENDING:
      return g_strdup (
          _ ("That throws the win away: with good play, your opponent can no longer be beaten."));
    case DAMIER_GOAL_HOLD_ENDING:
      return g_strdup (_ ("After that, your opponent can force a win."));
    case DAMIER_GOAL_GOOD_MOVES:
      return g_strdup (_ ("There is a much better move."));
    case DAMIER_GOAL_ADVANCE:
      return g_strdup (_ ("That way you cannot gain enough rows."));
    case DAMIER_GOAL_GUARD:
      return g_strdup (_ ("That lets your opponent through to be crowned."));
    default:
      return g_strdup_printf (ngettext ("That way it cannot be done in %u move.",
                                        "That way it cannot be done in %u moves.", goal->moves),
                              goal->moves);
    }
}

/* What the line loses by force, or NULL. Its words are for a learner who is past the first lessons.
 */
static char *
describe_loss (const Turn *self, const DamierSituation *before, DamierSquares *marks)
{
  const DamierTask *task = before->task;
  DamierLine line = { .length = self->line->len };
  DamierExplanation why;

  for (guint i = 0; i < line.length; i++)
    line.moves[i] = g_array_index (self->line, DamierPly, i).move;
  if (!task->names_squares || task->opponent_waits ||
      !damier_explain_loss (task->rules, &before->node.position, &line, &why))
    return NULL;
  *marks = why.squares;
  return damier_explanation_describe (&why);
}

static char *
describe_miss (const Turn *self,
               const DamierSituation *before,
               const DamierMove *move,
               DamierSquares *marks)
{
  const DamierSituation *end = get_end (self);
  DamierOutcome outcome = damier_situation_get_outcome (end);
  gboolean is_taken = self->line->len > 1 && self->situations[1].last.taken != 0;
  const char *remark = damier_task_find_remark (end->task, move, before->moves + 1, is_taken);
  gboolean has_lost_checkers = FALSE;
  g_autofree char *loss = NULL;

  for (guint i = 1; i < self->line->len; i += 2)
    has_lost_checkers |= self->situations[i].last.taken != 0;

  /* A lesson's remark gives its own reason; that of a retry only recalls the game. */
  if (remark != NULL && end->task->known_bad.length == 0)
    return g_strdup (remark);
  loss = describe_loss (self, before, marks);
  if (remark != NULL)
    return g_strjoin (" ", remark, loss, NULL);
  if (outcome.result == damier_win_for (damier_opponent (end->task->start.to_move)))
    return g_strdup (_ ("That loses the game."));
  if (outcome.result == DAMIER_RESULT_DRAW)
    return g_strdup (_ ("That ends the game in a draw."));
  if (loss != NULL)
    return g_steal_pointer (&loss);
  if (has_lost_checkers && damier_situation_get_gain (end) < damier_situation_get_gain (before))
    return g_strdup (_ ("After that, your opponent takes more than you do."));
  return describe_shortfall (end);
}

/* What the move of the game gave away for certain, or NULL. The sentence names that move, since
 * “this” would be read as the answer just given. */
static char *
describe_game_move (const DamierExplanation *fault)
{
  g_autofree char *move =
      damier_move_to_string (&fault->line.moves[0], fault->rules, &fault->start);
  DamierReplay line;
  guint lost;

  if (fault->stance != DAMIER_STANCE_FAULT)
    return NULL;
  if (damier_claim_is_win (fault->claim) || fault->claim == DAMIER_CLAIM_LOSES)
    return g_strdup_printf (_ ("In the game, %s let your opponent force a win."), move);
  if (fault->claim == DAMIER_CLAIM_LADDER || fault->claim == DAMIER_CLAIM_STEPPING_STONE)
    return g_strdup_printf (_ ("In the game, %s left your opponent a ladder."), move);
  if (fault->claim == DAMIER_CLAIM_KING_CAUGHT)
    return g_strdup_printf (_ ("In the game, %s let your opponent catch a king."), move);
  if (fault->claim == DAMIER_CLAIM_BREAKTHROUGH)
    return g_strdup_printf (_ ("In the game, %s let your opponent through to a king."), move);
  if (!damier_claim_is_forced_gain (fault->claim))
    return NULL;

  damier_replay_init (&line, fault->rules, &fault->start, &fault->line);
  lost = (guint) damier_replay_get_balance (&line, damier_opponent (fault->start.to_move),
                                            line.line.length);
  return g_strdup_printf (
      ngettext ("In the game, %s gave away a piece.", "In the game, %s gave away %u pieces.", lost),
      move, lost);
}

/* Why the answer to a retry is better than the move of the game. NULL on cancelling. */
static char *
describe_improvement (const DamierTask *task, const DamierMove *move, GCancellable *cancellable)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  DamierQuestion question = { task->rules, task->start, .cancellable = cancellable };
  g_autofree char *good = NULL;
  g_autofree char *bad = NULL;
  DamierExplanation merit, fault;

  if (!damier_adviser_compare (engine, &question, move, &task->known_bad, &merit, &fault))
    return NULL;

  /* What the move of the game missed is the very thing that this one does. */
  if (fault.stance == DAMIER_STANCE_MISSED)
    {
      merit = fault;
      merit.stance = DAMIER_STANCE_ADVICE;
    }
  bad = describe_game_move (&fault);
  good = damier_explanation_describe (&merit);
  return g_strjoin (" ", task->success, good, bad, NULL);
}

static void
add_first_ply (Turn *self, const DamierSituation *before, const DamierMove *move)
{
  DamierNetMove net = { 0 };

  g_array_set_size (self->line, 0);
  damier_situation_read_move (before, move, &net, NULL);
  add_ply (self, before, move, &net);
}

static void
refute (Turn *self, const DamierSituation *before, const DamierMove *move, DamierVerdict *verdict)
{
  DamierSituation after = *get_end (self);
  g_autofree char *loss = NULL;

  if (damier_goal_needs_moves (&before->task->goal))
    punish (self);
  if (before->task->book == NULL)
    {
      verdict->text = describe_miss (self, before, move, &verdict->marks);
      return;
    }
  if (before->task->goal.kind != DAMIER_GOAL_DRILL)
    loss = describe_loss (self, before, &verdict->marks);
  verdict->text =
      damier_book_word_miss (self->referee, &after, get_end (self), loss, self->cancellable);
}

/* A game that is being guessed goes on as it really did. */
static gboolean
return_to_game (Turn *self, const DamierSituation *before)
{
  const DamierNode *played = damier_book_get_next (before->task, before->book_node);

  if (before->task->goal.kind != DAMIER_GOAL_GUESS || get_end (self)->book_node == played)
    return FALSE;
  add_first_ply (self, before, &played->move);
  return TRUE;
}

static void
answer (Turn *self, const DamierSituation *before, const DamierMove *move, DamierVerdict *verdict)
{
  const DamierTask *task = before->task;
  DamierStanding standing;

  verdict->is_credited = return_to_game (self, before);
  if (!task->opponent_waits && damier_situation_assess (get_end (self)) == DAMIER_STANDING_OPEN)
    add_best_ply (self);
  standing = damier_situation_assess (get_end (self));
  if (standing == DAMIER_STANDING_FAILED)
    {
      verdict->text = describe_miss (self, before, move, &verdict->marks);
      return;
    }

  verdict->kind =
      standing == DAMIER_STANDING_REACHED ? DAMIER_VERDICT_SOLVED : DAMIER_VERDICT_GO_ON;
  if (task->book != NULL)
    verdict->text =
        damier_book_word_progress (self->referee, &self->situations[0], get_end (self),
                                   verdict->is_credited ? move : NULL, self->cancellable);
  else if (verdict->kind == DAMIER_VERDICT_SOLVED && task->known_bad.length > 0)
    verdict->text = describe_improvement (task, move, self->cancellable);
}

DamierVerdict *
damier_turn_play (DamierReferee *referee,
                  const DamierSituation *situation,
                  const DamierMove *move,
                  GCancellable *cancellable)
{
  DamierVerdict *verdict = damier_verdict_new (DAMIER_VERDICT_MISSED, NULL);
  Turn turn = { referee, cancellable, verdict->line };

  add_first_ply (&turn, situation, move);
  if (damier_goal_needs_moves (&situation->task->goal) &&
      damier_referee_accepts (referee, situation, get_end (&turn), cancellable))
    answer (&turn, situation, move, verdict);
  else
    refute (&turn, situation, move, verdict);
  return verdict;
}

DamierMove
damier_turn_suggest (DamierReferee *referee,
                     const DamierSituation *situation,
                     GCancellable *cancellable)
{
  const DamierTask *task = situation->task;
  DamierNetMove net;

  if (damier_goal_needs_moves (&task->goal) &&
      damier_referee_choose (referee, situation, &net, cancellable))
    return damier_rules_find_route (task->rules, &situation->node.position, &net);
  return task->goal.move;
}
