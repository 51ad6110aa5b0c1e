#include "config.h"

#include "app/analysis/analysis-panel.h"

#include <glib/gi18n.h>

#include "app/analysis/arrow.h"
#include "app/analysis/line-dialog.h"
#include "app/analysis/line-row.h"
#include "app/analysis/tables-card.h"
#include "app/widgets/scroll.h"
#include "play/analyst.h"
#include "play/tables-text.h"
#include "play/wording.h"

struct _DamierAnalysisPanel
{
  AdwBin parent_instance;

  DamierContext *context;
  DamierGame *game;
  GSignalGroup *game_signals;
  DamierPanelArrow arrow;
  gboolean is_active;
  gboolean owes_verdict; /* to a screen reader, since it was switched on or sent deeper */
  DamierAnalyst *analyst;
  DamierResultTables *results; /* of the game, if it has any */
  GSignalGroup *results_signals;
  gboolean are_results_ready;

  GtkLabel *verdict;
  GtkLabel *odds;
  GtkLabel *source;
  GtkSpinner *spinner;
  GtkLevelBar *balance;
  GtkButton *deeper;
  GtkListBox *lines;
  GtkLabel *others;
  DamierTablesCard *offer;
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

static void
show_heading (DamierAnalysisPanel *self, const char *verdict, const char *source, int chances)
{
  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->source, source);
  gtk_level_bar_set_value (self->balance, (double) chances / DAMIER_CERTAIN);
}

static void
show_evaluation (DamierAnalysisPanel *self, const DamierAnalysis *analysis)
{
  g_autofree char *verdict = damier_analysis_describe (analysis);
  g_autofree char *depth = g_strdup_printf (_ ("Depth %u"), analysis->depth);

  /* Translators: said of a result that comes from the endgame tables. */
  show_heading (self, verdict, analysis->is_exact ? C_ ("analysis", "Exact") : depth,
                damier_analysis_get_black_chances (analysis));
}

/* The label keeps its room while the first answer is awaited, so that the lines do not jump. */
static void
show_odds (DamierAnalysisPanel *self, const DamierAnalysis *analysis, gboolean is_over)
{
  g_autofree char *odds = analysis != NULL ? damier_analysis_describe_odds (analysis) : NULL;

  gtk_label_set_text (self->odds, odds != NULL ? odds : "");
  if (analysis != NULL || is_over)
    gtk_widget_set_visible (GTK_WIDGET (self->odds), odds != NULL);
}

static void
show_result (DamierAnalysisPanel *self, DamierOutcome outcome)
{
  int chances = outcome.result == DAMIER_RESULT_BLACK_WINS ? DAMIER_CERTAIN : 0;

  show_heading (self, damier_outcome_describe (outcome), "",
                outcome.result == DAMIER_RESULT_DRAW ? DAMIER_CERTAIN / 2 : chances);
}

static void
show_lines (DamierAnalysisPanel *self, const DamierAnalysis *analysis)
{
  for (guint i = 0; i < DAMIER_ANALYST_LINES; i++)
    {
      DamierLineRow *row = DAMIER_LINE_ROW (gtk_list_box_get_row_at_index (self->lines, (int) i));

      /* A row that is only waiting keeps the keyboard. */
      gtk_widget_set_sensitive (GTK_WIDGET (row), analysis == NULL || i < analysis->n_moves);
      if (analysis != NULL && i < analysis->n_moves)
        damier_line_row_show (row, analysis, i);
      else
        damier_line_row_clear (row);
    }
}

static void
show_other_moves (DamierAnalysisPanel *self, const DamierAnalysis *analysis)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (DamierFate fate = DAMIER_FATE_WIN; fate < DAMIER_N_FATES && analysis != NULL; fate++)
    {
      g_autofree char *moves = damier_analysis_list_moves (analysis, fate, DAMIER_ANALYST_LINES);

      if (moves != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", moves);
    }
  gtk_label_set_text (self->others, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->others), text->len > 0);
}

