#include "engine/standard-board.h"

/* A run of jumps by one piece. */
typedef struct
{
  const DamierStandardBoard *board;
  guint32 from;
  DamierStandardBoard *next; /* where to write the position that it ends in */
} Run;

static inline void
end_run (Run *run, guint32 at, guint32 enemy)
{
  DamierStandardBoard *after = run->next++;

  *after = damier_standard_board_move (run->board, run->from, at);
  after->men[after->to_move] &= enemy;
  after->kings[after->to_move] &= enemy;
}

/* S3, S6: a man that comes to the far row has no jump forward, so crowning ends its run. */
static void
jump_on (Run *run, guint32 at, guint32 enemy, guint32 empty)
{
  gboolean has_ended = TRUE;

#pragma GCC unroll 4
  for (guint way = 0; way < DAMIER_BOARD_DIRECTIONS; way++)
    {
      guint32 victim = damier_darks_step (at, way) & enemy;
      guint32 landing = damier_darks_step (victim, way) & empty;

      if (landing == 0 || (damier_standard_board_get_movers (run->board, way) & run->from) == 0)
        continue;
      jump_on (run, landing, enemy ^ victim, empty);
      has_ended = FALSE;
    }
  if (has_ended)
    end_run (run, at, enemy);
}

guint
damier_standard_board_list_captures (const DamierStandardBoard *self,
                                     DamierStandardBoard after[DAMIER_BOARD_MAX_CAPTURES])
{
  guint32 enemy = damier_standard_board_get_pieces (self, damier_opponent (self->to_move));
  guint32 empty = damier_standard_board_get_empty (self);
  Run run = { .board = self, .next = after };

#pragma GCC unroll 4
  for (guint way = 0; way < DAMIER_BOARD_DIRECTIONS; way++)
    {
      guint32 attacked = damier_darks_step (damier_standard_board_get_movers (self, way), way);

      DAMIER_FOR_EACH_BIT (victim, attacked & enemy & damier_darks_step_back (empty, way))
      {
        run.from = damier_darks_step_back (victim, way);
        jump_on (&run, damier_darks_step (victim, way), enemy ^ victim, empty | run.from);
      }
    }
  return (guint) (run.next - after);
}

/* The squares where one more piece leaves none of `targets` free. */
static inline guint32
find_blocks (guint32 targets)
{
  if (targets == 0)
    return G_MAXUINT32;
  return (targets & (targets - 1)) == 0 ? targets : 0;
}

guint32
damier_standard_board_find_quiet (const DamierStandardBoard *self, DamierSide side)
{
  guint32 enemy = damier_standard_board_get_pieces (self, damier_opponent (self->to_move));
  guint32 empty = damier_standard_board_get_empty (self);
  guint32 quiet = empty & find_blocks (damier_standard_board_get_landings (self));

#pragma GCC unroll 4
  for (guint way = 0; way < DAMIER_BOARD_DIRECTIONS; way++)
    {
      guint32 exposed = damier_darks_step_back (empty, way);

      if (side == self->to_move)
        quiet &= ~damier_darks_step_back (enemy & exposed, way);
      else
        quiet &= ~(damier_darks_step (damier_standard_board_get_movers (self, way), way) & exposed);
    }
  return quiet;
}

guint32
damier_standard_board_find_stuck (const DamierStandardBoard *self, DamierSide side, guint32 targets)
{
  guint32 empty = damier_standard_board_get_empty (self);
  guint32 stuck =
      find_blocks ((targets | damier_darks_around (self->kings[self->to_move])) & empty);

  return stuck & empty & ~(side == self->to_move ? damier_darks_around (empty) : 0);
}
