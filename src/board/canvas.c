#include "board/canvas.h"

#include "board/sprites.h"
#include "rules/notation.h"

#include <math.h>

#define BADGE_SHIFT 27

struct _DamierCanvas
{
  GtkWidget *widget;
  DamierSprites *sprites;

  /* Too large to share or too many to keep, so kept here with what they were made for. */
  GskRenderNode *board;
  DamierGeometry geometry;
  gboolean square_names;
  GskRenderNode *arrows_node;
  GArray *arrows;
};

/* In device pixels. */
typedef struct
{
  int scale;
  int cell;
  int centre_x;
  int centre_y;
} Fit;

typedef struct
{
  const DamierScene *scene;
  DamierSprites *sprites;
  GtkSnapshot *snapshot;
  int cell;
} Brush;

typedef struct
{
  const char *id;
  guint sign;
  gboolean is_square; /* and so turns with the board */
} Layer;

static const Layer under_pieces[] = {
  { "start", DAMIER_MARK_START, TRUE },    { "last-move", DAMIER_SIGN_LAST_MOVE, TRUE },
  { "taken", DAMIER_SIGN_TAKEN },          { "highlight", DAMIER_MARK_HIGHLIGHT, TRUE },
  { "picked", DAMIER_MARK_PICKED, TRUE },  { "good", DAMIER_MARK_GOOD, TRUE },
  { "bad", DAMIER_MARK_BAD, TRUE },        { "held", DAMIER_SIGN_HELD, TRUE },
  { "drop", DAMIER_SIGN_DROP, TRUE },      { "refused", DAMIER_SIGN_REFUSED, TRUE },
  { "mover", DAMIER_SIGN_MOVER },          { "capturer", DAMIER_SIGN_CAPTURER, TRUE },
  { "highlight", DAMIER_MARK_HINT, TRUE }, { "star", DAMIER_MARK_STAR },
};

static const Layer over_pieces[] = {
  { "far-target", DAMIER_SIGN_FAR_TARGET },
  { "target", DAMIER_SIGN_TARGET },
  { "focus", DAMIER_SIGN_FOCUS, TRUE },
  { "picked-badge", DAMIER_MARK_PICKED },
  { "good-badge", DAMIER_MARK_GOOD },
  { "bad-badge", DAMIER_MARK_BAD },
  { "stop", DAMIER_SIGN_STOP },
};

DamierCanvas *
damier_canvas_new (GtkWidget *widget)
{
  DamierCanvas *self = g_new0 (DamierCanvas, 1);

  self->widget = widget;
  self->arrows = g_array_new (FALSE, FALSE, sizeof (DamierArrow));
  damier_sprites_follow_style (widget);
  return self;
}

void
damier_canvas_free (DamierCanvas *self)
{
  g_clear_pointer (&self->board, gsk_render_node_unref);
  g_clear_pointer (&self->arrows_node, gsk_render_node_unref);
  g_clear_object (&self->sprites);
  g_array_unref (self->arrows);
  g_free (self);
}

static Fit
get_fit (DamierCanvas *self, const DamierGeometry *geometry)
{
  int scale = gtk_widget_get_scale_factor (self->widget);
  int width = gtk_widget_get_width (self->widget) * scale;
  int height = gtk_widget_get_height (self->widget) * scale;
  int cell = MIN (width, height) * DAMIER_SQUARE_UNITS / 2 / damier_geometry_get_radius (geometry);

  return (Fit){ scale, MAX (cell, 1), width / 2, height / 2 };
}

DamierPoint
damier_canvas_to_board (DamierCanvas *self, const DamierGeometry *geometry, double x, double y)
{
  Fit fit = get_fit (self, geometry);

  return (DamierPoint){ (x * fit.scale - fit.centre_x) * DAMIER_SQUARE_UNITS / fit.cell,
                        (y * fit.scale - fit.centre_y) * DAMIER_SQUARE_UNITS / fit.cell };
}

