/* How any text survives in a tag or a comment. PDN has \" in tags and nothing in comments, so the
 * few characters that cannot stand for themselves are written as references: &#125; for a closing
 * brace. So are those that a file's encoding lacks. They are read as such only in games that Damier
 * wrote. */

#pragma once

#include "pdn/span.h"

/* These append what goes between the quotes, or between the braces. */
void damier_escape_tag (GString *out, const char *text);
void damier_escape_comment (GString *out, const char *text);

void damier_unescape_tag (GString *out, DamierSpan text, gboolean has_references);
void damier_unescape_comment (GString *out, DamierSpan text, gboolean has_references);
