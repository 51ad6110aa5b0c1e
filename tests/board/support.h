/* Short ways to name a square, and to reach a board's input without a display server's help. */

#pragma once

#include "board/board.h"
#include "rules/support.h"

static inline DamierSquare
square_of (const DamierRules *rules, const char *name)
{
  DamierSquare square = damier_square_scan (rules, &name);

  g_assert_cmpuint (square, !=, DAMIER_NO_SQUARE);
  return square;
}

/* Borrowed from the board. */
static inline GObject *
find_controller (DamierBoard *board, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (board));

  for (guint i = 0;; i++)
    {
      GObject *controller = g_list_model_get_item (controllers, i);

      g_assert_nonnull (controller);
      g_object_unref (controller);
      if (G_OBJECT_TYPE (controller) == type)
        return controller;
    }
}

/* Squares are the board's children, in the order of their names. */
static inline GtkWidget *
find_square (DamierBoard *board, DamierSquare square)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (board));
  DamierSquare order[DAMIER_N_SQUARES];

  damier_squares_in_order (damier_board_get_rules (board), order);
  for (guint i = 0; order[i] != square; i++)
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static inline graphene_point_t
find_centre (DamierBoard *board, DamierSquare square)
{
  graphene_point_t centre;
  graphene_rect_t box;

  g_assert_true (gtk_widget_compute_bounds (find_square (board, square), GTK_WIDGET (board), &box));
  graphene_rect_get_center (&box, &centre);
  return centre;
}

/* With no real press, a drag's offsets count from the board's corner. */
static inline void
emit_drag (DamierBoard *board, const char *signal, graphene_point_t point)
{
  g_signal_emit_by_name (find_controller (board, GTK_TYPE_GESTURE_DRAG), signal, (double) point.x,
                         (double) point.y);
}

static inline void
wait_for_frame (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  while (gdk_frame_clock_get_frame_counter (clock) == frame)
    g_main_context_iteration (NULL, TRUE);
}

static inline GtkWindow *
show_in_window (DamierBoard *board, int width, int height)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", board, "decorated", FALSE,
                                    "default-width", width, "default-height", height, NULL);

  gtk_window_present (window);
  while (gtk_widget_get_width (GTK_WIDGET (board)) == 0)
    wait_for_frame (GTK_WIDGET (window));
  return window;
}