GtkAllocation
damier_canvas_get_square_box (DamierCanvas *self,
                              const DamierGeometry *geometry,
                              DamierSquare square)
{
  Fit fit = get_fit (self, geometry);
  DamierPoint centre = damier_geometry_get_centre (geometry, square);
  double size = fit.cell / (geometry->rules->is_diamond ? G_SQRT2 : 1);
  double left = fit.centre_x + centre.x * fit.cell / DAMIER_SQUARE_UNITS - size / 2;
  double top = fit.centre_y + centre.y * fit.cell / DAMIER_SQUARE_UNITS - size / 2;

  return (GtkAllocation){ (int) left / fit.scale, (int) top / fit.scale, (int) size / fit.scale,
                          (int) size / fit.scale };
}

/* Lettered squares are named along the edges, so all of them are or none. */
static gboolean
shows_all_names (const DamierScene *scene)
{
  return scene->square_names || (scene->named != 0 && !scene->geometry.rules->is_numbered);
}

static void
update_board (DamierCanvas *self, const DamierScene *scene, int cell)
{
  g_autoptr (DamierSprites) sprites = damier_sprites_obtain (self->widget, scene->theme, cell);

  if (!g_set_object (&self->sprites, sprites) && self->geometry.rules == scene->geometry.rules &&
      self->geometry.bottom_side == scene->geometry.bottom_side &&
      self->square_names == shows_all_names (scene))
    return;

  self->geometry = scene->geometry;
  self->square_names = shows_all_names (scene);
  g_clear_pointer (&self->arrows_node, gsk_render_node_unref);
  g_array_set_size (self->arrows, 0);
  g_clear_pointer (&self->board, gsk_render_node_unref);
  damier_sprites_prepare_board (sprites, &self->geometry, self->square_names);
}

void
damier_canvas_prepare (DamierCanvas *self, const DamierScene *scene)
{
  if (self->sprites == NULL && scene->geometry.rules != NULL &&
      gtk_widget_get_mapped (self->widget))
    update_board (self, scene, get_fit (self, &scene->geometry).cell);
}

static gboolean
arrows_equal (const GArray *a, const GArray *b)
{
  return a->len == b->len &&
         (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (DamierArrow)) == 0);
}

static void
update_arrows (DamierCanvas *self, const GArray *arrows)
{
  GtkSnapshot *snapshot;

  if (arrows == NULL || arrows_equal (arrows, self->arrows))
    return;

  g_array_set_size (self->arrows, 0);
  g_array_append_vals (self->arrows, arrows->data, arrows->len);
  snapshot = gtk_snapshot_new ();
  for (guint i = 0; i < arrows->len; i++)
    {
      const DamierArrow *arrow = &g_array_index (arrows, DamierArrow, i);
      g_autoptr (GskRenderNode) node =
          damier_sprites_render_arrow (self->sprites, &self->geometry, &arrow->move, arrow->kind);

      gtk_snapshot_append_node (snapshot, node);
    }
  g_clear_pointer (&self->arrows_node, gsk_render_node_unref);
  self->arrows_node = gtk_snapshot_free_to_node (snapshot);
}

static float
to_pixel (const Brush *brush, double units)
{
  return (float) floor (units * brush->cell / DAMIER_SQUARE_UNITS + 0.25);
}

static void
stamp (const Brush *brush, GskRenderNode *node, DamierPoint point)
{
  gtk_snapshot_save (brush->snapshot);
  gtk_snapshot_translate (
      brush->snapshot, &GRAPHENE_POINT_INIT (to_pixel (brush, point.x), to_pixel (brush, point.y)));
  gtk_snapshot_append_node (brush->snapshot, node);
  gtk_snapshot_restore (brush->snapshot);
}

static void
draw_sign (const Brush *brush, const char *id, gboolean is_square, DamierSquares squares)
{
  const DamierGeometry *geometry = &brush->scene->geometry;
  GskRenderNode *node;

  if (squares == 0)
    return;

  node = damier_sprites_get_sign (brush->sprites, id,
                                  is_square ? damier_geometry_get_angle (geometry) : 0);
  DAMIER_FOR_EACH_SQUARE (square, squares)
    stamp (brush, node, damier_geometry_get_centre (geometry, square));
}

