#include "app/play/table.h"

#include "app/play/advice-marks.h"
#include "app/players/player-strip.h"
#include "app/widgets/measure.h"
#include "app/widgets/style-class.h"
#include "play/status.h"

/* Narrower strips would cut their texts, so beside a small board they overhang it. */
#define NARROWEST_STRIP 344

struct _DamierTable
{
  GtkWidget parent_instance;

  DamierMatch *match;
  DamierGame *game;
  GSignalGroup *game_signals;
  GBindingGroup *match_bindings;
  const DamierNode *shown;
  DamierAdviceMarks advice;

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

  damier_board_set_marks (self->board, DAMIER_MARK_START,
                          damier_status_find_losing_squares (self->game));
  if (cursor == self->shown)
    return;

  self->shown = cursor;
  damier_board_set_position (self->board, damier_game_get_rules (self->game), &cursor->position);
  if (cursor->parent != NULL)
    damier_board_set_last_move (self->board, &cursor->parent->position, &cursor->move);
}

static void
show_players (DamierTable *self)
{
  DamierClocks *clocks = damier_match_get_clocks (self->match);
  DamierSide near = damier_match_get_near_side (self->match);
  DamierSide far = damier_opponent (near);

  damier_set_style_class (self, "clocks-run", damier_clocks_is_running (clocks));
  damier_player_strip_show (self->near_strip, self->game, near,
                            damier_clocks_get_seconds (clocks, near));
  damier_player_strip_show (self->far_strip, self->game, far,
                            damier_clocks_get_seconds (clocks, far));
}

static void
celebrate (DamierTable *self, const char *praise)
{
  damier_player_strip_celebrate (self->near_strip, self->game, praise);
  damier_player_strip_celebrate (self->far_strip, self->game, praise);
  show_players (self);
  damier_board_announce (self->board, praise);
}

static void
show_advice (DamierTable *self)
{
  damier_advice_marks_show (&self->advice, self->board, self->match);
}

/* The board has already spoken it. */
static void
on_refused (DamierTable *self, const DamierRefusal *refusal)
{
  g_autofree char *sentence = damier_board_describe_refusal (self->board, refusal);

  damier_match_note_refusal (self->match, refusal, sentence);
}

void
damier_table_try_move (DamierTable *self, const DamierMove *move)
{
  DamierRefusal refusal;

  if (damier_match_play (self->match, move, &refusal))
    return;
  damier_board_show_refusal (self->board, &refusal);
  on_refused (self, &refusal);
}

static void
on_prompt_changed (DamierTable *self)
{
  if (self->match != NULL)
    g_object_set (self->match, "prompt", damier_board_get_prompt (self->board), NULL);
}

static void
follow (gpointer object, const char *signal, GCallback callback, gpointer listener)
{
  g_signal_connect_object (object, signal, callback, listener, G_CONNECT_SWAPPED);
}

void
damier_table_set_match (DamierTable *self, DamierMatch *match)
{
  g_autofree char *status = NULL;

  g_set_object (&self->match, match);
  self->game = damier_match_get_game (match);
  self->shown = NULL;
  g_signal_group_set_target (self->game_signals, self->game);
  follow (match, "changed", G_CALLBACK (show_players), self);
  follow (match, "won", G_CALLBACK (celebrate), self);
  follow (match, "said", G_CALLBACK (damier_board_announce), self->board);
  follow (damier_match_get_clocks (match), "ticked", G_CALLBACK (show_players), self);
  follow (damier_match_get_coach (match), "changed", G_CALLBACK (show_advice), self);
  follow (damier_match_get_hinter (match), "changed", G_CALLBACK (show_advice), self);

  show_cursor (self);
  show_advice (self);
  show_players (self);
  g_binding_group_set_source (self->match_bindings, match);
  g_object_get (match, "status", &status, NULL);
  damier_board_announce (self->board, status);
}

static gboolean
to_movable (GBinding *binding, const GValue *can_move, GValue *movable, gpointer data)
{
  g_value_set_enum (movable,
                    g_value_get_boolean (can_move) ? DAMIER_MOVABLE_BOTH : DAMIER_MOVABLE_NONE);
  return TRUE;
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
  g_clear_object (&self->match_bindings);
  g_clear_object (&self->match);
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
  follow (self->board, "move-tried", G_CALLBACK (damier_table_try_move), self);
  follow (self->board, "refused", G_CALLBACK (on_refused), self);
  follow (self->board, "notify::prompt", G_CALLBACK (on_prompt_changed), self);

  self->match_bindings = g_binding_group_new ();
  g_binding_group_bind (self->match_bindings, "near-side", self->board, "bottom-side",
                        G_BINDING_DEFAULT);
  g_binding_group_bind_full (self->match_bindings, "can-move", self->board, "movable",
                             G_BINDING_DEFAULT, to_movable, NULL, NULL, NULL);

  self->game_signals = g_signal_group_new (DAMIER_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor", G_CALLBACK (show_cursor),
                                  self);
}
