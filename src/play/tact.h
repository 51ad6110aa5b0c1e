/* What is worth saying to a player about the move that he has just made. A coach who spoke of every
 * move would nag, so this remembers what he has been told. Start with a zeroed one. */

#pragma once

#include "learn/reasons/adviser.h"
#include "model/node.h"

/* After so many warnings in one position, the player is left to play what he likes. */
#define DAMIER_MOST_WARNINGS 3

typedef enum
{
  DAMIER_SAY_NOTHING,
  DAMIER_SAY_WARNING,
  DAMIER_SAY_BETTER, /* a good move, in place of one that was taken back */
  DAMIER_SAY_PRAISE,
  DAMIER_SAY_NOTICE,
  DAMIER_SAY_GOOD_RUN, /* of `good_moves` */
} DamierSay;

typedef struct
{
  guint turn; /* the moves judged so far */
  guint good_moves;

  DamierPosition warned_in;
  DamierPosition warned_of[DAMIER_MOST_WARNINGS]; /* where those moves led */
  guint n_warnings;
  guint last_loss;

  /* Since he chose to play on, only a greater loss is spoken of for a while. */
  guint n_ignored;
  guint ignored_loss;
  guint quiet_until;

  guint next_notice;
  guint next_mention[DAMIER_N_CLAIMS]; /* the turn from which each claim may come again */
} DamierTact;

/* `judgement` is of the move that led to `node`. For a notice, `why` is replaced. */
DamierSay damier_tact_choose (DamierTact *self,
                              const DamierRules *rules,
                              const DamierNode *node,
                              DamierJudgement *judgement);

/* The last warning was not heeded. */
void damier_tact_note_play_on (DamierTact *self);
