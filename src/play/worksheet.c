#include "config.h"

#include "play/worksheet.h"

#include <glib/gi18n.h>

#include "engine/engine.h"
#include "learn/attempt.h"
#include "learn/book-tasks.h"
#include "model/players.h"
#include "play/move-text.h"
#include "play/status.h"
#include "play/titles.h"

/* Each sheet differs: a puzzle's distance from the rating wanted is blurred by up to this. */
#define RATING_BLUR 150

#define ANSWER_NODES 1500000
#define ENGINE_PLIES 12
#define WRITTEN_PLIES 120

typedef struct
{
  char *title;
  GPtrArray *games;
  DamierTables *tables;
} Order;

static void
clear_item (gpointer data)
{
  DamierWorksheetItem *item = data;

  g_free (item->title);
  g_free (item->question);
  g_free (item->answer);
}

/* Takes `title`. */
static DamierWorksheet *
worksheet_new (char *title)
{
  DamierWorksheet *self = g_new0 (DamierWorksheet, 1);

  self->title = title;
  self->items = g_array_new (FALSE, FALSE, sizeof (DamierWorksheetItem));
  g_array_set_clear_func (self->items, clear_item);
  return self;
}

void
damier_worksheet_free (DamierWorksheet *self)
{
  g_array_unref (self->items);
  g_free (self->title);
  g_free (self);
}

DamierWorksheet *
damier_worksheet_make_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* The main line after `from`. */
static char *
write_line (DamierGame *game, const DamierNode *from)
{
  GString *text = g_string_new (NULL);
  const DamierNode *node = from->first_child;

  for (; node != NULL && node->ply - from->ply <= WRITTEN_PLIES; node = node->first_child)
    damier_append_numbered_move (game, node, text);
  return g_string_free (g_string_append (text, node != NULL ? " …" : ""), FALSE);
}

/* Puzzles */

static int
compare_ratings (gconstpointer a, gconstpointer b)
{
  return (int) ((const DamierPuzzle *) a)->rating - (int) ((const DamierPuzzle *) b)->rating;
}

/* The index of the puzzle to take next, or -1. */
static int
find_nearest (const GArray *puzzles, const DamierTheme *theme, guint rating, GRand *rand)
{
  int least = G_MAXINT;
  int nearest = -1;

  for (guint i = 0; i < puzzles->len; i++)
    {
      const DamierPuzzle *puzzle = &g_array_index (puzzles, DamierPuzzle, i);
      int distance = MAX (ABS ((int) puzzle->rating - (int) rating), RATING_BLUR) +
                     g_rand_int_range (rand, 0, RATING_BLUR);

      if ((theme == NULL || puzzle->theme == theme) && distance < least)
        {
          least = distance;
          nearest = (int) i;
        }
    }
  return nearest;
}

GArray *
damier_worksheet_choose_puzzles (const DamierRules *rules,
                                 const DamierTheme *theme,
                                 guint rating,
                                 guint count,
                                 GRand *rand)
{
  g_autoptr (GArray) left = damier_puzzles_load (rules);
  GArray *chosen = g_array_new (FALSE, FALSE, sizeof (DamierPuzzle));
  int next;

  while (chosen->len < count && (next = find_nearest (left, theme, rating, rand)) >= 0)
    {
      g_array_append_val (chosen, g_array_index (left, DamierPuzzle, next));
      g_array_remove_index_fast (left, (guint) next);
    }
  g_array_sort (chosen, compare_ratings);
  return chosen;
}

static char *
solve_puzzle (const DamierTask *task, GCancellable *cancellable)
{
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, NULL);
  g_autoptr (DamierGame) game = damier_game_new (task->rules, &task->start);

  while (!damier_attempt_is_solved (attempt))
    {
      g_autoptr (DamierVerdict) verdict = damier_attempt_play (attempt, NULL, cancellable, NULL);

      if (verdict == NULL || verdict->kind == DAMIER_VERDICT_MISSED)
        break;
      for (guint i = 0; i < verdict->line->len; i++)
        damier_game_play (game, &g_array_index (verdict->line, DamierPly, i).move, NULL);
    }
  return write_line (game, damier_game_get_root (game));
}

static DamierWorksheetItem
describe_puzzle (const DamierPuzzle *puzzle, GCancellable *cancellable)
{
  g_autoptr (DamierTask) task = damier_puzzle_pose (puzzle);
  g_autofree char *goal = damier_goal_describe (&puzzle->goal);
  g_autofree char *moves =
      g_strdup_printf (ngettext ("%u move", "%u moves", puzzle->goal.moves), puzzle->goal.moves);
  g_autofree char *line = solve_puzzle (task, cancellable);

  return (DamierWorksheetItem){
    .rules = puzzle->rules,
    .position = puzzle->start,
    .solver = puzzle->start.to_move,
    .title = g_strdup (goal),
    .question = g_strjoin (" · ", damier_name_turn (puzzle->start.to_move),
                           damier_goal_is_to_last (&puzzle->goal) ? NULL : moves, NULL),
    .answer = g_strjoin ("\n", line, damier_theme_get_name (puzzle->theme), NULL),
  };
}

