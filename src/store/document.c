#include "config.h"

#include "store/document-private.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "pdn/writer.h"
#include "store/disk.h"
#include "store/game-file.h"
#include "store/saver.h"
#include "store/spare.h"

struct _DamierDocument
{
  GObject parent_instance;

  DamierGame *game;
  DamierSaver *saver;
  char *folder;
  char *name;
  gboolean is_draft;

  GFile *origin;
  char *origin_place;
  guint edits;           /* to the tree and the tags */
  guint edits_in_origin; /* how many of them the origin has */
  guint edits_told;      /* at the last report of a write */
  GQueue outside_saves;  /* GTasks, of which the first is running */

  char *failure; /* lasts until saving works again */
  char *news;    /* lasts until it is dismissed */
};

G_DEFINE_FINAL_TYPE (DamierDocument, damier_document, G_TYPE_OBJECT)

enum
{
  PROP_PROBLEM = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint saved_signal;

static void
set_message (DamierDocument *self, char **field, const char *message)
{
  if (g_strcmp0 (*field, message) == 0)
    return;

  g_free (*field);
  *field = g_strdup (message);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
}

static char *
build_path (DamierDocument *self)
{
  return g_build_filename (
      self->folder, self->is_draft ? DAMIER_DRAFTS_FOLDER : DAMIER_GAMES_FOLDER, self->name, NULL);
}

static void
aim_saver (DamierDocument *self, const char *fingerprint)
{
  g_autofree char *path = build_path (self);

  damier_saver_set_spare (self->saver, self->is_draft ? NULL : self->folder);
  damier_saver_set_target (self->saver, path, fingerprint);
}

static void
take_new_name (DamierDocument *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y-%m-%d-%H%M%S");

  g_free (self->name);
  self->name = g_strdup_printf ("%s-%08x.pdn", time, g_random_int ());
  aim_saver (self, NULL);
}

static gpointer
take_snapshot (gpointer owner)
{
  return damier_game_copy (DAMIER_DOCUMENT (owner)->game);
}

static GBytes *
render (gpointer snapshot)
{
  g_autoptr (DamierGame) game = snapshot;
  char *text = damier_pdn_write (game);

  return g_bytes_new_take (text, strlen (text));
}

static void
report (gpointer owner, const GError *error, gboolean had_vanished)
{
  DamierDocument *self = owner;
  g_autofree char *failure = NULL;

  if (g_error_matches (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_CHANGED))
    {
      take_new_name (self);
      if (!self->is_draft)
        set_message (self, &self->news,
                     _ ("Another program changed this game’s file, which was left as it is. Your "
                        "game is now saved beside it, as a copy."));
      return;
    }

  if (error != NULL)
    failure = g_strdup_printf (
        _ ("This game cannot be saved: %s. You can play on: Damier keeps trying."), error->message);
  set_message (self, &self->failure, failure);
  if (had_vanished && !self->is_draft)
    set_message (self, &self->news,
                 _ ("This game’s file had vanished. Damier has saved it again."));
  /* An edit since it was saved elsewhere puts it at risk again, with the same message. */
  if (error != NULL && self->edits != self->edits_told)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
  self->edits_told = self->edits;
  if (error == NULL)
    g_signal_emit (self, saved_signal, 0);
}

static void
on_edited (DamierDocument *self)
{
  self->edits++;
  if (self->origin != NULL || damier_document_is_worth_keeping (self))
    damier_document_keep (self);
}

static void
damier_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, damier_document_get_problem (DAMIER_DOCUMENT (object)));
}

static void
damier_document_finalize (GObject *object)
{
  DamierDocument *self = DAMIER_DOCUMENT (object);

  g_object_unref (self->saver);
  g_object_unref (self->game);
  g_clear_object (&self->origin);
  g_free (self->origin_place);
  g_free (self->folder);
  g_free (self->name);
  g_free (self->failure);
  g_free (self->news);

  G_OBJECT_CLASS (damier_document_parent_class)->finalize (object);
}

