#include "config.h"

#include "app/analysis/review-story.h"

#include <glib/gi18n.h>

#include "app/analysis/lesson-link.h"
#include "app/widgets/scroll.h"
#include "app/widgets/style-class.h"
#include "play/review-tour.h"

struct _DamierReviewStory
{
  GtkBox parent_instance;

  DamierReviewTour *tour;
  DamierBoard *board; /* weak */
  gboolean has_drawn;

  GtkWidget *tabs;
  GtkLabel *move;
  GtkLabel *reason;
  GtkButton *step_button;
  DamierLessonLink *lesson;
  GtkButton *side_button;
};

G_DEFINE_FINAL_TYPE (DamierReviewStory, damier_review_story, GTK_TYPE_BOX)

static GParamSpec *has_moment_property;

static const char *const titles[] = {
  [DAMIER_MOMENT_BEST_MOVE] = NC_ ("moment", "Best Move"),
  [DAMIER_MOMENT_TURNING_POINT] = NC_ ("moment", "Turning Point"),
  [DAMIER_MOMENT_CLOSE_CALL] = NC_ ("moment", "Close Call"),
  [DAMIER_MOMENT_PRACTICE] = NC_ ("moment", "To Practise"),
};

static const char *const steps[] = {
  [DAMIER_TOUR_NOTHING] = N_ ("Show the Moment"),
  [DAMIER_TOUR_BEGIN] = N_ ("Show the Moment"),
  [DAMIER_TOUR_FIRST_MOVE] = N_ ("Play the Move"),
  [DAMIER_TOUR_FIRST_BETTER_MOVE] = N_ ("Play the Better Move"),
  [DAMIER_TOUR_NEXT_MOVE] = N_ ("And Then?"),
  [DAMIER_TOUR_BETTER_MOVE] = N_ ("What Was Better?"),
  [DAMIER_TOUR_NEXT_MOMENT] = N_ ("Next Moment"),
  [DAMIER_TOUR_AGAIN] = N_ ("See It All Again"),
};

static const char *
get_title (const DamierMoment *moment)
{
  return g_dpgettext2 (NULL, "moment", titles[moment->kind]);
}

gboolean
damier_review_story_has_moment (DamierReviewStory *self)
{
  return self->tour != NULL && damier_review_tour_get_current (self->tour) != NULL;
}

/* The board */

static void
draw_arrows (DamierBoard *board, const DamierLine *moves, DamierArrowKind kind)
{
  damier_board_remove_arrows (board, kind);
  for (guint i = 0; i < moves->length; i++)
    damier_board_add_arrow (board, &moves->moves[i], kind);
}

/* Others draw there too, so it clears the board only of what it drew. */
static void
draw (DamierReviewStory *self)
{
  gboolean draws =
      gtk_widget_get_mapped (GTK_WIDGET (self)) && damier_review_story_has_moment (self);
  DamierTourPicture picture = { 0 };

  if (self->board == NULL || (!draws && !self->has_drawn))
    return;
  if (draws)
    picture = damier_review_tour_get_picture (self->tour);
  draw_arrows (self->board, &picture.bad, DAMIER_ARROW_BAD);
  draw_arrows (self->board, &picture.good, DAMIER_ARROW_GOOD);
  damier_board_set_marks (self->board, DAMIER_MARK_HIGHLIGHT, picture.marked);
  damier_board_name_squares (self->board, picture.named);
  self->has_drawn = draws;
}

/* The card */

static void
show_tabs (DamierReviewStory *self)
{
  const DamierMoment *current = damier_review_tour_get_current (self->tour);
  GtkWidget *tab = gtk_widget_get_first_child (self->tabs);

  damier_set_style_class (self->tabs, "lone",
                          damier_review_tour_get_moment (self->tour, 1) == NULL);
  for (guint i = 0; tab != NULL; i++, tab = gtk_widget_get_next_sibling (tab))
    {
      const DamierMoment *moment = damier_review_tour_get_moment (self->tour, i);

      gtk_widget_set_visible (tab, moment != NULL);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab), moment != NULL && moment == current);
      if (moment == NULL)
        continue;
      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab))), get_title (moment));
      gtk_accessible_update_property (GTK_ACCESSIBLE (tab), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      get_title (moment), -1);
    }
}

