/* International's endgame tables under the counts of I8. With `-m thorough` the tests make those of
 * four pieces too, check every position, and take some minutes. */

#include "engine/ending.h"
#include "engine/international-endgames.h"
#include "engine/levels.h"
#include "rules/international-draws.h"
#include "rules/international-moves.h"
#include "support.h"

#include <glib/gstdio.h>

static const DamierRules *const rules = &damier_international_rules;
static char *folder;
static DamierTables *tables;
static guint max_pieces;

typedef struct
{
  DamierPosition position;
  DamierStall stall;
} State;

typedef void (*Visitor) (const State *state, gpointer data);

static State
start_at (const DamierPosition *position)
{
  State state = { *position };

  rules->track_stall (&state.stall, NULL, position);
  return state;
}

static State
play (const State *state, const DamierNetMove *move)
{
  State after = *state;

  rules->apply (&after.position, move);
  rules->track_stall (&after.stall, &state->position, &after.position);
  return after;
}

static int
probe (const State *state)
{
  int score;

  g_assert_true (damier_tables_probe_in_game (tables, rules, &state->position,
                                              &(DamierPast){ state->stall }, &score));
  return score;
}

/* The score by the rules alone, given `judge` for the states that follow. I7 comes before I8. */
static int
score_by_moves (const State *state, int (*judge) (const State *))
{
  DamierNetMoveList moves;
  int best = -DAMIER_SCORE_WIN;

  rules->list_net_moves (&state->position, &moves);
  if (moves.length > 0 && damier_rules_count_plies_left (rules, &state->stall) == 0)
    return 0;
  for (guint i = 0; i < moves.length; i++)
    {
      State after = play (state, &moves.moves[i]);
      int score = -judge (&after);

      best = MAX (best, score - CLAMP (score, -1, 1));
    }
  return best;
}

/* Adds White's pieces, then Black's, each on a later square than the last of its colour. */
static void
place (DamierPosition position,
       guint whites,
       guint blacks,
       Visitor visit,
       gpointer data) // NOLINT(misc-no-recursion)
{
  DamierSide side = whites > 0 ? DAMIER_WHITE : DAMIER_BLACK;

  if (blacks == 0)
    {
      State state = start_at (&position);

      visit (&state, data);
      return;
    }
  DAMIER_FOR_EACH_SQUARE (square, damier_international_empty (&position))
    for (int is_king = damier_squares_have (damier_international_far_row (side), square);
         is_king <= TRUE && damier_bit (square) > position.pieces[side]; is_king++)
      {
        DamierPosition more = position;

        more.pieces[side] |= damier_bit (square);
        more.kings |= is_king ? damier_bit (square) : 0;
        place (more, whites - (whites > 0), blacks - (whites == 0), visit, data);
      }
}

static void
visit_all (guint pieces, DamierSide to_move, Visitor visit, gpointer data)
{
  for (guint whites = 1; whites < pieces; whites++)
    place ((DamierPosition){ .to_move = to_move }, whites, pieces - whites, visit, data);
}

typedef struct
{
  guint placements;
  guint longest[4];  /* in plies, by the pieces that a lone king faces; at 0, with no countdown */
  guint kings[2][3]; /* of three kings against one, by who is to move: losses, draws, wins */
} Counts;

static void
count (const State *state, gpointer data)
{
  const DamierPosition *position = &state->position;
  guint hunters = damier_international_count_hunters (position);
  Counts *counts = data;
  int score;

  g_assert_true (damier_tables_probe (tables, rules, position, &score));
  counts->placements++;
  if (score != 0)
    counts->longest[hunters] = MAX (counts->longest[hunters], damier_score_get_plies (score));
  if (position->kings == damier_position_occupied (position) && hunters == 3)
    counts->kings[damier_squares_count (position->pieces[position->to_move]) == 1]
                 [CLAMP (score, -1, 1) + 1]++;
}

