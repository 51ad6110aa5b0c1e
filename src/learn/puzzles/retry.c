#include "config.h"

#include <glib/gi18n.h>

#include "learn/puzzles/retry.h"
#include "rules/fen.h"
#include "rules/notation.h"

enum
{
  GAME,
  POSITION,
  PLAYED,
  BETTER,
  N_WORDS,
};

char *
damier_retry_write (const DamierRetry *self)
{
  g_autofree char *fen = damier_fen_write (self->rules, &self->position);
  g_autofree char *played = damier_move_to_string (&self->played, self->rules, NULL);
  g_autofree char *better = damier_move_to_string (&self->better, self->rules, NULL);

  return g_strjoin (" ", self->rules->id, fen, played, better, NULL);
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

  self->rules = g_strv_length (words) == N_WORDS ? damier_rules_find (words[GAME]) : NULL;
  return self->rules != NULL &&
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

DamierTask *
damier_retry_pose (const DamierRetry *self)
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
