/* Text from the clipboard: games in PDN, or a bare position. */

#pragma once

#include "pdn/text.h"
#include "rules/rules.h"

/* Text for a reader or a collection. A bare FEN becomes a game that starts there: a game of
 * `preferred` (which may be NULL) if the position suits it, else of the first game that it suits.
 * A FEN that suits none is an error. */
GBytes *damier_pdn_from_paste (const char *pasted, const DamierRules *preferred, GError **error);
