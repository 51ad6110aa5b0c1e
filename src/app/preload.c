#include "config.h"

#include "app/preload.h"

#include <adwaita.h>

#define WINDOW_ICON_SIZE 48
#define ADWAITA_ICONS "/org/gnome/Adwaita/icons"

/* The first icon costs the reading of the whole theme. */
static void
load_icon_in_thread (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_object_unref (gtk_icon_theme_lookup_icon (theme, DAMIER_APP_ID, NULL, WINDOW_ICON_SIZE, 1,
                                              GTK_TEXT_DIR_LTR, GTK_ICON_LOOKUP_PRELOAD));
  g_task_return_boolean (task, TRUE);
}

static void on_paths_changed (GtkIconTheme *theme);

/* Only the first call does anything. */
static void
load_icons (GtkIconTheme *theme)
{
  g_autoptr (GTask) task = NULL;

  if (g_signal_handlers_disconnect_by_func (theme, on_paths_changed, NULL) == 0)
    return;

  task = g_task_new (theme, NULL, NULL, NULL);
  g_task_run_in_thread (task, load_icon_in_thread);
}

/* A new path has the theme read again, and libadwaita's is the last to be added. */
static void
on_paths_changed (GtkIconTheme *theme)
{
  g_auto (GStrv) paths = gtk_icon_theme_get_resource_path (theme);

  if (g_strv_contains ((const char *const *) paths, ADWAITA_ICONS))
    load_icons (theme);
}

static GtkIconTheme *
get_icon_theme (void)
{
  return gtk_icon_theme_get_for_display (gdk_display_get_default ());
}

void
damier_preload_begin (void)
{
  /* A new font map starts a thread of its own. */
  pango_cairo_font_map_get_default ();
  g_signal_connect (get_icon_theme (), "notify::resource-path", G_CALLBACK (on_paths_changed),
                    NULL);
  /* GTK is now reading the icon theme in a thread, and adding a path to it would wait for that.
   * Parsing libadwaita's styles takes as long. */
  adw_style_manager_get_default ();
}

void
damier_preload_end (void)
{
  load_icons (get_icon_theme ());
}
