/* A game of Standard checkers. */

#include "model/draughts-judge.h"
#include "model/game.h"

G_DECLARE_FINAL_TYPE (DamierStandardGame, damier_standard_game, DAMIER, STANDARD_GAME, DamierGame)

struct _DamierStandardGame
{
  DamierGame parent_instance;
};

G_DEFINE_FINAL_TYPE (DamierStandardGame, damier_standard_game, DAMIER_TYPE_GAME)

static void
damier_standard_game_class_init (DamierStandardGameClass *klass)
{
  DamierGameClass *game_class = DAMIER_GAME_CLASS (klass);

  game_class->rules = &damier_standard_rules;
  game_class->judge = damier_draughts_judge;
  game_class->describe_tally = damier_draughts_describe_taken;
}

static void
damier_standard_game_init (DamierStandardGame *self)
{
}