static void
damier_document_class_init (DamierDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = damier_document_get_property;
  object_class->finalize = damier_document_finalize;

  properties[PROP_PROBLEM] =
      g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  saved_signal = g_signal_new ("saved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
damier_document_init (DamierDocument *self)
{
  static const DamierSaverFuncs funcs = { take_snapshot, render, report };

  self->saver = damier_saver_new (self, &funcs);
}

DamierDocument *
damier_document_new (const char *folder, DamierGame *game)
{
  DamierDocument *self = g_object_new (DAMIER_TYPE_DOCUMENT, NULL);

  self->folder = g_strdup (folder);
  self->game = g_object_ref (game);
  self->is_draft = TRUE;
  take_new_name (self);

  g_signal_connect_object (game, "tree-changed", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "tags-changed", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (damier_saver_request), self->saver,
                           G_CONNECT_SWAPPED);
  return self;
}

DamierDocument *
damier_document_load (const char *folder, const char *name, gboolean is_draft, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (
      folder, is_draft ? DAMIER_DRAFTS_FOLDER : DAMIER_GAMES_FOLDER, name, NULL);
  g_autoptr (DamierGameFile) contents = damier_game_file_read (file, NULL, error);
  DamierDocument *self;

  if (contents == NULL || !damier_game_file_check_rewritable (contents, error))
    return NULL;

  self = damier_document_new (folder, contents->first->game);
  g_free (self->name);
  self->name = g_strdup (name);
  self->is_draft = is_draft;
  aim_saver (self, contents->fingerprint);
  return self;
}

static gboolean
is_written_after (const char *path, const char *other)
{
  GStatBuf first;
  GStatBuf second;

  return g_stat (path, &first) == 0 && g_stat (other, &second) == 0 &&
         first.st_mtime > second.st_mtime;
}

DamierDocument *
damier_document_recover (const char *folder, const char *spare)
{
  g_autoptr (GFile) file = g_file_new_for_path (spare);
  g_autoptr (DamierGameFile) contents = damier_game_file_read (file, NULL, NULL);
  DamierDocument *self;

  if (contents == NULL || !damier_game_file_check_rewritable (contents, NULL))
    return NULL;

  self = damier_document_new (folder, contents->first->game);
  self->is_draft = FALSE;

  g_autofree char *name = g_path_get_basename (spare);
  g_autofree char *path = g_build_filename (folder, DAMIER_GAMES_FOLDER, name, NULL);
  g_autofree char *spare_folder = g_path_get_dirname (spare);
  g_autofree char *renamed = g_build_filename (spare_folder, self->name, NULL);
  g_autoptr (GBytes) old = NULL;

  /* A file that was written since is not an earlier state of this game, and stays. */
  if (is_written_after (path, spare))
    g_rename (spare, renamed);
  else
    {
      g_free (self->name);
      self->name = g_steal_pointer (&name);
      old = damier_disk_read (path, DAMIER_DISK_LIMIT, NULL);
    }

  g_autofree char *fingerprint = old != NULL ? damier_disk_fingerprint (old) : NULL;
  aim_saver (self, fingerprint);
  damier_saver_request (self->saver);
  return self;
}

DamierGame *
damier_document_get_game (DamierDocument *self)
{
  return self->game;
}

const char *
damier_document_get_name (DamierDocument *self)
{
  return self->name;
}

gboolean
damier_document_is_draft (DamierDocument *self)
{
  return self->is_draft;
}

gboolean
damier_document_is_worth_keeping (DamierDocument *self)
{
  const DamierNode *root = damier_game_get_root (self->game);

  return root->first_child != NULL || root->notes[DAMIER_NOTE_COMMENT] != NULL;
}

void
damier_document_keep (DamierDocument *self)
{
  if (!self->is_draft)
    return;

  self->is_draft = FALSE;
  aim_saver (self, NULL);
  damier_saver_request (self->saver);
}

void
damier_document_let_go (DamierDocument *self)
{
  g_signal_handlers_disconnect_by_func (self->game, on_edited, self);
  damier_spare_remove (self->folder, self->name);
  self->is_draft = TRUE;
  take_new_name (self);
}

void
damier_document_touch (DamierDocument *self)
{
  if (self->is_draft)
    damier_saver_request (self->saver);
}

gboolean
damier_document_is_written (DamierDocument *self)
{
  return damier_saver_get_fingerprint (self->saver) != NULL;
}

gboolean
damier_document_is_settled (DamierDocument *self)
{
  return damier_saver_is_settled (self->saver);
}

gboolean
damier_document_is_saving_outside (DamierDocument *self)
{
  return !g_queue_is_empty (&self->outside_saves);
}

gboolean
damier_document_is_outdated (DamierDocument *self)
{
  g_autofree char *path = build_path (self);

  return damier_document_is_settled (self) &&
         !damier_disk_check_unchanged (path, damier_saver_get_fingerprint (self->saver), NULL,
                                       NULL);
}

gboolean
damier_document_flush (DamierDocument *self)
{
  return damier_saver_flush (self->saver);
}

const char *
damier_document_get_problem (DamierDocument *self)
{
  return self->news != NULL ? self->news : self->failure;
}

gboolean
damier_document_can_dismiss_problem (DamierDocument *self)
{
  return self->news != NULL;
}

void
damier_document_dismiss_problem (DamierDocument *self)
{
  set_message (self, &self->news, NULL);
}

gboolean
damier_document_is_in_origin (DamierDocument *self)
{
  return self->origin != NULL && self->edits == self->edits_in_origin;
}

gboolean
damier_document_is_ahead_of_origin (DamierDocument *self)
{
  return self->origin != NULL && !damier_document_is_in_origin (self) &&
         !damier_document_is_saving_outside (self);
}

gboolean
damier_document_is_at_risk (DamierDocument *self)
{
  return self->failure != NULL && !self->is_draft && !damier_document_is_in_origin (self);
}

GFile *
damier_document_get_origin (DamierDocument *self)
{
  return self->origin;
}

const char *
damier_document_get_origin_place (DamierDocument *self)
{
  return self->origin_place;
}

void
damier_document_set_place (DamierDocument *self, const char *place)
{
  g_free (self->origin_place);
  self->origin_place = g_strdup (place);
}

void
damier_document_set_origin (DamierDocument *self,
                            GFile *origin,
                            const char *place,
                            gboolean is_edited)
{
  g_set_object (&self->origin, origin);
  damier_document_set_place (self, place);
  self->edits_in_origin = self->edits;
  self->edits += is_edited;
}

void
damier_document_leave_origin (DamierDocument *self)
{
  self->edits++;
  g_signal_emit (self, saved_signal, 0);
}

gboolean
damier_document_is_spared (DamierDocument *self)
{
  return damier_saver_is_spared (self->saver);
}

typedef struct
{
  DamierGame *snapshot;
  guint edits;
  GFile *file;
  DamierWriteMode mode;
  char *folder;
  char *place;
} OutsideSave;

static void
outside_save_free (OutsideSave *save)
{
  g_object_unref (save->file);
  g_free (save->folder);
  g_free (save->place);
  g_free (save);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  OutsideSave *save = data;
  g_autoptr (DamierGame) game = g_steal_pointer (&save->snapshot);
  g_autofree char *pdn = damier_pdn_write (game);
  GError *error = NULL;
  DamierWritten *written =
      damier_outside_write (save->folder, save->file, save->mode, save->place, pdn, &error);

  if (written != NULL)
    g_task_return_pointer (task, written, (GDestroyNotify) damier_written_free);
  else
    g_task_return_error (task, error);
}

static void
start_outside_save (DamierDocument *self)
{
  GTask *task = g_queue_peek_head (&self->outside_saves);
  OutsideSave *save = g_task_get_task_data (task);

  save->snapshot = take_snapshot (self);
  save->edits = self->edits;
  save->place = g_strdup (self->origin_place);
  g_task_run_in_thread (task, save_in_thread);
}

static void
on_outside_save_completed (DamierDocument *self)
{
  g_autoptr (GTask) completed = g_queue_pop_head (&self->outside_saves);

  if (!g_queue_is_empty (&self->outside_saves))
    start_outside_save (self);
}

void
damier_document_save_async (DamierDocument *self,
                            GFile *file,
                            DamierWriteMode mode,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  GTask *task = g_task_new (self, NULL, callback, user_data);
  OutsideSave *save = g_new0 (OutsideSave, 1);

  save->file = g_object_ref (file);
  save->mode = mode;
  save->folder = g_strdup (self->folder);
  g_task_set_task_data (task, save, (GDestroyNotify) outside_save_free);
  g_signal_connect_swapped (task, "notify::completed", G_CALLBACK (on_outside_save_completed),
                            self);

  /* In turn, or a second save would take the first one's work for another program's. */
  g_queue_push_tail (&self->outside_saves, task);
  if (self->outside_saves.length == 1)
    start_outside_save (self);
}

DamierWritten *
damier_document_save_finish (DamierDocument *self, GAsyncResult *result, GError **error)
{
  const OutsideSave *save = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) cause = NULL;
  DamierWritten *written = damier_outside_finish (result, &cause);
  g_autofree char *name = damier_disk_get_display_name (save->file);
  g_autofree char *news = NULL;

  if (cause != NULL && cause->domain != DAMIER_DISK_ERROR)
    news = g_strdup_printf (_ ("“%s” could not be saved: %s."), name, cause->message);
  set_message (self, &self->news, news);
  if (cause != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  damier_document_set_origin (self, save->file, written->place, FALSE);
  self->edits_in_origin = save->edits;
  g_signal_emit (self, saved_signal, 0);
  return written;
}
