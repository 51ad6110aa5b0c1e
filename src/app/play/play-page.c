#include "app/play/play-page.h"

#include "app/files/paging.h"
#include "app/moves/move-list.h"
#include "app/play/coach-line.h"
#include "app/play/match-actions.h"
#include "app/play/share.h"
#include "app/play/status-view.h"
#include "app/play/study-panels.h"
#include "app/play/table.h"
#include "app/play/tags-dialog.h"
#include "app/play/tool-bar.h"
#include "app/widgets/appearance.h"
#include "app/widgets/focus.h"
#include "app/widgets/scroll.h"
#include "app/widgets/toasts.h"
#include "model/players.h"

/* Under the board, the panel is this high, or higher for a result, a review or an analysis. No
 * other message may change that, or the board would move under a finger. */
#define PANEL_HEIGHT 150
#define BUSY_PANEL_HEIGHT 230

struct _DamierPlayPage
{
  AdwBin parent_instance;

  DamierContext *context;
  DamierMatch *match;
  GSignalGroup *match_signals;
  DamierPager *pager;

  GtkWidget *split;
  DamierTable *table;
  DamierBoard *board;
  GtkScrolledWindow *scroller;
  GtkBox *panel;
  GtkBox *scrolled;
  DamierStatusView *status_view;
  DamierCoachLine *coach;
  DamierStudyPanels *study_panels;
  DamierMoveList *moves;
  GtkWidget *steps;
  DamierToolBar *tool_bar;
};

G_DEFINE_FINAL_TYPE (DamierPlayPage, damier_play_page, ADW_TYPE_BIN)

static void
enable_actions (DamierPlayPage *self)
{
  DamierActions possible;

  g_object_get (self->match, "actions", &possible, NULL);

  /* Its button would come and go at each step of a moment, and push the story from under a finger.
   */
  if (damier_study_panels_tell_story (self->study_panels))
    possible &= ~((DamierActions) 1 << DAMIER_ACTION_LET_COMPUTER_MOVE);
  damier_match_actions_enable (GTK_WIDGET (self), possible);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.solve-problem",
                                 damier_game_is_problem (damier_match_get_game (self->match)));
}

/* Layout */

static void
fit_panel (DamierPlayPage *self)
{
  gboolean is_busy;

  g_object_get (self->match, "just-ended", &is_busy, NULL);
  is_busy |= damier_study_panels_need_room (self->study_panels);
  g_object_set (self->split, "panel-height", is_busy ? BUSY_PANEL_HEIGHT : PANEL_HEIGHT, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->moves),
                          !damier_study_panels_tell_story (self->study_panels));
  enable_actions (self);
}

static gboolean
fit_move_list (GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);

  gtk_widget_set_size_request (GTK_WIDGET (self->moves), -1,
                               gtk_widget_get_height (GTK_WIDGET (self->scroller)) / 4);
  return G_SOURCE_REMOVE;
}

/* However much stands above them, the moves keep a quarter of the panel. */
static void
on_panel_resized (GtkWidget *page)
{
  gtk_widget_add_tick_callback (page, fit_move_list, NULL, NULL);
}

/* Beside the board, the arrows stay in view. Under it, they would leave no room for the status. */
static void
place_steps (DamierPlayPage *self)
{
  g_autoptr (GtkWidget) steps = g_object_ref (self->steps);
  gboolean is_stacked;

  g_object_get (self->split, "stacked", &is_stacked, NULL);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (steps)), steps);
  if (is_stacked)
    gtk_box_append (self->scrolled, steps);
  else
    gtk_box_insert_child_after (self->panel, steps, GTK_WIDGET (self->scroller));
}

static void
scroll_to_status (DamierPlayPage *self)
{
  damier_scroll_back (GTK_WIDGET (self->status_view));
}

/* Following the match */

static void
enable_board_actions (DamierPlayPage *self)
{
  gboolean can_end_move;
  gboolean can_pass;

  g_object_get (self->board, "can-end-move", &can_end_move, "can-pass", &can_pass, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.end-move", can_end_move);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.pass", can_pass);
}

static void
on_remark_changed (DamierPlayPage *self)
{
  g_autofree char *remark = NULL;

  g_object_get (self->match, "remark", &remark, NULL);
  if (remark != NULL)
    scroll_to_status (self);
}

