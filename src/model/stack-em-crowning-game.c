/* A game of Stack'Em where a jump crowns. It ends, and is tallied, as Stack'Em is (K3, K7). */

#include "model/stack-em-game.h"

G_DECLARE_FINAL_TYPE (DamierStackEmCrowningGame,
                      damier_stack_em_crowning_game,
                      DAMIER,
                      STACK_EM_CROWNING_GAME,
                      DamierStackEmGame)

struct _DamierStackEmCrowningGame
{
  DamierStackEmGame parent_instance;
};

G_DEFINE_FINAL_TYPE (DamierStackEmCrowningGame,
                     damier_stack_em_crowning_game,
                     DAMIER_TYPE_STACK_EM_GAME)

static void
damier_stack_em_crowning_game_class_init (DamierStackEmCrowningGameClass *klass)
{
  DAMIER_GAME_CLASS (klass)->rules = &damier_stack_em_crowning_rules;
}

static void
damier_stack_em_crowning_game_init (DamierStackEmCrowningGame *self)
{
}
