#include "app/widgets/scroll.h"

typedef struct
{
  int margin;
  gboolean is_least;
  gboolean is_laid_out;
} Request;

static void
scroll (GtkAdjustment *adjustment, const Request *request, const graphene_rect_t *bounds)
{
  double top = (double) bounds->origin.y - request->margin;
  double least = top + (double) bounds->size.height - gtk_adjustment_get_page_size (adjustment);

  if (request->is_least)
    top = MIN (top, MAX (least, gtk_adjustment_get_value (adjustment)));
  gtk_adjustment_set_value (adjustment, top);
}

/* A frame ticks before it lays out, so only the second tick knows where the widget is. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  Request *request = data;
  graphene_rect_t bounds;

  if (!request->is_laid_out)
    {
      request->is_laid_out = TRUE;
      return G_SOURCE_CONTINUE;
    }
  if (gtk_widget_is_visible (widget) &&
      gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    scroll (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), request, &bounds);
  return G_SOURCE_REMOVE;
}

static void
ask (GtkWidget *widget, Request request)
{
  gtk_widget_add_tick_callback (widget, on_tick, g_memdup2 (&request, sizeof request), g_free);
}

void
damier_scroll_to (GtkWidget *widget, int margin)
{
  ask (widget, (Request){ .margin = margin });
}

void
damier_scroll_into_view (GtkWidget *widget)
{
  ask (widget, (Request){ .is_least = TRUE });
}

void
damier_scroll_back (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);

  if (viewport != NULL)
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), 0);
}
