/* Black's winning chances along a game, as the dark part of a strip, with a dot on each faulty
 * move. To the keyboard and to a screen reader it is a slider over the plies.
 *
 * Signal "ply-chosen" (guint): by a click, a drag or a key. The graph waits to be told the cursor.
 */

#pragma once

#include <gtk/gtk.h>

#include "model/game.h"

#define DAMIER_TYPE_CHANCES_GRAPH (damier_chances_graph_get_type ())
G_DECLARE_FINAL_TYPE (DamierChancesGraph, damier_chances_graph, DAMIER, CHANCES_GRAPH, GtkWidget)

/* `nodes` come from damier_review_list_nodes(), and are not kept. */
void damier_chances_graph_set_nodes (DamierChancesGraph *self, GPtrArray *nodes);

/* `text` is how a screen reader says that place. */
void damier_chances_graph_set_cursor (DamierChancesGraph *self, guint ply, const char *text);
