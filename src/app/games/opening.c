#include "config.h"

#include "app/games/opening.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/games/files.h"
#include "app/games/messages.h"
#include "app/games/titles.h"
#include "store/disk.h"
#include "store/game-file.h"
#include "store/session.h"

/* Takes `document`. */
static void
show (DamierWindow *window, DamierDocument *document)
{
  damier_window_show_document (window, document);
  g_object_unref (document);
}

static void
on_fault_accepted (AdwMessageDialog *dialog, const char *response, DamierGame *game)
{
  show (DAMIER_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (dialog))),
        damier_library_borrow (damier_library (), game));
}

static AdwMessageDialog *
refuse (DamierWindow *window, const char *title, const char *cause)
{
  g_autofree char *heading = title != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), title)
                                           : g_strdup (_ ("Could Not Read This Text"));

  return damier_tell_failure (GTK_WIDGET (window), heading, cause);
}

/* Whether it was read whole. If only in part, that part is offered. */
static gboolean
check_record (DamierWindow *window, const DamierPdnRecord *record, const char *title)
{
  const DamierPdnProblem *fault = damier_pdn_record_get_fault (record);
  g_autofree char *cause = fault != NULL ? damier_pdn_problem_describe (fault) : NULL;
  AdwMessageDialog *dialog;

  if (fault == NULL)
    return TRUE;

  dialog = refuse (window, title, cause);
  if (record->game != NULL && damier_game_get_root (record->game)->first_child != NULL)
    {
      adw_message_dialog_add_response (dialog, "open", _ ("_Open Up to the Fault"));
      damier_connect_holding (dialog, "response::open", G_CALLBACK (on_fault_accepted),
                              record->game);
    }
  return FALSE;
}

static void
tell_notices (DamierWindow *window, const DamierPdnRecord *record)
{
  g_autofree char *notice = NULL;

  if (record->is_newer)
    notice = g_strdup (_ ("From a newer version of Damier: the file will be left as it is"));
  else if (record->problems->len > 0)
    notice = damier_pdn_problem_describe (&g_array_index (record->problems, DamierPdnProblem, 0));
  if (notice != NULL)
    damier_tell (GTK_WIDGET (window), "%s", notice);
}

static void
show_collection (DamierWindow *window, GFile *file, GBytes *text)
{
  damier_open_collection_load (damier_library_get_open_collection (damier_library ()), file, text);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-place", "s", "games");
}

static void
offer_other_version (DamierWindow *window, const char *name)
{
  g_autoptr (GFile) file =
      g_file_get_child (damier_library_get_games_folder (damier_library ()), name);
  g_autofree char *uri = g_file_get_uri (file);
  AdwToast *toast =
      damier_tell (GTK_WIDGET (window), "%s", _ ("Another version is among your games"));

  adw_toast_set_button_label (toast, _ ("_Show"));
  adw_toast_set_action_target (toast, "s", uri);
  adw_toast_set_action_name (toast, "win.open-uri");
}

static void
show_only_game (DamierWindow *window, GFile *file, const DamierGameFile *contents)
{
  DamierLibrary *library = damier_library ();
  DamierGame *game = contents->first->game;
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *other = NULL;
  DamierDocument *document = NULL;

  if (g_file_has_parent (file, damier_library_get_games_folder (library)))
    document = damier_library_open (library, name, NULL);
  else if (contents->fingerprint != NULL && !contents->first->is_newer)
    document = damier_library_borrow_file (library, game, file, contents->fingerprint, &other);

  show (window, document != NULL ? document : damier_library_borrow (library, game));
  tell_notices (window, contents->first);
  if (other != NULL)
    offer_other_version (window, other);
}

static void
on_file_read (GObject *source, GAsyncResult *result, gpointer window)
{
  GFile *file = G_FILE (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (DamierGameFile) contents = damier_game_file_read_finish (result, &error);
  g_autofree char *title = damier_disk_get_display_name (file);
  DamierProgress *session;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  session = damier_library_get_session (damier_library ());
  if (contents == NULL)
    {
      damier_session_remove_recent (session, file);
      refuse (window, title, error->message);
      return;
    }

  if (!g_file_has_parent (file, damier_library_get_games_folder (damier_library ())))
    damier_session_add_recent (session, file);
  if (contents->has_more)
    show_collection (window, file, contents->text);
  else if (check_record (window, contents->first, title))
    show_only_game (window, file, contents);
}

void
damier_open_file (DamierWindow *window, GFile *file, GCancellable *cancellable)
{
  damier_game_file_read_async (file, cancellable, on_file_read, window);
}

static void
on_paste_read (GObject *source, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DamierGameFile) contents = damier_game_file_read_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (contents == NULL)
    refuse (window, NULL, error->message);
  else if (contents->has_more)
    show_collection (window, NULL, contents->text);
  else if (check_record (window, contents->first, NULL))
    {
      show (window, damier_library_add (damier_library (), contents->first->game));
      tell_notices (window, contents->first);
    }
}

void
damier_open_text (DamierWindow *window, const char *text, GCancellable *cancellable)
{
  DamierDocument *current = damier_window_get_document (window);
  const DamierRules *rules =
      current != NULL ? damier_game_get_rules (damier_document_get_game (current)) : NULL;

  damier_game_file_read_paste_async (text, rules, cancellable, on_paste_read, window);
}

static void
go_to_ply (DamierGame *game, int ply)
{
  DamierNode *node = damier_game_get_root (game);

  while (node->first_child != NULL && (int) node->ply < ply)
    node = node->first_child;
  if (ply >= 0)
    damier_game_go_to (game, node);
}

static void
open_saved (DamierWindow *window, const char *name, int ply)
{
  DamierDocument *document = damier_library_open (damier_library (), name, NULL);
  g_autoptr (GFile) file =
      g_file_get_child (damier_library_get_games_folder (damier_library ()), name);

  /* As an outside file, it gets its fault explained and is never written to. */
  if (document == NULL)
    {
      damier_files_open (window, file);
      return;
    }
  go_to_ply (damier_document_get_game (document), ply);
  show (window, document);
}

static void
on_collected_edited (GtkWidget *window, DamierGame *game)
{
  g_signal_handlers_disconnect_by_func (game, on_collected_edited, window);
  damier_tell (window, "%s", _ ("Your changes go to a copy, among your games"));
}

static void
open_collected (DamierWindow *window, DamierListedGame *listed, int ply)
{
  g_autoptr (DamierPdnRecord) record = damier_listed_game_read_record (listed);
  g_autofree char *title = damier_title_of_listed (listed);

  if (record->game != NULL)
    go_to_ply (record->game, ply);
  if (!check_record (window, record, title))
    return;

  show (window, damier_library_borrow (damier_library (), record->game));
  tell_notices (window, record);
  g_signal_connect_object (record->game, "tree-changed", G_CALLBACK (on_collected_edited), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (record->game, "tags-changed", G_CALLBACK (on_collected_edited), window,
                           G_CONNECT_SWAPPED);
}

void
damier_open_listed (DamierWindow *window, DamierListedGame *game, const DamierPosition *position)
{
  const char *name = damier_listed_game_get_name (game);
  int ply = position != NULL ? damier_listed_game_find_ply (game, position) : -1;

  if (name != NULL)
    open_saved (window, name, ply);
  else
    open_collected (window, game, ply);
}
