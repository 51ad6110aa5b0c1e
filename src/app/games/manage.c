#include "config.h"

#include "app/games/manage.h"

#include <glib/gi18n.h>

#include "app/widgets/alert.h"
#include "app/widgets/chooser.h"
#include "app/widgets/main-window.h"
#include "app/widgets/toasts.h"
#include "play/titles.h"
#include "store/disk.h"
#include "store/export.h"

typedef struct
{
  DamierLibrary *library;
  char *name;
} Renaming;

static void
renaming_free (gpointer data)
{
  Renaming *renaming = data;

  g_object_unref (renaming->library);
  g_free (renaming->name);
  g_free (renaming);
}

static void
on_rename_answered (GtkWindow *window, DamierReply reply, const char *text, gpointer data)
{
  Renaming *renaming = data;
  g_autofree char *title = g_strstrip (g_strdup (text));
  g_autoptr (GError) error = NULL;

  if (reply == DAMIER_REPLY_SUGGESTED &&
      !damier_library_rename (renaming->library, renaming->name, *title != '\0' ? title : NULL,
                              &error))
    damier_tell_failure (window, _ ("Could Not Rename the Game"), error->message);
}

void
damier_manage_rename (GtkWidget *widget, DamierLibrary *library, DamierListedGame *game)
{
  g_autofree char *title = damier_title_of_listed (game);
  Renaming renaming = { g_object_ref (library), g_strdup (damier_listed_game_get_name (game)) };
  DamierAlert alert = {
    .heading = _ ("Rename Game"),
    .body = _ ("This name is also the game’s event, in its details and in PDN files."),
    .labels = { [DAMIER_REPLY_SUGGESTED] = _ ("_Rename") },
    .entry_name = _ ("Name of the game"),
    .entry_text = damier_listed_game_get_entry (game)->event ?: title,
  };

  damier_ask (widget, &alert, on_rename_answered, g_memdup2 (&renaming, sizeof renaming),
              renaming_free);
}

void
damier_manage_duplicate (GtkWidget *widget, DamierLibrary *library, DamierListedGame *game)
{
  g_autofree char *title = damier_title_of_listed (game);
  g_autofree char *copy = g_strdup_printf (_ ("%s (copy)"), title);
  g_autoptr (GError) error = NULL;

  if (!damier_library_duplicate (library, damier_listed_game_get_name (game), copy, &error))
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

  damier_choose_to_save (damier_main_window_of (widget), _ ("Export"), NULL, title,
                         on_export_chosen, g_ptr_array_ref (games));
}
