/* The sound of a move's effects. Silent, without complaint, where GTK cannot play sound. */

#pragma once

#include "board/animation.h"

#include <gtk/gtk.h>

/* Starts to load the sound system in the background, unless that was done. Until it is ready
 * nothing is heard. */
void damier_sounds_prepare (GdkDisplay *display);

/* Plays one sound, for the most notable of the effects. */
void damier_sounds_play (GdkDisplay *display, DamierEffectKinds kinds);
