/* For each task: every legal move is tried in every position that the learner can reach, and what
 * the lesson makes of it is compared with the oracle. */

#include "learn/played-line.h"
#include "learn/turn.h"
#include "oracle.h"
#include "support.h"

/* A learner can wander through 350,000 positions of three kings against two. Without `-m thorough`,
 * only the nearest are tried, and those on the hints' way. No other task comes near this many. */
#define NEAREST_OF_AN_ENDING 10000

typedef struct
{
  const DamierTask *task;
  DamierReferee *referee;
  GQueue waiting; /* DamierPlayedLine */
  GHashTable *seen;
  GHashTable *said;
  guint visited;
} Proof;

static void
require (gboolean holds, const DamierPlayedLine *played, const char *fault)
{
  g_autoptr (GString) moves = NULL;

  if (holds)
    return;
  moves = g_string_new (NULL);
  damier_played_line_write (played, moves);
  g_test_fail_printf ("%s after [%s ]: %s", played->situation.task->id, moves->str, fault);
}

/* All that the rest of the task can depend on. */
static char *
make_key (const DamierPlayedLine *played)
{
  const DamierSituation *situation = &played->situation;
  const DamierTask *task = situation->task;
  GString *key = g_string_new (NULL);

  g_string_printf (key, "%" G_GINT64_MODIFIER "x",
                   damier_position_hash (&situation->node.position));
  if (task->goal.kind == DAMIER_GOAL_DRAW || task->idle_plies > 0)
    damier_played_line_write (played, key);
  else if (task->goal.moves > 0)
    g_string_append_printf (key, " %u %u %" G_GINT64_MODIFIER "x", situation->moves,
                            situation->count, situation->stars);
  return g_string_free (key, FALSE);
}

static DamierPlayedLine *
follow (DamierPlayedLine *from, const DamierVerdict *verdict)
{
  DamierPlayedLine *played = damier_played_line_ref (from);

  for (guint i = 0; i < verdict->line->len; i++)
    {
      const DamierPly *ply = &g_array_index (verdict->line, DamierPly, i);

      g_assert_true (damier_position_equal (&ply->before, &played->situation.node.position));
      g_assert_true (damier_played_line_extend (&played, &ply->move));
    }
  return played;
}

static void
note_said (Proof *self, const char *text)
{
  if (text != NULL)
    g_hash_table_add (self->said, g_strdup (text));
}

static void
check_reply (const DamierPlayedLine *end, guint needed)
{
  const DamierTask *task = end->situation.task;

  require (damier_situation_is_learners_turn (&end->situation), end, "nobody replies");
  require (oracle_measure (&end->situation) == needed, end, "this is not the best defence");
  require (damier_rules_get_movable (task->rules, &end->situation.node.position) != 0 ||
               damier_rules_play (task->rules, &end->situation.node.position, &(DamierMove){ 0 },
                                  NULL, NULL),
           end, "the learner has no move");
}

static void
try_move (Proof *self, DamierPlayedLine *played, const DamierMove *move)
{
  g_autoptr (DamierVerdict) verdict =
      damier_turn_play (self->referee, &played->situation, move, NULL);
  g_autoptr (DamierPlayedLine) end = follow (played, verdict);
  g_autoptr (DamierPlayedLine) moved = damier_played_line_ref (played);
  guint needed;

  g_assert_true (damier_played_line_extend (&moved, move));
  needed = damier_goal_needs_moves (&self->task->goal) ? oracle_measure (&moved->situation)
                                                       : DAMIER_OUT_OF_REACH;
  note_said (self, verdict->text);

  if (verdict->kind == DAMIER_VERDICT_MISSED)
    {
      require (needed == DAMIER_OUT_OF_REACH, moved, "a correct move is refused");
      require (verdict->text != NULL && *verdict->text != '\0', moved, "a miss gets no remark");
      return;
    }

  require (needed != DAMIER_OUT_OF_REACH, moved, "a wrong move passes");
  require ((needed == 0) == (verdict->kind == DAMIER_VERDICT_SOLVED), end, "the end is misjudged");
  if (verdict->kind == DAMIER_VERDICT_GO_ON && g_hash_table_add (self->seen, make_key (end)))
    {
      check_reply (end, needed);
      g_queue_push_tail (&self->waiting, g_steal_pointer (&end));
    }
}

static void
check_hint (Proof *self, DamierPlayedLine *played)
{
  DamierMove move = damier_turn_suggest (self->referee, &played->situation, NULL);
  g_autoptr (DamierPlayedLine) moved = damier_played_line_ref (played);

  g_assert_true (damier_played_line_extend (&moved, &move));
  require (oracle_measure (&moved->situation) + 1 == oracle_measure (&played->situation), moved,
           "the hint is not the quickest way");
}

static void
visit (Proof *self, DamierPlayedLine *played)
{
  const DamierPosition *position = &played->situation.node.position;
  g_autoptr (GArray) moves = damier_rules_list_moves (self->task->rules, position);
  const char *text = damier_task_get_text (self->task, position, played->before != NULL);

  self->visited++;
  note_said (self, text);
  require (played->before == NULL || text != self->task->text ||
               self->task->tips->len + self->task->arrows->len == 0,
           played, "the opening text is back, after its arrow or a tip");
  if (damier_goal_needs_moves (&self->task->goal))
    check_hint (self, played);
  for (guint i = 0; i < moves->len; i++)
    try_move (self, played, &g_array_index (moves, DamierMove, i));
}

