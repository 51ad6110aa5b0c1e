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

static char *
spell_count (guint count)
{
  /* Translators: as in "the man on 32 takes two". */
  static const char *const words[] = {
    [2] = NC_ ("number of pieces", "two"), NC_ ("number of pieces", "three"),
    NC_ ("number of pieces", "four"),      NC_ ("number of pieces", "five"),
    NC_ ("number of pieces", "six"),       NC_ ("number of pieces", "seven"),
    NC_ ("number of pieces", "eight"),     NC_ ("number of pieces", "nine")
  };

  if (count >= G_N_ELEMENTS (words) || words[count] == NULL)
    return g_strdup_printf ("%u", count);
  return g_strdup (g_dpgettext2 (NULL, "number of pieces", words[count]));
}

char *
damier_refusal_describe (const DamierRefusal *self, const DamierRules *rules, gboolean name_squares)
{
  g_autofree char *count = NULL;

  if (!name_squares || self->reason->sentence_with_squares == NULL)
    return g_strdup (_ (self->reason->sentence));
  count = self->count > 0 ? spell_count (self->count) : NULL;
  return g_strdup_printf (_ (self->reason->sentence_with_squares),
                          damier_square_name (rules, self->piece),
                          count ?: damier_square_name (rules, self->other));
}
