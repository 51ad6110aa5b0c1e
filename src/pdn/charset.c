#include "pdn/charset.h"

#define FIRST_LETTER 0xc0
#define CYRILLIC_A 0x410

/* The length of the UTF-8 character there, or 0. */
static int
measure_utf8 (const guint8 *next, const guint8 *end, gunichar *c)
{
  *c = g_utf8_get_char_validated ((const char *) next, end - next);
  return g_unichar_validate (*c) ? g_unichar_to_utf8 (*c, NULL) : 0;
}

/* Russian words are all high bytes, while an accent stands beside plain letters. */
DamierCharset
damier_charset_guess (const guint8 *start, const guint8 *end)
{
  gsize beside_high = 0;
  gsize beside_plain = 0;
  gsize unicode = 0;
  gsize unicode_by_chance = 0;
  gunichar c;

  for (const guint8 *p = start; p < end; p++)
    {
      p += damier_charset_count_plain (p, end - 1);
      if (*p < FIRST_LETTER)
        continue;

      int length = measure_utf8 (p, end, &c);
      guint8 after = p + 1 < end ? p[1] : 0;
      if (length > 0)
        {
          p += length - 1;
          /* As in "Пётр", whose first two bytes are also a Greek letter. */
          if (p + 1 < end && p[1] >= FIRST_LETTER && measure_utf8 (p + 1, end, &c) == 0)
            unicode_by_chance++;
          else
            unicode++;
        }
      else if (g_ascii_isalpha (after) || (p > start && g_ascii_isalpha (p[-1])))
        beside_plain++;
      else
        beside_high += after >= FIRST_LETTER;
    }

  gboolean is_cyrillic = beside_high > beside_plain;
  return (DamierCharset){ is_cyrillic,
                          is_cyrillic && unicode <= unicode_by_chance + beside_high / 50 };
}

gunichar
damier_charset_take (DamierCharset self, const guint8 **next, const guint8 *end)
{
  /* From 0x80 on. The rest follows the order of Unicode. */
  static const char western[] = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  static const char cyrillic[] = "ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—?™љ›њќћџ"
                                 "\u00a0ЎўЈ¤Ґ¦§Ё©Є«¬\u00ad®Ї°±Ііґµ¶·ё№є»јЅѕї";
  gunichar c;
  int length = self.is_unmixed ? 0 : measure_utf8 (*next, end, &c);

  if (length > 0)
    {
      *next += length;
      return c;
    }
  c = *(*next)++;
  if (c >= (self.is_cyrillic ? FIRST_LETTER : 0xa0))
    return self.is_cyrillic ? c - FIRST_LETTER + CYRILLIC_A : c;
  return g_utf8_get_char (
      g_utf8_offset_to_pointer (self.is_cyrillic ? cyrillic : western, c - 0x80));
}
