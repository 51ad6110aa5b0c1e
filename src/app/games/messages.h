/* Telling a person what happened to a file. Every text is shown as it is, never as markup. */

#pragma once

#include <adwaita.h>

/* Adds a toast to the window of `widget`, and lends it so that it can be given a button. */
AdwToast *damier_tell (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Presents a dialog with a "close" response, and lends it so that it can be given more. */
AdwMessageDialog *damier_tell_failure (GtkWidget *widget, const char *heading, const char *cause);

/* Connects `callback` with `object` for its data, which `dialog` keeps alive. */
void damier_connect_holding (AdwMessageDialog *dialog,
                             const char *signal,
                             GCallback callback,
                             gpointer object);

/* A dialog that offers "close", to cancel, and the response that loses something. The caller may
 * add more, and presents it. */
AdwMessageDialog *damier_warning_new (GtkWindow *window,
                                      const char *heading,
                                      const char *body,
                                      const char *losing_response,
                                      const char *losing_label);
