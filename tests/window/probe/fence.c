/* Preloaded for the soak, whose random clicks must not reach the machine's files: every file
 * chooser and print dialog is cancelled instead of shown. A restart, which would lose the probe,
 * only quits. */

#include <errno.h>
#include <gtk/gtk.h>
#include <unistd.h>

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

GtkPrintOperationResult
gtk_print_operation_run (GtkPrintOperation *op,
                         GtkPrintOperationAction action,
                         GtkWindow *parent,
                         GError **error)
{
  return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

int
execve (const char *path, char *const argv[], char *const envp[])
{
  errno = EPERM;
  return -1;
}
