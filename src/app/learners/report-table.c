#include "config.h"

#include "app/learners/report-table.h"

#include <glib/gi18n.h>

#include "play/report.h"

#define NOTHING "–"
#define NAME_CHARACTERS 16

struct _DamierReportTable
{
  AdwBin parent_instance;

  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (DamierReportTable, damier_report_table, ADW_TYPE_BIN)

/* Takes `text`. A screen reader says a cell with its column's heading. */
static GtkLabel *
add_cell (DamierReportTable *self, int column, int row, char *text)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  gtk_accessible_update_relation (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  gtk_grid_get_child_at (self->grid, column, 0), NULL, -1);
  gtk_grid_attach (self->grid, cell, column, row, 1, 1);
  g_free (text);
  return GTK_LABEL (cell);
}

static char *
write_level (guint level)
{
  return level > 0 ? g_strdup_printf ("%u", level) : g_strdup (NOTHING);
}

static char *
name_first_theme (const GArray *scores)
{
  return g_strdup (scores->len > 0
                       ? damier_theme_get_name (g_array_index (scores, DamierThemeScore, 0).theme)
                       : NOTHING);
}

static void
add_row (DamierReportTable *self, int row, char *name, const DamierReport *report)
{
  const DamierResults *all = &report->results[0];

  g_object_set (add_cell (self, 0, row, name), "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                NAME_CHARACTERS, "width-chars", NAME_CHARACTERS / 2, NULL);
  add_cell (self, 1, row, g_strdup_printf ("%u / %u", report->lessons_done, report->n_lessons));
  add_cell (self, 2, row, g_strdup_printf ("%u · %u · %u", all->wins, all->draws, all->losses));
  add_cell (self, 3, row, write_level (report->best_level));
  add_cell (self, 4, row, write_level (report->puzzle_level));
  add_cell (self, 5, row, name_first_theme (report->weak));
}

void
damier_report_table_show (DamierReportTable *self,
                          DamierLearners *learners,
                          const DamierRules *rules)
{
  g_autoptr (GArray) numbers = damier_learners_list (learners, FALSE);

  while (gtk_grid_get_child_at (self->grid, 0, 1) != NULL)
    gtk_grid_remove_row (self->grid, 1);
  for (guint i = 0; i < numbers->len; i++)
    {
      guint learner = g_array_index (numbers, guint, i);
      g_autoptr (DamierProgress) progress = damier_learners_read_progress (learners, learner);
      g_autoptr (DamierReport) report = damier_report_new (progress, rules);

      add_row (self, (int) i + 1, damier_learners_get_name (learners, learner), report);
    }
}

static void
damier_report_table_class_init (DamierReportTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/learners/report-table.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierReportTable, grid);
}

static void
damier_report_table_init (DamierReportTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
