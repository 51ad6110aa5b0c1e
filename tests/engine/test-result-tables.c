/* The making, keeping and mending of result tables. Here two pieces are made unasked and three on
 * request, which takes no time. */

#include "engine/result-endgames.h"
#include "engine/standard-endgames.h"
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define N_SLICES 9
#define N_UNASKED 3
#define NO_GATE G_MAXUINT

/* Two kings beat one; the position has no capture. */
#define WON "B:WK1:BK23,K27"
#define WON_SLICE "3-2k0m-1k0m"

typedef struct
{
  DamierResultEndgames kind;
  char *folder;
  DamierResultTables *tables;
  guint n_changes;
} Fixture;

/* The slices solved so far, and the one whose solving lasts until it is cancelled. All atomic. */
static guint n_solved;
static guint gate;
static gboolean is_at_gate;

static gboolean
solve_slice (guint number,
             DamierResultReader *reader,
             const DamierSolving *solving,
             DamierResultDraft *draft)
{
  if (number == (guint) g_atomic_int_get (&gate))
    {
      g_atomic_int_set (&is_at_gate, TRUE);
      g_atomic_int_set (&gate, NO_GATE);
      while (!g_cancellable_is_cancelled (solving->cancellable))
        g_usleep (1000);
    }
  g_atomic_int_inc (&n_solved);
  return damier_standard_results.solve_slice (number, reader, solving, draft);
}

static void
count_change (Fixture *fixture)
{
  g_assert_true (g_main_context_is_owner (NULL));
  fixture->n_changes++;
}

