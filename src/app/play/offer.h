/* A button under the status line, which shows only while its action is enabled. Its text wraps.
 *
 * Property "text". */

#pragma once

#include <gtk/gtk.h>

#define DAMIER_TYPE_OFFER (damier_offer_get_type ())
G_DECLARE_FINAL_TYPE (DamierOffer, damier_offer, DAMIER, OFFER, GtkButton)
