#include "board/sprites.h"

#include <adwaita.h>
#include <math.h>

/* A larger board takes too much memory to keep when no widget shows it. */
#define LARGEST_SHARED_CELL 40

struct _DamierSprites
{
  GObject parent_instance;

  GdkDisplay *display; /* lists us under `key`, without a reference */
  char *key;
  DamierLook look;
  int cell;
  gboolean for_cairo;
  GHashTable *nodes;
  GThread *painter; /* of the board that is being prepared */
  DamierArtwork *prepared;
  char *prepared_name;
};

G_DEFINE_FINAL_TYPE (DamierSprites, damier_sprites, G_TYPE_OBJECT)

static GskRenderNode *
wait_for_painter (DamierSprites *self)
{
  GskRenderNode *node = g_thread_join (g_steal_pointer (&self->painter));

  g_clear_pointer (&self->prepared, damier_artwork_free);
  g_clear_pointer (&self->prepared_name, g_free);
  return node;
}

static void
damier_sprites_finalize (GObject *object)
{
  DamierSprites *self = DAMIER_SPRITES (object);
  GHashTable *shared = g_object_get_data (G_OBJECT (self->display), "damier-sprites");

  if (self->painter != NULL)
    gsk_render_node_unref (wait_for_painter (self));
  g_hash_table_remove (shared, self->key);
  g_hash_table_unref (self->nodes);
  g_object_unref (self->display);
  g_free (self->key);

  G_OBJECT_CLASS (damier_sprites_parent_class)->finalize (object);
}

static void
damier_sprites_class_init (DamierSpritesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_sprites_finalize;
}

static void
damier_sprites_init (DamierSprites *self)
{
  self->nodes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                       (GDestroyNotify) gsk_render_node_unref);
}

static GHashTable *
get_shared (GdkDisplay *display)
{
  GHashTable *shared = g_object_get_data (G_OBJECT (display), "damier-sprites");

  if (shared == NULL)
    {
      shared = g_hash_table_new (g_str_hash, g_str_equal);
      g_object_set_data_full (G_OBJECT (display), "damier-sprites", shared,
                              (GDestroyNotify) g_hash_table_unref);
    }
  return shared;
}

/* The system's high contrast replaces the default theme, but not one that was chosen. */
static DamierLook
get_look (GtkWidget *widget, const char *theme, int cell)
{
  AdwStyleManager *style = adw_style_manager_get_for_display (gtk_widget_get_display (widget));

  if (adw_style_manager_get_high_contrast (style) && g_str_equal (theme, DAMIER_DEFAULT_THEME))
    theme = "contrast";
  return (DamierLook){ g_intern_string (theme), adw_style_manager_get_dark (style),
                       cell / gtk_widget_get_scale_factor (widget) };
}

void
damier_sprites_follow_style (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

static gboolean
is_drawn_by_cairo (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);

  return native != NULL && GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native));
}

DamierSprites *
damier_sprites_obtain (GtkWidget *widget, const char *theme, int cell)
{
  GdkDisplay *display = gtk_widget_get_display (widget);
  DamierLook look = get_look (widget, theme, cell);
  gboolean for_cairo = is_drawn_by_cairo (widget);
  g_autofree char *key =
      g_strdup_printf ("%s %d %d %d %d", look.theme, look.is_dark, look.cell, cell, for_cairo);
  DamierSprites *self = g_hash_table_lookup (get_shared (display), key);

  if (self != NULL)
    return g_object_ref (self);

  self = g_object_new (DAMIER_TYPE_SPRITES, NULL);
  self->display = g_object_ref (display);
  self->key = g_steal_pointer (&key);
  self->look = look;
  self->cell = cell;
  self->for_cairo = for_cairo;
  g_hash_table_insert (get_shared (display), self->key, self);
  return self;
}

static GskRenderNode *
wrap_as_texture (cairo_surface_t *image, const graphene_rect_t *bounds)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), height * stride, (GDestroyNotify) cairo_surface_destroy,
      cairo_surface_reference (image));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, bounds);
}

/* GTK's cairo renderer converts the whole of a texture on every frame, but draws only the damaged
 * part of a cairo node. */
