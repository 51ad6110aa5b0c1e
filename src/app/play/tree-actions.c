/* The Play page's actions that walk a game's tree, and edit it. */

#include "config.h"

#include "app/play/play-page-private.h"

#include <glib/gi18n.h>

#include "app/play/bookmark.h"
#include "app/play/tags-dialog.h"
#include "app/window.h"

/* What undoes a deletion, which hung under `anchor`, or a promotion over the line ending there. */
typedef struct
{
  DamierGame *game;
  DamierBookmark anchor;
  DamierNode *deleted;
  guint place;
} Undo;

static void
go_to (DamierPlayPage *self, DamierNode *node)
{
  g_autofree char *place = NULL;

  damier_play_page_note_deed (self, DAMIER_DEED_LOOK);
  damier_game_go_to (self->game, node);
  place = damier_describe_cursor (self->game);
  damier_board_announce (self->board, place);
}

static void
go_first_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);

  go_to (self, damier_game_get_root (self->game));
}

static void
go_previous_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);

  go_to (self, damier_game_get_cursor (self->game)->parent);
}

static void
go_next_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  damier_game_redo (DAMIER_PLAY_PAGE (page)->game);
}

static void
go_last_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);
  DamierNode *node = damier_game_get_cursor (self->game);

  while (node->first_child != NULL)
    node = damier_node_get_redo (node);
  go_to (self, node);
}

/* Among the moves that could be played instead of the last one that had others. */
static void
switch_line_action (GtkWidget *widget, const char *name, GVariant *step)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (widget);
  DamierNode *node = damier_game_get_cursor (self->game);
  DamierNode *other;

  while (node->parent != NULL && node->parent->first_child->next_sibling == NULL)
    node = node->parent;
  if (node->parent == NULL)
    return;

  other = node->parent->first_child;
  if (g_variant_get_int32 (step) > 0)
    other = node->next_sibling ?: other;
  else
    while (other->next_sibling != NULL && other->next_sibling != node)
      other = other->next_sibling;
  go_to (self, other);
}

static void
undo_free (gpointer data, GClosure *closure)
{
  Undo *undo = data;

  g_clear_pointer (&undo->deleted, damier_node_free);
  g_object_unref (undo->game);
  g_free (undo);
}

/* A result that a file only records is the game's, whichever line is its main one. */
static void
promote (DamierGame *game, DamierNode *node)
{
  DamierNode *end = damier_game_get_main_line_end (game);
  DamierOutcome outcome = end->declared;

  damier_game_promote (game, node);
  if (outcome.end != DAMIER_END_RECORDED ||
      damier_game_get_final_outcome (game).result != DAMIER_RESULT_NONE)
    return;
  damier_game_declare (game, end, (DamierOutcome){ 0 });
  damier_game_declare (game, damier_game_get_main_line_end (game), outcome);
}

static void
on_undo_clicked (AdwToast *toast, Undo *undo)
{
  DamierNode *anchor = damier_bookmark_find (&undo->anchor, undo->game);

  if (anchor != NULL && undo->deleted != NULL)
    damier_game_attach (undo->game, anchor, g_steal_pointer (&undo->deleted), undo->place);
  else if (anchor != NULL)
    promote (undo->game, anchor);
}

gboolean
damier_tree_actions_undo (DamierPlayPage *self)
{
  if (self->undo_toast == NULL || !self->edit_is_last)
    return FALSE;

  g_signal_emit_by_name (self->undo_toast, "button-clicked");
  damier_tree_actions_withdraw_undo (self);
  return TRUE;
}

void
damier_tree_actions_withdraw_undo (DamierPlayPage *self)
{
  if (self->undo_toast != NULL)
    adw_toast_dismiss (self->undo_toast);
  g_clear_weak_pointer (&self->undo_toast);
}

static void
on_toast_dismissed (DamierPlayPage *self, AdwToast *toast)
{
  if (self->undo_toast == toast)
    g_clear_weak_pointer (&self->undo_toast);
}

static void
offer_undo (DamierPlayPage *self, const char *title, Undo undo)
{
  AdwToast *toast = adw_toast_new (title);

  undo.game = g_object_ref (self->game);
  adw_toast_set_button_label (toast, C_ ("toast", "_Undo"));
  adw_toast_set_timeout (toast, 0);
  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (on_undo_clicked),
                         g_memdup2 (&undo, sizeof undo), undo_free, 0);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);

  g_set_weak_pointer (&self->undo_toast, toast);
  damier_window_add_toast (damier_window_of (GTK_WIDGET (self)), toast);
  self->edit_is_last = TRUE;
  damier_play_page_update (self);
}

static void
promote_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);
  Undo undo = { .anchor = damier_bookmark_of (damier_game_get_main_line_end (self->game)) };

  promote (self->game, damier_game_get_cursor (self->game));
  offer_undo (self, _ ("This is now the main line"), undo);
}

static void
delete_from (DamierPlayPage *self, DamierNode *node, const char *title)
{
  Undo undo = { .anchor = damier_bookmark_of (node->parent), .deleted = node };

  undo.place = damier_game_detach (self->game, node);
  offer_undo (self, title, undo);
}

static void
delete_moves_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);

  delete_from (self, damier_game_get_cursor (self->game), _ ("Moves deleted"));
}

static void
delete_variation_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);
  DamierNode *node = damier_game_get_cursor (self->game);

  while (node->parent->first_child == node)
    node = node->parent;
  delete_from (self, node, _ ("Variation deleted"));
}

static void
comment_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  gtk_menu_button_popup (DAMIER_PLAY_PAGE (page)->note_button);
}

static void
edit_tags_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);

  damier_tags_dialog_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->game);
}

void
damier_tree_actions_install (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "play.first", NULL, go_first_action);
  gtk_widget_class_install_action (klass, "play.previous", NULL, go_previous_action);
  gtk_widget_class_install_action (klass, "play.next", NULL, go_next_action);
  gtk_widget_class_install_action (klass, "play.last", NULL, go_last_action);
  gtk_widget_class_install_action (klass, "play.promote", NULL, promote_action);
  gtk_widget_class_install_action (klass, "play.delete-moves", NULL, delete_moves_action);
  gtk_widget_class_install_action (klass, "play.delete-variation", NULL, delete_variation_action);
  gtk_widget_class_install_action (klass, "play.comment", NULL, comment_action);
  gtk_widget_class_install_action (klass, "play.edit-tags", NULL, edit_tags_action);
  gtk_widget_class_install_action (klass, "play.switch-line", "i", switch_line_action);
}

void
damier_tree_actions_update (DamierPlayPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  const DamierNode *cursor = damier_game_get_cursor (self->game);
  gboolean is_in_variation = !damier_node_is_on_main_line (cursor);

  gtk_widget_action_set_enabled (page, "play.first", cursor->parent != NULL);
  gtk_widget_action_set_enabled (page, "play.previous", cursor->parent != NULL);
  gtk_widget_action_set_enabled (page, "play.next", damier_game_can_redo (self->game));
  gtk_widget_action_set_enabled (page, "play.last", damier_game_can_redo (self->game));
  gtk_widget_action_set_enabled (page, "play.promote", is_in_variation);
  gtk_widget_action_set_enabled (page, "play.delete-variation", is_in_variation);
  gtk_widget_action_set_enabled (page, "play.delete-moves",
                                 cursor->parent != NULL && !is_in_variation);
}
