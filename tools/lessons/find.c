#include "find.h"

#include <stdio.h>

#include "learn/material.h"
#include "learn/solver.h"
#include "rules/fen.h"
#include "show.h"

/* How long a gain has to last, after the moves of the task. */
#define PLIES_AFTER 4

static DamierPiece
read_piece (const char *text)
{
  DamierPiece piece = { g_ascii_tolower (*text) == 'w' ? DAMIER_WHITE : DAMIER_BLACK,
                        g_ascii_isupper (*text) };

  for (const char *under = text; *under != '\0' && *++under != '\0';)
    if (*under == g_ascii_tolower (*text))
      piece.guards++;
    else
      piece.prisoners++;
  return piece;
}

static DamierSquare
pick_square (DamierSquares squares, GRand *rand)
{
  for (int skipped = g_rand_int_range (rand, 0, (int) damier_squares_count (squares)); skipped > 0;
       skipped--)
    squares &= squares - 1;
  return damier_squares_first (squares);
}

static gboolean
scatter (const Search *search, GRand *rand, DamierPosition *position)
{
  DamierPosition mended;

  for (GStrv text = search->pieces; *text != NULL; text++)
    {
      DamierSquares empty = search->region & ~damier_position_occupied (position);
      DamierPiece piece = read_piece (*text);

      if (empty == 0)
        return FALSE;
      damier_position_put (position, pick_square (empty, rand), &piece);
    }
  mended = *position;
  return damier_setup_check (search->pattern->rules, &mended, NULL) &&
         damier_position_equal (&mended, position);
}

static gboolean
is_calm (const DamierTask *task)
{
  DamierPosition turned = task->start;

  turned.to_move = damier_opponent (turned.to_move);
  return !damier_material_must_take (task->rules, &task->start) &&
         !damier_material_must_take (task->rules, &turned);
}

static gboolean
is_worth_setting (const DamierTask *task)
{
  g_autoptr (DamierSolver) solver = damier_solver_new ();
  DamierNetMoveList moves;
  DamierSituation start;
  guint working = 0;

  damier_situation_start (&start, task);
  damier_situation_list_moves (&start, &moves);
  if (moves.length < 2 || damier_solver_measure (solver, &start, NULL) != task->goal.moves)
    return FALSE;

  for (guint i = 0; i < moves.length; i++)
    {
      DamierSituation next;

      damier_situation_play (&start, &moves.moves[i], &next);
      working += damier_solver_measure (solver, &next, NULL) != DAMIER_OUT_OF_REACH;
    }
  return working == 1;
}

/* A goal is met as soon as the jumps are over, which may be just before the opponent strikes back.
 */
static gboolean
gain_lasts (const DamierTask *task)
{
  DamierSide learner = task->start.to_move;

  return (task->goal.kind != DAMIER_GOAL_GAIN) ||
         damier_material_foresee (task->rules, &task->start, learner,
                                  2 * task->goal.moves + PLIES_AFTER) >=
             damier_material_lead (&task->start, learner) + (int) task->goal.count;
}

void
find_tasks (const Search *search)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (search->seed);
  const DamierTask *pattern = search->pattern;

  for (guint i = 0; i < search->tries; i++)
    {
      g_autoptr (DamierTask) task =
          damier_task_new (pattern->rules, &pattern->start, &pattern->goal);

      task->opponent_waits = pattern->opponent_waits;
      if (scatter (search, rand, &task->start) && (!search->calm || is_calm (task)) &&
          is_worth_setting (task) && gain_lasts (task))
        {
          g_autofree char *fen = damier_fen_write (task->rules, &task->start);

          printf ("%s\t", fen);
          show_solution (task, NULL);
        }
    }
}