static void
show_tour (DamierReviewStory *self)
{
  const DamierMoment *moment = damier_review_tour_get_current (self->tour);
  DamierTourStep step = damier_review_tour_get_step (self->tour);
  g_autofree char *move = damier_review_tour_describe_move (self->tour);
  g_autofree char *reason = damier_review_tour_describe_reason (self->tour);

  show_tabs (self);
  gtk_label_set_text (self->move, move != NULL ? move : "");
  gtk_widget_set_visible (GTK_WIDGET (self->move), move != NULL);
  gtk_label_set_text (self->reason, reason);
  gtk_button_set_label (self->step_button, _ (steps[step]));
  gtk_widget_set_visible (GTK_WIDGET (self->step_button), step != DAMIER_TOUR_NOTHING);
  damier_lesson_link_set_lesson (self->lesson, moment != NULL ? moment->lesson : NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->side_button),
                          damier_review_tour_can_switch_side (self->tour));
  gtk_button_set_label (self->side_button, damier_review_tour_get_side (self->tour) == DAMIER_BLACK
                                               ? _ ("See White’s Moments")
                                               : _ ("See Black’s Moments"));
  draw (self);
  g_object_notify_by_pspec (G_OBJECT (self), has_moment_property);
}

static void
on_opened (DamierReviewStory *self)
{
  g_autofree char *spoken =
      g_strdup_printf ("%s. %s. %s", get_title (damier_review_tour_get_current (self->tour)),
                       gtk_label_get_text (self->move), gtk_label_get_text (self->reason));

  if (self->board != NULL)
    damier_board_announce (self->board, spoken);
  damier_scroll_into_view (gtk_widget_get_parent (GTK_WIDGET (self->reason)));
}

static void
on_tab_clicked (DamierReviewStory *self, GtkWidget *tab)
{
  guint index = 0;

  while ((tab = gtk_widget_get_prev_sibling (tab)) != NULL)
    index++;
  damier_review_tour_open (self->tour, index);
}

static void
on_step_clicked (DamierReviewStory *self)
{
  damier_review_tour_go_on (self->tour);
}

static void
on_side_clicked (DamierReviewStory *self)
{
  damier_review_tour_switch_side (self->tour);
}

/* The object */

void
damier_review_story_set_board (DamierReviewStory *self, DamierBoard *board)
{
  g_set_weak_pointer (&self->board, board);
}

void
damier_review_story_set_match (DamierReviewStory *self, DamierMatch *match)
{
  g_clear_object (&self->tour);
  self->tour = damier_review_tour_new (match);
  g_signal_connect_swapped (self->tour, "changed", G_CALLBACK (show_tour), self);
  g_signal_connect_swapped (self->tour, "opened", G_CALLBACK (on_opened), self);
  show_tour (self);
}

void
damier_review_story_take_focus (DamierReviewStory *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->step_button)))
    gtk_widget_grab_focus (GTK_WIDGET (self->step_button));
}

static void
damier_review_story_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, damier_review_story_has_moment (DAMIER_REVIEW_STORY (object)));
}

static void
damier_review_story_dispose (GObject *object)
{
  DamierReviewStory *self = DAMIER_REVIEW_STORY (object);

  g_clear_object (&self->tour);
  g_clear_weak_pointer (&self->board);
  G_OBJECT_CLASS (damier_review_story_parent_class)->dispose (object);
}

static void
damier_review_story_class_init (DamierReviewStoryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = damier_review_story_get_property;
  object_class->dispose = damier_review_story_dispose;

  has_moment_property = g_param_spec_boolean ("has-moment", NULL, NULL, FALSE,
                                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, has_moment_property);

  g_type_ensure (DAMIER_TYPE_LESSON_LINK);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/review-story.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierReviewStory, tabs);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewStory, move);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewStory, reason);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewStory, step_button);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewStory, lesson);
  gtk_widget_class_bind_template_child (widget_class, DamierReviewStory, side_button);
  gtk_widget_class_bind_template_callback (widget_class, draw);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_step_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_side_clicked);
}

static void
damier_review_story_init (DamierReviewStory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
