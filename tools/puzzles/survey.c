#include "survey.h"

#include "learn/solver.h"

#define MAX_SOLUTIONS 2
#define MOVES_TO_KEEP 2

typedef struct
{
  Survey *survey;
  DamierSolver *solver;
  DamierMove line[SURVEY_MAX_PLIES];
} Walk;

static void
add_story (Walk *self, const DamierTask *task, guint length)
{
  DamierStory story;

  if (self->survey->stories->len == 0)
    {
      memcpy (self->survey->line, self->line, sizeof self->line);
      self->survey->length = length;
    }
  damier_story_read (&story, task->rules, &task->start, self->line, length);
  g_array_append_val (self->survey->stories, story);
}

/* With the goal's limit at its par, the best moves of both sides are those that use it all. */
static void
follow_best_moves (Walk *self, const DamierSituation *situation, guint length)
{
  const DamierTask *task = situation->task;
  DamierNetMoveList moves;

  if (damier_situation_assess (situation) != DAMIER_STANDING_OPEN)
    {
      add_story (self, task, length);
      return;
    }
  damier_situation_list_moves (situation, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierSituation next;

      damier_situation_play (situation, &moves.moves[i], &next);
      if (damier_solver_measure (self->solver, &next, NULL) != task->goal.moves - next.moves)
        continue;
      self->line[length] =
          damier_rules_find_route (task->rules, &situation->node.position, &moves.moves[i]);
      follow_best_moves (self, &next, length + 1);
    }
}

Survey *
survey_new (const DamierPuzzle *puzzle)
{
  g_autoptr (DamierTask) task = damier_task_new (puzzle->rules, &puzzle->start, &puzzle->goal);
  g_autoptr (DamierSolver) solver = damier_solver_new ();
  Survey *self = g_new0 (Survey, 1);
  DamierSituation start;

  self->stories = g_array_new (FALSE, FALSE, sizeof (DamierStory));
  damier_situation_start (&start, task);
  damier_situation_list_moves (&start, &self->choices);
  self->par = damier_solver_measure (solver, &start, NULL);
  for (guint i = 0; i < self->choices.length; i++)
    {
      DamierSituation next;

      damier_situation_play (&start, &self->choices.moves[i], &next);
      self->solves[i] = damier_solver_measure (solver, &next, NULL) != DAMIER_OUT_OF_REACH;
      self->n_solutions += self->solves[i];
    }
  if (self->par == task->goal.moves && survey_has_real_choice (self) &&
      !damier_goal_is_to_last (&task->goal))
    follow_best_moves (&(Walk){ self, solver }, &start, 0);
  return self;
}

void
survey_free (Survey *self)
{
  g_array_unref (self->stories);
  g_free (self);
}

gboolean
survey_has_real_choice (const Survey *self)
{
  return self->n_solutions > 0 && self->n_solutions <= MAX_SOLUTIONS &&
         2 * self->n_solutions <= self->choices.length;
}

gboolean
survey_shows_theme (const Survey *self, const DamierTheme *theme)
{
  if (theme->fits == NULL)
    return self->stories->len == 0 && 2 * self->n_solutions < self->choices.length;
  for (guint i = 0; i < self->stories->len; i++)
    if (!theme->fits (&g_array_index (self->stories, DamierStory, i)))
      return FALSE;
  return self->stories->len > 0;
}

static gboolean
is_taken_back (const DamierRules *rules, const DamierStory *story)
{
  gboolean is_solvers_turn = story->end.to_move == story->start.to_move;
  DamierGoal to_keep = { DAMIER_GOAL_SURVIVE, .moves = MOVES_TO_KEEP };
  DamierGoal to_take_back = { DAMIER_GOAL_GAIN, (guint) story->gain, MOVES_TO_KEEP };
  g_autoptr (DamierTask) task =
      damier_task_new (rules, &story->end, is_solvers_turn ? &to_keep : &to_take_back);

  return (damier_task_find_par (task) == DAMIER_OUT_OF_REACH) == is_solvers_turn;
}

gboolean
survey_gain_lasts (const Survey *self, const DamierPuzzle *puzzle)
{
  for (guint i = 0; i < self->stories->len && puzzle->goal.kind == DAMIER_GOAL_GAIN; i++)
    {
      const DamierStory *story = &g_array_index (self->stories, DamierStory, i);

      if (!story->wins && (story->worth <= 0 || is_taken_back (puzzle->rules, story)))
        return FALSE;
    }
  return TRUE;
}

gboolean
survey_proves (const Survey *self, const DamierPuzzle *puzzle)
{
  return self->par == puzzle->goal.moves && survey_has_real_choice (self) &&
         survey_shows_theme (self, puzzle->theme) && survey_gain_lasts (self, puzzle);
}
