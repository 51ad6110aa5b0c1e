#include "config.h"

#include "app/analysis/analysis-panel.h"

#include <glib/gi18n.h>

#include "app/analysis/arrow.h"
#include "app/analysis/line-row.h"
#include "app/widgets/scroll.h"
#include "learn/review/analyst.h"
#include "play/wording.h"

struct _DamierAnalysisPanel
{
  AdwBin parent_instance;

  DamierGame *game;
  GSignalGroup *game_signals;
  DamierPanelArrow arrow;
  gboolean is_active;
  gboolean owes_verdict; /* to a screen reader, since it was switched on */
  DamierAnalyst *analyst;

  GtkLabel *verdict;
  GtkLabel *source;
  GtkSpinner *spinner;
  GtkLevelBar *balance;
  GtkListBox *lines;
};

G_DEFINE_FINAL_TYPE (DamierAnalysisPanel, damier_analysis_panel, ADW_TYPE_BIN)

enum
{
  PROP_MATCH = 1,
  PROP_ACTIVE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint move_chosen_signal;

static int
get_black_chances (int score, DamierSide to_move)
{
  return damier_chances_for_score (to_move == DAMIER_BLACK ? score : -score);
}

/* In the winner's own moves. */
static guint
count_moves_to_win (int score)
{
  return (damier_score_get_plies (score) + 1) / 2;
}

static char *
describe_briefly (int score, DamierSide to_move, gboolean is_exact)
{
  int chances = get_black_chances (score, to_move);

  if (damier_score_is_proven (score))
    /* Translators: short for "Black wins in 5 moves". */
    return g_strdup_printf (chances > 0 ? _ ("Black in %u") : _ ("White in %u"),
                            count_moves_to_win (score));
  return is_exact ? g_strdup (C_ ("exact result", "Draw")) : damier_format_lead (chances);
}

static char *
describe_verdict (int score, DamierSide to_move, gboolean is_exact)
{
  guint n = count_moves_to_win (score);

  if (!damier_score_is_proven (score))
    return describe_briefly (score, to_move, is_exact);
  return g_strdup_printf (get_black_chances (score, to_move) > 0
                              ? ngettext ("Black wins in %u move", "Black wins in %u moves", n)
                              : ngettext ("White wins in %u move", "White wins in %u moves", n),
                          n);
}

static void
show_heading (DamierAnalysisPanel *self, const char *verdict, const char *source, int chances)
{
  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->source, source);
  gtk_level_bar_set_value (self->balance, (double) chances / DAMIER_CERTAIN);
}

static void
show_evaluation (DamierAnalysisPanel *self, const DamierAnswer *answer, DamierSide to_move)
{
  int score = answer->lines[0].score;
  g_autofree char *verdict = describe_verdict (score, to_move, answer->is_exact);
  g_autofree char *depth = g_strdup_printf (_ ("Depth %u"), answer->depth);

  /* Translators: said of a result that comes from the endgame tables. */
  show_heading (self, verdict, answer->is_exact ? C_ ("analysis", "Exact") : depth,
                get_black_chances (score, to_move));
}

static void
show_result (DamierAnalysisPanel *self, DamierOutcome outcome)
{
  int chances = outcome.result == DAMIER_RESULT_BLACK_WINS ? DAMIER_CERTAIN : 0;

  show_heading (self, damier_outcome_describe (outcome), "",
                outcome.result == DAMIER_RESULT_DRAW ? DAMIER_CERTAIN / 2 : chances);
}

static void
show_lines (DamierAnalysisPanel *self, const DamierAnswer *answer, DamierSide to_move)
{
  for (guint i = 0; i < DAMIER_ANALYST_LINES; i++)
    {
      DamierLineRow *row = DAMIER_LINE_ROW (gtk_list_box_get_row_at_index (self->lines, (int) i));
      g_autofree char *worth = NULL;

      /* A row that is only waiting keeps the keyboard. */
      gtk_widget_set_sensitive (GTK_WIDGET (row), answer == NULL || i < answer->n_lines);
      if (answer == NULL || i >= answer->n_lines)
        {
          damier_line_row_clear (row);
          continue;
        }
      worth = describe_briefly (answer->lines[i].score, to_move, answer->is_exact);
      damier_line_row_show (row, damier_game_get_rules (self->game),
                            damier_game_get_position (self->game), &answer->lines[i], worth);
    }
}

/* Only once, since a verdict after each move would drown out the moves. */
static void
announce_verdict (DamierAnalysisPanel *self, const DamierAnswer *answer)
{
  g_autofree char *move = NULL;
  g_autofree char *advice = NULL;

  if (!self->owes_verdict || self->arrow.board == NULL || damier_analyst_is_busy (self->analyst))
    return;

  self->owes_verdict = FALSE;
  damier_board_announce (self->arrow.board, gtk_label_get_text (self->verdict));
  if (answer == NULL)
    return;

  move = damier_format_line (damier_game_get_rules (self->game),
                             damier_game_get_position (self->game), &answer->lines[0], 0, 1);
  advice = g_strdup_printf (_ ("Play %s."), move);
  damier_board_announce (self->arrow.board, advice);
}

