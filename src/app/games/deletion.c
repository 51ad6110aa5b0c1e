#include "config.h"

#include "app/games/deletion.h"

#include <glib/gi18n.h>

#include "app/files/restoring.h"
#include "app/widgets/alert.h"
#include "app/widgets/main-window.h"
#include "app/widgets/toasts.h"
#include "play/titles.h"

/* What is needed to tell how it went, once the files have moved. */
typedef struct
{
  GtkWindow *window; /* weak */
  DamierLibrary *library;
  char *title; /* of the first game */
  char *place; /* of a game in the open file */
} Report;

static Report *
report_new (GtkWidget *widget, DamierLibrary *library)
{
  Report *report = g_new0 (Report, 1);

  g_set_weak_pointer (&report->window, damier_main_window_of (widget));
  report->library = g_object_ref (library);
  return report;
}

static void
report_free (Report *report)
{
  g_clear_weak_pointer (&report->window);
  g_object_unref (report->library);
  g_free (report->title);
  g_free (report->place);
  g_free (report);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Report, report_free)

static void
on_brought_back (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Report) report = data;
  g_autoptr (GError) error = NULL;

  damier_library_delete_finish (result, &error);
  if (report->window == NULL)
    return;

  /* A deletion that was undone before its end has made its offer since. */
  damier_withdraw_undo (report->window, report->library);
  if (error != NULL)
    damier_tell_failure (report->window, _ ("Could Not Bring the Game Back"), error->message);
}

static void
bring_back (GtkWidget *widget, DamierLibrary *library)
{
  damier_library_undelete_async (library, on_brought_back, report_new (widget, library));
}

void
damier_deletion_hide_toast (GtkWidget *widget, DamierContext *context)
{
  damier_withdraw_undo (widget, damier_context_get_library (context));
}

void
damier_deletion_undo (GtkWidget *widget, DamierContext *context)
{
  damier_deletion_hide_toast (widget, context);
  bring_back (widget, damier_context_get_library (context));
}

static void
on_deleted (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Report) report = data;
  g_autoptr (GError) error = NULL;
  guint count = damier_library_delete_finish (result, &error);
  g_autofree char *text =
      count == 1 ? g_strdup_printf (_ ("“%s” deleted"), report->title)
                 : g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", count), count);

  if (report->window != NULL && count > 0)
    damier_offer_undo (report->window, text,
                       g_cclosure_new_object (G_CALLBACK (bring_back), G_OBJECT (report->library)));
  if (report->window != NULL && error != NULL)
    damier_tell_failure (report->window, _ ("Could Not Delete the Game"), error->message);
}

/* The game on the board cannot stay there once deleted: its next move would bring it back. */
static void
clear_board (DamierContext *context)
{
  g_autoptr (DamierGame) fresh =
      damier_game_new (damier_game_get_rules (damier_context_get_game (context)), NULL);

  damier_context_start_game (context, fresh);
}

void
damier_delete_games (GtkWidget *widget, DamierContext *context, GPtrArray *games)
{
  DamierLibrary *library = damier_context_get_library (context);
  g_autofree const char **names = g_new0 (const char *, games->len + 1);
  Report *report = report_new (widget, library);
  gboolean is_on_board = FALSE;

  for (guint i = 0; i < games->len; i++)
    {
      names[i] = damier_listed_game_get_name (games->pdata[i]);
      is_on_board |= damier_library_is_current (library, names[i]);
    }
  report->title = damier_title_of_listed (games->pdata[0]);
  damier_library_delete_async (library, names, on_deleted, report);
  if (is_on_board)
    clear_board (context);
}

static void
on_deleted_from_file (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (Report) report = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (DamierWritten) written = damier_outside_finish (result, &error);
  g_autofree char *text = g_strdup_printf (_ ("“%s” deleted"), report->title);

  g_application_release (g_application_get_default ());
  if (written != NULL)
    damier_library_note_loss (report->library, G_FILE (file), report->place);
  if (report->window == NULL || !gtk_widget_get_realized (GTK_WIDGET (report->window)))
    return;

  damier_open_collection_refresh (damier_library_get_open_collection (report->library));
  if (written != NULL)
    damier_restoring_tell (report->window, report->library, text,
                           g_steal_pointer (&written->version));
  else
    damier_tell_failure (report->window, _ ("Could Not Delete the Game"), error->message);
}

void
damier_delete_from_file (GtkWidget *widget, DamierContext *context, DamierListedGame *game)
{
  DamierLibrary *library = damier_context_get_library (context);
  Report *report = report_new (widget, library);

  report->title = damier_title_of_listed (game);
  report->place = damier_listed_game_get_place (game);
  g_application_hold (g_application_get_default ());
  damier_outside_delete_async (
      damier_library_get_folder (library),
      damier_open_collection_get_file (damier_library_get_open_collection (library)), report->place,
      on_deleted_from_file, report);
}
