#include "engine/search.h"

#include "engine/ending.h"
#include "engine/hash.h"
#include "engine/workers.h"

#include <string.h>

#define ASPIRATION_MIN_DEPTH 5
#define ASPIRATION_WINDOW 8

/* Among moves that the tables find equal, a search this deep without them chooses. */
#define TIE_BREAK_DEPTH 4

/* Where the tables have no distances, the search goes deeper, and may find one. A long one is not
 * worth having: it is that of giving a spare piece away. */
#define RESULT_TIE_BREAK_DEPTH 10
#define LONGEST_SHORT_CUT 45

/* The noise of a move that a level overlooks: it is played only when every other one loses. */
#define OVERLOOKED (-1000)

typedef struct
{
  DamierNetMove move;
  int noise;
  int score;             /* with the noise */
  gboolean is_manoeuvre; /* see DamierEndingMove */
  guint line_length;
  DamierNetMove line[DAMIER_MAX_LINE_LENGTH - 1]; /* what follows the move */
} Candidate;

typedef struct
{
  DamierSearch *search;
  DamierEnding start;
  Candidate *candidates; /* the best first */
  guint n_candidates;
  guint n_lines;
  guint depth; /* the deepest finished */
  gboolean is_exact;
} Root;

/* Noise leaves proven scores alone: a win in sight is taken. */
static int
add_noise (int score, int noise)
{
  return damier_score_is_proven (score) ? score : score + noise;
}

static gboolean
is_allowed (const DamierQuestion *question, const DamierNetMove *move)
{
  DamierPosition reached = question->position;

  if (question->n_only == 0)
    return TRUE;

  question->rules->apply (&reached, move);
  for (guint i = 0; i < question->n_only; i++)
    {
      DamierPosition after;

      if (damier_rules_play (question->rules, &question->position, &question->only[i], &after,
                             NULL) &&
          damier_position_equal (&after, &reached))
        return TRUE;
    }
  return FALSE;
}

/* A function of the seed and the position, so that one seed can serve a whole game. */
static int
draw_noise (const DamierSearch *search, guint index)
{
  guint64 bits = damier_hash_word (
      search->keys[DAMIER_MAX_STALL] + ((guint64) search->question.seed << 32), index);
  guint noise = search->question.noise;
  gboolean is_overlooked = (guint32) bits % 100 < search->handicap.overlooked;

  return (int) ((bits >> 32) % (2 * noise + 1)) - (int) noise + (is_overlooked ? OVERLOOKED : 0);
}

/* It only sways the choice of one move to play: an analysis ranks moves by their worth alone. */
static int
get_idle_cost (const DamierSearch *search, const DamierNetMove *move)
{
  const DamierQuestion *question = &search->question;
  DamierPosition after = question->position;
  DamierStall stall = search->frames[0].stall;

  if (question->n_lines > 1 || question->is_exhaustive)
    return 0;
  question->rules->apply (&after, move);
  question->rules->track_stall (&stall, &question->position, &after);
  return stall.plies > 0 ? search->searcher->idle_cost : 0;
}

static int
get_liking (const DamierSearch *search, const DamierNetMove *move)
{
  const DamierManner *manner;

  if (search->handicap.liking == 0 || move->from == DAMIER_NO_SQUARE)
    return 0;
  manner = &search->searcher->manners[MIN (search->question.level, DAMIER_N_LEVELS) - 1];
  return manner->likes (search->question.rules, &search->question.position, move)
             ? search->handicap.liking
             : 0;
}

static void
keep_fairest (Root *self)
{
  const DamierFrame *frame = &self->search->frames[0];
  guint highest = 0;
  guint kept = 0;

  for (guint i = 0; i < self->n_candidates; i++)
    {
      guint fairness = self->search->searcher->rate_fairness (&frame->position, &frame->stall,
                                                              &self->candidates[i].move);

      if (fairness > highest)
        kept = 0;
      highest = MAX (highest, fairness);
      if (fairness == highest)
        self->candidates[kept++] = self->candidates[i];
    }
  self->n_candidates = kept;
}

