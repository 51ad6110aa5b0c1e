#include "engine/standard-pursuit.h"

#include "engine/standard-endgames.h"
#include "engine/standard-placement.h"
#include "rules/draughts-moves.h"

#include <string.h>

#define READER_BYTES (4 << 20)

/* For the solutions that are kept and the one being made. Three kings against three need it all. */
#define MAX_BYTES (43 << 20)
#define MAX_SOLUTIONS 8

/* A position stands twice before it is barred, and the count of S7 leaves no time for more. */
#define MAX_BARRED (DAMIER_DRAUGHTS_STALL_LIMIT / 2)

/* Added to the plies of any win but the thrifty one. */
#define SPENDTHRIFT_COST 100

/* Here the board is turned, if need be, so that the winner is Black. */
#define WINNER DAMIER_BLACK
#define LOSER DAMIER_WHITE

/* All that a solution depends on. */
typedef struct
{
  guint32 men[2];
  guint n_kings[2];
  gboolean is_thrifty; /* giving a piece for nothing is not counted as progress */
  DamierSide first;    /* see damier_standard_placement_spread() */
  guint n_barred;
  DamierStandardBoard barred[MAX_BARRED];
} Problem;

typedef struct
{
  Problem problem;
  DamierStandardSlice slice;
  guint8 distances[];
} Solution;

typedef struct
{
  DamierStandardJudge judge;
  const DamierPursuit *pursuit;
  const DamierStandardSlices *all;
  DamierResultReader reader; /* if the pursuit has a store */
  gboolean has_failed;
  GQueue *solutions; /* the last used first */
  Problem problem;
} Pursuer;

static DamierStandardBoard
get_board (const DamierPursuit *pursuit, const DamierPosition *position)
{
  DamierStandardBoard board = damier_standard_board_from (position);

  return pursuit->winner == WINNER ? board : damier_standard_board_turn (&board);
}

static guint
count_plies_left (const DamierPursuit *pursuit)
{
  return DAMIER_DRAUGHTS_STALL_LIMIT -
         MIN (pursuit->past->stall.plies, DAMIER_DRAUGHTS_STALL_LIMIT);
}

/* The positions that a third time would draw, if the winner could have used them. */
static guint
list_barred (const DamierPursuit *pursuit, DamierStandardBoard barred[MAX_BARRED])
{
  const GArray *repeated = pursuit->past->stall.plies > 0 ? pursuit->past->repeated : NULL;
  guint n_barred = 0;

  for (guint i = 0; repeated != NULL && i < repeated->len && n_barred < MAX_BARRED; i++)
    {
      const DamierPosition *position = &g_array_index (repeated, DamierPosition, i);
      int score = 0;

      damier_tables_probe (pursuit->tables, &damier_standard_rules, position, &score);
      if (position->to_move == pursuit->winner ? score > 0 : score < 0)
        barred[n_barred++] = get_board (pursuit, position);
    }
  return n_barred;
}

gboolean
damier_standard_has_time (const DamierPursuit *pursuit)
{
  DamierStandardBoard board = damier_standard_board_from (&pursuit->position);
  DamierStandardBoard barred[MAX_BARRED];
  guint longest = DAMIER_STANDARD_LONGEST_SMALL_PURSUIT;

  if (pursuit->past->stall.plies == 0)
    return TRUE;
  if (pursuit->store != NULL)
    longest = damier_result_store_get_longest (
        pursuit->store,
        damier_standard_slices_locate (damier_standard_slices_get (), &board).slice);
  return longest <= count_plies_left (pursuit) && list_barred (pursuit, barred) == 0;
}

