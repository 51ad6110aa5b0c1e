/* Plays the engine against itself, and writes the quiet positions with what came of them. */

#include "engine/hash.h"
#include "sample.h"
#include "tool.h"
#include "wall.h"

#include <stdio.h>
#include <string.h>

#define MAX_RANDOM_PLIES 5
#define MAX_LOOSE_PLIES 14
#define LOOSE_NOISE 40
#define LOOSE_NODES 40
#define LOOSE_ONE_IN 32
#define MAX_REMOVED 3
#define MAX_WALL_PLIES 130

/* With --decided or --fewest, one game in so many is still played out, to learn how to finish. */
#define PLAYED_OUT_ONE_IN 4

/* A game is cut off as drawn after so many plies with no progress and no advantage. */
#define IDLE_PLIES 16
#define IDLE_SCORE 12

/* What a search gets for coming to such a win. */
#define UNCOUNTED_WIN 0.9F

typedef struct
{
  int games;
  int nodes;
  int seed;
  int decided;
  int fewest;
  double lambda;
  double discount;
  double scale;
  double margin;
  char *network;
  char *excluded;
  char *wall;
} Options;

typedef struct
{
  DamierFeatures features;
  int score;
  gboolean is_scored; /* a forced move is not searched */
  gboolean is_quiet;
  gboolean is_known; /* to the tables of results, as `result` */
  int result;
  gboolean strays; /* the move played was not the best */
} Step;

typedef struct
{
  Options options;
  const DamierSearcher *searcher;
  DamierEngine *engine;
  DamierTables *tables; /* with those of results that the cache has */
  DamierQuestion question;
  GHashTable *excluded;
  DamierSquares wall;
  DamierSide waller;
  guint wall_plies; /* for which he holds it, in this game */
  GRand *rand;
  GArray *steps;
  FILE *output;
  guint64 n_samples;
  guint n_draws;
} SelfPlay;

static void
remove_piece (DamierPosition *position, DamierSide side, GRand *rand)
{
  DamierSquares pieces = position->pieces[side];

  for (int i = g_rand_int_range (rand, 0, (int) damier_squares_count (pieces)); i > 0; i--)
    pieces &= pieces - 1;
  damier_position_clear (position, damier_squares_first (pieces));
}

/* The same for a position and for its twin with the colours exchanged. */
static guint64
hash_features (const DamierSearcher *searcher, const DamierPosition *position)
{
  DamierFeatures features;
  guint64 key = 0;

  searcher->describe (position, &features);
  for (guint plane = 0; plane < searcher->shape.n_planes; plane++)
    DAMIER_FOR_EACH_SQUARE (square, features.planes[plane])
      key += damier_hash_word (damier_network_row (plane, square, features.to_move), 0);
  return key;
}

static gboolean
is_excluded (const SelfPlay *self, const DamierPosition *position)
{
  guint64 key = hash_features (self->searcher, position);

  return g_hash_table_contains (self->excluded, &key);
}

/* Half the games start with pieces missing, now and then one more on one side. */
static gboolean
open_game (SelfPlay *self, DamierHistory *history)
{
  DamierPosition start = self->searcher->rules->start;

  for (int i = g_rand_int_range (self->rand, 1 - MAX_REMOVED, MAX_REMOVED + 1); i > 0; i--)
    {
      remove_piece (&start, DAMIER_BLACK, self->rand);
      remove_piece (&start, DAMIER_WHITE, self->rand);
    }
  if (g_rand_int_range (self->rand, 0, 24) == 0)
    remove_piece (&start, g_rand_boolean (self->rand), self->rand);

  damier_history_start (history, self->searcher->rules, &start);
  for (int i = g_rand_int_range (self->rand, 0, MAX_RANDOM_PLIES); i >= 0; i--)
    {
      if (is_excluded (self, &history->position))
        return FALSE;
      tool_play_at_random (history, self->rand);
    }
  return TRUE;
}

static DamierMove
find_move (SelfPlay *self, const DamierHistory *history, guint nodes, guint noise, int *score)
{
  DamierQuestion question = self->question;
  g_autoptr (DamierAnswer) answer = NULL;
  g_autoptr (GArray) allowed = NULL;

  if (history->position.to_move == self->waller && self->steps->len < self->wall_plies)
    {
      allowed = wall_list_moves (self->wall, history->rules, &history->position);
      question.only = (const DamierMove *) allowed->data;
      question.n_only = allowed->len;
    }
  damier_history_pose (history, &question);
  question.nodes = nodes;
  question.noise = noise;
  answer = damier_engine_search (self->engine, &question);
  if (score != NULL)
    *score = answer->lines[0].score;
  return answer->lines[0].moves[0];
}

/* Once the result is known, play goes on without it, so that the search's scores still differ. What
 * the engine remembers would give the result away. */
static void
choose_tables (SelfPlay *self, gboolean is_known)
{
  DamierTables *tables = is_known ? damier_tables_get_distances (self->tables) : self->tables;

  self->question.keeps_memory = !is_known || tables == self->question.tables;
  self->question.tables = tables;
}

