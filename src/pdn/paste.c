#include "pdn/paste.h"

#include "pdn/kind.h"
#include "pdn/lexer.h"
#include "rules/fen.h"

/* Whether it starts as a FEN does, "B:W", with the standard's colours and a player to move. */
static gboolean
is_position (const char *text)
{
  return g_regex_match_simple ("^[BW]\\s*:\\s*[BW:](?![A-Z]{3})(?!.*:\\s*[RN])", text,
                               G_REGEX_CASELESS, 0);
}

/* The error is that of the first game whose squares the position names. */
static const DamierRules *
try_rules (const DamierRules *rules, const char *fen, DamierPosition *position, GError **best)
{
  g_autoptr (GError) error = NULL;

  if (damier_fen_read (rules, fen, position, NULL, &error))
    return rules;
  if (*best == NULL ||
      ((*best)->code == DAMIER_SETUP_ERROR_OFF_BOARD && error->code != (*best)->code))
    {
      g_clear_error (best);
      *best = g_steal_pointer (&error);
    }
  return NULL;
}

static GBytes *
write_position (const char *fen, const DamierRules *preferred, GError **error)
{
  g_autoptr (GError) best = NULL;
  const DamierGrid *usual = damier_rules_all ()[0]->grid;
  DamierClues clues = { 0 };
  DamierPosition position;
  const DamierRules *rules =
      preferred != NULL ? try_rules (preferred, fen, &position, &best) : NULL;

  /* A thirteenth checker is a slip: only its squares put a position on a larger board. */
  damier_clues_add_fen (&clues, damier_span_of (fen));
  for (const DamierRules *const *all = damier_rules_all (); rules == NULL && *all != NULL; all++)
    if ((*all)->grid == usual || clues.highest > usual->n_numbers)
      rules = try_rules (*all, fen, &position, &best);
  if (rules == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&best));
      return NULL;
    }

  /* As it was typed, so that the reader tells of any repair. */
  g_autofree char *line = g_strdelimit (g_strdup (fen), "\n", ' ');
  gboolean is_variant = rules->pdn_variant != NULL;
  char *text =
      g_strdup_printf ("[FEN \"%s\"]\n[%s \"%s\"]\n*\n", line, is_variant ? "Variant" : "GameType",
                       is_variant ? rules->pdn_variant : rules->pdn_game_type);
  return g_bytes_new_take (text, strlen (text));
}

/* Moves, words or another position after a position are for the reader. */
static gboolean
has_more_than_position (DamierSpan text)
{
  DamierLexer lexer;

  damier_lexer_init (&lexer, text);
  if (lexer.token.kind != DAMIER_TOKEN_SETUP)
    return FALSE;
  damier_lexer_advance (&lexer);
  if (lexer.token.kind == DAMIER_TOKEN_PROSE)
    return !g_ascii_isdigit (*lexer.token.text.start);
  return lexer.token.kind != DAMIER_TOKEN_END &&
         (lexer.token.kind != DAMIER_TOKEN_NUMBER ||
          damier_lexer_peek (&lexer).kind == DAMIER_TOKEN_MOVE);
}

/* The position that is the whole text, perhaps in quotes or in a tag of its own, or NULL. */
static char *
find_position (DamierSpan text)
{
  text = damier_span_trim (text);
  if (damier_span_take (&text, "[FEN ") && damier_span_find (text, "]") == text.end - 1)
    text = damier_span_trim ((DamierSpan){ text.start, text.end - 1 });
  if (damier_span_take (&text, "\"") && damier_span_find (text, "\"") == text.end - 1)
    text.end--;
  if (damier_span_find (text, "[]") != text.end || has_more_than_position (text))
    return NULL;

  g_autofree char *fen = g_strndup (text.start, damier_span_length (text));
  return is_position (fen) ? g_steal_pointer (&fen) : NULL;
}

GBytes *
damier_pdn_from_paste (const char *pasted, const DamierRules *preferred, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (pasted, strlen (pasted));
  g_autoptr (GBytes) text = damier_pdn_decode (bytes, error);

  if (text == NULL || g_bytes_get_size (text) == 0)
    return g_steal_pointer (&text);

  const char *start = g_bytes_get_data (text, NULL);
  g_autofree char *fen = find_position ((DamierSpan){ start, start + g_bytes_get_size (text) });
  return fen != NULL ? write_position (fen, preferred, error) : g_steal_pointer (&text);
}
