#include "config.h"

#include "play/analysis.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "engine/odds.h"
#include "play/wording.h"

DamierAnalysis *
damier_analysis_new (const DamierRules *rules, const DamierPosition *position)
{
  return g_memdup2 (&(DamierAnalysis){ rules, *position }, sizeof (DamierAnalysis));
}

DamierAnalysis *
damier_analysis_copy (const DamierAnalysis *self)
{
  DamierAnalysis *copy = g_memdup2 (self, sizeof *self);

  copy->moves = g_memdup2 (self->moves, self->n_moves * sizeof *self->moves);
  return copy;
}

void
damier_analysis_free (DamierAnalysis *self)
{
  if (self != NULL)
    g_free (self->moves);
  g_free (self);
}

/* Gathering */

static DamierFate
read_fate (int score, gboolean is_exact)
{
  if (damier_score_is_proven (score))
    return score > 0 ? DAMIER_FATE_WIN : DAMIER_FATE_LOSS;
  return is_exact ? DAMIER_FATE_DRAW : DAMIER_FATE_UNKNOWN;
}

/* Adds it at the end if it is new. The engine always gives a move by the same route. */
static guint
find_move (DamierAnalysis *self, const DamierMove *move)
{
  for (guint i = 0; i < self->n_moves; i++)
    if (damier_move_equal (&self->moves[i].line.moves[0], move))
      return i;
  self->moves = g_renew (DamierAnalysedMove, self->moves, self->n_moves + 1);
  self->moves[self->n_moves] = (DamierAnalysedMove){ 0 };
  return self->n_moves++;
}

/* A proof stands, until another finds a quicker end. */
static gboolean
tells_more (const DamierAnalysedMove *news, const DamierAnalysedMove *old)
{
  if (old->fate != DAMIER_FATE_UNKNOWN)
    return news->fate == old->fate && ABS (news->line.score) >= ABS (old->line.score);
  return news->fate != DAMIER_FATE_UNKNOWN || news->depth >= old->depth;
}

static void
bring_forward (DamierAnalysis *self, guint from, guint to)
{
  DamierAnalysedMove move = self->moves[from];

  memmove (&self->moves[to + 1], &self->moves[to], (from - to) * sizeof move);
  self->moves[to] = move;
}

/* Estimates from different depths cannot be compared, so those keep the deepest search's order. */
static int
compare_proofs (gconstpointer a, gconstpointer b, gpointer user_data)
{
  int first = ((const DamierAnalysedMove *) a)->line.score;
  int second = ((const DamierAnalysedMove *) b)->line.score;

  return damier_score_is_proven (first) || damier_score_is_proven (second) ? second - first : 0;
}

void
damier_analysis_add (DamierAnalysis *self, const DamierAnswer *answer)
{
  gboolean leads = answer->is_exact || answer->depth >= self->depth;

  for (guint i = 0; i < answer->n_lines; i++)
    {
      const DamierLine *line = &answer->lines[i];
      DamierAnalysedMove news = { *line, read_fate (line->score, answer->is_exact), answer->depth };
      guint index = find_move (self, &line->moves[0]);

      if (answer->is_exact || tells_more (&news, &self->moves[index]))
        self->moves[index] = news;
      if (leads)
        bring_forward (self, index, i);
    }
  g_qsort_with_data (self->moves, (int) self->n_moves, sizeof *self->moves, compare_proofs, NULL);
  if (answer->n_lines > 0)
    self->depth = MAX (self->depth, answer->depth);
  self->is_exact |= answer->is_exact;
}

gboolean
damier_analysis_is_complete (const DamierAnalysis *self)
{
  for (guint i = 0; i < self->n_moves; i++)
    if (self->moves[i].fate == DAMIER_FATE_UNKNOWN)
      return FALSE;
  return self->n_moves > 0;
}

