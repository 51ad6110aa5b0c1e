/* What each level says of its way of playing is true. All are asked about the same positions, and
 * the habit that a level names must show in its moves more than in any other's. The habits are
 * told here from the positions before and after a move, with none of the engine's code. Run with
 * --verbose to see the shares. */

#include "engine/levels.h"
#include "support.h"

#include <string.h>

#define LAST_LEVEL_WITH_A_HABIT 6
#define N_POSITIONS 500

/* In points of a hundred, over the level that comes next. */
#define LEAST_LEAD 5

typedef struct
{
  const DamierRules *rules;
  DamierSide side;
  DamierPosition before;
  DamierPosition after;
  DamierMove move;
} Played;

typedef struct
{
  const char *words; /* of the level's sentence */
  gboolean (*shows) (const Played *played);
  guint least_share; /* of the turns in which it had the choice, in a hundred */
} Habit;

static gboolean
has_capture (const DamierRules *rules, const DamierPosition *position)
{
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  return moves.length > 0 && moves.moves[0].taken != 0;
}

static gboolean
has_safe_capture (const DamierRules *rules, const DamierPosition *position)
{
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length && moves.moves[i].taken != 0; i++)
    {
      DamierPosition after = *position;

      rules->apply (&after, &moves.moves[i]);
      if (!has_capture (rules, &after))
        return TRUE;
    }
  return FALSE;
}

static gboolean
leaves_a_piece (const Played *self)
{
  return has_safe_capture (self->rules, &self->after);
}

static gboolean
offers_a_trade (const Played *self)
{
  return !has_capture (self->rules, &self->before) && has_capture (self->rules, &self->after) &&
         !leaves_a_piece (self);
}

/* How far the piece on that square has come, in rows. */
static int
measure_lead (const Played *self, DamierSquare square)
{
  int rank = damier_square_rank (self->rules->grid, square);
  int row = rank + damier_square_file (self->rules->grid, square);

  if (self->rules != RACE)
    return self->side == DAMIER_WHITE ? rank : self->rules->grid->size - 1 - rank;
  row = self->side == DAMIER_BLACK ? row : 14 - row;
  return damier_squares_have (self->before.kings, square) ? 28 - row : row;
}

/* How many of `pieces` are ahead of the one that moved, or with a `sign` of -1 behind it. */
static guint
count_ahead (const Played *self, DamierSquares pieces, int sign)
{
  guint count = 0;

  DAMIER_FOR_EACH_SQUARE (piece, pieces)
    count += sign * (measure_lead (self, piece) - measure_lead (self, self->move.squares[0])) > 0;
  return count;
}

static gboolean
moves_front_man (const Played *self)
{
  DamierSquares men = damier_position_men (&self->before, self->side);

  return damier_squares_have (men, self->move.squares[0]) && count_ahead (self, men, 1) == 0;
}

static gboolean
moves_front_piece (const Played *self)
{
  return count_ahead (self, self->before.pieces[self->side], 1) == 0;
}

static gboolean
moves_last_piece (const Played *self)
{
  return count_ahead (self, self->before.pieces[self->side], -1) == 0;
}

static gboolean
ends_on_a_side (const Played *self)
{
  int file = damier_square_file (self->rules->grid, damier_move_to (&self->move));

  return file == 0 || file == self->rules->grid->size - 1;
}

static gboolean
ends_in_the_middle (const Played *self)
{
  int file = damier_square_file (self->rules->grid, damier_move_to (&self->move));
  int rank = damier_square_rank (self->rules->grid, damier_move_to (&self->move));
  int half = self->rules->grid->size / 2;

  if (self->rules == RACE)
    return ABS (file - rank) <= 1;
  return MIN (file, rank) >= half - 2 && MAX (file, rank) < half + 2;
}

static guint
count_neighbours (const Played *self, DamierSquares pieces)
{
  guint pairs = 0;

  DAMIER_FOR_EACH_SQUARE (a, pieces)
    DAMIER_FOR_EACH_SQUARE (b, pieces)
      pairs += damier_squares_touch (self->rules->grid, a, b);
  return pairs;
}

static gboolean
closes_ranks (const Played *self)
{
  return count_neighbours (self, self->after.pieces[self->side]) >
         count_neighbours (self, self->before.pieces[self->side]);
}

static gboolean
jumps (const Played *self)
{
  for (guint i = 1; i < self->move.length; i++)
    if (!damier_squares_touch (self->rules->grid, self->move.squares[i - 1], self->move.squares[i]))
      return TRUE;
  return FALSE;
}

static gboolean
steps (const Played *self)
{
  return !jumps (self);
}

static const Habit draughts_habits[LAST_LEVEL_WITH_A_HABIT] = {
  { "often leave you a piece", leaves_a_piece, 20 },
  { "rush my front man", moves_front_man, 33 },
  { "the sides", ends_on_a_side, 50 },
  { "give you a piece and take one back", offers_a_trade, 50 },
  { "the middle", ends_in_the_middle, 50 },
  { "close together", closes_ranks, 50 },
};

