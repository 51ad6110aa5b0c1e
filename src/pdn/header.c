#include "config.h"

#include "pdn/header.h"

#include <glib/gi18n.h>

#include "pdn/bounds.h"
#include "pdn/escape.h"
#include "pdn/kind.h"
#include "pdn/loose/habits.h"
#include "pdn/loose/results.h"
#include "pdn/setup.h"
#include "pdn/vocabulary.h"
#include "pdn/writer.h"

#define FIRST_TAGS 16

static const DamierToken *
find_tag (GArray *tags, DamierSpan name)
{
  for (guint i = 0; i < tags->len; i++)
    if (damier_span_length (g_array_index (tags, DamierToken, i).name) ==
            damier_span_length (name) &&
        damier_span_equal (g_array_index (tags, DamierToken, i).name, name))
      return &g_array_index (tags, DamierToken, i);
  return NULL;
}

static const DamierToken *
get_tag (GArray *tags, const char *name)
{
  return find_tag (tags, damier_span_of (name));
}

static gboolean
is_bare_position (const DamierToken *token)
{
  return token->kind == DAMIER_TOKEN_SETUP && token->flaw == DAMIER_FLAW_BARE;
}

/* Whether all that has been read is a position outside any tag. */
static gboolean
has_only_bare_position (GArray *tags)
{
  return tags->len == 1 && is_bare_position (&g_array_index (tags, DamierToken, 0));
}

/* Problems often have neither moves nor a result to end them. */
static gboolean
starts_next_game (GArray *tags, const DamierLexer *lexer, gboolean is_apart)
{
  DamierSpan name = lexer->token.name;

  if (has_only_bare_position (tags))
    return damier_lexer_follows_empty_line (lexer);
  if (!is_apart && !damier_span_is (name, "FEN"))
    return FALSE;

  const DamierToken *earlier = find_tag (tags, name);
  return earlier != NULL && (is_apart || !is_bare_position (earlier));
}

static void
add_tag (DamierSource *source, GArray *tags)
{
  DamierToken tag = source->lexer.token;

  if (tag.kind == DAMIER_TOKEN_SETUP)
    tag.name = damier_span_of ("FEN");
  else if (damier_span_is (tag.name, "FEN") && tags->len > 0 &&
           is_bare_position (&g_array_index (tags, DamierToken, 0)))
    g_array_remove_index (tags, 0);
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
          ? starts_next_game (tags, &ahead, is_apart)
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

/* FALSE for a value that says something, but not who won: "0-0", "4-6". */
static gboolean
read_result (const DamierSource *source, const DamierToken *tag, DamierResult *result)
{
  g_autoptr (GString) value = g_string_new (NULL);
  DamierGame *game = source->record->game;
  DamierLexer lexer;

  damier_unescape_tag (value, tag->value, source->has_references);
  damier_lexer_init (&lexer, damier_span_of (value->str));
  if (lexer.token.kind == DAMIER_TOKEN_RESULT)
    *result = damier_result_from_score (lexer.token.score, damier_game_get_rules (game));
  else if (!source->has_references)
    *result = damier_verdict_in_tag (damier_span_of (value->str), game);
  return *result != DAMIER_RESULT_NONE || value->len <= 1;
}

static gboolean
is_score (DamierSpan value)
{
  return damier_span_is (value, "1-0") || damier_span_is (value, "0-1") ||
         damier_span_is (value, "1/2-1/2");
}

/* A Result or a Variant that Damier does not understand stays, like any other tag. */
static gboolean
is_kept (const DamierSource *source, const DamierToken *tag, const DamierRules *rules)
{
  DamierResult result = DAMIER_RESULT_NONE;

  if (damier_span_is (tag->name, "Result"))
    return !is_score (tag->value) && !read_result (source, tag, &result);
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
  g_autoptr (GString) name = g_string_sized_new (DAMIER_QUOTE_LENGTH);
  g_autoptr (GString) value = g_string_sized_new (DAMIER_QUOTE_LENGTH);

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

/* Gives tags such as Red or Résultat their standard names, where those are free. */
static void
rename_foreign_tags (GArray *tags)
{
  for (guint i = 0; i < tags->len; i++)
    {
      DamierToken *tag = &g_array_index (tags, DamierToken, i);
      const char *name = damier_tag_is_standard (tag->name) && !damier_span_is (tag->name, "SetUp")
                             ? NULL
                             : damier_habits_name_tag (tag);

      if (name != NULL && get_tag (tags, name) == NULL)
        tag->name = damier_span_of (name);
    }
}

/* P1 is the player who starts, and in some games that is White. */
static void
seat_numbered_players (GArray *tags, const DamierRules *rules)
{
  for (guint i = 0; i < tags->len; i++)
    {
      DamierToken *tag = &g_array_index (tags, DamierToken, i);
      const char *name = damier_habits_name_player (tag, rules->start.to_move);

      if (name != NULL && get_tag (tags, name) == NULL)
        tag->name = damier_span_of (name);
    }
}

static void
set_up_game (DamierSource *source, GArray *tags, DamierHeader *header)
{
  DamierKind kind =
      damier_kind_from_tags (source, get_tag (tags, "GameType"), get_tag (tags, "Variant"));

  if (kind.rules == NULL)
    return;

  DamierPosition start = damier_setup_read (source, get_tag (tags, "FEN"), &kind);
  if (source->is_refused)
    return;
  header->is_stated = kind.is_stated;
  header->letters = kind.letters;
  if (!source->has_references)
    seat_numbered_players (tags, kind.rules);
  source->record->game = damier_game_new (kind.rules, &start);
  damier_game_set_quiet (source->record->game, TRUE);
  keep_tags (source, tags);

  /* Last, as it may name a player. */
  const DamierToken *result = get_tag (tags, "Result");
  if (result != NULL && read_result (source, result, &header->result))
    damier_game_set_tag (source->record->game, "Result", NULL);
}

static void
check_for_lost_fen (DamierSource *source, GArray *tags)
{
  const DamierToken *tag = get_tag (tags, "SetUp");

  if (tag != NULL && damier_span_is (tag->value, "1") && get_tag (tags, "FEN") == NULL)
    damier_source_notice (source, tag->text.start,
                          _ ("No position could be read, so this game starts from the usual one"));
}

DamierHeader
damier_header_read (DamierSource *source)
{
  g_autoptr (GArray) tags = g_array_sized_new (FALSE, FALSE, sizeof (DamierToken), FIRST_TAGS);
  DamierHeader header = { .start = source->lexer.token.text.start, .is_plain = TRUE };
  const char *previous_end = source->lexer.previous_end;

  for (; find_next_tag (source, tags); damier_lexer_advance (&source->lexer))
    {
      header.is_plain &= source->lexer.previous_end == previous_end;
      previous_end = source->lexer.token.text.end;
      if (!source->is_refused)
        add_tag (source, tags);
    }
  header.end = source->lexer.token.text.start;
  read_format (source, get_tag (tags, DAMIER_TAG_FORMAT));
  header.has_tags = tags->len > 0 && !has_only_bare_position (tags);
  if (!source->has_references)
    rename_foreign_tags (tags);
  check_for_lost_fen (source, tags);
  if (!source->is_refused)
    set_up_game (source, tags, &header);
  return header;
}
