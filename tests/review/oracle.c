#include "oracle.h"

#include <string.h>

#include "rules/fen.h"
#include "rules/notation.h"

/* A win that takes more plies than this is checked on its line alone. */
#define WIN_PLIES 5
#define RACE_WIN_PLIES 3

/* A line, replayed from net moves and positions where the product reads effects. */
typedef struct
{
  guint length;
  DamierPosition at[DAMIER_MAX_LINE_LENGTH + 1];
  DamierNetMove moves[DAMIER_MAX_LINE_LENGTH];
  int worth[DAMIER_MAX_LINE_LENGTH]; /* what each wins */
} Play;

typedef struct
{
  const DamierExplanation *why;
  const DamierRules *rules;
  Play line;
  Play other;
  guint first; /* the ply of the doer's first move */
  DamierSide doer;
  DamierSide foe;
  int count;
} Check;

/* Positions */

static int
free_checkers (const DamierPosition *position, DamierSide side)
{
  return (int) (damier_position_count_checkers (position, side) -
                damier_position_count_prisoners (position, !side));
}

static int
lead (const DamierPosition *position, DamierSide side)
{
  return free_checkers (position, side) - free_checkers (position, !side);
}

static int
kings (const DamierPosition *position, DamierSide side)
{
  return (int) damier_squares_count (position->kings & position->pieces[side]);
}

static gboolean
is_international (const DamierRules *rules)
{
  return rules == &damier_international_rules;
}

/* The lead in men, of which a king of International is worth three. */
static int
lead_in_men (const DamierRules *rules, const DamierPosition *position, DamierSide side)
{
  return lead (position, side) +
         (is_international (rules) ? 2 * (kings (position, side) - kings (position, !side)) : 0);
}

/* C10, for one piece. */
static int
way (const DamierPosition *position, DamierSide side, DamierSquare square)
{
  int row = side == DAMIER_BLACK ? square % 8 + square / 8 : 14 - square % 8 - square / 8;

  return damier_squares_have (position->kings, square) ? row : 28 - row;
}

static int
rows_between (const DamierPosition *before, const DamierPosition *after)
{
  DamierSide side = before->to_move;
  int rows = 0;

  DAMIER_FOR_EACH_SQUARE (square, before->pieces[side])
    rows += way (before, side, square);
  DAMIER_FOR_EACH_SQUARE (square, after->pieces[side])
    rows -= way (after, side, square);
  return rows;
}

static DamierPosition
turned (DamierPosition position)
{
  position.to_move = !position.to_move;
  return position;
}

static DamierPosition
after_move (const DamierRules *rules, DamierPosition position, const DamierNetMove *move)
{
  rules->apply (&position, move);
  return position;
}

/* Only a capture wins anything. */
static int
worth_of (const DamierRules *rules, const DamierPosition *position, const DamierNetMove *move)
{
  DamierPosition after;

  if (move->taken == 0)
    return 0;
  after = after_move (rules, *position, move);
  return lead_in_men (rules, &after, position->to_move) -
         lead_in_men (rules, position, position->to_move);
}

static guint
count_moves (const DamierRules *rules, const DamierPosition *position)
{
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  return moves.length;
}

/* The squares that the player to move can capture on, with the piece on `by` or with any. */
static DamierSquares
find_takeable (const DamierRules *rules, DamierPosition position, DamierSquare by)
{
  DamierSquares squares = 0;
  DamierNetMoveList moves;

  rules->list_net_moves (&position, &moves);
  for (guint i = 0; i < moves.length; i++)
    if (by == DAMIER_NO_SQUARE || moves.moves[i].from == by)
      squares |= moves.moves[i].taken;
  return squares;
}

static gboolean
is_at_rest (const DamierRules *rules, const DamierPosition *position)
{
  return find_takeable (rules, *position, DAMIER_NO_SQUARE) == 0;
}

static int
most_rows (const DamierRules *rules, DamierPosition position, DamierSquare by)
{
  DamierNetMoveList moves;
  int most = 0;

  rules->list_net_moves (&position, &moves);
  for (guint i = 0; i < moves.length; i++)
    if (by == DAMIER_NO_SQUARE || moves.moves[i].from == by)
      {
        DamierPosition after = after_move (rules, position, &moves.moves[i]);

        most = MAX (most, rows_between (&position, &after));
      }
  return most;
}

/* Whether `side` is sure to have won so many men after `plies`, and the captures then due. */
static gboolean
is_sure_of (const DamierRules *rules,
            DamierPosition position,
            DamierSide side,
            int wanted,
            int plies)
{
  gboolean is_own = position.to_move == side;
  DamierNetMoveList moves;

  rules->list_net_moves (&position, &moves);
  if (plies <= -12 || (plies <= 0 && (moves.length == 0 || moves.moves[0].taken == 0)))
    return wanted <= 0;
  for (guint i = 0; i < moves.length; i++)
    if (is_sure_of (rules, after_move (rules, position, &moves.moves[i]), side,
                    wanted - (is_own ? 1 : -1) * worth_of (rules, &position, &moves.moves[i]),
                    plies - 1) == is_own)
      return is_own;
  return !is_own;
}