static void
list_candidates (Root *self)
{
  const DamierQuestion *question = &self->search->question;
  DamierNetMoveList *moves = &self->search->frames[0].moves;

  question->rules->list_net_moves (&question->position, moves);
  self->candidates = g_new0 (Candidate, moves->length);
  for (guint i = 0; i < moves->length; i++)
    if (is_allowed (question, &moves->moves[i]))
      {
        Candidate *candidate = &self->candidates[self->n_candidates++];

        candidate->move = moves->moves[i];
        candidate->noise = draw_noise (self->search, i) +
                           get_liking (self->search, &candidate->move) -
                           get_idle_cost (self->search, &candidate->move);
      }
  if (self->search->handicap.is_fair)
    keep_fairest (self);
  self->n_lines = MIN (MAX (question->n_lines, 1), self->n_candidates);
}

static int
search_candidate (Root *self, const Candidate *candidate, int alpha, int beta, int depth)
{
  int score = self->search->searcher->search_move (self->search, &candidate->move,
                                                   add_noise (alpha, -candidate->noise),
                                                   add_noise (beta, -candidate->noise), depth - 1);

  return add_noise (score, candidate->noise);
}

/* Expects much the same score as at the last depth, and widens the window until that holds. */
static int
find_exact_score (Root *self, const Candidate *candidate, int depth)
{
  int score = candidate->score;
  int alpha = score - ASPIRATION_WINDOW;
  int beta = score + ASPIRATION_WINDOW;

  for (int width = 2 * ASPIRATION_WINDOW;; width *= 3)
    {
      if (depth < ASPIRATION_MIN_DEPTH || damier_score_is_proven (score) || width > 1000)
        return search_candidate (self, candidate, -DAMIER_SCORE_INFINITE, DAMIER_SCORE_INFINITE,
                                 depth);

      score = search_candidate (self, candidate, alpha, beta, depth);
      if (self->search->is_stopped || (score > alpha && score < beta))
        return score;
      alpha = MIN (alpha, score - width);
      beta = MAX (beta, score + width);
    }
}

/* Keeps the score and the line just found, and moves the candidate up past the worse ones. */
static void
promote (Root *self, guint index, int score)
{
  const DamierFrame *reply = &self->search->frames[1];
  Candidate candidate = self->candidates[index];

  candidate.score = score;
  candidate.line_length = MIN (reply->line_length, G_N_ELEMENTS (candidate.line));
  memcpy (candidate.line, reply->line, candidate.line_length * sizeof candidate.line[0]);

  for (; index > 0 && (index >= self->n_lines || self->candidates[index - 1].score < score);
       index--)
    self->candidates[index] = self->candidates[index - 1];
  self->candidates[index] = candidate;
}

/* A later candidate only has to be shown no better than the last line wanted. */
static void
challenge (Root *self, guint index, int depth)
{
  const Candidate *candidate = &self->candidates[index];
  int bar = self->candidates[self->n_lines - 1].score;
  gboolean is_late =
      depth > 3 && index > self->n_lines + 1 && !self->search->question.is_exhaustive;
  int score;

  if (is_late && search_candidate (self, candidate, bar, bar + 1, depth - 1) <= bar)
    return;
  if (self->search->is_stopped || search_candidate (self, candidate, bar, bar + 1, depth) <= bar ||
      self->search->is_stopped)
    return;

  score = search_candidate (self, candidate, bar, DAMIER_SCORE_INFINITE, depth);
  if (score > bar && !self->search->is_stopped)
    promote (self, index, score);
}

/* A depth that is stopped part way still keeps what it finished. */
static void
search_depth (Root *self, guint depth)
{
  DamierSearch *search = self->search;

  for (guint i = 0; i < self->n_lines && !search->is_stopped; i++)
    {
      int score = find_exact_score (self, &self->candidates[i], (int) depth);

      if (!search->is_stopped)
        promote (self, i, score);
    }
  for (guint i = self->n_lines; i < self->n_candidates && !search->is_stopped; i++)
    challenge (self, i, (int) depth);

  if (!search->is_stopped)
    self->depth = depth;
}

static void
append_move (DamierLine *line, DamierEnding *end, const DamierNetMove *move)
{
  line->moves[line->length++] = damier_rules_find_route (end->rules, &end->position, move);
  damier_ending_play (end, move);
}

