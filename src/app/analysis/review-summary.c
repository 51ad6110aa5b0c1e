#include "config.h"

#include "app/analysis/review-summary.h"

#include <glib/gi18n.h>

#include "learn/review/findings.h"

/* A heading row, then a row for each side; a column of names, then one for each grade. */
struct _DamierReviewSummary
{
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (DamierReviewSummary, damier_review_summary, GTK_TYPE_GRID)

static char *
speak_count (DamierGrade grade, guint n)
{
  if (grade == DAMIER_GRADE_INACCURACY)
    return g_strdup_printf (ngettext ("%u inaccuracy", "%u inaccuracies", n), n);
  if (grade == DAMIER_GRADE_MISTAKE)
    return g_strdup_printf (ngettext ("%u mistake", "%u mistakes", n), n);
  return g_strdup_printf (ngettext ("%u blunder", "%u blunders", n), n);
}

static void
show_count (DamierReviewSummary *self, DamierSide side, DamierGrade grade, guint count)
{
  GtkWidget *cell = gtk_grid_get_child_at (GTK_GRID (self), (int) grade, 1 + (int) side);
  g_autofree char *text = g_strdup_printf ("%u", count);
  g_autofree char *spoken = speak_count (grade, count);

  gtk_label_set_text (GTK_LABEL (cell), text);
  gtk_widget_set_css_classes (cell, (const char *[]){ count > 0 ? "heading" : "dim-label", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

void
damier_review_summary_set_nodes (DamierReviewSummary *self, GPtrArray *nodes)
{
  guint counts[2][DAMIER_N_GRADES] = { 0 };

  for (guint ply = 1; ply < nodes->len; ply++)
    {
      const DamierNode *node = nodes->pdata[ply];

      counts[node->parent->position.to_move][damier_review_get_grade (node)]++;
    }
  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    for (DamierGrade grade = DAMIER_GRADE_INACCURACY; grade < DAMIER_N_GRADES; grade++)
      show_count (self, side, grade, counts[side][grade]);
}

static void
damier_review_summary_class_init (DamierReviewSummaryClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/ui/analysis/review-summary.ui");
}

static void
damier_review_summary_init (DamierReviewSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