static DamierValue
look_up (DamierStandardJudge *judge, const DamierStandardBoard *board)
{
  Pursuer *self = (Pursuer *) judge;
  DamierPosition position;
  int score = 0;

  if (self->pursuit->store != NULL)
    return damier_result_reader_read (&self->reader,
                                      damier_standard_slices_locate (self->all, board));

  position = damier_standard_board_to (board);
  if (!damier_tables_probe (self->pursuit->tables, &damier_standard_rules, &position, &score))
    self->has_failed = TRUE;
  return CLAMP (score, DAMIER_VALUE_LOSS, DAMIER_VALUE_WIN);
}

/* Whether the loser can take a piece and lose none in return. */
static gboolean
is_gift (const DamierStandardBoard *board)
{
  DamierStandardBoard after[DAMIER_BOARD_MAX_CAPTURES];
  guint n_captures =
      board->to_move == LOSER ? damier_standard_board_list_captures (board, after) : 0;

  for (guint i = 0; i < n_captures; i++)
    if (damier_standard_board_get_landings (&after[i]) == 0)
      return TRUE;
  return FALSE;
}

static DamierValue
judge_progress (gpointer data, const DamierStandardBoard *board)
{
  Pursuer *self = data;

  if (self->problem.is_thrifty && is_gift (board))
    return DAMIER_VALUE_DRAW;
  return damier_standard_judge (&self->judge, board);
}

static gboolean
has_failed (const Pursuer *self)
{
  return self->has_failed || self->reader.has_failed ||
         g_cancellable_is_cancelled (self->pursuit->past->cancellable);
}

static void
make_room (GQueue *solutions, gsize bytes)
{
  guint n_kept = 0;

  for (const GList *link = solutions->head; link != NULL; link = link->next)
    {
      bytes += damier_standard_placement_count (&((const Solution *) link->data)->slice);
      n_kept += bytes <= MAX_BYTES;
    }
  while (solutions->length > MIN (n_kept, MAX_SOLUTIONS - 1))
    g_free (g_queue_pop_tail (solutions));
}

static Solution *
solve (Pursuer *self)
{
  const Problem *problem = &self->problem;
  DamierStandardPlacement placement = {
    .slice = { { damier_darks_count (problem->men[0]), damier_darks_count (problem->men[1]) },
               { problem->n_kings[0], problem->n_kings[1] } },
    .men = { problem->men[0], problem->men[1] },
    .judge = judge_progress,
    .data = self,
    .cancellable = self->pursuit->past->cancellable,
  };
  g_autofree guint32 *won = NULL;
  Solution *solution;
  gsize n_words;
  gsize size;

  damier_standard_slice_measure (&placement.slice);
  n_words = placement.slice.placement_words;
  size = damier_standard_placement_count (&placement.slice);
  make_room (self->solutions, size + 2 * n_words * sizeof *won);
  won = g_new0 (guint32, 2 * n_words);
  solution = g_malloc0 (sizeof *solution + size);
  solution->problem = *problem;
  solution->slice = placement.slice;

  placement.won[WINNER][WINNER] = won;
  placement.won[WINNER][LOSER] = won + n_words;
  placement.distances = solution->distances;
  damier_standard_placement_init (&placement);
  for (guint i = 0; i < problem->n_barred; i++)
    damier_standard_placement_bar (&placement, &problem->barred[i]);
  damier_standard_placement_seed (&placement);
  damier_standard_placement_spread (&placement, WINNER, problem->first);
  damier_standard_placement_clear (&placement);
  return solution;
}

/* NULL when it fails. */
static const Solution *
find_solution (Pursuer *self)
{
  Solution *solution = NULL;

  for (GList *link = self->solutions->head; link != NULL && solution == NULL; link = link->next)
    if (memcmp (&((Solution *) link->data)->problem, &self->problem, sizeof self->problem) == 0)
      solution = link->data;

  if (solution != NULL)
    g_queue_remove (self->solutions, solution);
  else if (!has_failed (self))
    {
      solution = solve (self);
      if (has_failed (self))
        g_clear_pointer (&solution, g_free);
    }
  if (solution != NULL)
    g_queue_push_head (self->solutions, solution);
  return solution;
}

