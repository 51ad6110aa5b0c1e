#include "config.h"

#include <glib/gi18n.h>

#include "learn/attempt.h"
#include "learn/hint.h"
#include "learn/played-line.h"
#include "learn/turn.h"
#include "rules/fen.h"

/* Enough for a book's longest line; it bounds what a damaged file can ask to replay. */
#define MAX_SAVED_LENGTH 16384

typedef enum
{
  HELP_NONE,
  HELP_SOME,  /* a miss, or a hint that showed something */
  HELP_SHOWN, /* a move was made for the learner */
} Help;

struct _DamierAttempt
{
  GObject parent_instance;

  DamierTask *task;
  DamierReferee *referee;
  DamierPlayedLine *played;
  DamierSquares picked;
  gboolean is_solved;
  Help help;
  GHashTable *broken_rules;
  guint hints;   /* given in this position */
  guint changes; /* tells a late answer from one that still applies */
};

/* The slow part of a move or a hint. It reads nothing that the attempt can change. */
typedef struct
{
  DamierPlayedLine *played;
  guint changes;
  gboolean finds_move;
  gboolean judges_move;
  DamierMove move;
  char *reason; /* for a hint; may be NULL */
  DamierRefusal refusal;
  DamierVerdict *verdict; /* NULL when the move is refused */
} Job;

G_DEFINE_FINAL_TYPE (DamierAttempt, damier_attempt, G_TYPE_OBJECT)

static void
damier_attempt_finalize (GObject *object)
{
  DamierAttempt *self = DAMIER_ATTEMPT (object);

  damier_played_line_unref (self->played);
  g_hash_table_unref (self->broken_rules);
  damier_referee_free (self->referee);
  damier_task_unref (self->task);

  G_OBJECT_CLASS (damier_attempt_parent_class)->finalize (object);
}

static void
damier_attempt_class_init (DamierAttemptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_attempt_finalize;
}

static void
damier_attempt_init (DamierAttempt *self)
{
  self->broken_rules = g_hash_table_new (g_str_hash, g_str_equal);
}

DamierAttempt *
damier_attempt_new (const DamierTask *task, DamierTables *tables)
{
  DamierAttempt *self = g_object_new (DAMIER_TYPE_ATTEMPT, NULL);

  self->task = damier_task_ref (task);
  self->referee = damier_referee_new (task, tables);
  self->played = damier_played_line_new (task);
  return self;
}

const DamierTask *
damier_attempt_get_task (DamierAttempt *self)
{
  return self->task;
}

const DamierPosition *
damier_attempt_get_position (DamierAttempt *self)
{
  return &self->played->situation.node.position;
}

/* A solved task keeps the text that its last move answered. */
const char *
damier_attempt_get_text (DamierAttempt *self)
{
  g_autoptr (DamierPlayedLine) asked = damier_played_line_ref (self->played);

  if (self->is_solved)
    damier_played_line_take_back (&asked);
  return damier_task_get_text (self->task, &asked->situation.node.position, asked->before != NULL);
}

/* Arrows, and marks on pieces, would mislead once the pieces have moved. Marks on empty squares
 * show a place to go to, and stay. */
DamierSquares
damier_attempt_get_marks (DamierAttempt *self)
{
  const DamierTask *task = self->task;

  if (self->played->before == NULL)
    return task->marks | self->picked;
  return (task->marks & damier_position_occupied (&task->start)) == 0 ? task->marks : 0;
}

const DamierTaskArrow *
damier_attempt_get_arrows (DamierAttempt *self, guint *n_arrows)
{
  *n_arrows = self->played->before == NULL ? self->task->arrows->len : 0;
  return (const DamierTaskArrow *) self->task->arrows->data;
}

DamierSquares
damier_attempt_get_stars (DamierAttempt *self)
{
  return self->played->situation.stars;
}

guint
damier_attempt_count_moves (DamierAttempt *self)
{
  return self->played->situation.moves;
}

guint
damier_attempt_get_idle_plies (DamierAttempt *self)
{
  return self->played->situation.node.stall.plies;
}

guint
damier_attempt_count_plies_left (DamierAttempt *self)
{
  return damier_rules_count_plies_left (self->task->rules, &self->played->situation.node.stall);
}

const DamierNode *
damier_attempt_get_book_node (DamierAttempt *self)
{
  return self->played->situation.book_node;
}

gboolean
damier_attempt_is_solved (DamierAttempt *self)
{
  return self->is_solved;
}

gboolean
damier_attempt_is_clean (DamierAttempt *self)
{
  return self->help == HELP_NONE;
}

gboolean
damier_attempt_has_broken (DamierAttempt *self, const char *rule)
{
  return g_hash_table_contains (self->broken_rules, rule);
}

gboolean
damier_attempt_wants_squares (DamierAttempt *self)
{
  return self->task->goal.kind == DAMIER_GOAL_PICK;
}

