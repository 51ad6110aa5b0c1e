#include "learn/coach/rule-tips.h"
#include "model/players.h"
#include "rules/fen.h"
#include "rules/notation.h"

typedef struct
{
  GKeyFile *counts;
  DamierRuleTips *coach;
  DamierGame *game;
} Table;

static int
get_count (gpointer counts, const char *game, const char *key)
{
  return g_key_file_get_integer (counts, game, key, NULL);
}

static void
set_count (gpointer counts, const char *game, const char *key, int count)
{
  g_key_file_set_integer (counts, game, key, count);
}

static void
launch_coach (Table *table)
{
  g_clear_object (&table->coach);
  table->coach = damier_rule_tips_new ((DamierTipMemory){ get_count, set_count, table->counts });
}

static void
set_up (Table *table, gconstpointer data)
{
  table->counts = g_key_file_new ();
  launch_coach (table);
}

static void
tear_down (Table *table, gconstpointer data)
{
  g_clear_object (&table->coach);
  g_clear_object (&table->game);
  g_key_file_unref (table->counts);
}

static void
start (Table *table, const char *game, const char *fen, guint idle_plies)
{
  const DamierRules *rules = damier_rules_find (game);
  DamierPosition position;

  g_assert_true (damier_fen_read (rules, fen, &position, NULL, NULL));
  g_clear_object (&table->game);
  table->game = damier_game_new_stalled (rules, &position, idle_plies);
  damier_rule_tips_watch (table->coach, table->game);
}

/* As the Play page does: the coach hears of each move that is refused. */
static void
try_moves (Table *table, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    {
      DamierRefusal refusal;
      DamierMove move;

      g_assert_true (damier_move_parse (&move, damier_game_get_rules (table->game), words[i]));
      if (!damier_game_play (table->game, &move, &refusal))
        damier_rule_tips_note_refusal (table->coach, &refusal);
    }
}

static void
assert_says (Table *table, const char *words, const char *rule)
{
  g_assert_nonnull (damier_rule_tips_get_text (table->coach));
  g_assert_nonnull (strstr (damier_rule_tips_get_text (table->coach), words));
  g_assert_cmpstr (damier_rule_tips_get_rule (table->coach), ==, rule);
}

static void
assert_silent (Table *table)
{
  g_assert_cmpstr (damier_rule_tips_get_text (table->coach), ==, NULL);
}

