/* Tells a move that is played from one that a sentence only mentions, or from a date. */

#pragma once

#include "pdn/lexer.h"
#include "rules/rules.h"

typedef struct
{
  guint mentioned;      /* how many moves in a row are only words; 0 if this one is played */
  gboolean is_doubtful; /* it is played, but the rules allow the other reading too */
} DamierMention;

/* For the lexer's move, which has words on one side at least. `before` is the word before it, or
 * empty; `last_move_end` is NULL before the first move; `is_apart` says that it is in a paragraph
 * that began with words. */
DamierMention damier_prose_weigh_move (const DamierLexer *lexer,
                                       DamierSpan before,
                                       const char *last_move_end,
                                       gboolean is_apart,
                                       const DamierRules *rules,
                                       const DamierPosition *position);

/* Whether the lexer's parenthesis opens a remark, whose moves are no line of play from `fork`. */
gboolean damier_prose_is_aside (const DamierLexer *lexer,
                                const DamierRules *rules,
                                const DamierPosition *fork);

/* Whether the lexer's score, which follows a word, is part of a sentence that play goes on after.
 */
gboolean damier_prose_mentions_score (const DamierLexer *lexer,
                                      const DamierRules *rules,
                                      const DamierPosition *position);
