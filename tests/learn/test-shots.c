/* A lesson on a named shot shows the mechanism that club players know by that name. Each is
 * described here by what happens in the task's solution, where White is the learner. */

#include "support.h"

/* A solution, seen from its sweep: the learner's last capture. */
typedef struct
{
  const DamierRules *rules;
  const DamierPly *first;
  const DamierPly *sweep;
} Shot;

static DamierSquare
square (const Shot *shot, guint number)
{
  return damier_square_from_number (shot->rules->grid, number);
}

static DamierSquare
from (const DamierPly *ply)
{
  return damier_move_from (&ply->move);
}

static DamierSquare
to (const DamierPly *ply)
{
  return damier_move_to (&ply->move);
}

static DamierSquares
victims (const DamierPly *ply)
{
  DamierSide other = damier_opponent (ply->before.to_move);

  return ply->before.pieces[other] & ~ply->after.pieces[other];
}

static guint
count_victims (const DamierPly *ply)
{
  return damier_squares_count (victims (ply));
}

static gboolean
is_by_king (const DamierPly *ply)
{
  return damier_squares_have (ply->before.kings, from (ply));
}

static DamierStride
hop (const Shot *shot, const DamierPly *ply, guint index)
{
  return damier_stride_between (shot->rules->grid, ply->move.squares[index],
                                ply->move.squares[index + 1]);
}

/* Whether that move brought the piece that the sweep takes with its jump `index`. */
static gboolean
places (const Shot *shot, const DamierPly *ply, guint index)
{
  const DamierMove *sweep = &shot->sweep->move;

  return index + 1 < sweep->length &&
         damier_squares_have (damier_squares_between (shot->rules->grid, sweep->squares[index],
                                                      sweep->squares[index + 1]),
                              to (ply));
}

static gboolean
route_starts (const Shot *shot, const DamierPly *ply, const guint *numbers)
{
  for (guint i = 0; numbers[i] != 0; i++)
    if (i == ply->move.length || ply->move.squares[i] != square (shot, numbers[i]))
      return FALSE;
  return TRUE;
}

#define ROUTE_STARTS(shot, ply, ...) route_starts (shot, ply, (const guint[]){ __VA_ARGS__, 0 })

/* What `side` could take with the piece on `taker` if it were to move, or with any piece. */
static DamierSquares
find_prey (const Shot *shot, DamierPosition position, DamierSide side, DamierSquare taker)
{
  DamierSquares prey = 0;
  DamierNetMoveList moves;

  position.to_move = side;
  shot->rules->list_net_moves (&position, &moves);
  for (guint i = 0; i < moves.length; i++)
    if (taker == DAMIER_NO_SQUARE || moves.moves[i].from == taker)
      prey |= moves.moves[i].taken;
  return prey;
}

static gboolean
has_moves (const Shot *shot, guint before_the_sweep)
{
  return shot->sweep - shot->first >= 2 * (gssize) before_the_sweep;
}

/* One gift brings a piece into the sweep, which takes more than was given. */
static gboolean
is_direct (const Shot *shot)
{
  return shot->sweep == shot->first + 2 && count_victims (shot->sweep - 1) > 0 &&
         damier_squares_have (victims (shot->sweep), to (shot->sweep - 1)) &&
         count_victims (shot->sweep) > count_victims (shot->sweep - 1);
}

/* A man steps between two, and attacks both. */
static gboolean
is_lunette (const Shot *shot)
{
  const DamierPly *step = shot->first;
  DamierSquares prey = find_prey (shot, step->after, DAMIER_WHITE, to (step));

  DAMIER_FOR_EACH_SQUARE (one, is_by_king (step) ? 0 : prey)
    DAMIER_FOR_EACH_SQUARE (other, prey)
      if (damier_squares_between (shot->rules->grid, one, other) == damier_bit (to (step)))
        return TRUE;
  return FALSE;
}

/* Black has a smaller capture, and is not allowed to play it. */
static gboolean
is_majority (const Shot *shot)
{
  return has_moves (shot, 1) && has_lesser_jump (shot->rules, &shot->sweep[-1].before);
}

/* Black has a capture to make whatever White does, and White uses the time to bring up the man
 * that sweeps. */
