#include "config.h"

#include "app/learners/report-dialog.h"

#include <glib/gi18n.h>

#include "app/learners/level-plot.h"
#include "app/widgets/dialog.h"
#include "app/widgets/game-switcher.h"
#include "app/widgets/list-box.h"
#include "learn/puzzles/puzzle.h"

struct _DamierReportDialog
{
  DamierPageDialog parent_instance;

  DamierProgress *progress;

  DamierGameSwitcher *games;
  AdwActionRow *lessons;
  AdwActionRow *solved;
  AdwActionRow *puzzle_level;
  DamierLevelPlot *plot;
  GtkListBox *results;
  GtkListBox *strong;
  GtkListBox *weak;
};

G_DEFINE_FINAL_TYPE (DamierReportDialog, damier_report_dialog, DAMIER_TYPE_PAGE_DIALOG)

static void
add_row (GtkListBox *list, const char *title, const char *subtitle)
{
  gtk_list_box_append (list, g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                           "subtitle", subtitle, NULL));
}

static void
show_results (GtkListBox *list, const DamierReport *report)
{
  damier_list_box_empty (list);
  for (guint level = 1; level <= DAMIER_N_LEVELS; level++)
    {
      DamierResults results = report->results[level];
      g_autofree char *title = g_strdup_printf ("%u. %s", level, damier_level_get_name (level));
      g_autofree char *counts = damier_results_describe (results);

      if (results.wins + results.draws + results.losses > 0)
        add_row (list, title, counts);
    }
  if (gtk_list_box_get_row_at_index (list, 0) == NULL)
    add_row (list, _ ("No full game yet"), "");
}

static void
show_themes (GtkListBox *list, const GArray *scores)
{
  damier_list_box_empty (list);
  for (guint i = 0; i < scores->len; i++)
    {
      const DamierThemeScore *score = &g_array_index (scores, DamierThemeScore, i);
      g_autofree char *count =
          g_strdup_printf (_ ("Puzzles mastered: %u of %u"), score->solved, score->tried);

      add_row (list, damier_theme_get_name (score->theme), count);
    }
  if (scores->len == 0)
    add_row (list, C_ ("theme", "None so far"), "");
}

static void
show_report (DamierReportDialog *self)
{
  g_autoptr (DamierReport) report =
      damier_report_new (self->progress, damier_game_switcher_get_rules (self->games));
  g_autofree char *lessons =
      g_strdup_printf (_ ("%u of %u"), report->lessons_done, report->n_lessons);
  g_autofree char *level = g_strdup_printf ("%u · %s", report->puzzle_level,
                                            damier_rating_describe (report->puzzle_level));
  g_autofree char *solved = g_strdup_printf (_ ("Damier’s: %1$u · From files: %2$u"),
                                             report->puzzles_solved, report->problems_solved);

  adw_action_row_set_subtitle (self->lessons, lessons);
  adw_action_row_set_subtitle (self->solved, solved);
  adw_action_row_set_subtitle (self->puzzle_level,
                               report->puzzle_level > 0 ? level : _ ("No puzzle yet"));
  gtk_widget_set_visible (GTK_WIDGET (self->plot), report->levels->len > 0);
  if (report->levels->len > 0)
    damier_level_plot_show (self->plot, report->levels);
  show_results (self->results, report);
  show_themes (self->strong, report->strong);
  show_themes (self->weak, report->weak);
}

void
damier_report_dialog_present (GtkWindow *parent,
                              const char *name,
                              DamierProgress *progress,
                              const DamierRules *rules)
{
  DamierReportDialog *self =
      g_object_new (DAMIER_TYPE_REPORT_DIALOG, "transient-for", parent, "title", name, NULL);

  self->progress = g_object_ref (progress);
  g_object_set (self->games, "variant", rules->id, NULL);
  g_signal_connect_swapped (self->games, "notify::variant", G_CALLBACK (show_report), self);
  show_report (self);
  damier_dialog_present (GTK_WINDOW (self));
}

static void
damier_report_dialog_finalize (GObject *object)
{
  g_clear_object (&DAMIER_REPORT_DIALOG (object)->progress);
  G_OBJECT_CLASS (damier_report_dialog_parent_class)->finalize (object);
}

static void
damier_report_dialog_class_init (DamierReportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_report_dialog_finalize;
  g_type_ensure (DAMIER_TYPE_GAME_SWITCHER);
  g_type_ensure (DAMIER_TYPE_LEVEL_PLOT);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/learners/report-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierReportDialog, games);
  gtk_widget_class_bind_template_child (widget_class, DamierReportDialog, lessons);
  gtk_widget_class_bind_template_child (widget_class, DamierReportDialog, solved);
  gtk_widget_class_bind_template_child (widget_class, DamierReportDialog, puzzle_level);
  gtk_widget_class_bind_template_child (widget_class, DamierReportDialog, plot);
  gtk_widget_class_bind_template_child (widget_class, DamierReportDialog, results);
  gtk_widget_class_bind_template_child (widget_class, DamierReportDialog, strong);
  gtk_widget_class_bind_template_child (widget_class, DamierReportDialog, weak);
}

static void
damier_report_dialog_init (DamierReportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
