#include "rules/international-moves.h"

/* The search for the runs of jumps that take the most. */
typedef struct
{
  DamierNetMoveList *moves;
  guint most; /* what each of those takes */
  DamierSquares enemy;

  /* Of the piece whose runs are being followed. */
  DamierSquares start;
  DamierSquares empty;
  DamierSquares crowning;
} Search;

/* Routes that lead to the same position are one move. That includes those of two pieces that each
 * come back to where they started. */
static inline gboolean
is_listed (const Search *self, DamierSquares end, DamierSquares taken)
{
  for (guint i = 0; i < self->moves->length; i++)
    {
      const DamierNetMove *move = &self->moves->moves[i];

      if (move->taken == taken &&
          (damier_bit (move->from) ^ damier_bit (move->to)) == (self->start ^ end))
        return TRUE;
    }
  return FALSE;
}

/* I4: only the runs that take the most are kept. I6: a man is crowned only where it ends. */
static inline void
add_run (Search *self, DamierSquares end, DamierSquares left, guint count)
{
  DamierSquares taken = self->enemy ^ left;

  if (count < self->most)
    return;
  if (count > self->most)
    {
      self->most = count;
      self->moves->length = 0;
    }
  if (is_listed (self, end, taken))
    return;
  g_return_if_fail (self->moves->length < DAMIER_MAX_MOVES);
  damier_net_moves_add (self->moves,
                        (DamierNetMove){ taken, damier_squares_first (self->start),
                                         damier_squares_first (end), (end & self->crowning) != 0 });
}

/* I2. I5: a piece that was taken is no longer among those `left` to jump, and its square is not
 * empty either. At most twenty calls deep. */
static void
extend_man (Search *self,
            DamierSquares at,
            DamierSquares left,
            guint count) // NOLINT(misc-no-recursion)
{
  gboolean goes_on = FALSE;

  DAMIER_INTERNATIONAL_FOR_EACH_WAY (shift)
    {
      DamierSquares victim = damier_international_shift (at, shift) & left;
      DamierSquares landing = damier_international_shift (victim, shift) & self->empty;

      if (landing == 0)
        continue;
      extend_man (self, landing, left ^ victim, count + 1);
      goes_on = TRUE;
    }
  if (!goes_on)
    add_run (self, at, left, count);
}

/* I3: over one piece at any distance, onto any of the free squares that follow it. */
static void
extend_king (Search *self,
             DamierSquares at,
             DamierSquares left,
             guint count) // NOLINT(misc-no-recursion)
{
  gboolean goes_on = FALSE;

  DAMIER_INTERNATIONAL_FOR_EACH_WAY (shift)
    {
      DamierSquares approach = at | damier_international_slide (at, shift, self->empty);
      DamierSquares victim = damier_international_shift (approach, shift) & left;

      DAMIER_FOR_EACH_SQUARE (landing, damier_international_slide (victim, shift, self->empty))
        {
          extend_king (self, damier_bit (landing), left ^ victim, count + 1);
          goes_on = TRUE;
        }
    }
  if (!goes_on)
    add_run (self, at, left, count);
}

static inline void
list_runs (const DamierPosition *position,
           DamierSquares jumpers,
           DamierSquares taken,
           DamierNetMoveList *moves)
{
  DamierSquares enemy = position->pieces[damier_opponent (position->to_move)] & ~taken;
  Search search = { .moves = moves, .most = 1, .enemy = enemy };

  moves->length = 0;
  DAMIER_FOR_EACH_SQUARE (from, jumpers)
    {
      gboolean is_king = damier_squares_have (position->kings, from);

      search.start = damier_bit (from);
      search.empty = damier_international_empty (position) | search.start; /* I5 */
      search.crowning = is_king ? 0 : damier_international_far_row (position->to_move);
      if (is_king)
        extend_king (&search, search.start, enemy, 0);
      else
        extend_man (&search, search.start, enemy, 0);
    }
}

void
damier_international_list_runs (const DamierPosition *position,
                                DamierSquares jumpers,
                                DamierNetMoveList *moves)
{
  list_runs (position, jumpers, 0, moves);
}

void
damier_international_list_rest_of_run (const DamierPosition *position,
                                       DamierSquare square,
                                       DamierSquares taken,
                                       DamierNetMoveList *moves)
{
  list_runs (position, damier_bit (square), taken, moves);
}
