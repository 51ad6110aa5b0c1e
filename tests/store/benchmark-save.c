/* How long one game takes to be saved into an archive of 11.7 MB, copy and syncs included. */

#include "support.h"

#include <time.h>

#include "pdn/reader.h"
#include "pdn/writer.h"
#include "store/disk.h"
#include "store/place.h"

#define GAMES "22600"
#define RUNS 5
#define TARGET_SECONDS 0.5

static int
compare_seconds (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
median (double *seconds)
{
  qsort (seconds, RUNS, sizeof *seconds, compare_seconds);
  return seconds[RUNS / 2];
}

static char *
write_archive (const char *program, GFile *file)
{
  g_autoptr (GSubprocess) child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, GAMES, NULL);
  g_autoptr (GBytes) bytes = NULL;

  g_assert_true (g_subprocess_communicate (child, NULL, NULL, &bytes, NULL, NULL));
  g_assert_true (damier_disk_write (g_file_peek_path (file), bytes, NULL));

  g_autoptr (GBytes) text = damier_pdn_decode (bytes, NULL);
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
  while (damier_pdn_reader_tell (reader).offset < g_bytes_get_size (text) / 2)
    damier_pdn_record_free (damier_pdn_reader_next (reader, NULL));
  return damier_place_of_game (text, damier_pdn_reader_tell (reader).offset);
}

static void
measure (Fixture *fixture, GFile *file, DamierWriteMode mode, char **place, const char *title)
{
  g_autoptr (DamierGame) game = damier_game_new (&damier_standard_rules, NULL);
  double wall[RUNS];
  double processor[RUNS];

  damier_game_set_tag (game, "Black", "Zoé");
  for (int i = 0; i < RUNS; i++)
    {
      damier_game_set_tag (game, "Round", i % 2 ? "1" : "2");

      g_autofree char *pdn = damier_pdn_write (game);
      clock_t start = clock ();
      g_test_timer_start ();
      g_autoptr (DamierWritten) written =
          damier_outside_write (fixture->folder, file, mode, *place, pdn, NULL);
      wall[i] = g_test_timer_elapsed ();
      processor[i] = (double) (clock () - start) / CLOCKS_PER_SEC;
      g_assert_nonnull (written->version);
      g_free (*place);
      *place = g_steal_pointer (&written->place);
    }
  g_test_message ("%s: %.2f s, with %.2f s of processor time", title, median (wall),
                  median (processor));
  if (median (wall) > TARGET_SECONDS)
    g_test_fail ();
}

static void
test_save (Fixture *fixture, gconstpointer program)
{
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "archive.pdn", NULL);
  g_autofree char *place = write_archive (program, file);

  measure (fixture, file, DAMIER_WRITE_GAME, &place, "a game in the middle");
  measure (fixture, file, DAMIER_WRITE_END, &place, "a game added");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/save/one-game-into-an-archive", Fixture, argv[1], fixture_set_up, test_save,
              fixture_tear_down);
  return g_test_run ();
}