static GskRenderNode *
wrap_for_cairo (cairo_surface_t *image, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, image, bounds->origin.x, bounds->origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

/* The artwork's origin falls `phase` pixels right of and below the node's. */
static GskRenderNode *
render (DamierSprites *self, const DamierArtwork *artwork, double phase)
{
  double zoom = (double) self->cell / DAMIER_SQUARE_UNITS;
  cairo_rectangle_int_t box = damier_artwork_get_bounds (artwork);
  int left = (int) floor (box.x * zoom), top = (int) floor (box.y * zoom);
  int width = (int) ceil (box.width * zoom) + 2, height = (int) ceil (box.height * zoom) + 2;
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT ((float) left, (float) top, (float) width, (float) height);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (image);
  g_autoptr (GError) error = NULL;
  GskRenderNode *node;

  cairo_translate (cr, phase - left, phase - top);
  cairo_scale (cr, zoom, zoom);
  if (!damier_artwork_render (artwork, cr, &error))
    g_warning ("Cannot draw the board: %s", error->message);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  node = self->for_cairo ? wrap_for_cairo (image, &bounds) : wrap_as_texture (image, &bounds);
  cairo_surface_destroy (image);
  return node;
}

/* The centre of a square of odd width is the middle of a pixel. */
static GskRenderNode *
keep_for_squares (DamierSprites *self, const char *key, const DamierArtwork *artwork)
{
  GskRenderNode *node = render (self, artwork, self->cell % 2 * 0.5);

  g_hash_table_insert (self->nodes, g_strdup (key), node);
  return node;
}

GskRenderNode *
damier_sprites_get_piece (DamierSprites *self, const DamierPiece *piece)
{
  char key[] = { 'P', (char) ('0' + 2 * piece->side + (piece->is_king ? 1 : 0)),
                 (char) ('a' + piece->guards), (char) ('a' + piece->prisoners), '\0' };
  GskRenderNode *node = g_hash_table_lookup (self->nodes, key);
  g_autoptr (DamierArtwork) artwork = NULL;

  if (node != NULL)
    return node;

  artwork = damier_artwork_new (self->look);
  damier_artwork_add_piece (artwork, piece, (DamierPoint){ 0, 0 });
  return keep_for_squares (self, key, artwork);
}

GskRenderNode *
damier_sprites_get_number (DamierSprites *self, const char *number)
{
  GskRenderNode *node = g_hash_table_lookup (self->nodes, number);
  g_autoptr (DamierArtwork) artwork = NULL;

  if (node != NULL)
    return node;

  artwork = damier_artwork_new (self->look);
  damier_artwork_add_number (artwork, number, (DamierPoint){ 0, 0 });
  return keep_for_squares (self, number, artwork);
}

GskRenderNode *
damier_sprites_get_sign (DamierSprites *self, const char *id, int angle)
{
  g_autofree char *key = g_strdup_printf ("%s %d", id, angle);
  GskRenderNode *node = g_hash_table_lookup (self->nodes, key);
  g_autoptr (DamierArtwork) artwork = NULL;

  if (node != NULL)
    return node;

  artwork = damier_artwork_new (self->look);
  damier_artwork_add_sign (artwork, id, angle);
  return keep_for_squares (self, key, artwork);
}

/* With no names and no homes, all square boards of a size are one picture, from either side. */
static gboolean
is_bare (const DamierRules *rules, gboolean square_names)
{
  return !square_names && !rules->is_diamond && (rules->homes[0] | rules->homes[1]) == 0;
}

static char *
name_board (const DamierGeometry *geometry, gboolean square_names)
{
  if (is_bare (geometry->rules, square_names))
    return g_strdup_printf ("bare %d", geometry->rules->grid->size);
  return g_strdup_printf ("%s %d %d", geometry->rules->id, geometry->bottom_side, square_names);
}

static gpointer
render_prepared (gpointer data)
{
  DamierSprites *self = data;

  return render (self, self->prepared, 0);
}

void
damier_sprites_prepare_board (DamierSprites *self,
                              const DamierGeometry *geometry,
                              gboolean square_names)
{
  g_autofree char *key = name_board (geometry, square_names);
  DamierGeometry drawn = *geometry;

  if (is_bare (geometry->rules, square_names))
    drawn.bottom_side = DAMIER_WHITE;
  if (g_strcmp0 (self->prepared_name, key) == 0 || g_hash_table_contains (self->nodes, key))
    return;

  if (self->painter != NULL)
    gsk_render_node_unref (wait_for_painter (self));
  self->prepared_name = g_steal_pointer (&key);
  self->prepared = damier_artwork_new (self->look);
  damier_artwork_add_board (self->prepared, &drawn, square_names);
  self->painter = g_thread_new ("painter", render_prepared, self);
}

GskRenderNode *
damier_sprites_ref_board (DamierSprites *self,
                          const DamierGeometry *geometry,
                          gboolean square_names)
{
  g_autofree char *key = name_board (geometry, square_names);
  GskRenderNode *node = g_hash_table_lookup (self->nodes, key);

  if (node != NULL)
    return gsk_render_node_ref (node);

  damier_sprites_prepare_board (self, geometry, square_names);
  node = wait_for_painter (self);
  if (self->cell <= LARGEST_SHARED_CELL)
    g_hash_table_insert (self->nodes, g_steal_pointer (&key), gsk_render_node_ref (node));
  return node;
}

GskRenderNode *
damier_sprites_render_arrow (DamierSprites *self,
                             const DamierGeometry *geometry,
                             const DamierMove *move,
                             DamierArrowKind kind)
{
  g_autoptr (DamierArtwork) artwork = damier_artwork_new (self->look);

  damier_artwork_add_arrow (artwork, geometry, move, kind);
  return render (self, artwork, 0);
}
