/* One line of news, perhaps with a button. The widget stays, and what it shows is replaced:
 * AdwToast makes a widget for each message, and libadwaita 1.2 crashes when they come and go
 * quickly.
 *
 * Signal "dismissed" (): it was closed, used, or has had its time. */

#pragma once

#include <gtk/gtk.h>

#define DAMIER_TYPE_TOAST (damier_toast_get_type ())
G_DECLARE_FINAL_TYPE (DamierToast, damier_toast, DAMIER, TOAST, GtkWidget)

/* `button` and `closure`, which it calls with the toast, may be NULL. With 0 `seconds` it stays. */
void damier_toast_show (DamierToast *self,
                        const char *text,
                        const char *button,
                        GClosure *closure,
                        guint seconds);
void damier_toast_dismiss (DamierToast *self);

/* NULL unless it is showing one. */
const char *damier_toast_get_text (DamierToast *self);
GClosure *damier_toast_get_closure (DamierToast *self);
