/* The demonstration that opens a course: a few steps that lead from the real set-up to a win. */

#pragma once

#include "learn/element.h"
#include "learn/verdict.h"

typedef struct
{
  char *text;              /* translated */
  GArray *plies;           /* DamierPly: the moves that lead to `position`; may be empty */
  DamierPosition position; /* what the text is about */
  DamierSquares marks;
} DamierDemoStep;

/* The DamierDemoSteps of a <lesson>, of which most have none. Faults are noted on the elements. */
GArray *damier_demo_read (DamierElement *lesson, const DamierRules *rules);