static void
draw_layers (const Brush *brush, const Layer *layers, gsize n_layers)
{
  for (gsize i = 0; i < n_layers; i++)
    draw_sign (brush, layers[i].id, layers[i].is_square, brush->scene->signs[layers[i].sign]);
}

static void
draw_numbers (const Brush *brush, DamierSquares squares)
{
  const DamierGeometry *geometry = &brush->scene->geometry;

  DAMIER_FOR_EACH_SQUARE (square,
                          geometry->rules->is_numbered ? squares & geometry->rules->squares : 0)
    stamp (brush,
           damier_sprites_get_number (brush->sprites, damier_square_name (geometry->rules, square)),
           damier_geometry_get_centre (geometry, square));
}

/* A named square's number has a plate, since it may lie on any mark. Arrows pass between the two.
 * The hint's badge gives way to its arrow. */
static void
draw_arrows_and_names (const Brush *brush, GskRenderNode *arrows)
{
  const DamierScene *scene = brush->scene;
  DamierSquares named =
      scene->square_names || !scene->geometry.rules->is_numbered ? 0 : scene->named;

  draw_sign (brush, "name-plate", FALSE, named);
  if (arrows != NULL)
    gtk_snapshot_append_node (brush->snapshot, arrows);
  else
    draw_sign (brush, "hint-badge", FALSE, scene->signs[DAMIER_MARK_HINT]);
  draw_numbers (brush, named);
}

/* Numbers are part of the board's picture, so those under a sign or in `covered` are drawn again.
 */
static void
restore_numbers (const Brush *brush, DamierSquares covered)
{
  if (!brush->scene->square_names)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (under_pieces); i++)
    if (under_pieces[i].is_square || under_pieces[i].sign == DAMIER_SIGN_MOVER)
      covered |= brush->scene->signs[under_pieces[i].sign];
  draw_numbers (brush, covered);
}

static void
draw_piece (const Brush *brush, const DamierPiece *piece, DamierPoint point, double opacity)
{
  if (opacity < 1)
    gtk_snapshot_push_opacity (brush->snapshot, opacity);
  stamp (brush, damier_sprites_get_piece (brush->sprites, piece), point);
  if (opacity < 1)
    gtk_snapshot_pop (brush->snapshot);
}

static double
get_opacity (const DamierScene *scene, DamierSquare square)
{
  if (scene->is_dragging && square == scene->dragged)
    return 0.3;
  return damier_squares_have (scene->pose.lingering, square) ? DAMIER_LINGERING_OPACITY : 1;
}

static void
draw_resting (const Brush *brush, DamierSquares squares)
{
  const DamierScene *scene = brush->scene;
  DamierPiece piece;

  DAMIER_FOR_EACH_SQUARE (square, squares)
    if (damier_position_get (&scene->pose.resting, square, &piece))
      draw_piece (brush, &piece, damier_geometry_get_centre (&scene->geometry, square),
                  get_opacity (scene, square));
}

static void
draw_lifted (const Brush *brush,
             const DamierPiece *piece,
             DamierPoint ground,
             double lift,
             double opacity)
{
  if (lift > 0 && opacity >= 1)
    stamp (brush, damier_sprites_get_sign (brush->sprites, "shadow", 0), ground);
  ground.y -= lift * DAMIER_SQUARE_UNITS;
  draw_piece (brush, piece, ground, opacity);
}

static void
draw_actor (const Brush *brush, const DamierActor *actor)
{
  DamierPoint from = damier_geometry_get_centre (&brush->scene->geometry, actor->from);
  DamierPoint to = damier_geometry_get_centre (&brush->scene->geometry, actor->to);
  DamierPoint ground = { from.x + (to.x - from.x) * actor->progress,
                         from.y + (to.y - from.y) * actor->progress };

  draw_lifted (brush, &actor->piece, ground, actor->lift, actor->opacity);
}

