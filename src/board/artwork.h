/* An SVG picture put together from the shapes in resources/art and coloured by a theme. The screen
 * and exported images both come from here. Lengths are in the units of geometry.h. */

#pragma once

#include "board/geometry.h"
#include "board/marks.h"

#include <cairo.h>

#define DAMIER_DEFAULT_THEME "wood"

/* On squares narrower than this, names are enlarged, and outlined so that they can lie on pieces.
 */
#define DAMIER_SMALL_CELL 60

typedef struct
{
  const char *theme; /* an unknown one stands for the default */
  gboolean is_dark;
  int cell; /* the width of a square in logical pixels, or 0 for a picture of no set size */
} DamierLook;

typedef struct _DamierArtwork DamierArtwork;

DamierArtwork *damier_artwork_new (DamierLook look);
void damier_artwork_free (DamierArtwork *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierArtwork, damier_artwork_free)

void damier_artwork_add_board (DamierArtwork *self,
                               const DamierGeometry *geometry,
                               gboolean square_names);
void damier_artwork_add_piece (DamierArtwork *self, const DamierPiece *piece, DamierPoint centre);

/* In a corner of the square around `centre`. */
void damier_artwork_add_number (DamierArtwork *self, const char *number, DamierPoint centre);

/* A shape of signs.svg, at the origin. */
void damier_artwork_add_sign (DamierArtwork *self, const char *id, int angle);
void damier_artwork_add_arrow (DamierArtwork *self,
                               const DamierGeometry *geometry,
                               const DamierMove *move,
                               DamierArrowKind kind);

/* What the shapes added so far cover. */
cairo_rectangle_int_t damier_artwork_get_bounds (const DamierArtwork *self);

GBytes *damier_artwork_to_svg (const DamierArtwork *self);

/* Draws with one unit to each of `cr`'s. */
gboolean damier_artwork_render (const DamierArtwork *self, cairo_t *cr, GError **error);