static const Habit race_habits[LAST_LEVEL_WITH_A_HABIT] = {
  { "little steps", steps, 75 },
  { "my front piece", moves_front_piece, 33 },
  { "my last piece", moves_last_piece, 33 },
  { "rather jump than step", jumps, 75 },
  { "the middle", ends_in_the_middle, 50 },
  { "close together", closes_ranks, 50 },
};

static gboolean
shows (const Habit *habit, const DamierHistory *history, const DamierMove *move)
{
  Played played = { history->rules, history->position.to_move, history->position, .move = *move };

  damier_rules_play (played.rules, &played.before, move, &played.after, NULL);
  return habit->shows (&played);
}

/* Nobody who says that he loves jumps means that he would jump backward in a race. */
static gboolean
is_sensible (const DamierHistory *history, const DamierMove *move)
{
  DamierHistory next = *history;

  damier_history_play (&next, move);
  return history->rules != RACE || next.stall.plies == 0;
}

static gboolean
is_a_choice (const Habit *habit, const DamierHistory *history, GArray *moves)
{
  gboolean is_met[2] = { FALSE, FALSE };

  for (guint i = 0; i < moves->len; i++)
    if (is_sensible (history, &g_array_index (moves, DamierMove, i)))
      is_met[shows (habit, history, &g_array_index (moves, DamierMove, i))] = TRUE;
  return is_met[FALSE] && is_met[TRUE];
}

typedef struct
{
  const Habit *habits;
  guint choices[LAST_LEVEL_WITH_A_HABIT];
  guint shown[LAST_LEVEL_WITH_A_HABIT][LAST_LEVEL_WITH_A_HABIT]; /* by habit, then by level */
} Survey;

static void
survey_position (Survey *self, DamierEngine *engine, const DamierHistory *history, guint32 seed)
{
  g_autoptr (GArray) moves = damier_rules_list_moves (history->rules, &history->position);
  DamierMove chosen[LAST_LEVEL_WITH_A_HABIT];

  if (moves->len == 1)
    return;
  for (guint i = 0; i < LAST_LEVEL_WITH_A_HABIT; i++)
    chosen[i] = choose_move ((Player){ { .level = i + 1, .seed = seed } }, engine, history);
  for (guint habit = 0; habit < LAST_LEVEL_WITH_A_HABIT; habit++)
    if (is_a_choice (&self->habits[habit], history, moves))
      {
        self->choices[habit]++;
        for (guint i = 0; i < LAST_LEVEL_WITH_A_HABIT; i++)
          self->shown[habit][i] += shows (&self->habits[habit], history, &chosen[i]);
      }
}

/* Every third position of games between two players of level 4. */
static void
survey_games (Survey *self, const DamierRules *rules, guint n_positions)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  DamierHistory history = history_of (rules, NULL, NULL);

  for (guint32 ply = 1; ply <= 3 * n_positions; ply++)
    {
      DamierMove move = choose_move ((Player){ { .level = 4, .seed = ply } }, engine, &history);
      int score;

      damier_history_play (&history, &move);
      if (damier_history_judge (&history, &score))
        history = history_of (rules, NULL, NULL);
      else if (ply % 3 == 0)
        survey_position (self, engine, &history, ~ply);
    }
}

static void
test_habits_show (gconstpointer rules)
{
  Survey survey = { rules == RACE ? race_habits : draughts_habits };

  survey_games (&survey, rules, g_test_thorough () ? 4 * N_POSITIONS : N_POSITIONS);
  for (guint own = 0; own < LAST_LEVEL_WITH_A_HABIT; own++)
    {
      const Habit *habit = &survey.habits[own];
      guint share = 100 * survey.shown[own][own] / MAX (survey.choices[own], 1);
      guint next = 0;

      for (guint other = 0; other < LAST_LEVEL_WITH_A_HABIT; other++)
        if (other != own)
          next = MAX (next, 100 * survey.shown[own][other] / MAX (survey.choices[own], 1));
      g_test_message ("level %u, “%s”: %u%% of %u choices; any other level, %u%% at most", own + 1,
                      habit->words, share, survey.choices[own], next);
      g_assert_nonnull (strstr (damier_level_describe_manner (own + 1, rules), habit->words));
      g_assert_cmpuint (share, >=, habit->least_share);
      g_assert_cmpuint (share, >=, next + LEAST_LEAD);
    }
}

static guint
measure_depth (const DamierHistory *history, guint level)
{
  g_autoptr (DamierAnswer) answer = ask (history, (DamierQuestion){ .level = level });

  return answer->depth;
}

static void
test_top_levels_look_ahead (gconstpointer rules)
{
  DamierHistory history = history_of (rules, NULL, NULL);
  guint depth = measure_depth (&history, 7);

  g_assert_nonnull (strstr (damier_level_describe_manner (7, rules), "several moves ahead"));
  g_assert_cmpuint (depth, >=, 5);
  g_assert_nonnull (strstr (damier_level_describe_manner (8, rules), "further ahead"));
  g_assert_cmpuint (measure_depth (&history, 8), >, depth);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  add_test_for_each_game ("habits-show", test_habits_show);
  add_test_for_each_game ("top-levels-look-ahead", test_top_levels_look_ahead);
  return g_test_run ();
}