static gboolean
is_spare_move (const Shot *shot)
{
  const DamierPly *spare = shot->sweep - (has_moves (shot, 1) ? 2 : 0);

  return victims (spare) == 0 && to (spare) == from (shot->sweep) && victims (spare + 1) != 0 &&
         find_prey (shot, spare->before, DAMIER_BLACK, DAMIER_NO_SQUARE) == victims (spare + 1);
}

/* A black man is made to crown; the new king has to take, and is swept up. */
static gboolean
is_sent_to_king (const Shot *shot)
{
  const DamierPly *back = shot->sweep - 1;

  return has_moves (shot, 2) && victims (back - 2) != 0 && !is_by_king (back - 2) &&
         from (back) == to (back - 2) && is_by_king (back) && victims (back) != 0 &&
         damier_squares_have (victims (shot->sweep), to (back));
}

/* Three black men are lined up against the sweeper, and the middle one is drawn out. */
static gboolean
is_mazette (const Shot *shot)
{
  const DamierPly *sweep = shot->sweep;

  return has_moves (shot, 2) && count_victims (sweep) >= 2 && places (shot, sweep - 3, 0) &&
         from (sweep - 1) == sweep->move.squares[1] &&
         damier_stride_between (shot->rules->grid, from (sweep), sweep->move.squares[2]).length ==
             4;
}

/* A trade clears 18 and 16; a gift then starts a sweep from 38 or 40, through 18. */
static gboolean
is_philippe (const Shot *shot)
{
  const DamierPly *ply = shot->first;

  return has_moves (shot, 3) && from (ply + 1) == square (shot, 18) &&
         victims (ply + 2) == damier_bit (to (ply + 1)) && from (ply + 3) == square (shot, 16) &&
         places (shot, shot->sweep - 1, 0) &&
         (ROUTE_STARTS (shot, shot->sweep, 38, 29, 18) ||
          ROUTE_STARTS (shot, shot->sweep, 40, 29, 18));
}

/* White takes backwards. That frees a square, where Black must land as the sweep's first victim. */
static gboolean
is_heel (const Shot *shot)
{
  const DamierPly *heel = shot->sweep - (has_moves (shot, 2) ? 2 : 0);

  return heel != shot->sweep && victims (heel) != 0 && hop (shot, heel, 0).ranks < 0 &&
         victims (heel + 1) != 0 && to (heel + 1) == from (heel) && places (shot, heel + 1, 0);
}

static gboolean
starts_on_edge (const Shot *shot, const DamierPly *ply)
{
  return damier_square_file (shot->rules->grid, from (ply)) % (shot->rules->grid->size - 1) == 0;
}

/* Four gifts walk the two men of the edge to the sweep's first two places. */
static gboolean
is_express (const Shot *shot)
{
  const DamierPly *ply = shot->first;

  return shot->sweep == ply + 8 && starts_on_edge (shot, ply + 1) &&
         starts_on_edge (shot, ply + 3) && from (ply + 5) == to (ply + 3) &&
         from (ply + 7) == to (ply + 1) && places (shot, ply + 5, 1) && places (shot, ply + 7, 0);
}

/* The sweep's second victim is placed before its first, and it starts up, down and up again. */
static gboolean
is_napoleon (const Shot *shot)
{
  const DamierPly *sweep = shot->sweep;

  if (!has_moves (shot, 2) || count_victims (sweep) < 3)
    return FALSE;
  for (guint i = 0; i < 3; i++)
    if (hop (shot, sweep, i).files != hop (shot, sweep, 0).files ||
        hop (shot, sweep, i).ranks != (i == 1 ? -1 : 1))
      return FALSE;
  return places (shot, sweep - 3, 1) && places (shot, sweep - 1, 0);
}

/* The man on 23 takes three in a half circle, and the sweep winds from 40 through 20. */
static gboolean
is_royal (const Shot *shot)
{
  for (const DamierPly *ply = shot->first + 1; ply < shot->sweep; ply += 2)
    if (ROUTE_STARTS (shot, ply, 23, 32, 43, 34))
      return ROUTE_STARTS (shot, shot->sweep, 40, 29, 20, 9, 18);
  return FALSE;
}

/* A king is stopped by a piece that it has taken already, and is the sweep's first victim. */
static gboolean
is_turkish (const Shot *shot)
{
  const DamierPly *run = shot->sweep - 1;

  return has_moves (shot, 1) && is_by_king (run) && count_victims (run) >= 3 &&
         places (shot, run, 0) && find_prey (shot, run->after, DAMIER_BLACK, to (run)) != 0;
}

