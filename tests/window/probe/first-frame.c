#include "first-frame.h"

#include "tree.h"

#include <time.h>

static GString *report;

static void
append_clock (const char *name, clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  g_string_append_printf (report, "\"%s\":%ld.%09ld,", name, now.tv_sec, now.tv_nsec);
}

/* The frame counts once the display has it. */
static void
on_rendered (GdkSurface *surface)
{
  g_signal_handlers_disconnect_by_func (gdk_surface_get_frame_clock (surface), on_rendered,
                                        surface);
  gdk_display_sync (gdk_surface_get_display (surface));
  report = g_string_new ("{");
  append_clock ("time", CLOCK_MONOTONIC);
  append_clock ("cpu", CLOCK_THREAD_CPUTIME_ID);
  g_string_append (report, "\"tree\":");
  probe_tree_write (report);
  g_string_append_c (report, '}');
}

static gboolean
on_render (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkSurface *surface = g_value_get_object (values);

  g_signal_connect_swapped (gdk_surface_get_frame_clock (surface), "after-paint",
                            G_CALLBACK (on_rendered), surface);
  return FALSE;
}

void
probe_first_frame_watch (void)
{
  g_autoptr (GTypeClass) surfaces = g_type_class_ref (GDK_TYPE_SURFACE);

  g_signal_add_emission_hook (g_signal_lookup ("render", GDK_TYPE_SURFACE), 0, on_render, NULL,
                              NULL);
}

void
probe_first_frame_write (GString *json)
{
  g_string_append (json, report != NULL ? report->str : "null");
}
