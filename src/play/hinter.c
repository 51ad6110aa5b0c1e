#include "config.h"

#include "play/hinter.h"

#include <glib/gi18n.h>

#include "play/thinker.h"
#include "rules/notation.h"

typedef enum
{
  NOTHING,
  PIECE,
  MOVE,
} Step;

struct _DamierHinter
{
  GObject parent_instance;

  DamierGame *game;
  DamierTables *tables;
  GCancellable *thinking;
  DamierExplanation why;
  DamierMove move;
  Step step;
};

G_DEFINE_FINAL_TYPE (DamierHinter, damier_hinter, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_step (DamierHinter *self, Step step)
{
  self->step = step;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_hint_found (GObject *source, GAsyncResult *result, gpointer data)
{
  const DamierThought *thought = damier_think_finish (result);
  DamierHinter *self = data;

  if (thought == NULL)
    return;

  g_clear_object (&self->thinking);
  if (!thought->is_yes)
    return;
  self->why = thought->why;
  self->move = thought->why.line.moves[0];
  set_step (self, PIECE);
}

void
damier_hinter_ask (DamierHinter *self)
{
  if (self->step != NOTHING)
    set_step (self, MOVE);
  else if (self->thinking == NULL)
    damier_think_async (self->game, self->tables, DAMIER_THINK_HINT, &self->thinking, on_hint_found,
                        self);
}

static gboolean
is_pass (DamierHinter *self)
{
  return self->move.length == 0;
}

DamierSquares
damier_hinter_get_piece (DamierHinter *self)
{
  return self->step == NOTHING || is_pass (self) ? 0 : damier_bit (damier_move_from (&self->move));
}

const DamierMove *
damier_hinter_get_move (DamierHinter *self)
{
  return self->step == MOVE && !is_pass (self) ? &self->move : NULL;
}

DamierSquares
damier_hinter_get_named (DamierHinter *self)
{
  DamierSquares named = 0;

  if (self->step != NOTHING && damier_explanation_names_squares (&self->why))
    named = self->why.squares;
  for (guint i = 0; self->step == MOVE && i < self->move.length; i++)
    named |= damier_bit (self->move.squares[i]);
  return named;
}

static char *
describe_piece (DamierHinter *self, const char *reason, gboolean is_spoken)
{
  const char *square = damier_square_name (self->why.rules, damier_move_from (&self->move));
  g_autofree char *named = g_strdup_printf (_ ("The piece on %s has a good move."), square);

  return g_strjoin (" ", is_spoken ? named : _ ("The marked piece has a good move."), reason,
                    _ ("Ask again to see it."), NULL);
}

static char *
describe_move (DamierHinter *self, const char *reason)
{
  g_autofree char *move =
      damier_move_to_string (&self->move, damier_game_get_rules (self->game), &self->why.start);
  g_autofree char *order = g_strdup_printf (_ ("Play %s."), move);

  return g_strjoin (" ", order, reason, NULL);
}

char *
damier_hinter_describe (DamierHinter *self, gboolean is_spoken)
{
  g_autofree char *reason = NULL;

  if (self->step == NOTHING)
    return NULL;
  if (is_pass (self))
    return g_strdup (_ ("You can only pass."));
  reason = damier_explanation_describe (&self->why);
  return self->step == PIECE ? describe_piece (self, reason, is_spoken)
                             : describe_move (self, reason);
}

void
damier_hinter_drop (DamierHinter *self)
{
  damier_think_stop (&self->thinking);
  if (self->step != NOTHING)
    set_step (self, NOTHING);
}

DamierHinter *
damier_hinter_new (DamierGame *game, DamierTables *tables)
{
  DamierHinter *self = g_object_new (DAMIER_TYPE_HINTER, NULL);

  self->game = g_object_ref (game);
  self->tables = g_object_ref (tables);
  g_signal_connect_object (game, "notify::cursor", G_CALLBACK (damier_hinter_drop), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
damier_hinter_finalize (GObject *object)
{
  DamierHinter *self = DAMIER_HINTER (object);

  damier_think_stop (&self->thinking);
  g_object_unref (self->game);
  g_object_unref (self->tables);

  G_OBJECT_CLASS (damier_hinter_parent_class)->finalize (object);
}

static void
damier_hinter_class_init (DamierHinterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_hinter_finalize;
  changed_signal = g_signal_new ("changed", DAMIER_TYPE_HINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
damier_hinter_init (DamierHinter *self)
{
}
