/* Spoils sample files and positions. Whatever is read from them must be written and read back. */

#include "../fuzz.h"
#include "pdn/collection.h"
#include "pdn/paste.h"
#include "support.h"

static const char *const pdn_pieces[] = {
  "[",
  "]",
  "{",
  "}",
  "(",
  ")",
  "\"",
  "\\",
  "%",
  "*",
  "!",
  "?",
  "$",
  "$7",
  "-",
  "x",
  ".",
  "...",
  " ",
  "\n",
  "\n\n",
  "\r",
  "\xff",
  "é",
  "“",
  "–",
  "½",
  "\ufeff",
  "\ufffd",
  "&#125;",
  "&#1",
  "1-0",
  "0-0",
  "1/2-1/2",
  "1.",
  "1) ",
  " 11-15 ",
  "(9-13)",
  "(22-17 ",
  " c3-d4 ",
  " pass ",
  "99999999999",
  "[%clk 1]",
  "[%",
  "{[%damier cursor]}",
  "{[%damier redo]}",
  "{[%damier preface] p}",
  "{[%damier end draw agreement]}",
  "{[%damier end black recorded]}",
  "{[%damier undone]}",
  "[Event \"e\"]",
  "[Result \"4-6\"]",
  "[Result \"0-1\"]",
  "[Variant \"Stack'Em\"]",
  "[Variant \"\"]",
  "[DamierFormat \"1\"]",
  "[FEN \"?:W6,7,14,15:BK2\"]",
  "/FEN \"B:W18:B1\"/",
  "B:W18:B1",
  " Black men 1, 2",
  " White king 30 ",
  " to move",
  " Drawn",
  " Blancs gagnent",
  " or ",
  " May ",
  " and lost",
  " should play ",
  "|",
  "\nBlack: Ann White: Bob ",
  " Ann (Black) ",
  ":H0",
  "\nGame 2",
  "\nAnn v Bob: ",
  "(A)",
  "\n(A) ",
  "-B",
  "\n% note\n",
  "[GameType \"21,B,8,8,A0,0\"]",
  "[Red \"r\"]",
  "\xc8\xe2\xe0",
  NULL,
};

static const char *const fen_pieces[] = {
  ":",
  ",",
  ".",
  "-",
  "–",
  "(",
  ")",
  "K",
  "W",
  "B",
  "w",
  "b",
  " ",
  "\u00a0",
  "\xff",
  "0",
  "1",
  "32",
  "a1",
  "h8",
  "d4",
  "1-12",
  "(wwwwwwwwwwww)",
  "(bbbbbb",
  "99999999999",
  ":W",
  ":B",
  "\"",
  NULL,
};

static void
add_sample (GPtrArray *samples, const char *path)
{
  char *data;
  gsize size;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  g_ptr_array_add (samples, g_bytes_new_take (data, size));
}

static int
compare_bytes (gconstpointer a, gconstpointer b)
{
  return g_bytes_compare (*(GBytes *const *) a, *(GBytes *const *) b);
}

static GPtrArray *
load_samples (void)
{
  static const char *const folders[] = { "typed", "faulty", "as-written" };
  GPtrArray *samples = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autoptr (GDir) folder = g_dir_open (data_path (folders[i], NULL), 0, NULL);

      for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
        add_sample (samples, data_path (folders[i], name));
    }
  g_ptr_array_sort (samples, compare_bytes);
  /* The richest, so it counts for more. */
  for (int i = 0; i < 8; i++)
    add_sample (samples, data_path ("format-1.pdn", NULL));
  return samples;
}

/* A block of just its size, so that the sanitizer sees any read past the end. */
static void
check_file (const GString *file)
{
  g_autoptr (GBytes) bytes = g_bytes_new (file->str, file->len);
  g_autoptr (GBytes) text = damier_pdn_decode (bytes, NULL);

  if (text == NULL)
    return;

  g_autoptr (GPtrArray) records = read_all (text);
  for (guint i = 0; i < records->len; i++)
    {
      const DamierPdnRecord *record = records->pdata[i];

      for (guint j = 0; j < record->problems->len; j++)
        g_assert_true (g_utf8_validate (g_array_index (record->problems, DamierPdnProblem, j).cause,
                                        -1, NULL));
      if (record->game != NULL)
        assert_round_trip (record->game);
      else
        g_assert_nonnull (damier_pdn_record_get_fault (record));
    }

  g_autoptr (DamierCollection) collection = damier_collection_new (text);
  damier_collection_index (collection, NULL, NULL);
  g_assert_cmpuint (damier_collection_get_n_games (collection), ==, records->len);
}

static void
test_files (void)
{
  g_autoptr (GPtrArray) samples = load_samples ();

  for (Fuzzer fuzzer = fuzzer_new (20000); fuzzer_next (&fuzzer);)
    {
      GBytes *sample = samples->pdata[g_rand_int_range (fuzzer.rand, 0, (int) samples->len)];
      g_autoptr (GString) file = fuzzer_spoil (&fuzzer, g_bytes_get_data (sample, NULL),
                                               g_bytes_get_size (sample), pdn_pieces);

      if (g_test_verbose ())
        g_test_message ("%s", file->str);
      check_file (file);
    }
}

static void
check_position (const DamierRules *rules, const char *text)
{
  g_autoptr (GError) error = NULL;
  DamierPosition position;

  if (!damier_fen_read (rules, text, &position, NULL, &error))
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return;
    }

  g_autofree char *fen = damier_fen_write (rules, &position);
  DamierPosition again = position_of (rules, fen);
  g_assert_true (damier_position_equal (&position, &again));

  g_autoptr (GArray) moves = damier_rules_list_moves (rules, &position);
  for (guint i = 0; i < moves->len; i++)
    g_assert_true (
        damier_rules_play (rules, &position, &g_array_index (moves, DamierMove, i), NULL, NULL));
}

static void
test_positions (void)
{
  static const char *const samples[] = {
    "B:W21,22,K30:B1,K9", "B:B1-12:W21-32.",         "W:WK18:B",
    "B:WKc4,g8:Bb1,g7",   "W:WK18(wbb),22:B9(w),14",
  };

  for (Fuzzer fuzzer = fuzzer_new (20000); fuzzer_next (&fuzzer);)
    {
      const char *sample = PICK (fuzzer.rand, samples);
      g_autoptr (GString) text = fuzzer_spoil (&fuzzer, sample, strlen (sample), fen_pieces);

      for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
        check_position (*rules, text->str);
      g_bytes_unref (damier_pdn_from_paste (text->str, NULL, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fuzz/pdn", test_files);
  g_test_add_func ("/fuzz/fen", test_positions);
  return g_test_run ();
}
