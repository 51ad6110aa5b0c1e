/* Where one game gives way to the next in a text that has neither tags nor results to say so. */

#pragma once

#include "pdn/lexer.h"
#include "rules/rules.h"

typedef enum
{
  DAMIER_BREAK_NONE,
  DAMIER_BREAK_DOUBTFUL, /* none, though the moves would be legal as a new game too */
  DAMIER_BREAK_INFERRED, /* only the rules show it */
  DAMIER_BREAK_CLEAR,
} DamierBreak;

/* The game so far. */
typedef struct
{
  const DamierRules *rules;
  const DamierPosition *position; /* NULL once it cannot go on */
  guint moves;
  gboolean has_tags;
  const char *last_move_end;
} DamierGameSoFar;

/* What the last look ahead found, so that no text is searched twice. All zeros at first. */
typedef struct
{
  DamierLexer next;           /* where the next game may start */
  const char *last_paragraph; /* the start of the one that leads into it */
  gboolean is_open;           /* nothing before it belongs to this game */
} DamierBreaks;

/* Whether another game starts with the line that the lexer's token starts, outside variations. */
DamierBreak
damier_breaks_check (DamierBreaks *self, const DamierLexer *lexer, const DamierGameSoFar *game);

/* "Game 2", "Ann v Bob": whether the line that the lexer's token starts names a game. */
gboolean damier_line_is_heading (const DamierLexer *lexer);

/* Whether the lexer's move, which follows the word `before` on its line, is a game's first: as
 * after "Ann v Bob:", and not as in "The 11-15 23-19 opening". */
gboolean damier_line_opens_play (const DamierLexer *lexer, DamierSpan before);

/* Whether the lexer's move is a date or a time on a line above a game: "13-05-24", "10:30". */
gboolean damier_line_is_date (const DamierLexer *lexer);
