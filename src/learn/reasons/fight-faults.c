/* What can be wrong with a move in a game that has captures. */

#include "learn/material.h"
#include "learn/reasons/achievements.h"
#include "learn/reasons/comparison.h"
#include "learn/reasons/outlook.h"

/* The two lines are compared over this many plies at most. */
#define COMPARED_PLIES 10

/* What the other line does only this much later, it does not do. */
#define LATER_PLIES 6

/* A player is cramped with this many safe moves, when the better line leaves him ROOMY or more. */
#define CRAMPED_MOVES 2
#define ROOMY_MOVES 4

/* The doer's gain in `line`, beyond what he has gained in `other` a move later. */
static gboolean
find_greater_gain (const DamierReplay *line,
                   const DamierReplay *other,
                   guint first,
                   DamierExplanation *why)
{
  DamierSide doer = line->positions[first].to_move;
  int least = 0;

  while (damier_achievement_gain (line, first, least, why))
    {
      int gain = damier_replay_get_gain (line, doer, why->line.length);

      least = damier_replay_get_gain (other, doer,
                                      damier_replay_find_rest (other, why->line.length + 2));
      if (gain > least)
        return TRUE;
    }
  return FALSE;
}

static gboolean
find_loss (const DamierComparison *self, DamierExplanation *why)
{
  if (!find_greater_gain (&self->played, &self->better, 1, why))
    return FALSE;

  /* The lesson to learn is how to keep a stack, not how to raid one. */
  if (why->claim == DAMIER_CLAIM_WEAK_STACK)
    why->theme = damier_claim_get_theme (DAMIER_CLAIM_FREE_PIECE);
  return damier_comparison_blame (self, why);
}

static gboolean
find_missed_gain (const DamierComparison *self, DamierExplanation *why)
{
  return find_greater_gain (&self->better, &self->played, 0, why) &&
         damier_comparison_regret (self, why);
}

static gboolean
find_forced_loss (const DamierComparison *self, DamierExplanation *why)
{
  return find_loss (self, why) && damier_claim_is_forced_gain (why->claim);
}

static gboolean
find_missed_forced_gain (const DamierComparison *self, DamierExplanation *why)
{
  return find_missed_gain (self, why) && damier_claim_is_forced_gain (why->claim);
}

/* The reply wins material that may come back later, and the better move allows no such reply. */
static gboolean
find_piece_taken (const DamierComparison *self, DamierExplanation *why)
{
  DamierSquares taken = self->played.moves[1].taken;
  guint end = damier_replay_find_rest (&self->played, 1);

  if (taken == 0 || damier_replay_get_gain (&self->played, self->player, end) >= 0 ||
      damier_replay_foresee_gain (&self->played, self->player, 0) >= 0 ||
      damier_replay_foresee_gain (&self->better, self->player, 0) < 0)
    return FALSE;
  damier_replay_claim (&self->played, DAMIER_CLAIM_TAKEN, end, damier_squares_first (taken), why);
  why->moves = 1;
  return damier_comparison_blame (self, why);
}

/* Whether a man of the player's stands there, on the edge of the board where his side began. */
static gboolean
is_guard (const DamierComparison *self, DamierSquare square)
{
  const DamierGrid *grid = self->rules->grid;
  DamierSquares men = damier_position_men (self->start, self->player);

  return damier_squares_have (men & self->rules->start.pieces[self->player], square) &&
         damier_square_rank (grid, square) % (grid->size - 1) == 0 &&
         damier_position_men (self->start, self->opponent) != 0;
}

/* What the doer does in `other` by the end of the claim, or within two more moves. */
static DamierLineCounts
count_otherwise (const DamierReplay *other, DamierSide doer, const DamierExplanation *why)
{
  return damier_replay_count (other, doer, why->line.length + 4);
}

/* The doer unloads or crowns in `line`, and not in `other`. */
static gboolean
find_far_row (const DamierReplay *line,
              const DamierReplay *other,
              guint first,
              DamierExplanation *why)
{
  DamierSide doer = line->positions[first].to_move;

  return (damier_achievement_unload (line, first, why) &&
          count_otherwise (other, doer, why).unloaded == 0) ||
         (damier_achievement_crown (line, first, why) &&
          count_otherwise (other, doer, why).crowned == 0);
}

