/* A thumbnail of a position: a square widget with no children, cheap enough for long lists.
 * Properties: theme and bottom-side, as on DamierBoard, and size, the least width and height. */

#pragma once

#include "board/marks.h"
#include "rules/rules.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define DAMIER_TYPE_BOARD_PICTURE (damier_board_picture_get_type ())
G_DECLARE_FINAL_TYPE (DamierBoardPicture, damier_board_picture, DAMIER, BOARD_PICTURE, GtkWidget)

/* With NULL for `rules` it shows nothing; with NULL for `position`, the start. */
void damier_board_picture_set_position (DamierBoardPicture *self,
                                        const DamierRules *rules,
                                        const DamierPosition *position);
void damier_board_picture_set_bottom_side (DamierBoardPicture *self, DamierSide side);

/* As on DamierBoard. They last until the next position. */
void
damier_board_picture_set_marks (DamierBoardPicture *self, DamierMark mark, DamierSquares squares);
void damier_board_picture_add_arrow (DamierBoardPicture *self,
                                     const DamierMove *move,
                                     DamierArrowKind kind);

G_END_DECLS
