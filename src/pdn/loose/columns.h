/* Books print a game in columns that are read down, and score sheets do so with pairs of moves. */

#pragma once

#include "pdn/lexer.h"
#include "rules/rules.h"

typedef struct
{
  GArray *cells;     /* DamierSpan: each move with its number and notes, in the order of play */
  DamierLexer after; /* stands past the last row */
  const char *last_move_end; /* in the last row */
  guint legal;               /* moves, in that order */
  gboolean is_doubtful;      /* with no cells: the rows are read across, but down is legal too */
} DamierColumns;

/* Looks at the rows that start at the lexer's token. There are cells, which the caller frees, only
 * if the rules favour reading down. */
DamierColumns damier_columns_find (const DamierLexer *lexer,
                                   const DamierRules *rules,
                                   const DamierPosition *position);
