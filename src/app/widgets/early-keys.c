#include "app/widgets/early-keys.h"

#include <gtk/gtk.h>

/* The size that it has, or else the one that it would like, but no less than it needs. */
static int
choose_size (GtkWidget *native, GtkOrientation orientation, int for_size, int size)
{
  int minimum;
  int natural;

  gtk_widget_measure (native, orientation, for_size, &minimum, &natural, NULL, NULL);
  return MAX (size > 0 ? size : natural, minimum);
}

/* This costs next to nothing when no widget has changed. */
static void
lay_out (GtkWidget *native)
{
  /* Before its first layout, the allocated size is not 0 but that of its borders. */
  gboolean has_size = gtk_widget_get_width (native) > 0;
  int old_width = has_size ? gtk_widget_get_allocated_width (native) : 0;
  int old_height = has_size ? gtk_widget_get_allocated_height (native) : 0;
  int width = choose_size (native, GTK_ORIENTATION_HORIZONTAL, -1, old_width);
  int height = choose_size (native, GTK_ORIENTATION_VERTICAL, width, old_height);

  gtk_widget_allocate (native, width, height, -1, NULL);

  /* The last word on its size is the window manager's, at the next frame. */
  if (width != old_width || height != old_height)
    gtk_widget_queue_resize (native);
}

static void
lay_out_window (GtkWidget *window)
{
  GtkWidget *focus;

  if (!gtk_widget_get_mapped (window))
    return;

  lay_out (window);
  focus = gtk_window_get_focus (GTK_WINDOW (window));
  if (focus != NULL && gtk_widget_get_mapped (focus) &&
      GTK_IS_POPOVER (gtk_widget_get_native (focus)))
    lay_out (GTK_WIDGET (gtk_widget_get_native (focus)));
}

/* Every window, because a modal dialog takes the keys that come to its parent. */
static gboolean
on_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_autoptr (GList) windows = NULL;

  if (gdk_event_get_event_type (g_value_peek_pointer (&values[1])) == GDK_KEY_PRESS)
    windows = gtk_window_list_toplevels ();
  for (GList *each = windows; each != NULL; each = each->next)
    lay_out_window (each->data);
  return TRUE;
}

/* A controller on each window would miss the keys that a popover grabs. */
void
damier_lay_out_before_keys (void)
{
  g_autoptr (GTypeClass) surfaces = g_type_class_ref (GDK_TYPE_SURFACE);

  g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, on_event, NULL, NULL);
}
