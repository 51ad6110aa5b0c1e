#include "config.h"

#include "app/learn/learn-page.h"

#include "app/learn/course-map.h"
#include "app/learn/demo-player.h"
#include "app/learn/lesson-end.h"
#include "app/learn/lesson-player.h"
#include "app/practice/practice-player.h"
#include "app/widgets/focus.h"
#include "app/widgets/main-window.h"
#include "play/course-record.h"

#include <glib/gi18n.h>

/* What is on screen, for the next launch. */
#define GROUP "Learn page"

struct _DamierLearnPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *map;
  DamierDemoPlayer *demo;
  DamierLessonPlayer *player;
  DamierLessonEnd *end;
  DamierPracticePlayer *practice;

  DamierContext *context;
  DamierProgress *progress;
  const DamierLesson *lesson; /* NULL on the map, and in the practice */
  char *origin;               /* the place to go back to, or NULL */
};

G_DEFINE_FINAL_TYPE (DamierLearnPage, damier_learn_page, ADW_TYPE_BIN)

static const char *
name_way_back (const char *origin)
{
  if (g_strcmp0 (origin, "play") == 0)
    return _ ("Back to Your _Game");
  if (g_strcmp0 (origin, "puzzles") == 0)
    return _ ("Back to the Pu_zzles");
  return NULL;
}

static void
set_origin (DamierLearnPage *self, const char *origin)
{
  g_free (self->origin);
  self->origin = name_way_back (origin) != NULL ? g_strdup (origin) : NULL;
}

/* The map and the rule book follow the game last chosen, and an open lesson is such a choice. */
static void
choose_game (DamierLearnPage *self)
{
  if (self->lesson != NULL)
    damier_context_set_rules (self->context, self->lesson->course->rules);
}

static void
show (DamierLearnPage *self, gpointer view, const DamierLesson *lesson)
{
  self->lesson = lesson;
  choose_game (self);
  gtk_stack_set_visible_child (self->stack, view);
  gtk_widget_grab_focus (view);
  if (view != self->player)
    damier_lesson_player_stop (self->player);
  if (view != self->practice)
    damier_practice_player_stop (self->practice);

  damier_progress_set_string (self->progress, GROUP, "lesson", lesson != NULL ? lesson->id : NULL);
  damier_progress_set_string (self->progress, GROUP, "origin", self->origin);
  damier_progress_set_boolean (self->progress, GROUP, "ended", view == self->end);
}

static void
show_map (DamierLearnPage *self)
{
  set_origin (self, NULL);
  show (self, self->map, NULL);
}

static void
show_end (DamierLearnPage *self)
{
  damier_lesson_end_show (self->end, self->lesson, name_way_back (self->origin));
  show (self, self->end, self->lesson);
}

static void
show_lesson (DamierLearnPage *self, const DamierLesson *lesson)
{
  switch (lesson->kind)
    {
    case DAMIER_LESSON_TASKS:
      damier_lesson_player_start (self->player, lesson, name_way_back (self->origin));
      show (self, self->player, lesson);
      break;
    case DAMIER_LESSON_DEMO:
      damier_demo_player_start (self->demo, lesson);
      show (self, self->demo, lesson);
      break;
    case DAMIER_LESSON_SHORT_GAME:
      damier_record_save_place (self->progress, lesson, NULL);
      self->lesson = lesson;
      set_origin (self, NULL);
      show_end (self);
      break;
    }
}

/* A short game may have been played since the page was last seen. */
static void
on_shown (DamierLearnPage *self)
{
  choose_game (self);
  if (gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->end))
    damier_lesson_end_show (self->end, self->lesson, name_way_back (self->origin));
}

void
damier_learn_page_show_course (DamierLearnPage *self, const DamierRules *rules)
{
  const DamierCourse *course = damier_course_get (rules);

  damier_context_set_rules (self->context, rules);
  if (damier_record_find_last (self->progress, course) != NULL)
    show_map (self);
  else
    damier_learn_page_start_lesson (self, ((DamierLesson *) course->lessons->pdata[0])->id, NULL);
}

void
damier_learn_page_start_lesson (DamierLearnPage *self, const char *id, const char *origin)
{
  const DamierLesson *lesson = damier_lesson_find (id);

  if (lesson == NULL)
    return;
  set_origin (self, origin);
  show_lesson (self, lesson);
}

/* One who goes on to another lesson keeps the way back to their game. */
static void
on_open (GtkWidget *widget, const char *name, GVariant *id)
{
  const DamierLesson *lesson = damier_lesson_find (g_variant_get_string (id, NULL));

  if (lesson != NULL)
    show_lesson (DAMIER_LEARN_PAGE (widget), lesson);
}

