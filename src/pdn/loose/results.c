#include "pdn/loose/results.h"

#include "pdn/lexer.h"
#include "pdn/loose/breaks.h"
#include "pdn/loose/footnotes.h"
#include "pdn/loose/phrase.h"
#include "pdn/vocabulary.h"

/* In bytes. A result is said briefly, and close to its game. */
#define MAX_TEXT 1000
#define MAX_NAME 100
#define MAX_LINE_APART 60

static const char wins[] =
    " wins won win winner victory beat beats gagne gagnent gagnee gagnant "
    "gagnants gain victoire vainqueur vainqueurs remporte remportent "
    "remportee emporte emportent bat battent defeats victorious impose imposent ";
static const char losses[] = " loses lost loss resigns resigned resign resignation forfeits "
                             "concedes conceded perd perdent perdu perdue defaite "
                             "abandon abandonne abandonnent forfeited forfait surrenders "
                             "surrendered ";
/* A loss after "was" or "sont", and otherwise a win. */
static const char beatings[] = " beaten defeated battu battue battus ";
static const char resignations[] = " resigns resigned abandon abandonne abandonnent ";
static const char draws[] = " draw drawn drew tie tied nulle nul remise egalite ";
static const char links[] = " by for to of par pour de des du aux a ";

/* With one of these, a clause tells of something else than how the game ended. */
static const char hedges[] =
    " not t never nearly almost if unless would should could might can cannot must will offer "
    "offers offered refused refuses declined declines missed misses chance chances threatens "
    "leads lead usually often pas jamais presque si aurait auraient pouvait pouvaient peut peuvent "
    "devait devaient doit doivent propose proposent proposee refuse refusent refusee manque "
    "manquent rate ratent menace menacent mene menent jouent joue "
    "tries tried trying plays playing seeks hopes avoids avoided escapes escaped previous earlier "
    "year likely probably perhaps maybe how probable probablement comment ne cherche cherchent "
    "espere esperent evite evitent precedente annee neither ni thought thinks expects croyait "
    "croyaient pensait pensaient ";
static const char conjunctions[] = " and but et mais ";
static const char verbs[] =
    " wins won loses lost resigns resigned gagne gagnent perd perdent perdu "
    "remporte remportent abandonne abandonnent ";
static const char articles[] =
    " a the his her their two three un une le la l du des leur deux trois ";
static const char prizes[] =
    " material time pieces men control ground back two three pied deux trois ";
static const char games[] = " game match ending endgame partie rencontre finale victoire ";

/* "Black scored a win" is a result, and with any other verb it is none: "Black needs a win". */
static const char outcomes[] = " win loss draw victory gain victoire defaite nulle remise ";
static const char achievements[] =
    " scored scores took takes got gets earned secured held holds forced claimed agreed agree "
    "accepted settled suffered obtiennent obtient obtenu arrachent arrache acceptent conviennent "
    "concedent signent ";

typedef enum
{
  SAYS_NONE,
  SAYS_WIN,
  SAYS_LOSS,
  SAYS_DRAW,
} Saying;

typedef struct
{
  DamierGame *game;
  DamierSpan text;
  Saying says;
  DamierSide side;
  gboolean has_side;
  gboolean awaits_side; /* after "won by" */
  gboolean is_hedged;
  gboolean is_imagined; /* "could have": that holds past an "and" */
  gboolean names_both;  /* sides, before its verb */
  gboolean has_prize;   /* what is won or lost is not the game */
  gboolean is_achieved;
  gboolean names_result; /* "Result: White", and no more */
  DamierWord previous;
  DamierWord before_previous;
} Clause;

static gboolean
is_in_name (const DamierWord *word, const char *name)
{
  DamierSpan rest = damier_span_shorten (damier_span_of (name != NULL ? name : ""), MAX_NAME);

  for (DamierWord part; damier_word_take (&part, &rest);)
    if (damier_span_equal (part.text, word->text))
      return TRUE;
  return FALSE;
}