static void
note_change (DamierAttempt *self)
{
  self->changes++;
  self->hints = 0;
}

static void
note_help (DamierAttempt *self, Help help)
{
  self->help = MAX (self->help, help);
}

static guint
count_stars (DamierAttempt *self)
{
  guint par = self->task->par;
  /* Nobody plays a long ending as the tables do. */
  guint allowed = self->task->goal.kind == DAMIER_GOAL_WIN_ENDING ? par + par / 2 : par;
  gboolean is_over_par = par > 0 && damier_attempt_count_moves (self) > allowed;

  if (self->help == HELP_SHOWN)
    return 1;
  return DAMIER_MAX_STARS - (is_over_par ? 1 : 0) - (self->help == HELP_SOME ? 1 : 0);
}

/* The text for a win congratulates the winner. The others explain, and are worth reading anyway. */
static char *
describe_success (const DamierTask *task, gboolean was_shown)
{
  gboolean is_win = task->goal.kind == DAMIER_GOAL_WIN || task->goal.kind == DAMIER_GOAL_WIN_ENDING;

  if (was_shown)
    return g_strjoin (" ", _ ("Here is how."), is_win ? NULL : task->success, NULL);
  return g_strdup (task->success != NULL ? task->success : _ ("Well done!"));
}

static void
praise_book_move (DamierAttempt *self, DamierVerdict *verdict)
{
  g_autofree char *text = g_steal_pointer (&verdict->text);

  if (self->is_solved && self->task->goal.kind != DAMIER_GOAL_GUESS)
    verdict->text = g_strjoin (" ", _ ("Well done!"), text, NULL);
  else
    verdict->text = g_strdup (text ?: _ ("Good. Keep going."));
}

static DamierVerdict *
conclude (DamierAttempt *self, DamierVerdict *verdict)
{
  if (verdict->kind == DAMIER_VERDICT_MISSED)
    {
      note_help (self, HELP_SOME);
      return verdict;
    }

  for (guint i = 0; i < verdict->line->len; i++)
    damier_played_line_extend (&self->played, &g_array_index (verdict->line, DamierPly, i).move);
  note_change (self);

  self->is_solved = verdict->kind == DAMIER_VERDICT_SOLVED;
  if (self->is_solved)
    verdict->stars = count_stars (self);
  if (self->is_solved && verdict->text == NULL)
    verdict->text = describe_success (self->task, verdict->was_shown);
  else if (verdict->was_shown && verdict->text == NULL)
    verdict->text = g_strdup (_ ("That was the move to play. Now it is your turn."));
  else if (!verdict->was_shown && self->task->book != NULL)
    praise_book_move (self, verdict);
  return verdict;
}

static gboolean
is_refusal_wanted (const DamierTask *task, const DamierRefusal *refusal)
{
  DamierRefusal wanted;

  return task->goal.kind == DAMIER_GOAL_TRY &&
         !damier_rules_play (task->rules, &task->start, &task->goal.move, NULL, &wanted) &&
         wanted.reason == refusal->reason;
}

static DamierVerdict *
refuse (DamierAttempt *self, const DamierRefusal *refusal, gboolean was_shown)
{
  const DamierTask *task = self->task;
  g_autofree char *why = damier_refusal_describe (refusal, task->rules, task->names_squares);
  DamierVerdict *verdict = damier_verdict_new (DAMIER_VERDICT_MISSED, NULL);

  verdict->was_shown = was_shown;
  verdict->marks = refusal->squares;
  verdict->rule = refusal->reason->rule;
  if (self->is_solved || !is_refusal_wanted (task, refusal))
    {
      if (verdict->rule != NULL)
        g_hash_table_add (self->broken_rules, (gpointer) verdict->rule);
      verdict->text = g_steal_pointer (&why);
      return verdict;
    }

  verdict->kind = DAMIER_VERDICT_SOLVED;
  verdict->text = g_strjoin ("\n", why, task->success, NULL);
  return conclude (self, verdict);
}

DamierVerdict *
damier_attempt_refuse (DamierAttempt *self, const DamierRefusal *refusal)
{
  return refuse (self, refusal, FALSE);
}

static DamierSquares
get_squares_left (DamierAttempt *self)
{
  return self->task->goal.squares & ~self->picked;
}

static char *
describe_left (guint left, gboolean was_shown)
{
  return g_strdup_printf (
      was_shown ? ngettext ("Here is one. %u more to find.", "Here is one. %u more to find.", left)
                : ngettext ("Yes. %u more to find.", "Yes. %u more to find.", left),
      left);
}

