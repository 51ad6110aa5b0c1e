#include "board/export.h"

#include "board/artwork.h"

#include <gio/gio.h>

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GBytes *
encode_png (cairo_surface_t *surface, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_status_t status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
  return NULL;
}

static GBytes *
render_png (const DamierArtwork *artwork, GError **error)
{
  cairo_rectangle_int_t box = damier_artwork_get_bounds (artwork);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, box.width, box.height);
  cairo_t *cr = cairo_create (surface);
  GBytes *png;

  cairo_translate (cr, -box.x, -box.y);
  png = damier_artwork_render (artwork, cr, error) ? encode_png (surface, error) : NULL;
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return png;
}

GBytes *
damier_export_position (const DamierRules *rules,
                        const DamierPosition *position,
                        const DamierImageStyle *style,
                        DamierImageFormat format,
                        GError **error)
{
  DamierGeometry geometry = { rules, style->bottom_side };
  DamierLook look = { .theme = style->theme != NULL ? style->theme : DAMIER_DEFAULT_THEME };
  g_autoptr (DamierArtwork) artwork = damier_artwork_new (look);
  DamierPiece piece;

  damier_artwork_add_board (artwork, &geometry, style->square_names);
  DAMIER_FOR_EACH_SQUARE (square, rules->squares)
    if (damier_position_get (position, square, &piece))
      damier_artwork_add_piece (artwork, &piece, damier_geometry_get_centre (&geometry, square));

  return format == DAMIER_IMAGE_SVG ? damier_artwork_to_svg (artwork) : render_png (artwork, error);
}
