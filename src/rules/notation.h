/* Squares and moves as text. */

#pragma once

#include "rules/rules.h"

/* "11" or "c3": a static string. "?" for a square that the game does not have. */
const char *damier_square_name (const DamierRules *rules, DamierSquare square);

/* Reads a square's name at `*text` and moves past it. DAMIER_NO_SQUARE, with `*text` unmoved,
 * when no square of this game is named there. */
DamierSquare damier_square_scan (const DamierRules *rules, const char **text);

/* The playable squares in the order of their names: 1, 2, 3… or a1, b1, c1… Returns how many. */
guint damier_squares_in_order (const DamierRules *rules, DamierSquare squares[DAMIER_N_SQUARES]);

/* "11-15", "10x17x26", "g7-h8-h7" or "pass". Never translated. `position` is the one before the
 * move: it tells a long step from a jump, and whether landing squares may be left out. Without one
 * the text is the bare route, which damier_move_parse gives back whole. */
void damier_move_append (const DamierMove *move,
                         const DamierRules *rules,
                         const DamierPosition *position,
                         GString *text);
char *damier_move_to_string (const DamierMove *move,
                             const DamierRules *rules,
                             const DamierPosition *position);

/* Reads a whole text as people type a move: two squares or more, with - x X : × – or spaces
 * between them, or "pass". It may be illegal, or leave out squares: see damier_rules_match_move. */
gboolean damier_move_parse (DamierMove *move, const DamierRules *rules, const char *text);
