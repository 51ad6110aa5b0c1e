/* What the coach has to say about a game, for a side panel. It takes no room while it is silent,
 * and follows the "coach" setting.
 *
 * Property "game" (DamierGame). Signal "said" (const char *text), for a screen reader to repeat. */

#pragma once

#include "rules/refusal.h"

#include <adwaita.h>

#define DAMIER_TYPE_COACH_LINE (damier_coach_line_get_type ())
G_DECLARE_FINAL_TYPE (DamierCoachLine, damier_coach_line, DAMIER, COACH_LINE, AdwBin)

void damier_coach_line_note_refusal (DamierCoachLine *self, const DamierRefusal *refusal);
