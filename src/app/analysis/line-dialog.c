#include "config.h"

#include "app/analysis/line-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/announce.h"
#include "app/widgets/appearance.h"
#include "app/widgets/dialog.h"
#include "app/widgets/scroll.h"
#include "app/widgets/split.h"
#include "play/whole-line.h"
#include "play/wording.h"

struct _DamierLineDialog
{
  AdwWindow parent_instance;

  DamierWholeLine *line;
  const DamierRules *rules;
  guint shown_step;
  guint n_listed;
  int n_blanks; /* 1 when the second player begins, so that each side keeps its column */

  AdwWindowTitle *title;
  DamierBoard *board;
  GtkFlowBox *moves;
  GtkLabel *ending;
  GtkWidget *next;
  GtkButton *play;
};

G_DEFINE_FINAL_TYPE (DamierLineDialog, damier_line_dialog, ADW_TYPE_WINDOW)

static const DamierNode *
get_node (DamierLineDialog *self, guint step)
{
  return damier_whole_line_get_node (self->line, step);
}

static GtkWidget *
new_move_cell (const char *move)
{
  GtkWidget *cell = gtk_flow_box_child_new ();

  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (cell),
                                g_object_new (GTK_TYPE_LABEL, "label", move, "xalign", 0.0,
                                              "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, move, -1);
  return cell;
}

static void
start_list (DamierLineDialog *self)
{
  self->n_blanks = get_node (self, 0)->position.to_move != self->rules->start.to_move;
  if (self->n_blanks > 0)
    gtk_flow_box_append (self->moves,
                         g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "sensitive", FALSE,
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
}

static void
list_moves (DamierLineDialog *self)
{
  guint length = damier_whole_line_get_length (self->line);
  DamierOutcome outcome = get_node (self, length)->judged;

  while (self->n_listed < length)
    {
      g_autofree char *move = damier_format_move (self->rules, get_node (self, ++self->n_listed));

      gtk_flow_box_append (self->moves, new_move_cell (move));
    }
  if (damier_whole_line_is_extending (self->line))
    gtk_label_set_text (self->ending, _ ("Analysing…"));
  else
    gtk_label_set_text (self->ending, outcome.result != DAMIER_RESULT_NONE
                                          ? damier_outcome_describe (outcome)
                                          : _ ("The game goes on from there."));
}

static void
jump_to (DamierLineDialog *self, guint step)
{
  const DamierNode *node = get_node (self, step);
  g_autofree char *move = step > 0 ? damier_format_move (self->rules, node) : NULL;

  damier_board_set_position (self->board, self->rules, &node->position);
  if (node->parent != NULL)
    damier_board_set_last_move (self->board, &node->parent->position, &node->move);
  damier_announce (GTK_WIDGET (self), move ?: _ ("Start of the Line"));
}

static void
show_step (DamierLineDialog *self, guint step)
{
  const DamierNode *node = get_node (self, step);
  GtkFlowBoxChild *move =
      gtk_flow_box_get_child_at_index (self->moves, MAX ((int) step - 1, 0) + self->n_blanks);

  if (step == self->shown_step + 1)
    damier_board_animate_move (self->board, &node->parent->position, &node->move);
  else
    jump_to (self, step);
  self->shown_step = step;

  gtk_flow_box_unselect_all (self->moves);
  if (step > 0)
    gtk_flow_box_select_child (self->moves, move);
  if (step == damier_whole_line_get_length (self->line))
    damier_scroll_into_view (GTK_WIDGET (self->ending));
  else if (move != NULL)
    damier_scroll_into_view (GTK_WIDGET (move));
}

/* The arrows stay sensitive at the line's ends, so that they keep the keyboard. */
static void
show_line (DamierLineDialog *self)
{
  guint step = damier_whole_line_get_step (self->line);

  if (step != self->shown_step)
    show_step (self, step);
  gtk_button_set_label (self->play, damier_whole_line_is_playing (self->line)
                                        ? C_ ("line", "_Pause")
                                        : C_ ("line", "_Play It Out"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "line.add",
                                 damier_whole_line_can_be_added (self->line));
}

static void
on_move_activated (DamierLineDialog *self, GtkFlowBoxChild *move)
{
  damier_whole_line_go_to (self->line, gtk_flow_box_child_get_index (move) + 1 - self->n_blanks);
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *plies)
{
  DamierWholeLine *line = DAMIER_LINE_DIALOG (widget)->line;

  damier_whole_line_go_to (line,
                           (int) damier_whole_line_get_step (line) + g_variant_get_int32 (plies));
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DamierWholeLine *line = DAMIER_LINE_DIALOG (widget)->line;

  damier_whole_line_set_playing (line, !damier_whole_line_is_playing (line));
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  damier_whole_line_add (DAMIER_LINE_DIALOG (widget)->line);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
show_title (DamierLineDialog *self, const DamierAnalysis *analysis, guint index)
{
  g_autofree char *move =
      damier_format_line (analysis->rules, &analysis->position, &analysis->moves[index].line, 0, 1);
  g_autofree char *title = g_strdup_printf (_ ("The Line of %s"), move);
  g_autofree char *worth = damier_analysis_describe_move (analysis, index);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, worth);
}

void
damier_line_dialog_present (GtkWindow *parent,
                            DamierContext *context,
                            const DamierAnalysis *analysis,
                            guint index)
{
  DamierLineDialog *self = g_object_new (DAMIER_TYPE_LINE_DIALOG, "transient-for", parent, NULL);
  DamierMatch *match = damier_context_get_match (context);

  self->rules = analysis->rules;
  self->line =
      damier_whole_line_new (match, damier_context_get_tables (context), &analysis->moves[index]);
  g_signal_connect_swapped (self->line, "extended", G_CALLBACK (list_moves), self);
  g_signal_connect_swapped (self->line, "changed", G_CALLBACK (show_line), self);
  g_signal_connect_object (context, "notify::document", G_CALLBACK (gtk_window_close), self,
                           G_CONNECT_SWAPPED);

  damier_settings_bind_board (damier_context_get_settings (context), self->board);
  g_object_set (self->board, "square-names", TRUE, NULL);
  damier_board_set_bottom_side (self->board, damier_match_get_near_side (match));
  show_title (self, analysis, index);
  start_list (self);
  list_moves (self);
  jump_to (self, 0);
  show_line (self);
  gtk_widget_grab_focus (self->next);
  damier_dialog_present (GTK_WINDOW (self));
}

static void
damier_line_dialog_dispose (GObject *object)
{
  g_clear_object (&DAMIER_LINE_DIALOG (object)->line);
  G_OBJECT_CLASS (damier_line_dialog_parent_class)->dispose (object);
}

static void
damier_line_dialog_class_init (DamierLineDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_line_dialog_dispose;

  g_type_ensure (DAMIER_TYPE_BOARD);
  g_type_ensure (DAMIER_TYPE_SPLIT);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/line-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierLineDialog, title);
  gtk_widget_class_bind_template_child (widget_class, DamierLineDialog, board);
  gtk_widget_class_bind_template_child (widget_class, DamierLineDialog, moves);
  gtk_widget_class_bind_template_child (widget_class, DamierLineDialog, ending);
  gtk_widget_class_bind_template_child (widget_class, DamierLineDialog, play);
  gtk_widget_class_bind_template_child (widget_class, DamierLineDialog, next);
  gtk_widget_class_bind_template_callback (widget_class, on_move_activated);

  gtk_widget_class_install_action (widget_class, "line.step", "i", step_action);
  gtk_widget_class_install_action (widget_class, "line.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "line.add", NULL, add_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
damier_line_dialog_init (DamierLineDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
