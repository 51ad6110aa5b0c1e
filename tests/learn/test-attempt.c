/* Playing a task: misses, hints, stars, going back, threads, and saving. */

#include "rules/fen.h"
#include "rules/notation.h"
#include "support.h"

#define SHOT "standard-three-for-two/twice"
#define WITH_ITS_REASON "Follow the arrow: 13-17. It wins three pieces for two. That takes 3 moves."

static DamierAttempt *
start (const char *id)
{
  return damier_attempt_new (find_task (id), get_tables ());
}

static void
assert_at (DamierAttempt *attempt, const char *expected)
{
  g_autofree char *fen = damier_fen_write (damier_attempt_get_task (attempt)->rules,
                                           damier_attempt_get_position (attempt));

  g_assert_cmpstr (fen, ==, expected);
}

static char *
write_line (const DamierRules *rules, const DamierVerdict *verdict)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < verdict->line->len; i++)
    {
      g_string_append (text, i > 0 ? " " : "");
      damier_move_append (&g_array_index (verdict->line, DamierPly, i).move, rules, NULL, text);
    }
  return g_string_free (text, FALSE);
}

/* Returns the stars of the last move. "?" asks for a hint, and "!" is "show me". */
static guint
play_all (DamierAttempt *attempt, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  guint stars = 0;

  for (GStrv word = words; *word != NULL; word++)
    if (**word == '?')
      damier_hint_free (damier_attempt_hint (attempt, NULL, NULL));
    else
      {
        g_autoptr (DamierVerdict) verdict = **word == '!'
                                                ? damier_attempt_play (attempt, NULL, NULL, NULL)
                                                : play_text (attempt, *word);

        stars = verdict->stars;
      }
  return stars;
}

static void
test_a_marked_wall_stays (void)
{
  g_autoptr (DamierAttempt) attempt = start ("race-wall/answer");
  DamierSquares wall = damier_attempt_get_task (attempt)->marks;

  g_assert_cmpuint (play_all (attempt, "d2-c3 h3-h4 h4-h5"), ==, 3);
  g_assert_cmphex (damier_attempt_get_position (attempt)->pieces[DAMIER_WHITE] & wall, ==, wall);
}

static void
test_hints_keep_the_learners_wall (void)
{
  g_autoptr (DamierAttempt) attempt = start ("race-wall/answer");
  DamierSquares wall;

  play_all (attempt, "d2-c3");
  wall = damier_attempt_get_position (attempt)->pieces[DAMIER_BLACK];
  wall &= ~damier_bit (damier_square_at (damier_attempt_get_task (attempt)->rules->grid, 7, 2));
  g_assert_cmpuint (damier_squares_count (wall), ==, 6);
  g_assert_cmpuint (play_all (attempt, "! !"), >, 0);
  g_assert_cmphex (damier_attempt_get_position (attempt)->pieces[DAMIER_BLACK] & wall, ==, wall);
}

/* It fills the gap with a man of the wall. */
static void
test_moving_the_gap_is_a_miss (void)
{
  g_autoptr (DamierAttempt) attempt = start ("race-wall/answer");
  g_autoptr (DamierVerdict) verdict = play_text (attempt, "a3-c3");

  g_assert_cmpint (verdict->kind, ==, DAMIER_VERDICT_MISSED);
}

static void
test_shown_move_is_not_praised (void)
{
  g_autoptr (GPtrArray) tasks = list_tasks ();

  for (guint i = 0; i < tasks->len; i++)
    {
      g_autoptr (DamierAttempt) attempt = damier_attempt_new (tasks->pdata[i], get_tables ());
      g_autoptr (DamierVerdict) verdict = damier_attempt_play (attempt, NULL, NULL, NULL);

      g_assert_true (verdict->was_shown);
      g_assert_nonnull (verdict->text);
      g_assert_false (g_regex_match_simple ("Well |Yes|You won", verdict->text, 0, 0));
    }
}

