/* Preloaded into the program under test, to tell the driver what is on screen. AT-SPI cannot: in
 * GTK 4.8 it lists hidden pages as showing, and misplaces popovers.
 *
 * The driver writes a line, "COMMAND ARGUMENT", to the socket PROBE_FD, and reads a line of JSON.
 * The answer waits for a frame, so that all earlier input has been handled and laid out. */

#include "first-frame.h"
#include "stretch.h"
#include "tree.h"

#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>

#define FRAME_PATIENCE_MS 250

typedef struct
{
  GDataInputStream *input;
  GOutputStream *output;
  char *request;
  GdkFrameClock *clock;
  gulong frame_handler;
  guint patience;
} Probe;

static void read_request (Probe *probe);

/* Scrolls every list that holds the widget until it shows. */
static gboolean
reveal (GtkWidget *widget)
{
  for (GtkWidget *view = widget; view != NULL && !GTK_IS_NATIVE (view);
       view = gtk_widget_get_parent (view))
    {
      graphene_rect_t box;

      if (GTK_IS_SCROLLED_WINDOW (view) && gtk_widget_compute_bounds (widget, view, &box))
        {
          GtkAdjustment *adjustment =
              gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (view));
          double top = gtk_adjustment_get_value (adjustment) + box.origin.y;

          gtk_adjustment_clamp_page (adjustment, top, top + box.size.height);
        }
    }
  return widget != NULL;
}

/* `argument` is "ADDRESS win.name('parameter')". */
static gboolean
activate (const char *argument)
{
  GtkWidget *widget = probe_tree_find (argument);
  const char *detailed = strchr (argument, ' ');
  g_autofree char *name = NULL;
  g_autoptr (GVariant) parameter = NULL;

  return widget != NULL && detailed != NULL &&
         g_action_parse_detailed_name (detailed + 1, &name, &parameter, NULL) &&
         gtk_widget_activate_action_variant (widget, name, parameter);
}

static void
write_tree (GString *json)
{
  probe_stretch_pause ();
  probe_tree_write (json);
  probe_stretch_resume ();
}

static void
answer (const char *command, const char *argument, GString *json)
{
  if (g_str_equal (command, "tree"))
    write_tree (json);
  else if (g_str_equal (command, "longest-stretch"))
    probe_stretch_write (json);
  else if (g_str_equal (command, "first-frame"))
    probe_first_frame_write (json);
  else if (g_str_equal (command, "reveal"))
    g_string_append (json, reveal (probe_tree_find (argument)) ? "true" : "false");
  else if (g_str_equal (command, "activate"))
    g_string_append (json, activate (argument) ? "true" : "false");
  else
    g_string_append (json, "null");
}

static gboolean
reply (gpointer data)
{
  Probe *probe = data;
  g_auto (GStrv) words = g_strsplit (probe->request, " ", 2);
  g_autoptr (GString) json = g_string_new (NULL);

  /* A window that closed meanwhile took the handler with it. */
  if (probe->clock != NULL && g_signal_handler_is_connected (probe->clock, probe->frame_handler))
    g_clear_signal_handler (&probe->frame_handler, probe->clock);
  g_clear_object (&probe->clock);

  answer (words[0], words[1] != NULL ? words[1] : "", json);
  g_string_append_c (json, '\n');
  probe_stretch_pause ();
  if (g_output_stream_write_all (probe->output, json->str, json->len, NULL, NULL, NULL))
    read_request (probe);
  probe_stretch_resume ();
  return G_SOURCE_REMOVE;
}

static void
on_frame (Probe *probe)
{
  g_source_remove (probe->patience);
  probe->patience = g_idle_add_full (GDK_PRIORITY_REDRAW, reply, probe, NULL);
}

static gboolean
await_frame (gpointer data)
{
  Probe *probe = data;
  GtkWidget *window = gtk_is_initialized () ? probe_tree_get_top_window () : NULL;

  probe->patience = g_timeout_add_full (GDK_PRIORITY_REDRAW, window != NULL ? FRAME_PATIENCE_MS : 0,
                                        reply, probe, NULL);
  if (window != NULL)
    {
      probe->clock = g_object_ref (gtk_widget_get_frame_clock (window));
      probe->frame_handler =
          g_signal_connect_swapped (probe->clock, "after-paint", G_CALLBACK (on_frame), probe);
      gdk_frame_clock_request_phase (probe->clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    }
  return G_SOURCE_REMOVE;
}

static void
on_request (GObject *input, GAsyncResult *result, gpointer data)
{
  Probe *probe = data;

  g_free (probe->request);
  probe->request = g_data_input_stream_read_line_finish (probe->input, result, NULL, NULL);
  if (probe->request == NULL)
    return;

  if (gdk_display_get_default () != NULL)
    gdk_display_sync (gdk_display_get_default ());
  g_idle_add_full (GDK_PRIORITY_REDRAW, await_frame, probe, NULL);
}

static void
read_request (Probe *probe)
{
  g_data_input_stream_read_line_async (probe->input, G_PRIORITY_DEFAULT, NULL, on_request, probe);
}

static gboolean
start (gpointer data)
{
  static Probe probe;
  g_autoptr (GInputStream) input = g_unix_input_stream_new (GPOINTER_TO_INT (data), FALSE);

  if (g_getenv ("PROBE_FIRST_FRAME") != NULL)
    probe_first_frame_watch ();
  if (g_getenv ("PROBE_STRETCHES") != NULL)
    probe_stretch_watch ();
  probe.input = g_data_input_stream_new (input);
  probe.output = g_unix_output_stream_new (GPOINTER_TO_INT (data), FALSE);
  read_request (&probe);
  return G_SOURCE_REMOVE;
}

__attribute__ ((constructor)) static void
load (void)
{
  const char *socket = g_getenv ("PROBE_FD");

  if (socket != NULL)
    g_idle_add_full (G_PRIORITY_HIGH, start, GINT_TO_POINTER (g_ascii_strtoll (socket, NULL, 10)),
                     NULL);
  g_unsetenv ("PROBE_FD");
  g_unsetenv ("LD_PRELOAD");
}
