/* A window's toasts. An offer, which has no timeout, stays until the next offer. A notice floats
 * above it, and gives way to the next notice.
 *
 * ADW_TOAST_PRIORITY_HIGH would be simpler, but libadwaita 1.2 aborts if such a toast is dismissed
 * while the one that it pushed back is still fading. */

#pragma once

#include <adwaita.h>

#define DAMIER_TYPE_TOASTS (damier_toasts_get_type ())
G_DECLARE_FINAL_TYPE (DamierToasts, damier_toasts, DAMIER, TOASTS, GObject)

/* `offers` is the child of `notices`. */
DamierToasts *damier_toasts_new (AdwToastOverlay *notices, AdwToastOverlay *offers);

/* Takes the toast. */
void damier_toasts_add (DamierToasts *self, AdwToast *toast);
