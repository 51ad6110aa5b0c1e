#include "config.h"

#include "app/analysis/review-panel.h"

#include <glib/gi18n.h>

#include "app/analysis/arrow.h"
#include "app/analysis/chances-graph.h"
#include "app/analysis/finding-card.h"
#include "app/analysis/review-summary.h"
#include "app/widgets/scroll.h"
#include "learn/review/place.h"
#include "play/wording.h"

#define PROGRESS_MILLISECONDS 100

struct _DamierReviewPanel
{
  AdwBin parent_instance;

  DamierContext *context;
  DamierMatch *match;
  DamierGame *game;
  DamierReviewRun *run;
  GSignalGroup *game_signals;
  DamierPanelArrow arrow;
  GPtrArray *nodes; /* the reviewed part of the main line */
  guint fault_ply;  /* of the finding last shown */
  guint ticker;     /* while the review runs */

  GtkStack *stack;
  GtkProgressBar *progress;
  GtkWidget *overview;
  GtkLabel *lead;
  DamierChancesGraph *graph;
  DamierReviewSummary *summary;
  DamierFindingCard *card;
  GtkWidget *retry_button;
  GtkWidget *update_button;
};

G_DEFINE_FINAL_TYPE (DamierReviewPanel, damier_review_panel, ADW_TYPE_BIN)

static gboolean
has_review (DamierReviewPanel *self)
{
  return self->nodes->len > 1;
}

static gboolean
find_place (DamierReviewPanel *self, DamierReviewPlace *place)
{
  if (has_review (self))
    damier_review_find_place (self->game, self->nodes, self->fault_ply, place);
  return has_review (self);
}

static void
show_anchor (DamierReviewPanel *self, const DamierNode *anchor, gboolean has_finding)
{
  gboolean is_reviewed = anchor == damier_game_get_cursor (self->game);
  g_autofree char *lead = damier_format_lead (damier_review_get_chances (anchor, DAMIER_BLACK));
  g_autofree char *move = anchor->parent != NULL
                              ? damier_format_move (damier_game_get_rules (self->game), anchor)
                              : g_strdup (_ ("Start of the game"));
  g_autofree char *finding = has_finding ? damier_finding_card_speak (self->card) : NULL;
  g_autofree char *spoken = g_strjoin (", ", move, lead, finding, NULL);
  /* Translators: %s is "Black 68%" or "Even". */
  g_autofree char *chances = g_strdup_printf (_ ("Chances: %s"), lead);

  gtk_label_set_text (self->lead, is_reviewed ? chances : "");
  damier_chances_graph_set_cursor (self->graph, anchor->ply, spoken);
}

/* A button that goes grey or away would leave the keyboard nowhere. */
static void
keep_focus (DamierReviewPanel *self, GtkWidget *focus)
{
  if (focus == NULL || (gtk_widget_is_sensitive (focus) && gtk_widget_get_mapped (focus)))
    return;
  if (gtk_widget_get_mapped (GTK_WIDGET (self->graph)))
    gtk_widget_grab_focus (GTK_WIDGET (self->graph));
  else if (self->arrow.board != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->arrow.board));
}

static GtkWidget *
get_own_focus (DamierReviewPanel *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) ? focus : NULL;
}

/* A finding names squares, so the board does too for as long as one is shown. */
static void
name_squares (DamierReviewPanel *self, gboolean has_finding)
{
  if (self->arrow.board != NULL)
    g_object_set (self->arrow.board, "square-names",
                  has_finding || g_settings_get_boolean (
                                     damier_context_get_settings (self->context), "square-names"),
                  NULL);
}

static void
show_place (DamierReviewPanel *self, const DamierReviewPlace *place)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_on_fault = place->fault == damier_game_get_cursor (self->game);

  self->fault_ply = place->fault != NULL ? place->fault->ply : 0;
  if (place->fault != NULL)
    damier_finding_card_show (self->card, place->fault, &place->finding);
  gtk_widget_set_visible (GTK_WIDGET (self->card), place->fault != NULL);
  gtk_widget_set_visible (self->overview, place->fault == NULL);
  damier_panel_arrow_show (&self->arrow, is_on_fault ? &place->finding.better.moves[0] : NULL);
  name_squares (self, place->fault != NULL);
  if (place->fault != NULL)
    damier_scroll_into_view (GTK_WIDGET (self->card));
  show_anchor (self, place->anchor, is_on_fault);
  damier_finding_card_set_in_line (self->card, !is_on_fault);
  gtk_widget_action_set_enabled (widget, "review.previous", place->previous != NULL);
  gtk_widget_action_set_enabled (widget, "review.next", place->next != NULL);
  gtk_widget_action_set_enabled (widget, "review.show-why", place->step != NULL);
}

static void
follow_cursor (DamierReviewPanel *self)
{
  GtkWidget *focus = get_own_focus (self);
  DamierReviewPlace place;

  if (!find_place (self, &place))
    {
      damier_panel_arrow_show (&self->arrow, NULL);
      name_squares (self, FALSE);
      return;
    }
  show_place (self, &place);
  keep_focus (self, focus);
}

static void
show_review (DamierReviewPanel *self)
{
  g_autoptr (GArray) mistakes = damier_review_list_mistakes (self->game);
  const DamierNode *last = self->nodes->pdata[self->nodes->len - 1];

  damier_chances_graph_set_nodes (self->graph, self->nodes);
  damier_review_summary_set_nodes (self->summary, self->nodes);
  gtk_widget_set_visible (self->retry_button, mistakes->len > 0);
  gtk_widget_set_visible (self->update_button, last->first_child != NULL);
}

