/* The game is read from its end. A move is worth what the position after it turned out to be worth,
 * so only the moves that were not played need a search. */

#include "learn/review/reviewer.h"

#include "learn/material.h"
#include "learn/reasons/lines.h"
#include "learn/reasons/merits.h"
#include "learn/reasons/outlook.h"
#include "learn/reasons/replay.h"
#include "learn/review/grading.h"
#include "learn/review/variations.h"
#include "model/history.h"

/* Efforts are multiples of a move's nodes. A mark stands only if this effort still finds it. */
#define CONFIRMATION 5

/* A mark that costs less than a man is the likeliest to be wrong, most often because its rival only
 * looks good. Such a mark is searched deeper still, as long as the review has nodes to spare. */
#define DOUBTFUL_DROP 90
#define DEEP_PLAYED 15
#define DEEP_RIVAL 50

/* The effort that a review may spend on confirming: so much at first, and more with each ply. */
#define ALLOWANCE 100
#define PLY_ALLOWANCE 2

/* A shorter game may take as long as one of this length. */
#define USUAL_PLIES 60

/* In score: a move this close to its best rival may be praised. */
#define TOLERANCE 12

/* No run gains as many rows. */
#define RACE_ROWS 30

/* What was wrong with a move, and the lines that its reasons show. */
typedef struct
{
  DamierFinding finding;
  DamierLine evidence;
  DamierLine alternative; /* the better move's, when the evidence is the punishment */
} Mark;

typedef struct
{
  DamierNode *node; /* of the copy */
  int black_chances;
  gboolean is_uncounted;
  Mark *mark; /* or NULL */
} Ply;

/* The move played against the best of the others. */
typedef struct
{
  const DamierRules *rules;
  DamierLine played;
  DamierLine rival; /* empty for a forced move */
  gboolean is_reply_marked;
  gboolean costs_material;
} Contest;

/* The best move of one side so far. */
typedef struct
{
  const Ply *ply; /* or NULL */
  int merit;
  DamierLine line;
} Praise;

struct _DamierReviewer
{
  GObject parent_instance;

  DamierGame *copy;
  DamierTables *tables;
  guint64 nodes;
  int spare_effort;
  GArray *plies; /* the root, then the main line */
  int n_done;    /* atomic */
  Praise praises[2];

