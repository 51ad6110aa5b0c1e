#include "config.h"

#include "engine/levels.h"

#include "engine/handicap.h"
#include "engine/searcher.h"

#include <glib/gi18n.h>

/* A level that is this far ahead stops playing loosely after so many plies without progress, or
 * when one piece is left to catch. */
#define PATIENCE 8
#define WINNING_SCORE 60
#define FINISHING_NODES 30000

/* While so few squares differ from the start, every level varies its moves. */
#define OPENING_SQUARES 4
#define OPENING_NOISE 12

static const char *const names[DAMIER_N_LEVELS] = {
  NC_ ("level", "Beginner"), NC_ ("level", "Novice"),      NC_ ("level", "Apprentice"),
  NC_ ("level", "Amateur"),  NC_ ("level", "Club Player"), NC_ ("level", "Expert"),
  NC_ ("level", "Champion"), NC_ ("level", "Master"),
};

static guint
get_index (guint level)
{
  return CLAMP (level, 1, DAMIER_N_LEVELS) - 1;
}

const char *
damier_level_get_name (guint level)
{
  return g_dpgettext2 (NULL, "level", names[get_index (level)]);
}

const char *
damier_level_get_motto (guint level, const DamierRules *rules)
{
  return _ (damier_searcher_find (rules)->manners[get_index (level)].motto);
}

const char *
damier_level_describe_manner (guint level, const DamierRules *rules)
{
  return _ (damier_searcher_find (rules)->manners[get_index (level)].sentence);
}

DamierHandicap
damier_level_get_handicap (const DamierQuestion *question)
{
  const DamierRules *rules = question->rules;
  DamierHandicap handicap = damier_searcher_find (rules)->levels[get_index (question->level)];
  DamierSquares changed =
      damier_position_occupied (&question->position) ^ damier_position_occupied (&rules->start);

  if (damier_squares_count (changed) <= OPENING_SQUARES)
    {
      handicap.noise = MAX (handicap.noise, OPENING_NOISE);
      handicap.liking = 0;
    }
  return handicap;
}

gboolean
damier_level_must_finish (const DamierQuestion *question, int score, DamierHandicap *handicap)
{
  const DamierPosition *position = &question->position;
  guint opponents = damier_squares_count (position->pieces[damier_opponent (position->to_move)]);
  gboolean is_idle = question->stall.plies >= PATIENCE;
  gboolean is_urgent = damier_searcher_find (question->rules)->has_captures
                           ? score >= WINNING_SCORE && (is_idle || opponents == 1)
                           : is_idle;

  if (!is_urgent || handicap->nodes >= FINISHING_NODES)
    return FALSE;
  *handicap = (DamierHandicap){ .nodes = FINISHING_NODES, .is_fair = handicap->is_fair };
  return TRUE;
}

void
damier_handicap_apply (const DamierHandicap *self, DamierQuestion *question)
{
  DamierNetMoveList moves;

  question->rules->list_net_moves (&question->position, &moves);
  if (moves.length == 1)
    question->depth = 1;
  question->nodes = question->nodes > 0 ? MIN (question->nodes, self->nodes) : self->nodes;
  question->noise = self->noise;
  question->is_ruthless = question->level >= DAMIER_N_LEVELS;
  if (self->nodes < FINISHING_NODES)
    question->tables = NULL;
  else if (question->level < DAMIER_N_LEVELS - 1 && question->tables != NULL)
    question->tables = damier_tables_get_distances (question->tables);
}
