/* The bytes of the games that were not touched never change. Files are put together from good,
 * spoiled and foreign games, in any encoding and line ends, so the test knows where each game's
 * bytes are without asking the reader. */

#include "support.h"

#include <unistd.h>

#include "../rules/support.h"
#include "pdn/reader.h"
#include "pdn/writer.h"
#include "store/disk.h"
#include "store/place.h"
#include "store/splice.h"

#define ROUNDS 3000
#define UNDOS 300
#define KILLS 60
#define LONGEST_LIFE_MICROSECONDS 20000
#define PICK(rand, array) ((array)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (array))])

typedef struct
{
  const char *charset;
  const char *name; /* of a player, that it can write */
  gboolean may_have_bom;
} Charset;

static const Charset charsets[] = {
  { "UTF-8", "Zoé Иванов 😀", TRUE },
  { "WINDOWS-1252", "Zoé Lefèvre – Œuf" },
  { "WINDOWS-1251", "Иванов Дмитрий" },
  { "KOI8-R", "Иванов Дмитрий" },
  { "CP437", "Zoé Müller" },
  { "SHIFT_JIS", "あいう" },
  { "UTF-16LE", "Zoé 😀", TRUE },
  { "UTF-16BE", "Иванов", TRUE },
  { "UTF-32LE", "Zoé 😀", TRUE },
  { "UTF-32BE", "Zoé", TRUE },
};

/* A file in three parts, of which the middle one is the game to change. */
typedef struct
{
  GByteArray *bytes;
  gsize start;
  gsize end;
} Sample;

static DamierGame *
make_game (GRand *rand, const char *event, const char *name)
{
  DamierGame *game = damier_game_new (&damier_standard_rules, NULL);
  DamierMove move;

  damier_game_set_tag (game, "Event", event);
  damier_game_set_tag (game, "Black", name);
  for (int n = g_rand_int_range (rand, 1, 20); n > 0; n--)
    if (pick_move (rand, &damier_standard_rules, damier_game_get_position (game), &move))
      damier_game_play (game, &move, NULL);
  if (g_rand_boolean (rand))
    damier_game_set_note (game, damier_game_get_cursor (game), DAMIER_NOTE_COMMENT, name);
  return game;
}

static char *
write_game (GRand *rand, const char *event, const char *name)
{
  g_autoptr (DamierGame) game = make_game (rand, event, name);

  return damier_pdn_write (game);
}

static char *
write_neighbour (GRand *rand, const char *name)
{
  static const char *const foreign[] = {
    "[Event \"Ten\"]\n[GameType \"40\"]\n1. 32-28 19-23 *",
    "[Event \"Illegal\"]\n% A description\n1. 11-15 11-15 2. 9-13 1-0",
    "[Event \"Problem\"]\n[FEN \"B:W21:B1\"]",
    "[event 'Loose']\n11-15, 23-19; words",
    "[Event \"Newer\"]\n[DamierFormat \"99\"]\n1. 9-13 *",
  };
  static const char *const spoilers[] = { "{",  "}", "(",  ")",   "[",   "]",
                                          "\"", "%", "\n", "99-", "\x1a" };
  int dice = g_rand_int_range (rand, 0, 5);
  g_autofree char *good = write_game (rand, "Neighbour", name);
  GString *text = g_string_new (dice == 0 ? PICK (rand, foreign) : good);
  gssize at = g_utf8_offset_to_pointer (
                  text->str, g_rand_int_range (rand, 0, (int) g_utf8_strlen (text->str, -1))) -
              text->str;

  if (dice == 1)
    g_string_insert (text, at, PICK (rand, spoilers));
  else if (dice == 2)
    g_string_truncate (text, at);
  return g_string_free (g_string_append (text, "\n\n"), FALSE);
}

static void
append (GByteArray *bytes, const char *text, const char *charset, const char *line_end)
{
  g_autoptr (GString) lines = g_string_new (text);
  g_autofree char *encoded = NULL;
  gsize size;

  g_string_replace (lines, "\n", line_end, 0);
  encoded = g_convert (lines->str, -1, charset, "UTF-8", NULL, &size, NULL);
  g_assert_nonnull (encoded);
  g_byte_array_append (bytes, (guint8 *) encoded, size);
}

static void
append_neighbours (GByteArray *bytes, GRand *rand, const Charset *charset, const char *line_end)
{
  for (int n = g_rand_int_range (rand, 0, 4); n > 0; n--)
    {
      /* Files that were joined by hand mix UTF-8 with another encoding. */
      const Charset *own =
          !charset->may_have_bom && g_rand_int_range (rand, 0, 10) == 0 ? &charsets[0] : charset;
      g_autofree char *text = write_neighbour (rand, own->name);

      append (bytes, text, own->charset, g_rand_int_range (rand, 0, 10) == 0 ? "\r\n" : line_end);
    }
}

