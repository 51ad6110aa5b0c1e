/* The practice of a game from a file: solving it as a problem, guessing its moves, or drilling its
 * lines. It keeps its place in the progress, for the next launch, and nothing among the games.
 *
 * Signal "posed" (DamierAttempt *): there is another attempt to show. */

#pragma once

#include "learn/attempt.h"
#include "store/open-collection.h"

#define DAMIER_TYPE_BOOK_PRACTICE (damier_book_practice_get_type ())
G_DECLARE_FINAL_TYPE (DamierBookPractice, damier_book_practice, DAMIER, BOOK_PRACTICE, GObject)

DamierBookPractice *damier_book_practice_new (DamierProgress *progress,
                                              DamierTables *tables,
                                              DamierOpenCollection *open_collection);

/* `way` is "problem", "guess-black", "guess-white", "drill-black" or "drill-white". The game is
 * copied. `index` is its place in the open file, or -1. FALSE when that way has nothing to ask in
 * it.
 */
gboolean
damier_book_practice_start (DamierBookPractice *self, DamierGame *game, const char *way, int index);
gboolean damier_book_practice_resume (DamierBookPractice *self);

/* To the next or the previous problem of the open file, or line of the drill. FALSE with none. */
gboolean damier_book_practice_can_turn (DamierBookPractice *self, gboolean is_forward);
gboolean damier_book_practice_turn (DamierBookPractice *self, gboolean is_forward);

/* Call it whenever the attempt changes. */
void damier_book_practice_save (DamierBookPractice *self);

/* Call it with each verdict on a legal move. Returns a translated note to add to it, or NULL. */
char *
damier_book_practice_note (DamierBookPractice *self, const DamierVerdict *verdict, guint today);

/* Leaves nothing to resume. */
void damier_book_practice_stop (DamierBookPractice *self);

gboolean damier_book_practice_is_listed (DamierBookPractice *self);

/* Translated. */
char *damier_book_practice_get_title (DamierBookPractice *self);
char *damier_book_practice_describe_place (DamierBookPractice *self);
