/* Taking back a reset of some of the progress. */

#pragma once

#include <gtk/gtk.h>

#include "store/progress.h"

/* Offers Undo in a toast. Takes `snapshot`, which damier_progress_reset() gave. */
void damier_offer_to_restore (gpointer widget,
                              const char *text,
                              DamierProgress *progress,
                              char *snapshot);
