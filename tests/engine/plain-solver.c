#include "plain-solver.h"

#include "rules/standard-moves.h"

typedef struct
{
  gint8 result;
  guint8 plies;
  guint8 n_open; /* the moves not known to lose; 0 once the result is known */
} Entry;

typedef struct
{
  PlainJudge judge;
  PlainVisit visit;
  gpointer data;

  guint n_kings[2];
  guint32 choose[33][6];
  Entry *entries;
  GArray
      *found[DAMIER_DRAUGHTS_STALL_LIMIT + 1]; /* by plies: the kings of each side, and the turn */
} Solver;

typedef struct
{
  DamierSquares kings[2];
  DamierSide to_move;
} Found;

void
place_pieces (DamierPosition position,
              guint blacks,
              guint whites,
              gboolean are_kings,
              PositionFunc func,
              gpointer data)
{
  DamierSide side = blacks > 0 ? DAMIER_BLACK : DAMIER_WHITE;
  DamierSquares fellows = position.pieces[side] & (are_kings ? position.kings : ~position.kings);
  DamierSquares squares = DAMIER_DARK_SQUARES & ~damier_position_occupied (&position) &
                          ~(are_kings ? 0 : damier_draughts_far_row (side));

  if (blacks + whites == 0)
    {
      func (&position, data);
      return;
    }
  DAMIER_FOR_EACH_SQUARE (square, squares)
    if (damier_bit (square) > fellows)
      {
        DamierPosition more = position;

        more.pieces[side] |= damier_bit (square);
        more.kings |= are_kings ? damier_bit (square) : 0;
        place_pieces (more, blacks - (blacks > 0), whites - (blacks == 0), are_kings, func, data);
      }
}

static Entry *
find_entry (const Solver *self, const DamierPosition *position)
{
  gsize index = position->to_move;

  for (guint side = 0; side < 2; side++)
    {
      guint count = 0;

      index *= self->choose[32][self->n_kings[side]];
      DAMIER_FOR_EACH_SQUARE (square, position->pieces[side] & position->kings)
        index += self->choose[square / 2][++count];
    }
  return &self->entries[index];
}

static void
decide (Solver *self, const DamierPosition *position, int result, guint plies)
{
  Found found = { { position->pieces[0] & position->kings, position->pieces[1] & position->kings },
                  position->to_move };

  *find_entry (self, position) = (Entry){ (gint8) result, plies };
  if (self->found[plies] == NULL)
    self->found[plies] = g_array_new (FALSE, FALSE, sizeof (Found));
  g_array_append_val (self->found[plies], found);
}

static void
open_position (Solver *self, const DamierPosition *position)
{
  DamierNetMoveList moves;
  guint n_open = 0;
  int result = -1;

  damier_standard_list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length && result < 1; i++)
    {
      DamierPosition after = *position;

      damier_standard_apply (&after, &moves.moves[i]);
      if (damier_position_shows_progress (position, &after))
        {
          int reply = self->judge (&after);

          result = MAX (result, -reply);
        }
      else
        n_open++;
    }

  if (result == 1 || (result == -1 && n_open == 0))
    decide (self, position, result, moves.length > 0);
  else if (n_open > 0)
    find_entry (self, position)->n_open = n_open + (result == 0);
}

static void
open_both_turns (const DamierPosition *position, gpointer self)
{
  DamierPosition turned = *position;

  turned.to_move = DAMIER_WHITE;
  open_position (self, position);
  open_position (self, &turned);
}

/* Takes back each king's step that can have led to the position. */
static void
tell_parents (Solver *self, const DamierPosition *position)
{
  static const int shifts[] = { -9, -7, 7, 9 };
  DamierSide mover = damier_opponent (position->to_move);
  Entry child = *find_entry (self, position);

  DAMIER_FOR_EACH_SQUARE (to, position->pieces[mover] & position->kings)
    for (guint i = 0; i < G_N_ELEMENTS (shifts); i++)
      {
        DamierSquare from = (DamierSquare) ((int) to + shifts[i]);
        DamierPosition parent = *position;
        Entry *entry;

        if (!damier_squares_have (DAMIER_DARK_SQUARES & ~damier_position_occupied (position), from))
          continue;
        parent.pieces[mover] ^= damier_bit (from) | damier_bit (to);
        parent.kings ^= damier_bit (from) | damier_bit (to);
        parent.to_move = mover;
        entry = find_entry (self, &parent);
        if (entry->n_open > 0 && (child.result < 0 || --entry->n_open == 0))
          decide (self, &parent, -child.result, child.plies + 1);
      }
}

static void
visit_both_turns (const DamierPosition *position, gpointer data)
{
  Solver *self = data;
  DamierPosition turned = *position;

  for (turned.to_move = DAMIER_BLACK; turned.to_move <= DAMIER_WHITE; turned.to_move++)
    {
      const Entry *entry = find_entry (self, &turned);

      self->visit (&turned, entry->result, entry->plies, self->data);
    }
}

void
plain_solve (const DamierPosition *men,
             const guint n_kings[2],
             PlainJudge judge,
             PlainVisit visit,
             gpointer data)
{
  Solver self = { judge, visit, data, { n_kings[0], n_kings[1] } };

  for (guint n = 0; n <= 32; n++)
    for (guint k = 0; k <= MAX (n_kings[0], n_kings[1]); k++)
      self.choose[n][k] = k == 0   ? 1
                          : n == 0 ? 0
                                   : self.choose[n - 1][k - 1] + self.choose[n - 1][k];
  self.entries = g_new0 (Entry, 2 * self.choose[32][n_kings[0]] * self.choose[32][n_kings[1]]);

  place_pieces (*men, n_kings[0], n_kings[1], TRUE, open_both_turns, &self);
  for (guint plies = 0; plies <= DAMIER_DRAUGHTS_STALL_LIMIT; plies++)
    {
      g_autoptr (GArray) all = self.found[plies];

      for (guint i = 0; all != NULL && plies < DAMIER_DRAUGHTS_STALL_LIMIT && i < all->len; i++)
        {
          Found found = g_array_index (all, Found, i);

          tell_parents (&self, &(DamierPosition){ .pieces = { men->pieces[0] | found.kings[0],
                                                              men->pieces[1] | found.kings[1] },
                                                  .kings = found.kings[0] | found.kings[1],
                                                  .to_move = found.to_move });
        }
    }
  place_pieces (*men, n_kings[0], n_kings[1], TRUE, visit_both_turns, &self);
  g_free (self.entries);
}
