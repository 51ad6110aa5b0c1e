/* The plainest true thing to say about a finding, read from its two lines. */

#pragma once

#include "learn/review/findings.h"

typedef enum
{
  /* What the move does by itself: */
  DAMIER_CLAIM_LOSES,
  DAMIER_CLAIM_DRAWS,
  DAMIER_CLAIM_BACK_ROW,
  /* What it lets the opponent do, in the line played: */
  DAMIER_CLAIM_WIN,
  DAMIER_CLAIM_BLOCKADE,
  DAMIER_CLAIM_FREE,      /* `count` prisoners */
  DAMIER_CLAIM_SACRIFICE, /* the same, after giving something first */
  DAMIER_CLAIM_FORK,
  DAMIER_CLAIM_BREECHES,
  DAMIER_CLAIM_GIFT,          /* `count` pieces for none */
  DAMIER_CLAIM_MULTIPLE_JUMP, /* the same, in one move */
  DAMIER_CLAIM_TWO_FOR_ONE,
  DAMIER_CLAIM_THREE_FOR_TWO,
  DAMIER_CLAIM_SHOT,   /* `count` pieces for `cost` */
  DAMIER_CLAIM_UNLOAD, /* `count` prisoners */
  DAMIER_CLAIM_CROWN,
  DAMIER_CLAIM_TRADE,      /* while ahead */
  DAMIER_CLAIM_GOOD_TRADE, /* otherwise */
  DAMIER_CLAIM_FREE_MOVE,
  DAMIER_CLAIM_STEPPING_STONE, /* `count` rows in one move, over the piece just moved */
  DAMIER_CLAIM_RUN,            /* `count` rows in one move */
  DAMIER_CLAIM_FORCED_WIN,
  DAMIER_CLAIM_QUIET,       /* a better position, with no piece won */
  DAMIER_CLAIM_QUIET_RACE,  /* the same, with no row won */
  DAMIER_CLAIM_BETTER_GAME, /* when nothing else can be said */
  /* What the better line does, and the one played does not: */
  DAMIER_CLAIM_MISSED_WIN,
  DAMIER_CLAIM_MISSED_GAIN, /* of `count` checkers */
  DAMIER_CLAIM_MISSED_CROWN,
  DAMIER_CLAIM_MISSED_ROWS,   /* `count` by its first move */
  DAMIER_CLAIM_MISSED_LADDER, /* `count` rows by its player's next move */
  DAMIER_CLAIM_LOST_GROUND,   /* `count` rows of lead, after two moves each */
  DAMIER_CLAIM_NO_GROUND,
  DAMIER_CLAIM_STRAGGLER,
  DAMIER_N_CLAIMS,
} DamierClaimKind;

typedef struct
{
  DamierClaimKind kind;
  const char *theme; /* for damier_course_find_theme(), or NULL */
  guint count;
  guint cost;
} DamierClaim;

DamierClaim damier_claim_find (const DamierFinding *finding);

/* The line of the finding that its claim is about. */
const DamierLine *damier_claim_find_evidence (const DamierFinding *finding);

/* A translated sentence about a move by `at_fault`: "This lets White take two for one." */
char *damier_claim_describe (const DamierClaim *self, DamierSide at_fault);
