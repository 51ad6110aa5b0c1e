#include "config.h"

#include "store/splice.h"

#include <glib/gi18n.h>

#include "pdn/reader.h"
#include "store/disk.h"
#include "store/encoding.h"
#include "store/place.h"

/* How much text is read again on each side of a change, to see that its games are still apart. */
#define MARGIN 32768

typedef struct
{
  GBytes *bytes;
  GBytes *text;
  const char *data;    /* of the text */
  DamierExtent extent; /* what goes, in the text */
  gsize offsets[2];    /* the same in the bytes */
  DamierEncoding encoding;
} Splice;

static GBytes *
join (GBytes *whole, gsize start, gsize end, const char *middle, gsize length)
{
  gsize size = g_bytes_get_size (whole);
  const char *data = g_bytes_get_data (whole, NULL) ?: "";
  GString *joined = g_string_sized_new (size + length);

  g_string_append_len (joined, data, (gssize) start);
  g_string_append_len (joined, middle, (gssize) length);
  g_string_append_len (joined, data + end, (gssize) (size - end));
  return g_string_free_to_bytes (joined);
}

static guint
count_games (GBytes *text)
{
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
  DamierPdnRecord *record;
  guint count = 0;

  for (; (record = damier_pdn_reader_next (reader, NULL)) != NULL; count++)
    damier_pdn_record_free (record);
  return count;
}

/* Whether putting `middle` in changes the number of games by `gain`, and by no more. */
static gboolean
keeps_games_apart (const Splice *self, const char *middle, int gain)
{
  gsize size = g_bytes_get_size (self->text);
  gsize start = self->extent.start - MIN (self->extent.start, MARGIN);
  gsize end = MIN (self->extent.end + MARGIN, size);

  while (start > 0 && self->data[start - 1] != '\n')
    start--;
  while (end < size && self->data[end] != '\n')
    end++;

  g_autoptr (GBytes) before = g_bytes_new_static (self->data + start, end - start);
  g_autoptr (GBytes) after =
      join (before, self->extent.start - start, self->extent.end - start, middle, strlen (middle));
  return (int) count_games (after) - (int) count_games (before) == gain;
}

/* A game is added after an empty line, and any game starts a line. */
static const char *
choose_break (const Splice *self)
{
  gsize start = self->extent.start;

  if (start == 0)
    return "";
  if (self->extent.end > start)
    return self->data[start - 1] == '\n' ? "" : "\n";
  if (self->data[start - 1] != '\n')
    return "\n\n";
  return start > 1 && self->data[start - 2] == '\n' ? "" : "\n";
}

/* What must come before `pdn`. The game above may have been left without an end, or cut short in a
 * comment or a tag. NULL if nothing will do. */
static char *
choose_lead (const Splice *self, const char *pdn)
{
  static const char *const endings[] = { "", "*\n\n", "} *\n\n", "\"] *\n\n" };
  g_autoptr (GBytes) added = g_bytes_new_static (pdn, strlen (pdn));
  int gain = (int) count_games (added) - (self->extent.end > self->extent.start);

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *lead = g_strconcat (choose_break (self), endings[i], NULL);
      g_autofree char *middle = g_strconcat (lead, pdn, NULL);

      if (keeps_games_apart (self, middle, gain))
        return g_steal_pointer (&lead);
    }
  return NULL;
}

/* Without an empty line, the next game's title would become a remark on this one. */
static const char *
choose_break_after (const Splice *self)
{
  const char *end = self->data + g_bytes_get_size (self->text);
  const char *next = self->data + self->extent.end;
  guint breaks = 0;

  for (; next < end && g_ascii_isspace (*next); next++)
    breaks += *next == '\n';
  return &"\n\n"[MIN (breaks + (next == end), 2)];
}

static char *
fit_replacement (const Splice *self, const char *pdn)
{
  g_autofree char *game = g_strchomp (g_strdup (pdn));

  return g_strconcat (game, choose_break_after (self), NULL);
}

static gboolean
reads_as (const Splice *self, GBytes *bytes, const char *middle)
{
  g_autoptr (GBytes) read = damier_pdn_decode (bytes, NULL);
  g_autoptr (GBytes) text =
      join (self->text, self->extent.start, self->extent.end, middle, strlen (middle));

  return read != NULL && g_bytes_equal (read, text);
}

