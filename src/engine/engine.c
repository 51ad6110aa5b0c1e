#include "engine/engine.h"

#include "engine/handicap.h"
#include "engine/search.h"

#include <string.h>

struct _DamierEngine
{
  DamierEngineSize size;
  DamierSearch *search;   /* NULL until it is needed */
  DamierNetwork *network; /* of the game last searched */
  DamierTally tally;
};

DamierEngine *
damier_engine_new (DamierEngineSize size)
{
  DamierEngine *self = g_new0 (DamierEngine, 1);

  self->size = size;
  return self;
}

void
damier_engine_free (DamierEngine *self)
{
  if (self == NULL)
    return;
  if (self->search != NULL)
    damier_transposition_table_release (&self->search->transpositions);
  g_aligned_free (self->search);
  damier_network_free (self->network);
  g_free (self);
}

static DamierSearch *
create_search (DamierEngineSize size, DamierTally *tally)
{
  static const gsize mebibytes[] = {
    [DAMIER_ENGINE_SMALL] = 1,
    [DAMIER_ENGINE_LARGE] = 16,
    [DAMIER_ENGINE_HUGE] = 128,
  };
  DamierSearch *search = g_aligned_alloc0 (1, sizeof (DamierSearch), G_ALIGNOF (DamierSearch));
  DamierKernel kernels[DAMIER_MAX_KERNELS + 1];

  damier_kernels_list (kernels);
  search->kernel = kernels[0];
  search->tally = tally;
  damier_transposition_table_init (&search->transpositions, mebibytes[size] << 20);
  return search;
}

/* Scores are only worth keeping for a search that would find the same ones. */
static gboolean
can_build_on (const DamierQuestion *last, const DamierQuestion *next)
{
  return next->keeps_memory && next->rules == last->rules && next->network == last->network &&
         next->is_ruthless == last->is_ruthless && next->is_plain == last->is_plain &&
         next->is_exhaustive == last->is_exhaustive;
}

static void
use_network (DamierSearch *search, const DamierNetwork *network)
{
  for (guint i = 0; i < network->shape.n_stages; i++)
    damier_accumulator_init (&search->accumulators[i], network->stages[i], network->shape.n_planes);
}

static void
set_question (DamierEngine *self, DamierQuestion question)
{
  DamierSearch *search = self->search;

  if (question.rules != search->question.rules ||
      question.is_ruthless != search->question.is_ruthless)
    {
      search->searcher = damier_searcher_find (question.rules);
      damier_network_free (self->network);
      self->network = damier_searcher_load_network (search->searcher, question.is_ruthless);
    }
  if (question.network == NULL)
    question.network = self->network;
  if (question.network == NULL)
    question.is_plain = TRUE;
  else
    use_network (search, question.network);

  if (can_build_on (&search->question, &question))
    damier_transposition_table_age (&search->transpositions);
  else
    {
      damier_transposition_table_forget (&search->transpositions);
      memset (&search->experience, 0, sizeof search->experience);
      memset (search->estimates, 0, sizeof search->estimates);
    }
  search->question = question;
}

static DamierAnswer *
ask (DamierEngine *self, DamierQuestion question, DamierHandicap handicap)
{
  if (question.level > 0)
    damier_handicap_apply (&handicap, &question);
  set_question (self, question);
  self->search->handicap = handicap;
  damier_search_begin (self->search);
  return damier_search_run (self->search);
}

static DamierAnswer *
play_at_level (DamierEngine *self, const DamierQuestion *question)
{
  DamierHandicap handicap = damier_level_get_handicap (question);
  g_autoptr (DamierAnswer) answer = ask (self, *question, handicap);

  if (answer->n_lines > 0 && damier_level_must_finish (question, answer->lines[0].score, &handicap))
    return ask (self, *question, handicap);
  return g_steal_pointer (&answer);
}

DamierAnswer *
damier_engine_search (DamierEngine *self, const DamierQuestion *question)
{
  gint64 start = damier_question_read_clock (question);

  if (self->search == NULL)
    self->search = create_search (self->size, &self->tally);
  self->search->deadline = start + question->milliseconds * G_TIME_SPAN_MILLISECOND;
  if (question->level > 0)
    return play_at_level (self, question);
  return ask (self, *question, (DamierHandicap){ 0 });
}

void
damier_answer_free (DamierAnswer *self)
{
  if (self != NULL)
    g_free (self->lines);
  g_free (self);
}
