#include "config.h"

#include "store/open-collection.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "store/disk.h"
#include "store/game-file.h"

#define GROUP "Collection"

struct _DamierOpenCollection
{
  GObject parent_instance;

  DamierProgress *session;
  GFile *pasted;
  GFile *file;
  char *title;
  DamierCollection *collection;
  DamierSearch *search;
  GQueue deletions;      /* DamierVersions, the latest first */
  GCancellable *loading; /* NULL once that is over */
  GFileMonitor *monitor;
  GCancellable *rereading;
  char *problem;
  guint resume_id;
};

G_DEFINE_FINAL_TYPE (DamierOpenCollection, damier_open_collection, G_TYPE_OBJECT)

static guint changed_signal;
static guint search_changed_signal;

static void
announce (DamierOpenCollection *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
cancel_loading (DamierOpenCollection *self)
{
  g_clear_handle_id (&self->resume_id, g_source_remove);
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
clear (DamierOpenCollection *self)
{
  cancel_loading (self);
  g_cancellable_cancel (self->rereading);
  g_clear_object (&self->rereading);
  if (self->collection != NULL)
    g_signal_handlers_disconnect_by_data (self->collection, self);
  g_clear_object (&self->collection);
  g_clear_object (&self->file);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->problem, g_free);
}

static void
stop_watching (DamierOpenCollection *self)
{
  if (self->monitor != NULL)
    g_signal_handlers_disconnect_by_data (self->monitor, self);
  g_clear_object (&self->monitor);
}

static void
forget_deletions (DamierOpenCollection *self)
{
  g_queue_clear_full (&self->deletions, (GDestroyNotify) damier_version_free);
}

static void
begin_loading (DamierOpenCollection *self, GFile *file)
{
  clear (self);
  self->file = g_object_ref (file);
  self->title = g_file_equal (file, self->pasted) ? g_strdup (_ ("Pasted Games"))
                                                  : damier_disk_get_display_name (file);
  self->loading = g_cancellable_new ();
}

static void
end_loading (DamierOpenCollection *self, const char *problem)
{
  cancel_loading (self);
  self->problem = g_strdup (problem);
  announce (self);
}

static void
on_indexed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  damier_collection_index_finish (DAMIER_COLLECTION (source), result, &error);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    end_loading (data, error != NULL ? error->message : NULL);
}

static void
on_file_changed (DamierOpenCollection *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
    damier_open_collection_refresh (self);
}

/* A monitor on a symbolic link would hear nothing of the file behind it. */
static void
watch_file (DamierOpenCollection *self)
{
  stop_watching (self);
  if (damier_open_collection_get_file (self) == NULL)
    return;

  g_autofree char *resolved = realpath (g_file_peek_path (self->file), NULL);
  g_autoptr (GFile) target = g_file_new_for_path (resolved ?: g_file_peek_path (self->file));

  self->monitor = g_file_monitor_file (target, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (on_file_changed), self);
}

static void
start_indexing (DamierOpenCollection *self, GBytes *text)
{
  self->collection = damier_collection_new (text);
  g_signal_connect_swapped (self->collection, "grown", G_CALLBACK (announce), self);
  damier_collection_index_async (self->collection, self->loading, on_indexed, self);
  announce (self);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DamierGameFile) contents = damier_game_file_read_finish (result, &error);

  if (contents != NULL)
    start_indexing (data, contents->text);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    end_loading (data, error->message);
}

static void
on_read_again (GObject *file, GAsyncResult *result, gpointer data)
{
  DamierOpenCollection *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (DamierGameFile) contents = damier_game_file_read_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
      (contents != NULL && self->collection != NULL &&
       g_bytes_equal (contents->text, damier_collection_get_text (self->collection))))
    return;

  begin_loading (self, G_FILE (file));
  if (self->monitor == NULL)
    watch_file (self);
  if (contents != NULL)
    start_indexing (self, contents->text);
  else
    end_loading (self, error->message);
}

void
damier_open_collection_refresh (DamierOpenCollection *self)
{
  if (damier_open_collection_get_file (self) == NULL)
    return;

  g_cancellable_cancel (self->rereading);
  g_clear_object (&self->rereading);
  self->rereading = g_cancellable_new ();
  damier_game_file_read_async (self->file, self->rereading, on_read_again, self);
}

GFile *
damier_open_collection_get_file (DamierOpenCollection *self)
{
  return self->file != NULL && g_file_is_native (self->file) &&
                 !g_file_equal (self->file, self->pasted)
             ? self->file
             : NULL;
}

static gboolean
on_resume_due (gpointer data)
{
  DamierOpenCollection *self = data;

  self->resume_id = 0;
  watch_file (self);
  damier_game_file_read_async (self->file, self->loading, on_read, self);
  return G_SOURCE_REMOVE;
}

