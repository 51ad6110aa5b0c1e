#include "config.h"

#include "app/puzzles/puzzle-home.h"

#include "app/print/puzzle-sheet-dialog.h"
#include "app/puzzles/theme-card.h"
#include "app/widgets/appearance.h"
#include "app/widgets/focus.h"
#include "app/widgets/game-switcher.h"
#include "app/widgets/reset.h"
#include "play/training.h"

#include <glib/gi18n.h>

struct _DamierPuzzleHome
{
  AdwBin parent_instance;

  DamierGameSwitcher *switcher;
  GtkLabel *level;
  GtkLabel *standing;
  GtkButton *solve_button;
  GtkButton *missed_button;
  DamierBoardPicture *picture;
  GtkLabel *daily_status;
  GtkLabel *streak;
  GtkButton *daily_button;
  GtkFlowBox *themes;
  GtkWidget *reset_button;

  DamierProgress *progress;
  DamierTrainer *trainer; /* the one that the cards are of */
};

G_DEFINE_FINAL_TYPE (DamierPuzzleHome, damier_puzzle_home, ADW_TYPE_BIN)

static void
set_trainer (DamierPuzzleHome *self, DamierTrainer *trainer)
{
  g_autoptr (GPtrArray) themes = damier_trainer_list_themes (trainer);
  GtkFlowBoxChild *cell;

  self->trainer = trainer;
  while ((cell = gtk_flow_box_get_child_at_index (self->themes, 0)) != NULL)
    gtk_flow_box_remove (self->themes, GTK_WIDGET (cell));
  for (guint i = 0; i < themes->len; i++)
    gtk_flow_box_append (self->themes,
                         g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                                       damier_theme_card_new (themes->pdata[i]), NULL));
}

static void
update_themes (DamierPuzzleHome *self)
{
  GtkFlowBoxChild *cell;

  for (int i = 0; (cell = gtk_flow_box_get_child_at_index (self->themes, i)) != NULL; i++)
    {
      DamierThemeCard *card = DAMIER_THEME_CARD (gtk_flow_box_child_get_child (cell));

      damier_theme_card_update (
          card, damier_trainer_tally (self->trainer, damier_theme_card_get_theme (card)));
    }
}

static void
update_level (DamierPuzzleHome *self)
{
  DamierTally tally = damier_trainer_tally (self->trainer, NULL);
  gboolean has_begun = damier_trainer_has_begun (self->trainer);
  g_autofree char *solved = damier_tally_describe (tally);
  g_autofree char *level =
      g_strdup_printf (_ ("Your Level: %u"), damier_trainer_get_level (self->trainer));
  g_autofree char *missed = g_strdup_printf (
      ngettext ("Retry %u _Missed", "Retry %u _Missed", tally.missed), tally.missed);

  gtk_label_set_text (self->level, has_begun ? level : _ ("Find Your Level"));
  gtk_label_set_text (self->standing,
                      has_begun ? solved
                                : _ ("The puzzles start easy, and get harder as you solve them."));
  gtk_button_set_label (self->missed_button, missed);
  gtk_widget_set_visible (GTK_WIDGET (self->missed_button), tally.missed > 0);
  gtk_widget_set_visible (self->reset_button, has_begun);
}

static void
update_daily (DamierPuzzleHome *self)
{
  guint today = damier_training_get_today ();
  const DamierPuzzle *puzzle = damier_trainer_get_daily (self->trainer, today);
  gboolean is_done = damier_trainer_is_daily_done (self->trainer, today);
  guint days = damier_trainer_get_streak (self->trainer, today);
  g_autofree char *difficulty =
      g_strdup_printf (_ ("Difficulty: %s"), damier_rating_describe (puzzle->rating));
  g_autofree char *streak =
      g_strdup_printf (ngettext ("%u day in a row", "%u days in a row", days), days);

  damier_board_picture_set_position (self->picture, puzzle->rules, &puzzle->start);
  damier_board_picture_set_bottom_side (self->picture, puzzle->start.to_move);
  gtk_label_set_text (self->daily_status,
                      is_done ? _ ("Done! A new one comes tomorrow.") : difficulty);
  gtk_label_set_text (self->streak, streak);
  gtk_widget_set_visible (GTK_WIDGET (self->streak), days > 1);
  gtk_button_set_label (self->daily_button, is_done ? _ ("Solve _Again") : _ ("_Try It"));
}

/* Progress changes with every move of a puzzle, so this view catches up only when it is seen. */
static void
refresh (DamierPuzzleHome *self)
{
  DamierTrainer *trainer;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  trainer =
      damier_training_get_trainer (self->progress, damier_game_switcher_get_rules (self->switcher));
  if (trainer != self->trainer)
    set_trainer (self, trainer);
  update_level (self);
  update_daily (self);
  update_themes (self);
}

static void
on_progress_changed (DamierPuzzleHome *self, const char *group)
{
  if (group == NULL)
    refresh (self);
}

static void
on_print_clicked (DamierPuzzleHome *self)
{
  damier_puzzle_sheet_dialog_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                      damier_game_switcher_get_rules (self->switcher),
                                      self->trainer);
}

static void
on_reset_clicked (DamierPuzzleHome *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  damier_offer_to_restore (
      self, _ ("Puzzle progress was reset"), self->progress,
      damier_progress_reset (self->progress, damier_trainer_get_prefix (self->trainer)));
}

static gboolean
damier_puzzle_home_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (DAMIER_PUZZLE_HOME (widget)->solve_button));
}

void
damier_puzzle_home_set_context (DamierPuzzleHome *self, DamierContext *context)
{
  self->progress = damier_context_get_progress (context);
  damier_settings_bind_theme (damier_context_get_settings (context), self->picture);
  g_settings_bind (damier_context_get_settings (context), "variant", self->switcher, "variant",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (self->progress, "changed", G_CALLBACK (on_progress_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
damier_puzzle_home_class_init (DamierPuzzleHomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = damier_puzzle_home_grab_focus;
  widget_class->focus = damier_focus_inside;

  g_type_ensure (DAMIER_TYPE_BOARD_PICTURE);
  g_type_ensure (DAMIER_TYPE_GAME_SWITCHER);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/puzzles/puzzle-home.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleHome, switcher);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleHome, level);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleHome, standing);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleHome, solve_button);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleHome, missed_button);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleHome, picture);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleHome, daily_status);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleHome, streak);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleHome, daily_button);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleHome, themes);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleHome, reset_button);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_print_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
}

static void
damier_puzzle_home_init (DamierPuzzleHome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