static gboolean
find_way_opened (const DamierComparison *self, DamierExplanation *why)
{
  if (!find_far_row (&self->played, &self->better, 1, why))
    return FALSE;
  if (why->claim == DAMIER_CLAIM_CROWN && is_guard (self, self->played.moves[0].from))
    why->theme = damier_claim_get_theme (DAMIER_CLAIM_BACK_ROW);
  return damier_comparison_blame (self, why);
}

static gboolean
find_way_missed (const DamierComparison *self, DamierExplanation *why)
{
  return find_far_row (&self->better, &self->played, 0, why) &&
         damier_comparison_regret (self, why);
}

/* How many fewer checkers the player has than in the better line, at the first pause after `plies`.
 * 0 when kings make up for them. */
static int
count_shortfall (const DamierComparison *self, guint plies)
{
  guint played = damier_replay_find_rest (&self->played, plies);
  guint better = damier_replay_find_rest (&self->better, plies);

  if (damier_material_must_take (self->rules, &self->played.positions[played]) ||
      damier_material_must_take (self->rules, &self->better.positions[better]) ||
      damier_replay_get_gain (&self->better, self->player, better) <=
          damier_replay_get_gain (&self->played, self->player, played))
    return 0;
  return damier_replay_get_balance (&self->better, self->player, better) -
         damier_replay_get_balance (&self->played, self->player, played);
}

static gboolean
find_worse_exchange (const DamierComparison *self, DamierExplanation *why)
{
  for (guint plies = 2; plies <= MIN (COMPARED_PLIES, self->better.line.length); plies++)
    {
      guint end = damier_replay_find_rest (&self->played, plies);
      int shortfall = count_shortfall (self, plies);

      if (shortfall <= 0 || count_shortfall (self, plies + 2) <= 0 ||
          count_shortfall (self, plies + 4) <= 0)
        continue;
      damier_replay_claim_count (&self->played, DAMIER_CLAIM_WORSE_EXCHANGE, end, (guint) shortfall,
                                 why);
      why->cost = plies;
      why->moves = end / 2;
      return damier_comparison_blame (self, why);
    }
  return FALSE;
}

/* How many more kings `side` has than in the better line, at the first pause after `plies`. */
static int
count_extra_kings (const DamierComparison *self, DamierSide side, guint plies)
{
  const DamierPosition *played =
      &self->played.positions[damier_replay_find_rest (&self->played, plies)];
  const DamierPosition *better =
      &self->better.positions[damier_replay_find_rest (&self->better, plies)];

  if (damier_material_must_take (self->rules, played) ||
      damier_material_must_take (self->rules, better))
    return 0;
  return damier_material_count_kings (played, side) - damier_material_count_kings (better, side);
}

static gboolean
is_short_of_kings (const DamierComparison *self, guint plies)
{
  return count_extra_kings (self, self->player, plies) <
         count_extra_kings (self, self->opponent, plies);
}

/* Where jumps crown and uncrown (K5, K8), an even exchange often leaves the kings uneven. */
static gboolean
find_worse_kings (const DamierComparison *self, DamierExplanation *why)
{
  for (guint plies = 2; plies <= MIN (COMPARED_PLIES, self->better.line.length); plies++)
    {
      guint end = damier_replay_find_rest (&self->played, plies);
      int given = count_extra_kings (self, self->opponent, plies);
      int lost = -count_extra_kings (self, self->player, plies);

      if (!is_short_of_kings (self, plies) || !is_short_of_kings (self, plies + 2) ||
          !is_short_of_kings (self, plies + 4))
        continue;
      damier_replay_claim_count (&self->played,
                                 lost > given ? DAMIER_CLAIM_FEWER_KINGS : DAMIER_CLAIM_MORE_KINGS,
                                 end, (guint) MAX (lost, given), why);
      why->cost = plies;
      why->moves = end / 2;
      return damier_comparison_blame (self, why);
    }
  return FALSE;
}

/* Whether the line begins with no capture by either side. */
static gboolean
starts_quietly (const DamierReplay *line)
{
  return (line->moves[0].taken | line->moves[1].taken | line->moves[2].taken) == 0;
}

