#include "app/analysis/chances-graph.h"

#include <math.h>

#include "play/wording.h"

#define MARGIN 6.0 /* keeps the dots inside */
#define DOT_RADIUS 3.5
#define SNAP_PIXELS 5 /* a click this near a dot means that move */
#define PAGE_PLIES 10

typedef struct
{
  int chances;
  DamierGrade grade;
} Point;

struct _DamierChancesGraph
{
  GtkWidget parent_instance;

  GArray *points;
  guint cursor;
  gboolean is_undecided; /* a finger is down, and may mean to scroll the panel */
};

G_DEFINE_FINAL_TYPE (DamierChancesGraph, damier_chances_graph, GTK_TYPE_WIDGET)

static guint ply_chosen_signal;

static guint
get_last_ply (DamierChancesGraph *self)
{
  return MAX (self->points->len, 2) - 1;
}

static double
get_ply_width (DamierChancesGraph *self)
{
  return MAX (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * MARGIN, 1) / get_last_ply (self);
}

static double
get_x (DamierChancesGraph *self, guint ply)
{
  return MARGIN + ply * get_ply_width (self);
}

static double
get_y (DamierChancesGraph *self, guint ply)
{
  double height = gtk_widget_get_height (GTK_WIDGET (self));
  double share = (double) g_array_index (self->points, Point, ply).chances / DAMIER_CERTAIN;

  return height - MARGIN - share * (height - 2 * MARGIN);
}

/* The colours are named in the style sheet: "graph_" and then `name`. */
static void
use_colour (DamierChancesGraph *self, cairo_t *cr, const char *name)
{
  g_autofree char *full_name = g_strconcat ("graph_", name, NULL);
  GdkRGBA colour = { 0 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (GTK_WIDGET (self)), full_name,
                                  &colour);
  gdk_cairo_set_source_rgba (cr, &colour);
}

static void
draw_area (DamierChancesGraph *self, cairo_t *cr, double width, double height)
{
  cairo_move_to (cr, 0, height);
  cairo_line_to (cr, 0, get_y (self, 0));
  for (guint ply = 0; ply < self->points->len; ply++)
    cairo_line_to (cr, get_x (self, ply), get_y (self, ply));
  cairo_line_to (cr, width, get_y (self, self->points->len - 1));
  cairo_line_to (cr, width, height);
  use_colour (self, cr, "black");
  cairo_fill (cr);

  cairo_rectangle (cr, 0, floor (height / 2), width, 1);
  use_colour (self, cr, "middle");
  cairo_fill (cr);
}

static void
draw_dot (DamierChancesGraph *self, cairo_t *cr, guint ply)
{
  DamierGrade grade = g_array_index (self->points, Point, ply).grade;

  if (grade == DAMIER_GRADE_NONE)
    return;

  /* The size tells the grade too, for those who cannot tell the colours. */
  cairo_arc (cr, get_x (self, ply), get_y (self, ply), DOT_RADIUS + 0.75 * (grade - 1), 0,
             2 * G_PI);
  use_colour (self, cr, damier_grade_get_style (grade));
  cairo_fill_preserve (cr);
  use_colour (self, cr, "black");
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
damier_chances_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DamierChancesGraph *self = DAMIER_CHANCES_GRAPH (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr;

  if (self->points->len == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  draw_area (self, cr, width, height);
  cairo_rectangle (cr, round (get_x (self, self->cursor)) - 1, 0, 2, height);
  use_colour (self, cr, "cursor");
  cairo_fill (cr);
  for (guint ply = 0; ply < self->points->len; ply++)
    draw_dot (self, cr, ply);
  cairo_destroy (cr);
}

static void
choose (DamierChancesGraph *self, double ply)
{
  if (self->points->len > 0)
    g_signal_emit (self, ply_chosen_signal, 0, (guint) CLAMP (ply, 0, self->points->len - 1));
}

static double
find_ply (DamierChancesGraph *self, double x)
{
  return round ((x - MARGIN) / get_ply_width (self));
}

static double
snap_to_dot (DamierChancesGraph *self, double x, double y)
{
  double nearest = SNAP_PIXELS;
  double chosen = find_ply (self, x);

  for (guint ply = 0; ply < self->points->len; ply++)
    {
      double distance = hypot (get_x (self, ply) - x, get_y (self, ply) - y);

      if (g_array_index (self->points, Point, ply).grade != DAMIER_GRADE_NONE && distance < nearest)
        {
          nearest = distance;
          chosen = ply;
        }
    }
  return chosen;
}

static void
take_press (DamierChancesGraph *self, GtkGestureDrag *gesture)
{
  double x = 0, y = 0;

  self->is_undecided = FALSE;
  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  choose (self, snap_to_dot (self, x, y));
}

static void
on_drag_begin (DamierChancesGraph *self, double x, double y, GtkGestureDrag *gesture)
{
  self->is_undecided =
      gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) != NULL;
  if (!self->is_undecided)
    take_press (self, gesture);
}

static void
on_drag_update (DamierChancesGraph *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;

  if (self->is_undecided && gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, 0))
    take_press (self, gesture);
  if (!self->is_undecided && fabs (dx) >= 1 && gtk_gesture_drag_get_start_point (gesture, &x, NULL))
    choose (self, find_ply (self, x + dx));
}

