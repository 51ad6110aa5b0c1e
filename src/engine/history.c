#include "engine/history.h"

#include "engine/searcher.h"

void
damier_history_start (DamierHistory *self, const DamierRules *rules, const DamierPosition *position)
{
  self->rules = rules;
  self->position = *position;
  self->stall = (DamierStall){ 0 };
  self->n_earlier = 0;
  rules->track_stall (&self->stall, NULL, position);
}

static void
advance (DamierHistory *self, const DamierPosition *after)
{
  self->rules->track_stall (&self->stall, &self->position, after);
  if (self->stall.plies == 0 || self->n_earlier == G_N_ELEMENTS (self->earlier))
    self->n_earlier = 0;
  else
    self->earlier[self->n_earlier++] = self->position;
  self->position = *after;
}

gboolean
damier_history_reach (DamierHistory *self, const DamierPosition *position)
{
  DamierNetMoveList moves;

  self->rules->list_net_moves (&self->position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = self->position;

      self->rules->apply (&after, &moves.moves[i]);
      if (damier_position_equal (&after, position))
        {
          advance (self, &after);
          return TRUE;
        }
    }
  return FALSE;
}

void
damier_history_play (DamierHistory *self, const DamierMove *move)
{
  DamierPosition after;

  if (!damier_rules_play (self->rules, &self->position, move, &after, NULL))
    g_return_if_reached ();
  advance (self, &after);
}

void
damier_history_apply (DamierHistory *self, const DamierNetMove *move)
{
  DamierPosition after = self->position;

  self->rules->apply (&after, move);
  advance (self, &after);
}

gboolean
damier_history_judge (const DamierHistory *self, int *score)
{
  const DamierSearcher *searcher = damier_searcher_find (self->rules);
  guint times = 1;

  if (searcher->judge (&self->position, &self->stall, score))
    return TRUE;

  for (guint i = 0; i < self->n_earlier; i++)
    times += damier_position_equal (&self->earlier[i], &self->position);
  *score = 0;
  return searcher->has_repetition && times >= 3;
}

void
damier_history_pose (const DamierHistory *self, DamierQuestion *question)
{
  question->rules = self->rules;
  question->position = self->position;
  question->stall = self->stall;
  question->earlier = self->earlier;
  question->n_earlier = self->n_earlier;
}
