#include "app/task/task-runner.h"

#include "app/task/task-marks.h"

struct _DamierTaskRunner
{
  GObject parent_instance;

  DamierBoard *board;
  DamierAttempt *attempt;
  DamierTaskState state;
  GCancellable *search;
  guint plies_shown;     /* of the line being judged: the learner's own move is not shown twice */
  DamierVerdict *to_end; /* the verdict whose line is being played out */
};

G_DEFINE_FINAL_TYPE (DamierTaskRunner, damier_task_runner, G_TYPE_OBJECT)

enum
{
  STATE_CHANGED,
  JUDGED,
  HINTED,
  SHOWN,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static const DamierTask *
get_task (DamierTaskRunner *self)
{
  return damier_attempt_get_task (self->attempt);
}

static void
set_state (DamierTaskRunner *self, DamierTaskState state)
{
  self->state = state;
  damier_board_set_movable (self->board, state == DAMIER_TASK_PLAYING
                                             ? damier_movable_side (get_task (self)->start.to_move)
                                             : DAMIER_MOVABLE_NONE);
  g_signal_emit (self, signals[STATE_CHANGED], 0);
}

static void
stop (DamierTaskRunner *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_pointer (&self->to_end, damier_verdict_free);
}

static void
show_attempt (DamierTaskRunner *self)
{
  stop (self);
  damier_board_set_position (self->board, get_task (self)->rules,
                             damier_attempt_get_position (self->attempt));
  damier_task_marks_draw (self->board, self->attempt);
  set_state (self, DAMIER_TASK_PLAYING);
  g_signal_emit (self, signals[SHOWN], 0);
}

/* Where the opponent waits, the line leaves the turn with the wrong side. */
static gboolean
must_return_turn (DamierTaskRunner *self)
{
  return self->to_end != NULL && self->to_end->kind == DAMIER_VERDICT_GO_ON &&
         self->to_end->line->len > 0 &&
         !damier_position_equal (damier_board_get_position (self->board),
                                 damier_attempt_get_position (self->attempt));
}

static void
return_turn (DamierTaskRunner *self)
{
  const GArray *line = self->to_end->line;
  const DamierPly *last = &g_array_index (line, DamierPly, line->len - 1);

  damier_board_set_position (self->board, get_task (self)->rules,
                             damier_attempt_get_position (self->attempt));
  damier_board_set_last_move (self->board, &last->before, &last->move);
}

/* Marks are about the position at the end of the line, so they wait for it. */
static void
end_line (DamierTaskRunner *self)
{
  const DamierVerdict *verdict = self->to_end;

  if (verdict == NULL)
    return;
  if (must_return_turn (self))
    return_turn (self);
  if (verdict->kind != DAMIER_VERDICT_MISSED || verdict->line->len == 0)
    damier_task_marks_draw (self->board, self->attempt);
  if (verdict->marks != 0 && verdict->rule == NULL)
    damier_board_set_marks (self->board,
                            verdict->kind == DAMIER_VERDICT_MISSED ? DAMIER_MARK_BAD
                                                                   : DAMIER_MARK_HIGHLIGHT,
                            verdict->marks);
  g_clear_pointer (&self->to_end, damier_verdict_free);
}

static DamierTaskState
state_after (const DamierVerdict *verdict)
{
  if (verdict->kind == DAMIER_VERDICT_SOLVED)
    return DAMIER_TASK_SOLVED;
  if (verdict->kind == DAMIER_VERDICT_MISSED && verdict->line->len > 0)
    return DAMIER_TASK_MISSED;
  return DAMIER_TASK_PLAYING;
}

static void
play_out (DamierTaskRunner *self, DamierVerdict *verdict)
{
  for (guint i = verdict->is_credited ? 0 : self->plies_shown; i < verdict->line->len; i++)
    {
      const DamierPly *ply = &g_array_index (verdict->line, DamierPly, i);

      damier_board_animate_move (self->board, &ply->before, &ply->move);
    }
  set_state (self, state_after (verdict));
  g_signal_emit (self, signals[JUDGED], 0, verdict, FALSE);

  g_clear_pointer (&self->to_end, damier_verdict_free);
  self->to_end = verdict;
  if (!damier_board_is_animating (self->board))
    end_line (self);
}

static void
on_played (GObject *attempt, GAsyncResult *result, gpointer data)
{
  g_autoptr (DamierTaskRunner) self = data;
  DamierVerdict *verdict = damier_attempt_play_finish (DAMIER_ATTEMPT (attempt), result, NULL);

  if (verdict != NULL)
    play_out (self, verdict);
}

static void
begin_search (DamierTaskRunner *self)
{
  stop (self);
  self->search = g_cancellable_new ();
  set_state (self, DAMIER_TASK_THINKING);
}

static void
play (DamierTaskRunner *self, const DamierMove *move)
{
  self->plies_shown = move != NULL ? 1 : 0;
  damier_board_clear_arrows (self->board);
  damier_board_set_marks (self->board, DAMIER_MARK_HIGHLIGHT, 0);
  damier_board_set_marks (self->board, DAMIER_MARK_HINT, 0);
  begin_search (self);
  damier_attempt_play_async (self->attempt, move, self->search, on_played, g_object_ref (self));
}

static void
on_move_tried (DamierTaskRunner *self, const DamierMove *move)
{
  if (self->state != DAMIER_TASK_PLAYING)
    return;
  damier_board_animate_move (self->board, damier_attempt_get_position (self->attempt), move);
  play (self, move);
}

static void
on_refused (DamierTaskRunner *self, const DamierRefusal *refusal)
{
  g_autoptr (DamierVerdict) verdict = NULL;

  if (self->state != DAMIER_TASK_PLAYING)
    return;
  verdict = damier_attempt_refuse (self->attempt, refusal);
  if (verdict->kind == DAMIER_VERDICT_SOLVED)
    set_state (self, DAMIER_TASK_SOLVED);
  g_signal_emit (self, signals[JUDGED], 0, verdict, TRUE);
}

static void
on_square_activated (DamierTaskRunner *self, guint square)
{
  if (self->state != DAMIER_TASK_PLAYING)
    return;
  self->plies_shown = 0;
  play_out (self, damier_attempt_pick (self->attempt, (DamierSquare) square));
}

static void
on_hinted (GObject *attempt, GAsyncResult *result, gpointer data)
{
  g_autoptr (DamierTaskRunner) self = data;
  g_autoptr (DamierHint) hint = damier_attempt_hint_finish (DAMIER_ATTEMPT (attempt), result, NULL);

  if (hint == NULL)
    return;
  set_state (self, DAMIER_TASK_PLAYING);
  damier_task_marks_add_hint (self->board, self->attempt, hint);
  g_signal_emit (self, signals[HINTED], 0, hint);
}

/* Help is about the attempt's position, so the board goes back to it first. */
static gboolean
prepare_help (DamierTaskRunner *self)
{
  if (self->state == DAMIER_TASK_MISSED)
    show_attempt (self);
  if (self->state != DAMIER_TASK_PLAYING)
    return FALSE;
  damier_board_cancel_move (self->board);
  end_line (self);
  return TRUE;
}

void
damier_task_runner_hint (DamierTaskRunner *self)
{
  if (!prepare_help (self))
    return;
  begin_search (self);
  damier_attempt_hint_async (self->attempt, self->search, on_hinted, g_object_ref (self));
}

void
damier_task_runner_show_me (DamierTaskRunner *self)
{
  if (prepare_help (self))
    play (self, NULL);
}

gboolean
damier_task_runner_go_back (DamierTaskRunner *self)
{
  if (self->state == DAMIER_TASK_SOLVED)
    return FALSE;
  if (self->state == DAMIER_TASK_PLAYING)
    {
      if (damier_board_cancel_move (self->board))
        return TRUE;
      if (!damier_attempt_can_go_back (self->attempt))
        return FALSE;
      damier_attempt_go_back (self->attempt);
    }
  show_attempt (self);
  return TRUE;
}

void
damier_task_runner_hurry (DamierTaskRunner *self)
{
  if (must_return_turn (self))
    end_line (self);
}

void
damier_task_runner_set_attempt (DamierTaskRunner *self, DamierAttempt *attempt)
{
  stop (self);
  g_set_object (&self->attempt, attempt);
  if (attempt == NULL)
    {
      set_state (self, DAMIER_TASK_SOLVED);
      return;
    }
  damier_board_set_bottom_side (self->board, get_task (self)->start.to_move);
  damier_board_set_mode (self->board, damier_attempt_wants_squares (attempt) ? DAMIER_BOARD_PICK
                                                                             : DAMIER_BOARD_PLAY);
  g_object_set (self->board, "square-names", get_task (self)->names_squares, NULL);
  show_attempt (self);
}

DamierAttempt *
damier_task_runner_get_attempt (DamierTaskRunner *self)
{
  return self->attempt;
}

DamierTaskState
damier_task_runner_get_state (DamierTaskRunner *self)
{
  return self->state;
}

DamierTaskRunner *
damier_task_runner_new (DamierBoard *board)
{
  DamierTaskRunner *self = g_object_new (DAMIER_TYPE_TASK_RUNNER, NULL);

  self->board = g_object_ref (board);
  g_object_connect (board, "swapped-object-signal::move-tried", on_move_tried, self,
                    "swapped-object-signal::refused", on_refused, self,
                    "swapped-object-signal::square-activated", on_square_activated, self,
                    "swapped-object-signal::animation-done", end_line, self, NULL);
  return self;
}

static void
damier_task_runner_dispose (GObject *object)
{
  DamierTaskRunner *self = DAMIER_TASK_RUNNER (object);

  stop (self);
  g_clear_object (&self->attempt);
  g_clear_object (&self->board);
  G_OBJECT_CLASS (damier_task_runner_parent_class)->dispose (object);
}

static void
damier_task_runner_class_init (DamierTaskRunnerClass *klass)
{
  GType type = DAMIER_TYPE_TASK_RUNNER;

  G_OBJECT_CLASS (klass)->dispose = damier_task_runner_dispose;
  signals[STATE_CHANGED] =
      g_signal_new ("state-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[JUDGED] = g_signal_new ("judged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  signals[HINTED] = g_signal_new ("hinted", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SHOWN] =
      g_signal_new ("shown", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

/* With no attempt there is nothing to do, just as when one is solved. */
static void
damier_task_runner_init (DamierTaskRunner *self)
{
  self->state = DAMIER_TASK_SOLVED;
}
