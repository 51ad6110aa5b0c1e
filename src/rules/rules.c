#include "rules/rules.h"

#include "rules/walk.h"

static const DamierRules *const ways[] = {
#define DAMIER_REGISTER_GAME(name) &damier_##name##_rules,
#include "rules/games.def"
#undef DAMIER_REGISTER_GAME
  NULL,
};

const DamierRules *const *
damier_rules_all_ways (void)
{
  return ways;
}

static gpointer
list_games (gpointer unused)
{
  static const DamierRules *games[G_N_ELEMENTS (ways)];
  guint count = 0;

  for (const DamierRules *const *rules = ways; *rules != NULL; rules++)
    if ((*rules)->within == NULL)
      games[count++] = *rules;
  return (gpointer) games;
}

const DamierRules *const *
damier_rules_all (void)
{
  static GOnce once = G_ONCE_INIT;

  return (const DamierRules *const *) g_once (&once, list_games, NULL);
}

const DamierRules *
damier_rules_find (const char *id)
{
  const DamierRules *const *rules = ways;

  while (*rules != NULL && g_strcmp0 ((*rules)->id, id) != 0)
    rules++;
  return *rules;
}

const DamierRules *
damier_rules_get_choice (const DamierRules *self)
{
  const DamierRules *const *rules = ways;

  while (*rules != NULL && (*rules)->within != damier_rules_get_game (self))
    rules++;
  return *rules;
}

DamierSquares
damier_rules_get_movable (const DamierRules *self, const DamierPosition *position)
{
  DamierNetMoveList moves;
  DamierSquares movable = 0;

  self->list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    if (moves.moves[i].from != DAMIER_NO_SQUARE)
      movable |= damier_bit (moves.moves[i].from);
  return movable;
}

static gboolean
walk_pass (const DamierRules *self,
           const DamierPosition *position,
           GArray *effects,
           DamierWalk *walk,
           DamierRefusal *refusal)
{
  if (!self->check_pass (position, refusal))
    return FALSE;
  *walk = (DamierWalk){ .rules = self, .position = *position, .effects = effects };
  damier_walk_note (walk, DAMIER_EFFECT_PASS, DAMIER_NO_SQUARE, 0);
  walk->position.to_move = damier_opponent (position->to_move);
  return TRUE;
}

static gboolean
walk_move (const DamierRules *self,
           const DamierPosition *position,
           const DamierMove *move,
           GArray *effects,
           DamierWalk *walk,
           DamierRefusal *refusal)
{
  if (move->length == 0)
    return walk_pass (self, position, effects, walk, refusal);
  if (!damier_walk_lift (walk, self, position, move->squares[0], refusal))
    return FALSE;

  walk->effects = effects;
  for (guint i = 1; i < move->length; i++)
    if (!damier_walk_hop (walk, move->squares[i], refusal))
      return FALSE;
  return damier_walk_stop (walk, refusal);
}

gboolean
damier_rules_play (const DamierRules *self,
                   const DamierPosition *position,
                   const DamierMove *move,
                   DamierPosition *after,
                   DamierRefusal *refusal)
{
  DamierPosition reached = *position;
  DamierMove route;
  DamierWalk walk;

  if (self->play_plainly != NULL && self->play_plainly (&reached, move, &route))
    {
      /* It may have filled in a route that is not the move as given. */
      if (route.length == move->length && after != NULL)
        *after = reached;
      if (route.length == move->length || refusal == NULL)
        return route.length == move->length;
    }
  if (!walk_move (self, position, move, NULL, &walk, refusal))
    return FALSE;
  if (after != NULL)
    *after = walk.position;
  return TRUE;
}

GArray *
damier_rules_list_effects (const DamierRules *self,
                           const DamierPosition *position,
                           const DamierMove *move)
{
  GArray *effects = g_array_new (FALSE, FALSE, sizeof (DamierEffect));
  DamierWalk walk;

  if (!walk_move (self, position, move, effects, &walk, NULL))
    g_critical ("An illegal move has no effects");
  return effects;
}

static gboolean
leads_to (const DamierRules *self,
          const DamierPosition *position,
          const DamierMove *move,
          const DamierPosition *wanted)
{
  DamierPosition after;

  return damier_rules_play (self, position, move, &after, NULL) &&
         damier_position_equal (&after, wanted);
}

DamierMove
damier_rules_find_route (const DamierRules *self,
                         const DamierPosition *position,
                         const DamierNetMove *move)
{
  DamierMove direct = { move->from == DAMIER_NO_SQUARE ? 0 : 2, { move->from, move->to } };
  g_autoptr (GArray) routes = NULL;
  DamierPosition wanted = *position;
  DamierWalk walk;

  self->apply (&wanted, move);
  if (leads_to (self, position, &direct, &wanted))
    return direct;

  damier_walk_lift (&walk, self, position, move->from, NULL);
  routes = damier_walk_list_endings (&walk, &move->to, 1);
  for (guint i = 0; i < routes->len; i++)
    if (leads_to (self, position, &g_array_index (routes, DamierMove, i), &wanted))
      return g_array_index (routes, DamierMove, i);
  g_return_val_if_reached (direct);
}

GArray *
damier_rules_list_moves (const DamierRules *self, const DamierPosition *position)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (DamierMove));
  DamierNetMoveList net_moves;

  self->list_net_moves (position, &net_moves);
  for (guint i = 0; i < net_moves.length; i++)
    {
      DamierMove move = damier_rules_find_route (self, position, &net_moves.moves[i]);

      g_array_append_val (moves, move);
    }
  return moves;
}

GArray *
damier_rules_match_move (const DamierRules *self,
                         const DamierPosition *position,
                         const DamierMove *written,
                         DamierRefusal *refusal)
{
  gboolean is_legal = damier_rules_play (self, position, written, NULL, refusal);
  DamierWalk walk;

  if (!is_legal && written->length >= 2 &&
      damier_walk_begin (&walk, self, position, written->squares[0], NULL))
    return damier_walk_list_endings (&walk, written->squares + 1, written->length - 1);
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (DamierMove)), written,
                              is_legal ? 1 : 0);
}
