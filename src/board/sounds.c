#include "board/sounds.h"

#include "sound-resources.h"

#include <gmodule.h>

/* The most notable first. */
static const struct
{
  DamierEffectKinds kinds;
  const char *path;
} sounds[] = {
  { 1 << DAMIER_EFFECT_GO_HOME | 1 << DAMIER_EFFECT_UNLOAD, "/sounds/home.wav" },
  { 1 << DAMIER_EFFECT_CROWN, "/sounds/crown.wav" },
  { 1 << DAMIER_EFFECT_TAKE | 1 << DAMIER_EFFECT_IMPRISON, "/sounds/take.wav" },
  { 1 << DAMIER_EFFECT_STEP | 1 << DAMIER_EFFECT_JUMP, "/sounds/land.wav" },
};

typedef struct
{
  gboolean is_ready;
  GtkMediaStream *streams[G_N_ELEMENTS (sounds)];
} Player;

static void
free_player (gpointer data)
{
  Player *player = data;

  for (gsize i = 0; i < G_N_ELEMENTS (sounds); i++)
    g_clear_object (&player->streams[i]);
  g_free (player);
}

static Player *
get_player (GdkDisplay *display)
{
  return g_object_get_data (G_OBJECT (display), "damier-sounds");
}

/* GTK's first media file would start GStreamer on the main thread, which takes 150 ms or more. It
 * is looked up by name because Damier runs without it. */
static void
start_gstreamer (GTask *task, gpointer display, gpointer data, GCancellable *cancellable)
{
  GModule *module = g_module_open ("libgstreamer-1.0.so.0", G_MODULE_BIND_LAZY);
  gboolean (*init) (int *argc, char ***argv, GError **error);

  if (module != NULL && g_module_symbol (module, "gst_init_check", (gpointer *) &init))
    g_task_return_boolean (task, init (NULL, NULL, NULL));
  else
    g_task_return_boolean (task, FALSE);
}

static void
on_gstreamer_started (GObject *display, GAsyncResult *result, gpointer data)
{
  get_player (GDK_DISPLAY (display))->is_ready = g_task_propagate_boolean (G_TASK (result), NULL);
}

static gboolean
gtk_plays_through_gstreamer (void)
{
  GIOExtensionPoint *point = g_io_extension_point_lookup (GTK_MEDIA_FILE_EXTENSION_POINT_NAME);

  return point != NULL && g_io_extension_point_get_extension_by_name (point, "gstreamer") != NULL &&
         g_strcmp0 (g_getenv ("GTK_MEDIA"), "none") != 0;
}

void
damier_sounds_prepare (GdkDisplay *display)
{
  g_autoptr (GTask) task = NULL;

  if (get_player (display) != NULL)
    return;

  g_object_set_data_full (G_OBJECT (display), "damier-sounds", g_new0 (Player, 1), free_player);
  if (!gtk_plays_through_gstreamer () || damier_sounds_get_resource () == NULL)
    return;

  task = g_task_new (display, NULL, on_gstreamer_started, NULL);
  g_task_run_in_thread (task, start_gstreamer);
}

static void
play (Player *player, gsize index)
{
  GtkMediaStream *stream = player->streams[index];

  if (stream == NULL)
    stream = player->streams[index] = gtk_media_file_new_for_resource (sounds[index].path);
  if (gtk_media_stream_get_error (stream) != NULL)
    return;

  if (gtk_media_stream_get_playing (stream) && gtk_media_stream_is_seekable (stream))
    gtk_media_stream_seek (stream, 0);
  gtk_media_stream_play (stream);
}

void
damier_sounds_play (GdkDisplay *display, DamierEffectKinds kinds)
{
  damier_sounds_prepare (display);
  if (!get_player (display)->is_ready)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (sounds); i++)
    if ((kinds & sounds[i].kinds) != 0)
      {
        play (get_player (display), i);
        return;
      }
}
