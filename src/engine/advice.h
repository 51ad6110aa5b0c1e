/* The engine's answer to an offer of a draw. It searches for a tenth of a second or so, and sets
 * the question's limits itself: call it where you would call damier_engine_search. */

#pragma once

#include "engine/engine.h"

/* Whether the computer, playing `side`, takes a draw here. Either side may be to move. */
gboolean
damier_engine_accepts_draw (DamierEngine *self, const DamierQuestion *question, DamierSide side);
