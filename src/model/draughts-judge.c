#include "config.h"

#include "model/draughts-judge.h"

#include <glib/gi18n.h>

#include "model/history.h"
#include "rules/draughts-moves.h"

DamierOutcome
damier_draughts_judge_loss (const DamierNode *node)
{
  static const char *const no_pieces[] = { N_ ("Black wins: White has no pieces left"),
                                           N_ ("White wins: Black has no pieces left") };
  static const char *const blocked[] = { N_ ("Black wins: White cannot move"),
                                         N_ ("White wins: Black cannot move") };
  DamierSide winner = damier_opponent (node->position.to_move);

  if (node->position.pieces[node->position.to_move] == 0)
    return (DamierOutcome){ damier_win_for (winner), DAMIER_END_NO_PIECES, no_pieces[winner] };
  return (DamierOutcome){ damier_win_for (winner), DAMIER_END_BLOCKED, blocked[winner] };
}

DamierOutcome
damier_draughts_judge_repetition (const DamierNode *node)
{
  if (damier_node_count_occurrences (node) >= 3)
    return (DamierOutcome){ DAMIER_RESULT_DRAW, DAMIER_END_REPETITION,
                            N_ ("Draw: the same position for the third time") };
  return (DamierOutcome){ 0 };
}

DamierOutcome
damier_draughts_judge (const DamierNode *node)
{
  DamierDraughtsView view = damier_draughts_view (&node->position);

  /* S5 is checked first. */
  if (damier_draughts_steppers (&view) == 0 && damier_draughts_jumpers (&view) == 0)
    return damier_draughts_judge_loss (node);
  if (node->stall.plies >= DAMIER_DRAUGHTS_STALL_LIMIT)
    return (DamierOutcome){ DAMIER_RESULT_DRAW, DAMIER_END_FORTY_MOVES,
                            N_ ("Draw: 40 moves each with no capture and no man moved") };
  return damier_draughts_judge_repetition (node);
}

guint
damier_draughts_count_taken (const DamierNode *root, const DamierNode *node, DamierSide side)
{
  DamierSide enemy = damier_opponent (side);

  return damier_position_count_checkers (&root->position, enemy) -
         damier_position_count_checkers (&node->position, enemy);
}

char *
damier_draughts_describe_taken (const DamierNode *root, const DamierNode *node, DamierSide side)
{
  guint taken = damier_draughts_count_taken (root, node, side);

  return g_strdup_printf (ngettext ("%u taken", "%u taken", taken), taken);
}