static void
test_miss (void)
{
  static const char *const misses[][3] = {
    { "standard-multiple-jumps/choice", "12x19x28 17x10x1", "You take two, but White" },
    { "standard-two-for-one/avoid", "9-13 15-11 8x15 19x10x1", "This lets White take two for" },
    { "standard-draws/forty", "6-2 15-10 2-7 10x3", "Your king is trapped" },
    { "standard-opposition/king", "24-20 3-7 20-16 7-2", "That throws the win away" },
    { "race-winning/last", "b2-b1 g7-h8", "White gets home first" },
    { "race-stopping/decline", "c3-d2", "Your piece has to end its move on the star" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (misses); i++)
    {
      g_autoptr (DamierAttempt) attempt = start (misses[i][0]);
      const DamierTask *task = damier_attempt_get_task (attempt);
      g_auto (GStrv) moves = g_strsplit (misses[i][1], " ", -1);
      g_autoptr (DamierVerdict) verdict = play_text (attempt, moves[0]);
      g_autofree char *line = write_line (task->rules, verdict);

      g_assert_cmpint (verdict->kind, ==, DAMIER_VERDICT_MISSED);
      g_assert_cmpstr (line, ==, misses[i][1]);
      g_assert_true (g_str_has_prefix (verdict->text, misses[i][2]));
      g_assert_true (damier_position_equal (damier_attempt_get_position (attempt), &task->start));
    }
}

static void
test_one_step_back (void)
{
  g_autoptr (DamierAttempt) attempt = start (SHOT);

  play_all (attempt, "13-17 2-7");
  assert_at (attempt, "B:W12,14,16,24:B2,3,6");
  g_assert_true (g_str_has_prefix (damier_attempt_get_text (attempt), "You are one man down"));

  play_all (attempt, "6-10 2x11x20x27");
  g_assert_true (damier_attempt_is_solved (attempt));
  damier_attempt_go_back (attempt);
  g_assert_false (damier_attempt_is_solved (attempt));
  assert_at (attempt, "B:W7,12,16,24:B2,3");
  damier_attempt_go_back (attempt);
  damier_attempt_go_back (attempt);
  g_assert_false (damier_attempt_can_go_back (attempt));
  assert_at (attempt, "B:W12,16,21,24:B2,3,6,13");
}

static void
test_stars (void)
{
  static const struct
  {
    const char *task, *moves;
    guint stars;
  } plays[] = {
    { SHOT, "13-17 6-10 2x11x20x27", 3 },
    { SHOT, "? 13-17 ? 6-10 2x11x20x27", 3 },
    { SHOT, "13-9 13-17 6-10 2x11x20x27", 3 }, /* a forbidden move costs nothing */
    { SHOT, "? ? 13-17 6-10 2x11x20x27", 2 },
    { SHOT, "2-7 13-17 6-10 2x11x20x27", 2 },
    { SHOT, "13-17 ! 2x11x20x27", 1 },
    { "standard-king/stars", "15-18 18-14 14-10 10-7", 3 },
    { "standard-king/stars", "15-19 19-15 15-18 18-14 14-10 10-7", 2 },
    { "standard-king/stars", "? ? 15-19 19-15 15-18 18-14 14-10 10-7", 1 },
    { "standard-steps/back", "15-11", 3 }, /* not the arrow's move, but the same fault */
    { "standard-steps/back", "15-23", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (plays); i++)
    {
      g_autoptr (DamierAttempt) attempt = start (plays[i].task);

      g_assert_cmpuint (play_all (attempt, plays[i].moves), ==, plays[i].stars);
    }
}

static void
test_hints (void)
{
  static const char *const texts[] = { "The man on 21 can be led to 14, and from there to 7.",
                                       "Play the piece on 13.", WITH_ITS_REASON, WITH_ITS_REASON };
  g_autoptr (DamierAttempt) attempt = start (SHOT);
  g_autoptr (DamierHint) afresh = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (DamierHint) hint = damier_attempt_hint (attempt, NULL, NULL);

      g_assert_cmpstr (hint->text, ==, texts[i]);
      g_assert_cmphex (hint->marks, ==,
                       i == 0 ? 0 : damier_bit (damier_square_from_number (&damier_grid_8x8, 13)));
      g_assert_cmpuint (hint->move.length, ==, i < 2 ? 0 : 2);
    }
  play_all (attempt, "13-17");
  afresh = damier_attempt_hint (attempt, NULL, NULL);
  g_assert_cmpint (afresh->step, ==, DAMIER_HINT_IDEA);
}

/* The last hint after some moves and hints. The idea of the first position would be stale later. */
static void
test_reasons (void)
{
  static const char *const hints[][3] = {
    { "standard-steps/first", "? ?", "Follow the arrow. It lands on a star." },
    { "standard-steps/zigzag", "? ?", "Follow the arrow. It is the quickest way to your goal." },
    { "standard-steps/zigzag", "2-6", "Look for the best move. It lands on a star." },
    { "standard-must-jump/offer", "? ?", "Follow the arrow. It makes your opponent jump." },
    { "standard-must-jump/offer", "14-18", "Look for the best move. It takes a piece." },
    { "standard-crowning/first", "22-26 ? ?", "Follow the arrow. It gets your man crowned." },
    { "race-home/run", "? ?", "Follow the arrow. It brings a king home." },
    { "stack-em-rescue/first", "? ?", "Follow the arrow. It sets several prisoners free." },
    { "stack-em-review/again", "15-11 20x11", "Crown 1 man" },
    { "race-building/rung", "? ?", "Follow the arrow: e4-e5. It gets the next move ready." },
    { "race-building/rung", "e4-e5", "Look for the best move. It gains 10 rows." },
    { "race-opponent-ladder/deny", "? ?", "Follow the arrow: g7-h8-h7. It lets you hold on." },
    { "standard-double-corner/whole", "23-18",
      "Bring both kings close first. Then one of them steps into the corner." },
    { "standard-fork/first", "? ?",
      "Follow the arrow: 24-19. It attacks two pieces at once, and wins one." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (hints); i++)
    {
      g_autoptr (DamierAttempt) attempt = start (hints[i][0]);
      g_autoptr (DamierHint) hint = NULL;

      play_all (attempt, hints[i][1]);
      hint = damier_attempt_hint (attempt, NULL, NULL);
      g_assert_cmpstr (hint->text, ==, hints[i][2]);
    }
}

static void
test_guided_game_moves_on (void)
{
  g_autoptr (DamierAttempt) attempt = start ("standard-guided-game/ending");
  const char *opening = damier_attempt_get_text (attempt);

  while (!damier_attempt_is_solved (attempt))
    {
      play_all (attempt, "!");
      g_assert_cmpstr (damier_attempt_get_text (attempt), !=, opening);
    }
}

static void
test_broken_rules (void)
{
  g_autoptr (DamierAttempt) attempt = start ("standard-must-jump/refuse");

  play_all (attempt, "14-9 4-8");
  g_assert_true (damier_attempt_is_solved (attempt));
  g_assert_true (damier_attempt_has_broken (attempt, "S1"));
  g_assert_false (damier_attempt_has_broken (attempt, "S3"));
}

static void
test_known_moves (void)
{
  const DamierTask *fork = find_task ("standard-fork/first");
  g_autoptr (DamierTask) task = damier_task_new (
      fork->rules, &fork->start, &(DamierGoal){ .kind = DAMIER_GOAL_GOOD_MOVES, .moves = 1 });
  g_autoptr (DamierAttempt) attempt = NULL;
  g_autoptr (DamierVerdict) shown = NULL;
  g_autofree char *line = NULL;

  /* The opposite of what the tables say. */
  damier_move_parse (&task->known_good, task->rules, "24-28");
  damier_move_parse (&task->known_bad, task->rules, "24-19");
  attempt = damier_attempt_new (task, get_tables ());

  play_all (attempt, "24-19");
  g_assert_false (damier_attempt_is_solved (attempt));
  shown = damier_attempt_play (attempt, NULL, NULL, NULL);
  line = write_line (task->rules, shown);
  g_assert_cmpstr (line, ==, "24-28");
  g_assert_true (damier_attempt_is_solved (attempt));
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static DamierVerdict *
finish_playing (DamierAttempt *attempt, GAsyncResult **result, GError **error)
{
  DamierVerdict *verdict;

  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  verdict = damier_attempt_play_finish (attempt, *result, error);
  g_clear_object (result);
  return verdict;
}

static void
test_threads (void)
{
  g_autoptr (DamierAttempt) attempt = start (SHOT);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  GAsyncResult *result = NULL;

  damier_attempt_play_async (attempt, NULL, cancellable, keep_result, (gpointer) &result);
  g_cancellable_cancel (cancellable);
  g_assert_null (finish_playing (attempt, &result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_true (damier_attempt_is_clean (attempt));
  g_clear_error (&error);

  damier_attempt_play_async (attempt, NULL, NULL, keep_result, (gpointer) &result);
  damier_verdict_free (finish_playing (attempt, &result, NULL));
  g_assert_cmpuint (damier_attempt_count_moves (attempt), ==, 1);

  damier_attempt_play_async (attempt, NULL, NULL, keep_result, (gpointer) &result);
  damier_attempt_go_back (attempt);
  g_assert_null (finish_playing (attempt, &result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (damier_attempt_count_moves (attempt), ==, 0);
}

static void
assert_comes_back (DamierAttempt *attempt)
{
  g_autoptr (DamierAttempt) back = damier_attempt_new (damier_attempt_get_task (attempt), NULL);
  g_autofree char *saved = damier_attempt_save (attempt);
  g_autofree char *again = NULL;

  g_assert_true (damier_attempt_restore (back, saved));
  again = damier_attempt_save (back);
  g_assert_cmpstr (again, ==, saved);
  g_assert_true (damier_position_equal (damier_attempt_get_position (back),
                                        damier_attempt_get_position (attempt)));
  g_assert_cmpstr (damier_attempt_get_text (back), ==, damier_attempt_get_text (attempt));
  g_assert_cmphex (damier_attempt_get_marks (back), ==, damier_attempt_get_marks (attempt));
  g_assert_cmphex (damier_attempt_get_stars (back), ==, damier_attempt_get_stars (attempt));
  g_assert_cmpuint (damier_attempt_get_idle_plies (back), ==,
                    damier_attempt_get_idle_plies (attempt));
  g_assert_cmpint (damier_attempt_is_clean (back), ==, damier_attempt_is_clean (attempt));
  g_assert_cmpint (damier_attempt_is_solved (back), ==, damier_attempt_is_solved (attempt));
}

static void
test_saving (void)
{
  g_autoptr (GPtrArray) tasks = list_tasks ();

  for (guint i = 0; i < tasks->len; i++)
    {
      g_autoptr (DamierAttempt) attempt = damier_attempt_new (tasks->pdata[i], get_tables ());

      assert_comes_back (attempt);
      while (!damier_attempt_is_solved (attempt))
        {
          play_all (attempt, "!");
          assert_comes_back (attempt);
        }
    }
}

/* Progress files hold lines like this one, so it has to stay readable. */
static void
test_stored_form (void)
{
  g_autoptr (DamierAttempt) attempt = start (SHOT);

  g_assert_true (damier_attempt_restore (attempt, "d03b0ab4 1 0 13-17 21x14"));
  assert_at (attempt, "B:W12,14,16,24:B2,3,6");
  g_assert_cmpuint (play_all (attempt, "6-10 2x11x20x27"), ==, 2);
}

static void
test_damaged (void)
{
  static const char *const endings[] = {
    "",
    " 0",
    " 9 0",
    " 0 1",
    " x 0",
    " 0 0 13-17",
    " 0 0 13-9",
    " 0 0 nonsense",
    " 0 0 13-17 21x14 ",
    " 0 0 13-17 21x14 6-10 14x7 2x11x20x27 12-8 3x12",
  };
  g_autoptr (DamierAttempt) attempt = start (SHOT);
  g_autoptr (DamierAttempt) other = start ("standard-fork/first");
  g_autofree char *saved = damier_attempt_save (attempt);
  g_autofree char *huge = g_strnfill (1 << 20, ' ');

  g_assert_false (damier_attempt_restore (other, saved));
  g_assert_false (damier_attempt_restore (attempt, NULL));
  g_assert_false (damier_attempt_restore (attempt, huge));

  *strchr (saved, ' ') = '\0';
  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *damaged = g_strconcat (saved, endings[i], NULL);

      play_all (attempt, "!");
      g_assert_false (damier_attempt_restore (attempt, damaged));
      assert_at (attempt, "B:W12,16,21,24:B2,3,6,13");
      g_assert_true (damier_attempt_is_clean (attempt));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/attempt/a-miss-is-punished-and-explained", test_miss);
  g_test_add_func ("/attempt/goes-back-one-step", test_one_step_back);
  g_test_add_func ("/attempt/a-shown-move-is-not-praised", test_shown_move_is_not_praised);
  g_test_add_func ("/attempt/stars", test_stars);
  g_test_add_func ("/attempt/hints-come-in-three-steps", test_hints);
  g_test_add_func ("/attempt/hints-give-a-reason", test_reasons);
  g_test_add_func ("/attempt/the-opening-text-does-not-come-back", test_guided_game_moves_on);
  g_test_add_func ("/attempt/notes-the-rules-broken", test_broken_rules);
  g_test_add_func ("/attempt/known-moves-keep-their-verdict", test_known_moves);
  g_test_add_func ("/attempt/a-late-answer-changes-nothing", test_threads);
  g_test_add_func ("/attempt/every-step-of-every-task-is-restored", test_saving);
  g_test_add_func ("/attempt/a-marked-wall-stays", test_a_marked_wall_stays);
  g_test_add_func ("/attempt/hints-keep-the-learners-wall", test_hints_keep_the_learners_wall);
  g_test_add_func ("/attempt/moving-the-gap-is-a-miss", test_moving_the_gap_is_a_miss);
  g_test_add_func ("/attempt/a-stored-attempt-still-opens", test_stored_form);
  g_test_add_func ("/attempt/a-damaged-attempt-starts-again", test_damaged);
  return g_test_run ();
}
