/* The only user of GtkFileChooser, which a current GTK deprecates. */

#include "config.h"

#include "app/widgets/chooser.h"

#include <glib/gi18n.h>

#include "app/widgets/alert.h"
#include "store/disk.h"

/* Of up to four bytes each, and a file's name has room for 255. */
#define MAX_NAME_CHARACTERS 60

#define MOVES_ALONE "moves-alone"

/* The task's data is now the file. */
static void
on_replace_answered (GtkWindow *window, DamierReply reply, const char *text, gpointer task)
{
  g_task_return_pointer (
      task, reply == DAMIER_REPLY_DESTRUCTIVE ? g_object_ref (g_task_get_task_data (task)) : NULL,
      g_object_unref);
}

/* The dialog has asked about replacing the file that was named, but not this one. */
static void
ask_to_replace (GTask *task, GFile *file)
{
  g_autofree char *name = damier_disk_get_display_name (file);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” already exists. Replacing it loses what it holds."), name);
  DamierAlert alert = { _ ("Replace the File?"),
                        body,
                        { [DAMIER_REPLY_DESTRUCTIVE] = _ ("_Replace") } };

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  damier_ask (g_task_get_source_object (task), &alert, on_replace_answered, g_object_ref (task),
              g_object_unref);
}

/* NULL if the name must stay as it is. A sandbox may write only to the very file that was chosen.
 */
static GFile *
add_suffix (GFile *file, const char *suffix)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *completed = NULL;

  if (suffix == NULL || path == NULL || g_file_test (path, G_FILE_TEST_EXISTS) ||
      g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS) ||
      g_regex_match_simple ("\\.[A-Za-z]{3,4}$", path, G_REGEX_RAW, 0))
    return NULL;
  completed = g_strconcat (path, ".", suffix, NULL);
  return g_file_new_for_path (completed);
}

/* The task's data is the suffix that a new file should have, if any. */
static void
on_response (GtkNativeDialog *dialog, int response, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;
  g_autoptr (GFile) completed =
      file != NULL ? add_suffix (file, g_task_get_task_data (task)) : NULL;

  if (completed == NULL)
    g_task_return_pointer (task, g_steal_pointer (&file), g_object_unref);
  else if (g_file_query_exists (completed, NULL))
    ask_to_replace (task, completed);
  else
    g_task_return_pointer (task, g_steal_pointer (&completed), g_object_unref);
  g_object_unref (dialog);
}

static void
add_filters (GtkFileChooser *chooser)
{
  g_autoptr (GtkFileFilter) games = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (games, _ ("Checkers Games (PDN)"));
  gtk_file_filter_add_suffix (games, "pdn");
  gtk_file_chooser_add_filter (chooser, games);
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
}

static void
show (GtkFileChooserNative *dialog, GTask *task, const char *suffix)
{
  g_task_set_task_data (task, g_strdup (suffix), g_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
damier_choose_to_open (GtkWindow *window, GAsyncReadyCallback callback, gpointer user_data)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      _ ("Open Games"), window, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Open"), _ ("_Cancel"));

  add_filters (GTK_FILE_CHOOSER (dialog));
  show (dialog, g_task_new (window, NULL, callback, user_data), NULL);
}

void
damier_choose_to_add (GtkWindow *window,
                      GFile *last,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      _ ("Add to a File"), window, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Add"), _ ("_Cancel"));

  add_filters (GTK_FILE_CHOOSER (dialog));
  if (last != NULL)
    gtk_file_chooser_set_file (GTK_FILE_CHOOSER (dialog), last, NULL);
  show (dialog, g_task_new (window, NULL, callback, user_data), NULL);
}

static char *
make_file_name (const char *title, const char *suffix)
{
  g_autofree char *stem =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_NAME_CHARACTERS));
  const char *start = g_strstrip (g_strdelimit (stem, "/\\:*?\"<>|\t\r\n", ' '));

  start += strspn (start, ". ");
  return g_strconcat (*start != '\0' ? start : _ ("Game"), ".", suffix, NULL);
}

static GtkFileChooserNative *
new_save_dialog (GtkWindow *window, const char *heading, GFile *file, const char *title)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      heading, window, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Save"), _ ("_Cancel"));
  g_autofree char *name =
      file != NULL ? damier_disk_get_display_name (file) : make_file_name (title, "pdn");
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog), folder, NULL);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  add_filters (GTK_FILE_CHOOSER (dialog));
  return dialog;
}

void
damier_choose_to_save (GtkWindow *window,
                       GFile *file,
                       const char *title,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  show (new_save_dialog (window, _ ("Save Game"), file, title),
        g_task_new (window, NULL, callback, user_data), "pdn");
}

static void
note_choice (GtkFileChooser *dialog, int response, GObject *task)
{
  const char *choice = gtk_file_chooser_get_choice (dialog, MOVES_ALONE);

  g_object_set_data (task, MOVES_ALONE, GINT_TO_POINTER (g_strcmp0 (choice, "true") == 0));
}

void
damier_choose_to_export_games (GtkWindow *window,
                               const char *title,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  GtkFileChooserNative *dialog = new_save_dialog (window, _ ("Export"), NULL, title);
  GTask *task = g_task_new (window, NULL, callback, user_data);

  gtk_file_chooser_add_choice (GTK_FILE_CHOOSER (dialog), MOVES_ALONE,
                               _ ("Moves only, for other programs"), NULL, NULL);
  gtk_file_chooser_set_choice (GTK_FILE_CHOOSER (dialog), MOVES_ALONE, "false");
  g_signal_connect (dialog, "response", G_CALLBACK (note_choice), task);
  show (dialog, task, "pdn");
}

gboolean
damier_choose_wants_moves_alone (GAsyncResult *result)
{
  return g_object_get_data (G_OBJECT (result), MOVES_ALONE) != NULL;
}

void
damier_choose_to_export (GtkWindow *window,
                         const char *heading,
                         const char *title,
                         const char *suffix,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      heading, window, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Save"), _ ("_Cancel"));
  g_autofree char *name = make_file_name (title, suffix);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  show (dialog, g_task_new (window, NULL, callback, user_data), suffix);
}

GFile *
damier_choose_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
