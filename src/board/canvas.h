/* Fits a scene into a widget and draws it, by placing sprites on whole device pixels. */

#pragma once

#include "board/scene.h"

#include <gtk/gtk.h>

typedef struct _DamierCanvas DamierCanvas;

/* The widget owns the canvas, and is redrawn when the system's style changes. */
DamierCanvas *damier_canvas_new (GtkWidget *widget);
void damier_canvas_free (DamierCanvas *self);

/* Once the widget has a size, gives the first picture of the board a head start. */
void damier_canvas_prepare (DamierCanvas *self, const DamierScene *scene);

void damier_canvas_draw (DamierCanvas *self, const DamierScene *scene, GtkSnapshot *snapshot);

/* Between the widget's coordinates and the board's units. */
DamierPoint
damier_canvas_to_board (DamierCanvas *self, const DamierGeometry *geometry, double x, double y);
GtkAllocation damier_canvas_get_square_box (DamierCanvas *self,
                                            const DamierGeometry *geometry,
                                            DamierSquare square);
