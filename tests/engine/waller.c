#include "waller.h"

#include "wall.h"

#define WALL "a2,b1,b2,a3,c1,c3"
#define LEVEL 7

static DamierMove
choose_behind_wall (Player waller, DamierEngine *engine, const DamierHistory *history)
{
  g_autoptr (GArray) allowed = wall_list_moves (wall_read (RACE, WALL), RACE, &history->position);

  waller.question.only = (const DamierMove *) allowed->data;
  waller.question.n_only = allowed->len;
  return choose_move (waller, engine, history);
}

int
race_against_wall (Player opponent, Waller plan, guint *plies)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  g_autoptr (DamierEngine) own_engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  Player waller = { { .level = LEVEL, .nodes = plan.nodes, .seed = ~opponent.question.seed } };
  DamierHistory history = history_of (RACE, NULL, NULL);
  int score;

  for (guint ply = 0; !damier_history_judge (&history, &score); ply++, ++*plies)
    {
      DamierMove move;

      if (history.position.to_move != plan.side)
        move = choose_move (opponent, engine, &history);
      else if (ply / 2 < plan.held_moves)
        move = choose_behind_wall (waller, own_engine, &history);
      else
        move = choose_move (waller, own_engine, &history);
      damier_history_play (&history, &move);
    }
  return CLAMP (history.position.to_move == plan.side ? -score : score, -1, 1);
}
