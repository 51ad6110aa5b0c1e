#include "config.h"

#include "app/files/opening.h"

#include <glib/gi18n.h>

#include "app/widgets/alert.h"
#include "app/widgets/main-window.h"
#include "app/widgets/toasts.h"
#include "pdn/text.h"
#include "play/titles.h"
#include "store/disk.h"
#include "store/game-file.h"
#include "store/session.h"

typedef struct
{
  GtkWindow *window;
  DamierContext *context;
  DamierLibrary *library;
  int ply;           /* to show the game at; -1 for its own cursor */
  const char *place; /* of the game in its file */
  GFile *origin;     /* that file, if Save may write the game back into it */
  gboolean is_alone; /* in that file */
} Opening;

typedef struct
{
  Opening opening;
  DamierGame *game;
  char *place;
} PartOffer;

static Opening
opening_of (GtkWindow *window, DamierContext *context)
{
  return (Opening){ window, context, damier_context_get_library (context), -1 };
}

static void
go_to_ply (DamierMatch *match, guint ply)
{
  DamierNode *node = damier_game_get_root (damier_match_get_game (match));

  while (node->first_child != NULL && node->ply < ply)
    node = node->first_child;
  damier_match_go_to (match, node);
}

/* Takes `document`. */
static void
show (const Opening *self, DamierDocument *document)
{
  damier_context_set_document (self->context, document);
  if (self->ply >= 0)
    go_to_ply (damier_context_get_match (self->context), (guint) self->ply);
  damier_show_place (self->window, "play");
  g_object_unref (document);
}

static void
free_text (gpointer text, GClosure *closure)
{
  g_free (text);
}

static void
show_notices (GtkWidget *widget, const char *notices)
{
  damier_tell_failure (widget, _ ("How This Game Was Read"), notices);
}

/* `charset` is the one guessed for its file, or NULL. A toast has room for one short notice, so its
 * button shows them all. */
static void
tell_notices (const Opening *self, const DamierPdnRecord *record, const char *charset)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *guess = charset != NULL ? damier_pdn_describe_charset (charset) : NULL;

  if (record != NULL && record->is_newer)
    {
      damier_tell (self->window, "%s",
                   _ ("From a newer version of Damier: the file will be left as it is"));
      return;
    }
  if (guess != NULL)
    g_strv_builder_add (builder, guess);
  for (guint i = 0; record != NULL && i < record->problems->len; i++)
    {
      g_autofree char *notice =
          damier_pdn_problem_describe (&g_array_index (record->problems, DamierPdnProblem, i));

      g_strv_builder_add (builder, notice);
    }

  g_auto (GStrv) notices = g_strv_builder_end (builder);
  if (notices[0] != NULL)
    damier_tell_with_button (
        self->window, notices[0], _ ("_Details"),
        g_cclosure_new (G_CALLBACK (show_notices), g_strjoinv ("\n\n", notices), free_text));
}

static void
open_uri (GtkWidget *widget, const char *uri)
{
  gtk_widget_activate_action (widget, "win.open-uri", "s", uri);
}

static char *
get_uri_of_saved (const Opening *self, const char *name)
{
  g_autoptr (GFile) file = g_file_get_child (damier_library_get_games_folder (self->library), name);

  return g_file_get_uri (file);
}

/* As a game that Save writes back into its file, or else as a copy. `record` and `charset` are for
 * tell_notices(). */
static void
show_borrowed (const Opening *self,
               DamierGame *game,
               const DamierPdnRecord *record,
               const char *charset)
{
  g_autofree char *other = NULL;

  if (self->origin == NULL)
    show (self, damier_library_borrow_placed (self->library, game, self->place));
  else
    show (self, damier_library_borrow_file (self->library, game, self->origin, self->place,
                                            self->is_alone, &other));
  tell_notices (self, record, charset);
  if (other != NULL)
    damier_tell_with_button (
        self->window, _ ("Another version is among your games"), _ ("_Show"),
        g_cclosure_new (G_CALLBACK (open_uri), get_uri_of_saved (self, other), free_text));
}

