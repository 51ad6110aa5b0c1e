#include "config.h"

#include "pdn/reader.h"

#include <glib/gi18n.h>

#include "pdn/boundary.h"
#include "pdn/bounds.h"
#include "pdn/movetext.h"

struct _DamierPdnReader
{
  GBytes *bytes;
  DamierSpan text;
  DamierPdnBookmark place;
};

DamierPdnReader *
damier_pdn_reader_new (GBytes *text)
{
  DamierPdnReader *self = g_new0 (DamierPdnReader, 1);
  gsize size = g_bytes_get_size (text);
  const char *data = size > 0 ? g_bytes_get_data (text, NULL) : "";

  self->bytes = g_bytes_ref (text);
  self->text = (DamierSpan){ data, data + size };
  self->place = (DamierPdnBookmark){ .line = 1, .column = 1 };
  return self;
}

void
damier_pdn_reader_free (DamierPdnReader *self)
{
  g_bytes_unref (self->bytes);
  g_free (self);
}

/* It sees no more than one game may hold, which bounds the time and the memory that a game takes.
 */
static void
start_lexer (DamierPdnReader *self, DamierLexer *lexer)
{
  DamierSpan rest = { self->text.start + self->place.offset, self->text.end };

  damier_lexer_init (lexer, damier_span_shorten (rest, DAMIER_PDN_MAX_GAME_MB * DAMIER_PDN_MB));
}

/* The next line that opens a block of tags, or the end. */
static const char *
find_next_header (DamierSpan rest)
{
  for (const char *p = rest.start; (p = memchr (p, '\n', rest.end - p)) != NULL; p++)
    if (p + 1 < rest.end && p[1] == '[' && p[-1] != ']')
      return p + 1;
  return rest.end;
}

/* Where the next game starts. Refuses this one if it ran into the lexer's bound. */
static const char *
find_end (DamierPdnReader *self, DamierSource *source, const DamierHeader *header)
{
  const DamierToken *token = &source->lexer.token;

  if (token->kind != DAMIER_TOKEN_END || token->text.start == self->text.end)
    return source->end;
  damier_source_refuse (source, header->start,
                        _ ("This game’s text is too long: the limit is %d MB"),
                        DAMIER_PDN_MAX_GAME_MB);
  return find_next_header ((DamierSpan){ token->text.start, self->text.end });
}

static DamierPdnRecord *
read_game (DamierPdnReader *self, const DamierLexer *title, const DamierLexer *start)
{
  DamierSource source = {
    .text = self->text.start,
    .lexer = *start,
    .start = self->place,
    .record = damier_pdn_record_new (self->place.games_before + 1),
  };
  DamierHeader header = damier_header_read (&source);

  /* Comments above and between the tags can be read only now that there is a game. */
  if (!header.is_plain || title->token.text.start != header.start ||
      memchr (title->previous_end, '%', header.end - title->previous_end) != NULL)
    {
      const DamierGrid *grid = source.lexer.token.grid;

      source.lexer = *title;
      damier_lexer_set_grid (&source.lexer, grid);
    }
  damier_movetext_read (&source, &header);
  self->place = damier_source_locate (&source, find_end (self, &source, &header));
  self->place.games_before++;
  self->place.follows_other_kind = source.is_other_kind;

  if (source.is_refused)
    g_clear_object (&source.record->game);
  else
    {
      damier_game_set_quiet (source.record->game, FALSE);
      self->place.rules_before = damier_game_get_rules (source.record->game);
    }
  return source.record;
}

DamierPdnRecord *
damier_pdn_reader_next (DamierPdnReader *self, GError **error)
{
  DamierLexer title;

  start_lexer (self, &title);

  DamierLexer start = title;
  if (!damier_boundary_find_start (&start))
    {
      if (self->place.games_before == 0)
        g_set_error_literal (error, DAMIER_PDN_ERROR, DAMIER_PDN_ERROR_NO_GAME,
                             _ ("There is no game in this text"));
      return NULL;
    }
  if (self->place.games_before >= DAMIER_PDN_MAX_GAMES)
    {
      g_set_error (error, DAMIER_PDN_ERROR, DAMIER_PDN_ERROR_TOO_LARGE,
                   _ ("The file has too many games: the limit is %d"), DAMIER_PDN_MAX_GAMES);
      return NULL;
    }
  return read_game (self, &title, &start);
}

gboolean
damier_pdn_reader_has_next (DamierPdnReader *self)
{
  DamierLexer lexer;

  start_lexer (self, &lexer);
  return damier_boundary_find_start (&lexer);
}

DamierPdnBookmark
damier_pdn_reader_tell (DamierPdnReader *self)
{
  return self->place;
}

void
damier_pdn_reader_seek (DamierPdnReader *self, DamierPdnBookmark bookmark)
{
  g_return_if_fail (bookmark.offset <= damier_span_length (self->text));

  self->place = bookmark;
}
