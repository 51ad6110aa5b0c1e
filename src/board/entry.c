#include "config.h"

#include "board/entry.h"

#include <glib/gi18n.h>

#include "rules/notation.h"

static const DamierReason choose_piece = {
  "choose-piece", NULL, N_ ("Choose a piece first, then the square where it goes.")
};

void
damier_entry_init (DamierEntry *self, const DamierRules *rules, const DamierPosition *position)
{
  *self = (DamierEntry){
    .rules = rules,
    .position = *position,
    .effects = g_array_new (FALSE, FALSE, sizeof (DamierEffect)),
    .routes = g_array_new (FALSE, FALSE, sizeof (DamierMove)),
  };
  damier_entry_cancel (self);
}

void
damier_entry_clear (DamierEntry *self)
{
  g_clear_pointer (&self->effects, g_array_unref);
  g_clear_pointer (&self->routes, g_array_unref);
}

void
damier_entry_cancel (DamierEntry *self)
{
  self->walk = (DamierWalk){ .rules = self->rules, .position = self->position };
  g_array_set_size (self->effects, 0);
  g_array_set_size (self->routes, 0);
}

DamierSquare
damier_entry_get_held (const DamierEntry *self)
{
  return damier_walk_get_square (&self->walk);
}

gboolean
damier_entry_has_moved (const DamierEntry *self)
{
  return self->walk.move.length > 1;
}

gboolean
damier_entry_can_stop (const DamierEntry *self)
{
  return damier_entry_has_moved (self) && damier_walk_can_stop (&self->walk);
}

gboolean
damier_entry_can_pass (const DamierEntry *self)
{
  return damier_rules_play (self->rules, &self->position, &(DamierMove){ 0 }, NULL, NULL);
}

/* `walk` never keeps the effects, so that looking ahead from it adds none. */
static gboolean
hop (DamierEntry *self, DamierSquare square)
{
  DamierWalk walk = self->walk;

  walk.effects = self->effects;
  if (!damier_walk_hop (&walk, square, &self->refusal))
    return FALSE;

  walk.effects = NULL;
  self->walk = walk;
  return TRUE;
}

static DamierEntryResult
finish (DamierEntry *self, DamierMove move)
{
  g_array_unref (self->effects);
  self->effects = damier_rules_list_effects (self->rules, &self->position, &move);
  self->walk.move = move;
  g_array_set_size (self->routes, 0);
  return DAMIER_ENTRY_DONE;
}

DamierEntryResult
damier_entry_stop (DamierEntry *self)
{
  DamierWalk walk = self->walk;

  if (!damier_walk_stop (&walk, &self->refusal))
    return DAMIER_ENTRY_REFUSED;
  return finish (self, walk.move);
}

static DamierEntryResult
stop_unless_it_can_go_on (DamierEntry *self)
{
  g_array_set_size (self->routes, 0);
  if (damier_walk_get_targets (&self->walk) != 0)
    return DAMIER_ENTRY_GOES_ON;
  return damier_entry_stop (self);
}

static DamierEntryResult
pick_up (DamierEntry *self, DamierSquare square)
{
  DamierWalk walk;

  if (!damier_walk_begin (&walk, self->rules, &self->position, square, &self->refusal))
    return DAMIER_ENTRY_REFUSED;

  damier_entry_cancel (self);
  self->walk = walk;
  return DAMIER_ENTRY_GOES_ON;
}

static DamierSquare
next_square (const DamierEntry *self, const DamierMove *route)
{
  guint done = self->walk.move.length;

  return done < route->length ? route->squares[done] : DAMIER_NO_SQUARE;
}

static DamierSquare
common_next_square (const DamierEntry *self, const GArray *routes)
{
  DamierSquare square = next_square (self, &g_array_index (routes, DamierMove, 0));

  for (guint i = 1; i < routes->len; i++)
    if (next_square (self, &g_array_index (routes, DamierMove, i)) != square)
      return DAMIER_NO_SQUARE;
  return square;
}

/* Goes as far as the routes agree, and leaves the rest to the person. */
static DamierEntryResult
follow (DamierEntry *self, GArray *routes)
{
  DamierSquare square;

  while ((square = common_next_square (self, routes)) != DAMIER_NO_SQUARE)
    if (!hop (self, square))
      return DAMIER_ENTRY_REFUSED;

  if (routes->len == 1)
    return stop_unless_it_can_go_on (self);

  g_array_set_size (self->routes, 0);
  g_array_append_vals (self->routes, routes->data, routes->len);
  return DAMIER_ENTRY_GOES_ON;
}

