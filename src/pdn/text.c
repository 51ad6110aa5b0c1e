#include "config.h"

#include "pdn/text.h"

#include <glib/gi18n.h>

#include "pdn/bounds.h"
#include "pdn/charset.h"

#define MAX_FILE (DAMIER_PDN_MAX_FILE_MB * DAMIER_PDN_MB)
/* Accents take more room in UTF-8. */
#define MAX_TEXT (MAX_FILE + MAX_FILE / 4)
#define SAMPLE 4096
#define REPLACEMENT 0xfffd

G_DEFINE_QUARK (damier_pdn_error, damier_pdn_error)

typedef struct
{
  const guint8 *next;
  const guint8 *end;
  guint width; /* of a code unit; 1 is UTF-8 or a charset of Windows */
  gboolean is_big_endian;
  DamierCharset charset;
} Decoder;

static gpointer
refuse_size (GError **error)
{
  g_set_error (error, DAMIER_PDN_ERROR, DAMIER_PDN_ERROR_TOO_LARGE,
               _ ("The file is too large: the limit is %d MB"), DAMIER_PDN_MAX_FILE_MB);
  return NULL;
}

static gpointer
refuse_binary (GError **error)
{
  g_set_error_literal (error, DAMIER_PDN_ERROR, DAMIER_PDN_ERROR_NOT_TEXT,
                       _ ("This is not a plain text file"));
  return NULL;
}

static gboolean
skip_prefix (Decoder *self, const char *prefix, gsize length)
{
  if ((gsize) (self->end - self->next) < length || memcmp (self->next, prefix, length) != 0)
    return FALSE;
  self->next += length;
  return TRUE;
}

/* PDN is mostly ASCII, so without a BOM the zero bytes give a wide encoding away. */
static void
guess_width (Decoder *self)
{
  gsize length = MIN ((gsize) (self->end - self->next), SAMPLE);
  gsize zeros[4] = { 0 };

  for (gsize i = 0; i < length; i++)
    zeros[i % 4] += self->next[i] == 0;

  if (zeros[1] > length / 8 && zeros[2] > length / 8)
    self->width = 4;
  else if (MAX (zeros[0] + zeros[2], zeros[1] + zeros[3]) > length / 8)
    self->width = 2;
  self->is_big_endian = zeros[0] > zeros[3];
}

static Decoder
decoder_new (const guint8 *data, gsize size)
{
  static const struct
  {
    const char *bytes;
    guint width;
    gboolean is_big_endian;
  } boms[] = {
    { "\xff\xfe\0\0", 4, FALSE },
    { "\0\0\xfe\xff", 4, TRUE },
    { "\xff\xfe", 2, FALSE },
    { "\xfe\xff", 2, TRUE },
  };
  Decoder self = { .next = data, .end = data + size, .width = 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (boms); i++)
    if (skip_prefix (&self, boms[i].bytes, boms[i].width))
      return (Decoder){ self.next, self.end, boms[i].width, boms[i].is_big_endian, self.charset };
  if (!skip_prefix (&self, "\xef\xbb\xbf", 3))
    guess_width (&self);
  return self;
}

static gboolean
has_more (const Decoder *self)
{
  return (gsize) (self->end - self->next) >= self->width;
}

static gunichar
take_unit (Decoder *self)
{
  gunichar unit = 0;

  for (guint i = 0; i < self->width; i++)
    unit |= (gunichar) *self->next++ << (8 * (self->is_big_endian ? self->width - 1 - i : i));
  return unit;
}

static gunichar
take_wide (Decoder *self)
{
  gunichar unit = take_unit (self);

  if (unit >> 10 == 0xd800 >> 10 && has_more (self))
    {
      Decoder ahead = *self;
      gunichar low = take_unit (&ahead);

      if (low >> 10 != 0xdc00 >> 10)
        return REPLACEMENT;
      *self = ahead;
      return 0x10000 + ((unit & 0x3ff) << 10) + (low & 0x3ff);
    }
  return g_unichar_validate (unit) ? unit : REPLACEMENT;
}

static gunichar
take_narrow (Decoder *self)
{
  return damier_charset_take (self->charset, &self->next, self->end);
}

static inline gunichar
take (Decoder *self)
{
  if (self->width > 1)
    return take_wide (self);
  return *self->next < 0x80 ? *self->next++ : take_narrow (self);
}

static gboolean
starts_like_text (Decoder self)
{
  guint controls = 0;
  guint length = 0;

  if (skip_prefix (&self, "{\\rtf", 5) || skip_prefix (&self, "%PDF-", 5))
    return FALSE;
  for (; length < SAMPLE && has_more (&self); length++)
    {
      gunichar c = take (&self);

      if (c == 0)
        return FALSE;
      controls += (c == REPLACEMENT && self.width > 1) || (c < ' ' && !g_ascii_isspace (c));
    }
  return controls <= 2 + length / 20;
}

