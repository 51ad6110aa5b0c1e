/* The state of a game's reading, which the PDN grammar (movetext.c) shares with what reads around
 * it (margins.c) and beside it (loose/reader.c). */

#pragma once

#include "pdn/ending.h"
#include "pdn/kind.h"
#include "pdn/loose/breaks.h"
#include "pdn/loose/footnotes.h"
#include "pdn/tree.h"

typedef struct
{
  DamierSource *source;
  DamierLexer *lexer;
  const DamierHeader *header;
  DamierTree tree;
  guint moves;          /* met so far, legal or not */
  DamierSpan word;      /* the last word of prose */
  DamierSpan number;    /* the last move number */
  const char *gap_end;  /* `%` lines have been read up to there */
  GString *description; /* those above the moves, or NULL */
  DamierEnding ending;

  /* For text that is not laid out as PDN is. */
  DamierBreaks breaks;
  DamierFootnotes footnotes;
  const char *next_game;    /* its first token, once it is met */
  gboolean is_abandoned;    /* the main line, after a fault */
  gboolean is_in_paragraph; /* that began with words, below the moves */
  gboolean line_has_move;
  gboolean may_have_columns;
  gboolean has_enclosed_replies;
} DamierMovetext;

static inline gboolean
damier_movetext_is_in_prose (const DamierMovetext *self)
{
  return self->word.end == self->lexer->previous_end;
}

static inline const DamierPosition *
damier_movetext_get_position (const DamierMovetext *self)
{
  return &damier_tree_get_parent (&self->tree)->position;
}

static inline const DamierRules *
damier_movetext_get_rules (const DamierMovetext *self)
{
  return damier_game_get_rules (self->tree.game);
}

static inline gboolean
damier_movetext_can_go_on (const DamierMovetext *self)
{
  return !self->source->is_refused && !self->is_abandoned;
}

void damier_movetext_add_words (DamierMovetext *self, const char *separator, DamierSpan words);

/* Words outside braces become a comment, with the spaces and the commas between them. */
void damier_movetext_keep_prose (DamierMovetext *self);

void damier_movetext_notice_words (DamierMovetext *self, DamierSpan words);

void damier_movetext_read_comment (DamierMovetext *self);

/* Moves to the parenthesis that closes the `depth`th variation, or to the end of the game. */
void damier_movetext_skip_line (DamierMovetext *self, guint depth, DamierClues *clues);

/* Moves past the variation that opens at the token, and keeps it as words. */
void damier_movetext_keep_variation (DamierMovetext *self);

/* NULL, or the cause of a fault. */
char *damier_movetext_read_token (DamierMovetext *self);
