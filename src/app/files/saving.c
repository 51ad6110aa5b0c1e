#include "config.h"

#include "app/files/saving.h"

#include <glib/gi18n.h>

#include "app/files/replacing.h"
#include "app/files/restoring.h"
#include "app/widgets/alert.h"
#include "app/widgets/chooser.h"
#include "app/widgets/toasts.h"
#include "play/titles.h"
#include "store/disk.h"
#include "store/game-file.h"
#include "store/session.h"

/* One save, through its questions and its writes. Each step that waits holds a reference. */
typedef struct
{
  GtkWindow *window; /* weak */
  DamierContext *context;
  DamierDocument *document;
  GFile *file;
  DamierWriteMode mode;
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

static DamierLibrary *
get_library (Saving *self)
{
  return damier_context_get_library (self->context);
}

static void write_file (Saving *self, DamierWriteMode mode);

static void
on_change_answered (GtkWindow *window, DamierReply reply, const char *text, gpointer data)
{
  Saving *self = data;

  if (reply == DAMIER_REPLY_SUGGESTED)
    damier_save_as (window, self->context, self->document);
  else if (reply == DAMIER_REPLY_DESTRUCTIVE)
    write_file (self, DAMIER_WRITE_FILE);
  else if (reply == DAMIER_REPLY_PLAIN)
    write_file (self, DAMIER_WRITE_END);
}

/* Nothing says which of several games this one has become, so none of them is replaced. */
static void
ask_about_change (Saving *self, gboolean has_several)
{
  g_autofree char *name = damier_disk_get_display_name (self->file);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” no longer holds this game as it was when you opened it."), name);
  DamierAlert alert = { _ ("Replace the Changed File?"),
                        body,
                        { [DAMIER_REPLY_SUGGESTED] = _ ("Save _As…") } };

  if (has_several)
    {
      alert.heading = _ ("The File Has Changed");
      alert.labels[DAMIER_REPLY_PLAIN] = _ ("A_dd to the File");
    }
  else
    alert.labels[DAMIER_REPLY_DESTRUCTIVE] = _ ("_Replace");
  ask (self, alert, on_change_answered);
}

static void
on_changed_file_read (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (Saving) self = data;
  g_autoptr (DamierGameFile) contents = damier_game_file_read_finish (result, NULL);

  if (has_window (self))
    ask_about_change (self, contents != NULL && contents->has_more);
  g_application_release (g_application_get_default ());
}

/* A plain "Saved" would let a player think that the game is with the others, in a file now moved.
 */
static void
tell_vanished (Saving *self, const char *name)
{
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” had been moved or deleted. Damier has made it again, with this game alone."), name);

  damier_tell_failure (self->window, _ ("Saved in a New File"), body);
}

static void
tell_success (Saving *self, DamierWritten *written)
{
  g_autofree char *name = damier_disk_get_display_name (self->file);
  g_autofree char *news = self->mode == DAMIER_WRITE_END
                              ? g_strdup_printf (_ ("Added to “%s”"), name)
                              : g_strdup_printf (_ ("Saved “%s”"), name);

  if (self->mode == DAMIER_WRITE_GAME && written->is_new)
    tell_vanished (self, name);
  else
    damier_restoring_tell (self->window, get_library (self), news,
                           self->mode != DAMIER_WRITE_GAME ? g_steal_pointer (&written->version)
                                                           : NULL);
}

static void
remember_file (Saving *self)
{
  DamierProgress *session = damier_library_get_session (get_library (self));

  damier_session_add_recent (session, self->file);
  if (self->mode == DAMIER_WRITE_END)
    damier_session_set_added_to (session, self->file);
  damier_open_collection_refresh (damier_library_get_open_collection (get_library (self)));
}

/* Other failures than a changed file are the document's problem, which the banner shows. */
static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Saving) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (DamierWritten) written = damier_document_save_finish (self->document, result, &error);

  if (written != NULL)
    remember_file (self);
  if (written != NULL && has_window (self))
    tell_success (self, written);
  if (g_error_matches (error, DAMIER_DISK_ERROR, DAMIER_DISK_ERROR_CHANGED))
    damier_game_file_read_async (self->file, NULL, on_changed_file_read, hold (self));
  g_application_release (g_application_get_default ());
}

static void
write_file (Saving *self, DamierWriteMode mode)
{
  self->mode = mode;
  damier_document_save_async (self->document, self->file, mode, on_written, hold (self));
}

void
damier_save (GtkWindow *window, DamierContext *context, DamierDocument *document)
{
  g_autoptr (Saving) self = saving_new (window, context, document);

  if (g_set_object (&self->file, damier_document_get_origin (document)))
    write_file (self, DAMIER_WRITE_GAME);
  else
    damier_save_as (window, context, document);
}

static void
on_mode_chosen (GtkWindow *window, DamierWriteMode mode, gpointer self)
{
  write_file (self, mode);
}

static void
on_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (Saving) self = data;
  GFile *origin = damier_document_get_origin (self->document);

  self->file = damier_choose_finish (result);
  if (self->file == NULL)
    return;
  if (origin != NULL && g_file_equal (origin, self->file))
    write_file (self, DAMIER_WRITE_GAME);
  else
    damier_replacing_ask (GTK_WINDOW (window), self->file, on_mode_chosen, g_rc_box_acquire (self),
                          saving_unref);
}

void
damier_save_as (GtkWindow *window, DamierContext *context, DamierDocument *document)
{
  g_autofree char *title = damier_title_of_game (damier_document_get_game (document));

  damier_choose_to_save (window, damier_document_get_origin (document), title, on_chosen,
                         saving_new (window, context, document));
}

static void
on_chosen_to_add (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (Saving) self = data;

  self->file = damier_choose_finish (result);
  if (self->file != NULL)
    write_file (self, DAMIER_WRITE_END);
}

void
damier_add_to_file (GtkWindow *window, DamierContext *context, DamierDocument *document)
{
  Saving *self = saving_new (window, context, document);
  g_autoptr (GFile) last =
      damier_session_get_added_to (damier_library_get_session (get_library (self)));

  damier_choose_to_add (window, last, on_chosen_to_add, self);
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
       (DamierAlert){
           _ ("A Game Is Not Saved"),
           damier_document_is_spared (document)
               ? _ ("Its latest changes could not be written among your games. Damier has kept "
                    "them somewhere else, and will bring them back at the next launch.")
               : _ ("Its latest changes could not be written. Save it somewhere else, or they "
                    "will be lost."),
           { [DAMIER_REPLY_DESTRUCTIVE] = _ ("_Quit Anyway"), _ ("Save _As…") } },
       on_closing_answered);
  return GDK_EVENT_STOP;
}