/* The tables leave I8 out, which is right only because every result fits in its counts. */
static void
test_counts (void)
{
  static const guint placements[] = { 0, 0, 8845, 806300, 41971200 };
  static const guint kings[2][3] = { { 0, 434756, 486444 }, { 40586, 863802, 16812 } };
  Counts counts = { 0 };

  for (guint pieces = 2; pieces <= MIN (max_pieces, G_N_ELEMENTS (placements) - 1); pieces++)
    {
      counts.placements = 0;
      visit_all (pieces, DAMIER_WHITE, count, &counts);
      g_assert_cmpuint (counts.placements, ==, placements[pieces]);
    }
  g_test_message ("The longest results take %u plies, and against a lone king %u, %u and %u",
                  counts.longest[0], counts.longest[1], counts.longest[2], counts.longest[3]);
  g_assert_cmpuint (counts.longest[0], <=, DAMIER_INTERNATIONAL_STALL_LIMIT);
  g_assert_cmpuint (counts.longest[1], <=, DAMIER_INTERNATIONAL_SHORT_ENDING_PLIES);
  g_assert_cmpuint (counts.longest[2], <=, DAMIER_INTERNATIONAL_SHORT_ENDING_PLIES);
  g_assert_cmpuint (counts.longest[3], <=, DAMIER_INTERNATIONAL_LONG_ENDING_PLIES);
  if (g_test_thorough ())
    g_assert_cmpmem (counts.kings, sizeof counts.kings, kings, sizeof kings);
}

static GHashTable *plain_scores;

/* Plays every game out. With three pieces at most, a man moves or the short countdown runs, so no
 * state comes back and the 25 moves never matter. */
static int
solve_plainly (const State *state)
{
  const DamierPosition *position = &state->position;
  guint key =
      32 + position->to_move * 16 + state->stall.countdowns[DAMIER_INTERNATIONAL_SHORT_ENDING];
  gpointer known;
  int score;

  DAMIER_FOR_EACH_SQUARE (square, damier_position_occupied (position))
    key = key << 8 | square << 2 | damier_squares_have (position->kings, square) << 1 |
          damier_squares_have (position->pieces[DAMIER_WHITE], square);
  key *= 0x9e3779b1; /* spreads the keys, and keeps them distinct */
  if (g_hash_table_lookup_extended (plain_scores, GUINT_TO_POINTER (key), NULL, &known))
    return GPOINTER_TO_INT (known);

  score = score_by_moves (state, solve_plainly);
  g_assert_cmpint (probe (state), ==, score);
  g_hash_table_insert (plain_scores, GUINT_TO_POINTER (key), GINT_TO_POINTER (score));
  return score;
}

static void
compare_with_plain (const State *state, gpointer data)
{
  g_assert_cmpint (probe (state), ==, solve_plainly (state));
}

static void
test_plain_solver (void)
{
  plain_scores = g_hash_table_new (NULL, NULL);
  for (guint pieces = 2; pieces < max_pieces; pieces++)
    visit_all (pieces, DAMIER_WHITE, compare_with_plain, NULL);
  g_hash_table_unref (plain_scores);
}

static void
compare_with_moves (const State *state, gpointer data)
{
  g_assert_cmpint (probe (state), ==, score_by_moves (state, probe));
}

static DamierPosition
scatter (GRand *rand, guint pieces)
{
  DamierPosition position = { .to_move = g_rand_boolean (rand) };

  for (guint count = 0; count < pieces;)
    {
      DamierSquare square = damier_square_from_number (rules->grid, g_rand_int_range (rand, 1, 51));
      DamierPiece piece = { count < 2 ? (int) count : g_rand_boolean (rand),
                            g_rand_boolean (rand) };

      if (damier_squares_have (damier_position_occupied (&position), square))
        continue;
      damier_position_put (&position, square, &piece);
      count++;
    }
  rules->check_setup (&position, NULL);
  return position;
}

