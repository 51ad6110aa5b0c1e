#include "config.h"

#include "model/stack-em-game.h"

#include <glib/gi18n.h>

#include "model/draughts-judge.h"

G_DEFINE_TYPE (DamierStackEmGame, damier_stack_em_game, DAMIER_TYPE_GAME)

/* K3: a player who controls no stack has lost, although his checkers may still be in view. */
static DamierOutcome
judge (const DamierNode *node)
{
  static const char *const all_prisoners[] = {
    N_ ("Black wins: all of White’s remaining checkers are prisoners"),
    N_ ("White wins: all of Black’s remaining checkers are prisoners"),
  };
  DamierOutcome outcome = damier_draughts_judge (node);
  DamierSide winner = damier_opponent (node->position.to_move);

  if (outcome.end == DAMIER_END_NO_PIECES &&
      damier_position_count_prisoners (&node->position, winner) > 0)
    outcome.sentence = all_prisoners[winner];
  return outcome;
}

static char *
describe_tally (const DamierNode *root, const DamierNode *node, DamierSide side)
{
  guint held = damier_position_count_prisoners (&node->position, side);
  guint gone = damier_draughts_count_taken (root, node, side);
  g_autofree char *holding = g_strdup_printf (ngettext ("%u prisoner", "%u prisoners", held), held);
  g_autofree char *unloaded = g_strdup_printf (ngettext ("%u unloaded", "%u unloaded", gone), gone);

  return g_strjoin (", ", holding, gone > 0 ? unloaded : NULL, NULL);
}

static void
damier_stack_em_game_class_init (DamierStackEmGameClass *klass)
{
  DamierGameClass *game_class = DAMIER_GAME_CLASS (klass);

  game_class->rules = &damier_stack_em_rules;
  game_class->judge = judge;
  game_class->describe_tally = describe_tally;
}

static void
damier_stack_em_game_init (DamierStackEmGame *self)
{
}