static DamierVerdict *
pick (DamierAttempt *self, DamierSquare square, gboolean was_shown)
{
  DamierVerdict *verdict = damier_verdict_new (DAMIER_VERDICT_MISSED, NULL);
  guint left;

  verdict->was_shown = was_shown;
  verdict->marks = damier_bit (square);
  if (!damier_squares_have (self->task->goal.squares, square))
    {
      const char *remark =
          damier_task_find_remark (self->task, &(DamierMove){ 1, { square } }, 1, FALSE);

      verdict->text = g_strdup (remark != NULL ? remark : _ ("Not that one. Look again."));
      return conclude (self, verdict);
    }

  self->picked |= damier_bit (square);
  left = damier_squares_count (get_squares_left (self));
  verdict->kind = left == 0 ? DAMIER_VERDICT_SOLVED : DAMIER_VERDICT_GO_ON;
  if (left > 0)
    verdict->text = describe_left (left, was_shown);
  return conclude (self, verdict);
}

DamierVerdict *
damier_attempt_pick (DamierAttempt *self, DamierSquare square)
{
  return pick (self, square, FALSE);
}

/* Only the written idea, which is the first hint in the first position, needs no search. */
static gboolean
hint_needs_move (DamierAttempt *self)
{
  return self->hints >= DAMIER_HINT_IDEA || self->played->before != NULL ||
         self->task->idea == NULL;
}

static Job *
job_new (DamierAttempt *self, const DamierMove *move, gboolean judges_move)
{
  Job *job = g_new0 (Job, 1);

  job->played = damier_played_line_ref (self->played);
  job->changes = self->changes;
  job->judges_move = judges_move && !damier_attempt_wants_squares (self);
  job->finds_move = move == NULL && (judges_move || hint_needs_move (self));
  if (move != NULL)
    job->move = *move;
  return job;
}

static void
job_free (Job *job)
{
  damier_played_line_unref (job->played);
  g_clear_pointer (&job->verdict, damier_verdict_free);
  g_free (job->reason);
  g_free (job);
}

static void
job_run (Job *job, DamierAttempt *self, GCancellable *cancellable)
{
  const DamierSituation *situation = &job->played->situation;

  if (job->finds_move)
    job->move = damier_turn_suggest (self->referee, situation, cancellable);
  if (job->finds_move && !job->judges_move)
    job->reason = damier_hint_find_reason (self->referee, situation, &job->move, cancellable);
  if (job->judges_move && damier_rules_play (self->task->rules, &situation->node.position,
                                             &job->move, NULL, &job->refusal))
    job->verdict = damier_turn_play (self->referee, situation, &job->move, cancellable);
}

