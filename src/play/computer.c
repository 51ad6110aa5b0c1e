#include "play/computer.h"

#include "model/players.h"
#include "play/thinker.h"

/* An instant reply would blur into the person's own move. */
#define PAUSE_MS 300

struct _DamierComputer
{
  GObject parent_instance;

  DamierGame *game;
  DamierTables *tables;
  guint pause_id;
  gboolean is_held;
  gboolean waits; /* for the hold to end, its pause being over */
  GCancellable *moving;
  GCancellable *weighing_draw;
};

G_DEFINE_FINAL_TYPE (DamierComputer, damier_computer, G_TYPE_OBJECT)

static guint changed_signal;
static guint declined_signal;

gboolean
damier_computer_is_thinking (DamierComputer *self)
{
  return self->pause_id != 0 || self->waits || self->moving != NULL;
}

static void
stop (DamierComputer *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  self->waits = FALSE;
  damier_think_stop (&self->moving);
  damier_think_stop (&self->weighing_draw);
}

static void
on_move_found (GObject *source, GAsyncResult *result, gpointer data)
{
  const DamierThought *thought = damier_think_finish (result);
  DamierComputer *self = data;

  if (thought == NULL)
    return;

  g_clear_object (&self->moving);
  if (!thought->is_yes || !damier_game_play (self->game, &thought->move, NULL))
    g_signal_emit (self, changed_signal, 0);
}

static void
on_pause_over (gpointer data)
{
  DamierComputer *self = data;

  self->pause_id = 0;
  self->waits = self->is_held;
  if (!self->waits)
    damier_think_async (self->game, self->tables, DAMIER_THINK_MOVE, &self->moving, on_move_found,
                        self);
}

void
damier_computer_set_held (DamierComputer *self, gboolean is_held)
{
  self->is_held = is_held;
  if (self->waits && !is_held)
    self->pause_id = g_timeout_add_once (0, on_pause_over, self);
  self->waits &= is_held;
}

void
damier_computer_move (DamierComputer *self)
{
  if (!damier_computer_is_thinking (self) && damier_game_is_computers_turn (self->game) &&
      !damier_game_is_over (self->game))
    self->pause_id = g_timeout_add_once (PAUSE_MS, on_pause_over, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_cursor_changed (DamierComputer *self)
{
  stop (self);
  if (damier_game_can_redo (self->game) ||
      !damier_node_is_on_main_line (damier_game_get_cursor (self->game)) ||
      damier_game_get_outcome (self->game).result != DAMIER_RESULT_NONE)
    g_signal_emit (self, changed_signal, 0);
  else
    damier_computer_move (self);
}

static void
on_draw_weighed (GObject *source, GAsyncResult *result, gpointer data)
{
  const DamierThought *thought = damier_think_finish (result);
  DamierComputer *self = data;

  if (thought == NULL)
    return;

  g_clear_object (&self->weighing_draw);
  if (thought->is_yes)
    damier_game_end (self->game, (DamierOutcome){ DAMIER_RESULT_DRAW, DAMIER_END_AGREEMENT });
  else
    g_signal_emit (self, declined_signal, 0);
}

void
damier_computer_offer_draw (DamierComputer *self)
{
  damier_think_async (self->game, self->tables, DAMIER_THINK_DRAW, &self->weighing_draw,
                      on_draw_weighed, self);
}

DamierComputer *
damier_computer_new (DamierGame *game, DamierTables *tables)
{
  DamierComputer *self = g_object_new (DAMIER_TYPE_COMPUTER, NULL);

  self->game = g_object_ref (game);
  self->tables = g_object_ref (tables);
  g_signal_connect_object (game, "notify::cursor", G_CALLBACK (on_cursor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "played", G_CALLBACK (damier_computer_move), self,
                           G_CONNECT_SWAPPED);
  on_cursor_changed (self);
  return self;
}

static void
damier_computer_dispose (GObject *object)
{
  DamierComputer *self = DAMIER_COMPUTER (object);

  stop (self);
  g_clear_object (&self->game);
  g_clear_object (&self->tables);

  G_OBJECT_CLASS (damier_computer_parent_class)->dispose (object);
}

static void
damier_computer_class_init (DamierComputerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = damier_computer_dispose;

  changed_signal = g_signal_new ("changed", DAMIER_TYPE_COMPUTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  declined_signal = g_signal_new ("declined", DAMIER_TYPE_COMPUTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
damier_computer_init (DamierComputer *self)
{
}
