#include "config.h"

#include "app/rule-book/diagram-view.h"

#include "app/widgets/appearance.h"
#include "board/board.h"
#include "rules/speech.h"

#include <glib/gi18n.h>

struct _DamierDiagramView
{
  GtkFlowBoxChild parent_instance;

  DamierBoard *board;
  GtkLabel *caption;
  GtkWidget *play_button;

  const DamierRules *rules;
  const DamierDiagram *diagram;
  gboolean is_played;
};

G_DEFINE_FINAL_TYPE (DamierDiagramView, damier_diagram_view, GTK_TYPE_FLOW_BOX_CHILD)

/* With no arrows of its own, a diagram points along its first move. */
static void
show_start (DamierDiagramView *self)
{
  const DamierDiagram *diagram = self->diagram;
  const GArray *arrows = diagram->arrows->len > 0 ? diagram->arrows : diagram->moves;
  guint n_arrows = arrows == diagram->arrows ? arrows->len : MIN (arrows->len, 1);

  damier_board_set_position (self->board, self->rules, &diagram->position);
  damier_board_set_marks (self->board, DAMIER_MARK_HIGHLIGHT, diagram->marks);
  for (guint i = 0; i < n_arrows; i++)
    if (g_array_index (arrows, DamierMove, i).length > 0)
      damier_board_add_arrow (self->board, &g_array_index (arrows, DamierMove, i),
                              DAMIER_ARROW_HINT);
}

static void
play (DamierDiagramView *self)
{
  const GArray *moves = self->diagram->moves;
  DamierPosition position = self->diagram->position;

  damier_board_clear_marks (self->board);
  for (guint i = 0; i < moves->len; i++)
    {
      const DamierMove *move = &g_array_index (moves, DamierMove, i);
      DamierPosition before = position;

      damier_rules_play (self->rules, &before, move, &position, NULL);
      damier_board_animate_move (self->board, &before, move);
    }
}

/* Before and after take turns, so that both can be studied, even with animations off. */
static void
toggle (DamierDiagramView *self)
{
  if (self->diagram->moves->len == 0)
    return;
  self->is_played = !self->is_played;
  if (self->is_played)
    play (self);
  else
    show_start (self);
  gtk_button_set_label (GTK_BUTTON (self->play_button),
                        self->is_played ? C_ ("diagram", "Rewind") : C_ ("diagram", "Watch"));
}

static char *
describe (const DamierRules *rules, const DamierDiagram *diagram)
{
  DamierPosition position = diagram->position;
  g_autofree char *black = damier_speak_pieces (rules, &position, DAMIER_BLACK);
  g_autofree char *white = damier_speak_pieces (rules, &position, DAMIER_WHITE);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %s %s", diagram->caption, black, white);
  for (guint i = 0; i < diagram->moves->len; i++)
    {
      const DamierMove *move = &g_array_index (diagram->moves, DamierMove, i);
      DamierPosition before = position;
      g_autofree char *sentence = damier_speak_move (rules, &before, move);

      g_string_append_printf (text, " %s", sentence);
      damier_rules_play (rules, &before, move, &position, NULL);
    }
  return g_string_free (text, FALSE);
}

GtkWidget *
damier_diagram_view_new (GSettings *settings,
                         const DamierRules *rules,
                         const DamierDiagram *diagram)
{
  DamierDiagramView *self = g_object_new (DAMIER_TYPE_DIAGRAM_VIEW, NULL);
  g_autofree char *description = describe (rules, diagram);

  self->rules = rules;
  self->diagram = diagram;
  gtk_label_set_text (self->caption, diagram->caption);
  gtk_widget_set_visible (self->play_button, diagram->moves->len > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);

  /* Tab stops once on a diagram: on its button, or else on the whole of it. */
  gtk_widget_set_focusable (GTK_WIDGET (self), diagram->moves->len == 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                  -1);
  damier_board_set_bottom_side (self->board, rules->start.to_move);
  damier_settings_bind_board (settings, self->board);
  g_settings_unbind (self->board, "square-names");
  g_object_set (self->board, "square-names", FALSE, NULL);
  show_start (self);
  return GTK_WIDGET (self);
}

static void
damier_diagram_view_class_init (DamierDiagramViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DAMIER_TYPE_BOARD);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/rule-book/diagram-view.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierDiagramView, board);
  gtk_widget_class_bind_template_child (widget_class, DamierDiagramView, caption);
  gtk_widget_class_bind_template_child (widget_class, DamierDiagramView, play_button);
  gtk_widget_class_bind_template_callback (widget_class, toggle);
}

static void
damier_diagram_view_init (DamierDiagramView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
