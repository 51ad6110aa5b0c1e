#include "config.h"

#include "pdn/header.h"

#include <glib/gi18n.h>

#include "pdn/bounds.h"
#include "pdn/escape.h"
#include "pdn/kind.h"
#include "pdn/vocabulary.h"
#include "pdn/writer.h"
#include "rules/fen.h"
#include "rules/notation.h"

#define FIRST_TAGS 16

static const DamierToken *
find_tag (GArray *tags, DamierSpan name)
{
  for (guint i = 0; i < tags->len; i++)
    if (damier_span_equal (g_array_index (tags, DamierToken, i).name, name))
      return &g_array_index (tags, DamierToken, i);
  return NULL;
}

static const DamierToken *
get_tag (GArray *tags, const char *name)
{
  return find_tag (tags, damier_span_of (name));
}

/* Problems often have neither moves nor a result to end them. */
static gboolean
starts_next_game (GArray *tags, DamierSpan name, gboolean is_apart)
{
  return (is_apart || damier_span_is (name, "FEN")) && find_tag (tags, name) != NULL;
}

static void
add_tag (DamierSource *source, GArray *tags)
{
  DamierToken tag = source->lexer.token;

  if (tag.kind == DAMIER_TOKEN_SETUP)
    tag.name = damier_span_of ("FEN");
  if (tag.flaw == DAMIER_FLAW_UNCLOSED)
    damier_source_fault (source, tag.text.start, _ ("This tag is never closed"));
  /* The writer adds its own to as many as a game can have. */
  if (tags->len < DAMIER_PDN_MAX_TAGS ||
      (damier_tag_is_derived (tag.name) && find_tag (tags, tag.name) == NULL))
    g_array_append_val (tags, tag);
  else
    damier_source_refuse (source, tag.text.start,
                          _ ("This game has too many tags: the limit is %d"), DAMIER_PDN_MAX_TAGS);
}

static gboolean
may_stand_between_tags (const DamierToken *token)
{
  return token->kind == DAMIER_TOKEN_PROSE ||
         (token->kind == DAMIER_TOKEN_COMMENT && token->flaw == DAMIER_FLAW_NONE);
}

/* Moves the source to this game's next tag, if it has one. A set-up command counts as a FEN tag. */
static gboolean
find_next_tag (DamierSource *source, GArray *tags)
{
  DamierLexer ahead = source->lexer;
  gboolean is_apart = damier_lexer_follows_empty_line (&ahead);

  for (; may_stand_between_tags (&ahead.token); damier_lexer_advance (&ahead))
    is_apart = TRUE;
  if (ahead.token.kind == DAMIER_TOKEN_TAG
          ? starts_next_game (tags, ahead.token.name, is_apart)
          : ahead.token.kind != DAMIER_TOKEN_SETUP || get_tag (tags, "FEN") != NULL)
    return FALSE;
  source->lexer = ahead;
  return TRUE;
}

static void
read_format (DamierSource *source, const DamierToken *tag)
{
  guint64 format = G_MAXUINT64;

  if (tag == NULL)
    return;

  g_autofree char *text = damier_span_excerpt (tag->value, DAMIER_QUOTE_LENGTH);
  g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &format, NULL);
  source->has_references = TRUE;
  source->record->is_newer = format > DAMIER_PDN_FORMAT;
  if (source->record->is_newer)
    damier_source_notice (
        source, tag->text.start,
        _ ("A newer version of Damier wrote this game, so some of it may be missing"));
}

/* "?:W…" leaves it to the first move to say whose turn it is. */
static void
find_side_to_move (DamierLexer lexer, DamierPosition *start)
{
  DamierPiece piece;

  while (lexer.token.kind != DAMIER_TOKEN_MOVE && !damier_token_ends_moves (&lexer.token) &&
         lexer.token.kind != DAMIER_TOKEN_RESULT)
    damier_lexer_advance (&lexer);
  if (lexer.token.kind == DAMIER_TOKEN_MOVE &&
      damier_position_get (start, damier_move_from (&lexer.token.move), &piece))
    start->to_move = piece.side;
}