  /* While it runs: */
  DamierEngine *engine;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (DamierReviewer, damier_reviewer, G_TYPE_OBJECT)

static DamierGrade
grade_move (const Contest *contest)
{
  int played = contest->played.score;
  int rival = contest->rival.score;
  DamierGrade grade = damier_grade_by_chances (contest->rules, played, rival);

  return contest->costs_material ? MAX (grade, damier_grade_by_material (played, rival)) : grade;
}

/* The question borrows from `earlier`, which the caller frees. */
static DamierQuestion
pose (DamierReviewer *self, const DamierNode *node, GArray **earlier)
{
  DamierQuestion question = {
    .rules = damier_game_get_rules (self->copy),
    .position = node->position,
    .keeps_memory = TRUE,
    .tables = self->tables,
    .cancellable = self->cancellable,
  };

  *earlier = damier_node_list_earlier (node);

  /* Recorded games do go on past a draw that nobody claimed. */
  if (damier_rules_count_plies_left (question.rules, &node->stall) > 0)
    {
      question.stall = node->stall;
      question.earlier = (const DamierPosition *) (*earlier)->data;
      question.n_earlier = (*earlier)->len;
    }
  return question;
}

/* What a position is worth when no move was played from it. */
static DamierLine
assess_leaf (DamierReviewer *self, const DamierNode *node)
{
  g_autoptr (GArray) earlier = NULL;
  DamierQuestion question = pose (self, node, &earlier);
  DamierResult result = node->judged.result;

  if (result == DAMIER_RESULT_NONE)
    return damier_line_search (self->engine, &question, self->nodes);
  if (result == DAMIER_RESULT_DRAW)
    return (DamierLine){ 0 };
  return (DamierLine){
    .score =
        result == damier_win_for (node->position.to_move) ? DAMIER_SCORE_WIN : -DAMIER_SCORE_WIN,
  };
}

static GArray *
list_other_moves (const DamierRules *rules, const DamierNode *played)
{
  GArray *moves = damier_rules_list_moves (rules, &played->parent->position);
  DamierPosition after;

  for (guint i = 0; i < moves->len; i++)
    if (damier_rules_play (rules, &played->parent->position, &g_array_index (moves, DamierMove, i),
                           &after, NULL) &&
        damier_position_equal (&after, &played->position))
      return g_array_remove_index (moves, i);
  return moves;
}

/* The best move other than the one played. Empty for a forced move. */
static DamierLine
find_rival (DamierReviewer *self, DamierQuestion question, const DamierNode *node)
{
  g_autoptr (GArray) others = list_other_moves (question.rules, node);

  if (others->len == 0)
    return (DamierLine){ 0 };
  question.only = (const DamierMove *) others->data;
  question.n_only = others->len;
  return damier_line_search (self->engine, &question, self->nodes);
}

/* A deep search starts afresh, as what the engine remembers would lead it to the same opinion. */
static DamierLine
search_again (DamierReviewer *self,
              const DamierQuestion *question,
              const DamierLine *line,
              int effort)
{
  DamierQuestion again = *question;

  again.keeps_memory = effort <= CONFIRMATION;
  self->spare_effort -= effort;
  return damier_line_search_after (self->engine, &again, &line->moves[0], effort * self->nodes);
}

/* The move played gets the benefit of any doubt, so that no later move is made to look worse than
 * it was found to be. A score that is proven stays, and so does one that the mark on the reply has
 * already confirmed. */
static void
reconsider (DamierReviewer *self, const DamierQuestion *question, Contest *contest, int effort)
{
  DamierLine again;

  if (contest->is_reply_marked || damier_score_is_proven (contest->played.score))
    return;
  again = search_again (self, question, &contest->played, effort);
  again.score = MAX (again.score, contest->played.score);
  if (again.length > 1)
    contest->played = again;
}

/* Searches both moves again, from the position after each. */
static DamierGrade
confirm (DamierReviewer *self,
         const DamierQuestion *question,
         Contest *contest,
         int played_effort,
         int rival_effort)
{
  reconsider (self, question, contest, played_effort);
  if (grade_move (contest) != DAMIER_GRADE_NONE)
    contest->rival = search_again (self, question, &contest->rival, rival_effort);
  return grade_move (contest);
}

/* Whether the mark still stands and matters, may be wrong, and more than `reserve` is left to
 * spend. */
static gboolean
is_worth_more (DamierReviewer *self, const Contest *contest, int reserve)
{
  int played = contest->played.score;
  int rival = contest->rival.score;
  gboolean matters = damier_is_still_open (played, rival) ||
                     damier_grade_by_chances (contest->rules, played, rival) != DAMIER_GRADE_NONE;

  return grade_move (contest) != DAMIER_GRADE_NONE && matters && rival - played < DOUBTFUL_DROP &&
         self->spare_effort > reserve;
}

static gboolean
is_fault (DamierReviewer *self, const DamierQuestion *question, Contest *contest)
{
  DamierGrade grade;

  if (contest->rival.length == 0)
    return FALSE;
  contest->costs_material =
      damier_grade_by_material (contest->played.score, contest->rival.score) != DAMIER_GRADE_NONE &&
      damier_costs_material (question->rules, &question->position, &contest->played,
                             &contest->rival);
  if (grade_move (contest) == DAMIER_GRADE_NONE)
    return FALSE;
  grade = confirm (self, question, contest, CONFIRMATION, CONFIRMATION);

  /* An inaccuracy must leave enough for a mistake. */
  if (is_worth_more (self, contest,
                     grade == DAMIER_GRADE_INACCURACY ? DEEP_PLAYED + DEEP_RIVAL : 0))
    confirm (self, question, contest, DEEP_PLAYED, DEEP_RIVAL);
  return grade_move (contest) != DAMIER_GRADE_NONE;
}

/* NULL when only material spoke against the move, and its line shows no loss that lasts. */
static Mark *
make_mark (DamierReviewer *self, const DamierQuestion *question, Contest contest)
{
  g_autofree Mark *mark = g_new0 (Mark, 1);
  DamierFinding *finding = &mark->finding;
  DamierExplanation why;

  finding->rules = question->rules;
  finding->position = question->position;
  finding->chances_before = damier_chances_for_score (question->rules, contest.rival.score);
  finding->chances_after = damier_chances_for_score (question->rules, contest.played.score);
  finding->played = contest.played;
  finding->better = contest.rival;
  damier_line_complete (&finding->played, self->engine, question, self->nodes);
  damier_line_complete (&finding->better, self->engine, question, self->nodes);
  if (g_cancellable_is_cancelled (self->cancellable))
    return NULL;

  damier_finding_explain (finding, &why);
  contest.costs_material = damier_claim_is_forced_gain (why.claim) ||
                           (contest.costs_material && damier_claim_tells_of_material (why.claim));
  finding->grade = grade_move (&contest);
  if (finding->grade == DAMIER_GRADE_NONE)
    return NULL;

  mark->evidence = why.line;
  if (why.stance == DAMIER_STANCE_FAULT)
    {
      damier_finding_explain_better (finding, &why);
      mark->alternative = why.line;
    }
  return g_steal_pointer (&mark);
}

static gboolean
is_longest_run (const DamierQuestion *question, const DamierLine *played)
{
  DamierReplay line;

  if (!damier_material_is_race (question->rules))
    return FALSE;
  damier_replay_init (&line, question->rules, &question->position, played);
  return line.moves[0].n_jumps >= DAMIER_LADDER_JUMPS && line.moves[0].rows >= DAMIER_LADDER_ROWS &&
         line.moves[0].rows == damier_find_most_rows (question->rules, &question->position, NULL);
}

/* A move with a name comes first, and then the one that most outdoes its rival. Ladders go by their
 * rows, as chances hardly move once a race is decided. Negative for a move that nobody would be
 * praised for. */
static int
measure_merit (const DamierQuestion *question,
               const DamierNode *node,
               const DamierLine *played,
               const DamierLine *rival)
{
  int margin = damier_chances_for_score (question->rules, played->score) -
               damier_chances_for_score (question->rules, rival->score);
  DamierExplanation why;
  int brilliance;

  if (played->score < -DAMIER_SCORE_PROVEN ||
      (rival->length > 0 && rival->score > played->score + TOLERANCE &&
       !is_longest_run (question, played)))
    return -1;

  damier_explain_merit (question->rules, &question->position, played,
                        played->score > DAMIER_SCORE_PROVEN, &why);
  brilliance = (int) damier_merit_get_brilliance (&why);

  if (damier_merit_only_takes_back (&why, node))
    return -1;
  if (rival->length == 0)
    return brilliance > 0 ? brilliance * DAMIER_CERTAIN : -1;
  if (why.claim == DAMIER_CLAIM_GENERAL || why.claim == DAMIER_CLAIM_LEAST_LOSS)
    return -1;
  if (why.claim == DAMIER_CLAIM_LADDER)
    margin = (int) why.count * DAMIER_CERTAIN / RACE_ROWS;
  return brilliance * DAMIER_CERTAIN + MAX (margin, 0);
}

static void
consider_praise (DamierReviewer *self,
                 const DamierQuestion *question,
                 const Ply *ply,
                 DamierLine line,
                 const DamierLine *rival)
{
  Praise *best = &self->praises[question->position.to_move];
  int merit;

  if (measure_merit (question, ply->node, &line, rival) <= best->merit)
    return;
  damier_line_complete (&line, self->engine, question, self->nodes);
  merit = line.length > 0 ? measure_merit (question, ply->node, &line, rival) : -1;
  if (merit > best->merit)
    *best = (Praise){ ply, merit, line };
}

static void
set_chances (Ply *ply, const DamierRules *rules, int score)
{
  int chances = damier_chances_for_score (rules, score);

  ply->is_uncounted = damier_score_is_uncounted (score);
  ply->black_chances =
      ply->node->position.to_move == DAMIER_BLACK ? chances : DAMIER_CERTAIN - chances;
}

/* Takes the best line after the ply's move, and gives the best one before it. */
static DamierLine
review_move (DamierReviewer *self, Ply *ply, const DamierLine *reply, gboolean is_reply_marked)
{
  g_autoptr (GArray) earlier = NULL;
  DamierQuestion question = pose (self, ply->node->parent, &earlier);
  Contest contest = {
    .rules = question.rules,
    .played = damier_line_prepend (&ply->node->move, reply),
    .rival = find_rival (self, question, ply->node),
    .is_reply_marked = is_reply_marked,
  };
  const DamierLine *played = &contest.played;
  const DamierLine *rival = &contest.rival;

  self->spare_effort += PLY_ALLOWANCE;
  if (is_fault (self, &question, &contest))
    ply->mark = make_mark (self, &question, contest);
  if (ply->mark == NULL)
    consider_praise (self, &question, ply, *played, rival);
  set_chances (ply, question.rules, -played->score);
  return rival->length > 0 && rival->score > played->score ? *rival : *played;
}

/* Each ending that the game went through may have a table of its own to wait for. */
static void
load_tables (DamierReviewer *self, const DamierRules *rules)
{
  const Ply *plies = &g_array_index (self->plies, Ply, 0);

  if (self->tables == NULL ||
      !damier_tables_are_near (rules, &plies[self->plies->len - 1].node->position) ||
      !damier_tables_load (self->tables, rules, self->cancellable))
    return;
  for (guint i = 0; i < self->plies->len; i++)
    damier_tables_wait_for (self->tables, rules, &plies[i].node->position, self->cancellable);
}

static void
review_plies (DamierReviewer *self)
{
  const DamierRules *rules = damier_game_get_rules (self->copy);
  Ply *first = &g_array_index (self->plies, Ply, 0);
  Ply *last = first + self->plies->len - 1;
  DamierLine best;

  load_tables (self, rules);
  best = assess_leaf (self, last->node);
  for (Ply *ply = last; ply > first && !g_cancellable_is_cancelled (self->cancellable); ply--)
    {
      g_atomic_int_inc (&self->n_done);
      best = review_move (self, ply, &best, ply < last && ply[1].mark != NULL);
    }
  set_chances (first, rules, best.score);
  g_atomic_int_inc (&self->n_done);
}

gboolean
damier_reviewer_run (DamierReviewer *self, GCancellable *cancellable)
{
  g_return_val_if_fail (self->n_done == 0, FALSE);

  self->engine = damier_engine_new (DAMIER_ENGINE_LARGE);
  self->cancellable = cancellable;
  review_plies (self);
  self->cancellable = NULL;
  g_clear_pointer (&self->engine, damier_engine_free);
  return !g_cancellable_is_cancelled (cancellable);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, damier_reviewer_run (source, cancellable));
}