static DamierEntryResult
finish_or_offer (DamierEntry *self, GArray *moves)
{
  const DamierMove *first = &g_array_index (moves, DamierMove, 0);

  if (moves->len > 1)
    return follow (self, moves);
  return finish (self, *first);
}

/* Of the routes on offer, those that go to `square` next. */
static GArray *
list_offers_through (const DamierEntry *self, DamierSquare square)
{
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (DamierMove));

  for (guint i = 0; i < self->routes->len; i++)
    {
      const DamierMove *route = &g_array_index (self->routes, DamierMove, i);

      if (next_square (self, route) == square)
        g_array_append_vals (kept, route, 1);
    }
  return kept;
}

static gboolean
has_route (const GArray *routes, const DamierMove *route)
{
  for (guint i = 0; i < routes->len; i++)
    if (damier_move_equal (&g_array_index (routes, DamierMove, i), route))
      return TRUE;
  return FALSE;
}

/* The ways to a square on which a move lands but cannot end. */
static GArray *
list_part_routes (const DamierEntry *self, DamierSquare square)
{
  g_autoptr (GArray) endings = damier_walk_list_endings (&self->walk, NULL, 0);
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (DamierMove));
  guint done = self->walk.move.length;

  for (guint i = 0; i < endings->len; i++)
    {
      DamierMove part = g_array_index (endings, DamierMove, i);
      const DamierSquare *found = memchr (part.squares + done, square, part.length - done);

      if (found == NULL)
        continue;
      part.length = (guint8) (found - part.squares + 1);
      if (!has_route (parts, &part))
        g_array_append_val (parts, part);
    }
  return parts;
}

static DamierEntryResult
run_to (DamierEntry *self, DamierSquare square)
{
  g_autoptr (GArray) endings = damier_walk_list_endings (&self->walk, &square, 1);
  g_autoptr (GArray) parts = NULL;

  if (endings->len > 0)
    return finish_or_offer (self, endings);

  parts = list_part_routes (self, square);
  return parts->len > 0 ? follow (self, parts) : DAMIER_ENTRY_REFUSED;
}

static DamierEntryResult
move_to (DamierEntry *self, DamierSquare square)
{
  g_autoptr (GArray) offers = list_offers_through (self, square);

  if (offers->len == 1 && damier_rules_play (self->rules, &self->position,
                                             &g_array_index (offers, DamierMove, 0), NULL, NULL))
    return finish_or_offer (self, offers);
  if (offers->len > 0)
    return follow (self, offers);
  if (hop (self, square))
    return stop_unless_it_can_go_on (self);
  return run_to (self, square);
}

static gboolean
is_empty (const DamierEntry *self, DamierSquare square)
{
  return damier_squares_have (self->rules->squares & ~damier_position_occupied (&self->position),
                              square);
}

static DamierEntryResult
activate (DamierEntry *self, DamierSquare square)
{
  DamierSquare held = damier_entry_get_held (self);

  if (damier_entry_has_moved (self))
    return square == held ? damier_entry_stop (self) : move_to (self, square);

  if (square == held)
    {
      /* After a refusal, a person starts again from the piece, and means to keep it. */
      if (!self->is_retrying)
        damier_entry_cancel (self);
      return DAMIER_ENTRY_GOES_ON;
    }
  if (held == DAMIER_NO_SQUARE && is_empty (self, square))
    {
      damier_refuse (&self->refusal, &choose_piece, DAMIER_NO_SQUARE, DAMIER_NO_SQUARE, 0);
      return DAMIER_ENTRY_REFUSED;
    }
  if (held == DAMIER_NO_SQUARE ||
      damier_squares_have (self->position.pieces[self->position.to_move], square))
    return pick_up (self, square);
  return move_to (self, square);
}

static DamierEntryResult
note_result (DamierEntry *self, DamierEntryResult result)
{
  self->is_retrying = result == DAMIER_ENTRY_REFUSED;
  self->has_wrong_piece = FALSE;
  return result;
}

DamierEntryResult
damier_entry_move_to (DamierEntry *self, DamierSquare square)
{
  return note_result (self, move_to (self, square));
}

/* Someone whose piece was refused often goes on to click its target, and still needs that reason.
 */
DamierEntryResult
damier_entry_activate (DamierEntry *self, DamierSquare square)
{
  DamierRefusal earlier = self->refusal;
  gboolean is_its_target = self->has_wrong_piece && is_empty (self, square);
  gboolean picks = damier_squares_have (self->position.pieces[self->position.to_move], square) &&
                   !damier_entry_has_moved (self);
  DamierEntryResult result = note_result (self, activate (self, square));

  self->has_wrong_piece = result == DAMIER_ENTRY_REFUSED && (picks || is_its_target);
  if (result == DAMIER_ENTRY_REFUSED && is_its_target)
    self->refusal = earlier;
  return result;
}

