#include "config.h"

#include "play/review-tour.h"

#include <glib/gi18n.h>

#include "learn/review/variations.h"
#include "model/history.h"
#include "rules/notation.h"

/* More at once could not be told apart. */
#define MOST_ARROWS 3

/* One line of one moment. */
typedef struct
{
  guint index;
  gboolean is_better; /* the better move's, after the punishment has been seen */
} Scene;

struct _DamierReviewTour
{
  GObject parent_instance;

  DamierMatch *match;
  DamierGame *game;
  DamierSide side;
  gboolean has_switched_side;
  guint64 hash; /* of the review that the moments come from */
  DamierMoment moments[DAMIER_MAX_MOMENTS];
  guint n_moments;

  Scene scene; /* the last one shown */
  gboolean is_on_board;
  gboolean is_moving;         /* the cursor, by the tour's own doing */
  gconstpointer first_cursor; /* when the review began; only ever compared */
};

G_DEFINE_FINAL_TYPE (DamierReviewTour, damier_review_tour, G_TYPE_OBJECT)

static guint changed_signal;
static guint opened_signal;

/* Where it stands */

const DamierMoment *
damier_review_tour_get_moment (DamierReviewTour *self, guint index)
{
  return index < self->n_moments ? &self->moments[index] : NULL;
}

const DamierMoment *
damier_review_tour_get_current (DamierReviewTour *self)
{
  return self->is_on_board ? &self->moments[self->scene.index] : NULL;
}

static const DamierExplanation *
get_reason (DamierReviewTour *self, Scene scene)
{
  const DamierMoment *moment = &self->moments[scene.index];

  return scene.is_better ? &moment->better : &moment->why;
}

/* Whether its line begins with a move that was not played. */
static gboolean
is_missed (const DamierExplanation *why)
{
  return why->stance == DAMIER_STANCE_MISSED || why->stance == DAMIER_STANCE_NOTICE;
}

/* The position before the moment's move. */
static DamierNode *
find_start (DamierReviewTour *self, Scene scene)
{
  DamierNode *node = damier_game_get_root (self->game);

  while (node->ply + 1 < self->moments[scene.index].ply)
    node = node->first_child;
  return node;
}

/* FALSE unless the cursor is on the scene's line. `next` receives the node that follows it there,
 * or NULL where the tree holds no more of the line. */
static gboolean
find_cursor (DamierReviewTour *self, Scene scene, DamierNode **next)
{
  const DamierLine *line = &get_reason (self, scene)->line;
  const DamierNode *cursor = damier_game_get_cursor (self->game);
  DamierNode *start = find_start (self, scene);
  DamierNode *node = damier_variation_follow (self->game, start, line);

  /* A variation may repeat a move of the game, so positions count, not nodes. */
  for (*next = NULL; node->ply > MAX (cursor->ply, start->ply); node = node->parent)
    *next = node;
  return line->length > 0 && node->ply == cursor->ply &&
         damier_position_equal (&node->position, &cursor->position);
}

static guint
count_moves_played (DamierReviewTour *self)
{
  return damier_game_get_cursor (self->game)->ply + 1 - self->moments[self->scene.index].ply;
}

DamierTourStep
damier_review_tour_get_step (DamierReviewTour *self)
{
  DamierNode *next;

  if (!self->is_on_board)
    return self->n_moments > 0 ? DAMIER_TOUR_BEGIN : DAMIER_TOUR_NOTHING;

  find_cursor (self, self->scene, &next);
  if (next != NULL && count_moves_played (self) > 0)
    return DAMIER_TOUR_NEXT_MOVE;
  if (next != NULL)
    return !self->scene.is_better && !is_missed (get_reason (self, self->scene))
               ? DAMIER_TOUR_FIRST_MOVE
               : DAMIER_TOUR_FIRST_BETTER_MOVE;
  if (!self->scene.is_better && self->moments[self->scene.index].better.line.length > 0)
    return DAMIER_TOUR_BETTER_MOVE;
  return self->scene.index + 1 < self->n_moments ? DAMIER_TOUR_NEXT_MOMENT : DAMIER_TOUR_AGAIN;
}

/* What it says and draws */

