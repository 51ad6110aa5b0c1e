#include "learn/coach/event.h"

#include "learn/material.h"
#include "model/history.h"
#include "rules/walk.h"

/* A stall is near when each player has ten moves left. */
#define STALL_NOTICE 20

static const char *const names[DAMIER_N_EVENTS] = {
  [DAMIER_EVENT_IMPRISON] = "imprison",
  [DAMIER_EVENT_SECOND_JUMP] = "second-jump",
  [DAMIER_EVENT_MAN_TAKES_BACK] = "man-takes-back",
  [DAMIER_EVENT_CROWN] = "crown",
  [DAMIER_EVENT_SAME_STACK] = "same-stack",
  [DAMIER_EVENT_GO_HOME] = "go-home",
  [DAMIER_EVENT_FREE] = "free",
  [DAMIER_EVENT_UNLOAD] = "unload",
  [DAMIER_EVENT_TAKE_KING] = "take-king",
  [DAMIER_EVENT_PASS] = "pass",
  [DAMIER_EVENT_KING_TAKES_FROM_AFAR] = "king-takes-from-afar",
  [DAMIER_EVENT_MAN_PASSES_FAR_ROW] = "man-passes-far-row",
  [DAMIER_EVENT_TAKEN_PIECE_BLOCKS] = "taken-piece-blocks",
  [DAMIER_EVENT_MUST_JUMP] = "must-jump",
  [DAMIER_EVENT_MUST_TAKE_MOST] = "must-take-most",
  [DAMIER_EVENT_REPETITION_NEAR] = "repetition-near",
  [DAMIER_EVENT_STALL_NEAR] = "stall-near",
  [DAMIER_EVENT_COUNTDOWN] = "countdown",
};

const char *
damier_event_name (DamierEvent event)
{
  return names[event];
}

DamierEvent
damier_event_from_name (const char *name)
{
  DamierEvent event = 0;

  while (event < DAMIER_N_EVENTS && g_strcmp0 (names[event], name) != 0)
    event++;
  return event;
}

static DamierEvents
event_if (gboolean happened, DamierEvent event)
{
  return happened ? damier_event_bit (event) : 0;
}

static DamierEvents
events_of_move (const DamierRules *rules, const DamierPosition *before, const DamierMove *move)
{
  g_autoptr (GArray) effects = damier_rules_list_effects (rules, before, move);
  DamierEvents events = 0;
  DamierSquares jumped = 0;
  guint jumps = 0;

  for (guint i = 0; i < effects->len; i++)
    {
      const DamierEffect *effect = &g_array_index (effects, DamierEffect, i);
      gboolean imprisons = effect->kind == DAMIER_EFFECT_IMPRISON;

      jumps += effect->kind == DAMIER_EFFECT_JUMP;
      events |= event_if (imprisons, DAMIER_EVENT_IMPRISON) |
                event_if (imprisons && damier_squares_have (before->kings, effect->from),
                          DAMIER_EVENT_TAKE_KING) |
                event_if (imprisons && damier_squares_have (jumped, effect->from),
                          DAMIER_EVENT_SAME_STACK) |
                event_if (effect->kind == DAMIER_EFFECT_CROWN, DAMIER_EVENT_CROWN) |
                event_if (effect->kind == DAMIER_EFFECT_GO_HOME, DAMIER_EVENT_GO_HOME) |
                event_if (effect->kind == DAMIER_EFFECT_FREE, DAMIER_EVENT_FREE) |
                event_if (effect->kind == DAMIER_EFFECT_UNLOAD, DAMIER_EVENT_UNLOAD) |
                event_if (effect->kind == DAMIER_EFFECT_PASS, DAMIER_EVENT_PASS);
      jumped |= imprisons ? damier_bit (effect->from) : 0;
    }
  return events | event_if (jumps > 1, DAMIER_EVENT_SECOND_JUMP);
}

