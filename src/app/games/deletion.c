#include "config.h"

#include "app/games/deletion.h"

#include <glib/gi18n.h>

#include "app/widgets/alert.h"
#include "app/widgets/main-window.h"
#include "app/widgets/toasts.h"
#include "play/titles.h"

#define BATCHES_KEY "damier-deletions"

/* The game on the board cannot stay there once deleted: its next move would bring it back. */
static gboolean
delete_one (DamierContext *context, const char *name, GError **error)
{
  DamierLibrary *library = damier_context_get_library (context);
  gboolean is_on_board = damier_library_is_current (library, name);
  g_autoptr (DamierGame) fresh = NULL;

  if (!damier_library_delete (library, name, error))
    return FALSE;
  if (is_on_board)
    {
      fresh = damier_game_new (damier_game_get_rules (damier_context_get_game (context)), NULL);
      damier_context_start_game (context, fresh);
    }
  return TRUE;
}

/* Each is an array of the games deleted together, the latest last. */
static GPtrArray *
get_batches (DamierLibrary *library)
{
  GPtrArray *batches = g_object_get_data (G_OBJECT (library), BATCHES_KEY);

  if (batches == NULL)
    {
      batches = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
      g_object_set_data_full (G_OBJECT (library), BATCHES_KEY, batches,
                              (GDestroyNotify) g_ptr_array_unref);
    }
  return batches;
}

static void
bring_back (GtkWidget *widget, DamierLibrary *library)
{
  GPtrArray *batches = get_batches (library);
  g_autoptr (GPtrArray) games =
      batches->len > 0 ? g_ptr_array_steal_index (batches, batches->len - 1) : NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; games != NULL && i < games->len; i++)
    damier_library_undelete (library, damier_listed_game_get_name (games->pdata[i]),
                             error == NULL ? &error : NULL);
  if (error != NULL)
    damier_tell_failure (widget, _ ("Could Not Bring the Game Back"), error->message);
}

void
damier_deletion_hide_toast (GtkWidget *widget, DamierContext *context)
{
  damier_withdraw_undo (widget, damier_context_get_library (context));
}

void
damier_deletion_undo (GtkWidget *widget, DamierContext *context)
{
  damier_deletion_hide_toast (widget, context);
  bring_back (widget, damier_context_get_library (context));
}

static void
offer_undo (GtkWindow *window, DamierLibrary *library, GPtrArray *games)
{
  g_autofree char *title = damier_title_of_listed (games->pdata[0]);
  g_autofree char *text =
      games->len == 1
          ? g_strdup_printf (_ ("“%s” deleted"), title)
          : g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", games->len),
                             games->len);

  g_ptr_array_add (get_batches (library), g_ptr_array_ref (games));
  damier_offer_undo (window, text,
                     g_cclosure_new_object (G_CALLBACK (bring_back), G_OBJECT (library)));
}

void
damier_delete_games (GtkWidget *widget, DamierContext *context, GPtrArray *games)
{
  GtkWindow *window = damier_main_window_of (widget);
  g_autoptr (GPtrArray) deleted = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < games->len && error == NULL; i++)
    if (delete_one (context, damier_listed_game_get_name (games->pdata[i]), &error))
      g_ptr_array_add (deleted, g_object_ref (games->pdata[i]));

  if (deleted->len > 0)
    offer_undo (window, damier_context_get_library (context), deleted);
  if (error != NULL)
    damier_tell_failure (window, _ ("Could Not Delete the Game"), error->message);
}