static Sample
make_sample (GRand *rand)
{
  static const char *const line_ends[] = { "\n", "\r\n", "\r" };
  const Charset *charset = &PICK (rand, charsets);
  const char *line_end = PICK (rand, line_ends);
  g_autofree char *target = write_game (rand, "Target", charset->name);
  Sample self = { g_byte_array_new () };

  if (charset->may_have_bom && g_rand_boolean (rand))
    append (self.bytes, "\ufeff", charset->charset, line_end);
  append_neighbours (self.bytes, rand, charset, line_end);
  self.start = self.bytes->len;
  append (self.bytes, target, charset->charset, line_end);
  append (self.bytes, "\n", charset->charset, line_end);
  self.end = self.bytes->len;
  append_neighbours (self.bytes, rand, charset, line_end);
  return self;
}

static gboolean
ends_at_its_star (const char *game)
{
  const char *moves = strstr (game, "\n\n");

  return moves != NULL && g_strcmp0 (strchr (moves, '*'), "*") == 0;
}

/* The place of the first game of that event, if it is read as written: a spoiled neighbour may
 * swallow its tags, or lend it words. Counts the games. */
static char *
find_game (GBytes *bytes, const char *event, guint *count)
{
  g_autoptr (GBytes) text = damier_pdn_decode (bytes, NULL);
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
  g_autofree char *opening = g_strdup_printf ("[Event \"%s\"]", event);
  char *place = NULL;

  for (*count = 0;; ++*count)
    {
      gsize offset = damier_pdn_reader_tell (reader).offset;
      g_autoptr (DamierPdnRecord) record = damier_pdn_reader_next (reader, NULL);

      if (record == NULL)
        return place;

      g_autofree char *span = g_strndup ((const char *) g_bytes_get_data (text, NULL) + offset,
                                         damier_pdn_reader_tell (reader).offset - offset);
      if (place == NULL && g_str_has_prefix (g_strstrip (span), opening) && ends_at_its_star (span))
        place = damier_place_of_game (text, offset);
    }
}

static void
assert_keeps (GBytes *before, GBytes *after, gsize start, gsize end)
{
  gsize old_size, size;
  const char *old = g_bytes_get_data (before, &old_size) ?: "";
  const char *new = g_bytes_get_data (after, &size) ?: "";

  g_assert_cmpuint (size, >=, start + old_size - end);
  g_assert_cmpmem (new, start, old, start);
  g_assert_cmpmem (new + size - (old_size - end), old_size - end, old + end, old_size - end);
}

static void
assert_holds (GBytes *bytes, const char *place, const char *pdn)
{
  g_autoptr (GBytes) text = damier_pdn_decode (bytes, NULL);
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
  DamierExtent extent;

  g_assert_true (damier_place_find (place, text, &extent));
  damier_pdn_reader_seek (reader,
                          (DamierPdnBookmark){ .offset = extent.start, .line = 1, .column = 1 });

  g_autoptr (DamierPdnRecord) record = damier_pdn_reader_next (reader, NULL);
  g_autofree char *again = damier_pdn_write (record->game);
  g_assert_cmpstr (again, ==, pdn);
}

/* Returns whether the change was made. `gain` is 1 to add, 0 to replace and -1 to delete. */
static gboolean
try_change (GRand *rand, int gain)
{
  Sample sample = make_sample (rand);
  g_autoptr (GBytes) before = g_byte_array_free_to_bytes (sample.bytes);
  g_autofree char *pdn = write_game (rand, "New", PICK (rand, charsets).name);
  guint count, new_count;
  g_autofree char *place = find_game (before, "Target", &count);
  g_autofree char *new_place = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) after = NULL;

  if (gain > 0)
    sample.start = sample.end = g_bytes_get_size (before);
  else if (place == NULL)
    return FALSE;

  after =
      damier_splice (before, gain > 0 ? NULL : place, gain < 0 ? NULL : pdn, &new_place, &error);
  if (after == NULL)
    {
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
      return FALSE;
    }
  assert_keeps (before, after, sample.start, sample.end);
  g_free (find_game (after, "Target", &new_count));
  g_assert_cmpint (new_count, ==, (int) count + gain);
  if (gain >= 0)
    assert_holds (after, new_place, pdn);
  return TRUE;
}

static void
test_other_bytes_stay (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);
  guint made[3] = { 0 };

  for (int round = 0; round < ROUNDS; round++)
    made[round % 3] += try_change (rand, round % 3 - 1);
  g_test_message ("of %d each: %u deleted, %u replaced, %u added", ROUNDS / 3, made[0], made[1],
                  made[2]);
  for (int i = 0; i < 3; i++)
    g_assert_cmpuint (made[i], >, ROUNDS / 3 * 3 / 4);
}

