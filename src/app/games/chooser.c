#include "config.h"

#include "app/games/chooser.h"

#include <glib/gi18n.h>

#include "store/disk.h"

/* Of up to four bytes each, and a file's name has room for 255. */
#define MAX_NAME_CHARACTERS 60

static void
on_response (GtkNativeDialog *dialog, int response, gpointer data)
{
  g_autoptr (GTask) task = data;
  GFile *file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));
  g_task_return_pointer (task, file, g_object_unref);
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
show (GtkFileChooserNative *dialog, GTask *task)
{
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
  show (dialog, g_task_new (window, NULL, callback, user_data));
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

void
damier_choose_to_save (GtkWindow *window,
                       const char *heading,
                       GFile *file,
                       const char *title,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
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
  show (dialog, g_task_new (window, NULL, callback, user_data));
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
  show (dialog, g_task_new (window, NULL, callback, user_data));
}

GFile *
damier_choose_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
