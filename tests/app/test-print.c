/* Each thing that Damier prints is written as a PDF, on A4 and on Letter, and read back with
 * Poppler's tools. With DAMIER_PRINT_FOLDER set, the files are left there to look at. */

#include <cairo-pdf.h>
#include <glib/gstdio.h>

#include "../play/support.h"
#include "app/print/contents.h"
#include "learn/coach/rule-book.h"
#include "pdn/reader.h"
#include "store/listed-game.h"

#define PROBLEMS                                                                                   \
  "[Event \"<b>Shot</b> & co\"][FEN \"B:W25,27,29:B9,14,18\"] 18-22 25x18 14x23x32 1-0\n"          \
  "[Event \"False\"][FEN \"W:WK1:BK32\"] 0-1\n"

#define GAME                                                                                        \
  "[Event \"Été <i>\"][Black \"Ann\"][White \"Bob\"] 11-15 23-19 8-11 22-17 {A quiet %s start.} " \
  "4-8! (11-16 {Sharper.} 24-20) 17-13 15-18 24-20 0-1"

typedef struct
{
  const char *name;
  double width;
  double height;
} Paper;

/* What GTK leaves of each, inside its default margins. */
static const Paper papers[] = { { "a4", 559, 783 }, { "letter", 576, 733 } };

static char *
run (const char *const *command)
{
  char *output = NULL;
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &output, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return output;
}

static guint
write_pdf (DamierPages *pages, const Paper *paper, const char *path)
{
  cairo_surface_t *surface = cairo_pdf_surface_create (path, paper->width, paper->height);
  cairo_t *cr = cairo_create (surface);
  PangoContext *pango = pango_cairo_create_context (cr);
  guint n_pages;

  pango_cairo_context_set_resolution (pango, 72);
  n_pages = damier_pages_lay_out (pages, pango, paper->width, paper->height);
  for (guint page = 0; page < n_pages; page++)
    {
      damier_pages_draw (pages, cr, page);
      cairo_show_page (cr);
    }
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  g_object_unref (pango);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return n_pages;
}

/* Lines may break anywhere, so texts are compared without their spaces. */
static char *
squeeze (const char *text)
{
  g_autoptr (GRegex) spaces = g_regex_new ("[ \\n\\x{a0}\\x{2060}]", 0, 0, NULL);
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_ALL_COMPOSE);

  return g_regex_replace_literal (spaces, plain, -1, 0, "", 0, NULL);
}

/* The text of each page. Poppler leaves out what lies beyond the paper. */
static GStrv
print (DamierPages *pages, const Paper *paper, const char *name)
{
  const char *folder = g_getenv ("DAMIER_PRINT_FOLDER");
  g_autofree char *path =
      g_strdup_printf ("%s/%s-%s.pdf", folder ?: g_test_get_dir (G_TEST_BUILT), name, paper->name);
  guint n_pages = write_pdf (pages, paper, path);
  g_autofree char *text = run ((const char *[]){ "pdftotext", "-raw", path, "-", NULL });
  g_autofree char *images = run ((const char *[]){ "pdfimages", "-list", path, NULL });
  g_autofree char *squeezed = squeeze (text);
  GStrv texts = g_strsplit (squeezed, "\f", (int) n_pages);

  g_assert_cmpuint (g_strv_length (texts), ==, n_pages);
  g_assert_true (g_str_has_suffix (images, "-\n"));
  if (folder == NULL)
    g_remove (path);
  return texts;
}

static gboolean
has (const char *page, const char *words)
{
  g_autofree char *squeezed = squeeze (words);

  return strstr (page, squeezed) != NULL;
}

static void
keep_sheet (GObject *source, GAsyncResult *result, gpointer sheet)
{
  *(DamierWorksheet **) sheet = damier_worksheet_make_finish (result, NULL);
}

static void
test_puzzles_come_six_to_a_page (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) puzzles =
      damier_worksheet_choose_puzzles (damier_rules_get_game (rules), NULL, 750, 7, rand);
  g_autoptr (DamierWorksheet) sheet = NULL;
  g_autoptr (DamierPages) pages = NULL;

  damier_worksheet_make_of_puzzles_async (puzzles, NULL, keep_sheet, &sheet);
  wait_until (sheet != NULL);
  pages = damier_pages_for_worksheet (sheet);
  for (gsize p = 0; p < G_N_ELEMENTS (papers); p++)
    {
      g_autofree char *name = g_strconcat ("puzzles-", ((const DamierRules *) rules)->id, NULL);
      g_auto (GStrv) texts = print (pages, &papers[p], name);

      g_assert_cmpuint (g_strv_length (texts), ==, 3);
      g_assert_true (g_str_has_prefix (texts[2], "Answers") && has (texts[2], "3 / 3"));
      for (guint i = 0; i < 7; i++)
        {
          const DamierWorksheetItem *item = &g_array_index (sheet->items, DamierWorksheetItem, i);
          g_autofree char *caption =
              g_strdup_printf ("%u. %s %s to move", i + 1, item->title,
                               item->solver == DAMIER_BLACK ? "Black" : "White");

          g_assert_true (has (texts[i / 6], caption));
          g_assert_true (g_str_has_prefix (item->answer, "1"));
          g_assert_true (has (texts[2], item->answer) && !has (texts[i / 6], item->answer));
        }
    }
}

