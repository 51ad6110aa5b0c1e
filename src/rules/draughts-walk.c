#include "rules/draughts-walk.h"

#include "rules/draughts-moves.h"

static gboolean
carries_king (const DamierWalk *walk)
{
  return damier_squares_have (walk->position.kings, damier_walk_get_square (walk));
}

/* The mover's view, less what this move may not jump again. */
static DamierDraughtsView
view_of (const DamierWalk *walk)
{
  DamierDraughtsView view = damier_draughts_view (&walk->position);

  view.enemy &= ~walk->barred;
  return view;
}

static gboolean
can_jump (const DamierWalk *walk)
{
  DamierDraughtsView view = view_of (walk);

  return !walk->ended &&
         damier_squares_have (damier_draughts_jumpers (&view), damier_walk_get_square (walk));
}

/* The enemies that the piece on `square` can jump now. */
static DamierSquares
victims_of (const DamierDraughtsView *view, DamierSquare square)
{
  DamierSquares up = view->up & damier_bit (square);
  DamierSquares down = view->down & damier_bit (square);
  DamierSquares empty = view->empty;

  return view->enemy & ((up << 7 & empty >> 7) | (up << 9 & empty >> 9) | (down >> 7 & empty << 7) |
                        (down >> 9 & empty << 9));
}

static gboolean
refuse_for_jump (const DamierReason *reason,
                 const DamierWalk *walk,
                 DamierSquares jumpers,
                 DamierRefusal *refusal)
{
  DamierDraughtsView view = view_of (walk);
  DamierSquare jumper = damier_squares_first (jumpers);
  DamierSquares shown = jumpers;

  DAMIER_FOR_EACH_SQUARE (square, jumpers)
    shown |= victims_of (&view, square);
  return damier_refuse (refusal, reason, jumper, damier_squares_first (victims_of (&view, jumper)),
                        shown);
}

/* S3: nothing else may be played while something can jump. */
static gboolean
check_no_jump (const DamierDraughts *game, const DamierWalk *walk, DamierRefusal *refusal)
{
  DamierDraughtsView view = view_of (walk);
  DamierSquares jumpers = damier_draughts_jumpers (&view);
  gboolean is_king;

  if (jumpers == 0)
    return TRUE;
  is_king = damier_squares_have (walk->position.kings, damier_squares_first (jumpers));
  return refuse_for_jump (is_king ? &game->king_must_jump : &game->man_must_jump, walk, jumpers,
                          refusal);
}

gboolean
damier_draughts_check_piece (const DamierDraughts *game,
                             const DamierWalk *walk,
                             DamierRefusal *refusal)
{
  DamierDraughtsView view = view_of (walk);
  DamierSquare from = damier_walk_get_square (walk);

  if (can_jump (walk))
    return TRUE;
  if (!check_no_jump (game, walk, refusal))
    return FALSE;
  return damier_squares_have (damier_draughts_steppers (&view), from) ||
         damier_refuse (refusal, &game->blocked, from, DAMIER_NO_SQUARE, 0);
}

/* S3: a piece that can jump again must. */
gboolean
damier_draughts_check_stop (const DamierDraughts *game,
                            const DamierWalk *walk,
                            DamierRefusal *refusal)
{
  return !can_jump (walk) || refuse_for_jump (&game->must_jump_again, walk,
                                              damier_bit (damier_walk_get_square (walk)), refusal);
}

static gboolean
goes_back (const DamierWalk *walk, const DamierStride *stride)
{
  return !carries_king (walk) && (stride->ranks > 0) != (walk->position.to_move == DAMIER_WHITE);
}

/* S1. NULL when the step is sound in itself. */
static const DamierReason *
fault_of_step (const DamierDraughts *game, const DamierWalk *walk, const DamierStride *stride)
{
  if (walk->taken != 0)
    return &game->step_after_jump;
  if (goes_back (walk, stride))
    return &game->man_moves_back;
  if (damier_squares_have (damier_position_occupied (&walk->position), stride->next))
    return &game->occupied;
  return NULL;
}

