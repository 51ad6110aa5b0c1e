/* The position that a game starts from, however its text gives it. */

#pragma once

#include "pdn/kind.h"

/* `tag` is the FEN tag or the bare position, or NULL. The source stands past the tags. It refuses a
 * position that cannot be, and completes `kind->letters`. */
DamierPosition damier_setup_read (DamierSource *source, const DamierToken *tag, DamierKind *kind);
