#include "learn/solver.h"

#define N_ENTRIES (1 << 15)

/* What is known of a situation: it needs at least `fewest` moves, and `enough` will do. */
typedef struct
{
  guint64 key;
  guint fewest;
  guint enough;
} Entry;

struct _DamierSolver
{
  GCancellable *cancellable;
  Entry entries[N_ENTRIES];
};

DamierSolver *
damier_solver_new (void)
{
  return g_new0 (DamierSolver, 1);
}

void
damier_solver_free (DamierSolver *self)
{
  g_free (self);
}

static guint64
mix (guint64 key, guint64 value)
{
  key = (key ^ value) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return key ^ (key >> 29);
}

/* A draw may hang on the way that play came, and then nothing can be remembered. */
static gboolean
depends_on_history (const DamierTask *task)
{
  return task->idle_plies > 0 || task->goal.kind == DAMIER_GOAL_DRAW;
}

static guint64
make_key (const DamierSituation *situation)
{
  guint64 key = damier_position_hash (&situation->node.position);

  key = mix (mix (key, situation->stars), situation->count);
  for (guint i = 0; i < DAMIER_N_COUNTDOWNS; i++)
    key = mix (key, situation->node.stall.countdowns[i]);
  return damier_goal_is_to_last (&situation->task->goal) ? mix (key, situation->moves) : key;
}

static gboolean can_force (DamierSolver *self, const DamierSituation *situation, guint budget);

/* The learner needs one move that works; the opponent, one that does not. */
static gboolean
try_moves (DamierSolver *self, const DamierSituation *situation, guint budget)
{
  gboolean is_learner = damier_situation_is_learners_turn (situation);
  DamierNetMoveList moves;

  damier_situation_list_moves (situation, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierSituation next;

      damier_situation_play (situation, &moves.moves[i], &next);
      if (can_force (self, &next, is_learner ? budget - 1 : budget) == is_learner)
        return is_learner;
    }
  return !is_learner;
}

static gboolean
recall_or_try_moves (DamierSolver *self, const DamierSituation *situation, guint budget)
{
  guint64 key = make_key (situation);
  Entry *entry = &self->entries[key % N_ENTRIES];
  Entry known = entry->key == key ? *entry : (Entry){ key, 0, DAMIER_OUT_OF_REACH };

  if (budget >= known.fewest && budget < known.enough)
    {
      if (try_moves (self, situation, budget))
        known.enough = budget;
      else
        known.fewest = budget + 1;
      if (!g_cancellable_is_cancelled (self->cancellable))
        *entry = known;
    }
  return budget >= known.enough;
}

static gboolean
can_force (DamierSolver *self, const DamierSituation *situation, guint budget)
{
  DamierStanding standing = damier_situation_assess (situation);

  if (standing != DAMIER_STANDING_OPEN)
    return standing == DAMIER_STANDING_REACHED;
  if ((budget == 0 && damier_situation_is_learners_turn (situation)) ||
      budget < damier_squares_count (situation->stars) ||
      g_cancellable_is_cancelled (self->cancellable))
    return FALSE;
  if (depends_on_history (situation->task))
    return try_moves (self, situation, budget);
  return recall_or_try_moves (self, situation, budget);
}

guint
damier_solver_measure (DamierSolver *self,
                       const DamierSituation *situation,
                       GCancellable *cancellable)
{
  self->cancellable = cancellable;
  for (guint budget = 0; situation->moves + budget <= situation->task->goal.moves; budget++)
    if (can_force (self, situation, budget))
      return budget;
  return DAMIER_OUT_OF_REACH;
}

guint
damier_task_find_par (const DamierTask *task)
{
  DamierSolver *solver = damier_solver_new ();
  DamierSituation start;
  guint par;

  damier_situation_start (&start, task);
  par = damier_solver_measure (solver, &start, NULL);
  damier_solver_free (solver);
  return par;
}
