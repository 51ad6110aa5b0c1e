/* What one position offers at a glance, with no line of play. No game is named: a question about
 * captures or rows finds none in a game that has none. */

#pragma once

#include "rules/rules.h"

/* A ladder is a run of at least so many jumps, which gains at least so many rows. */
#define DAMIER_LADDER_JUMPS 2
#define DAMIER_LADDER_ROWS 4

/* A difference that is worth telling. */
#define DAMIER_CLEAR_ROWS 2

/* The same board, with the other player to move. */
DamierPosition damier_pass_turn (const DamierPosition *position);

/* The piece that a legal capture jumps first. */
DamierSquare damier_find_first_jumped (const DamierRules *rules,
                                       const DamierPosition *position,
                                       const DamierMove *capture);

/* The pieces that the one on `square` could jump first, were it its turn. */
DamierSquares damier_find_attacked (const DamierRules *rules,
                                    const DamierPosition *position,
                                    DamierSquare square);

/* Whether the piece on `square` has some of `others` on each side, along one line. */
gboolean damier_is_between (const DamierGrid *grid, DamierSquare square, DamierSquares others);

/* Whether the first jump of a legal move is a man's, towards its own side (I2). */
gboolean damier_is_backward_jump (const DamierRules *rules,
                                  const DamierPosition *position,
                                  const DamierMove *capture);

/* Whether it takes a piece that is not adjacent (I3). */
gboolean damier_is_jump_from_afar (const DamierRules *rules,
                                   const DamierPosition *position,
                                   const DamierMove *capture);

/* The mover's pieces that could jump, and may not because another takes more (I4). */
DamierSquares damier_find_overruled (const DamierRules *rules, const DamierPosition *position);

guint damier_count_legal_moves (const DamierRules *rules, const DamierPosition *position);

/* The moves after which their player is sure to keep his material through the opponent's reply and
 * the captures that follow. */
guint damier_count_safe_moves (const DamierRules *rules, const DamierPosition *position);

/* Whether the opponent of `side` is sure to last more than `plies`. It answers FALSE rather than
 * search for more than a few milliseconds. */
gboolean damier_can_outlast (const DamierRules *rules,
                             const DamierPosition *position,
                             DamierSide side,
                             guint plies);

/* The most rows that one move gains. `move`, if given, receives it when that is more than 0. */
int
damier_find_most_rows (const DamierRules *rules, const DamierPosition *position, DamierMove *move);

/* The rows that the piece on `square` has still to travel. */
int
damier_measure_way (const DamierRules *rules, const DamierPosition *position, DamierSquare square);

/* The piece that has further to go than any other of its side, or DAMIER_NO_SQUARE. */
DamierSquare
damier_find_hindmost (const DamierRules *rules, const DamierPosition *position, DamierSide side);

/* On the four middle files of the two middle ranks. */
gboolean damier_is_central (const DamierGrid *grid, DamierSquare square);

/* On the dark diagonal from corner to corner. */
gboolean damier_is_on_long_diagonal (const DamierGrid *grid, DamierSquare square);