static void
on_drag_end (DamierChancesGraph *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (self->is_undecided)
    take_press (self, gesture);
}

static void
on_drag_cancelled (DamierChancesGraph *self)
{
  self->is_undecided = FALSE;
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *plies)
{
  DamierChancesGraph *self = DAMIER_CHANCES_GRAPH (widget);

  choose (self, (double) self->cursor + g_variant_get_int32 (plies));
}

void
damier_chances_graph_set_nodes (DamierChancesGraph *self, GPtrArray *nodes)
{
  g_array_set_size (self->points, nodes->len);
  for (guint ply = 0; ply < nodes->len; ply++)
    g_array_index (self->points, Point, ply) = (Point){
      damier_review_get_chances (nodes->pdata[ply], DAMIER_BLACK),
      damier_review_get_grade (nodes->pdata[ply]),
    };
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) get_last_ply (self),
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
damier_chances_graph_set_cursor (DamierChancesGraph *self, guint ply, const char *text)
{
  self->cursor = ply;
  /* Older screen readers ignore the value's text, but speak a description that changes. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                  (double) ply, GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
damier_chances_graph_finalize (GObject *object)
{
  g_array_unref (DAMIER_CHANCES_GRAPH (object)->points);
  G_OBJECT_CLASS (damier_chances_graph_parent_class)->finalize (object);
}

static void
damier_chances_graph_class_init (DamierChancesGraphClass *klass)
{
  static const struct
  {
    guint key;
    int plies;
  } steps[] = {
    { GDK_KEY_Left, -1 },
    { GDK_KEY_Right, 1 },
    { GDK_KEY_Page_Up, -PAGE_PLIES },
    { GDK_KEY_Page_Down, PAGE_PLIES },
    { GDK_KEY_Home, -DAMIER_MAX_PLIES },
    { GDK_KEY_End, DAMIER_MAX_PLIES },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_chances_graph_finalize;
  widget_class->snapshot = damier_chances_graph_snapshot;
  ply_chosen_signal = g_signal_new ("ply-chosen", DAMIER_TYPE_CHANCES_GRAPH, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_install_action (widget_class, "graph.step", "i", on_step);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    gtk_widget_class_add_binding_action (widget_class, steps[i].key, 0, "graph.step", "i",
                                         steps[i].plies);
  gtk_widget_class_set_css_name (widget_class, "chancesgraph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/chances-graph.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_cancelled);
}

static void
damier_chances_graph_init (DamierChancesGraph *self)
{
  self->points = g_array_new (FALSE, FALSE, sizeof (Point));
  gtk_widget_init_template (GTK_WIDGET (self));
}
