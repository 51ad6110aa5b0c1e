#include "learn/reader.h"

#include <gio/gio.h>

#include "learn/task-reader.h"

#define ID_CHARACTERS G_CSET_a_2_z G_CSET_DIGITS "-"

struct _DamierReader
{
  gboolean searches;
  GHashTable *courses; /* DamierRules → DamierCourse */
  GHashTable *ids;
};

static void
lesson_free (gpointer data)
{
  DamierLesson *lesson = data;

  g_free (lesson->id);
  g_free (lesson->title);
  g_free (lesson->rule);
  g_free (lesson->invitation);
  g_free (lesson->shortcut);
  g_array_unref (lesson->steps);
  g_strfreev (lesson->teaches);
  g_strfreev (lesson->themes);
  g_ptr_array_unref (lesson->tasks);
  g_free (lesson);
}

static void
chapter_free (gpointer data)
{
  DamierChapter *chapter = data;

  g_free (chapter->id);
  g_free (chapter->title);
  g_ptr_array_unref (chapter->lessons);
  g_free (chapter);
}

static void
course_free (gpointer data)
{
  DamierCourse *course = data;

  g_ptr_array_unref (course->chapters);
  g_ptr_array_unref (course->lessons);
  g_free (course);
}

DamierReader *
damier_reader_new (gboolean searches)
{
  DamierReader *self = g_new0 (DamierReader, 1);

  self->searches = searches;
  self->courses = g_hash_table_new_full (NULL, NULL, NULL, course_free);
  self->ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    {
      DamierCourse *course = g_new0 (DamierCourse, 1);

      course->rules = *rules;
      course->chapters = g_ptr_array_new_with_free_func (chapter_free);
      course->lessons = g_ptr_array_new_with_free_func (lesson_free);
      g_hash_table_insert (self->courses, (gpointer) *rules, course);
    }
  return self;
}

void
damier_reader_free (DamierReader *self)
{
  g_hash_table_unref (self->courses);
  g_hash_table_unref (self->ids);
  g_free (self);
}

const DamierCourse *
damier_reader_get_course (DamierReader *self, const DamierRules *rules)
{
  return g_hash_table_lookup (self->courses, damier_rules_get_game (rules));
}

/* A task's id starts with its lesson's. One that has moved to another lesson is written whole, and
 * so keeps the stars stored under it. */
static char *
read_id (DamierReader *self, DamierElement *element, const char *lesson_id)
{
  const char *own = damier_element_require (element, "id");
  const char *rest = own + strspn (own, ID_CHARACTERS);
  gboolean has_moved = lesson_id != NULL && *rest == '/';
  char *id =
      lesson_id != NULL && !has_moved ? g_strconcat (lesson_id, "/", own, NULL) : g_strdup (own);

  if (has_moved)
    rest += 1 + strspn (rest + 1, ID_CHARACTERS);
  if (*rest != '\0')
    damier_element_fail (element, "an id has only small letters, digits and hyphens");
  if (!g_hash_table_add (self->ids, g_strdup (id)))
    damier_element_fail (element, "the id “%s” is used twice", id);
  return id;
}

/* Once a lesson has taught the names of the squares, all that follow may use them. */
static gboolean
knows_names (const DamierCourse *course)
{
  for (guint i = 0; i < course->lessons->len; i++)
    {
      const GPtrArray *tasks = ((const DamierLesson *) course->lessons->pdata[i])->tasks;

      if (tasks->len > 0 && ((const DamierTask *) tasks->pdata[0])->names_squares)
        return TRUE;
    }
  return FALSE;
}

static void
read_tasks (DamierReader *self, DamierElement *element, DamierLesson *lesson)
{
  gboolean names_squares =
      damier_element_has (element, "names-squares", "yes") || knows_names (lesson->course);
  DamierElement *child;

  while ((child = damier_element_take (element, "task")) != NULL)
    {
      DamierTask *task = damier_task_read (child, lesson->rules, self->searches);

      task->id = read_id (self, child, lesson->id);
      task->names_squares = names_squares;
      g_ptr_array_add (lesson->tasks, task);
    }
}

