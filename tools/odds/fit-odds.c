/* Fits a game's curve of winning chances to the outcomes of the engine's own games, and writes it
 * into the file of curves. With --check, it compares that file's curve with the games of a PDN
 * file, and writes nothing. */

#include "../engine/tool.h"
#include "outcomes.h"

#define GAMES 200
#define NODES 10000

static GArray *
new_outcomes (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Outcome));
}

static void
print_curve (const char *name, DamierOddsCurve curve)
{
  g_print ("%s: margin %.1f, scale %.1f\n", name, curve.margin, curve.scale);
}

/* The halves are fitted apart too: how far they differ shows the error. */
static DamierOddsCurve
fit (const DamierRules *rules, guint games, guint64 nodes)
{
  g_autoptr (GArray) odd = new_outcomes ();
  g_autoptr (GArray) even = new_outcomes ();
  g_autoptr (GArray) all = NULL;
  DamierOddsCurve curve;

  for (guint32 seed = 1; seed <= games; seed++)
    outcomes_add_game (seed % 2 == 1 ? odd : even, rules, seed, nodes);
  if (odd->len == 0 || even->len == 0)
    tool_fail ("%u games are too few", games);
  print_curve ("odd games", outcomes_fit (odd));
  print_curve ("even games", outcomes_fit (even));

  all = g_array_append_vals (g_array_copy (odd), even->data, even->len);
  curve = outcomes_fit (all);
  print_curve (rules->id, curve);
  outcomes_print_table (all, &curve);
  return curve;
}

static void
set_number (GKeyFile *file, const DamierRules *rules, const char *key, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_key_file_set_value (file, rules->id, key, g_ascii_formatd (text, sizeof text, "%.1f", number));
}

static void
check (GKeyFile *file, const DamierRules *rules, const char *path, guint64 nodes)
{
  g_autoptr (GArray) outcomes = new_outcomes ();
  g_autoptr (GError) error = NULL;
  DamierOddsCurve curve = {
    .margin = g_key_file_get_double (file, rules->id, "margin", NULL),
    .scale = g_key_file_get_double (file, rules->id, "scale", NULL),
  };

  if (curve.scale <= 0)
    tool_fail ("%s has no curve yet", rules->id);
  if (!outcomes_add_file (outcomes, rules, path, nodes, &error))
    tool_fail ("%s: %s", path, error->message);
  if (outcomes->len == 0)
    tool_fail ("%s holds no finished game of %s", path, rules->id);
  outcomes_print_table (outcomes, &curve);
}

int
main (int argc, char **argv)
{
  g_autofree char *games_path = NULL;
  int games = GAMES;
  int nodes = NODES;
  const GOptionEntry options[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &games, "Games to play (200)", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "Nodes for each move (10000)", "N" },
    { "check", 0, 0, G_OPTION_ARG_FILENAME, &games_path, "Only compare with these games", "PDN" },
    G_OPTION_ENTRY_NULL,
  };
  const DamierRules *rules = tool_parse (&argc, &argv, "CURVES-FILE", options, 1);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  DamierOddsCurve curve;

  if (games < 1 || nodes < 1)
    tool_fail ("--games and --nodes must be at least 1");
  if (!g_key_file_load_from_file (file, argv[1], G_KEY_FILE_KEEP_COMMENTS, &error))
    tool_fail ("%s: %s", argv[1], error->message);
  if (games_path != NULL)
    {
      check (file, rules, games_path, (guint64) nodes);
      return 0;
    }

  curve = fit (rules, (guint) games, (guint64) nodes);
  set_number (file, rules, "margin", curve.margin);
  set_number (file, rules, "scale", curve.scale);
  if (!g_key_file_save_to_file (file, argv[1], &error))
    tool_fail ("%s", error->message);
  return 0;
}
