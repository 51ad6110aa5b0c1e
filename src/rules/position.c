#include "rules/position.h"

#include <string.h>

gboolean
damier_position_get (const DamierPosition *self, DamierSquare square, DamierPiece *piece)
{
  guint beneath;

  if (!damier_squares_have (damier_position_occupied (self), square))
    return FALSE;

  beneath = self->beneath[square / 2];
  piece->side =
      damier_squares_have (self->pieces[DAMIER_WHITE], square) ? DAMIER_WHITE : DAMIER_BLACK;
  piece->is_king = damier_squares_have (self->kings, square);
  piece->guards = beneath % DAMIER_ONE_PRISONER;
  piece->prisoners = beneath / DAMIER_ONE_PRISONER;
  return TRUE;
}

void
damier_position_put (DamierPosition *self, DamierSquare square, const DamierPiece *piece)
{
  g_return_if_fail (square < DAMIER_N_SQUARES);
  g_return_if_fail (piece->guards < DAMIER_ONE_PRISONER && piece->prisoners < DAMIER_ONE_PRISONER);

  damier_position_clear (self, square);
  self->pieces[piece->side] |= damier_bit (square);
  if (piece->is_king)
    self->kings |= damier_bit (square);
  self->beneath[square / 2] = (guint8) (piece->guards + piece->prisoners * DAMIER_ONE_PRISONER);
}

void
damier_position_clear (DamierPosition *self, DamierSquare square)
{
  g_return_if_fail (square < DAMIER_N_SQUARES);

  if (damier_squares_have (damier_position_occupied (self), square))
    self->beneath[square / 2] = 0;
  self->pieces[DAMIER_BLACK] &= ~damier_bit (square);
  self->pieces[DAMIER_WHITE] &= ~damier_bit (square);
  self->kings &= ~damier_bit (square);
}

guint
damier_position_count_checkers (const DamierPosition *self, DamierSide side)
{
  guint count = damier_squares_count (self->pieces[side]);

  DAMIER_FOR_EACH_SQUARE (square, self->pieces[side])
    count += self->beneath[square / 2] % DAMIER_ONE_PRISONER;
  return count + damier_position_count_prisoners (self, damier_opponent (side));
}

guint
damier_position_count_prisoners (const DamierPosition *self, DamierSide side)
{
  guint count = 0;

  DAMIER_FOR_EACH_SQUARE (square, self->pieces[side])
    count += self->beneath[square / 2] / DAMIER_ONE_PRISONER;
  return count;
}

gboolean
damier_position_equal (const DamierPosition *a, const DamierPosition *b)
{
  return a->pieces[DAMIER_BLACK] == b->pieces[DAMIER_BLACK] &&
         a->pieces[DAMIER_WHITE] == b->pieces[DAMIER_WHITE] && a->kings == b->kings &&
         a->to_move == b->to_move && memcmp (a->beneath, b->beneath, sizeof a->beneath) == 0;
}

static guint64
mix (guint64 hash, guint64 word)
{
  hash = (hash ^ word ^ (word >> 31)) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return hash ^ (hash >> 29);
}

guint64
damier_position_hash (const DamierPosition *self)
{
  guint64 beneath[sizeof self->beneath / sizeof (guint64)];
  guint64 hash = mix (1, self->to_move);

  hash = mix (hash, self->pieces[DAMIER_BLACK]);
  hash = mix (hash, self->pieces[DAMIER_WHITE]);
  hash = mix (hash, self->kings);
  memcpy (beneath, self->beneath, sizeof beneath);
  for (gsize i = 0; i < G_N_ELEMENTS (beneath); i++)
    hash = mix (hash, beneath[i]);
  return hash;
}