/* As the program does when it starts again. */
static void
reopen (Fixture *fixture, guint limit)
{
  if (fixture->tables != NULL)
    damier_result_tables_close (fixture->tables);
  g_clear_object (&fixture->tables);
  fixture->tables = damier_result_tables_new (&fixture->kind, fixture->folder, limit);
  g_signal_connect_swapped (fixture->tables, "changed", G_CALLBACK (count_change), fixture);
  n_solved = 0;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->kind = damier_standard_results;
  fixture->kind.unasked_pieces = 2;
  fixture->kind.offer.pieces = 3;
  fixture->kind.n_slices = N_SLICES;
  fixture->kind.solve_slice = solve_slice;
  fixture->folder = g_dir_make_tmp ("damier-XXXXXX", NULL);
  gate = NO_GATE;
  is_at_gate = FALSE;
  reopen (fixture, G_MAXUINT);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  damier_result_tables_close (fixture->tables);
  g_object_unref (fixture->tables);
  remove_tree (fixture->folder);
  g_free (fixture->folder);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static char *
get_path (Fixture *fixture, const char *name)
{
  return g_build_filename (fixture->folder, fixture->kind.folder_name, name, NULL);
}

static DamierTablesState
get_state (Fixture *fixture)
{
  g_autoptr (DamierTablesStatus) status = damier_result_tables_dup_status (fixture->tables);

  return status->state;
}

/* Only a notice wakes it. */
static DamierTablesStatus *
wait_for_end (Fixture *fixture)
{
  do
    {
      for (guint before = fixture->n_changes; fixture->n_changes == before;)
        g_main_context_iteration (NULL, TRUE);
    }
  while (get_state (fixture) == DAMIER_TABLES_MAKING);
  return damier_result_tables_dup_status (fixture->tables);
}

static void
assert_ends_ready (Fixture *fixture)
{
  g_autoptr (DamierTablesStatus) status = wait_for_end (fixture);

  g_assert_cmpint (status->state, ==, DAMIER_TABLES_READY);
  g_assert_cmpfloat (status->share, ==, 1);
}

/* FALSE when they do not know. They must never be wrong. */
static gboolean
knows (Fixture *fixture)
{
  DamierPosition position = position_of (STANDARD, WON);
  DamierValue value;

  if (!damier_result_tables_probe (fixture->tables, &position, &value))
    return FALSE;
  g_assert_cmpint (value, ==, DAMIER_VALUE_WIN);
  return TRUE;
}

static void
make_all (Fixture *fixture)
{
  g_assert_true (
      damier_result_tables_make (fixture->tables, &(DamierSolving){ .pieces = 3 }, NULL));
}

static void
test_only_the_smaller_are_unasked (Fixture *fixture, gconstpointer data)
{
  damier_result_tables_prepare (fixture->tables, 3);
  g_assert_true (damier_result_tables_wait_for (fixture->tables, 2, NULL));
  g_assert_false (damier_result_tables_wait_for (fixture->tables, 3, NULL));
  g_assert_cmpuint (n_solved, ==, N_UNASKED);
  g_assert_cmpint (get_state (fixture), ==, DAMIER_TABLES_ABSENT);
}

static void
test_limit (Fixture *fixture, gconstpointer data)
{
  reopen (fixture, 1);
  damier_result_tables_prepare (fixture->tables, 2);
  g_assert_false (damier_result_tables_wait_for (fixture->tables, 2, NULL));
  g_assert_cmpuint (n_solved, ==, 0);
  make_all (fixture);
  g_assert_true (knows (fixture));

  reopen (fixture, 2);
  damier_result_tables_load (fixture->tables);
  g_assert_false (knows (fixture));
  reopen (fixture, 3);
  damier_result_tables_load (fixture->tables);
  g_assert_true (knows (fixture));
}

static void
test_pause_and_resume (Fixture *fixture, gconstpointer data)
{
  g_autofree char *draft = get_path (fixture, "3-1k1m-0k1m.draft");
  g_autoptr (DamierTablesStatus) status = NULL;

  gate = 6;
  damier_result_tables_start (fixture->tables);
  g_assert_cmpint (get_state (fixture), ==, DAMIER_TABLES_MAKING);
  while (!g_atomic_int_get (&is_at_gate))
    g_usleep (1000);
  damier_result_tables_pause (fixture->tables);
  g_assert_cmpint (get_state (fixture), ==, DAMIER_TABLES_PARTIAL);
  g_assert_false (knows (fixture));

  /* A kill can leave half a file. */
  reopen (fixture, G_MAXUINT);
  g_assert_true (g_file_set_contents (draft, "half", -1, NULL));
  damier_result_tables_load (fixture->tables);
  status = damier_result_tables_dup_status (fixture->tables);
  g_assert_cmpint (status->state, ==, DAMIER_TABLES_PARTIAL);
  g_assert_cmpfloat_with_epsilon (status->share, 0.55, 0.1);
  g_assert_cmpuint (status->bytes, >, 0);

  damier_result_tables_start (fixture->tables);
  assert_ends_ready (fixture);
  g_assert_cmpuint (n_solved, ==, N_SLICES - 6);
  g_assert_true (knows (fixture));
  g_assert_false (g_file_test (draft, G_FILE_TEST_EXISTS));
}

static void
test_pause_at_once (Fixture *fixture, gconstpointer data)
{
  gate = 0;
  damier_result_tables_start (fixture->tables);
  damier_result_tables_pause (fixture->tables);
  g_assert_cmpint (get_state (fixture), ==, DAMIER_TABLES_PARTIAL);
  damier_result_tables_remove (fixture->tables);
  g_assert_cmpint (get_state (fixture), ==, DAMIER_TABLES_ABSENT);
}

static void
test_removal (Fixture *fixture, gconstpointer data)
{
  make_all (fixture);
  damier_result_tables_remove (fixture->tables);
  g_assert_cmpint (get_state (fixture), ==, DAMIER_TABLES_ABSENT);
  damier_result_tables_start (fixture->tables);
  assert_ends_ready (fixture);
  g_assert_cmpuint (n_solved, ==, 2 * N_SLICES - N_UNASKED);

  damier_result_tables_remove (fixture->tables);
  reopen (fixture, G_MAXUINT);
  damier_result_tables_load (fixture->tables);
  g_assert_cmpint (get_state (fixture), ==, DAMIER_TABLES_ABSENT);
  g_assert_false (knows (fixture));
  g_assert_true (damier_result_tables_were_made (fixture->tables, 2));
}

/* Writes then fail part of the way through, as they do on a full disk. */
static void
set_disk_full (gboolean is_full)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = is_full ? 400 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
test_full_disk (Fixture *fixture, gconstpointer data)
{
  g_autofree char *draft = get_path (fixture, "3-1k1m-1k0m.draft");
  g_autoptr (DamierTablesStatus) status = NULL;

  set_disk_full (TRUE);
  damier_result_tables_start (fixture->tables);
  status = wait_for_end (fixture);
  set_disk_full (FALSE);
  g_assert_cmpint (status->state, ==, DAMIER_TABLES_FAILED);
  g_assert_nonnull (strstr (status->failure, "is full"));
  g_assert_nonnull (strstr (status->failure, fixture->folder));
  g_assert_cmpfloat (status->share, >, 0);
  g_assert_false (g_file_test (draft, G_FILE_TEST_EXISTS));

  damier_result_tables_start (fixture->tables);
  assert_ends_ready (fixture);
}

static void
write_in_place (const char *path, const char *bytes, gsize size)
{
  FILE *file = g_fopen (path, "wb");

  g_assert_cmpuint (fwrite (bytes, 1, size, file), ==, size);
  g_assert_no_errno (fclose (file));
}

static void
assert_mended (Fixture *fixture, const char *path, GBytes *sound)
{
  g_autofree char *bytes = NULL;
  gsize size;

  assert_ends_ready (fixture);
  g_assert_cmpuint (n_solved, ==, 1);
  g_assert_true (knows (fixture));
  g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
  g_assert_cmpmem (bytes, size, g_bytes_get_data (sound, NULL), g_bytes_get_size (sound));
}

static GBytes *
read_bytes (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
test_any_damage_is_noticed (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = get_path (fixture, WON_SLICE);
  g_autoptr (GBytes) sound = NULL;
  g_autofree char *bytes = NULL;
  DamierSliceInfo info;
  gsize size;

  make_all (fixture);
  fixture->kind.describe_slice (N_UNASKED, &info);
  sound = read_bytes (path);
  bytes = g_bytes_unref_to_data (read_bytes (path), &size);
  damier_result_file_close (damier_result_file_open (path, info.n_words));
  for (gsize i = 0; i < size; i++)
    {
      write_in_place (path, bytes, i);
      g_assert_null (damier_result_file_open (path, info.n_words));
      bytes[i] ^= (char) (1 << i % 8);
      write_in_place (path, bytes, size);
      g_assert_null (damier_result_file_open (path, info.n_words));
      bytes[i] ^= (char) (1 << i % 8);
    }

  reopen (fixture, G_MAXUINT);
  damier_result_tables_load (fixture->tables);
  assert_mended (fixture, path, sound);
}

/* These two slices have as many words. */
static void
test_misplaced_slice (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = get_path (fixture, "3-2k0m-0k1m");
  g_autofree char *other_path = get_path (fixture, "3-1k1m-1k0m");
  g_autoptr (GBytes) sound = NULL;
  g_autoptr (GBytes) other = NULL;

  make_all (fixture);
  sound = read_bytes (path);
  other = read_bytes (other_path);
  write_in_place (path, g_bytes_get_data (other, NULL), g_bytes_get_size (other));
  reopen (fixture, G_MAXUINT);
  damier_result_tables_load (fixture->tables);
  assert_mended (fixture, path, sound);
}

static void
test_damage_while_open (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = get_path (fixture, WON_SLICE);
  g_autoptr (GBytes) sound = NULL;
  char *zeros;

  make_all (fixture);
  sound = read_bytes (path);
  zeros = g_malloc0 (g_bytes_get_size (sound));
  write_in_place (path, zeros, g_bytes_get_size (sound));
  g_free (zeros);
  n_solved = 0;
  g_assert_false (knows (fixture));
  assert_mended (fixture, path, sound);
}

static gpointer
probe_until_cancelled (gpointer data)
{
  Fixture *fixture = data;

  while (g_atomic_int_get (&is_at_gate) == FALSE)
    {
      knows (fixture);
      g_thread_yield ();
    }
  return NULL;
}

static void
test_probing_during_removal (Fixture *fixture, gconstpointer data)
{
  GThread *threads[2];

  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("prober", probe_until_cancelled, fixture);
  for (int i = 0; i < 3; i++)
    {
      damier_result_tables_remove (fixture->tables);
      damier_result_tables_start (fixture->tables);
      assert_ends_ready (fixture);
      g_assert_true (knows (fixture));
    }
  g_atomic_int_set (&is_at_gate, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    g_thread_join (threads[i]);
}

/* From words that hardly change to pure noise. */
static void
test_code_keeps_what_is_wanted (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 300; round++)
    {
      DamierResultWord words[DAMIER_BLOCK_WORDS];
      DamierResultWord read[DAMIER_BLOCK_WORDS];
      DamierResultWord word = { 0 };
      guint32 wanted[DAMIER_BLOCK_WORDS];
      guint8 code[DAMIER_BLOCK_MAX_BYTES];

      for (guint i = 0; i < DAMIER_BLOCK_WORDS; i++)
        {
          if (g_rand_int_range (rand, 0, round + 1) == 0)
            {
              word.wins = round % 3 == 1 ? ~(1U << i % 32) : g_rand_int (rand);
              word.losses = g_rand_int (rand) & ~word.wins;
            }
          words[i] = word;
          wanted[i] = round % 2 == 0 ? G_MAXUINT32 : g_rand_int (rand);
        }
      damier_result_decode (code, damier_result_encode (words, wanted, code), read,
                            DAMIER_BLOCK_WORDS);
      for (guint i = 0; i < DAMIER_BLOCK_WORDS; i++)
        g_assert_cmphex (((read[i].wins ^ words[i].wins) | (read[i].losses ^ words[i].losses)) &
                             wanted[i],
                         ==, 0);
    }
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/result-tables/", name, NULL);

  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  (void) signal (SIGXFSZ, SIG_IGN);
  add ("only-the-smaller-are-made-unasked", test_only_the_smaller_are_unasked);
  add ("a-limit-holds-until-they-are-asked-for", test_limit);
  add ("making-goes-on-where-it-stopped", test_pause_and_resume);
  add ("a-pause-shows-before-any-slice-is-made", test_pause_at_once);
  add ("removal-keeps-the-smaller", test_removal);
  add ("a-full-disk-is-said", test_full_disk);
  add ("any-damage-is-noticed-and-mended", test_any_damage_is_noticed);
  add ("a-slice-under-another-name-is-damaged", test_misplaced_slice);
  add ("damage-while-open-is-mended", test_damage_while_open);
  add ("probing-goes-on-during-removal", test_probing_during_removal);
  g_test_add_func ("/result-tables/the-code-keeps-what-is-wanted", test_code_keeps_what_is_wanted);
  return g_test_run ();
}