static void
set_origin (Opening *self, GFile *file, const char *place, const DamierPdnRecord *record)
{
  self->place = place;
  self->origin = place != NULL && !record->is_newer && !record->runs_on ? file : NULL;
}

static void
part_offer_free (gpointer data)
{
  PartOffer *offer = data;

  g_clear_object (&offer->opening.origin);
  g_object_unref (offer->game);
  g_free (offer->place);
  g_free (offer);
}

static void
on_part_offer_answered (GtkWindow *window, DamierReply reply, const char *text, gpointer data)
{
  PartOffer *offer = data;

  if (reply != DAMIER_REPLY_PLAIN)
    return;

  show_borrowed (&offer->opening, offer->game, NULL, NULL);
  damier_match_set_cut_short (damier_context_get_match (offer->opening.context));
}

static PartOffer *
part_offer_new (const Opening *self, DamierGame *part)
{
  PartOffer offer = { *self, g_object_ref (part), g_strdup (self->place) };

  offer.opening.place = offer.place;
  offer.opening.origin = self->origin != NULL ? g_object_ref (self->origin) : NULL;
  return g_memdup2 (&offer, sizeof offer);
}

/* `part` is what could be read all the same, or NULL. */
static void
refuse (const Opening *self, const char *title, const char *cause, DamierGame *part)
{
  g_autofree char *heading = title != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), title)
                                           : g_strdup (_ ("Could Not Read This Text"));
  DamierAlert alert = { heading, cause, { _ ("_Close"), _ ("_Open Up to the Fault") } };

  if (part == NULL || damier_game_get_root (part)->first_child == NULL)
    damier_tell_failure (self->window, heading, cause);
  else
    damier_ask (self->window, &alert, on_part_offer_answered, part_offer_new (self, part),
                part_offer_free);
}

/* Whether it was read whole. If only in part, that part is offered. */
static gboolean
check_record (const Opening *self, const DamierPdnRecord *record, const char *title)
{
  const DamierPdnProblem *fault = damier_pdn_record_get_fault (record);
  g_autofree char *cause = fault != NULL ? damier_pdn_problem_describe (fault) : NULL;

  if (fault != NULL)
    refuse (self, title, cause, record->game);
  return fault == NULL;
}

static void
show_collection (const Opening *self, GFile *file, GBytes *text)
{
  damier_open_collection_load (damier_library_get_open_collection (self->library), file, text);
  damier_show_place (self->window, "games");
}

static void
open_only_game (Opening *self, GFile *file, const DamierGameFile *contents, const char *title)
{
  gboolean is_own = g_file_has_parent (file, damier_library_get_games_folder (self->library));
  g_autofree char *name = g_file_get_basename (file);
  DamierDocument *document;

  self->is_alone = TRUE;
  if (!is_own)
    set_origin (self, file, contents->place, contents->first);
  if (self->origin == NULL)
    self->place = NULL;
  if (!check_record (self, contents->first, title))
    return;

  document = is_own ? damier_library_open (self->library, name, NULL) : NULL;
  if (document == NULL)
    {
      show_borrowed (self, contents->first->game, contents->first, contents->charset);
      return;
    }
  show (self, document);
  tell_notices (self, contents->first, contents->charset);
}

static void
on_file_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Opening *self = data;
  GFile *file = G_FILE (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (DamierGameFile) contents = damier_game_file_read_finish (result, &error);
  g_autofree char *title = damier_disk_get_display_name (file);
  DamierProgress *session;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  session = damier_library_get_session (self->library);
  if (contents == NULL)
    {
      damier_session_remove_recent (session, file);
      refuse (self, title, error->message, NULL);
      return;
    }

  if (!g_file_has_parent (file, damier_library_get_games_folder (self->library)))
    damier_session_add_recent (session, file);
  if (contents->has_more)
    {
      show_collection (self, file, contents->text);
      tell_notices (self, NULL, contents->charset);
    }
  else
    open_only_game (self, file, contents, title);
}

