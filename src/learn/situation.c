#include "learn/situation.h"

#include "learn/material.h"

/* Away from its book, a draw that has been held for so many moves counts as made. */
#define MOVES_TO_HOLD 10

void
damier_situation_start (DamierSituation *self, const DamierTask *task)
{
  g_autoptr (DamierGame) game =
      damier_game_new_stalled (task->rules, &task->start, task->idle_plies);

  *self = (DamierSituation){
    .task = task,
    .judge = DAMIER_GAME_GET_CLASS (game)->judge,
    .node = { .position = task->start, .stall = damier_game_get_root (game)->stall },
    .book_node = task->book_start,
    .stars = task->goal.kind == DAMIER_GOAL_STARS ? task->goal.squares : 0,
  };
}

gboolean
damier_situation_read_move (const DamierSituation *self,
                            const DamierMove *move,
                            DamierNetMove *net,
                            DamierRefusal *refusal)
{
  const DamierRules *rules = self->task->rules;
  DamierNetMoveList moves;
  DamierPosition wanted;

  if (!damier_rules_play (rules, &self->node.position, move, &wanted, refusal))
    return FALSE;

  rules->list_net_moves (&self->node.position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = self->node.position;

      rules->apply (&after, &moves.moves[i]);
      *net = moves.moves[i];
      if (damier_position_equal (&after, &wanted))
        return TRUE;
    }
  g_return_val_if_reached (FALSE);
}

void
damier_situation_list_moves (const DamierSituation *self, DamierNetMoveList *moves)
{
  GArray *replies = self->task->replies;

  if (!damier_situation_is_learners_turn (self))
    for (guint i = 0; i < replies->len; i++)
      if (damier_situation_read_move (self, &g_array_index (replies, DamierMove, i),
                                      &moves->moves[0], NULL))
        {
          moves->length = 1;
          return;
        }
  self->task->rules->list_net_moves (&self->node.position, moves);
}

/* How much the learner's last move adds to a goal that is counted move by move. */
static int
count_last_move (const DamierSituation *self)
{
  const DamierPosition *before = &self->node.parent->position;
  const DamierPosition *after = &self->node.position;
  DamierSide learner = before->to_move;
  DamierSide opponent = damier_opponent (learner);

  switch (self->task->goal.kind)
    {
    case DAMIER_GOAL_TAKE:
    case DAMIER_GOAL_TRADE:
      return (int) damier_net_move_count_taken (&self->last);
    case DAMIER_GOAL_DRAW_PROBLEM:
      return !damier_situation_is_on_book (self);
    case DAMIER_GOAL_CROWN:
      return self->last.crowns ? 1 : 0;
    case DAMIER_GOAL_HOME:
      return damier_material_count (before, learner) - damier_material_count (after, learner);
    case DAMIER_GOAL_FREE:
      return damier_material_count (after, learner) - damier_material_count (before, learner);
    case DAMIER_GOAL_UNLOAD:
      return (int) (damier_position_count_checkers (before, opponent) -
                    damier_position_count_checkers (after, opponent));
    default:
      return 0;
    }
}

void
damier_situation_play (const DamierSituation *self,
                       const DamierNetMove *move,
                       DamierSituation *next)
{
  const DamierTask *task = self->task;

  *next = *self;
  next->last = *move;
  next->node.parent = (DamierNode *) &self->node;
  next->node.ply++;
  task->rules->apply (&next->node.position, move);
  task->rules->track_stall (&next->node.stall, &self->node.position, &next->node.position);
  next->book_node = damier_book_follow (task, self->book_node, &next->node.position);

  if (!damier_situation_is_learners_turn (self))
    {
      next->count += task->goal.kind == DAMIER_GOAL_GUARD && move->crowns;
      return;
    }

  next->moves++;
  next->count += (guint) count_last_move (next);
  if (damier_squares_have (next->stars, move->to))
    next->stars &= ~damier_bit (move->to);
  if (task->opponent_waits)
    next->node.position.to_move = task->start.to_move;
}

DamierOutcome
damier_situation_get_outcome (const DamierSituation *self)
{
  DamierOutcome going_on = { DAMIER_RESULT_NONE, DAMIER_END_NONE };
  DamierOutcome outcome = self->task->opponent_waits ? going_on : self->judge (&self->node);

  /* An ending is practice: wandering costs stars, but no count of moves ends it. Nor does one
   * cut a book's line short. */
  if (outcome.result == DAMIER_RESULT_DRAW &&
      (self->task->goal.kind == DAMIER_GOAL_WIN_ENDING ||
       self->task->goal.kind == DAMIER_GOAL_WIN_PROBLEM || damier_situation_is_on_book (self)))
    return going_on;
  return outcome;
}

