/* Moves, move numbers and results, as books, programs and word processors spell them. */

#include "pdn/token.h"

/* Returns how many digits there were. */
static inline guint
take_number (DamierSpan *rest, guint *number)
{
  guint digits = 0;

  for (*number = 0; g_ascii_isdigit (damier_span_peek (*rest)); digits++)
    *number = MIN (*number, 100000000) * 10 + (*rest->start++ - '0');
  return digits;
}

static inline gboolean
take_sign (DamierSpan *rest)
{
  /* The last is Cyrillic. */
  static const char *const signs[] = { "–", "—", "−", "‑", "‐", "‒", "→", "×", "х", NULL };
  char c = damier_span_peek (*rest);

  if (c == '-' || c == 'x' || c == 'X' || c == ':')
    {
      rest->start++;
      if (c == '-')
        damier_span_take (rest, ">");
      return TRUE;
    }
  return (guchar) c >= 0x80 && damier_span_take_any (rest, signs);
}

static gboolean
take_algebraic (const DamierToken *self, DamierSpan *rest, DamierSquare *square)
{
  if (damier_span_length (*rest) < 2)
    return FALSE;
  *square =
      damier_square_at (self->grid, g_ascii_tolower (rest->start[0]) - 'a', rest->start[1] - '1');
  if (*square == DAMIER_NO_SQUARE)
    return FALSE;
  rest->start += 2;
  return TRUE;
}

static inline gboolean
take_square (DamierToken *self, DamierSpan *rest)
{
  DamierSquare *square = &self->move.squares[self->move.length];
  DamierSpan ahead = *rest;
  guint number = 0;

  if (self->is_algebraic)
    {
      if (!take_algebraic (self, &ahead, square))
        return FALSE;
    }
  else
    {
      guint digits = take_number (&ahead, &number);

      if (digits == 0 || digits > 2)
        return FALSE;
      *square = damier_square_from_number (self->grid, number);
    }
  self->number = MAX (self->number, number);
  self->move.length++;
  *rest = ahead;
  return TRUE;
}

/* The colon of "Game 1: 11-15" joins no squares. */
static inline gboolean
ends_label (DamierSpan rest)
{
  return damier_span_take (&rest, ":") && (rest.start == rest.end || g_ascii_isspace (*rest.start));
}

/* A sign and a square. `is_spaced` allows blanks before the sign. */
static inline gboolean
take_hop (DamierToken *self, DamierSpan *rest, gboolean is_spaced)
{
  DamierSpan ahead = *rest;

  if (ends_label (ahead))
    return FALSE;
  if (is_spaced)
    damier_span_take_blanks (&ahead);
  if (!take_sign (&ahead))
    return self->is_algebraic && take_square (self, rest);
  if (!g_ascii_isalnum (damier_span_peek (ahead)))
    {
      damier_span_take_blanks (&ahead);
      damier_span_take (&ahead, "\n");
      damier_span_take_blanks (&ahead);
    }
  if (!take_square (self, &ahead))
    return FALSE;
  *rest = ahead;
  return TRUE;
}

/* "3-move" is a word, "11-l5" a move gone wrong. */
static gboolean
is_broken_hop (DamierSpan rest)
{
  guint letters = 0;

  if (ends_label (rest) || !take_sign (&rest))
    return FALSE;
  for (; letters < 3 && g_ascii_isalpha (damier_span_peek (rest)); rest.start++)
    letters++;
  return letters < 3;
}

/* The "-B" of "17-13-B" refers to a footnote. */
static gboolean
is_footnote_mark (DamierSpan rest)
{
  if ((!damier_span_take (&rest, "-") && !damier_span_take (&rest, "–")) ||
      !g_ascii_isalpha (damier_span_peek (rest)))
    return FALSE;
  rest.start++;
  return !g_ascii_isalnum (damier_span_peek (rest));
}

/* "1 - 11-15" and "1- 11-15" are a number and a move. */
static gboolean
is_dash_before_move (DamierSpan rest)
{
  guint number;

  return (damier_span_take_blanks (&rest) ? take_sign (&rest) : damier_span_take (&rest, "-")) &&
         damier_span_take_blanks (&rest) && take_number (&rest, &number) > 0 && take_sign (&rest) &&
         g_ascii_isdigit (damier_span_peek (rest));
}

