/* Standard checkers: English draughts, American checkers. */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/draughts-walk.h"
#include "rules/perft.h"
#include "rules/standard-moves.h"
#include "rules/standard-openings.h"

/* S2: the jumped piece leaves the board. */
static void
take (DamierWalk *walk, DamierSquare jumped)
{
  damier_position_clear (&walk->position, jumped);
  damier_walk_note (walk, DAMIER_EFFECT_TAKE, jumped, 1);
}

static const DamierReason not_yours = {
  "not-yours", NULL, N_ ("That piece is your opponent’s: move one of your own.")
};

static const DamierDraughts standard = {
  .take = take,
  .blocked = { "blocked", "S1", N_ ("That piece is blocked: it has nowhere to go.") },
  .not_diagonal = { "not-diagonal", "S1",
                    N_ ("Pieces move diagonally, and stay on the dark squares.") },
  .man_moves_back = { "man-moves-back", "S1", N_ ("A man never moves back.") },
  .man_too_far = { "too-far", "S1",
                   N_ ("A man moves only one square, unless it jumps over an enemy piece.") },
  .king_too_far = { "too-far", "S1",
                    N_ ("Even a king moves only one square, unless it jumps over an enemy "
                        "piece.") },
  .occupied = { "occupied", "S1",
                N_ ("That square is taken: a piece can only go to an empty one.") },
  .step_ends_move = { "step-ends-move", "S1",
                      N_ ("One step is a whole move: nothing can follow it.") },
  .man_jumps_back = { "man-jumps-back", "S2", N_ ("A man only jumps forward.") },
  .jumps_own = { "jumps-own", "S2", N_ ("You cannot jump over your own piece.") },
  .landing_occupied = { "landing-occupied", "S2", N_ ("A jump needs an empty square to land on.") },
  .no_route = { "no-route", "S2", N_ ("No run of jumps ends on that square.") },
  .man_must_jump = { "must-jump", "S3", N_ ("You must jump: when a piece can take, it has to."),
                     N_ ("You must jump: the man on %1$s can take %2$s.") },
  .king_must_jump = { "must-jump", "S3", N_ ("You must jump: when a piece can take, it has to."),
                      N_ ("You must jump: the king on %1$s can take %2$s.") },
  .must_jump_again = { "must-jump-again", "S3",
                       N_ ("Keep going: a piece that can jump again must."),
                       N_ ("You must jump again: from %1$s you can take %2$s.") },
  .step_after_jump = { "step-after-jump", "S3", N_ ("Only another jump can follow a jump.") },
  .crowning_ends_move = { "crowning-ends-move", "S6",
                          N_ ("Crowning ends the move: the new king waits for your next turn.") },
  .jumped_twice = { "jumped-twice", "S6", N_ ("A piece is jumped only once.") },
  .may_not_pass = { "may-not-pass", "S5", N_ ("You cannot pass in this game.") },
};

static gboolean
check_piece (const DamierWalk *walk, DamierRefusal *refusal)
{
  return damier_draughts_check_piece (&standard, walk, refusal);
}

static gboolean
hop (DamierWalk *walk, DamierSquare to, DamierRefusal *refusal)
{
  return damier_draughts_hop (&standard, walk, to, refusal);
}

static gboolean
stop (DamierWalk *walk, DamierRefusal *refusal)
{
  return damier_draughts_check_stop (&standard, walk, refusal);
}

static gboolean
check_pass (const DamierPosition *position, DamierRefusal *refusal)
{
  return damier_refuse (refusal, &standard.may_not_pass, DAMIER_NO_SQUARE, DAMIER_NO_SQUARE, 0);
}

/* Where the piece on `from` gets to by one step. */
static inline DamierSquares
step_from (DamierSquares from, const DamierDraughtsView *view)
{
  DamierSquares up = view->up != 0 ? from : 0;
  DamierSquares down = view->down != 0 ? from : 0;

  return up << 7 | up << 9 | down >> 7 | down >> 9;
}

/* Where it can land by one jump. */
static inline DamierSquares
jump_from (DamierSquares from, const DamierDraughtsView *view)
{
  DamierSquares up = view->up != 0 ? from : 0;
  DamierSquares down = view->down != 0 ? from : 0;
  DamierSquares enemy = view->enemy;

  return view->empty & ((up << 7 & enemy) << 7 | (up << 9 & enemy) << 9 | (down >> 7 & enemy) >> 7 |
                        (down >> 9 & enemy) >> 9);
}

