/* A position for paper: plain shapes in black, white and one grey. */

#pragma once

#include <pango/pangocairo.h>

#include "rules/rules.h"

typedef struct
{
  const DamierRules *rules;
  DamierPosition position;
  DamierSide bottom_side;
  DamierSquares marks;
  const DamierMove *arrows; /* not owned */
  guint n_arrows;
} DamierPrintedBoard;

/* In the square of that size whose top left corner is the origin. */
void damier_diagram_draw (const DamierPrintedBoard *board,
                          cairo_t *cr,
                          PangoContext *pango,
                          double size);