static gboolean
scan_route (DamierToken *self, DamierSpan *rest)
{
  DamierSpan ahead = *rest;

  self->is_algebraic = !g_ascii_isdigit (*rest->start);
  self->move.length = 0;
  self->number = 0;
  if (!take_square (self, &ahead) || is_dash_before_move (ahead))
    return FALSE;

  /* "9 x 18 x 27" is one move, and "11-15 - 23-19" two. */
  gboolean is_spaced = !take_hop (self, &ahead, FALSE);
  while (self->move.length < DAMIER_MAX_ROUTE && take_hop (self, &ahead, is_spaced))
    ;

  if (is_broken_hop (ahead) && !(self->move.length > 1 && is_footnote_mark (ahead)))
    {
      self->kind = DAMIER_TOKEN_BAD_MOVE;
      ahead.start = damier_span_find (ahead, " \t\n{()");
    }
  else if (self->move.length > 1)
    self->kind = DAMIER_TOKEN_MOVE;
  else
    return FALSE;
  *rest = ahead;
  return TRUE;
}

/* In half points, or -1. */
static int
take_points (DamierSpan *rest)
{
  static const char *const halves[] = { "1/2", "½", "0.5", "0,5", NULL };
  char c = damier_span_peek (*rest);

  if (damier_span_take_any (rest, halves))
    return 1;
  if (c < '0' || c > '0' + DAMIER_MAX_POINTS)
    return -1;
  rest->start++;
  return g_ascii_isdigit (damier_span_peek (*rest)) ? -1 : 2 * (c - '0');
}

static gboolean
scan_result (DamierToken *self, DamierSpan *rest)
{
  DamierSpan ahead = *rest;
  int first = take_points (&ahead);
  int second = first;

  if (first < 0 || ends_label (ahead))
    return FALSE;

  DamierSpan more = ahead;
  damier_span_take_blanks (&more);
  if (take_sign (&more))
    {
      damier_span_take_blanks (&more);
      second = take_points (&more);
      ahead = more;
    }
  else if (first != 1)
    return FALSE;

  if (second < 0 || first + second > 4 || (first != second && first != 0 && second != 0))
    return FALSE;
  self->kind = DAMIER_TOKEN_RESULT;
  if (first == second)
    self->score = first > 0 ? DAMIER_SCORE_DRAW : DAMIER_SCORE_NONE;
  else
    self->score = first > second ? DAMIER_SCORE_WIN : DAMIER_SCORE_LOSS;
  *rest = ahead;
  return TRUE;
}

static gboolean
scan_number (DamierToken *self, DamierSpan *rest, gboolean is_bare)
{
  DamierSpan ahead = *rest;

  if (take_number (&ahead, &self->number) == 0)
    return FALSE;

  char next = damier_span_peek (ahead);
  if (is_bare ? !g_ascii_isspace (next) && next != ')' && !damier_span_parts_moves (ahead, ",;")
              : !damier_span_take (&ahead, ".") && !damier_span_take (&ahead, "…"))
    return FALSE;
  self->kind = DAMIER_TOKEN_NUMBER;
  self->flaw = is_bare ? DAMIER_FLAW_BARE : DAMIER_FLAW_NONE;
  *rest = ahead;
  return TRUE;
}

static gboolean
scan_pass (DamierToken *self, DamierSpan *rest)
{
  DamierSpan ahead = *rest;

  if ((!damier_span_take (&ahead, "pass") && !damier_span_take (&ahead, "Pass")) ||
      g_ascii_isalpha (damier_span_peek (ahead)))
    return FALSE;
  self->kind = DAMIER_TOKEN_MOVE;
  self->move.length = 0;
  self->number = 0;
  self->is_algebraic = FALSE;
  *rest = ahead;
  return TRUE;
}

static gboolean
may_be_result (DamierSpan rest)
{
  return (guchar) *rest.start >= 0x80 ||
         (*rest.start >= '0' && *rest.start <= '0' + DAMIER_MAX_POINTS &&
          damier_span_length (rest) > 1 && !g_ascii_isdigit (rest.start[1]));
}

gboolean
damier_token_scan_move (DamierToken *self, DamierSpan *rest)
{
  return (may_be_result (*rest) && scan_result (self, rest)) || scan_number (self, rest, FALSE) ||
         scan_route (self, rest) || scan_number (self, rest, TRUE) || scan_pass (self, rest);
}

gboolean
damier_span_parts_moves (DamierSpan text, const char *separators)
{
  guint number;

  if (text.start == text.end || strchr (separators, *text.start++) == NULL)
    return FALSE;
  return take_number (&text, &number) > 0 && take_sign (&text) &&
         g_ascii_isdigit (damier_span_peek (text));
}
