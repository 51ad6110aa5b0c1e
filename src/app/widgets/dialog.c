#include "app/widgets/dialog.h"

void
damier_dialog_present (GtkWindow *dialog)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  int width;
  int height;

  gtk_window_get_default_size (dialog, &width, &height);
  if (!gtk_widget_get_visible (GTK_WIDGET (dialog)) && gtk_widget_get_width (parent) > 0)
    gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (parent)),
                                 MIN (height, gtk_widget_get_height (parent)));
  gtk_window_present (dialog);
}