/* S3: jumps for as long as the piece can. S6: a man on its far row has no jump left. */
static gboolean
jump_plainly (DamierDraughtsView *view,
              const DamierMove *written,
              DamierMove *route,
              DamierNetMove *net)
{
  DamierSquares landings;

  while ((landings = jump_from (damier_bit (net->to), view)) != 0)
    {
      if (written->length > 2 ||
          (route->length == 1 && (landings & damier_bit (written->squares[1])) != 0))
        landings &=
            route->length < written->length ? damier_bit (written->squares[route->length]) : 0;
      if (landings == 0 || (landings & (landings - 1)) != 0)
        return FALSE;

      DamierSquare landing = damier_squares_first (landings);
      DamierSquares jumped = damier_bit ((net->to + landing) / 2);
      net->taken |= jumped;
      view->enemy &= ~jumped;
      net->to = route->squares[route->length++] = landing;
    }
  /* A run that was chosen by its first landing must end there. */
  return net->to == damier_move_to (written) && route->length >= written->length &&
         (route->length == written->length || route->squares[1] != net->to);
}

static gboolean
play_plainly (DamierPosition *position, const DamierMove *written, DamierMove *route)
{
  DamierDraughtsView view = damier_draughts_view (position);
  gboolean must_jump = damier_draughts_jumpers (&view) != 0;
  DamierSquare from = damier_move_from (written);
  DamierNetMove net = { .from = from, .to = from };

  for (guint i = 0; i < written->length; i++)
    if (written->squares[i] >= DAMIER_N_SQUARES)
      return FALSE;
  if (written->length < 2 || !damier_squares_have (position->pieces[position->to_move], from))
    return FALSE;

  view.up &= damier_bit (from);
  view.down &= damier_bit (from);
  view.empty |= damier_bit (from);
  *route = (DamierMove){ 1, { from } };
  if (!must_jump)
    {
      net.to = route->squares[route->length++] = written->squares[1];
      if (written->length > 2 ||
          !damier_squares_have (step_from (damier_bit (from), &view) & view.empty, net.to))
        return FALSE;
    }
  else if (!jump_plainly (&view, written, route, &net))
    return FALSE;
  net.crowns = damier_squares_have (damier_draughts_far_row (position->to_move), net.to);
  damier_standard_apply (position, &net);
  return TRUE;
}

/* Published problems do put men on their far row, and mean kings. */
static gboolean
check_setup (DamierPosition *position, GError **error)
{
  position->kings |= damier_draughts_uncrowned (position);
  return TRUE;
}

DAMIER_DEFINE_PERFT (damier_standard_list_net_moves,
                     damier_standard_apply,
                     damier_draughts_count_moves)

const DamierRules damier_standard_rules = {
  .id = "standard",
  .name = N_ ("Standard Checkers"),
  .subtitle = N_ ("64 squares"),
  .summary = N_ ("On 64 squares: jump your opponent’s pieces, crown your own, and be the last who "
                 "can move."),
  .short_summary = N_ ("Four against four, for a game of a few minutes."),
  .pdn_game_type = "21",
  .pdn_notations = " n1 a0 a3 ",
  .pdn_words = " english american british anglo anglais anglaise anglaises americain americaine "
               "americaines acf wcdf englishdraughts americancheckers englishcheckers ",
  .start = { .pieces = { DAMIER_DRAUGHTS_BLACK_START, DAMIER_DRAUGHTS_WHITE_START },
             .to_move = DAMIER_BLACK },
  .short_start = { .pieces = { DAMIER_DRAUGHTS_BLACK_SHORT_START,
                               DAMIER_DRAUGHTS_WHITE_SHORT_START },
                   .to_move = DAMIER_BLACK },
  .openings = &damier_standard_openings,
  .grid = &damier_grid_8x8,
  .squares = DAMIER_DARK_SQUARES,
  .is_numbered = TRUE,
  .jump_sign = 'x',
  .longest_step = 1,
  .longest_jump = 2,
  .n_checkers = 12,
  .stall_limit = DAMIER_DRAUGHTS_STALL_LIMIT,
  .list_net_moves = damier_standard_list_net_moves,
  .apply = damier_standard_apply,
  .perft = perft,
  .play_plainly = play_plainly,
  .track_stall = damier_standard_track_stall,
  .not_yours = &not_yours,
  .check_piece = check_piece,
  .hop = hop,
  .stop = stop,
  .check_pass = check_pass,
  .check_setup = check_setup,
};
