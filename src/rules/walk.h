/* A move being made, hop by hop. It is a plain value: keep a copy to take a hop back. */

#pragma once

#include "rules/rules.h"

struct _DamierWalk
{
  const DamierRules *rules;
  DamierPosition position; /* the board as it stands now */
  DamierMove move;         /* the route so far */
  DamierSquares taken;     /* squares whose checker was taken */
  DamierSquares barred;    /* those of them that may not be jumped again (S6) */
  DamierSquares lingering; /* those of them that stay on the board until the move ends (I5) */
  DamierSquares visited;   /* squares that this run of jumps has stood on */
  gboolean crowned;        /* in the race, the free move has begun */
  gboolean ended;          /* no hop can follow */
  GArray *effects;         /* optional and borrowed: receives DamierEffects */
};

/* Picks up the piece on `from`. Refused if it is not the mover's or may not move. */
gboolean damier_walk_begin (DamierWalk *self,
                            const DamierRules *rules,
                            const DamierPosition *position,
                            DamierSquare from,
                            DamierRefusal *refusal);

/* The same, for a piece that may have no move: its first hop then gives the precise reason. */
gboolean damier_walk_lift (DamierWalk *self,
                           const DamierRules *rules,
                           const DamierPosition *position,
                           DamierSquare from,
                           DamierRefusal *refusal);

/* One step or one jump. A refusal leaves the walk as it was. */
gboolean damier_walk_hop (DamierWalk *self, DamierSquare to, DamierRefusal *refusal);

/* Ends the move here and passes the turn, if the rules allow. */
gboolean damier_walk_stop (DamierWalk *self, DamierRefusal *refusal);
gboolean damier_walk_can_stop (const DamierWalk *self);

/* Where one more hop can land. */
DamierSquares damier_walk_get_targets (const DamierWalk *self);

/* The whole DamierMoves that go on from here: the shortest route to each result. They land on the
 * `n_via` squares in order and end on the last; with none, they end anywhere. */
GArray *damier_walk_list_endings (const DamierWalk *self, const DamierSquare *via, guint n_via);

static inline DamierSquare
damier_walk_get_square (const DamierWalk *self)
{
  return damier_move_to (&self->move);
}

/* For the games' own files: carries the piece to `to`, and notes what else has just happened. */
void damier_walk_carry (DamierWalk *self, DamierEffectKind kind, DamierSquare to);
void damier_walk_crown (DamierWalk *self);
void damier_walk_note (DamierWalk *self, DamierEffectKind kind, DamierSquare from, guint count);