static void
visit_hinted_line (Proof *self, DamierPlayedLine *played)
{
  DamierMove move = damier_turn_suggest (self->referee, &played->situation, NULL);
  g_autoptr (DamierVerdict) verdict =
      damier_turn_play (self->referee, &played->situation, &move, NULL);
  g_autoptr (DamierPlayedLine) end = follow (played, verdict);

  visit (self, played);
  if (verdict->kind == DAMIER_VERDICT_GO_ON && !g_test_failed ())
    visit_hinted_line (self, end);
}

static void
prove_moves (Proof *self, DamierPlayedLine *start)
{
  const DamierTask *task = self->task;
  gboolean is_cut = task->goal.moves == 0 && !g_test_thorough ();
  guint needed = oracle_measure (&start->situation);

  require (damier_situation_assess (&start->situation) == DAMIER_STANDING_OPEN, start,
           "it is over before it starts");
  g_assert_cmpuint (needed, ==,
                    damier_goal_is_to_last (&task->goal) ? task->goal.moves : task->par);

  visit_hinted_line (self, start);
  while (!g_queue_is_empty (&self->waiting) && !g_test_failed () &&
         !(is_cut && self->visited >= NEAREST_OF_AN_ENDING))
    {
      g_autoptr (DamierPlayedLine) played = g_queue_pop_head (&self->waiting);

      visit (self, played);
    }
  g_test_message ("%s: %u positions", task->id, self->visited);
}

static void
prove_squares (Proof *self)
{
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (self->task, NULL);
  DamierSquares wanted = self->task->goal.squares;

  DAMIER_FOR_EACH_SQUARE (square, self->task->rules->squares & ~wanted)
    {
      g_autoptr (DamierVerdict) verdict = damier_attempt_pick (attempt, square);

      g_assert_cmpint (verdict->kind, ==, DAMIER_VERDICT_MISSED);
      g_assert_nonnull (verdict->text);
      note_said (self, verdict->text);
    }

  for (DamierSquares left = wanted; left != 0; left &= left - 1)
    {
      for (DamierHintStep step = DAMIER_HINT_IDEA; step <= DAMIER_HINT_MOVE; step++)
        {
          g_autoptr (DamierHint) hint = damier_attempt_hint (attempt, NULL, NULL);

          g_assert_cmphex (hint->marks & ~left, ==, 0);
          g_assert_true ((hint->marks == 0) == (step == DAMIER_HINT_IDEA));
        }
      g_assert_false (damier_attempt_is_solved (attempt));
      damier_verdict_free (damier_attempt_pick (attempt, damier_squares_first (left)));
    }
  g_assert_true (damier_attempt_is_solved (attempt));
}

static void
prove_refusal (Proof *self, DamierPlayedLine *start)
{
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (self->task, NULL);
  DamierMove hinted = damier_turn_suggest (self->referee, &start->situation, NULL);
  g_autoptr (DamierVerdict) verdict = damier_attempt_play (attempt, &hinted, NULL, NULL);

  g_assert_false (damier_rules_play (self->task->rules, &self->task->start, &hinted, NULL, NULL));
  g_assert_cmpint (verdict->kind, ==, DAMIER_VERDICT_SOLVED);
  g_assert_nonnull (verdict->text);
  visit (self, start);
}

static void
require_said (Proof *self, const char *text)
{
  if (!g_hash_table_contains (self->said, text))
    g_test_fail_printf ("%s never says “%s”", self->task->id, text);
}

static void
prove (gconstpointer data)
{
  const DamierTask *task = data;
  g_autoptr (DamierReferee) referee = damier_referee_new (task, get_tables ());
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (DamierPlayedLine) start = damier_played_line_new (task);
  Proof proof = { task, referee, G_QUEUE_INIT, seen, said };

  if (task->goal.kind == DAMIER_GOAL_PICK)
    prove_squares (&proof);
  else if (task->goal.kind == DAMIER_GOAL_TRY)
    prove_refusal (&proof, start);
  else
    prove_moves (&proof, start);
  g_queue_clear_full (&proof.waiting, (GDestroyNotify) damier_played_line_unref);

  for (guint i = 0; i < task->remarks->len; i++)
    require_said (&proof, g_array_index (task->remarks, DamierRemark, i).text);
  for (guint i = 0; i < task->tips->len; i++)
    require_said (&proof, g_array_index (task->tips, DamierTip, i).text);
  if (task->later_text != NULL)
    require_said (&proof, task->later_text);
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) tasks = NULL;

  g_test_init (&argc, &argv, NULL);
  tasks = list_tasks ();
  for (guint i = 0; i < tasks->len; i++)
    {
      g_autofree char *path = g_strconcat ("/proofs/", ((DamierTask *) tasks->pdata[i])->id, NULL);

      g_test_add_data_func (path, tasks->pdata[i], prove);
    }
  return g_test_run ();
}
