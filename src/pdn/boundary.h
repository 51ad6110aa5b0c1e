/* Where a game starts and ends, in files that have titles, or lack tags or results. */

#pragma once

#include "pdn/lexer.h"

/* What a search for a game has passed on its line. All zeros at first. */
typedef struct
{
  DamierSpan word; /* the last one, or NULLs */
  gboolean has_seen_line_start;
} DamierStartSearch;

/* Whether a game starts at this token. Call it for one token after another. */
gboolean damier_boundary_is_start (DamierStartSearch *search, const DamierLexer *lexer);

/* Moves to the first tag of the next game, or to its first move. FALSE at the end of the text. */
gboolean damier_boundary_find_start (DamierLexer *lexer);

/* Whether the token is past the moves of a game: its result, or the start of the next one. `depth`
 * variations are open, and `moves` moves went before. */
gboolean damier_boundary_is_end (const DamierLexer *lexer, guint depth, guint moves);
