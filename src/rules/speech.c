#include "config.h"

#include "rules/speech.h"

#include <glib/gi18n.h>

#include "rules/notation.h"

const char *
damier_side_name (DamierSide side)
{
  return side == DAMIER_BLACK ? _ ("Black") : _ ("White");
}

static const char *
name_top (const DamierPiece *piece)
{
  if (piece->side == DAMIER_BLACK)
    return piece->is_king ? _ ("black king") : _ ("black man");
  return piece->is_king ? _ ("white king") : _ ("white man");
}

static void
append_piece (GString *text, const DamierPiece *piece)
{
  guint guards = piece->guards;

  g_string_append (text, name_top (piece));
  if (guards > 0)
    {
      g_string_append (text, ", ");
      g_string_append_printf (
          text,
          piece->side == DAMIER_BLACK
              ? ngettext ("on %u black checker", "on %u black checkers", guards)
              : ngettext ("on %u white checker", "on %u white checkers", guards),
          guards);
    }
  if (piece->prisoners > 0)
    {
      g_string_append (text, ", ");
      g_string_append_printf (
          text, ngettext ("holding %u prisoner", "holding %u prisoners", piece->prisoners),
          piece->prisoners);
    }
}

char *
damier_speak_square (const DamierRules *rules, const DamierPosition *position, DamierSquare square)
{
  GString *text = g_string_new (damier_square_name (rules, square));
  DamierPiece piece;

  g_string_append (text, ", ");
  if (damier_position_get (position, square, &piece))
    append_piece (text, &piece);
  else
    g_string_append (text, C_ ("square", "empty"));
  return g_string_free (text, FALSE);
}

/* Only the first hop says whose move it is. */
static char *
speak_hop (const DamierEffect *effect, gboolean is_first, const char *from, const char *to)
{
  gboolean black = effect->after.to_move == DAMIER_BLACK;

  if (effect->kind == DAMIER_EFFECT_STEP && !is_first)
    return g_strdup_printf (_ ("Then it steps to %s."), to);
  if (effect->kind == DAMIER_EFFECT_STEP)
    return g_strdup_printf (black ? _ ("Black moves from %1$s to %2$s.")
                                  : _ ("White moves from %1$s to %2$s."),
                            from, to);
  if (!is_first)
    return g_strdup_printf (_ ("Then it jumps to %s."), to);
  return g_strdup_printf (black ? _ ("Black jumps from %1$s to %2$s.")
                                : _ ("White jumps from %1$s to %2$s."),
                          from, to);
}

static char *
speak_effect (const DamierRules *rules, const DamierEffect *effect, gboolean is_first)
{
  const char *from = damier_square_name (rules, effect->from);
  guint count = effect->count;

  switch (effect->kind)
    {
    case DAMIER_EFFECT_TAKE:
      return g_strdup_printf (_ ("The piece on %s is taken."), from);
    case DAMIER_EFFECT_IMPRISON:
      return g_strdup_printf (_ ("The top checker on %s is taken prisoner."), from);
    case DAMIER_EFFECT_FREE:
      return g_strdup_printf (ngettext ("%u prisoner is freed.", "%u prisoners are freed.", count),
                              count);
    case DAMIER_EFFECT_CROWN:
      return g_strdup (_ ("The man is crowned."));
    case DAMIER_EFFECT_UNLOAD:
      return g_strdup_printf (
          ngettext ("%u prisoner leaves the game.", "%u prisoners leave the game.", count), count);
    case DAMIER_EFFECT_GO_HOME:
      return g_strdup (_ ("The king is home, and leaves the board."));
    case DAMIER_EFFECT_PASS:
      return g_strdup (effect->after.to_move == DAMIER_BLACK ? _ ("Black passes.")
                                                             : _ ("White passes."));
    default:
      return speak_hop (effect, is_first, from, damier_square_name (rules, effect->to));
    }
}

static char *
join (GPtrArray *parts, const char *separator)
{
  g_ptr_array_add (parts, NULL);
  return g_strjoinv (separator, (char **) parts->pdata);
}

char *
damier_speak_move (const DamierRules *rules, const DamierPosition *position, const DamierMove *move)
{
  g_autoptr (GArray) effects = damier_rules_list_effects (rules, position, move);
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < effects->len; i++)
    g_ptr_array_add (sentences,
                     speak_effect (rules, &g_array_index (effects, DamierEffect, i), i == 0));
  return join (sentences, " ");
}

/* A plain man needs only its square. */
static char *
speak_place (const DamierRules *rules, const DamierPosition *position, DamierSquare square)
{
  DamierPiece piece = { 0 };

  damier_position_get (position, square, &piece);
  if (piece.is_king || piece.guards + piece.prisoners > 0)
    return damier_speak_square (rules, position, square);
  return g_strdup (damier_square_name (rules, square));
}

char *
damier_speak_pieces (const DamierRules *rules, const DamierPosition *position, DamierSide side)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;
  DamierSquare squares[DAMIER_N_SQUARES];
  guint n_squares = damier_squares_in_order (rules, squares);

  if (position->pieces[side] == 0)
    return g_strdup (side == DAMIER_BLACK ? _ ("Black has no piece on the board.")
                                          : _ ("White has no piece on the board."));
  for (guint i = 0; i < n_squares; i++)
    if (damier_squares_have (position->pieces[side], squares[i]))
      g_ptr_array_add (places, speak_place (rules, position, squares[i]));
  list = join (places, C_ ("between the items of a list", "; "));
  return g_strdup_printf (
      side == DAMIER_BLACK ? _ ("Black’s pieces: %s.") : _ ("White’s pieces: %s."), list);
}

/* As file names are sorted, so that 9 comes before 10. */
static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = g_utf8_collate_key_for_filename (*(char *const *) a, -1);
  g_autofree char *second = g_utf8_collate_key_for_filename (*(char *const *) b, -1);

  return strcmp (first, second);
}

char *
damier_speak_legal_moves (const DamierRules *rules, const DamierPosition *position)
{
  g_autoptr (GArray) moves = damier_rules_list_moves (rules, position);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  if (moves->len == 0)
    return g_strdup (_ ("There is no legal move."));
  if (g_array_index (moves, DamierMove, 0).length == 0)
    return g_strdup (damier_speak_turn (rules, position));
  for (guint i = 0; i < moves->len; i++)
    g_ptr_array_add (
        names, damier_move_to_string (&g_array_index (moves, DamierMove, i), rules, position));
  g_ptr_array_sort (names, compare_names);
  list = join (names, C_ ("between the items of a list", "; "));
  return g_strdup_printf (
      ngettext ("%1$u legal move: %2$s.", "%1$u legal moves: %2$s.", moves->len), moves->len, list);
}

const char *
damier_speak_turn (const DamierRules *rules, const DamierPosition *position)
{
  gboolean black = position->to_move == DAMIER_BLACK;
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  if (moves.length > 0 && moves.moves[0].from == DAMIER_NO_SQUARE)
    return black ? _ ("Black has no move and must pass") : _ ("White has no move and must pass");
  if (moves.length > 0 && moves.moves[0].taken != 0)
    return black ? _ ("Black must jump") : _ ("White must jump");
  return black ? _ ("Black to move") : _ ("White to move");
}
