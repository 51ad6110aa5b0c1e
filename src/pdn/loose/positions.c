#include "pdn/loose/positions.h"

#include "pdn/loose/phrase.h"

/* In bytes: twice what the longest position takes. */
#define MAX_POSITION 600
/* Fewer may be a score: "Black 3, White 2". */
#define MIN_BARE_SQUARES 3
/* Between two squares, and in all. */
#define MAX_LABEL_WORDS 12
#define MAX_SIDE_NAMES 8
/* Fewer may be a date and a round. */
#define MIN_LISTED_SQUARES 4
/* Of a diagram: rows in a row, and the signs in each. */
#define MIN_ROWS 3
#define MIN_ROW_SIGNS 4

static const char kings[] = " king kings k queen queens crowned dame dames d roi rois ";
static const char men[] = " man men piece pieces checker checkers single singles pion pions ";
static const char turns[] = " play plays move moves jouent joue jouer trait ";
static const char fillers[] =
    " on at and a an the has have with square squares none no to s en sur "
    "et les le la un une ont avec case cases aucun aucune aux au de des while whereas tandis que "
    "v vs versus against contre one two three four five six seven eight nine ten eleven twelve "
    "is are there put plus then est sont puis "
    "deux trois quatre cinq sept huit neuf dix onze douze ";
/* "BM 9, 10, BK 5": a colour, then men or kings. */
static const char codes[] = " bm bk rm rk wm wk ";

typedef struct
{
  GString *lists[2]; /* by DamierSide, as in a FEN */
  gsize last_square; /* where it starts in its list */
  guint n_squares;
  guint n_label_words;
  guint n_side_names;
  DamierSide side;
  gboolean has_side;
  gboolean is_king;
  gboolean is_under_kings; /* "Kings: Black 5, White 30" */
  gboolean is_french;      /* so "B:" is White */
  gboolean is_labelled;    /* "men" or "kings" came before the first square */
  gboolean has_counts;
  gboolean names_turn; /* since the last square */
  DamierWord previous;
  const char *end;
} Lists;

static gboolean
has_both_sides (const Lists *self)
{
  return self->lists[DAMIER_BLACK]->len > 0 && self->lists[DAMIER_WHITE]->len > 0;
}

static gboolean
is_dash (DamierSpan gap)
{
  return damier_span_is (gap, "-") || damier_span_is (gap, "–");
}

static guint
get_number (const DamierWord *word)
{
  return (guint) g_ascii_strtoull (word->plain, NULL, 10);
}

/* Whether this number is past the lists: a move, or a move's number. */
static gboolean
starts_moves (const Lists *self, const DamierWord *word, DamierSpan rest)
{
  gboolean is_pair = damier_span_take (&rest, "-") || damier_span_take (&rest, "x") ||
                     damier_span_take (&rest, "–");

  if (self->lists[self->side]->len == 0)
    return FALSE;
  if (self->names_turn)
    return TRUE;
  if (!damier_word_is_number (&self->previous))
    return is_pair && damier_word_follows (word, "\n");
  if (damier_word_follows (word, ","))
    return FALSE;
  return is_pair || damier_word_follows (word, "\n") ||
         (damier_word_follows (word, ".") && damier_word_follows (word, " ")) ||
         (has_both_sides (self) && get_number (word) == 1 && damier_span_peek (rest) == '.');
}

/* "1-12", "1 to 12". One that goes down is a move. */
static gboolean
take_range (GString *list, const DamierWord *first, DamierSpan *rest)
{
  DamierSpan ahead = *rest;
  DamierWord last;

  if (!damier_word_take (&last, &ahead))
    return TRUE;
  if (damier_word_is (&last, " to a ") ? !damier_word_take (&last, &ahead) : !is_dash (last.gap))
    return TRUE;
  if (!damier_word_is_number (&last))
    return TRUE;
  g_string_append_printf (list, "-%u", get_number (&last));
  *rest = ahead;
  return get_number (&last) > get_number (first);
}

