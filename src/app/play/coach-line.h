/* What a match's coach has to say, for a side panel. It takes no room while it is silent. */

#pragma once

#include <adwaita.h>

#include "play/match.h"

#define DAMIER_TYPE_COACH_LINE (damier_coach_line_get_type ())
G_DECLARE_FINAL_TYPE (DamierCoachLine, damier_coach_line, DAMIER, COACH_LINE, AdwBin)

/* Call it once: its button turns off their "coach". */
void damier_coach_line_set_settings (DamierCoachLine *self, GSettings *settings);
void damier_coach_line_set_match (DamierCoachLine *self, DamierMatch *match);