static void
mark_board (DamierAnalysisPanel *self, const DamierAnalysis *analysis)
{
  static const DamierBadgeKind kinds[DAMIER_N_FATES] = {
    [DAMIER_FATE_UNKNOWN] = DAMIER_BADGE_UNKNOWN,
    [DAMIER_FATE_WIN] = DAMIER_BADGE_WIN,
    [DAMIER_FATE_DRAW] = DAMIER_BADGE_DRAW,
    [DAMIER_FATE_LOSS] = DAMIER_BADGE_LOSS,
  };
  guint n_moves = analysis != NULL ? analysis->n_moves : 0;
  DamierBadge badges[DAMIER_MAX_MOVES] = { 0 };

  for (guint i = 0; i < n_moves; i++)
    badges[i] = (DamierBadge){ analysis->moves[i].line.moves[0], kinds[analysis->moves[i].fate] };
  if (self->arrow.board != NULL)
    damier_board_set_badges (self->arrow.board, badges, n_moves);
  damier_panel_arrow_show (&self->arrow, n_moves > 0 ? &analysis->moves[0].line.moves[0] : NULL);
}

static void
show_deeper_button (DamierAnalysisPanel *self, gboolean has_more_to_find)
{
  gboolean stops = damier_analyst_is_going_deeper (self->analyst);

  if (!stops && !has_more_to_find && gtk_widget_is_focus (GTK_WIDGET (self->deeper)))
    gtk_widget_child_focus (GTK_WIDGET (self->lines), GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (GTK_WIDGET (self->deeper), stops || has_more_to_find);
  gtk_button_set_label (self->deeper, stops ? C_ ("analysis", "Stop") : C_ ("analysis", "Deeper"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->deeper),
                               stops ? NULL : _ ("Search on every core until you stop it"));
}

static void
offer_tables (DamierAnalysisPanel *self, gboolean is_open)
{
  const DamierTablesOffer *offer =
      self->results != NULL ? damier_result_tables_get_offer (self->results) : NULL;
  gboolean would_help = offer != NULL && is_open && !self->are_results_ready &&
                        damier_tables_would_help (offer, damier_game_get_position (self->game));
  g_autofree char *title = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->offer), would_help);
  if (!would_help)
    return;
  /* Translators: the number is 5 or more. */
  title = g_strdup_printf (_ ("The tables of %u pieces would help here"), offer->pieces);
  damier_tables_card_show (self->offer, self->results, title);
}

/* Only once, since a verdict after each move would drown out the moves. */
static void
announce_verdict (DamierAnalysisPanel *self, const DamierAnalysis *analysis)
{
  g_autofree char *move = NULL;
  g_autofree char *advice = NULL;

  if (!self->owes_verdict || self->arrow.board == NULL || damier_analyst_is_busy (self->analyst))
    return;

  self->owes_verdict = FALSE;
  damier_board_announce (self->arrow.board, gtk_label_get_text (self->verdict));
  if (analysis == NULL)
    return;

  move = damier_format_line (analysis->rules, &analysis->position, &analysis->moves[0].line, 0, 1);
  advice = g_strdup_printf (_ ("Play %s."), move);
  damier_board_announce (self->arrow.board, advice);
}

static void
show_analysis (DamierAnalysisPanel *self)
{
  const DamierAnalysis *analysis = damier_analyst_get_analysis (self->analyst);
  const DamierNode *cursor = damier_game_get_cursor (self->game);
  gboolean is_over = cursor->judged.result != DAMIER_RESULT_NONE;
  gboolean is_open = !is_over && (analysis == NULL || !damier_analysis_is_complete (analysis));

  if (is_over)
    show_result (self, cursor->judged);
  else if (analysis != NULL)
    show_evaluation (self, analysis);
  else
    show_heading (self, _ ("Analysing…"), "", DAMIER_CERTAIN / 2);

  gtk_widget_set_sensitive (GTK_WIDGET (self->balance), is_over || analysis != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->lines), !is_over);
  gtk_spinner_set_spinning (self->spinner, damier_analyst_is_busy (self->analyst));
  show_lines (self, analysis);
  show_other_moves (self, analysis);
  show_deeper_button (self, is_open);
  offer_tables (self, is_open);
  mark_board (self, analysis);
  show_odds (self, analysis, is_over);
  announce_verdict (self, analysis);
}

