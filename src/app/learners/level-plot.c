#include "config.h"

#include "app/learners/level-plot.h"

#include <glib/gi18n.h>

#include "play/date-text.h"

/* The level's axis ends on multiples of this. */
#define LEVEL_STEP 100

/* In pixels: room for the labels. */
#define LEFT 44
#define RIGHT 12
#define TOP 10
#define BOTTOM 26
#define DOT_RADIUS 3.5

struct _DamierLevelPlot
{
  GtkDrawingArea parent_instance;

  GArray *points;
};

G_DEFINE_FINAL_TYPE (DamierLevelPlot, damier_level_plot, GTK_TYPE_DRAWING_AREA)

typedef struct
{
  DamierLevelPoint low;
  DamierLevelPoint high;
  double width;
  double height;
} Frame;

static Frame
find_frame (const GArray *points, int width, int height)
{
  const DamierLevelPoint *point = (const DamierLevelPoint *) points->data;
  Frame frame = { point[0], point[points->len - 1], width - LEFT - RIGHT, height - TOP - BOTTOM };

  for (guint i = 0; i < points->len; i++)
    {
      frame.low.level = MIN (frame.low.level, point[i].level / LEVEL_STEP * LEVEL_STEP);
      frame.high.level = MAX (frame.high.level, (point[i].level / LEVEL_STEP + 1) * LEVEL_STEP);
    }
  return frame;
}

static double
find_x (const Frame *frame, guint day)
{
  guint days = frame->high.day - frame->low.day;

  return LEFT + frame->width * (days > 0 ? (double) (day - frame->low.day) / days : 0.5);
}

static double
find_y (const Frame *frame, guint level)
{
  return TOP + frame->height * (frame->high.level - level) / (frame->high.level - frame->low.level);
}

static char *
name_day (guint day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);
  return damier_date_to_words ((DamierDate){ .year = g_date_get_year (&date),
                                             .month = g_date_get_month (&date),
                                             .day = g_date_get_day (&date) });
}

/* Takes `text`. The share `anchor` of its width lies left of `x`, and its middle is at `y`. */
static void
draw_label (GtkWidget *widget, cairo_t *cr, char *text, double x, double y, double anchor)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, x - anchor * width, y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  g_free (text);
}

static void
draw_axes (GtkWidget *widget, cairo_t *cr, const Frame *frame)
{
  guint levels[] = { frame->low.level, (frame->low.level + frame->high.level) / 2,
                     frame->high.level };
  gboolean is_one_day = frame->low.day == frame->high.day;
  double baseline = TOP + frame->height + BOTTOM * 0.6;

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      draw_label (widget, cr, g_strdup_printf ("%u", levels[i]), LEFT - 8,
                  find_y (frame, levels[i]), 1);
      cairo_rectangle (cr, LEFT, find_y (frame, levels[i]), frame->width, 0.25);
      cairo_fill (cr);
    }
  draw_label (widget, cr, name_day (frame->low.day), find_x (frame, frame->low.day), baseline,
              is_one_day ? 0.5 : 0);
  if (!is_one_day)
    draw_label (widget, cr, name_day (frame->high.day), LEFT + frame->width, baseline, 1);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GArray *points = DAMIER_LEVEL_PLOT (area)->points;
  const DamierLevelPoint *point = (const DamierLevelPoint *) points->data;
  Frame frame = find_frame (points, width, height);
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &colour);
  gdk_cairo_set_source_rgba (cr, &colour);
  draw_axes (GTK_WIDGET (area), cr, &frame);
  cairo_new_path (cr);
  for (guint i = 0; i < points->len; i++)
    cairo_line_to (cr, find_x (&frame, point[i].day), find_y (&frame, point[i].level));
  cairo_stroke (cr);
  for (guint i = 0; i < points->len; i++)
    {
      cairo_arc (cr, find_x (&frame, point[i].day), find_y (&frame, point[i].level), DOT_RADIUS, 0,
                 2 * G_PI);
      cairo_fill (cr);
    }
}

void
damier_level_plot_show (DamierLevelPlot *self, GArray *points)
{
  DamierLevelPoint first = g_array_index (points, DamierLevelPoint, 0);
  DamierLevelPoint last = g_array_index (points, DamierLevelPoint, points->len - 1);
  g_autofree char *first_day = name_day (first.day);
  g_autofree char *last_day = name_day (last.day);
  g_autofree char *spoken = g_strdup_printf (_ ("Puzzle level: %1$u on %2$s, and %3$u on %4$s"),
                                             first.level, first_day, last.level, last_day);

  g_clear_pointer (&self->points, g_array_unref);
  self->points = g_array_ref (points);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

static void
damier_level_plot_finalize (GObject *object)
{
  g_clear_pointer (&DAMIER_LEVEL_PLOT (object)->points, g_array_unref);
  G_OBJECT_CLASS (damier_level_plot_parent_class)->finalize (object);
}

static void
damier_level_plot_class_init (DamierLevelPlotClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_level_plot_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
damier_level_plot_init (DamierLevelPlot *self)
{
}