static gboolean
find_trade (const DamierComparison *self, DamierExplanation *why)
{
  return starts_quietly (&self->better) && damier_achievement_trade (&self->played, 1, why) &&
         damier_comparison_blame (self, why);
}

/* A trade that costs a king, or helps the side that is ahead. */
static gboolean
find_bad_trade (const DamierComparison *self, DamierExplanation *why)
{
  if (find_trade (self, why) && why->claim != DAMIER_CLAIM_TRADE)
    return TRUE;
  return starts_quietly (&self->played) && damier_achievement_trade (&self->better, 0, why) &&
         why->claim != DAMIER_CLAIM_TRADE && damier_comparison_regret (self, why);
}

/* Whether the better line moves no guard at first, and leaves that one for `plies`. */
static gboolean
is_kept (const DamierComparison *self, DamierSquare guard, guint plies)
{
  for (guint ply = 0; ply < MIN (plies, self->better.line.length); ply++)
    if (self->better.moves[ply].from == guard)
      return FALSE;
  return !is_guard (self, self->better.moves[0].from);
}

static gboolean
find_back_row (const DamierComparison *self, DamierExplanation *why)
{
  DamierSquare guard = self->played.moves[0].from;

  return is_guard (self, guard) && is_kept (self, guard, G_MAXUINT) &&
         damier_replay_claim (&self->played, DAMIER_CLAIM_BACK_ROW,
                              damier_replay_find_rest (&self->played, 1), guard, why) &&
         damier_comparison_blame (self, why);
}

/* An exchange soon makes a guard jump. */
static gboolean
find_guard_lost (const DamierComparison *self, DamierExplanation *why)
{
  for (guint ply = 2; ply < MIN (COMPARED_PLIES, self->played.line.length); ply += 2)
    {
      DamierSquare guard = self->played.moves[ply].from;

      if (self->played.moves[ply].taken == 0 || !is_guard (self, guard) ||
          !is_kept (self, guard, ply + LATER_PLIES))
        continue;
      damier_replay_claim (&self->played, DAMIER_CLAIM_GUARD_LOST,
                           damier_replay_find_rest (&self->played, ply), guard, why);
      why->moves = ply / 2;
      return damier_comparison_blame (self, why);
    }
  return FALSE;
}

/* -1 unless the line goes that far, and no capture is then due. */
static int
count_safe_moves (const DamierComparison *self, const DamierReplay *line, guint plies)
{
  if (plies > line->line.length || damier_material_must_take (self->rules, &line->positions[plies]))
    return -1;
  return (int) damier_count_safe_moves (self->rules, &line->positions[plies]);
}

static gboolean
find_cramp (const DamierComparison *self, DamierExplanation *why)
{
  for (guint plies = 2; plies <= COMPARED_PLIES; plies += 2)
    {
      int safe = count_safe_moves (self, &self->played, plies);

      if (safe < 1 || safe > CRAMPED_MOVES ||
          (guint) safe == damier_count_legal_moves (self->rules, &self->played.positions[plies]) ||
          count_safe_moves (self, &self->better, plies) < ROOMY_MOVES)
        continue;
      damier_replay_claim_count (&self->played, DAMIER_CLAIM_CRAMPED, plies, (guint) safe, why);
      why->moves = plies / 2;
      return damier_comparison_blame (self, why);
    }
  return FALSE;
}

static gboolean
find_missed_bind (const DamierComparison *self, DamierExplanation *why)
{
  int safe = count_safe_moves (self, &self->better, 1);

  return safe >= 1 && safe < ROOMY_MOVES &&
         count_safe_moves (self, &self->played, 1) >= safe + CRAMPED_MOVES &&
         damier_replay_claim_count (&self->better, DAMIER_CLAIM_BIND, 1, (guint) safe, why) &&
         damier_comparison_regret (self, why);
}

const DamierFaultFinder damier_faults_in_a_fight[] = {
  find_forced_loss,
  find_missed_forced_gain,
  damier_comparison_find_win,
  find_piece_taken,
  find_loss,
  find_missed_gain,
  find_worse_exchange,
  find_way_opened,
  find_way_missed,
  find_bad_trade,
  find_missed_bind,
  find_cramp,
  find_back_row,
  find_guard_lost,
  find_worse_kings,
  find_trade,
  NULL,
};
