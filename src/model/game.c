/* DamierGame as an object. Its cursor is in game-cursor.c, and its editing in game-edit.c. */

#include "model/game-private.h"
#include "model/node-private.h"
#include "model/tags.h"

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (DamierGame, damier_game, G_TYPE_OBJECT)

#define DAMIER_REGISTER_GAME(name) GType damier_##name##_game_get_type (void);
#include "rules/games.def"
#undef DAMIER_REGISTER_GAME

enum
{
  PROP_CURSOR = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_IS_OVER,
  N_PROPS,
};

enum
{
  MOVED,
  PLAYED,
  TREE_CHANGED,
  TAGS_CHANGED,
  CHANGED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

DamierGamePrivate *
damier_game_get_private (DamierGame *self)
{
  return damier_game_get_instance_private (self);
}

G_GNUC_NO_INLINE static void
emit_signals (DamierGame *self, guint changes)
{
  DamierNode *cursor = damier_game_get_cursor (self);

  g_object_ref (self);
  if (changes & DAMIER_CHANGE_MOVED)
    g_signal_emit (self, signals[MOVED], 0, cursor);
  if (changes & DAMIER_CHANGE_TREE)
    g_signal_emit (self, signals[TREE_CHANGED], 0);
  if (changes & DAMIER_CHANGE_TAGS)
    g_signal_emit (self, signals[TAGS_CHANGED], 0);
  if (changes & DAMIER_CHANGE_CURSOR)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURSOR]);
  if (changes & (DAMIER_CHANGE_CURSOR | DAMIER_CHANGE_TREE))
    for (int property = PROP_CAN_UNDO; property < N_PROPS; property++)
      g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
  g_signal_emit (self, signals[CHANGED], 0);
  if (changes & DAMIER_CHANGE_PLAYED)
    g_signal_emit (self, signals[PLAYED], 0, cursor);
  g_object_unref (self);
}

void
damier_game_announce (DamierGame *self, guint changes)
{
  if (!damier_game_get_private (self)->is_quiet)
    emit_signals (self, changes);
}

void
damier_game_set_quiet (DamierGame *self, gboolean quiet)
{
  damier_game_get_private (self)->is_quiet = quiet;
  damier_game_announce (self, DAMIER_CHANGE_CURSOR | DAMIER_CHANGE_TREE | DAMIER_CHANGE_TAGS);
}

static void
damier_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  DamierGame *self = DAMIER_GAME (object);

  switch (id)
    {
    case PROP_CURSOR:
      g_value_set_pointer (value, damier_game_get_cursor (self));
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, damier_game_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, damier_game_can_redo (self));
      break;
    case PROP_IS_OVER:
      g_value_set_boolean (value, damier_game_is_over (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
damier_game_finalize (GObject *object)
{
  DamierGamePrivate *priv = damier_game_get_private (DAMIER_GAME (object));

  damier_node_free (priv->root);
  damier_node_pool_clear (&priv->pool);
  g_array_unref (priv->tags);
  G_OBJECT_CLASS (damier_game_parent_class)->finalize (object);
}

static guint
new_signal (const char *name, guint n_nodes)
{
  return g_signal_new (name, DAMIER_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_nodes, G_TYPE_POINTER);
}

static void
damier_game_class_init (DamierGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = damier_game_get_property;
  object_class->finalize = damier_game_finalize;

  properties[PROP_CURSOR] = g_param_spec_pointer ("cursor", NULL, NULL, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_IS_OVER] = g_param_spec_boolean ("is-over", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[MOVED] = new_signal ("moved", 1);
  signals[PLAYED] = new_signal ("played", 1);
  signals[TREE_CHANGED] = new_signal ("tree-changed", 0);
  signals[TAGS_CHANGED] = new_signal ("tags-changed", 0);
  signals[CHANGED] = new_signal ("changed", 0);
}

static void
damier_game_init (DamierGame *self)
{
  damier_game_get_private (self)->tags = damier_tags_new ();
}

static GType
type_for (const DamierRules *rules)
{
#define DAMIER_REGISTER_GAME(name)                                                                 \
  if (rules == &damier_##name##_rules)                                                             \
    return damier_##name##_game_get_type ();
#include "rules/games.def"
#undef DAMIER_REGISTER_GAME
  g_assert_not_reached ();
}

DamierGame *
damier_game_new_stalled (const DamierRules *rules, const DamierPosition *start, guint idle_plies)
{
  DamierGame *self = g_object_new (type_for (rules), NULL);
  DamierGamePrivate *priv = damier_game_get_private (self);
  DamierNode *root = g_new0 (DamierNode, 1);

  root->position = start != NULL ? *start : rules->start;
  rules->track_stall (&root->stall, NULL, &root->position);
  root->stall.plies = idle_plies;

  /* Nothing was taken in that time, so a countdown that runs now has run all along (I8). */
  for (guint i = 0; i < DAMIER_N_COUNTDOWNS; i++)
    for (guint ply = 0; ply < idle_plies; ply++)
      damier_stall_count_down (&root->stall, i, FALSE, 0);
  root->judged = DAMIER_GAME_GET_CLASS (self)->judge (root);
  priv->root = priv->cursor = root;
  return self;
}

DamierGame *
damier_game_new (const DamierRules *rules, const DamierPosition *start)
{
  return damier_game_new_stalled (rules, start, 0);
}

DamierGame *
damier_game_copy (DamierGame *self)
{
  const DamierGamePrivate *from = damier_game_get_private (self);
  DamierGame *copy = g_object_new (G_OBJECT_TYPE (self), NULL);
  DamierGamePrivate *to = damier_game_get_private (copy);

  to->cursor = from->cursor;
  to->root = damier_node_copy_tree (from->root, &to->cursor);
  to->ending_undone = from->ending_undone;
  to->keeps_main_line = from->keeps_main_line;
  for (guint i = 0; i < from->tags->len; i++)
    {
      const DamierTag *tag = &g_array_index (from->tags, DamierTag, i);

      damier_tags_set (to->tags, tag->name, tag->value);
    }
  return copy;
}

const DamierRules *
damier_game_get_rules (DamierGame *self)
{
  return DAMIER_GAME_GET_CLASS (self)->rules;
}

DamierNode *
damier_game_get_root (DamierGame *self)
{
  return damier_game_get_private (self)->root;
}

gboolean
damier_game_is_full (DamierGame *self)
{
  return damier_position_equal (&damier_game_get_root (self)->position,
                                &damier_game_get_rules (self)->start);
}

gboolean
damier_game_is_short (DamierGame *self)
{
  return damier_position_equal (&damier_game_get_root (self)->position,
                                &damier_game_get_rules (self)->short_start);
}

DamierNode *
damier_game_get_main_line_end (DamierGame *self)
{
  DamierNode *node = damier_game_get_root (self);

  while (node->first_child != NULL)
    node = node->first_child;
  return node;
}

DamierOutcome
damier_game_get_final_outcome (DamierGame *self)
{
  const DamierNode *node = damier_game_get_root (self);

  while (node->declared.result == DAMIER_RESULT_NONE && node->first_child != NULL)
    node = node->first_child;
  return node->declared.result != DAMIER_RESULT_NONE ? node->declared : node->judged;
}

char *
damier_game_describe_tally (DamierGame *self, DamierSide side)
{
  return DAMIER_GAME_GET_CLASS (self)->describe_tally (damier_game_get_root (self),
                                                       damier_game_get_cursor (self), side);
}
