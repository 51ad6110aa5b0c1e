/* Squares, moves and positions as translated words, for people who listen to the board. */

#pragma once

#include "rules/rules.h"

/* "Black" or "White". */
const char *damier_side_name (DamierSide side);

/* "11, black man", "15, empty", "18, white king, on 1 white checker, holding 2 prisoners". */
char *
damier_speak_square (const DamierRules *rules, const DamierPosition *position, DamierSquare square);

/* A sentence for each effect of a legal move made from `position`. */
char *damier_speak_move (const DamierRules *rules,
                         const DamierPosition *position,
                         const DamierMove *move);

/* Where the pieces of one side stand. */
char *
damier_speak_pieces (const DamierRules *rules, const DamierPosition *position, DamierSide side);

char *damier_speak_legal_moves (const DamierRules *rules, const DamierPosition *position);

/* "Black to move", "White must jump" or "Black has no move and must pass". */
const char *damier_speak_turn (const DamierRules *rules, const DamierPosition *position);
