/* A game of Coast-to-Coast. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game.h"
#include "rules/race-moves.h"

G_DECLARE_FINAL_TYPE (DamierRaceGame, damier_race_game, DAMIER, RACE_GAME, DamierGame)

struct _DamierRaceGame
{
  DamierGame parent_instance;
};

G_DEFINE_FINAL_TYPE (DamierRaceGame, damier_race_game, DAMIER_TYPE_GAME)

/* C10: whoever alone still has a man on his starting squares loses. */
static DamierOutcome
judge_stalled (const DamierPosition *position)
{
  static const char *const sentences[] = {
    [DAMIER_RESULT_BLACK_WINS] =
        N_ ("Black wins: the race stalled with a white man still at the start"),
    [DAMIER_RESULT_WHITE_WINS] =
        N_ ("White wins: the race stalled with a black man still at the start"),
    [DAMIER_RESULT_DRAW] = N_ ("Draw: the race has stalled"),
  };
  gboolean black_lags = damier_race_stragglers (position, DAMIER_BLACK) != 0;
  gboolean white_lags = damier_race_stragglers (position, DAMIER_WHITE) != 0;
  DamierResult result = black_lags == white_lags
                            ? DAMIER_RESULT_DRAW
                            : damier_win_for (black_lags ? DAMIER_WHITE : DAMIER_BLACK);

  return (DamierOutcome){ result, DAMIER_END_STALLED_RACE, sentences[result] };
}

static DamierSquares
find_losing_squares (const DamierPosition *position)
{
  return (damier_race_stragglers (position, DAMIER_BLACK) != 0 ? DAMIER_RACE_BLACK_CAMP : 0) |
         (damier_race_stragglers (position, DAMIER_WHITE) != 0 ? DAMIER_RACE_WHITE_CAMP : 0);
}

static char *
describe_countdown (const DamierNode *node)
{
  guint moves = (damier_rules_count_plies_left (&damier_race_rules, &node->stall) + 1) / 2;

  if (node->stall.plies < DAMIER_RACE_STALL_LIMIT / 2 || find_losing_squares (&node->position) == 0)
    return NULL;
  return g_strdup_printf (
      ngettext ("Unless someone gets further than ever, the race stalls in %u move. If just one "
                "player then has a man on their striped squares, that player loses.",
                "Unless someone gets further than ever, the race stalls in %u moves. If just one "
                "player then has a man on their striped squares, that player loses.",
                moves),
      moves);
}

static DamierOutcome
judge (const DamierNode *node)
{
  static const char *const all_home[] = { N_ ("Black wins: every piece is home"),
                                          N_ ("White wins: every piece is home") };

  /* C8 */
  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    if (node->position.pieces[side] == 0)
      return (DamierOutcome){ damier_win_for (side), DAMIER_END_ALL_HOME, all_home[side] };
  if (node->stall.plies >= DAMIER_RACE_STALL_LIMIT)
    return judge_stalled (&node->position);
  return (DamierOutcome){ 0 };
}

/* Both sides have as many to bring home: what a set-up lacks of the larger side is there already.
 */
static char *
describe_tally (const DamierNode *root, const DamierNode *node, DamierSide side)
{
  guint total = MAX (damier_squares_count (root->position.pieces[DAMIER_BLACK]),
                     damier_squares_count (root->position.pieces[DAMIER_WHITE]));
  guint home = total - damier_squares_count (node->position.pieces[side]);

  return g_strdup_printf (ngettext ("%u of %u home", "%u of %u home", home), home, total);
}

static void
damier_race_game_class_init (DamierRaceGameClass *klass)
{
  DamierGameClass *game_class = DAMIER_GAME_CLASS (klass);

  game_class->rules = &damier_race_rules;
  game_class->judge = judge;
  game_class->find_losing_squares = find_losing_squares;
  game_class->describe_countdown = describe_countdown;
  game_class->describe_tally = describe_tally;
}

static void
damier_race_game_init (DamierRaceGame *self)
{
}
