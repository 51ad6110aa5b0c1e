#include "play/thinker.h"

#include "engine/advice.h"
#include "model/history.h"
#include "model/players.h"

typedef struct
{
  DamierThinkKind kind;
  DamierSide computer;
  DamierMove last_move;
  DamierQuestion question;
  GArray *earlier;
  DamierThought thought;
} Job;

static void
job_free (Job *job)
{
  g_array_unref (job->earlier);
  g_object_unref (job->question.tables);
  g_free (job);
}

static gboolean
find_move (DamierEngine *engine, const DamierQuestion *question, DamierMove *move)
{
  g_autoptr (DamierAnswer) answer = damier_engine_search (engine, question);

  if (answer->n_lines > 0)
    *move = answer->lines[0].moves[0];
  return answer->n_lines > 0;
}

static void
think_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_LARGE);
  Job *job = data;
  DamierThought *thought = &job->thought;

  job->question.cancellable = cancellable;
  if (job->kind == DAMIER_THINK_MOVE)
    thought->is_yes = find_move (engine, &job->question, &thought->move);
  else if (job->kind == DAMIER_THINK_HINT)
    thought->is_yes = damier_adviser_hint (engine, &job->question, &thought->why);
  else if (job->kind == DAMIER_THINK_THREAT)
    thought->is_yes = damier_adviser_find_threat (engine, &job->question, &thought->why);
  else if (job->kind == DAMIER_THINK_JUDGEMENT)
    thought->is_yes =
        damier_adviser_judge (engine, &job->question, &job->last_move, &thought->judgement);
  else
    thought->is_yes = damier_engine_accepts_draw (engine, &job->question, job->computer);
  g_task_return_pointer (task, thought, NULL);
}

static Job *
job_new (DamierGame *game, DamierTables *tables, DamierThinkKind kind)
{
  const DamierNode *cursor = damier_game_get_cursor (game);
  const DamierNode *node = kind == DAMIER_THINK_JUDGEMENT ? cursor->parent : cursor;
  Job *job = g_new0 (Job, 1);

  job->kind = kind;
  job->last_move = cursor->move;
  job->earlier = damier_node_list_earlier (node);
  job->question = (DamierQuestion){
    .rules = damier_game_get_rules (game),
    .position = node->position,
    .stall = node->stall,
    .earlier = (const DamierPosition *) job->earlier->data,
    .n_earlier = job->earlier->len,
    .level = kind == DAMIER_THINK_MOVE ? damier_game_get_level (game, cursor->position.to_move) : 0,
    .seed = g_random_int (),
    .tables = g_object_ref (tables),
  };
  damier_game_find_computer (game, &job->computer);
  return job;
}

void
damier_think_async (DamierGame *game,
                    DamierTables *tables,
                    DamierThinkKind kind,
                    GCancellable **thinking,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  Job *job = job_new (game, tables, kind);
  g_autoptr (GTask) task = NULL;

  damier_tables_prepare (job->question.tables, job->question.rules, &job->question.position);

  damier_think_stop (thinking);
  *thinking = g_cancellable_new ();
  task = g_task_new (NULL, *thinking, callback, user_data);
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (task, think_in_thread);
}

const DamierThought *
damier_think_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
damier_think_stop (GCancellable **thinking)
{
  g_cancellable_cancel (*thinking);
  g_clear_object (thinking);
}
