/* One learner's attempt at one task. A page shows what it says and hands it what the learner does.
 * It has no timer and no signal: read it again after each call that changes it.
 *
 * The calls that search come as _async too. Those work in a thread, and change the attempt only in
 * _finish, which fails with G_IO_ERROR_CANCELLED if the attempt has changed meanwhile. */

#pragma once

#include <gio/gio.h>

#include "engine/tables.h"
#include "learn/verdict.h"

#define DAMIER_TYPE_ATTEMPT (damier_attempt_get_type ())
G_DECLARE_FINAL_TYPE (DamierAttempt, damier_attempt, DAMIER, ATTEMPT, GObject)

/* `tables` are loaded, in the background, only if the task needs them. With NULL, the engine alone
 * judges endings. */
DamierAttempt *damier_attempt_new (const DamierTask *task, DamierTables *tables);
const DamierTask *damier_attempt_get_task (DamierAttempt *self);

/* What to show now. Until it is solved, the learner is to move. */
const DamierPosition *damier_attempt_get_position (DamierAttempt *self);
const char *damier_attempt_get_text (DamierAttempt *self);
DamierSquares damier_attempt_get_marks (DamierAttempt *self); /* the task's, or those picked */
DamierSquares damier_attempt_get_stars (DamierAttempt *self); /* still to be reached */
const DamierTaskArrow *damier_attempt_get_arrows (DamierAttempt *self, guint *n_arrows);
guint damier_attempt_count_moves (DamierAttempt *self); /* the learner's */
guint
damier_attempt_get_idle_plies (DamierAttempt *self); /* show it if the task starts with some */
guint damier_attempt_count_plies_left (DamierAttempt *self); /* until the first count runs out */
const DamierNode *damier_attempt_get_book_node (DamierAttempt *self); /* NULL off its book */
gboolean damier_attempt_is_solved (DamierAttempt *self);

/* Whether it is still without a miss and without help beyond the idea. */
gboolean damier_attempt_is_clean (DamierAttempt *self);

/* Whether a move was refused under that rule ("S3"), other than one that the task asks for. */
gboolean damier_attempt_has_broken (DamierAttempt *self, const char *rule);

/* Whether the board should report squares instead of moves. */
gboolean damier_attempt_wants_squares (DamierAttempt *self);

/* These two answer at once. A refusal is SOLVED where the task asks for it, and otherwise MISSED
 * with its own sentence, at no cost in stars. A wrong square is MISSED. */
DamierVerdict *damier_attempt_refuse (DamierAttempt *self, const DamierRefusal *refusal);
DamierVerdict *damier_attempt_pick (DamierAttempt *self, DamierSquare square);

/* A move with every landing square, or a pass. With no `move`, "show me": it does the next right
 * thing for the learner, in any kind of task. NULL only when cancelled. Not once it is solved. */
DamierVerdict *damier_attempt_play (DamierAttempt *self,
                                    const DamierMove *move,
                                    GCancellable *cancellable,
                                    GError **error);
void damier_attempt_play_async (DamierAttempt *self,
                                const DamierMove *move,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
DamierVerdict *
damier_attempt_play_finish (DamierAttempt *self, GAsyncResult *result, GError **error);

/* Each call goes one step further, up to the move; a new position starts again from the idea. */
DamierHint *damier_attempt_hint (DamierAttempt *self, GCancellable *cancellable, GError **error);
void damier_attempt_hint_async (DamierAttempt *self,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
DamierHint *damier_attempt_hint_finish (DamierAttempt *self, GAsyncResult *result, GError **error);

/* Takes back the learner's last move with its reply. */
gboolean damier_attempt_can_go_back (DamierAttempt *self);
void damier_attempt_go_back (DamierAttempt *self);

/* How far it has come, as one line of ASCII. Restoring needs no search. It returns FALSE, and
 * leaves the attempt at its start, when the text does not fit the task as it is today. */
char *damier_attempt_save (DamierAttempt *self);
gboolean damier_attempt_restore (DamierAttempt *self, const char *saved);
