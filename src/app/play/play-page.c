#include "config.h"

#include "app/play/play-page-private.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/focus.h"
#include "app/learn/coach-line.h"
#include "app/play/note-editor.h"
#include "app/play/offer.h"
#include "app/play/streak.h"
#include "app/scroll.h"
#include "app/settings.h"
#include "model/players.h"

/* Under the board, the panel is this high, or higher for a result, a review or an analysis. No
 * other message may change that, or the board would move under a finger. */
#define PANEL_HEIGHT 150
#define BUSY_PANEL_HEIGHT 230

G_DEFINE_FINAL_TYPE (DamierPlayPage, damier_play_page, ADW_TYPE_BIN)

static gboolean
is_analysing (void)
{
  return g_settings_get_boolean (damier_settings (), "analysis");
}

/* Someone who analyses may try moves for the computer too. */
static DamierMovable
find_movable (DamierPlayPage *self)
{
  if (damier_game_is_over (self->game) || damier_computer_is_thinking (self->computer) ||
      (damier_game_is_computers_turn (self->game) && !is_analysing ()))
    return DAMIER_MOVABLE_NONE;
  return DAMIER_MOVABLE_BOTH;
}

static void
apply_intent (DamierPlayPage *self)
{
  if (self->game != NULL)
    damier_intent_apply (&self->intent, self->game, is_analysing ());
}

void
damier_play_page_note_deed (DamierPlayPage *self, DamierDeed deed)
{
  damier_intent_note (&self->intent, self->game, deed);
  apply_intent (self);
}

static void
on_move_chosen (DamierPlayPage *self)
{
  damier_play_page_note_deed (self, DAMIER_DEED_LOOK);
}

static void
show_players (DamierPlayPage *self)
{
  damier_table_show_players (self->table, self->clocks);
}

static void
scroll_to_status (DamierPlayPage *self)
{
  damier_scroll_back (GTK_WIDGET (self->status));
}

static void
fit_panel (DamierPlayPage *self)
{
  gboolean has_just_ended = damier_game_is_over (self->game) && !self->intent.is_studying;
  gboolean is_busy = has_just_ended || gtk_widget_get_visible (GTK_WIDGET (self->analysis)) ||
                     gtk_widget_get_visible (GTK_WIDGET (self->review));

  g_object_set (self->split, "panel-height", is_busy ? BUSY_PANEL_HEIGHT : PANEL_HEIGHT, NULL);
}

void
damier_play_page_update (DamierPlayPage *self)
{
  if (self->game == NULL)
    return;

  damier_board_set_movable (self->board, find_movable (self));
  fit_panel (self);
  show_players (self);
  damier_status_update (self);
  damier_turn_actions_update (self);
  damier_tree_actions_update (self);
}

void
damier_play_page_remark (DamierPlayPage *self, const char *text, const char *rule)
{
  gtk_label_set_text (self->remark, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->remark), text != NULL);
  gtk_widget_set_visible (self->rule_button, rule != NULL);
  if (text != NULL)
    scroll_to_status (self);
  if (rule != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (self->rule_button), "s", rule);
}

/* The board has already spoken it. */
static void
on_refused (DamierPlayPage *self, const DamierRefusal *refusal)
{
  g_autofree char *sentence = damier_board_describe_refusal (self->board, refusal);

  damier_play_page_remark (self, sentence, refusal->reason->rule);
  damier_coach_line_note_refusal (DAMIER_COACH_LINE (self->coach), refusal);
}

void
damier_play_page_try_move (DamierPlayPage *self, const DamierMove *move)
{
  DamierRefusal refusal;

  if (damier_game_play (self->game, move, &refusal))
    return;
  damier_board_show_refusal (self->board, &refusal);
  on_refused (self, &refusal);
}

static void
on_coach_said (DamierPlayPage *self, const char *text)
{
  damier_board_announce (self->board, text);
}

static void
on_draw_declined (DamierPlayPage *self)
{
  const char *answer = _ ("The computer would rather play on.");

  damier_play_page_remark (self, answer, NULL);
  damier_board_announce (self->board, answer);
}

