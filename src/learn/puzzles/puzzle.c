#include "config.h"

#include <glib/gi18n.h>

#include "learn/puzzles/puzzle.h"
#include "rules/fen.h"

void
damier_puzzle_identify (DamierPuzzle *self)
{
  g_autofree char *fen = damier_fen_write (self->rules, &self->start);
  g_autofree char *text = g_strjoin (" ", self->rules->id, fen, NULL);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  g_strlcpy (self->id, sum, sizeof self->id);
}

/* The goal is shown under this, with its count, so this only sets the scene. */
static const char *
introduce (const DamierPuzzle *self)
{
  switch (self->goal.kind)
    {
    case DAMIER_GOAL_GAIN:
      return self->rules->has_stacks ? _ ("Each checker that you take or free counts as a piece.")
                                     : _ ("There is something to win here.");
    case DAMIER_GOAL_CROWN:
      return _ ("There is a way through.");
    case DAMIER_GOAL_HOME:
      return _ ("There is a way home.");
    case DAMIER_GOAL_ADVANCE:
      return _ ("Go as far as you can.");
    case DAMIER_GOAL_FREE:
      return _ ("Your checkers can be rescued.");
    case DAMIER_GOAL_UNLOAD:
      return _ ("Prisoners can leave the game for good.");
    case DAMIER_GOAL_TRADE:
      return _ ("You are ahead: simplify.");
    case DAMIER_GOAL_SURVIVE:
      return _ ("Danger! Find the way to lose nothing.");
    default:
      return _ ("The end is near.");
    }
}

static char *
describe (const DamierPuzzle *self)
{
  guint n = self->goal.moves;
  g_autofree char *limit =
      g_strdup_printf (ngettext ("You have one move.", "You have %u moves.", n), n);

  return g_strjoin (" ", introduce (self), damier_goal_is_to_last (&self->goal) ? NULL : limit,
                    NULL);
}

DamierTask *
damier_puzzle_pose (const DamierPuzzle *self)
{
  DamierTask *task = damier_task_new (self->rules, &self->start, &self->goal);

  task->id = g_strconcat ("puzzle/", self->id, NULL);
  task->text = describe (self);
  task->idea = g_strdup (_ (self->theme->idea));
  task->success = g_strdup (_ (self->theme->lesson));
  return task;
}

const char *
damier_rating_describe (guint rating)
{
  if (rating < 600)
    return C_ ("difficulty", "Beginner");
  if (rating < 900)
    return C_ ("difficulty", "Easy");
  if (rating < 1200)
    return C_ ("difficulty", "Medium");
  return rating < 1500 ? C_ ("difficulty", "Hard") : C_ ("difficulty", "Club");
}
