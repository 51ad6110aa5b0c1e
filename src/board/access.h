/* The board as a screen reader meets it: a named child widget for each playable square, one of
 * which has the keyboard, and announcements. */

#pragma once

#include "board/canvas.h"

typedef struct _DamierAccess DamierAccess;

DamierAccess *damier_access_new (GtkWidget *board);
void damier_access_free (DamierAccess *self);

/* Names the squares after `position`, and describes what the scene marks on them. A diagram has no
 * squares, and is described as a whole. */
void damier_access_update (DamierAccess *self,
                           const DamierScene *scene,
                           const DamierPosition *position,
                           gboolean is_diagram);
void
damier_access_allocate (DamierAccess *self, DamierCanvas *canvas, const DamierGeometry *geometry);

/* The square that has the keyboard whenever the board has. */
DamierSquare damier_access_get_cursor (DamierAccess *self);

/* Gives the keyboard to `square`, or to the cursor if that is not a playable one. */
gboolean damier_access_focus (DamierAccess *self, DamierSquare square);

/* Texts given together are said together, wherever the keyboard is in the board's window. */
void damier_access_announce (DamierAccess *self, const char *text);

/* Has a screen reader say `text` now. `focus` is the widget that has the keyboard. */
void damier_access_say (GtkWidget *focus, const char *text);
