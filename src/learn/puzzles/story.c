#include "learn/puzzles/story.h"

#include "learn/material.h"
#include "learn/reasons/outlook.h"

/* How many rows behind the next piece a man must be to straggle. */
#define STRAGGLER_GAP 2

/* `story->end` is the position before the move being read. */
typedef struct
{
  DamierStory *story;
  const DamierRules *rules;
  DamierSide side;
  DamierSquare forker;   /* his piece that has just attacked two */
  gboolean is_between;   /* of that piece */
  DamierSquare new_king; /* the opponent's, just crowned by a capture */
  DamierSquares guards;  /* his stacks that have just lost a top and are still his */
} Reader;

static gboolean
is_capture (const DamierEffect *effect)
{
  return effect->kind == DAMIER_EFFECT_TAKE || effect->kind == DAMIER_EFFECT_IMPRISON;
}

static void
note_fork (Reader *self, const DamierPosition *after, DamierSquare square)
{
  DamierSquares attacked = damier_find_attacked (self->rules, after, square);

  self->forker = damier_squares_count (attacked) >= 2 ? square : DAMIER_NO_SQUARE;
  self->is_between = damier_is_between (self->rules->grid, square, attacked);
}

/* The rows that a piece standing on `square` would still have to travel. */
static int
measure_way (const Reader *self, DamierSquare square, gboolean is_king)
{
  DamierPosition alone = { .kings = is_king ? damier_bit (square) : 0 };

  alone.pieces[self->side] = damier_bit (square);
  return damier_material_distance (self->rules, &alone, self->side);
}

static gboolean
is_straggler (const Reader *self, DamierSquare square)
{
  const DamierPosition *position = &self->story->end;
  DamierSquares others = position->pieces[self->side] & ~damier_bit (square);

  DAMIER_FOR_EACH_SQUARE (other, others)
    if (measure_way (self, other, damier_squares_have (position->kings, other)) + STRAGGLER_GAP >
        measure_way (self, square, FALSE))
      return FALSE;
  return others != 0 && !damier_squares_have (position->kings, square);
}

static void
read_run (Reader *self, DamierSquare from, GArray *effects)
{
  DamierStory *story = self->story;
  DamierRun run = { .is_by_king = damier_squares_have (story->end.kings, from),
                    .is_by_straggler = is_straggler (self, from) };
  gboolean is_free = FALSE;
  guint free_jumps = 0;

  for (guint i = 0; i < effects->len; i++)
    {
      const DamierEffect *effect = &g_array_index (effects, DamierEffect, i);
      gboolean is_king;

      is_free |= effect->kind == DAMIER_EFFECT_CROWN;
      if (effect->kind != DAMIER_EFFECT_JUMP)
        continue;
      is_king = run.is_by_king || is_free;
      run.jumps++;
      run.over_opponent += damier_squares_have (
          story->end.pieces[damier_opponent (self->side)],
          damier_stride_between (self->rules->grid, effect->from, effect->to).next);
      run.detours +=
          measure_way (self, effect->to, is_king) >= measure_way (self, effect->from, is_king);
      free_jumps += is_free;
    }
  story->free_jumps = MAX (story->free_jumps, free_jumps);
  if (run.jumps > story->longest_run.jumps)
    story->longest_run = run;
}

