#include "learn/referee.h"

#include "learn/book.h"
#include "learn/material.h"
#include "learn/move-scorer.h"
#include "learn/review/grading.h"
#include "learn/solver.h"

/* Where nothing is proven, a move passes if it gives up less than this share of the point, or
 * leaves a score that plainly still wins, or holds. */
#define TOLERANCE 0.075
#define STILL_WINS 200
#define STILL_HOLDS (-30)

/* In place of a solution that is written, a move must be seen to win: about a man's worth. */
#define SEEN_TO_WIN 100

/* Problems are made to be hard, so their moves get a deeper search. */
#define NODES 600000
#define PROBLEM_NODES 4000000

/* What makes one of two equally good moves the more natural to show. */
#define MERIT_OF_A_WIN 20000
#define MERIT_OF_A_TIP 10000
#define MERIT_OF_THE_ARROW 10000
#define MERIT_OF_A_CHECKER 100
#define MERIT_OF_A_WALL 50
#define MERIT_OF_A_CROWN 30

/* A home is reached by a step or a jump, so from this many squares away. */
#define WALL_DEPTH 2

struct _DamierReferee
{
  GMutex lock;
  DamierSolver *solver;     /* either this */
  DamierMoveScorer *scorer; /* or this */
};

DamierReferee *
damier_referee_new (const DamierTask *task, DamierTables *tables)
{
  DamierReferee *self = g_new0 (DamierReferee, 1);

  g_mutex_init (&self->lock);
  if (!damier_goal_needs_engine (&task->goal))
    {
      self->solver = damier_solver_new ();
      return self;
    }

  self->scorer = damier_move_scorer_new (task->rules, tables);
  /* The first time, they take seconds to make: let that happen while the learner reads. */
  if (tables != NULL && damier_move_scorer_can_prove (task->rules, &task->start))
    damier_tables_load_in_background (tables, task->rules);
  if (tables != NULL && !damier_tables_cover (task->rules, &task->start))
    damier_tables_prepare (tables, task->rules, &task->start);
  return self;
}

void
damier_referee_free (DamierReferee *self)
{
  g_clear_pointer (&self->solver, damier_solver_free);
  g_clear_pointer (&self->scorer, damier_move_scorer_free);
  g_mutex_clear (&self->lock);
  g_free (self);
}

static void
score_moves (DamierReferee *self,
             const DamierSituation *situation,
             const DamierNetMoveList *moves,
             int *scores,
             GCancellable *cancellable)
{
  gboolean is_hard = damier_goal_is_problem (&situation->task->goal) &&
                     damier_situation_is_learners_turn (situation);

  damier_move_scorer_score (self->scorer, &situation->node.position, moves,
                            is_hard ? PROBLEM_NODES : NODES, scores, cancellable);
}

static gboolean
is_good_enough (const DamierSituation *before, int score, int best)
{
  DamierGoalKind kind = before->task->goal.kind;
  gboolean holds = kind == DAMIER_GOAL_HOLD_ENDING || kind == DAMIER_GOAL_DRAW_PROBLEM;

  if (kind == DAMIER_GOAL_GUESS)
    return damier_grade_by_chances (before->task->rules, score, best) == DAMIER_GRADE_NONE;
  if (damier_goal_is_problem (&before->task->goal) && score < -DAMIER_SCORE_PROVEN)
    return FALSE;
  if (kind == DAMIER_GOAL_WIN_PROBLEM && damier_situation_is_on_book (before) &&
      !damier_score_is_proven (best))
    return score >= SEEN_TO_WIN;
  if (score == best || (holds && score >= STILL_HOLDS))
    return TRUE;
  if ((kind == DAMIER_GOAL_WIN_ENDING || kind == DAMIER_GOAL_WIN_PROBLEM) && score >= STILL_WINS)
    return TRUE;
  return damier_score_to_chances (best) - damier_score_to_chances (score) < TOLERANCE;
}