static gboolean
is_sure_to_win (const DamierRules *rules, DamierPosition position, DamierSide side, guint plies)
{
  gboolean is_own = position.to_move == side;
  DamierNetMoveList moves;

  rules->list_net_moves (&position, &moves);
  if (moves.length == 0 || plies == 0)
    return moves.length == 0 && !is_own;
  for (guint i = 0; i < moves.length; i++)
    if (is_sure_to_win (rules, after_move (rules, position, &moves.moves[i]), side, plies - 1) ==
        is_own)
      return is_own;
  return !is_own;
}

static int
count_safe_moves (const DamierRules *rules, const DamierPosition *position)
{
  DamierNetMoveList moves;
  int count = 0;

  rules->list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    count += is_sure_of (rules, after_move (rules, *position, &moves.moves[i]), position->to_move,
                         -worth_of (rules, position, &moves.moves[i]), 1);
  return count;
}

static int
gap (const DamierGrid *grid, DamierSquare a, DamierSquare b)
{
  return MAX (ABS (damier_square_file (grid, a) - damier_square_file (grid, b)),
              ABS (damier_square_rank (grid, a) - damier_square_rank (grid, b)));
}

/* The diagonals are numbered from 0 to 3: 0 and 1 lead up, and `3 - n` is opposite to `n`. */
static DamierSquare
next_square (const DamierGrid *grid, DamierSquare square, int diagonal)
{
  return damier_square_at (grid, damier_square_file (grid, square) + (diagonal % 2 ? 1 : -1),
                           damier_square_rank (grid, square) + (diagonal < 2 ? 1 : -1));
}

/* The enemy piece that the one on `square` faces along a diagonal, with room behind it. */
static DamierSquares
find_faced (const DamierRules *rules,
            const DamierPosition *position,
            DamierSquare square,
            int diagonal)
{
  DamierSquares empty = rules->squares & ~damier_position_occupied (position);
  DamierSide foe = damier_squares_have (position->pieces[DAMIER_BLACK], square);
  gboolean flies = is_international (rules) && damier_squares_have (position->kings, square);

  do
    square = next_square (rules->grid, square, diagonal);
  while (flies && damier_squares_have (empty, square));
  if (!damier_squares_have (position->pieces[foe], square) ||
      !damier_squares_have (empty, next_square (rules->grid, square, diagonal)))
    return 0;
  return damier_bit (square);
}

static DamierSquares
find_all_faced (const DamierRules *rules, const DamierPosition *position, DamierSquare square)
{
  DamierSquares faced = 0;

  for (int diagonal = 0; diagonal < 4; diagonal++)
    faced |= find_faced (rules, position, square, diagonal);
  return faced;
}

/* I4: the mover's piece on `square` could jump, and has no legal move. */
static gboolean
is_overruled (const DamierRules *rules, const DamierPosition *position, DamierSquare square)
{
  return is_international (rules) &&
         damier_squares_have (position->pieces[position->to_move], square) &&
         find_all_faced (rules, position, square) != 0 &&
         find_takeable (rules, *position, square) == 0;
}

/* Lines */

static DamierNetMove
find_net_move (const DamierRules *rules, const DamierPosition *before, const DamierMove *move)
{
  DamierNetMoveList moves;
  DamierPosition wanted;

  g_assert_true (damier_rules_play (rules, before, move, &wanted, NULL));
  rules->list_net_moves (before, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = after_move (rules, *before, &moves.moves[i]);

      if (damier_position_equal (&after, &wanted))
        return moves.moves[i];
    }
  g_assert_not_reached ();
}

static void
replay (Play *play, const DamierExplanation *why, const DamierLine *line)
{
  *play = (Play){ .length = line->length, .at = { why->start } };
  for (guint ply = 0; ply < line->length; ply++)
    {
      play->moves[ply] = find_net_move (why->rules, &play->at[ply], &line->moves[ply]);
      play->at[ply + 1] = after_move (why->rules, play->at[ply], &play->moves[ply]);
      play->worth[ply] = worth_of (why->rules, &play->at[ply], &play->moves[ply]);
    }
}

typedef int (*Measure) (const Play *play, guint ply);

static int
taken (const Play *play, guint ply)
{
  DamierSide foe = !play->at[ply].to_move;

  if (play->moves[ply].taken == 0)
    return 0;
  return free_checkers (&play->at[ply], foe) - free_checkers (&play->at[ply + 1], foe);
}

static int
worth (const Play *play, guint ply)
{
  return play->worth[ply];
}

static int
kings_taken (const Play *play, guint ply)
{
  return (int) damier_squares_count (play->moves[ply].taken & play->at[ply].kings);
}

