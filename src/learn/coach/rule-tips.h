/* The coach's tips on the rules, in a real game. It has a line to say the first time that something
 * happens to a player, and offers a lesson when the same rule has been broken three times.
 *
 * Signal "changed": what it is saying has changed. */

#pragma once

#include "learn/coach/rule-book.h"
#include "model/game.h"

/* Where it keeps, from one launch to the next, how often each thing has happened in each of
 * the games. A count that was never set is 0. */
typedef struct
{
  int (*get) (gpointer data, const char *game, const char *key);
  void (*set) (gpointer data, const char *game, const char *key, int count);
  gpointer data;
} DamierTipMemory;

#define DAMIER_TYPE_RULE_TIPS (damier_rule_tips_get_type ())
G_DECLARE_FINAL_TYPE (DamierRuleTips, damier_rule_tips, DAMIER, RULE_TIPS, GObject)

DamierRuleTips *damier_rule_tips_new (DamierTipMemory memory);

/* With no game, it says nothing and remembers nothing. */
void damier_rule_tips_watch (DamierRuleTips *self, DamierGame *game);

/* A person tried a move that the watched game refused. */
void damier_rule_tips_note_refusal (DamierRuleTips *self, const DamierRefusal *refusal);

/* Translated, or NULL. It stays until a person moves again, so a quick reply cannot wipe it out. */
const char *damier_rule_tips_get_text (DamierRuleTips *self);

/* The rule that the text is about, or NULL. */
const char *damier_rule_tips_get_rule (DamierRuleTips *self);

/* Whether the text offers that rule's lesson. */
gboolean damier_rule_tips_offers_lesson (DamierRuleTips *self);

void damier_rule_tips_dismiss (DamierRuleTips *self);
