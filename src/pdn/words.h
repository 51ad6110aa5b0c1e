/* Matching what a person types in a search against names, whatever their case and accents. */

#pragma once

#include <glib.h>

/* The form in which texts are compared: "Œil d’Été" gives "oeil d'ete". */
char *damier_words_fold (const char *text);

/* The folded words of a search. */
GStrv damier_words_split (const char *search);

/* Whether each of `words` is somewhere in a folded text. */
gboolean damier_words_match (const char *const *words, const char *folded);
