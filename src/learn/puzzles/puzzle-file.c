/* Only the miner and the build write these files, so their faults are told in English. */

#include "learn/puzzles/puzzle.h"

#include <gio/gio.h>

#include "puzzle-resources.h"
#include "rules/fen.h"

#define HEADING "# id\ttheme\trating\tgoal\tcount\tmoves\tposition\n"
#define MAX_RATING 3000
#define MAX_COUNT 99
#define MAX_MOVES 9

enum
{
  ID,
  THEME,
  RATING,
  GOAL,
  COUNT,
  MOVES,
  POSITION,
  N_FIELDS,
};

/* Only goals that a search proves, so that no puzzle rests on the engine's opinion. */
static const char *const goal_names[] = {
  [DAMIER_GOAL_GAIN] = "gain",       [DAMIER_GOAL_CROWN] = "crown",
  [DAMIER_GOAL_HOME] = "home",       [DAMIER_GOAL_ADVANCE] = "advance",
  [DAMIER_GOAL_FREE] = "free",       [DAMIER_GOAL_UNLOAD] = "unload",
  [DAMIER_GOAL_TRADE] = "trade",     [DAMIER_GOAL_WIN] = "win",
  [DAMIER_GOAL_SURVIVE] = "survive",
};

static gboolean
refuse (GError **error, const char *what, const char *text)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "“%s” is not %s", text, what);
  return FALSE;
}

static gboolean
read_number (const char *text, guint most, guint *number, GError **error)
{
  guint64 value;

  if (!g_ascii_string_to_unsigned (text, 10, 1, most, &value, error))
    return FALSE;
  *number = (guint) value;
  return TRUE;
}

static gboolean
read_goal (GStrv fields, DamierGoal *goal, GError **error)
{
  for (guint kind = 0; kind < G_N_ELEMENTS (goal_names); kind++)
    if (g_strcmp0 (goal_names[kind], fields[GOAL]) == 0)
      {
        goal->kind = kind;
        return read_number (fields[COUNT], MAX_COUNT, &goal->count, error) &&
               read_number (fields[MOVES], MAX_MOVES, &goal->moves, error);
      }
  return refuse (error, "a goal", fields[GOAL]);
}

static gboolean
read_puzzle (const char *line, DamierPuzzle *puzzle, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (line, "\t", -1);

  if (g_strv_length (fields) != N_FIELDS)
    return refuse (error, "seven fields with tabs between them", line);
  if (strlen (fields[ID]) != DAMIER_PUZZLE_ID_LENGTH)
    return refuse (error, "an id", fields[ID]);
  g_strlcpy (puzzle->id, fields[ID], sizeof puzzle->id);
  puzzle->theme = damier_theme_find (fields[THEME]);
  if (puzzle->theme == NULL)
    return refuse (error, "a theme", fields[THEME]);
  return read_number (fields[RATING], MAX_RATING, &puzzle->rating, error) &&
         read_goal (fields, &puzzle->goal, error) &&
         damier_fen_read (puzzle->rules, fields[POSITION], &puzzle->start, NULL, error);
}

GArray *
damier_puzzles_read (const DamierRules *rules, const char *text, GError **error)
{
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (DamierPuzzle));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *line = g_strstrip (lines[i]);
      DamierPuzzle puzzle = { .rules = rules };

      if (line[0] == '\0' || line[0] == '#')
        continue;
      if (!read_puzzle (line, &puzzle, error))
        {
          g_prefix_error (error, "line %u: ", i + 1);
          return NULL;
        }
      g_array_append_val (puzzles, puzzle);
    }
  return g_steal_pointer (&puzzles);
}

char *
damier_puzzles_write (GArray *puzzles)
{
  GString *text = g_string_new (HEADING);

  for (guint i = 0; i < puzzles->len; i++)
    {
      const DamierPuzzle *puzzle = &g_array_index (puzzles, DamierPuzzle, i);
      g_autofree char *fen = damier_fen_write (puzzle->rules, &puzzle->start);

      g_string_append_printf (text, "%s\t%s\t%u\t%s\t%u\t%u\t%s\n", puzzle->id, puzzle->theme->id,
                              puzzle->rating, goal_names[puzzle->goal.kind], puzzle->goal.count,
                              puzzle->goal.moves, fen);
    }
  return g_string_free (text, FALSE);
}

GArray *
damier_puzzles_load (const DamierRules *rules)
{
  g_autofree char *path = g_strdup_printf ("/puzzles/%s.tsv", rules->id);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  GArray *puzzles = NULL;

  bytes = g_resource_lookup_data (damier_puzzles_get_resource (), path, 0, &error);
  if (bytes != NULL)
    puzzles = damier_puzzles_read (rules, g_bytes_get_data (bytes, NULL), &error);
  if (puzzles == NULL)
    g_error ("%s: %s", path, error->message);
  return puzzles;
}
