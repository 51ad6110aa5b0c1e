#include "learn/move-scorer.h"

#include "engine/endgames.h"
#include "engine/ending.h"
#include "engine/result-endgames.h"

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

gboolean
damier_move_scorer_can_prove (const DamierRules *rules, const DamierPosition *position)
{
  const DamierEndgames *endgames = damier_endgames_find (rules);

  return damier_tables_cover (rules, position) ||
         (endgames != NULL && endgames->results != NULL &&
          damier_squares_count (damier_position_occupied (position)) <=
              endgames->results->unasked_pieces);
}

/* Near the tables they are loaded even if they lack the position, for the search to come to them.
 */
static gboolean
wait_for_tables (DamierMoveScorer *self, const DamierPosition *position, GCancellable *cancellable)
{
  return self->tables != NULL && damier_tables_are_near (self->rules, position) &&
         damier_tables_load (self->tables, self->rules, cancellable) &&
         damier_tables_wait_for (self->tables, self->rules, position, cancellable);
}

gboolean
damier_move_scorer_find_result (DamierMoveScorer *self,
                                const DamierPosition *position,
                                int *result,
                                GCancellable *cancellable)
{
  if (!wait_for_tables (self, position, cancellable) ||
      !damier_tables_probe (self->tables, self->rules, position, result))
    return FALSE;
  *result = CLAMP (*result, -1, 1);
  return TRUE;
}

static gboolean
look_up (DamierMoveScorer *self,
         const DamierPosition *position,
         const DamierNetMoveList *moves,
         int *scores,
         GCancellable *cancellable)
{
  DamierEnding ending = { self->rules, self->tables, *position, { .cancellable = cancellable } };
  DamierEndingMove scored[DAMIER_MAX_MOVES];

  self->rules->track_stall (&ending.past.stall, NULL, position);
  for (guint i = 0; i < moves->length; i++)
    scored[i] = (DamierEndingMove){ moves->moves[i] };
  if (!wait_for_tables (self, position, cancellable) ||
      !damier_ending_score_moves (&ending, scored, moves->length, moves->length))
    return FALSE;
  for (guint i = 0; i < moves->length; i++)
    scores[i] = scored[i].score;
  return TRUE;
}

/* An ending that a course teaches has distances of its own. FALSE for any other. */
static gboolean
look_up_taught (DamierMoveScorer *self,
                const DamierPosition *position,
                const DamierNetMoveList *moves,
                int *scores,
                GCancellable *cancellable)
{
  const DamierEndgames *endgames = damier_endgames_find (self->rules);
  const DamierTaughtEnding *ending = endgames != NULL ? endgames->taught : NULL;

  if (ending == NULL || !ending->covers (position) || self->tables == NULL ||
      !damier_tables_load (self->tables, self->rules, cancellable))
    return FALSE;
  if (self->solution == NULL)
    self->solution = ending->solve (self->tables, cancellable);

  for (guint i = 0; self->solution != NULL && i < moves->length; i++)
    {
      DamierPosition after = *position;
      int score = -DAMIER_SCORE_WIN;

      self->rules->apply (&after, &moves->moves[i]);
      if (ending->covers (&after))
        score = ending->probe (self->solution, &after);
      else
        damier_tables_probe (self->tables, self->rules, &after, &score);
      scores[i] = -score;
    }
  return self->solution != NULL;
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
search (DamierMoveScorer *self,
        const DamierPosition *position,
        guint nodes,
        GCancellable *cancellable)
{
  DamierQuestion question = {
    .rules = self->rules,
    .position = *position,
    .nodes = nodes,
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
                          guint nodes,
                          int *scores,
                          GCancellable *cancellable)
{
  g_autoptr (DamierAnswer) answer = NULL;

  if (look_up_taught (self, position, moves, scores, cancellable) ||
      look_up (self, position, moves, scores, cancellable))
    return;
  answer = search (self, position, nodes, cancellable);
  for (guint i = 0; i < moves->length; i++)
    scores[i] = find_in_answer (self, answer, position, &moves->moves[i]);
}
