/* The words of a sentence in English or French, in a form that is easy to compare. */

#pragma once

#include "pdn/span.h"
#include "rules/position.h"

typedef struct
{
  DamierSpan text; /* a run of letters, or of digits */
  DamierSpan gap;  /* the spaces and punctuation before it */
  char plain[20];  /* in lower case, without accents, between two spaces; empty if too long */
} DamierWord;

/* Reads the next word and moves `rest` past it. FALSE when there is none. */
gboolean damier_word_take (DamierWord *self, DamierSpan *rest);

/* `list` has a space on both sides of each of its words: " king kings ". */
gboolean damier_word_is (const DamierWord *self, const char *list);
gboolean damier_word_is_number (const DamierWord *self);
gboolean damier_span_starts_with_word (DamierSpan text, const char *list);

/* Whether one of these ASCII characters is in the gap before it. */
gboolean damier_word_follows (const DamierWord *self, const char *characters);

/* Red is Black: that is its colour in many sets. */
gboolean damier_word_get_side (const DamierWord *self, DamierSide *side);
