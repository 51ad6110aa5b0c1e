#include "config.h"

#include "engine/race-manners.h"

#include <glib/gi18n.h>

#include "rules/race-moves.h"

/* Counted from a home: the rows that a man must cross to reach it, and the one from which he is
 * about to. */
#define DOORWAY_ROWS 3
#define APPROACH_ROWS 6

/* What a fair move does. Each counts for more than all those before it. */
enum
{
  CLEARS_THE_DOORWAY = 1 << 0,
  HURRIES_HOME = 1 << 1,
  GAINS_GROUND = 1 << 2,
  LEAVES_A_MOVE = 1 << 3,
  LEAVES_A_WAY_FORWARD = 1 << 4,
  GOES_HOME = 1 << 5,
};

/* What the player to move has been left. */
static guint
rate_freedom (const DamierPosition *position)
{
  guint distance = damier_race_distance (position, position->to_move);
  DamierNetMoveList moves;

  damier_race_list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;

      damier_race_apply (&after, &moves.moves[i]);
      if (damier_race_distance (&after, position->to_move) < distance)
        return LEAVES_A_WAY_FORWARD;
    }
  return moves.length > 0 && moves.moves[0].from != DAMIER_NO_SQUARE ? LEAVES_A_MOVE : 0;
}

static gboolean
is_a_visitor_near (const DamierPosition *position, DamierSide host)
{
  DAMIER_FOR_EACH_SQUARE (man, damier_position_men (position, damier_opponent (host)))
    if (damier_race_row (host, man) <= APPROACH_ROWS)
      return TRUE;
  return FALSE;
}

/* Kings that are back on their starting squares, and men that an opponent will soon need to pass,
 * are what walls are made of: they move first. */
static guint
rate_urgency (const DamierPosition *position, const DamierNetMove *move)
{
  DamierSide side = position->to_move;

  if (damier_squares_have (position->kings, move->from))
    return damier_squares_have (damier_race_rules.start.pieces[side], move->from) ? HURRIES_HOME
                                                                                  : 0;
  if (damier_race_row (side, move->from) <= DOORWAY_ROWS && is_a_visitor_near (position, side))
    return CLEARS_THE_DOORWAY;
  return 0;
}

guint
damier_race_rate_fairness (const DamierPosition *position,
                           const DamierStall *stall,
                           const DamierNetMove *move)
{
  DamierSide side = position->to_move;
  DamierPosition after = *position;
  guint fairness;

  damier_race_apply (&after, move);
  fairness = rate_freedom (&after);
  if (damier_squares_have (damier_race_home (side), move->to))
    fairness |= GOES_HOME;
  if (damier_race_distance (&after, side) < stall->lows[side])
    fairness |= GAINS_GROUND | rate_urgency (position, move);
  return fairness;
}

/* A crowning move is told by its ends alone, which do not show whether it jumped. */
static gboolean
steps (const DamierRules *rules, const DamierPosition *position, const DamierNetMove *move)
{
  DamierSquare far_home =
      damier_squares_first (damier_race_home (damier_opponent (position->to_move)));

  if (move->crowns)
    return damier_squares_touch (rules->grid, move->from, far_home) &&
           damier_squares_touch (rules->grid, far_home, move->to);
  return damier_squares_touch (rules->grid, move->from, move->to);
}

static gboolean
jumps (const DamierRules *rules, const DamierPosition *position, const DamierNetMove *move)
{
  return !steps (rules, position, move);
}

static guint
count_rows_to_go (const DamierPosition *position, DamierSquare square)
{
  guint row = damier_race_row (position->to_move, square);

  return damier_squares_have (position->kings, square) ? row : 2 * DAMIER_RACE_LAST_ROW - row;
}

static gboolean
moves_front_piece (const DamierRules *rules,
                   const DamierPosition *position,
                   const DamierNetMove *move)
{
  DAMIER_FOR_EACH_SQUARE (piece, position->pieces[position->to_move])
    if (count_rows_to_go (position, piece) < count_rows_to_go (position, move->from))
      return FALSE;
  return TRUE;
}

static gboolean
moves_last_piece (const DamierRules *rules,
                  const DamierPosition *position,
                  const DamierNetMove *move)
{
  DAMIER_FOR_EACH_SQUARE (piece, position->pieces[position->to_move])
    if (count_rows_to_go (position, piece) > count_rows_to_go (position, move->from))
      return FALSE;
  return TRUE;
}

static gboolean
goes_to_the_middle (const DamierRules *rules,
                    const DamierPosition *position,
                    const DamierNetMove *move)
{
  return ABS (damier_square_file (rules->grid, move->to) -
              damier_square_rank (rules->grid, move->to)) <= 1;
}

const DamierManner damier_race_manners[DAMIER_N_LEVELS] = {
  { N_ ("Takes little steps"), N_ ("I take little steps, and miss most of my jumps."), steps },
  { N_ ("Rushes its front piece"), N_ ("I am in a hurry: I like to run with my front piece."),
    moves_front_piece },
  { N_ ("Leaves nobody behind"), N_ ("I leave nobody behind: I like to move my last piece."),
    moves_last_piece },
  { N_ ("Loves jumps"), N_ ("I love jumps: I would rather jump than step."), jumps },
  { N_ ("Likes the middle"), N_ ("I like to run down the middle of the board."),
    goes_to_the_middle },
  { N_ ("Keeps its pieces together"), N_ ("I like to keep my pieces close together."),
    damier_manner_likes_company },
  { N_ ("Plans ahead"), N_ ("I plan several moves ahead.") },
  { N_ ("Sees furthest"), N_ ("I look further ahead than any of the others.") },
};
