/* Checks a move hop by hop for the games that step and jump as Standard does. Each gives its own
 * words and rule numbers, and says what a jump takes. */

#pragma once

#include "rules/walk.h"

#define DAMIER_DRAUGHTS_BLACK_START G_GUINT64_CONSTANT (0xaa55aa0000000000)
#define DAMIER_DRAUGHTS_WHITE_START G_GUINT64_CONSTANT (0x000000000055aa55)

/* The back rows. */
#define DAMIER_DRAUGHTS_BLACK_SHORT_START G_GUINT64_CONSTANT (0xaa00000000000000)
#define DAMIER_DRAUGHTS_WHITE_SHORT_START G_GUINT64_CONSTANT (0x0000000000000055)

typedef struct
{
  /* Called once the jumper has landed. */
  void (*take) (DamierWalk *walk, DamierSquare jumped);

  DamierReason blocked;
  DamierReason not_diagonal;
  DamierReason man_moves_back;
  DamierReason man_too_far;
  DamierReason king_too_far;
  DamierReason occupied;
  DamierReason step_ends_move;
  DamierReason man_jumps_back;
  DamierReason jumps_own;
  DamierReason landing_occupied;
  DamierReason no_route;
  DamierReason man_must_jump;
  DamierReason king_must_jump;
  DamierReason must_jump_again;
  DamierReason step_after_jump;
  DamierReason crowning_ends_move;
  DamierReason jumped_twice;
  DamierReason may_not_pass;
} DamierDraughts;

gboolean damier_draughts_check_piece (const DamierDraughts *game,
                                      const DamierWalk *walk,
                                      DamierRefusal *refusal);
gboolean damier_draughts_hop (const DamierDraughts *game,
                              DamierWalk *walk,
                              DamierSquare to,
                              DamierRefusal *refusal);
gboolean damier_draughts_check_stop (const DamierDraughts *game,
                                     const DamierWalk *walk,
                                     DamierRefusal *refusal);

/* The men that stand on their far row. */
DamierSquares damier_draughts_uncrowned (const DamierPosition *position);
