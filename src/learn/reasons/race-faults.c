/* What can be wrong with a move in a race. */

#include "learn/reasons/achievements.h"
#include "learn/reasons/comparison.h"
#include "learn/reasons/outlook.h"

/* Ground is compared over this many moves each, at most. */
#define GROUND_MOVES 4

static gboolean
jumps_over (const DamierGrid *grid, const DamierMove *move, DamierSquare square)
{
  for (guint i = 1; i < move->length; i++)
    if (damier_squares_touch (grid, move->squares[i - 1], square) &&
        damier_squares_touch (grid, move->squares[i], square) &&
        move->squares[i - 1] + move->squares[i] == 2 * square)
      return TRUE;
  return FALSE;
}

/* How many more rows the reply gains than any could after the better move. */
static int
count_rows_given (const DamierComparison *self)
{
  return self->played.moves[1].rows -
         damier_find_most_rows (self->rules, &self->better.positions[1], NULL);
}

static int
count_rows_missed (const DamierComparison *self)
{
  return self->better.moves[0].rows - MAX (self->played.moves[0].rows, 0);
}

static gboolean
find_ladder_given (const DamierComparison *self, DamierExplanation *why)
{
  DamierSquare stone = self->played.moves[0].to;

  if (count_rows_given (self) < MAX (DAMIER_CLEAR_ROWS, count_rows_missed (self)) ||
      !damier_achievement_run (&self->played, 1, why) || why->claim != DAMIER_CLAIM_LADDER)
    return FALSE;
  if (jumps_over (self->rules->grid, &self->played.line.moves[1], stone))
    {
      why->claim = DAMIER_CLAIM_STEPPING_STONE;
      why->square = stone;
      why->squares |= damier_bit (stone);
    }
  why->theme = damier_claim_get_theme (DAMIER_CLAIM_STEPPING_STONE);
  return damier_comparison_blame (self, why);
}

static gboolean
find_missed_rows (const DamierComparison *self, DamierExplanation *why)
{
  return count_rows_missed (self) >= DAMIER_CLEAR_ROWS &&
         damier_achievement_run (&self->better, 0, why) && damier_comparison_regret (self, why);
}

static int
count_rows (const DamierReplay *line, DamierSide side, guint moves)
{
  return damier_replay_count (line, side, 2 * moves).rows;
}

static gboolean
find_missed_next_ladder (const DamierComparison *self, DamierExplanation *why)
{
  return count_rows (&self->better, self->player, 2) >=
             count_rows (&self->played, self->player, 2) + DAMIER_CLEAR_ROWS &&
         damier_achievement_next_ladder (&self->better, why) &&
         damier_comparison_regret (self, why);
}

static gboolean
find_straggler (const DamierComparison *self, DamierExplanation *why)
{
  DamierSquare last = damier_find_hindmost (self->rules, self->start, self->player);

  return self->better.moves[0].from == last && self->better.moves[0].rows > 0 &&
         self->played.moves[0].from != last &&
         damier_replay_claim (&self->better, DAMIER_CLAIM_STRAGGLER, 1, last, why) &&
         damier_comparison_regret (self, why);
}

static gboolean
find_no_ground (const DamierComparison *self, DamierExplanation *why)
{
  return self->played.moves[0].rows <= 0 && self->better.moves[0].rows > 0 &&
         damier_replay_claim (&self->played, DAMIER_CLAIM_NO_GROUND, 1, DAMIER_NO_SQUARE, why) &&
         damier_comparison_blame (self, why);
}

/* The rows that the player gains on his opponent, in that many moves each. */
static int
count_ground (const DamierComparison *self, const DamierReplay *line, guint moves)
{
  return count_rows (line, self->player, moves) - count_rows (line, self->opponent, moves);
}

static gboolean
find_lost_ground (const DamierComparison *self, DamierExplanation *why)
{
  guint plies = MIN (self->played.line.length, self->better.line.length);

  for (guint moves = 2; moves <= MIN (GROUND_MOVES, plies / 2); moves++)
    {
      int lost =
          count_ground (self, &self->better, moves) - count_ground (self, &self->played, moves);

      if (lost < DAMIER_CLEAR_ROWS)
        continue;
      damier_replay_claim_count (&self->played, DAMIER_CLAIM_LOST_GROUND, 2 * moves, (guint) lost,
                                 why);
      why->cost = moves;
      return damier_comparison_blame (self, why);
    }
  return FALSE;
}

const DamierFaultFinder damier_faults_in_a_race[] = {
  find_ladder_given, find_missed_rows, find_missed_next_ladder,    find_no_ground,
  find_straggler,    find_lost_ground, damier_comparison_find_win, NULL,
};
