/* Where a task stands after some moves, and whether that meets its goal. A situation is a plain
 * value, but points to the one before it, which must outlive it. */

#pragma once

#include "learn/book.h"
#include "model/node.h"

typedef enum
{
  DAMIER_STANDING_OPEN,
  DAMIER_STANDING_REACHED,
  DAMIER_STANDING_FAILED,
} DamierStanding;

typedef struct
{
  const DamierTask *task;
  DamierOutcome (*judge) (const DamierNode *node); /* the game's own */
  DamierNode node;                                 /* without its move, which needs a route */
  DamierNetMove last;
  const DamierNode *book_node; /* NULL once play has left the task's book, if it has one */
  DamierSquares stars;         /* still to be reached */
  guint moves;                 /* the learner's */
  guint count; /* of what the goal counts move by move; for GUARD, enemy crownings */
} DamierSituation;

void damier_situation_start (DamierSituation *self, const DamierTask *task);

/* The legal moves; for an opponent with a reply written for him, only that one. */
void damier_situation_list_moves (const DamierSituation *self, DamierNetMoveList *moves);

/* FALSE when the move is not legal. `refusal` may be NULL. */
gboolean damier_situation_read_move (const DamierSituation *self,
                                     const DamierMove *move,
                                     DamierNetMove *net,
                                     DamierRefusal *refusal);

void damier_situation_play (const DamierSituation *self,
                            const DamierNetMove *move,
                            DamierSituation *next);

DamierStanding damier_situation_assess (const DamierSituation *self);
DamierOutcome damier_situation_get_outcome (const DamierSituation *self);

/* The learner's lead in checkers, against what it was at the start. */
int damier_situation_get_gain (const DamierSituation *self);

static inline gboolean
damier_situation_is_on_book (const DamierSituation *self)
{
  return damier_book_is_followed (self->task, self->book_node);
}

static inline gboolean
damier_situation_is_learners_turn (const DamierSituation *self)
{
  return self->node.position.to_move == self->task->start.to_move;
}
