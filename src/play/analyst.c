#include "play/analyst.h"

#include <string.h>

#include "engine/proof.h"
#include "play/node-history.h"

/* Shallow answers come faster than anyone reads, so the latest is fetched this often. */
#define FETCH_MILLISECONDS 120

/* For each node spent on the best lines, the share spent on a first look at all the moves, on
 * proving their results afterwards, and on proving that one of them draws. */
#define GLANCE_SHARE 64
#define SURVEY_SHARE 8
#define DRAW_SHARE 2000

#define MOST_DRAW_NODES 200000 /* such a proof cannot be cancelled */
#define DRAWN_SCORE 5          /* further from 0, none is tried */

/* The work on one position. Its task owns it, and the thread knows nothing else. */
typedef struct
{
  DamierHistory history;
  DamierTables *tables;
  guint64 nodes;
  gboolean is_endless;
  DamierAnalysis *analysis;
  DamierEngine *engine;      /* while the thread runs */
  GCancellable *cancellable; /* the task's */

  GMutex mutex;
  DamierAnalysis *news; /* under the mutex: what is not yet fetched */
  gboolean is_done;     /* likewise */
} Job;

struct _DamierAnalyst
{
  GObject parent_instance;

  DamierTables *tables;
  guint64 nodes;
  GTask *task; /* of the position last asked, even once it is done */
  guint fetcher;
  DamierAnalysis *analysis;
};

G_DEFINE_FINAL_TYPE (DamierAnalyst, damier_analyst, G_TYPE_OBJECT)

static guint changed_signal;

/* In the thread */

static void
post (Job *job, gboolean is_done)
{
  g_mutex_lock (&job->mutex);
  damier_analysis_free (job->news);
  job->news = damier_analysis_copy (job->analysis);
  job->is_done = is_done;
  g_mutex_unlock (&job->mutex);
}

static void
take_answer (const DamierAnswer *answer, gpointer data)
{
  Job *job = data;

  damier_analysis_add (job->analysis, answer);
  post (job, FALSE);
}

/* Returns whether it used up its nodes, so that more might tell more. */
static gboolean
search (Job *job, guint n_lines, guint64 nodes)
{
  g_autoptr (DamierAnswer) answer = NULL;
  DamierQuestion question = {
    .nodes = MAX (nodes, 1),
    .threads = job->is_endless ? g_get_num_processors () : 1,
    .n_lines = n_lines,
    .keeps_memory = TRUE,
    .tables = job->tables,
    .cancellable = job->cancellable,
    .progress = take_answer,
    .progress_data = job,
  };

  if (job->analysis->is_exact || g_cancellable_is_cancelled (job->cancellable))
    return FALSE;
  damier_history_pose (&job->history, &question);
  answer = damier_engine_search (job->engine, &question);
  take_answer (answer, job);
  return answer->nodes >= nodes;
}

static void
prove_draws (Job *job, guint nodes)
{
  for (guint i = 0; i < job->analysis->n_moves; i++)
    {
      DamierAnalysedMove *move = &job->analysis->moves[i];
      DamierHistory after = job->history;

      if (move->fate != DAMIER_FATE_UNKNOWN || ABS (move->line.score) > DRAWN_SCORE ||
          g_cancellable_is_cancelled (job->cancellable))
        continue;
      damier_history_play (&after, &move->line.moves[0]);
      if (damier_prove_draw (&after, job->tables, nodes))
        move->fate = DAMIER_FATE_DRAW;
    }
  post (job, FALSE);
}

/* Returns whether a longer round might tell more. */
static gboolean
search_round (Job *job, guint64 nodes)
{
  gboolean was_cut_short;

  search (job, DAMIER_ANALYST_LINES, nodes);
  if (damier_analysis_is_complete (job->analysis))
    return FALSE;
  was_cut_short = search (job, G_MAXUINT, nodes / SURVEY_SHARE);
  prove_draws (job, CLAMP (nodes / DRAW_SHARE, 100, MOST_DRAW_NODES));
  return was_cut_short && !damier_analysis_is_complete (job->analysis);
}

static void
analyse (Job *job)
{
  const DamierHistory *history = &job->history;
  guint64 nodes = job->nodes;

  if (job->tables != NULL && damier_tables_cover (history->rules, &history->position))
    damier_tables_load (job->tables, history->rules, job->cancellable);
  search (job, G_MAXUINT, nodes / GLANCE_SHARE);
  while (search_round (job, nodes) && job->is_endless)
    nodes *= 4;

  /* What the search found is shown while slow tables are made. */
  if (!job->analysis->is_exact && job->analysis->n_moves > 0 && job->tables != NULL &&
      damier_tables_wait_for (job->tables, history->rules, &history->position, job->cancellable))
    search (job, G_MAXUINT, job->nodes / SURVEY_SHARE);
}

