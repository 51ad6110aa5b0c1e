/* Plays a few moves ahead in a text, so that the rules can choose between two readings of it. Each
 * trial looks a bounded way, which keeps the reader's work in line with its input. */

#pragma once

#include "pdn/lexer.h"
#include "rules/rules.h"

typedef struct
{
  guint legal;       /* moves played */
  guint skipped;     /* illegal ones that stand alone among words, and may be only mentioned */
  gboolean is_stuck; /* at an illegal move */
} DamierTrial;

/* From the lexer's token to the end of its line of play, past words and variations. */
DamierTrial
damier_trial_run (DamierLexer lexer, const DamierRules *rules, const DamierPosition *position);

/* The same from the start of a game with no tags: the first game whose opening it can be. */
DamierTrial damier_trial_run_anew (const DamierLexer *lexer);

/* Plays a move token on `position` by any route that fits it. FALSE if none does. */
gboolean
damier_trial_play (const DamierToken *token, const DamierRules *rules, DamierPosition *position);

/* Where a jump is written hop by hop, as in "9x18 18x25", makes one token of it, if that is a legal
 * move. */
gboolean damier_trial_join_hops (DamierLexer *lexer,
                                 const DamierRules *rules,
                                 const DamierPosition *position);

/* A copy that sees only as far as a trial does. */
DamierLexer damier_lexer_narrow (const DamierLexer *lexer);

/* Whether a word comes next on the token's line. */
gboolean damier_lexer_precedes_word (const DamierLexer *lexer);
