/* A game of International draughts. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/draughts-judge.h"
#include "model/game.h"
#include "rules/international-draws.h"
#include "rules/international-moves.h"

/* The 25 moves are counted down from this many plies before their end. */
#define STALL_NOTICE 20

G_DECLARE_FINAL_TYPE (DamierInternationalGame,
                      damier_international_game,
                      DAMIER,
                      INTERNATIONAL_GAME,
                      DamierGame)

struct _DamierInternationalGame
{
  DamierGame parent_instance;
};

G_DEFINE_FINAL_TYPE (DamierInternationalGame, damier_international_game, DAMIER_TYPE_GAME)

/* I7 is checked first, then the draws of I8. */
static DamierOutcome
judge (const DamierNode *node)
{
  if (!damier_international_can_move (&node->position))
    return damier_draughts_judge_loss (node);
  if (damier_stall_read_countdown (&node->stall, DAMIER_INTERNATIONAL_SHORT_ENDING) == 0)
    return (DamierOutcome){ DAMIER_RESULT_DRAW, DAMIER_END_LONE_KING,
                            N_ ("Draw: 5 moves each since a lone king faced one or two pieces") };
  if (damier_stall_read_countdown (&node->stall, DAMIER_INTERNATIONAL_LONG_ENDING) == 0)
    return (DamierOutcome){ DAMIER_RESULT_DRAW, DAMIER_END_LONE_KING,
                            N_ ("Draw: 16 moves each since a lone king faced three pieces") };
  if (node->stall.plies >= DAMIER_INTERNATIONAL_STALL_LIMIT)
    return (DamierOutcome){ DAMIER_RESULT_DRAW, DAMIER_END_TWENTY_FIVE_MOVES,
                            N_ ("Draw: 25 moves each with no capture and no man moved") };
  return damier_draughts_judge_repetition (node);
}

/* It tells of the count that ends first, in moves of the player who is to move. */
static char *
describe_countdown (const DamierNode *node)
{
  const DamierStall *stall = &node->stall;
  guint left = damier_rules_count_plies_left (&damier_international_rules, stall);
  guint ending = MIN (damier_stall_read_countdown (stall, DAMIER_INTERNATIONAL_SHORT_ENDING),
                      damier_stall_read_countdown (stall, DAMIER_INTERNATIONAL_LONG_ENDING));
  guint moves = (left + 1) / 2;

  if (left == ending)
    return g_strdup_printf (
        ngettext ("Few pieces are left: unless someone wins, the game is drawn in %u move.",
                  "Few pieces are left: unless someone wins, the game is drawn in %u moves.",
                  moves),
        moves);
  if (left > STALL_NOTICE)
    return NULL;
  return g_strdup_printf (
      ngettext ("Unless a man moves or a piece is taken, the game is drawn in %u move.",
                "Unless a man moves or a piece is taken, the game is drawn in %u moves.", moves),
      moves);
}

static void
damier_international_game_class_init (DamierInternationalGameClass *klass)
{
  DamierGameClass *game_class = DAMIER_GAME_CLASS (klass);

  game_class->rules = &damier_international_rules;
  game_class->judge = judge;
  game_class->describe_countdown = describe_countdown;
  game_class->describe_tally = damier_draughts_describe_taken;
}

static void
damier_international_game_init (DamierInternationalGame *self)
{
}