static void
test_says_each_thing_once (Table *table, gconstpointer data)
{
  static const struct
  {
    const char *game, *fen;
    guint idle_plies;
    const char *moves, *words, *rule;
  } cases[] = {
    { "standard", "W:W22,29:B15", 0, "22-18", "compulsory", "S3" },
    { "standard", "B:W14,23,29:B9", 0, "9x18x27", "jump again", "S3" },
    { "standard", "B:W21:B27", 0, "27-31", "became a king", "S4" },
    { "standard", "B:WK27:BK6", 0, "6-10 27-23 10-6 23-27", "twice", "S7" },
    { "standard", "B:WK27:BK6", 59, "6-10", "draw is near", "S7" },
    { "coast-to-coast", "B:Wh6:Bb2,c3,e4", 0, "b2-d4-f4", "take nothing", "C2" },
    { "coast-to-coast", "B:Wc5:Bg7", 0, "g7-h8-h7", "free move", "C4" },
    { "coast-to-coast", "B:Wf6:BKb2,e3", 0, "b2-a1", "came home", "C6" },
    { "coast-to-coast", "B:Wg2,h2,f3,h3:Bh1", 0, "pass", "passes", "C9" },
    { "coast-to-coast", "B:Wf6:Bc3", 59, "c3-d2", "stalling", "C10" },
    { "stack-em", "B:W22:B4,14", 0, "14-18", "compulsory", "K4" },
    { "stack-em", "W:W22:B4,18", 0, "22x15", "as a prisoner", "K4" },
    { "stack-em", "W:W22:B4,10,18", 0, "22x15x6", "jump again", "K4" },
    { "stack-em", "W:W22:B4,18(ww)", 0, "22x15", "freed", "K4" },
    { "stack-em", "W:W22:B4,K18", 0, "22x15", "lost its crown", "K5" },
    { "stack-em", "W:W6:B12", 0, "6-2", "became a king", "K6" },
    { "stack-em", "W:WK6(b):B12", 0, "6-2", "unloads", "K6" },
    { "stack-em", "W:WK27:BK6", 0, "27-23 6-10 23-27 10-6", "twice", "K7" },
    { "stack-em", "W:WK27:BK6", 59, "27-23", "draw is near", "K7" },
    { "stack-em-crowning", "W:W22:B4,18", 0, "22x15", "every jump crowns", "K8" },
    { "stack-em-crowning", "W:WK22:B4,18(b)", 0, "22x15x22", "more than once", "K9" },
    { "international", "W:W32:B3,23", 0, "32-28", "compulsory", "I4" },
    { "international", "W:W23:B3,29", 0, "23x34", "both ways", "I2" },
    { "international", "W:W37:B3,32,23", 0, "37x28x19", "jump again", "I4" },
    { "international", "B:W31,39,43:B22,24,34", 0, "22-27", "takes the most", "I4" },
    { "international", "W:W8:B16", 0, "8-3", "became a king", "I6" },
    { "international", "W:WK47:B3,29", 0, "47x20", "flies", "I3" },
    { "international", "W:W12:B8,9,16", 0, "12x3x14", "stays a man", "I6" },
    { "international", "W:WK46:B24,28,33,34", 0, "46x19x30x39", "no further", "I5" },
    { "international", "W:W36,K48:BK3,15", 0, "48-43 3-8 43-48 8-3", "twice", "I8" },
    { "international", "W:W36,K48:BK3,15", 29, "48-43", "draw is near", "I8" },
    { "international", "W:W7:BK5", 0, "7-1", "now counted", "I8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s %s", cases[i].fen, cases[i].moves);
      start (table, cases[i].game, cases[i].fen, cases[i].idle_plies);
      try_moves (table, cases[i].moves);
      assert_says (table, cases[i].words, cases[i].rule);
      g_assert_false (damier_rule_tips_offers_lesson (table->coach));

      launch_coach (table);
      start (table, cases[i].game, cases[i].fen, cases[i].idle_plies);
      try_moves (table, cases[i].moves);
      assert_silent (table);
    }
}

static void
test_choice_keeps_the_lines_that_hold (Table *table, gconstpointer data)
{
  start (table, "stack-em-crowning", "W:W22:B4,18", 0);
  try_moves (table, "22x15");
  assert_says (table, "as a prisoner", "K8");
  g_assert_null (strstr (damier_rule_tips_get_text (table->coach), "reached the far row"));

  start (table, "stack-em", "W:W6:B12", 0);
  try_moves (table, "6-2");
  assert_says (table, "reached the far row", "K6");
}

static void
test_two_lines_at_most (Table *table, gconstpointer data)
{
  guint counts[3] = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      const char *text;

      start (table, "international", "W:WK46:B24,28,33,34", 0);
      try_moves (table, "46x19x30x39");
      for (text = damier_rule_tips_get_text (table->coach); text != NULL; counts[i]++)
        text = strchr (text + 1, '\n');
    }
  g_assert_cmpuint (counts[0], ==, 2);
  g_assert_cmpuint (counts[1], >, 0);
  g_assert_cmpuint (counts[2], ==, 0);
}