static DamierLessonKind
find_kind (DamierElement *element, const DamierLesson *lesson)
{
  if ((lesson->tasks->len > 0) + (lesson->steps->len > 0) + (lesson->invitation != NULL) != 1)
    damier_element_fail (element, "a lesson has either <task>s, <step>s or a <short-game>");
  if (lesson->tasks->len > 0)
    return DAMIER_LESSON_TASKS;
  if (lesson->teaches[0] != NULL || lesson->themes[0] != NULL)
    damier_element_fail (element, "only a lesson with tasks can teach a rule or a theme");
  return lesson->steps->len > 0 ? DAMIER_LESSON_DEMO : DAMIER_LESSON_SHORT_GAME;
}

static DamierLesson *
read_lesson (DamierReader *self, DamierElement *element, const DamierRules *rules)
{
  DamierLesson *lesson = g_new0 (DamierLesson, 1);

  lesson->id = read_id (self, element, NULL);
  lesson->title = damier_text_read (element, "title", TRUE);
  lesson->rule = damier_text_read (element, "rule", TRUE);
  lesson->course = damier_reader_get_course (self, rules);
  lesson->rules = rules;
  lesson->teaches = damier_rule_ids_read (element, "teaches");
  lesson->themes = damier_element_get_words (element, "themes");
  lesson->offers_game = damier_element_has (element, "offers-game", "yes");
  lesson->shortcut = damier_text_read (element, "shortcut", FALSE);
  lesson->tasks = g_ptr_array_new_with_free_func ((GDestroyNotify) damier_task_unref);
  read_tasks (self, element, lesson);
  lesson->steps = damier_demo_read (element, rules);
  lesson->invitation = damier_text_read (element, "short-game", FALSE);
  lesson->kind = find_kind (element, lesson);
  return lesson;
}

static void
read_chapter (DamierReader *self, DamierElement *element)
{
  const char *game = damier_element_require (element, "game");
  const DamierRules *rules = damier_rules_find (game);
  const DamierCourse *course = rules != NULL ? damier_reader_get_course (self, rules) : NULL;
  DamierChapter *chapter;
  DamierElement *child;

  if (course == NULL)
    {
      damier_element_fail (element, "no game is called “%s”", game);
      return;
    }

  chapter = g_new0 (DamierChapter, 1);
  chapter->id = read_id (self, element, NULL);
  chapter->title = damier_text_read (element, "title", TRUE);
  chapter->lessons = g_ptr_array_new ();
  g_ptr_array_add (course->chapters, chapter);

  while ((child = damier_element_take (element, "lesson")) != NULL)
    {
      DamierLesson *lesson = read_lesson (self, child, rules);

      g_ptr_array_add (chapter->lessons, lesson);
      g_ptr_array_add (course->lessons, lesson);
    }
  if (chapter->lessons->len == 0)
    damier_element_fail (element, "a chapter needs a <lesson>");
}

gboolean
damier_reader_read (DamierReader *self, const char *name, GBytes *xml, GError **error)
{
  g_autoptr (DamierElement) document = damier_element_parse (name, xml);
  DamierElement *chapter = damier_element_take (document, "chapter");

  if (chapter == NULL)
    damier_element_fail (document, "<chapter> is missing");
  else
    read_chapter (self, chapter);
  return damier_element_check (document, error);
}

gboolean
damier_reader_read_files (DamierReader *self, char *const *paths, GError **error)
{
  for (; *paths != NULL; paths++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (*paths);
      g_autoptr (GBytes) xml = g_file_load_bytes (file, NULL, NULL, error);

      if (xml == NULL || !damier_reader_read (self, *paths, xml, error))
        return FALSE;
    }
  return TRUE;
}
