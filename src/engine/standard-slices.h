/* How Standard's positions of up to six pieces are numbered in the result tables.
 *
 * A slice has one count of men and of kings for each side. Black has the more pieces, or else the
 * more kings: other positions are turned round. Within a slice the men's placements come in order,
 * the most advanced first. A placement has a word for each way to set all its kings but one, the
 * roving king, whose square is the bit. Where that king has fellows, a position is in as many
 * words; only the one in which the highest king roves is stored. Without kings, a man roves. */

#pragma once

#include "engine/result-store.h"
#include "engine/standard-board.h"
#include "engine/standard-endgames.h"

#define DAMIER_STANDARD_N_SLICES 82

/* The squares that a man can stand on. */
#define DAMIER_MAN_SQUARES 28

typedef struct
{
  guint n_men[2];
  guint n_kings[2];
  DamierSide rover;
  gboolean is_even; /* both sides have the same, so that only Black's turn is stored */

  guint32 n_white_placements;
  guint32 n_placements;
  guint32 n_rover_sets;    /* of the roving king and its fellows */
  guint32 n_fellow_sets;   /* of the roving piece's fellows */
  guint32 placement_words; /* 0 without kings */
  guint32 turn_words;      /* for one side to move: Black's, then White's */
} DamierStandardSlice;

typedef struct
{
  DamierStandardSlice slices[DAMIER_STANDARD_N_SLICES]; /* each after those that it leads to */
  guint8 numbers[6][6][6][6]; /* by Black's men and kings, then White's; G_MAXUINT8 if turned */
  guint32 n_sets[5][32];      /* of one to five among so many squares */
} DamierStandardSlices;

const DamierStandardSlices *damier_standard_slices_get (void);

/* Sets the counts of words from the counts of pieces. */
void damier_standard_slice_measure (DamierStandardSlice *self);

/* The sets of `count` among that many squares. */
guint32 damier_darks_count_sets (guint squares, guint count);

/* Those sets, by rank. To g_free(). */
guint32 *damier_darks_list_sets (guint squares, guint count);

/* The set's place among those of as many squares, five at most, in the order of their words. */
static inline guint32
damier_darks_rank (const DamierStandardSlices *all, guint32 squares)
{
  guint32 rank = 0;

  for (guint i = 0; squares != 0; squares &= squares - 1)
    rank += all->n_sets[i++][__builtin_ctz (squares)];
  return rank;
}

/* The set must have fewer than 16 squares. The processors that it is built for may have no
 * instruction for it, and this is quicker than the compiler's call. */
static inline guint
damier_darks_count (guint32 squares)
{
  squares -= squares >> 1 & 0x55555555;
  squares = (squares & 0x33333333) + (squares >> 2 & 0x33333333);
  return squares * 0x11111111 >> 28;
}

/* A man's step always leads to a lower number. */
static inline guint32
damier_standard_slice_number_men (const DamierStandardSlices *all,
                                  const DamierStandardSlice *self,
                                  const guint32 men[2])
{
  return (damier_darks_rank (all, men[DAMIER_BLACK] >> 4) + 1) * self->n_white_placements - 1 -
         damier_darks_rank (all, men[DAMIER_WHITE]);
}

/* The word within a placement, for kings among which the roving one is left out. */
static inline guint32
damier_standard_slice_number_kings (const DamierStandardSlices *all,
                                    const DamierStandardSlice *self,
                                    const guint32 kings[2])
{
  return damier_darks_rank (all, kings[damier_opponent (self->rover)]) * self->n_fellow_sets +
         damier_darks_rank (all, kings[self->rover]);
}

/* Where a position of that slice is: 32 times its word, plus its bit. */
static inline guint32
damier_standard_slice_locate (const DamierStandardSlices *all,
                              const DamierStandardSlice *self,
                              DamierStandardBoard board)
{
  guint32 *rovers =
      self->placement_words > 0 ? &board.kings[self->rover] : &board.men[DAMIER_BLACK];
  guint square = damier_darks_get_highest (*rovers);
  guint32 word = board.to_move == DAMIER_WHITE ? self->turn_words : 0;

  *rovers ^= 1U << square;
  if (self->placement_words > 0)
    word += damier_standard_slice_number_men (all, self, board.men) * self->placement_words +
            damier_standard_slice_number_kings (all, self, board.kings);
  else
    word += damier_darks_rank (all, board.men[DAMIER_WHITE]) * self->n_fellow_sets +
            damier_darks_rank (all, board.men[DAMIER_BLACK] >> 4);
  return word * 32 + square;
}

/* Each side must have a piece. */
static inline DamierResultAddress
damier_standard_slices_locate (const DamierStandardSlices *all, const DamierStandardBoard *board)
{
  guint men[2] = { damier_darks_count (board->men[0]), damier_darks_count (board->men[1]) };
  guint kings[2] = { damier_darks_count (board->kings[0]), damier_darks_count (board->kings[1]) };
  guint number = all->numbers[men[0]][kings[0]][men[1]][kings[1]];
  gboolean is_turned =
      number == G_MAXUINT8 || (all->slices[number].is_even && board->to_move == DAMIER_WHITE);

  if (is_turned)
    number = all->numbers[men[1]][kings[1]][men[0]][kings[0]];
  return (DamierResultAddress){
    number, damier_standard_slice_locate (all, &all->slices[number],
                                          is_turned ? damier_standard_board_turn (board) : *board)
  };
}
