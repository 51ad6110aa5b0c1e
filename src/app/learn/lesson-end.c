#include "config.h"

#include "app/learn/lesson-end.h"

#include "app/learn/course-meter.h"
#include "app/task/stars.h"
#include "app/widgets/focus.h"

#include <glib/gi18n.h>

struct _DamierLessonEnd
{
  AdwBin parent_instance;

  DamierProgress *progress;
  DamierStars *stars;
  GtkLabel *title;
  GtkLabel *heading;
  GtkLabel *text;
  DamierCourseMeter *meter;
  GtkWidget *return_button;
  GtkWidget *play_button;
  GtkWidget *next_button;
  GtkWidget *again_button;
  GtkWidget *main_button; /* the first of those that is offered */
};

G_DEFINE_FINAL_TYPE (DamierLessonEnd, damier_lesson_end, ADW_TYPE_BIN)

static const char *
choose_heading (const DamierLesson *lesson, DamierLessonScore score, gboolean is_course_done)
{
  if (!score.is_done)
    return _ ("End of the Lesson");
  if (is_course_done)
    return _ ("Course Complete!");
  return lesson->offers_game ? _ ("You Are Ready to Play!") : _ ("Lesson Complete!");
}

static char *
write_text (const DamierLesson *lesson, DamierLessonScore score, const DamierLesson *next)
{
  guint left = lesson->tasks->len - score.tasks_solved;
  g_autoptr (GString) text = g_string_new (NULL);

  if (left > 0)
    g_string_printf (text,
                     ngettext ("You skipped %u task. Come back to it whenever you like.",
                               "You skipped %u tasks. Come back to them whenever you like.", left),
                     left);
  else if (score.stars < DAMIER_MAX_STARS)
    g_string_assign (text, _ ("For three stars, use the fewest moves, with no slip and no help."));
  else
    g_string_assign (text, _ ("You earned every star."));

  if (next != NULL)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("Next lesson: %s"), next->title);
    }
  return g_strdup (text->str);
}

static void
offer (DamierLessonEnd *self, GtkWidget *button, gboolean is_offered, const char *target)
{
  gtk_widget_set_visible (button, is_offered);
  gtk_widget_remove_css_class (button, "suggested-action");
  gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  if (target != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  if (is_offered && self->main_button == NULL)
    self->main_button = button;
}

/* The main button has the focus, so it is what tells a screen reader how the lesson went. */
static void
stress_main_button (DamierLessonEnd *self, guint stars)
{
  g_autofree char *earned = damier_stars_describe (stars);
  g_autofree char *summary = g_strdup_printf ("%s %s. %s", gtk_label_get_text (self->heading),
                                              earned, gtk_label_get_text (self->text));

  gtk_widget_add_css_class (self->main_button, "suggested-action");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->main_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
}

void
damier_lesson_end_show (DamierLessonEnd *self, const DamierLesson *lesson, const char *way_back)
{
  DamierProgress *progress = self->progress;
  DamierLessonScore score = damier_record_score (progress, lesson);
  const DamierLesson *next = damier_lesson_get_next (lesson);
  gboolean is_course_done = damier_record_find_next (progress, lesson->course) == NULL;
  g_autofree char *text = write_text (lesson, score, next);

  damier_stars_set_earned (self->stars, score.stars);
  gtk_label_set_text (self->title, lesson->title);
  gtk_label_set_text (self->heading,
                      choose_heading (lesson, score, is_course_done && next == NULL));
  gtk_label_set_text (self->text, text);
  damier_course_meter_show (self->meter, progress, lesson->course);
  gtk_button_set_label (GTK_BUTTON (self->again_button),
                        score.is_done ? _ ("_Do It Again") : _ ("_Do What You Skipped"));
  if (way_back != NULL)
    gtk_button_set_label (GTK_BUTTON (self->return_button), way_back);

  self->main_button = NULL;
  offer (self, self->return_button, way_back != NULL, NULL);
  offer (self, self->play_button, lesson->offers_game || next == NULL, lesson->course->rules->id);
  offer (self, self->next_button, next != NULL, next != NULL ? next->id : NULL);
  offer (self, self->again_button, score.stars < DAMIER_MAX_STARS, lesson->id);
  stress_main_button (self, score.stars);
}

static gboolean
damier_lesson_end_grab_focus (GtkWidget *widget)
{
  DamierLessonEnd *self = DAMIER_LESSON_END (widget);

  return self->main_button != NULL && gtk_widget_grab_focus (self->main_button);
}

void
damier_lesson_end_set_context (DamierLessonEnd *self, DamierContext *context)
{
  self->progress = damier_context_get_progress (context);
}

static void
damier_lesson_end_class_init (DamierLessonEndClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = damier_lesson_end_grab_focus;
  widget_class->focus = damier_focus_inside;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "learn.map", NULL);

  g_type_ensure (DAMIER_TYPE_COURSE_METER);
  g_type_ensure (DAMIER_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/learn/lesson-end.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, stars);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, title);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, heading);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, text);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, meter);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, return_button);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, play_button);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, next_button);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, again_button);
}

static void
damier_lesson_end_init (DamierLessonEnd *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
