#include "config.h"

#include "app/learn/course-map.h"

#include "app/learn/course-meter.h"
#include "app/learn/lesson-card.h"
#include "app/learn/shortcut-button.h"
#include "app/practice/practice-card.h"
#include "app/widgets/appearance.h"
#include "app/widgets/focus.h"
#include "app/widgets/game-switcher.h"
#include "app/widgets/reset.h"
#include "app/widgets/scroll.h"
#include "board/picture.h"

#include <glib/gi18n.h>

struct _DamierCourseMap
{
  AdwBin parent_instance;

  DamierGameSwitcher *switcher;
  GtkLabel *summary;
  DamierBoardPicture *picture;
  GtkWidget *up_next_heading;
  GtkLabel *up_next;
  DamierCourseMeter *meter;
  GtkButton *continue_button;
  GtkButton *shortcut_button;
  DamierPracticeCard *practice_card;
  GtkBox *chapters;
  GtkWidget *reset_button;

  DamierContext *context;
  DamierProgress *progress;
  const DamierCourse *course; /* the one that the cards are of */
  GPtrArray *cards;
  DamierLessonCard *opened; /* the card last activated, or NULL */
  guint last_key;
};

G_DEFINE_FINAL_TYPE (DamierCourseMap, damier_course_map, ADW_TYPE_BIN)

static void
on_card_activated (DamierCourseMap *self, DamierLessonCard *card)
{
  self->opened = card;
  gtk_widget_activate_action (GTK_WIDGET (self), "learn.open", "s",
                              damier_lesson_card_get_lesson (card)->id);
}

static void
on_practice_started (DamierCourseMap *self)
{
  self->opened = NULL;
  gtk_widget_activate_action (GTK_WIDGET (self), "learn.practise", NULL);
}

static gboolean
note_key (DamierCourseMap *self, guint key)
{
  self->last_key = key;
  return GDK_EVENT_PROPAGATE;
}

/* Up and Down go on from one chapter to the next. GTK 4.8 gives the wrong direction for Up. */
static gboolean
on_keynav_failed (GtkWidget *lessons, GtkDirectionType direction, DamierCourseMap *self)
{
  GtkWidget *chapter = gtk_widget_get_parent (lessons);
  GtkWidget *above = gtk_widget_get_prev_sibling (chapter);
  GtkWidget *below = gtk_widget_get_next_sibling (chapter);

  if (self->last_key == GDK_KEY_Up)
    gtk_widget_child_focus (above ?: GTK_WIDGET (self->continue_button), GTK_DIR_TAB_BACKWARD);
  else if (self->last_key == GDK_KEY_Down && below != NULL)
    gtk_widget_child_focus (below, GTK_DIR_TAB_FORWARD);
  return TRUE;
}

static void
add_chapter (DamierCourseMap *self, const DamierChapter *chapter)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/ui/learn/chapter.ui");
  GtkFlowBox *lessons = GTK_FLOW_BOX (gtk_builder_get_object (builder, "lessons"));

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), chapter->title);
  for (guint i = 0; i < chapter->lessons->len; i++)
    {
      DamierLessonCard *card = damier_lesson_card_new (damier_context_get_settings (self->context),
                                                       chapter->lessons->pdata[i]);

      gtk_flow_box_append (lessons, GTK_WIDGET (card));
      g_ptr_array_add (self->cards, card);
    }
  g_signal_connect_swapped (lessons, "child-activated", G_CALLBACK (on_card_activated), self);
  g_signal_connect (lessons, "keynav-failed", G_CALLBACK (on_keynav_failed), self);
  gtk_box_append (self->chapters, GTK_WIDGET (gtk_builder_get_object (builder, "chapter")));
}

static void
set_course (DamierCourseMap *self, const DamierCourse *course)
{
  GtkWidget *chapter;

  self->course = course;
  self->opened = NULL;
  g_ptr_array_set_size (self->cards, 0);
  while ((chapter = gtk_widget_get_first_child (GTK_WIDGET (self->chapters))) != NULL)
    gtk_box_remove (self->chapters, chapter);
  for (guint i = 0; i < course->chapters->len; i++)
    add_chapter (self, course->chapters->pdata[i]);
  gtk_label_set_text (self->summary, _ (course->rules->summary));
}

static void
update_cards (DamierCourseMap *self, const DamierLesson *next)
{
  for (guint i = 0; i < self->cards->len; i++)
    {
      const DamierLesson *lesson = damier_lesson_card_get_lesson (self->cards->pdata[i]);

      damier_lesson_card_update (self->cards->pdata[i],
                                 damier_record_score (self->progress, lesson), lesson == next);
    }
}

static void
update_up_next (DamierCourseMap *self, const DamierLesson *next)
{
  const DamierRules *rules = self->course->rules;

  if (next != NULL)
    damier_lesson_fill_picture (self->picture, next);
  else
    {
      damier_board_picture_set_position (self->picture, rules, NULL);
      damier_board_picture_set_bottom_side (self->picture, rules->start.to_move);
    }
  gtk_widget_set_visible (self->up_next_heading, next != NULL);
  gtk_label_set_text (self->up_next, next != NULL ? next->title : _ ("Course Complete!"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->continue_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->up_next), -1);
}

