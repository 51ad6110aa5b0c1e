#include "config.h"

#include "app/games/files.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/games/chooser.h"
#include "app/games/messages.h"
#include "app/games/opening.h"
#include "app/games/saving.h"
#include "pdn/span.h"
#include "store/disk.h"
#include "store/session.h"

#define READING_KEY "damier-reading"
#define MAX_MENU_CHARACTERS 36

static void
stop_reading (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

/* A read ends with the window, or when the next one starts. */
static GCancellable *
start_reading (DamierWindow *window)
{
  GCancellable *cancellable = g_cancellable_new ();

  g_object_set_data_full (G_OBJECT (window), READING_KEY, cancellable, stop_reading);
  return cancellable;
}

static void
on_window_unrealized (GObject *window)
{
  g_object_set_data (window, READING_KEY, NULL);
}

void
damier_files_open (DamierWindow *window, GFile *file)
{
  damier_open_file (window, file, start_reading (window));
}

static gboolean
open_value (DamierWindow *window, const GValue *value)
{
  const GSList *files =
      G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;

  if (text != NULL)
    damier_open_text (window, text, start_reading (window));
  if (files != NULL)
    damier_files_open (window, files->data);
  if (files != NULL && files->next != NULL)
    damier_tell (GTK_WIDGET (window), "%s",
                 _ ("Damier opens one file at a time: here is the first"));
  return text != NULL || files != NULL;
}

static void
on_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = damier_choose_finish (result);

  if (file != NULL)
    damier_files_open (DAMIER_WINDOW (window), file);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  damier_choose_to_open (window, on_chosen, NULL);
}

static void
open_uri_action (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  damier_files_open (window, file);
}

static void
save_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  damier_save (window, damier_window_get_document (window));
}

static void
save_as_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  damier_save_as (window, damier_window_get_document (window));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (value == NULL || !open_value (window, value))
    damier_tell (window, "%s", _ ("There is no game or position to paste"));
}

static void
paste_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, start_reading (window), on_pasted, window);
}

static void
update_actions (DamierWindow *window)
{
  const char *names[] = { "save", "save-as" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), names[i])),
        damier_window_get_document (window) != NULL);
}

static void
append_recent (GMenu *menu, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *name = damier_disk_get_display_name (file);
  g_autofree char *start = damier_span_excerpt (damier_span_of (name), MAX_MENU_CHARACTERS);
  g_autoptr (GString) label = g_string_new (start);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.open-uri", "s", uri);
  g_menu_append_item (menu, item);
}

static void
fill_recent (GMenu *menu, const char *group, DamierProgress *session)
{
  g_auto (GStrv) uris = NULL;

  if (group != NULL && !g_str_equal (group, DAMIER_SESSION_RECENT))
    return;

  uris = damier_session_list_recent (session);
  g_menu_remove_all (menu);
  for (char **uri = uris; *uri != NULL; uri++)
    append_recent (menu, *uri);
  /* An item whose action does not exist is dimmed. */
  if (*uris == NULL)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");
}

void
damier_files_track_recent (GMenu *menu)
{
  DamierProgress *session = damier_library_get_session (damier_library ());

  g_signal_connect_object (session, "changed", G_CALLBACK (fill_recent), menu, G_CONNECT_SWAPPED);
  fill_recent (menu, NULL, session);
}

static void
accept_drops (DamierWindow *window)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}

/* Not an accelerator of the application, which would take the key from text fields. */
static void
accept_paste_key (DamierWindow *window)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                        gtk_named_action_new ("win.paste")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

void
damier_files_install (DamierWindow *window, GMenu *recent)
{
  static const GActionEntry actions[] = {
    { "open", open_action },   { "open-uri", open_uri_action, "s" },
    { "save", save_action },   { "save-as", save_as_action },
    { "paste", paste_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  update_actions (window);
  accept_drops (window);
  accept_paste_key (window);
  damier_files_track_recent (recent);

  g_signal_connect (window, "notify::document", G_CALLBACK (update_actions), NULL);
  g_signal_connect (window, "close-request", G_CALLBACK (damier_save_before_closing), NULL);
  g_signal_connect (window, "unrealize", G_CALLBACK (on_window_unrealized), NULL);
}
