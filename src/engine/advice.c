#include "config.h"

#include "engine/advice.h"

#include "engine/searcher.h"

#include <glib/gi18n.h>

#define ADVICE_NODES 400000

/* Plies of the exhaustive searches that a reason rests on. */
#define GAIN_DEPTH 6
#define THREAT_DEPTH 1

#define LONG_RUN_JUMPS 3

/* The computer takes a draw when it stands this badly, or no better than level in a spent game. */
#define LOSING_SCORE (-30)
#define LEVEL_SCORE 12
#define SPENT_PIECES 12
#define SPENT_PLIES 10

static DamierAnswer *
consider (DamierEngine *self, const DamierQuestion *question)
{
  DamierQuestion full = *question;

  full.level = 0;
  full.noise = 0;
  full.depth = 0;
  full.milliseconds = 0;
  full.n_lines = 1;
  full.nodes = ADVICE_NODES;
  return damier_engine_search (self, &full);
}

static int
count_effects (const DamierRules *rules,
               const DamierPosition *position,
               const DamierMove *move,
               DamierEffectKind kind)
{
  g_autoptr (GArray) effects = damier_rules_list_effects (rules, position, move);
  int count = 0;

  for (guint i = 0; i < effects->len; i++)
    count += g_array_index (effects, DamierEffect, i).kind == kind;
  return count;
}

/* The checkers that the player to move can force in `depth` plies and the captures that follow,
 * less those he loses. Exact between alpha and beta. */
static int
find_gain (const DamierRules *rules, const DamierPosition *position, int alpha, int beta, int depth)
{
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  if (moves.length == 0 || (depth <= 0 && moves.moves[0].taken == 0))
    return 0;

  for (guint i = 0; i < moves.length && alpha < beta; i++)
    {
      DamierPosition after = *position;
      int taken = (int) damier_squares_count (moves.moves[i].taken);
      int gain;

      rules->apply (&after, &moves.moves[i]);
      gain = taken - find_gain (rules, &after, taken - beta, taken - alpha, depth - 1);
      alpha = MAX (alpha, gain);
    }
  return alpha;
}

/* Whether the opponent would win a checker if it were his turn. */
static gboolean
is_threatened (const DamierRules *rules, DamierPosition position)
{
  position.to_move = damier_opponent (position.to_move);
  return find_gain (rules, &position, 0, 1, THREAT_DEPTH) > 0;
}

static const char *
explain_by_material (const DamierQuestion *question, const DamierMove *move)
{
  int taken = count_effects (question->rules, &question->position, move, DAMIER_EFFECT_TAKE) +
              count_effects (question->rules, &question->position, move, DAMIER_EFFECT_IMPRISON);
  DamierPosition after;
  int gain;

  damier_rules_play (question->rules, &question->position, move, &after, NULL);
  gain = taken - find_gain (question->rules, &after, taken - 2, taken + 1, GAIN_DEPTH - 1);
  if (gain > 1)
    return _ ("It wins more than one piece.");
  if (gain == 1)
    return ngettext ("It wins a piece.", "It wins %u pieces.", 1);
  if (gain == 0 && taken == 0 && is_threatened (question->rules, question->position))
    return _ ("It escapes a threat.");
  return NULL;
}

static const char *
explain_by_effects (const DamierQuestion *question, const DamierMove *move)
{
  static const struct
  {
    DamierEffectKind kind;
    int count;
    const char *reason;
  } reasons[] = {
    { DAMIER_EFFECT_FREE, 1, N_ ("It frees a prisoner.") },
    { DAMIER_EFFECT_GO_HOME, 1, N_ ("It brings a king home.") },
    { DAMIER_EFFECT_CROWN, 1, N_ ("It crowns a man.") },
    { DAMIER_EFFECT_UNLOAD, 1, N_ ("It puts prisoners out of the game.") },
    { DAMIER_EFFECT_JUMP, LONG_RUN_JUMPS, N_ ("It makes a long run of jumps.") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (count_effects (question->rules, &question->position, move, reasons[i].kind) >=
        reasons[i].count)
      return _ (reasons[i].reason);
  return NULL;
}

static const char *
explain (const DamierQuestion *question, const DamierLine *line)
{
  const DamierMove *move = &line->moves[0];
  const char *reason = NULL;
  DamierNetMoveList moves;

  if (line->score == DAMIER_SCORE_WIN - 1)
    return _ ("It wins the game.");
  question->rules->list_net_moves (&question->position, &moves);
  if (moves.length == 1)
    return _ ("It is the only legal move.");

  if (count_effects (question->rules, &question->position, move, DAMIER_EFFECT_FREE) == 0 &&
      damier_searcher_find (question->rules)->has_captures)
    reason = explain_by_material (question, move);
  if (reason == NULL)
    reason = explain_by_effects (question, move);
  if (reason == NULL && line->score > DAMIER_SCORE_PROVEN)
    reason = _ ("It leads to a forced win.");
  return reason;
}

gboolean
damier_engine_hint (DamierEngine *self,
                    const DamierQuestion *question,
                    DamierMove *move,
                    const char **reason)
{
  g_autoptr (DamierAnswer) answer = consider (self, question);

  if (answer->n_lines == 0)
    return FALSE;
  *move = answer->lines[0].moves[0];
  *reason = explain (question, &answer->lines[0]);
  return !g_cancellable_is_cancelled (question->cancellable);
}

gboolean
damier_engine_accepts_draw (DamierEngine *self, const DamierQuestion *question, DamierSide side)
{
  g_autoptr (DamierAnswer) answer = consider (self, question);
  guint pieces = damier_squares_count (damier_position_occupied (&question->position));
  gboolean is_spent = pieces <= SPENT_PIECES || question->stall.plies >= SPENT_PLIES;
  int score;

  if (answer->n_lines == 0)
    return FALSE;
  score = side == question->position.to_move ? answer->lines[0].score : -answer->lines[0].score;
  return score <= (is_spent ? LEVEL_SCORE : LOSING_SCORE);
}
