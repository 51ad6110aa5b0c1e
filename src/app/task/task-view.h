/* Plays one task, of a lesson or a puzzle: the board, the text, the verdict, and Back, Hint, Show
 * Me and Skip. It fills a page, and has a heading with a button to leave.
 *
 * Properties
 *   title, subtitle   the heading
 *   leave-label       the name of the button that leaves
 *   next-label        the main button once the task is solved; "_Next"
 *   extra (GtkWidget) the page's own, under the heading
 *   rule              where a button opens the rule book: "S3", or "" for its top; NULL for none
 *   show-stars        whether a solved task shows its stars, and offers another go for more; TRUE
 *   has-previous      whether Back, with no move to take back, emits "previous"; FALSE
 *
 * Signals
 *   changed ()            the attempt has changed: there is something to save
 *   played (const DamierVerdict *)  a legal move was judged; it comes first
 *   missed ()             a legal move or a picked square missed the goal
 *   solved (guint stars)
 *   next ()               Next, or Skip if the attempt is not solved
 *   previous ()
 *   leave ()
 */

#pragma once

#include "learn/attempt.h"
#include "play/context.h"

#include <adwaita.h>

#define DAMIER_TYPE_TASK_VIEW (damier_task_view_get_type ())
G_DECLARE_FINAL_TYPE (DamierTaskView, damier_task_view, DAMIER, TASK_VIEW, AdwBin)

void damier_task_view_set_context (DamierTaskView *self, DamierContext *context);

/* Shows an attempt that is not solved yet, and gives its board the focus. Set the heading first, as
 * it is announced with the task. NULL stops any search. */
void damier_task_view_set_attempt (DamierTaskView *self, DamierAttempt *attempt);
DamierAttempt *damier_task_view_get_attempt (DamierTaskView *self);

/* Adds a line of small print to the verdict or the hint on show. */
void damier_task_view_add_note (DamierTaskView *self, const char *note);
