#include "config.h"

#include "engine/levels.h"

#include "engine/handicap.h"
#include "engine/searcher.h"

#include <glib/gi18n.h>

/* After so many plies without progress, a level that is this far ahead stops playing loosely. */
#define PATIENCE 8
#define WINNING_SCORE 60
#define FINISHING_NODES 30000

typedef struct
{
  const char *name;
  const char *summary;
  guint nodes;
  guint noise;
  gboolean is_blind;
} Level;

static const Level levels[DAMIER_N_LEVELS] = {
  { NC_ ("level", "Beginner"), N_ ("Plays its own move, and overlooks yours."), 1, 120, TRUE },
  { NC_ ("level", "Novice"), N_ ("Sees a simple capture coming, but not always."), 1, 110 },
  { NC_ ("level", "Apprentice"), N_ ("Keeps its pieces safe, and falls for traps."), 40, 65 },
  { NC_ ("level", "Amateur"), N_ ("Looks a few moves ahead, with little plan."), 150, 38 },
  { NC_ ("level", "Club Player"), N_ ("Sets traps of its own, and punishes slips."), 600, 22 },
  { NC_ ("level", "Expert"), N_ ("Plays soundly from the opening to the ending."), 3000, 11 },
  { NC_ ("level", "Champion"), N_ ("Sees far, and rarely makes a mistake."), 30000, 4 },
  { NC_ ("level", "Master"), N_ ("Gives nothing away. A draw is an achievement."), 1000000, 1 },
};

static const Level *
get_level (guint level)
{
  return &levels[CLAMP (level, 1, DAMIER_N_LEVELS) - 1];
}

const char *
damier_level_get_name (guint level)
{
  return g_dpgettext2 (NULL, "level", get_level (level)->name);
}

const char *
damier_level_get_summary (guint level)
{
  return _ (get_level (level)->summary);
}

static void
limit_nodes (DamierQuestion *question, guint64 nodes)
{
  DamierNetMoveList moves;

  question->rules->list_net_moves (&question->position, &moves);
  if (moves.length == 1)
    question->depth = 1;
  question->nodes = question->nodes > 0 ? MIN (question->nodes, nodes) : nodes;
}

gboolean
damier_level_restrain (DamierQuestion *question)
{
  const Level *level = get_level (question->level);
  guint percent = damier_searcher_find (question->rules)->noise_percent;

  limit_nodes (question, level->nodes);
  question->noise = (level->noise * percent + 99) / 100;
  if (level->nodes < FINISHING_NODES)
    question->tables = NULL;
  return level->is_blind;
}

gboolean
damier_level_must_finish (const DamierQuestion *question, int score)
{
  gboolean is_urgent =
      score >= WINNING_SCORE || !damier_searcher_find (question->rules)->has_captures;

  return is_urgent && question->stall.plies >= PATIENCE &&
         get_level (question->level)->nodes < FINISHING_NODES;
}

void
damier_level_concentrate (DamierQuestion *question)
{
  limit_nodes (question, FINISHING_NODES);
  question->noise = 0;
}