static void
draw_pieces (const Brush *brush)
{
  const DamierPose *pose = &brush->scene->pose;
  DamierSquares occupied = damier_position_occupied (&pose->resting);
  DamierSquares on_top = pose->actor.is_beneath ? damier_bit (pose->actor.to) : 0;

  draw_resting (brush, occupied & ~on_top);
  draw_sign (brush, "star-badge", FALSE, brush->scene->signs[DAMIER_MARK_STAR] & occupied);
  if (pose->actor.opacity > 0)
    draw_actor (brush, &pose->actor);
  draw_resting (brush, on_top);
}

static void
draw_dragged (const Brush *brush)
{
  const DamierScene *scene = brush->scene;
  DamierPoint ground = { scene->pointer.x, scene->pointer.y + 12 };
  DamierPiece piece;

  if (scene->is_dragging && damier_position_get (&scene->pose.resting, scene->dragged, &piece))
    draw_lifted (brush, &piece, ground, 0.12, 1);
}

/* Where moves with different results end on one square, each badge leans the way its move comes. */
static DamierPoint
place_badge (const DamierScene *scene, const DamierBadge *badge)
{
  const DamierMove *move = &badge->move;
  DamierPoint to = damier_geometry_get_centre (&scene->geometry, damier_move_to (move));
  DamierPoint from = damier_geometry_get_centre (&scene->geometry, move->squares[move->length - 2]);
  double share = BADGE_SHIFT / hypot (from.x - to.x, from.y - to.y);

  for (guint i = 0; i < scene->badges->len; i++)
    {
      const DamierBadge *other = &g_array_index (scene->badges, DamierBadge, i);

      if (other->kind != badge->kind && damier_move_to (&other->move) == damier_move_to (move))
        return (DamierPoint){ to.x + (from.x - to.x) * share, to.y + (from.y - to.y) * share };
    }
  return to;
}

static void
draw_badges (const Brush *brush)
{
  static const char *const ids[DAMIER_N_BADGES] = {
    [DAMIER_BADGE_LOSS] = "loss", [DAMIER_BADGE_DRAW] = "draw", [DAMIER_BADGE_WIN] = "win"
  };
  const GArray *badges = brush->scene->badges;

  for (guint i = badges != NULL ? badges->len : 0; i > 0; i--)
    {
      const DamierBadge *badge = &g_array_index (badges, DamierBadge, i - 1);

      if (badge->kind != DAMIER_BADGE_UNKNOWN)
        stamp (brush, damier_sprites_get_sign (brush->sprites, ids[badge->kind], 0),
               place_badge (brush->scene, badge));
    }
}

/* Everything but the board itself. NULL if that is nothing. */
static GskRenderNode *
draw_contents (DamierCanvas *self, const DamierScene *scene, Fit fit)
{
  Brush brush = { scene, self->sprites, gtk_snapshot_new (), fit.cell };
  gboolean is_small = fit.cell / fit.scale < DAMIER_SMALL_CELL;

  update_arrows (self, scene->arrows);
  draw_layers (&brush, under_pieces, G_N_ELEMENTS (under_pieces));
  if (!is_small)
    restore_numbers (&brush, 0);
  draw_pieces (&brush);
  if (is_small)
    restore_numbers (&brush, damier_position_occupied (&scene->pose.resting));
  draw_arrows_and_names (&brush, self->arrows_node);
  draw_layers (&brush, over_pieces, G_N_ELEMENTS (over_pieces));
  draw_badges (&brush);
  draw_dragged (&brush);
  return gtk_snapshot_free_to_node (brush.snapshot);
}

void
damier_canvas_draw (DamierCanvas *self, const DamierScene *scene, GtkSnapshot *snapshot)
{
  Fit fit = get_fit (self, &scene->geometry);
  g_autoptr (GskRenderNode) contents = NULL;

  update_board (self, scene, fit.cell);
  contents = draw_contents (self, scene, fit);
  if (self->board == NULL)
    self->board = damier_sprites_ref_board (self->sprites, &self->geometry, self->square_names);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_scale (snapshot, 1.0F / (float) fit.scale, 1.0F / (float) fit.scale);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT ((float) fit.centre_x, (float) fit.centre_y));
  gtk_snapshot_append_node (snapshot, self->board);
  if (contents != NULL)
    gtk_snapshot_append_node (snapshot, contents);
  gtk_snapshot_restore (snapshot);
}