static void
show_answer (DamierAnalysisPanel *self)
{
  const DamierAnswer *answer = damier_analyst_get_answer (self->analyst);
  const DamierNode *cursor = damier_game_get_cursor (self->game);
  gboolean is_over = cursor->judged.result != DAMIER_RESULT_NONE;

  if (answer != NULL && answer->n_lines == 0)
    answer = NULL;
  if (is_over)
    show_result (self, cursor->judged);
  else if (answer != NULL)
    show_evaluation (self, answer, cursor->position.to_move);
  else
    show_heading (self, _ ("Analysing…"), "", DAMIER_CERTAIN / 2);

  gtk_widget_set_sensitive (GTK_WIDGET (self->balance), is_over || answer != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->lines), !is_over);
  gtk_spinner_set_spinning (self->spinner, damier_analyst_is_busy (self->analyst));
  show_lines (self, answer, cursor->position.to_move);
  damier_panel_arrow_show (&self->arrow, answer != NULL ? &answer->lines[0].moves[0] : NULL);
  announce_verdict (self, answer);
}

static void
follow_cursor (DamierAnalysisPanel *self)
{
  const DamierNode *cursor;

  if (self->game == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      damier_analyst_stop (self->analyst);
      damier_panel_arrow_show (&self->arrow, NULL);
      return;
    }

  cursor = damier_game_get_cursor (self->game);
  if (cursor->judged.result != DAMIER_RESULT_NONE)
    damier_analyst_stop (self->analyst);
  else
    damier_analyst_ask (self->analyst, damier_game_get_rules (self->game), cursor);
  show_answer (self);
}

static void
on_row_activated (DamierAnalysisPanel *self, GtkListBoxRow *row)
{
  const DamierAnswer *answer = damier_analyst_get_answer (self->analyst);
  guint index = (guint) gtk_list_box_row_get_index (row);
  DamierMove move;

  if (answer == NULL || index >= answer->n_lines)
    return;
  move = answer->lines[index].moves[0]; /* playing it drops the answer */
  g_signal_emit (self, move_chosen_signal, 0, &move);
}

static void
set_active (DamierAnalysisPanel *self, gboolean is_active)
{
  if (self->arrow.board != NULL && is_active != self->is_active)
    damier_board_announce (self->arrow.board, is_active ? _ ("Analysing…") : _ ("Analysis off."));
  self->is_active = is_active;
  self->owes_verdict = is_active;
}

static void
damier_analysis_panel_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (damier_analysis_panel_parent_class)->map (widget);
  follow_cursor (DAMIER_ANALYSIS_PANEL (widget));
}

static void
damier_analysis_panel_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (damier_analysis_panel_parent_class)->unmap (widget);
  follow_cursor (DAMIER_ANALYSIS_PANEL (widget));
}

GtkWidget *
damier_analysis_panel_new (DamierContext *context, DamierBoard *board)
{
  DamierAnalysisPanel *self = g_object_new (DAMIER_TYPE_ANALYSIS_PANEL, NULL);

  self->analyst = damier_analyst_new (damier_context_get_tables (context), DAMIER_ANALYST_NODES);
  g_signal_connect_swapped (self->analyst, "changed", G_CALLBACK (show_answer), self);
  damier_panel_arrow_set_board (&self->arrow, board);
  return GTK_WIDGET (self);
}

static void
damier_analysis_panel_set_property (GObject *object,
                                    guint id,
                                    const GValue *value,
                                    GParamSpec *pspec)
{
  DamierAnalysisPanel *self = DAMIER_ANALYSIS_PANEL (object);

  if (id == PROP_ACTIVE)
    set_active (self, g_value_get_boolean (value));
  else if (g_set_object (&self->game, damier_match_get_game (g_value_get_object (value))))
    g_signal_group_set_target (self->game_signals, self->game);

  gtk_widget_set_visible (GTK_WIDGET (self), self->is_active && self->game != NULL);
  follow_cursor (self);
  if (id == PROP_ACTIVE && self->is_active)
    damier_scroll_into_view (GTK_WIDGET (self));
}

static void
damier_analysis_panel_dispose (GObject *object)
{
  DamierAnalysisPanel *self = DAMIER_ANALYSIS_PANEL (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_weak_pointer (&self->arrow.board);
  G_OBJECT_CLASS (damier_analysis_panel_parent_class)->dispose (object);
  g_clear_object (&self->analyst);
}

static void
damier_analysis_panel_class_init (DamierAnalysisPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = damier_analysis_panel_set_property;
  object_class->dispose = damier_analysis_panel_dispose;
  widget_class->map = damier_analysis_panel_map;
  widget_class->unmap = damier_analysis_panel_unmap;

  properties[PROP_MATCH] = g_param_spec_object ("match", NULL, NULL, DAMIER_TYPE_MATCH, flags);
  properties[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  move_chosen_signal = g_signal_new ("move-chosen", DAMIER_TYPE_ANALYSIS_PANEL, G_SIGNAL_RUN_LAST,
                                     0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (DAMIER_TYPE_LINE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/analysis-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, source);
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, balance);
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, lines);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
damier_analysis_panel_init (DamierAnalysisPanel *self)
{
  self->arrow.kind = DAMIER_ARROW_FAINT;
  self->game_signals = g_signal_group_new (DAMIER_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor", G_CALLBACK (follow_cursor),
                                  self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
