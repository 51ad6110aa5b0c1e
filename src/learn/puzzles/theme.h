/* The ideas that a line of play can show. Puzzles, lessons and reviews share their ids. */

#pragma once

#include "learn/puzzles/story.h"

/* The texts are untranslated. */
typedef struct
{
  const char *id; /* stable: "two-for-one" */
  gboolean (*fits) (const DamierStory *story);
  const char *name;
  const char *idea;   /* a hint for one who looks for such a line */
  const char *lesson; /* what to remember once it is found */
} DamierTheme;

/* NULL for an unknown id. */
const DamierTheme *damier_theme_find (const char *id);

/* The most telling theme that is true of a line, or NULL. Stop the line where its point is made:
 * all that it holds is counted. */
const DamierTheme *damier_theme_recognize (const DamierStory *story);

const char *damier_theme_get_name (const DamierTheme *self);
