#include "config.h"

#include "app/files/saving.h"

#include <glib/gi18n.h>

#include "app/widgets/alert.h"
#include "app/widgets/chooser.h"
#include "app/widgets/toasts.h"
#include "play/titles.h"
#include "store/disk.h"
#include "store/export.h"
#include "store/game-file.h"
#include "store/session.h"

/* One save, through its questions and its writes. Each step that waits holds a reference. */
typedef struct
{
  GtkWindow *window; /* weak */
  DamierContext *context;
  DamierDocument *document;
  GFile *file;
} Saving;

static Saving *
saving_new (GtkWindow *window, DamierContext *context, DamierDocument *document)
{
  Saving *self = g_rc_box_new0 (Saving);

  g_set_weak_pointer (&self->window, window);
  self->context = g_object_ref (context);
  self->document = g_object_ref (document);
  return self;
}

static void
saving_clear (gpointer data)
{
  Saving *self = data;

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->file);
  g_object_unref (self->document);
  g_object_unref (self->context);
}

static void
saving_unref (gpointer self)
{
  g_rc_box_release_full (self, saving_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Saving, saving_unref)

/* The program does not end while the disk is at work. The callback releases both holds. */
static Saving *
hold (Saving *self)
{
  g_application_hold (g_application_get_default ());
  return g_rc_box_acquire (self);
}

static gboolean
has_window (Saving *self)
{
  return self->window != NULL && gtk_widget_get_realized (GTK_WIDGET (self->window));
}

static void
ask (Saving *self, DamierAlert alert, DamierReplied callback)
{
  damier_ask (self->window, &alert, callback, g_rc_box_acquire (self), saving_unref);
}

static void write_file (Saving *self, gboolean replace);

static void
on_change_answered (GtkWindow *window, DamierReply reply, const char *text, gpointer data)
{
  Saving *self = data;

  if (reply == DAMIER_REPLY_SUGGESTED)
    damier_save_as (window, self->context, self->document);
  else if (reply == DAMIER_REPLY_DESTRUCTIVE)
    write_file (self, TRUE);
}

static void
tell_outcome (Saving *self, const GError *error)
{
  g_autofree char *name = damier_disk_get_display_name (self->file);
  g_autofree char *body = g_strdup_printf (
      _ ("Another program changed “%s” since it was opened. Replacing it loses those changes."),
      name);

  /* Other failures are the document's problem, which the banner shows. */
  if (error == NULL)
    damier_tell (self->window, _ ("Saved “%s”"), name);
  else if (g_error_matches (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_CHANGED))
    ask (self,
         (DamierAlert){ _ ("Replace the Changed File?"),
                        body,
                        { [DAMIER_REPLY_DESTRUCTIVE] = _ ("_Replace"), _ ("Save _As…") } },
         on_change_answered);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Saving) self = data;
  g_autoptr (GError) error = NULL;

  if (damier_document_save_finish (self->document, result, &error))
    damier_session_add_recent (
        damier_library_get_session (damier_context_get_library (self->context)), self->file);
  if (has_window (self))
    tell_outcome (self, error);
  g_application_release (g_application_get_default ());
}

static void
write_file (Saving *self, gboolean replace)
{
  damier_document_save_async (self->document, self->file, replace, on_written, hold (self));
}

void
damier_save (GtkWindow *window, DamierContext *context, DamierDocument *document)
{
  g_autoptr (Saving) self = saving_new (window, context, document);

  if (g_set_object (&self->file, damier_document_get_origin (document)))
    write_file (self, FALSE);
  else
    damier_save_as (window, context, document);
}

static void
on_appended (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (Saving) self = data;
  g_autofree char *name = damier_disk_get_display_name (self->file);
  g_autoptr (GError) error = NULL;

  g_application_release (g_application_get_default ());
  if (!has_window (self))
    return;
  if (damier_append_game_finish (result, &error))
    damier_tell (self->window, _ ("Added to “%s”"), name);
  else
    damier_tell_failure (self->window, _ ("Could Not Add the Game"), error->message);
}

static void
on_collection_answered (GtkWindow *window, DamierReply reply, const char *text, gpointer data)
{
  Saving *self = data;

  if (reply == DAMIER_REPLY_DESTRUCTIVE)
    write_file (self, TRUE);
  else if (reply == DAMIER_REPLY_SUGGESTED)
    damier_append_game_async (damier_document_get_game (self->document), self->file, on_appended,
                              hold (self));
}

static void
ask_about_collection (Saving *self)
{
  g_autofree char *name = damier_disk_get_display_name (self->file);
  g_autofree char *body =
      g_strdup_printf (_ ("Replacing “%s” with this one game would lose all the others."), name);

  ask (self,
       (DamierAlert){ _ ("This File Holds Several Games"),
                      body,
                      { [DAMIER_REPLY_DESTRUCTIVE] = _ ("_Replace"), _ ("A_dd to the File") } },
       on_collection_answered);
}

/* The file dialog has already asked about replacing, but without knowing what the file holds. */
static void
on_target_read (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (Saving) self = data;
  g_autoptr (DamierGameFile) contents = damier_game_file_read_finish (result, NULL);

  if (contents == NULL || !contents->has_more)
    write_file (self, TRUE);
  else if (has_window (self))
    ask_about_collection (self);
  g_application_release (g_application_get_default ());
}

static void
on_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (Saving) self = data;

  self->file = damier_choose_finish (result);
  if (self->file != NULL)
    damier_game_file_read_async (self->file, NULL, on_target_read, hold (self));
}

void
damier_save_as (GtkWindow *window, DamierContext *context, DamierDocument *document)
{
  g_autofree char *title = damier_title_of_game (damier_document_get_game (document));

  damier_choose_to_save (window, _ ("Save Game"), damier_document_get_origin (document), title,
                         on_chosen, saving_new (window, context, document));
}

static void
on_closing_answered (GtkWindow *window, DamierReply reply, const char *text, gpointer data)
{
  Saving *self = data;

  if (reply == DAMIER_REPLY_SUGGESTED)
    damier_save_as (window, self->context, self->document);
  else if (reply == DAMIER_REPLY_DESTRUCTIVE)
    gtk_window_destroy (window);
}

gboolean
damier_save_before_closing (GtkWindow *window, DamierContext *context)
{
  DamierLibrary *library = damier_context_get_library (context);
  g_autoptr (Saving) self = NULL;
  DamierDocument *document;

  damier_library_flush (library);
  document = damier_library_get_troubled (library);
  if (document == NULL || !damier_document_is_at_risk (document))
    return GDK_EVENT_PROPAGATE;

  self = saving_new (window, context, document);
  ask (self,
       (DamierAlert){ _ ("A Game Is Not Saved"),
                      _ ("Its latest changes could not be written. Save it somewhere else, or they "
                         "will be lost."),
                      { [DAMIER_REPLY_DESTRUCTIVE] = _ ("_Quit Anyway"), _ ("Save _As…") } },
       on_closing_answered);
  return GDK_EVENT_STOP;
}
