/* Times the main thread from the return of one poll to the next: for that long the window neither
 * answers nor draws. */

#pragma once

#include <glib.h>

void probe_stretch_watch (void);

/* Leaves the probe's own work out of the stretch that is under way. */
void probe_stretch_pause (void);
void probe_stretch_resume (void);

/* The longest since the last call, in milliseconds: {"wall":…,"cpu":…}. */
void probe_stretch_write (GString *json);
