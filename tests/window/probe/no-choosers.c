/* Preloaded for the soak, whose random clicks must not reach the machine's files: every file
 * chooser is cancelled instead of shown. */

#include <gtk/gtk.h>

static gboolean
cancel (gpointer dialog)
{
  g_signal_emit_by_name (dialog, "response", GTK_RESPONSE_CANCEL);
  return G_SOURCE_REMOVE;
}

void
gtk_native_dialog_show (GtkNativeDialog *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, cancel, g_object_ref (self), g_object_unref);
}