/* The tables, where they can, carry on a line that is won or lost. */
static void
write_line (DamierLine *line, const Candidate *candidate, DamierEnding end)
{
  DamierNetMove move;

  line->score = add_noise (candidate->score, -candidate->noise);
  append_move (line, &end, &candidate->move);
  for (guint i = 0; i < candidate->line_length; i++)
    append_move (line, &end, &candidate->line[i]);

  while (end.tables != NULL &&
         (damier_score_has_distance (line->score) || candidate->is_manoeuvre) &&
         line->length < DAMIER_MAX_LINE_LENGTH && damier_ending_find_move (&end, &move))
    append_move (line, &end, &move);
}

static int
compare_lines (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return ((const DamierLine *) b)->score - ((const DamierLine *) a)->score;
}

static DamierAnswer *
make_answer (const Root *self)
{
  const DamierQuestion *question = &self->search->question;
  DamierAnswer *answer = g_new0 (DamierAnswer, 1);

  answer->depth = self->depth;
  answer->nodes = damier_search_count_nodes (self->search);
  if (self->n_lines == 0 || g_cancellable_is_cancelled (question->cancellable))
    return answer;

  answer->is_exact = self->is_exact;
  answer->n_lines = self->n_lines;
  answer->lines = g_new0 (DamierLine, self->n_lines);
  for (guint i = 0; i < self->n_lines; i++)
    write_line (&answer->lines[i], &self->candidates[i], self->start);

  /* A depth that was stopped part way leaves new scores ahead of old ones. */
  if (question->noise == 0)
    g_qsort_with_data (answer->lines, (int) answer->n_lines, sizeof (DamierLine), compare_lines,
                       NULL);
  return answer;
}

static void
report_progress (const Root *self)
{
  const DamierQuestion *question = &self->search->question;
  DamierAnswer *answer;

  if (question->progress == NULL || self->search->is_stopped)
    return;
  answer = make_answer (self);
  if (answer->n_lines > 0)
    question->progress (answer, question->progress_data);
  damier_answer_free (answer);
}

/* Every line is proven, and a deeper search would hardly shorten it. */
static gboolean
is_settled (const Root *self)
{
  guint spare = self->search->question.is_exhaustive ? 0 : 4;

  for (guint i = 0; i < self->n_lines; i++)
    if (!damier_score_is_proven (self->candidates[i].score) ||
        damier_score_get_plies (self->candidates[i].score) + spare > self->depth)
      return FALSE;
  return TRUE;
}

/* A worker is of no use at a depth that the lead has finished. Every other one keeps a ply ahead,
 * so that they do not all meet the same positions at the same time. */
static guint
choose_depth (const Root *self)
{
  const DamierSearch *search = self->search;

  if (search->worker == 0)
    search->tally->depth = self->depth;
  return MAX (self->depth, search->tally->depth + search->worker % 2) + 1;
}

static void
deepen (Root *self)
{
  DamierSearch *search = self->search;
  guint limit = MIN (search->question.depth ?: DAMIER_MAX_DEPTH, DAMIER_MAX_DEPTH);
  DamierWorkers *workers = search->worker == 0 ? damier_workers_start (search) : NULL;

  while (self->depth < limit && !search->is_stopped && !is_settled (self))
    {
      guint depth = choose_depth (self);

      search_depth (self, MIN (depth, limit));
      report_progress (self);
      search->may_stop = TRUE;
      damier_search_poll (search);
    }
  damier_workers_stop (workers);
}

static int
compare_candidates (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return ((const Candidate *) b)->score - ((const Candidate *) a)->score;
}

/* Orders the candidates as a search does that knows less than the tables. */
static void
break_ties (Root *self, gboolean has_distances)
{
  DamierQuestion *question = &self->search->question;
  guint n_lines = self->n_lines;

  question->tables = has_distances ? NULL : damier_tables_get_distances (self->start.tables);
  if (has_distances)
    search_depth (self, TIE_BREAK_DEPTH);
  else
    {
      self->n_lines = self->n_candidates;
      for (guint depth = 2; depth <= RESULT_TIE_BREAK_DEPTH; depth += 2)
        search_depth (self, depth);
    }
  question->tables = self->start.tables;
  self->n_lines = n_lines;
}

