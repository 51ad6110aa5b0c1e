#include "play/whole-line.h"

#include "play/intent.h"
#include "play/node-history.h"

#define STEP_MILLISECONDS 900
#define NODES_A_MOVE 100000
#define MOST_PLIES 400
#define DRAWN_PLIES 20

struct _DamierWholeLine
{
  GObject parent_instance;

  DamierMatch *match;
  gboolean is_at_cursor;
  DamierGame *copy;
  GPtrArray *nodes; /* of the copy, one for each step */
  guint step;
  guint player;
  GCancellable *extending;
};

G_DEFINE_FINAL_TYPE (DamierWholeLine, damier_whole_line, G_TYPE_OBJECT)

static guint extended_signal;
static guint changed_signal;

/* Carrying it on */

typedef struct
{
  DamierHistory history;
  DamierTables *tables;
  gboolean is_drawn;
  guint most_plies;
} Job;

static void
job_free (Job *job)
{
  g_clear_object (&job->tables);
  g_free (job);
}

/* The line stops where a short search no longer sees the result: a guess might throw it away. */
static gboolean
is_sure (const Job *job, const DamierAnswer *answer)
{
  return answer->n_lines > 0 &&
         (job->is_drawn ? answer->is_exact : damier_score_is_proven (answer->lines[0].score));
}

static void
extend_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_LARGE);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (DamierMove));
  Job *job = data;
  DamierQuestion question = {
    .nodes = NODES_A_MOVE, .keeps_memory = TRUE, .tables = job->tables, .cancellable = cancellable
  };
  int score;

  while (moves->len < job->most_plies && !damier_history_judge (&job->history, &score))
    {
      g_autoptr (DamierAnswer) answer = NULL;

      damier_history_pose (&job->history, &question);
      answer = damier_engine_search (engine, &question);
      if (!is_sure (job, answer))
        break;
      g_array_append_val (moves, answer->lines[0].moves[0]);
      damier_history_play (&job->history, &answer->lines[0].moves[0]);
    }
  g_task_return_pointer (task, moves, (GDestroyNotify) g_array_unref);
}

static DamierNode *
get_end (DamierWholeLine *self)
{
  return self->nodes->pdata[self->nodes->len - 1];
}

static void
append (DamierWholeLine *self, const DamierMove *moves, guint n_moves)
{
  for (guint i = 0; i < n_moves && get_end (self)->judged.result == DAMIER_RESULT_NONE; i++)
    {
      DamierNode *node = damier_game_append (self->copy, get_end (self), &moves[i], NULL);

      if (node == NULL)
        return;
      g_ptr_array_add (self->nodes, node);
    }
}

