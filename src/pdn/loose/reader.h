/* Reads what people write and the PDN grammar has no place for. The grammar offers it each token
 * that may be loose text. A function that reads returns FALSE, and leaves the token, if it is not.
 */

#pragma once

#include "pdn/movetext-private.h"

/* Whether the token is past the moves of the game, with `depth` variations open. */
gboolean damier_loose_is_end (DamierMovetext *self, guint depth);

/* Whether the token stands in a sentence, and not merely after a footnote's letter. */
gboolean damier_loose_follows_word (const DamierMovetext *self);

/* Keeps the move as words, with those that follow it, if its sentence only mentions it. */
gboolean damier_loose_read_mention (DamierMovetext *self);

/* Moves past a parenthesis that is a remark, or an alternative to no move, and keeps it as words.
 */
gboolean damier_loose_read_aside (DamierMovetext *self);

/* These move past what they read. */
gboolean damier_loose_read_footnote (DamierMovetext *self);

gboolean damier_loose_read_columns (DamierMovetext *self);
