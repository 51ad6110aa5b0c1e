/* A scripted racer who walls off his home with six men while the other six run. */

#pragma once

#include "support.h"

typedef struct
{
  DamierSide side;
  guint held_moves; /* then he lets go */
  guint64 nodes;    /* 0: all those of level 7, at which he plays */
} Waller;

/* One race from the start. Gives the sign of the result for `opponent`, and adds to `plies`. */
int race_against_wall (Player opponent, Waller plan, guint *plies);