DamierFate
damier_analysis_get_fate (const DamierAnalysis *self)
{
  if (self->n_moves > 0 && self->moves[0].fate == DAMIER_FATE_WIN)
    return DAMIER_FATE_WIN;
  return damier_analysis_is_complete (self) ? self->moves[0].fate : DAMIER_FATE_UNKNOWN;
}

/* Words */

static int
get_black_score (const DamierAnalysis *self, guint index)
{
  int score = self->moves[index].fate != DAMIER_FATE_DRAW ? self->moves[index].line.score : 0;

  return self->position.to_move == DAMIER_BLACK ? score : -score;
}

static int
get_black_chances (const DamierAnalysis *self, guint index)
{
  return damier_chances_for_score (self->rules, get_black_score (self, index));
}

int
damier_analysis_get_black_chances (const DamierAnalysis *self)
{
  return get_black_chances (self, 0);
}

/* In the winner's own moves. */
static guint
count_moves_to_win (int score)
{
  return (damier_score_get_plies (score) + 1) / 2;
}

char *
damier_analysis_describe (const DamierAnalysis *self)
{
  int score = self->moves[0].line.score;
  int chances = get_black_chances (self, 0);
  guint n = count_moves_to_win (score);

  if (damier_analysis_get_fate (self) == DAMIER_FATE_DRAW)
    return g_strdup (C_ ("exact result", "Draw"));
  if (!damier_score_is_proven (score))
    return damier_format_expectation (chances);
  if (!damier_score_has_distance (score))
    return g_strdup (chances > 0 ? C_ ("exact result", "Black wins")
                                 : C_ ("exact result", "White wins"));
  return g_strdup_printf (chances > 0
                              ? ngettext ("Black wins in %u move", "Black wins in %u moves", n)
                              : ngettext ("White wins in %u move", "White wins in %u moves", n),
                          n);
}

char *
damier_analysis_describe_odds (const DamierAnalysis *self)
{
  int score = get_black_score (self, 0);
  DamierOdds odds = damier_odds_for_score (self->rules, score);

  /* As in the chances, only a proof gives 100%. */
  int black = MIN ((int) lround (100 * odds.win), 99);
  int white = MIN ((int) lround (100 * odds.loss), 99);

  if (damier_score_is_proven (score) || damier_analysis_get_fate (self) != DAMIER_FATE_UNKNOWN ||
      lround (100 * damier_odds_for_score (self->rules, 0).draw) == 0)
    return NULL;
  /* Translators: how games end from a position. Keep it short enough for one line. */
  return g_strdup_printf (_ ("Black wins %d%% · draw %d%% · White wins %d%%"), black,
                          100 - black - white, white);
}

char *
damier_analysis_describe_move (const DamierAnalysis *self, guint index)
{
  int score = self->moves[index].line.score;

  if (self->moves[index].fate == DAMIER_FATE_UNKNOWN)
    return damier_format_lead (get_black_chances (self, index));
  if (self->moves[index].fate == DAMIER_FATE_DRAW)
    return g_strdup (C_ ("exact result", "Draw"));
  if (!damier_score_has_distance (score))
    return g_strdup (score > 0 ? C_ ("exact result", "Win") : C_ ("exact result", "Loss"));
  /* Translators: short for "this move wins in 5 moves", or loses. */
  return g_strdup_printf (score > 0 ? _ ("Win in %u") : _ ("Loss in %u"),
                          count_moves_to_win (score));
}

char *
damier_analysis_list_moves (const DamierAnalysis *self, DamierFate fate, guint first)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = first; i < self->n_moves; i++)
    if (self->moves[i].fate == fate)
      {
        g_autofree char *move =
            damier_format_line (self->rules, &self->position, &self->moves[i].line, 0, 1);

        g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", move);
      }
  if (list->len == 0)
    return NULL;
  if (fate == DAMIER_FATE_DRAW)
    /* Translators: a list of moves follows. */
    return g_strdup_printf (_ ("Draw: %s"), list->str);
  return g_strdup_printf (fate == DAMIER_FATE_WIN ? _ ("Win: %s") : _ ("Loss: %s"), list->str);
}
