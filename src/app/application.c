#include "config.h"

#include "app/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/blank-theme.h"
#include "app/preload.h"
#include "app/screen-reader.h"
#include "app/shell/about.h"
#include "app/shell/preferences.h"
#include "app/widgets/early-keys.h"
#include "app/widgets/toasts.h"
#include "app/window.h"

struct _DamierApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  DamierLearners *learners;
  gboolean wants_restart;
  guint logout_cookie; /* while a game that is not saved holds up logout */
};

G_DEFINE_FINAL_TYPE (DamierApplication, damier_application, ADW_TYPE_APPLICATION)

DamierApplication *
damier_application_new (GSettings *settings)
{
  DamierApplication *self = g_object_new (DAMIER_TYPE_APPLICATION, "application-id", DAMIER_APP_ID,
                                          "flags", G_APPLICATION_HANDLES_OPEN, NULL);

  self->settings = g_object_ref (settings);
  return self;
}

gboolean
damier_application_wants_restart (DamierApplication *self)
{
  return self->wants_restart;
}

/* NULL before it opens and after it closes. */
static DamierWindow *
get_window (DamierApplication *self)
{
  for (GList *each = gtk_application_get_windows (GTK_APPLICATION (self)); each != NULL;
       each = each->next)
    if (DAMIER_IS_WINDOW (each->data))
      return each->data;
  return NULL;
}

/* The window has the last word: it asks first if closing would lose a game. */
static gboolean
close_window (DamierApplication *self)
{
  DamierWindow *window = get_window (self);

  if (window != NULL)
    gtk_window_close (GTK_WINDOW (window));
  return get_window (self) == NULL;
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  close_window (self);
}

static void
restart_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  DAMIER_APPLICATION (self)->wants_restart = close_window (self);
}

static void
preferences_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  damier_preferences_present (GTK_WINDOW (get_window (self)),
                              damier_learners_get_context (DAMIER_APPLICATION (self)->learners));
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  damier_about_present (GTK_WINDOW (get_window (self)));
}

static void
add_actions (DamierApplication *self)
{
  static const GActionEntry actions[] = {
    { "quit", quit_action },
    { "restart", restart_action },
    { "preferences", preferences_action },
    { "about", about_action },
  };
  static const char *const accelerators[][2] = {
    { "app.quit", "<Control>q" },
    { "app.preferences", "<Control>comma" },
    { "window.close", "<Control>w" },
    { "win.new-game('')", "<Control>n" },
    { "win.open", "<Control>o" },
    { "win.save", "<Control>s" },
    { "win.save-as", "<Control><Shift>s" },
    { "win.print", "<Control><Shift>p" },
    { "win.show-rule('')", "F1" },
    { "win.show-shortcuts", "<Control>question" },
    { "win.show-place('play')", "<Alt>1" },
    { "win.show-place('learn')", "<Alt>2" },
    { "win.show-place('puzzles')", "<Alt>3" },
    { "win.show-place('games')", "<Alt>4" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i][0],
                                           (const char *[]){ accelerators[i][1], NULL });
}