static gboolean
find_side (const DamierWord *word, DamierGame *game, DamierSide *side)
{
  if (damier_word_get_side (word, side))
    return TRUE;
  if (game == NULL || damier_span_length (word->text) < 2 || damier_word_is_number (word) ||
      damier_word_is (word, links) || damier_word_is (word, " the les le la "))
    return FALSE;

  gboolean is_black = is_in_name (word, damier_game_get_tag (game, "Black"));
  if (is_black == is_in_name (word, damier_game_get_tag (game, "White")))
    return FALSE;
  *side = is_black ? DAMIER_BLACK : DAMIER_WHITE;
  return TRUE;
}

/* "B. wins" is Black, but "B. gagnent" is White. */
static void
read_initial (Clause *self, const DamierWord *verb)
{
  gboolean is_english = damier_word_is (verb, " wins won loses lost resigns resigned ");

  if (!damier_word_is (&self->previous, is_english ? " b r w " : " b n "))
    return;
  self->has_side = TRUE;
  self->side =
      damier_word_is (&self->previous, is_english ? " w " : " b ") ? DAMIER_WHITE : DAMIER_BLACK;
}

/* "Gave up", "ran out of time", "flag fell". */
static gboolean
ends_losing_phrase (const Clause *self, const DamierWord *word)
{
  return (damier_word_is (word, " up in ") && damier_word_is (&self->previous, " gives gave ")) ||
         (damier_word_is (word, " time ") && damier_word_is (&self->before_previous, " out ")) ||
         (damier_word_is (word, " fell falls ") && damier_word_is (&self->previous, " flag "));
}

static void
read_saying (Clause *self, const DamierWord *word)
{
  if (damier_word_is (word, draws))
    self->says = SAYS_DRAW;
  else if (damier_word_is (word, wins))
    self->says = SAYS_WIN;
  else if (damier_word_is (word, beatings))
    self->says = damier_word_is (&self->previous, " is are was were been est sont ete ") ? SAYS_LOSS
                                                                                         : SAYS_WIN;
  else if (damier_word_is (word, losses) || ends_losing_phrase (self, word))
    self->says = SAYS_LOSS;
  if (self->says != SAYS_NONE && !self->has_side)
    read_initial (self, word);
  self->awaits_side = self->says != SAYS_NONE && !self->has_side;
}

static gboolean
is_hedge (const Clause *self, const DamierWord *word)
{
  const DamierWord *previous = &self->previous;

  return damier_word_is (word, hedges) ||
         (damier_word_is (previous, " to ") && damier_word_is (word, " play move win draw ") &&
          !damier_word_is (&self->before_previous, " on ")) ||
         (self->has_side && self->says == SAYS_NONE && !self->is_achieved &&
          damier_word_is (previous, articles) && damier_word_is (word, outcomes)) ||
         (damier_word_is (previous, " the ") && damier_word_is (word, " draw ")) ||
         (damier_word_is (previous, " no sans aucun aucune ") &&
          (damier_word_is (word, wins) || damier_word_is (word, draws))) ||
         (damier_word_is (&self->before_previous, " has have had with ") &&
          damier_word_is (previous, " a ") && damier_word_is (word, " won lost drawn "));
}

/* "Black wins a piece" is no result, until "and the game". */
static void
weigh_prize (Clause *self, const DamierWord *word)
{
  const DamierWord *previous = &self->previous;
  DamierSide side;

  if (damier_word_is (word, games)
          ? !damier_word_is (previous, " this cette ")
          : damier_word_is (word, resignations) && damier_word_is (previous, " and et "))
    self->has_prize = FALSE;
  else if (damier_word_is (previous, verbs))
    self->has_prize = damier_word_is (word, prizes) || damier_word_is_number (word);
  else if (damier_word_is (previous, " tied "))
    self->has_prize = damier_word_is (word, " up down ");
  else if (damier_word_is (previous, articles) && damier_word_is (&self->before_previous, verbs))
    self->has_prize = !damier_word_get_side (word, &side);
}

static gboolean
follows_result_label (const Clause *self)
{
  return damier_word_is (damier_word_is (&self->previous, " les ") ? &self->before_previous
                                                                   : &self->previous,
                         " result resultat ");
}

