#include "candidate.h"

#include "learn/material.h"
#include "learn/solver.h"
#include "rating.h"

#define CAREFUL_NODES 150000

/* Fewer steps than this are hardly a choice, though two captures are. */
#define MIN_STEPS 3

/* A second solution is allowed among so many moves. */
#define MIN_CHOICES_FOR_TWO 7

#define MAX_DEFICIT 2

/* A new king that flies must be safe for so long. */
#define PLIES_TO_REIGN 3

/* A glance at a position misjudges it by about this much. */
#define GLANCE_ERROR 20

/* A run that is a puzzle by itself has so many jumps. */
#define MIN_JUMPS 2

/* The most that can be forced of one goal in so many moves, worked out when first asked for. */
typedef struct
{
  gboolean is_known;
  guint count;
  Survey *survey;
} Reach;

struct _Candidate
{
  const Plan *plan;
  DamierEngine *engine;
  DamierQuestion question;
  const DamierAnswer *glance;
  Preview preview;
  DamierAnswer *careful;
  Reach reaches[DAMIER_GOAL_SURVIVE + 1][PLAN_MAX_MOVES + 1];
};

Candidate *
candidate_new (const Plan *plan,
               DamierEngine *engine,
               const DamierQuestion *question,
               const DamierAnswer *glance)
{
  Candidate *self = g_new (Candidate, 1);

  *self = (Candidate){ plan, engine, *question, glance };
  if (glance->n_lines > 0)
    self->preview = (Preview){ question->rules, &self->question.position, glance->lines[0].moves,
                               glance->lines[0].length };
  return self;
}

void
candidate_free (Candidate *self)
{
  for (guint kind = 0; kind < G_N_ELEMENTS (self->reaches); kind++)
    for (guint moves = 0; moves <= PLAN_MAX_MOVES; moves++)
      g_clear_pointer (&self->reaches[kind][moves].survey, survey_free);
  g_clear_pointer (&self->careful, damier_answer_free);
  g_free (self);
}

static gboolean
can_force (Candidate *self, DamierGoal goal)
{
  g_autoptr (DamierTask) task =
      damier_task_new (self->question.rules, &self->question.position, &goal);

  return damier_task_find_par (task) != DAMIER_OUT_OF_REACH;
}

/* Winning the game meets some goals whatever their count. */
static guint
find_most (Candidate *self, DamierGoal goal)
{
  gboolean is_counted = goal.kind != DAMIER_GOAL_WIN && goal.kind != DAMIER_GOAL_TRADE &&
                        !damier_goal_is_to_last (&goal);
  guint limit = is_counted ? 99 : 1;

  for (goal.count = 1; goal.count <= limit && can_force (self, goal); goal.count++)
    if (goal.count == 1 && goal.kind == DAMIER_GOAL_GAIN &&
        can_force (self, (DamierGoal){ DAMIER_GOAL_GAIN, 2 * self->question.rules->n_checkers,
                                       goal.moves }))
      return 0;
  return goal.count - 1;
}

static Reach *
get_reach (Candidate *self, DamierGoalKind kind, guint moves)
{
  Reach *reach = &self->reaches[kind][moves];

  if (!reach->is_known)
    reach->count = find_most (self, (DamierGoal){ kind, .moves = moves });
  reach->is_known = TRUE;
  return reach;
}

/* A puzzle ends as soon as it has made its point. Some ground can always be gained, though. */
static gboolean
has_quicker_point (Candidate *self, const Quota *quota)
{
  if (quota->goal == DAMIER_GOAL_ADVANCE || quota->goal == DAMIER_GOAL_SURVIVE)
    return FALSE;
  for (guint moves = 1; moves < quota->moves; moves++)
    if (get_reach (self, quota->goal, moves)->count > 0)
      return TRUE;
  return FALSE;
}

gboolean
preview_fits (Preview *self, const Quota *quota)
{
  const DamierTheme *theme = damier_theme_find (quota->theme);
  DamierStory *story = &self->stories[quota->moves];
  guint plies = 2 * quota->moves - 1;

  if (!quota_allows (quota, self->position))
    return FALSE;
  if (theme->fits == NULL)
    return TRUE;
  if (self->length < plies)
    return FALSE;
  if (!self->is_read[quota->moves])
    damier_story_read (story, self->rules, self->position, self->line, plies);
  self->is_read[quota->moves] = TRUE;
  return theme->fits (story) && (quota->goal != DAMIER_GOAL_HOME || story->gone_home > 0);
}

