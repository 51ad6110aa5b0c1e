#include "store/catalog.h"

#include "pdn/filter.h"
#include "store/listed-game.h"
#include "store/scan.h"
#include "store/search.h"

struct _DamierCatalog
{
  GObject parent_instance;

  GFile *folder;
  DamierSearch *search;
  GPtrArray *saved;      /* replaced but never changed, since a job reads it */
  GPtrArray *matches;    /* borrows from `saved` */
  GCancellable *working; /* NULL between jobs */
  gboolean wants_scan;
  gboolean wants_search;
  gboolean is_ready;
  char *problem;
};

/* A search, with or without a scan before it. */
typedef struct
{
  gboolean scans;
  DamierSearch *search;
  GPtrArray *saved;
  GPtrArray *matches;
  GError *error;
} Job;

static void implement_list_model (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (DamierCatalog,
                               damier_catalog,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, implement_list_model))

static guint refreshed_signal;

static GType
get_item_type (GListModel *model)
{
  return DAMIER_TYPE_LISTED_GAME;
}

static guint
get_n_items (GListModel *model)
{
  return DAMIER_CATALOG (model)->matches->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *matches = DAMIER_CATALOG (model)->matches;

  return position < matches->len ? g_object_ref (matches->pdata[position]) : NULL;
}

static void
implement_list_model (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
job_free (Job *job)
{
  g_clear_pointer (&job->search, damier_search_unref);
  g_clear_pointer (&job->saved, g_ptr_array_unref);
  g_clear_pointer (&job->matches, g_ptr_array_unref);
  g_clear_error (&job->error);
  g_free (job);
}

static void
add_matches (GPtrArray *matches, GPtrArray *saved, const DamierCollectionQuery *query)
{
  g_autoptr (DamierFilter) filter = damier_filter_new (query);

  for (guint i = 0; i < saved->len; i++)
    damier_filter_meet (filter, damier_listed_game_get_entry (saved->pdata[i]));
  for (guint i = 0; i < saved->len; i++)
    if (damier_filter_accepts (filter, damier_listed_game_get_entry (saved->pdata[i])) &&
        (query->position == NULL ||
         damier_listed_game_find_ply (saved->pdata[i], query->position) >= 0))
      g_ptr_array_add (matches, saved->pdata[i]);
}

static void
work_in_thread (GTask *task, gpointer folder, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GPtrArray *scanned =
      job->scans ? damier_scan_games (folder, job->saved, cancellable, &job->error) : NULL;

  if (scanned != NULL)
    {
      g_ptr_array_unref (job->saved);
      job->saved = scanned;
    }
  job->matches = g_ptr_array_new ();
  if (job->search != NULL)
    add_matches (job->matches, job->saved, &job->search->query);
  else
    g_ptr_array_extend (job->matches, job->saved, NULL, NULL);
  g_task_return_boolean (task, TRUE);
}

static void
release_in_thread (GTask *task, gpointer source, gpointer games, GCancellable *cancellable)
{
  g_ptr_array_unref (games);
  g_task_return_boolean (task, TRUE);
}

/* Freeing thousands of deleted games would take several frames. */
static void
release (GPtrArray *games)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_set_task_data (task, games, NULL);
  g_task_run_in_thread (task, release_in_thread);
}

/* Reports only the part that differs, so that a list keeps its place and its focus. */
static void
report_difference (DamierCatalog *self, GPtrArray *old)
{
  GPtrArray *new = self->matches;
  guint shortest = MIN (old->len, new->len);
  guint head = 0;
  guint tail = 0;

  while (head < shortest && old->pdata[head] == new->pdata[head])
    head++;
  while (head + tail < shortest &&
         old->pdata[old->len - 1 - tail] == new->pdata[new->len - 1 - tail])
    tail++;
  if (head + tail < MAX (old->len, new->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                new->len - head - tail);
}

static void
take_results (DamierCatalog *self, Job *job)
{
  GPtrArray *old_saved = self->saved;
  g_autoptr (GPtrArray) old_matches = self->matches;

  if (job->scans)
    {
      g_free (self->problem);
      self->problem = job->error != NULL ? g_strdup (job->error->message) : NULL;
      self->is_ready = TRUE;
    }
  self->saved = g_steal_pointer (&job->saved);
  self->matches = g_steal_pointer (&job->matches);
  report_difference (self, old_matches);
  release (old_saved);
}

static void work (DamierCatalog *self);

static void
on_worked (GObject *source, GAsyncResult *result, gpointer data)
{
  DamierCatalog *self = data;

  /* It was cancelled, so the catalog is gone. */
  if (g_task_had_error (G_TASK (result)))
    return;

  take_results (self, g_task_get_task_data (G_TASK (result)));
  g_clear_object (&self->working);
  work (self);
  g_signal_emit (self, refreshed_signal, 0);
}

/* One job at a time: all that is asked meanwhile makes one more. */
static void
work (DamierCatalog *self)
{
  g_autoptr (GTask) task = NULL;
  Job *job;

  if (self->working != NULL || !(self->wants_scan || self->wants_search))
    return;

  job = g_new0 (Job, 1);
  job->scans = self->wants_scan;
  job->search = self->search != NULL ? damier_search_ref (self->search) : NULL;
  job->saved = g_ptr_array_ref (self->saved);
  self->wants_scan = self->wants_search = FALSE;
  self->working = g_cancellable_new ();
  task = g_task_new (self->folder, self->working, on_worked, self);
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (task, work_in_thread);
}

void
damier_catalog_refresh (DamierCatalog *self)
{
  self->wants_scan = TRUE;
  work (self);
}

void
damier_catalog_search (DamierCatalog *self, const DamierCollectionQuery *query)
{
  g_clear_pointer (&self->search, damier_search_unref);
  self->search = query != NULL ? damier_search_new (query) : NULL;
  self->wants_search = TRUE;
  work (self);
}

static void
damier_catalog_finalize (GObject *object)
{
  DamierCatalog *self = DAMIER_CATALOG (object);

  g_cancellable_cancel (self->working);
  g_clear_object (&self->working);
  g_clear_pointer (&self->search, damier_search_unref);
  g_ptr_array_unref (self->matches);
  g_ptr_array_unref (self->saved);
  g_object_unref (self->folder);
  g_free (self->problem);

  G_OBJECT_CLASS (damier_catalog_parent_class)->finalize (object);
}

static void
damier_catalog_class_init (DamierCatalogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_catalog_finalize;

  refreshed_signal = g_signal_new ("refreshed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
damier_catalog_init (DamierCatalog *self)
{
  self->saved = g_ptr_array_new ();
  self->matches = g_ptr_array_new ();
}

DamierCatalog *
damier_catalog_new (GFile *folder)
{
  DamierCatalog *self = g_object_new (DAMIER_TYPE_CATALOG, NULL);

  self->folder = g_object_ref (folder);
  return self;
}

guint
damier_catalog_count_saved (DamierCatalog *self)
{
  return self->saved->len;
}

gboolean
damier_catalog_is_ready (DamierCatalog *self)
{
  return self->is_ready;
}

const char *
damier_catalog_get_problem (DamierCatalog *self)
{
  return self->problem;
}