static void
add_word (Clause *self, const DamierWord *word)
{
  DamierSide side;

  self->text.start = self->text.start != NULL ? self->text.start : word->text.start;
  self->text.end = word->text.end;
  self->is_hedged |= is_hedge (self, word);
  self->is_imagined |= damier_word_is (word, " aurait auraient usually often ") ||
                       (self->is_hedged && damier_word_is (word, " have "));
  self->is_achieved |= damier_word_is (word, achievements);
  weigh_prize (self, word);
  self->names_result = FALSE;
  if (find_side (word, self->game, &side))
    {
      self->names_result = self->says == SAYS_NONE && follows_result_label (self);
      self->names_both |= self->says == SAYS_NONE && self->has_side && self->side != side;
      if (self->says == SAYS_NONE || self->awaits_side)
        self->side = side;
      self->has_side |= self->says == SAYS_NONE || self->awaits_side;
      self->awaits_side = FALSE;
    }
  else if (self->says == SAYS_NONE)
    read_saying (self, word);
  else if (damier_word_is (word, " by par ") && damier_word_is (&self->previous, " won gagnee "))
    self->awaits_side = TRUE;
  else if (!damier_word_is (word, links) &&
           !damier_word_is (word, " the les le la is was est player joueur "))
    self->awaits_side = FALSE;
  self->before_previous = self->previous;
  self->previous = *word;
}

static gboolean
is_only (const Clause *self, const char *words)
{
  return self->text.start == self->previous.text.start && damier_word_is (&self->previous, words);
}

static DamierResult
get_result (const Clause *self)
{
  if (self->is_hedged || self->has_prize)
    return DAMIER_RESULT_NONE;
  if (self->names_result)
    return damier_win_for (self->side);
  /* As the books shorten "Black wins". */
  if (is_only (self, " bw rw ww "))
    return damier_win_for (is_only (self, " ww ") ? DAMIER_WHITE : DAMIER_BLACK);
  if (self->says == SAYS_NONE)
    return DAMIER_RESULT_NONE;
  if (self->says == SAYS_DRAW)
    return DAMIER_RESULT_DRAW;
  if (self->has_side)
    return damier_win_for (self->says == SAYS_WIN ? self->side : damier_opponent (self->side));
  if (self->game != NULL && is_only (self, resignations))
    return damier_win_for (
        damier_opponent (damier_game_get_main_line_end (self->game)->position.to_move));
  return DAMIER_RESULT_NONE;
}

static gboolean
starts_clause (const Clause *self, const DamierWord *word)
{
  gboolean is_after_initial = damier_span_length (self->previous.text) == 1;

  return damier_word_follows (word, ",;!?()\n") ||
         (damier_word_follows (word, ".") && !is_after_initial) ||
         (damier_word_follows (word, ":") && !self->awaits_side && !follows_result_label (self)) ||
         (damier_word_is (word, " after because apres car ") &&
          get_result (self) != DAMIER_RESULT_NONE);
}

/* "White missed a shot and lost", "White offered a draw but Black won": the end stands by itself.
 * "White plays and wins" is the caption of a problem. */
static gboolean
starts_sequel (const Clause *self, const DamierWord *word)
{
  DamierSide side;

  return damier_word_is (&self->previous, conjunctions) && !self->is_imagined &&
         get_result (self) == DAMIER_RESULT_NONE &&
         !damier_word_is (&self->before_previous, " plays moves joue jouent ") &&
         (damier_word_is (word, verbs) || damier_word_is (word, " went les ") ||
          find_side (word, self->game, &side));
}

/* It has the subject of the clause before, unless that names both sides. */
static Clause
make_sequel (const Clause *before)
{
  return (Clause){ .game = before->game,
                   .text = before->text,
                   .side = before->side,
                   .has_side = before->has_side && !before->names_both };
}

