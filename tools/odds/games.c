/* A game begins carelessly, so that it comes to leads of every size. From there it is played well,
 * and only that part counts. It ends by the rules, or when the search has proved a win. */

#include "engine/history.h"
#include "learn/reasons/lines.h"
#include "outcomes.h"

#define LEAST_CARELESS_PLIES 4
#define MOST_CARELESS_PLIES 40
#define CARELESS_DEPTH 2
#define CARELESS_NOISE 25

/* FALSE when the game is decided. `score` is for the player who was to move. */
static gboolean
play_move (DamierEngine *engine, DamierHistory *history, DamierQuestion question, int *score)
{
  g_autoptr (DamierAnswer) answer = NULL;

  if (damier_history_judge (history, score))
    return FALSE;
  damier_history_pose (history, &question);
  answer = damier_engine_search (engine, &question);
  *score = answer->lines[0].score;
  if (damier_score_is_proven (*score))
    return FALSE;
  damier_history_play (history, &answer->lines[0].moves[0]);
  return TRUE;
}

static void
begin_carelessly (DamierEngine *engine, DamierHistory *history, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  DamierQuestion question = { .depth = CARELESS_DEPTH, .noise = CARELESS_NOISE, .seed = seed };
  int plies = g_rand_int_range (rand, LEAST_CARELESS_PLIES, MOST_CARELESS_PLIES + 1);
  int score;

  while (plies > 0 && play_move (engine, history, question, &score))
    plies--;
}

void
outcomes_add_game (GArray *outcomes, const DamierRules *rules, guint32 seed, guint64 nodes)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  g_autofree DamierHistory *history = g_new (DamierHistory, 1);
  DamierQuestion question = {
    .nodes = damier_line_scale_nodes (rules, nodes),
    .keeps_memory = TRUE,
  };
  guint first = outcomes->len;
  Outcome outcome = { 0 };
  int result;

  damier_history_start (history, rules, &rules->start);
  begin_carelessly (engine, history, seed);
  while (play_move (engine, history, question, &outcome.score))
    g_array_append_val (outcomes, outcome);

  /* The players take turns even in the race, where a pass is a move. */
  result = CLAMP (outcome.score, -1, 1);
  for (guint i = outcomes->len; i > first; i--)
    {
      result = -result;
      g_array_index (outcomes, Outcome, i - 1).result = result;
      g_array_index (outcomes, Outcome, i - 1).weight = 1.0 / (outcomes->len - first);
    }
}
