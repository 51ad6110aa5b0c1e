/* What was wrong with one move: its grade, why, the better move, and the lesson on it.
 * Its buttons activate review.show-why and win.start-lesson. */

#pragma once

#include <gtk/gtk.h>

#include "learn/review/findings.h"

#define DAMIER_TYPE_FINDING_CARD (damier_finding_card_get_type ())
G_DECLARE_FINAL_TYPE (DamierFindingCard, damier_finding_card, DAMIER, FINDING_CARD, GtkBox)

void damier_finding_card_show (DamierFindingCard *self,
                               const DamierNode *node,
                               const DamierFinding *finding,
                               const DamierExplanation *why);

/* The same in one text, for a screen reader. */
char *damier_finding_card_speak (DamierFindingCard *self);

/* Whether the cursor has gone on from the move into the line that explains it. */
void damier_finding_card_set_in_line (DamierFindingCard *self, gboolean is_in_line);
