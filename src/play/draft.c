#include "config.h"

#include "play/draft.h"

#include "rules/fen.h"

#include <glib/gi18n.h>

/* K5: a stack is checkers of one colour over checkers of the other. */
static const char *
pile (const DamierRules *rules, DamierPiece *checker, const DamierPiece *stack)
{
  if (stack->side != checker->side && stack->prisoners > 0)
    return _ (
        "The colours of a stack never alternate. Build it from the bottom up: prisoners first.");
  if (stack->side == checker->side && stack->guards + 1 >= rules->n_checkers)
    return _ ("That stack already has all the checkers of that colour.");

  checker->guards = stack->side == checker->side ? stack->guards + 1 : 0;
  checker->prisoners = stack->side == checker->side ? stack->prisoners : stack->guards + 1;
  return NULL;
}

/* Where the game reads a man on its far row as a king, the board shows it at once. */
static const char *
crown_men (DamierDraft *self)
{
  DamierSquares kings = self->position.kings;

  self->rules->check_setup (&self->position, NULL);
  return self->position.kings != kings ? _ ("A man on its far row is a king.") : NULL;
}

const char *
damier_draft_place (DamierDraft *self, DamierSquare square, DamierPiece checker)
{
  DamierPosition before = self->position;
  DamierPiece old;
  const char *remark = NULL;

  if (self->rules->has_stacks && damier_position_get (&before, square, &old))
    remark = pile (self->rules, &checker, &old);
  if (remark != NULL)
    return remark;

  damier_position_put (&self->position, square, &checker);
  remark = crown_men (self);
  if (!damier_position_equal (&self->position, &before))
    return remark;

  damier_position_clear (&self->position, square);
  return NULL;
}

void
damier_draft_remove (DamierDraft *self, DamierSquare square)
{
  DamierPiece old, left;

  if (!damier_position_get (&self->position, square, &old))
    return;

  if (old.guards > 0)
    left = (DamierPiece){ old.side, .guards = old.guards - 1, .prisoners = old.prisoners };
  else
    left = (DamierPiece){ damier_opponent (old.side), .guards = old.prisoners - 1 };

  if (old.guards + old.prisoners > 0)
    damier_position_put (&self->position, square, &left);
  else
    damier_position_clear (&self->position, square);
}

char *
damier_draft_find_fault (const DamierDraft *self)
{
  DamierPosition position = self->position;
  g_autoptr (GError) error = NULL;
  DamierNetMoveList moves;

  if (!damier_setup_check (self->rules, &position, &error))
    return g_strdup (error->message);
  if (position.pieces[DAMIER_BLACK] == 0)
    return g_strdup (_ ("Black has no piece to play with"));
  if (position.pieces[DAMIER_WHITE] == 0)
    return g_strdup (_ ("White has no piece to play with"));

  self->rules->list_net_moves (&position, &moves);
  if (moves.length > 0)
    return NULL;
  return g_strdup (position.to_move == DAMIER_BLACK
                       ? _ ("Black cannot move, so the game is already over")
                       : _ ("White cannot move, so the game is already over"));
}