static void
job_thread (GTask *task, gpointer self, gpointer job, GCancellable *cancellable)
{
  job_run (job, self, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
job_start (Job *job,
           DamierAttempt *self,
           GCancellable *cancellable,
           GAsyncReadyCallback callback,
           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (task, job_thread);
}

static gboolean
job_still_applies (const Job *job, DamierAttempt *self, GCancellable *cancellable, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (job->changes == self->changes && !self->is_solved)
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "The attempt has moved on");
  return FALSE;
}

static DamierVerdict *
finish_move (DamierAttempt *self, Job *job, GCancellable *cancellable, GError **error)
{
  if (!job_still_applies (job, self, cancellable, error))
    return NULL;
  if (job->finds_move || damier_attempt_wants_squares (self))
    note_help (self, HELP_SHOWN);

  if (damier_attempt_wants_squares (self))
    return pick (self, damier_squares_first (get_squares_left (self)), TRUE);
  if (job->verdict == NULL)
    return refuse (self, &job->refusal, job->finds_move);
  job->verdict->was_shown = job->finds_move;
  return conclude (self, g_steal_pointer (&job->verdict));
}

DamierVerdict *
damier_attempt_play (DamierAttempt *self,
                     const DamierMove *move,
                     GCancellable *cancellable,
                     GError **error)
{
  Job *job = job_new (self, move, TRUE);
  DamierVerdict *verdict;

  job_run (job, self, cancellable);
  verdict = finish_move (self, job, cancellable, error);
  job_free (job);
  return verdict;
}

void
damier_attempt_play_async (DamierAttempt *self,
                           const DamierMove *move,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  job_start (job_new (self, move, TRUE), self, cancellable, callback, user_data);
}

DamierVerdict *
damier_attempt_play_finish (DamierAttempt *self, GAsyncResult *result, GError **error)
{
  GTask *task = G_TASK (result);

  return finish_move (self, g_task_get_task_data (task), g_task_get_cancellable (task), error);
}

static DamierHint *
finish_hint (DamierAttempt *self, const Job *job, GCancellable *cancellable, GError **error)
{
  if (!job_still_applies (job, self, cancellable, error))
    return NULL;

  self->hints = job->finds_move ? MIN (self->hints + 1, DAMIER_HINT_MOVE) : DAMIER_HINT_IDEA;
  if (self->hints > DAMIER_HINT_IDEA)
    note_help (self, HELP_SOME);

  if (damier_attempt_wants_squares (self))
    return damier_hint_new_for_squares (self->task, self->hints, get_squares_left (self));
  return damier_hint_new_for_move (&self->played->situation, self->hints, &job->move, job->reason);
}

DamierHint *
damier_attempt_hint (DamierAttempt *self, GCancellable *cancellable, GError **error)
{
  Job *job = job_new (self, NULL, FALSE);
  DamierHint *hint;

  job_run (job, self, cancellable);
  hint = finish_hint (self, job, cancellable, error);
  job_free (job);
  return hint;
}

void
damier_attempt_hint_async (DamierAttempt *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  job_start (job_new (self, NULL, FALSE), self, cancellable, callback, user_data);
}

DamierHint *
damier_attempt_hint_finish (DamierAttempt *self, GAsyncResult *result, GError **error)
{
  GTask *task = G_TASK (result);

  return finish_hint (self, g_task_get_task_data (task), g_task_get_cancellable (task), error);
}

gboolean
damier_attempt_can_go_back (DamierAttempt *self)
{
  return self->played->before != NULL;
}

void
damier_attempt_go_back (DamierAttempt *self)
{
  if (!damier_attempt_can_go_back (self))
    return;
  damier_played_line_take_back (&self->played);
  self->is_solved = FALSE;
  note_change (self);
}

/* Moves that were right for a task may be wrong once a new release has changed it. */
static char *
make_fingerprint (const DamierTask *task)
{
  const DamierGoal *goal = &task->goal;
  g_autofree char *fen = damier_fen_write (task->rules, &task->start);
  g_autofree char *text =
      g_strdup_printf ("%s %" G_GUINT64_FORMAT " %u %u %u %u %d", fen, goal->squares, goal->kind,
                       goal->count, goal->moves, task->idle_plies, task->opponent_waits);

  return g_strdup_printf ("%08x", g_str_hash (text));
}

/* A forbidden move leaves no trace once tried, so it is stored as its first square, picked. */
static DamierSquares
find_pickable (const DamierTask *task)
{
  if (task->goal.kind == DAMIER_GOAL_TRY)
    return damier_bit (damier_move_from (&task->goal.move));
  return task->goal.kind == DAMIER_GOAL_PICK ? task->goal.squares : 0;
}

/* The fingerprint, the help had, the squares picked, then the moves. */
char *
damier_attempt_save (DamierAttempt *self)
{
  g_autofree char *fingerprint = make_fingerprint (self->task);
  GString *text = g_string_new (fingerprint);

  g_string_append_printf (text, " %u %" G_GUINT64_FORMAT, self->help,
                          self->is_solved ? find_pickable (self->task) : self->picked);
  damier_played_line_write (self->played, text);
  return g_string_free (text, FALSE);
}

static gboolean
restore_words (DamierAttempt *self, GStrv words)
{
  g_autofree char *fingerprint = make_fingerprint (self->task);
  DamierSquares pickable = find_pickable (self->task);
  g_autoptr (DamierPlayedLine) played = NULL;
  DamierStanding standing;
  guint64 picked;
  guint64 help;

  if (g_strv_length (words) < 3 || !g_str_equal (words[0], fingerprint) ||
      !g_ascii_string_to_unsigned (words[1], 10, 0, HELP_SHOWN, &help, NULL) ||
      !g_ascii_string_to_unsigned (words[2], 10, 0, G_MAXUINT64, &picked, NULL) ||
      (picked & ~pickable) != 0 ||
      (words[3] != NULL && !damier_goal_needs_moves (&self->task->goal)))
    return FALSE;

  played = damier_played_line_read (self->task, words + 3);
  standing = played != NULL ? damier_situation_assess (&played->situation) : DAMIER_STANDING_FAILED;
  if (standing == DAMIER_STANDING_FAILED ||
      (standing == DAMIER_STANDING_OPEN && !damier_situation_is_learners_turn (&played->situation)))
    return FALSE;

  damier_played_line_unref (self->played);
  self->played = g_steal_pointer (&played);
  self->help = (Help) help;
  self->picked = damier_attempt_wants_squares (self) ? picked : 0;
  self->is_solved = standing == DAMIER_STANDING_REACHED || (picked != 0 && picked == pickable);
  return TRUE;
}

gboolean
damier_attempt_restore (DamierAttempt *self, const char *saved)
{
  g_auto (GStrv) words =
      g_strsplit (saved != NULL && strlen (saved) <= MAX_SAVED_LENGTH ? saved : "", " ", -1);

  while (damier_attempt_can_go_back (self))
    damier_attempt_go_back (self);
  self->picked = 0;
  self->is_solved = FALSE;
  self->help = HELP_NONE;
  note_change (self);
  return restore_words (self, words);
}
