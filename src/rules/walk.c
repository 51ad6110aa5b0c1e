#include "config.h"

#include "rules/walk.h"

#include <glib/gi18n.h>

static const DamierReason no_piece = { "no-piece", NULL, N_ ("There is no piece on that square."),
                                       N_ ("There is no piece on %1$s.") };
static const DamierReason stays_put = { "stays-put", NULL,
                                        N_ ("The piece has to leave its square.") };

gboolean
damier_walk_lift (DamierWalk *self,
                  const DamierRules *rules,
                  const DamierPosition *position,
                  DamierSquare from,
                  DamierRefusal *refusal)
{
  /* Field by field: clearing the whole walk first costs as much as the move. */
  self->rules = rules;
  self->position = *position;
  self->move = (DamierMove){ 1, { from } };
  self->taken = self->barred = self->lingering = 0;
  self->visited = damier_bit (from);
  self->crowned = self->ended = FALSE;
  self->effects = NULL;
  if (damier_squares_have (position->pieces[position->to_move], from))
    return TRUE;
  return damier_refuse (refusal,
                        damier_squares_have (damier_position_occupied (position), from)
                            ? rules->not_yours
                            : &no_piece,
                        from, DAMIER_NO_SQUARE, 0);
}

gboolean
damier_walk_begin (DamierWalk *self,
                   const DamierRules *rules,
                   const DamierPosition *position,
                   DamierSquare from,
                   DamierRefusal *refusal)
{
  return damier_walk_lift (self, rules, position, from, refusal) &&
         rules->check_piece (self, refusal);
}

gboolean
damier_walk_hop (DamierWalk *self, DamierSquare to, DamierRefusal *refusal)
{
  if (to == damier_walk_get_square (self))
    return damier_refuse (refusal, &stays_put, to, DAMIER_NO_SQUARE, 0);
  return self->rules->hop (self, to, refusal);
}

gboolean
damier_walk_stop (DamierWalk *self, DamierRefusal *refusal)
{
  if (self->move.length < 2)
    return damier_refuse (refusal, &stays_put, damier_walk_get_square (self), DAMIER_NO_SQUARE, 0);
  if (!self->rules->stop (self, refusal))
    return FALSE;
  self->ended = TRUE;
  self->position.to_move = damier_opponent (self->position.to_move);
  return TRUE;
}

/* A copy to try things on, which adds nothing to the effects. */
static DamierWalk
rehearsal_of (const DamierWalk *self)
{
  DamierWalk copy = *self;

  copy.effects = NULL;
  return copy;
}

gboolean
damier_walk_can_stop (const DamierWalk *self)
{
  DamierWalk rehearsal = rehearsal_of (self);

  return damier_walk_stop (&rehearsal, NULL);
}

/* The empty squares in a straight line from the piece, as far as any hop of this game goes. */
static DamierSquares
squares_in_range (const DamierWalk *self)
{
  const DamierRules *rules = self->rules;
  int file = damier_square_file (rules->grid, damier_walk_get_square (self));
  int rank = damier_square_rank (rules->grid, damier_walk_get_square (self));
  int longest = MAX (rules->longest_step, rules->longest_jump);
  DamierSquares range = 0;

  for (int way = 0; way < 9; way++)
    for (int length = 1; length <= longest; length++)
      {
        DamierSquare to = damier_square_at (rules->grid, file + (way % 3 - 1) * length,
                                            rank + (way / 3 - 1) * length);

        if (to != DAMIER_NO_SQUARE)
          range |= damier_bit (to);
      }
  return range & rules->squares & ~damier_position_occupied (&self->position);
}

DamierSquares
damier_walk_get_targets (const DamierWalk *self)
{
  DamierSquares targets = 0;

  DAMIER_FOR_EACH_SQUARE (to, self->ended ? 0 : squares_in_range (self))
    {
      DamierWalk rehearsal = rehearsal_of (self);

      if (damier_walk_hop (&rehearsal, to, NULL))
        targets |= damier_bit (to);
    }
  return targets;
}

