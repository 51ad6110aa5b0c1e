/* The endgame tables: known counts, the cache, and play from them. They are solved once, into the
 * cache that the later tests read. */

#include "engine/standard-endgames.h"
#include "support.h"

#include <glib/gstdio.h>

static char *folder;
static char *cache_path;
static DamierTables *tables;

typedef struct
{
  guint wins;
  guint draws;
  guint losses;
  guint longest;
} Counts;

static int
probe (DamierTables *from, const DamierPosition *position)
{
  int score;

  g_assert_true (damier_tables_probe (from, STANDARD, position, &score));
  return score;
}

static void
count_position (const DamierPosition *position, Counts *counts)
{
  int score = probe (tables, position);

  counts->wins += score > 0;
  counts->draws += score == 0;
  counts->losses += score < 0;
  if (score > 0)
    counts->longest = MAX (counts->longest, damier_score_get_plies (score));
}

/* Adds Black's pieces, then White's, each on a later square than the last of its colour. */
static void
count_placements (DamierPosition position, guint blacks, guint whites, Counts *counts)
{
  DamierSide side = blacks > 0 ? DAMIER_BLACK : DAMIER_WHITE;

  if (whites == 0)
    {
      count_position (&position, counts);
      return;
    }
  DAMIER_FOR_EACH_SQUARE (square,
                          damier_standard_rules.squares & ~damier_position_occupied (&position))
    for (int is_king =
             damier_square_rank (&damier_grid_8x8, square) == (side == DAMIER_BLACK ? 0 : 7);
         is_king <= TRUE && damier_bit (square) > position.pieces[side]; is_king++)
      {
        DamierPosition more = position;

        more.pieces[side] |= damier_bit (square);
        more.kings |= is_king ? damier_bit (square) : 0;
        count_placements (more, blacks - (blacks > 0), whites - (blacks == 0), counts);
      }
}

static void
test_counts (void)
{
  static const struct
  {
    guint blacks;
    guint whites;
    Counts counts;
    const char *longest;
  } cases[] = {
    { 1, 1, { 716, 2370, 402, 13 }, "B:W30:B25" },
    { 2, 1, { 97740, 261, 15, 61 }, "B:WK1:B3,4" },
    { 2, 2, { 793856, 1694908, 174168, 109 }, "B:W30,32:B1,23" },
    { 3, 1, { 1773169, 14, 9, 59 }, "B:WK2:B3,6,7" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierPosition longest = position_of (STANDARD, cases[i].longest);
      Counts counts = { 0 };

      count_placements ((DamierPosition){ 0 }, cases[i].blacks, cases[i].whites, &counts);
      g_assert_cmpmem (&counts, sizeof counts, &cases[i].counts, sizeof counts);
      g_assert_cmpint (probe (tables, &longest), ==, DAMIER_SCORE_WIN - (int) counts.longest);
    }
}

static DamierPosition
scatter (GRand *rand)
{
  DamierPosition position = { .to_move = g_rand_boolean (rand) };

  for (int i = 0; i < DAMIER_STANDARD_TABLE_PIECES; i++)
    {
      DamierSquare square =
          damier_square_from_number (&damier_grid_8x8, g_rand_int_range (rand, 1, 33));
      DamierPiece piece = { i < 2 ? i : g_rand_boolean (rand),
                            g_rand_boolean (rand) ||
                                damier_square_rank (&damier_grid_8x8, square) % 7 == 0 };

      if (damier_squares_have (damier_position_occupied (&position), square))
        i -= i < 2;
      else
        damier_position_put (&position, square, &piece);
    }
  return position;
}

/* For either colour, a position is worth its best move. */
static void
test_values_follow_from_moves (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 50000; i++)
    {
      DamierPosition position = scatter (rand);
      DamierNetMoveList moves;
      int best = -DAMIER_SCORE_WIN;

      STANDARD->list_net_moves (&position, &moves);
      for (guint m = 0; m < moves.length; m++)
        {
          DamierPosition after = position;
          int score;

          STANDARD->apply (&after, &moves.moves[m]);
          score = -probe (tables, &after);
          best = MAX (best, score - CLAMP (score, -1, 1));
        }
      g_assert_cmpint (probe (tables, &position), ==, best);
    }
}

