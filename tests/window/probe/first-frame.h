/* Notes the moment at which the program's first window is first drawn. */

#pragma once

#include <gtk/gtk.h>

void probe_first_frame_watch (void);

/* null until then. After it, an object: "time" on the monotonic clock and the main thread's "cpu",
 * both in seconds, and the "tree" of what that frame showed. */
void probe_first_frame_write (GString *json);
