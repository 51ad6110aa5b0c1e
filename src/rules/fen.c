#include "config.h"

#include "rules/fen.h"

#include <glib/gi18n.h>
#include <string.h>

#include "rules/notation.h"

/* How much of a faulty text a message quotes. */
#define QUOTED_CHARACTERS 12
#define USUAL_LENGTH 80

G_DEFINE_QUARK (damier_setup_error, damier_setup_error)

static void
write_piece (GString *text, const char *square, const DamierPiece *piece)
{
  const char *letters = piece->side == DAMIER_BLACK ? "bw" : "wb";

  if (piece->is_king)
    g_string_append_c (text, 'K');
  for (const char *p = square; *p != '\0'; p++)
    g_string_append_c (text, *p);
  if (piece->guards + piece->prisoners == 0)
    return;
  g_string_append_c (text, '(');
  for (guint i = 0; i < piece->guards + piece->prisoners; i++)
    g_string_append_c (text, letters[i >= piece->guards]);
  g_string_append_c (text, ')');
}

static void
write_side (GString *text,
            const DamierRules *rules,
            const DamierPosition *position,
            DamierSide side)
{
  DamierSquare squares[DAMIER_N_SQUARES];
  guint n_squares = damier_squares_in_order (rules, squares);
  gboolean is_first = TRUE;
  DamierPiece piece;

  g_string_append (text, side == DAMIER_BLACK ? ":B" : ":W");
  for (guint i = 0; i < n_squares; i++)
    if (damier_squares_have (position->pieces[side], squares[i]) &&
        damier_position_get (position, squares[i], &piece))
      {
        if (!is_first)
          g_string_append_c (text, ',');
        write_piece (text, damier_square_name (rules, squares[i]), &piece);
        is_first = FALSE;
      }
}

char *
damier_fen_write (const DamierRules *rules, const DamierPosition *position)
{
  GString *text = g_string_sized_new (USUAL_LENGTH);

  g_string_append_c (text, position->to_move == DAMIER_BLACK ? 'B' : 'W');
  write_side (text, rules, position, DAMIER_WHITE);
  write_side (text, rules, position, DAMIER_BLACK);
  return g_string_free (text, FALSE);
}

typedef struct
{
  const DamierRules *rules;
  const char *at;
  DamierPosition position;
  GError **error;
} Reader;

static void
skip_spaces (Reader *reader)
{
  while (g_unichar_isspace (g_utf8_get_char (reader->at)))
    reader->at = g_utf8_next_char (reader->at);
}

/* Moves past the next character if it is one of `wanted`. */
static gboolean
accept (Reader *reader, const char *wanted)
{
  skip_spaces (reader);
  if (*reader->at == '\0' || g_utf8_strchr (wanted, -1, g_utf8_get_char (reader->at)) == NULL)
    return FALSE;
  reader->at = g_utf8_next_char (reader->at);
  skip_spaces (reader);
  return TRUE;
}

