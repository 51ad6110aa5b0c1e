/* What the slices of Standard's result tables hold. Those of up to four pieces are made here, by
 * the code that makes the others. With -m thorough, all are checked in the user's cache, and made
 * first if need be. */

#include "engine/result-folder.h"
#include "engine/standard-judge.h"
#include "engine/standard-pursuit.h"
#include "plain-solver.h"
#include "rules/standard-moves.h"
#include "support.h"

#include <glib/gstdio.h>

static DamierResultFolder *folder;
static DamierResultReader reader;

/* Losses, draws and wins, by the pieces of the player to move and of the other. */
static guint64 counts[6][6][3];

typedef struct
{
  const DamierStandardSlice *slice;
  guint longest;
  guint64 n_checked;
} Check;

static DamierValue
look_up (DamierStandardJudge *judge, const DamierStandardBoard *board)
{
  return damier_result_reader_read (
      &reader, damier_standard_slices_locate (damier_standard_slices_get (), board));
}

static int
read_result (const DamierPosition *position)
{
  DamierStandardBoard board = damier_standard_board_from (position);

  return damier_standard_judge (&(DamierStandardJudge){ look_up }, &board);
}

static void
compare_with_plain (const DamierPosition *position, int result, guint plies, gpointer data)
{
  Check *check = data;

  g_assert_cmpint (read_result (position), ==, result);
  check->longest = MAX (check->longest, plies);
  check->n_checked++;
}

static void
solve_placement (const DamierPosition *men, gpointer data)
{
  plain_solve (men, ((Check *) data)->slice->n_kings, read_result, compare_with_plain, data);
}

/* The plain solver takes what follows progress from the tables. That is never the placement being
 * checked, so the proof runs from the smallest slices up. */
static void
test_plain_solver (gconstpointer data)
{
  guint number = GPOINTER_TO_UINT (data);
  Check check = { &damier_standard_slices_get ()->slices[number] };
  guint longest = damier_result_store_get_longest (reader.store, number);
  DamierSliceInfo info;

  place_pieces ((DamierPosition){ 0 }, check.slice->n_men[0], check.slice->n_men[1], FALSE,
                solve_placement, &check);
  g_test_message ("%" G_GUINT64_FORMAT " positions, %u plies at most", check.n_checked,
                  check.longest);
  g_assert_cmpuint (check.longest, <=, longest);
  g_assert_cmpuint (check.longest + 2, >=, longest);

  damier_standard_results.describe_slice (number, &info);
  if (info.pieces <= DAMIER_STANDARD_TABLE_PIECES)
    g_assert_cmpuint (longest, <=, DAMIER_STANDARD_LONGEST_SMALL_PURSUIT);
}

/* A win that takes all 40 moves is one ply too far for the position before, so there the plain
 * solver must decide. */
static void
check_successors (const DamierPosition *position, Check *check)
{
  int result = read_result (position);
  int best = -1;
  gboolean is_progress = FALSE;
  DamierNetMoveList moves;

  damier_standard_list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length && best < 1; i++)
    {
      DamierPosition after = *position;
      int value;

      damier_standard_apply (&after, &moves.moves[i]);
      value = -read_result (&after);
      is_progress = value > best ? damier_position_shows_progress (position, &after) : is_progress;
      best = MAX (best, value);
    }
  if (result != best && result == 0 && check->longest == DAMIER_DRAUGHTS_STALL_LIMIT &&
      !(best > 0 && is_progress))
    check->n_checked++;
  else
    g_assert_cmpint (result, ==, best);

  counts[damier_squares_count (position->pieces[position->to_move])][damier_squares_count (
      position->pieces[damier_opponent (position->to_move)])][result + 1]++;
}

static void
check_both_turns (const DamierPosition *position, gpointer data)
{
  Check *check = data;
  DamierPosition turned = *position;

  turned.to_move = DAMIER_WHITE;
  check_successors (position, check);
  if (!check->slice->is_even)
    check_successors (&turned, check);
}

static void
check_placement (const DamierPosition *men, gpointer data)
{
  const guint *n_kings = ((Check *) data)->slice->n_kings;

  place_pieces (*men, n_kings[0], n_kings[1], TRUE, check_both_turns, data);
}