static void
on_extended (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GArray) moves = g_task_propagate_pointer (G_TASK (result), NULL);
  DamierWholeLine *self = data;

  if (moves == NULL)
    return;
  g_clear_object (&self->extending);
  append (self, (const DamierMove *) moves->data, moves->len);
  g_signal_emit (self, extended_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
extend (DamierWholeLine *self, DamierTables *tables, gboolean is_drawn)
{
  guint length = damier_whole_line_get_length (self);
  g_autoptr (GTask) task = NULL;
  Job *job = g_new0 (Job, 1);

  damier_history_start_at (&job->history, damier_game_get_rules (self->copy), get_end (self));
  g_set_object (&job->tables, tables);
  job->is_drawn = is_drawn;
  job->most_plies = is_drawn ? DRAWN_PLIES - MIN (length, DRAWN_PLIES) : MOST_PLIES;

  self->extending = g_cancellable_new ();
  task = g_task_new (NULL, self->extending, on_extended, self);
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (task, extend_in_thread);
}

gboolean
damier_whole_line_is_extending (DamierWholeLine *self)
{
  return self->extending != NULL;
}

/* Looking through it */

guint
damier_whole_line_get_length (DamierWholeLine *self)
{
  return self->nodes->len - 1;
}

const DamierNode *
damier_whole_line_get_node (DamierWholeLine *self, guint step)
{
  return self->nodes->pdata[step];
}

guint
damier_whole_line_get_step (DamierWholeLine *self)
{
  return self->step;
}

void
damier_whole_line_go_to (DamierWholeLine *self, int step)
{
  g_clear_handle_id (&self->player, g_source_remove);
  self->step = CLAMP (step, 0, (int) damier_whole_line_get_length (self));
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
play_next (gpointer data)
{
  DamierWholeLine *self = data;
  guint length = damier_whole_line_get_length (self);

  self->step = MIN (self->step + 1, length);
  if (self->step == length && self->extending == NULL)
    g_clear_handle_id (&self->player, g_source_remove);
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

void
damier_whole_line_set_playing (DamierWholeLine *self, gboolean is_playing)
{
  gboolean starts_again = is_playing && self->step == damier_whole_line_get_length (self);

  damier_whole_line_go_to (self, starts_again ? 0 : (int) self->step);
  if (!is_playing)
    return;
  self->player = g_timeout_add (STEP_MILLISECONDS, play_next, self);
  play_next (self);
}

gboolean
damier_whole_line_is_playing (DamierWholeLine *self)
{
  return self->player != 0;
}

/* Adding it to the game */

/* The child of a node of the game that stands for this step, or NULL. */
static DamierNode *
find_child (DamierWholeLine *self, const DamierNode *node, guint step)
{
  const DamierPosition *position = &damier_whole_line_get_node (self, step)->position;
  DamierNode *child = node->first_child;

  while (child != NULL && !damier_position_equal (&child->position, position))
    child = child->next_sibling;
  return child;
}

gboolean
damier_whole_line_can_be_added (DamierWholeLine *self)
{
  DamierGame *game = damier_match_get_game (self->match);
  const DamierNode *node = damier_game_get_cursor (game);

  if (!self->is_at_cursor || self->extending != NULL)
    return FALSE;
  for (guint step = 1; step < self->nodes->len && node != NULL; step++)
    {
      if (node == damier_game_get_main_line_end (game))
        return !damier_intent_is_contest (game);
      node = find_child (self, node, step);
    }
  return TRUE;
}

void
damier_whole_line_add (DamierWholeLine *self)
{
  DamierGame *game = damier_match_get_game (self->match);
  DamierNode *node = damier_game_get_cursor (game);
  DamierNode *shown = node;

  if (!damier_whole_line_can_be_added (self))
    return;

  damier_game_set_quiet (game, TRUE);
  for (guint step = 1; step < self->nodes->len; step++)
    {
      const DamierMove *move = &damier_whole_line_get_node (self, step)->move;

      node = find_child (self, node, step) ?: damier_game_append (game, node, move, NULL);
      damier_game_set_redo (game, node);
      if (step == self->step)
        shown = node;
    }
  damier_game_set_quiet (game, FALSE);
  damier_match_go_to (self->match, shown);
}

/* The object */

static void
on_cursor_moved (DamierWholeLine *self)
{
  self->is_at_cursor = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

DamierWholeLine *
damier_whole_line_new (DamierMatch *match, DamierTables *tables, const DamierAnalysedMove *move)
{
  DamierWholeLine *self = g_object_new (DAMIER_TYPE_WHOLE_LINE, NULL);
  DamierGame *game = damier_match_get_game (match);

  self->match = g_object_ref (match);
  self->is_at_cursor = TRUE;
  g_signal_connect_object (game, "notify::cursor", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  self->copy = damier_game_copy (game);
  g_ptr_array_add (self->nodes, damier_game_get_cursor (self->copy));
  append (self, move->line.moves, move->line.length);
  if (move->fate != DAMIER_FATE_UNKNOWN)
    extend (self, tables, move->fate == DAMIER_FATE_DRAW);
  return self;
}

static void
damier_whole_line_finalize (GObject *object)
{
  DamierWholeLine *self = DAMIER_WHOLE_LINE (object);

  g_cancellable_cancel (self->extending);
  g_clear_object (&self->extending);
  g_clear_handle_id (&self->player, g_source_remove);
  g_ptr_array_unref (self->nodes);
  g_object_unref (self->copy);
  g_object_unref (self->match);
  G_OBJECT_CLASS (damier_whole_line_parent_class)->finalize (object);
}

static void
damier_whole_line_class_init (DamierWholeLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_whole_line_finalize;
  extended_signal = g_signal_new ("extended", DAMIER_TYPE_WHOLE_LINE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", DAMIER_TYPE_WHOLE_LINE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
damier_whole_line_init (DamierWholeLine *self)
{
  self->nodes = g_ptr_array_new ();
}
