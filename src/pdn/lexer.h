/* Cuts PDN text into tokens. It never fails, and is a plain value: copy it to look ahead. */

#pragma once

#include "pdn/token.h"

typedef struct
{
  DamierToken token;
  const char *previous_end; /* of the token before */
  DamierSpan rest;
} DamierLexer;

/* Stands on the first token of `text`. */
void damier_lexer_init (DamierLexer *self, DamierSpan text);
void damier_lexer_advance (DamierLexer *self);

/* The token after this one. */
DamierToken damier_lexer_peek (const DamierLexer *self);

gboolean damier_lexer_follows_line_break (const DamierLexer *self);
gboolean damier_lexer_follows_empty_line (const DamierLexer *self);

/* Whether the token is a tag beyond doubt, or the end of the text. */
gboolean damier_token_ends_moves (const DamierToken *self);
