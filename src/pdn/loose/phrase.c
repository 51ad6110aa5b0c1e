#include "pdn/loose/phrase.h"

static gboolean
is_letter (const char *character)
{
  if ((guchar) *character < 0x80)
    return g_ascii_isalpha (*character);

  gunichar c = g_utf8_get_char (character);
  return g_unichar_isalpha (c) || g_unichar_ismark (c);
}

static void
spell_plainly (DamierWord *self)
{
  gsize length = 0;

  self->plain[length++] = ' ';
  for (const char *p = self->text.start; p < self->text.end; p = g_utf8_next_char (p))
    {
      gunichar base = (guchar) *p;

      if (base >= 0x80)
        g_unichar_fully_decompose (g_utf8_get_char (p), FALSE, &base, 1);
      if (length + 2 >= sizeof self->plain)
        {
          self->plain[0] = '\0';
          return;
        }
      if (base < 0x80)
        self->plain[length++] = g_ascii_tolower ((char) base);
      else if (!g_unichar_ismark (base))
        self->plain[length++] = '?';
    }
  self->plain[length++] = ' ';
  self->plain[length] = '\0';
}

gboolean
damier_word_take (DamierWord *self, DamierSpan *rest)
{
  self->gap.start = rest->start;
  while (rest->start < rest->end && !g_ascii_isdigit (*rest->start) && !is_letter (rest->start))
    rest->start = g_utf8_next_char (rest->start);
  self->gap.end = self->text.start = rest->start;

  gboolean is_number = g_ascii_isdigit (damier_span_peek (*rest));
  while (rest->start < rest->end &&
         (is_number ? g_ascii_isdigit (*rest->start) : is_letter (rest->start)))
    rest->start = g_utf8_next_char (rest->start);
  self->text.end = rest->start;
  spell_plainly (self);
  return damier_span_length (self->text) > 0;
}

gboolean
damier_word_is (const DamierWord *self, const char *list)
{
  return self->plain[0] != '\0' && strstr (list, self->plain) != NULL;
}

gboolean
damier_word_is_number (const DamierWord *self)
{
  return g_ascii_isdigit (damier_span_peek (self->text));
}

gboolean
damier_span_starts_with_word (DamierSpan text, const char *list)
{
  DamierWord word;

  return damier_word_take (&word, &text) && damier_word_is (&word, list);
}

gboolean
damier_word_follows (const DamierWord *self, const char *characters)
{
  return damier_span_find (self->gap, characters) < self->gap.end;
}

gboolean
damier_word_get_side (const DamierWord *self, DamierSide *side)
{
  if (damier_word_is (self, " black blacks red reds noir noirs noire noires rouge rouges "))
    *side = DAMIER_BLACK;
  else if (damier_word_is (self, " white whites blanc blancs blanche blanches "))
    *side = DAMIER_WHITE;
  else
    return FALSE;
  return TRUE;
}
