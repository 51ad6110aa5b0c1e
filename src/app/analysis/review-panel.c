#include "config.h"

#include "app/analysis/review-panel.h"

#include <glib/gi18n.h>

#include "app/analysis/review-details.h"
#include "app/analysis/review-story.h"
#include "app/widgets/scroll.h"
#include "learn/review/findings.h"

#define PROGRESS_MILLISECONDS 100

/* The setting that says which of the two views is shown. */
#define DETAILS_KEY "review-details"

struct _DamierReviewPanel
{
  AdwBin parent_instance;

  GSettings *settings;
  DamierMatch *match;
  DamierGame *game;
  DamierReviewRun *run;
  GSignalGroup *game_signals;
  guint ticker; /* while the review runs */

  GtkStack *stack;
  GtkProgressBar *progress;
  DamierReviewStory *story;
  DamierReviewDetails *details;
  GtkButton *view_button;
  GtkWidget *retry_button;
  GtkWidget *update_button;
};

G_DEFINE_FINAL_TYPE (DamierReviewPanel, damier_review_panel, ADW_TYPE_BIN)

enum
{
  PROP_MATCH = 1,
  PROP_TELLS_STORY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
notify_story (DamierReviewPanel *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TELLS_STORY]);
}

gboolean
damier_review_panel_tells_story (DamierReviewPanel *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->story)) &&
         !damier_review_run_is_running (self->run) && damier_review_story_has_moment (self->story);
}

static void
show_view (DamierReviewPanel *self)
{
  gboolean has_details = g_settings_get_boolean (self->settings, DETAILS_KEY);

  /* The one that goes takes its arrows off the board before the other draws. */
  gtk_widget_set_visible (has_details ? GTK_WIDGET (self->story) : GTK_WIDGET (self->details),
                          FALSE);
  gtk_widget_set_visible (has_details ? GTK_WIDGET (self->details) : GTK_WIDGET (self->story),
                          TRUE);
  gtk_button_set_label (self->view_button,
                        has_details ? _ ("Back to the Moments") : _ ("Graph and Variations"));
  notify_story (self);
}

static void
on_view_clicked (DamierReviewPanel *self)
{
  gboolean has_details = !g_settings_get_boolean (self->settings, DETAILS_KEY);

  g_settings_set_boolean (self->settings, DETAILS_KEY, has_details);
  damier_scroll_into_view (has_details ? GTK_WIDGET (self->details) : GTK_WIDGET (self->story));
}

static void
follow_game (DamierReviewPanel *self)
{
  g_autoptr (GPtrArray) nodes = damier_review_list_nodes (self->game);
  g_autoptr (GArray) mistakes = damier_review_list_mistakes (self->game);
  const DamierNode *last = nodes->len > 1 ? nodes->pdata[nodes->len - 1] : NULL;
  gboolean is_running = damier_review_run_is_running (self->run);

  gtk_widget_set_visible (self->retry_button, mistakes->len > 0);
  gtk_widget_set_visible (self->update_button, last != NULL && last->first_child != NULL);
  gtk_stack_set_visible_child_name (self->stack, is_running ? "running" : "result");
  gtk_widget_set_visible (GTK_WIDGET (self), is_running || last != NULL);
  notify_story (self);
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

/* The button that began the review has gone, so the keyboard goes on to the story, unless it is
 * being used to write. */
static void
on_ready (DamierReviewPanel *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  g_settings_set_boolean (self->settings, DETAILS_KEY, FALSE);
  damier_scroll_into_view (GTK_WIDGET (self->story));
  if (damier_review_story_has_moment (self->story) && !GTK_IS_TEXT (focus) &&
      !GTK_IS_TEXT_VIEW (focus))
    damier_review_story_take_focus (self->story);
}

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

/* The object */

GtkWidget *
damier_review_panel_new (DamierContext *context, DamierBoard *board)
{
  DamierReviewPanel *self = g_object_new (DAMIER_TYPE_REVIEW_PANEL, NULL);

  self->settings = g_object_ref (damier_context_get_settings (context));
  g_signal_connect_object (self->settings, "changed::" DETAILS_KEY, G_CALLBACK (show_view), self,
                           G_CONNECT_SWAPPED);
  damier_review_story_set_board (self->story, board);
  damier_review_details_set_board (self->details, board);
  return GTK_WIDGET (self);
}

static void
damier_review_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DamierReviewPanel *self = DAMIER_REVIEW_PANEL (object);

  g_set_object (&self->match, g_value_get_object (value));
  self->game = damier_match_get_game (self->match);
  self->run = damier_match_get_review_run (self->match);
  damier_review_story_set_match (self->story, self->match);
  damier_review_details_set_match (self->details, self->match);
  g_signal_group_set_target (self->game_signals, self->game);
  g_signal_connect_object (self->run, "changed", G_CALLBACK (on_run_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->run, "ready", G_CALLBACK (on_ready), self, G_CONNECT_SWAPPED);
  damier_scroll_back (GTK_WIDGET (self));
  show_view (self);
  on_run_changed (self);
}

static void
damier_review_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, damier_review_panel_tells_story (DAMIER_REVIEW_PANEL (object)));
}

static void
damier_review_panel_dispose (GObject *object)
{
  DamierReviewPanel *self = DAMIER_REVIEW_PANEL (object);

  g_clear_handle_id (&self->ticker, g_source_remove);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (damier_review_panel_parent_class)->dispose (object);
}

static void
damier_review_panel_class_init (DamierReviewPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = damier_review_panel_get_property;
  object_class->set_property = damier_review_panel_set_property;
  object_class->dispose = damier_review_panel_dispose;

  properties[PROP_MATCH] = g_param_spec_object ("match", NULL, NULL, DAMIER_TYPE_MATCH,
                                                G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_TELLS_STORY] = g_param_spec_boolean ("tells-story", NULL, NULL, FALSE,
                                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "review.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "review.cancel", NULL, on_cancel);

  g_type_ensure (DAMIER_TYPE_REVIEW_DETAILS);
  g_type_ensure (DAMIER_TYPE_REVIEW_STORY);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, story);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, details);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, view_button);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, retry_button);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewPanel, update_button);
  gtk_widget_class_bind_template_callback (widget_class, notify_story);
  gtk_widget_class_bind_template_callback (widget_class, on_view_clicked);
}

static void
damier_review_panel_init (DamierReviewPanel *self)
{
  self->game_signals = g_signal_group_new (DAMIER_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "tree-changed", G_CALLBACK (follow_game),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "tags-changed", G_CALLBACK (follow_game),
                                  self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