static gboolean
add_square (Lists *self, const DamierWord *word, DamierSpan *rest)
{
  GString *list = self->lists[self->side];
  gboolean has_letter = damier_word_is (&self->previous, " k d ");

  if (!self->has_side || damier_span_length (word->text) > 2 || starts_moves (self, word, *rest))
    return FALSE;

  gsize length = list->len;
  self->last_square = length + 1;
  g_string_append_printf (list, ",%s%u", self->is_king ? "K" : "", get_number (word));
  if (!take_range (list, word, rest))
    {
      g_string_truncate (list, length);
      return FALSE;
    }
  self->n_squares += rest->start == word->text.end ? 1 : 2;
  self->is_labelled |= has_letter;
  /* "K5" crowns one square, "kings 5, 6" all that follow. */
  self->is_king = self->is_king && !(has_letter && damier_span_length (word->gap) == 0);
  self->names_turn = FALSE;
  self->n_label_words = 0;
  self->end = rest->start;
  return TRUE;
}

static gboolean
ends_item (DamierSpan rest)
{
  damier_span_take_blanks (&rest);
  return rest.start == rest.end || strchr (",;\n", *rest.start) != NULL;
}

/* "5K", "5 (king)", "5 king,". */
static gboolean
crown_last_square (Lists *self, const DamierWord *word, DamierSpan *rest)
{
  GString *list = self->lists[self->side];

  if (!damier_word_is_number (&self->previous) ||
      (damier_span_length (word->gap) > 0 &&
       !(damier_span_is (word->gap, " ") && damier_word_is (word, " king k dame d ") &&
         ends_item (*rest)) &&
       !(damier_word_follows (word, "(") && damier_span_take (rest, ")"))))
    return FALSE;
  if (list->str[self->last_square] != 'K')
    g_string_insert_c (list, (gssize) self->last_square, 'K');
  self->is_labelled = TRUE;
  self->end = rest->start;
  return TRUE;
}

/* The "3" of "3 men on 9, 10, 11". */
static gboolean
is_count (const Lists *self, DamierSpan rest)
{
  DamierWord kind;
  DamierWord next;

  return (self->lists[self->side]->len == 0 || self->has_counts) &&
         !damier_word_is (&self->previous, kings) && !damier_word_is (&self->previous, men) &&
         !damier_word_is (&self->previous, " on at en sur ") && damier_word_take (&kind, &rest) &&
         damier_span_is (kind.gap, " ") &&
         (damier_word_is (&kind, kings) || damier_word_is (&kind, men)) &&
         damier_word_take (&next, &rest) &&
         (damier_word_is (&next, " on at en sur ") || damier_word_follows (&next, ":("));
}

/* The "4" of "Black (4): 9, 10, 11, 12". */
static gboolean
is_total (const Lists *self, const DamierWord *word, DamierSpan rest)
{
  DamierSide side;

  if (!damier_word_get_side (&self->previous, &side) || !damier_word_follows (word, "(") ||
      !damier_span_take (&rest, ")"))
    return FALSE;
  damier_span_take_blanks (&rest);
  return damier_span_take (&rest, ":");
}

/* "B: 9, 10" */
static gboolean
is_initial (const DamierWord *word, DamierSpan rest, const char *initials)
{
  damier_span_take_blanks (&rest);
  return damier_word_is (word, initials) && damier_span_take (&rest, ":");
}

static gboolean
has_french_initial (DamierSpan rest)
{
  for (DamierWord word; damier_word_take (&word, &rest);)
    if (is_initial (&word, rest, " n w "))
      return damier_word_is (&word, " n ");
  return FALSE;
}

static gboolean
find_side (const DamierWord *word, DamierSpan rest, gboolean is_french, DamierSide *side)
{
  if (damier_word_get_side (word, side))
    return TRUE;
  if (!is_initial (word, rest, " b n r w ") && !damier_word_is (word, codes))
    return FALSE;
  *side = damier_word_is (word, is_french ? " b " : " w wm wk ") ? DAMIER_WHITE : DAMIER_BLACK;
  return TRUE;
}

/* The player of "Black (Ann): 9, 10". */
static gboolean
skip_name (const Lists *self, const DamierWord *word, DamierSpan *rest)
{
  DamierSpan ahead = { damier_span_find (*rest, ")\n0123456789"), rest->end };
  DamierSide side;

  if (!damier_word_get_side (&self->previous, &side) || !damier_word_follows (word, "(") ||
      !damier_span_take (&ahead, ")"))
    return FALSE;
  *rest = ahead;
  return TRUE;
}

