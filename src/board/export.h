/* A position as an image file. Needs no display, and may run in any thread. */

#pragma once

#include "rules/rules.h"

typedef enum
{
  DAMIER_IMAGE_SVG,
  DAMIER_IMAGE_PNG,
} DamierImageFormat;

typedef struct
{
  const char *theme; /* NULL for the default */
  DamierSide bottom_side;
  gboolean square_names;
} DamierImageStyle;

GBytes *damier_export_position (const DamierRules *rules,
                                const DamierPosition *position,
                                const DamierImageStyle *style,
                                DamierImageFormat format,
                                GError **error);