static void
on_played (DamierPlayPage *self)
{
  DamierResult result = damier_game_get_outcome (self->game).result;
  DamierSide computer;

  scroll_to_status (self);
  if (!damier_game_find_computer (self->game, &computer))
    return;
  if (result == damier_win_for (computer))
    damier_play_page_remark (
        self, _ ("The computer wins this one. The review shows where it turned."), NULL);
  else if (result == damier_win_for (damier_opponent (computer)))
    damier_play_page_remark (self, _ ("You win. Well played!"), NULL);
}

static void
on_cursor_changed (DamierPlayPage *self)
{
  damier_play_page_remark (self, NULL, NULL);
  damier_hint_action_reset (self);
  self->edit_is_last = FALSE;
  if (!self->is_counted && damier_game_is_over (self->game) &&
      damier_node_is_on_main_line (damier_game_get_cursor (self->game)))
    {
      self->is_counted = TRUE;
      damier_streak_count (damier_application_get_progress (DAMIER_APPLICATION_DEFAULT),
                           self->game);
    }
  damier_play_page_update (self);
  /* The computer's turn is soon over, or else Undo is only passing through it. */
  if (damier_game_is_over (self->game) || !damier_game_is_computers_turn (self->game))
    damier_board_announce (self->board, damier_status_describe (self));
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

static void
follow (DamierPlayPage *self, gpointer helper, const char *signal, GCallback callback)
{
  g_signal_connect_object (helper, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
leave_game (DamierPlayPage *self)
{
  g_signal_group_set_target (self->game_signals, NULL);
  damier_think_stop (&self->hinting);
  damier_tree_actions_withdraw_undo (self);
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_object (&self->game);
  g_clear_object (&self->computer);
  g_clear_object (&self->clocks); /* they leave the document a last change to save */
  g_clear_object (&self->document);
}

void
damier_play_page_set_document (DamierPlayPage *self, DamierDocument *document)
{
  DamierGame *game = damier_document_get_game (document);

  if (document == self->document)
    return;

  leave_game (self);
  damier_table_set_game (self->table, game);
  damier_move_list_set_game (self->moves, game);
  self->computer = damier_computer_new (game);
  self->clocks = damier_clocks_new (game);
  self->document = g_object_ref (document);
  self->game = g_object_ref (game);
  self->is_counted = damier_game_get_final_outcome (game).result != DAMIER_RESULT_NONE;
  damier_play_page_note_deed (self, DAMIER_DEED_OPEN);

  g_signal_group_set_target (self->game_signals, game);
  follow (self, document, "saved", G_CALLBACK (damier_play_page_update));
  follow (self, self->computer, "changed", G_CALLBACK (damier_play_page_update));
  follow (self, self->computer, "declined", G_CALLBACK (on_draw_declined));
  follow (self, self->clocks, "changed", G_CALLBACK (damier_play_page_update));
  follow (self, self->clocks, "ticked", G_CALLBACK (show_players));
  g_object_set (self->coach, "game", game, NULL);
  damier_panels_follow_game (self);

  gtk_menu_button_popdown (self->note_button);
  damier_clocks_set_on_screen (self->clocks, gtk_widget_get_mapped (GTK_WIDGET (self)));
  on_cursor_changed (self);
}

DamierSide
damier_play_page_get_bottom_side (DamierPlayPage *self)
{
  return damier_board_get_bottom_side (self->board);
}

static void
on_mapped_changed (DamierPlayPage *self)
{
  if (self->game != NULL)
    damier_clocks_set_on_screen (self->clocks, gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
focus_board (DamierPlayPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static gboolean
leave_button (gpointer button)
{
  GtkWidget *page = gtk_widget_get_ancestor (button, DAMIER_TYPE_PLAY_PAGE);

  if (page != NULL && gtk_widget_get_focus_child (button) != NULL)
    focus_board (DAMIER_PLAY_PAGE (page));
  return G_SOURCE_REMOVE;
}

/* A current GTK gives the focus to the button just after its popover has closed. */
static void
on_popover_closed (DamierPlayPage *self, GtkWidget *popover)
{
  focus_board (self);
  g_idle_add_full (G_PRIORITY_HIGH, leave_button, g_object_ref (gtk_widget_get_parent (popover)),
                   g_object_unref);
}

static void
return_focus_to_board (DamierPlayPage *self, GtkMenuButton *button)
{
  follow (self, gtk_menu_button_get_popover (button), "closed", G_CALLBACK (on_popover_closed));
}

/* Both popovers are built only when asked for, which spares the launch. */
static void
create_note_editor (GtkMenuButton *button, gpointer data)
{
  DamierPlayPage *self = data;

  gtk_menu_button_set_popover (button, damier_note_editor_new (self->game));
  return_focus_to_board (self, button);
}

static void
create_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  gtk_menu_button_set_menu_model (button, DAMIER_PLAY_PAGE (self)->game_menu);
  return_focus_to_board (self, button);
}

static gboolean
damier_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (DAMIER_PLAY_PAGE (widget)->board));
}

static void
damier_play_page_dispose (GObject *object)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (object);

  if (self->game_signals != NULL)
    leave_game (self);
  g_clear_object (&self->game_signals);

  G_OBJECT_CLASS (damier_play_page_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *klass)
{
  g_type_ensure (DAMIER_TYPE_COACH_LINE);
  g_type_ensure (DAMIER_TYPE_MOVE_LIST);
  g_type_ensure (DAMIER_TYPE_OFFER);
  g_type_ensure (DAMIER_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource (klass, "/ui/play/play-page.ui");
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, split);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, table);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, scroller);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, game_name);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, status);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, remark);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, rule_button);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, next_level_button);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, coach);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, review);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, analysis);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, explorer);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, moves);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, pause_button);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, note_button);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, menu_button);
  gtk_widget_class_bind_template_child (klass, DamierPlayPage, game_menu);
  gtk_widget_class_bind_template_callback (klass, damier_play_page_update);
  gtk_widget_class_bind_template_callback (klass, focus_board);
  gtk_widget_class_bind_template_callback (klass, on_coach_said);
  gtk_widget_class_bind_template_callback (klass, on_mapped_changed);
}

