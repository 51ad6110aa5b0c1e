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

/* The checkers that the first player of a line takes in it, less those he loses. */
static int
count_gain (const DamierRules *rules, DamierPosition position, const DamierLine *line)
{
  int gain = 0;

  for (guint i = 0; i < line->length; i++)
    {
      int taken = count_effects (rules, &position, &line->moves[i], DAMIER_EFFECT_TAKE) +
                  count_effects (rules, &position, &line->moves[i], DAMIER_EFFECT_IMPRISON);
      DamierPosition before = position;

      gain += i % 2 == 0 ? taken : -taken;
      damier_rules_play (rules, &before, &line->moves[i], &position, NULL);
    }
  return gain;
}

/* What `side` gains when both sides play for material alone, starting with `move` if given. */
static int
find_gain (DamierEngine *self,
           const DamierQuestion *question,
           DamierSide side,
           const DamierMove *move,
           guint depth)
{
  DamierQuestion plain = {
    .rules = question->rules,
    .position = question->position,
    .depth = depth,
    .only = move,
    .n_only = move != NULL,
    .is_exhaustive = TRUE,
    .is_plain = TRUE,
    .cancellable = question->cancellable,
  };
  g_autoptr (DamierAnswer) answer = NULL;

  plain.position.to_move = side;
  answer = damier_engine_search (self, &plain);
  return answer->n_lines > 0 ? count_gain (plain.rules, plain.position, &answer->lines[0]) : 0;
}

static const char *
explain_by_material (DamierEngine *self, const DamierQuestion *question, const DamierMove *move)
{
  DamierSide side = question->position.to_move;
  int gain = find_gain (self, question, side, move, GAIN_DEPTH);

  if (gain > 1)
    return _ ("It wins more than one piece.");
  if (gain == 1)
    return _ ("It wins a piece.");
  if (gain == 0 && find_gain (self, question, damier_opponent (side), NULL, THREAT_DEPTH) > 0)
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
explain (DamierEngine *self, const DamierQuestion *question, const DamierLine *line)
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
    reason = explain_by_material (self, question, move);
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
  *reason = explain (self, question, &answer->lines[0]);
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
