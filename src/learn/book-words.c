#include "config.h"

#include "learn/book-words.h"

#include <glib/gi18n.h>

#include "learn/book.h"
#include "rules/notation.h"

static void
add_sentence (GString *text, const char *sentence)
{
  if (sentence != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
}

/* Only the tables know for certain. */
static const char *
word_lost_result (DamierReferee *referee, const DamierSituation *after, GCancellable *cancellable)
{
  gboolean wants_win = after->task->goal.kind == DAMIER_GOAL_WIN_PROBLEM;
  int result;

  if (!damier_referee_find_result (referee, after, &result, cancellable))
    return wants_win ? _ ("Damier finds no win after that.")
                     : _ ("Damier finds no way to hold the draw after that.");
  if (result < 0)
    return _ ("After that, your opponent can force a win.");
  return _ ("That throws the win away: with good play, your opponent can no longer be beaten.");
}

char *
damier_book_word_miss (DamierReferee *referee,
                       const DamierSituation *after,
                       const DamierSituation *end,
                       const char *loss,
                       GCancellable *cancellable)
{
  const DamierTask *task = after->task;
  GString *text = g_string_new (NULL);

  if (after->book_node != NULL && damier_book_is_fault (after->book_node))
    add_sentence (text, _ ("The file marks that move as a mistake."));
  else if (task->goal.kind == DAMIER_GOAL_DRILL)
    add_sentence (text, _ ("That is not the move of this line."));
  else if (task->goal.kind == DAMIER_GOAL_GUESS)
    add_sentence (text, loss ?: _ ("There is a much better move."));
  else
    {
      if (damier_situation_is_on_book (after))
        add_sentence (text, _ ("That is the file’s move, but the endgame tables refute it."));
      if (damier_situation_get_outcome (end).result ==
          damier_win_for (after->node.position.to_move))
        add_sentence (text, _ ("That loses the game."));
      else
        {
          add_sentence (text, loss);
          add_sentence (text, word_lost_result (referee, after, cancellable));
        }
    }
  damier_book_quote (task->rules, after->book_node, text);
  return g_string_free (text, FALSE);
}

static void
word_guess (GString *text, const DamierSituation *after, const DamierMove *credited)
{
  const DamierRules *rules = after->task->rules;
  const DamierPosition *before = &after->node.parent->position;
  g_autofree char *played = damier_move_to_string (&after->book_node->move, rules, before);
  g_autofree char *own = credited != NULL ? damier_move_to_string (credited, rules, before) : NULL;

  if (credited != NULL)
    g_string_printf (text, _ ("%1$s is a good move too. The game went on with %2$s."), own, played);
  else
    g_string_printf (text, _ ("%s is the move of the game."), played);
}

static const char *
word_ending (const DamierSituation *end)
{
  DamierGoalKind kind = end->task->goal.kind;
  DamierResult result = damier_situation_get_outcome (end).result;

  if (kind == DAMIER_GOAL_GUESS)
    return _ ("The game ends here.");
  if (kind == DAMIER_GOAL_DRILL)
    return _ ("The line ends here.");
  if (result == damier_win_for (end->task->start.to_move))
    return _ ("The game is won.");
  if (damier_situation_is_on_book (end))
    return _ ("The solution ends here.");
  return kind == DAMIER_GOAL_WIN_PROBLEM
             ? _ ("With that much more material, the problem is solved.")
             : _ ("The draw has been held.");
}

/* A move that the tables did not cover may have been a mistake, even the file's. That shows only
 * once play comes down to them. */
static const char *
word_doubt (DamierReferee *referee, const DamierSituation *end, GCancellable *cancellable)
{
  gboolean wants_win = end->task->goal.kind == DAMIER_GOAL_WIN_PROBLEM;
  int result;

  if (!damier_goal_is_problem (&end->task->goal) ||
      !damier_referee_find_result (referee, end, &result, cancellable) || result >= wants_win)
    return NULL;
  return result == 0 ? _ ("By the endgame tables, though, this position is only a draw.")
                     : _ ("By the endgame tables, though, this position is lost.");
}

char *
damier_book_word_progress (DamierReferee *referee,
                           const DamierSituation *after,
                           const DamierSituation *end,
                           const DamierMove *credited,
                           GCancellable *cancellable)
{
  const DamierTask *task = after->task;
  GString *text = g_string_new (NULL);

  if (task->goal.kind == DAMIER_GOAL_GUESS)
    word_guess (text, after, credited);
  else if (after->moves == 1 && task->book_start != NULL && !damier_situation_is_on_book (after))
    add_sentence (text, _ ("That is not the file’s move, but it is good too."));
  if (damier_situation_assess (end) == DAMIER_STANDING_REACHED)
    add_sentence (text, word_ending (end));
  add_sentence (text, word_doubt (referee, end, cancellable));

  damier_book_quote (task->rules, after->book_node, text);
  if (end != after)
    damier_book_quote (task->rules, end->book_node, text);
  return g_string_free (text, text->len == 0);
}
