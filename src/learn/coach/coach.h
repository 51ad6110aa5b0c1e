/* Watches a real game. It has a line to say the first time that something happens to a player, and
 * offers a lesson when the same rule has been broken three times.
 *
 * Signal "changed": what it is saying has changed. */

#pragma once

#include "learn/coach/rule-book.h"
#include "model/game.h"

/* Where the coach keeps, from one launch to the next, how often each thing has happened in each of
 * the games. A count that was never set is 0. */
typedef struct
{
  int (*get) (gpointer data, const char *game, const char *key);
  void (*set) (gpointer data, const char *game, const char *key, int count);
  gpointer data;
} DamierCoachMemory;

#define DAMIER_TYPE_COACH (damier_coach_get_type ())
G_DECLARE_FINAL_TYPE (DamierCoach, damier_coach, DAMIER, COACH, GObject)

DamierCoach *damier_coach_new (DamierCoachMemory memory);

/* With no game, the coach is off: it says nothing and remembers nothing. */
void damier_coach_watch (DamierCoach *self, DamierGame *game);

/* A person tried a move that the watched game refused. */
void damier_coach_note_refusal (DamierCoach *self, const DamierRefusal *refusal);

/* Translated, or NULL. It stays until a person moves again, so a quick reply cannot wipe it out. */
const char *damier_coach_get_text (DamierCoach *self);

/* The rule that the text is about, or NULL. */
const char *damier_coach_get_rule (DamierCoach *self);

/* Whether the text offers that rule's lesson. */
gboolean damier_coach_offers_lesson (DamierCoach *self);

void damier_coach_dismiss (DamierCoach *self);
