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
