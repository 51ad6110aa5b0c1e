#include "learn/review/analyst.h"

#include "model/history.h"

#include <string.h>

/* Shallow answers come faster than anyone reads, so the latest is fetched this often. */
#define FETCH_MILLISECONDS 120

/* One search. Its task owns it, and the thread knows nothing else. */
typedef struct
{
  DamierQuestion question;
  GArray *earlier;
  GMutex mutex;
  DamierAnswer *news; /* under the mutex: the answer not yet fetched */
  gboolean is_done;   /* likewise */
} Job;

struct _DamierAnalyst
{
  GObject parent_instance;

  DamierTables *tables;
  guint64 nodes;
  GTask *task; /* of the position last asked, even once it is done */
  guint fetcher;
  DamierAnswer *answer;
};

G_DEFINE_FINAL_TYPE (DamierAnalyst, damier_analyst, G_TYPE_OBJECT)

static guint changed_signal;

static void
job_free (Job *job)
{
  g_clear_object (&job->question.tables);
  g_array_unref (job->earlier);
  g_mutex_clear (&job->mutex);
  damier_answer_free (job->news);
  g_free (job);
}

static void
post (Job *job, const DamierAnswer *answer, gboolean is_done)
{
  g_mutex_lock (&job->mutex);
  damier_answer_free (job->news);
  job->news = damier_answer_copy (answer);
  job->is_done = is_done;
  g_mutex_unlock (&job->mutex);
}

static void
post_progress (const DamierAnswer *answer, gpointer job)
{
  post (job, answer, FALSE);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  const DamierQuestion *question = &job->question;
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_LARGE);
  g_autoptr (DamierAnswer) answer = NULL;

  if (question->tables != NULL && damier_tables_cover (question->rules, &question->position))
    damier_tables_load (question->tables, question->rules, cancellable);
  if (g_task_return_error_if_cancelled (task))
    return;

  answer = damier_engine_search (engine, question);
  /* The search's answer is shown while slow tables are made. */
  if (!answer->is_exact && answer->n_lines > 0 && question->tables != NULL &&
      damier_tables_wait_for (question->tables, question->rules, &question->position, cancellable))
    {
      damier_answer_free (answer);
      answer = damier_engine_search (engine, question);
    }
  post (job, answer, TRUE);
  g_task_return_boolean (task, TRUE);
}

static gboolean
fetch (gpointer data)
{
  DamierAnalyst *self = data;
  Job *job = g_task_get_task_data (self->task);
  DamierAnswer *news;
  gboolean is_done;

  g_mutex_lock (&job->mutex);
  news = g_steal_pointer (&job->news);
  is_done = job->is_done;
  g_mutex_unlock (&job->mutex);
  if (news == NULL)
    return G_SOURCE_CONTINUE;

  damier_answer_free (self->answer);
  self->answer = news;
  if (is_done)
    self->fetcher = 0;
  g_signal_emit (self, changed_signal, 0);
  return !is_done;
}

static gboolean
is_same_question (const Job *a, const Job *b)
{
  if (a->question.rules != b->question.rules || a->earlier->len != b->earlier->len ||
      memcmp (&a->question.stall, &b->question.stall, sizeof (DamierStall)) != 0 ||
      !damier_position_equal (&a->question.position, &b->question.position))
    return FALSE;
  for (guint i = 0; i < a->earlier->len; i++)
    if (!damier_position_equal (&a->question.earlier[i], &b->question.earlier[i]))
      return FALSE;
  return TRUE;
}

static Job *
job_new (DamierAnalyst *self, const DamierRules *rules, const DamierNode *node)
{
  Job *job = g_new0 (Job, 1);

  g_mutex_init (&job->mutex);
  job->earlier = damier_node_list_earlier (node);
  job->question = (DamierQuestion){
    .rules = rules,
    .position = node->position,
    .stall = node->stall,
    .earlier = (const DamierPosition *) job->earlier->data,
    .n_earlier = job->earlier->len,
    .nodes = self->nodes,
    .n_lines = DAMIER_ANALYST_LINES,
    .progress = post_progress,
    .progress_data = job,
  };
  g_set_object (&job->question.tables, self->tables);
  return job;
}

void
damier_analyst_ask (DamierAnalyst *self, const DamierRules *rules, const DamierNode *node)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Job *job = job_new (self, rules, node);

  if (self->task != NULL && is_same_question (job, g_task_get_task_data (self->task)))
    {
      job_free (job);
      return;
    }
  damier_analyst_stop (self);
  if (self->tables != NULL)
    damier_tables_prepare (self->tables, rules, &node->position);

  job->question.cancellable = cancellable;
  self->task = g_task_new (NULL, cancellable, NULL, NULL);
  g_task_set_task_data (self->task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (self->task, search_in_thread);
  self->fetcher = g_timeout_add (FETCH_MILLISECONDS, fetch, self);
}

void
damier_analyst_stop (DamierAnalyst *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
  g_clear_handle_id (&self->fetcher, g_source_remove);
  g_clear_pointer (&self->answer, damier_answer_free);
}

const DamierAnswer *
damier_analyst_get_answer (DamierAnalyst *self)
{
  return self->answer;
}

gboolean
damier_analyst_is_busy (DamierAnalyst *self)
{
  return self->fetcher != 0;
}

static void
damier_analyst_dispose (GObject *object)
{
  DamierAnalyst *self = DAMIER_ANALYST (object);

  damier_analyst_stop (self);
  g_clear_object (&self->tables);
  G_OBJECT_CLASS (damier_analyst_parent_class)->dispose (object);
}

static void
damier_analyst_class_init (DamierAnalystClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = damier_analyst_dispose;
  changed_signal = g_signal_new ("changed", DAMIER_TYPE_ANALYST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
damier_analyst_init (DamierAnalyst *self)
{
}

DamierAnalyst *
damier_analyst_new (DamierTables *tables, guint64 nodes)
{
  DamierAnalyst *self = g_object_new (DAMIER_TYPE_ANALYST, NULL);

  g_set_object (&self->tables, tables);
  self->nodes = nodes;
  return self;
}
