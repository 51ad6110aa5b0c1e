/* The moves made so far in a task, as the situations that they led to. A trail never changes: a
 * move makes a longer one that shares it, so a thread can hold one while play goes on. */

#pragma once

#include "learn/situation.h"

typedef struct _DamierTrail DamierTrail;

struct _DamierTrail
{
  DamierTrail *before; /* NULL at the start */
  DamierMove move;
  DamierSituation situation;
};

DamierTrail *damier_trail_new (const DamierTask *task);
DamierTrail *damier_trail_ref (DamierTrail *self);
void damier_trail_unref (DamierTrail *self);

/* Replaces `*trail` with a longer one. FALSE, with no change, when the move is not legal. */
gboolean damier_trail_extend (DamierTrail **trail, const DamierMove *move);

/* Replaces `*trail` with what it was before the learner's last move. */
void damier_trail_take_back (DamierTrail **trail);

/* Each move, after a space. */
void damier_trail_write (const DamierTrail *self, GString *text);

/* NULL unless each is a legal move, made while the task was still open. */
DamierTrail *damier_trail_read (const DamierTask *task, char *const *moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierTrail, damier_trail_unref)