/* I5: whether the piece that has just moved could take more, now that its victims are gone. */
static gboolean
could_jump_on (const DamierRules *rules, const DamierNode *node)
{
  DamierPosition again = node->position;
  DamierSquare square = damier_move_to (&node->move);
  DamierSide mover = node->parent->position.to_move;
  DamierNetMoveList moves;

  again.to_move = mover;
  rules->list_net_moves (&again, &moves);
  for (guint i = 0; i < moves.length; i++)
    if (moves.moves[i].from == square && moves.moves[i].taken != 0)
      return TRUE;
  return FALSE;
}

/* What shows in the route of a move that takes. */
static DamierEvents
events_of_run (const DamierRules *rules, const DamierNode *node)
{
  const DamierPosition *before = &node->parent->position;
  const DamierMove *move = &node->move;
  gboolean is_king = damier_squares_have (before->kings, damier_move_from (move));
  gboolean stays_man = !damier_squares_have (node->position.kings, damier_move_to (move));
  gboolean is_white = before->to_move == DAMIER_WHITE;
  int far_rank = is_white ? rules->grid->size - 1 : 0;
  DamierEvents events =
      event_if (is_king && could_jump_on (rules, node), DAMIER_EVENT_TAKEN_PIECE_BLOCKS);

  for (guint i = 1; i < move->length; i++)
    {
      DamierStride jump =
          damier_stride_between (rules->grid, move->squares[i - 1], move->squares[i]);

      events |=
          event_if (!is_king && (jump.ranks > 0) != is_white, DAMIER_EVENT_MAN_TAKES_BACK) |
          event_if (jump.length > 2, DAMIER_EVENT_KING_TAKES_FROM_AFAR) |
          event_if (stays_man && damier_square_rank (rules->grid, move->squares[i]) == far_rank,
                    DAMIER_EVENT_MAN_PASSES_FAR_ROW);
    }
  return events;
}

/* I4: whether some first jump is refused only because another takes more. */
static gboolean
has_lesser_jump (const DamierRules *rules, const DamierPosition *position)
{
  DamierRefusal refusal;
  DamierWalk walk;

  DAMIER_FOR_EACH_SQUARE (from, position->pieces[position->to_move])
    DAMIER_FOR_EACH_SQUARE (to, rules->squares & ~damier_position_occupied (position))
      if (damier_walk_lift (&walk, rules, position, from, NULL) &&
          !damier_walk_hop (&walk, to, &refusal) &&
          g_str_equal (refusal.reason->id, "must-take-most"))
        return TRUE;
  return FALSE;
}

/* Of the counts that can draw the game, only the one that ends first matters. */
static DamierEvents
events_of_stall (const DamierRules *rules, const DamierStall *stall)
{
  guint left = damier_rules_count_plies_left (rules, stall);

  for (guint i = 0; i < DAMIER_N_COUNTDOWNS; i++)
    if (damier_stall_read_countdown (stall, i) == left)
      return damier_event_bit (DAMIER_EVENT_COUNTDOWN);
  return event_if (left <= STALL_NOTICE, DAMIER_EVENT_STALL_NEAR);
}

DamierEvents
damier_events_at (const DamierRules *rules, const DamierNode *node)
{
  DamierEvents events = events_of_move (rules, &node->parent->position, &node->move);
  gboolean must_take = damier_material_must_take (rules, &node->position);

  if (damier_material_must_take (rules, &node->parent->position))
    events |= events_of_run (rules, node);
  if (node->judged.end != DAMIER_END_NONE)
    return events;
  return events | event_if (must_take, DAMIER_EVENT_MUST_JUMP) |
         event_if (must_take && has_lesser_jump (rules, &node->position),
                   DAMIER_EVENT_MUST_TAKE_MOST) |
         event_if (damier_node_count_occurrences (node) > 1, DAMIER_EVENT_REPETITION_NEAR) |
         events_of_stall (rules, &node->stall);
}
