/* A layout for two children: a scrolled window, and what must follow its content. The second stands
 * right under that content while there is room, and stays in sight at the bottom when there is not.
 * A box cannot do this: a scrolled window does not ask for the height of its wrapped text. */

#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *damier_snug_layout_new (void);
