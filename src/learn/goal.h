/* What a task asks for, stated so that any correct play satisfies it. */

#pragma once

#include "rules/rules.h"

typedef enum
{
  /* Judged by searching every line. The goal must be forced within `moves`. */
  DAMIER_GOAL_STARS,   /* end a move on each of `squares` */
  DAMIER_GOAL_TAKE,    /* take `count` checkers, whatever it costs */
  DAMIER_GOAL_GAIN,    /* end `count` free checkers better off, once the jumps are over */
  DAMIER_GOAL_CROWN,   /* crown `count` men */
  DAMIER_GOAL_HOME,    /* bring `count` kings home */
  DAMIER_GOAL_ADVANCE, /* shorten the distance to go by `count` rows */
  DAMIER_GOAL_FREE,    /* free `count` prisoners */
  DAMIER_GOAL_UNLOAD,  /* unload `count` prisoners */
  DAMIER_GOAL_TRADE,   /* take `count` and lose no more, once the jumps are over */
  DAMIER_GOAL_WIN,     /* win the game */
  DAMIER_GOAL_DRAW,    /* draw the game, or win it */
  DAMIER_GOAL_SURVIVE, /* play all `moves` and be no checker worse off */
  DAMIER_GOAL_GUARD,   /* the same, and let no enemy man be crowned */

  /* Judged by the endgame tables where they know, and by the engine elsewhere. */
  DAMIER_GOAL_WIN_ENDING,  /* play on to the win, never throwing it away; `moves` is 0 */
  DAMIER_GOAL_HOLD_ENDING, /* play `moves` moves without getting a lost game */
  DAMIER_GOAL_GOOD_MOVES,  /* play `moves` moves, each about as good as the best */

  /* No legal move is asked for. */
  DAMIER_GOAL_PICK, /* point at each of `squares` */
  DAMIER_GOAL_TRY,  /* try the forbidden `move`, or another that is refused for the same reason */

  /* These follow the task's book. The engine judges a move that leaves it, except in a drill. */
  DAMIER_GOAL_WIN_PROBLEM,  /* win; it is done at the end of the book's line, or with more material
                             */
  DAMIER_GOAL_DRAW_PROBLEM, /* draw; it is done at the end of the book's line, or in ten moves */
  DAMIER_GOAL_GUESS,        /* find the `moves` moves of the main line, or others as good */
  DAMIER_GOAL_DRILL,        /* play the book's moves */
} DamierGoalKind;

typedef struct
{
  DamierGoalKind kind;
  guint count;
  guint moves; /* the most that the learner may play; 0 for no limit */
  DamierSquares squares;
  DamierMove move;
} DamierGoal;

static inline gboolean
damier_goal_follows_book (const DamierGoal *self)
{
  return self->kind >= DAMIER_GOAL_WIN_PROBLEM;
}

static inline gboolean
damier_goal_is_problem (const DamierGoal *self)
{
  return self->kind == DAMIER_GOAL_WIN_PROBLEM || self->kind == DAMIER_GOAL_DRAW_PROBLEM;
}

static inline gboolean
damier_goal_needs_engine (const DamierGoal *self)
{
  return (self->kind >= DAMIER_GOAL_WIN_ENDING && self->kind <= DAMIER_GOAL_GOOD_MOVES) ||
         damier_goal_follows_book (self);
}

static inline gboolean
damier_goal_needs_moves (const DamierGoal *self)
{
  return self->kind != DAMIER_GOAL_PICK && self->kind != DAMIER_GOAL_TRY;
}

/* Whether it is reached by lasting for all its moves. */
static inline gboolean
damier_goal_is_to_last (const DamierGoal *self)
{
  return self->kind == DAMIER_GOAL_SURVIVE || self->kind == DAMIER_GOAL_GUARD ||
         self->kind == DAMIER_GOAL_HOLD_ENDING || self->kind == DAMIER_GOAL_GOOD_MOVES;
}

/* Translated, in a few words: "Take 2 pieces". */
char *damier_goal_describe (const DamierGoal *self);
