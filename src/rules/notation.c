#include "rules/notation.h"

#include <string.h>

#define PASS "pass"

#define RANK(rank)                                                                                 \
  "a" #rank, "b" #rank, "c" #rank, "d" #rank, "e" #rank, "f" #rank, "g" #rank, "h" #rank
#define TEN(tens)                                                                                  \
#tens "0", #tens "1", #tens "2", #tens "3", #tens "4", #tens "5", #tens "6", #tens "7",          \
      #tens "8", #tens "9"

const char *
damier_square_name (const DamierRules *rules, DamierSquare square)
{
  /* Enough for any board whose squares fit in a set: 8×8, or the dark half of 10×10. */
  static const char coordinates[][8][3] = {
    { RANK (1) }, { RANK (2) }, { RANK (3) }, { RANK (4) },
    { RANK (5) }, { RANK (6) }, { RANK (7) }, { RANK (8) }
  };
  static const char numbers[][3] = { TEN (), TEN (1), TEN (2), TEN (3), TEN (4), TEN (5) };
  const DamierGrid *grid = rules->grid;

  if (!damier_squares_have (rules->squares, square))
    return "?";
  if (rules->is_numbered)
    return numbers[damier_square_get_number (grid, square)];
  return coordinates[damier_square_rank (grid, square)][damier_square_file (grid, square)];
}

static DamierSquare
scan_number (const DamierGrid *grid, const char *text, const char **end)
{
  guint number = 0;

  for (*end = text; g_ascii_isdigit (**end) && number <= DAMIER_N_SQUARES; (*end)++)
    number = number * 10 + (guint) (**end - '0');
  return damier_square_from_number (grid, number);
}

static DamierSquare
scan_coordinates (const DamierGrid *grid, const char *text, const char **end)
{
  if (!g_ascii_isalpha (text[0]) || !g_ascii_isdigit (text[1]) || g_ascii_isdigit (text[2]))
    return DAMIER_NO_SQUARE;
  *end = text + 2;
  return damier_square_at (grid, g_ascii_tolower (text[0]) - 'a', text[1] - '1');
}

DamierSquare
damier_square_scan (const DamierRules *rules, const char **text)
{
  const char *end = *text;
  DamierSquare square = rules->is_numbered ? scan_number (rules->grid, *text, &end)
                                           : scan_coordinates (rules->grid, *text, &end);

  if (square != DAMIER_NO_SQUARE)
    *text = end;
  return square;
}

guint
damier_squares_in_order (const DamierRules *rules, DamierSquare squares[DAMIER_N_SQUARES])
{
  guint count = 0;

  DAMIER_FOR_EACH_SQUARE (square, rules->squares)
    {
      squares[count] = rules->is_numbered ? damier_square_from_number (rules->grid, count + 1)
                                          : (DamierSquare) square;
      count++;
    }
  return count;
}

/* Whether the hop that lands on the route's `i`th square is a step. */
static gboolean
is_step (const DamierMove *move, guint i, const DamierRules *rules, const DamierPosition *position)
{
  DamierSquare from = move->squares[i - 1];
  DamierSquare to = move->squares[i];
  int length = damier_stride_between (rules->grid, from, to).length;

  if (length <= 1 || length > rules->longest_step || move->length > 2)
    return length == 1;
  return position == NULL || (damier_squares_between (rules->grid, from, to) &
                              damier_position_occupied (position)) == 0;
}

/* Whether a legal move is the only one with its ends. */
static gboolean
is_told_by_ends (const DamierMove *move, const DamierRules *rules, const DamierPosition *position)
{
  DamierNetMoveList moves;
  guint count = 0;

  rules->list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    count += moves.moves[i].from == damier_move_from (move) &&
             moves.moves[i].to == damier_move_to (move);
  return count == 1;
}

/* The route's `i`th square as PDN 3.0 writes it: where a king goes straight on, the one just behind
 * the piece that it has jumped. So a move has one spelling, wherever the king paused. */
static DamierSquare
find_written_square (const DamierMove *move,
                     guint i,
                     const DamierGrid *grid,
                     const DamierPosition *position)
{
  const DamierSquare *at = &move->squares[i];
  DamierStride in, out;
  DamierSquares jumped;

  if (i + 1 == move->length)
    return *at;
  in = damier_stride_between (grid, at[-1], *at);
  out = damier_stride_between (grid, *at, at[1]);
  jumped = damier_squares_between (grid, at[-1], *at) &
           position->pieces[damier_opponent (position->to_move)];
  if (jumped == 0 || in.files != out.files || in.ranks != out.ranks)
    return *at;
  return damier_stride_between (grid, damier_squares_first (jumped), *at).next;
}

void
damier_move_append (const DamierMove *move,
                    const DamierRules *rules,
                    const DamierPosition *position,
                    GString *text)
{
  gboolean is_shortened = rules->writes_ends && move->length > 2 && position != NULL;
  gboolean has_ends_only = is_shortened && is_told_by_ends (move, rules, position);

  g_string_append (text, move->length == 0 ? PASS : damier_square_name (rules, move->squares[0]));
  for (guint i = has_ends_only ? move->length - 1U : 1; i < move->length; i++)
    {
      DamierSquare square =
          is_shortened ? find_written_square (move, i, rules->grid, position) : move->squares[i];

      g_string_append_c (text, is_step (move, i, rules, position) ? '-' : rules->jump_sign);
      g_string_append (text, damier_square_name (rules, square));
    }
}

char *
damier_move_to_string (const DamierMove *move,
                       const DamierRules *rules,
                       const DamierPosition *position)
{
  GString *text = g_string_new (NULL);

  damier_move_append (move, rules, position, text);
  return g_string_free (text, FALSE);
}

static const char *
skip_separators (const char *text)
{
  while (*text != '\0')
    {
      gunichar c = g_utf8_get_char (text);

      if (!g_unichar_isspace (c) && g_utf8_strchr ("-xX:×–—−‑", -1, c) == NULL)
        break;
      text = g_utf8_next_char (text);
    }
  return text;
}

static gboolean
is_pass (const char *text)
{
  return g_ascii_strncasecmp (text, PASS, strlen (PASS)) == 0 &&
         *skip_separators (text + strlen (PASS)) == '\0';
}

gboolean
damier_move_parse (DamierMove *move, const DamierRules *rules, const char *text)
{
  *move = (DamierMove){ 0 };
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;
  text = skip_separators (text);
  if (is_pass (text))
    return TRUE;

  for (; *text != '\0'; text = skip_separators (text))
    {
      DamierSquare square = damier_square_scan (rules, &text);

      if (square == DAMIER_NO_SQUARE || move->length == DAMIER_MAX_ROUTE)
        return FALSE;
      move->squares[move->length++] = square;
    }
  return move->length >= 2;
}