/* What can be told before any exact search. */
static gboolean
is_promising (Candidate *self, const Quota *quota)
{
  const DamierPosition *position = &self->question.position;
  const DamierAnswer *glance = self->glance;
  const DamierLine *best = glance->lines;
  int lead = damier_material_weigh (self->question.rules, position, position->to_move);
  guint n_solutions = glance->n_lines >= MIN_CHOICES_FOR_TWO ? 2 : 1;
  guint min_choices = damier_material_must_take (self->question.rules, position) ? 2 : MIN_STEPS;

  if (glance->n_lines < min_choices || lead > self->plan->max_lead || lead < -MAX_DEFICIT ||
      (quota->goal == DAMIER_GOAL_TRADE && lead <= 0))
    return FALSE;
  if (best->score < self->plan->lowest_score - GLANCE_ERROR ||
      best->score - glance->lines[n_solutions].score < quota->margin - GLANCE_ERROR)
    return FALSE;
  if (self->plan->has_forcing_lines || quota->moves == 1)
    return preview_fits (&self->preview, quota);
  return quota_allows (quota, position);
}

/* Leaves out what is true but dull: a bare step to the goal, or a gain that only takes back. */
static gboolean
has_point (const DamierPuzzle *puzzle, const Survey *survey)
{
  const DamierPosition *start = &puzzle->start;
  gboolean is_race = puzzle->rules->homes[start->to_move] != 0;

  if (survey->n_solutions > 1 && survey->choices.length < MIN_CHOICES_FOR_TWO)
    return FALSE;
  for (guint i = 0; i < survey->stories->len; i++)
    {
      const DamierStory *story = &g_array_index (survey->stories, DamierStory, i);

      if (is_race && story->longest_run.jumps < MIN_JUMPS)
        return FALSE;
      if (puzzle->goal.kind == DAMIER_GOAL_CROWN && !is_race && story->given + story->taken == 0)
        return FALSE;
      if (puzzle->goal.kind == DAMIER_GOAL_CROWN && damier_material_kings_fly (puzzle->rules) &&
          damier_material_foresee_gain (puzzle->rules, &story->end, start->to_move,
                                        PLIES_TO_REIGN) < 0)
        return FALSE;
      if (puzzle->goal.kind == DAMIER_GOAL_GAIN &&
          damier_material_weigh (puzzle->rules, &story->end, start->to_move) <
              (puzzle->goal.moves > 1 ? 1 : 0))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_solution (const DamierPuzzle *puzzle, const Survey *survey, const DamierMove *move)
{
  DamierPosition wanted;

  damier_rules_play (puzzle->rules, &puzzle->start, move, &wanted, NULL);
  for (guint i = 0; i < survey->choices.length; i++)
    {
      DamierPosition after = puzzle->start;

      puzzle->rules->apply (&after, &survey->choices.moves[i]);
      if (damier_position_equal (&after, &wanted))
        return survey->solves[i];
    }
  return FALSE;
}

static gboolean
engine_agrees (Candidate *self,
               const Quota *quota,
               const DamierPuzzle *puzzle,
               const Survey *survey)
{
  int worst_solution = DAMIER_SCORE_WIN;
  int best_other = -DAMIER_SCORE_WIN;

  self->question.nodes = CAREFUL_NODES;
  if (self->careful == NULL)
    self->careful = damier_engine_search (self->engine, &self->question);
  for (guint i = 0; i < self->careful->n_lines; i++)
    {
      const DamierLine *line = &self->careful->lines[i];

      if (is_solution (puzzle, survey, &line->moves[0]))
        worst_solution = MIN (worst_solution, line->score);
      else
        best_other = MAX (best_other, line->score);
    }
  return worst_solution >= self->plan->lowest_score && worst_solution - best_other >= quota->margin;
}

const Survey *
candidate_try (Candidate *self, const Quota *quota, DamierPuzzle *puzzle)
{
  Reach *reach;

  if (!is_promising (self, quota) || has_quicker_point (self, quota))
    return NULL;
  reach = get_reach (self, quota->goal, quota->moves);
  if (reach->count == 0)
    return NULL;

  *puzzle = (DamierPuzzle){
    .rules = self->question.rules,
    .theme = damier_theme_find (quota->theme),
    .goal = { quota->goal, reach->count, quota->moves },
    .start = self->question.position,
  };
  if (reach->survey == NULL)
    reach->survey = survey_new (puzzle);
  if (!survey_proves (reach->survey, puzzle) || !has_point (puzzle, reach->survey) ||
      !engine_agrees (self, quota, puzzle, reach->survey))
    return NULL;

  puzzle->rating = rating_estimate (puzzle, reach->survey);
  damier_puzzle_identify (puzzle);
  return reach->survey;
}
