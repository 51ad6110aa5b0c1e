#include "learn/reasons/replay.h"

#include "learn/material.h"

static void
read_effect (DamierReplayMove *move, const DamierEffect *effect)
{
  if (effect->kind == DAMIER_EFFECT_TAKE || effect->kind == DAMIER_EFFECT_IMPRISON)
    {
      move->taken |= damier_bit (effect->from);
      move->n_taken++;
    }
  if (effect->kind == DAMIER_EFFECT_FREE)
    {
      move->freed |= damier_bit (effect->to);
      move->n_freed += effect->count;
    }
  if (effect->kind == DAMIER_EFFECT_UNLOAD)
    move->n_unloaded += effect->count;
  move->n_jumps += effect->kind == DAMIER_EFFECT_JUMP;
  move->crowns |= effect->kind == DAMIER_EFFECT_CROWN;
  move->goes_home |= effect->kind == DAMIER_EFFECT_GO_HOME;
}

static void
read_move (DamierReplay *self, guint ply)
{
  const DamierMove *route = &self->line.moves[ply];
  const DamierPosition *before = &self->positions[ply];
  DamierPosition *after = &self->positions[ply + 1];
  g_autoptr (GArray) effects = damier_rules_list_effects (self->rules, before, route);
  DamierReplayMove *move = &self->moves[ply];

  damier_rules_play (self->rules, before, route, after, NULL);
  move->from = damier_move_from (route);
  move->to = damier_move_to (route);
  move->rows = damier_material_distance (self->rules, before, before->to_move) -
               damier_material_distance (self->rules, after, before->to_move);
  for (guint i = 0; i < effects->len; i++)
    read_effect (move, &g_array_index (effects, DamierEffect, i));
  if (move->taken != 0)
    move->gain = damier_material_weigh (self->rules, after, before->to_move) -
                 damier_material_weigh (self->rules, before, before->to_move);
}

void
damier_replay_init (DamierReplay *self,
                    const DamierRules *rules,
                    const DamierPosition *start,
                    const DamierLine *line)
{
  *self = (DamierReplay){ .rules = rules, .line = *line, .positions = { *start } };
  for (guint ply = 0; ply < line->length; ply++)
    read_move (self, ply);
}

DamierLineCounts
damier_replay_count (const DamierReplay *self, DamierSide side, guint plies)
{
  DamierLineCounts counts = { 0 };

  for (guint ply = self->positions[0].to_move != side; ply < MIN (plies, self->line.length);
       ply += 2)
    {
      const DamierReplayMove *move = &self->moves[ply];

      counts.taken += move->n_taken;
      counts.kings_taken += damier_squares_count (move->taken & self->positions[ply].kings);
      counts.freed += move->n_freed;
      counts.unloaded += move->n_unloaded;
      counts.crowned += move->crowns;
      counts.rows += move->rows;
    }
  return counts;
}

int
damier_replay_get_gain (const DamierReplay *self, DamierSide side, guint plies)
{
  int gain = 0;

  for (guint ply = 0; ply < MIN (plies, self->line.length); ply++)
    gain += self->positions[ply].to_move == side ? self->moves[ply].gain : -self->moves[ply].gain;
  return gain;
}

int
damier_replay_foresee_gain (const DamierReplay *self, DamierSide side, guint plies)
{
  return damier_replay_get_gain (self, side, 1) +
         damier_material_foresee_gain (self->rules, &self->positions[1], side, plies);
}

int
damier_replay_get_balance (const DamierReplay *self, DamierSide side, guint plies)
{
  /* In a race, pieces leave the board without being lost. */
  if (damier_material_is_race (self->rules))
    return 0;
  return damier_material_lead (&self->positions[MIN (plies, self->line.length)], side) -
         damier_material_lead (&self->positions[0], side);
}

guint
damier_replay_find_rest (const DamierReplay *self, guint plies)
{
  while (plies < self->line.length && self->moves[plies].taken != 0)
    plies++;
  return MIN (plies, self->line.length);
}

gboolean
damier_replay_is_won_by (const DamierReplay *self, DamierSide side)
{
  const DamierPosition *end = &self->positions[self->line.length];
  DamierNetMoveList moves;

  self->rules->list_net_moves (end, &moves);
  return moves.length == 0 && end->to_move != side;
}

DamierSquare
damier_replay_trace_back (const DamierReplay *self, DamierSquare square, guint plies, guint earlier)
{
  for (; plies > earlier; plies--)
    if (self->moves[plies - 1].to == square)
      square = self->moves[plies - 1].from;
  return square;
}

gboolean
damier_replay_claim (const DamierReplay *self,
                     DamierClaim claim,
                     guint plies,
                     DamierSquare square,
                     DamierExplanation *why)
{
  *why = (DamierExplanation){
    .rules = self->rules,
    .claim = claim,
    .start = self->positions[0],
    .line = self->line,
    .square = square,
    .squares = square != DAMIER_NO_SQUARE ? damier_bit (square) : 0,
    .theme = damier_claim_get_theme (claim),
  };
  why->line.length = MIN (plies, self->line.length);
  return TRUE;
}

gboolean
damier_replay_claim_count (const DamierReplay *self,
                           DamierClaim claim,
                           guint plies,
                           guint count,
                           DamierExplanation *why)
{
  damier_replay_claim (self, claim, plies, DAMIER_NO_SQUARE, why);
  why->count = count;
  return TRUE;
}
