#include "config.h"

#include "rules/refusal.h"

#include <glib/gi18n.h>

#include "rules/notation.h"

gboolean
damier_refuse (DamierRefusal *self,
               const DamierReason *reason,
               DamierSquare piece,
               DamierSquare other,
               DamierSquares squares)
{
  if (self == NULL)
    return FALSE;

  *self = (DamierRefusal){ reason, piece, other, squares };
  if (piece < DAMIER_N_SQUARES)
    self->squares |= damier_bit (piece);
  if (other < DAMIER_N_SQUARES)
    self->squares |= damier_bit (other);
  return FALSE;
}

char *
damier_refusal_describe (const DamierRefusal *self, const DamierRules *rules, gboolean name_squares)
{
  if (!name_squares || self->reason->sentence_with_squares == NULL)
    return g_strdup (_ (self->reason->sentence));
  return g_strdup_printf (_ (self->reason->sentence_with_squares),
                          damier_square_name (rules, self->piece),
                          damier_square_name (rules, self->other));
}