static int
crowned (const Play *play, guint ply)
{
  return play->moves[ply].crowns;
}

static int
freed (const Play *play, guint ply)
{
  DamierSide side = play->at[ply].to_move;

  return free_checkers (&play->at[ply + 1], side) - free_checkers (&play->at[ply], side);
}

static int
unloaded (const Play *play, guint ply)
{
  DamierSide other = !play->at[ply].to_move;

  return (int) (damier_position_count_checkers (&play->at[ply], other) -
                damier_position_count_checkers (&play->at[ply + 1], other));
}

static int
rows (const Play *play, guint ply)
{
  return ply < play->length ? rows_between (&play->at[ply], &play->at[ply + 1]) : 0;
}

static int
sum_to (const Play *play, DamierSide side, Measure measure, guint plies)
{
  int total = 0;

  for (guint ply = 0; ply < MIN (plies, play->length); ply++)
    total += play->at[ply].to_move == side ? measure (play, ply) : 0;
  return total;
}

static int
sum (const Play *play, DamierSide side, Measure measure)
{
  return sum_to (play, side, measure, play->length);
}

/* In men. */
static int
gain_to (const Play *play, DamierSide side, guint plies)
{
  return sum_to (play, side, worth, plies) - sum_to (play, !side, worth, plies);
}

/* Whether `side` is sure of that gain by the first move of `play`, and `plies` more of any kind. */
static gboolean
ensures (const Check *self, const Play *play, DamierSide side, int gain, int plies)
{
  return is_sure_of (self->rules, play->at[1], side, gain - gain_to (play, side, 1), plies);
}

/* Which of the doer's moves, from 1, is the last that does it; 0 for none. */
static guint
find_last (const Check *self, Measure measure)
{
  guint last = 0;

  for (guint ply = self->first; ply < self->line.length; ply += 2)
    last = measure (&self->line, ply) > 0 ? ply / 2 + 1 : last;
  return last;
}

static DamierSquare
follow_piece (const Play *play, DamierSquare square, guint from_ply, guint to_ply)
{
  for (guint ply = from_ply; ply < to_ply; ply++)
    square = play->moves[ply].from == square ? play->moves[ply].to : square;
  return square;
}

static const DamierPosition *
end_of (const Play *play)
{
  return &play->at[play->length];
}

/* When the other line first rests, from `plies` on. */
static guint
find_other_rest (const Check *self, guint plies)
{
  while (plies < self->other.length && !is_at_rest (self->rules, &self->other.at[plies]))
    plies++;
  return MIN (plies, self->other.length);
}

/* The other line must go far enough to be compared, unless the game may have ended. */
static gboolean
can_compare (const Check *self)
{
  return self->other.length == 0 || self->other.length >= MIN (self->line.length, 8) ||
         count_moves (self->rules, end_of (&self->other)) == 0 ||
         sum (&self->other, self->doer, taken) + sum (&self->other, self->foe, taken) == 0;
}

/* Claims */

static gboolean
is_win (const Check *self)
{
  const DamierPosition *end = end_of (&self->line);
  guint plies = self->line.length - 1;
  gboolean is_blocked = end->pieces[DAMIER_BLACK] != 0 && end->pieces[DAMIER_WHITE] != 0;

  return count_moves (self->rules, end) == 0 && end->to_move == self->foe &&
         is_blocked == (self->why->claim == DAMIER_CLAIM_BLOCKADE) &&
         self->why->moves == (self->line.length + 1) / 2 &&
         (plies > (self->rules->is_diamond ? RACE_WIN_PLIES : WIN_PLIES) ||
          is_sure_to_win (self->rules, self->line.at[1], self->doer, plies));
}

/* The doer ends up better off than he was, and than in the other line. */
static gboolean
is_gain (const Check *self)
{
  int result = gain_to (&self->line, self->doer, self->line.length);
  gboolean frees =
      self->why->claim == DAMIER_CLAIM_WEAK_STACK || self->why->claim == DAMIER_CLAIM_RESCUE;

  return is_at_rest (self->rules, end_of (&self->line)) && result > 0 &&
         self->why->moves == find_last (self, frees ? freed : taken) && can_compare (self) &&
         (self->other.length == 0 ||
          result >
              gain_to (&self->other, self->doer, find_other_rest (self, self->line.length + 2)));
}

static gboolean
is_forced_gain (const Check *self)
{
  return is_gain (self) && ensures (self, &self->line, self->doer,
                                    gain_to (&self->line, self->doer, self->line.length),
                                    (int) self->line.length - 1);
}

static gboolean
swaps (const Check *self, int won, int given)
{
  return sum (&self->line, self->doer, taken) == won &&
         sum (&self->line, self->foe, taken) == given;
}

static gboolean
is_exchange (const Check *self, int won, int given)
{
  return won > given && swaps (self, won, given) && is_forced_gain (self);
}

