/* Positions outside a FEN tag: a bare FEN, or lists in words ("Black men 9, 10; king 5. White…").
 */

#pragma once

#include "pdn/token.h"

/* Like the scanners of pdn/token.h. The token is a set-up, with the flaw DAMIER_FLAW_BARE. */
gboolean damier_token_scan_position (DamierToken *self, DamierSpan *rest);

/* The FEN of lists in words, with `?` for the player to move. NULL for any other text. */
char *damier_position_words_to_fen (DamierSpan text);

/* "White to play", "trait aux Noirs". */
gboolean damier_position_words_find_mover (DamierSpan text, DamierSide *side);

/* Whether the text starts as a FEN does: "B:W". */
gboolean damier_span_starts_fen (DamierSpan text);

/* Whether the text looks like a position in words, even one that cannot be read. */
gboolean damier_position_words_seem_lists (DamierSpan text);

/* Or like a diagram drawn in characters. */
gboolean damier_position_seems_drawn (DamierSpan text);
