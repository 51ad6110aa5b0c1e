/* What a learner is told: the verdict on what he did, and hints on what to do. */

#pragma once

#include "learn/task.h"

#define DAMIER_MAX_STARS 3

typedef enum
{
  DAMIER_VERDICT_GO_ON, /* right so far */
  DAMIER_VERDICT_SOLVED,
  DAMIER_VERDICT_MISSED, /* the attempt is still where it was: show the line, then go back to it */
} DamierVerdictKind;

/* A move to show. `before` matters: where the opponent waits, the turn comes straight back. */
typedef struct
{
  DamierPosition before;
  DamierMove move;
  DamierPosition after;
} DamierPly;

typedef struct
{
  DamierVerdictKind kind;
  char *text;   /* translated: the remark or the praise; NULL only for GO_ON */
  GArray *line; /* DamierPly: the learner's move, then the reply or the punishment; or empty */
  DamierSquares marks;  /* the squares that `text` is about */
  const char *rule;     /* the rule that a refused move broke, or NULL */
  gboolean was_shown;   /* the move was made for the learner, so `text` does not praise him */
  gboolean is_credited; /* the move was good, but `line` starts with the book's in its place */
  guint stars;          /* once SOLVED: 1 to DAMIER_MAX_STARS */
} DamierVerdict;

typedef enum
{
  DAMIER_HINT_IDEA = 1,
  DAMIER_HINT_PIECE,
  DAMIER_HINT_MOVE,
} DamierHintStep;

typedef struct
{
  DamierHintStep step;
  char *text;
  DamierSquares marks;
  DamierMove move; /* to draw as an arrow; of length 0 when there is none */
} DamierHint;

/* Takes `text`. */
DamierVerdict *damier_verdict_new (DamierVerdictKind kind, char *text);
void damier_verdict_free (DamierVerdict *self);
void damier_hint_free (DamierHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierVerdict, damier_verdict_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierHint, damier_hint_free)