static gboolean
is_majority (const Check *self)
{
  for (guint ply = self->first + 1; ply < self->line.length; ply += 2)
    if (is_overruled (self->rules, &self->line.at[ply],
                      follow_piece (&self->line, self->why->square, self->first, ply)))
      return is_exchange (self, self->count, (int) self->why->cost);
  return FALSE;
}

static gboolean
catches_king (const Check *self)
{
  return is_international (self->rules) && swaps (self, self->count, (int) self->why->cost) &&
         sum (&self->line, self->doer, kings_taken) > 0;
}

static gboolean
is_breakthrough (const Check *self)
{
  return is_international (self->rules) && swaps (self, self->count, (int) self->why->cost) &&
         kings (end_of (&self->line), self->doer) > kings (&self->why->start, self->doer) &&
         is_forced_gain (self);
}

/* Prisoners come free on the way, and the count is what is gained in all. */
static gboolean
is_balance (const Check *self)
{
  return is_forced_gain (self) && sum (&self->line, self->doer, freed) > 0 &&
         lead (end_of (&self->line), self->doer) - lead (&self->why->start, self->doer) ==
             self->count;
}

static gboolean
is_rescue (const Check *self)
{
  return is_forced_gain (self) && self->count > 0 &&
         sum (&self->line, self->doer, freed) == self->count &&
         (int) damier_position_count_prisoners (&self->line.at[self->first], self->foe) >=
             self->count;
}

/* The pieces that the one just moved by the doer could jump first. */
static DamierSquares
find_attacked (const Check *self)
{
  const DamierPosition *after = &self->line.at[self->first + 1];
  DamierSquare attacker = self->line.moves[self->first].to;

  return find_takeable (self->rules, turned (*after), attacker) &
         find_all_faced (self->rules, after, attacker);
}

