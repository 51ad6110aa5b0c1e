/* Counts move sequences. A macro, so that each game's generator is inlined in its own count. */

#pragma once

#include "rules/rules.h"

/* Defines `static guint64 perft (position, depth)`. `count_moves` spares playing the last ply. */
#define DAMIER_DEFINE_PERFT(list_net_moves, apply, count_moves)                                    \
  static guint64 perft (const DamierPosition *position,                                            \
                        guint depth) /* NOLINT(misc-no-recursion) */                               \
  {                                                                                                \
    DamierNetMoveList moves;                                                                       \
    guint64 count = 0;                                                                             \
                                                                                                   \
    if (depth == 0)                                                                                \
      return 1;                                                                                    \
    list_net_moves (position, &moves);                                                             \
    for (guint i = 0; i < moves.length; i++)                                                       \
      {                                                                                            \
        DamierPosition next = *position;                                                           \
                                                                                                   \
        apply (&next, &moves.moves[i]);                                                            \
        count += depth == 2 ? count_moves (&next) : perft (&next, depth - 1);                      \
      }                                                                                            \
    return count;                                                                                  \
  }
