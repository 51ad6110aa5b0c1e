#include "learn/played-line.h"

#include "rules/notation.h"

DamierPlayedLine *
damier_played_line_new (const DamierTask *task)
{
  DamierPlayedLine *self = g_atomic_rc_box_new0 (DamierPlayedLine);

  damier_situation_start (&self->situation, task);
  return self;
}

DamierPlayedLine *
damier_played_line_ref (DamierPlayedLine *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_trail (gpointer self)
{
  g_clear_pointer (&((DamierPlayedLine *) self)->before, damier_played_line_unref);
}

void
damier_played_line_unref (DamierPlayedLine *self)
{
  g_atomic_rc_box_release_full (self, clear_trail);
}

gboolean
damier_played_line_extend (DamierPlayedLine **played, const DamierMove *move)
{
  DamierPlayedLine *before = *played;
  DamierNetMove net;

  if (!damier_situation_read_move (&before->situation, move, &net, NULL))
    return FALSE;

  *played = g_atomic_rc_box_new0 (DamierPlayedLine);
  (*played)->before = before;
  (*played)->move = *move;
  damier_situation_play (&before->situation, &net, &(*played)->situation);
  return TRUE;
}

void
damier_played_line_take_back (DamierPlayedLine **played)
{
  g_autoptr (DamierPlayedLine) old = *played;
  DamierPlayedLine *kept = old;

  while (kept->before != NULL &&
         (kept == old || !damier_situation_is_learners_turn (&kept->situation)))
    kept = kept->before;
  *played = damier_played_line_ref (kept);
}

void
damier_played_line_write (const DamierPlayedLine *self, GString *text)
{
  if (self->before == NULL)
    return;
  damier_played_line_write (self->before, text);
  g_string_append_c (text, ' ');
  damier_move_append (&self->move, self->situation.task->rules, NULL, text);
}

DamierPlayedLine *
damier_played_line_read (const DamierTask *task, char *const *moves)
{
  g_autoptr (DamierPlayedLine) self = damier_played_line_new (task);

  for (; *moves != NULL; moves++)
    {
      DamierMove move;

      if (damier_situation_assess (&self->situation) != DAMIER_STANDING_OPEN ||
          !damier_move_parse (&move, task->rules, *moves) ||
          !damier_played_line_extend (&self, &move))
        return NULL;
    }
  return g_steal_pointer (&self);
}
