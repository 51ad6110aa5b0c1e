/* The reason that Damier gives for a move: a claim, the line that shows it, and its squares. The
 * hint, the coach, the review and a missed puzzle all use this plain value, so that one test can
 * check all that they say. */

#pragma once

#include "engine/engine.h"
#include "learn/course.h"
#include "learn/reasons/claim.h"

/* Whose doing the claim is, and how it is put. */
typedef enum
{
  DAMIER_STANCE_ADVICE, /* the line's first move does it: “It wins a piece.” */
  DAMIER_STANCE_PRAISE, /* the same, of a move just played: “A two for one!” */
  DAMIER_STANCE_MISSED, /* the same, of a move that was better than the one played */
  DAMIER_STANCE_THREAT, /* the same, of the opponent, were it his turn */
  DAMIER_STANCE_FAULT,  /* the line's first move was played, and allows it or suffers from it */
  DAMIER_STANCE_NOTICE, /* a habit of the player who is to move at `start` */
} DamierStance;

/* What a faulty move is proved to have done to the game's result. */
typedef enum
{
  DAMIER_SWING_NONE,
  DAMIER_SWING_WIN_MISSED,
  DAMIER_SWING_GAME_LOST,
} DamierSwing;

typedef struct
{
  const DamierRules *rules;
  DamierStance stance;
  DamierClaim claim;
  guint count; /* what these two count is said beside each claim */
  guint cost;
  guint moves; /* how many its doer needs; 0 when it is no event */

  DamierSwing swing; /* only a review tells it: the coach keeps to one idea */

  DamierPosition start; /* before the move that it is about */
  DamierLine line;      /* from `start`, as far as the claim needs; empty only for NO_THREAT */
  DamierLine other;     /* from `start`: the line that it is compared with, or an empty one */

  DamierSquare square;   /* the one that the claim is about, or DAMIER_NO_SQUARE */
  DamierSquares squares; /* to mark on the board; they include all that the sentence names */
  const char *theme;     /* as in the lessons, or NULL */
} DamierExplanation;

/* A few short translated sentences. Never empty. */
char *damier_explanation_describe (const DamierExplanation *self);

/* Whether those sentences name a square, so that the board must show its name. */
gboolean damier_explanation_names_squares (const DamierExplanation *self);

/* The lesson that teaches it, or NULL. */
const DamierLesson *damier_explanation_get_lesson (const DamierExplanation *self);

/* For scripts: "two-for-one", "missed-crown", or "general" when it says nothing of the board. */
char *damier_explanation_to_word (const DamierExplanation *self);
