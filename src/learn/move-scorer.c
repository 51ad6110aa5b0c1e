#include "learn/move-scorer.h"

#include "engine/endgames.h"

#define NODES 600000

struct _DamierMoveScorer
{
  const DamierRules *rules;
  DamierTables *tables;
  gpointer solution; /* of the game's taught ending; NULL until it is needed */
  DamierEngine *engine;
};

DamierMoveScorer *
damier_move_scorer_new (const DamierRules *rules, DamierTables *tables)
{
  DamierMoveScorer *self = g_new0 (DamierMoveScorer, 1);

  self->rules = rules;
  g_set_object (&self->tables, tables);
  self->engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  return self;
}

void
damier_move_scorer_free (DamierMoveScorer *self)
{
  g_clear_object (&self->tables);
  g_free (self->solution);
  damier_engine_free (self->engine);
  g_free (self);
}

/* The ending beyond the tables that the position belongs to, or NULL. */
static const DamierTaughtEnding *
find_ending (const DamierRules *rules, const DamierPosition *position)
{
  const DamierEndgames *endgames = damier_endgames_find (rules);
  const DamierTaughtEnding *ending = endgames != NULL ? endgames->taught : NULL;

  return ending != NULL && ending->covers (position) ? ending : NULL;
}

gboolean
damier_move_scorer_can_prove (const DamierRules *rules, const DamierPosition *position)
{
  return damier_tables_cover (rules, position) || find_ending (rules, position) != NULL;
}

/* FALSE when no table knows the position, or on cancelling. */
static gboolean
load_tables (DamierMoveScorer *self, const DamierPosition *position, GCancellable *cancellable)
{
  const DamierTaughtEnding *ending = find_ending (self->rules, position);

  if (self->tables == NULL || !damier_move_scorer_can_prove (self->rules, position) ||
      !damier_tables_load (self->tables, self->rules, cancellable))
    return FALSE;
  if (ending == NULL)
    return TRUE;

  if (self->solution == NULL)
    self->solution = ending->solve (self->tables, cancellable);
  return self->solution != NULL;
}

static int
look_up (DamierMoveScorer *self, const DamierPosition *position, const DamierNetMove *move)
{
  DamierPosition after = *position;
  const DamierTaughtEnding *ending;
  int score = -DAMIER_SCORE_WIN;

  self->rules->apply (&after, move);
  ending = find_ending (self->rules, &after);
  if (ending != NULL)
    score = ending->probe (self->solution, &after);
  else if (after.pieces[after.to_move] != 0)
    damier_tables_probe (self->tables, self->rules, &after, &score);
  return -score;
}

static int
find_in_answer (DamierMoveScorer *self,
                const DamierAnswer *answer,
                const DamierPosition *position,
                const DamierNetMove *move)
{
  DamierPosition wanted = *position;
  DamierPosition after;

  self->rules->apply (&wanted, move);
  for (guint i = 0; i < answer->n_lines; i++)
    if (damier_rules_play (self->rules, position, &answer->lines[i].moves[0], &after, NULL) &&
        damier_position_equal (&after, &wanted))
      return answer->lines[i].score;
  return -DAMIER_SCORE_WIN;
}

static DamierAnswer *
search (DamierMoveScorer *self, const DamierPosition *position, GCancellable *cancellable)
{
  DamierQuestion question = {
    .rules = self->rules,
    .position = *position,
    .nodes = NODES,
    .n_lines = G_MAXUINT,
    .tables = self->tables,
    .cancellable = cancellable,
  };

  return damier_engine_search (self->engine, &question);
}

void
damier_move_scorer_score (DamierMoveScorer *self,
                          const DamierPosition *position,
                          const DamierNetMoveList *moves,
                          int *scores,
                          GCancellable *cancellable)
{
  g_autoptr (DamierAnswer) answer = NULL;

  if (!load_tables (self, position, cancellable))
    answer = search (self, position, cancellable);

  for (guint i = 0; i < moves->length; i++)
    scores[i] = answer != NULL ? find_in_answer (self, answer, position, &moves->moves[i])
                               : look_up (self, position, &moves->moves[i]);
}