/* S2, S6. NULL when the jump is sound. */
static const DamierReason *
fault_of_jump (const DamierDraughts *game,
               const DamierWalk *walk,
               const DamierStride *stride,
               DamierSquare to)
{
  const DamierPosition *position = &walk->position;
  DamierSquares occupied = damier_position_occupied (position);
  gboolean over_piece = damier_squares_have (occupied | walk->barred, stride->next);

  if (goes_back (walk, stride))
    return over_piece ? &game->man_jumps_back : &game->man_moves_back;
  if (!over_piece)
    return carries_king (walk) ? &game->king_too_far : &game->man_too_far;
  if (damier_squares_have (walk->barred, stride->next))
    return &game->jumped_twice;
  if (damier_squares_have (position->pieces[position->to_move], stride->next))
    return &game->jumps_own;
  if (damier_squares_have (occupied, to))
    return &game->landing_occupied;
  return NULL;
}

static const DamierReason *
fault_of_hop (const DamierDraughts *game,
              const DamierWalk *walk,
              const DamierStride *stride,
              DamierSquare to)
{
  gboolean is_diagonal = stride->length > 0 && stride->files != 0 && stride->ranks != 0;

  if (walk->ended)
    return walk->crowned ? &game->crowning_ends_move : &game->step_ends_move;
  if (is_diagonal && stride->length == 1)
    return fault_of_step (game, walk, stride);
  if (is_diagonal && stride->length == 2)
    return fault_of_jump (game, walk, stride, to);
  if (damier_squares_have (DAMIER_DARK_SQUARES, to) && can_jump (walk) &&
      damier_squares_measure_gap (walk->rules->grid, damier_walk_get_square (walk), to) > 2)
    return &game->no_route;
  if (!is_diagonal)
    return &game->not_diagonal;
  return carries_king (walk) ? &game->king_too_far : &game->man_too_far;
}

/* S4: a man that reaches the far row is crowned. S6: that ends the move. */
static void
crown_on_far_row (DamierWalk *walk)
{
  if (carries_king (walk) || !damier_squares_have (damier_draughts_far_row (walk->position.to_move),
                                                   damier_walk_get_square (walk)))
    return;
  damier_walk_crown (walk);
  walk->ended = TRUE;
}

gboolean
damier_draughts_hop (const DamierDraughts *game,
                     DamierWalk *walk,
                     DamierSquare to,
                     DamierRefusal *refusal)
{
  DamierSquare from = damier_walk_get_square (walk);
  DamierStride stride = damier_stride_between (walk->rules->grid, from, to);
  const DamierReason *fault = fault_of_hop (game, walk, &stride, to);

  g_assert (game != NULL); /* the analyser doubts it, since a fault points into it */
  if (fault != NULL)
    {
      if (fault == &game->step_after_jump && !damier_draughts_check_stop (game, walk, refusal))
        return FALSE;
      return damier_refuse (refusal, fault, from, to,
                            stride.length == 2 ? damier_bit (stride.next) : 0);
    }

  if (stride.length == 1)
    {
      if (!check_no_jump (game, walk, refusal))
        return FALSE;
      damier_walk_carry (walk, DAMIER_EFFECT_STEP, to);
      walk->ended = TRUE;
    }
  else
    {
      damier_walk_carry (walk, DAMIER_EFFECT_JUMP, to);
      walk->taken |= damier_bit (stride.next);
      walk->barred |= damier_bit (stride.next);
      game->take (walk, stride.next);
    }
  crown_on_far_row (walk);
  return TRUE;
}

DamierSquares
damier_draughts_uncrowned (const DamierPosition *position)
{
  return (damier_position_men (position, DAMIER_BLACK) & damier_draughts_far_row (DAMIER_BLACK)) |
         (damier_position_men (position, DAMIER_WHITE) & damier_draughts_far_row (DAMIER_WHITE));
}
