#include "learn/material.h"
#include "learn/reasons/achievements.h"
#include "learn/reasons/comparison.h"

/* A win this near is plainer than what is won on the way to it. */
#define NEAR_MOVES 2

gboolean
damier_comparison_find_win (const DamierComparison *self, DamierExplanation *why)
{
  if (self->fault->is_lost)
    return damier_achievement_win (&self->played, 1, why) && damier_comparison_blame (self, why);
  return self->fault->was_won && damier_achievement_win (&self->better, 0, why) &&
         damier_comparison_regret (self, why);
}

static gboolean
find_ending (const DamierComparison *self, DamierExplanation *why)
{
  if (self->played.line.length > 1)
    return damier_comparison_find_win (self, why) && why->claim != DAMIER_CLAIM_DISTANT_WIN &&
           why->moves <= NEAR_MOVES;

  damier_replay_claim (&self->played,
                       self->fault->is_lost ? DAMIER_CLAIM_LOSES : DAMIER_CLAIM_DRAWS, 1,
                       DAMIER_NO_SQUARE, why);
  return damier_comparison_blame (self, why);
}

void
damier_explain_fault (const DamierFault *fault, DamierExplanation *why)
{
  const DamierFaultFinder *finder =
      damier_material_is_race (fault->rules) ? damier_faults_in_a_race : damier_faults_in_a_fight;
  DamierComparison self = {
    .fault = fault,
    .rules = fault->rules,
    .start = fault->position,
    .player = fault->position->to_move,
    .opponent = damier_opponent (fault->position->to_move),
  };

  damier_replay_init (&self.played, fault->rules, fault->position, fault->played);
  damier_replay_init (&self.better, fault->rules, fault->position, fault->better);
  if (find_ending (&self, why))
    return;
  for (; *finder != NULL; finder++)
    if ((*finder) (&self, why))
      return;

  damier_replay_claim (&self.played, DAMIER_CLAIM_GENERAL,
                       damier_replay_find_rest (&self.played, 2), DAMIER_NO_SQUARE, why);
  damier_comparison_blame (&self, why);
}

gboolean
damier_explain_loss (const DamierRules *rules,
                     const DamierPosition *position,
                     const DamierLine *line,
                     DamierExplanation *why)
{
  DamierReplay replay;

  damier_replay_init (&replay, rules, position, line);
  if (!damier_achievement_gain (&replay, 1, 0, why) || !damier_claim_is_forced_gain (why->claim))
    return FALSE;
  why->stance = DAMIER_STANCE_FAULT;
  return TRUE;
}
