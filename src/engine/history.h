/* A game in progress, with as much of its past as the rules need. It is for programs that play
 * without a DamierGame: `think`, matches and self-play. */

#pragma once

#include "engine/engine.h"

typedef struct
{
  const DamierRules *rules;
  DamierPosition position;
  DamierStall stall;
  guint n_earlier;
  DamierPosition earlier[DAMIER_MAX_STALL]; /* since the last progress, oldest first */
} DamierHistory;

void damier_history_start (DamierHistory *self,
                           const DamierRules *rules,
                           const DamierPosition *position);

/* Goes on to `position`. FALSE, with nothing changed, when no legal move leads there. */
gboolean damier_history_reach (DamierHistory *self, const DamierPosition *position);

/* The move must be legal. */
void damier_history_play (DamierHistory *self, const DamierMove *move);
void damier_history_apply (DamierHistory *self, const DamierNetMove *move);

/* TRUE when the rules end the game here; `score` is then for the player to move. */
gboolean damier_history_judge (const DamierHistory *self, int *score);

/* Puts the rules, the position and its past into `question`, which then borrows from `self`. */
void damier_history_pose (const DamierHistory *self, DamierQuestion *question);
