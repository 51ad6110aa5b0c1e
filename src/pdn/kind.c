#include "config.h"

#include "pdn/kind.h"

#include <glib/gi18n.h>

#include "pdn/loose/phrase.h"

#define LAST_CANADIAN_SQUARE 72
/* Fewer may be slips of the pen. */
#define MIN_MIRRORED_STEPS 3

static const struct
{
  const char *game_type;
  const char *name;
} other_games[] = {
  { "0", N_ ("chess") },
  { "22", N_ ("Italian draughts") },
  { "23", N_ ("Pool checkers") },
  { "24", N_ ("Spanish draughts") },
  { "25", N_ ("Russian draughts") },
  { "26", N_ ("Brazilian draughts") },
  { "27", N_ ("Canadian draughts, 12×12") },
  { "28", N_ ("Portuguese draughts") },
  { "29", N_ ("Czech draughts") },
  { "30", N_ ("Turkish draughts") },
  { "31", N_ ("Thai draughts") },
  { "40", N_ ("Frisian draughts") },
  { "41", N_ ("Spantsiretti draughts") },
};

/* What other programs write when they mean no special rules. */
static const char plain_words[] = " standard normal default from position fromposition checkers "
                                  "checker draughts dames jeu de straight classic classique "
                                  "classiques standardcheckers x cases squares ";
/* The same, but of the first game only. */
static const char usual_words[] = " 8 64 2 3 two three move ballot gayp go as you please ";

static char
take_letter (DamierSpan *text)
{
  while (text->start < text->end)
    if (g_ascii_isalnum (*text->start++))
      return g_ascii_tolower (text->start[-1]);
  return '\0';
}

/* Compares letters and digits alone, so that "stack ’em" is "Stack'Em". */
static gboolean
spells (DamierSpan text, const char *name)
{
  DamierSpan wanted = damier_span_of (name);

  for (char letter; (letter = take_letter (&text)) == take_letter (&wanted);)
    if (letter == '\0')
      return TRUE;
  return FALSE;
}

static const DamierRules *
find_rules_of_word (const DamierWord *word)
{
  for (const DamierRules *const *all = damier_rules_all (); *all != NULL; all++)
    if ((*all)->pdn_words != NULL && damier_word_is (word, (*all)->pdn_words))
      return *all;
  return NULL;
}

/* Whether all the tag's words fit one game of ours. Sets `named` if they say which; a game that is
 * already there must be the same. */
static gboolean
is_plain (const DamierToken *tag, const DamierRules **named)
{
  DamierSpan rest = tag != NULL ? tag->value : damier_span_of ("");
  gboolean has_letters = FALSE;
  gboolean is_usual = FALSE;

  if (damier_span_length (rest) <= 1)
    return !g_ascii_isalnum (damier_span_peek (rest));
  for (DamierWord word; damier_word_take (&word, &rest);)
    {
      const DamierRules *rules = find_rules_of_word (&word);

      if (rules != NULL && (*named == NULL || *named == rules))
        *named = rules;
      else if (damier_word_is (&word, usual_words))
        is_usual = TRUE;
      else if (!damier_word_is (&word, plain_words))
        return FALSE;
      has_letters |= !damier_word_is_number (&word);
    }
  return has_letters && (!is_usual || *named == NULL || *named == damier_rules_all ()[0]);
}

/* The "21" of "21,B,8,8,N1,0". */
static DamierSpan
type_number (const DamierToken *tag)
{
  return (DamierSpan){ tag->value.start, damier_span_find (tag->value, ",") };
}

static const DamierRules *
find_rules (const DamierToken *tag)
{
  for (const DamierRules *const *all = damier_rules_all_ways (); tag != NULL && *all != NULL; all++)
    {
      const DamierRules *rules = *all;

      if (rules->pdn_variant != NULL
              ? spells (tag->value, rules->pdn_variant) || spells (tag->value, rules->name)
              : spells (type_number (tag), rules->pdn_game_type))
        return rules;
    }
  return NULL;
}