char *
damier_review_tour_describe_move (DamierReviewTour *self)
{
  const DamierRules *rules = damier_game_get_rules (self->game);
  const DamierMoment *moment = damier_review_tour_get_current (self);
  g_autofree char *move = NULL;
  guint number;

  if (moment == NULL)
    return NULL;

  number = damier_node_get_move_number (find_start (self, self->scene)->first_child, rules);
  move =
      damier_move_to_string (self->scene.is_better ? &moment->better.line.moves[0] : &moment->move,
                             rules, &find_start (self, self->scene)->position);
  if (self->scene.is_better)
    return g_strdup_printf (_ ("Move %u: %s was better"), number, move);
  if (!damier_review_tour_can_switch_side (self))
    return g_strdup_printf (_ ("Move %u: you played %s"), number, move);
  return g_strdup_printf (self->side == DAMIER_BLACK ? _ ("Move %u: Black played %s")
                                                     : _ ("Move %u: White played %s"),
                          number, move);
}

char *
damier_review_tour_describe_reason (DamierReviewTour *self)
{
  if (self->is_on_board)
    return damier_explanation_describe (get_reason (self, self->scene));
  return g_strdup (self->n_moments > 0 ? _ ("Choose a moment to see it on the board.")
                                       : _ ("No move stands out in this game so far."));
}

static DamierSquares
get_route (const DamierMove *move)
{
  DamierSquares squares = 0;

  for (guint i = 0; i < move->length; i++)
    squares |= damier_bit (move->squares[i]);
  return squares;
}

DamierTourPicture
damier_review_tour_get_picture (DamierReviewTour *self)
{
  const DamierMoment *moment = damier_review_tour_get_current (self);
  DamierTourPicture picture = { 0 };
  const DamierExplanation *why;
  DamierLine *arrows;
  DamierNode *next;
  guint played, end;

  if (moment == NULL)
    return picture;

  why = get_reason (self, self->scene);
  played = count_moves_played (self);
  arrows = why->stance == DAMIER_STANCE_FAULT ? &picture.bad : &picture.good;

  /* A line cannot be played out past the end of the game, so there arrows show the rest. */
  find_cursor (self, self->scene, &next);
  end = MIN (played + (next != NULL ? 1 : MOST_ARROWS), why->line.length);
  for (guint i = played; i < end; i++)
    arrows->moves[arrows->length++] = why->line.moves[i];
  if (played == 0 && is_missed (why))
    picture.bad.moves[picture.bad.length++] = moment->move;

  /* The squares are those of the position in which the doer is to move. */
  if (played <= (why->stance == DAMIER_STANCE_FAULT ? 1 : 0))
    picture.marked = why->squares & ~(played == 0 ? get_route (&why->line.moves[0]) : 0);
  picture.named = why->squares | get_route (&why->line.moves[0]) |
                  (self->scene.is_better ? 0 : get_route (&moment->move));
  return picture;
}

/* Following the game */

