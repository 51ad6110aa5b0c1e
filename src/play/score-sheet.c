#include "play/score-sheet.h"

static gboolean
starts_variation (const DamierNode *node)
{
  return node->parent != NULL && node->parent->first_child != node;
}

/* Follows no recursion and keeps no stack, since a file chooses the depth. */
static DamierNode *
next_on_sheet (DamierNode *node, guint *depth)
{
  if (!starts_variation (node) && node->next_sibling != NULL)
    {
      ++*depth;
      return node->next_sibling;
    }

  while (node->first_child == NULL && *depth > 0)
    {
      while (!starts_variation (node))
        node = node->parent;
      if (node->next_sibling != NULL)
        return node->next_sibling;
      node = node->parent->first_child;
      --*depth;
    }
  return node->first_child;
}

static void
add_text (GArray *sheet, const char *text, guint depth)
{
  if (text != NULL)
    g_array_append_vals (sheet, &(DamierSheetLine){ .depth = depth, .text = text }, 1);
}

static void
add_move (GArray *sheet, DamierNode *node, guint depth, gboolean is_second)
{
  DamierSheetLine *last =
      sheet->len > 0 ? &g_array_index (sheet, DamierSheetLine, sheet->len - 1) : NULL;
  DamierSheetLine line = { .depth = depth, .starts_variation = starts_variation (node) };

  if (is_second && last != NULL && last->moves[0] == node->parent && last->moves[1] == NULL)
    {
      last->moves[1] = node;
      return;
    }
  line.moves[is_second] = node;
  g_array_append_val (sheet, line);
}

GArray *
damier_score_sheet_new (DamierGame *game)
{
  GArray *sheet = g_array_new (FALSE, FALSE, sizeof (DamierSheetLine));
  DamierSide first_player = damier_game_get_rules (game)->start.to_move;
  DamierNode *node = damier_game_get_root (game);
  guint depth = 0;

  add_text (sheet, node->notes[DAMIER_NOTE_COMMENT], 0);
  while ((node = next_on_sheet (node, &depth)) != NULL)
    {
      add_text (sheet, node->notes[DAMIER_NOTE_PREFACE], depth);
      add_move (sheet, node, depth, node->position.to_move == first_player);
      add_text (sheet, node->notes[DAMIER_NOTE_COMMENT], depth);
    }
  add_text (sheet, damier_outcome_describe (damier_game_get_final_outcome (game)), 0);
  return sheet;
}