/* It is of no more use once it has been taken. */
static void
update_shortcut (DamierCourseMap *self)
{
  const DamierLesson *lesson = damier_course_find_shortcut (self->course);
  gboolean is_done = lesson != NULL && damier_record_score (self->progress, lesson).is_done;

  damier_shortcut_button_show (self->shortcut_button, is_done ? NULL : self->course);
}

static void
update_continue (DamierCourseMap *self, const DamierLesson *next)
{
  gboolean has_begun = damier_record_find_last (self->progress, self->course) != NULL;
  const char *go_on = has_begun ? C_ ("course", "_Continue") : C_ ("course", "_Start");

  gtk_button_set_label (self->continue_button, next != NULL ? go_on : _ ("Play a _Full Game"));
  g_object_set (gtk_button_get_child (self->continue_button), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->continue_button), "s",
                                    next != NULL ? next->id : self->course->rules->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->continue_button),
                                  next != NULL ? "learn.open" : "win.new-game");
  gtk_widget_set_visible (self->reset_button, has_begun);
}

/* Progress changes with every move of a lesson, so the map catches up only when it is seen. */
static void
refresh (DamierCourseMap *self)
{
  const DamierCourse *course;
  const DamierLesson *next;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  course = damier_course_get (damier_game_switcher_get_rules (self->switcher));
  if (course != self->course)
    set_course (self, course);
  next = damier_record_find_next (self->progress, course);
  update_cards (self, next);
  update_up_next (self, next);
  update_continue (self, next);
  update_shortcut (self);
  damier_course_meter_show (self->meter, self->progress, course);
  damier_practice_card_update (self->practice_card, self->progress, course->rules);
}

static void
on_reset_clicked (DamierCourseMap *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->continue_button));
  damier_scroll_to (GTK_WIDGET (self->switcher), gtk_widget_get_height (GTK_WIDGET (self)));
  damier_offer_to_restore (self, _ ("Progress reset"), self->progress,
                           damier_record_reset (self->progress, self->course));
}

/* One who only looked into a lesson far down the map comes back to that spot. */
static gboolean
damier_course_map_grab_focus (GtkWidget *widget)
{
  DamierCourseMap *self = DAMIER_COURSE_MAP (widget);

  if (self->opened != NULL && damier_lesson_card_get_lesson (self->opened) ==
                                  damier_record_find_last (self->progress, self->course))
    return gtk_widget_grab_focus (GTK_WIDGET (self->opened));
  return gtk_widget_grab_focus (GTK_WIDGET (self->continue_button));
}

static void
damier_course_map_finalize (GObject *object)
{
  g_ptr_array_unref (DAMIER_COURSE_MAP (object)->cards);
  G_OBJECT_CLASS (damier_course_map_parent_class)->finalize (object);
}

void
damier_course_map_set_context (DamierCourseMap *self, DamierContext *context)
{
  self->context = context;
  self->progress = damier_context_get_progress (context);
  damier_settings_bind_theme (damier_context_get_settings (context), self->picture);
  g_settings_bind (damier_context_get_settings (context), "variant", self->switcher, "variant",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (self->progress, "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}

static void
damier_course_map_class_init (DamierCourseMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_course_map_finalize;
  widget_class->grab_focus = damier_course_map_grab_focus;
  widget_class->focus = damier_focus_inside;

  g_type_ensure (DAMIER_TYPE_BOARD_PICTURE);
  g_type_ensure (DAMIER_TYPE_COURSE_METER);
  g_type_ensure (DAMIER_TYPE_GAME_SWITCHER);
  g_type_ensure (DAMIER_TYPE_PRACTICE_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/learn/course-map.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierCourseMap, switcher);
  gtk_widget_class_bind_template_child (widget_class, DamierCourseMap, summary);
  gtk_widget_class_bind_template_child (widget_class, DamierCourseMap, up_next);
  gtk_widget_class_bind_template_child (widget_class, DamierCourseMap, picture);
  gtk_widget_class_bind_template_child (widget_class, DamierCourseMap, up_next_heading);
  gtk_widget_class_bind_template_child (widget_class, DamierCourseMap, meter);
  gtk_widget_class_bind_template_child (widget_class, DamierCourseMap, continue_button);
  gtk_widget_class_bind_template_child (widget_class, DamierCourseMap, shortcut_button);
  gtk_widget_class_bind_template_child (widget_class, DamierCourseMap, chapters);
  gtk_widget_class_bind_template_child (widget_class, DamierCourseMap, practice_card);
  gtk_widget_class_bind_template_child (widget_class, DamierCourseMap, reset_button);
  gtk_widget_class_bind_template_callback (widget_class, note_key);
  gtk_widget_class_bind_template_callback (widget_class, on_practice_started);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
}

static void
damier_course_map_init (DamierCourseMap *self)
{
  self->cards = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
