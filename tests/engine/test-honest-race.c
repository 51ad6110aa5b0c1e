/* The low levels run an honest race against a child: they hurry home, and build no wall. Run with
 * --verbose to see the figures, and with -m thorough for those of docs/development/engine.md. */

#include "rules/race-moves.h"
#include "support.h"

#define LAST_HONEST_LEVEL 4

/* The rows around a home that a man has to cross to be crowned. */
#define DOORWAY_ROWS 3

typedef struct
{
  guint turns;  /* the child's */
  guint passes; /* of those */
  guint stuck;  /* turns in a row in which he could not go forward */
  guint longest_stuck;
  guint most_parked;   /* the most kings that the level had in its doorway at once */
  guint homes_refused; /* moves of the level's that could have taken a king home, and did not */
  guint idle_moves;    /* those that could have gone forward, and did not */
  guint stalls;
} Conduct;

static gboolean
goes_forward (const DamierPosition *before, const DamierPosition *after)
{
  return damier_race_distance (after, before->to_move) <
         damier_race_distance (before, before->to_move);
}

static gboolean
goes_home (const DamierPosition *before, const DamierPosition *after)
{
  return damier_squares_count (after->pieces[before->to_move]) <
         damier_squares_count (before->pieces[before->to_move]);
}

static gboolean
has_move_that (const DamierPosition *position,
               gboolean (*does) (const DamierPosition *, const DamierPosition *))
{
  DamierNetMoveList moves;

  RACE->list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;

      RACE->apply (&after, &moves.moves[i]);
      if (does (position, &after))
        return TRUE;
    }
  return FALSE;
}

static void
watch_child (Conduct *self, const DamierPosition *before)
{
  self->turns++;
  self->passes += damier_rules_get_movable (RACE, before) == 0;
  self->stuck = has_move_that (before, goes_forward) ? 0 : self->stuck + 1;
  self->longest_stuck = MAX (self->longest_stuck, self->stuck);
}

static void
watch_level (Conduct *self, const DamierPosition *before, const DamierPosition *after)
{
  guint parked = 0;

  DAMIER_FOR_EACH_SQUARE (king, after->pieces[before->to_move] & after->kings)
    parked += damier_race_row (before->to_move, king) <= DOORWAY_ROWS;
  self->most_parked = MAX (self->most_parked, parked);
  self->homes_refused += has_move_that (before, goes_home) && !goes_home (before, after);
  self->idle_moves += has_move_that (before, goes_forward) && !goes_forward (before, after);
}

/* A child who runs with one piece at a time, so that his last men arrive among the level's kings.
 */
static DamierMove
choose_to_straggle (const Player *self, const DamierHistory *history)
{
  const DamierPosition *position = &history->position;
  DamierNetMoveList moves;
  guint least_to_go = G_MAXUINT;
  guint best = 0;

  RACE->list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;
      DamierPosition alone = *position;
      guint to_go;

      RACE->apply (&after, &moves.moves[i]);
      alone.pieces[position->to_move] = damier_bit (moves.moves[i].from);
      to_go = damier_race_distance (&alone, position->to_move);
      if (goes_forward (position, &after) && to_go < least_to_go)
        {
          least_to_go = to_go;
          best = i;
        }
    }
  if (least_to_go == G_MAXUINT)
    return choose_as_child (self, history);
  return damier_rules_find_route (RACE, position, &moves.moves[best]);
}

static void
watch_race (Conduct *self, guint level, guint32 seed)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  Player child = { { .seed = seed }, seed / 2 % 2 == 0 ? choose_as_child : choose_to_straggle };
  Player computer = { { .level = level, .seed = seed } };
  DamierHistory history = history_of (RACE, NULL, NULL);
  int score;

  self->stuck = 0;
  while (!damier_history_judge (&history, &score))
    {
      DamierPosition before = history.position;
      gboolean is_childs_turn = before.to_move == seed % 2;
      DamierMove move = choose_move (is_childs_turn ? child : computer, engine, &history);

      damier_history_play (&history, &move);
      if (is_childs_turn)
        watch_child (self, &before);
      else
        watch_level (self, &before, &history.position);
    }
  self->stalls += !damier_race_is_over (&history.position);
}

static void
test_conduct (gconstpointer level)
{
  guint games = g_test_thorough () ? 100 : 12;
  Conduct conduct = { 0 };

  for (guint32 seed = 0; seed < games; seed++)
    watch_race (&conduct, GPOINTER_TO_UINT (level), seed);
  g_test_message ("%u turns, %u passes, stuck for %u at most; %u kings parked at most, %u homes "
                  "refused, %u idle moves, %u stalls",
                  conduct.turns, conduct.passes, conduct.longest_stuck, conduct.most_parked,
                  conduct.homes_refused, conduct.idle_moves, conduct.stalls);
  g_assert_cmpuint (conduct.homes_refused, ==, 0);
  g_assert_cmpuint (conduct.stalls, ==, 0);
  g_assert_cmpuint (conduct.most_parked, <=, 2);
  g_assert_cmpuint (conduct.longest_stuck, <=, 2);
  g_assert_cmpuint (conduct.passes * 500, <=, conduct.turns);
  g_assert_cmpuint (conduct.idle_moves * 500, <=, conduct.turns);
}

/* White's kings stand round their home, and Black's last man waits behind them. */
static void
test_takes_down_a_wall (void)
{
  for (guint level = 1; level <= LAST_HONEST_LEVEL; level++)
    {
      DamierHistory history = history_of (RACE, "W:WKg8,Kh7,Kg7,Kf8,Kh6,Kf6,c5,d4:Bf7", NULL);
      g_autoptr (DamierAnswer) answer =
          ask (&history, (DamierQuestion){ .level = level, .seed = level });

      g_assert_cmpstr (damier_square_name (RACE, damier_move_to (answer->lines[0].moves)), ==,
                       "h8");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (guint level = 1; level <= LAST_HONEST_LEVEL; level++)
    {
      g_autofree char *path = g_strdup_printf ("/honest-race/level-%u", level);

      g_test_add_data_func (path, GUINT_TO_POINTER (level), test_conduct);
    }
  g_test_add_func ("/honest-race/takes-down-a-wall", test_takes_down_a_wall);
  return g_test_run ();
}