void
damier_reviewer_run_async (DamierReviewer *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_run_in_thread (task, run_in_thread);
}

gboolean
damier_reviewer_run_finish (DamierReviewer *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

double
damier_reviewer_get_progress (DamierReviewer *self)
{
  return (double) g_atomic_int_get (&self->n_done) / self->plies->len;
}

/* `node` or a later sibling of it, whichever has the ply's position. */
static DamierNode *
find_counterpart (DamierNode *node, const Ply *ply)
{
  while (node != NULL && !damier_position_equal (&node->position, &ply->node->position))
    node = node->next_sibling;
  return node;
}

/* Records what was found of a move, and adds the lines that its reasons show. */
static void
annotate_node (DamierReviewer *self, DamierGame *game, DamierNode *node, const Ply *ply)
{
  const Praise *praise = &self->praises[damier_opponent (node->position.to_move)];
  DamierExplanation why;

  damier_review_record (game, node, ply->black_chances,
                        ply->mark != NULL ? &ply->mark->finding : NULL);
  damier_review_record_uncounted (game, node, ply->is_uncounted);
  damier_review_record_praise (game, node, praise->ply == ply ? &praise->line : NULL);
  if (damier_review_get_praise (game, node, &why))
    damier_variation_add (game, node->parent, &why.line);
  if (ply->mark == NULL)
    return;
  damier_variation_add (game, node->parent, &ply->mark->evidence);
  damier_variation_add (game, node->parent, &ply->mark->alternative);
}

void
damier_reviewer_annotate (DamierReviewer *self, DamierGame *game)
{
  DamierNode *node = damier_game_get_root (game);

  g_return_if_fail (self->n_done == (int) self->plies->len);

  damier_game_set_quiet (game, TRUE);
  damier_variations_withdraw (game);
  for (guint i = 0; i < self->plies->len; i++, node = node->first_child)
    {
      const Ply *ply = &g_array_index (self->plies, Ply, i);

      node = find_counterpart (node, ply);
      if (node == NULL)
        break;
      annotate_node (self, game, node, ply);
    }
  damier_game_set_quiet (game, FALSE);
}

static void
damier_reviewer_finalize (GObject *object)
{
  DamierReviewer *self = DAMIER_REVIEWER (object);

  for (guint i = 0; i < self->plies->len; i++)
    g_free (g_array_index (self->plies, Ply, i).mark);
  g_array_unref (self->plies);
  g_clear_object (&self->copy);
  g_clear_object (&self->tables);
  G_OBJECT_CLASS (damier_reviewer_parent_class)->finalize (object);
}

static void
damier_reviewer_class_init (DamierReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_reviewer_finalize;
}

static void
damier_reviewer_init (DamierReviewer *self)
{
  self->plies = g_array_new (FALSE, FALSE, sizeof (Ply));
  self->praises[DAMIER_BLACK].merit = self->praises[DAMIER_WHITE].merit = -1;
}

DamierReviewer *
damier_reviewer_new (DamierGame *game, DamierTables *tables, guint64 nodes)
{
  DamierReviewer *self = g_object_new (DAMIER_TYPE_REVIEWER, NULL);

  self->copy = damier_game_copy (game);
  self->nodes = damier_line_scale_nodes (damier_game_get_rules (game), nodes);
  g_set_object (&self->tables, tables);
  for (DamierNode *node = damier_game_get_root (self->copy); node != NULL; node = node->first_child)
    {
      Ply ply = { .node = node };

      g_array_append_val (self->plies, ply);
    }
  self->spare_effort = ALLOWANCE + PLY_ALLOWANCE * MAX (USUAL_PLIES - (int) self->plies->len, 0);
  return self;
}
