/* Makes up for what GTK leaves out, or gets wrong, in what it tells a screen reader. */

#pragma once

/* Call it once, before the first window. */
void damier_screen_reader_init (void);
