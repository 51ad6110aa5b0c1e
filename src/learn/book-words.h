/* What a task that follows a book says of a turn. All is translated, but for the book's comments.
 */

#pragma once

#include "learn/referee.h"
#include "learn/verdict.h"

/* For a move that was refused, and led to `after`, then to `end`. `loss` is what it loses by force,
 * or NULL. */
char *damier_book_word_miss (DamierReferee *referee,
                             const DamierSituation *after,
                             const DamierSituation *end,
                             const char *loss,
                             GCancellable *cancellable);

/* For a move that passed. `after` follows it, and `end` the reply, if there was one. `credited` is
 * the learner's own good move, where the book's was played in its place; or NULL. May be NULL. */
char *damier_book_word_progress (DamierReferee *referee,
                                 const DamierSituation *after,
                                 const DamierSituation *end,
                                 const DamierMove *credited,
                                 GCancellable *cancellable);
