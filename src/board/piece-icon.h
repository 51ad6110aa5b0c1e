/* One checker on its own, drawn as on the board, for buttons and legends. It is decoration: what
 * holds it needs a name. Properties: theme, as on DamierBoard; side (a DamierSide); king; size. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define DAMIER_TYPE_PIECE_ICON (damier_piece_icon_get_type ())
G_DECLARE_FINAL_TYPE (DamierPieceIcon, damier_piece_icon, DAMIER, PIECE_ICON, GtkWidget)

G_END_DECLS