/* "Frisian", which some sites write beside the GameType of the same board. */
static gboolean
names_other_game (const DamierToken *tag)
{
  for (gsize i = 0; tag != NULL && i < G_N_ELEMENTS (other_games); i++)
    {
      g_autofree char *word = g_strndup (other_games[i].name, strcspn (other_games[i].name, " "));

      if (spells (tag->value, word) || spells (tag->value, other_games[i].name))
        return TRUE;
    }
  return FALSE;
}

static void
refuse_by_name (DamierSource *source, const DamierToken *tag)
{
  g_autofree char *quote = damier_span_excerpt (tag->text, DAMIER_QUOTE_LENGTH);
  const char *name = quote;

  for (gsize i = 0; i < G_N_ELEMENTS (other_games); i++)
    if (spells (type_number (tag), other_games[i].game_type))
      name = _ (other_games[i].name);
  source->is_other_kind = TRUE;
  damier_source_refuse (source, tag->text.start,
                        _ ("This is another kind of draughts, which Damier does not play: %s"),
                        name);
}

/* Of "21,B,8,8,N1,0", in order. A notation's digit is the corner of its first square, as the first
 * player sees the board. */
typedef enum
{
  ATTRIBUTE_FIRST_PLAYER,
  ATTRIBUTE_WIDTH,
  ATTRIBUTE_HEIGHT,
  ATTRIBUTE_NOTATION,
  ATTRIBUTE_COLOUR,
  N_ATTRIBUTES,
} Attribute;

/* Translated: how that value, in lower case, departs from the rules. NULL if it does not. */
static char *
find_departure (const DamierRules *rules, Attribute attribute, const char *value)
{
  gboolean black_starts = rules->start.to_move == DAMIER_BLACK;
  g_autofree char *word = g_strconcat (" ", value, " ", NULL);
  g_autofree char *size = g_strdup_printf ("%d", rules->grid->size);

  switch (attribute)
    {
    case ATTRIBUTE_FIRST_PLAYER:
      if (g_str_equal (value, black_starts ? "b" : "w"))
        return NULL;
      return g_strdup (black_starts ? _ ("White moves first") : _ ("Black moves first"));
    case ATTRIBUTE_NOTATION:
      return strstr (rules->pdn_notations, word) != NULL
                 ? NULL
                 : g_strdup (_ ("its squares are named in another way"));
    case ATTRIBUTE_COLOUR:
      return g_str_equal (value, "0")
                 ? NULL
                 : g_strdup (_ ("it is played on the other colour of squares"));
    default:
      return g_str_equal (value, size) ? NULL
                                       : g_strdup_printf (_ ("its board is not %s×%s"), size, size);
    }
}

static void
read_attributes (DamierKind *self, DamierSource *source, const DamierToken *tag)
{
  DamierSpan rest = { type_number (tag).end, tag->value.end };
  const DamierRules *rules = self->rules;

  for (Attribute i = 0; i < N_ATTRIBUTES && damier_span_take (&rest, ","); i++)
    {
      DamierSpan value =
          damier_span_trim ((DamierSpan){ rest.start, damier_span_find (rest, ",") });
      g_autofree char *quote = damier_span_excerpt (value, DAMIER_QUOTE_LENGTH);
      g_autofree char *lower = g_ascii_strdown (quote, -1);
      g_autofree char *departure = *quote != '\0' ? find_departure (rules, i, lower) : NULL;

      rest.start = damier_span_find (rest, ",");
      if (departure != NULL)
        {
          self->rules = NULL;
          damier_source_refuse (source, tag->text.start,
                                _ ("Damier cannot read a game whose GameType has “%s”: %s"), quote,
                                departure);
        }
      else if (*lower == 'a')
        self->letters = lower[1] == '0' ? DAMIER_LETTERS_FROM_BLACK : DAMIER_LETTERS_FROM_WHITE;
    }
}