static void
begin_side (Lists *self, const DamierWord *word)
{
  gboolean follows_kings = damier_word_is (&self->previous, kings);

  /* Before a line break, "Kings:" is the empty list of the side above. */
  if ((follows_kings || damier_word_is (&self->previous, men)) && damier_word_follows (word, ":"))
    self->is_under_kings = follows_kings && !damier_word_follows (word, "\n");

  /* "Dame noire" */
  self->is_king = self->is_under_kings || damier_word_is (word, " bk rk wk ") ||
                  (follows_kings && damier_span_is (word->gap, " "));
  self->has_side = TRUE;
  self->n_side_names++;
}

static gboolean
add_label (Lists *self, const DamierWord *word, DamierSpan *rest)
{
  if (++self->n_label_words > MAX_LABEL_WORDS || self->n_side_names > MAX_SIDE_NAMES)
    return FALSE;
  if (find_side (word, *rest, self->is_french, &self->side))
    begin_side (self, word);
  else if (damier_word_is (word, kings) || damier_word_is (word, men))
    {
      self->is_king = damier_word_is (word, kings);
      self->is_labelled |= self->n_squares == 0;
    }
  else if (damier_word_is (word, turns))
    self->names_turn = TRUE;
  else
    return damier_word_is (word, fillers) || skip_name (self, word, rest);
  return TRUE;
}

/* Moves `text` past the lists, if it starts with some. */
static char *
take_lists (DamierSpan *text)
{
  g_autoptr (GString) black = g_string_new (NULL);
  g_autoptr (GString) white = g_string_new (NULL);
  Lists self = { .lists = { [DAMIER_BLACK] = black, [DAMIER_WHITE] = white } };
  DamierSpan rest = damier_span_shorten (*text, MAX_POSITION);

  self.is_french = has_french_initial (rest);
  for (DamierWord word; damier_word_take (&word, &rest) && !damier_word_follows (&word, "{}[]*%");)
    {
      if (damier_word_is (&word, kings) && crown_last_square (&self, &word, &rest))
        continue;
      if (damier_word_is_number (&word) &&
          (is_count (&self, rest) || is_total (&self, &word, rest)))
        self.has_counts = TRUE;
      else if (damier_word_is_number (&word) ? !add_square (&self, &word, &rest)
                                             : !add_label (&self, &word, &rest))
        break;
      self.previous = word;
    }
  if (!has_both_sides (&self) || (!self.is_labelled && self.n_squares < MIN_BARE_SQUARES))
    return NULL;
  text->start = self.end;
  return g_strdup_printf ("?:W%s:B%s", white->str + 1, black->str + 1);
}

char *
damier_position_words_to_fen (DamierSpan text)
{
  return take_lists (&text);
}

static gboolean
take_any_of (DamierSpan *rest, const char *characters)
{
  if (rest->start == rest->end || strchr (characters, *rest->start) == NULL)
    return FALSE;
  rest->start++;
  return TRUE;
}

/* ":W", with any blanks around the colon. */
static gboolean
take_colour (DamierSpan *rest)
{
  DamierSpan ahead = *rest;

  damier_span_take_blanks (&ahead);
  if (!damier_span_take (&ahead, ":"))
    return FALSE;
  damier_span_take_blanks (&ahead);
  if (!take_any_of (&ahead, "BWRNbwrn"))
    return FALSE;
  *rest = ahead;
  return TRUE;
}

static void
take_fen_list (DamierSpan *rest)
{
  for (gboolean may_be_spaced = TRUE;; may_be_spaced = rest->start[-1] == ',')
    {
      DamierSpan ahead = *rest;

      if (may_be_spaced)
        damier_span_take_blanks (&ahead);
      if (damier_span_take (&ahead, "("))
        {
          while (take_any_of (&ahead, "wb"))
            ;
          if (!damier_span_take (&ahead, ")"))
            return;
        }
      else if (!take_any_of (&ahead, "0123456789KkDabcdefgh,-") && !damier_span_take (&ahead, "–"))
        return;
      *rest = ahead;
    }
}

gboolean
damier_span_starts_fen (DamierSpan text)
{
  text = damier_span_trim (text);
  return take_any_of (&text, "BWRNbwrn?") && take_colour (&text);
}