static gboolean
scorer_accepts (DamierReferee *self,
                const DamierSituation *before,
                const DamierNetMove *played,
                GCancellable *cancellable)
{
  int scores[DAMIER_MAX_MOVES];
  int best = -DAMIER_SCORE_WIN;
  int score = best;
  DamierNetMoveList moves;

  damier_situation_list_moves (before, &moves);
  score_moves (self, before, &moves, scores, cancellable);
  for (guint i = 0; i < moves.length; i++)
    {
      const DamierNetMove *move = &moves.moves[i];

      best = MAX (best, scores[i]);
      if (move->from == played->from && move->to == played->to && move->taken == played->taken &&
          move->repeats == played->repeats && move->crowns == played->crowns)
        score = scores[i];
    }
  return is_good_enough (before, score, best);
}

/* Whether `next` comes from playing `move` at the start, by whatever route. */
static gboolean
starts_with (const DamierSituation *next, const DamierMove *move)
{
  const DamierTask *task = next->task;
  DamierPosition after;

  return next->node.ply == 1 && move->length > 0 &&
         damier_rules_play (task->rules, &task->start, move, &after, NULL) &&
         damier_position_equal (&after, &next->node.position);
}

static gboolean
find_result (DamierReferee *self,
             const DamierSituation *situation,
             int *result,
             GCancellable *cancellable)
{
  if (!damier_move_scorer_find_result (self->scorer, &situation->node.position, result,
                                       cancellable))
    return FALSE;
  *result *= damier_situation_is_learners_turn (situation) ? 1 : -1;
  return TRUE;
}

gboolean
damier_referee_find_result (DamierReferee *self,
                            const DamierSituation *situation,
                            int *result,
                            GCancellable *cancellable)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return find_result (self, situation, result, cancellable);
}

/* A book is believed, unless the tables show that a problem's move gives its result away. */
static gboolean
book_accepts (DamierReferee *self,
              const DamierSituation *before,
              const DamierSituation *after,
              GCancellable *cancellable)
{
  const DamierGoal *goal = &before->task->goal;
  int wanted = goal->kind == DAMIER_GOAL_WIN_PROBLEM;
  int was, is;

  if (after->book_node == NULL)
    return FALSE;
  if (goal->kind == DAMIER_GOAL_DRILL)
    return !damier_book_is_fault (after->book_node);
  if (after->book_node != damier_book_get_next (before->task, before->book_node))
    return FALSE;
  return !damier_goal_is_problem (goal) || !find_result (self, before, &was, cancellable) ||
         !find_result (self, after, &is, cancellable) || is >= MIN (was, wanted);
}

/* The engine's opinion does not outweigh an annotator's; the tables do. */
static gboolean
book_refuses (DamierReferee *self, const DamierSituation *after, GCancellable *cancellable)
{
  int result;

  return after->task->goal.kind == DAMIER_GOAL_DRILL ||
         (after->book_node != NULL && damier_book_is_fault (after->book_node) &&
          !find_result (self, after, &result, cancellable));
}

gboolean
damier_referee_accepts (DamierReferee *self,
                        const DamierSituation *before,
                        const DamierSituation *after,
                        GCancellable *cancellable)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (book_accepts (self, before, after, cancellable))
    return TRUE;
  if (book_refuses (self, after, cancellable))
    return FALSE;
  if (self->scorer != NULL)
    return starts_with (after, &after->task->known_good) ||
           (!starts_with (after, &after->task->known_bad) &&
            scorer_accepts (self, before, &after->last, cancellable));
  return damier_solver_measure (self->solver, after, cancellable) != DAMIER_OUT_OF_REACH;
}

/* The higher, the better for the player who has just moved. */
static int
score_by_solver (DamierReferee *self,
                 const DamierSituation *next,
                 gboolean is_learner,
                 GCancellable *cancellable)
{
  int needed =
      (int) MIN (damier_solver_measure (self->solver, next, cancellable), (guint) G_MAXINT);

  return is_learner ? -needed : needed;
}

static gboolean
follows_arrow (const DamierSituation *next)
{
  GArray *arrows = next->task->arrows;

  return next->node.ply == 1 && arrows->len > 0 &&
         g_array_index (arrows, DamierTaskArrow, 0).from == next->last.from &&
         g_array_index (arrows, DamierTaskArrow, 0).to == next->last.to;
}

