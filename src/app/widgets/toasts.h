/* A window's two toasts, to be laid over its content. An offer to undo stays until the next offer.
 * A notice floats above it for a few seconds, or until the next notice.
 *
 * The functions take any widget of that window, or of a dialog that it owns. Texts are shown as
 * they are, never as markup, and a screen reader says them. */

#pragma once

#include <gtk/gtk.h>

#define DAMIER_TYPE_TOASTS (damier_toasts_get_type ())
G_DECLARE_FINAL_TYPE (DamierToasts, damier_toasts, DAMIER, TOASTS, GtkBox)

/* Dismisses both. */
void damier_toasts_clear (DamierToasts *self);

void damier_tell (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A button calls its closure as a signal of the toast's, with no parameter, would. */
void
damier_tell_with_button (gpointer widget, const char *text, const char *button, GClosure *closure);
void damier_offer (gpointer widget, const char *text, const char *button, GClosure *closure);
void damier_offer_undo (gpointer widget, const char *text, GClosure *closure);

/* Takes the offer away, if its closure was made for `data`. */
void damier_withdraw_undo (gpointer widget, gconstpointer data);
