/* Every row of the tables in data/: the moves of a position, and counts of move sequences. */

#include "support.h"

/* Larger counts take too long under the sanitizers, and run only without them. */
#define SLOW_COUNT 20000000

/* Larger ones take several seconds each, and run with `-m thorough`. */
#define THOROUGH_COUNT 400000000

typedef struct
{
  const DamierRules *rules;
  GPtrArray *rows; /* of GStrv */
} Case;

static GPtrArray *
read_rows (const char *name)
{
  g_autofree char *file = g_strconcat (name, ".tsv", NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "rules", "data", file, NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (guint i = 1; lines[i] != NULL; i++)
    g_ptr_array_add (rows, g_strsplit (lines[i], "\t", -1));
  return rows;
}

static void
free_case (gpointer data)
{
  Case *self = data;

  g_ptr_array_unref (self->rows);
  g_free (self);
}

static GHashTable *
list_results (const DamierRules *rules, const DamierPosition *position)
{
  GHashTable *results = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;

      rules->apply (&after, &moves.moves[i]);
      g_assert_true (g_hash_table_add (results, damier_fen_write (rules, &after)));
    }
  return results;
}

/* What is written for a move, perhaps with squares left out, means that move alone. */
static void
assert_text_is_read_back (const DamierRules *rules,
                          const DamierPosition *position,
                          const DamierMove *move,
                          const char *fen_after)
{
  g_autofree char *text = damier_move_to_string (move, rules, position);
  DamierMove written = move_of (rules, text);
  g_autoptr (GArray) meant = damier_rules_match_move (rules, position, &written, NULL);
  DamierPosition after;

  g_assert_cmpuint (meant->len, ==, 1);
  g_assert_true (
      damier_rules_play (rules, position, &g_array_index (meant, DamierMove, 0), &after, NULL));
  assert_position (rules, &after, fen_after);
}

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  const char *fen = ((char **) self->rows->pdata[0])[1];
  DamierPosition position = position_of (self->rules, fen);
  g_autoptr (GHashTable) results = list_results (self->rules, &position);

  assert_position (self->rules, &position, fen);
  for (guint i = 0; i < self->rows->len; i++)
    {
      char **row = self->rows->pdata[i];
      DamierPosition after;
      DamierMove move;

      if (g_str_equal (row[2], "none"))
        continue;
      move = move_of (self->rules, row[2]);
      g_autofree char *text =
          damier_move_to_string (&move, self->rules, move.length > 2 ? NULL : &position);
      g_assert_cmpstr (text, ==, row[2]);
      assert_text_is_read_back (self->rules, &position, &move, row[3]);
      g_assert_true (damier_rules_play (self->rules, &position, &move, &after, NULL));
      assert_position (self->rules, &after, row[3]);
      g_assert_true (g_hash_table_remove (results, row[3]));
    }
  g_assert_cmpuint (g_hash_table_size (results), ==, 0);
}

static void
add_cases (const DamierRules *rules)
{
  g_autoptr (GPtrArray) rows = read_rows (rules->id);
  Case *current = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];

      if (current == NULL || !g_str_equal (row[0], ((char **) rows->pdata[i - 1])[0]))
        {
          g_autofree char *path = g_strdup_printf ("/%s/%s", rules->id, row[0]);

          current = g_new (Case, 1);
          *current = (Case){ rules, g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev) };
          g_test_add_data_func_full (g_strdelimit (path, " ", '-'), current, test_case, free_case);
        }
      g_ptr_array_add (current->rows, g_strdupv (row));
    }
}

static void
test_perft (gconstpointer data)
{
  g_autoptr (GPtrArray) rows = read_rows ("perft");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      const DamierRules *rules = damier_rules_find (row[0]);
      DamierPosition position = position_of (rules, row[1]);
      guint64 count = g_ascii_strtoull (row[3], NULL, 10);

      if ((count > SLOW_COUNT) == GPOINTER_TO_INT (data) &&
          (count <= THOROUGH_COUNT || rules != &damier_international_rules || g_test_thorough ()))
        g_assert_cmpuint (rules->perft (&position, g_ascii_strtoull (row[2], NULL, 10)), ==, count);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases (&damier_standard_rules);
  add_cases (&damier_race_rules);
  add_cases (&damier_stack_em_rules);
  add_cases (&damier_stack_em_crowning_rules);
  add_cases (&damier_international_rules);
  g_test_add_data_func ("/perft/shallow", GINT_TO_POINTER (FALSE), test_perft);
#ifndef __SANITIZE_ADDRESS__
  g_test_add_data_func ("/perft/deep", GINT_TO_POINTER (TRUE), test_perft);
#endif
  return g_test_run ();
}
