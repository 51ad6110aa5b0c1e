/* The review, the analysis and the explorer of a match. Most games need none of them, so each is
 * built when it first has something to show. When they do not all fit, the oldest folds away.
 *
 * Signals: "changed" (), when one comes or goes or either answer below may differ,
 * and "move-chosen" (const DamierMove *). */

#pragma once

#include "board/board.h"
#include "play/context.h"

#define DAMIER_TYPE_STUDY_PANELS (damier_study_panels_get_type ())
G_DECLARE_FINAL_TYPE (DamierStudyPanels, damier_study_panels, DAMIER, STUDY_PANELS, GtkBox)

/* Call it once, before any match is given. The panels draw on `board`. */
void damier_study_panels_set_context (DamierStudyPanels *self,
                                      DamierContext *context,
                                      DamierBoard *board);
void damier_study_panels_set_match (DamierStudyPanels *self, DamierMatch *match);

/* Whether the review or the analysis is there, which need more room than the moves alone. */
gboolean damier_study_panels_need_room (DamierStudyPanels *self);

/* Whether a moment of the review is shown, in place of the moves. */
gboolean damier_study_panels_tell_story (DamierStudyPanels *self);