static void
test_no_false_alarm (Table *table, gconstpointer data)
{
  start (table, "standard", "B:WK27:BK6", 58);
  try_moves (table, "6-10");
  assert_silent (table);

  start (table, "standard", "B:WK27:BK6", 79);
  try_moves (table, "6-10");
  assert_silent (table);

  start (table, "coast-to-coast", "B:Wf6:Bc3", 0);
  try_moves (table, "c3-d2 f6-g5 d2-c3 g5-f6");
  assert_silent (table);

  start (table, "international", "W:W32:B3,28", 0);
  try_moves (table, "32x23");
  assert_silent (table);

  start (table, "international", "W:WK32:B3,28", 0);
  try_moves (table, "32x23");
  assert_silent (table);
}

/* Moving a man does not put off that draw, so the line on a stall would be false. */
static void
test_countdown_is_no_stall (Table *table, gconstpointer data)
{
  start (table, "international", "W:WK47,45:BK5", 0);
  try_moves (table, "45-40");
  assert_says (table, "now counted", "I8");
  g_assert_null (strstr (damier_rule_tips_get_text (table->coach), "a man moves"));
}

static void
test_line_outlasts_the_computers_reply (Table *table, gconstpointer data)
{
  start (table, "standard", "B:W21,22:B15,27", 0);
  damier_game_set_level (table->game, DAMIER_WHITE, 1);
  try_moves (table, "27-31 22-18");
  assert_says (table, "became a king", "S3");
  assert_says (table, "compulsory", "S3");
  try_moves (table, "15x22");
  assert_silent (table);
}

static void
test_speaks_only_to_people (Table *table, gconstpointer data)
{
  start (table, "standard", "W:W22,29:B15,27", 0);
  damier_game_set_level (table->game, DAMIER_BLACK, 1);
  try_moves (table, "22-18");
  assert_silent (table);

  damier_game_set_level (table->game, DAMIER_WHITE, 1);
  try_moves (table, "15x22 29-25 22x29");
  assert_silent (table);
}

static void
test_undo_clears_the_line (Table *table, gconstpointer data)
{
  start (table, "standard", "B:W21:B27", 0);
  try_moves (table, "27-31");
  assert_says (table, "king", "S4");
  damier_game_undo (table->game);
  assert_silent (table);
}

static void
test_third_refusal_offers_the_lesson (Table *table, gconstpointer data)
{
  start (table, "standard", "B:W18,29:B1,15", 0);
  try_moves (table, "1-5 1-6 29-25 29-25 29-25");
  assert_silent (table);

  try_moves (table, "1-5");
  assert_says (table, "You must jump", "S3");
  g_assert_true (damier_rule_tips_offers_lesson (table->coach));

  damier_rule_tips_dismiss (table->coach);
  try_moves (table, "1-5 1-6");
  assert_silent (table);
}

static void
test_off_forgets_nothing (Table *table, gconstpointer data)
{
  start (table, "standard", "B:W21:B27", 0);
  damier_rule_tips_watch (table->coach, NULL);
  try_moves (table, "27-23 27-23 27-23 27-31");
  assert_silent (table);

  start (table, "standard", "B:W21:B27", 0);
  try_moves (table, "27-31");
  assert_says (table, "king", "S4");
}

static void
add (const char *path, void (*test) (Table *, gconstpointer))
{
  g_test_add (path, Table, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/coach/says-each-thing-once", test_says_each_thing_once);
  add ("/coach/a-choice-keeps-the-lines-that-hold", test_choice_keeps_the_lines_that_hold);
  add ("/coach/two-lines-at-most", test_two_lines_at_most);
  add ("/coach/no-false-alarm", test_no_false_alarm);
  add ("/coach/a-countdown-is-no-stall", test_countdown_is_no_stall);
  add ("/coach/line-outlasts-the-computers-reply", test_line_outlasts_the_computers_reply);
  add ("/coach/speaks-only-to-people", test_speaks_only_to_people);
  add ("/coach/undo-clears-the-line", test_undo_clears_the_line);
  add ("/coach/third-refusal-offers-the-lesson", test_third_refusal_offers_the_lesson);
  add ("/coach/keeps-its-lines-for-later-while-off", test_off_forgets_nothing);
  return g_test_run ();
}
