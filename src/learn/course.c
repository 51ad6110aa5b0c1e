#include "learn/course.h"

#include <stdlib.h>

#include "learn/reader.h"
#include "lessons-resources.h"

#define FOLDER "/lessons/"

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Chapters come in the order of their files' names. The build has checked them. */
static gpointer
read_courses (gpointer unused)
{
  GResource *resource = damier_lessons_get_resource ();
  g_auto (GStrv) names =
      g_resource_enumerate_children (resource, FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  DamierReader *reader = damier_reader_new (FALSE);

  qsort ((void *) names, g_strv_length (names), sizeof *names, compare_names);
  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (FOLDER, *name, NULL);
      g_autoptr (GBytes) xml =
          g_resource_lookup_data (resource, path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
      g_autoptr (GError) error = NULL;

      if (!damier_reader_read (reader, *name, xml, &error))
        g_error ("%s", error->message);
    }
  return reader;
}

const DamierCourse *
damier_course_get (const DamierRules *rules)
{
  static GOnce once = G_ONCE_INIT;

  return damier_reader_get_course (g_once (&once, read_courses, NULL), rules);
}

typedef gboolean (*Test) (const DamierLesson *lesson, const char *wanted);

static gboolean
has_id (const DamierLesson *lesson, const char *id)
{
  return g_str_equal (lesson->id, id);
}

static gboolean
teaches_rule (const DamierLesson *lesson, const char *rule)
{
  return g_strv_contains ((const char *const *) lesson->teaches, rule);
}

static gboolean
has_theme (const DamierLesson *lesson, const char *theme)
{
  return g_strv_contains ((const char *const *) lesson->themes, theme);
}

static gboolean
has_task (const DamierLesson *lesson, const char *id)
{
  for (guint i = 0; i < lesson->tasks->len; i++)
    if (g_str_equal (((const DamierTask *) lesson->tasks->pdata[i])->id, id))
      return TRUE;
  return FALSE;
}

static gboolean
is_short_game (const DamierLesson *lesson, const char *unused)
{
  return lesson->kind == DAMIER_LESSON_SHORT_GAME;
}

static gboolean
is_shortcut (const DamierLesson *lesson, const char *unused)
{
  return lesson->shortcut != NULL;
}

static const DamierLesson *
find_in_course (const DamierCourse *self, Test test, const char *wanted)
{
  for (guint i = 0; wanted != NULL && i < self->lessons->len; i++)
    if (test (g_ptr_array_index (self->lessons, i), wanted))
      return g_ptr_array_index (self->lessons, i);
  return NULL;
}

static const DamierLesson *
find_anywhere (Test test, const char *wanted)
{
  const DamierLesson *found = NULL;

  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL && found == NULL;
       rules++)
    found = find_in_course (damier_course_get (*rules), test, wanted);
  return found;
}

const DamierLesson *
damier_lesson_find (const char *id)
{
  return find_anywhere (has_id, id);
}

const DamierLesson *
damier_lesson_find_for_rule (const char *rule)
{
  return find_anywhere (teaches_rule, rule);
}

const DamierLesson *
damier_course_find_rule (const DamierCourse *self, const char *rule)
{
  return find_in_course (self, teaches_rule, rule);
}

const DamierLesson *
damier_course_find_theme (const DamierCourse *self, const char *theme)
{
  return find_in_course (self, has_theme, theme);
}

const DamierLesson *
damier_course_find_task (const DamierCourse *self, const char *task_id)
{
  return find_in_course (self, has_task, task_id);
}

const DamierLesson *
damier_course_find_short_game (const DamierCourse *self)
{
  return find_in_course (self, is_short_game, "");
}

const DamierLesson *
damier_course_find_shortcut (const DamierCourse *self)
{
  return find_in_course (self, is_shortcut, "");
}

const DamierLesson *
damier_lesson_get_next (const DamierLesson *self)
{
  GPtrArray *lessons = self->course->lessons;
  guint index;

  if (!g_ptr_array_find (lessons, self, &index) || index + 1 == lessons->len)
    return NULL;
  return g_ptr_array_index (lessons, index + 1);
}
