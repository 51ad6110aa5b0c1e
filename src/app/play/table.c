#include "config.h"

#include "app/play/table.h"

#include <glib/gi18n.h>

#include "app/measure.h"
#include "app/play/player-strip.h"
#include "app/settings.h"
#include "app/style-class.h"
#include "model/players.h"

/* Narrower strips would cut their texts, so beside a small board they overhang it. */
#define NARROWEST_STRIP 344

struct _DamierTable
{
  GtkWidget parent_instance;

  DamierGame *game;
  GSignalGroup *game_signals;
  const DamierNode *shown;
  gboolean has_warned;

  DamierPlayerStrip *far_strip;
  DamierBoard *board;
  DamierPlayerStrip *near_strip;
};

G_DEFINE_FINAL_TYPE (DamierTable, damier_table, GTK_TYPE_WIDGET)

DamierBoard *
damier_table_get_board (DamierTable *self)
{
  return self->board;
}

static void
on_moved (DamierTable *self, const DamierNode *node)
{
  self->shown = node;
  damier_board_animate_move (self->board, &node->parent->position, &node->move);
}

static void
show_cursor (DamierTable *self)
{
  const DamierNode *cursor = damier_game_get_cursor (self->game);

  if (cursor == self->shown)
    return;

  self->shown = cursor;
  damier_board_set_position (self->board, damier_game_get_rules (self->game), &cursor->position);
  if (cursor->parent != NULL)
    damier_board_set_last_move (self->board, &cursor->parent->position, &cursor->move);
}

void
damier_table_set_game (DamierTable *self, DamierGame *game)
{
  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  self->shown = NULL;
  show_cursor (self);
}

/* The person's side or, between two people, that of whoever starts. */
static DamierSide
find_near_side (DamierGame *game)
{
  DamierSide computer;
  DamierSide side = damier_game_find_computer (game, &computer)
                        ? damier_opponent (computer)
                        : damier_game_get_root (game)->position.to_move;

  return g_settings_get_boolean (damier_settings (), "flipped") ? damier_opponent (side) : side;
}

void
damier_table_announce_clocks (DamierTable *self, DamierClocks *clocks)
{
  g_autofree char *black = damier_format_time (damier_clocks_get_seconds (clocks, DAMIER_BLACK));
  g_autofree char *white = damier_format_time (damier_clocks_get_seconds (clocks, DAMIER_WHITE));
  g_autofree char *text =
      g_strdup_printf (_ ("Black has %1$s left, and White %2$s."), black, white);

  damier_board_announce (self->board, text);
}

static void
warn_of_low_time (DamierTable *self, DamierClocks *clocks)
{
  DamierSide mover = damier_game_get_position (self->game)->to_move;
  gboolean is_low = damier_clocks_is_running (clocks) &&
                    damier_clocks_get_seconds (clocks, mover) <= DAMIER_LOW_SECONDS;

  if (is_low && !self->has_warned)
    damier_table_announce_clocks (self, clocks);
  self->has_warned = is_low;
}

void
damier_table_show_players (DamierTable *self, DamierClocks *clocks)
{
  DamierSide near = find_near_side (self->game);
  DamierSide far = damier_opponent (near);

  warn_of_low_time (self, clocks);
  damier_set_style_class (self, "clocks-run", damier_clocks_is_running (clocks));
  damier_board_set_bottom_side (self->board, near);
  damier_player_strip_show (self->near_strip, self->game, near,
                            damier_clocks_get_seconds (clocks, near));
  damier_player_strip_show (self->far_strip, self->game, far,
                            damier_clocks_get_seconds (clocks, far));
}

static int
measure_strips (DamierTable *self, GtkOrientation orientation)
{
  int near = damier_measure_least (self->near_strip, orientation, -1);
  int far = damier_measure_least (self->far_strip, orientation, -1);

  return MAX (near, far);
}

static void
damier_table_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  DamierTable *self = DAMIER_TABLE (widget);
  int strip = measure_strips (self, orientation);
  int board = damier_measure_least (self->board, orientation, -1);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = MAX (board, strip);
  else
    {
      *minimum = board + 2 * strip;
      *natural = MAX (board, for_size) + 2 * strip;
    }
}

static void
centre (gpointer child, int room, int y, int width, int height)
{
  gtk_widget_size_allocate (child, &(GtkAllocation){ (room - width) / 2, y, width, height }, -1);
}

static void
damier_table_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DamierTable *self = DAMIER_TABLE (widget);
  int strip_height = measure_strips (self, GTK_ORIENTATION_VERTICAL);
  int narrowest = measure_strips (self, GTK_ORIENTATION_HORIZONTAL);
  int side = MIN (width, height - 2 * strip_height);
  int strip_width = MIN (width, MAX (side, MAX (narrowest, NARROWEST_STRIP)));
  int top = (height - side) / 2;

  centre (self->far_strip, width, top - strip_height, strip_width, strip_height);
  centre (self->board, width, top, side, side);
  centre (self->near_strip, width, top + side, strip_width, strip_height);
}

static GtkSizeRequestMode
damier_table_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
damier_table_dispose (GObject *object)
{
  DamierTable *self = DAMIER_TABLE (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  gtk_widget_dispose_template (GTK_WIDGET (self), DAMIER_TYPE_TABLE);

  G_OBJECT_CLASS (damier_table_parent_class)->dispose (object);
}

static void
damier_table_class_init (DamierTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_table_dispose;
  widget_class->get_request_mode = damier_table_get_request_mode;
  widget_class->measure = damier_table_measure;
  widget_class->size_allocate = damier_table_size_allocate;

  g_type_ensure (DAMIER_TYPE_PLAYER_STRIP);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/play/table.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierTable, far_strip);
  gtk_widget_class_bind_template_child (widget_class, DamierTable, board);
  gtk_widget_class_bind_template_child (widget_class, DamierTable, near_strip);
}

static void
damier_table_init (DamierTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  damier_settings_bind_board (self->board);

  self->game_signals = g_signal_group_new (DAMIER_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor", G_CALLBACK (show_cursor),
                                  self);
}
