/* A child plays at random and is killed at a seeded moment. It prints each state that it reaches,
 * and a line whenever the library says that all is saved. The next launch must show a state no
 * older than that line, and every game must still be there, whole. */

#include "support.h"

#include <stdio.h>
#include <unistd.h>

#include "../rules/support.h"
#include "pdn/writer.h"
#include "store/disk.h"
#include "store/document-private.h"

#define KILLS 200
#define KILLS_PER_FOLDER 20
#define LONGEST_LIFE_MICROSECONDS 25000
#define SAVED "saved "

static char *
describe (DamierDocument *document)
{
  g_autofree char *text = damier_pdn_write (damier_document_get_game (document));

  return g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);
}

static void
print_state (const char *prefix, DamierDocument *document)
{
  g_autofree char *state = describe (document);

  dprintf (STDOUT_FILENO, "%s%s %s\n", prefix, state,
           damier_document_is_draft (document) ? "-" : damier_document_get_name (document));
}

static DamierDocument *
start_any_game (DamierLibrary *library, GRand *rand)
{
  const DamierRules *const *all = damier_rules_all ();
  g_autoptr (DamierGame) game = damier_game_new (all[g_rand_int_range (rand, 0, 3)], NULL);
  DamierDocument *document = damier_library_add (library, game);

  damier_library_set_current (library, document);
  return document;
}

static void
change (DamierGame *game, GRand *rand)
{
  g_autofree char *text = g_strdup_printf ("Été %u", g_rand_int (rand));
  int kind = g_rand_int_range (rand, 0, 10);
  DamierMove move;

  if (kind == 0)
    damier_game_set_tag (game, "Black", text);
  else if (kind == 1)
    damier_game_set_note (game, damier_game_get_cursor (game), DAMIER_NOTE_COMMENT, text);
  else if (kind > 3 &&
           pick_move (rand, damier_game_get_rules (game), damier_game_get_position (game), &move))
    damier_game_play (game, &move, NULL);
  else if (damier_game_can_undo (game))
    damier_game_undo (game);
}

static void
wait_until_all_is_saved (DamierLibrary *library, DamierDocument *document)
{
  wait_until_saved (document);
  g_assert_true (damier_library_flush (library));
  print_state (SAVED, document);
}

G_GNUC_NORETURN static void
play_until_killed (const char *folder, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (DamierLibrary) library = damier_library_new (folder);
  g_autoptr (DamierDocument) document = damier_library_resume (library);

  if (document == NULL)
    document = start_any_game (library, rand);
  wait_until_all_is_saved (library, document);

  for (;;)
    {
      if (g_rand_int_range (rand, 0, 12) > 0)
        change (damier_document_get_game (document), rand);
      else
        {
          g_object_unref (document);
          document = start_any_game (library, rand);
        }
      print_state ("", document);
      g_main_context_iteration (NULL, FALSE);
      if (g_rand_int_range (rand, 0, 3) == 0)
        wait_until_all_is_saved (library, document);
    }
}

static GPtrArray *
run_and_kill (const char *program, Fixture *fixture, GRand *rand)
{
  g_autofree char *seed = g_strdup_printf ("%u", g_rand_int (rand));
  g_autoptr (GSubprocess) child = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program,
                                                    "--play", fixture->folder, seed, NULL);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (child));
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);
  char *line = g_data_input_stream_read_line (output, NULL, NULL, NULL);

  g_usleep (g_rand_int_range (rand, 0, LONGEST_LIFE_MICROSECONDS));
  g_subprocess_force_exit (child);
  for (; line != NULL; line = g_data_input_stream_read_line (output, NULL, NULL, NULL))
    g_ptr_array_add (lines, line);

  g_subprocess_wait (child, NULL, NULL);
  g_assert_cmpint (g_subprocess_get_term_sig (child), ==, SIGKILL);
  return lines;
}

static void
assert_resumes_recent_state (Fixture *fixture, GPtrArray *lines)
{
  g_autoptr (DamierDocument) resumed = damier_library_resume (fixture->library);
  g_autofree char *state = NULL;

  g_assert_cmpstr (damier_library_get_problem (fixture->library), ==, NULL);
  state = describe (resumed);
  for (guint i = lines->len - 1; strstr (lines->pdata[i], state) == NULL; i--)
    g_assert_false (g_str_has_prefix (lines->pdata[i], SAVED));
}

/* Each game that was said to be saved holds that state, or a later one of its own. */
static void
assert_no_game_is_lost (Fixture *fixture, GPtrArray *lines)
{
  g_autoptr (GHashTable) checked = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean is_saved = FALSE;

  for (guint i = lines->len; i-- > 0;)
    {
      const char *name = strrchr (lines->pdata[i], ' ') + 1;
      g_autoptr (DamierDocument) document = NULL;
      g_autofree char *state = NULL;

      is_saved |= g_str_has_prefix (lines->pdata[i], SAVED);
      if (g_str_equal (name, "-") || g_hash_table_contains (checked, name))
        continue;
      document = damier_library_open (fixture->library, name, NULL);
      state = document != NULL ? describe (document) : NULL;
      if (state != NULL && strstr (lines->pdata[i], state) != NULL)
        g_hash_table_add (checked, (gpointer) name);
      else
        g_assert_false (is_saved);
    }
}

static void
assert_no_file_is_torn (Fixture *fixture)
{
  g_autofree char *folder = path_of (fixture, "games");
  g_auto (GStrv) names = damier_disk_list (folder);

  for (char **name = names; *name != NULL; name++)
    if (g_str_has_suffix (*name, ".pdn"))
      {
        g_autoptr (DamierDocument) document = damier_library_open (fixture->library, *name, NULL);
        g_autofree char *file = g_build_filename ("games", *name, NULL);
        g_autofree char *whole = NULL;

        g_assert_nonnull (document);
        whole = damier_pdn_write (damier_document_get_game (document));
        assert_file (fixture, file, whole);
      }
}

static void
test_kills (gconstpointer program)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int folder = 0; folder < KILLS / KILLS_PER_FOLDER; folder++)
    {
      Fixture fixture;

      fixture_set_up (&fixture, NULL);
      for (int i = 0; i < KILLS_PER_FOLDER; i++)
        {
          g_autoptr (GPtrArray) lines = run_and_kill (program, &fixture, rand);

          relaunch (&fixture);
          assert_resumes_recent_state (&fixture, lines);
          assert_no_game_is_lost (&fixture, lines);
        }
      assert_no_file_is_torn (&fixture);
      fixture_tear_down (&fixture, NULL);
    }
}

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "--play"))
    play_until_killed (argv[2], (guint32) g_ascii_strtoull (argv[3], NULL, 10));

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/kills/nothing-is-lost-or-torn", argv[0], test_kills);
  return g_test_run ();
}
