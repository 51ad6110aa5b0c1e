/* Solves every position of the kings around one placement of the men, 32 positions at a time (see
 * standard-slices.h). A capture or a man's step is progress: it leaves the placement, and its
 * result is asked for. The rest is worked back from those, a ply at each pass. */

#pragma once

#include "engine/standard-judge.h"

typedef struct _DamierStandardPlacement DamierStandardPlacement;

struct _DamierStandardPlacement
{
  const DamierStandardSlices *all;
  DamierStandardSlice slice; /* it must have a king */
  guint32 men[2];

  /* By the winner and the side to move, a bit for each position won, at first all 0. They are lent,
   * and NULL for a winner who is not wanted. */
  guint32 *won[2][2];

  /* They lie within those of the whole slice, where the earlier placements are solved. */
  gboolean is_in_slice;

  /* For the player to move, in a position that has a capture or follows a man's step. */
  DamierValue (*judge) (gpointer data, const DamierStandardBoard *board);
  gpointer data;
  GCancellable *cancellable;

  /* If given, it gets one more than the plies to progress for each position in which the loser is
   * to move, at damier_standard_placement_number(). Only one winner may be wanted. */
  guint8 *distances;

  /*< private >*/
  guint32 *fellow_sets;
  guint32 *rival_sets;
  guint32 *hopeless[2]; /* by the side to move: every step of a man loses */
  guint64 *stale[2];    /* likewise, a bit for each word that the next pass must look at */
  guint32 *seeds[2];    /* likewise, a copy of what was won before the passes */
  GArray *barred;
  guint ply;
};

/* The slice must be set. It can then solve one placement after another. */
void damier_standard_placement_init (DamierStandardPlacement *self);
void damier_standard_placement_clear (DamierStandardPlacement *self);

/* Makes that position a draw. Call it before seeding. */
void damier_standard_placement_bar (DamierStandardPlacement *self,
                                    const DamierStandardBoard *board);

/* Finds the positions that are decided within one ply. */
void damier_standard_placement_seed (DamierStandardPlacement *self);

/* Comes before one winner's passes, the first of which counts as the second ply. */
void damier_standard_placement_begin (DamierStandardPlacement *self);

/* Finds the positions, with that side to move, that are one ply further. FALSE if there is none. */
gboolean
damier_standard_placement_pass (DamierStandardPlacement *self, DamierSide winner, DamierSide mover);

/* Counts a position among those that the last pass found. */
void damier_standard_placement_add (DamierStandardPlacement *self,
                                    DamierSide winner,
                                    const DamierStandardBoard *board);

/* Passes for each side in turn until nothing more is won, or S7 draws the game, and returns the
 * most plies to progress. The distances of `first` are rounded up to even numbers, and the other
 * side's to odd ones. */
guint damier_standard_placement_spread (DamierStandardPlacement *self,
                                        DamierSide winner,
                                        DamierSide first);

/* The same, and what is won is then exactly what S7 allows when its count starts at the position.
 */
guint damier_standard_placement_settle (DamierStandardPlacement *self, DamierSide winner);

/* The pieces of a word's positions, but for the roving king. FALSE when two share a square. */
gboolean damier_standard_placement_get_board (const DamierStandardPlacement *self,
                                              guint32 word,
                                              DamierSide mover,
                                              DamierStandardBoard *board);

/* The size of `distances`, and a position's place in it. */
gsize damier_standard_placement_count (const DamierStandardSlice *slice);
gsize damier_standard_placement_number (const DamierStandardSlice *slice, const guint32 kings[2]);
