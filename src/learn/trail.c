#include "learn/trail.h"

#include "rules/notation.h"

DamierTrail *
damier_trail_new (const DamierTask *task)
{
  DamierTrail *self = g_atomic_rc_box_new0 (DamierTrail);

  damier_situation_start (&self->situation, task);
  return self;
}

DamierTrail *
damier_trail_ref (DamierTrail *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_trail (gpointer self)
{
  g_clear_pointer (&((DamierTrail *) self)->before, damier_trail_unref);
}

void
damier_trail_unref (DamierTrail *self)
{
  g_atomic_rc_box_release_full (self, clear_trail);
}

gboolean
damier_trail_extend (DamierTrail **trail, const DamierMove *move)
{
  DamierTrail *before = *trail;
  DamierNetMove net;

  if (!damier_situation_read_move (&before->situation, move, &net, NULL))
    return FALSE;

  *trail = g_atomic_rc_box_new0 (DamierTrail);
  (*trail)->before = before;
  (*trail)->move = *move;
  damier_situation_play (&before->situation, &net, &(*trail)->situation);
  return TRUE;
}

void
damier_trail_take_back (DamierTrail **trail)
{
  g_autoptr (DamierTrail) old = *trail;
  DamierTrail *kept = old;

  while (kept->before != NULL &&
         (kept == old || !damier_situation_is_learners_turn (&kept->situation)))
    kept = kept->before;
  *trail = damier_trail_ref (kept);
}

void
damier_trail_write (const DamierTrail *self, GString *text)
{
  if (self->before == NULL)
    return;
  damier_trail_write (self->before, text);
  g_string_append_c (text, ' ');
  damier_move_append (&self->move, self->situation.task->rules, text);
}

DamierTrail *
damier_trail_read (const DamierTask *task, char *const *moves)
{
  g_autoptr (DamierTrail) self = damier_trail_new (task);

  for (; *moves != NULL; moves++)
    {
      DamierMove move;

      if (damier_situation_assess (&self->situation) != DAMIER_STANDING_OPEN ||
          !damier_move_parse (&move, task->rules, *moves) || !damier_trail_extend (&self, &move))
        return NULL;
    }
  return g_steal_pointer (&self);
}
