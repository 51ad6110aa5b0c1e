/* What a teacher at the board would say: a hint, a word on the move just played, or the threat.
 *
 * Each function searches for a few tenths of a second at most, in any thread, with an engine that
 * is that thread's own. Of the question it reads the rules, the position, the game so far, the
 * tables and the cancellable; `nodes`, unless 0, replaces its usual effort. Each is FALSE on
 * cancelling, and when the game is over. */

#pragma once

#include "learn/reasons/explanation.h"

typedef enum
{
  DAMIER_JUDGED_PLAIN, /* nothing to say */
  DAMIER_JUDGED_FIND,  /* a good move that has a name */
  DAMIER_JUDGED_SLIP,  /* worse than the best, but it loses nothing soon and by force */
  DAMIER_JUDGED_LOSS,  /* it loses the game, checkers or many rows, by force and in three moves */
} DamierJudged;

typedef struct
{
  DamierJudged kind;
  int drop;   /* how much worse than the best move: 100 is about a man, and 1000 the most */
  guint lost; /* for a LOSS: the men's worth, or the rows; 0 when it is the game */
  DamierExplanation why; /* unless PLAIN; for a LOSS, the line's second move is the reply */
} DamierJudgement;

/* The best move is the first of the reason's line. It may be a pass. */
gboolean
damier_adviser_hint (DamierEngine *engine, const DamierQuestion *question, DamierExplanation *why);

/* The question's position is the one before `move`, which is legal. */
gboolean damier_adviser_judge (DamierEngine *engine,
                               const DamierQuestion *question,
                               const DamierMove *move,
                               DamierJudgement *judgement);

/* Why one legal move is better than another: the merit of the first, and the fault of the second.
 */
gboolean damier_adviser_compare (DamierEngine *engine,
                                 const DamierQuestion *question,
                                 const DamierMove *better,
                                 const DamierMove *worse,
                                 DamierExplanation *merit,
                                 DamierExplanation *fault);

/* What the player who is not to move would do if he were. With no threat, the claim is
 * DAMIER_CLAIM_NO_THREAT, and its sentence says so. */
gboolean damier_adviser_find_threat (DamierEngine *engine,
                                     const DamierQuestion *question,
                                     DamierExplanation *why);