static void
follow_game (DamierReviewPanel *self)
{
  GtkWidget *focus = get_own_focus (self);
  gboolean is_running = damier_review_run_is_running (self->run);

  g_ptr_array_unref (self->nodes);
  self->nodes = damier_review_list_nodes (self->game);
  if (has_review (self))
    show_review (self);
  gtk_stack_set_visible_child_name (self->stack, is_running ? "running" : "result");
  gtk_widget_set_visible (GTK_WIDGET (self), is_running || has_review (self));
  follow_cursor (self);
  keep_focus (self, focus);
}

/* Running */

static gboolean
show_progress (gpointer data)
{
  DamierReviewPanel *self = data;

  gtk_progress_bar_set_fraction (self->progress, damier_review_run_get_progress (self->run));
  return G_SOURCE_CONTINUE;
}

static void
on_run_changed (DamierReviewPanel *self)
{
  g_clear_handle_id (&self->ticker, g_source_remove);
  if (damier_review_run_is_running (self->run))
    self->ticker = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
  show_progress (self);
  follow_game (self);
}

static void
on_ready (DamierReviewPanel *self)
{
  damier_scroll_into_view (self->overview);
}

/* Actions */

static void
on_start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  damier_match_do (DAMIER_REVIEW_PANEL (widget)->match, DAMIER_ACTION_REVIEW);
}

static void
on_cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  damier_review_run_cancel (DAMIER_REVIEW_PANEL (widget)->run);
}

static void
on_neighbour (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierReviewPanel *self = DAMIER_REVIEW_PANEL (widget);
  g_autofree char *spoken = NULL;
  DamierReviewPlace place;
  DamierNode *node = NULL;

  if (find_place (self, &place))
    node = g_str_equal (action, "review.next") ? place.next : place.previous;
  if (node == NULL)
    return;
  damier_match_go_to (self->match, node);
  spoken = damier_finding_card_speak (self->card);
  if (self->arrow.board != NULL)
    damier_board_announce (self->arrow.board, spoken);
}

static void
on_show_why (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierReviewPanel *self = DAMIER_REVIEW_PANEL (widget);
  DamierReviewPlace place;

  if (find_place (self, &place) && place.step != NULL)
    damier_match_step_to (self->match, place.step);
}

static void
on_ply_chosen (DamierReviewPanel *self, guint ply)
{
  if (ply < self->nodes->len)
    damier_match_go_to (self->match, self->nodes->pdata[ply]);
}

/* The object */

GtkWidget *
damier_review_panel_new (DamierContext *context, DamierBoard *board)
{
  DamierReviewPanel *self = g_object_new (DAMIER_TYPE_REVIEW_PANEL, NULL);

  self->context = context;
  damier_panel_arrow_set_board (&self->arrow, board);
  return GTK_WIDGET (self);
}

static void
damier_review_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DamierReviewPanel *self = DAMIER_REVIEW_PANEL (object);

  g_set_object (&self->match, g_value_get_object (value));
  self->game = damier_match_get_game (self->match);
  self->run = damier_match_get_review_run (self->match);
  g_signal_group_set_target (self->game_signals, self->game);
  g_signal_connect_object (self->run, "changed", G_CALLBACK (on_run_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->run, "ready", G_CALLBACK (on_ready), self, G_CONNECT_SWAPPED);
  damier_scroll_back (GTK_WIDGET (self));
  on_run_changed (self);
}

static void
damier_review_panel_dispose (GObject *object)
{
  DamierReviewPanel *self = DAMIER_REVIEW_PANEL (object);

  g_clear_handle_id (&self->ticker, g_source_remove);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);
  g_clear_weak_pointer (&self->arrow.board);
  g_clear_pointer (&self->nodes, g_ptr_array_unref);
  G_OBJECT_CLASS (damier_review_panel_parent_class)->dispose (object);
}

static void
damier_review_panel_class_init (DamierReviewPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = damier_review_panel_set_property;
  object_class->dispose = damier_review_panel_dispose;

  g_object_class_install_property (object_class, 1,
                                   g_param_spec_object ("match", NULL, NULL, DAMIER_TYPE_MATCH,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_install_action (widget_class, "review.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "review.cancel", NULL, on_cancel);
  gtk_widget_class_install_action (widget_class, "review.previous", NULL, on_neighbour);
  gtk_widget_class_install_action (widget_class, "review.next", NULL, on_neighbour);
  gtk_widget_class_install_action (widget_class, "review.show-why", NULL, on_show_why);

  g_type_ensure (DAMIER_TYPE_CHANCES_GRAPH);
  g_type_ensure (DAMIER_TYPE_FINDING_CARD);
  g_type_ensure (DAMIER_TYPE_REVIEW_SUMMARY);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, overview);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, lead);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, graph);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, card);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, retry_button);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, update_button);
  gtk_widget_class_bind_template_callback (widget_class, on_ply_chosen);
}

static void
damier_review_panel_init (DamierReviewPanel *self)
{
  self->nodes = g_ptr_array_new ();
  self->arrow.kind = DAMIER_ARROW_GOOD;
  self->game_signals = g_signal_group_new (DAMIER_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "tree-changed", G_CALLBACK (follow_game),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "tags-changed", G_CALLBACK (follow_game),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor", G_CALLBACK (follow_cursor),
                                  self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
