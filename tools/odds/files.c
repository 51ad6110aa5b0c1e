/* The outcomes of games that people played. */

#include "learn/reasons/lines.h"
#include "outcomes.h"
#include "pdn/reader.h"

/* One position in this many is searched. */
#define STRIDE 9

static int
find_result (DamierResult result, DamierSide side)
{
  if (result == DAMIER_RESULT_DRAW)
    return 0;
  return result == damier_win_for (side) ? 1 : -1;
}

static void
add_record (GArray *outcomes, const DamierPdnRecord *record, guint64 nodes)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  const DamierRules *rules = damier_game_get_rules (record->game);
  DamierResult result = damier_game_get_final_outcome (record->game).result;
  guint first = outcomes->len;

  for (const DamierNode *node = damier_game_get_root (record->game);
       node->first_child != NULL && result != DAMIER_RESULT_NONE; node = node->first_child)
    {
      DamierQuestion question = { rules, node->position };
      Outcome outcome = { .result = find_result (result, node->position.to_move) };

      if ((node->ply + record->number) % STRIDE != 0)
        continue;
      outcome.score =
          damier_line_search (engine, &question, damier_line_scale_nodes (rules, nodes)).score;
      if (!damier_score_is_proven (outcome.score))
        g_array_append_val (outcomes, outcome);
    }
  for (guint i = first; i < outcomes->len; i++)
    g_array_index (outcomes, Outcome, i).weight = 1.0 / (outcomes->len - first);
}

gboolean
outcomes_add_file (GArray *outcomes,
                   const DamierRules *rules,
                   const char *path,
                   guint64 nodes,
                   GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (GBytes) text = damier_pdn_load (file, NULL, error);
  g_autoptr (DamierPdnReader) reader = NULL;

  if (text == NULL)
    return FALSE;
  for (reader = damier_pdn_reader_new (text); damier_pdn_reader_has_next (reader);)
    {
      g_autoptr (DamierPdnRecord) record = damier_pdn_reader_next (reader, error);

      if (record == NULL)
        return FALSE;
      if (record->game != NULL && damier_game_get_rules (record->game) == rules)
        add_record (outcomes, record, nodes);
    }
  return TRUE;
}
