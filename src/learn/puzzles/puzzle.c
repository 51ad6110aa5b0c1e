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

static char *
describe_gain (const DamierPuzzle *self)
{
  guint n = self->goal.count;

  if (self->rules->has_stacks)
    return g_strdup (_ ("Win material: each checker that you take or free counts."));
  return g_strdup_printf (ngettext ("Win a piece.", "Win %u pieces.", n), n);
}

static char *
describe_aim (const DamierPuzzle *self)
{
  guint n = self->goal.count;

  switch (self->goal.kind)
    {
    case DAMIER_GOAL_GAIN:
      return describe_gain (self);
    case DAMIER_GOAL_CROWN:
      return g_strdup_printf (ngettext ("Make a king.", "Make %u kings.", n), n);
    case DAMIER_GOAL_HOME:
      return g_strdup_printf (ngettext ("Get a king home.", "Get %u kings home.", n), n);
    case DAMIER_GOAL_ADVANCE:
      return g_strdup (_ ("Go as far as you can."));
    case DAMIER_GOAL_FREE:
      return g_strdup (_ ("Rescue your checkers."));
    case DAMIER_GOAL_UNLOAD:
      return g_strdup (_ ("Take prisoners out of the game."));
    case DAMIER_GOAL_TRADE:
      return g_strdup (_ ("You are ahead: simplify."));
    case DAMIER_GOAL_SURVIVE:
      return g_strdup (_ ("Danger! Find the way to lose nothing."));
    default:
      return g_strdup (_ ("Finish the game."));
    }
}

static char *
describe (const DamierPuzzle *self)
{
  guint n = self->goal.moves;
  g_autofree char *aim = describe_aim (self);
  g_autofree char *limit =
      g_strdup_printf (ngettext ("You have one move.", "You have %u moves.", n), n);

  return g_strjoin (" ", aim, damier_goal_is_to_last (&self->goal) ? NULL : limit, NULL);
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