static void
damier_open_collection_finalize (GObject *object)
{
  DamierOpenCollection *self = DAMIER_OPEN_COLLECTION (object);

  clear (self);
  stop_watching (self);
  forget_deletions (self);
  damier_search_unref (self->search);
  g_object_unref (self->session);
  g_object_unref (self->pasted);

  G_OBJECT_CLASS (damier_open_collection_parent_class)->finalize (object);
}

static void
damier_open_collection_class_init (DamierOpenCollectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_open_collection_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  search_changed_signal = g_signal_new ("search-changed", G_TYPE_FROM_CLASS (klass),
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
damier_open_collection_init (DamierOpenCollection *self)
{
}

DamierOpenCollection *
damier_open_collection_new (const char *folder, DamierProgress *session)
{
  DamierOpenCollection *self = g_object_new (DAMIER_TYPE_OPEN_COLLECTION, NULL);
  g_autofree char *uri = damier_progress_get_string (session, GROUP, "file");
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;

  self->session = g_object_ref (session);
  self->search = damier_search_read (session, DAMIER_OPEN_COLLECTION_SEARCH, NULL);
  self->pasted = g_file_new_build_filename (folder, "pasted.pdn", NULL);
  if (file != NULL)
    {
      begin_loading (self, file);
      self->resume_id = g_idle_add_full (G_PRIORITY_LOW, on_resume_due, self, NULL);
    }
  return self;
}

/* A failure costs only the reopening at the next launch, which then says so. */
static void
keep_in_thread (GTask *task, gpointer file, gpointer text, GCancellable *cancellable)
{
  const char *path = g_file_peek_path (file);

  g_task_return_boolean (task, damier_disk_make_parents (path, NULL) &&
                                   damier_disk_write (path, text, NULL));
}

static void
keep_pasted (DamierOpenCollection *self, GBytes *text)
{
  g_autoptr (GTask) task = g_task_new (self->pasted, NULL, NULL, NULL);

  g_task_set_task_data (task, g_bytes_ref (text), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, keep_in_thread);
}

static void
replace_search (DamierOpenCollection *self, const DamierCollectionQuery *query)
{
  DamierSearch *old = self->search;

  self->search = damier_search_new (query);
  damier_search_unref (old);
}

void
damier_open_collection_load (DamierOpenCollection *self, GFile *file, GBytes *text)
{
  g_autofree char *uri = NULL;

  if (file == NULL)
    keep_pasted (self, text);
  forget_deletions (self);
  begin_loading (self, file != NULL ? file : self->pasted);
  uri = g_file_get_uri (self->file);
  replace_search (self, &(DamierCollectionQuery){ 0 });
  g_free (damier_progress_reset (self->session, DAMIER_OPEN_COLLECTION_SEARCH));
  damier_progress_set_string (self->session, GROUP, "file", uri);
  damier_progress_set_boolean (self->session, GROUP, "shown", TRUE);
  watch_file (self);
  start_indexing (self, text);
}

void
damier_open_collection_close (DamierOpenCollection *self)
{
  clear (self);
  stop_watching (self);
  damier_progress_set_string (self->session, GROUP, "file", NULL);
  announce (self);
}

void
damier_open_collection_push_deletion (DamierOpenCollection *self, DamierVersion *version)
{
  g_queue_push_head (&self->deletions, version);
}

DamierVersion *
damier_open_collection_pop_deletion (DamierOpenCollection *self)
{
  return g_queue_pop_head (&self->deletions);
}

void
damier_open_collection_stop (DamierOpenCollection *self)
{
  if (self->loading != NULL)
    end_loading (self, _ ("Loading was stopped before the end of the file"));
}

const char *
damier_open_collection_get_title (DamierOpenCollection *self)
{
  return self->title;
}

DamierCollection *
damier_open_collection_get_collection (DamierOpenCollection *self)
{
  return self->collection;
}

void
damier_open_collection_set_query (DamierOpenCollection *self, const DamierCollectionQuery *query)
{
  replace_search (self, query);
  g_signal_emit (self, search_changed_signal, 0);
}

DamierSearch *
damier_open_collection_get_search (DamierOpenCollection *self)
{
  return self->search;
}

gboolean
damier_open_collection_is_loading (DamierOpenCollection *self)
{
  return self->loading != NULL;
}

const char *
damier_open_collection_get_problem (DamierOpenCollection *self)
{
  return self->problem;
}

gboolean
damier_open_collection_is_shown (DamierOpenCollection *self)
{
  return self->file != NULL && damier_progress_get_boolean (self->session, GROUP, "shown");
}

void
damier_open_collection_set_shown (DamierOpenCollection *self, gboolean shown)
{
  damier_progress_set_boolean (self->session, GROUP, "shown", shown);
  announce (self);
}
