/* A game in progress, as the endgame tables see it: what each move is worth, and the best play. */

#pragma once

#include "engine/engine.h"

typedef struct
{
  const DamierRules *rules;
  DamierTables *tables;
  DamierPosition position;
  DamierPast past;
} DamierEnding;

/* The positions that have stood twice in the question's game, for a DamierPast. */
GArray *damier_question_list_repeated (const DamierQuestion *self);

void damier_ending_play (DamierEnding *self, const DamierNetMove *move);

/* For the player who makes it. The tables must have the position. */
int damier_ending_score_move (const DamierEnding *self, const DamierNetMove *move);

/* The move that keeps a won or lost ending at its distance. FALSE when there is none. */
gboolean damier_ending_find_move (const DamierEnding *self, DamierNetMove *move);
