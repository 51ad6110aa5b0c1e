/* A game being played or studied. The match runs the computer, the clocks, the hint, the coach and
 * the review; it decides whether a move joins the main line, and counts the result. Anyone may read
 * its game and listen to it, but only the match plays in it or moves its cursor.
 *
 * Properties, all notified; the texts are translated
 *   status         what is expected now, or the result
 *   remark         a sentence under the status, until the cursor moves; or NULL
 *   remark-rule    the rule that the remark is about ("S3"), or NULL
 *   stall-note     what a stall that is near would do to the men at their start, or NULL
 *   actions        the DamierActions that are possible
 *   can-move       whether a person may move now
 *   near-side      the DamierSide at the bottom of the board
 *   next-level     what DAMIER_ACTION_NEXT_LEVEL offers, or NULL
 *   last-edit      the name of the edit that damier_match_undo_edit() would undo, or NULL
 *   just-ended     whether the game is over by play, and is not being studied yet
 *   prompt         writable: what the board expects in the middle of a move, or NULL
 *
 * Signals
 *   changed ()                the players, their tallies or their clocks may be different
 *   said (const char *)       for a screen reader
 *   won (const char *)        a person has just beaten the computer: words of praise
 *   next-game (DamierGame *)  an action has made another game, to be played in place of this one
 */

#pragma once

#include "play/actions.h"
#include "play/clocks.h"
#include "play/coach.h"
#include "play/hinter.h"
#include "play/review-run.h"
#include "store/progress.h"

#define DAMIER_TYPE_MATCH (damier_match_get_type ())
G_DECLARE_FINAL_TYPE (DamierMatch, damier_match, DAMIER, MATCH, GObject)

DamierMatch *damier_match_new (DamierGame *game,
                               GSettings *settings,
                               DamierProgress *progress,
                               DamierTables *tables);

DamierGame *damier_match_get_game (DamierMatch *self);
DamierClocks *damier_match_get_clocks (DamierMatch *self);
DamierHinter *damier_match_get_hinter (DamierMatch *self);
DamierCoach *damier_match_get_coach (DamierMatch *self);
DamierReviewRun *damier_match_get_review_run (DamierMatch *self);
DamierSide damier_match_get_near_side (DamierMatch *self);

/* The clocks run only while the game is on screen. */
void damier_match_set_on_screen (DamierMatch *self, gboolean is_on_screen);

/* A person's move. After DAMIER_ACTION_CORRECT, it replaces the one that was at the cursor. */
gboolean damier_match_play (DamierMatch *self, const DamierMove *move, DamierRefusal *refusal);

/* The game's last moves are missing: its recorded result moves on as they are played. */
void damier_match_set_cut_short (DamierMatch *self);

/* A person tried what the rules refuse, and was told `sentence`. */
void
damier_match_note_refusal (DamierMatch *self, const DamierRefusal *refusal, const char *sentence);

gboolean damier_match_can (DamierMatch *self, DamierAction action);

/* Does nothing if the action is not possible. */
void damier_match_do (DamierMatch *self, DamierAction action);

/* Moves the cursor to look at a node. Stepping has the board play the node's move. */
void damier_match_go_to (DamierMatch *self, DamierNode *node);
void damier_match_step_to (DamierMatch *self, DamierNode *node);

/* Goes to the next or the previous move that could be played instead of the last one that had
 * others. */
void damier_match_switch_line (DamierMatch *self, gboolean is_forward);

void damier_match_undo_edit (DamierMatch *self);
