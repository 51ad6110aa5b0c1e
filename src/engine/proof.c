#include "engine/proof.h"

#define MAX_PLIES 12

typedef struct
{
  DamierTables *tables;
  DamierSide side;
  guint nodes_left;
} Proof;

/* The tables start the counts toward a draw afresh. A count that is running can only turn a win
 * into a draw, so a player whom they save is safe. */
static gboolean
find_score (const Proof *self, const DamierHistory *history, int *score)
{
  return damier_history_judge (history, score) ||
         (self->tables != NULL &&
          damier_tables_probe (self->tables, history->rules, &history->position, score));
}

/* Whether the proof's side is sure not to lose. */
static gboolean
holds (Proof *self, const DamierHistory *history, guint plies)
{
  gboolean has_move = history->position.to_move == self->side;
  DamierNetMoveList moves;
  int score;

  if (find_score (self, history, &score))
    return (has_move ? score : -score) >= 0;
  if (plies == 0)
    return FALSE;

  history->rules->list_net_moves (&history->position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierHistory after = *history;

      if (self->nodes_left == 0)
        return FALSE;
      self->nodes_left--;
      damier_history_apply (&after, &moves.moves[i]);
      if (holds (self, &after, plies - 1) == has_move)
        return has_move;
    }
  return !has_move;
}

static gboolean
prove_safe (Proof self, const DamierHistory *history)
{
  for (guint plies = 1; plies <= MAX_PLIES && self.nodes_left > 0; plies++)
    if (holds (&self, history, plies))
      return TRUE;
  return FALSE;
}

gboolean
damier_prove_draw (const DamierHistory *history, DamierTables *tables, guint nodes)
{
  return prove_safe ((Proof){ tables, DAMIER_BLACK, nodes }, history) &&
         prove_safe ((Proof){ tables, DAMIER_WHITE, nodes }, history);
}
