/* Plays the engine against itself, and writes the quiet positions with what came of them. */

#include "sample.h"
#include "tool.h"

#include <stdio.h>
#include <string.h>

#define MAX_RANDOM_PLIES 5
#define MAX_LOOSE_PLIES 14
#define LOOSE_NOISE 40
#define MAX_REMOVED 3

/* A game is cut off as drawn after so many plies with no progress and no advantage. */
#define IDLE_PLIES 16
#define IDLE_SCORE 12

typedef struct
{
  int games;
  int nodes;
  int seed;
  double lambda;
  double discount;
  double scale;
  double margin;
  char *network;
  char *excluded;
} Options;

typedef struct
{
  DamierFeatures features;
  int score;
  gboolean is_quiet;
  gboolean is_loose; /* the move played may be far from the best */
} Step;

typedef struct
{
  Options options;
  const DamierSearcher *searcher;
  DamierEngine *engine;
  DamierQuestion question;
  GHashTable *excluded;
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

/* Half the games start with pieces missing, now and then one more on one side. */
static void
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
    tool_play_at_random (history, self->rand);
}

static const Step *
play_step (SelfPlay *self, DamierHistory *history, guint noise)
{
  g_autoptr (DamierAnswer) answer = NULL;
  DamierNetMoveList moves;
  Step step = { .is_loose = noise > 0 };

  history->rules->list_net_moves (&history->position, &moves);
  damier_history_pose (history, &self->question);
  self->question.noise = noise;
  self->question.depth = moves.length == 1 ? 1 : 0;
  answer = damier_engine_search (self->engine, &self->question);

  self->searcher->describe (&history->position, &step.features);
  step.score = moves.length == 1 ? DAMIER_SCORE_WIN : answer->lines[0].score;
  step.is_quiet = moves.moves[0].taken == 0;
  g_array_append_val (self->steps, step);
  damier_history_play (history, &answer->lines[0].moves[0]);
  return &g_array_index (self->steps, Step, self->steps->len - 1);
}

/* A win is worth less the further off it is or, with a margin, the narrower it is. */
static float
value_result (const SelfPlay *self, const DamierPosition *position, int score)
{
  const Options *options = &self->options;
  double lead = options->margin * (abs (self->searcher->count_plainly (position)) + 25);

  if (score == 0)
    return 0;
  if (options->margin > 0)
    return copysignf (squash ((float) lead, (float) options->scale), (float) score);
  return copysignf ((float) pow (options->discount, damier_score_get_plies (score)), (float) score);
}

/* Gives the value of the last position, for the player to move there. FALSE to drop the game. */
static gboolean
play_game (SelfPlay *self, float *value)
{
  guint loose_plies = g_rand_int_range (self->rand, 0, MAX_LOOSE_PLIES + 1);
  guint idle_plies = 0;
  DamierHistory history;
  int score = 0;

  open_game (self, &history);
  self->question.seed = g_rand_int (self->rand);
  g_array_set_size (self->steps, 0);
  while (idle_plies < IDLE_PLIES && !damier_history_judge (&history, &score) &&
         !damier_tables_probe (self->question.tables, history.rules, &history.position, &score))
    {
      gboolean is_loose = self->steps->len < loose_plies || g_rand_int (self->rand) % 48 == 0;
      const Step *step;

      if (g_hash_table_contains (self->excluded, &history.position))
        return FALSE;
      step = play_step (self, &history, is_loose ? LOOSE_NOISE : 0);
      idle_plies = history.stall.plies > 0 && abs (step->score) < IDLE_SCORE ? idle_plies + 1 : 0;
    }
  *value = value_result (self, &history.position, score);
  return TRUE;
}

static void
write_sample (SelfPlay *self, const DamierFeatures *features, float target)
{
  Sample sample;

  memset (&sample, 0, sizeof sample);
  sample.target = target;
  sample.to_move = features->to_move;
  sample.phase = features->phase;
  sample.base = (gint16) features->base;
  if (fwrite (&sample, sizeof sample, 1, self->output) != 1 ||
      fwrite (features->planes, sizeof (DamierSquares), self->searcher->n_planes, self->output) !=
          self->searcher->n_planes)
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
      float lambda = (float) (step->is_loose ? options->lambda / 2 : options->lambda);

      value *= (float) -options->discount;
      if (!damier_score_is_proven (step->score) && !self->question.is_plain)
        value =
            lambda * value + (1 - lambda) * squash ((float) step->score, (float) options->scale);
      if (step->is_quiet)
        write_sample (self, &step->features, value);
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

static guint
hash_position (gconstpointer position)
{
  return (guint) damier_position_hash (position);
}

static GHashTable *
read_excluded (const DamierRules *rules, const char *path)
{
  GHashTable *set =
      g_hash_table_new_full (hash_position, (GEqualFunc) damier_position_equal, g_free, NULL);
  g_autoptr (GArray) openings = path != NULL ? tool_read_openings (rules, path) : NULL;

  for (guint i = 0; openings != NULL && i < openings->len; i++)
    g_hash_table_add (
        set, g_memdup2 (&g_array_index (openings, DamierPosition, i), sizeof (DamierPosition)));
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
    .question = { .nodes = options->nodes,
                  .is_plain = network == NULL,
                  .keeps_memory = TRUE,
                  .tables = tables,
                  .network = network },
    .excluded = excluded,
    .rand = rand,
    .steps = steps,
  };

  damier_tables_load (tables, NULL);
  play_games (&self, path);
}

int
main (int argc, char **argv)
{
  Options options = { 1000, 1000, 1, 0.8, 1, DAMIER_SCORE_PER_LOGIT };
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &options.games, "How many to play (1000)", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &options.nodes, "For each move (1000)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &options.seed, "Of the openings (1)", "N" },
    { "network", 0, 0, G_OPTION_ARG_FILENAME, &options.network,
      "The weights to play with (none: count plainly)", "FILE" },
    { "exclude", 0, 0, G_OPTION_ARG_FILENAME, &options.excluded,
      "Drop the games that meet one of these positions", "FILE" },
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
  return 0;
}
