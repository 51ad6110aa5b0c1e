#include "config.h"

#include "play/move-text.h"

#include <glib/gi18n.h>

#include "learn/review/findings.h"
#include "model/history.h"
#include "play/excerpt.h"
#include "rules/notation.h"

#define LONGEST_SPOKEN_COMMENT 500

char *
damier_name_move (DamierGame *game, const DamierNode *node)
{
  return node->move.length > 0 ? damier_move_to_string (&node->move, damier_game_get_rules (game),
                                                        &node->parent->position)
                               : g_strdup (C_ ("typed move", "pass"));
}

char *
damier_describe_move (DamierGame *game, const DamierNode *node)
{
  g_autofree char *move = damier_name_move (game, node);

  return g_strconcat (move, node->notes[DAMIER_NOTE_MARK] ?: damier_review_get_mark (node), NULL);
}

char *
damier_describe_cursor (DamierGame *game)
{
  const DamierNode *cursor = damier_game_get_cursor (game);
  g_autofree char *comment =
      damier_excerpt (cursor->notes[DAMIER_NOTE_COMMENT] ?: "", LONGEST_SPOKEN_COMMENT);
  g_autofree char *move = cursor->parent != NULL ? damier_describe_move (game, cursor) : NULL;
  g_autofree char *place = NULL;

  if (move == NULL)
    place = g_strdup (_ ("Start of the game."));
  else
    place =
        g_strdup_printf (damier_node_is_on_main_line (cursor) ? _ ("Move %1$u: %2$s.")
                                                              : _ ("Variation, move %1$u: %2$s."),
                         damier_node_get_move_number (cursor, damier_game_get_rules (game)), move);
  return g_strchomp (g_strjoin (" ", place, comment, NULL));
}

/* Neither a number nor a hyphen may end a line. */
void
damier_append_numbered_move (DamierGame *game, const DamierNode *node, GString *text)
{
  g_autofree char *described = damier_describe_move (game, node);
  g_autoptr (GString) move = g_string_new (described);
  gboolean is_first = node->parent->position.to_move == damier_game_get_rules (game)->start.to_move;

  g_string_replace (move, "-", "-\u2060", 0);
  if (text->len > 0)
    g_string_append (text, is_first ? "  " : " ");
  if (is_first || text->len == 0)
    g_string_append_printf (text, is_first ? "%u.\u00a0" : "%u…\u00a0",
                            damier_node_get_move_number (node, damier_game_get_rules (game)));
  g_string_append (text, move->str);
}

const char *
damier_name_turn (DamierSide side)
{
  return side == DAMIER_BLACK ? _ ("Black to move") : _ ("White to move");
}
