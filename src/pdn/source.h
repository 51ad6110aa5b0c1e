/* The text of the game that is being read: where the reader stands, and what it found wrong. */

#pragma once

#include "pdn/lexer.h"
#include "pdn/reader.h"

/* How much of the text a message quotes. */
#define DAMIER_QUOTE_LENGTH 40

typedef struct
{
  const char *text; /* of the whole file */
  DamierLexer lexer;
  DamierPdnBookmark start; /* of this game */
  const char *end;         /* of this game, once its moves are read */
  DamierPdnRecord *record;
  gboolean has_references; /* Damier wrote it: see pdn/escape.h */
  gboolean is_refused;     /* the record will have no game */
  gboolean is_other_kind;  /* of draughts, which is why it is refused */
} DamierSource;

/* The place of `at`, which is not before the start of this game. */
DamierPdnBookmark damier_source_locate (const DamierSource *self, const char *at);

/* These add a problem to the record. A refusal is a fault that replaces the others. */
void damier_source_notice (DamierSource *self, const char *at, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void damier_source_fault (DamierSource *self, const char *at, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void damier_source_refuse (DamierSource *self, const char *at, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
