/* Has other threads read the list of fonts and the icon theme, while the main one reads
 * libadwaita's style sheet and builds the window. The first layout would wait for them. */

#pragma once

/* Before and after libadwaita's startup. */
void damier_preload_begin (void);
void damier_preload_end (void);
