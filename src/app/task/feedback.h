/* The card that answers a learner: a hint, a remark on a mistake with a link to its rule, or praise
 * with the stars earned. It is hidden while it has nothing to say. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  DAMIER_TONE_HINT,
  DAMIER_TONE_RIGHT,
  DAMIER_TONE_WRONG,
} DamierTone;

#define DAMIER_TYPE_FEEDBACK (damier_feedback_get_type ())
G_DECLARE_FINAL_TYPE (DamierFeedback, damier_feedback, DAMIER, FEEDBACK, GtkBox)

/* Replaces all that it showed. With no `text`, it hides. */
void damier_feedback_say (DamierFeedback *self, DamierTone tone, const char *text);

/* These add to what was just said. NULL adds nothing. */
void damier_feedback_add_rule (DamierFeedback *self, const char *rule);
void damier_feedback_add_stars (DamierFeedback *self, guint stars);
void damier_feedback_add_note (DamierFeedback *self, const char *note);
