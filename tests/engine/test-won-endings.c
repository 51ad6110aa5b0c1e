/* Play and verdicts from Standard's result tables, above all when the 40 moves are running out. It
 * takes five pieces; with -m thorough, six and more games, from the user's cache. */

#include "engine/ending.h"
#include "engine/levels.h"
#include "engine/result-endgames.h"
#include "plain-solver.h"
#include "support.h"

#include "rules/draughts-moves.h"

#define LIMIT DAMIER_DRAUGHTS_STALL_LIMIT

static char *folder;
static DamierTables *tables;
static guint most_pieces;

static int
probe (const DamierPosition *position)
{
  int score = 0;

  g_assert_true (damier_tables_probe (tables, STANDARD, position, &score));
  return CLAMP (score, -1, 1);
}

static int
probe_after (const DamierPosition *position, guint plies)
{
  DamierPast past = { .stall.plies = plies };
  int score = 0;

  g_assert_true (damier_tables_probe_in_game (tables, STANDARD, position, &past, &score));
  return CLAMP (score, -1, 1);
}

/* For either colour, and through the cache that the search uses. */
static void
test_results_follow_from_moves (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 20000; i++)
    {
      DamierPosition position = scatter_pieces (rand, 5 + i % (most_pieces - 4));
      DamierNetMoveList moves;
      int best = -1;

      STANDARD->list_net_moves (&position, &moves);
      for (guint m = 0; m < moves.length; m++)
        {
          DamierPosition after = position;
          int reply;

          STANDARD->apply (&after, &moves.moves[m]);
          reply = probe (&after);
          best = MAX (best, -reply);
        }
      g_assert_cmpint (probe (&position), ==, best);
    }
}

typedef struct
{
  guint seen[2][LIMIT + 1]; /* by the side to move and the plies */
  guint longest;
} Sample;

static void
check_last_chance (const DamierPosition *position, int result, guint plies, gpointer data)
{
  Sample *sample = data;

  if (result == 0 || plies == 0 || sample->seen[position->to_move][plies]++ % 4000 != 0)
    return;
  sample->longest = MAX (sample->longest, plies);
  g_assert_cmpint (probe_after (position, LIMIT - plies), ==, result);
  g_assert_cmpint (probe_after (position, LIMIT - plies + 1), ==, 0);
}

