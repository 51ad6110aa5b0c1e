#include "config.h"

#include "app/files/files.h"

#include <glib/gi18n.h>

#include "app/files/opening.h"
#include "app/files/restoring.h"
#include "app/files/saving.h"
#include "app/print/printing.h"
#include "app/widgets/chooser.h"
#include "app/widgets/toasts.h"
#include "pdn/span.h"
#include "store/disk.h"
#include "store/session.h"

#define MAX_MENU_CHARACTERS 36

struct _DamierFiles
{
  GObject parent_instance;

  GtkWindow *window;
  DamierContext *context;
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (DamierFiles, damier_files, G_TYPE_OBJECT)

static void
stop_reading (DamierFiles *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

/* A read ends with the window, or when the next one starts. */
static GCancellable *
start_reading (DamierFiles *self)
{
  stop_reading (self);
  self->reading = g_cancellable_new ();
  return self->reading;
}

void
damier_files_open (DamierFiles *self, GFile *file)
{
  damier_open_file (self->window, self->context, file, start_reading (self));
}

static gboolean
open_value (DamierFiles *self, const GValue *value)
{
  const GSList *files =
      G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;

  if (text != NULL)
    damier_open_text (self->window, self->context, text, start_reading (self));
  if (files != NULL)
    damier_files_open (self, files->data);
  if (files != NULL && files->next != NULL)
    damier_tell (self->window, "%s", _ ("Damier opens one file at a time: here is the first"));
  return text != NULL || files != NULL;
}

static void
on_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = damier_choose_finish (result);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (file != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.open-uri", "s", uri);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DamierFiles *self = data;

  damier_choose_to_open (self->window, on_chosen, NULL);
}

static void
open_uri_action (GSimpleAction *action, GVariant *uri, gpointer data)
{
  DamierFiles *self = data;
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  damier_files_open (self, file);
}

static void
save_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DamierFiles *self = data;

  damier_save (self->window, self->context, damier_context_get_document (self->context));
}

static void
save_as_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DamierFiles *self = data;

  damier_save_as (self->window, self->context, damier_context_get_document (self->context));
}

static void
add_to_file_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DamierFiles *self = data;

  damier_add_to_file (self->window, self->context, damier_context_get_document (self->context));
}

static void
print_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DamierFiles *self = data;

  damier_print_game (GTK_WIDGET (self->window), damier_context_get_game (self->context));
}

static void
restore_file_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DamierFiles *self = data;

  damier_restoring_present (self->window, damier_context_get_library (self->context));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  DamierFiles *self = data;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (value == NULL || !open_value (self, value))
    damier_tell (self->window, "%s", _ ("There is no game or position to paste"));
}

static void
paste_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DamierFiles *self = data;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->window));
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, start_reading (self), on_pasted, self);
}

static void
update_actions (DamierFiles *self)
{
  const char *names[] = { "save", "save-as", "add-to-file", "print" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), names[i])),
        damier_context_get_document (self->context) != NULL);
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
damier_files_track_recent (DamierContext *context, GMenu *menu)
{
  DamierProgress *session = damier_library_get_session (damier_context_get_library (context));

  g_signal_connect_object (session, "changed", G_CALLBACK (fill_recent), menu, G_CONNECT_SWAPPED);
  fill_recent (menu, NULL, session);
}

static void
accept_drops (DamierFiles *self)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), self);
  gtk_widget_add_controller (GTK_WIDGET (self->window), GTK_EVENT_CONTROLLER (target));
}

/* Not an accelerator of the application, which would take the key from text fields. */
static void
accept_paste_key (DamierFiles *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                        gtk_named_action_new ("win.paste")));
  gtk_widget_add_controller (GTK_WIDGET (self->window), keys);
}

static gboolean
on_close_request (DamierFiles *self)
{
  return damier_save_before_closing (self->window, self->context);
}

void
damier_files_set_context (DamierFiles *self, DamierContext *context)
{
  stop_reading (self);
  if (self->context != NULL)
    g_signal_handlers_disconnect_by_data (self->context, self);
  self->context = context;
  g_signal_connect_object (context, "notify::document", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
}

DamierFiles *
damier_files_new (GtkApplicationWindow *window)
{
  static const GActionEntry actions[] = {
    { "open", open_action },
    { "open-uri", open_uri_action, "s" },
    { "save", save_action },
    { "save-as", save_as_action },
    { "add-to-file", add_to_file_action },
    { "print", print_action },
    { "restore-file", restore_file_action },
    { "paste", paste_action },
  };
  DamierFiles *self = g_object_new (DAMIER_TYPE_FILES, NULL);

  self->window = GTK_WINDOW (window);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  accept_drops (self);
  accept_paste_key (self);

  g_signal_connect_object (window, "close-request", G_CALLBACK (on_close_request), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (stop_reading), self, G_CONNECT_SWAPPED);
  return self;
}

static void
damier_files_class_init (DamierFilesClass *klass)
{
}

static void
damier_files_init (DamierFiles *self)
{
}
