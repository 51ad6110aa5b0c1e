#include "config.h"

#include "app/files/replacing.h"

#include <glib/gi18n.h>

#include "app/widgets/alert.h"
#include "store/disk.h"
#include "store/game-file.h"

typedef struct
{
  GtkWindow *window;
  DamierModeChosen callback;
  gpointer data;
  GDestroyNotify destroy;
} Question;

static void
question_free (gpointer data)
{
  Question *self = data;

  self->destroy (self->data);
  g_free (self);
}

static void
on_answered (GtkWindow *window, DamierReply reply, const char *text, gpointer data)
{
  Question *self = data;

  if (reply != DAMIER_REPLY_CLOSE)
    self->callback (window, reply == DAMIER_REPLY_SUGGESTED ? DAMIER_WRITE_END : DAMIER_WRITE_FILE,
                    self->data);
}

static void
ask (Question *self, GFile *file, gboolean has_several)
{
  g_autofree char *name = damier_disk_get_display_name (file);
  g_autofree char *body = g_strdup_printf (_ ("Add to what “%s” holds, or replace it all?"), name);
  DamierAlert alert = {
    has_several ? _ ("This File Holds Several Games") : _ ("This File Holds a Game"),
    body,
    { [DAMIER_REPLY_DESTRUCTIVE] = _ ("_Replace"), _ ("A_dd to the File") },
  };

  damier_ask (self->window, &alert, on_answered, self, question_free);
}

static void
on_read (GObject *file, GAsyncResult *result, gpointer data)
{
  Question *self = data;
  g_autoptr (GtkWindow) window = self->window;
  g_autoptr (DamierGameFile) contents = damier_game_file_read_finish (result, NULL);

  if (contents == NULL)
    self->callback (window, DAMIER_WRITE_FILE, self->data);
  if (contents != NULL && gtk_widget_get_realized (GTK_WIDGET (window)))
    ask (self, G_FILE (file), contents->has_more);
  else
    question_free (self);
  g_application_release (g_application_get_default ());
}

void
damier_replacing_ask (GtkWindow *window,
                      GFile *file,
                      DamierModeChosen callback,
                      gpointer data,
                      GDestroyNotify destroy)
{
  Question self = { g_object_ref (window), callback, data, destroy };

  g_application_hold (g_application_get_default ());
  damier_game_file_read_async (file, NULL, on_read, g_memdup2 (&self, sizeof self));
}
