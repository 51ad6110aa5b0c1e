#include "config.h"

#include <glib/gi18n.h>

#include "learn/book-tasks.h"
#include "learn/puzzles/retry.h"
#include "rules/fen.h"
#include "rules/notation.h"

enum
{
  GAME,
  POSITION,
  PLAYED,
  BETTER,
  KIND, /* only in one that is drilled */
  N_WORDS,
};

#define DRILLED "drilled"

char *
damier_retry_write (const DamierRetry *self)
{
  g_autofree char *fen = damier_fen_write (self->rules, &self->position);
  g_autofree char *played = damier_move_to_string (&self->played, self->rules, NULL);
  g_autofree char *better = damier_move_to_string (&self->better, self->rules, NULL);

  return g_strjoin (" ", self->rules->id, fen, played, better, self->is_drilled ? DRILLED : NULL,
                    NULL);
}

GStrv
damier_retries_list (DamierGame *game)
{
  const DamierRules *rules = damier_game_get_rules (game);
  g_autoptr (GArray) mistakes = damier_review_list_mistakes (game);
  GStrv lines = g_new0 (char *, mistakes->len + 1);

  for (guint i = 0; i < mistakes->len; i++)
    {
      const DamierMistake *mistake = &g_array_index (mistakes, DamierMistake, i);
      DamierRetry retry = { rules, mistake->before, mistake->played, mistake->better };

      lines[i] = damier_retry_write (&retry);
    }
  return lines;
}

static gboolean
read_move (const DamierRetry *self, const char *text, DamierMove *move)
{
  return damier_move_parse (move, self->rules, text) &&
         damier_rules_play (self->rules, &self->position, move, NULL, NULL);
}

gboolean
damier_retry_read (DamierRetry *self, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", N_WORDS);

  if (g_strv_length (words) <= BETTER)
    return FALSE;
  self->rules = damier_rules_find (words[GAME]);
  self->is_drilled = g_strcmp0 (words[KIND], DRILLED) == 0;
  return self->rules != NULL && (self->is_drilled || words[KIND] == NULL) &&
         damier_fen_read (self->rules, words[POSITION], &self->position, NULL, NULL) &&
         read_move (self, words[PLAYED], &self->played) &&
         read_move (self, words[BETTER], &self->better);
}

/* It comes back among its game's exercises, where the board does not tell a choice's rules. */
static char *
introduce (const DamierRules *rules, const char *played)
{
  if (rules->within == NULL)
    return g_strdup_printf (_ ("The game went on with %s. Find a better move."), played);
  /* Translators: %1$s is a choice of rules, such as "A Jump Crowns", and %2$s a move. */
  return g_strdup_printf (_ ("This game, with “%1$s”, went on with %2$s. Find a better move."),
                          _ (rules->choice_title), played);
}

static DamierTask *
pose_drilled (const DamierRetry *self)
{
  g_autoptr (DamierGame) book = damier_game_new (self->rules, &self->position);
  DamierNode *end = damier_game_append (book, damier_game_get_root (book), &self->better, NULL);
  DamierTask *task = damier_book_pose_drill (book, self->position.to_move, end);

  g_free (task->text);
  task->text = g_strdup (_ ("You missed this move in a drill."));
  return task;
}

static DamierTask *
pose_mistake (const DamierRetry *self)
{
  DamierGoal goal = { DAMIER_GOAL_GOOD_MOVES, .moves = 1 };
  DamierTask *task = damier_task_new (self->rules, &self->position, &goal);
  g_autofree char *played = damier_move_to_string (&self->played, self->rules, &self->position);
  DamierRemark remark = {
    .from = damier_bit (damier_move_from (&self->played)),
    .to = damier_bit (damier_move_to (&self->played)),
    .text = g_strdup (_ ("That is what was played in the game, and this is where it leads.")),
  };

  task->id = g_strdup ("retry");
  task->text = introduce (self->rules, played);
  task->idea =
      g_strdup (_ ("For each move that you consider, look for your opponent’s best answer."));
  task->success = g_strdup (_ ("That is better than the move in the game."));
  task->known_good = self->better;
  task->known_bad = self->played;
  g_array_append_val (task->remarks, remark);
  return task;
}

DamierTask *
damier_retry_pose (const DamierRetry *self)
{
  return self->is_drilled ? pose_drilled (self) : pose_mistake (self);
}