static void
check_slice (guint number)
{
  Check check = { &damier_standard_slices_get ()->slices[number],
                  damier_result_store_get_longest (reader.store, number) };

  place_pieces ((DamierPosition){ 0 }, check.slice->n_men[0], check.slice->n_men[1], FALSE,
                check_placement, &check);
  if (check.n_checked > 0)
    g_test_message ("%s: %" G_GUINT64_FORMAT " draws are one ply too far",
                    damier_result_store_get_path (reader.store, number), check.n_checked);
}

static void
test_successors (gconstpointer data)
{
  static const guint64 placements[] = { [2] = 6972, 261224, 7092774, 148688232, 2503611964 };
  guint pieces = GPOINTER_TO_UINT (data);
  guint64 total = 0;

  /* The known totals include the placements in which one side has all the pieces. */
  for (guint men = 0; men <= pieces; men++)
    total += 2 * (guint64) damier_darks_count_sets (DAMIER_MAN_SQUARES, men) *
             damier_darks_count_sets (32 - men, pieces - men);

  for (guint number = 0; number < DAMIER_STANDARD_N_SLICES; number++)
    {
      DamierSliceInfo info;

      damier_standard_results.describe_slice (number, &info);
      if (info.pieces == pieces)
        check_slice (number);
    }
  for (guint movers = 1; movers < pieces; movers++)
    {
      const guint64 *count = counts[movers][pieces - movers];

      g_test_message ("%u v %u: %" G_GUINT64_FORMAT " wins, %" G_GUINT64_FORMAT
                      " draws, %" G_GUINT64_FORMAT " losses",
                      movers, pieces - movers, count[2], count[1], count[0]);
      total += count[0] + count[1] + count[2];
    }
  g_assert_cmpuint (total, ==, placements[pieces]);
  if (pieces == 4)
    g_assert_cmpmem (counts[2][2], sizeof counts[2][2], ((guint64[]){ 174168, 1694908, 793856 }),
                     sizeof counts[2][2]);
}

int
main (int argc, char **argv)
{
  g_autofree char *path = NULL;
  guint most;
  int status;

  g_test_init (&argc, &argv, NULL);
  most = g_test_thorough () ? DAMIER_STANDARD_RESULT_PIECES : DAMIER_STANDARD_TABLE_PIECES;
  for (guint number = 0; number < DAMIER_STANDARD_N_SLICES; number++)
    {
      DamierSliceInfo info;
      g_autofree char *name = NULL;

      damier_standard_results.describe_slice (number, &info);
      name = g_strdup_printf ("/slices/agree-with-a-plain-solver/%u/%s", info.pieces, info.name);
      if (g_test_thorough () || info.pieces < 4 || g_str_equal (info.name, "4-2k0m-1k1m"))
        g_test_add_data_func (name, GUINT_TO_POINTER (number), test_plain_solver);
    }
  for (guint pieces = 2; pieces <= most; pieces++)
    {
      g_autofree char *name = g_strdup_printf ("/slices/follow-from-their-moves/%u", pieces);

      g_test_add_data_func (name, GUINT_TO_POINTER (pieces), test_successors);
    }

  path = g_test_thorough () ? g_build_filename (g_get_user_cache_dir (), "damier",
                                                damier_standard_results.folder_name, NULL)
                            : g_dir_make_tmp ("damier-XXXXXX", NULL);
  folder = damier_result_folder_new (&damier_standard_results, path, NULL, NULL);
  g_assert_true (damier_result_folder_make (folder, &(DamierSolving){ .pieces = most }, NULL));
  damier_result_reader_init (&reader, damier_result_folder_get_store (folder), 64 << 20);
  status = g_test_run ();
  g_assert_false (reader.has_failed);

  damier_result_reader_clear (&reader);
  for (guint pieces = 2; pieces <= most && !g_test_thorough (); pieces++)
    damier_result_folder_remove (folder, pieces);
  damier_result_folder_free (folder);
  if (!g_test_thorough ())
    g_rmdir (path);
  return status;
}
