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
damier_set_wrapped_text (GtkLabel *label, const char *text, guint room)
{
  gtk_label_set_wrap_mode (label, has_word_longer_than (text, room) ? PANGO_WRAP_WORD_CHAR
                                                                    : PANGO_WRAP_WORD);
  gtk_label_set_text (label, text);
}
