#include "app/task/snug-layout.h"

#include "app/widgets/measure.h"

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int
measure_content (GtkWidget *scroller, int width)
{
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));

  return damier_measure_least (gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                               GTK_ORIENTATION_VERTICAL, width);
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  GtkWidget *scroller = gtk_widget_get_first_child (widget);
  int first = damier_measure_least (scroller, orientation, -1);
  int second = damier_measure_least (gtk_widget_get_last_child (widget), orientation, -1);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? first + second : MAX (first, second);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural = MAX (first, measure_content (scroller, for_size)) + second;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *scroller = gtk_widget_get_first_child (widget);
  GtkWidget *follower = gtk_widget_get_last_child (widget);
  int content = measure_content (scroller, width);
  int below = damier_measure_least (follower, GTK_ORIENTATION_VERTICAL, width);
  int above = MAX (MIN (content, height - below),
                   damier_measure_least (scroller, GTK_ORIENTATION_VERTICAL, width));

  gtk_widget_size_allocate (scroller, &(GtkAllocation){ 0, 0, width, above }, -1);
  gtk_widget_size_allocate (follower, &(GtkAllocation){ 0, above, width, below }, -1);
}

GtkLayoutManager *
damier_snug_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
