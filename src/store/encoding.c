#include "store/encoding.h"

#include <string.h>

#include "pdn/charset.h"

/* A run that does not fit is looked at again from each of its bytes, so it must be short. */
#define LONGEST_RUN 128

#define BOM 0xfeff
#define UTF8_BOM "\xef\xbb\xbf"

typedef struct
{
  const char *charset;
  guint width; /* of a code unit */
  gboolean is_big_endian;
} Form;

typedef struct
{
  Form form;
  const guint8 *next;
  const guint8 *end;
  const char *line_end;  /* the last one met */
  gunichar singles[128]; /* what each byte from 0x80 was read as, where it is not UTF-8 */
  gsize n_singles;
  gsize n_sequences; /* of UTF-8 */
} Walk;

/* 0 at the end. */
static inline gunichar
peek_unit (const Walk *self)
{
  guint width = self->form.width;
  gunichar unit = 0;

  if ((gsize) (self->end - self->next) < width)
    return 0;
  for (guint i = 0; i < width; i++)
    unit = unit << 8 | self->next[self->form.is_big_endian ? i : width - 1 - i];
  return unit;
}

static inline gboolean
take_unit (Walk *self, gunichar unit)
{
  if (peek_unit (self) != unit)
    return FALSE;
  self->next += self->form.width;
  return TRUE;
}

static gboolean
take_bytes (Walk *self, const char *bytes, gsize length)
{
  if ((gsize) (self->end - self->next) < length || memcmp (self->next, bytes, length) != 0)
    return FALSE;
  self->next += length;
  return TRUE;
}

static gboolean
take_line_end (Walk *self)
{
  gboolean has_return = take_unit (self, '\r');
  gboolean has_feed = take_unit (self, '\n');

  if (has_return)
    self->line_end = has_feed ? "\r\n" : "\r";
  else
    self->line_end = "\n";
  return has_return || has_feed;
}

static gboolean
take_beyond_ascii (Walk *self, const char *character)
{
  gunichar c = g_utf8_get_char (character);
  gunichar unit = peek_unit (self);

  if (unit < 0x80)
    return FALSE;
  if (self->form.width > 1)
    {
      self->next += self->form.width;
      return c <= 0xffff || unit == c || take_unit (self, 0xdc00 + (c & 0x3ff));
    }
  if (take_bytes (self, character, g_utf8_next_char (character) - character))
    self->n_sequences++;
  else
    {
      self->singles[*self->next++ - 0x80] = c;
      self->n_singles++;
    }
  return TRUE;
}

/* Windows-1252 has five bytes with no meaning, which are read as question marks. */
static gboolean
take_meaningless (Walk *self)
{
  gunichar unit = peek_unit (self);

  self->n_singles++;
  return self->form.width == 1 && unit >= 0x80 && take_unit (self, unit);
}

/* Returns where the next character of the text is, or NULL. */
static const char *
take_some (Walk *self, const char *text, const char *end)
{
  gsize plain = self->form.width == 1
                    ? damier_charset_count_plain ((const guint8 *) text, (const guint8 *) end)
                    : 0;
  gboolean fits;

  if (plain > 0 && take_bytes (self, text, plain))
    return text + plain;
  if (*text == '\n')
    fits = take_line_end (self);
  else if ((guchar) *text >= 0x80)
    fits = take_beyond_ascii (self, text);
  else
    fits = take_unit (self, *text) || (*text == '?' && take_meaningless (self));
  return fits ? g_utf8_next_char (text) : NULL;
}

static gboolean
follow (Walk *self, const char *text, const char *end)
{
  while (text != NULL && text < end)
    text = take_some (self, text, MIN (end - text, LONGEST_RUN) + text);
  return text != NULL;
}

static gboolean
explains_singles (const Walk *self, const char *charset)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->singles); i++)
    {
      char byte = (char) (0x80 + i);
      g_autofree char *read = NULL;

      if (self->singles[i] == 0)
        continue;
      read = g_convert (&byte, 1, "UTF-8", charset, NULL, NULL, NULL);
      if (read == NULL || g_utf8_get_char (read) != self->singles[i])
        return FALSE;
    }
  return TRUE;
}

static const char *
name_charset (const Walk *self)
{
  static const char *const pages[] = { "WINDOWS-1252", "WINDOWS-1251" };

  if (self->n_singles <= self->n_sequences)
    return self->form.charset;
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (explains_singles (self, pages[i]))
      return pages[i];
  return "ASCII";
}

static gboolean
try_form (DamierEncoding *self, Form form, GBytes *bytes, GBytes *text, gsize offsets[2])
{
  const guint8 *data = g_bytes_get_data (bytes, NULL) ?: (const guint8 *) "";
  const char *start = g_bytes_get_data (text, NULL) ?: "";
  Walk walk = { form, data, data + g_bytes_get_size (bytes), "\n" };
  gsize found[2];

  if (form.width > 1)
    take_unit (&walk, BOM);
  else
    take_bytes (&walk, UTF8_BOM, strlen (UTF8_BOM));
  for (int i = 0; i < 2; i++)
    {
      if (!follow (&walk, start + (i > 0 ? offsets[0] : 0), start + offsets[i]))
        return FALSE;
      found[i] = walk.next - data;
    }
  if (!follow (&walk, start + offsets[1], start + g_bytes_get_size (text)) ||
      (gsize) (walk.end - walk.next) >= form.width)
    return FALSE;

  memcpy (offsets, found, sizeof found);
  *self = (DamierEncoding){ name_charset (&walk), walk.line_end, walk.n_singles == 0 };
  return TRUE;
}

gboolean
damier_encoding_learn (DamierEncoding *self, GBytes *bytes, GBytes *text, gsize offsets[2])
{
  static const Form forms[] = {
    { "UTF-8", 1, FALSE },    { "UTF-16LE", 2, FALSE }, { "UTF-16BE", 2, TRUE },
    { "UTF-32LE", 4, FALSE }, { "UTF-32BE", 4, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    if (try_form (self, forms[i], bytes, text, offsets))
      return TRUE;
  return FALSE;
}

static gboolean
can_encode (const char *charset, const char *character, gssize length)
{
  g_autofree char *encoded = g_convert (character, length, charset, "UTF-8", NULL, NULL, NULL);

  return encoded != NULL;
}

char *
damier_encoding_restrict (const char *charset, const char *pdn)
{
  GString *out;

  if (can_encode (charset, pdn, -1))
    return g_strdup (pdn);

  out = g_string_new (NULL);
  for (const char *p = pdn; *p != '\0'; p = g_utf8_next_char (p))
    {
      gssize length = g_utf8_next_char (p) - p;

      if (length == 1 || can_encode (charset, p, length))
        g_string_append_len (out, p, length);
      else
        g_string_append_printf (out, "&#%u;", g_utf8_get_char (p));
    }
  return g_string_free (out, FALSE);
}

GBytes *
damier_encoding_encode (const DamierEncoding *self, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *joined = g_strjoinv (self->line_end, lines);
  gsize size = 0;
  char *encoded = g_convert (joined, -1, self->charset, "UTF-8", NULL, &size, NULL);

  return encoded != NULL ? g_bytes_new_take (encoded, size) : NULL;
}
