#include "app/learn/scroll.h"

typedef struct
{
  int margin;
  gboolean is_laid_out;
} Request;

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
  if (gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                              (double) bounds.origin.y - request->margin);
  return G_SOURCE_REMOVE;
}

void
damier_scroll_to (GtkWidget *widget, int margin)
{
  Request *request = g_new0 (Request, 1);

  request->margin = margin;
  gtk_widget_add_tick_callback (widget, on_tick, request, g_free);
}