/* A loose move varies the games, but the position keeps the score of its best move. */
static const Step *
play_step (SelfPlay *self, DamierHistory *history, gboolean is_loose)
{
  DamierNetMoveList moves;
  DamierMove best;
  DamierMove move;
  Step step = { 0 };

  history->rules->list_net_moves (&history->position, &moves);
  step.is_known =
      damier_tables_probe (self->tables, history->rules, &history->position, &step.result);
  choose_tables (self, step.is_known);
  step.is_scored = moves.length > 1;
  step.is_quiet = moves.moves[0].taken == 0;
  best = step.is_scored ? find_move (self, history, self->options.nodes, 0, &step.score)
                        : damier_rules_find_route (history->rules, &history->position, moves.moves);
  move =
      is_loose && step.is_scored ? find_move (self, history, LOOSE_NODES, LOOSE_NOISE, NULL) : best;
  step.strays = damier_move_from (&move) != damier_move_from (&best) ||
                damier_move_to (&move) != damier_move_to (&best);

  self->searcher->describe (&history->position, &step.features);
  g_array_append_val (self->steps, step);
  damier_history_play (history, &move);
  return &g_array_index (self->steps, Step, self->steps->len - 1);
}

/* A win is worth less the further off it is. */
static float
value_score (const Options *options, int score)
{
  if (!damier_score_is_proven (score))
    return squash ((float) score, (float) options->scale);
  if (damier_score_is_uncounted (score))
    return copysignf (UNCOUNTED_WIN, (float) score);
  return copysignf ((float) pow (options->discount, damier_score_get_plies (score)), (float) score);
}

/* With a margin, a win is worth less the narrower it is. */
static float
value_end (const SelfPlay *self, const DamierPosition *position, int score)
{
  const Options *options = &self->options;
  double lead = options->margin * (abs (self->searcher->count_plainly (position)) + 25);

  if (options->margin > 0 && damier_score_is_proven (score))
    return copysignf (squash ((float) lead, (float) options->scale), (float) score);
  return value_score (options, score);
}

/* In half the games one side holds the wall for a time. */
static void
plan_wall (SelfPlay *self)
{
  if (self->wall == 0)
    return;
  self->waller = g_rand_boolean (self->rand);
  self->wall_plies = g_rand_boolean (self->rand) ? g_rand_int (self->rand) % MAX_WALL_PLIES : 0;
}

/* Whether the score of the step that led to `position` can stand for the rest of the game. */
static gboolean
has_gone_far_enough (const Options *options, const Step *step, const DamierPosition *position)
{
  int pieces = (int) damier_squares_count (damier_position_occupied (position));

  if (!step->is_scored || damier_score_is_uncounted (step->score))
    return FALSE;
  return (options->decided > 0 && abs (step->score) >= options->decided) ||
         (pieces <= options->fewest && !step->strays);
}

/* Gives the value of the last position, for the player to move there. FALSE to drop the game. */
static gboolean
play_game (SelfPlay *self, float *value)
{
  guint loose_plies = g_rand_int_range (self->rand, 0, MAX_LOOSE_PLIES + 1);
  gboolean may_cut = self->options.decided + self->options.fewest > 0 &&
                     g_rand_int (self->rand) % PLAYED_OUT_ONE_IN != 0;
  guint idle_plies = 0;
  DamierHistory history;
  int score = 0;

  if (!open_game (self, &history))
    return FALSE;
  plan_wall (self);
  self->question.seed = g_rand_int (self->rand);
  g_array_set_size (self->steps, 0);
  while (idle_plies < IDLE_PLIES && !damier_history_judge (&history, &score) &&
         !damier_tables_probe (damier_tables_get_distances (self->tables), history.rules,
                               &history.position, &score))
    {
      gboolean is_loose =
          self->steps->len < loose_plies || g_rand_int (self->rand) % LOOSE_ONE_IN == 0;
      const Step *step;

      if (is_excluded (self, &history.position))
        return FALSE;
      step = play_step (self, &history, is_loose);
      if (may_cut && has_gone_far_enough (&self->options, step, &history.position))
        {
          score = -step->score;
          break;
        }
      idle_plies = history.stall.plies > 0 && abs (step->score) < IDLE_SCORE ? idle_plies + 1 : 0;
    }
  *value = value_end (self, &history.position, score);
  return TRUE;
}

static void
write_sample (SelfPlay *self, const DamierFeatures *features, float target)
{
  Sample sample;

  memset (&sample, 0, sizeof sample);
  sample.target = target;
  sample.to_move = features->to_move;
  sample.stage = features->stage;
  sample.head = features->head;
  sample.base = (gint16) features->base;
  if (fwrite (&sample, sizeof sample, 1, self->output) != 1 ||
      fwrite (features->planes, sizeof (DamierSquares), self->searcher->shape.n_planes,
              self->output) != self->searcher->shape.n_planes)
    tool_fail ("cannot write the samples");
  self->n_samples++;
}

