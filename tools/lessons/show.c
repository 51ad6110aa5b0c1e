#include "show.h"

#include <stdio.h>

#include "rules/fen.h"
#include "rules/notation.h"

/* An ending that cannot be won would go on for ever. */
#define MAX_MOVES_SHOWN 60

/* "w", "B" for a king, "wbb" for a stack, or the name of an empty square. */
static char *
describe_square (const DamierTask *task, DamierSquare square)
{
  GString *text = g_string_new (NULL);
  DamierPiece piece;

  if (damier_position_get (&task->start, square, &piece))
    {
      g_string_append_c (text, (piece.is_king ? "BW" : "bw")[piece.side]);
      for (guint i = 0; i < piece.guards + piece.prisoners; i++)
        g_string_append_c (text,
                           "bw"[i < piece.guards ? piece.side : damier_opponent (piece.side)]);
    }
  else if (damier_squares_have (task->rules->squares, square))
    g_string_append (text,
                     task->rules->is_numbered ? damier_square_name (task->rules, square) : ".");

  if (damier_squares_have (task->goal.squares, square))
    g_string_append_c (text, '*');
  return g_string_free (text, FALSE);
}

static void
show_board (const DamierTask *task)
{
  const DamierGrid *grid = task->rules->grid;

  for (int rank = grid->size - 1; rank >= 0; rank--)
    for (int file = 0; file < grid->size; file++)
      {
        g_autofree char *text = describe_square (task, damier_square_at (grid, file, rank));

        printf ("%3s%s", text, file == grid->size - 1 ? "\n" : "");
      }
}

static void
show_line (const DamierTask *task, const DamierVerdict *verdict)
{
  for (guint i = 0; i < verdict->line->len; i++)
    {
      const DamierPly *ply = &g_array_index (verdict->line, DamierPly, i);
      g_autofree char *move = damier_move_to_string (&ply->move, task->rules, &ply->before);

      printf (" %s", move);
    }
}

static void
show_first_moves (const DamierTask *task, DamierTables *tables)
{
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, tables);
  g_autoptr (GArray) moves = damier_rules_list_moves (task->rules, &task->start);

  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (DamierVerdict) verdict =
          damier_attempt_play (attempt, &g_array_index (moves, DamierMove, i), NULL, NULL);

      printf ("  %c", verdict->kind == DAMIER_VERDICT_MISSED ? '-' : '+');
      show_line (task, verdict);
      printf ("\t%s\n", verdict->text != NULL ? verdict->text : "");
      damier_attempt_go_back (attempt);
    }
}

void
show_solution (const DamierTask *task, DamierTables *tables)
{
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, tables);
  gboolean goes_on = TRUE;

  while (goes_on && damier_attempt_count_moves (attempt) < MAX_MOVES_SHOWN)
    {
      g_autoptr (DamierVerdict) verdict = damier_attempt_play (attempt, NULL, NULL, NULL);

      show_line (task, verdict);
      goes_on = verdict->kind == DAMIER_VERDICT_GO_ON;
    }
  printf (" (%s in %u)\n", damier_attempt_is_solved (attempt) ? "solved" : "NOT solved",
          damier_attempt_count_moves (attempt));
}

/* Before each move of the solution, the last of the hints. */
static void
show_hints (const DamierTask *task, DamierTables *tables)
{
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, tables);

  for (guint i = 0; i < MAX_MOVES_SHOWN && !damier_attempt_is_solved (attempt); i++)
    {
      g_autoptr (DamierHint) hint = NULL;

      while (hint == NULL || hint->step < DAMIER_HINT_MOVE)
        {
          g_clear_pointer (&hint, damier_hint_free);
          hint = damier_attempt_hint (attempt, NULL, NULL);
        }
      printf ("  hint: %s\n", hint->text);
      damier_verdict_free (damier_attempt_play (attempt, NULL, NULL, NULL));
    }
}

void
show_task (const DamierTask *task, DamierTables *tables)
{
  g_autofree char *fen = damier_fen_write (task->rules, &task->start);

  printf ("%s\t%s\n", task->id != NULL ? task->id : "", fen);
  show_board (task);
  if (damier_goal_needs_moves (&task->goal))
    show_first_moves (task, tables);
  printf ("  solution:");
  show_solution (task, tables);
  if (damier_goal_needs_moves (&task->goal))
    show_hints (task, tables);
}
