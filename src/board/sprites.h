/* Artwork rendered for one look and one size, and shared by every widget that shows that. */

#pragma once

#include "board/artwork.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define DAMIER_TYPE_SPRITES (damier_sprites_get_type ())
G_DECLARE_FINAL_TYPE (DamierSprites, damier_sprites, DAMIER, SPRITES, GObject)

/* A new reference to the sprites for `widget`, with squares `cell` device pixels wide. */
DamierSprites *damier_sprites_obtain (GtkWidget *widget, const char *theme, int cell);

/* Redraws `widget` whenever the system's style, and so its sprites, may have changed. */
void damier_sprites_follow_style (GtkWidget *widget);

/* Nodes are measured in device pixels. These three are borrowed; their origin is the pixel that
 * holds the centre of a square. */
GskRenderNode *damier_sprites_get_piece (DamierSprites *self, const DamierPiece *piece);
GskRenderNode *damier_sprites_get_number (DamierSprites *self, const char *number);
GskRenderNode *damier_sprites_get_sign (DamierSprites *self, const char *id, int angle);

/* Renders a board in a thread, so that the caller can render its pieces meanwhile. */
void damier_sprites_prepare_board (DamierSprites *self,
                                   const DamierGeometry *geometry,
                                   gboolean square_names);

/* These two are the caller's; their origin is the centre of the board. */
GskRenderNode *damier_sprites_ref_board (DamierSprites *self,
                                         const DamierGeometry *geometry,
                                         gboolean square_names);
GskRenderNode *damier_sprites_render_arrow (DamierSprites *self,
                                            const DamierGeometry *geometry,
                                            const DamierMove *move,
                                            DamierArrowKind kind);

G_END_DECLS