DamierKind
damier_kind_from_tags (DamierSource *source,
                       const DamierToken *game_type,
                       const DamierToken *variant)
{
  DamierKind self = { .rules = find_rules (variant), .is_stated = TRUE };
  const DamierRules *named = NULL;

  if (self.rules != NULL)
    return self;
  /* A game that Damier has saved must still open. */
  if (source->has_references || !names_other_game (variant))
    self.rules = find_rules (game_type);
  if (self.rules != NULL)
    {
      read_attributes (&self, source, game_type);
      return self;
    }

  if (find_rules (game_type) == NULL && !is_plain (game_type, &named))
    refuse_by_name (source, game_type);
  else if (!is_plain (variant, &named))
    refuse_by_name (source, variant);
  else
    self.rules = named ?: damier_rules_all ()[0];
  self.is_stated = named != NULL;
  return self;
}

static void
add_number (DamierClues *self, guint number)
{
  if (number <= LAST_CANADIAN_SQUARE)
    self->highest = MAX (self->highest, number);
}

/* "e4", "Nf3" in chess, "cd4" in Russian draughts. */
static gboolean
is_short_algebraic (DamierSpan word)
{
  if (damier_span_length (word) == 3 && strchr ("abcdefghN", *word.start) != NULL)
    word.start++;
  return damier_span_length (word) == 2 && word.start[0] >= 'a' && word.start[0] <= 'h' &&
         word.start[1] >= '1' && word.start[1] <= '8';
}

/* "21-18": from a3 to d4 on Standard's board. */
static gboolean
is_mirrored_step (const DamierGrid *grid, const DamierMove *move)
{
  DamierSquare from = damier_move_from (move);
  DamierSquare to = damier_move_to (move);

  return from != DAMIER_NO_SQUARE && to != DAMIER_NO_SQUARE &&
         ABS (damier_square_rank (grid, from) - damier_square_rank (grid, to)) == 1 &&
         ABS (damier_square_file (grid, from) - damier_square_file (grid, to)) == 3;
}

void
damier_clues_add_token (DamierClues *self, const DamierToken *token)
{
  if (token->kind == DAMIER_TOKEN_MOVE)
    {
      add_number (self, token->number);
      self->has_algebraic |= token->is_algebraic;
      self->mirrored_steps += is_mirrored_step (token->grid, &token->move);
    }
  else if (token->kind == DAMIER_TOKEN_PROSE)
    self->has_algebraic |= is_short_algebraic (token->text);
}

void
damier_clues_add_fen (DamierClues *self, DamierSpan fen)
{
  guint number = 0;

  /* Counts of moves may follow the squares. */
  fen.end = g_strstr_len (fen.start, (gssize) damier_span_length (fen), ":H") ?: fen.end;
  for (const char *p = fen.start; p < fen.end; p++)
    {
      number = g_ascii_isdigit (*p) ? MIN (number, 100) * 10 + (*p - '0') : 0;
      if (p + 1 == fen.end || !g_ascii_isdigit (p[1]))
        add_number (self, number);
      if (p + 1 < fen.end)
        self->has_algebraic |= is_short_algebraic ((DamierSpan){ p, p + 2 });
    }
}

static gboolean
fits_a_board (guint number)
{
  for (const DamierRules *const *all = damier_rules_all (); *all != NULL; all++)
    if (number <= (*all)->grid->n_numbers)
      return TRUE;
  return FALSE;
}

/* Translated, or NULL when they show nothing. */
static char *
describe_clues (const DamierClues *self)
{
  if (!fits_a_board (self->highest))
    return g_strdup_printf (
        _ ("This is another kind of draughts, on a larger board such as 12×12: it has a square %u"),
        self->highest);
  if (self->has_algebraic)
    return g_strdup (_ ("This is another kind of draughts, such as Russian or Czech: its squares "
                        "have letters, and no Variant tag names one of Damier’s games"));
  if (self->mirrored_steps >= MIN_MIRRORED_STEPS)
    return g_strdup (_ ("This is another kind of draughts, such as Italian or Spanish: its board "
                        "is numbered the other way round"));
  return NULL;
}

void
damier_clues_check (const DamierClues *self, DamierSource *source, const char *at)
{
  g_autofree char *cause = describe_clues (self);

  if (cause == NULL && source->start.follows_other_kind)
    cause = g_strdup (_ ("This seems to be another kind of draughts, like the game before it"));
  if (cause == NULL)
    return;
  source->is_other_kind = TRUE;
  damier_source_refuse (source, at, "%s", cause);
}