static void
read_own_move (Reader *self, const DamierMove *move, GArray *effects, const DamierPosition *after)
{
  DamierStory *story = self->story;
  DamierSquare from = damier_move_from (move);
  guint taken = 0;

  for (guint i = 0; i < effects->len; i++)
    {
      const DamierEffect *effect = &g_array_index (effects, DamierEffect, i);

      taken += is_capture (effect);
      story->crowned += effect->kind == DAMIER_EFFECT_CROWN;
      story->gone_home += effect->kind == DAMIER_EFFECT_GO_HOME;
      story->freed += effect->kind == DAMIER_EFFECT_FREE ? effect->count : 0;
      story->unloaded += effect->kind == DAMIER_EFFECT_UNLOAD ? effect->count : 0;
    }
  story->taken += taken;
  story->longest_capture = MAX (story->longest_capture, taken);

  if (taken > 0)
    {
      story->forks |= from == self->forker;
      story->steps_between |= from == self->forker && self->is_between;
      story->takes_backward |= damier_is_backward_jump (self->rules, &story->end, move);
      story->takes_from_afar |= damier_is_jump_from_afar (self->rules, &story->end, move);
      story->guard_takes_back |= damier_squares_have (self->guards, from);
      self->forker = DAMIER_NO_SQUARE;
    }
  else if (move->length > 0)
    {
      story->stalks_last |= damier_squares_count (damier_position_occupied (after)) == 2;
      note_fork (self, after, damier_move_to (move));
      read_run (self, from, effects);
    }
}

static void
read_reply (Reader *self, const DamierMove *move, GArray *effects, const DamierPosition *after)
{
  DamierStory *story = self->story;
  DamierSquares jumped = 0;
  gboolean crowns = FALSE;

  for (guint i = 0; i < effects->len; i++)
    {
      const DamierEffect *effect = &g_array_index (effects, DamierEffect, i);

      jumped |= is_capture (effect) ? damier_bit (effect->from) : 0;
      story->given += is_capture (effect);
      crowns |= effect->kind == DAMIER_EFFECT_CROWN;
    }
  story->gives_first |= jumped != 0 && story->taken == 0;
  story->overrules |= damier_find_overruled (self->rules, &story->end) != 0;
  story->draws_king_out |= jumped != 0 && damier_move_from (move) == self->new_king;
  self->new_king = jumped != 0 && crowns ? damier_move_to (move) : DAMIER_NO_SQUARE;
  self->guards = jumped & after->pieces[self->side];
}

static gboolean
has_won (const DamierRules *rules, const DamierPosition *position, DamierSide side)
{
  DamierNetMoveList moves;

  /* In every game, the last move is the winner's. */
  rules->list_net_moves (position, &moves);
  return moves.length == 0 && position->to_move != side;
}

static void
read_balance (DamierStory *self, const DamierRules *rules)
{
  DamierSide side = self->start.to_move;
  int kings_before = damier_material_count_kings (&self->start, damier_opponent (side));
  int kings_left = damier_material_count_kings (&self->end, damier_opponent (side));

  self->gain = damier_material_lead (&self->end, side) - damier_material_lead (&self->start, side);
  self->worth = damier_material_weigh (rules, &self->end, side) -
                damier_material_weigh (rules, &self->start, side);
  if (!damier_material_kings_fly (rules) || kings_left > kings_before)
    return;
  self->kings_caught = (guint) (kings_before - kings_left);
  self->draws_flyer_out = self->draws_king_out;
}

void
damier_story_read (DamierStory *self,
                   const DamierRules *rules,
                   const DamierPosition *start,
                   const DamierMove *moves,
                   guint n_moves)
{
  DamierSide side = start->to_move;
  Reader reader = { self, rules, side, .forker = DAMIER_NO_SQUARE, .new_king = DAMIER_NO_SQUARE };
  DamierPosition after;

  *self = (DamierStory){
    .start = *start,
    .end = *start,
    .opens_with_capture = damier_material_must_take (rules, start),
  };
  for (guint i = 0; i < n_moves && damier_rules_play (rules, &self->end, &moves[i], &after, NULL);
       i++)
    {
      g_autoptr (GArray) effects = damier_rules_list_effects (rules, &self->end, &moves[i]);

      if (self->end.to_move == side)
        read_own_move (&reader, &moves[i], effects, &after);
      else
        read_reply (&reader, &moves[i], effects, &after);
      self->end = after;
    }
  self->wins = has_won (rules, &self->end, side);
  if (self->taken + self->given > 0)
    read_balance (self, rules);
}