static gboolean
scan_fen (DamierToken *self, DamierSpan *rest)
{
  DamierSpan ahead = damier_span_shorten (*rest, MAX_POSITION);
  gboolean is_quoted = damier_span_take (&ahead, "\"");

  self->value.start = ahead.start;
  if (!take_any_of (&ahead, "BWRNbwrn?"))
    return FALSE;
  for (int i = 0; i < 2; i++)
    {
      if (!take_colour (&ahead))
        return FALSE;
      take_fen_list (&ahead);
    }
  self->value.end = ahead.start;
  if (damier_span_find (self->value, "123456789") == self->value.end)
    return FALSE;
  damier_span_take (&ahead, ".");
  if (is_quoted)
    damier_span_take (&ahead, "\"");
  rest->start = ahead.start;
  return TRUE;
}

static gboolean
scan_lists (DamierToken *self, DamierSpan *rest)
{
  DamierSpan ahead = damier_span_shorten (*rest, MAX_POSITION);
  DamierWord first;
  DamierSide side;

  if (!g_ascii_isalpha (*rest->start) || !damier_word_take (&first, &ahead) ||
      !(find_side (&first, ahead, FALSE, &side) ||
        damier_word_is (&first, " men kings pion pions dame dames ")))
    return FALSE;

  g_autofree char *fen = take_lists (rest);
  self->value = (DamierSpan){ first.text.start, rest->start };
  return fen != NULL;
}

gboolean
damier_token_scan_position (DamierToken *self, DamierSpan *rest)
{
  if (!scan_fen (self, rest) && !scan_lists (self, rest))
    return FALSE;
  self->kind = DAMIER_TOKEN_SETUP;
  self->flaw = DAMIER_FLAW_BARE;
  return TRUE;
}

gboolean
damier_position_words_find_mover (DamierSpan text, DamierSide *side)
{
  gboolean has_side = FALSE;
  gboolean has_turn = FALSE;

  for (DamierWord word; damier_word_take (&word, &text);)
    {
      if (damier_word_follows (&word, ".;!\n"))
        has_side = has_turn = FALSE;
      if (damier_word_get_side (&word, side))
        has_side = TRUE;
      else if (damier_word_is (&word, turns) ||
               damier_word_is (&word, " turn start starts begins first commencent tour "))
        has_turn = TRUE;
      else if (!damier_word_is (&word, " to s is has the a aux au de des ont le sont "))
        has_side = has_turn = FALSE;
      if (has_side && has_turn)
        return TRUE;
    }
  return FALSE;
}

/* "8 | . b . b |", but no words, and no number of two digits. */
static gboolean
is_drawn_row (DamierSpan line)
{
  guint signs = 0;

  for (const char *p = line.start; p < line.end; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_ascii_isdigit (*p)
              ? p > line.start && g_ascii_isdigit (p[-1])
              : g_unichar_isalpha (c) && strchr ("bwrnxo", g_ascii_tolower (*p)) == NULL)
        return FALSE;
      signs += !g_unichar_isspace (c) && !g_ascii_isdigit (*p);
    }
  return signs >= MIN_ROW_SIGNS;
}

gboolean
damier_position_seems_drawn (DamierSpan text)
{
  guint rows = 0;

  for (const char *end; rows < MIN_ROWS && (end = damier_span_find (text, "\n")) < text.end;
       text.start = end + 1)
    rows = is_drawn_row ((DamierSpan){ text.start, end }) ? rows + 1 : 0;
  return rows == MIN_ROWS;
}

gboolean
damier_position_words_seem_lists (DamierSpan text)
{
  DamierWord previous = { 0 };
  gboolean names_pieces = FALSE;
  gboolean has_list = FALSE;
  guint n_squares = 0;
  DamierSide side;

  for (DamierWord word; damier_word_take (&word, &text); previous = word)
    if (!damier_word_is_number (&word))
      names_pieces |= damier_word_get_side (&word, &side) || damier_word_is (&word, kings) ||
                      damier_word_is (&word, men);
    else if (damier_span_length (word.text) <= 2 && !damier_word_follows (&word, "-/:"))
      {
        has_list |= damier_word_is_number (&previous) && damier_span_length (previous.text) <= 2 &&
                    !damier_word_follows (&word, ".\n");
        n_squares++;
      }
  return names_pieces && has_list && n_squares >= MIN_LISTED_SQUARES;
}
