/* The game is read from its end. A move is worth what the position after it turned out to be worth,
 * so only the moves that were not played need a search. */

#include "learn/review/reviewer.h"

#include <string.h>

#include "learn/material.h"
#include "learn/reasons/claim.h"
#include "learn/reasons/trim.h"
#include "learn/review/variations.h"
#include "model/history.h"

/* How far a line is followed before it is trimmed; further only to finish an exchange. */
#define LINE_PLIES 10

/* The share of a move's nodes that goes to carrying on a line which the search left short. */
#define CONTINUATION_SHARE 16

typedef struct
{
  DamierNode *node; /* of the copy */
  int black_chances;
  DamierFinding *finding; /* or NULL */
} Ply;

struct _DamierReviewer
{
  GObject parent_instance;

  DamierGame *copy;
  DamierTables *tables;
  guint64 nodes;
  GArray *plies; /* the root, then the main line */
  int n_done;    /* atomic */

  /* While it runs: */
  DamierEngine *engine;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (DamierReviewer, damier_reviewer, G_TYPE_OBJECT)

static DamierGrade
grade_move (const DamierLine *played, const DamierLine *better)
{
  return damier_grade_for_drop (damier_chances_for_score (better->score) -
                                damier_chances_for_score (played->score));
}

/* The best line among `only`, or among all moves. It is empty when there is none. */
static DamierLine
search (DamierReviewer *self, const DamierNode *node, GArray *only, guint64 nodes)
{
  g_autoptr (GArray) earlier = damier_node_list_earlier (node);
  g_autoptr (DamierAnswer) answer = NULL;
  DamierQuestion question = {
    .rules = damier_game_get_rules (self->copy),
    .position = node->position,
    .nodes = nodes,
    .only = only != NULL ? (const DamierMove *) only->data : NULL,
    .n_only = only != NULL ? only->len : 0,
    .keeps_memory = TRUE,
    .tables = self->tables,
    .cancellable = self->cancellable,
  };

  /* Recorded games do go on past a draw that nobody claimed. */
  if (node->stall.plies < DAMIER_STALL_LIMIT)
    {
      question.stall = node->stall;
      question.earlier = (const DamierPosition *) earlier->data;
      question.n_earlier = earlier->len;
    }
  answer = damier_engine_search (self->engine, &question);
  return answer->n_lines > 0 ? answer->lines[0] : (DamierLine){ 0 };
}

/* What a position is worth when no move was played from it. */
static DamierLine
assess_leaf (DamierReviewer *self, const DamierNode *node)
{
  DamierResult result = node->judged.result;

  if (result == DAMIER_RESULT_NONE)
    return search (self, node, NULL, self->nodes);
  if (result == DAMIER_RESULT_DRAW)
    return (DamierLine){ 0 };
  return (DamierLine){
    .score =
        result == damier_win_for (node->position.to_move) ? DAMIER_SCORE_WIN : -DAMIER_SCORE_WIN,
  };
}

/* The line of a move, given the best line after it. */
static DamierLine
prepend (const DamierMove *move, const DamierLine *reply)
{
  DamierLine line = {
    .score = -reply->score,
    .length = MIN (reply->length + 1, DAMIER_MAX_LINE_LENGTH),
    .moves = { *move },
  };

  memcpy (line.moves + 1, reply->moves, (line.length - 1) * sizeof (DamierMove));
  return line;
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

/* The best move other than the one played. If it would bring a mark, it is searched again from the
 * position after it, as deeply as the move played was. Empty for a forced move. */
static DamierLine
find_rival (DamierReviewer *self, const DamierNode *node, const DamierLine *played)
{
  g_autoptr (GArray) others = list_other_moves (damier_game_get_rules (self->copy), node);
  DamierLine rival = { 0 };
  DamierLine reply;
  DamierNode *after;

  if (others->len > 0)
    rival = search (self, node->parent, others, self->nodes);
  if (rival.length == 0 || grade_move (played, &rival) == DAMIER_GRADE_NONE)
    return rival;

  after = damier_game_append (self->copy, node->parent, &rival.moves[0], NULL);
  if (after == NULL)
    return rival;
  reply = assess_leaf (self, after);
  return prepend (&rival.moves[0], &reply);
}

static gboolean
goes_on (const DamierRules *rules, const DamierNode *node, guint length)
{
  if (length == DAMIER_MAX_LINE_LENGTH || node->judged.result != DAMIER_RESULT_NONE)
    return FALSE;
  return length < LINE_PLIES || damier_material_must_take (rules, &node->position);
}

/* Brings a line from `node` to a length at which it can be read, then trims it. */
static void
shape_line (DamierReviewer *self, DamierNode *node, DamierLine *line)
{
  const DamierRules *rules = damier_game_get_rules (self->copy);
  const DamierPosition *start = &node->position;
  guint length = 0;

  /* A reply is kept even after a draw, if the players went on. */
  while (node != NULL && (length < MIN (line->length, 2) || goes_on (rules, node, length)))
    {
      if (length >= line->length)
        {
          DamierLine next = search (self, node, NULL, self->nodes / CONTINUATION_SHARE + 1);

          if (next.length == 0)
            break;
          line->moves[length] = next.moves[0];
        }
      node = damier_game_append (self->copy, node, &line->moves[length++], NULL);
    }
  line->length = length;
  damier_line_trim (line, rules, start);
}

static DamierFinding *
make_finding (DamierReviewer *self,
              const DamierNode *node,
              const DamierLine *played,
              const DamierLine *better)
{
  DamierFinding *finding = g_new0 (DamierFinding, 1);

  finding->rules = damier_game_get_rules (self->copy);
  finding->position = node->parent->position;
  finding->grade = grade_move (played, better);
  finding->chances_before = damier_chances_for_score (better->score);
  finding->chances_after = damier_chances_for_score (played->score);
  finding->played = *played;
  finding->better = *better;
  shape_line (self, node->parent, &finding->played);
  shape_line (self, node->parent, &finding->better);
  return finding;
}

/* Takes the best line after the ply's move, and gives the best one before it. */
static DamierLine
review_move (DamierReviewer *self, Ply *ply, const DamierLine *reply)
{
  DamierLine played = prepend (&ply->node->move, reply);
  DamierLine rival = find_rival (self, ply->node, &played);

  if (rival.length == 0 || rival.score <= played.score)
    return played;
  if (grade_move (&played, &rival) != DAMIER_GRADE_NONE)
    ply->finding = make_finding (self, ply->node, &played, &rival);
  return rival;
}

static void
review_plies (DamierReviewer *self)
{
  Ply *first = &g_array_index (self->plies, Ply, 0);
  Ply *ply = first + self->plies->len - 1;
  DamierLine best;

  if (self->tables != NULL &&
      damier_tables_are_near (damier_game_get_rules (self->copy), &ply->node->position))
    damier_tables_load (self->tables, self->cancellable);

  for (best = assess_leaf (self, ply->node); !g_cancellable_is_cancelled (self->cancellable); ply--)
    {
      int chances = damier_chances_for_score (best.score);

      ply->black_chances =
          ply->node->position.to_move == DAMIER_BLACK ? chances : DAMIER_CERTAIN - chances;
      g_atomic_int_inc (&self->n_done);
      if (ply == first)
        break;
      best = review_move (self, ply, &best);
    }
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

/* The punishment, and the better line too when the claim is about that. */
static void
add_variations (DamierGame *game, const DamierNode *node, DamierFinding *finding)
{
  finding->played.moves[0] = node->move; /* it may have been played again, by another route */
  damier_variation_add (game, node->parent, &finding->played);
  damier_variation_add (game, node->parent, damier_claim_find_evidence (finding));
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
      damier_review_record (game, node, ply->black_chances, ply->finding);
      if (ply->finding != NULL)
        add_variations (game, node, ply->finding);
    }
  damier_game_set_quiet (game, FALSE);
}

static void
damier_reviewer_finalize (GObject *object)
{
  DamierReviewer *self = DAMIER_REVIEWER (object);

  for (guint i = 0; i < self->plies->len; i++)
    g_free (g_array_index (self->plies, Ply, i).finding);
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
}

DamierReviewer *
damier_reviewer_new (DamierGame *game, DamierTables *tables, guint64 nodes)
{
  DamierReviewer *self = g_object_new (DAMIER_TYPE_REVIEWER, NULL);

  self->copy = damier_game_copy (game);
  self->nodes = nodes;
  g_set_object (&self->tables, tables);
  for (DamierNode *node = damier_game_get_root (self->copy); node != NULL; node = node->first_child)
    {
      Ply ply = { .node = node };

      g_array_append_val (self->plies, ply);
    }
  return self;
}
