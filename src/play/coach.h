/* The coach of one game. It gives the rule tips, shows the threat when asked and, where it plays
 * along, judges each of a person's moves in a thread. docs/manual/coach.md says when it speaks.
 *
 * Signals
 *   changed ()           its text, its signs or its state
 *   said (const char *)  what is new, for a screen reader
 */

#pragma once

#include "learn/coach/rule-tips.h"
#include "play/coach-word.h"
#include "store/progress.h"

/* Against these levels it plays along unasked. */
#define DAMIER_HIGHEST_COACHED_LEVEL 4

#define DAMIER_TYPE_COACH (damier_coach_get_type ())
G_DECLARE_FINAL_TYPE (DamierCoach, damier_coach, DAMIER, COACH, GObject)

DamierCoach *damier_coach_new (DamierGame *game,
                               GSettings *settings,
                               DamierProgress *progress,
                               DamierTables *tables);

/* Never with clocks. Turning it off where it came unasked turns off the "coach" setting. */
gboolean damier_coach_can_play_along (DamierCoach *self);
gboolean damier_coach_plays_along (DamierCoach *self);
void damier_coach_set_plays_along (DamierCoach *self, gboolean plays_along);

/* Has it play along in `next` too, if it was asked to here. */
void damier_coach_follow_to (DamierCoach *self, DamierGame *next);

/* The computer waits while a move is being judged, and during a warning. */
gboolean damier_coach_holds_the_game (DamierCoach *self);
gboolean damier_coach_is_warning (DamierCoach *self);

/* Translated, or NULL. */
char *damier_coach_get_text (DamierCoach *self);
const DamierCoachSigns *damier_coach_get_signs (DamierCoach *self);

/* What the text offers to open: a lesson, or else a rule. Either may be NULL. */
const DamierLesson *damier_coach_get_lesson (DamierCoach *self);
const char *damier_coach_get_rule (DamierCoach *self);

void damier_coach_find_threat (DamierCoach *self);

/* Drops what it is saying. After a warning, that is playing on. */
void damier_coach_dismiss (DamierCoach *self);

void damier_coach_note_refusal (DamierCoach *self, const DamierRefusal *refusal);

/* A hint is on the board, so the coach takes its own signs away. If the hint shows a `move`, that
 * one will not be judged. */
void damier_coach_note_hint (DamierCoach *self, const DamierMove *move);
