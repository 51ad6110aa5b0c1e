#include "support.h"

#include <string.h>

#include "model/history.h"
#include "pdn/reader.h"

DamierGame *
game_of (const char *pdn)
{
  g_autoptr (GBytes) text = g_bytes_new (pdn, strlen (pdn));
  g_autoptr (DamierPdnReader) reader = damier_pdn_reader_new (text);
  g_autoptr (DamierPdnRecord) record = damier_pdn_reader_next (reader, NULL);

  g_assert_nonnull (record);
  g_assert_null (damier_pdn_record_get_fault (record));
  return g_object_ref (record->game);
}

DamierLine
line_of (const DamierRules *rules, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  DamierLine line = { 0 };

  for (; words[line.length] != NULL; line.length++)
    line.moves[line.length] = move_of (rules, words[line.length]);
  return line;
}

DamierGame *
play_carelessly (const DamierRules *rules, guint32 seed, guint plies, guint noise)
{
  return play_carelessly_from (rules, &rules->start, seed, plies, noise);
}

DamierGame *
play_carelessly_from (const DamierRules *rules,
                      const DamierPosition *start,
                      guint32 seed,
                      guint plies,
                      guint noise)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  DamierGame *game = damier_game_new (rules, start);

  for (guint ply = 0; ply < plies && !damier_game_is_over (game); ply++)
    {
      DamierQuestion question = {
        .rules = rules,
        .position = *damier_game_get_position (game),
        .depth = 2,
        .noise = noise,
        .seed = seed,
        .is_plain = TRUE,
      };
      g_autoptr (DamierAnswer) answer = damier_engine_search (engine, &question);

      g_assert_true (damier_game_play (game, &answer->lines[0].moves[0], NULL));
    }
  return game;
}

DamierQuestion
question_at (const DamierRules *rules, const DamierNode *node, GArray **earlier)
{
  *earlier = damier_node_list_earlier (node);
  return (DamierQuestion){
    .rules = rules,
    .position = node->position,
    .stall = node->stall,
    .earlier = (const DamierPosition *) (*earlier)->data,
    .n_earlier = (*earlier)->len,
  };
}

DamierGame *
play_at_levels (const DamierRules *rules, guint32 seed, guint black, guint white)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  DamierGame *game = damier_game_new (rules, NULL);

  while (!damier_game_is_over (game))
    {
      g_autoptr (GArray) earlier = NULL;
      DamierQuestion question = question_at (rules, damier_game_get_cursor (game), &earlier);
      g_autoptr (DamierAnswer) answer = NULL;

      question.level = question.position.to_move == DAMIER_BLACK ? black : white;
      question.seed = seed;
      answer = damier_engine_search (engine, &question);
      g_assert_true (damier_game_play (game, &answer->lines[0].moves[0], NULL));
    }
  return game;
}

void
review_with_tables (DamierGame *game, DamierTables *tables, guint64 nodes)
{
  g_autoptr (DamierReviewer) reviewer = damier_reviewer_new (game, tables, nodes);

  g_assert_true (damier_reviewer_run (reviewer, NULL));
  damier_reviewer_annotate (reviewer, game);
}

void
review (DamierGame *game, guint64 nodes)
{
  review_with_tables (game, NULL, nodes);
}

void
print_finding (DamierGame *game, const DamierNode *node)
{
  const DamierRules *rules = damier_game_get_rules (game);
  g_autofree char *fen = damier_fen_write (rules, &node->parent->position);
  g_autofree char *move = damier_move_to_string (&node->move, rules, NULL);
  g_autofree char *record = damier_node_get_command (node, "review");
  g_autofree char *word = NULL;
  g_autofree char *sentence = NULL;
  DamierFinding finding;
  DamierExplanation why;

  if (damier_review_get_finding (game, node, &finding))
    {
      damier_finding_explain (&finding, &why);
      word = damier_explanation_to_word (&why);
      sentence = damier_explanation_describe (&why);
    }
  g_print ("%s\t%s\t%s\t%d\t%s\t%s\t%s\n", rules->id, fen, move,
           damier_review_get_chances (node->parent, DAMIER_BLACK), record, word ?: "-",
           sentence ?: "-");
}

DamierNode *
node_at (DamierGame *game, guint ply)
{
  DamierNode *node = damier_game_get_root (game);

  while (node->ply < ply)
    node = node->first_child;
  return node;
}

guint
count_nodes (DamierGame *game)
{
  DamierNode *root = damier_game_get_root (game);
  guint count = 0;

  for (DamierNode *node = root; node != NULL; node = damier_node_next (node, root))
    count++;
  return count;
}