static gboolean G_GNUC_PRINTF (3, 4)
    fail (GError **error, DamierSetupError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (DAMIER_SETUP_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}

static gboolean
fail_syntax (Reader *reader)
{
  const char *end = reader->at;

  if (*end == '\0')
    return fail (reader->error, DAMIER_SETUP_ERROR_SYNTAX,
                 _ ("The position stops short: write it like “B:W21,K30:B1,9”"));
  for (int i = 0; i < QUOTED_CHARACTERS && *end != '\0'; i++)
    end = g_utf8_next_char (end);

  g_autofree char *quote = g_strndup (reader->at, (gsize) (end - reader->at));
  return fail (reader->error, DAMIER_SETUP_ERROR_SYNTAX, _ ("The position cannot be read at “%s”"),
               quote);
}

static gboolean
read_side (Reader *reader, DamierSide *side)
{
  *side = accept (reader, "Bb") ? DAMIER_BLACK : DAMIER_WHITE;
  return *side == DAMIER_BLACK || accept (reader, "Ww") || fail_syntax (reader);
}

static gboolean
read_square (Reader *reader, DamierSquare *square)
{
  gsize letters = g_ascii_isalpha (*reader->at) ? 1 : 0;
  gsize digits = strspn (reader->at + letters, "0123456789");
  g_autofree char *name = NULL;

  *square = damier_square_scan (reader->rules, &reader->at);
  if (*square != DAMIER_NO_SQUARE)
    return TRUE;
  if (digits == 0)
    return fail_syntax (reader);
  name = g_strndup (reader->at, MIN (letters + digits, QUOTED_CHARACTERS));
  return fail (reader->error, DAMIER_SETUP_ERROR_OFF_BOARD, _ ("Square %s is not on the board"),
               name);
}

static gboolean
fail_too_many (GError **error, const DamierRules *rules, DamierSide side)
{
  guint most = rules->n_checkers;

  return fail (error, DAMIER_SETUP_ERROR_IMPOSSIBLE,
               side == DAMIER_BLACK ? ngettext ("There is more than %u black checker",
                                                "There are more than %u black checkers", most)
                                    : ngettext ("There is more than %u white checker",
                                                "There are more than %u white checkers", most),
               most);
}

/* "wbb)": the checkers beneath the top, from the top down. */
static gboolean
read_stack (Reader *reader, const char *square, DamierPiece *piece)
{
  if (!reader->rules->has_stacks)
    return fail (reader->error, DAMIER_SETUP_ERROR_IMPOSSIBLE,
                 _ ("There is a stack on %s, but this game has none"), square);

  while (!accept (reader, ")"))
    {
      DamierSide side;

      if (!read_side (reader, &side))
        return FALSE;
      /* K5 */
      if (side == piece->side && piece->prisoners > 0)
        return fail (reader->error, DAMIER_SETUP_ERROR_IMPOSSIBLE,
                     _ ("The colours of the stack on %s alternate"), square);
      if (++*(side == piece->side ? &piece->guards : &piece->prisoners) > reader->rules->n_checkers)
        return fail_too_many (reader->error, reader->rules, side);
    }
  return TRUE;
}

static gboolean
place (Reader *reader, DamierSquare square, const DamierPiece *piece)
{
  if (damier_squares_have (damier_position_occupied (&reader->position), square))
    return fail (reader->error, DAMIER_SETUP_ERROR_IMPOSSIBLE, _ ("Square %s is named twice"),
                 damier_square_name (reader->rules, square));
  damier_position_put (&reader->position, square, piece);
  return TRUE;
}

/* "1-12": every square from `first` to `last`, in the order of their names. */
static gboolean
place_range (Reader *reader, DamierSquare first, DamierSquare last, const DamierPiece *piece)
{
  DamierSquare squares[DAMIER_N_SQUARES];
  guint n_squares = damier_squares_in_order (reader->rules, squares);
  const DamierSquare *a = memchr (squares, first, n_squares);
  const DamierSquare *b = memchr (squares, last, n_squares);

  for (const DamierSquare *square = MIN (a, b); square <= MAX (a, b); square++)
    if (!place (reader, *square, piece))
      return FALSE;
  return TRUE;
}

static gboolean
read_piece (Reader *reader, DamierSide side)
{
  DamierPiece piece = { .side = side, .is_king = accept (reader, "Kk") };
  DamierSquare first;
  DamierSquare last;

  if (!read_square (reader, &first))
    return FALSE;
  if (accept (reader, "-–"))
    return read_square (reader, &last) && place_range (reader, first, last, &piece);
  if (accept (reader, "(") &&
      !read_stack (reader, damier_square_name (reader->rules, first), &piece))
    return FALSE;
  return place (reader, first, &piece);
}

static gboolean
is_at_end_of_list (const Reader *reader)
{
  return strchr (":.", *reader->at) != NULL; /* the text's end too */
}

/* Some sites end a position with counts of moves, ":H0:F1". */
static gboolean
skip_count (Reader *reader)
{
  if ((*reader->at != 'H' && *reader->at != 'F') || !g_ascii_isdigit (reader->at[1]))
    return FALSE;
  reader->at += 1 + strspn (reader->at + 1, "0123456789");
  return TRUE;
}

static gboolean
read_list (Reader *reader)
{
  DamierSide side;

  if (is_at_end_of_list (reader) || skip_count (reader))
    return TRUE;
  if (!read_side (reader, &side))
    return FALSE;
  while (!is_at_end_of_list (reader))
    {
      if (!read_piece (reader, side))
        return FALSE;
      accept (reader, ",");
    }
  return TRUE;
}

static gboolean
read_position (Reader *reader)
{
  if (!read_side (reader, &reader->position.to_move))
    return FALSE;
  if (*reader->at != ':')
    return fail_syntax (reader);
  while (accept (reader, ":"))
    if (!read_list (reader))
      return FALSE;
  accept (reader, ".");
  return *reader->at == '\0' || fail_syntax (reader);
}

gboolean
damier_fen_read (const DamierRules *rules,
                 const char *text,
                 DamierPosition *position,
                 DamierSquares *crowned,
                 GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  Reader reader = { .rules = rules, .at = valid, .error = error };
  DamierSquares kings;

  if (!read_position (&reader))
    return FALSE;
  kings = reader.position.kings;
  if (!damier_setup_check (rules, &reader.position, error))
    return FALSE;

  *position = reader.position;
  if (crowned != NULL)
    *crowned = position->kings & ~kings;
  return TRUE;
}

gboolean
damier_setup_check (const DamierRules *rules, DamierPosition *position, GError **error)
{
  if (damier_position_occupied (position) == 0)
    return fail (error, DAMIER_SETUP_ERROR_IMPOSSIBLE, _ ("The board is empty"));
  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    if (damier_position_count_checkers (position, side) > rules->n_checkers)
      return fail_too_many (error, rules, side);
  return rules->check_setup (position, error);
}
