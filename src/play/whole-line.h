/* One line of an analysis, to be looked through apart from the game. A won or lost line is carried
 * on to the end of the game, and a drawn one for a few moves, in a thread.
 *
 * Signals
 *   extended ()   it has got its last moves
 *   changed ()    the step, or anything else that can be asked of it, may be different
 */

#pragma once

#include "play/analysis.h"
#include "play/match.h"

#define DAMIER_TYPE_WHOLE_LINE (damier_whole_line_get_type ())
G_DECLARE_FINAL_TYPE (DamierWholeLine, damier_whole_line, DAMIER, WHOLE_LINE, GObject)

/* From the cursor of the match's game. `tables` may be NULL. */
DamierWholeLine *
damier_whole_line_new (DamierMatch *match, DamierTables *tables, const DamierAnalysedMove *move);

gboolean damier_whole_line_is_extending (DamierWholeLine *self);

/* In plies. */
guint damier_whole_line_get_length (DamierWholeLine *self);

/* After so many plies, from 0 to the length, in a copy of the game. */
const DamierNode *damier_whole_line_get_node (DamierWholeLine *self, guint step);

guint damier_whole_line_get_step (DamierWholeLine *self);

/* Pauses, and goes to the nearest step that there is. */
void damier_whole_line_go_to (DamierWholeLine *self, int step);

/* Steps by itself to the end; from the start, if it is there already. */
void damier_whole_line_set_playing (DamierWholeLine *self, gboolean is_playing);
gboolean damier_whole_line_is_playing (DamierWholeLine *self);

/* Not once the game's cursor has moved, nor where the line would become the moves of a game against
 * the computer or the clock. */
gboolean damier_whole_line_can_be_added (DamierWholeLine *self);

/* Adds what the game lacks of it, and brings the game's cursor to the step. */
void damier_whole_line_add (DamierWholeLine *self);