/* With the loser to move. */
static guint
read_plies (Pursuer *self, const DamierStandardBoard *board)
{
  const Solution *solution = find_solution (self);
  guint distance = 0;

  if (solution != NULL)
    distance =
        solution->distances[damier_standard_placement_number (&solution->slice, board->kings)];
  return distance > 0 ? distance - 1 : DAMIER_PURSUIT_FAILS;
}

/* To progress, or to the end of the game. */
static guint
count_plies (Pursuer *self, const DamierStandardBoard *board)
{
  guint32 empty = damier_standard_board_get_empty (board);
  guint fewest = DAMIER_PURSUIT_FAILS - 1;

  if (damier_standard_board_get_landings (board) != 0)
    return self->problem.is_thrifty && is_gift (board) ? DAMIER_PURSUIT_FAILS : 1;
  if (board->to_move == LOSER)
    return read_plies (self, board);

  DAMIER_FOR_EACH_BIT (from, board->men[WINNER])
  DAMIER_FOR_EACH_BIT (to, damier_darks_ahead (from, WINNER) & empty)
  {
    DamierStandardBoard after = damier_standard_board_move (board, from, to);

    if (judge_progress (self, &after) == DAMIER_VALUE_LOSS)
      return 1;
  }
  DAMIER_FOR_EACH_BIT (from, board->kings[WINNER])
  DAMIER_FOR_EACH_BIT (to, damier_darks_around (from) & empty)
  {
    DamierStandardBoard after = damier_standard_board_move (board, from, to);
    guint plies = read_plies (self, &after);

    fewest = MIN (fewest, plies);
  }
  return fewest + 1;
}

static gboolean
is_ahead (const DamierStandardBoard *board)
{
  return damier_darks_count (damier_standard_board_get_pieces (board, WINNER)) >
         damier_darks_count (damier_standard_board_get_pieces (board, LOSER));
}

/* The quickest progress is often to give a spare piece away, so a winner who has one first looks
 * for a thrifty way. A count of plies may be one too high: where that decides, solving with the
 * other side first tells. */
static guint
find_cost (Pursuer *self, const DamierStandardBoard *board)
{
  guint left = count_plies_left (self->pursuit);
  guint plies;

  if (self->pursuit->past->stall.plies == 0)
    return is_ahead (board) && is_gift (board) ? SPENDTHRIFT_COST : 0;

  self->problem.is_thrifty = is_ahead (board);
  plies = count_plies (self, board);
  if (plies <= left)
    return plies;

  self->problem.is_thrifty = FALSE;
  plies = count_plies (self, board);
  if (plies == left + 1)
    {
      self->problem.first = WINNER;
      plies = count_plies (self, board);
    }
  return plies <= left ? SPENDTHRIFT_COST + plies : DAMIER_PURSUIT_FAILS;
}

gboolean
damier_standard_pursue (const DamierPursuit *pursuit, GQueue *solutions, guint *cost)
{
  DamierStandardBoard board = get_board (pursuit, &pursuit->position);
  Pursuer self = {
    .judge = { look_up },
    .pursuit = pursuit,
    .all = damier_standard_slices_get (),
    .solutions = solutions,
    .problem = { { board.men[0], board.men[1] },
                 { damier_darks_count (board.kings[0]), damier_darks_count (board.kings[1]) },
                 .first = LOSER },
  };

  /* Without a king every move is progress. */
  *cost = 0;
  if (pursuit->position.kings == 0 && pursuit->past->stall.plies > 0)
    return TRUE;

  self.problem.n_barred = list_barred (pursuit, self.problem.barred);
  if (pursuit->store != NULL)
    damier_result_reader_init (&self.reader, pursuit->store, READER_BYTES);
  *cost = find_cost (&self, &board);
  if (pursuit->store != NULL)
    damier_result_reader_clear (&self.reader);
  return !has_failed (&self);
}
