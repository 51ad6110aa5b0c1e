/* Stands in for a file manager: a window from which the file given as argument can be dragged. It
 * says "Accepted" once the drag has met a window that wants it. */

#include <gtk/gtk.h>

static void
on_action_selected (GdkDrag *drag, GParamSpec *property, GtkLabel *label)
{
  if (gdk_drag_get_selected_action (drag) != 0)
    gtk_label_set_text (label, "Accepted");
}

static void
on_drag_begin (GtkDragSource *source, GdkDrag *drag, GtkLabel *label)
{
  g_signal_connect (drag, "notify::selected-action", G_CALLBACK (on_action_selected), label);
}

int
main (int argc, char **argv)
{
  gtk_init ();

  g_autoptr (GFile) file = g_file_new_for_path (argv[1]);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  GtkDragSource *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
  GtkWidget *label = gtk_label_new ("Drag");

  g_signal_connect (source, "drag-begin", G_CALLBACK (on_drag_begin), label);
  gtk_widget_add_controller (label, GTK_EVENT_CONTROLLER (source));
  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "child", label, "default-width", 200,
                                    "default-height", 200, NULL));
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