static void
make_of_puzzles (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const GArray *puzzles = data;
  DamierWorksheet *sheet = worksheet_new (g_strdup_printf (
      _ ("Puzzles: %s"), _ (g_array_index (puzzles, DamierPuzzle, 0).rules->name)));

  for (guint i = 0; i < puzzles->len; i++)
    {
      DamierWorksheetItem item =
          describe_puzzle (&g_array_index (puzzles, DamierPuzzle, i), cancellable);

      g_array_append_val (sheet->items, item);
    }
  g_task_return_pointer (task, sheet, (GDestroyNotify) damier_worksheet_free);
}

void
damier_worksheet_make_of_puzzles_async (GArray *puzzles,
                                        GCancellable *cancellable,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_array_ref (puzzles), (GDestroyNotify) g_array_unref);
  g_task_run_in_thread (task, make_of_puzzles);
}

/* Games */

static char *
ask_engine (const DamierRules *rules,
            const DamierPosition *position,
            DamierTables *tables,
            GCancellable *cancellable)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  g_autoptr (DamierGame) game = damier_game_new (rules, position);
  DamierQuestion question = { rules, *position, .nodes = ANSWER_NODES, .tables = tables,
                              .cancellable = cancellable };
  g_autoptr (DamierAnswer) answer = damier_engine_search (engine, &question);
  g_autofree char *line = NULL;

  if (answer->n_lines == 0)
    return g_strdup (_ ("There is no move left."));
  for (guint i = 0; i < MIN (answer->lines[0].length, ENGINE_PLIES); i++)
    damier_game_play (game, &answer->lines[0].moves[i], NULL);
  line = write_line (game, damier_game_get_root (game));
  return g_strdup_printf (_ ("Damier would play: %s"), line);
}

/* A problem whose result the tables contradict is posed with theirs. */
static DamierWorksheetItem
describe_game (DamierGame *game,
               gboolean is_problem,
               DamierTables *tables,
               GCancellable *cancellable)
{
  const DamierNode *node = is_problem ? damier_game_get_root (game) : damier_game_get_cursor (game);
  DamierSide mover = node->position.to_move;
  DamierResult result =
      is_problem ? damier_book_find_result (game, tables, cancellable) : DAMIER_RESULT_NONE;
  const char *correction = is_problem ? damier_book_word_correction (game, result) : NULL;
  g_autofree char *line =
      node->first_child != NULL && correction == NULL
          ? write_line (game, node)
          : ask_engine (damier_game_get_rules (game), &node->position, tables, cancellable);

  return (DamierWorksheetItem){
    .rules = damier_game_get_rules (game),
    .position = node->position,
    .solver = damier_problem_get_solver (mover, result),
    .title = damier_title_of_game (game),
    .question = g_strdup (is_problem ? damier_status_describe_problem (mover, result)
                                     : damier_name_turn (mover)),
    .answer = g_strjoin ("\n", line, correction, NULL),
  };
}

static void
make_of_games (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  DamierWorksheet *sheet = worksheet_new (g_strdup (order->title));

  for (guint i = 0; i < order->games->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (DamierPdnRecord) record = damier_listed_game_read_record (order->games->pdata[i]);

      if (record != NULL && record->game != NULL)
        {
          DamierWorksheetItem item = describe_game (
              record->game, damier_listed_game_get_entry (order->games->pdata[i])->is_problem,
              order->tables, cancellable);

          g_array_append_val (sheet->items, item);
        }
    }
  if (sheet->items->len > 0)
    {
      g_task_return_pointer (task, sheet, (GDestroyNotify) damier_worksheet_free);
      return;
    }
  damier_worksheet_free (sheet);
  g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s",
                           _ ("None of these games can be read."));
}

static void
order_free (gpointer data)
{
  Order *order = data;

  g_free (order->title);
  g_ptr_array_unref (order->games);
  g_object_unref (order->tables);
  g_free (order);
}

void
damier_worksheet_make_of_games_async (const char *title,
                                      GPtrArray *games,
                                      DamierTables *tables,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Order order = { g_strdup (title), g_ptr_array_ref (games), g_object_ref (tables) };

  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), order_free);
  if (games->len > DAMIER_MAX_WORKSHEET_ITEMS)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED,
                             _ ("A sheet holds %u positions at most."), DAMIER_MAX_WORKSHEET_ITEMS);
  else
    g_task_run_in_thread (task, make_of_games);
}
