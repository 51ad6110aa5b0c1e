#include "config.h"

#include "app/shell/about.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void
damier_about_present (GtkWindow *parent)
{
  adw_show_about_window (
      parent, "application-name", g_get_application_name (), "application-icon", DAMIER_APP_ID,
      "version", DAMIER_VERSION, "destroy-with-parent", TRUE, "comments",
      _ ("Learn and play four games of checkers. Three come from the French rule sheet “Dames et "
         "règles du jeu”, by Chess’n’Boards. International Draughts follows the rules of the world "
         "federation, the FMJD."),
      NULL);
}
