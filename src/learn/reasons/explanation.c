#include "learn/reasons/explanation.h"

const DamierLesson *
damier_explanation_get_lesson (const DamierExplanation *self)
{
  if (self->theme == NULL)
    return NULL;
  return damier_course_find_theme (damier_course_get (self->rules), self->theme);
}

char *
damier_explanation_to_word (const DamierExplanation *self)
{
  return g_strconcat (self->stance == DAMIER_STANCE_MISSED ? "missed-" : "",
                      damier_claim_to_word (self->claim), NULL);
}