/* A win or a loss of five plies or more, with one count about as near its end as the result is. */
static State
find_close_call (GRand *rand)
{
  DamierPosition position;
  State state;
  int plies;

  do
    {
      position = scatter (rand, max_pieces);
      state = start_at (&position);
      plies = (int) damier_score_get_plies (probe (&state));
    }
  while (plies < 5 || plies == DAMIER_SCORE_WIN);

  int left = g_rand_int_range (rand, 1, plies + 3);
  guint16 *countdown = &state.stall.countdowns[g_rand_int_range (rand, 0, DAMIER_N_COUNTDOWNS)];

  if (*countdown > 0)
    *countdown = MIN (*countdown, left + 1);
  else
    state.stall.plies = MAX (DAMIER_INTERNATIONAL_STALL_LIMIT - left, 0);
  return state;
}

static void
test_values_follow_from_moves (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 20000; i++)
    {
      DamierPosition position = scatter (rand, max_pieces);
      State state = start_at (&position);

      compare_with_moves (&state, NULL);
    }
  for (guint pieces = 2; pieces <= max_pieces && g_test_thorough (); pieces++)
    visit_all (pieces, DAMIER_BLACK, compare_with_moves, NULL);
}

static void
test_values_follow_the_counts (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint n_drawn = 0;

  for (int i = 0; i < (g_test_thorough () ? 100000 : 3000); i++)
    {
      State state = find_close_call (rand);

      compare_with_moves (&state, NULL);
      n_drawn += probe (&state) == 0;
    }
  g_assert_cmpuint (n_drawn, >, 50);
}

/* The line that it shows is as long as it says, and the rules allow it. */
static void
check_line (DamierHistory history, const DamierLine *line)
{
  guint plies = damier_score_get_plies (line->score);
  int score;

  g_assert_cmpuint (line->length, ==, MIN (plies, DAMIER_MAX_LINE_LENGTH));
  for (guint i = 0; i < line->length; i++)
    {
      g_assert_false (damier_history_judge (&history, &score));
      damier_history_play (&history, &line->moves[i]);
    }
  g_assert_cmpint (damier_history_judge (&history, &score) && score < 0, ==, line->length == plies);
}

/* The top level plays both sides. The game must end as the first answer says, whose score is
 * returned. */
static int
play_as_foretold (DamierHistory history)
{
  g_autoptr (DamierAnswer) answer = ask (&history, (DamierQuestion){ .tables = tables });
  Player top = { { .level = DAMIER_N_LEVELS, .tables = tables } };
  int score = answer->lines[0].score;
  guint plies = 0;

  g_assert_true (answer->is_exact);
  if (score != 0)
    check_line (history, &answer->lines[0]);
  g_assert_cmpint (play_counting (&history, top, top, &plies), ==, CLAMP (score, -1, 1));
  g_assert_true (score == 0 || plies == damier_score_get_plies (score));
  return score;
}

/* Against the best defence it wins in the fewest plies, and it holds what the counts have drawn. */
static void
test_top_level_wins (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint n_won = 0;

  for (int i = 0; i < (g_test_thorough () ? 2000 : 30); i++)
    {
      State state = find_close_call (rand);
      int score = play_as_foretold ((DamierHistory){ rules, state.position, state.stall });

      g_assert_cmpint (score, ==, probe (&state));
      n_won += score != 0;
    }
  g_test_message ("%u were won", n_won);
  g_assert_cmpuint (n_won, >, 10);
}

/* Makes a game that comes to the position by going to and fro, so that the two best moves from it
 * lead to a third repetition. FALSE if the rules do not allow that. */
static gboolean
shuffle_to (const DamierPosition *position, DamierHistory *history)
{
  DamierEnding ending = { rules, tables, *position };
  DamierNetMove steps[2];

  for (guint ply = 0; ply < 2; ply++)
    {
      if (!damier_ending_find_move (&ending, &steps[ply]) || steps[ply].taken != 0 ||
          !damier_squares_have (ending.position.kings, steps[ply].from))
        return FALSE;
      damier_ending_play (&ending, &steps[ply]);
    }
  damier_history_start (history, rules, &ending.position);
  for (guint ply = 0; ply < 6; ply++)
    {
      DamierNetMove *step = &steps[ply % 2];
      DamierPosition after = history->position;

      *step = (DamierNetMove){ .from = step->to, .to = step->from };
      if (damier_squares_have (damier_position_occupied (&after), step->to))
        return FALSE;
      rules->apply (&after, step);
      if (!damier_history_reach (history, &after))
        return FALSE;
    }
  return TRUE;
}

