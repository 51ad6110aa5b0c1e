/* The Play page's Hint: first the piece, then the move, with its reason if it has a plain one. */

#include "config.h"

#include "app/play/play-page-private.h"

#include <glib/gi18n.h>

#include "rules/notation.h"

void
damier_hint_action_reset (DamierPlayPage *self)
{
  damier_think_stop (&self->hinting);
  self->hint.is_yes = FALSE;
  damier_board_set_marks (self->board, DAMIER_MARK_HIGHLIGHT, 0);
  damier_board_remove_arrows (self->board, DAMIER_ARROW_HINT);
}

/* A screen reader always gets the squares' names; the screen, only if it shows them. */
static void
tell (DamierPlayPage *self, const char *named, const char *unnamed, const char *reason)
{
  gboolean shows_names = damier_board_get_names_in_text (self->board);
  g_autofree char *spoken = g_strjoin (" ", named, reason, NULL);
  g_autofree char *shown = g_strjoin (" ", shows_names ? named : unnamed, reason, NULL);

  damier_play_page_remark (self, shown, NULL);
  damier_board_announce (self->board, spoken);
}

static void
show_move (DamierPlayPage *self)
{
  g_autofree char *move =
      damier_move_to_string (&self->hint.move, damier_game_get_rules (self->game));
  g_autofree char *named = g_strdup_printf (_ ("Play %s."), move);

  damier_board_remove_arrows (self->board, DAMIER_ARROW_HINT);
  damier_board_add_arrow (self->board, &self->hint.move, DAMIER_ARROW_HINT);
  tell (self, named, _ ("Follow the arrow."), self->hint.reason);
}

static void
show_piece (DamierPlayPage *self)
{
  DamierSquare square = damier_move_from (&self->hint.move);
  g_autofree char *named =
      g_strdup_printf (_ ("Look at the piece on %s."),
                       damier_square_name (damier_game_get_rules (self->game), square));

  damier_board_set_marks (self->board, DAMIER_MARK_HIGHLIGHT, damier_bit (square));
  tell (self, named, _ ("Look at the marked piece."), _ ("Ask again to see its move."));
}

static void
on_hint_found (GObject *source, GAsyncResult *result, gpointer data)
{
  const DamierThought *thought = damier_think_finish (result);
  DamierPlayPage *self = data;

  if (thought == NULL)
    return;

  g_clear_object (&self->hinting);
  if (thought->is_yes && thought->move.length > 0)
    {
      self->hint = *thought;
      show_piece (self);
    }
  else if (thought->is_yes)
    tell (self, _ ("You can only pass."), _ ("You can only pass."), NULL);
}

static void
hint_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (widget);

  if (self->hint.is_yes)
    show_move (self);
  else if (self->hinting == NULL)
    damier_think_async (self->game, DAMIER_THINK_HINT, &self->hinting, on_hint_found, self);
}

void
damier_hint_action_install (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "play.hint", NULL, hint_action);
}
