#include "config.h"

#include "app/task/task-marks.h"

#include "rules/notation.h"
#include "rules/speech.h"

#include <glib/gi18n.h>

static DamierMove
move_along (const DamierTaskArrow *arrow)
{
  return (DamierMove){ .length = 2, .squares = { arrow->from, arrow->to } };
}

void
damier_task_marks_draw (DamierBoard *board, DamierAttempt *attempt)
{
  const DamierTask *task = damier_attempt_get_task (attempt);
  const DamierGoal *goal = &task->goal;
  DamierSquares marks = damier_attempt_get_marks (attempt);
  DamierSquares picked = goal->kind == DAMIER_GOAL_PICK ? marks & goal->squares : 0;
  guint n_arrows;
  const DamierTaskArrow *arrows = damier_attempt_get_arrows (attempt, &n_arrows);

  damier_board_clear_marks (board);
  damier_board_set_marks (board, DAMIER_MARK_HIGHLIGHT, marks & ~picked);
  damier_board_set_marks (board, DAMIER_MARK_GOOD, picked);
  damier_board_set_marks (board, DAMIER_MARK_STAR, damier_attempt_get_stars (attempt));
  if (task->known_bad.length > 0 && damier_attempt_count_moves (attempt) == 0)
    damier_board_add_arrow (board, &task->known_bad, DAMIER_ARROW_BAD);
  for (guint i = 0; i < n_arrows; i++)
    {
      DamierMove move = move_along (&arrows[i]);

      damier_board_add_arrow (board, &move, DAMIER_ARROW_HINT);
    }
}

void
damier_task_marks_fill_picture (DamierBoardPicture *picture, const DamierTask *task)
{
  damier_board_picture_set_position (picture, task->rules, &task->start);
  damier_board_picture_set_bottom_side (picture, task->start.to_move);
  damier_board_picture_set_marks (picture, DAMIER_MARK_HIGHLIGHT, task->marks);
  if (task->goal.kind == DAMIER_GOAL_STARS)
    damier_board_picture_set_marks (picture, DAMIER_MARK_STAR, task->goal.squares);
  for (guint i = 0; i < task->arrows->len; i++)
    {
      DamierMove move = move_along (&g_array_index (task->arrows, DamierTaskArrow, i));

      damier_board_picture_add_arrow (picture, &move, DAMIER_ARROW_HINT);
    }
}

static void
announce_taken (DamierBoard *board, char *text)
{
  damier_board_announce (board, text);
  g_free (text);
}

static char *
list_squares (DamierBoard *board, DamierSquares squares)
{
  const DamierRules *rules = damier_board_get_rules (board);
  DamierSquare ordered[DAMIER_N_SQUARES];
  guint n_squares = damier_squares_in_order (rules, ordered);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < n_squares; i++)
    if (damier_squares_have (squares, ordered[i]))
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "",
                              damier_square_name (rules, ordered[i]));
  return g_string_free (list, FALSE);
}

static void
announce_marks (DamierBoard *board, DamierSquares marks, DamierSquares stars)
{
  g_autofree char *marked = list_squares (board, marks);
  g_autofree char *starred = list_squares (board, stars);

  if (marks != 0)
    announce_taken (board, g_strdup_printf (_ ("Marked: %s."), marked));
  if (stars != 0)
    announce_taken (board, g_strdup_printf (_ ("Stars to reach: %s."), starred));
}

static void
announce_arrow (DamierBoard *board, DamierMove move)
{
  g_autofree char *route = damier_move_to_string (&move, damier_board_get_rules (board),
                                                  damier_board_get_position (board));

  announce_taken (board, g_strdup_printf (_ ("Arrow: %s."), route));
}

void
damier_task_marks_announce (DamierBoard *board, DamierAttempt *attempt)
{
  const DamierRules *rules = damier_board_get_rules (board);
  const DamierPosition *position = damier_attempt_get_position (attempt);
  guint n_arrows;
  const DamierTaskArrow *arrows = damier_attempt_get_arrows (attempt, &n_arrows);

  announce_taken (board, damier_speak_pieces (rules, position, position->to_move));
  announce_taken (board,
                  damier_speak_pieces (rules, position, damier_opponent (position->to_move)));
  announce_marks (board, damier_attempt_get_marks (attempt), damier_attempt_get_stars (attempt));
  for (guint i = 0; i < n_arrows; i++)
    announce_arrow (board, move_along (&arrows[i]));
}

void
damier_task_marks_add_hint (DamierBoard *board, DamierAttempt *attempt, const DamierHint *hint)
{
  DamierMark mark =
      damier_attempt_wants_squares (attempt) ? DAMIER_MARK_HIGHLIGHT : DAMIER_MARK_HINT;

  damier_board_announce (board, hint->text);
  if (hint->marks != 0)
    damier_board_set_marks (board, mark, hint->marks);
  announce_marks (board, hint->marks, 0);
  if (hint->move.length == 0)
    return;
  damier_board_clear_arrows (board);
  damier_board_add_arrow (board, &hint->move, DAMIER_ARROW_HINT);
  announce_arrow (board, hint->move);
}