/* The first clause that gives a result. A condition reaches to the end of its sentence. */
static DamierVerdict
find_in_clauses (DamierSpan rest, DamierGame *game)
{
  Clause clause = { .game = game };
  Clause subject = { 0 }; /* "White", in "White, short of time, resigned" */
  gboolean is_supposed = FALSE;

  for (DamierWord word;;)
    {
      gboolean has_word = damier_word_take (&word, &rest);

      if (!has_word || starts_clause (&clause, &word))
        {
          clause.is_hedged |= is_supposed || damier_word_follows (&word, "?");
          if (!has_word || get_result (&clause) != DAMIER_RESULT_NONE)
            return (DamierVerdict){ get_result (&clause), clause.text };
          if (clause.has_side && clause.text.start == clause.previous.text.start)
            subject = clause;
          subject.has_side = subject.has_side && !damier_word_follows (&word, ".!?\n");
          clause = subject.has_side && damier_word_is (&word, verbs) ? subject
                                                                     : (Clause){ .game = game };
          is_supposed = is_supposed && !damier_word_follows (&word, ".!?\n");
        }
      else if (starts_sequel (&clause, &word))
        clause = make_sequel (&clause);
      is_supposed |= damier_word_is (&word, " if si unless otherwise sinon ");
      add_word (&clause, &word);
    }
}

/* "White offered a draw, which was accepted." */
static DamierVerdict
find_accepted_draw (DamierSpan rest)
{
  const char *draw = NULL;

  for (DamierWord word;
       damier_word_take (&word, &rest) &&
       !damier_word_is (&word, " not t never if would should pas jamais si aurait auraient ");)
    if (damier_word_is (&word, draws))
      draw = word.text.start;
    else if (draw != NULL &&
             damier_word_is (&word, " accepted accepts accepte acceptee acceptent "))
      return (DamierVerdict){ DAMIER_RESULT_DRAW, { draw, word.text.end } };
  return (DamierVerdict){ DAMIER_RESULT_NONE };
}

static DamierVerdict
find_in_words (DamierSpan words, DamierGame *game)
{
  DamierVerdict verdict = find_in_clauses (words, game);

  return verdict.result != DAMIER_RESULT_NONE ? verdict : find_accepted_draw (words);
}

static gboolean
is_word (const DamierToken *token)
{
  return token->kind == DAMIER_TOKEN_PROSE || token->kind == DAMIER_TOKEN_NUMBER ||
         token->kind == DAMIER_TOKEN_MARK;
}

/* Moves past the words that follow one another on a line. */
static DamierSpan
take_words (DamierLexer *lexer)
{
  const char *start = lexer->token.text.start;

  do
    damier_lexer_advance (lexer);
  while (is_word (&lexer->token) && !damier_lexer_follows_line_break (lexer));
  return (DamierSpan){ start, lexer->previous_end };
}

/* "(1-0)" */
static DamierVerdict
find_enclosed_score (DamierLexer lexer, DamierGame *game)
{
  const DamierRules *rules = game != NULL ? damier_game_get_rules (game) : damier_rules_all ()[0];

  damier_lexer_advance (&lexer);
  if (lexer.token.kind != DAMIER_TOKEN_RESULT ||
      damier_lexer_peek (&lexer).kind != DAMIER_TOKEN_CLOSE)
    return (DamierVerdict){ DAMIER_RESULT_NONE };
  return (DamierVerdict){ damier_result_from_score (lexer.token.score, rules), lexer.token.text };
}

DamierVerdict
damier_verdict_after_moves (DamierSpan text, DamierGame *game)
{
  DamierVerdict verdict = { DAMIER_RESULT_NONE };
  gboolean is_apart = FALSE;
  DamierLexer lexer;

  damier_lexer_init (&lexer, damier_span_shorten (text, MAX_TEXT));
  while (lexer.token.kind != DAMIER_TOKEN_END && verdict.result == DAMIER_RESULT_NONE)
    {
      /* What follows another move, or a footnote's label, is about another line of play. */
      if (lexer.token.kind == DAMIER_TOKEN_MOVE ||
          (damier_span_find ((DamierSpan){ lexer.previous_end, lexer.token.text.start }, "\n") <
               lexer.token.text.start &&
           damier_footnotes_is_note (DAMIER_ANY_FOOTNOTE, &lexer)))
        break;
      is_apart |= damier_lexer_follows_empty_line (&lexer);
      if (lexer.token.kind == DAMIER_TOKEN_OPEN && !is_apart)
        verdict = find_enclosed_score (lexer, game);
      if (is_word (&lexer.token))
        {
          DamierSpan words = take_words (&lexer);

          if (!is_apart || damier_span_length (words) <= MAX_LINE_APART)
            verdict = find_in_words (words, game);
        }
      else
        damier_lexer_advance (&lexer);
    }
  return verdict;
}

