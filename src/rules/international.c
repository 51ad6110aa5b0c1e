/* International draughts: the 10×10 game of the world federation. */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/international-draws.h"
#include "rules/international-moves.h"
#include "rules/international-walk.h"
#include "rules/perft.h"

/* 1 to 20, and 31 to 50. */
#define BLACK_START G_GUINT64_CONSTANT (0xf9f7cf8000000000)
#define WHITE_START G_GUINT64_CONSTANT (0x0000000001f3ef9f)

static const DamierReason not_yours = {
  "not-yours", NULL, N_ ("That piece is your opponent’s: move one of your own.")
};
static const DamierReason may_not_pass = { "may-not-pass", "I7",
                                           N_ ("You cannot pass in this game.") };

static gboolean
check_pass (const DamierPosition *position, DamierRefusal *refusal)
{
  return damier_refuse (refusal, &may_not_pass, DAMIER_NO_SQUARE, DAMIER_NO_SQUARE, 0);
}

/* As in Standard, a man that is set on its far row means a king. */
static gboolean
check_setup (DamierPosition *position, GError **error)
{
  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    position->kings |= position->pieces[side] & damier_international_far_row (side);
  return TRUE;
}

/* Adds to `route` the landings that take just the pieces `left` and end on `to`. At most twenty
 * calls deep. */
static gboolean
trace_run (DamierMove *route, // NOLINT(misc-no-recursion)
           DamierSquares empty,
           gboolean flies,
           DamierSquares left,
           DamierSquare to)
{
  DamierSquares at = damier_bit (damier_move_to (route));

  if (left == 0)
    return damier_move_to (route) == to;
  DAMIER_INTERNATIONAL_FOR_EACH_WAY (shift)
    {
      DamierSquares approach = flies ? at | damier_international_slide (at, shift, empty) : at;
      DamierSquares victim = damier_international_shift (approach, shift) & left;
      DamierSquares landings = flies ? damier_international_slide (victim, shift, empty)
                                     : damier_international_shift (victim, shift) & empty;

      DAMIER_FOR_EACH_SQUARE (landing, landings)
        {
          route->squares[route->length++] = (DamierSquare) landing;
          if (trace_run (route, empty, flies, left ^ victim, to))
            return TRUE;
          route->length--;
        }
    }
  return FALSE;
}

/* A move that is written by its ends, if no other has them. */
static gboolean
play_plainly (DamierPosition *position, const DamierMove *written, DamierMove *route)
{
  const DamierNetMove *found = NULL;
  DamierNetMoveList moves;

  if (written->length != 2)
    return FALSE;
  damier_international_list_net_moves (position, &moves);
  for (const DamierNetMove *move = moves.moves; move < moves.moves + moves.length; move++)
    if (move->from == written->squares[0] && move->to == written->squares[1])
      {
        if (found != NULL)
          return FALSE;
        found = move;
      }
  if (found == NULL)
    return FALSE;

  *route = *written;
  if (damier_squares_count (found->taken) > 1)
    {
      route->length = 1;
      trace_run (route, damier_international_empty (position) | damier_bit (found->from),
                 damier_squares_have (position->kings, found->from), found->taken, found->to);
    }
  damier_international_apply (position, found);
  return TRUE;
}

/* How many moves there are, without listing the steps of men. */
static inline guint
count_moves (const DamierPosition *position)
{
  DamierSquares kings = position->pieces[position->to_move] & position->kings;
  DamierSquares jumpers = damier_international_jumpers (position);
  DamierNetMoveList moves;

  if (jumpers != 0)
    damier_international_list_runs (position, jumpers, &moves);
  else if (kings != 0)
    damier_international_list_steps (position, &moves);
  else
    return damier_squares_count (damier_international_man_targets (position, 6)) +
           damier_squares_count (damier_international_man_targets (position, 7));
  return moves.length;
}

DAMIER_DEFINE_PERFT (damier_international_list_net_moves, damier_international_apply, count_moves)

const DamierRules damier_international_rules = {
  .id = "international",
  .name = N_ ("International Draughts"),
  .subtitle = N_ ("100 squares"),
  .summary = N_ ("On 100 squares: men take backward too, and kings fly across the board."),
  .short_summary = N_ ("Five against five, for a game of a few minutes."),
  .pdn_game_type = "20",
  .pdn_notations = " n2 n1 ", /* some sites write N1, and number the squares as everyone does */
  .pdn_words = " international internationale internationales internationaldraughts polish "
               "polonaise polonaises fmjd 10 100 ",
  .scores_two_points = TRUE,
  .start = { .pieces = { BLACK_START, WHITE_START }, .to_move = DAMIER_WHITE },
  .short_start = { .pieces = { DAMIER_INTERNATIONAL_BLACK_ROW, DAMIER_INTERNATIONAL_WHITE_ROW },
                   .to_move = DAMIER_WHITE },
  .grid = &damier_grid_10x10,
  .squares = DAMIER_INTERNATIONAL_SQUARES,
  .is_numbered = TRUE,
  .jump_sign = 'x',
  .writes_ends = TRUE,
  .longest_step = 9,
  .longest_jump = 9,
  .n_checkers = 20,
  .stall_limit = DAMIER_INTERNATIONAL_STALL_LIMIT,
  .list_net_moves = damier_international_list_net_moves,
  .apply = damier_international_apply,
  .perft = perft,
  .play_plainly = play_plainly,
  .track_stall = damier_international_track_stall,
  .not_yours = &not_yours,
  .check_piece = damier_international_check_piece,
  .hop = damier_international_hop,
  .stop = damier_international_stop,
  .check_pass = check_pass,
  .check_setup = check_setup,
};
