/* A lesson file with a mistake is refused, with its name and the line. */

#include "learn/reader.h"

static const char right[] =
    "<chapter id='c' game='standard'>\n"
    "  <title>Chapter</title>\n"
    "  <lesson id='l' teaches='S3'>\n"
    "    <title>Lesson</title><rule>Rule</rule>\n"
    "    <task id='t' position='B:W22,29:B6,10,14' arrows='14-18' marks='22'>\n"
    "      <goal kind='take' par='2'/>\n"
    "      <text>Offer a man,\n"
    "            then take one.</text>\n"
    "      <idea>Idea</idea>\n"
    "      <remark from='10'>Remark</remark>\n"
    "      <tip after='14-18 22x15'>Tip</tip>\n"
    "    </task>\n"
    "  </lesson>\n"
    "  <lesson id='d'><title>Demo</title><rule>Win</rule>\n"
    "    <step>Set-up</step>\n"
    "    <step moves='11-15 24-19'>Moves</step>\n"
    "    <step position='B:W15:B10'>Later</step>\n"
    "    <step moves='10x19'>Won</step>\n"
    "  </lesson>\n"
    "  <lesson id='g'><title>Game</title><rule>Play</rule><short-game>Go</short-game></lesson>\n"
    "</chapter>\n";

static gboolean
read_text (DamierReader *reader, const char *text, gsize length, GError **error)
{
  g_autoptr (GBytes) xml = g_bytes_new (text, length);

  return damier_reader_read (reader, "a.xml", xml, error);
}

static void
test_right (void)
{
  g_autoptr (DamierReader) reader = damier_reader_new (TRUE);
  const DamierLesson *lesson;
  const DamierTask *task;

  g_assert_true (read_text (reader, right, strlen (right), NULL));
  lesson = damier_reader_get_course (reader, &damier_standard_rules)->lessons->pdata[0];
  task = lesson->tasks->pdata[0];
  g_assert_cmpstr (task->id, ==, "l/t");
  g_assert_cmpstr (task->text, ==, "Offer a man, then take one.");
  g_assert_cmpuint (task->goal.moves, ==, 2);
  g_assert_false (task->names_squares);

  lesson = damier_lesson_get_next (lesson);
  g_assert_cmpint (lesson->kind, ==, DAMIER_LESSON_DEMO);
  g_assert_cmpuint (lesson->steps->len, ==, 4);
  g_assert_cmpuint (g_array_index (lesson->steps, DamierDemoStep, 1).plies->len, ==, 2);
  g_assert_cmpstr (damier_lesson_get_next (lesson)->invitation, ==, "Go");
}

static void
test_mistakes (void)
{
  static const char *const mistakes[][3] = {
    { "'standard'", "'chess'", "a.xml:1: no game is called “chess”" },
    { "<title>Chapter</title>", "", "a.xml:1: <title> is missing" },
    { "id='l'", "id='c'", "a.xml:3: the id “c” is used twice" },
    { "id='l'", "id='L'", "a.xml:3: an id has only small letters" },
    { "'S3'", "'three'", "a.xml:3: “three” is not the id of a rule" },
    { ">Lesson<", "><", "a.xml:4: <title> is empty" },
    { "B6,", "B22,", "a.xml:5: " },
    { "marks='22'", "marks='33'", "a.xml:5: “33” is not a square" },
    { "marks=", "mark=", "a.xml:5: “mark” does not belong in this <task>" },
    { "arrows='14-18'", "arrows='14'", "a.xml:5: “14” is not a move" },
    { "marks='22'", "opponent='sleeps'", "a.xml:5: “opponent” can only be “waits”" },
    { "<idea>Idea</idea>", "", "a.xml:5: <idea> is missing" },
    { "'take'", "'fly'", "a.xml:6: no goal is called “fly”" },
    { "par='2'", "", "a.xml:6: <goal> needs “par”" },
    { "par='2'", "par='3'", "a.xml:6: par is 2, not 3" },
    { "par='2'", "par='1'", "a.xml:6: the goal cannot be forced within moves=\"1\"" },
    { "10,14' arrows='14-18' marks='22'>\n      <goal kind='take' par='2'",
      "7,10,14'>\n<goal kind='win-ending' par='9'", "a.xml:6: no table knows this ending" },
    { "'take' par='2'", "'pick' what='best'", "a.xml:6: no squares are called “best”" },
    { "'take' par='2'", "'pick' what='threatened'", "a.xml:6: this goal names no square" },
    { "'take' par='2'", "'try' move='6-9' reason='x'", "a.xml:6: 6-9 is not forbidden" },
    { "'take' par='2'", "'try' move='6-1' reason='x'",
      "a.xml:6: 6-1 is refused as “man-moves-back”" },
    { "</idea>", "</idae>", "a.xml:9: " },
    { "remark", "note", "a.xml:10: <note> does not belong here" },
    { "14-18 22x15", "14-18", "a.xml:11: “after” must be legal moves" },
    { "<rule>Rule</rule>", "", "a.xml:3: <rule> is missing" },
    { "id='t'", "id='a/b/c'", "a.xml:5: an id has only small letters" },
    { "<step>", "<step position='B:W15:B10'>", "a.xml:15: “position” does not belong" },
    { "24-19", "24-15", "a.xml:16: move 2 of this step is not legal" },
    { "B:W15:B10", "B:W15,32:B10", "a.xml:14: the last step must win the game" },
    { "<short-game>Go</short-game>", "", "a.xml:20: a lesson has either" },
    { "id='g'", "id='g' teaches='S1'", "a.xml:20: only a lesson with tasks can teach" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autoptr (DamierReader) reader = damier_reader_new (TRUE);
      g_autoptr (GString) text = g_string_new (right);
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (text, mistakes[i][0], mistakes[i][1], 0), >, 0);
      g_assert_false (read_text (reader, text->str, text->len, &error));
      if (!g_str_has_prefix (error->message, mistakes[i][2]))
        g_test_fail_printf ("“%s” instead of “%s”", error->message, mistakes[i][2]);
    }
}

/* Whatever one missing character does to the file, the answer is a lesson or a place. */
static void
test_slips (void)
{
  for (gsize i = 0; i < strlen (right); i++)
    {
      g_autoptr (DamierReader) reader = damier_reader_new (TRUE);
      g_autoptr (GString) text = g_string_erase (g_string_new (right), (gssize) i, 1);
      g_autoptr (GError) error = NULL;

      if (!read_text (reader, text->str, text->len, &error))
        g_assert_true (g_regex_match_simple ("^a\\.xml:\\d+: .", error->message, 0, 0));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reader/reads-a-lesson", test_right);
  g_test_add_func ("/reader/names-the-line-of-a-mistake", test_mistakes);
  g_test_add_func ("/reader/survives-any-slip", test_slips);
  return g_test_run ();
}
