/* What the course says beyond its goals: that it is whole, that a gain is real, that a trade wins,
 * and that a lesson on a theme shows that theme. */

#include "engine/score.h"
#include "learn/material.h"
#include "oracle.h"
#include "rules/fen.h"
#include "support.h"

/* How long a gain has to last, once the task's own moves are over. */
#define PLIES_AFTER 6

static void
test_size (void)
{
  guint lessons[2] = { 0 };
  guint tasks[2] = { 0 };

  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    {
      GPtrArray *all = damier_course_get (*rules)->lessons;
      guint guided_games = 0;

      /* The rules end with the guided game, strategy follows, and a choice of rules comes last. */
      for (guint i = 0; i < all->len; i++)
        {
          const DamierLesson *lesson = all->pdata[i];

          if (lesson->rules != *rules)
            {
              g_assert_true (i + 1 == all->len ||
                             damier_lesson_get_next (lesson)->rules == lesson->rules);
              continue;
            }
          g_assert_cmpuint (guided_games, <=, 1);
          g_assert_true (guided_games == 0 || lesson->teaches[0] == NULL);
          lessons[guided_games]++;
          tasks[guided_games] += lesson->tasks->len;
          guided_games += lesson->offers_game;
        }
      g_assert_cmpuint (guided_games, ==, 1);
    }
  g_test_message ("rules: %u lessons, %u tasks; strategy: %u lessons, %u tasks", lessons[0],
                  tasks[0], lessons[1], tasks[1]);
  g_assert_true (lessons[0] >= 36 && tasks[0] >= 100);
  g_assert_true (lessons[1] >= 20 && tasks[1] >= 60);
}

static void
test_international_size (void)
{
  const DamierCourse *course = damier_course_get (damier_rules_find ("international"));
  const DamierLesson *shortcut = damier_course_find_shortcut (course);

  g_assert_cmpuint (course->lessons->len, >=, 22);
  g_assert_nonnull (shortcut);
  g_assert_cmpuint (shortcut->tasks->len, <=, 6);
}