static void
test_cover (void)
{
  g_autoptr (DamierTables) unloaded = damier_tables_new (folder);
  DamierPosition five = position_of (STANDARD, "B:W30,31:B1,2,3");
  DamierPosition four = position_of (STANDARD, "B:W30,31:B1,2");
  int score;

  g_assert_false (damier_tables_probe (tables, STANDARD, &five, &score));
  g_assert_true (damier_tables_load (unloaded, STACK_EM, NULL));
  g_assert_false (damier_tables_probe (tables, STACK_EM, &four, &score));
  g_assert_false (damier_tables_probe (unloaded, STANDARD, &four, &score));
  g_assert_true (damier_tables_are_near (STANDARD, &five));
  g_assert_false (damier_tables_are_near (STANDARD, &STANDARD->start));
}

static void
test_wins_the_longest (void)
{
  DamierHistory history = history_of (STANDARD, "B:W30,32:B1,23", NULL);
  Player player = { { .depth = 1, .tables = tables } };
  g_autoptr (DamierAnswer) answer = ask (&history, player.question);

  g_assert_true (answer->is_exact);
  g_assert_cmpint (answer->lines[0].score, ==, DAMIER_SCORE_WIN - 109);
  g_assert_cmpuint (answer->lines[0].length, ==, DAMIER_MAX_LINE_LENGTH);
  g_assert_cmpint (play_out (&history, player, player), ==, 1);
}

/* Cancelling stops the solving, so this succeeds only from a sound cache. */
static gboolean
loads_without_solving (void)
{
  g_autoptr (DamierTables) other = damier_tables_new (folder);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  return damier_tables_load (other, STANDARD, cancellable);
}

static void
test_damaged_cache (void)
{
  g_autoptr (DamierTables) other = damier_tables_new (folder);
  g_autofree char *sound = NULL;
  g_autofree char *rebuilt = NULL;
  gsize length;
  gsize rebuilt_length;

  g_assert_true (loads_without_solving ());
  g_assert_true (g_file_get_contents (cache_path, &sound, &length, NULL));

  g_file_set_contents (cache_path, sound, (gssize) length / 2, NULL);
  g_assert_false (loads_without_solving ());
  sound[length / 2] ^= 1;
  g_file_set_contents (cache_path, sound, (gssize) length, NULL);
  sound[length / 2] ^= 1;
  g_assert_false (loads_without_solving ());

  damier_tables_load_in_background (other, STANDARD);
  g_assert_true (damier_tables_load (other, STANDARD, NULL));
  g_assert_true (g_file_get_contents (cache_path, &rebuilt, &rebuilt_length, NULL));
  g_assert_cmpmem (rebuilt, rebuilt_length, sound, length);
}

static void
test_dropped_while_solving (void)
{
  g_autofree char *path = g_strconcat (cache_path, "-dropped", NULL);
  DamierTables *other = damier_tables_new (path);

  damier_tables_load_in_background (other, STANDARD);
  g_object_unref (other);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/endgames/have-the-known-counts", test_counts);
  g_test_add_func ("/endgames/values-follow-from-moves", test_values_follow_from_moves);
  g_test_add_func ("/endgames/cover-four-pieces-of-standard", test_cover);
  g_test_add_func ("/endgames/win-the-longest-ending", test_wins_the_longest);
  g_test_add_func ("/endgames/damaged-cache-is-rebuilt", test_damaged_cache);
  g_test_add_func ("/endgames/dropping-them-stops-the-solving", test_dropped_while_solving);

  folder = g_dir_make_tmp ("damier-XXXXXX", NULL);
  /* The name under which people have them already. */
  cache_path = g_build_filename (folder, "standard-endgames-1", NULL);
  tables = damier_tables_new (folder);
  damier_tables_load (tables, STANDARD, NULL);
  status = g_test_run ();

  g_object_unref (tables);
  g_remove (cache_path);
  g_rmdir (folder);
  g_free (cache_path);
  g_free (folder);
  return status;
}