void
damier_open_file (GtkWindow *window, DamierContext *context, GFile *file, GCancellable *cancellable)
{
  Opening self = opening_of (window, context);

  damier_game_file_read_async (file, cancellable, on_file_read, g_memdup2 (&self, sizeof self));
}

static void
on_paste_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Opening *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (DamierGameFile) contents = damier_game_file_read_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (contents == NULL)
    refuse (self, NULL, error->message, NULL);
  else if (contents->has_more)
    show_collection (self, NULL, contents->text);
  else if (check_record (self, contents->first, NULL))
    {
      show (self, damier_library_add (self->library, contents->first->game));
      tell_notices (self, contents->first, contents->charset);
    }
}

void
damier_open_text (GtkWindow *window,
                  DamierContext *context,
                  const char *text,
                  GCancellable *cancellable)
{
  Opening self = opening_of (window, context);
  DamierGame *current = damier_context_get_game (context);

  damier_game_file_read_paste_async (text, current != NULL ? damier_game_get_rules (current) : NULL,
                                     cancellable, on_paste_read, g_memdup2 (&self, sizeof self));
}

static void
open_saved (const Opening *self, const char *name)
{
  DamierDocument *document = damier_library_open (self->library, name, NULL);
  g_autofree char *uri = get_uri_of_saved (self, name);

  /* As an outside file, it gets its fault explained and is never written to. */
  if (document == NULL)
    open_uri (GTK_WIDGET (self->window), uri);
  else
    show (self, document);
}

static void
on_collected_edited (GtkWidget *window, DamierGame *game)
{
  g_signal_handlers_disconnect_by_func (game, on_collected_edited, window);
  damier_tell (window, "%s", _ ("Your changes go to a copy, among your games"));
}

static void
open_collected (Opening *self, DamierListedGame *listed)
{
  DamierOpenCollection *open_collection = damier_library_get_open_collection (self->library);
  g_autofree char *place = damier_listed_game_get_place (listed);
  g_autoptr (DamierPdnRecord) record = damier_listed_game_read_record (listed);
  g_autofree char *title = damier_title_of_listed (listed);

  set_origin (self, damier_open_collection_get_file (open_collection), place, record);
  if (!check_record (self, record, title))
    return;

  show_borrowed (self, record->game, record, NULL);
  if (self->origin != NULL)
    return;
  g_signal_connect_object (record->game, "tree-changed", G_CALLBACK (on_collected_edited),
                           self->window, G_CONNECT_SWAPPED);
  g_signal_connect_object (record->game, "tags-changed", G_CALLBACK (on_collected_edited),
                           self->window, G_CONNECT_SWAPPED);
}

void
damier_open_listed (GtkWindow *window,
                    DamierContext *context,
                    DamierListedGame *game,
                    const DamierPosition *position)
{
  Opening self = opening_of (window, context);
  const char *name = damier_listed_game_get_name (game);

  if (position != NULL)
    self.ply = damier_listed_game_find_ply (game, position);
  if (name != NULL)
    open_saved (&self, name);
  else
    open_collected (&self, game);
}

void
damier_open_as_left (GtkWindow *window,
                     DamierContext *context,
                     DamierListedGame *game,
                     const DamierPosition *position)
{
  Opening self = opening_of (window, context);
  GFile *file = damier_open_collection_get_file (damier_library_get_open_collection (self.library));
  g_autofree char *place = damier_listed_game_get_place (game);
  DamierDocument *edited =
      file != NULL && place != NULL ? damier_library_open_edited (self.library, file, place) : NULL;

  if (edited != NULL)
    show (&self, edited);
  else
    damier_open_listed (window, context, game, position);
}
