/* Every way in which each game ends, and its tallies. */

#include "support.h"

#define CROWNING (&damier_stack_em_crowning_rules)

#define SHUFFLE "1-5 32-28 5-1 28-32"

#define FIVE_MOVES "Draw: 5 moves each since a lone king faced one or two pieces"

/* Two kings go to and fro, a man moves near the end, and no position stands three times. */
#define KINGS_WANDER                                                                               \
  "47-42 4-9 42-48 9-3 48-43 3-8 43-49 8-2 49-44 2-7 44-50 7-1 "                                   \
  "50-44 1-7 44-49 7-2 49-43 2-8 43-48 8-3 48-42 3-9 42-47 9-4"
#define SIXTEEN_MOVES KINGS_WANDER " 46-41 4-9 47-42 9-3 42-48 3-8 48-43 8-2"

typedef struct
{
  const char *path;
  const DamierRules *rules;
  const char *fen;
  guint idle_plies;
  const char *moves;
  const char *sentence; /* after the last move, and not before; NULL if the game goes on */
} Ending;

static const Ending endings[] = {
  { "/standard/no-pieces", STANDARD, "B:W18:B15", 0, "15x22",
    "Black wins: White has no pieces left" },
  { "/standard/cannot-move", STANDARD, "W:W29,30:B21", 0, "29-25",
    "White wins: Black cannot move" },
  { "/standard/second-time-is-no-draw", STANDARD, "B:WK32:BK1", 0, SHUFFLE, NULL },
  { "/standard/repetition", STANDARD, "B:WK32:BK1", 0, SHUFFLE " " SHUFFLE,
    "Draw: the same position for the third time" },
  { "/standard/forty-moves", STANDARD, "B:WK32:BK1", 78, "1-5 32-28",
    "Draw: 40 moves each with no capture and no man moved" },
  { "/standard/a-man-restarts-the-count", STANDARD, "B:WK32:B1", 79, "1-5 32-28", NULL },
  { "/standard/a-capture-restarts-the-count", STANDARD, "B:WK6,K32:BK1", 79, "1x10", NULL },
  { "/standard/a-win-comes-before-a-draw", STANDARD, "W:WK29,30:B21", 79, "29-25",
    "White wins: Black cannot move" },

  { "/stack-em/no-stack", STACK_EM, "W:W18:B15", 0, "18x11",
    "White wins: all of Black’s remaining checkers are prisoners" },
  { "/stack-em/no-white-stack", STACK_EM, "B:W18:B15", 0, "15x22",
    "Black wins: all of White’s remaining checkers are prisoners" },
  { "/stack-em/last-prisoner-unloaded", STACK_EM, "W:W10:B6", 0, "10x1",
    "White wins: Black has no pieces left" },
  { "/stack-em/a-freed-checker-plays-on", STACK_EM, "W:W18:B15(b)", 0, "18x11", NULL },
  { "/stack-em/cannot-move", STACK_EM, "W:W29,30:B21(w)", 0, "29-25",
    "White wins: Black cannot move" },
  { "/stack-em/repetition", STACK_EM, "B:WK32:BK1", 0, SHUFFLE " " SHUFFLE,
    "Draw: the same position for the third time" },
  { "/stack-em/forty-moves", STACK_EM, "W:WK6:BK28", 79, "6-1",
    "Draw: 40 moves each with no capture and no man moved" },
  { "/stack-em/unloading-restarts-the-count", STACK_EM, "W:WK6(b):BK28", 79, "6-1", NULL },

  { "/stack-em-crowning/one-stack-is-taken-whole", CROWNING, "W:W18:B15(b)", 0, "18x11x18",
    "White wins: all of Black’s remaining checkers are prisoners" },
  { "/stack-em-crowning/repetition", CROWNING, "B:WK32:BK1", 0, SHUFFLE " " SHUFFLE,
    "Draw: the same position for the third time" },
  { "/stack-em-crowning/forty-moves", CROWNING, "W:WK6:BK28", 79, "6-1",
    "Draw: 40 moves each with no capture and no man moved" },
  { "/stack-em-crowning/over-and-back-restarts-the-count", CROWNING, "W:WK18:B15(b),K28", 79,
    "18x11x18", NULL },

  { "/international/no-pieces", INTERNATIONAL, "W:W32:B28", 0, "32x23",
    "White wins: Black has no pieces left" },
  { "/international/cannot-move", INTERNATIONAL, "B:W46:B36,37", 0, "36-41",
    "Black wins: White cannot move" },
  { "/international/repetition", INTERNATIONAL, "W:WK47,50:BK4,1", 0,
    "47-42 4-9 42-47 9-4 47-42 4-9 42-47 9-4", "Draw: the same position for the third time" },
  { "/international/twenty-five-moves", INTERNATIONAL, "W:WK47,50:BK4,1", 48, "47-42 4-9",
    "Draw: 25 moves each with no capture and no man moved" },
  { "/international/a-man-restarts-the-count", INTERNATIONAL, "W:WK47,50:BK4,1", 49, "50-45 4-9",
    NULL },
  { "/international/king-against-king", INTERNATIONAL, "W:WK47:BK4", 0,
    "47-42 4-9 42-48 9-3 48-43 3-8 43-49 8-2 49-44 2-7", FIVE_MOVES },
  { "/international/a-man-does-not-restart-five-moves", INTERNATIONAL, "W:WK47,50:BK4", 0,
    "47-42 4-9 42-48 9-3 48-43 3-8 43-49 8-2 50-45 2-7", FIVE_MOVES },
  { "/international/five-moves-need-a-king", INTERNATIONAL, "W:W46,50:BK4", 0,
    "50-45 4-9 45-40 9-4 40-35 4-15 46-41 15-4 41-36 4-15", NULL },
  { "/international/five-moves-start-at-the-crowning", INTERNATIONAL, "W:W6:BK47", 0,
    "6-1 47-42 1-7 42-48 7-2 48-43 2-8 43-49 8-3 49-44 3-9", FIVE_MOVES },
  { "/international/sixteen-moves", INTERNATIONAL, "W:WK47,36,46:BK4", 0, SIXTEEN_MOVES,
    "Draw: 16 moves each since a lone king faced three pieces" },

  { "/coast-to-coast/black-home", RACE, "B:Wd5:BKb2", 0, "b2-a1",
    "Black wins: every piece is home" },
  { "/coast-to-coast/white-home", RACE, "W:WKg7:Bd4", 0, "g7-h8",
    "White wins: every piece is home" },
  { "/coast-to-coast/one-left", RACE, "B:Wd5:BKb2,Kf2", 0, "b2-a1", NULL },
  { "/coast-to-coast/stalled", RACE, "B:Wd6:Bd3", 79, "d3-e2", "Draw: the race has stalled" },
  { "/coast-to-coast/stalled-black-lags", RACE, "B:Wd6:Bb1,d3", 79, "d3-e2",
    "White wins: the race stalled with a black man still at the start" },
  { "/coast-to-coast/stalled-white-lags", RACE, "B:Wg8:Bd3", 79, "d3-e2",
    "Black wins: the race stalled with a white man still at the start" },
  { "/coast-to-coast/stalled-both-lag", RACE, "B:Wg8:Bb1,d3", 79, "d3-e2",
    "Draw: the race has stalled" },
  { "/coast-to-coast/a-king-does-not-lag", RACE, "B:Wd6:BKb1,d3", 79, "d3-e2",
    "Draw: the race has stalled" },
  { "/coast-to-coast/a-new-low-restarts-the-count", RACE, "B:Wd6:Bd3", 79, "d3-e3", NULL },
  { "/coast-to-coast/an-old-low-does-not", RACE, "B:Wd6:BKd3", 77, "d3-e3 d6-c7 e3-d3",
    "Draw: the race has stalled" },
  { "/coast-to-coast/no-repetition", RACE, "B:Wd6:Bd3", 0,
    "d3-e2 d6-c7 e2-d3 c7-d6 d3-e2 d6-c7 e2-d3 c7-d6", NULL },
};

