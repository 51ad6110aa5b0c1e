/* At startup GTK reads its own theme, which libadwaita then throws away: a sixth of the work of a
 * launch. Between these two calls, GTK finds an empty file in its place. A GTK that keeps its theme
 * elsewhere reads it as before. */

#pragma once

/* After gtk_init(), and before anything asks for GTK's settings. */
void damier_blank_theme_begin (void);
void damier_blank_theme_end (void);