/* Unless `charset` is ASCII, NULL if the file would be read back as something else. */
static GBytes *
put (const Splice *self, const char *charset, const char *lead, const char *pdn, char **new_place)
{
  g_autofree char *game = damier_encoding_restrict (charset, pdn);
  g_autofree char *middle = g_strconcat (lead, game, NULL);
  g_autoptr (GBytes) encoded = damier_encoding_encode (&self->encoding, middle);
  gsize start = self->extent.start + strlen (lead);

  if (encoded == NULL)
    return NULL;

  g_autoptr (GBytes) bytes = join (self->bytes, self->offsets[0], self->offsets[1],
                                   g_bytes_get_data (encoded, NULL), g_bytes_get_size (encoded));
  if (!self->encoding.is_unicode && !g_str_is_ascii (middle) && !reads_as (self, bytes, middle))
    return NULL;
  if (new_place != NULL)
    *new_place = damier_place_new (start, game, strlen (g_strchomp (game)));
  return g_steal_pointer (&bytes);
}

/* For a file of one game, session.ini may hold a fingerprint of it all instead of a place. */
static gboolean
locate (Splice *self, const char *place)
{
  g_autofree char *fingerprint = NULL;
  g_autofree char *first = NULL;

  if (strchr (place, ':') != NULL)
    return damier_place_find (place, self->text, &self->extent);
  fingerprint = damier_disk_fingerprint (self->bytes);
  first = g_str_equal (fingerprint, place) ? damier_place_of_game (self->text, 0) : NULL;
  return first != NULL && damier_place_find (first, self->text, &self->extent);
}

static GBytes *
rewrite (Splice *self, const char *pdn, char **new_place, GError **error)
{
  g_autofree char *lead = choose_lead (self, pdn);
  GBytes *bytes = NULL;

  self->offsets[0] = self->extent.start;
  self->offsets[1] = self->extent.end;
  if (lead != NULL &&
      damier_encoding_learn (&self->encoding, self->bytes, self->text, self->offsets))
    bytes = put (self, self->encoding.charset, lead, pdn, new_place)
                ?: put (self, "ASCII", lead, pdn, new_place);
  if (bytes == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("This change would damage other games in the file"));
  return bytes;
}

GBytes *
damier_splice (GBytes *bytes, const char *place, const char *pdn, char **new_place, GError **error)
{
  g_autoptr (GBytes) text = damier_pdn_decode (bytes, error);
  g_autofree char *fitted = NULL;

  if (text == NULL)
    return NULL;

  gsize size = g_bytes_get_size (text);
  Splice self = { bytes, text, g_bytes_get_data (text, NULL) ?: "", { size, size } };
  if (place != NULL && !locate (&self, place))
    {
      g_set_error_literal (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_CHANGED,
                           _ ("Another program changed it"));
      return NULL;
    }

  if (pdn == NULL)
    while (self.extent.end < size && g_ascii_isspace (self.data[self.extent.end]))
      self.extent.end++;
  else
    fitted = place != NULL ? fit_replacement (&self, pdn) : g_strdup (pdn);
  return rewrite (&self, fitted ?: "", new_place, error);
}

/* Where a game that was taken out of `earlier` belongs in `text`. */
static gsize
find_gap (GBytes *text, GBytes *earlier, DamierExtent game)
{
  g_autofree char *next = damier_place_of_game (earlier, game.end);
  gsize size = g_bytes_get_size (text);
  DamierExtent found;

  if (game.start <= size && memcmp (g_bytes_get_data (text, NULL) ?: "",
                                    g_bytes_get_data (earlier, NULL), game.start) == 0)
    return game.start;
  return next != NULL && damier_place_find (next, text, &found) ? found.start : size;
}

GBytes *
damier_splice_back (GBytes *bytes, GBytes *earlier, const char *place)
{
  g_autoptr (GBytes) text = damier_pdn_decode (bytes, NULL);
  g_autoptr (GBytes) earlier_text = damier_pdn_decode (earlier, NULL);
  g_autofree char *new_place = NULL;
  DamierExtent extent;

  if (text == NULL || earlier_text == NULL || !damier_place_find (place, earlier_text, &extent))
    return NULL;

  gsize gap = find_gap (text, earlier_text, extent);
  Splice self = { bytes, text, g_bytes_get_data (text, NULL) ?: "", { gap, gap } };
  g_autofree char *game =
      g_strndup ((const char *) g_bytes_get_data (earlier_text, NULL) + extent.start,
                 extent.end - extent.start);
  g_autofree char *fitted = fit_replacement (&self, game);
  g_autoptr (GBytes) merged = rewrite (&self, fitted, &new_place, NULL);
  g_autoptr (GBytes) merged_text = merged != NULL ? damier_pdn_decode (merged, NULL) : NULL;

  return merged_text != NULL && damier_place_is_same_game (place, new_place) &&
                 damier_place_find (new_place, merged_text, &extent)
             ? g_steal_pointer (&merged)
             : NULL;
}
