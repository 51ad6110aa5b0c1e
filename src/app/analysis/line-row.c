#include "app/analysis/line-row.h"

#include "play/wording.h"

#define SHOWN_PLIES 10

struct _DamierLineRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *move;
  GtkLabel *rest;
  GtkLabel *sign;
  GtkLabel *worth;
  GtkWidget *show;
};

G_DEFINE_FINAL_TYPE (DamierLineRow, damier_line_row, GTK_TYPE_LIST_BOX_ROW)

static void
set_texts (DamierLineRow *self, const char *move, const char *rest, const char *worth)
{
  g_autofree char *name = *move != '\0' ? g_strjoin (", ", move, worth, NULL) : g_strdup ("…");

  gtk_label_set_text (self->move, move);
  gtk_label_set_text (self->rest, rest);
  gtk_label_set_text (self->worth, worth);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), *move != '\0');
  gtk_widget_set_opacity (self->show, *move != '\0');
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, rest, -1);
}

static void
show_fate (DamierLineRow *self, DamierFate fate)
{
  static const struct
  {
    const char *sign;
    const char *style;
  } looks[DAMIER_N_FATES] = {
    [DAMIER_FATE_WIN] = { "+", "win" },
    [DAMIER_FATE_DRAW] = { "=", "draw" },
    [DAMIER_FATE_LOSS] = { "−", "loss" },
  };

  gtk_label_set_text (self->sign, looks[fate].sign);
  gtk_widget_set_css_classes (GTK_WIDGET (self->sign), (const char *[]){ looks[fate].style, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->sign), fate != DAMIER_FATE_UNKNOWN);
}

void
damier_line_row_show (DamierLineRow *self, const DamierAnalysis *analysis, guint index)
{
  const DamierRules *rules = analysis->rules;
  const DamierLine *line = &analysis->moves[index].line;
  g_autofree char *move = damier_format_line (rules, &analysis->position, line, 0, 1);
  g_autofree char *rest = damier_format_line (rules, &analysis->position, line, 1, SHOWN_PLIES);
  g_autofree char *whole = damier_format_line (rules, &analysis->position, line, 0, SHOWN_PLIES);
  g_autofree char *worth = damier_analysis_describe_move (analysis, index);

  set_texts (self, move, rest, worth);
  show_fate (self, analysis->moves[index].fate);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), whole);
}

void
damier_line_row_clear (DamierLineRow *self)
{
  set_texts (self, "", "", "");
  show_fate (self, DAMIER_FATE_UNKNOWN);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), NULL);
}

static void
on_show_clicked (DamierLineRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "analysis.show-line", "i",
                              gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self)));
}

static void
damier_line_row_class_init (DamierLineRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/line-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierLineRow, move);
  gtk_widget_class_bind_template_child (widget_class, DamierLineRow, rest);
  gtk_widget_class_bind_template_child (widget_class, DamierLineRow, worth);
  gtk_widget_class_bind_template_child (widget_class, DamierLineRow, sign);
  gtk_widget_class_bind_template_child (widget_class, DamierLineRow, show);
  gtk_widget_class_bind_template_callback (widget_class, on_show_clicked);
}

static void
damier_line_row_init (DamierLineRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