/* Each folder of ui/ may have a style.css. */
static void
load_styles (GdkDisplay *display)
{
  g_auto (GStrv) folders = g_resources_enumerate_children ("/ui", 0, NULL);
  g_autoptr (GString) imports = g_string_new (NULL);
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  for (char **folder = folders; *folder != NULL; folder++)
    {
      g_autofree char *path = g_strconcat ("/ui/", *folder, "style.css", NULL);

      if (g_resources_get_info (path, 0, NULL, NULL, NULL))
        g_string_append_printf (imports, "@import url('resource://%s');", path);
    }
  gtk_css_provider_load_from_data (provider, imports->str, -1);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
update_logout_hold (DamierApplication *self, DamierLibrary *library)
{
  GtkApplication *application = GTK_APPLICATION (self);
  DamierDocument *document = damier_library_get_troubled (library);
  gboolean is_at_risk = document != NULL && damier_document_is_at_risk (document);

  if (is_at_risk && self->logout_cookie == 0)
    self->logout_cookie =
        gtk_application_inhibit (application, GTK_WINDOW (get_window (self)),
                                 GTK_APPLICATION_INHIBIT_LOGOUT, _ ("A Game Is Not Saved"));
  else if (!is_at_risk && self->logout_cookie != 0)
    {
      gtk_application_uninhibit (application, self->logout_cookie);
      self->logout_cookie = 0;
    }
}

static DamierLibrary *
get_library (DamierApplication *self)
{
  return damier_context_get_library (damier_learners_get_context (self->learners));
}

static void
watch_library (DamierApplication *self)
{
  g_signal_connect_swapped (get_library (self), "problems-changed", G_CALLBACK (update_logout_hold),
                            self);
}

static void
stop_watching_library (DamierApplication *self)
{
  g_signal_handlers_disconnect_by_data (get_library (self), self);
}

/* A second signal ends the program at once. */
static gboolean
on_told_to_end (gpointer self)
{
  GList *windows;

  while ((windows = gtk_application_get_windows (self)) != NULL)
    gtk_window_destroy (windows->data);
  return G_SOURCE_REMOVE;
}

static void
guard_unsaved_games (DamierApplication *self)
{
  static const int signals[] = { SIGTERM, SIGHUP, SIGINT };

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_unix_signal_add (signals[i], on_told_to_end, self);
  watch_library (self);
  g_signal_connect_swapped (self->learners, "leaving", G_CALLBACK (stop_watching_library), self);
  g_signal_connect_swapped (self->learners, "switched", G_CALLBACK (watch_library), self);
}

static void
damier_application_startup (GApplication *application)
{
  DamierApplication *self = DAMIER_APPLICATION (application);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "damier", NULL);
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);

  gtk_init ();
  damier_blank_theme_begin ();
  damier_preload_begin ();
  G_APPLICATION_CLASS (damier_application_parent_class)->startup (application);
  damier_preload_end ();
  damier_blank_theme_end ();

  self->learners = damier_learners_new (folder, self->settings, tables);
  guard_unsaved_games (self);
  add_actions (self);
  load_styles (gdk_display_get_default ());
  gtk_window_set_default_icon_name (DAMIER_APP_ID);
  damier_screen_reader_init ();
  damier_lay_out_before_keys ();
}

static void
damier_application_shutdown (GApplication *application)
{
  DamierApplication *self = DAMIER_APPLICATION (application);

  stop_watching_library (self);
  damier_learners_flush (self->learners);
  g_settings_sync ();

  G_APPLICATION_CLASS (damier_application_parent_class)->shutdown (application);
}

/* The launch frees about 2 MB of what it has parsed, which the allocator would keep. */
static gboolean
give_memory_back (gpointer data)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
  return G_SOURCE_REMOVE;
}

static gboolean
on_first_frame (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  g_idle_add_full (G_PRIORITY_LOW, give_memory_back, NULL, NULL);
  return G_SOURCE_REMOVE;
}

static void
damier_application_activate (GApplication *application)
{
  DamierWindow *window = get_window (DAMIER_APPLICATION (application));

  if (window == NULL)
    window = damier_window_new (GTK_APPLICATION (application),
                                DAMIER_APPLICATION (application)->learners);
  gtk_widget_add_tick_callback (GTK_WIDGET (window), on_first_frame, NULL, NULL);
  gtk_window_present (GTK_WINDOW (window));
}

static void
damier_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  DamierWindow *window;

  damier_application_activate (application);
  window = get_window (DAMIER_APPLICATION (application));
  damier_window_open (window, files[0]);
  if (n_files > 1)
    damier_tell (GTK_WIDGET (window), "%s",
                 _ ("Damier opens one file at a time: here is the first"));
}

static int
damier_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("damier %s\n", DAMIER_VERSION);
  return EXIT_SUCCESS;
}

static void
damier_application_finalize (GObject *object)
{
  DamierApplication *self = DAMIER_APPLICATION (object);

  g_clear_object (&self->learners);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (damier_application_parent_class)->finalize (object);
}

static void
damier_application_class_init (DamierApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_application_finalize;
  application_class->handle_local_options = damier_application_handle_local_options;
  application_class->startup = damier_application_startup;
  application_class->activate = damier_application_activate;
  application_class->open = damier_application_open;
  application_class->shutdown = damier_application_shutdown;
}

static void
damier_application_init (DamierApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
}
