#include "app/learn/snug-layout.h"

#include "app/measure.h"

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  int first = damier_measure_least (gtk_widget_get_first_child (widget), orientation, -1);
  int second = damier_measure_least (gtk_widget_get_last_child (widget), orientation, -1);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? first + second : MAX (first, second);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *scroller = gtk_widget_get_first_child (widget);
  GtkWidget *follower = gtk_widget_get_last_child (widget);
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));
  int content = damier_measure_least (gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                                      GTK_ORIENTATION_VERTICAL, width);
  int below = damier_measure_least (follower, GTK_ORIENTATION_VERTICAL, width);
  int above = MAX (MIN (content, height - below),
                   damier_measure_least (scroller, GTK_ORIENTATION_VERTICAL, width));

  gtk_widget_size_allocate (scroller, &(GtkAllocation){ 0, 0, width, above }, -1);
  gtk_widget_size_allocate (follower, &(GtkAllocation){ 0, above, width, below }, -1);
}

GtkLayoutManager *
damier_snug_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