/* A game is deleted, another is added, and the first is put back. Returns whether all were. */
static gboolean
try_undo (GRand *rand)
{
  Sample sample = make_sample (rand);
  g_autoptr (GBytes) first = g_byte_array_free_to_bytes (sample.bytes);
  g_autofree char *pdn = write_game (rand, "New", "Zoé");
  guint count, new_count;
  g_autofree char *place = find_game (first, "Target", &count);
  g_autofree char *added = NULL;
  g_autoptr (GBytes) less = place != NULL ? damier_splice (first, place, NULL, NULL, NULL) : NULL;
  g_autoptr (GBytes) changed = less != NULL ? damier_splice (less, NULL, pdn, &added, NULL) : NULL;
  g_autoptr (GBytes) merged = changed != NULL ? damier_splice_back (changed, first, place) : NULL;

  if (merged == NULL)
    return FALSE;

  g_autofree char *new_place = find_game (merged, "Target", &new_count);
  g_assert_true (damier_place_is_same_game (place, new_place));
  g_assert_cmpuint (new_count, ==, count + 1);
  assert_keeps (changed, merged, sample.start, sample.start);
  assert_holds (merged, added, pdn);
  return TRUE;
}

static void
test_a_deleted_game_goes_back (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);
  guint made = 0;

  for (int round = 0; round < UNDOS; round++)
    made += try_undo (rand);
  g_test_message ("%u of %d put back", made, UNDOS);
  g_assert_cmpuint (made, >, UNDOS / 2);
}

static GBytes *
read_club (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "club.pdn", NULL);

  return damier_disk_read (path, DAMIER_DISK_LIMIT, NULL);
}

static DamierWritten *
save_next (const char *folder, GRand *rand, const char *place)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "club.pdn", NULL);
  g_autofree char *pdn = write_game (rand, "Target", "Zoé");

  return damier_outside_write (folder, file, DAMIER_WRITE_GAME, place, pdn, NULL);
}

G_GNUC_NORETURN static void
save_until_killed (const char *folder, const char *first_place)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (first_place));
  char *place = g_strdup (first_place);

  g_assert_cmpint (write (STDOUT_FILENO, "!", 1), ==, 1);
  for (;;)
    {
      g_autoptr (DamierWritten) written = save_next (folder, rand, place);

      g_assert_nonnull (written);
      g_free (place);
      place = g_steal_pointer (&written->place);
    }
}

static void
run_and_kill (const char *program, const char *folder, const char *place, GRand *rand)
{
  g_autoptr (GSubprocess) child = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program,
                                                    "--save", folder, place, NULL);
  char ready;

  g_input_stream_read (g_subprocess_get_stdout_pipe (child), &ready, 1, NULL, NULL);
  g_usleep (g_rand_int_range (rand, 0, LONGEST_LIFE_MICROSECONDS));
  g_subprocess_force_exit (child);
  g_subprocess_wait (child, NULL, NULL);
  g_assert_cmpint (g_subprocess_get_term_sig (child), ==, SIGKILL);
}

/* A second hard link makes Damier write into the file itself. */
static gboolean
kill_once (const char *program, Fixture *fixture, GRand *rand, gboolean is_linked)
{
  Sample sample = make_sample (rand);
  g_autoptr (GBytes) before = g_byte_array_free_to_bytes (sample.bytes);
  g_autofree char *path = path_of (fixture, "club.pdn");
  g_autofree char *other = path_of (fixture, "link.pdn");
  guint count, new_count;
  g_autofree char *place = find_game (before, "Target", &count);
  g_autofree char *pdn = write_game (rand, "Target", "Zoé");
  g_autoptr (GBytes) trial = place != NULL ? damier_splice (before, place, pdn, NULL, NULL) : NULL;

  /* A stray brace below would make some of the games written run on, and be refused. */
  if (trial == NULL || memchr ((const char *) g_bytes_get_data (before, NULL) + sample.end, '}',
                               g_bytes_get_size (before) - sample.end) != NULL)
    return FALSE;
  g_assert_true (damier_disk_write (path, before, NULL));
  g_assert_true (!is_linked || link (path, other) == 0);
  run_and_kill (program, fixture->folder, place, rand);
  relaunch (fixture);

  g_autoptr (GBytes) after = read_club (fixture->folder);
  g_autofree char *new_place = find_game (after, "Target", &new_count);
  assert_keeps (before, after, sample.start, sample.end);
  g_assert_cmpuint (new_count, ==, count);
  g_assert_nonnull (new_place);

  g_autoptr (GPtrArray) versions = damier_versions_list (fixture->folder);
  g_assert_true (g_bytes_equal (before, after) || versions->len > 0);
  if (versions->len > 0 && versions->len < 50)
    {
      g_autoptr (GBytes) first = damier_version_read (versions->pdata[versions->len - 1], NULL);

      g_assert_true (g_bytes_equal (first, before));
    }
  return TRUE;
}

static void
test_kills (gconstpointer program)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);

  for (int i = 0; i < KILLS; i++)
    {
      Fixture fixture;

      fixture_set_up (&fixture, NULL);
      while (!kill_once (program, &fixture, rand, i % 2 == 0))
        continue;
      fixture_tear_down (&fixture, NULL);
    }
}

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "--save"))
    save_until_killed (argv[2], argv[3]);

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/splices/other-bytes-stay", test_other_bytes_stay);
  g_test_add_func ("/splices/a-deleted-game-goes-back", test_a_deleted_game_goes_back);
  g_test_add_data_func ("/splices/other-bytes-stay-through-kills", argv[0], test_kills);
  return g_test_run ();
}
