/* A game of Stack'Em, from which its other way of playing derives. */

#pragma once

#include "model/game.h"

#define DAMIER_TYPE_STACK_EM_GAME (damier_stack_em_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (DamierStackEmGame,
                          damier_stack_em_game,
                          DAMIER,
                          STACK_EM_GAME,
                          DamierGame)

struct _DamierStackEmGameClass
{
  DamierGameClass parent_class;
};
