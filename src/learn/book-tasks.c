#include "config.h"

#include "learn/book-tasks.h"

#include <glib/gi18n.h>

#include "learn/book.h"
#include "learn/move-scorer.h"
#include "rules/notation.h"

/* For the first move of a problem that has none written, when that is the loser's. */
#define DEFENCE_NODES 20000

static void
tell_first_move (const DamierRules *rules,
                 const DamierPosition *before,
                 const DamierMove *move,
                 GString *text)
{
  g_autofree char *written = damier_move_to_string (move, rules, before);

  g_string_append_printf (text,
                          before->to_move == DAMIER_BLACK ? _ ("Black has played %s.")
                                                          : _ ("White has played %s."),
                          written);
}

/* At the root of the book, or at one of its children. */
static DamierTask *
pose_at (DamierGame *book, const DamierNode *start, DamierGoalKind kind, GString *text)
{
  const DamierRules *rules = damier_game_get_rules (book);
  DamierTask *task = damier_task_new (rules, &start->position, &(DamierGoal){ kind });

  if (start->parent != NULL)
    tell_first_move (rules, &start->parent->position, &start->move, text);
  damier_book_quote (rules, start->parent, text);
  damier_book_quote (rules, start, text);

  task->id = g_strdup ("book");
  task->book = g_object_ref (book);
  task->book_start = start;
  task->text = g_strdup (text->str);
  task->idea =
      g_strdup (kind == DAMIER_GOAL_DRILL
                    ? _ ("Go through the line in your head, from its first move.")
                    : _ ("For each move that you consider, look for your opponent’s best answer."));
  task->idea_lasts = TRUE;
  task->later_text = g_strdup ("");
  return task;
}

DamierTask *
damier_book_pose_guessing (DamierGame *book, DamierSide side)
{
  const DamierNode *root = damier_game_get_root (book);
  const DamierNode *start = root->position.to_move == side ? root : root->first_child;
  guint plies = MIN (damier_game_get_main_line_end (book)->ply, DAMIER_BOOK_MAX_PLIES);
  g_autoptr (GString) text = g_string_new (NULL);
  DamierTask *task;

  if (start == NULL || start->first_child == NULL)
    return NULL;
  task = pose_at (book, start, DAMIER_GOAL_GUESS, text);
  task->goal.moves = (plies - start->ply + 1) / 2;
  return task;
}

DamierTask *
damier_book_pose_drill (DamierGame *book, DamierSide side, const DamierNode *end)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const DamierNode *start = end;
  DamierTask *task;

  while (start->ply > 1 || start->position.to_move != side)
    start = start->parent;
  task = pose_at (book, start, DAMIER_GOAL_DRILL, text);
  task->book_end = end;
  return task;
}

DamierResult
damier_book_find_result (DamierGame *book, DamierTables *tables, GCancellable *cancellable)
{
  const DamierPosition *start = &damier_game_get_root (book)->position;
  g_autoptr (DamierMoveScorer) scorer =
      damier_move_scorer_new (damier_game_get_rules (book), tables);
  int result;

  if (!damier_move_scorer_find_result (scorer, start, &result, cancellable))
    return damier_game_get_final_outcome (book).result;
  if (result == 0)
    return DAMIER_RESULT_DRAW;
  return damier_win_for (result > 0 ? start->to_move : damier_opponent (start->to_move));
}

const char *
damier_book_word_correction (DamierGame *book, DamierResult truth)
{
  if (truth == damier_game_get_final_outcome (book).result)
    return NULL;
  if (truth == DAMIER_RESULT_DRAW)
    return _ ("The file gives a win, but the endgame tables show that this is a draw.");
  return truth == DAMIER_RESULT_BLACK_WINS
             ? _ ("The file gives another result, but the endgame tables show that Black wins.")
             : _ ("The file gives another result, but the endgame tables show that White wins.");
}

/* With no line to follow, the engine opens for the side that loses. */
static gboolean
open_for_loser (DamierTask *task, GString *text)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  DamierQuestion question = { task->rules, task->start, .nodes = DEFENCE_NODES };
  g_autoptr (DamierAnswer) answer = damier_engine_search (engine, &question);

  if (answer->n_lines == 0)
    return FALSE;
  if (text->len > 0)
    g_string_append (text, "\n\n");
  tell_first_move (task->rules, &question.position, &answer->lines[0].moves[0], text);
  return damier_rules_play (task->rules, &question.position, &answer->lines[0].moves[0],
                            &task->start, NULL);
}

static gboolean
can_move (const DamierTask *task)
{
  DamierNetMoveList moves;

  task->rules->list_net_moves (&task->start, &moves);
  return moves.length > 0;
}

DamierTask *
damier_book_pose_problem (DamierGame *book, DamierTables *tables, GCancellable *cancellable)
{
  const DamierNode *root = damier_game_get_root (book);
  DamierResult result = damier_book_find_result (book, tables, cancellable);
  gboolean is_sound = result == damier_game_get_final_outcome (book).result;
  gboolean mover_loses = result == damier_win_for (damier_opponent (root->position.to_move));
  const DamierNode *start = is_sound && mover_loses ? root->first_child ?: root : root;
  g_autoptr (GString) text = g_string_new (damier_book_word_correction (book, result));
  g_autoptr (DamierTask) task = pose_at (
      book, start,
      result == DAMIER_RESULT_DRAW ? DAMIER_GOAL_DRAW_PROBLEM : DAMIER_GOAL_WIN_PROBLEM, text);

  if (!is_sound || start->first_child == NULL)
    task->book_start = NULL;
  if ((mover_loses && start == root && !open_for_loser (task, text)) || !can_move (task))
    return NULL;
  g_free (task->text);
  task->text = g_strdup (text->str);
  return g_steal_pointer (&task);
}

static void
pose_in_thread (GTask *task, gpointer book, gpointer tables, GCancellable *cancellable)
{
  DamierTask *posed = damier_book_pose_problem (book, tables, cancellable);

  g_task_return_pointer (task, posed, posed != NULL ? (GDestroyNotify) damier_task_unref : NULL);
}

void
damier_book_pose_problem_async (DamierGame *book,
                                DamierTables *tables,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (book, cancellable, callback, user_data);

  g_task_set_task_data (task, g_object_ref (tables), g_object_unref);
  g_task_run_in_thread (task, pose_in_thread);
}

DamierTask *
damier_book_pose_problem_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
