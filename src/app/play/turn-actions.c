/* The Play page's actions that play, take back and end a game, or start the next. */

#include "config.h"

#include "app/play/play-page-private.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/play/new-game.h"
#include "app/play/streak.h"
#include "app/settings.h"
#include "app/window.h"
#include "engine/levels.h"
#include "model/players.h"

static void
undo_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);
  g_autofree char *place = NULL;

  if (damier_board_cancel_move (self->board) || damier_tree_actions_undo (self) ||
      !damier_game_can_undo_turn (self->game))
    return;
  damier_play_page_note_deed (self, DAMIER_DEED_UNDO);
  damier_game_undo_turn (self->game);
  place = damier_describe_cursor (self->game);
  damier_board_announce (self->board, place);
}

static void
redo_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  damier_game_redo_turn (DAMIER_PLAY_PAGE (page)->game);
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

static void
let_computer_move_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  damier_computer_move (DAMIER_PLAY_PAGE (page)->computer);
}

static void
toggle_pause_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);
  gboolean pauses = !damier_clocks_is_paused (self->clocks);

  damier_clocks_set_paused (self->clocks, pauses);
  damier_board_announce (self->board,
                         pauses ? _ ("The clocks are paused.") : _ ("The clocks are running."));
}

static void
end_game (DamierPlayPage *self, DamierOutcome outcome)
{
  damier_play_page_note_deed (self, DAMIER_DEED_END);
  damier_game_end (self->game, outcome);
}

static void
say_time_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);

  damier_table_announce_clocks (self->table, self->clocks);
}

static void
resign_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);
  DamierSide winner;

  if (!damier_game_find_computer (self->game, &winner))
    winner = damier_opponent (damier_game_get_position (self->game)->to_move);
  end_game (self, (DamierOutcome){ damier_win_for (winner), DAMIER_END_RESIGNATION });
}

static void
agree_draw_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  end_game (DAMIER_PLAY_PAGE (page), (DamierOutcome){ DAMIER_RESULT_DRAW, DAMIER_END_AGREEMENT });
}

static void
offer_draw_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  damier_computer_offer_draw (DAMIER_PLAY_PAGE (page)->computer);
}

/* Takes `game`. */
static void
start (DamierPlayPage *self, DamierGame *game)
{
  damier_window_start_game (damier_window_of (GTK_WIDGET (self)), game);
  g_object_unref (game);
}

static void
rematch_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);

  start (self, damier_new_game_rematch (self->game, 0));
}

static guint
find_next_level (DamierPlayPage *self, gboolean *is_stronger)
{
  DamierSide computer;
  guint level;
  guint next;

  if (!damier_game_is_over (self->game) || !damier_game_find_computer (self->game, &computer))
    return 0;

  level = damier_game_get_level (self->game, computer);
  next = damier_streak_suggest (damier_application_get_progress (DAMIER_APPLICATION_DEFAULT),
                                damier_game_get_rules (self->game), level);
  *is_stronger = next > level;
  return next;
}

static void
try_next_level_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);
  gboolean is_stronger;
  guint level = find_next_level (self, &is_stronger);

  g_settings_set_uint (damier_settings (), "level", level);
  start (self, damier_new_game_rematch (self->game, level));
}

static void
play_from_here_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);
  const DamierPosition *position = damier_game_get_position (self->game);

  start (self, damier_new_game_play_out (damier_game_get_rules (self->game), position,
                                         position->to_move));
}

/* A problem is for the side that wins it, if its file says which, or else for the side to move. */
static void
solve_problem_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);
  const DamierPosition *position = &damier_game_get_root (self->game)->position;
  DamierSide other = damier_opponent (position->to_move);
  gboolean other_wins = damier_game_get_final_outcome (self->game).result == damier_win_for (other);

  start (self, damier_new_game_play_out (damier_game_get_rules (self->game), position,
                                         other_wins ? other : position->to_move));
}

static void
review_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  DamierPlayPage *self = DAMIER_PLAY_PAGE (page);

  damier_play_page_note_deed (self, DAMIER_DEED_REVIEW);
  damier_panels_start_review (self);
}

void
damier_turn_actions_install (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "play.undo", NULL, undo_action);
  gtk_widget_class_install_action (klass, "play.redo", NULL, redo_action);
  gtk_widget_class_install_action (klass, "play.end-move", NULL, end_move_action);
  gtk_widget_class_install_action (klass, "play.pass", NULL, pass_action);
  gtk_widget_class_install_action (klass, "play.let-computer-move", NULL, let_computer_move_action);
  gtk_widget_class_install_action (klass, "play.pause", NULL, toggle_pause_action);
  gtk_widget_class_install_action (klass, "play.resume", NULL, toggle_pause_action);
  gtk_widget_class_install_action (klass, "play.say-time", NULL, say_time_action);
  gtk_widget_class_install_action (klass, "play.resign", NULL, resign_action);
  gtk_widget_class_install_action (klass, "play.agree-draw", NULL, agree_draw_action);
  gtk_widget_class_install_action (klass, "play.offer-draw", NULL, offer_draw_action);
  gtk_widget_class_install_action (klass, "play.rematch", NULL, rematch_action);
  gtk_widget_class_install_action (klass, "play.next-level", NULL, try_next_level_action);
  gtk_widget_class_install_action (klass, "play.from-here", NULL, play_from_here_action);
  gtk_widget_class_install_action (klass, "play.solve", NULL, solve_problem_action);
  gtk_widget_class_install_action (klass, "play.review", NULL, review_action);
  gtk_widget_class_install_action (klass, "play.review-ended", NULL, review_action);
}

