#include "config.h"

#include "app/learn/lesson-end.h"

#include "app/learn/course-meter.h"
#include "app/learn/lesson-card.h"
#include "app/task/stars.h"
#include "app/widgets/appearance.h"
#include "app/widgets/focus.h"

#include <glib/gi18n.h>

struct _DamierLessonEnd
{
  AdwBin parent_instance;

  DamierStars *stars;
  DamierBoardPicture *picture;
  GtkLabel *title;
  GtkLabel *heading;
  GtkLabel *rule;
  GtkLabel *text;
  DamierCourseMeter *meter;
  GtkBox *buttons;
  GtkWidget *return_button;
  GtkWidget *short_game_button;
  GtkWidget *full_game_button;
  GtkWidget *next_button;
  GtkWidget *again_button;

  DamierContext *context;
  DamierProgress *progress;
  GtkWidget *main_button; /* the first of those that are offered */
  GtkWidget *last_button;
};

G_DEFINE_FINAL_TYPE (DamierLessonEnd, damier_lesson_end, ADW_TYPE_BIN)

static gboolean
is_game_to_play (DamierLessonEnd *self, const DamierLesson *lesson)
{
  return lesson != NULL && lesson->kind == DAMIER_LESSON_SHORT_GAME &&
         !damier_record_score (self->progress, lesson).is_done;
}

/* The buttons stand in the order in which they are offered. */
static void
offer (DamierLessonEnd *self, GtkWidget *button, gboolean is_offered, const char *target)
{
  if (!is_offered)
    return;
  gtk_widget_set_visible (button, TRUE);
  gtk_box_reorder_child_after (self->buttons, button, self->last_button);
  if (target != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  self->main_button = self->main_button ?: button;
  self->last_button = button;
}

static void
withdraw_offers (DamierLessonEnd *self)
{
  GtkWidget *buttons[] = { self->return_button, self->short_game_button, self->full_game_button,
                           self->next_button, self->again_button };

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      gtk_widget_set_visible (buttons[i], FALSE);
      gtk_widget_remove_css_class (buttons[i], "suggested-action");
      gtk_accessible_reset_property (GTK_ACCESSIBLE (buttons[i]),
                                     GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
    }
  self->main_button = self->last_button = NULL;
}

static void
offer_short_game (DamierLessonEnd *self, const DamierLesson *game)
{
  gboolean is_on = damier_record_is_game_on (damier_context_get_game (self->context), game);

  gtk_button_set_label (GTK_BUTTON (self->short_game_button),
                        is_on ? _ ("Back to Your _Game") : _ ("_Play a Short Game"));
  offer (self, self->short_game_button, TRUE, game->id);
}

static void
show_short_game (DamierLessonEnd *self, const DamierLesson *lesson, const DamierLesson *next)
{
  gboolean is_played = !is_game_to_play (self, lesson);
  g_autofree char *after =
      g_strdup_printf (_ ("Try a full game now, or go on with the next lesson: %s"), next->title);

  damier_lesson_fill_picture (self->picture, lesson);
  gtk_label_set_text (self->heading, is_played ? _ ("First Game Played!") : _ ("Time to Play!"));
  gtk_label_set_text (self->text, is_played ? after : lesson->invitation);
  if (!is_played)
    offer_short_game (self, lesson);
  offer (self, self->next_button, TRUE, next->id);
  offer (self, self->full_game_button, is_played, lesson->rules->id);
  if (is_played)
    offer_short_game (self, lesson);
}

static const char *
choose_heading (DamierLessonEnd *self, const DamierLesson *lesson, const DamierLesson *next)
{
  if (!damier_record_score (self->progress, lesson).is_done)
    return _ ("End of the Lesson");
  if (next == NULL && damier_record_find_next (self->progress, lesson->course) == NULL)
    return _ ("Course Complete!");
  if (is_game_to_play (self, next))
    return _ ("You Are Ready to Play!");
  return lesson->offers_game || lesson->shortcut != NULL ? _ ("You Know All the Rules!")
                                                         : _ ("Lesson Complete!");
}

/* The stars speak for themselves, and each task has said how to get more. */
static char *
write_text (DamierLessonEnd *self, guint skipped, const DamierLesson *next)
{
  GString *text = g_string_new (NULL);

  if (skipped > 0)
    g_string_printf (text,
                     ngettext ("You skipped %u task. Come back to it whenever you like.",
                               "You skipped %u tasks. Come back to them whenever you like.",
                               skipped),
                     skipped);
  if (skipped > 0 && next != NULL)
    g_string_append_c (text, '\n');
  if (is_game_to_play (self, next))
    g_string_append (text, next->invitation);
  else if (next != NULL)
    g_string_append_printf (text, _ ("Next lesson: %s"), next->title);
  return g_string_free (text, FALSE);
}

static void
show_tasks_done (DamierLessonEnd *self, const DamierLesson *lesson, const DamierLesson *next)
{
  DamierLessonScore score = damier_record_score (self->progress, lesson);
  g_autofree char *text = write_text (self, lesson->tasks->len - score.tasks_solved, next);

  damier_stars_set_earned (self->stars, score.stars);
  gtk_label_set_text (self->heading, choose_heading (self, lesson, next));
  gtk_label_set_text (self->text, text);
  gtk_button_set_label (GTK_BUTTON (self->again_button),
                        score.is_done ? _ ("_Do It Again") : _ ("_Do What You Skipped"));

  offer (self, self->full_game_button,
         lesson->offers_game || lesson->shortcut != NULL || next == NULL, lesson->rules->id);
  if (is_game_to_play (self, next))
    offer_short_game (self, next);
  else if (next != NULL)
    offer (self, self->next_button, TRUE, next->id);
  offer (self, self->again_button, score.stars < DAMIER_MAX_STARS, lesson->id);
}

/* The main button has the focus, so it is what tells a screen reader how the lesson went. */
static void
stress_main_button (DamierLessonEnd *self, const DamierLesson *lesson)
{
  g_autoptr (GString) summary = g_string_new (gtk_label_get_text (self->heading));
  g_autofree char *earned =
      damier_stars_describe (damier_record_score (self->progress, lesson).stars);

  if (lesson->kind == DAMIER_LESSON_TASKS)
    g_string_append_printf (summary, " %s.", earned);
  g_string_append_printf (summary, " %s %s", lesson->rule, gtk_label_get_text (self->text));
  gtk_widget_add_css_class (self->main_button, "suggested-action");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->main_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary->str, -1);
}

