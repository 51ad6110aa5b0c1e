/* Text of one byte a character that is not UTF-8: which charset of Windows it is, and its letters.
 */

#pragma once

#include <glib.h>

#define DAMIER_CHARSET_WESTERN "WINDOWS-1252"
#define DAMIER_CHARSET_CYRILLIC "WINDOWS-1251"

/* All zeros is Windows-1252, mixed with UTF-8 as in files that were joined by hand. */
typedef struct
{
  gboolean is_cyrillic;
  gboolean is_unmixed; /* what looks like UTF-8 in it does so by chance */
} DamierCharset;

DamierCharset damier_charset_guess (const guint8 *start, const guint8 *end);

/* Reads the character at `*next`, which is not ASCII, and moves past it. */
gunichar damier_charset_take (DamierCharset self, const guint8 **next, const guint8 *end);

/* How many bytes from `start` are ASCII and no control, and so the same in every charset. It looks
 * at eight at a time: taking 0x20 from a control sets its high bit. */
static inline gsize
damier_charset_count_plain (const guint8 *start, const guint8 *end)
{
  const guint8 *p = start;

  for (guint64 word; end - p >= (gssize) sizeof word; p += sizeof word)
    {
      memcpy (&word, p, sizeof word);
      if (((word - 0x2020202020202020) | word) & 0x8080808080808080)
        break;
    }
  while (p < end && *p >= ' ' && *p < 0x80)
    p++;
  return p - start;
}