static void
on_edited (DamierPlayPage *self)
{
  g_autofree char *edit = NULL;

  g_object_get (self->match, "last-edit", &edit, NULL);
  if (edit != NULL)
    damier_offer_undo (
        self, edit,
        g_cclosure_new_object_swap (G_CALLBACK (damier_match_undo_edit), G_OBJECT (self->match)));
  else
    damier_withdraw_undo (self, self->match);
}

static void
on_mapped_changed (DamierPlayPage *self)
{
  if (self->match != NULL)
    damier_match_set_on_screen (self->match, gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
show_pager (DamierPlayPage *self)
{
  g_autofree char *number = damier_pager_describe (self->pager);

  damier_status_view_show_number (self->status_view, number);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.previous-game",
                                 damier_pager_can_turn (self->pager, FALSE));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.next-game",
                                 damier_pager_can_turn (self->pager, TRUE));
}

static void
show_match (DamierPlayPage *self)
{
  g_autoptr (DamierMatch) old_match = self->match;

  if (old_match != NULL)
    damier_withdraw_undo (self, old_match);
  self->match = g_object_ref (damier_context_get_match (self->context));
  g_signal_group_set_target (self->match_signals, self->match);
  g_signal_connect_object (damier_match_get_game (self->match), "played",
                           G_CALLBACK (scroll_to_status), self, G_CONNECT_SWAPPED);

  damier_table_set_match (self->table, self->match);
  damier_status_view_show (self->status_view, damier_context_get_document (self->context),
                           self->match);
  damier_pager_set_document (self->pager, damier_context_get_document (self->context));
  damier_coach_line_set_match (self->coach, self->match);
  damier_study_panels_set_match (self->study_panels, self->match);
  damier_move_list_set_match (self->moves, self->match);
  damier_tool_bar_set_match (self->tool_bar, self->match);
  on_mapped_changed (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
follow (DamierPlayPage *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED);
}

GtkWidget *
damier_play_page_new (DamierContext *context)
{
  DamierPlayPage *self = g_object_new (DAMIER_TYPE_PLAY_PAGE, NULL);
  GSettings *settings = damier_context_get_settings (context);

  self->context = context;
  damier_settings_add_actions (settings, GTK_WIDGET (self),
                               (const char *[]){ "flipped", "square-names", "analysis", NULL });
  damier_settings_bind_board (settings, self->board);
  damier_coach_line_set_settings (self->coach, settings);
  damier_study_panels_set_context (self->study_panels, context, self->board);
  self->pager =
      damier_pager_new (damier_library_get_open_collection (damier_context_get_library (context)));
  follow (self, self->pager, "changed", G_CALLBACK (show_pager));
  show_pager (self);
  follow (self, context, "notify::document", G_CALLBACK (show_match));
  show_match (self);
  return GTK_WIDGET (self);
}

/* Actions */

/* In the middle of a move, Undo puts the piece back. A correction is entered on the board. */
static void
match_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);
  DamierAction action = damier_match_actions_find (name);

  if (action == DAMIER_ACTION_CORRECT)
    gtk_widget_grab_focus (page);
  if (action != DAMIER_ACTION_UNDO || !damier_board_cancel_move (self->board))
    damier_match_do (self->match, action);
}

static void
switch_line_action (GtkWidget *page, const char *name, GVariant *step)
{
  damier_match_switch_line (DAMIER_PLAY_PAGE (page)->match, g_variant_get_int32 (step) > 0);
}

static void
turn_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);

  damier_turn_to_game (GTK_WINDOW (gtk_widget_get_root (page)), self->context, self->pager,
                       g_str_equal (name, "play.next-game"));
}

static void
end_move_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  damier_board_end_move (DAMIER_PLAY_PAGE (page)->board);
}

static void
pass_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  damier_board_pass (DAMIER_PLAY_PAGE (page)->board);
}

static DamierGame *
get_game (GtkWidget *page)
{
  return damier_match_get_game (DAMIER_PLAY_PAGE (page)->match);
}

static void
comment_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  damier_tool_bar_edit_comment (DAMIER_PLAY_PAGE (page)->tool_bar);
}

static void
edit_tags_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  damier_tags_dialog_present (GTK_WINDOW (gtk_widget_get_root (page)), get_game (page));
}

static void
practise_action (GtkWidget *page, const char *name, GVariant *way)
{
  gtk_widget_activate_action (page, "win.practise", "(si)",
                              way != NULL ? g_variant_get_string (way, NULL) : "problem", -1);
}

