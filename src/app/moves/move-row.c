#include "app/moves/move-row.h"

#include "app/widgets/paragraph.h"
#include "app/widgets/style-class.h"
#include "app/widgets/wrapping.h"
#include "model/history.h"
#include "play/excerpt.h"
#include "play/move-text.h"

#define INDENT 12
#define DEEPEST_INDENT 4
#define COLUMN_CHARACTERS 8
#define LONGEST_COMMENT 2000

struct _DamierMoveRow
{
  GtkBox parent_instance;

  DamierNode *nodes[2];

  GtkLabel *number;
  GtkWidget *moves;
  GtkLabel *first;
  GtkLabel *second;
  DamierParagraph *text;
};

G_DEFINE_FINAL_TYPE (DamierMoveRow, damier_move_row, GTK_TYPE_BOX)

static guint chosen_signal;

static void
show_move (GtkLabel *label, DamierGame *game, const DamierNode *node, const char *absent)
{
  g_autofree char *text = node != NULL ? damier_describe_move (game, node) : NULL;

  damier_set_wrapped_text (label, text != NULL ? text : absent, COLUMN_CHARACTERS);
  gtk_widget_set_sensitive (GTK_WIDGET (label), node != NULL);
  damier_set_style_class (label, "current", node == damier_game_get_cursor (game));
}

static void
show_moves (DamierMoveRow *self, DamierGame *game, const DamierSheetLine *line)
{
  const DamierNode *node = line->moves[0] ?: line->moves[1];
  g_autofree char *number =
      g_strdup_printf (line->starts_variation ? "↳ %u." : "%u.",
                       damier_node_get_move_number (node, damier_game_get_rules (game)));

  gtk_label_set_text (self->number, number);
  show_move (self->first, game, line->moves[0], "…");
  show_move (self->second, game, line->moves[1], "");
}

void
damier_move_row_show (DamierMoveRow *self, DamierGame *game, const DamierSheetLine *line)
{
  g_autofree char *text = damier_excerpt (line->text ?: "", LONGEST_COMMENT);

  memcpy (self->nodes, line->moves, sizeof self->nodes);
  if (line->text != NULL)
    damier_paragraph_set_text (self->text, text);
  else
    show_moves (self, game, line);

  gtk_widget_set_visible (GTK_WIDGET (self->text), line->text != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->number), line->text == NULL);
  gtk_widget_set_visible (self->moves, line->text == NULL);
  gtk_widget_set_margin_start (GTK_WIDGET (self), INDENT * (int) MIN (line->depth, DEEPEST_INDENT));
  damier_set_style_class (self, "variation", line->depth > 0);
}

static void
on_released (DamierMoveRow *self, int n_presses, double x, double y)
{
  DamierNode *node = self->nodes[x >= gtk_widget_get_width (self->moves) / 2.0];

  if (node != NULL)
    g_signal_emit (self, chosen_signal, 0, node);
}

static void
damier_move_row_class_init (DamierMoveRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", DAMIER_TYPE_MOVE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  g_type_ensure (DAMIER_TYPE_PARAGRAPH);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/moves/move-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierMoveRow, number);
  gtk_widget_class_bind_template_child (widget_class, DamierMoveRow, moves);
  gtk_widget_class_bind_template_child (widget_class, DamierMoveRow, first);
  gtk_widget_class_bind_template_child (widget_class, DamierMoveRow, second);
  gtk_widget_class_bind_template_child (widget_class, DamierMoveRow, text);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
}

static void
damier_move_row_init (DamierMoveRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
