#include "support.h"

#include "pdn/vocabulary.h"

GBytes *
text_of (const char *pdn)
{
  g_autoptr (GBytes) bytes = g_bytes_new (pdn, strlen (pdn));
  g_autoptr (GError) error = NULL;
  GBytes *text = damier_pdn_decode (bytes, &error);

  g_assert_no_error (error);
  return text;
}

GPtrArray *
read_all (GBytes *text)
{
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) damier_pdn_record_free);
  DamierPdnRecord *record;

  while ((record = damier_pdn_reader_next (reader, NULL)) != NULL)
    g_ptr_array_add (records, record);
  return records;
}

GPtrArray *
read_string (const char *pdn)
{
  g_autoptr (GBytes) text = text_of (pdn);

  return read_all (text);
}

GPtrArray *
read_path (const char *path)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = damier_pdn_load (file, NULL, &error);

  g_assert_no_error (error);
  return read_all (text);
}

DamierGame *
read_game (const char *pdn)
{
  g_autoptr (GPtrArray) records = read_string (pdn);

  if (records->len != 1)
    g_error ("%u games in:\n%s", records->len, pdn);

  const DamierPdnRecord *record = records->pdata[0];
  const DamierPdnProblem *fault = damier_pdn_record_get_fault (record);
  if (fault != NULL)
    g_error ("%s in:\n%s", damier_pdn_problem_describe (fault), pdn);
  return g_object_ref (record->game);
}

char *
movetext_of (DamierGame *game)
{
  g_autofree char *pdn = damier_pdn_write (game);
  char *moves = g_strdup (strstr (pdn, "]\n\n") + strlen ("]\n\n"));

  *strrchr (moves, '*') = '\0';
  return g_strchomp (g_strdelimit (moves, "\n", ' '));
}

char *
summary_of (DamierGame *game)
{
  const DamierNode *end = damier_game_get_main_line_end (game);
  g_autofree char *fen = damier_fen_write (damier_game_get_rules (game), &end->position);

  return g_strdup_printf ("%u\t%s\t%s", end->ply,
                          damier_result_to_word (damier_game_get_final_outcome (game).result), fen);
}

void
assert_round_trip (DamierGame *game)
{
  g_autofree char *pdn = damier_pdn_write (game);
  g_autoptr (DamierGame) again = read_game (pdn);
  g_autofree char *pdn_again = damier_pdn_write (again);

  g_assert_cmpstr (pdn_again, ==, pdn);
  assert_same_game (game, again);
}

const char *
data_path (const char *folder, const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "pdn", "data", folder, name, NULL);
}
