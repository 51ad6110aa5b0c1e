#include "engine/ending.h"

#include "engine/searcher.h"

GArray *
damier_question_list_repeated (const DamierQuestion *self)
{
  GArray *repeated = g_array_new (FALSE, FALSE, sizeof (DamierPosition));
  guint first = self->n_earlier - MIN (self->n_earlier, self->stall.plies);

  for (guint i = first; i < self->n_earlier; i++)
    for (guint later = i + 2; later <= self->n_earlier; later += 2)
      if (damier_position_equal (&self->earlier[i],
                                 later < self->n_earlier ? &self->earlier[later] : &self->position))
        g_array_append_val (repeated, self->earlier[i]);
  return repeated;
}

void
damier_ending_play (DamierEnding *self, const DamierNetMove *move)
{
  DamierPosition before = self->position;

  self->rules->apply (&self->position, move);
  self->rules->track_stall (&self->past.stall, &before, &self->position);
}

static gboolean
probe (const DamierEnding *self, int *score)
{
  return damier_tables_probe_in_game (self->tables, self->rules, &self->position, &self->past,
                                      score);
}

int
damier_ending_score_move (const DamierEnding *self, const DamierNetMove *move)
{
  DamierEnding after = *self;
  int score = 0;

  damier_ending_play (&after, move);
  if (!damier_searcher_find (self->rules)->judge (&after.position, &after.past.stall, &score))
    probe (&after, &score);
  return damier_endgame_back_up (score);
}

gboolean
damier_ending_find_move (const DamierEnding *self, DamierNetMove *move)
{
  DamierNetMoveList moves;
  int score;

  if (!probe (self, &score) || score == 0)
    return FALSE;

  self->rules->list_net_moves (&self->position, &moves);
  for (guint i = 0; i < moves.length; i++)
    if (damier_ending_score_move (self, &moves.moves[i]) == score)
      {
        *move = moves.moves[i];
        return TRUE;
      }
  return FALSE;
}
