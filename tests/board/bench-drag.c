/* CPU time for each frame of a drag across a full board in a 1920×1080 window. Damier's share is
 * its pointer handler and its snapshot; the whole frame adds GTK's drawing. */

#include "support.h"

#include <adwaita.h>
#include <math.h>
#include <time.h>

#define FRAMES 240
#define TARGET_MILLISECONDS 2

static double
cpu_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
take_snapshot (DamierBoard *board)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  GTK_WIDGET_GET_CLASS (board)->snapshot (GTK_WIDGET (board), snapshot);
  gsk_render_node_unref (gtk_snapshot_free_to_node (snapshot));
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
percentile (double times[FRAMES], int percent)
{
  qsort (times, FRAMES, sizeof (double), compare);
  return times[FRAMES * percent / 100];
}

/* Another theme first, so that nothing is left of the last rendering. */
static double
time_first_snapshot (DamierBoard *board, const DamierRules *rules)
{
  double start;

  g_object_set (board, "theme", "green", NULL);
  take_snapshot (board);
  start = cpu_milliseconds ();
  g_object_set (board, "theme", "wood", NULL);
  damier_board_set_position (board, rules, &rules->start);
  take_snapshot (board);
  return cpu_milliseconds () - start;
}

static gboolean
measure (DamierBoard *board, const DamierRules *rules)
{
  DamierSquare piece = damier_squares_first (damier_rules_get_movable (rules, &rules->start));
  double first = time_first_snapshot (board, rules);
  double own[FRAMES], whole[FRAMES];

  wait_for_frame (GTK_WIDGET (board));
  emit_drag (board, "drag-begin", find_centre (board, piece));
  for (int i = 0; i < FRAMES; i++)
    {
      float angle = (float) i / 20;
      double start = cpu_milliseconds ();

      emit_drag (board, "drag-update",
                 GRAPHENE_POINT_INIT (960 + 350 * cosf (angle), 540 + 350 * sinf (angle)));
      take_snapshot (board);
      own[i] = cpu_milliseconds () - start;
      wait_for_frame (GTK_WIDGET (board));
      whole[i] = cpu_milliseconds () - start - own[i];
    }

  g_print ("%-15s Damier: median %.3f ms, 99%% %.3f ms; whole frame: median %.2f ms; "
           "rendering the art: %.0f ms\n",
           rules->id, percentile (own, 50), percentile (own, 99), percentile (whole, 50), first);
  return percentile (own, 99) < TARGET_MILLISECONDS;
}

int
main (void)
{
  gboolean is_met = TRUE;
  DamierBoard *board;
  GtkWindow *window;

  adw_init ();
  board = g_object_new (DAMIER_TYPE_BOARD, "square-names", TRUE, NULL);
  window = show_in_window (board, 1920, 1080);
  g_print ("%s\n", G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))));
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    is_met &= measure (board, *rules);
  gtk_window_destroy (window);
  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
