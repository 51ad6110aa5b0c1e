/* Says, for as long as it is so, that a game or the progress is not being saved, and offers the
 * way out. It takes no room otherwise. */

#pragma once

#include <adwaita.h>

#include "play/context.h"

#define DAMIER_TYPE_SAVE_BANNER (damier_save_banner_get_type ())
G_DECLARE_FINAL_TYPE (DamierSaveBanner, damier_save_banner, DAMIER, SAVE_BANNER, AdwBin)

void damier_save_banner_set_context (DamierSaveBanner *self, DamierContext *context);