static void
test_ending (gconstpointer data)
{
  const Ending *ending = data;
  DamierPosition start = position_of (ending->rules, ending->fen);
  g_autoptr (DamierGame) game = damier_game_new_stalled (ending->rules, &start, ending->idle_plies);

  play (game, ending->moves);
  g_assert_cmpstr (damier_outcome_describe (damier_game_get_outcome (game)), ==, ending->sentence);
  g_assert_cmpint (damier_game_is_over (game), ==, ending->sentence != NULL);
  damier_game_undo (game);
  g_assert_false (damier_game_is_over (game));
  g_assert_cmpstr (damier_outcome_describe (damier_game_get_final_outcome (game)), ==,
                   ending->sentence);
}

static void
test_draws_are_counted_down (void)
{
  static const struct
  {
    const char *fen;
    guint idle_plies;
    const char *moves;
    const char *sentence;
  } rows[] = {
    { "W:WK47,50:BK4,1", 28, "47-42", NULL },
    { "W:WK47,50:BK4,1", 29, "47-42",
      "Unless a man moves or a piece is taken, the game is drawn in 10 moves." },
    { "W:WK47,36,46:BK4", 0, "47-42 4-9",
      "Few pieces are left: unless someone wins, the game is drawn in 15 moves." },
    /* A capture starts the five moves, and does not restart the sixteen. */
    { "W:WK47,36,46:BK4", 0, "36-31 4x36",
      "Few pieces are left: unless someone wins, the game is drawn in 5 moves." },
    { "W:WK47,36,46:BK4", 0, KINGS_WANDER " 47-38 4-9 38-43 9-13 36-31 13x36",
      "Few pieces are left: unless someone wins, the game is drawn in 1 move." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      DamierPosition start = position_of (INTERNATIONAL, rows[i].fen);
      g_autoptr (DamierGame) game =
          damier_game_new_stalled (INTERNATIONAL, &start, rows[i].idle_plies);
      g_autofree char *sentence = NULL;

      play (game, rows[i].moves);
      sentence = DAMIER_GAME_GET_CLASS (game)->describe_countdown (damier_game_get_cursor (game));
      g_assert_cmpstr (sentence, ==, rows[i].sentence);
    }
}

static void
test_declared (gconstpointer rules)
{
  static const struct
  {
    DamierOutcome outcome;
    const char *sentence;
  } cases[] = {
    { { DAMIER_RESULT_BLACK_WINS, DAMIER_END_RESIGNATION }, "Black wins: White resigned" },
    { { DAMIER_RESULT_WHITE_WINS, DAMIER_END_RESIGNATION }, "White wins: Black resigned" },
    { { DAMIER_RESULT_WHITE_WINS, DAMIER_END_TIME }, "White wins: Black ran out of time" },
    { { DAMIER_RESULT_DRAW, DAMIER_END_AGREEMENT }, "Draw by agreement" },
    { { DAMIER_RESULT_DRAW, DAMIER_END_RESIGNATION }, "Draw" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierGame) game = damier_game_new (rules, NULL);

      damier_game_end (game, cases[i].outcome);
      g_assert_true (damier_game_is_over (game));
      g_assert_cmpstr (damier_outcome_describe (damier_game_get_final_outcome (game)), ==,
                       cases[i].sentence);
    }
}

static void
test_tallies (void)
{
  static const struct
  {
    const DamierRules *rules;
    const char *fen;
    const char *moves;
    const char *black;
    const char *white;
  } cases[] = {
    { STANDARD, NULL, "11-15 22-18 15x22", "1 taken", "0 taken" },
    { RACE, "B:Wd5:BKb2,Kf2", "b2-a1", "1 of 2 home", "1 of 2 home" },
    { RACE, NULL, "c3-d4", "0 of 12 home", "0 of 12 home" },
    { RACE, "B:Wd5,e5,f5:BKb2,Kf2,g2", "b2-a1", "1 of 3 home", "0 of 3 home" },
    { STACK_EM, "W:W18:B15,4", "18x11", "0 prisoners", "1 prisoner" },
    { STACK_EM, "W:W6(bb):B4", "6-1", "0 prisoners", "0 prisoners, 2 unloaded" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DamierGame) game = game_of (cases[i].rules, cases[i].fen, cases[i].moves);
      g_autofree char *black = damier_game_describe_tally (game, DAMIER_BLACK);
      g_autofree char *white = damier_game_describe_tally (game, DAMIER_WHITE);

      g_assert_cmpstr (black, ==, cases[i].black);
      g_assert_cmpstr (white, ==, cases[i].white);
    }
}

static void
test_short_game (gconstpointer data)
{
  const DamierRules *rules = data;
  DamierPosition start = rules->short_start;
  g_autoptr (DamierGame) full = damier_game_new (rules, NULL);
  g_autoptr (DamierGame) game = damier_game_new (rules, &start);
  g_autoptr (DamierGame) set_up = NULL;

  g_assert_true (damier_setup_check (rules, &start, NULL));
  g_assert_cmpint (start.to_move, ==, rules->start.to_move);
  DAMIER_FOR_EACH_SQUARE (square, rules->squares)
    g_assert_cmpint (
        damier_squares_have (start.pieces[DAMIER_BLACK], square), ==,
        damier_squares_have (start.pieces[DAMIER_WHITE], DAMIER_N_SQUARES - 1 - square));
  g_assert_cmpuint (damier_squares_count (start.pieces[DAMIER_BLACK]), ==,
                    rules == RACE            ? 3
                    : rules == INTERNATIONAL ? 5
                                             : 4);
  g_assert_cmpuint (start.pieces[DAMIER_BLACK] & ~rules->start.pieces[DAMIER_BLACK], ==, 0);

  start.to_move = damier_opponent (start.to_move);
  set_up = damier_game_new (rules, &start);
  g_assert_true (damier_game_is_short (game) && !damier_game_is_full (game));
  g_assert_true (damier_game_is_full (full) && !damier_game_is_short (full));
  g_assert_false (damier_game_is_full (set_up) || damier_game_is_short (set_up));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    g_test_add_data_func (endings[i].path, &endings[i], test_ending);
  add_test_for_each_game ("declared-endings", test_declared);
  add_test_for_each_game ("short-game", test_short_game);
  g_test_add_func ("/tallies", test_tallies);
  g_test_add_func ("/international/draws-are-counted-down", test_draws_are_counted_down);
  return g_test_run ();
}
