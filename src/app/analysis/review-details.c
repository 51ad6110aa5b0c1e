#include "config.h"

#include "app/analysis/review-details.h"

#include <glib/gi18n.h>

#include "app/analysis/arrow.h"
#include "app/analysis/chances-graph.h"
#include "app/analysis/finding-card.h"
#include "app/analysis/review-summary.h"
#include "app/widgets/scroll.h"
#include "learn/review/place.h"
#include "play/wording.h"

struct _DamierReviewDetails
{
  GtkBox parent_instance;

  DamierMatch *match;
  DamierGame *game;
  GSignalGroup *game_signals;
  DamierPanelArrow arrow;
  gboolean names_squares;
  GPtrArray *nodes; /* the reviewed part of the main line; empty while it is not on screen */
  guint fault_ply;  /* of the finding last shown */

  GtkWidget *overview;
  GtkLabel *lead;
  DamierChancesGraph *graph;
  DamierReviewSummary *summary;
  DamierFindingCard *card;
};

G_DEFINE_FINAL_TYPE (DamierReviewDetails, damier_review_details, GTK_TYPE_BOX)

static gboolean
has_review (DamierReviewDetails *self)
{
  return self->nodes->len > 1;
}

static gboolean
find_place (DamierReviewDetails *self, DamierReviewPlace *place)
{
  if (has_review (self))
    damier_review_find_place (self->game, self->nodes, self->fault_ply, place);
  return has_review (self);
}

static void
show_anchor (DamierReviewDetails *self, const DamierNode *anchor, gboolean has_finding)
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
keep_focus (DamierReviewDetails *self, GtkWidget *focus)
{
  if (focus == NULL || (gtk_widget_is_sensitive (focus) && gtk_widget_get_mapped (focus)))
    return;
  if (gtk_widget_get_mapped (GTK_WIDGET (self->graph)))
    gtk_widget_grab_focus (GTK_WIDGET (self->graph));
  else if (self->arrow.board != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->arrow.board));
}

static GtkWidget *
get_own_focus (DamierReviewDetails *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) ? focus : NULL;
}

/* A finding and its variations name squares, so the board does too for as long as one is shown. */
static void
name_squares (DamierReviewDetails *self, gboolean has_finding)
{
  if (self->arrow.board != NULL && (has_finding || self->names_squares))
    damier_board_name_squares (self->arrow.board,
                               has_finding ? damier_game_get_rules (self->game)->squares : 0);
  self->names_squares = has_finding;
}

static void
show_place (DamierReviewDetails *self, const DamierReviewPlace *place)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_on_fault = place->fault == damier_game_get_cursor (self->game);

  self->fault_ply = place->fault != NULL ? place->fault->ply : 0;
  if (place->fault != NULL)
    damier_finding_card_show (self->card, place->fault, &place->finding, &place->why);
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
follow_cursor (DamierReviewDetails *self)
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
follow_game (DamierReviewDetails *self)
{
  g_ptr_array_unref (self->nodes);
  self->nodes = gtk_widget_get_mapped (GTK_WIDGET (self)) ? damier_review_list_nodes (self->game)
                                                          : g_ptr_array_new ();
  if (has_review (self))
    {
      damier_chances_graph_set_nodes (self->graph, self->nodes);
      damier_review_summary_set_nodes (self->summary, self->nodes);
    }
  follow_cursor (self);
}

/* Actions */

static void
on_neighbour (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierReviewDetails *self = DAMIER_REVIEW_DETAILS (widget);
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
  DamierReviewDetails *self = DAMIER_REVIEW_DETAILS (widget);
  DamierReviewPlace place;

  if (find_place (self, &place) && place.step != NULL)
    damier_match_step_to (self->match, place.step);
}

static void
on_ply_chosen (DamierReviewDetails *self, guint ply)
{
  if (ply < self->nodes->len)
    damier_match_go_to (self->match, self->nodes->pdata[ply]);
}

/* The object */

void
damier_review_details_set_board (DamierReviewDetails *self, DamierBoard *board)
{
  damier_panel_arrow_set_board (&self->arrow, board);
}

void
damier_review_details_set_match (DamierReviewDetails *self, DamierMatch *match)
{
  g_set_object (&self->match, match);
  self->game = damier_match_get_game (match);
  g_signal_group_set_target (self->game_signals, self->game);
  follow_game (self);
}

static void
damier_review_details_dispose (GObject *object)
{
  DamierReviewDetails *self = DAMIER_REVIEW_DETAILS (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);
  g_clear_weak_pointer (&self->arrow.board);
  g_clear_pointer (&self->nodes, g_ptr_array_unref);
  G_OBJECT_CLASS (damier_review_details_parent_class)->dispose (object);
}

static void
damier_review_details_class_init (DamierReviewDetailsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = damier_review_details_dispose;

  gtk_widget_class_install_action (widget_class, "review.previous", NULL, on_neighbour);
  gtk_widget_class_install_action (widget_class, "review.next", NULL, on_neighbour);
  gtk_widget_class_install_action (widget_class, "review.show-why", NULL, on_show_why);

  g_type_ensure (DAMIER_TYPE_CHANCES_GRAPH);
  g_type_ensure (DAMIER_TYPE_FINDING_CARD);
  g_type_ensure (DAMIER_TYPE_REVIEW_SUMMARY);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/review-details.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierReviewDetails, overview);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewDetails, lead);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewDetails, graph);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewDetails, summary);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewDetails, card);
  gtk_widget_class_bind_template_callback (widget_class, follow_game);
  gtk_widget_class_bind_template_callback (widget_class, on_ply_chosen);
}

static void
damier_review_details_init (DamierReviewDetails *self)
{
  self->nodes = g_ptr_array_new ();
  self->arrow.kind = DAMIER_ARROW_GOOD;
  self->game_signals = g_signal_group_new (DAMIER_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "tree-changed", G_CALLBACK (follow_game),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor", G_CALLBACK (follow_cursor),
                                  self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