static void
copy_game_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  damier_share_copy_game (page, get_game (page));
}

static void
copy_position_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  damier_share_copy_position (page, get_game (page));
}

static void
export_action (GtkWidget *page, const char *name, GVariant *suffix)
{
  damier_share_export (DAMIER_PLAY_PAGE (page)->board, get_game (page),
                       g_variant_get_string (suffix, NULL));
}

static void
install_actions (GtkWidgetClass *klass)
{
  damier_match_actions_install (klass, match_action);
  gtk_widget_class_install_action (klass, "play.switch-line", "i", switch_line_action);
  gtk_widget_class_install_action (klass, "play.previous-game", NULL, turn_action);
  gtk_widget_class_install_action (klass, "play.next-game", NULL, turn_action);
  gtk_widget_class_install_action (klass, "play.end-move", NULL, end_move_action);
  gtk_widget_class_install_action (klass, "play.pass", NULL, pass_action);
  gtk_widget_class_install_action (klass, "play.comment", NULL, comment_action);
  gtk_widget_class_install_action (klass, "play.edit-tags", NULL, edit_tags_action);
  gtk_widget_class_install_action (klass, "play.practise", "s", practise_action);
  gtk_widget_class_install_action (klass, "play.solve-problem", NULL, practise_action);
  gtk_widget_class_install_action (klass, "play.copy-game", NULL, copy_game_action);
  gtk_widget_class_install_action (klass, "play.copy-position", NULL, copy_position_action);
  gtk_widget_class_install_action (klass, "play.export", "s", export_action);
}

/* The widget */

static gboolean
damier_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (DAMIER_PLAY_PAGE (widget)->board));
}

static void
damier_play_page_dispose (GObject *object)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (object);

  g_clear_object (&self->match_signals);
  g_clear_object (&self->match);
  g_clear_object (&self->pager);

  G_OBJECT_CLASS (damier_play_page_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *klass)
{
  g_type_ensure (DAMIER_TYPE_COACH_LINE);
  g_type_ensure (DAMIER_TYPE_MOVE_LIST);
  g_type_ensure (DAMIER_TYPE_STATUS_VIEW);
  g_type_ensure (DAMIER_TYPE_STUDY_PANELS);
  g_type_ensure (DAMIER_TYPE_TABLE);
  g_type_ensure (DAMIER_TYPE_TOOL_BAR);
  gtk_widget_class_set_template_from_resource (klass, "/ui/play/play-page.ui");
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, split);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, table);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, panel);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, scroller);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, scrolled);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, status_view);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, coach);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, study_panels);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, moves);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, steps);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, tool_bar);
  gtk_widget_class_bind_template_callback (klass, damier_table_try_move);
  gtk_widget_class_bind_template_callback (klass, fit_panel);
  gtk_widget_class_bind_template_callback (klass, on_mapped_changed);
  gtk_widget_class_bind_template_callback (klass, place_steps);
}

static void
damier_play_page_class_init (DamierPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_play_page_dispose;
  widget_class->focus = damier_focus_inside;
  widget_class->grab_focus = damier_play_page_grab_focus;
  install_actions (widget_class);
  bind_template (widget_class);
}

static void
follow_match (DamierPlayPage *self, const char *signal, void (*handler) (DamierPlayPage *))
{
  g_signal_group_connect_swapped (self->match_signals, signal, G_CALLBACK (handler), self);
}

static void
damier_play_page_init (DamierPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->board = damier_table_get_board (self->table);
  follow (self, self->board, "notify::prompt", G_CALLBACK (scroll_to_status));
  follow (self, self->board, "notify::can-end-move", G_CALLBACK (enable_board_actions));
  follow (self, self->board, "notify::can-pass", G_CALLBACK (enable_board_actions));
  follow (self, gtk_scrolled_window_get_vadjustment (self->scroller), "notify::page-size",
          G_CALLBACK (on_panel_resized));
  enable_board_actions (self);

  self->match_signals = g_signal_group_new (DAMIER_TYPE_MATCH);
  follow_match (self, "notify::actions", enable_actions);
  follow_match (self, "notify::just-ended", fit_panel);
  follow_match (self, "notify::remark", on_remark_changed);
  follow_match (self, "notify::last-edit", on_edited);
}