static void
update_next_level (DamierPlayPage *self)
{
  gboolean is_stronger = FALSE;
  guint level = find_next_level (self, &is_stronger);
  g_autofree char *label = g_strdup_printf (is_stronger ? _ ("Three Wins! Move Up to “%s”")
                                                        : _ ("Try an Easier Level: “%s”"),
                                            damier_level_get_name (level));

  g_object_set (self->next_level_button, "text", label, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.next-level", level != 0);
}

static gboolean
read_flag (gpointer object, const char *property)
{
  gboolean value;

  g_object_get (object, property, &value, NULL);
  return value;
}

/* Someone is looking through a finished game, whose moves and result must stay as they are. */
static gboolean
is_browsing (DamierPlayPage *self)
{
  return self->intent.is_studying &&
         damier_node_is_on_main_line (damier_game_get_cursor (self->game));
}

static void
update_turn (DamierPlayPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  gboolean goes_on = !damier_game_is_over (self->game);
  gboolean is_computers = damier_game_is_computers_turn (self->game);
  gboolean is_mid_move = damier_board_get_prompt (self->board) != NULL;

  gtk_widget_action_set_enabled (page, "play.undo",
                                 damier_game_can_undo_turn (self->game) || is_mid_move ||
                                     self->edit_is_last);
  gtk_widget_action_set_enabled (page, "play.redo", damier_game_can_redo (self->game));
  gtk_widget_action_set_enabled (page, "play.end-move", read_flag (self->board, "can-end-move"));
  gtk_widget_action_set_enabled (page, "play.pass", read_flag (self->board, "can-pass"));
  gtk_widget_action_set_enabled (page, "play.hint", goes_on && !is_computers);
  gtk_widget_action_set_enabled (page, "play.let-computer-move",
                                 goes_on && is_computers && !is_browsing (self) &&
                                     !damier_computer_is_thinking (self->computer));
}

/* One button pauses and resumes, and keeps its place so that a second click lands on it too. */
static void
update_clocks (DamierPlayPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  gboolean has_clocks = damier_clocks_get_seconds (self->clocks, DAMIER_BLACK) >= 0;
  gboolean is_paused = damier_clocks_is_paused (self->clocks);
  const char *name = is_paused ? _ ("Start the Clocks") : _ ("Pause the Clocks");
  const char *action = is_paused ? "play.resume" : "play.pause";

  gtk_widget_action_set_enabled (page, "play.say-time", has_clocks);
  gtk_widget_action_set_enabled (page, "play.pause", damier_clocks_is_running (self->clocks));
  gtk_widget_action_set_enabled (page, "play.resume", is_paused);
  gtk_widget_set_visible (self->pause_button, has_clocks);
  if (!has_clocks ||
      g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (self->pause_button)), action) == 0)
    return;

  g_object_set (self->pause_button, "tooltip-text", name, "action-name", action, "icon-name",
                is_paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic",
                NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->pause_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
update_ending (DamierPlayPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  const DamierNode *root = damier_game_get_root (self->game);
  gboolean has_computer = damier_game_has_computer (self->game);
  gboolean goes_on = !damier_game_is_over (self->game);
  gboolean has_ended = damier_game_get_outcome (self->game).result != DAMIER_RESULT_NONE;
  gboolean can_end = !has_ended && !is_browsing (self);
  gboolean is_set_up =
      !damier_position_equal (&root->position, &damier_game_get_rules (self->game)->start);
  gboolean can_review = root->first_child != NULL && !damier_panels_is_reviewing (self);

  gtk_widget_action_set_enabled (page, "play.resign", can_end);
  gtk_widget_action_set_enabled (page, "play.agree-draw", can_end && !has_computer);
  gtk_widget_action_set_enabled (page, "play.offer-draw",
                                 can_end && has_computer &&
                                     !damier_computer_is_thinking (self->computer));
  gtk_widget_action_set_enabled (page, "play.rematch", !goes_on);
  gtk_widget_action_set_enabled (page, "play.from-here",
                                 damier_game_get_cursor (self->game)->judged.result ==
                                     DAMIER_RESULT_NONE);
  gtk_widget_action_set_enabled (
      page, "play.solve",
      is_set_up && !has_computer && root->judged.result == DAMIER_RESULT_NONE &&
          (self->intent.is_studying || damier_game_get_cursor (self->game) == root));
  gtk_widget_action_set_enabled (page, "play.review", can_review);
  gtk_widget_action_set_enabled (page, "play.review-ended",
                                 can_review && has_ended &&
                                     !gtk_widget_get_visible (GTK_WIDGET (self->review)));
}

void
damier_turn_actions_update (DamierPlayPage *self)
{
  update_turn (self);
  update_clocks (self);
  update_ending (self);
  update_next_level (self);
}
