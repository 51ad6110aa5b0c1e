#include "pdn/loose/habits.h"

#include "pdn/loose/phrase.h"
#include "pdn/loose/positions.h"
#include "pdn/loose/trial.h"
#include "rules/notation.h"

static const struct
{
  const char *standard;
  const char *others;
} tag_names[] = {
  { "Black", " red noir noirs rouge rouges blackplayer redplayer playerblack " },
  { "White", " blanc blancs whiteplayer playerwhite " },
  { "Event", " evenement tournoi tournament competition " },
  { "Site", " lieu " },
  { "Round", " ronde " },
  { "Result", " resultat outcome winner vainqueur gagnant " },
  { "Variant", " variante " },
};

static const char other_rules[] = " italian spanish russian brazilian czech pool giveaway suicide "
                                  "italiennes espagnoles russes bresiliennes ";

/* As one word: "Player_1" is "player1". */
static DamierWord
join_name (DamierSpan rest)
{
  DamierWord name = { .plain = " " };

  for (DamierWord part; damier_word_take (&part, &rest);)
    {
      if (name.plain[1] != '\0')
        name.plain[strlen (name.plain) - 1] = '\0';
      if (part.plain[0] == '\0' ||
          g_strlcat (name.plain, part.plain + 1, sizeof name.plain) >= sizeof name.plain)
        return (DamierWord){ 0 };
    }
  return name.plain[1] != '\0' ? name : (DamierWord){ 0 };
}

const char *
damier_habits_name_player (const DamierToken *tag, DamierSide first)
{
  if (!g_ascii_isdigit (tag->name.end[-1]))
    return NULL;

  DamierWord name = join_name (tag->name);
  gboolean is_first = damier_word_is (&name, " p1 player1 joueur1 ");
  if (!is_first && !damier_word_is (&name, " p2 player2 joueur2 "))
    return NULL;
  return is_first == (first == DAMIER_BLACK) ? "Black" : "White";
}

const char *
damier_habits_name_tag (const DamierToken *tag)
{
  DamierWord name = join_name (tag->name);

  if (damier_word_is (&name, " setup position start startposition diagram diagramme board startfen "
                             "initialfen initialposition startingposition positioninitiale "))
    {
      g_autofree char *fen = damier_position_words_to_fen (tag->value);

      return fen != NULL || damier_span_starts_fen (tag->value) ? "FEN" : NULL;
    }
  /* Such a tag may as well hold a club's own rules. */
  if (damier_word_is (&name, " rules ruleset regles "))
    return damier_span_starts_with_word (tag->value, other_rules) ? "Variant" : NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (tag_names); i++)
    if (damier_word_is (&name, tag_names[i].others))
      return tag_names[i].standard;
  return NULL;
}

/* The letter of the player to move, then that of each list. */
static char *
find_next_colour (char *fen, char *previous)
{
  char *next = previous == NULL ? fen : strchr (previous, ':');

  return next != NULL ? next + strspn (next, ": ") : NULL;
}

static gboolean
has_list (char *fen, char colour)
{
  for (char *p = find_next_colour (fen, NULL); (p = find_next_colour (fen, p)) != NULL;)
    if (g_ascii_toupper (*p) == colour)
      return TRUE;
  return FALSE;
}

/* Some programs end a FEN with their counts of moves: ":H0:F1". */
static char *
drop_counters (char *fen)
{
  for (char *last; (last = strrchr (fen, ':')) != NULL && (last[1] == 'H' || last[1] == 'F') &&
                   last[2 + strspn (last + 2, "0123456789")] == '\0';)
    *last = '\0';
  return fen;
}

char *
damier_habits_mend_colours (DamierSpan fen)
{
  char *mended = drop_counters (g_strndup (fen.start, damier_span_length (fen)));
  gboolean is_french = has_list (mended, 'N') && !has_list (mended, 'W');

  /* Red against Black could be either way round. */
  if (has_list (mended, 'R') && has_list (mended, 'B'))
    return mended;
  for (char *p = NULL; (p = find_next_colour (mended, p)) != NULL;)
    if (is_french && g_ascii_toupper (*p) == 'B')
      *p = 'W';
    else if (g_ascii_toupper (*p) == (is_french ? 'N' : 'R'))
      *p = 'B';
  return is_french ? g_strdelimit (mended, "D", 'K') : mended;
}

char *
damier_habits_number_squares (const DamierRules *rules, const char *fen, DamierLetters letters)
{
  g_autoptr (GString) numbered = g_string_new (NULL);
  gboolean has_letters = FALSE;

  for (const char *p = fen; *p != '\0'; p++)
    {
      DamierSquare square = damier_square_at (rules->grid, p[0] - 'a', p[1] - '1');

      if (!damier_squares_have (rules->squares, square))
        {
          g_string_append_c (numbered, *p);
          continue;
        }
      g_string_append (numbered,
                       damier_square_name (rules, damier_letters_place (letters, square)));
      has_letters = TRUE;
      p++;
    }
  return has_letters ? g_strdup (numbered->str) : NULL;
}

DamierLetters
damier_habits_find_letters (DamierLexer lexer,
                            const DamierRules *rules,
                            const DamierPosition *start)
{
  while (lexer.token.kind != DAMIER_TOKEN_MOVE && lexer.token.kind != DAMIER_TOKEN_RESULT &&
         !damier_token_ends_moves (&lexer.token))
    damier_lexer_advance (&lexer);
  if (lexer.token.kind != DAMIER_TOKEN_MOVE || !lexer.token.is_algebraic)
    return DAMIER_LETTERS_NONE;

  DamierLexer turned = lexer;
  damier_lexer_set_letters (&lexer, DAMIER_LETTERS_FROM_WHITE);
  damier_lexer_set_letters (&turned, DAMIER_LETTERS_FROM_BLACK);
  return damier_trial_run (turned, rules, start).legal >
                 damier_trial_run (lexer, rules, start).legal
             ? DAMIER_LETTERS_FROM_BLACK
             : DAMIER_LETTERS_FROM_WHITE;
}
