#include "store/place.h"

#include <string.h>

#include "pdn/reader.h"
#include "pdn/span.h"

#define DIGEST G_CHECKSUM_SHA256

static DamierExtent
trim (const char *text, DamierExtent extent)
{
  DamierSpan span = damier_span_trim ((DamierSpan){ text + extent.start, text + extent.end });

  return (DamierExtent){ span.start - text, span.end - text };
}

static gboolean
read_extent (DamierPdnReader *reader, const char *text, DamierExtent *extent)
{
  gsize start = damier_pdn_reader_tell (reader).offset;
  g_autoptr (DamierPdnRecord) record = damier_pdn_reader_next (reader, NULL);

  if (record != NULL)
    *extent = trim (text, (DamierExtent){ start, damier_pdn_reader_tell (reader).offset });
  return record != NULL;
}

static gboolean
read_extent_at (GBytes *text, gsize offset, DamierExtent *extent)
{
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);

  damier_pdn_reader_seek (reader, (DamierPdnBookmark){ .offset = offset, .line = 1, .column = 1 });
  return read_extent (reader, g_bytes_get_data (text, NULL), extent);
}

static char *
digest (const char *text, DamierExtent extent)
{
  return g_compute_checksum_for_data (DIGEST, (const guchar *) text + extent.start,
                                      extent.end - extent.start);
}

char *
damier_place_new (gsize offset, const char *game, gsize length)
{
  g_autofree char *sum = digest (game, (DamierExtent){ 0, length });

  return g_strdup_printf ("%zu:%zu:%s", offset, length, sum);
}

static char *
name_extent (const char *text, DamierExtent extent)
{
  return damier_place_new (extent.start, text + extent.start, extent.end - extent.start);
}

char *
damier_place_of_game (GBytes *text, gsize offset)
{
  DamierExtent extent;

  if (!read_extent_at (text, offset, &extent))
    return NULL;
  return name_extent (g_bytes_get_data (text, NULL), extent);
}

char *
damier_place_of_only_game (GBytes *text)
{
  const char *data = g_bytes_get_data (text, NULL);

  return name_extent (data, trim (data, (DamierExtent){ 0, g_bytes_get_size (text) }));
}

/* Whether a whole game stands there, and has that digest. */
static gboolean
holds (GBytes *text, DamierExtent extent, const char *sum)
{
  g_autofree char *found = NULL;
  DamierExtent game;

  if (extent.end > g_bytes_get_size (text))
    return FALSE;
  found = digest (g_bytes_get_data (text, NULL), extent);
  return g_str_equal (found, sum) && read_extent_at (text, extent.start, &game) &&
         game.end == extent.end;
}

static gsize
distance (gsize a, gsize b)
{
  return MAX (a, b) - MIN (a, b);
}

/* Of identical games, the nearest. A game that was added below a title starts after that title. */
static gboolean
search (GBytes *text, DamierExtent old, const char *sum, DamierExtent *nearest)
{
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
  const char *data = g_bytes_get_data (text, NULL);
  gsize length = old.end - old.start;
  gsize best = G_MAXSIZE;
  DamierExtent game;

  while (read_extent (reader, data, &game) &&
         (game.end < old.end || distance (game.end, old.end) < best))
    {
      DamierExtent tail = { game.end - length, game.end };

      if (game.end - game.start >= length &&
          (tail.start == game.start || data[tail.start] == '[') && holds (text, tail, sum))
        {
          best = distance (game.end, old.end);
          *nearest = tail;
        }
    }
  return best != G_MAXSIZE;
}

gboolean
damier_place_find (const char *place, GBytes *text, DamierExtent *extent)
{
  g_auto (GStrv) fields = g_strsplit (place, ":", 3);
  guint64 start;
  guint64 length;

  if (g_strv_length (fields) != 3 ||
      !g_ascii_string_to_unsigned (fields[0], 10, 0, G_MAXINT32, &start, NULL) ||
      !g_ascii_string_to_unsigned (fields[1], 10, 1, G_MAXINT32, &length, NULL))
    return FALSE;

  *extent = (DamierExtent){ start, start + length };
  return holds (text, *extent, fields[2]) || search (text, *extent, fields[2], extent);
}

gboolean
damier_place_is_same_game (const char *place, const char *other)
{
  const char *a = place != NULL ? strchr (place, ':') : NULL;
  const char *b = other != NULL ? strchr (other, ':') : NULL;

  return a != NULL && g_strcmp0 (a, b) == 0;
}
