/* The course teaches three kings against two, and counts the moves against the longest defence,
 * which tables of results cannot give. With no men every capture leads into the tables with
 * distances. So the solver of placements gives the plies to the very end, if each capture is handed
 * to it at the pass that matches its distance. */

#include "engine/score.h"
#include "engine/standard-endgames.h"
#include "engine/standard-placement.h"
#include "rules/standard-moves.h"

#define N_POSITIONS (4960 * 496)

/* Above the longest win with four pieces. */
#define MAX_PLIES 112

/* The three kings are Black's here. */
typedef struct
{
  DamierTables *tables;
  DamierStandardSlice slice;
  guint8 distances[2][N_POSITIONS]; /* by the winner */
} Solution;

typedef struct
{
  const Solution *solution;
  DamierSide winner;
  GArray *captures[MAX_PLIES]; /* the boards that the winner wins in so many plies */
  guint longest;
} Schedule;

static gboolean
covers (const DamierPosition *position)
{
  guint black = damier_squares_count (position->pieces[DAMIER_BLACK]);
  guint white = damier_squares_count (position->pieces[DAMIER_WHITE]);

  return MIN (black, white) == 2 && MAX (black, white) == 3 &&
         position->kings == damier_position_occupied (position);
}

/* The score if the player to move loses, or else 0. */
static int
read_loss (const Solution *self, const DamierPosition *position)
{
  DamierStandardBoard board = damier_standard_board_from (position);
  int distance;

  if (damier_darks_count (board.kings[DAMIER_BLACK]) != 3)
    board = damier_standard_board_turn (&board);
  distance = self->distances[damier_opponent (board.to_move)]
                            [damier_standard_placement_number (&self->slice, board.kings)];
  return distance > 0 ? distance - 1 - DAMIER_SCORE_WIN : 0;
}

/* Exact for captures. Among steps it finds the quickest win, if there is one. */
static int
try_moves (const Solution *self, const DamierPosition *position)
{
  int best = -DAMIER_SCORE_WIN;
  DamierNetMoveList moves;

  damier_standard_list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;
      int score = 0;

      damier_standard_apply (&after, &moves.moves[i]);
      if (moves.moves[i].taken != 0)
        damier_tables_probe (self->tables, &damier_standard_rules, &after, &score);
      else
        score = read_loss (self, &after);
      best = MAX (best, damier_endgame_back_up (score));
    }
  return best;
}

static DamierValue
put_off (gpointer data, const DamierStandardBoard *board)
{
  Schedule *schedule = data;
  DamierPosition position = damier_standard_board_to (board);
  int score = try_moves (schedule->solution, &position);

  if (board->to_move == schedule->winner ? score > 0 : score < 0)
    {
      g_array_append_vals (schedule->captures[damier_score_get_plies (score)], board, 1);
      schedule->longest = MAX (schedule->longest, damier_score_get_plies (score));
    }
  return DAMIER_VALUE_DRAW;
}

/* The winner moves at odd distances. */
static void
spread (DamierStandardPlacement *placement, const Schedule *schedule)
{
  DamierSide winner = schedule->winner;
  gboolean has_found = TRUE;

  damier_standard_placement_begin (placement);
  for (guint ply = 1; has_found || ply <= schedule->longest + 1; ply++)
    {
      const GArray *due = ply < MAX_PLIES ? schedule->captures[ply] : NULL;

      if (ply > 1)
        has_found = damier_standard_placement_pass (
            placement, winner, ply % 2 == 1 ? winner : damier_opponent (winner));
      for (guint i = 0; due != NULL && i < due->len; i++)
        damier_standard_placement_add (placement, winner,
                                       &g_array_index (due, DamierStandardBoard, i));
    }
}

static void
solve_for (Solution *self, DamierSide winner, GCancellable *cancellable)
{
  g_autofree guint32 *won = g_new0 (guint32, 2 * self->slice.placement_words);
  Schedule schedule = { self, winner };
  DamierStandardPlacement placement = {
    .slice = self->slice,
    .judge = put_off,
    .data = &schedule,
    .cancellable = cancellable,
    .distances = self->distances[winner],
  };

  placement.won[winner][DAMIER_BLACK] = won;
  placement.won[winner][DAMIER_WHITE] = won + self->slice.placement_words;
  for (guint ply = 0; ply < MAX_PLIES; ply++)
    schedule.captures[ply] = g_array_new (FALSE, FALSE, sizeof (DamierStandardBoard));

  damier_standard_placement_init (&placement);
  damier_standard_placement_seed (&placement);
  spread (&placement, &schedule);
  damier_standard_placement_clear (&placement);

  for (guint ply = 0; ply < MAX_PLIES; ply++)
    g_array_unref (schedule.captures[ply]);
}

static gpointer
solve (DamierTables *tables, GCancellable *cancellable)
{
  g_autofree Solution *self = g_new0 (Solution, 1);

  self->tables = tables;
  self->slice = (DamierStandardSlice){ .n_kings = { 3, 2 } };
  damier_standard_slice_measure (&self->slice);
  solve_for (self, DAMIER_BLACK, cancellable);
  solve_for (self, DAMIER_WHITE, cancellable);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

static int
probe (gconstpointer solution, const DamierPosition *position)
{
  int loss = read_loss (solution, position);

  return loss != 0 ? loss : try_moves (solution, position);
}

const DamierTaughtEnding damier_standard_taught_ending = { covers, solve, probe };