void
damier_lesson_end_show (DamierLessonEnd *self, const DamierLesson *lesson, const char *way_back)
{
  gboolean has_tasks = lesson->kind == DAMIER_LESSON_TASKS;

  gtk_widget_set_visible (GTK_WIDGET (self->stars), has_tasks);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), !has_tasks);
  gtk_label_set_text (self->title, lesson->title);
  gtk_label_set_text (self->rule, lesson->rule);
  damier_course_meter_show (self->meter, self->progress, lesson->course);

  withdraw_offers (self);
  if (way_back != NULL)
    gtk_button_set_label (GTK_BUTTON (self->return_button), way_back);
  offer (self, self->return_button, way_back != NULL, NULL);
  if (has_tasks)
    show_tasks_done (self, lesson, damier_lesson_get_next (lesson));
  else
    show_short_game (self, lesson, damier_lesson_get_next (lesson));
  stress_main_button (self, lesson);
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
  self->context = context;
  self->progress = damier_context_get_progress (context);
  damier_settings_bind_theme (damier_context_get_settings (context), self->picture);
}

static void
damier_lesson_end_class_init (DamierLessonEndClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = damier_lesson_end_grab_focus;
  widget_class->focus = damier_focus_inside;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "learn.map", NULL);

  g_type_ensure (DAMIER_TYPE_BOARD_PICTURE);
  g_type_ensure (DAMIER_TYPE_COURSE_METER);
  g_type_ensure (DAMIER_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/learn/lesson-end.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, stars);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, picture);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, title);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, rule);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, buttons);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, heading);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, text);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, meter);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, return_button);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, short_game_button);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, full_game_button);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, next_button);
  gtk_widget_class_bind_template_child (widget_class, DamierLessonEnd, again_button);
}

static void
damier_lesson_end_init (DamierLessonEnd *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