/* Black is left two men to take from 21. White uses that time to stand against the man on 39,
 * sweeps from there, and then a second time over the man that took two. */
static gboolean
is_raphael (const Shot *shot)
{
  const DamierPly *spare = shot->sweep - (has_moves (shot, 2) ? 4 : 0);

  return victims (spare) == 0 && to (spare) == square (shot, 44) &&
         ROUTE_STARTS (shot, spare + 1, 21, 32, 43) && ROUTE_STARTS (shot, spare + 2, 44, 33) &&
         count_victims (spare + 2) >= 2 && places (shot, spare + 1, 0);
}

static const struct
{
  const char *lesson;
  gboolean (*fits) (const Shot *shot);
} mechanisms[] = {
  { "international-direct", is_direct },
  { "international-lunette", is_lunette },
  { "international-majority", is_majority },
  { "international-spare-move", is_spare_move },
  { "international-sent-to-king", is_sent_to_king },
  { "international-mazette", is_mazette },
  { "international-philippe", is_philippe },
  { "international-heel", is_heel },
  { "international-express", is_express },
  { "international-napoleon", is_napoleon },
  { "international-royal", is_royal },
  { "international-turkish", is_turkish },
  { "international-raphael", is_raphael },
};

static Shot
read_shot (const DamierRules *rules, const DamierPly *plies, guint length)
{
  Shot shot = { rules, plies, NULL };

  for (guint i = 0; i < length; i += 2)
    if (victims (&plies[i]) != 0)
      shot.sweep = &plies[i];
  g_assert_nonnull (shot.sweep);
  return shot;
}

/* Otherwise the learner could pass without seeing the mechanism. */
static void
assert_only_way (const DamierTask *task, const Shot *shot)
{
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (task, NULL);

  for (const DamierPly *ply = shot->first; ply < shot->sweep; ply += 2)
    {
      g_autoptr (GArray) moves = damier_rules_list_moves (task->rules, &ply->before);
      guint n_accepted = 0;

      for (guint i = 0; i < moves->len; i++)
        {
          g_autoptr (DamierVerdict) verdict =
              damier_attempt_play (attempt, &g_array_index (moves, DamierMove, i), NULL, NULL);

          if (verdict->kind == DAMIER_VERDICT_MISSED)
            continue;
          n_accepted++;
          damier_attempt_go_back (attempt);
        }
      if (n_accepted != 1)
        g_test_fail_printf ("%s can be solved another way", task->id);
      damier_verdict_free (damier_attempt_play (attempt, &ply->move, NULL, NULL));
    }
}

static void
test_mechanism (gconstpointer data)
{
  guint index = GPOINTER_TO_UINT (data);
  const GPtrArray *tasks = damier_lesson_find (mechanisms[index].lesson)->tasks;
  guint n_shots = 0;

  for (guint i = 0; i < tasks->len; i++)
    {
      const DamierTask *task = tasks->pdata[i];
      g_autoptr (GArray) solution = list_solution (task);
      Shot shot;

      /* These ask the learner to prevent the shot. */
      if (damier_goal_is_to_last (&task->goal))
        continue;
      shot = read_shot (task->rules, (const DamierPly *) solution->data, solution->len);
      if (!mechanisms[index].fits (&shot))
        g_test_fail_printf ("%s does not show its mechanism", task->id);
      assert_only_way (task, &shot);
      n_shots++;
    }
  g_assert_cmpuint (n_shots, >=, 2);
}

/* Two gifts and a sweep, with nothing special about them. */
static void
test_plain_shot_has_no_name (void)
{
  const DamierTask *task = find_task ("international-three-for-two/walk");
  g_autoptr (GArray) solution = list_solution (task);
  Shot shot = read_shot (task->rules, (const DamierPly *) solution->data, solution->len);

  for (guint i = 0; i < G_N_ELEMENTS (mechanisms); i++)
    if (mechanisms[i].fits (&shot))
      g_test_fail_printf ("A plain shot would pass in %s", mechanisms[i].lesson);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (mechanisms); i++)
    {
      g_autofree char *path = g_strconcat ("/shots/", mechanisms[i].lesson, NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_mechanism);
    }
  g_test_add_func ("/shots/a-plain-shot-has-no-name", test_plain_shot_has_no_name);
  return g_test_run ();
}
