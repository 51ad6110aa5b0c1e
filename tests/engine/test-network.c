/* The network: every kernel against its definition, and what the weights make of plain cases. */

#include "engine/searcher.h"
#include "support.h"

/* The network as network.h describes it, one number at a time and from nothing. */
static int
evaluate_slowly (const DamierStage *stage, const DamierFeatures *features, guint n_planes)
{
  const DamierHead *head = &stage->heads[features->head];
  int sums[DAMIER_N_SUMS];
  int total = head->output_bias;

  for (guint i = 0; i < DAMIER_N_SUMS; i++)
    {
      sums[i] = stage->sum_biases[i];
      for (guint plane = 0; plane < n_planes; plane++)
        DAMIER_FOR_EACH_SQUARE (square, features->planes[plane])
          sums[i] +=
              stage->feature_weights[damier_network_row (plane, square, features->to_move)][i];
    }
  for (guint unit = 0; unit < DAMIER_N_UNITS; unit++)
    {
      int value = head->unit_biases[unit];

      for (guint i = 0; i < DAMIER_N_SUMS; i++)
        value += head->unit_weights[i / 4][unit][i % 4] *
                 CLAMP (sums[damier_network_sum_at (i / 4, i % 4)] >> DAMIER_SUM_SHIFT, 0,
                        DAMIER_ACTIVE_ONE);
      total += (MAX (value, 0) >> DAMIER_UNIT_SHIFT) * head->output_weights[unit];
    }
  return total / (1 << DAMIER_OUTPUT_SHIFT);
}

static void
test_kernels_agree (gconstpointer rules)
{
  const DamierSearcher *searcher = damier_searcher_find (rules);
  g_autoptr (DamierNetwork) network = damier_searcher_load_network (searcher, TRUE);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  DamierKernel kernels[DAMIER_MAX_KERNELS + 1];
  DamierAccumulator accumulators[DAMIER_MAX_KERNELS][DAMIER_MAX_STAGES];

  g_assert_nonnull (network);
  damier_kernels_list (kernels);
  for (guint k = 0; kernels[k] != NULL; k++)
    for (guint i = 0; i < network->shape.n_stages; i++)
      damier_accumulator_init (&accumulators[k][i], network->stages[i], network->shape.n_planes);

  for (int i = 0; i < 300; i++)
    {
      DamierPosition position = wander (rules, rand, 100).position;
      DamierFeatures features;
      int expected;

      searcher->describe (&position, &features);
      expected =
          evaluate_slowly (network->stages[features.stage], &features, network->shape.n_planes);
      for (guint k = 0; kernels[k] != NULL; k++)
        g_assert_cmpint (kernels[k](&accumulators[k][features.stage], &features), ==, expected);
    }
}

/* The first planes of the race's weights: their heads all differ. */
static GBytes *
make_stage (guint n_planes)
{
  g_autoptr (DamierNetwork) network =
      damier_searcher_load_network (damier_searcher_find (RACE), FALSE);

  return g_bytes_new (network->stages[0], damier_stage_size (n_planes));
}

static void
test_refuses_another_size (void)
{
  g_autoptr (GBytes) weights = g_bytes_new_static ("weights", 7);
  g_autoptr (GBytes) two_planes = make_stage (2);

  g_assert_null (damier_network_new (weights, damier_searcher_find (STANDARD)->shape));
  g_assert_null (damier_network_new (two_planes, damier_searcher_find (RACE)->shape));
}

/* `think --network` was released with such files for Standard, whose heads go by the number of
 * pieces. */
static void
test_reads_a_lone_stage (gconstpointer data)
{
  const DamierSearcher *searcher = damier_searcher_find (STANDARD);
  guint n_planes = GPOINTER_TO_UINT (data);
  g_autoptr (GBytes) weights = make_stage (n_planes);
  g_autoptr (DamierNetwork) network = damier_network_new (weights, searcher->shape);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint stages_met = 0;

  g_assert_nonnull (network);
  for (int i = 0; i < 300; i++)
    {
      DamierPosition position = wander (STANDARD, rand, 100).position;
      guint pieces = damier_squares_count (damier_position_occupied (&position));
      DamierFeatures features;
      int score;

      searcher->describe (&position, &features);
      score =
          evaluate_slowly (network->stages[features.stage], &features, searcher->shape.n_planes);
      stages_met |= 1U << features.stage;
      features.head = (pieces > 8) + (pieces > 12) + (pieces > 16);
      g_assert_cmpint (score, ==,
                       evaluate_slowly (g_bytes_get_data (weights, NULL), &features, n_planes));
    }
  g_assert_cmpuint (stages_met, ==, (1U << searcher->shape.n_stages) - 1);
}

/* Lessons, puzzles and the review count on the scale that score.h gives. */
static void
test_scale (void)
{
  static const struct
  {
    const DamierRules *rules;
    const char *fen;
    int least;
    int most;
  } cases[] = {
    { STANDARD, NULL, -15, 15 },
    { STANDARD, "B:W21-30,32:B1-12", 50, 160 },
    { STANDARD, "W:W21,22,25,26,30,31:B1,2,3,6,7,11,12", -180, -50 },
    { STACK_EM, NULL, -25, 25 },
    { RACE, NULL, -25, 45 },
    { INTERNATIONAL, NULL, -15, 15 },
    { INTERNATIONAL, "W:W31-50:B1,2,4-20", 50, 160 },
    { INTERNATIONAL, "B:W32,33,37,38,39,42,43,47,48,49:B2,3,4,8,9,12,13,18,19", -180, -50 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierHistory history = history_of (cases[i].rules, cases[i].fen, NULL);
      g_autoptr (DamierAnswer) answer = ask (&history, (DamierQuestion){ .nodes = 20000 });

      g_assert_cmpint (answer->lines[0].score, >=, cases[i].least);
      g_assert_cmpint (answer->lines[0].score, <=, cases[i].most);
    }
  g_assert_cmpfloat (damier_score_to_chances (0), ==, 0.5);
  g_assert_cmpfloat_with_epsilon (damier_score_to_chances (100), 0.88, 0.01);
  g_assert_cmpfloat_with_epsilon (damier_score_to_chances (-DAMIER_SCORE_WIN), 0, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("every-kernel-gives-the-same-score", test_kernels_agree);
  g_test_add_func ("/network/refuses-another-size", test_refuses_another_size);
  g_test_add_data_func ("/network/reads-a-lone-stage/of-pieces-only", GUINT_TO_POINTER (2),
                        test_reads_a_lone_stage);
  g_test_add_data_func ("/network/reads-a-lone-stage/of-all-planes", GUINT_TO_POINTER (4),
                        test_reads_a_lone_stage);
  g_test_add_func ("/network/keeps-the-scale", test_scale);
  return g_test_run ();
}