static void
follow_cursor (DamierAnalysisPanel *self)
{
  const DamierNode *cursor;

  if (self->game == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      damier_analyst_forget (self->analyst);
      mark_board (self, NULL);
      return;
    }

  cursor = damier_game_get_cursor (self->game);
  if (cursor->judged.result != DAMIER_RESULT_NONE)
    damier_analyst_forget (self->analyst);
  else
    damier_analyst_ask (self->analyst, damier_game_get_rules (self->game), cursor);
  show_analysis (self);
}

/* Tables that come or go change what can be known, so the analysis starts again. */
static void
follow_results (DamierAnalysisPanel *self)
{
  g_autoptr (DamierTablesStatus) status =
      self->results != NULL ? damier_result_tables_dup_status (self->results) : NULL;
  gboolean are_ready = status != NULL && status->state == DAMIER_TABLES_READY;

  if (are_ready == self->are_results_ready)
    return;
  self->are_results_ready = are_ready;
  damier_analyst_forget (self->analyst);
  follow_cursor (self);
}

static void
set_game (DamierAnalysisPanel *self, DamierGame *game)
{
  if (!g_set_object (&self->game, game))
    return;
  self->results = damier_tables_get_results (damier_context_get_tables (self->context),
                                             damier_game_get_rules (game));
  g_signal_group_set_target (self->game_signals, game);
  g_signal_group_set_target (self->results_signals, self->results);
  follow_results (self);
}

static void
on_deeper_clicked (DamierAnalysisPanel *self)
{
  self->owes_verdict = TRUE;
  if (damier_analyst_is_going_deeper (self->analyst))
    damier_analyst_stop (self->analyst);
  else
    damier_analyst_go_deeper (self->analyst);
}

static void
on_row_activated (DamierAnalysisPanel *self, GtkListBoxRow *row)
{
  const DamierAnalysis *analysis = damier_analyst_get_analysis (self->analyst);
  guint index = (guint) gtk_list_box_row_get_index (row);
  DamierMove move;

  if (analysis == NULL || index >= analysis->n_moves)
    return;
  move = analysis->moves[index].line.moves[0]; /* playing it drops the analysis */
  g_signal_emit (self, move_chosen_signal, 0, &move);
}

static void
show_line_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DamierAnalysisPanel *self = DAMIER_ANALYSIS_PANEL (widget);
  const DamierAnalysis *analysis = damier_analyst_get_analysis (self->analyst);
  guint index = (guint) g_variant_get_int32 (parameter);

  if (analysis != NULL && index < analysis->n_moves)
    damier_line_dialog_present (GTK_WINDOW (gtk_widget_get_root (widget)), self->context, analysis,
                                index);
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

  self->context = context;
  self->analyst = damier_analyst_new (damier_context_get_tables (context), DAMIER_ANALYST_NODES);
  g_signal_connect_swapped (self->analyst, "changed", G_CALLBACK (show_analysis), self);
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
  else
    set_game (self, damier_match_get_game (g_value_get_object (value)));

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
  g_clear_object (&self->results_signals);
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
  g_type_ensure (DAMIER_TYPE_TABLES_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/analysis-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, odds);
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, source);
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, balance);
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, lines);
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, deeper);
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, others);
  gtk_widget_class_bind_template_child (widget_class, DamierAnalysisPanel, offer);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_deeper_clicked);
  gtk_widget_class_install_action (widget_class, "analysis.show-line", "i", show_line_action);
}

static void
damier_analysis_panel_init (DamierAnalysisPanel *self)
{
  self->arrow.kind = DAMIER_ARROW_FAINT;
  self->game_signals = g_signal_group_new (DAMIER_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor", G_CALLBACK (follow_cursor),
                                  self);
  self->results_signals = g_signal_group_new (DAMIER_TYPE_RESULT_TABLES);
  g_signal_group_connect_swapped (self->results_signals, "changed", G_CALLBACK (follow_results),
                                  self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
