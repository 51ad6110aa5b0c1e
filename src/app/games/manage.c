#include "config.h"

#include "app/games/manage.h"

#include <glib/gi18n.h>

#include "app/files/replacing.h"
#include "app/files/restoring.h"
#include "app/widgets/alert.h"
#include "app/widgets/chooser.h"
#include "app/widgets/main-window.h"
#include "app/widgets/toasts.h"
#include "play/titles.h"
#include "store/disk.h"
#include "store/export.h"

typedef struct
{
  DamierLibrary *library;
  char *name;
} Renaming;

static void
renaming_free (gpointer data)
{
  Renaming *renaming = data;

  g_object_unref (renaming->library);
  g_free (renaming->name);
  g_free (renaming);
}

static void
on_rename_answered (GtkWindow *window, DamierReply reply, const char *text, gpointer data)
{
  Renaming *renaming = data;
  g_autofree char *title = g_strstrip (g_strdup (text));
  g_autoptr (GError) error = NULL;

  if (reply == DAMIER_REPLY_SUGGESTED &&
      !damier_library_rename (renaming->library, renaming->name, *title != '\0' ? title : NULL,
                              &error))
    damier_tell_failure (window, _ ("Could Not Rename the Game"), error->message);
}

/* For a tag. CheckerBoard finds no game in a file with the dash that lists put between players. */
static char *
make_plain_title (DamierListedGame *game)
{
  g_autofree char *title = damier_title_of_listed (game);
  GString *plain = g_string_new (title);

  g_string_replace (plain, "–", "-", 0);
  return g_string_free (plain, FALSE);
}

void
damier_manage_rename (GtkWidget *widget, DamierLibrary *library, DamierListedGame *game)
{
  g_autofree char *title = make_plain_title (game);
  Renaming renaming = { g_object_ref (library), g_strdup (damier_listed_game_get_name (game)) };
  DamierAlert alert = {
    .heading = _ ("Rename Game"),
    .body = _ ("This name is also the game’s event, in its details and in PDN files."),
    .labels = { [DAMIER_REPLY_SUGGESTED] = _ ("_Rename") },
    .entry_name = _ ("Name of the game"),
    .entry_text = damier_listed_game_get_entry (game)->event ?: title,
  };

  damier_ask (widget, &alert, on_rename_answered, g_memdup2 (&renaming, sizeof renaming),
              renaming_free);
}

void
damier_manage_duplicate (GtkWidget *widget, DamierLibrary *library, DamierListedGame *game)
{
  g_autofree char *title = make_plain_title (game);
  g_autofree char *copy = g_strdup_printf (_ ("%s (copy)"), title);
  g_autoptr (GError) error = NULL;

  if (!damier_library_duplicate (library, damier_listed_game_get_name (game), copy, &error))
    damier_tell_failure (widget, _ ("Could Not Duplicate the Game"), error->message);
}

/* One export, through its questions and its write. Each step that waits holds a reference. */
typedef struct
{
  GtkWindow *window; /* weak */
  DamierLibrary *library;
  DamierExport export;
  GFile *file;
} Exporting;

static void
exporting_clear (gpointer data)
{
  Exporting *self = data;

  g_clear_weak_pointer (&self->window);
  g_object_unref (self->library);
  damier_export_clear (&self->export);
  g_clear_object (&self->file);
}

static void
exporting_unref (gpointer self)
{
  g_rc_box_release_full (self, exporting_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Exporting, exporting_unref)

static char *
describe_export (GFile *file, guint left_out)
{
  g_autofree char *name = damier_disk_get_display_name (file);

  if (left_out == 0)
    return g_strdup_printf (_ ("Exported to “%s”"), name);
  return g_strdup_printf (ngettext ("Exported, except %u game that cannot be read",
                                    "Exported, except %u games that cannot be read", left_out),
                          left_out);
}

static void
on_exported (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (Exporting) self = data;
  g_autoptr (GError) error = NULL;
  guint left_out;
  g_autoptr (DamierWritten) written = damier_export_games_finish (result, &left_out, &error);
  g_autofree char *news = describe_export (self->file, left_out);

  g_application_release (g_application_get_default ());
  if (written != NULL && self->export.mode == DAMIER_WRITE_FILE)
    damier_library_note_loss (self->library, self->file, NULL);
  if (self->window == NULL || !gtk_widget_get_realized (GTK_WIDGET (self->window)))
    return;

  if (written != NULL)
    damier_restoring_tell (self->window, self->library, news, g_steal_pointer (&written->version));
  else
    damier_tell_failure (self->window, _ ("Could Not Export"), error->message);
}

static void
start_export (GtkWindow *window, DamierWriteMode mode, gpointer data)
{
  Exporting *self = data;

  self->export.mode = mode;
  g_application_hold (g_application_get_default ());
  damier_export_games_async (damier_library_get_folder (self->library), &self->export, self->file,
                             on_exported, g_rc_box_acquire (self));
}

static void
on_export_chosen (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (Exporting) self = data;

  self->file = damier_choose_finish (result);
  self->export.has_moves_alone = damier_choose_wants_moves_alone (result);
  if (self->file == NULL)
    return;

  /* The export refuses its own source, so there is nothing to ask. */
  if (self->export.source != NULL && g_file_equal (self->export.source, self->file))
    start_export (GTK_WINDOW (window), DAMIER_WRITE_END, self);
  else
    damier_replacing_ask (GTK_WINDOW (window), self->file, start_export, g_rc_box_acquire (self),
                          exporting_unref);
}

/* Takes what `export` holds. `first` is the first of its `count` games. */
static void
choose_export (GtkWidget *widget,
               DamierLibrary *library,
               DamierExport export,
               DamierListedGame *first,
               guint count)
{
  Exporting *self = g_rc_box_new0 (Exporting);
  g_autofree char *title = count == 1 ? damier_title_of_listed (first) : g_strdup (_ ("Games"));

  g_set_weak_pointer (&self->window, damier_main_window_of (widget));
  self->library = g_object_ref (library);
  self->export = export;
  if (damier_listed_game_get_name (first) == NULL)
    g_set_object (&self->export.source,
                  damier_open_collection_get_file (damier_library_get_open_collection (library)));
  damier_choose_to_export_games (self->window, title, on_export_chosen, self);
}

void
damier_manage_export (GtkWidget *widget, DamierLibrary *library, GPtrArray *games)
{
  choose_export (widget, library, (DamierExport){ g_ptr_array_ref (games) }, games->pdata[0],
                 games->len);
}

void
damier_manage_export_matches (GtkWidget *widget, DamierLibrary *library, DamierMatches *matches)
{
  g_autoptr (DamierListedGame) first = g_list_model_get_item (G_LIST_MODEL (matches), 0);
  DamierExport export = { .collection = g_object_ref (damier_matches_get_collection (matches)),
                          .indexes = g_array_ref (damier_matches_get_indexes (matches)) };

  choose_export (widget, library, export, first, export.indexes->len);
}

/* While a changed file is read again, its list still has the old games. */
void
damier_manage_practise (GtkWidget *widget,
                        DamierLibrary *library,
                        DamierListedGame *game,
                        const char *way)
{
  DamierCollection *file =
      damier_open_collection_get_collection (damier_library_get_open_collection (library));
  guint index = damier_listed_game_get_index (game);

  if (file != NULL && index < damier_collection_get_n_games (file) &&
      damier_collection_get_entry (file, index) == damier_listed_game_get_entry (game))
    gtk_widget_activate_action (widget, "win.practise", "(si)", way, (int) index);
}