static DamierMove
join_to_route (const DamierEntry *self, const DamierMove *written)
{
  DamierMove whole = self->walk.move;

  if (!damier_entry_has_moved (self) || damier_move_from (written) != damier_move_to (&whole) ||
      whole.length + written->length - 1 > DAMIER_MAX_ROUTE)
    return *written;

  for (guint i = 1; i < written->length; i++)
    whole.squares[whole.length++] = written->squares[i];
  return whole;
}

DamierEntryResult
damier_entry_write (DamierEntry *self, const DamierMove *written)
{
  DamierMove whole = join_to_route (self, written);
  g_autoptr (GArray) moves =
      damier_rules_match_move (self->rules, &self->position, &whole, &self->refusal);

  self->has_wrong_piece = FALSE;
  /* A run that is back on its first square may also be written out from the start. */
  if (moves->len == 0)
    return damier_rules_play (self->rules, &self->position, written, NULL, NULL)
               ? finish (self, *written)
               : DAMIER_ENTRY_REFUSED;
  if (moves->len > 1)
    pick_up (self, damier_move_from (&whole));
  return finish_or_offer (self, moves);
}

/* The list of moves would not do: where two pieces can bring about one position, it names one. */
DamierSquares
damier_entry_get_movers (const DamierEntry *self, DamierSquares *capturing)
{
  DamierSquares movers = 0;
  DamierNetMoveList list;
  DamierWalk walk;

  DAMIER_FOR_EACH_SQUARE (from, self->position.pieces[self->position.to_move])
    if (damier_walk_begin (&walk, self->rules, &self->position, from, NULL))
      movers |= damier_bit (from);
  self->rules->list_net_moves (&self->position, &list);
  *capturing = list.length > 0 && list.moves[0].taken != 0 ? movers : 0;
  return movers;
}

DamierSquares
damier_entry_get_targets (const DamierEntry *self, DamierSquares *further)
{
  gboolean is_choosing = self->routes->len > 0;
  g_autoptr (GArray) routes = NULL;
  DamierSquares targets;

  *further = 0;
  if (damier_entry_get_held (self) == DAMIER_NO_SQUARE)
    return 0;

  targets = is_choosing ? 0 : damier_walk_get_targets (&self->walk);
  routes =
      is_choosing ? g_array_ref (self->routes) : damier_walk_list_endings (&self->walk, NULL, 0);
  for (guint i = 0; i < routes->len; i++)
    {
      const DamierMove *route = &g_array_index (routes, DamierMove, i);

      if (next_square (self, route) == DAMIER_NO_SQUARE)
        continue;
      targets |= damier_bit (next_square (self, route));
      *further |= damier_bit (damier_move_to (route));
    }
  *further &= ~targets & ~damier_bit (damier_entry_get_held (self));
  return targets;
}

static gboolean
was_just_crowned (const DamierEntry *self)
{
  return g_array_index (self->effects, DamierEffect, self->effects->len - 1).kind ==
         DAMIER_EFFECT_CROWN;
}

const char *
damier_entry_get_prompt (const DamierEntry *self)
{
  if (self->routes->len > 0)
    return _ ("Several routes lead there: choose the next square");
  if (!damier_entry_has_moved (self))
    return damier_entry_can_pass (self) ? _ ("No move is possible: press Enter to pass") : NULL;
  if (was_just_crowned (self) && self->walk.taken == 0)
    return _ ("Crowned! Now make the new king’s free move");
  if (damier_entry_can_stop (self))
    return _ ("Jump again, or stop here: click the piece or press Enter");
  return _ ("Jump again: the move is not over");
}

char *
damier_entry_name_choices (const DamierEntry *self)
{
  g_autoptr (GString) names = g_string_new (NULL);
  DamierSquare squares[DAMIER_N_SQUARES];
  guint n_squares = damier_squares_in_order (self->rules, squares);
  DamierSquares further;
  DamierSquares choices = damier_entry_get_targets (self, &further);

  for (guint i = 0; i < n_squares; i++)
    if (damier_squares_have (choices, squares[i]))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              damier_square_name (self->rules, squares[i]));
  /* Translators: a list of squares. */
  return g_strdup_printf (_ ("Several routes lead there: choose the next square (%s)"), names->str);
}
