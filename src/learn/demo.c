#include "config.h"

#include <glib/gi18n.h>

#include "learn/demo.h"
#include "learn/task-reader.h"
#include "model/game.h"
#include "rules/fen.h"

static void
clear_step (gpointer data)
{
  DamierDemoStep *step = data;

  g_free (step->text);
  g_array_unref (step->plies);
}

static void
play_moves (DamierElement *element, const DamierRules *rules, DamierDemoStep *step)
{
  g_autoptr (GArray) moves = damier_moves_read (element, "moves", rules);

  for (guint i = 0; i < moves->len; i++)
    {
      DamierPly ply = { step->position, g_array_index (moves, DamierMove, i) };

      if (!damier_rules_play (rules, &ply.before, &ply.move, &ply.after, NULL))
        {
          damier_element_fail (element, "move %u of this step is not legal", i + 1);
          return;
        }
      g_array_append_val (step->plies, ply);
      step->position = ply.after;
    }
}

/* A step plays on from `before`, or skips ahead to a position of its own. The first has no
 * `before`, and shows the set-up. */
static DamierDemoStep
read_step (DamierElement *element, const DamierRules *rules, const DamierPosition *before)
{
  const char *fen = before != NULL ? damier_element_get (element, "position") : NULL;
  g_autoptr (GError) error = NULL;
  DamierDemoStep step = {
    .text = g_strdup (_ (damier_element_get_text (element))),
    .plies = g_array_new (FALSE, FALSE, sizeof (DamierPly)),
    .position = before != NULL ? *before : rules->start,
    .marks = damier_squares_read (element, "marks", rules),
  };

  if (fen != NULL && !damier_fen_read (rules, fen, &step.position, NULL, &error))
    damier_element_fail (element, "%s", error->message);
  else if (fen == NULL && before != NULL)
    play_moves (element, rules, &step);
  return step;
}

static gboolean
is_won (const DamierRules *rules, const DamierPosition *position)
{
  g_autoptr (DamierGame) game = damier_game_new (rules, position);
  DamierOutcome outcome = DAMIER_GAME_GET_CLASS (game)->judge (damier_game_get_root (game));

  return outcome.result == damier_win_for (rules->start.to_move);
}

GArray *
damier_demo_read (DamierElement *lesson, const DamierRules *rules)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (DamierDemoStep));
  DamierElement *element;
  DamierDemoStep step;

  g_array_set_clear_func (steps, clear_step);
  while ((element = damier_element_take (lesson, "step")) != NULL)
    {
      step = read_step (element, rules, steps->len > 0 ? &step.position : NULL);
      g_array_append_val (steps, step);
    }
  if (steps->len > 0 && !damier_element_has_failed (lesson) && !is_won (rules, &step.position))
    damier_element_fail (lesson, "the last step must win the game for the side that starts");
  return steps;
}
