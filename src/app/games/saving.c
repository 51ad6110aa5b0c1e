#include "config.h"

#include "app/games/saving.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/games/chooser.h"
#include "app/games/messages.h"
#include "app/games/titles.h"
#include "store/disk.h"
#include "store/export.h"
#include "store/game-file.h"
#include "store/session.h"

/* NULL once it has closed. */
static GtkWindow *
get_window (void)
{
  return GTK_WINDOW (damier_application_get_window (DAMIER_APPLICATION_DEFAULT));
}

static void write_to (DamierDocument *document, GFile *file, gboolean replace);

static void
on_answered (AdwMessageDialog *dialog, const char *response, DamierDocument *document)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (dialog));

  if (g_str_equal (response, "save-as"))
    damier_save_as (DAMIER_WINDOW (window), document);
  else if (g_str_equal (response, "replace"))
    write_to (document, damier_document_get_origin (document), TRUE);
  else if (g_str_equal (response, "quit"))
    gtk_window_destroy (window);
}

/* Offers Save As, or the way that loses something. */
static void
ask (GtkWindow *window,
     DamierDocument *document,
     const char *heading,
     const char *body,
     const char *losing_response,
     const char *losing_label)
{
  AdwMessageDialog *dialog =
      damier_warning_new (window, heading, body, losing_response, losing_label);

  adw_message_dialog_add_response (dialog, "save-as", _ ("Save _As…"));
  adw_message_dialog_set_response_appearance (dialog, "save-as", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save-as");
  damier_connect_holding (dialog, "response", G_CALLBACK (on_answered), document);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
tell_outcome (GtkWindow *window, DamierDocument *document, GFile *file, const GError *error)
{
  g_autofree char *name = damier_disk_get_display_name (file);
  g_autofree char *body = NULL;

  /* Other failures are the document's problem, which the banner shows. */
  if (error == NULL)
    damier_tell (GTK_WIDGET (window), _ ("Saved “%s”"), name);
  else if (g_error_matches (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_CHANGED))
    {
      body = g_strdup_printf (
          _ ("Another program changed “%s” since it was opened. Replacing it loses those changes."),
          name);
      ask (window, document, _ ("Replace the Changed File?"), body, "replace", _ ("_Replace"));
    }
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  DamierDocument *document = DAMIER_DOCUMENT (source);
  g_autoptr (GFile) file = data;
  g_autoptr (GError) error = NULL;
  GtkWindow *window = get_window ();

  if (damier_document_save_finish (document, result, &error))
    damier_session_add_recent (damier_library_get_session (damier_library ()), file);
  if (window != NULL)
    tell_outcome (window, document, file, error);
  g_application_release (g_application_get_default ());
}

static void
write_to (DamierDocument *document, GFile *file, gboolean replace)
{
  g_application_hold (g_application_get_default ());
  damier_document_save_async (document, file, replace, on_written, g_object_ref (file));
}

void
damier_save (DamierWindow *window, DamierDocument *document)
{
  GFile *origin = damier_document_get_origin (document);

  if (origin != NULL)
    write_to (document, origin, FALSE);
  else
    damier_save_as (window, document);
}

static void
on_appended (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autofree char *name = damier_disk_get_display_name (G_FILE (file));
  g_autoptr (GError) error = NULL;
  GtkWidget *window = GTK_WIDGET (get_window ());

  g_application_release (g_application_get_default ());
  if (window == NULL)
    return;
  if (damier_append_game_finish (result, &error))
    damier_tell (window, _ ("Added to “%s”"), name);
  else
    damier_tell_failure (window, _ ("Could Not Add the Game"), error->message);
}

static void
on_collection_answered (GObject *dialog, const char *response, DamierDocument *document)
{
  GFile *file = g_object_get_data (dialog, "file");

  if (g_str_equal (response, "replace"))
    write_to (document, file, TRUE);
  else if (g_str_equal (response, "add"))
    {
      g_application_hold (g_application_get_default ());
      damier_append_game_async (damier_document_get_game (document), file, on_appended, NULL);
    }
}

static void
ask_about_collection (DamierDocument *document, GFile *file)
{
  g_autofree char *name = damier_disk_get_display_name (file);
  g_autofree char *body =
      g_strdup_printf (_ ("Replacing “%s” with this one game would lose all the others."), name);
  AdwMessageDialog *dialog = damier_warning_new (get_window (), _ ("This File Holds Several Games"),
                                                 body, "replace", _ ("_Replace"));

  adw_message_dialog_add_response (dialog, "add", _ ("A_dd to the File"));
  adw_message_dialog_set_response_appearance (dialog, "add", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "add");
  g_object_set_data_full (G_OBJECT (dialog), "file", g_object_ref (file), g_object_unref);
  damier_connect_holding (dialog, "response", G_CALLBACK (on_collection_answered), document);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* The file dialog has already asked about replacing, but without knowing what the file holds. */
static void
on_target_read (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (DamierDocument) document = data;
  g_autoptr (DamierGameFile) contents = damier_game_file_read_finish (result, NULL);

  if (contents == NULL || !contents->has_more)
    write_to (document, G_FILE (file), TRUE);
  else if (get_window () != NULL)
    ask_about_collection (document, G_FILE (file));
  g_application_release (g_application_get_default ());
}

static void
on_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (DamierDocument) document = data;
  g_autoptr (GFile) file = damier_choose_finish (result);

  if (file == NULL)
    return;

  g_application_hold (g_application_get_default ());
  damier_game_file_read_async (file, NULL, on_target_read, g_steal_pointer (&document));
}

void
damier_save_as (DamierWindow *window, DamierDocument *document)
{
  g_autofree char *title = damier_title_of_game (damier_document_get_game (document));

  damier_choose_to_save (GTK_WINDOW (window), _ ("Save Game"),
                         damier_document_get_origin (document), title, on_chosen,
                         g_object_ref (document));
}

gboolean
damier_save_before_closing (DamierWindow *window)
{
  DamierDocument *document;

  damier_library_flush (damier_library ());
  document = damier_library_get_troubled (damier_library ());
  if (document == NULL || !damier_document_is_at_risk (document))
    return GDK_EVENT_PROPAGATE;

  ask (GTK_WINDOW (window), document, _ ("A Game Is Not Saved"),
       _ ("Its latest changes could not be written. Save it somewhere else, or they will be lost."),
       "quit", _ ("_Quit Anyway"));
  return GDK_EVENT_STOP;
}