static void
test_themes (void)
{
  static const char *const themes[][2] = {
    { "standard", "two-for-one three-for-two breeches fork multiple-jump back-row trade opposition "
                  "double-corner crowning hanging-piece blockade" },
    { "coast-to-coast", "ladder opponent-ladder free-move straggler way-back" },
    { "stack-em", "free-prisoners strong-stack sacrifice unload" },
    { "international",
      "backward-jump flying-king multiple-jump crowning blockade hanging-piece "
      "two-for-one three-for-two breeches majority sent-to-king king-trap opposition finish" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (themes); i++)
    {
      const DamierCourse *course = damier_course_get (damier_rules_find (themes[i][0]));
      g_auto (GStrv) ids = g_strsplit (themes[i][1], " ", -1);

      for (GStrv id = ids; *id != NULL; id++)
        if (damier_course_find_theme (course, *id) == NULL)
          g_test_fail_printf ("%s has no lesson on %s", themes[i][0], *id);
      g_assert_null (damier_course_find_theme (course, "castling"));
    }
}

static void
test_arrows_lead_the_way (void)
{
  g_autoptr (GPtrArray) tasks = list_tasks ();

  for (guint i = 0; i < tasks->len; i++)
    {
      const DamierTask *task = tasks->pdata[i];
      const DamierTaskArrow *arrow = (DamierTaskArrow *) task->arrows->data;
      g_autoptr (GArray) solution = NULL;
      const DamierMove *first;

      if (task->arrows->len == 0 || !damier_goal_needs_moves (&task->goal))
        continue;
      solution = list_solution (task);
      first = &g_array_index (solution, DamierPly, 0).move;
      if (first->squares[0] != arrow->from || first->squares[1] != arrow->to)
        g_test_fail_printf ("%s is not solved along its arrow", task->id);
    }
}

/* Calls `holds` wherever correct play can end, against any defence. */
static guint
check_each_end (const DamierSituation *situation, gboolean (*holds) (const DamierSituation *end))
{
  DamierNetMoveList moves;
  guint ends = 0;

  if (oracle_measure (situation) == DAMIER_OUT_OF_REACH)
    return 0;
  if (damier_situation_assess (situation) == DAMIER_STANDING_REACHED)
    {
      g_autofree char *fen = damier_fen_write (situation->task->rules, &situation->node.position);

      if (!holds (situation))
        g_test_fail_printf ("%s can end in %s", situation->task->id, fen);
      return 1;
    }

  damier_situation_list_moves (situation, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierSituation next;

      damier_situation_play (situation, &moves.moves[i], &next);
      ends += check_each_end (&next, holds);
    }
  return ends;
}

static void
check_ends (DamierGoalKind kind, gboolean (*holds) (const DamierSituation *end))
{
  g_autoptr (GPtrArray) tasks = list_tasks ();
  guint ends = 0;

  for (guint i = 0; i < tasks->len; i++)
    {
      DamierSituation start;

      damier_situation_start (&start, tasks->pdata[i]);
      if (start.task->goal.kind == kind)
        ends += check_each_end (&start, holds);
    }
  g_assert_cmpuint (ends, >, 0);
}

static gboolean
gain_lasts (const DamierSituation *end)
{
  const DamierTask *task = end->task;
  DamierSide learner = task->start.to_move;

  return damier_material_foresee (task->rules, &end->node.position, learner, PLIES_AFTER) >=
         damier_material_lead (&task->start, learner) + (int) task->goal.count;
}

static void
test_gains_last (void)
{
  check_ends (DAMIER_GOAL_GAIN, gain_lasts);
}

static gboolean
is_won (const DamierSituation *end)
{
  int score = oracle_look_up (&end->node.position);

  return damier_situation_is_learners_turn (end) ? score > 0 : score < 0;
}

static void
test_trades_win (void)
{
  check_ends (DAMIER_GOAL_TRADE, is_won);
}

/* How many checkers the learner, then his opponent, takes in the solution. */
static void
count_taken (const DamierTask *task, guint taken[2])
{
  g_autoptr (GArray) solution = list_solution (task);

  for (guint i = 0; i < solution->len; i++)
    {
      const DamierPly *ply = &g_array_index (solution, DamierPly, i);

      if (damier_material_must_take (task->rules, &ply->before))
        taken[i % 2] += ply->move.length - 1U;
    }
}

static void
test_shots (void)
{
  static const struct
  {
    const char *lesson;
    guint taken, given;
  } shots[] = {
    { "standard-hanging-piece", 1, 0 },
    { "standard-two-for-one", 2, 1 },
    { "standard-three-for-two", 3, 2 },
    { "standard-fork", 1, 0 },
    { "standard-breeches", 1, 0 },
    { "stack-em-strong", 1, 1 },
    { "stack-em-shots", 2, 1 },
    { "international-hanging-piece", 1, 0 },
    { "international-direct", 2, 1 },
    { "international-three-for-two", 3, 2 },
    { "international-lunette", 1, 0 },
    { "international-majority", 3, 2 },
    { "international-sent-to-king", 4, 3 },
    { "international-mazette", 3, 2 },
    { "international-philippe", 4, 3 },
    { "international-heel", 3, 2 },
    { "international-express", 5, 4 },
    { "international-turkish", 5, 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (shots); i++)
    {
      GPtrArray *tasks = damier_lesson_find (shots[i].lesson)->tasks;

      for (guint j = 0; j < tasks->len; j++)
        {
          const DamierTask *task = tasks->pdata[j];
          guint taken[2] = { 0 };

          if (task->goal.kind != DAMIER_GOAL_GAIN)
            continue;
          count_taken (task, taken);
          if (taken[0] != shots[i].taken || taken[1] != shots[i].given)
            g_test_fail_printf ("%s takes %u for %u", task->id, taken[0], taken[1]);
        }
    }
}

/* Two victims either side of the mover are breeches; any other two, a fork. */
static void
check_double_attack (const char *id, gboolean stands_between)
{
  const DamierTask *task = find_task (id);
  g_autoptr (GArray) solution = list_solution (task);
  const DamierPly *first = &g_array_index (solution, DamierPly, 0);
  DamierPosition again = first->after;
  DamierSquares victims = 0;
  DamierNetMoveList moves;
  guint sum = 0;

  again.to_move = task->start.to_move;
  task->rules->list_net_moves (&again, &moves);
  for (guint i = 0; i < moves.length; i++)
    victims |= moves.moves[i].taken;
  DAMIER_FOR_EACH_SQUARE (square, victims)
    sum += (guint) square;

  g_assert_cmpuint (damier_squares_count (victims), ==, 2);
  g_assert_cmpint (sum == 2U * damier_move_to (&first->move), ==, stands_between);
}

static void
test_double_attacks (void)
{
  check_double_attack ("standard-fork/first", FALSE);
  check_double_attack ("standard-fork/find", FALSE);
  check_double_attack ("standard-breeches/first", TRUE);
  check_double_attack ("standard-breeches/kings", TRUE);
  check_double_attack ("standard-breeches/save", TRUE);
}

/* "White needs three moves", and "White gets home first" after a wasted one. */
static void
test_close_races (void)
{
  static const char *const ids[] = { "race-winning/last", "race-winning/close",
                                     "race-stragglers/race", "race-way-back/door" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      const DamierTask *task = find_task (ids[i]);
      g_autoptr (DamierTask) white = damier_task_new (
          task->rules, &task->start,
          &(DamierGoal){ .kind = DAMIER_GOAL_HOME, .count = 1, .moves = task->par });

      white->start.to_move = DAMIER_WHITE;
      white->opponent_waits = TRUE;
      g_assert_cmpuint (damier_squares_count (task->start.pieces[DAMIER_WHITE]), ==, 1);
      g_assert_cmpuint (damier_task_find_par (white), ==, task->par);
    }
}

static int
look_up (const char *fen)
{
  DamierPosition position;

  g_assert_true (damier_fen_read (&damier_standard_rules, fen, &position, NULL, NULL));
  return oracle_look_up (&position);
}

static void
test_opposition (void)
{
  /* Face to face, whoever must move gives way. */
  g_assert_cmpint (look_up ("W:W19:B11"), <, 0);
  g_assert_cmpint (look_up ("B:W19:B11"), <, 0);
  g_assert_cmpint (look_up ("W:WK22:BK14"), <, 0);
  g_assert_cmpint (look_up ("B:WK19:BK11"), <, 0);
}

static void
test_double_corner (void)
{
  for (guint square = 2; square <= 32; square++)
    {
      g_autofree char *on_1 = g_strdup_printf ("B:WK%u:BK1", square);
      g_autofree char *on_5 = g_strdup_printf ("B:WK%u:BK5", square == 5 ? 1 : square);

      g_assert_cmpint (look_up (on_1), >=, 0);
      g_assert_cmpint (look_up (on_5), >=, 0);
    }
}

static DamierPosition
scatter_five_kings (void)
{
  DamierPosition position = { .to_move = g_test_rand_bit () };
  DamierSide strong = g_test_rand_bit ();

  for (guint placed = 0; placed < 5;)
    {
      DamierSquares bit = damier_bit (g_test_rand_int_range (0, DAMIER_N_SQUARES));

      if ((bit & damier_standard_rules.squares & ~position.kings) == 0)
        continue;
      position.pieces[placed++ < 3 ? strong : damier_opponent (strong)] |= bit;
      position.kings |= bit;
    }
  return position;
}

/* Only the true values agree everywhere with the best of the values that follow. */
static void
test_five_kings (void)
{
  const DamierRules *rules = &damier_standard_rules;

  for (guint i = 0; i < (g_test_thorough () ? 50000000 : 100000); i++)
    {
      DamierPosition position = scatter_five_kings ();
      int best = -DAMIER_SCORE_WIN;
      DamierNetMoveList moves;

      rules->list_net_moves (&position, &moves);
      for (guint j = 0; j < moves.length; j++)
        {
          DamierPosition after = position;
          int score;

          rules->apply (&after, &moves.moves[j]);
          score = -oracle_look_up (&after);
          best = MAX (best, score - (score > 0) + (score < 0));
        }
      g_assert_cmpint (oracle_look_up (&position), ==, best);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/claims/the-course-is-whole", test_size);
  g_test_add_func ("/claims/international-has-a-long-and-a-short-way", test_international_size);
  g_test_add_func ("/claims/each-theme-has-a-lesson", test_themes);
  g_test_add_func ("/claims/arrows-lead-the-way", test_arrows_lead_the_way);
  g_test_add_func ("/claims/gains-last", test_gains_last);
  g_test_add_func ("/claims/trades-lead-to-a-win", test_trades_win);
  g_test_add_func ("/claims/shots-take-what-they-say", test_shots);
  g_test_add_func ("/claims/forks-and-breeches-attack-two", test_double_attacks);
  g_test_add_func ("/claims/white-needs-as-many-moves", test_close_races);
  g_test_add_func ("/claims/whoever-must-move-gives-way", test_opposition);
  g_test_add_func ("/claims/a-double-corner-is-safe", test_double_corner);
  g_test_add_func ("/claims/five-kings-are-solved", test_five_kings);
  return g_test_run ();
}
