#include "config.h"

#include "app/learn/lesson-card.h"

#include "app/task/stars.h"
#include "app/task/task-marks.h"
#include "app/widgets/appearance.h"

#include <glib/gi18n.h>

struct _DamierLessonCard
{
  GtkFlowBoxChild parent_instance;

  DamierBoardPicture *picture;
  GtkLabel *title;
  GtkLabel *tasks;
  DamierStars *stars;

  const DamierLesson *lesson;
};

G_DEFINE_FINAL_TYPE (DamierLessonCard, damier_lesson_card, GTK_TYPE_FLOW_BOX_CHILD)

void
damier_lesson_fill_picture (DamierBoardPicture *picture, const DamierLesson *lesson)
{
  const DamierRules *rules = lesson->rules;

  if (lesson->kind == DAMIER_LESSON_TASKS)
    {
      damier_task_marks_fill_picture (picture, lesson->tasks->pdata[0]);
      return;
    }
  damier_board_picture_set_position (
      picture, rules, lesson->kind == DAMIER_LESSON_DEMO ? &rules->start : &rules->short_start);
  damier_board_picture_set_bottom_side (picture, rules->start.to_move);
}

DamierLessonCard *
damier_lesson_card_new (GSettings *settings, const DamierLesson *lesson)
{
  DamierLessonCard *self = g_object_new (DAMIER_TYPE_LESSON_CARD, NULL);

  self->lesson = lesson;
  damier_settings_bind_theme (settings, self->picture);
  gtk_label_set_text (self->title, lesson->title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  lesson->title, -1);
  damier_lesson_fill_picture (self->picture, lesson);
  return self;
}

const DamierLesson *
damier_lesson_card_get_lesson (DamierLessonCard *self)
{
  return self->lesson;
}

static char *
describe_score (DamierLessonCard *self, DamierLessonScore score)
{
  guint n_tasks = self->lesson->tasks->len;

  if (self->lesson->kind == DAMIER_LESSON_DEMO)
    return g_strdup (score.is_done ? C_ ("demonstration", "Seen") : _ ("Watch first"));
  if (self->lesson->kind == DAMIER_LESSON_SHORT_GAME)
    return g_strdup (score.is_done ? C_ ("short game", "Played")
                                   : C_ ("short game", "Against the computer"));
  if (score.is_done)
    return damier_stars_describe (score.stars);
  if (score.tasks_solved > 0)
    return g_strdup_printf (ngettext ("%u of %u task done", "%u of %u tasks done", n_tasks),
                            score.tasks_solved, n_tasks);
  return g_strdup_printf (ngettext ("%u task", "%u tasks", n_tasks), n_tasks);
}

void
damier_lesson_card_update (DamierLessonCard *self, DamierLessonScore score, gboolean is_next)
{
  g_autofree char *description = describe_score (self, score);
  const char *state = score.is_done ? "done" : NULL;

  damier_stars_set_earned (self->stars, score.stars);
  gtk_label_set_text (self->tasks, description);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), score.stars > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->tasks), score.stars == 0);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self),
      (const char *[]){ "card", "activatable", "lesson-card", is_next ? "next" : state, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
damier_lesson_card_class_init (DamierLessonCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DAMIER_TYPE_BOARD_PICTURE);
  g_type_ensure (DAMIER_TYPE_STARS);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/learn/lesson-card.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierLessonCard, picture);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonCard, title);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonCard, tasks);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonCard, stars);
}

static void
damier_lesson_card_init (DamierLessonCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
