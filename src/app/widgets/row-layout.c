#include "app/widgets/row-layout.h"

#define GAP 1

typedef struct
{
  int count;
  int minimum; /* of the largest child */
  int natural;
} Children;

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static Children
measure_children (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  Children all = { 0 };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int minimum, natural;

      gtk_widget_measure (child, orientation, for_size, &minimum, &natural, NULL, NULL);
      all = (Children){ all.count + 1, MAX (all.minimum, minimum), MAX (all.natural, natural) };
    }
  return all;
}

static int
span (int count, int size)
{
  return count * (size + GAP) - GAP;
}

static int
share (int count, int total)
{
  return (total + GAP) / count - GAP;
}

/* A `width` of -1 has no limit. */
static int
count_columns (const Children *widths, int width)
{
  gboolean fits = width < 0 || span (widths->count, widths->minimum) <= width;

  return MAX (1, fits ? widths->count : (widths->count + 1) / 2);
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
  Children widths = measure_children (widget, GTK_ORIENTATION_HORIZONTAL, -1);
  int columns = count_columns (&widths, for_size);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = span (count_columns (&widths, 0), widths.minimum);
      *natural = span (widths.count, widths.natural);
      return;
    }

  Children heights =
      measure_children (widget, orientation, for_size < 0 ? -1 : share (columns, for_size));
  *minimum = *natural = span (columns < widths.count ? 2 : 1, heights.minimum);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Children widths = measure_children (widget, GTK_ORIENTATION_HORIZONTAL, -1);
  int columns = count_columns (&widths, width);
  int row_height = share (columns < widths.count ? 2 : 1, height);
  int i = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child), i++)
    {
      int left = (width + GAP) * (i % columns) / columns;
      int right = (width + GAP) * (i % columns + 1) / columns - GAP;
      GtkAllocation box = { left, i / columns * (row_height + GAP), right - left, row_height };

      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        box.x = width - right;
      gtk_widget_size_allocate (child, &box, -1);
    }
}

GtkLayoutManager *
damier_row_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