int
damier_situation_get_gain (const DamierSituation *self)
{
  const DamierPosition *start = &self->task->start;

  return damier_material_lead (&self->node.position, start->to_move) -
         damier_material_lead (start, start->to_move);
}

static gboolean
is_quiet (const DamierSituation *self)
{
  return !damier_material_must_take (self->task->rules, &self->node.position);
}

static int
count_rows_gained (const DamierSituation *self)
{
  const DamierTask *task = self->task;

  return damier_material_distance (task->rules, &task->start, task->start.to_move) -
         damier_material_distance (task->rules, &self->node.position, task->start.to_move);
}

static gboolean
has_lasted (const DamierSituation *self)
{
  return self->moves == self->task->goal.moves && damier_situation_is_learners_turn (self);
}

static gboolean
is_no_worse_off (const DamierSituation *self)
{
  const DamierTask *task = self->task;

  return damier_situation_get_gain (self) +
             damier_material_settle (task->rules, &self->node.position, task->start.to_move) >=
         0;
}

static gboolean
has_gone_ahead (const DamierSituation *self)
{
  return damier_situation_get_gain (self) > 0 && is_quiet (self) &&
         damier_material_lead (&self->node.position, self->task->start.to_move) > 0;
}

static gboolean
board_meets_goal (const DamierSituation *self)
{
  const DamierGoal *goal = &self->task->goal;

  switch (goal->kind)
    {
    case DAMIER_GOAL_STARS:
      return self->stars == 0;
    case DAMIER_GOAL_TAKE:
    case DAMIER_GOAL_CROWN:
    case DAMIER_GOAL_HOME:
    case DAMIER_GOAL_FREE:
    case DAMIER_GOAL_UNLOAD:
      return self->count >= goal->count;
    case DAMIER_GOAL_GAIN:
      return damier_situation_get_gain (self) >= (int) goal->count && is_quiet (self);
    case DAMIER_GOAL_TRADE:
      return self->count >= goal->count && damier_situation_get_gain (self) >= 0 && is_quiet (self);
    case DAMIER_GOAL_ADVANCE:
      return count_rows_gained (self) >= (int) goal->count;
    case DAMIER_GOAL_SURVIVE:
    case DAMIER_GOAL_GUARD:
      return has_lasted (self) && self->count == 0 && is_no_worse_off (self);
    case DAMIER_GOAL_HOLD_ENDING:
    case DAMIER_GOAL_GOOD_MOVES:
      return self->moves == goal->moves;
    case DAMIER_GOAL_WIN_PROBLEM:
      return has_gone_ahead (self) && damier_situation_is_learners_turn (self);
    case DAMIER_GOAL_DRAW_PROBLEM:
      return self->count >= MOVES_TO_HOLD;
    default:
      return FALSE;
    }
}

static gboolean
result_meets_goal (const DamierTask *task, DamierResult result)
{
  DamierGoalKind kind = task->goal.kind;
  gboolean draw_will_do = kind == DAMIER_GOAL_DRAW || kind == DAMIER_GOAL_DRAW_PROBLEM ||
                          damier_goal_is_to_last (&task->goal);

  if (result == DAMIER_RESULT_DRAW)
    return draw_will_do;
  return result == damier_win_for (task->start.to_move) &&
         (draw_will_do || kind == DAMIER_GOAL_WIN || kind == DAMIER_GOAL_WIN_ENDING ||
          kind == DAMIER_GOAL_WIN_PROBLEM || kind == DAMIER_GOAL_GAIN || kind == DAMIER_GOAL_TRADE);
}

DamierStanding
damier_situation_assess (const DamierSituation *self)
{
  const DamierTask *task = self->task;
  DamierResult result = damier_situation_get_outcome (self).result;

  if (damier_situation_is_on_book (self))
    return damier_book_get_next (task, self->book_node) != NULL ? DAMIER_STANDING_OPEN
                                                                : DAMIER_STANDING_REACHED;
  if (result == damier_win_for (damier_opponent (task->start.to_move)))
    return DAMIER_STANDING_FAILED;
  if (board_meets_goal (self) || result_meets_goal (task, result))
    return DAMIER_STANDING_REACHED;
  if (result != DAMIER_RESULT_NONE || (task->goal.moves > 0 && has_lasted (self)) ||
      (task->goal.kind == DAMIER_GOAL_GUARD && self->count > 0))
    return DAMIER_STANDING_FAILED;
  return DAMIER_STANDING_OPEN;
}
