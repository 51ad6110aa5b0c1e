/* Cuts PDN text into tokens. It never fails, and is a plain value: copy it to look ahead. */

#pragma once

#include "pdn/token.h"

/* Where a1 is, when a text gives letters to squares that its game numbers. */
typedef enum
{
  DAMIER_LETTERS_NONE,
  DAMIER_LETTERS_FROM_WHITE, /* on square 29 */
  DAMIER_LETTERS_FROM_BLACK, /* on square 4 */
} DamierLetters;

typedef struct
{
  DamierToken token;
  const char *previous_end; /* of the token before */
  DamierSpan rest;
  guint line_breaks; /* since the token before; the first token starts a line */
  DamierLetters letters;
} DamierLexer;

static inline DamierSquare
damier_letters_place (DamierLetters self, DamierSquare square)
{
  return self == DAMIER_LETTERS_FROM_BLACK ? damier_square_turn (square) : square;
}

/* Stands on the first token of `text`, and reads moves on the board of a game with no tags. */
void damier_lexer_init (DamierLexer *self, DamierSpan text);
void damier_lexer_advance (DamierLexer *self);

/* The token after this one. */
DamierToken damier_lexer_peek (const DamierLexer *self);

/* From this token on, moves are read on that board. */
void damier_lexer_set_grid (DamierLexer *self, const DamierGrid *grid);

/* From this token on, a move with letters is given as one with numbers. */
void damier_lexer_set_letters (DamierLexer *self, DamierLetters letters);

static inline gboolean
damier_lexer_follows_line_break (const DamierLexer *self)
{
  return self->line_breaks > 0;
}

static inline gboolean
damier_lexer_follows_empty_line (const DamierLexer *self)
{
  return self->line_breaks > 1;
}

/* Whether the token is a tag beyond doubt, or the end of the text. */
gboolean damier_token_ends_moves (const DamierToken *self);
