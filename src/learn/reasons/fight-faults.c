/* What can be wrong with a move in a game that has captures. */

#include "learn/material.h"
#include "learn/reasons/comparison.h"
#include "learn/reasons/feats.h"
#include "learn/reasons/outlook.h"

/* The doer's gain in `line`, beyond what he has gained in `other` a move later. */
static gboolean
find_greater_gain (const DamierReplay *line,
                   const DamierReplay *other,
                   guint first,
                   DamierExplanation *why)
{
  DamierSide doer = line->positions[first].to_move;
  int least = 0;

  while (damier_feat_gain (line, first, least, why))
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
  return find_greater_gain (&self->played, &self->better, 1, why) &&
         damier_comparison_blame (self, why);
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
  return find_loss (self, why) && why->claim != DAMIER_CLAIM_PRESSURE;
}

static gboolean
find_missed_forced_gain (const DamierComparison *self, DamierExplanation *why)
{
  return find_missed_gain (self, why) && why->claim != DAMIER_CLAIM_PRESSURE;
}

static DamierDeeds
count_all (const DamierReplay *line, DamierSide side)
{
  return damier_replay_count (line, side, line->line.length);
}

/* Whether the line starts with a man stepping off the edge of the board where his side began. */
static gboolean
leaves_back_row (const DamierComparison *self, const DamierReplay *line)
{
  DamierSquare from = line->moves[0].from;
  DamierSquares men = damier_position_men (self->start, self->player);

  return damier_squares_have (men & self->rules->start.pieces[self->player], from) &&
         damier_square_rank (from) % 7 == 0;
}

static gboolean
find_way_opened (const DamierComparison *self, DamierExplanation *why)
{
  DamierDeeds otherwise = count_all (&self->better, self->opponent);

  if (otherwise.unloaded == 0 && damier_feat_unload (&self->played, 1, why))
    return damier_comparison_blame (self, why);
  if (otherwise.crowned > 0 || !damier_feat_crown (&self->played, 1, why))
    return FALSE;
  if (leaves_back_row (self, &self->played))
    why->theme = "back-row";
  return damier_comparison_blame (self, why);
}

static gboolean
find_way_missed (const DamierComparison *self, DamierExplanation *why)
{
  DamierDeeds instead = count_all (&self->played, self->player);

  return ((instead.unloaded == 0 && damier_feat_unload (&self->better, 0, why)) ||
          (instead.crowned == 0 && damier_feat_crown (&self->better, 0, why))) &&
         damier_comparison_regret (self, why);
}

/* Whether the line begins with no capture by either side. */
static gboolean
starts_quietly (const DamierReplay *line)
{
  return (line->moves[0].taken | line->moves[1].taken | line->moves[2].taken) == 0;
}

static gboolean
find_bad_trade (const DamierComparison *self, DamierExplanation *why)
{
  if (starts_quietly (&self->better) && damier_feat_trade (&self->played, 1, why) &&
      why->claim != DAMIER_CLAIM_TRADE)
    return damier_comparison_blame (self, why);
  return starts_quietly (&self->played) && damier_feat_trade (&self->better, 0, why) &&
         why->claim != DAMIER_CLAIM_TRADE && damier_comparison_regret (self, why);
}

static gboolean
stays (const DamierReplay *line, DamierSquare square)
{
  for (guint ply = 0; ply < line->line.length; ply++)
    if (line->moves[ply].from == square)
      return FALSE;
  return TRUE;
}

static gboolean
find_back_row (const DamierComparison *self, DamierExplanation *why)
{
  DamierSquare guard = self->played.moves[0].from;

  return damier_position_men (self->start, self->opponent) != 0 &&
         leaves_back_row (self, &self->played) && !leaves_back_row (self, &self->better) &&
         stays (&self->better, guard) &&
         damier_replay_claim (&self->played, DAMIER_CLAIM_BACK_ROW,
                              damier_replay_find_rest (&self->played, 1), guard, why) &&
         damier_comparison_blame (self, why);
}

const DamierFaultFinder damier_fight_faults[] = {
  find_forced_loss,
  find_missed_forced_gain,
  damier_comparison_find_win,
  find_loss,
  find_missed_gain,
  find_way_opened,
  find_way_missed,
  find_bad_trade,
  find_back_row,
  NULL,
};
