/* A line of play with every position and what each move does, for claims to be read from. */

#pragma once

#include "learn/reasons/explanation.h"

typedef struct
{
  DamierSquare from;
  DamierSquare to;
  DamierSquares taken; /* the squares of the checkers captured */
  DamierSquares freed; /* those among them where prisoners came free */
  guint n_taken;       /* K9: there may be several from one square */
  guint n_freed;
  guint n_unloaded;
  guint n_jumps;
  int gain; /* weighed, as in material.h */
  int rows; /* gained, in a race */
  gboolean crowns;
  gboolean goes_home;
} DamierReplayMove;

typedef struct
{
  const DamierRules *rules;
  DamierLine line;
  DamierPosition positions[DAMIER_MAX_LINE_LENGTH + 1]; /* before each move, then at the end */
  DamierReplayMove moves[DAMIER_MAX_LINE_LENGTH];       /* zero past the end */
} DamierReplay;

/* What one side does in some moves of a line. */
typedef struct
{
  guint taken;
  guint kings_taken;
  guint freed;
  guint unloaded;
  guint crowned;
  int rows;
} DamierLineCounts;

/* The line must be legal. */
void damier_replay_init (DamierReplay *self,
                         const DamierRules *rules,
                         const DamierPosition *start,
                         const DamierLine *line);

/* Each of these is about the first `plies` moves, or all of them if there are fewer. A gain is
 * weighed, and a balance counts checkers. */
DamierLineCounts damier_replay_count (const DamierReplay *self, DamierSide side, guint plies);
int damier_replay_get_gain (const DamierReplay *self, DamierSide side, guint plies);
int damier_replay_get_balance (const DamierReplay *self, DamierSide side, guint plies);

/* The gain that `side` is sure of by the first move, `plies` more of any kind, and the captures
 * then due. */
int damier_replay_foresee_gain (const DamierReplay *self, DamierSide side, guint plies);

/* The fewest plies, and at least `plies`, after which no capture is due; or else the length. */
guint damier_replay_find_rest (const DamierReplay *self, guint plies);

/* Whether the line ends with that side's winning move. */
gboolean damier_replay_is_won_by (const DamierReplay *self, DamierSide side);

/* Where the piece that is on `square` after `plies` moves stood after `earlier` ones. */
DamierSquare damier_replay_trace_back (const DamierReplay *self,
                                       DamierSquare square,
                                       guint plies,
                                       guint earlier);

/* Makes `why` that claim, shown by the first `plies` moves, with `square` marked. Returns TRUE. */
gboolean damier_replay_claim (const DamierReplay *self,
                              DamierClaim claim,
                              guint plies,
                              DamierSquare square,
                              DamierExplanation *why);

/* The same for a claim that counts something, and is about no square. */
gboolean damier_replay_claim_count (const DamierReplay *self,
                                    DamierClaim claim,
                                    guint plies,
                                    guint count,
                                    DamierExplanation *why);