/* To the very ply, as the plain solver counts. */
static void
test_wins_need_time (void)
{
  static const struct
  {
    const char *men;
    guint n_kings[2];
  } cases[] = {
    { "B:W12:B", { 2, 1 } },
    { "B:W:B5", { 1, 2 } },
    { "B:W12:B5", { 2, 1 } },
    { "B:W:B5,21", { 1, 2 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierPosition men = position_of (STANDARD, cases[i].men);
      Sample sample = { 0 };

      plain_solve (&men, cases[i].n_kings, probe, check_last_chance, &sample);
      g_test_message ("%s: %u plies at most", cases[i].men, sample.longest);
      g_assert_cmpuint (sample.longest, >=, 8);
    }
}

/* The highest count at which the position is still won. */
static guint
find_last_chance (const DamierPosition *position)
{
  guint plies = 0;

  for (guint step = 64; step > 0; step /= 2)
    if (plies + step < LIMIT && probe_after (position, plies + step) > 0)
      plies += step;
  return plies;
}

/* It takes a draw if there is one, and else keeps the winner longest from progress. */
static DamierMove
defend (const Player *self, const DamierHistory *history)
{
  DamierQuestion question = { 0 };
  g_autoptr (GArray) repeated = NULL;
  DamierNetMoveList moves;
  guint best = 0;
  guint highest = 0;

  damier_history_pose (history, &question);
  repeated = damier_question_list_repeated (&question);
  STANDARD->list_net_moves (&history->position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierEnding after = { STANDARD, tables, history->position, { history->stall, repeated } };
      DamierPursuit pursuit = { tables, .past = &after.past, .wants_cost = TRUE };
      guint cost = DAMIER_PURSUIT_FAILS;

      damier_ending_play (&after, &moves.moves[i]);
      pursuit.position = after.position;
      pursuit.winner = after.position.to_move;
      /* With no count running, the plies to the next progress would not be counted. */
      after.past.stall.plies = MAX (after.past.stall.plies, 1);
      if (probe (&after.position) > 0 && !damier_past_has_repeated (&after.past, &after.position))
        g_assert_true (damier_result_tables_pursue (damier_tables_get_results (tables, STANDARD),
                                                    pursuit, &cost));
      best = cost > highest ? i : best;
      highest = MAX (highest, cost);
    }
  return damier_rules_find_route (STANDARD, &history->position, &moves.moves[best]);
}

static DamierMove
win (const Player *self, const DamierHistory *history)
{
  g_autoptr (DamierAnswer) answer = ask (history, self->question);
  DamierHistory after = *history;

  g_assert_true (answer->is_exact);
  g_assert_cmpint (answer->lines[0].score, >, DAMIER_SCORE_PROVEN);

  /* No shuffling: it never goes back to a position. */
  damier_history_play (&after, &answer->lines[0].moves[0]);
  for (guint i = 0; i < after.n_earlier; i++)
    g_assert_false (damier_position_equal (&after.earlier[i], &after.position));
  return answer->lines[0].moves[0];
}

/* The earlier plies are of no position that can come back. */
static DamierHistory
start_after (const DamierPosition *position, guint plies)
{
  DamierHistory history = { STANDARD, *position, .stall.plies = plies, .n_earlier = plies };

  return history;
}

static guint
assert_wins (const DamierPosition *position, guint plies)
{
  DamierHistory history = start_after (position, plies);
  Player master = { { .level = DAMIER_N_LEVELS, .tables = tables }, win };
  g_autofree char *fen = damier_fen_write (STANDARD, position);
  guint length = 0;

  g_test_message ("%s after %u plies", fen, plies);
  g_assert_cmpint (play_counting (&history, master, (Player){ .choose = defend }, &length), ==, 1);
  return length;
}

/* Every other game starts with just enough plies left. */
static void
test_top_level_wins (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint longest = 0;

  for (guint game = 0; game < (g_test_thorough () ? 100 : 6);)
    {
      DamierPosition position = scatter_pieces (rand, 5 + game / 2 % (most_pieces - 4));
      guint plies;
      guint length;

      if (position.kings == 0 || probe (&position) <= 0 || probe_after (&position, LIMIT - 3) > 0)
        continue;
      plies = game++ % 2 == 0 ? 0 : find_last_chance (&position);
      length = assert_wins (&position, plies);
      longest = MAX (longest, length);
    }
  g_test_message ("the longest game took %u plies", longest);
}

static void
test_too_late_is_a_draw (void)
{
  DamierPosition position = position_of (STANDARD, "B:WK1:BK23,K27");
  guint plies = find_last_chance (&position);
  DamierHistory late = start_after (&position, plies + 1);
  g_autoptr (DamierAnswer) answer = ask (&late, (DamierQuestion){ .depth = 1, .tables = tables });

  g_assert_true (answer->is_exact);
  g_assert_cmpint (answer->lines[0].score, ==, 0);
  assert_wins (&position, plies);
}

/* Black could force progress, but not within 40 moves. After White's best step it takes all 40, and
 * Black wins only if the count starts there. */
static void
test_forty_moves_are_not_enough (void)
{
  DamierHistory history = history_of (STANDARD, "W:WK1,K4,29:BK7,K17,K24", NULL);
  g_autoptr (DamierAnswer) answer = ask (&history, (DamierQuestion){ .tables = tables });

  g_assert_cmpint (probe (&history.position), ==, 0);
  g_assert_true (answer->is_exact);
  g_assert_cmpint (answer->lines[0].score, ==, 0);

  damier_history_play (&history, &answer->lines[0].moves[0]);
  g_assert_cmpint (probe_after (&history.position, 1), ==, 0);
  g_assert_cmpuint (assert_wins (&history.position, 0), >=, LIMIT);
}

/* The position after 25-22 has stood twice. */
static void
test_repetition_is_avoided (void)
{
  DamierHistory history =
      history_of (STANDARD, "B:WK1,K5:BK25,K30,K31", "25-22 1-6 22-26 6-1 26-22 1-6 22-25 6-1");
  g_autoptr (DamierAnswer) answer =
      ask (&history, (DamierQuestion){ .depth = 1, .n_lines = G_MAXUINT, .tables = tables });
  Player master = { { .level = DAMIER_N_LEVELS, .tables = tables } };

  for (guint i = 0; i < answer->n_lines; i++)
    g_assert_cmpint (answer->lines[i].score == 0, ==,
                     g_str_equal (text_of (STANDARD, &answer->lines[i].moves[0]), "25-22"));
  g_assert_cmpint (play_out (&history, master, (Player){ .choose = defend }), ==, 1);
}

/* Giving a king away would be the quickest progress. It does so only once it sees the end. */
static void
test_spare_pieces_are_kept (void)
{
  DamierHistory history = history_of (STANDARD, "B:WK1,K5:BK29,K30,K31", NULL);
  DamierQuestion question = { .level = DAMIER_N_LEVELS, .tables = tables };

  for (;;)
    {
      g_autoptr (DamierAnswer) answer = ask (&history, question);
      DamierMove reply;

      g_assert_cmpint (answer->lines[0].score, >, DAMIER_SCORE_PROVEN);
      if (damier_score_has_distance (answer->lines[0].score))
        break;
      g_assert_cmpuint (damier_squares_count (history.position.pieces[DAMIER_BLACK]), ==, 3);
      g_assert_cmpuint (answer->lines[0].length, >=, 3);
      damier_history_play (&history, &answer->lines[0].moves[0]);
      reply = defend (NULL, &history);
      damier_history_play (&history, &reply);
    }
  g_assert_cmpuint (history.stall.plies, >, 10);
}

static void
test_no_defence_is_guessed (void)
{
  DamierHistory history = history_of (STANDARD, "B:WK1,K5:BK29,K30,K31", NULL);
  DamierEnding ending = { STANDARD, tables, history.position, { .stall.plies = 2 } };
  DamierNetMove move;

  g_assert_true (damier_ending_find_move (&ending, &move));
  damier_ending_play (&ending, &move);
  g_assert_cmpint (probe (&ending.position), ==, -1);
  g_assert_false (damier_ending_find_move (&ending, &move));
}

static void
test_search_reaches_them (void)
{
  DamierHistory history = history_of (STANDARD, "B:W18,K29,K32:B1,2,14", NULL);
  g_autoptr (DamierAnswer) answer =
      ask (&history, (DamierQuestion){ .depth = 2, .tables = tables });

  g_assert_true (damier_score_is_proven (answer->lines[0].score));
  g_assert_false (damier_score_has_distance (answer->lines[0].score));
}

static void
tally_results (const DamierAnswer *answer, gpointer tallies)
{
  guint wins = 0;

  g_assert_true (answer->is_exact);
  for (guint i = 0; i < answer->n_lines; i++)
    wins += answer->lines[i].score > 0;
  g_array_append_val (tallies, wins);
}

/* An analysis need not wait for the way to win. */
static void
test_results_come_first (void)
{
  DamierHistory history = history_of (STANDARD, "B:WK1,K5:BK14,K15,K31", NULL);
  g_autoptr (GArray) tallies = g_array_new (FALSE, FALSE, sizeof (guint));
  DamierQuestion question = { .n_lines = G_MAXUINT, .tables = tables };
  g_autoptr (DamierAnswer) unwatched = ask (&history, question);
  g_autoptr (DamierAnswer) watched = NULL;

  question.progress = tally_results;
  question.progress_data = tallies;
  watched = ask (&history, question);
  g_assert_cmpuint (tallies->len, ==, 2);
  g_assert_cmpuint (g_array_index (tallies, guint, 0), >, 0);
  g_assert_cmpuint (g_array_index (tallies, guint, 0), <, watched->n_lines);
  g_assert_cmpuint (g_array_index (tallies, guint, 0), ==, g_array_index (tallies, guint, 1));
  for (guint i = 0; i < watched->n_lines; i++)
    g_assert_true (damier_move_equal (&watched->lines[i].moves[0], &unwatched->lines[i].moves[0]));
}

static gboolean
is_first_answer_exact (const char *limit)
{
  DamierHistory history = history_of (STANDARD, "B:W30,31:B1,2,3", NULL);
  g_autoptr (DamierTables) fresh = NULL;
  g_autoptr (DamierAnswer) answer = NULL;

  g_setenv ("DAMIER_TABLE_PIECES", limit, TRUE);
  fresh = damier_tables_new (folder);
  answer = ask (&history, (DamierQuestion){ .depth = 1, .tables = fresh });
  return answer->is_exact;
}

static void
test_first_search_has_them (void)
{
  g_assert_true (is_first_answer_exact ("5"));
  g_assert_false (is_first_answer_exact ("4"));
}

/* A low level that has lost patience searches with the tables, but only with the small ones. */
static void
test_low_levels_do_without (void)
{
  DamierPosition position = position_of (STANDARD, "B:WK1:B21,22,23,24");
  DamierHistory history = start_after (&position, 10);

  for (guint level = 1; level <= 6; level++)
    {
      g_autoptr (DamierAnswer) answer =
          ask (&history, (DamierQuestion){ .level = level, .tables = tables });

      g_assert_cmpuint (answer->nodes, >, 20000);
      g_assert_false (answer->is_exact);
    }
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/won-endings/results-follow-from-moves", test_results_follow_from_moves);
  g_test_add_func ("/won-endings/wins-need-time", test_wins_need_time);
  g_test_add_func ("/won-endings/top-level-wins", test_top_level_wins);
  g_test_add_func ("/won-endings/too-late-is-a-draw", test_too_late_is_a_draw);
  g_test_add_func ("/won-endings/repetition-is-avoided", test_repetition_is_avoided);
  g_test_add_func ("/won-endings/spare-pieces-are-kept", test_spare_pieces_are_kept);
  g_test_add_func ("/won-endings/no-defence-is-guessed", test_no_defence_is_guessed);
  g_test_add_func ("/won-endings/the-search-reaches-them", test_search_reaches_them);
  g_test_add_func ("/won-endings/results-come-first", test_results_come_first);
  g_test_add_func ("/won-endings/the-first-search-has-them", test_first_search_has_them);
  g_test_add_func ("/won-endings/low-levels-do-without", test_low_levels_do_without);
  if (g_test_thorough ())
    g_test_add_func ("/won-endings/forty-moves-are-not-enough", test_forty_moves_are_not_enough);

  most_pieces = g_test_thorough () ? 6 : 5;
  if (!g_test_thorough ())
    folder = g_test_build_filename (G_TEST_BUILT, "won-endings-tables", NULL);
  tables = damier_tables_new (folder);
  g_assert_true (damier_tables_make (tables, STANDARD, most_pieces, NULL, NULL, NULL));
  status = g_test_run ();
  g_object_unref (tables);
  g_free (folder);
  return status;
}
