/* What is known of each move of one position, gathered from several searches: a result once it is
 * proven, and until then the deepest estimate. */

#pragma once

#include "engine/engine.h"

/* For the player who makes the move. */
typedef enum
{
  DAMIER_FATE_UNKNOWN,
  DAMIER_FATE_WIN,
  DAMIER_FATE_DRAW,
  DAMIER_FATE_LOSS,
  DAMIER_N_FATES,
} DamierFate;

typedef struct
{
  DamierLine line;
  DamierFate fate;
  guint depth;
} DamierAnalysedMove;

typedef struct
{
  const DamierRules *rules;
  DamierPosition position;
  guint depth;
  gboolean is_exact; /* all comes from the endgame tables */
  guint n_moves;
  DamierAnalysedMove *moves; /* the best first */
} DamierAnalysis;

DamierAnalysis *damier_analysis_new (const DamierRules *rules, const DamierPosition *position);
DamierAnalysis *damier_analysis_copy (const DamierAnalysis *self);
void damier_analysis_free (DamierAnalysis *self);

/* The first answer must have a line for every move. */
void damier_analysis_add (DamierAnalysis *self, const DamierAnswer *answer);

/* The result of the position itself. A draw is known only when no other move can win. */
DamierFate damier_analysis_get_fate (const DamierAnalysis *self);

/* Whether every move's result is known. */
gboolean damier_analysis_is_complete (const DamierAnalysis *self);

/* The rest needs a move, and its texts are translated. */

/* Out of DAMIER_CERTAIN. */
int damier_analysis_get_black_chances (const DamierAnalysis *self);

/* "Black wins in 5 moves", "Black wins", "Draw" or "White 62%". */
char *damier_analysis_describe (const DamierAnalysis *self);

/* "Black wins 42% · draw 56% · White wins 2%", between strong players. NULL when the result is
 * known, and in a game that they never draw. */
char *damier_analysis_describe_odds (const DamierAnalysis *self);

/* "Win in 5", "Loss", "Draw" or "White 62%". */
char *damier_analysis_describe_move (const DamierAnalysis *self, guint index);

/* "Loss: 1-5, 1-6": the moves from the `first`th on that have this known fate, or NULL. */
char *damier_analysis_list_moves (const DamierAnalysis *self, DamierFate fate, guint first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierAnalysis, damier_analysis_free)