/* How much of the line that the search found is good by the tables. */
static guint
count_sound_moves (const Candidate *candidate, DamierEnding end)
{
  guint count = 0;

  damier_ending_play (&end, &candidate->move);
  while (count < candidate->line_length &&
         damier_ending_keeps_result (&end, &candidate->line[count]))
    damier_ending_play (&end, &candidate->line[count++]);
  return count;
}

/* Where the tables give no distance, the search's own score or line may say more. */
static void
take_score (Root *self, Candidate *candidate, const DamierEndingMove *move, gboolean has_distances)
{
  int found = add_noise (candidate->score, -candidate->noise);
  gboolean is_bare = has_distances || damier_score_has_distance (move->score);

  candidate->noise = 0;
  if (!is_bare && damier_score_has_distance (found) && found * move->score > 0 &&
      (found < 0 || damier_score_get_plies (found) <= LONGEST_SHORT_CUT))
    return;

  candidate->score = move->score;
  candidate->is_manoeuvre = move->is_manoeuvre;

  /* The search knows a good defence, but not the way to progress. */
  if (move->is_manoeuvre)
    candidate->line_length = MIN (candidate->line_length, 1);
  candidate->line_length = is_bare ? 0 : count_sound_moves (candidate, self->start);
}

typedef gboolean (*ScoreFunc) (const DamierEnding *ending,
                               DamierEndingMove *moves,
                               guint n_moves,
                               guint n_wanted);

static gboolean
take_scores (Root *self, ScoreFunc score_moves, gboolean has_distances)
{
  DamierEndingMove moves[DAMIER_MAX_MOVES];

  for (guint i = 0; i < self->n_candidates; i++)
    moves[i] = (DamierEndingMove){ self->candidates[i].move };
  if (!score_moves (&self->start, moves, self->n_candidates, self->n_lines))
    return FALSE;
  for (guint i = 0; i < self->n_candidates; i++)
    take_score (self, &self->candidates[i], &moves[i], has_distances);
  g_qsort_with_data (self->candidates, (int) self->n_candidates, sizeof (Candidate),
                     compare_candidates, NULL);
  self->depth = 1;
  self->is_exact = TRUE;
  report_progress (self);
  return TRUE;
}

/* Each move's result is known at once, where the best way to win may take seconds. */
static void
report_results (Root copy)
{
  copy.candidates = g_memdup2 (copy.candidates, copy.n_candidates * sizeof (Candidate));
  take_scores (&copy, damier_ending_judge_moves, FALSE);
  g_free (copy.candidates);
}

/* FALSE when the tables do not have the position, or fail. */
static gboolean
read_tables (Root *self)
{
  const DamierEnding *start = &self->start;
  gboolean has_distances;
  int score;

  if (self->n_lines == 0 || start->tables == NULL)
    return FALSE;
  damier_tables_load_if_made (start->tables, start->rules, &start->position,
                              start->past.cancellable);
  if (!damier_tables_probe (start->tables, start->rules, &start->position, &score))
    return FALSE;
  has_distances = damier_tables_probe (damier_tables_get_distances (start->tables), start->rules,
                                       &start->position, &score);
  break_ties (self, has_distances);
  self->depth = 0;

  if (!has_distances && self->search->question.progress != NULL)
    report_results (*self);
  return take_scores (self, damier_ending_score_moves, has_distances);
}

DamierAnswer *
damier_search_run (DamierSearch *self)
{
  const DamierQuestion *question = &self->question;
  g_autoptr (GArray) repeated =
      question->tables != NULL ? damier_question_list_repeated (question) : NULL;
  Root root = {
    .search = self,
    .start = { question->rules,
               question->tables,
               question->position,
               { self->frames[0].stall, repeated, question->cancellable } },
  };
  DamierAnswer *answer;

  list_candidates (&root);
  if (!read_tables (&root))
    deepen (&root);

  answer = make_answer (&root);
  g_free (root.candidates);
  return answer;
}
