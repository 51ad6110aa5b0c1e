/* Reviews seeded moves that are known to be bad, and fails if more than one in twenty gets no mark:
 * moves that change the result by the tables, and moves that lose a man by force.
 *
 * bench-faults [MOVES [VARIANT [FIRST-SEED]]]; with DAMIER_VERBOSE set it prints those missed. */

#include "learn/material.h"
#include "support.h"

#define MOVES 200
#define LEAST_PERCENT 95

/* A man is lost if a search of every line, which only counts material, says so at both depths. */
#define SHORT_PLIES 6
#define LONG_PLIES 10
#define MAN 100

/* The games that the positions come from. */
#define LEAST_LEVEL 2
#define LEVELS 4

typedef struct
{
  const DamierRules *rules;
  DamierEngine *engine;
  DamierTables *tables;
  GRand *rand;
  DamierPosition position;
  DamierMove move;
} Trial;

/* Each sets the position and the move from a seed, or gives FALSE. */
typedef gboolean (*Seeder) (Trial *self, guint32 seed);

static int
count_material (Trial *self, guint plies, const DamierMove *only)
{
  DamierQuestion question = {
    .rules = self->rules,
    .position = self->position,
    .depth = plies,
    .only = only,
    .n_only = only != NULL,
    .is_exhaustive = TRUE,
    .is_plain = TRUE,
  };
  g_autoptr (DamierAnswer) answer = damier_engine_search (self->engine, &question);

  return answer->lines[0].score;
}

/* The man must be one that its player has now, and that another move keeps. */
static gboolean
loses_a_man (Trial *self, guint plies)
{
  int now = MAN * damier_material_lead (&self->position, self->position.to_move);
  int played = count_material (self, plies, &self->move);

  return played <= now - MAN && played <= count_material (self, plies, NULL) - MAN;
}

static gboolean
seed_a_gift (Trial *self, guint32 seed)
{
  guint level = LEAST_LEVEL + seed % LEVELS;
  g_autoptr (DamierGame) game = play_at_levels (self->rules, seed, level, level);
  int plies = (int) damier_game_get_cursor (game)->ply;

  self->position = node_at (game, (guint) g_rand_int_range (self->rand, 0, plies))->position;
  return pick_move (self->rand, self->rules, &self->position, &self->move) &&
         loses_a_man (self, SHORT_PLIES) && loses_a_man (self, LONG_PLIES);
}

/* 1, 0 or -1, for the player to move. */
static gboolean
find_result (Trial *self, const DamierPosition *position, int *result)
{
  if (!damier_tables_probe (self->tables, self->rules, position, result))
    return FALSE;
  *result = CLAMP (*result, -1, 1);
  return TRUE;
}

/* Random play comes to the tables soon. */
static gboolean
seed_a_changed_result (Trial *self, guint32 seed)
{
  guint pieces = MIN (damier_tables_get_max_pieces (self->rules), UNASKED_PIECES) - seed % 2;
  DamierPosition after = self->rules->start;
  int before, result;

  do
    {
      self->position = after;
      if (!pick_move (self->rand, self->rules, &self->position, &self->move))
        return FALSE;
      damier_rules_play (self->rules, &self->position, &self->move, &after, NULL);
    }
  while (damier_squares_count (damier_position_occupied (&self->position)) > pieces);
  return find_result (self, &self->position, &before) && find_result (self, &after, &result) &&
         -result < before;
}

static gboolean
is_marked (Trial *self)
{
  g_autoptr (DamierGame) game = damier_game_new (self->rules, &self->position);

  g_assert_true (damier_game_play (game, &self->move, NULL));
  review_with_tables (game, self->tables, DAMIER_REVIEW_NODES);
  if (damier_review_get_mark (node_at (game, 1)) != NULL)
    return TRUE;
  if (g_getenv ("DAMIER_VERBOSE") != NULL)
    print_finding (game, node_at (game, 1));
  return FALSE;
}

static gboolean
measure (Trial *self, Seeder seeder, const char *name, guint moves, guint32 seed)
{
  guint marked = 0;

  for (guint tried = 0; tried < moves; seed++)
    {
      g_rand_set_seed (self->rand, seed);
      if (!seeder (self, seed))
        continue;
      marked += is_marked (self);
      tried++;
    }
  g_print ("%s: marks %u of %u moves that %s\n", self->rules->id, marked, moves, name);
  return 100 * marked >= LEAST_PERCENT * moves;
}

int
main (int argc, char **argv)
{
  guint moves = argc > 1 ? (guint) g_ascii_strtoull (argv[1], NULL, 10) : MOVES;
  const DamierRules *rules = damier_rules_find (argc > 2 ? argv[2] : "standard");
  guint32 seed = argc > 3 ? (guint32) g_ascii_strtoull (argv[3], NULL, 10) : 1;
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);
  g_autoptr (GRand) rand = g_rand_new ();
  Trial trial = { rules, engine, tables, rand };
  gboolean passes = TRUE;

  if (rules == NULL || damier_material_is_race (rules))
    {
      g_printerr ("expected a game with captures\n");
      return 1;
    }
  if (damier_tables_get_max_pieces (rules) > 0)
    {
      damier_tables_make (tables, rules, MIN (damier_tables_get_max_pieces (rules), UNASKED_PIECES),
                          NULL, NULL, NULL);
      passes = measure (&trial, seed_a_changed_result, "change the result", moves, seed);
    }
  return !(measure (&trial, seed_a_gift, "lose a man", moves, seed) && passes);
}
