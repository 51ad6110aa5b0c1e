#include "config.h"

#include "play/clocks.h"

#include <glib/gi18n.h>

#include "model/clock.h"
#include "model/players.h"

/* The most thinking time that a crash can forget. */
#define SAVE_EVERY_MS 5000

struct _DamierClocks
{
  GObject parent_instance;

  DamierGame *game;
  gboolean is_on_screen;
  gboolean is_paused;
  gboolean is_low;
  gboolean was_played; /* the cursor came here by a move, not by looking around */

  /* While running: */
  guint tick_id;
  guint ply;
  gint64 since;
};

G_DEFINE_FINAL_TYPE (DamierClocks, damier_clocks, G_TYPE_OBJECT)

static guint changed_signal;
static guint ticked_signal;
static guint ran_low_signal;

static gboolean
has_clocks (DamierClocks *self)
{
  return damier_game_get_time_control (self->game).seconds > 0;
}

static gboolean
is_being_played (DamierClocks *self)
{
  const DamierNode *cursor = damier_game_get_cursor (self->game);

  return has_clocks (self) && cursor->ply > 0 && damier_node_is_on_main_line (cursor) &&
         (self->was_played || !damier_game_can_redo (self->game)) &&
         damier_game_get_final_outcome (self->game).result == DAMIER_RESULT_NONE;
}

gboolean
damier_clocks_is_running (DamierClocks *self)
{
  return self->tick_id != 0;
}

gboolean
damier_clocks_is_paused (DamierClocks *self)
{
  return self->is_paused && is_being_played (self);
}

static gint64
get_unsaved (DamierClocks *self)
{
  return damier_clocks_is_running (self) ? (g_get_monotonic_time () - self->since) / 1000 : 0;
}

static gint64
get_left (DamierClocks *self, DamierSide side)
{
  gboolean is_to_move = damier_game_get_position (self->game)->to_move == side;

  return damier_game_get_time_left (self->game, side) - (is_to_move ? get_unsaved (self) : 0);
}

gint64
damier_clocks_get_seconds (DamierClocks *self, DamierSide side)
{
  gint64 left;

  if (!has_clocks (self))
    return -1;
  left = get_left (self, side);
  return (MAX (left, 0) + 999) / 1000;
}

char *
damier_format_time (gint64 seconds)
{
  int minutes = (int) (seconds / 60 % 60);

  if (seconds < 3600)
    return g_strdup_printf ("%d:%02d", minutes, (int) (seconds % 60));
  return g_strdup_printf ("%" G_GINT64_FORMAT ":%02d:%02d", seconds / 3600, minutes,
                          (int) (seconds % 60));
}

char *
damier_clocks_describe (DamierClocks *self)
{
  g_autofree char *black = damier_format_time (damier_clocks_get_seconds (self, DAMIER_BLACK));
  g_autofree char *white = damier_format_time (damier_clocks_get_seconds (self, DAMIER_WHITE));

  return g_strdup_printf (_ ("Black has %1$s left, and White %2$s."), black, white);
}

static void
warn_if_low (DamierClocks *self)
{
  DamierSide mover = damier_game_get_position (self->game)->to_move;
  gboolean was_low = self->is_low;

  self->is_low = damier_clocks_is_running (self) &&
                 damier_clocks_get_seconds (self, mover) <= DAMIER_LOW_SECONDS;
  if (self->is_low && !was_low)
    g_signal_emit (self, ran_low_signal, 0);
}

/* The game's listeners hear of the time used, and must not take a restart for a pause. */
static void
stop (DamierClocks *self)
{
  gint64 used = get_unsaved (self);

  self->since = g_get_monotonic_time ();
  if (used > 0)
    damier_game_use_time (self->game, self->ply, used);
  g_clear_handle_id (&self->tick_id, g_source_remove);
}

static void on_tick (gpointer data);

static void
wait_for_next_second (DamierClocks *self)
{
  gint64 left = get_left (self, damier_game_get_position (self->game)->to_move);

  self->tick_id = g_timeout_add_once (left > 0 ? (left - 1) % 1000 + 1 : 0, on_tick, self);
}

static void
restart (DamierClocks *self)
{
  stop (self);
  if (self->is_on_screen && !self->is_paused && is_being_played (self))
    {
      self->ply = damier_game_get_cursor (self->game)->ply;
      self->since = g_get_monotonic_time ();
      wait_for_next_second (self);
    }
  g_signal_emit (self, changed_signal, 0);
  warn_if_low (self);
}

/* Undoing the loss gives the turn back whole. */
static void
run_out (DamierClocks *self, DamierSide loser)
{
  stop (self);
  damier_game_forget_used_time (self->game);
  damier_game_end (self->game,
                   (DamierOutcome){ damier_win_for (damier_opponent (loser)), DAMIER_END_TIME });
}

static void
on_tick (gpointer data)
{
  DamierClocks *self = data;
  DamierSide side = damier_game_get_position (self->game)->to_move;

  if (get_left (self, side) <= 0 && is_being_played (self))
    run_out (self, side);
  else if (get_unsaved (self) >= SAVE_EVERY_MS || !is_being_played (self))
    restart (self);
  else
    {
      wait_for_next_second (self);
      g_signal_emit (self, ticked_signal, 0);
      warn_if_low (self);
    }
}

static void
on_cursor_changed (DamierClocks *self)
{
  self->was_played = FALSE;
  restart (self);
}

/* Going over a game by hand must not rewrite its times. */
static gboolean
is_replay (DamierClocks *self, const DamierNode *node)
{
  return damier_game_get_keeps_main_line (self->game) && damier_node_has_clock (node);
}

/* The time that went by before the move was noted when the cursor left; what little has run since
 * belongs to the new turn, and must not replace it. */
static void
on_played (DamierClocks *self, DamierNode *node)
{
  if (!has_clocks (self) || is_replay (self, node))
    return;

  g_clear_handle_id (&self->tick_id, g_source_remove);
  damier_game_press_clock (self->game, node);
  self->was_played = TRUE;
  if (damier_game_get_level (self->game, node->parent->position.to_move) == DAMIER_PERSON)
    self->is_paused = FALSE;
  restart (self);
}

void
damier_clocks_set_on_screen (DamierClocks *self, gboolean is_on_screen)
{
  self->is_on_screen = is_on_screen;
  restart (self);
}

void
damier_clocks_set_paused (DamierClocks *self, gboolean is_paused)
{
  self->is_paused = is_paused;
  restart (self);
}

DamierClocks *
damier_clocks_new (DamierGame *game)
{
  DamierClocks *self = g_object_new (DAMIER_TYPE_CLOCKS, NULL);

  self->game = g_object_ref (game);
  self->is_paused = damier_game_get_root (game)->first_child != NULL;
  g_signal_connect_object (game, "notify::cursor", G_CALLBACK (on_cursor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  return self;
}

static void
damier_clocks_dispose (GObject *object)
{
  DamierClocks *self = DAMIER_CLOCKS (object);

  stop (self);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (damier_clocks_parent_class)->dispose (object);
}

static void
damier_clocks_class_init (DamierClocksClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = damier_clocks_dispose;

  changed_signal = g_signal_new ("changed", DAMIER_TYPE_CLOCKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  ticked_signal = g_signal_new ("ticked", DAMIER_TYPE_CLOCKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  ran_low_signal = g_signal_new ("ran-low", DAMIER_TYPE_CLOCKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
damier_clocks_init (DamierClocks *self)
{
}