static void
damier_play_page_class_init (DamierPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_play_page_dispose;
  widget_class->focus = damier_focus_inside;
  widget_class->grab_focus = damier_play_page_grab_focus;

  damier_turn_actions_install (widget_class);
  damier_hint_action_install (widget_class);
  damier_tree_actions_install (widget_class);
  damier_share_actions_install (widget_class);
  bind_template (widget_class);
}

static void
damier_play_page_init (DamierPlayPage *self)
{
  const GCallback update = G_CALLBACK (damier_play_page_update);
  const GCallback update_panels = G_CALLBACK (damier_panels_update);

  gtk_widget_init_template (GTK_WIDGET (self));
  damier_settings_add_actions (GTK_WIDGET (self),
                               (const char *[]){ "flipped", "square-names", "analysis", NULL });
  gtk_menu_button_set_create_popup_func (self->note_button, create_note_editor, self, NULL);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);

  self->board = damier_table_get_board (self->table);
  follow (self, self->board, "move-tried", G_CALLBACK (damier_play_page_try_move));
  follow (self, self->board, "refused", G_CALLBACK (on_refused));
  follow (self, self->board, "notify::prompt", update);
  follow (self, self->board, "notify::prompt", G_CALLBACK (scroll_to_status));
  follow (self, self->board, "notify::can-end-move", update);
  follow (self, self->board, "notify::can-pass", update);
  follow (self, self->moves, "chosen", G_CALLBACK (on_move_chosen));
  follow (self, gtk_scrolled_window_get_vadjustment (self->scroller), "notify::page-size",
          G_CALLBACK (on_panel_resized));
  follow (self, damier_library_get_open_collection (damier_library ()), "changed", update_panels);
  follow (self, damier_settings (), "changed::flipped", update);
  follow (self, damier_settings (), "changed::analysis", G_CALLBACK (apply_intent));
  follow (self, damier_settings (), "changed::analysis", update);
  follow (self, damier_settings (), "changed::analysis", update_panels);

  self->game_signals = g_signal_group_new (DAMIER_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor",
                                  G_CALLBACK (on_cursor_changed), self);
  g_signal_group_connect_swapped (self->game_signals, "played", G_CALLBACK (on_played), self);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (apply_intent), self);
  g_signal_group_connect_swapped (self->game_signals, "changed", update, self);
  g_signal_group_connect_swapped (self->game_signals, "tree-changed", update_panels, self);
}