static void
analyse_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->cancellable = cancellable;
  job->engine = damier_engine_new (job->is_endless ? DAMIER_ENGINE_HUGE : DAMIER_ENGINE_LARGE);
  analyse (job);
  g_clear_pointer (&job->engine, damier_engine_free);
  post (job, TRUE);
  g_task_return_boolean (task, TRUE);
}

/* In the main thread */

static void
job_free (Job *job)
{
  g_clear_object (&job->tables);
  g_mutex_clear (&job->mutex);
  damier_analysis_free (job->analysis);
  damier_analysis_free (job->news);
  g_free (job);
}

static const Job *
get_job (DamierAnalyst *self)
{
  return g_task_get_task_data (self->task);
}

static gboolean
fetch (gpointer data)
{
  DamierAnalyst *self = data;
  Job *job = g_task_get_task_data (self->task);
  g_autoptr (DamierAnalysis) news = NULL;
  gboolean is_done;

  g_mutex_lock (&job->mutex);
  news = g_steal_pointer (&job->news);
  is_done = job->is_done;
  g_mutex_unlock (&job->mutex);
  if (news == NULL)
    return G_SOURCE_CONTINUE;

  damier_analysis_free (self->analysis);
  self->analysis = news->n_moves > 0 ? g_steal_pointer (&news) : NULL;
  if (is_done)
    self->fetcher = 0;
  g_signal_emit (self, changed_signal, 0);
  return !is_done;
}

static void
cancel (DamierAnalyst *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_handle_id (&self->fetcher, g_source_remove);
}

/* It builds on the analysis that there is. */
static void
start (DamierAnalyst *self, const DamierHistory *history, gboolean is_endless)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Job *job = g_new0 (Job, 1);

  job->history = *history;
  job->nodes = self->nodes;
  job->is_endless = is_endless;
  job->analysis = self->analysis != NULL ? damier_analysis_copy (self->analysis)
                                         : damier_analysis_new (history->rules, &history->position);
  g_set_object (&job->tables, self->tables);
  g_mutex_init (&job->mutex);

  cancel (self);
  g_clear_object (&self->task);
  self->task = g_task_new (NULL, cancellable, NULL, NULL);
  g_task_set_task_data (self->task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (self->task, analyse_in_thread);
  self->fetcher = g_timeout_add (FETCH_MILLISECONDS, fetch, self);
}

static gboolean
is_same_history (const DamierHistory *a, const DamierHistory *b)
{
  if (a->rules != b->rules || a->n_earlier != b->n_earlier ||
      memcmp (&a->stall, &b->stall, sizeof a->stall) != 0 ||
      !damier_position_equal (&a->position, &b->position))
    return FALSE;
  for (guint i = 0; i < a->n_earlier; i++)
    if (!damier_position_equal (&a->earlier[i], &b->earlier[i]))
      return FALSE;
  return TRUE;
}

void
damier_analyst_ask (DamierAnalyst *self, const DamierRules *rules, const DamierNode *node)
{
  DamierHistory history;

  damier_history_start_at (&history, rules, node);
  if (self->task != NULL && is_same_history (&history, &get_job (self)->history))
    return;
  damier_analyst_forget (self);
  if (self->tables != NULL)
    damier_tables_prepare (self->tables, rules, &node->position);
  start (self, &history, FALSE);
}

void
damier_analyst_go_deeper (DamierAnalyst *self)
{
  if (self->task == NULL || damier_analyst_is_going_deeper (self))
    return;
  start (self, &get_job (self)->history, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

void
damier_analyst_stop (DamierAnalyst *self)
{
  cancel (self);
  g_signal_emit (self, changed_signal, 0);
}

void
damier_analyst_forget (DamierAnalyst *self)
{
  cancel (self);
  g_clear_object (&self->task);
  g_clear_pointer (&self->analysis, damier_analysis_free);
}

const DamierAnalysis *
damier_analyst_get_analysis (DamierAnalyst *self)
{
  return self->analysis;
}

gboolean
damier_analyst_is_busy (DamierAnalyst *self)
{
  return self->fetcher != 0;
}

gboolean
damier_analyst_is_going_deeper (DamierAnalyst *self)
{
  return damier_analyst_is_busy (self) && get_job (self)->is_endless;
}

static void
damier_analyst_dispose (GObject *object)
{
  DamierAnalyst *self = DAMIER_ANALYST (object);

  damier_analyst_forget (self);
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