static void
test_problems_have_their_answers (void)
{
  g_autoptr (GBytes) text = g_bytes_new_static (PROBLEMS, strlen (PROBLEMS));
  g_autoptr (DamierCollection) file = damier_collection_new (text);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (DamierTables) tables = open_tables ();
  g_autoptr (DamierWorksheet) sheet = NULL;
  g_autoptr (DamierPages) pages = NULL;
  g_auto (GStrv) texts = NULL;

  damier_collection_index (file, NULL, NULL);
  for (guint i = 0; i < 2; i++)
    g_ptr_array_add (games, damier_listed_game_new (file, i));
  damier_worksheet_make_of_games_async ("Club", games, tables, NULL, keep_sheet, &sheet);
  wait_until (sheet != NULL);
  pages = damier_pages_for_worksheet (sheet);
  texts = print (pages, &papers[0], "problems");
  g_assert_cmpuint (g_strv_length (texts), ==, 2);
  g_assert_true (has (
      texts[0], "Club 1. <b>Shot</b> & co Black to move and win 2. False White to move and draw"));
  g_assert_true (has (texts[1], "1. 18-22 25x18 2. 14x23x32 2. False Damier would play: 1… 1-"));
  g_assert_true (has (texts[1], "the endgame tables show that this is a draw."));
}

static void
test_a_game_has_its_comments_and_diagrams (void)
{
  g_autoptr (GBytes) text = g_bytes_new_static (GAME, strlen (GAME));
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
  g_autoptr (DamierPdnRecord) record = damier_pdn_reader_next (reader, NULL);
  g_autoptr (DamierPages) pages = damier_pages_for_game (record->game, NULL);

  for (gsize p = 0; p < G_N_ELEMENTS (papers); p++)
    {
      g_auto (GStrv) texts = print (pages, &papers[p], "game");

      g_assert_cmpuint (g_strv_length (texts), ==, 1);
      g_assert_true (
          has (texts[0],
               "Été <i> Standard Checkers Black: Ann White: Bob Opening: Old Fourteenth "
               "1. 11-15 23-19 2. 8-11 22-17 After 2… 22-17 A quiet %s start. 3. 4-8! "
               "3. 11-16 Sharper. 3… 24-20 3… 17-13 4. 15-18 24-20 After 4… 24-20 White wins"));
    }
}

static void
test_a_long_comment_flows_or_is_refused (void)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, NULL, "11-15");
  g_autoptr (GString) comment = g_string_new (NULL);
  g_autoptr (DamierPages) pages = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) texts = NULL;
  g_autofree char *all = NULL;
  g_auto (GStrv) words = NULL;

  for (int i = 0; i < 3000; i++)
    g_string_append (comment, "word ");
  damier_game_set_note (game, damier_game_get_cursor (game), DAMIER_NOTE_COMMENT, comment->str);
  pages = damier_pages_for_game (game, NULL);
  texts = print (pages, &papers[1], "comment");
  all = g_strjoinv ("", texts);
  words = g_strsplit (all, "word", -1);
  g_assert_cmpuint (g_strv_length (texts), >, 1);
  g_assert_cmpuint (g_strv_length (words), ==, 3001);

  while (comment->len < 600000)
    g_string_append (comment, "word ");
  damier_game_set_note (game, damier_game_get_cursor (game), DAMIER_NOTE_COMMENT, comment->str);
  g_assert_null (damier_pages_for_game (game, &error));
  g_assert_nonnull (error);
}

static void
test_the_rules_are_whole (gconstpointer rules)
{
  g_autoptr (DamierRuleBook) book = damier_rule_book_load (rules);
  g_autoptr (DamierPages) pages = damier_pages_for_rules (rules);
  g_autofree char *name = g_strconcat ("rules-", ((const DamierRules *) rules)->id, NULL);

  for (gsize p = 0; p < G_N_ELEMENTS (papers); p++)
    {
      g_auto (GStrv) texts = print (pages, &papers[p], name);
      g_autofree char *all = g_strjoinv ("", texts);

      g_assert_cmpuint (g_strv_length (texts), <=, 2);
      g_assert_true (has (all, book->source));
      for (guint i = 0; i < book->sections->len; i++)
        g_assert_true (has (all, ((const DamierRuleSection *) book->sections->pdata[i])->title));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("puzzles-come-six-to-a-page", test_puzzles_come_six_to_a_page);
  add_test_for_each_game ("the-rules-are-whole", test_the_rules_are_whole);
  g_test_add_func ("/print/problems-have-their-answers", test_problems_have_their_answers);
  g_test_add_func ("/print/a-game-has-its-comments-and-diagrams",
                   test_a_game_has_its_comments_and_diagrams);
  g_test_add_func ("/print/a-long-comment-flows-or-is-refused",
                   test_a_long_comment_flows_or_is_refused);
  return g_test_run ();
}
