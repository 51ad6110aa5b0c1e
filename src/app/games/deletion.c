#include "config.h"

#include "app/games/deletion.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/games/messages.h"
#include "app/games/titles.h"
#include "app/window.h"

#define DELETIONS_KEY "damier-deletions"

/* The game on the board cannot stay there once deleted: its next move would bring it back. */
static void
clear_board (DamierWindow *window)
{
  DamierGame *deleted = damier_document_get_game (damier_window_get_document (window));
  g_autoptr (DamierGame) fresh = damier_game_new (damier_game_get_rules (deleted), NULL);

  damier_window_start_game (window, fresh);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-place", "s", "games");
}

static gboolean
delete_one (DamierWindow *window, const char *name, GError **error)
{
  gboolean is_on_board = damier_library_is_current (damier_library (), name);

  if (!damier_library_delete (damier_library (), name, error))
    return FALSE;
  if (is_on_board)
    clear_board (window);
  return TRUE;
}

typedef struct
{
  GPtrArray *batches; /* each an array of the games deleted together, the latest last */
  AdwToast *toast;    /* weak */
} Deletions;

static void
free_deletions (gpointer data)
{
  Deletions *deletions = data;

  g_clear_weak_pointer (&deletions->toast);
  g_ptr_array_unref (deletions->batches);
  g_free (deletions);
}

static Deletions *
get_deletions (GtkWidget *widget)
{
  GObject *window = G_OBJECT (damier_window_of (widget));
  Deletions *deletions = g_object_get_data (window, DELETIONS_KEY);

  if (deletions == NULL)
    {
      deletions = g_new0 (Deletions, 1);
      deletions->batches = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
      g_object_set_data_full (window, DELETIONS_KEY, deletions, free_deletions);
    }
  return deletions;
}

void
damier_deletion_hide_toast (GtkWidget *widget)
{
  Deletions *deletions = get_deletions (widget);

  if (deletions->toast != NULL)
    adw_toast_dismiss (deletions->toast);
  g_clear_weak_pointer (&deletions->toast);
}

static void
bring_back (GtkWidget *widget)
{
  GPtrArray *batches = get_deletions (widget)->batches;
  g_autoptr (GPtrArray) games =
      batches->len > 0 ? g_ptr_array_steal_index (batches, batches->len - 1) : NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; games != NULL && i < games->len; i++)
    damier_library_undelete (damier_library (), damier_listed_game_get_name (games->pdata[i]),
                             error == NULL ? &error : NULL);
  if (error != NULL)
    damier_tell_failure (widget, _ ("Could Not Bring the Game Back"), error->message);
}

void
damier_deletion_undo (GtkWidget *widget)
{
  damier_deletion_hide_toast (widget);
  bring_back (widget);
}

static void
on_toast_dismissed (GtkWidget *window, AdwToast *toast)
{
  Deletions *deletions = get_deletions (window);

  if (deletions->toast == toast)
    g_clear_weak_pointer (&deletions->toast);
}

static void
offer_undo (GtkWidget *window, GPtrArray *games)
{
  Deletions *deletions = get_deletions (window);
  g_autofree char *title = damier_title_of_listed (games->pdata[0]);
  g_autofree char *markup =
      games->len == 1
          ? g_markup_printf_escaped (_ ("“%s” deleted"), title)
          : g_markup_printf_escaped (ngettext ("%u game deleted", "%u games deleted", games->len),
                                     games->len);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_button_label (toast, C_ ("deletion", "_Undo"));
  adw_toast_set_timeout (toast, 0);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (bring_back), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), window,
                           G_CONNECT_SWAPPED);
  g_ptr_array_add (deletions->batches, g_ptr_array_ref (games));
  damier_window_add_toast (DAMIER_WINDOW (window), toast);
  g_set_weak_pointer (&deletions->toast, toast);
}

void
damier_delete_games (GtkWidget *widget, GPtrArray *games)
{
  DamierWindow *window = damier_window_of (widget);
  g_autoptr (GPtrArray) deleted = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < games->len && error == NULL; i++)
    if (delete_one (window, damier_listed_game_get_name (games->pdata[i]), &error))
      g_ptr_array_add (deleted, g_object_ref (games->pdata[i]));

  if (deleted->len > 0)
    offer_undo (GTK_WIDGET (window), deleted);
  if (error != NULL)
    damier_tell_failure (GTK_WIDGET (window), _ ("Could Not Delete the Game"), error->message);
}
