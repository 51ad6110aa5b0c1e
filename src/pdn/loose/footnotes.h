/* Books mark a move with a letter, "22-17(A)" or "17-13-B", and comment on it below the game. */

#pragma once

#include "pdn/lexer.h"

/* The labels that a game's moves bear, a bit for each. */
typedef guint64 DamierFootnotes;

#define DAMIER_ANY_FOOTNOTE G_MAXUINT64

/* The label that follows the lexer's move, or 0. */
DamierFootnotes damier_footnotes_find_mark (const DamierLexer *lexer);

/* Whether the line that the lexer's token starts is the note of one of these labels. */
gboolean damier_footnotes_is_note (DamierFootnotes self, const DamierLexer *lexer);

/* Moves past that note, to the end of its paragraph, and returns it. */
DamierSpan damier_footnotes_take_note (DamierLexer *lexer);
