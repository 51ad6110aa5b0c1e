/* Why a move is not legal, as data: the rule, a reason, and the squares that show it. */

#pragma once

#include "rules/position.h"

typedef struct _DamierRules DamierRules;

/* One way to break a rule. Each game's file lists its own. */
typedef struct
{
  const char *id;       /* stable, for lessons and tests: "must-jump" */
  const char *rule;     /* "S3", or NULL when no numbered rule says it (not your piece) */
  const char *sentence; /* untranslated, and without square names */
  /* Optional, untranslated: %1$s is the refusal's `piece` and %2$s its `other`, or else its
   * `count`. */
  const char *sentence_with_squares;
} DamierReason;

typedef struct
{
  const DamierReason *reason;
  DamierSquare piece;    /* the piece it is about, or DAMIER_NO_SQUARE */
  DamierSquare other;    /* the second square it is about, or DAMIER_NO_SQUARE */
  DamierSquares squares; /* all that should be marked */
  guint count;           /* of pieces, for a reason that gives one; otherwise 0 */
} DamierRefusal;

/* Fills `self` unless it is NULL, and returns FALSE. `piece` and `other` are marked too. */
gboolean damier_refuse (DamierRefusal *self,
                        const DamierReason *reason,
                        DamierSquare piece,
                        DamierSquare other,
                        DamierSquares squares);

/* A translated sentence. It names squares only for someone who can read their names. */
char *damier_refusal_describe (const DamierRefusal *self,
                               const DamierRules *rules,
                               gboolean name_squares);
