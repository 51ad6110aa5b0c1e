/* The endings and tallies that the capturing games share. */

#pragma once

#include "model/node.h"

/* S5 and S7, which are K3 and K7. */
DamierOutcome damier_draughts_judge (const DamierNode *node);

/* For a player who cannot move. */
DamierOutcome damier_draughts_judge_loss (const DamierNode *node);

/* A draw if the position stands for the third time; otherwise none. */
DamierOutcome damier_draughts_judge_repetition (const DamierNode *node);

/* How many of the opponent's checkers have left the board between the two nodes. */
guint damier_draughts_count_taken (const DamierNode *root, const DamierNode *node, DamierSide side);

/* The same as a tally: "3 taken". */
char *
damier_draughts_describe_taken (const DamierNode *root, const DamierNode *node, DamierSide side);
