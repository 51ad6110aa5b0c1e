#include "engine/ending.h"

#include "engine/result-endgames.h"
#include "engine/searcher.h"

/* A win without a distance, below every one that has been weighed. */
#define UNWEIGHED_WIN (DAMIER_SCORE_KNOWN_WIN - DAMIER_PURSUIT_COST_LIMIT)

GArray *
damier_question_list_repeated (const DamierQuestion *self)
{
  GArray *repeated = g_array_new (FALSE, FALSE, sizeof (DamierPosition));
  guint first = self->n_earlier - MIN (self->n_earlier, self->stall.plies);

  for (guint i = first; i < self->n_earlier; i++)
    for (guint later = i + 2; later <= self->n_earlier; later += 2)
      if (damier_position_equal (&self->earlier[i],
                                 later < self->n_earlier ? &self->earlier[later] : &self->position))
        g_array_append_val (repeated, self->earlier[i]);
  return repeated;
}

void
damier_ending_play (DamierEnding *self, const DamierNetMove *move)
{
  DamierPosition before = self->position;

  self->rules->apply (&self->position, move);
  self->rules->track_stall (&self->past.stall, &before, &self->position);
}

/* With `is_quick`, as if the count of plies began after the move. */
static gboolean
score_move (const DamierEnding *self, DamierEndingMove *move, gboolean is_quick)
{
  DamierEnding after = *self;
  int score = 0;

  damier_ending_play (&after, &move->move);
  if (!damier_searcher_find (self->rules)->judge (&after.position, &after.past.stall, &score) &&
      !(is_quick ? damier_tables_probe (self->tables, self->rules, &after.position, &score)
                 : damier_tables_probe_in_game (self->tables, self->rules, &after.position,
                                                &after.past, &score)))
    return FALSE;

  move->score = damier_endgame_back_up (score);
  if (damier_score_is_uncounted (score))
    move->score = score < 0 ? UNWEIGHED_WIN : -UNWEIGHED_WIN;
  return TRUE;
}

static gboolean
makes_progress (const DamierEnding *self, const DamierNetMove *move)
{
  DamierEnding after = *self;

  damier_ending_play (&after, move);
  return after.past.stall.plies == 0;
}

/* Scores a win without a distance by what is left of it for the winner to do. */
static gboolean
weigh_move (const DamierEnding *self, DamierEndingMove *move)
{
  DamierEnding after = *self;
  DamierPursuit pursuit = {
    .tables = self->tables,
    .winner = self->position.to_move,
    .past = &after.past,
    .wants_cost = TRUE,
  };
  guint cost;

  damier_ending_play (&after, &move->move);
  pursuit.position = after.position;
  if (!damier_result_tables_pursue (damier_tables_get_results (self->tables, self->rules), pursuit,
                                    &cost))
    return FALSE;
  move->is_manoeuvre = after.past.stall.plies > 0 && cost != DAMIER_PURSUIT_FAILS;
  move->score = cost == DAMIER_PURSUIT_FAILS ? 0 : DAMIER_SCORE_KNOWN_WIN - (int) cost;
  return TRUE;
}

static guint
count_from (const DamierEndingMove *moves, guint n_moves, int score)
{
  guint count = 0;

  for (guint i = 0; i < n_moves; i++)
    count += moves[i].score >= score;
  return count;
}

/* Weighing a move that makes no progress takes time, and is needless when another one makes some.
 */
static gboolean
weigh_wins (const DamierEnding *self, DamierEndingMove *moves, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    if (moves[i].score == UNWEIGHED_WIN && makes_progress (self, &moves[i].move) &&
        !weigh_move (self, &moves[i]))
      return FALSE;
  if (count_from (moves, n_moves, DAMIER_SCORE_KNOWN_WIN) > 0)
    return TRUE;

  for (guint i = 0; i < n_moves; i++)
    if (moves[i].score == UNWEIGHED_WIN && !weigh_move (self, &moves[i]))
      return FALSE;
  return TRUE;
}

/* The draw rules only ever turn a result into a draw. Finding out takes time, so it is done for the
 * moves that may be wanted. */
gboolean
damier_ending_judge_moves (const DamierEnding *self,
                           DamierEndingMove *moves,
                           guint n_moves,
                           guint n_wanted)
{
  gboolean are_losses_wanted;

  for (guint i = 0; i < n_moves; i++)
    if (!score_move (self, &moves[i], TRUE))
      return FALSE;
  are_losses_wanted = count_from (moves, n_moves, 0) < n_wanted;

  for (guint i = 0; i < n_moves; i++)
    if ((moves[i].score != -UNWEIGHED_WIN || are_losses_wanted) &&
        !score_move (self, &moves[i], FALSE))
      return FALSE;
  return TRUE;
}

gboolean
damier_ending_score_moves (const DamierEnding *self,
                           DamierEndingMove *moves,
                           guint n_moves,
                           guint n_wanted)
{
  return damier_ending_judge_moves (self, moves, n_moves, n_wanted) &&
         weigh_wins (self, moves, n_moves);
}

gboolean
damier_ending_keeps_result (const DamierEnding *self, const DamierNetMove *move)
{
  DamierEndingMove scored = { *move };
  int score;

  return damier_tables_probe (self->tables, self->rules, &self->position, &score) &&
         score_move (self, &scored, TRUE) && CLAMP (scored.score, -1, 1) == CLAMP (score, -1, 1);
}

static gboolean
find_best (const DamierEnding *self, const DamierNetMoveList *list, DamierEndingMove *best)
{
  DamierEndingMove moves[DAMIER_MAX_MOVES];

  for (guint i = 0; i < list->length; i++)
    moves[i] = (DamierEndingMove){ list->moves[i] };
  if (list->length == 0 || !damier_ending_score_moves (self, moves, list->length, 1))
    return FALSE;

  for (guint i = 0; i < list->length; i++)
    if (i == 0 || moves[i].score > best->score)
      *best = moves[i];
  return TRUE;
}

/* The defence that puts progress off longest is often the first to lose, so none is chosen. */
static gboolean
can_choose_without_distance (const DamierEnding *self, const DamierNetMoveList *moves, int score)
{
  if (moves->length == 0 || (score < 0 && moves->length > 1))
    return FALSE;
  return self->past.stall.plies > 0 || moves->moves[0].taken != 0;
}

gboolean
damier_ending_find_move (const DamierEnding *self, DamierNetMove *move)
{
  DamierNetMoveList moves;
  DamierEndingMove best = { 0 };
  int score;

  if (!damier_tables_probe_in_game (self->tables, self->rules, &self->position, &self->past,
                                    &score) ||
      score == 0)
    return FALSE;

  self->rules->list_net_moves (&self->position, &moves);
  if (damier_score_is_uncounted (score) && !can_choose_without_distance (self, &moves, score))
    return FALSE;
  if (!find_best (self, &moves, &best) ||
      (damier_score_has_distance (score) && best.score != score))
    return FALSE;
  *move = best.move;
  return TRUE;
}
