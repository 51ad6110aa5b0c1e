#include "engine/advice.h"

#define ADVICE_NODES 400000

/* The computer takes a draw when it stands this badly, or no better than level in a spent game. */
#define LOSING_SCORE (-30)
#define LEVEL_SCORE 12
#define SPENT_PIECES 12
#define SPENT_PLIES 10

static DamierAnswer *
consider (DamierEngine *self, const DamierQuestion *question)
{
  DamierQuestion full = *question;

  full.level = 0;
  full.noise = 0;
  full.depth = 0;
  full.milliseconds = 0;
  full.n_lines = 1;
  full.nodes = ADVICE_NODES;
  return damier_engine_search (self, &full);
}

gboolean
damier_engine_accepts_draw (DamierEngine *self, const DamierQuestion *question, DamierSide side)
{
  g_autoptr (DamierAnswer) answer = consider (self, question);
  guint pieces = damier_squares_count (damier_position_occupied (&question->position));
  gboolean is_spent = pieces <= SPENT_PIECES || question->stall.plies >= SPENT_PLIES;
  int score;

  if (answer->n_lines == 0)
    return FALSE;
  score = side == question->position.to_move ? answer->lines[0].score : -answer->lines[0].score;
  return score <= (is_spent ? LEVEL_SCORE : LOSING_SCORE);
}
