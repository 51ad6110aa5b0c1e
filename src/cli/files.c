/* Reads every game of a file and reports its problems; `check`, `convert` and `opening` do little
 * more. */

#include "cli/command.h"
#include "model/openings.h"
#include "pdn/reader.h"
#include "pdn/vocabulary.h"
#include "pdn/writer.h"
#include "rules/fen.h"

static void
print_summary (const DamierPdnRecord *record, guint rank, gpointer data)
{
  const DamierRules *rules = damier_game_get_rules (record->game);
  const DamierNode *end = damier_game_get_main_line_end (record->game);
  g_autofree char *fen = damier_fen_write (rules, &end->position);

  printf ("%u\t%s\t%u\t%s\t%s\n", record->number, rules->id, end->ply,
          damier_result_to_word (damier_game_get_final_outcome (record->game).result), fen);
}

static void
print_pdn (const DamierPdnRecord *record, guint rank, gpointer data)
{
  g_autofree char *text = damier_pdn_write (record->game);

  printf ("%s%s", rank > 0 ? "\n" : "", text);
}

static void
print_opening (const DamierPdnRecord *record, guint rank, gpointer data)
{
  DamierOpening opening = damier_opening_of_game (record->game);
  g_autofree char *ballot = g_strdup_printf ("%u", opening.ballot);

  printf ("%u\t%s\t%s\n", record->number, opening.ballot > 0 ? ballot : "-", opening.name ?: "-");
}

static void
report_problems (const char *path, const DamierPdnRecord *record)
{
  for (guint i = 0; i < record->problems->len; i++)
    {
      const DamierPdnProblem *problem = &g_array_index (record->problems, DamierPdnProblem, i);

      (void) fprintf (stderr, "%s:%u:%u: game %u: %s\n", path, problem->line, problem->column,
                      problem->game, problem->cause);
    }
}

static gboolean
print_games (const char *path,
             GBytes *text,
             DamierCliPrintGame print,
             gpointer data,
             GError **error)
{
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
  gboolean is_sound = TRUE;
  DamierPdnRecord *record;

  for (guint rank = 0; (record = damier_pdn_reader_next (reader, error)) != NULL;)
    {
      report_problems (path, record);
      is_sound = is_sound && damier_pdn_record_get_fault (record) == NULL;
      if (record->game != NULL)
        print (record, rank++, data);
      damier_pdn_record_free (record);
    }
  return is_sound;
}

static gboolean
print_file (const char *path, DamierCliPrintGame print, gpointer data)
{
  g_autoptr (GFile) file =
      g_vfs_get_file_for_path (g_vfs_get_local (), g_str_equal (path, "-") ? "/dev/stdin" : path);
  g_autoptr (GError) error = NULL;
  const char *charset = NULL;
  g_autoptr (GBytes) text = damier_pdn_load_with_charset (file, &charset, NULL, &error);
  g_autofree char *notice = charset != NULL ? damier_pdn_describe_charset (charset) : NULL;

  if (notice != NULL)
    (void) fprintf (stderr, "%s: %s\n", path, notice);

  gboolean is_sound = text != NULL && print_games (path, text, print, data, &error);

  if (error != NULL)
    (void) fprintf (stderr, "%s: %s\n", path, error->message);
  return is_sound && error == NULL;
}

DamierExit
damier_cli_print_files (const DamierCliSyntax *syntax,
                        int argc,
                        char **argv,
                        DamierCliPrintGame print,
                        gpointer data)
{
  DamierExit status = damier_cli_parse (syntax, &argc, argv, NULL);

  if (status != DAMIER_EXIT_OK)
    return status;
  for (int i = 1; i < argc; i++)
    if (!print_file (argv[i], print, data))
      status = DAMIER_EXIT_FAULTY_INPUT;
  return status;
}

int
damier_cli_check (int argc, char **argv)
{
  return damier_cli_print_files (&(DamierCliSyntax){ "FILE…", 1, G_MAXUINT }, argc, argv,
                                 print_summary, NULL);
}

int
damier_cli_convert (int argc, char **argv)
{
  return damier_cli_print_files (&(DamierCliSyntax){ "FILE", 1, 1 }, argc, argv, print_pdn, NULL);
}

int
damier_cli_opening (int argc, char **argv)
{
  return damier_cli_print_files (&(DamierCliSyntax){ "FILE", 1, 1 }, argc, argv, print_opening,
                                 NULL);
}