static gboolean
is_breeches (const Check *self)
{
  const DamierPosition *after = &self->line.at[self->first + 1];
  DamierSquare attacker = self->line.moves[self->first].to;
  DamierSquares attacked = find_attacked (self);

  for (int diagonal = 0; diagonal < 2; diagonal++)
    if ((attacked & find_faced (self->rules, after, attacker, diagonal)) != 0 &&
        (attacked & find_faced (self->rules, after, attacker, 3 - diagonal)) != 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_trap (const Check *self)
{
  DamierSquare fled =
      follow_piece (&self->line, self->why->square, self->first + 1, self->first + 2);

  return damier_squares_have (find_attacked (self), self->why->square) &&
         damier_squares_have (self->line.moves[self->first + 2].taken, fled);
}

static gboolean
is_taken_later (const Check *self)
{
  const Play *line = &self->line;

  for (guint ply = self->first; ply < line->length; ply += 2)
    if (damier_squares_have (line->moves[ply].taken,
                             follow_piece (line, self->why->square, self->first, ply)))
      return damier_squares_have (line->at[self->first].pieces[self->foe], self->why->square);
  return FALSE;
}

static gboolean
is_weak_stack (const Check *self)
{
  DamierPiece stack;

  return damier_position_get (&self->line.at[self->first], self->why->square, &stack) &&
         damier_squares_have (self->line.moves[self->first].taken, self->why->square) &&
         (int) stack.guards < taken (&self->line, self->first) &&
         damier_squares_have (self->line.at[self->first + 1].pieces[self->doer],
                              self->why->square) &&
         (int) stack.prisoners == self->count;
}

/* The piece on the reason's square does it, at the move that the reason says. */
static gboolean
is_arrival (const Check *self, Measure measure, int count)
{
  guint ply = self->first + 2 * (self->why->moves - 1);

  return ply < self->line.length && measure (&self->line, ply) == count && count > 0 &&
         follow_piece (&self->line, self->why->square, self->first, ply) ==
             self->line.moves[ply].from &&
         can_compare (self) && sum_to (&self->other, self->doer, measure, ply + 5) == 0;
}

static gboolean
is_trade (const Check *self)
{
  return self->count > 0 && sum (&self->line, self->doer, taken) == self->count &&
         sum (&self->line, self->foe, taken) == self->count &&
         lead (end_of (&self->line), self->doer) == lead (&self->why->start, self->doer) &&
         sum_to (&self->other, self->doer, taken, 3) == 0;
}

static gboolean
is_even_trade (const Check *self)
{
  return is_trade (self) && gain_to (&self->line, self->doer, self->line.length) == 0;
}

static gboolean
is_jump_over (const DamierMove *move, DamierSquare square)
{
  for (guint i = 1; i < move->length; i++)
    if (move->squares[i - 1] % 8 + move->squares[i] % 8 == 2 * (square % 8) &&
        move->squares[i - 1] / 8 + move->squares[i] / 8 == 2 * (square / 8))
      return TRUE;
  return FALSE;
}

/* The doer's move at `ply` gains the rows claimed, and he gains fewer in the other line. */
static gboolean
is_run (const Check *self, guint ply)
{
  if (rows (&self->line, ply) != self->count || self->count <= 0)
    return FALSE;
  if (self->other.length == 0)
    return TRUE;
  if (self->first == 1)
    return most_rows (self->rules, self->other.at[1], DAMIER_NO_SQUARE) < self->count;
  return sum_to (&self->other, self->doer, rows, ply + 1) < sum (&self->line, self->doer, rows);
}

static gboolean
is_ladder (const Check *self, guint ply)
{
  return is_run (self, ply) && self->why->line.moves[ply].length > 2;
}

static gboolean
is_hindmost (const DamierPosition *position, DamierSide side, DamierSquare last)
{
  DAMIER_FOR_EACH_SQUARE (square, position->pieces[side] & ~damier_bit (last))
    if (way (position, side, square) >= way (position, side, last))
      return FALSE;
  return damier_squares_have (position->pieces[side], last);
}

static gboolean
is_left_behind (const Check *self)
{
  const DamierPosition *end = end_of (&self->line);
  DamierSquares pieces = end->pieces[self->doer];
  guint ahead = 0;

  DAMIER_FOR_EACH_SQUARE (square, pieces)
    ahead += way (end, self->doer, self->why->square) - way (end, self->doer, square) >= 8;
  return is_hindmost (end, self->doer, self->why->square) &&
         !damier_squares_have (end->kings, self->why->square) &&
         2 * ahead > damier_squares_count (pieces);
}

static gboolean
is_safe (const Check *self)
{
  return ensures (self, &self->line, self->doer, 0, 1);
}

static gboolean
is_quiet (const Check *self)
{
  return taken (&self->line, 0) == 0 && is_at_rest (self->rules, &self->line.at[1]) &&
         is_safe (self);
}

static int
nearest (const DamierGrid *grid, DamierSquare from, DamierSquares squares)
{
  int least = grid->size;

  DAMIER_FOR_EACH_SQUARE (square, squares)
    least = MIN (least, gap (grid, from, square));
  return least;
}

static gboolean
is_guard_kept (const Check *self, guint plies)
{
  const DamierGrid *grid = self->rules->grid;
  DamierSquare guard = self->why->square;

  return damier_square_rank (grid, guard) == (self->foe == DAMIER_BLACK ? grid->size - 1 : 0) &&
         !damier_squares_have (self->why->start.kings, guard) &&
         follow_piece (&self->other, guard, 0, MIN (plies, self->other.length)) == guard;
}

static gboolean
is_taken (const Check *self)
{
  return damier_squares_have (self->line.moves[1].taken, self->why->square) &&
         gain_to (&self->line, self->foe, self->line.length) < 0 &&
         !ensures (self, &self->line, self->foe, 0, 0) &&
         ensures (self, &self->other, self->foe, 0, 0);
}

static gboolean
is_guard_lost (const Check *self)
{
  DamierSquare guard = self->why->square;
  guint ply = 2 * self->why->moves;

  return ply < self->line.length && self->line.moves[ply].from == guard &&
         taken (&self->line, ply) > 0 && is_guard_kept (self, ply + 6);
}

static gboolean
is_worse_exchange (const Check *self)
{
  guint rest = find_other_rest (self, self->why->cost);
  const DamierPosition *otherwise = &self->other.at[rest];

  return is_at_rest (self->rules, end_of (&self->line)) && is_at_rest (self->rules, otherwise) &&
         lead (end_of (&self->line), self->doer) - lead (otherwise, self->doer) == self->count &&
         gain_to (&self->line, self->doer, self->line.length) >
             gain_to (&self->other, self->doer, rest) &&
         self->count > 0 && self->why->moves == self->line.length / 2;
}

/* That side has `extra` kings more than in the other line, and the doer is the one who profits. */
static gboolean
has_extra_kings (const Check *self, DamierSide side, int extra)
{
  const DamierPosition *otherwise = &self->other.at[find_other_rest (self, self->why->cost)];
  const DamierPosition *end = end_of (&self->line);

  return is_at_rest (self->rules, end) && is_at_rest (self->rules, otherwise) &&
         kings (end, side) - kings (otherwise, side) == extra && self->count > 0 &&
         kings (end, self->doer) - kings (end, self->foe) >
             kings (otherwise, self->doer) - kings (otherwise, self->foe) &&
         self->why->moves == self->line.length / 2;
}

static gboolean
is_cramped (const Check *self)
{
  return end_of (&self->line)->to_move == self->foe && self->other.length >= self->line.length &&
         count_safe_moves (self->rules, end_of (&self->line)) == self->count &&
         count_safe_moves (self->rules, &self->other.at[self->line.length]) > self->count &&
         self->why->moves == self->line.length / 2;
}

static gboolean
is_among (const DamierRules *rules, DamierSquare square, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  return g_strv_contains ((const char *const *) list, damier_square_name (rules, square));
}

/* Whether the first move goes to one of those squares, from elsewhere. */
static gboolean
enters (const Check *self, const char *names)
{
  return is_among (self->rules, self->line.moves[0].to, names) &&
         !is_among (self->rules, self->line.moves[0].from, names);
}

static int
ground (const Check *self, const Play *play)
{
  return sum_to (play, self->foe, rows, 2 * self->why->cost) -
         sum_to (play, self->doer, rows, 2 * self->why->cost);
}

/* No capture wins anything, and no move crowns a man safely or runs down a ladder. */
static gboolean
has_no_threat (const Check *self)
{
  const DamierPosition *start = &self->why->start;

  if (self->rules->is_diamond)
    return most_rows (self->rules, *start, DAMIER_NO_SQUARE) < 5;
  return count_moves (self->rules, start) == 0 ||
         !is_sure_of (self->rules, *start, self->doer, 1, 1);
}

/* clang-format off */

static gboolean
is_true_achievement (const Check *self)
{
  const Play *line = &self->line;
  const DamierNetMove *move = &line->moves[self->first];
  DamierSquare square = self->why->square;
  DamierSide doer = self->doer;
  int n = self->count;

  switch (self->why->claim)
    {
    case DAMIER_CLAIM_WIN:
    case DAMIER_CLAIM_BLOCKADE: return is_win (self);
    case DAMIER_CLAIM_DISTANT_WIN:
      if (damier_score_is_uncounted (self->why->line.score))
        return !is_sure_to_win (self->rules, line->at[1], doer, 2 * self->why->moves - 2 + self->first);
      return self->why->moves == (line->length + 1 - self->first) / 2 &&
             (count_moves (self->rules, end_of (line)) > 0 ||
              !is_sure_to_win (self->rules, line->at[1], doer, line->length - 1));
    case DAMIER_CLAIM_FREE_PIECE: return is_exchange (self, 1, 0) && move->taken == damier_bit (square);
    case DAMIER_CLAIM_MULTIPLE_JUMP: return is_exchange (self, n, 0) && taken (line, self->first) == n;
    case DAMIER_CLAIM_FORK:
      return is_exchange (self, 1, 0) && damier_squares_count (find_attacked (self)) >= 2;
    case DAMIER_CLAIM_BREECHES: return is_exchange (self, 1, 0) && is_breeches (self);
    case DAMIER_CLAIM_TRAP: return is_exchange (self, 1, 0) && is_trap (self);
    case DAMIER_CLAIM_GAIN: return is_exchange (self, n, 0) || is_balance (self);
    case DAMIER_CLAIM_EXCHANGE: return is_balance (self) && damier_squares_have (move->taken, square);
    case DAMIER_CLAIM_TWO_FOR_ONE: return is_exchange (self, 2, 1);
    case DAMIER_CLAIM_THREE_FOR_TWO: return is_exchange (self, 3, 2);
    case DAMIER_CLAIM_SHOT: return is_exchange (self, n, (int) self->why->cost);
    case DAMIER_CLAIM_MAJORITY: return is_majority (self);
    case DAMIER_CLAIM_KING_CAUGHT: return catches_king (self) && is_forced_gain (self);
    case DAMIER_CLAIM_BREAKTHROUGH: return is_breakthrough (self);
    case DAMIER_CLAIM_KING_HUNT: return catches_king (self) && is_gain (self);
    case DAMIER_CLAIM_WEAK_STACK: return is_forced_gain (self) && is_weak_stack (self);
    case DAMIER_CLAIM_RESCUE: return is_rescue (self);
    case DAMIER_CLAIM_PRESSURE:
      return is_gain (self) && is_taken_later (self) &&
             lead (end_of (line), doer) - lead (&line->at[0], doer) == n && n > 0;
    case DAMIER_CLAIM_CROWN: return is_arrival (self, crowned, 1);
    case DAMIER_CLAIM_UNLOAD: return self->rules->has_stacks && is_arrival (self, unloaded, n);
    case DAMIER_CLAIM_KING_FOR_MAN:
      return is_trade (self) && n == 1 && sum (line, doer, kings_taken) == 1 &&
             sum (line, self->foe, kings_taken) == 0 && kings (&line->at[0], self->foe) > 0;
    case DAMIER_CLAIM_TRADE_AHEAD: return is_even_trade (self) && lead_in_men (self->rules, &line->at[0], doer) > 0;
    case DAMIER_CLAIM_TRADE: return is_even_trade (self);
    case DAMIER_CLAIM_HOME: return damier_bit (move->to) == self->rules->homes[doer];
    case DAMIER_CLAIM_LADDER: return is_ladder (self, self->first);
    case DAMIER_CLAIM_STEPPING_STONE:
      return is_ladder (self, 1) && line->moves[0].to == square &&
             is_jump_over (&self->why->line.moves[1], square);
    case DAMIER_CLAIM_NEXT_LADDER:
      return is_ladder (self, 2) && most_rows (self->rules, line->at[0], DAMIER_NO_SQUARE) < n;
    case DAMIER_CLAIM_ROWS: return is_run (self, self->first);
    default: return FALSE;
    }
}

static gboolean
is_true_merit (const Check *self)
{
  const DamierRules *rules = self->rules;
  const DamierPosition *before = &self->line.at[0];
  const DamierPosition *after = &self->line.at[1];
  const DamierNetMove *move = &self->line.moves[0];
  gboolean is_king = damier_squares_have (before->kings, move->from);
  DamierSquares enemies = before->pieces[self->foe];
  DamierSquare square = self->why->square;

  switch (self->why->claim)
    {
    case DAMIER_CLAIM_PASS: return move->from == DAMIER_NO_SQUARE;
    case DAMIER_CLAIM_ONLY_MOVE: return count_moves (rules, before) == 1;
    case DAMIER_CLAIM_ONLY_SAFE: return is_safe (self) && count_safe_moves (rules, before) == 1;
    case DAMIER_CLAIM_LEAST_LOSS: return count_safe_moves (rules, before) == 0;
    case DAMIER_CLAIM_SACRIFICE:
      return !ensures (self, &self->line, self->doer, 0, 0) && count_safe_moves (rules, before) > 0;
    case DAMIER_CLAIM_CAPTURE: return taken (&self->line, 0) == self->count && self->count > 0;
    case DAMIER_CLAIM_TAKE_MOST: return taken (&self->line, 0) == self->count && is_overruled (rules, before, square);
    case DAMIER_CLAIM_ESCAPE:
      return is_quiet (self) &&
             damier_squares_have (find_takeable (rules, turned (*before), DAMIER_NO_SQUARE), square);
    case DAMIER_CLAIM_BIND:
      return count_safe_moves (rules, after) == self->count &&
             count_safe_moves (rules, &self->other.at[1]) > self->count;
    case DAMIER_CLAIM_ATTACK: return is_quiet (self) && damier_squares_have (find_attacked (self), square);
    case DAMIER_CLAIM_CENTRE:
      return is_quiet (self) && enters (self, is_international (rules) ? "22 23 28 29" : "14 15 18 19");
    case DAMIER_CLAIM_SUPPORT:
      return is_quiet (self) && gap (rules->grid, move->to, square) == 1 &&
             damier_squares_have (after->pieces[self->doer], square);
    case DAMIER_CLAIM_APPROACH:
      return is_quiet (self) && is_king &&
             nearest (rules->grid, move->to, enemies) < nearest (rules->grid, move->from, enemies);
    case DAMIER_CLAIM_LONG_DIAGONAL:
      return is_quiet (self) && is_king && enters (self, "5 10 14 19 23 28 32 37 41 46");
    case DAMIER_CLAIM_DEVELOP: return taken (&self->line, 0) == 0 && is_at_rest (rules, after) && !is_king;
    case DAMIER_CLAIM_OFFER:
      return !is_at_rest (rules, after) && ensures (self, &self->line, self->doer, 0, 0);
    case DAMIER_CLAIM_SAFE: return is_quiet (self);
    case DAMIER_CLAIM_BLOCK:
      return most_rows (rules, turned (*before), square) == self->count &&
             most_rows (rules, *after, DAMIER_NO_SQUARE) < self->count;
    case DAMIER_CLAIM_STRAGGLER:
      return move->from == square && is_hindmost (before, self->doer, square) &&
             rows (&self->line, 0) > 0 && (self->other.length == 0 || self->other.moves[0].from != square);
    default: return is_true_achievement (self);
    }
}

static gboolean
is_true (const Check *self)
{
  const Play *line = &self->line;

  switch (self->why->claim)
    {
    case DAMIER_CLAIM_GENERAL: return TRUE;
    case DAMIER_CLAIM_LOSES:
    case DAMIER_CLAIM_DRAWS: return line->length == 1; /* the game's past decides: see test-truth.c */
    case DAMIER_CLAIM_BACK_ROW: return line->moves[0].from == self->why->square && is_guard_kept (self, G_MAXUINT);
    case DAMIER_CLAIM_TAKEN: return is_taken (self);
    case DAMIER_CLAIM_GUARD_LOST: return is_guard_lost (self);
    case DAMIER_CLAIM_WORSE_EXCHANGE: return is_worse_exchange (self);
    case DAMIER_CLAIM_FEWER_KINGS: return has_extra_kings (self, self->foe, -self->count);
    case DAMIER_CLAIM_MORE_KINGS: return has_extra_kings (self, self->doer, self->count);
    case DAMIER_CLAIM_CRAMPED: return is_cramped (self);
    case DAMIER_CLAIM_LOST_GROUND:
      return line->length == 2 * self->why->cost && self->other.length >= line->length &&
             ground (self, &self->other) - ground (self, line) == self->count;
    case DAMIER_CLAIM_NO_GROUND: return rows (line, 0) <= 0 && rows (&self->other, 0) > 0;
    case DAMIER_CLAIM_NO_THREAT: return has_no_threat (self);
    case DAMIER_CLAIM_UNUSED_LADDER: return is_ladder (self, 0) && line->moves[0].from == self->why->square;
    case DAMIER_CLAIM_SHUFFLING: return line->length == 5 && sum (line, self->doer, rows) <= 0;
    case DAMIER_CLAIM_LEFT_BEHIND: return is_left_behind (self);
    default: return is_true_merit (self);
    }
}

/* clang-format on */

/* Words */

/* A number is a square's name unless a noun or the word "for" says that it counts something. */
static gboolean
marks_what_it_names (const DamierExplanation *why, const char *text)
{
  g_autoptr (GRegex) names =
      g_regex_new ("(?<=on |[0-9][-x])[a-h]?[0-9]+|[a-h]?[0-9]+(?=[-x][a-h]?[0-9])", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gboolean names_any = g_regex_match (names, text, 0, &match);

  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 0);
      const char *rest = name;

      if (!damier_squares_have (why->squares, damier_square_scan (why->rules, &rest)))
        return FALSE;
    }
  return names_any == damier_explanation_names_squares (why);
}

/* What is said of the way that the doer's first move takes, and of kings won. */
static gboolean
has_true_remarks (const Check *self, const char *text)
{
  const DamierPosition *before = &self->line.at[self->first];
  const DamierNetMove *move = &self->line.moves[self->first];
  gboolean is_king = damier_squares_have (before->kings, move->from);
  int price = sum (&self->line, self->foe, taken) - sum (&self->line, self->doer, taken);
  int back = self->doer == DAMIER_WHITE ? 2 : 0;

  if (strstr (text, "a king too") != NULL &&
      kings (end_of (&self->line), self->doer) <= kings (&self->why->start, self->doer))
    return FALSE;
  if (strstr (text, "backward") != NULL)
    return !is_king &&
           (move->taken & (find_faced (self->rules, before, move->from, back) |
                           find_faced (self->rules, before, move->from, back + 1))) != 0;
  if (strstr (text, "afar") != NULL)
    {
      DAMIER_FOR_EACH_SQUARE (square,
                              move->taken & find_all_faced (self->rules, before, move->from))
        if (gap (self->rules->grid, move->from, square) > 1)
          return TRUE;
      return FALSE;
    }
  return strstr (text, "That costs") == NULL || price > 0;
}

static gboolean
has_fitting_words (const Check *self, const char *text)
{
  g_autofree char *distance = g_strdup_printf (" %u move", self->why->moves);

  return (g_str_has_suffix (text, ".") ||
          (self->why->stance == DAMIER_STANCE_PRAISE && g_str_has_suffix (text, "!"))) &&
         strchr (text, '?') == NULL &&
         strstr (text, self->foe == DAMIER_BLACK ? "Black" : "White") == NULL &&
         (self->why->moves <= 2 || strstr (text, distance) != NULL) &&
         (strstr (text, " first.") == NULL ||
          (taken (&self->line, 0) == 0 && taken (&self->line, 1) > 0)) &&
         has_true_remarks (self, text) && marks_what_it_names (self->why, text);
}

static char *
write_line (const DamierRules *rules, const DamierLine *line)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < line->length; i++)
    damier_move_append (&line->moves[i], rules, NULL, g_string_append_c (text, ' '));
  return g_string_free (text, FALSE);
}