/* A walk met while looking for endings, and how many of the wanted squares it has passed. */
typedef struct
{
  DamierWalk walk;
  guint passed;
  gboolean is_ending;
} Branch;

static gboolean
has_same_result (const DamierWalk *a, const DamierWalk *b)
{
  return damier_walk_get_square (a) == damier_walk_get_square (b) && a->taken == b->taken &&
         a->crowned == b->crowned && damier_position_equal (&a->position, &b->position);
}

static void
add_branch (GArray *branches, Branch *branch)
{
  for (guint i = 0; i < branches->len; i++)
    {
      const Branch *known = &g_array_index (branches, Branch, i);

      if (!has_same_result (&known->walk, &branch->walk))
        continue;
      if (known->passed == branch->passed && (known->is_ending || !branch->is_ending))
        return;
      branch->is_ending = branch->is_ending && !known->is_ending;
    }
  g_array_append_val (branches, *branch);
}

static void
extend_branch (GArray *branches, guint index, const DamierSquare *via, guint n_via)
{
  const Branch parent = g_array_index (branches, Branch, index);

  DAMIER_FOR_EACH_SQUARE (to, parent.walk.ended ? 0 : squares_in_range (&parent.walk))
    {
      Branch branch = parent;
      gboolean is_wanted = n_via > 0 && via[parent.passed] == to;
      gboolean is_last = parent.passed + 1 == n_via;

      if (!damier_walk_hop (&branch.walk, to, NULL))
        continue;
      if (is_wanted && !is_last)
        branch.passed++;
      branch.is_ending =
          (n_via == 0 || (is_wanted && is_last)) && damier_walk_can_stop (&branch.walk);
      add_branch (branches, &branch);
    }
}

/* Breadth first, so the first route to each result is the shortest. */
GArray *
damier_walk_list_endings (const DamierWalk *self, const DamierSquare *via, guint n_via)
{
  g_autoptr (GArray) branches = g_array_sized_new (FALSE, FALSE, sizeof (Branch), 4);
  GArray *endings = g_array_new (FALSE, FALSE, sizeof (DamierMove));
  Branch trunk = { rehearsal_of (self), 0, n_via == 0 && damier_walk_can_stop (self) };

  g_array_append_val (branches, trunk);
  for (guint i = 0; i < branches->len; i++)
    {
      if (g_array_index (branches, Branch, i).is_ending)
        g_array_append_val (endings, g_array_index (branches, Branch, i).walk.move);
      extend_branch (branches, i, via, n_via);
    }
  return endings;
}

void
damier_walk_note (DamierWalk *self, DamierEffectKind kind, DamierSquare from, guint count)
{
  if (self->effects != NULL)
    {
      DamierSquare to = kind == DAMIER_EFFECT_FREE ? from : damier_walk_get_square (self);
      DamierEffect effect = { kind, from, to, count, self->position, self->lingering };

      g_array_append_val (self->effects, effect);
    }
}

void
damier_walk_carry (DamierWalk *self, DamierEffectKind kind, DamierSquare to)
{
  DamierSquare from = damier_walk_get_square (self);
  DamierPiece piece = { 0 };

  g_return_if_fail (self->move.length < DAMIER_MAX_ROUTE);

  damier_position_get (&self->position, from, &piece);
  damier_position_clear (&self->position, from);
  damier_position_put (&self->position, to, &piece);
  self->move.squares[self->move.length++] = to;
  self->visited |= damier_bit (to);
  damier_walk_note (self, kind, from, 1);
}

void
damier_walk_crown (DamierWalk *self)
{
  DamierSquare square = damier_walk_get_square (self);

  self->position.kings |= damier_bit (square);
  self->crowned = TRUE;
  damier_walk_note (self, DAMIER_EFFECT_CROWN, square, 1);
}
