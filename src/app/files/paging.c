#include "config.h"

#include "app/files/paging.h"

#include <glib/gi18n.h>

#include "app/files/opening.h"
#include "app/files/saving.h"
#include "app/widgets/announce.h"
#include "app/widgets/main-window.h"
#include "app/widgets/toasts.h"
#include "play/titles.h"

/* What the button of a notice saves. */
typedef struct
{
  DamierContext *context;
  DamierDocument *document;
} Edited;

static void
edited_free (gpointer data, GClosure *closure)
{
  Edited *edited = data;

  g_object_unref (edited->document);
  g_free (edited);
}

static void
save_edited (GtkWidget *toast, Edited *edited)
{
  g_autoptr (DamierDocument) document =
      damier_library_reopen (damier_context_get_library (edited->context), edited->document);

  damier_save (damier_main_window_of (toast), edited->context, document);
}

static void
offer_to_save (GtkWindow *window, DamierContext *context, DamierDocument *document)
{
  Edited edited = { context, g_object_ref (document) };

  damier_tell_with_button (
      window, _ ("Edits not yet in the file"), _ ("_Save"),
      g_cclosure_new (G_CALLBACK (save_edited), g_memdup2 (&edited, sizeof edited), edited_free));
}

static void
announce_game (GtkWindow *window, DamierPager *pager, DamierListedGame *game)
{
  g_autofree char *place = damier_pager_describe (pager);
  g_autofree char *title = damier_title_of_listed (game);
  g_autofree char *words = g_strjoin (". ", place ?: "", title, NULL);

  damier_announce (GTK_WIDGET (window), words);
}

void
damier_turn_to_game (GtkWindow *window,
                     DamierContext *context,
                     DamierPager *pager,
                     gboolean is_forward)
{
  g_autoptr (DamierDocument) left = g_object_ref (damier_context_get_document (context));
  guint skipped;
  g_autoptr (DamierListedGame) game = damier_pager_turn (pager, is_forward, &skipped);

  if (game == NULL)
    return;

  damier_open_as_left (window, context, game, damier_pager_get_position (pager));
  announce_game (window, pager, game);
  if (damier_document_is_ahead_of_origin (left))
    offer_to_save (window, context, left);
  if (skipped > 0)
    damier_tell (window,
                 ngettext ("Skipped %u game that cannot be read",
                           "Skipped %u games that cannot be read", skipped),
                 skipped);
}