/* TD(λ): going back from the end, each search's score takes a share of the value. */
static void
write_game (SelfPlay *self, float value)
{
  const Options *options = &self->options;

  self->n_draws += value == 0;
  for (guint i = self->steps->len; i-- > 0;)
    {
      const Step *step = &g_array_index (self->steps, Step, i);
      float lambda = step->strays ? 0 : (float) options->lambda;
      float target;

      value *= (float) -options->discount;
      if (step->is_scored && !(damier_score_is_proven (step->score) && options->margin > 0))
        value = lambda * value + (1 - lambda) * value_score (options, step->score);
      target = step->is_known ? correct_value (value, step->result) : value;
      if (step->is_quiet)
        write_sample (self, &step->features, target);
      if (i > 0 && !step[-1].is_known)
        value = target;
    }
}

static void
play_games (SelfPlay *self, const char *path)
{
  self->output = fopen (path, "wb");
  if (self->output == NULL)
    tool_fail ("cannot create %s", path);

  for (int game = 0; game < self->options.games; game++)
    {
      float value;

      if (play_game (self, &value))
        write_game (self, value);
    }
  if (fclose (self->output) != 0)
    tool_fail ("cannot write %s", path);
  g_print ("%s: %d games, %u drawn, %" G_GUINT64_FORMAT " samples\n", path, self->options.games,
           self->n_draws, self->n_samples);
}

static GHashTable *
read_excluded (const DamierRules *rules, const char *path)
{
  GHashTable *set = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GArray) openings = path != NULL ? tool_read_openings (rules, path) : NULL;

  for (guint i = 0; openings != NULL && i < openings->len; i++)
    {
      guint64 key = hash_features (damier_searcher_find (rules),
                                   &g_array_index (openings, DamierPosition, i));

      g_hash_table_add (set, g_memdup2 (&key, sizeof key));
    }
  return set;
}

static void
run (const DamierRules *rules, const Options *options, const char *path)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);
  g_autoptr (DamierNetwork) network =
      options->network != NULL ? tool_read_network (rules, options->network) : NULL;
  g_autoptr (GHashTable) excluded = read_excluded (rules, options->excluded);
  g_autoptr (GRand) rand = g_rand_new_with_seed (options->seed);
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  SelfPlay self = {
    .options = *options,
    .searcher = damier_searcher_find (rules),
    .engine = engine,
    .tables = tables,
    .question = { .is_plain = network == NULL, .network = network },
    .excluded = excluded,
    .wall = options->wall != NULL ? wall_read (rules, options->wall) : 0,
    .rand = rand,
    .steps = steps,
  };

  if (options->wall != NULL && self.wall == 0)
    tool_fail ("%s is not a list of squares", options->wall);
  damier_tables_load (tables, rules, NULL);
  play_games (&self, path);
}

int
main (int argc, char **argv)
{
  Options options = { 1000, 1000, 1, 0, 0, 0.8, 1, DAMIER_SCORE_PER_LOGIT };
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &options.games, "How many to play (1000)", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &options.nodes, "For each move (1000)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &options.seed, "Of the openings (1)", "N" },
    { "network", 0, 0, G_OPTION_ARG_FILENAME, &options.network,
      "The weights to play with (none: count plainly)", "FILE" },
    { "exclude", 0, 0, G_OPTION_ARG_FILENAME, &options.excluded,
      "Drop the games that meet one of these positions", "FILE" },
    { "wall", 0, 0, G_OPTION_ARG_STRING, &options.wall,
      "In half the games, one side holds these squares of Black's for a time", "A,B,..." },
    { "decided", 0, 0, G_OPTION_ARG_INT, &options.decided,
      "Cut most games off at this score (never)", "N" },
    { "fewest", 0, 0, G_OPTION_ARG_INT, &options.fewest,
      "Cut most games off at so few pieces (never)", "N" },
    { "lambda", 0, 0, G_OPTION_ARG_DOUBLE, &options.lambda,
      "How far a value rests on later play (0.8)", "X" },
    { "discount", 0, 0, G_OPTION_ARG_DOUBLE, &options.discount, "Of a value, for each ply (1)",
      "X" },
    { "scale", 0, 0, G_OPTION_ARG_DOUBLE, &options.scale, "Of the scores (50)", "X" },
    { "margin", 0, 0, G_OPTION_ARG_DOUBLE, &options.margin,
      "Value a win by this share of the plain count (0)", "X" },
    G_OPTION_ENTRY_NULL,
  };
  const DamierRules *rules = tool_parse (&argc, &argv, "SAMPLES", entries, 1);

  if (options.nodes < 1)
    tool_fail ("--nodes must be at least 1");
  run (rules, &options, argv[1]);
  g_free (options.network);
  g_free (options.excluded);
  g_free (options.wall);
  return 0;
}