/* Returns the size of the text, or -1 if it holds a NUL. Writes it too, unless `out` is NULL. */
static gssize
transcode (Decoder self, char *out)
{
  gssize size = 0;
  gunichar previous = 0;

  while (has_more (&self))
    {
      gsize plain = self.width == 1 ? damier_charset_count_plain (self.next, self.end - 1) : 0;

      if (plain > 0)
        {
          if (out != NULL)
            memcpy (out + size, self.next, plain);
          size += (gssize) plain;
          self.next += plain;
          previous = 0;
        }

      gunichar c = take (&self);
      if (c == 0)
        return -1;
      if (c >= 0x80)
        size += g_unichar_to_utf8 (c, out != NULL ? out + size : NULL);
      else if (c != '\n' || previous != '\r')
        {
          if (out != NULL)
            out[size] = (char) (c == '\r' ? '\n' : c);
          size++;
        }
      previous = c;
    }
  return size;
}

static gboolean
is_ready (const Decoder *self)
{
  gsize size = self->end - self->next;

  return self->width == 1 && memchr (self->next, '\r', size) == NULL &&
         g_utf8_validate_len ((const char *) self->next, size, NULL);
}

GBytes *
damier_pdn_decode (GBytes *bytes, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size == 0)
    return g_bytes_ref (bytes);
  if (size > MAX_FILE)
    return refuse_size (error);

  Decoder decoder = decoder_new (data, size);
  if (!starts_like_text (decoder))
    return refuse_binary (error);
  if (is_ready (&decoder))
    return g_bytes_new_from_bytes (bytes, decoder.next - data, decoder.end - decoder.next);

  if (decoder.width == 1)
    decoder.charset = damier_charset_guess (decoder.next, decoder.end);

  gssize length = transcode (decoder, NULL);
  if (length < 0)
    return refuse_binary (error);
  if ((gsize) length > MAX_TEXT)
    return refuse_size (error);

  char *text = g_malloc (length);
  transcode (decoder, text);
  return g_bytes_new_take (text, length);
}

/* 0 for a pipe or a device. */
static goffset
query_size (GFileInputStream *stream, GCancellable *cancellable)
{
  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);

  if (info == NULL)
    return 0;
  return (goffset) g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);
}

/* Turns Windows line ends into \n in place, which spares most archives a second copy. Returns the
 * new size. */
static gsize
shorten_line_ends (guint8 *data, gsize size)
{
  const guint8 *end = data + size;
  const guint8 *next = data;
  guint8 *out = data;

  if (decoder_new (data, size).width > 1)
    return size;
  for (const guint8 *cr; (cr = memchr (next, '\r', end - next)) != NULL;)
    {
      memmove (out, next, cr - next);
      out += cr - next;
      next = cr + 1 + (cr + 1 < end && cr[1] == '\n');
      *out++ = '\n';
    }
  if (out != next)
    memmove (out, next, end - next);
  return (out - data) + (end - next);
}

/* Reads a sample first, so as to refuse early, and trusts `expected` only as a hint. */
static GBytes *
read_stream (GInputStream *stream, gsize expected, GCancellable *cancellable, GError **error)
{
  gsize capacity = SAMPLE;
  gsize size = 0;
  g_autofree guint8 *data = g_malloc (capacity);

  for (;;)
    {
      gsize wanted = MIN (capacity - size, DAMIER_PDN_MB);
      gsize count;

      if (!g_input_stream_read_all (stream, data + size, wanted, &count, cancellable, error))
        return NULL;
      size += count;
      if (count < wanted)
        break;
      if (size > MAX_FILE)
        return refuse_size (error);
      if (size == SAMPLE && !starts_like_text (decoder_new (data, size)))
        return refuse_binary (error);
      if (size == capacity)
        {
          capacity = (size <= expected ? expected : MIN (2 * size, MAX_FILE)) + 1;
          data = g_realloc (data, capacity);
        }
    }
  size = shorten_line_ends (data, size);
  return g_bytes_new_take (g_realloc (g_steal_pointer (&data), size), size);
}

const char *
damier_pdn_guess_charset (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size == 0)
    return NULL;

  Decoder decoder = decoder_new (data, size);
  if (decoder.width > 1 || g_utf8_validate_len ((const char *) data, size, NULL))
    return NULL;
  return damier_charset_guess (decoder.next, decoder.end).is_cyrillic ? DAMIER_CHARSET_CYRILLIC
                                                                      : DAMIER_CHARSET_WESTERN;
}

char *
damier_pdn_describe_charset (const char *charset)
{
  return g_strdup (g_str_equal (charset, DAMIER_CHARSET_CYRILLIC)
                       ? _ ("This file is not in Unicode: it is read as Cyrillic (Windows-1251)")
                       : _ ("This file is not in Unicode: it is read as Western (Windows-1252)"));
}

GBytes *
damier_pdn_load_with_charset (GFile *file,
                              const char **charset,
                              GCancellable *cancellable,
                              GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;

  goffset size = query_size (stream, cancellable);
  if (size > (goffset) MAX_FILE)
    return refuse_size (error);

  g_autoptr (GBytes) bytes = read_stream (G_INPUT_STREAM (stream), size, cancellable, error);
  if (bytes == NULL)
    return NULL;

  GBytes *text = damier_pdn_decode (bytes, error);
  /* Text that needed no change is the same bytes. */
  if (charset != NULL)
    *charset = text != NULL && text != bytes ? damier_pdn_guess_charset (bytes) : NULL;
  return text;
}

GBytes *
damier_pdn_load (GFile *file, GCancellable *cancellable, GError **error)
{
  return damier_pdn_load_with_charset (file, NULL, cancellable, error);
}
