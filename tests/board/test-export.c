#include "board/artwork.h"
#include "board/export.h"
#include "board/geometry.h"
#include "support.h"

static const char *const themes[] = { "wood", "green", "contrast" };

static cairo_status_t
read_bytes (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                          : CAIRO_STATUS_READ_ERROR;
}

static GBytes *
export_as (const DamierGeometry *geometry,
           const DamierPosition *position,
           const char *theme,
           DamierImageFormat format)
{
  DamierImageStyle style = { theme, geometry->bottom_side, TRUE };
  g_autoptr (GError) error = NULL;
  GBytes *bytes = damier_export_position (geometry->rules, position, &style, format, &error);

  g_assert_no_error (error);
  return bytes;
}

static cairo_surface_t *
draw (const DamierGeometry *geometry, const DamierPosition *position, const char *theme)
{
  g_autoptr (GBytes) png = export_as (geometry, position, theme, DAMIER_IMAGE_PNG);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream (read_bytes, stream);

  g_assert_cmpint (cairo_image_surface_get_width (image), ==,
                   2 * damier_geometry_get_radius (geometry));
  return image;
}

/* From 0 to 255, `below` units under the centre of a square. */
static int
grey_at (cairo_surface_t *image, const DamierGeometry *geometry, DamierSquare square, int below)
{
  DamierPoint point = damier_geometry_get_centre (geometry, square);
  int radius = damier_geometry_get_radius (geometry);
  const guint32 *pixels = (const guint32 *) (void *) cairo_image_surface_get_data (image);
  guint32 pixel = pixels[((int) point.y + below + radius) * 2 * radius + (int) point.x + radius];

  return (int) (3 * (pixel >> 16 & 255) + 6 * (pixel >> 8 & 255) + (pixel & 255)) / 10;
}

static void
test_sides_differ_without_colour (gconstpointer data)
{
  const DamierRules *rules = data;
  DamierGeometry geometry = { rules, DAMIER_WHITE };

  for (gsize i = 0; i < G_N_ELEMENTS (themes); i++)
    {
      cairo_surface_t *image = draw (&geometry, &rules->start, themes[i]);

      DAMIER_FOR_EACH_SQUARE (square, rules->start.pieces[DAMIER_BLACK])
        g_assert_cmpint (grey_at (image, &geometry, square, -6), <, 80);
      DAMIER_FOR_EACH_SQUARE (square, rules->start.pieces[DAMIER_WHITE])
        g_assert_cmpint (grey_at (image, &geometry, square, -6), >, 200);
      cairo_surface_destroy (image);
    }
}

static void
test_stack_shows_its_checkers_in_order (void)
{
  const DamierRules *rules = &damier_stack_em_rules;
  DamierGeometry geometry = { rules, DAMIER_BLACK };
  DamierPosition position = position_of (rules, "W:WK15(wwwwwwwwwwwbbbbbbbbbbbb):B");

  for (gsize i = 0; i < G_N_ELEMENTS (themes); i++)
    {
      cairo_surface_t *image = draw (&geometry, &position, themes[i]);

      for (int depth = 0; depth < 12; depth++)
        {
          g_assert_cmpint (grey_at (image, &geometry, square_of (rules, "15"), 5 + depth), >, 130);
          g_assert_cmpint (grey_at (image, &geometry, square_of (rules, "15"), 26 + depth), <, 100);
        }
      cairo_surface_destroy (image);
    }
}

/* Every shape that it uses is in the file. */
static void
test_svg_stands_alone (gconstpointer rules)
{
  DamierGeometry geometry = { rules, DAMIER_BLACK };
  g_autoptr (GBytes) bytes = export_as (&geometry, &geometry.rules->start, NULL, DAMIER_IMAGE_SVG);
  g_autofree char *svg = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_true (g_str_has_prefix (svg, "<svg "));
  g_assert_nonnull (strstr (svg, "href=\"#black-man\""));
  for (const char *use = strstr (svg, "href=\""); use != NULL; use = strstr (use + 1, "href=\""))
    {
      const char *name = use + strlen ("href=\"#");
      g_autofree char *id = g_strdup_printf ("id=\"%.*s\"", (int) strcspn (name, "\""), name);

      g_assert_nonnull (strstr (svg, id));
    }
}

static void
test_unknown_theme_is_the_default (void)
{
  DamierGeometry geometry = { &damier_standard_rules, DAMIER_BLACK };
  const DamierPosition *start = &geometry.rules->start;
  g_autoptr (GBytes) unknown = export_as (&geometry, start, "marble", DAMIER_IMAGE_SVG);
  g_autoptr (GBytes) wood = export_as (&geometry, start, "wood", DAMIER_IMAGE_SVG);
  g_autoptr (GBytes) green = export_as (&geometry, start, "green", DAMIER_IMAGE_SVG);

  g_assert_true (g_bytes_equal (unknown, wood));
  g_assert_false (g_bytes_equal (green, wood));
}

static guint
count_arrow_heads (const char *route)
{
  DamierGeometry geometry = { &damier_race_rules, DAMIER_WHITE };
  DamierMove move = move_of (geometry.rules, route);
  g_autoptr (DamierArtwork) artwork = damier_artwork_new ((DamierLook){ DAMIER_DEFAULT_THEME });
  g_autoptr (GBytes) svg = NULL;
  g_auto (GStrv) parts = NULL;

  damier_artwork_add_arrow (artwork, &geometry, &move, DAMIER_ARROW_HINT);
  svg = damier_artwork_to_svg (artwork);
  parts = g_strsplit (g_bytes_get_data (svg, NULL), "#arrow-head", -1);
  return g_strv_length (parts) - 1;
}

static void
test_arrow_shows_where_it_turns_back (void)
{
  g_assert_cmpuint (count_arrow_heads ("e5-c3-a1"), ==, 1);
  g_assert_cmpuint (count_arrow_heads ("c3-a1-c3"), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("sides-differ-without-colour", test_sides_differ_without_colour);
  add_test_for_each_game ("svg-stands-alone", test_svg_stands_alone);
  g_test_add_func ("/export/stack-shows-its-checkers-in-order",
                   test_stack_shows_its_checkers_in_order);
  g_test_add_func ("/export/unknown-theme-is-the-default", test_unknown_theme_is_the_default);
  g_test_add_func ("/artwork/arrow-shows-where-it-turns-back",
                   test_arrow_shows_where_it_turns_back);
  return g_test_run ();
}
