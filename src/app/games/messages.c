#include "config.h"

#include "app/games/messages.h"

#include <glib/gi18n.h>

#include "app/window.h"

AdwToast *
damier_tell (GtkWidget *widget, const char *format, ...)
{
  g_autofree char *markup = NULL;
  AdwToast *toast;
  va_list arguments;

  va_start (arguments, format);
  markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);

  toast = adw_toast_new (markup);
  damier_window_add_toast (damier_window_of (widget), toast);
  return toast;
}

AdwMessageDialog *
damier_tell_failure (GtkWidget *widget, const char *heading, const char *cause)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (damier_window_of (widget)), heading, cause));

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

static void
release (gpointer object, GClosure *closure)
{
  g_object_unref (object);
}

void
damier_connect_holding (AdwMessageDialog *dialog,
                        const char *signal,
                        GCallback callback,
                        gpointer object)
{
  g_signal_connect_data (dialog, signal, callback, g_object_ref (object), release, 0);
}

AdwMessageDialog *
damier_warning_new (GtkWindow *window,
                    const char *heading,
                    const char *body,
                    const char *losing_response,
                    const char *losing_label)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, heading, body));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), losing_response, losing_label,
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, losing_response, ADW_RESPONSE_DESTRUCTIVE);
  return dialog;
}
