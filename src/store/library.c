#include "config.h"

#include "store/library.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/disk.h"
#include "store/document-private.h"
#include "store/place.h"
#include "store/same-game.h"
#include "store/session.h"
#include "store/spare.h"
#include "store/trash.h"

#define DELETED_FOLDER "deleted"

struct _DamierLibrary
{
  GObject parent_instance;

  char *folder;
  GFile *games_folder;
  DamierProgress *session;
  DamierOpenCollection *open_collection;
  DamierTrash *trash;
  GPtrArray *documents; /* the current one, and those that still have something to save */
  DamierDocument *current;
  gboolean has_stale_drafts;
  char *problem;
};

G_DEFINE_FINAL_TYPE (DamierLibrary, damier_library, G_TYPE_OBJECT)

static guint changed_signal;
static guint problems_changed_signal;

static char *
build_path (DamierLibrary *self, const char *subfolder, const char *name)
{
  return g_build_filename (self->folder, subfolder, name, NULL);
}

static gboolean
is_among_games (DamierLibrary *self, const char *name)
{
  g_autofree char *path = build_path (self, DAMIER_GAMES_FOLDER, name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

/* Empties a subfolder but for the names in `spared`. */
static void
sweep (DamierLibrary *self, const char *subfolder, const char *const *spared)
{
  g_autofree char *folder = build_path (self, subfolder, NULL);
  g_auto (GStrv) names = damier_disk_list (folder);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      if (**name == '.')
        damier_disk_remove_if_leftover (path);
      else if (!g_strv_contains (spared, *name) && g_unlink (path) == 0 &&
               !is_among_games (self, *name))
        damier_session_forget_origin (self->session, *name);
    }
}

/* The session names a document only once its file is there, and the draft that it named before is
 * spared: so, killed at any moment, it names something whole. */
static void
remember_current (DamierLibrary *self)
{
  g_autofree char *before = damier_session_get_current (self->session);
  const char *name = damier_document_get_name (self->current);
  gboolean is_draft = damier_document_is_draft (self->current);
  gboolean is_new = g_strcmp0 (before, name) != 0;
  const char *spared[] = { is_draft ? name : "", is_new ? before : NULL, NULL };

  if (!damier_document_is_written (self->current))
    return;

  damier_session_set_current (self->session, name);
  if (is_new || (!is_draft && self->has_stale_drafts))
    sweep (self, DAMIER_DRAFTS_FOLDER, spared);
  self->has_stale_drafts = is_draft;
}

static void
release_idle_documents (DamierLibrary *self)
{
  for (guint i = self->documents->len; i-- > 0;)
    {
      DamierDocument *document = self->documents->pdata[i];

      if (document != self->current && !damier_document_is_saving_outside (document) &&
          (damier_document_is_settled (document) || damier_document_is_draft (document)))
        {
          g_signal_handlers_disconnect_by_data (document, self);
          g_ptr_array_remove_index (self->documents, i);
        }
    }
}

static void
on_problem_changed (DamierLibrary *self)
{
  g_signal_emit (self, problems_changed_signal, 0);
}

/* What befell a game's file may have befallen the session's, which names the game to resume. */
static void
on_document_problem (DamierLibrary *self)
{
  damier_progress_save_again (self->session);
  on_problem_changed (self);
}

static void
on_saved (DamierLibrary *self, DamierDocument *document)
{
  damier_session_remember_origin (self->session, document);
  if (document == self->current)
    remember_current (self);
  if (!damier_document_is_draft (document))
    g_signal_emit (self, changed_signal, 0);
  if (damier_document_get_problem (document) != NULL)
    on_problem_changed (self);
  release_idle_documents (self);
}

static DamierDocument *
watch (DamierLibrary *self, DamierDocument *document)
{
  if (g_ptr_array_find (self->documents, document, NULL))
    return document;

  g_ptr_array_add (self->documents, g_object_ref (document));
  g_signal_connect_object (document, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::problem", G_CALLBACK (on_document_problem), self,
                           G_CONNECT_SWAPPED);
  return document;
}

static DamierDocument *
find_watched (DamierLibrary *self, const char *name)
{
  for (guint i = self->documents->len; i-- > 0;)
    if (g_str_equal (damier_document_get_name (self->documents->pdata[i]), name))
      return self->documents->pdata[i];
  return NULL;
}

static void
damier_library_dispose (GObject *object)
{
  DamierLibrary *self = DAMIER_LIBRARY (object);
  const char *none[] = { NULL };

  damier_trash_wait (self->trash);
  sweep (self, DELETED_FOLDER, none);
  damier_progress_flush (self->session);

  G_OBJECT_CLASS (damier_library_parent_class)->dispose (object);
}

static void
damier_library_finalize (GObject *object)
{
  DamierLibrary *self = DAMIER_LIBRARY (object);

  g_ptr_array_unref (self->documents);
  damier_trash_free (self->trash);
  g_object_unref (self->open_collection);
  g_object_unref (self->session);
  g_object_unref (self->games_folder);
  g_free (self->folder);
  g_free (self->problem);

  G_OBJECT_CLASS (damier_library_parent_class)->finalize (object);
}

static void
damier_library_class_init (DamierLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = damier_library_dispose;
  G_OBJECT_CLASS (klass)->finalize = damier_library_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  problems_changed_signal = g_signal_new ("problems-changed", G_TYPE_FROM_CLASS (klass),
                                          G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
damier_library_init (DamierLibrary *self)
{
  self->documents = g_ptr_array_new_with_free_func (g_object_unref);
}

DamierLibrary *
damier_library_new (const char *folder)
{
  DamierLibrary *self = g_object_new (DAMIER_TYPE_LIBRARY, NULL);
  g_autofree char *deleted = g_build_filename (folder, DELETED_FOLDER, NULL);

  self->folder = g_strdup (folder);
  self->games_folder = g_file_new_build_filename (folder, DAMIER_GAMES_FOLDER, NULL);
  self->trash = damier_trash_new (g_file_peek_path (self->games_folder), deleted);
  self->session = damier_session_new (folder);
  self->open_collection = damier_open_collection_new (folder, self->session);
  damier_versions_unlock (damier_versions_lock (folder));
  return self;
}

const char *
damier_library_get_folder (DamierLibrary *self)
{
  return self->folder;
}

GFile *
damier_library_get_games_folder (DamierLibrary *self)
{
  return self->games_folder;
}

DamierOpenCollection *
damier_library_get_open_collection (DamierLibrary *self)
{
  return self->open_collection;
}

DamierProgress *
damier_library_get_session (DamierLibrary *self)
{
  return self->session;
}

static DamierDocument *
load (DamierLibrary *self, const char *name, gboolean is_draft, GError **error)
{
  DamierDocument *document = damier_document_load (self->folder, name, is_draft, error);

  if (document == NULL)
    return NULL;

  damier_session_recall_origin (self->session, document);
  return watch (self, document);
}

static DamierDocument *
reopen_current (DamierLibrary *self)
{
  g_autofree char *name = damier_session_get_current (self->session);
  g_autoptr (GError) error = NULL;
  DamierDocument *document;

  if (name == NULL)
    return NULL;

  document = load (self, name, !is_among_games (self, name), &error);
  if (document != NULL)
    {
      self->current = document;
      self->has_stale_drafts = TRUE;
      return document;
    }

  g_free (self->problem);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    self->problem = g_strdup (_ ("Your last game cannot be reopened: its file has vanished."));
  else
    self->problem = g_strdup_printf (
        _ ("Your last game cannot be reopened, and its file was left as it is. %s"),
        error->message);
  on_problem_changed (self);
  return NULL;
}

/* Brings back the games that could not be saved, and returns the latest. */
static DamierDocument *
recover (DamierLibrary *self)
{
  g_auto (GStrv) spares = damier_spare_list (self->folder);
  DamierDocument *latest = NULL;

  for (char **spare = spares; *spare != NULL; spare++)
    {
      g_autoptr (DamierDocument) document = damier_document_recover (self->folder, *spare);

      if (document == NULL)
        continue;
      damier_session_recall_origin (self->session, document);
      watch (self, document);
      if (latest == NULL ||
          strcmp (damier_document_get_name (document), damier_document_get_name (latest)) > 0)
        latest = document;
    }
  return latest != NULL ? g_object_ref (latest) : NULL;
}

DamierDocument *
damier_library_resume (DamierLibrary *self)
{
  DamierDocument *recovered = recover (self);

  if (recovered == NULL)
    return reopen_current (self);

  self->current = recovered;
  self->has_stale_drafts = TRUE;
  damier_document_leave_origin (recovered);
  g_free (self->problem);
  self->problem = g_strdup (_ ("This game could not be saved last time. Damier kept it somewhere "
                               "else, and has brought it back."));
  on_problem_changed (self);
  return recovered;
}

/* A document for a game that has its home elsewhere. It joins the games once it is edited. */
static DamierDocument *
borrow (DamierLibrary *self, DamierGame *game)
{
  return watch (self, damier_document_new (self->folder, game));
}

DamierDocument *
damier_library_add (DamierLibrary *self, DamierGame *game)
{
  DamierDocument *document = borrow (self, game);

  if (damier_document_is_worth_keeping (document))
    damier_document_keep (document);
  return document;
}

static DamierDocument *
find_same_game (DamierLibrary *self,
                DamierGame *game,
                GFile *origin,
                const char *place,
                char **other)
{
  g_auto (GStrv) names = damier_session_list_copies (self->session, origin, place);

  for (guint i = g_strv_length (names); i-- > 0;)
    {
      g_autoptr (DamierDocument) copy = damier_library_open (self, names[i], NULL);
      DamierNode *cursor = NULL;

      if (copy == NULL)
        continue;
      cursor = damier_same_game_find_cursor (game, damier_document_get_game (copy));
      if (cursor != NULL)
        {
          damier_game_go_to (damier_document_get_game (copy), cursor);
          return g_steal_pointer (&copy);
        }
      if (*other == NULL)
        *other = g_strdup (names[i]);
    }
  return NULL;
}

DamierDocument *
damier_library_borrow_file (DamierLibrary *self,
                            DamierGame *game,
                            GFile *origin,
                            const char *place,
                            gboolean is_alone,
                            char **other)
{
  DamierDocument *document = find_same_game (self, game, origin, is_alone ? NULL : place, other);

  if (document == NULL)
    document = borrow (self, game);
  damier_document_set_origin (document, origin, place, FALSE);
  damier_session_remember_origin (self->session, document);
  return document;
}

DamierDocument *
damier_library_open_edited (DamierLibrary *self, GFile *origin, const char *place)
{
  g_auto (GStrv) names = damier_session_list_copies (self->session, origin, place);

  for (guint i = g_strv_length (names); i-- > 0;)
    {
      g_autoptr (DamierDocument) copy = damier_library_open (self, names[i], NULL);

      if (copy != NULL && !damier_document_is_in_origin (copy))
        {
          damier_document_set_place (copy, place);
          return g_steal_pointer (&copy);
        }
    }
  return NULL;
}

DamierDocument *
damier_library_borrow_placed (DamierLibrary *self, DamierGame *game, const char *place)
{
  DamierDocument *document = borrow (self, game);

  damier_document_set_place (document, place);
  return document;
}

void
damier_library_note_loss (DamierLibrary *self, GFile *file, const char *place)
{
  GFile *origin = self->current != NULL ? damier_document_get_origin (self->current) : NULL;

  if (origin != NULL && g_file_equal (origin, file) &&
      (place == NULL ||
       damier_place_is_same_game (place, damier_document_get_origin_place (self->current))))
    damier_document_leave_origin (self->current);
}

DamierDocument *
damier_library_open (DamierLibrary *self, const char *name, GError **error)
{
  DamierDocument *document = find_watched (self, name);

  if (document == NULL || damier_document_is_draft (document) ||
      damier_document_is_outdated (document))
    return load (self, name, FALSE, error);
  return g_object_ref (document);
}

DamierDocument *
damier_library_reopen (DamierLibrary *self, DamierDocument *document)
{
  return g_object_ref (find_watched (self, damier_document_get_name (document))
                           ?: watch (self, document));
}

void
damier_library_set_current (DamierLibrary *self, DamierDocument *document)
{
  if (document == NULL || document == self->current)
    return;

  self->current = watch (self, document);
  damier_document_touch (document);
  remember_current (self);
  release_idle_documents (self);
  on_problem_changed (self);
}

gboolean
damier_library_is_current (DamierLibrary *self, const char *name)
{
  return self->current != NULL && g_str_equal (damier_document_get_name (self->current), name);
}

gboolean
damier_library_rename (DamierLibrary *self, const char *name, const char *title, GError **error)
{
  g_autoptr (DamierDocument) document = damier_library_open (self, name, error);

  if (document != NULL)
    damier_game_set_tag (damier_document_get_game (document), "Event", title);
  return document != NULL;
}

gboolean
damier_library_duplicate (DamierLibrary *self, const char *name, const char *title, GError **error)
{
  g_autoptr (DamierDocument) original = damier_library_open (self, name, error);
  g_autoptr (DamierDocument) copy = NULL;
  g_autoptr (DamierGame) game = NULL;

  if (original == NULL)
    return FALSE;

  game = damier_game_copy (damier_document_get_game (original));
  damier_game_set_tag (game, "Event", title);
  copy = borrow (self, game);
  damier_document_keep (copy);
  return TRUE;
}

static void
on_games_moved (DamierLibrary *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static GTask *
new_trash_task (DamierLibrary *self, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (NULL, NULL, callback, user_data);

  g_signal_connect_object (task, "notify::completed", G_CALLBACK (on_games_moved), self,
                           G_CONNECT_SWAPPED);
  return task;
}

/* So that it is whole if it is brought back, and does not write its file again. */
static void
let_go (DamierLibrary *self, const char *name)
{
  DamierDocument *watched = find_watched (self, name);
  g_autoptr (DamierDocument) document = watched != NULL ? g_object_ref (watched) : NULL;

  if (document == NULL)
    return;

  damier_document_flush (document);
  damier_document_let_go (document);
  if (document == self->current)
    self->current = NULL;
}

void
damier_library_delete_async (DamierLibrary *self,
                             const char *const *names,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = new_trash_task (self, callback, user_data);
  g_autofree char *remembered = NULL;

  for (const char *const *name = names; *name != NULL; name++)
    let_go (self, *name);
  remembered = damier_session_get_current (self->session);
  if (remembered != NULL && g_strv_contains (names, remembered))
    damier_session_set_current (self->session, NULL);
  damier_trash_delete (self->trash, names, task);
}

void
damier_library_undelete_async (DamierLibrary *self,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  g_autoptr (GTask) task = new_trash_task (self, callback, user_data);

  damier_trash_restore (self->trash, task);
}

guint
damier_library_delete_finish (GAsyncResult *result, GError **error)
{
  g_task_propagate_boolean (G_TASK (result), error);
  return damier_trash_count_moved (G_TASK (result));
}

const char *
damier_library_get_problem (DamierLibrary *self)
{
  return self->problem;
}

void
damier_library_dismiss_problem (DamierLibrary *self)
{
  g_clear_pointer (&self->problem, g_free);
  on_problem_changed (self);
}

DamierDocument *
damier_library_get_troubled (DamierLibrary *self)
{
  if (self->current != NULL && damier_document_is_at_risk (self->current))
    return self->current;
  for (guint i = 0; i < self->documents->len; i++)
    if (damier_document_is_at_risk (self->documents->pdata[i]))
      return self->documents->pdata[i];
  return self->current != NULL && damier_document_get_problem (self->current) != NULL
             ? self->current
             : NULL;
}

gboolean
damier_library_flush (DamierLibrary *self)
{
  g_autoptr (GPtrArray) documents =
      g_ptr_array_copy (self->documents, (GCopyFunc) (GCallback) g_object_ref, NULL);
  gboolean is_saved = TRUE;

  damier_trash_wait (self->trash);
  for (guint i = 0; i < documents->len; i++)
    is_saved &= damier_document_flush (documents->pdata[i]);
  return damier_progress_flush (self->session) && is_saved;
}