static void
read_fen (DamierSource *source,
          const DamierToken *tag,
          const DamierRules *rules,
          gboolean is_stated,
          DamierPosition *start)
{
  g_autofree char *fen = g_strndup (tag->value.start, damier_span_length (tag->value));
  g_autoptr (GError) error = NULL;
  DamierSquares crowned = 0;
  DamierClues clues = { 0 };
  gboolean is_side_unknown = *g_strchug (fen) == '?';

  if (is_side_unknown)
    *fen = start->to_move == DAMIER_BLACK ? 'B' : 'W';
  if (!damier_fen_read (rules, fen, start, &crowned, &error))
    {
      damier_clues_add_fen (&clues, tag->value);
      if (!is_stated)
        damier_clues_check (&clues, source, tag->text.start);
      damier_source_refuse (source, tag->text.start, "%s", error->message);
    }
  else if (is_side_unknown)
    find_side_to_move (source->lexer, start);
  DAMIER_FOR_EACH_SQUARE (square, crowned)
    damier_source_notice (source, tag->text.start,
                          _ ("The man on %s stands on its far row, so it is read as a king"),
                          damier_square_name (rules, (DamierSquare) square));
}

/* FALSE for a value that says something, but not who won: "0-0", "4-6". */
static gboolean
read_score (const DamierSource *source, const DamierToken *tag, DamierScore *score)
{
  g_autoptr (GString) value = g_string_new (NULL);
  DamierLexer lexer;

  damier_unescape_tag (value, tag->value, source->has_references);
  damier_lexer_init (&lexer, damier_span_of (value->str));
  if (lexer.token.kind == DAMIER_TOKEN_RESULT)
    *score = lexer.token.score;
  return *score != DAMIER_SCORE_NONE || value->len <= 1;
}

/* A Result or a Variant that Damier does not understand stays, like any other tag. */
static gboolean
is_kept (const DamierSource *source, const DamierToken *tag, const DamierRules *rules)
{
  DamierScore score = DAMIER_SCORE_NONE;

  if (damier_span_is (tag->name, "Result"))
    return !read_score (source, tag, &score);
  if (damier_span_is (tag->name, "Variant"))
    return rules->pdn_variant == NULL;
  return !damier_tag_is_derived (tag->name);
}

/* A game holds one tag of a name, so a second one gets its rank: Event_3. */
static void
rename_repeated (DamierSource *source, const DamierToken *tag, guint rank, GString *name)
{
  g_autofree char *original = g_strdup (name->str);

  g_string_append_printf (name, "_%u", rank);
  damier_source_notice (source, tag->text.start,
                        _ ("The tag %s is given twice: this one is kept as %s"), original,
                        name->str);
}

static void
keep_tags (DamierSource *source, GArray *tags)
{
  DamierGame *game = source->record->game;
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);

  for (guint i = 0; i < tags->len; i++)
    {
      const DamierToken *tag = &g_array_index (tags, DamierToken, i);

      if (!is_kept (source, tag, damier_game_get_rules (game)))
        continue;
      damier_tag_name_append (g_string_truncate (name, 0), tag->name);
      damier_unescape_tag (g_string_truncate (value, 0), tag->value, source->has_references);

      const char *earlier = damier_game_get_tag (game, name->str);
      if (earlier != NULL && !g_str_equal (earlier, value->str))
        rename_repeated (source, tag, i + 1, name);
      damier_game_set_tag (game, name->str, value->str);
    }
}

static void
set_up_game (DamierSource *source, GArray *tags, DamierHeader *header)
{
  const DamierToken *fen = get_tag (tags, "FEN");
  const DamierToken *result = get_tag (tags, "Result");
  const DamierRules *rules = damier_kind_from_tags (source, get_tag (tags, "GameType"),
                                                    get_tag (tags, "Variant"), &header->is_stated);

  if (rules == NULL)
    return;

  DamierPosition start = rules->start;
  if (fen != NULL && damier_span_length (damier_span_trim (fen->value)) > 0)
    read_fen (source, fen, rules, header->is_stated, &start);
  if (source->is_refused)
    return;
  if (result != NULL)
    read_score (source, result, &header->score);
  source->record->game = damier_game_new (rules, &start);
  damier_game_set_quiet (source->record->game, TRUE);
  keep_tags (source, tags);
}

DamierHeader
damier_header_read (DamierSource *source)
{
  g_autoptr (GArray) tags = g_array_sized_new (FALSE, FALSE, sizeof (DamierToken), FIRST_TAGS);
  DamierHeader header = { .start = source->lexer.token.text.start };

  for (; find_next_tag (source, tags); damier_lexer_advance (&source->lexer))
    if (!source->is_refused)
      add_tag (source, tags);
  header.end = source->lexer.token.text.start;
  read_format (source, get_tag (tags, DAMIER_TAG_FORMAT));
  if (!source->is_refused)
    set_up_game (source, tags, &header);
  return header;
}
