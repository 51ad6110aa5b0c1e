/* Clicking and dragging, with a mouse or a finger. */

#include "board/board-private.h"

static DamierPoint
locate (DamierBoard *self, double x, double y)
{
  return damier_canvas_to_board (self->canvas, &self->scene.geometry, x, y);
}

static DamierSquare
pick (DamierBoard *self, DamierPoint point)
{
  return damier_geometry_pick (&self->scene.geometry, &self->entry.walk.position, point);
}

static DamierPoint
locate_drag (DamierBoard *self, GtkGestureDrag *gesture, double dx, double dy)
{
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  return locate (self, x + dx, y + dy);
}

static void
set_cursor (DamierBoard *self, const char *name)
{
  GdkCursor *cursor = gtk_widget_get_cursor (GTK_WIDGET (self));

  if (g_strcmp0 (cursor != NULL ? gdk_cursor_get_name (cursor) : NULL, name) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), name);
}

void
damier_board_end_drag (DamierBoard *self)
{
  self->press = (DamierPress){ .square = DAMIER_NO_SQUARE };
  self->scene.is_dragging = FALSE;
  self->scene.signs[DAMIER_SIGN_DROP] = 0;
  set_cursor (self, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_begin (DamierBoard *self, double x, double y, GtkGesture *gesture)
{
  g_autoptr (DamierBoard) alive = g_object_ref (self);
  DamierSquare square = pick (self, locate (self, x, y));
  DamierSquare held = damier_entry_get_held (&self->entry);
  gboolean was_held = square == held;
  gboolean is_miss =
      held == DAMIER_NO_SQUARE && !damier_squares_have (self->entry.rules->squares, square);

  if (self->mode == DAMIER_BOARD_DIAGRAM)
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->uses_keys = self->shows_cursor = FALSE;
  g_string_truncate (self->typed, 0);
  damier_access_focus (self->access, square);
  damier_board_begin_input (self);

  if (square == DAMIER_NO_SQUARE || was_held || is_miss)
    damier_board_refresh (self);
  else
    damier_board_activate_square (alive, square);

  if (square == damier_entry_get_held (&self->entry))
    self->press = (DamierPress){ square, was_held };
}

static void
on_drag_update (DamierBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  DamierScene *scene = &self->scene;
  DamierSquare square;

  if (self->press.square == DAMIER_NO_SQUARE ||
      (!scene->is_dragging &&
       !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy)))
    return;

  scene->is_dragging = TRUE;
  scene->dragged = self->press.square;
  scene->pointer = locate_drag (self, gesture, dx, dy);
  square = pick (self, scene->pointer);
  self->press.has_left |= square != self->press.square;
  scene->signs[DAMIER_SIGN_DROP] =
      damier_squares_have (self->entry.rules->squares, square) ? damier_bit (square) : 0;
  set_cursor (self, "grabbing");
  damier_board_finish_animation (self);
}

static void
on_drag_end (DamierBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  DamierPress press = self->press;
  /* A shaky click stays on the square where it began. */
  DamierSquare square =
      self->scene.is_dragging ? pick (self, locate_drag (self, gesture, dx, dy)) : press.square;

  damier_board_end_drag (self);
  if (press.square == DAMIER_NO_SQUARE || square == DAMIER_NO_SQUARE ||
      press.square != damier_entry_get_held (&self->entry))
    return;

  if (square != press.square)
    {
      damier_access_focus (self->access, square);
      damier_board_follow_entry (self, damier_entry_move_to (&self->entry, square), square);
    }
  else if (press.was_held && !press.has_left)
    damier_board_activate_square (self, square);
}

/* As in other board games, it also puts a held piece back. */
static void
on_secondary_click (DamierBoard *self, int n_presses, double x, double y)
{
  if (!damier_board_dismiss_square (self, pick (self, locate (self, x, y))))
    damier_board_cancel_move (self);
}

static void
on_motion (DamierBoard *self, double x, double y)
{
  const DamierSquares *signs = self->scene.signs;
  DamierSquare square = pick (self, locate (self, x, y));
  DamierSquares inviting = self->mode == DAMIER_BOARD_PICK ? self->entry.rules->squares : 0;

  for (guint sign = DAMIER_SIGN_MOVER; sign <= DAMIER_SIGN_STOP; sign++)
    inviting |= sign != DAMIER_SIGN_LINGERING ? signs[sign] : 0;
  if (!self->scene.is_dragging)
    set_cursor (self, damier_squares_have (inviting, square) ? "pointer" : NULL);
}

void
damier_board_init_pointer (DamierBoard *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *secondary = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (damier_board_end_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (secondary), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (secondary, "pressed", G_CALLBACK (on_secondary_click), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (secondary));

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