/* "Bob leads 2-0" is about a match. */
static gboolean
has_hedge (DamierSpan rest)
{
  for (DamierWord word; damier_word_take (&word, &rest);)
    if (damier_word_is (&word, " leads lead led trails mene menent "))
      return TRUE;
  return FALSE;
}

/* The last lines of the text: from its last heading or score, or else those that touch the game. */
static DamierSpan
find_title (DamierSpan text)
{
  const char *paragraph = text.start;
  const char *start = NULL;
  DamierLexer lexer;

  for (damier_lexer_init (&lexer, text);; damier_lexer_advance (&lexer))
    {
      gboolean starts_line = damier_lexer_follows_line_break (&lexer);

      if (damier_lexer_follows_empty_line (&lexer))
        paragraph = lexer.token.text.start;
      if (starts_line ? damier_line_is_heading (&lexer) : lexer.token.kind == DAMIER_TOKEN_RESULT)
        start = paragraph;
      if (lexer.token.kind == DAMIER_TOKEN_END)
        return damier_span_shorten ((DamierSpan){ start != NULL ? start : paragraph, text.end },
                                    MAX_TEXT);
    }
}

DamierVerdict
damier_verdict_in_title (DamierSpan text, DamierGame *game)
{
  DamierSpan title = find_title (text);
  DamierVerdict verdict = { DAMIER_RESULT_NONE };
  DamierLexer lexer;

  damier_lexer_init (&lexer, title);
  while (lexer.token.kind != DAMIER_TOKEN_END && verdict.result == DAMIER_RESULT_NONE)
    {
      const DamierToken *token = &lexer.token;

      if (is_word (token))
        {
          verdict = find_in_words (take_words (&lexer), game);
          continue;
        }
      if (token->kind == DAMIER_TOKEN_RESULT && !has_hedge (title))
        verdict =
            (DamierVerdict){ damier_result_from_score (token->score, damier_game_get_rules (game)),
                             token->text };
      damier_lexer_advance (&lexer);
    }
  return verdict;
}

/* "WhiteWins" is two words. */
static char *
space_words (DamierSpan text)
{
  GString *spaced = g_string_new (NULL);

  for (const char *p = text.start; p < text.end; p++)
    {
      if (p > text.start && g_ascii_islower (p[-1]) && g_ascii_isupper (*p))
        g_string_append_c (spaced, ' ');
      g_string_append_c (spaced, *p);
    }
  return g_string_free (spaced, FALSE);
}

DamierResult
damier_verdict_in_tag (DamierSpan value, DamierGame *game)
{
  DamierSpan rest = damier_span_shorten (value, MAX_TEXT);
  g_autofree char *spaced = space_words (rest);
  DamierVerdict verdict = find_in_words (damier_span_of (spaced), game);
  DamierResult named = DAMIER_RESULT_NONE;
  DamierSide side;

  if (damier_span_is (damier_span_trim (value), "="))
    return DAMIER_RESULT_DRAW;
  /* With no move read yet, a bare "Resigns" has no side. */
  if (verdict.result != DAMIER_RESULT_NONE &&
      (damier_span_find (verdict.text, " .:_") < verdict.text.end ||
       !damier_span_starts_with_word (verdict.text, resignations)))
    return verdict.result;
  for (DamierWord word; damier_word_take (&word, &rest);)
    if (find_side (&word, game, &side) && named != damier_win_for (damier_opponent (side)))
      named = damier_win_for (side);
    else if (!damier_word_is (&word, " the les "))
      return DAMIER_RESULT_NONE;
  return named;
}