static void
report (const DamierExplanation *why, const char *text, gboolean holds)
{
  g_autofree char *fen = damier_fen_write (why->rules, &why->start);
  g_autofree char *line = write_line (why->rules, &why->line);
  g_autofree char *other = write_line (why->rules, &why->other);

  if (!holds)
    g_test_fail_printf ("“%s” is false of %s:%s (against%s)", text, fen, line, other);
  g_test_message ("%s “%s” %s:%s (against%s)", holds ? "true" : "FALSE", text, fen, line, other);
}

void
assert_true_reason (const DamierExplanation *why)
{
  g_autofree char *text = damier_explanation_describe (why);
  Check self = {
    .why = why,
    .rules = why->rules,
    .first = why->stance == DAMIER_STANCE_FAULT,
    .count = (int) why->count,
  };
  gboolean holds;

  self.doer = self.first == 0 ? why->start.to_move : !why->start.to_move;
  self.foe = !self.doer;
  replay (&self.line, why, &why->line);
  replay (&self.other, why, &why->other);

  /* No move is its own alternative. */
  holds =
      (self.other.length == 0 || !damier_position_equal (&self.line.at[1], &self.other.at[1])) &&
      is_true (&self) && has_fitting_words (&self, text);
  if (!holds || g_test_verbose ())
    report (why, text, holds);
}
