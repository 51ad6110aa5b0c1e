#include "outcomes.h"

#include <math.h>

/* In score. */
#define FIRST_STEP 16.0
#define LAST_STEP 0.05
#define LEAST_SCALE 1.0

/* One freak game must not decide the fit. */
#define LEAST_PROBABILITY 1e-4

/* The mean of -log (the probability that the curve gives to what happened). */
static double
measure_surprise (const GArray *outcomes, const DamierOddsCurve *curve)
{
  double surprise = 0;
  double weight = 0;

  for (guint i = 0; i < outcomes->len; i++)
    {
      const Outcome *outcome = &g_array_index (outcomes, Outcome, i);
      DamierOdds odds = damier_odds_curve_read (curve, outcome->score);
      const double by_result[] = { odds.loss, odds.draw, odds.win };

      surprise -= outcome->weight * log (by_result[outcome->result + 1] + LEAST_PROBABILITY);
      weight += outcome->weight;
    }
  return surprise / weight;
}

/* Moves the curve to its best neighbour. FALSE when none is better. */
static gboolean
improve (const GArray *outcomes, DamierOddsCurve *curve, double step)
{
  const DamierOddsCurve neighbours[] = {
    { curve->margin + step, curve->scale },
    { MAX (curve->margin - step, 0), curve->scale },
    { curve->margin, curve->scale + step },
    { curve->margin, MAX (curve->scale - step, LEAST_SCALE) },
  };
  double before = measure_surprise (outcomes, curve);
  double least = before;

  for (gsize i = 0; i < G_N_ELEMENTS (neighbours); i++)
    {
      double surprise = measure_surprise (outcomes, &neighbours[i]);

      if (surprise < least)
        {
          least = surprise;
          *curve = neighbours[i];
        }
    }
  return least < before;
}

DamierOddsCurve
outcomes_fit (const GArray *outcomes)
{
  DamierOddsCurve curve = { 2 * FIRST_STEP, 2 * FIRST_STEP };
  double step = FIRST_STEP;

  while (step >= LAST_STEP)
    if (!improve (outcomes, &curve, step))
      step /= 2;
  return curve;
}

static void
print_row (const GArray *outcomes, const DamierOddsCurve *curve, int least, int beyond)
{
  DamierOdds real = { 0 };
  DamierOdds expected = { 0 };
  double percent = 0;

  for (guint i = 0; i < outcomes->len; i++)
    {
      const Outcome *outcome = &g_array_index (outcomes, Outcome, i);
      int lead = ABS (outcome->score);
      int result = outcome->score < 0 ? -outcome->result : outcome->result;
      DamierOdds odds = damier_odds_curve_read (curve, lead);

      if (lead < least || lead >= beyond)
        continue;
      percent += outcome->weight / 100;
      real.win += outcome->weight * (result > 0);
      real.draw += outcome->weight * (result == 0);
      expected.win += outcome->weight * odds.win;
      expected.draw += outcome->weight * odds.draw;
    }
  if (percent > 0)
    g_print ("%d\t%.1f\t%.0f%%\t%.0f%%\t%.0f%%\t%.0f%%\n", least, 100 * percent, real.win / percent,
             expected.win / percent, real.draw / percent, expected.draw / percent);
}

void
outcomes_print_table (const GArray *outcomes, const DamierOddsCurve *curve)
{
  static const int leads[] = { 0, 10, 20, 30, 50, 100, G_MAXINT };

  g_print ("lead\tgames\twon\tfitted\tdrawn\tfitted\n");
  for (gsize i = 0; i + 1 < G_N_ELEMENTS (leads); i++)
    print_row (outcomes, curve, leads[i], leads[i + 1]);
}
