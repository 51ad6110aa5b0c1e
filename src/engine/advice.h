/* What the engine has to say besides a move. Both functions search, for a tenth of a second or so:
 * call them where you would call damier_engine_search. They set the question's limits themselves.
 */

#pragma once

#include "engine/engine.h"

/* Finds a good move; FALSE when there is none, or on cancelling. `reason` receives a static,
 * translated sentence ("It wins a piece."), or NULL when no plain one holds. */
gboolean damier_engine_hint (DamierEngine *self,
                             const DamierQuestion *question,
                             DamierMove *move,
                             const char **reason);

/* Whether the computer, playing `side`, takes a draw here. Either side may be to move. */
gboolean
damier_engine_accepts_draw (DamierEngine *self, const DamierQuestion *question, DamierSide side);