/* The page waits on the short game's lesson, so that the learner comes back to what follows it. */
static void
on_play (GtkWidget *widget, const char *name, GVariant *id)
{
  DamierLearnPage *self = DAMIER_LEARN_PAGE (widget);
  const DamierLesson *lesson = damier_lesson_find (g_variant_get_string (id, NULL));

  if (lesson == NULL)
    return;
  show_lesson (self, lesson);
  if (damier_record_is_game_on (damier_context_get_game (self->context), lesson))
    damier_show_place (self, "play");
  else
    gtk_widget_activate_action (widget, "win.short-game", "s", lesson->course->rules->id);
}

static void
on_practise (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DamierLearnPage *self = DAMIER_LEARN_PAGE (widget);

  if (damier_practice_player_start (self->practice, damier_context_get_rules (self->context)))
    show (self, self->practice, NULL);
}

static void
on_map (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_map (DAMIER_LEARN_PAGE (widget));
}

static void
on_return (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DamierLearnPage *self = DAMIER_LEARN_PAGE (widget);
  g_autofree char *origin = g_steal_pointer (&self->origin);

  show_map (self);
  if (origin != NULL)
    gtk_widget_activate_action (widget, "win.show-place", "s", origin);
}

static void
reopen (DamierLearnPage *self)
{
  g_autofree char *id = damier_progress_get_string (self->progress, GROUP, "lesson");
  g_autofree char *origin = damier_progress_get_string (self->progress, GROUP, "origin");

  self->lesson = id != NULL ? damier_lesson_find (id) : NULL;
  if (self->lesson == NULL)
    return;
  set_origin (self, origin);
  if (self->lesson->kind == DAMIER_LESSON_TASKS &&
      damier_progress_get_boolean (self->progress, GROUP, "ended"))
    show_end (self);
  else
    show_lesson (self,
                 damier_record_find_last (self->progress, self->lesson->course) ?: self->lesson);
}

static gboolean
damier_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (DAMIER_LEARN_PAGE (widget)->stack));
}

static void
damier_learn_page_finalize (GObject *object)
{
  g_free (DAMIER_LEARN_PAGE (object)->origin);
  G_OBJECT_CLASS (damier_learn_page_parent_class)->finalize (object);
}

GtkWidget *
damier_learn_page_new (DamierContext *context)
{
  DamierLearnPage *self = g_object_new (DAMIER_TYPE_LEARN_PAGE, NULL);

  self->context = context;
  self->progress = damier_context_get_progress (context);
  damier_course_map_set_context (DAMIER_COURSE_MAP (self->map), context);
  damier_demo_player_set_context (self->demo, context);
  damier_lesson_player_set_context (self->player, context);
  damier_lesson_end_set_context (self->end, context);
  damier_practice_player_set_context (self->practice, context);
  if (damier_practice_player_resume (self->practice))
    show (self, self->practice, NULL);
  else
    reopen (self);
  return GTK_WIDGET (self);
}

static void
damier_learn_page_class_init (DamierLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_learn_page_finalize;
  widget_class->grab_focus = damier_learn_page_grab_focus;
  widget_class->focus = damier_focus_inside;
  gtk_widget_class_install_action (widget_class, "learn.open", "s", on_open);
  gtk_widget_class_install_action (widget_class, "learn.play", "s", on_play);
  gtk_widget_class_install_action (widget_class, "learn.practise", NULL, on_practise);
  gtk_widget_class_install_action (widget_class, "learn.map", NULL, on_map);
  gtk_widget_class_install_action (widget_class, "learn.return", NULL, on_return);

  g_type_ensure (DAMIER_TYPE_COURSE_MAP);
  g_type_ensure (DAMIER_TYPE_DEMO_PLAYER);
  g_type_ensure (DAMIER_TYPE_LESSON_END);
  g_type_ensure (DAMIER_TYPE_LESSON_PLAYER);
  g_type_ensure (DAMIER_TYPE_PRACTICE_PLAYER);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/learn/learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierLearnPage, stack);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnPage, map);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnPage, demo);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnPage, player);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnPage, end);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnPage, practice);
  gtk_widget_class_bind_template_callback (widget_class, on_shown);
  gtk_widget_class_bind_template_callback (widget_class, show_end);
  gtk_widget_class_bind_template_callback (widget_class, show_map);
}

static void
damier_learn_page_init (DamierLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
