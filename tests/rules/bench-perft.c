/* Leaves a second of each game's move generator, on one thread, by CPU time. */

#include <time.h>

#include "rules/rules.h"

#define TARGET 100e6 /* for Standard and International */

static double
measure (const DamierRules *rules, guint depth)
{
  clock_t start = clock ();
  guint64 leaves = rules->perft (&rules->start, depth);
  double speed = (double) leaves * CLOCKS_PER_SEC / (double) (clock () - start);

  g_print ("%s perft %u: %" G_GUINT64_FORMAT " leaves, %.0f million a second\n", rules->id, depth,
           leaves, speed / 1e6);
  return speed;
}

int
main (void)
{
  double speed = measure (&damier_standard_rules, 12);
  double international = measure (&damier_international_rules, 11);

  measure (&damier_race_rules, 5);
  measure (&damier_stack_em_rules, 12);
  speed = MIN (speed, international);
  return speed >= TARGET ? EXIT_SUCCESS : EXIT_FAILURE;
}
