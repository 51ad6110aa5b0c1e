#include "config.h"

#include "app/games/manage.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/games/chooser.h"
#include "app/games/messages.h"
#include "app/games/titles.h"
#include "app/window.h"
#include "store/disk.h"
#include "store/export.h"

static void
free_name (gpointer name, GClosure *closure)
{
  g_free (name);
}

static void
on_rename_accepted (AdwMessageDialog *dialog, const char *response, const char *name)
{
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));
  g_autofree char *title = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  g_autoptr (GError) error = NULL;

  if (!damier_library_rename (damier_library (), name, *title != '\0' ? title : NULL, &error))
    damier_tell_failure (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (dialog))),
                         _ ("Could Not Rename the Game"), error->message);
}

void
damier_manage_rename (GtkWidget *widget, DamierListedGame *game)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/ui/games/rename-dialog.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  GtkWidget *entry = GTK_WIDGET (gtk_builder_get_object (builder, "entry"));
  const char *event = damier_listed_game_get_entry (game)->event;
  g_autofree char *title = damier_title_of_listed (game);

  gtk_editable_set_text (GTK_EDITABLE (entry), event != NULL ? event : title);
  g_signal_connect_data (dialog, "response::rename", G_CALLBACK (on_rename_accepted),
                         g_strdup (damier_listed_game_get_name (game)), free_name, 0);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (damier_window_of (widget)));
  gtk_window_present (dialog);
  gtk_widget_grab_focus (entry);
}

void
damier_manage_duplicate (GtkWidget *widget, DamierListedGame *game)
{
  g_autofree char *title = damier_title_of_listed (game);
  g_autofree char *copy = g_strdup_printf (_ ("%s (copy)"), title);
  g_autoptr (GError) error = NULL;

  if (!damier_library_duplicate (damier_library (), damier_listed_game_get_name (game), copy,
                                 &error))
    damier_tell_failure (widget, _ ("Could Not Duplicate the Game"), error->message);
}

static void
on_exported (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;
  gssize left_out = damier_export_games_finish (result, &error);
  g_autofree char *name = damier_disk_get_display_name (G_FILE (file));

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_realized (window))
    return;

  if (error != NULL)
    damier_tell_failure (window, _ ("Could Not Export"), error->message);
  else if (left_out > 0)
    damier_tell (window,
                 ngettext ("Exported, except %u game that cannot be read",
                           "Exported, except %u games that cannot be read", (gulong) left_out),
                 (guint) left_out);
  else
    damier_tell (window, _ ("Exported to “%s”"), name);
}

static void
on_export_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) games = data;
  g_autoptr (GFile) file = damier_choose_finish (result);

  if (file == NULL)
    return;

  g_application_hold (g_application_get_default ());
  damier_export_games_async (games, file, on_exported, g_object_ref (window));
}

void
damier_manage_export (GtkWidget *widget, GPtrArray *games)
{
  g_autofree char *title =
      games->len == 1 ? damier_title_of_listed (games->pdata[0]) : g_strdup (_ ("Games"));

  damier_choose_to_save (GTK_WINDOW (damier_window_of (widget)), _ ("Export"), NULL, title,
                         on_export_chosen, g_ptr_array_ref (games));
}
