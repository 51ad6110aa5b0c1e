#include "tool.h"

#include "rules/fen.h"

#include <stdlib.h>

void
tool_fail (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_printerr ("%s: %s\n", g_get_prgname (), message);
  exit (EXIT_FAILURE);
}

const DamierRules *
tool_parse (int *argc,
            char ***argv,
            const char *synopsis,
            const GOptionEntry *options,
            int min_operands)
{
  g_autoptr (GOptionContext) context = g_option_context_new (synopsis);
  g_autoptr (GError) error = NULL;
  g_autofree char *variant = NULL;
  const GOptionEntry common[] = {
    { "variant", 0, 0, G_OPTION_ARG_STRING, &variant, "The game (standard)", "ID" },
    G_OPTION_ENTRY_NULL,
  };
  const DamierRules *rules;

  g_option_context_add_main_entries (context, common, NULL);
  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, argc, argv, &error))
    tool_fail ("%s", error->message);
  if (*argc <= min_operands)
    tool_fail ("expected %s; see --help", synopsis);

  rules = variant != NULL ? damier_rules_find (variant) : damier_rules_all ()[0];
  if (rules == NULL)
    tool_fail ("there is no game called %s", variant);
  return rules;
}

static char *
read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *contents;

  if (!g_file_get_contents (path, &contents, NULL, &error))
    tool_fail ("%s", error->message);
  return contents;
}

DamierNetwork *
tool_read_network (const DamierRules *rules, const char *path)
{
  g_autoptr (GError) error = NULL;
  DamierNetwork *network = damier_network_read (path, damier_searcher_find (rules)->shape, &error);

  if (network == NULL)
    tool_fail ("%s", error->message);
  return network;
}

GArray *
tool_read_openings (const DamierRules *rules, const char *path)
{
  g_autofree char *contents = read_file (path);
  g_auto (GStrv) words = g_strsplit_set (contents, "\"\r\n", -1);
  GArray *openings = g_array_new (FALSE, FALSE, sizeof (DamierPosition));

  for (char **word = words; *word != NULL; word++)
    {
      g_autoptr (GError) error = NULL;
      DamierPosition position;

      if (!g_str_has_prefix (*word, "B:") && !g_str_has_prefix (*word, "W:"))
        continue;
      if (!damier_fen_read (rules, *word, &position, NULL, &error))
        tool_fail ("%s: %s: %s", path, *word, error->message);
      g_array_append_val (openings, position);
    }
  if (openings->len == 0)
    tool_fail ("%s holds no position", path);
  return openings;
}

void
tool_play_at_random (DamierHistory *history, GRand *rand)
{
  DamierPosition after = history->position;
  DamierNetMoveList moves;

  history->rules->list_net_moves (&after, &moves);
  if (moves.length == 0)
    return;
  history->rules->apply (&after, &moves.moves[g_rand_int_range (rand, 0, (int) moves.length)]);
  damier_history_reach (history, &after);
}
