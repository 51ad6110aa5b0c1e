/* What other programs, and other languages, call the tags, the colours and the squares. */

#pragma once

#include "pdn/lexer.h"
#include "rules/rules.h"

/* The standard name of a tag such as Red or Résultat, or NULL. */
const char *damier_habits_name_tag (const DamierToken *tag);

/* The same for P1, P2 and their like, in a game that `first` starts. */
const char *damier_habits_name_player (const DamierToken *tag, DamierSide first);

/* The FEN with B and W for its colours, where it has R for Red, or the French N and B. */
char *damier_habits_mend_colours (DamierSpan fen);

/* The FEN with numbers for its squares, or NULL if it has no lettered one. */
char *
damier_habits_number_squares (const DamierRules *rules, const char *fen, DamierLetters letters);

/* Whose corner a1 is in a game that starts at the lexer's token, if its first move has letters:
 * the one that makes that move legal. */
DamierLetters damier_habits_find_letters (DamierLexer lexer,
                                          const DamierRules *rules,
                                          const DamierPosition *start);
