/* What the Play place shows before the first game: a card for each game, with Learn and Play. */

#pragma once

#include <adwaita.h>

#include "play/context.h"

#define DAMIER_TYPE_WELCOME (damier_welcome_get_type ())
G_DECLARE_FINAL_TYPE (DamierWelcome, damier_welcome, DAMIER, WELCOME, AdwBin)

GtkWidget *damier_welcome_new (DamierContext *context);
