#include "rating.h"

#include <math.h>

#define BASE 200
#define PER_PIECE 6
#define PER_LATER_MOVE 120
#define PER_DOUBLING_OF_CHOICES 45
#define PER_DOUBLING_OF_REPLIES 25
#define PER_CHECKER_GIVEN 90
#define PER_LATER_JUMP 30
#define PER_DETOUR 50
#define PER_PLY_TO_LAST 130

static double
rate_choices (const DamierPuzzle *puzzle, const Survey *survey)
{
  double rating =
      PER_DOUBLING_OF_CHOICES * log2 ((double) survey->choices.length / survey->n_solutions);
  DamierPosition position = puzzle->start;

  for (guint i = 0; i + 1 < survey->length; i++)
    {
      DamierNetMoveList moves;
      DamierPosition after;

      damier_rules_play (puzzle->rules, &position, &survey->line[i], &after, NULL);
      position = after;
      puzzle->rules->list_net_moves (&position, &moves);
      if (position.to_move == puzzle->start.to_move)
        rating += PER_LATER_MOVE + PER_DOUBLING_OF_CHOICES * log2 (moves.length);
      else
        rating += PER_DOUBLING_OF_REPLIES * log2 (moves.length);
    }
  return rating;
}

static guint
rate_story (const DamierStory *story)
{
  guint jumps = MAX (story->longest_capture, story->longest_run.jumps);

  return PER_CHECKER_GIVEN * story->given + PER_LATER_JUMP * (MAX (jumps, 1) - 1) +
         PER_DETOUR * story->longest_run.detours;
}

guint
rating_estimate (const DamierPuzzle *puzzle, const Survey *survey)
{
  double rating = BASE + rate_choices (puzzle, survey) +
                  PER_PIECE * damier_squares_count (damier_position_occupied (&puzzle->start));

  if (survey->stories->len > 0)
    rating += rate_story (&g_array_index (survey->stories, DamierStory, 0));
  else
    rating += PER_PLY_TO_LAST * (2 * puzzle->goal.moves - 1);
  return 10 * (guint) lround (rating / 10);
}
