/* What one player achieves in a line. It is the same whether a hint promises it, a fault
 * allows it or the opponent threatens it: the caller sets the stance.
 *
 * `first` is the ply of the doer's first move: 0, or 1 after a faulty move. Each function is FALSE,
 * and leaves `why` alone, when the line holds nothing of the kind. */

#pragma once

#include "learn/reasons/replay.h"

/* The caller knows that the win is forced, so there is always a claim. */
gboolean damier_achievement_win (const DamierReplay *line, guint first, DamierExplanation *why);

/* More than `least` men's worth gained, and kept for three more moves each. Unless a short search
 * of every defence proves it, the claim is not one of damier_claim_is_forced_gain(). */
gboolean
damier_achievement_gain (const DamierReplay *line, guint first, int least, DamierExplanation *why);

/* A new king that is not taken at once. */
gboolean damier_achievement_crown (const DamierReplay *line, guint first, DamierExplanation *why);
gboolean damier_achievement_unload (const DamierReplay *line, guint first, DamierExplanation *why);

/* An even exchange that begins with one of the line's first two moves. */
gboolean damier_achievement_trade (const DamierReplay *line, guint first, DamierExplanation *why);

/* The rows that his first move gains, or the king that it brings home. */
gboolean damier_achievement_run (const DamierReplay *line, guint first, DamierExplanation *why);

/* A ladder that his first move builds for his second. */
gboolean damier_achievement_next_ladder (const DamierReplay *line, DamierExplanation *why);