/* An opponent who cannot win by force should still come after the learner. */
static int
measure_pursuit (const DamierSituation *next)
{
  const DamierPosition *after = &next->node.position;
  const DamierGrid *grid = next->task->rules->grid;
  DamierGoalKind kind = next->task->goal.kind;
  int nearest = grid->size - 1;

  if ((kind != DAMIER_GOAL_HOLD_ENDING && kind != DAMIER_GOAL_DRAW_PROBLEM) ||
      !damier_situation_is_learners_turn (next))
    return 0;
  DAMIER_FOR_EACH_SQUARE (square, after->pieces[after->to_move])
    nearest = MIN (nearest, damier_squares_measure_gap (grid, square, next->last.to));
  return -nearest;
}

/* A task of guarding counts on walls to stay: the opponent's marked pieces, and those that close
 * the learner's home. */
static gboolean
keeps_wall (const DamierSituation *next)
{
  const DamierTask *task = next->task;
  DamierSquares home = task->rules->homes[task->start.to_move];

  if (task->goal.kind != DAMIER_GOAL_GUARD)
    return FALSE;
  if (damier_situation_is_learners_turn (next))
    return !damier_squares_have (task->marks, next->last.from);
  return home != 0 && damier_squares_measure_gap (task->rules->grid, damier_squares_first (home),
                                                  next->last.from) > WALL_DEPTH;
}

static int
find_merit (const DamierSituation *next)
{
  const DamierRules *rules = next->task->rules;
  const DamierPosition *after = &next->node.position;
  DamierSide mover = next->node.parent->position.to_move;
  int checkers = damier_material_settle (rules, after, mover);

  if (next->last.taken != 0)
    checkers += damier_material_lead (after, mover) -
                damier_material_lead (&next->node.parent->position, mover);

  return MERIT_OF_A_WIN * (damier_situation_get_outcome (next).result == damier_win_for (mover)) +
         MERIT_OF_A_TIP * (damier_task_find_tip (next->task, after) != NULL) +
         MERIT_OF_THE_ARROW * follows_arrow (next) + measure_pursuit (next) +
         MERIT_OF_A_WALL * keeps_wall (next) + MERIT_OF_A_CHECKER * checkers +
         (next->last.crowns ? MERIT_OF_A_CROWN : 0) -
         damier_material_distance (rules, after, mover);
}

static gboolean
choose_from_book (DamierReferee *self,
                  const DamierSituation *situation,
                  DamierNetMove *move,
                  GCancellable *cancellable)
{
  const DamierNode *node = damier_book_get_next (situation->task, situation->book_node);
  DamierSituation next;

  if (node == NULL || !damier_situation_read_move (situation, &node->move, move, NULL))
    return FALSE;
  damier_situation_play (situation, move, &next);
  return !damier_situation_is_learners_turn (situation) ||
         book_accepts (self, situation, &next, cancellable);
}

gboolean
damier_referee_choose (DamierReferee *self,
                       const DamierSituation *situation,
                       DamierNetMove *move,
                       GCancellable *cancellable)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  gboolean is_learner = damier_situation_is_learners_turn (situation);
  int scores[DAMIER_MAX_MOVES] = { 0 };
  gint64 best = G_MININT64;
  DamierNetMoveList moves;

  if (choose_from_book (self, situation, move, cancellable))
    return TRUE;
  damier_situation_list_moves (situation, &moves);
  if (self->scorer != NULL && moves.length > 1)
    score_moves (self, situation, &moves, scores, cancellable);

  for (guint i = 0; i < moves.length; i++)
    {
      DamierSituation next;
      gint64 rank;

      damier_situation_play (situation, &moves.moves[i], &next);
      if (self->solver != NULL && moves.length > 1)
        scores[i] = score_by_solver (self, &next, is_learner, cancellable);
      if (self->scorer != NULL && starts_with (&next, &next.task->known_good))
        scores[i] = DAMIER_SCORE_WIN;
      else if (self->scorer != NULL && starts_with (&next, &next.task->known_bad))
        scores[i] = -DAMIER_SCORE_WIN;
      rank = (gint64) scores[i] * G_MAXINT + find_merit (&next);
      if (rank > best)
        {
          best = rank;
          *move = moves.moves[i];
        }
    }
  return moves.length > 0;
}
