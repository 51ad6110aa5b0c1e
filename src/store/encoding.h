/* How the bytes of a file stand for its decoded text, learnt by walking through the two together.
 * It lets a part of the file be rewritten in the file's own manner, without touching the rest. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *charset; /* for g_convert() */
  const char *line_end;
  gboolean is_unicode; /* throughout, so that reading it takes no guess */
} DamierEncoding;

/* `text` is what damier_pdn_decode() makes of `bytes`. Turns two ascending offsets in the text into
 * offsets in the bytes. FALSE if the text cannot be followed in the bytes. */
gboolean
damier_encoding_learn (DamierEncoding *self, GBytes *bytes, GBytes *text, gsize offsets[2]);

/* Damier's PDN, with a reference for each character that `charset` lacks: see pdn/escape.h. */
char *damier_encoding_restrict (const char *charset, const char *pdn);

/* `text` has only characters of the charset. */
GBytes *damier_encoding_encode (const DamierEncoding *self, const char *text);