static void
test_repetition_is_foreseen (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint n_changed = 0;

  for (guint n_games = 0; n_games < (g_test_thorough () ? 500 : 10);)
    {
      DamierPosition position = find_close_call (rand).position;
      State state = start_at (&position);
      DamierHistory history;

      if (!shuffle_to (&position, &history))
        continue;
      /* The shuffle is not counted, or a lone king's ten plies would leave no win to spoil. */
      state.stall.plies = history.stall.plies;
      history.stall = state.stall;
      n_changed += play_as_foretold (history) != probe (&state);
      n_games++;
    }
  g_test_message ("Repetition changed %u scores", n_changed);
  g_assert_cmpuint (n_changed, >, 2);
}

/* The folder must hold that many sets, and nothing else. */
static void
remove_cache (const char *path, guint n_sets)
{
  for (guint i = 0; i < n_sets; i++)
    {
      g_autofree char *file =
          g_build_filename (path, damier_international_endgames.sets[i].cache_name, NULL);

      g_assert_no_errno (g_remove (file));
    }
  g_assert_no_errno (g_rmdir (path));
}

static void
test_slow_tables_are_apart (void)
{
  g_autofree char *path = g_build_filename (folder, "apart", NULL);
  DamierPosition three = position_of (rules, "W:W46,47:B1");
  DamierPosition four = position_of (rules, "W:W46,47:B1,2");
  DamierTables *other;
  int score;

  g_assert_true (damier_tables_cover (rules, &three));
  g_assert_false (damier_tables_cover (rules, &four));

  g_setenv ("DAMIER_TABLE_PIECES", "3", TRUE);
  other = damier_tables_new (path);
  g_assert_false (damier_tables_wait_for (other, rules, &four, NULL));
  g_assert_true (damier_tables_wait_for (other, rules, &three, NULL));
  g_assert_true (damier_tables_probe (other, rules, &three, &score));
  g_assert_false (damier_tables_probe (other, rules, &four, &score));
  g_object_unref (other);

  /* Allowed, they are begun; dropped, they leave nothing. */
  g_unsetenv ("DAMIER_TABLE_PIECES");
  other = damier_tables_new (path);
  damier_tables_prepare (other, rules, &four);
  g_assert_true (damier_tables_load (other, rules, NULL));
  g_object_unref (other);
  remove_cache (path, 1);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/international-endgames/have-the-known-counts", test_counts);
  g_test_add_func ("/international-endgames/agree-with-a-plain-solver", test_plain_solver);
  g_test_add_func ("/international-endgames/values-follow-from-moves",
                   test_values_follow_from_moves);
  g_test_add_func ("/international-endgames/values-follow-the-counts",
                   test_values_follow_the_counts);
  g_test_add_func ("/international-endgames/top-level-wins", test_top_level_wins);
  g_test_add_func ("/international-endgames/repetition-is-foreseen", test_repetition_is_foreseen);
  g_test_add_func ("/international-endgames/slow-tables-are-apart", test_slow_tables_are_apart);

  max_pieces =
      g_test_thorough () ? DAMIER_INTERNATIONAL_TABLE_PIECES : DAMIER_INTERNATIONAL_QUICK_PIECES;
  folder = g_dir_make_tmp ("damier-XXXXXX", NULL);
  tables = damier_tables_new (folder);
  g_assert_true (damier_tables_make (tables, rules, max_pieces, NULL, NULL, NULL));
  status = g_test_run ();

  g_object_unref (tables);
  remove_cache (folder, g_test_thorough () ? 2 : 1);
  g_free (folder);
  return status;
}
