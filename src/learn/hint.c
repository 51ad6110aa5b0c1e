#include "config.h"

#include <glib/gi18n.h>

#include "learn/hint.h"
#include "rules/notation.h"

static DamierHint *
hint_new (DamierHintStep step, char *text, DamierSquares marks)
{
  DamierHint *self = g_new0 (DamierHint, 1);

  self->step = step;
  self->text = text;
  self->marks = marks;
  return self;
}

static DamierHint *
hint_new_idea (const DamierTask *task)
{
  return hint_new (DAMIER_HINT_IDEA,
                   task->idea != NULL ? g_strdup (task->idea) : damier_goal_describe (&task->goal),
                   0);
}

static char *
describe_piece (const DamierTask *task, DamierSquare square)
{
  if (!task->names_squares)
    return g_strdup (_ ("Play the marked piece."));
  return g_strdup_printf (_ ("Play the piece on %s."), damier_square_name (task->rules, square));
}

static char *
describe_move (const DamierTask *task, const DamierMove *move)
{
  g_autofree char *written = damier_move_to_string (move, task->rules);

  if (!task->names_squares)
    return g_strdup (_ ("Follow the arrow."));
  return g_strdup_printf (_ ("Follow the arrow: %s."), written);
}

DamierHint *
damier_hint_new_for_move (const DamierTask *task, DamierHintStep step, const DamierMove *move)
{
  DamierSquare from = damier_move_from (move);
  DamierHint *self;

  if (step == DAMIER_HINT_IDEA)
    return hint_new_idea (task);
  if (move->length == 0)
    return hint_new (step, g_strdup (_ ("None of your pieces can move, so pass.")), 0);
  if (step == DAMIER_HINT_PIECE)
    return hint_new (step, describe_piece (task, from), damier_bit (from));

  self = hint_new (step, describe_move (task, move), damier_bit (from));
  self->move = *move;
  return self;
}

DamierHint *
damier_hint_new_for_squares (const DamierTask *task, DamierHintStep step, DamierSquares left)
{
  if (step == DAMIER_HINT_IDEA)
    return hint_new_idea (task);
  if (step == DAMIER_HINT_PIECE)
    return hint_new (step, g_strdup (_ ("The marked square is one that you need.")),
                     damier_bit (damier_squares_first (left)));
  return hint_new (step, g_strdup (_ ("Choose each marked square.")), left);
}
