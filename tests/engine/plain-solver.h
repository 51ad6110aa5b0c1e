/* A second solver for Standard's endings, one position at a time and with the rules' own moves. It
 * shares nothing with the one that makes the result tables. */

#pragma once

#include "rules/rules.h"

/* 1, 0 or -1 for the player to move, in a position that follows a capture or a man's move. */
typedef int (*PlainJudge) (const DamierPosition *position);

/* `plies` are those to the next capture or man's move, or to the end, when `result` is not 0. */
typedef void (*PlainVisit) (const DamierPosition *position, int result, guint plies, gpointer data);

typedef void (*PositionFunc) (const DamierPosition *position, gpointer data);

/* Calls `func` with each way to add so many men, or kings, of each side to `position`. */
void place_pieces (DamierPosition position,
                   guint blacks,
                   guint whites,
                   gboolean are_kings,
                   PositionFunc func,
                   gpointer data);

/* Solves every position with those men and so many kings, for both sides to move, under the 40-move
 * rule. */
void plain_solve (const DamierPosition *men,
                  const guint n_kings[2],
                  PlainJudge judge,
                  PlainVisit visit,
                  gpointer data);
