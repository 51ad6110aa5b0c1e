#include "app/widgets/wrapping.h"

static gboolean
has_word_longer_than (const char *text, guint room)
{
  guint length = 0;

  for (const char *c = text; *c != '\0' && length <= room; c = g_utf8_next_char (c))
    length = *c == ' ' ? 0 : length + 1;
  return length > room;
}

void
damier_set_trimmed_text (GtkLabel *label, const char *text)
{
  g_autoptr (GString) trimmed = g_string_new (NULL);
  gsize kept = 0;

  for (const char *c = text ?: ""; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c);

      if (character == '\n')
        g_string_truncate (trimmed, kept);
      g_string_append_unichar (trimmed, character);
      if (character == '\n' || !g_unichar_isspace (character))
        kept = trimmed->len;
    }
  gtk_label_set_text (label, g_string_truncate (trimmed, kept)->str);
}

void
damier_set_wrapped_text (GtkLabel *label, const char *text, guint room)
{
  gtk_label_set_wrap_mode (label, has_word_longer_than (text, room) ? PANGO_WRAP_WORD_CHAR
                                                                    : PANGO_WRAP_WORD);
  damier_set_trimmed_text (label, text);
}