/* Prefers the scene last shown, as two can share a position. */
static void
follow_cursor (DamierReviewTour *self)
{
  DamierNode *next;

  self->is_on_board = self->scene.index < self->n_moments && find_cursor (self, self->scene, &next);
  for (guint i = 0; i < 2 * self->n_moments && !self->is_on_board; i++)
    {
      Scene scene = { i / 2, i % 2 };

      self->is_on_board = find_cursor (self, scene, &next);
      if (self->is_on_board)
        self->scene = scene;
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
choose_moments (DamierReviewTour *self, DamierSide side)
{
  self->side = side;
  self->hash = damier_moments_hash (self->game);
  self->n_moments = damier_moments_choose (self->game, side, self->moments);
  self->scene = (Scene){ 0 };
}

/* The cursor may move in the middle of an edit, before the tree says that it has changed. */
static void
follow_game (DamierReviewTour *self)
{
  if (self->is_moving)
    return;
  if (!damier_review_is_for (self->game, self->side))
    choose_moments (self, damier_moments_choose_side (self->game));
  else if (self->hash != damier_moments_hash (self->game))
    choose_moments (self,
                    self->has_switched_side ? self->side : damier_moments_choose_side (self->game));
  follow_cursor (self);
}

/* Moving */

static void
show_scene (DamierReviewTour *self, Scene scene)
{
  self->is_moving = TRUE;
  damier_match_go_to (self->match, find_start (self, scene));
  self->is_moving = FALSE;
  self->scene = scene;
  follow_cursor (self);
  g_signal_emit (self, opened_signal, 0);
}

void
damier_review_tour_open (DamierReviewTour *self, guint index)
{
  if (index < self->n_moments)
    show_scene (self, (Scene){ index });
}

static void
play_next_move (DamierReviewTour *self)
{
  DamierNode *next;

  find_cursor (self, self->scene, &next);
  damier_match_step_to (self->match, next);
}

void
damier_review_tour_go_on (DamierReviewTour *self)
{
  switch (damier_review_tour_get_step (self))
    {
    case DAMIER_TOUR_NOTHING:
      break;
    case DAMIER_TOUR_BEGIN:
      damier_review_tour_open (self, self->scene.index);
      break;
    case DAMIER_TOUR_FIRST_MOVE:
    case DAMIER_TOUR_FIRST_BETTER_MOVE:
    case DAMIER_TOUR_NEXT_MOVE:
      play_next_move (self);
      break;
    case DAMIER_TOUR_BETTER_MOVE:
      show_scene (self, (Scene){ self->scene.index, TRUE });
      break;
    case DAMIER_TOUR_NEXT_MOMENT:
      damier_review_tour_open (self, self->scene.index + 1);
      break;
    case DAMIER_TOUR_AGAIN:
      damier_review_tour_open (self, 0);
      break;
    }
}

DamierSide
damier_review_tour_get_side (DamierReviewTour *self)
{
  return self->side;
}

gboolean
damier_review_tour_can_switch_side (DamierReviewTour *self)
{
  return damier_review_is_for (self->game, damier_opponent (self->side));
}

void
damier_review_tour_switch_side (DamierReviewTour *self)
{
  if (!damier_review_tour_can_switch_side (self))
    return;
  self->has_switched_side = TRUE;
  choose_moments (self, damier_opponent (self->side));
  follow_cursor (self);
  damier_review_tour_open (self, 0);
}

static void
on_run_changed (DamierReviewTour *self, DamierReviewRun *run)
{
  if (damier_review_run_is_running (run))
    self->first_cursor = damier_game_get_cursor (self->game);
}

/* Someone who has played or looked elsewhere meanwhile keeps his board. */
static void
on_review_ready (DamierReviewTour *self)
{
  if (self->first_cursor == damier_game_get_cursor (self->game))
    damier_review_tour_open (self, 0);
}

/* The object */

static void
follow (DamierReviewTour *self, gpointer object, const char *signal, GCallback handler)
{
  g_signal_connect_object (object, signal, handler, self, G_CONNECT_SWAPPED);
}

DamierReviewTour *
damier_review_tour_new (DamierMatch *match)
{
  DamierReviewTour *self = g_object_new (DAMIER_TYPE_REVIEW_TOUR, NULL);
  DamierReviewRun *run = damier_match_get_review_run (match);

  self->match = g_object_ref (match);
  self->game = damier_match_get_game (match);
  follow (self, self->game, "notify::cursor", G_CALLBACK (follow_game));
  follow (self, self->game, "tree-changed", G_CALLBACK (follow_game));
  follow (self, self->game, "tags-changed", G_CALLBACK (follow_game));
  follow (self, run, "changed", G_CALLBACK (on_run_changed));
  follow (self, run, "ready", G_CALLBACK (on_review_ready));

  on_run_changed (self, run);
  choose_moments (self, damier_moments_choose_side (self->game));
  follow_cursor (self);
  return self;
}

static void
damier_review_tour_finalize (GObject *object)
{
  g_object_unref (DAMIER_REVIEW_TOUR (object)->match);
  G_OBJECT_CLASS (damier_review_tour_parent_class)->finalize (object);
}

static void
damier_review_tour_class_init (DamierReviewTourClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_review_tour_finalize;

  changed_signal = g_signal_new ("changed", DAMIER_TYPE_REVIEW_TOUR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  opened_signal = g_signal_new ("opened", DAMIER_TYPE_REVIEW_TOUR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
damier_review_tour_init (DamierReviewTour *self)
{
}
