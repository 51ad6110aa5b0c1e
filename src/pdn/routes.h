/* Finds the move that a text means when it leaves out landing squares. */

#pragma once

#include "pdn/lexer.h"
#include "rules/rules.h"

/* Whether a move token names squares that this game has, in its notation. */
gboolean damier_token_fits (const DamierToken *token, const DamierRules *rules);

/* The legal move that the lexer's token means. Where several routes fit, the later moves of its
 * line decide. Returns NULL, or else a translated cause. */
char *damier_routes_resolve (const DamierLexer *lexer,
                             const DamierRules *rules,
                             const DamierPosition *position,
                             DamierMove *move);
