/* Tells the game of a text that names none, by its squares and its first moves. */

#pragma once

#include "pdn/lexer.h"
#include "rules/rules.h"

/* `lexer` stands before the moves. `fen` is the set-up in the standard's spelling, or NULL. Only a
 * game with a GameType is ever guessed, and `usual` unless another fits better. Of two that fit as
 * well, it is that of the game `before` in the file, which may be NULL. */
const DamierRules *damier_guess_rules (const DamierRules *usual,
                                       const DamierRules *before,
                                       const DamierLexer *lexer,
                                       const char *fen);
