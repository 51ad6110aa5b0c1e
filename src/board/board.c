#include "config.h"

#include "board/board-private.h"

#include "board/artwork.h"

#include <glib/gi18n.h>

#define MINIMUM_SIZE 160
#define NATURAL_SIZE 480
#define NATURAL_DIAGRAM_SIZE 280

enum
{
  PROP_MODE = 1,
  PROP_MOVABLE,
  PROP_BOTTOM_SIDE,
  PROP_THEME,
  PROP_SQUARE_NAMES,
  PROP_MOVE_MARKS,
  PROP_ANIMATION,
  PROP_SOUND,
  PROP_SPEAK_MOVES,
  PROP_NAMES_IN_TEXT,
  PROP_CAN_END_MOVE,
  PROP_CAN_PASS,
  PROP_PROMPT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

GType damier_board_mode_get_type (void);
GType damier_movable_get_type (void);

G_DEFINE_ENUM_TYPE (DamierBoardMode,
                    damier_board_mode,
                    G_DEFINE_ENUM_VALUE (DAMIER_BOARD_PLAY, "play"),
                    G_DEFINE_ENUM_VALUE (DAMIER_BOARD_PICK, "pick"),
                    G_DEFINE_ENUM_VALUE (DAMIER_BOARD_DIAGRAM, "diagram"))

G_DEFINE_ENUM_TYPE (DamierMovable,
                    damier_movable,
                    G_DEFINE_ENUM_VALUE (DAMIER_MOVABLE_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (DAMIER_MOVABLE_BLACK, "black"),
                    G_DEFINE_ENUM_VALUE (DAMIER_MOVABLE_WHITE, "white"),
                    G_DEFINE_ENUM_VALUE (DAMIER_MOVABLE_BOTH, "both"))

G_DEFINE_FINAL_TYPE (DamierBoard, damier_board, GTK_TYPE_WIDGET)

gboolean
damier_board_takes_moves (DamierBoard *self)
{
  return self->mode == DAMIER_BOARD_PLAY && !self->is_trying &&
         (self->movable & damier_movable_side (self->entry.position.to_move)) != 0;
}

static void
update_entry_signs (DamierBoard *self)
{
  DamierSquares *signs = self->scene.signs;
  DamierSquare held = damier_entry_get_held (&self->entry);

  for (guint sign = DAMIER_SIGN_MOVER; sign <= DAMIER_SIGN_STOP; sign++)
    signs[sign] = 0;
  if (!damier_board_takes_moves (self))
    return;

  if (held != DAMIER_NO_SQUARE)
    signs[DAMIER_SIGN_HELD] = damier_bit (held);
  signs[DAMIER_SIGN_LINGERING] = self->entry.walk.lingering;
  if (damier_entry_can_stop (&self->entry))
    signs[DAMIER_SIGN_STOP] = damier_bit (held);
  if (self->move_marks || self->entry.routes->len > 0)
    signs[DAMIER_SIGN_TARGET] =
        damier_entry_get_targets (&self->entry, &signs[DAMIER_SIGN_FAR_TARGET]);
  if (self->move_marks && held == DAMIER_NO_SQUARE)
    signs[DAMIER_SIGN_MOVER] = damier_entry_get_movers (&self->entry, &signs[DAMIER_SIGN_CAPTURER]);
  signs[DAMIER_SIGN_MOVER] &= ~signs[DAMIER_SIGN_CAPTURER];
}

/* The page's arrows, then what is left of each route to choose from. */
static void
update_arrows (DamierBoard *self)
{
  g_array_set_size (self->scene.arrows, 0);
  g_array_append_vals (self->scene.arrows, self->arrows->data, self->arrows->len);

  for (guint i = 0; i < self->entry.routes->len; i++)
    {
      const DamierMove *route = &g_array_index (self->entry.routes, DamierMove, i);
      DamierArrow arrow = { .kind = DAMIER_ARROW_HINT };

      for (guint j = self->entry.walk.move.length - 1; j < route->length; j++)
        arrow.move.squares[arrow.move.length++] = route->squares[j];
      if (arrow.move.length > 1)
        g_array_append_val (self->scene.arrows, arrow);
    }
}

static void
update_badges (DamierBoard *self)
{
  const DamierMove *entered = &self->entry.walk.move;

  g_array_set_size (self->scene.badges, 0);
  for (guint i = 0; i < self->badges->len; i++)
    {
      const DamierBadge *badge = &g_array_index (self->badges, DamierBadge, i);

      if (badge->move.length > entered->length && damier_move_starts_with (&badge->move, entered))
        g_array_append_vals (self->scene.badges, badge, 1);
    }
}

static char *
compose_prompt (DamierBoard *self)
{
  if (self->typed->len > 0)
    return g_strdup_printf (_ ("Typing “%s”: press Enter"), self->typed->str);
  if (self->notice != NULL)
    return g_strdup (self->notice);
  if (!damier_board_takes_moves (self))
    return NULL;
  if (self->entry.routes->len > 0 && self->names_in_text)
    return damier_entry_name_choices (&self->entry);
  return g_strdup (damier_entry_get_prompt (&self->entry));
}

static void
update_flag (DamierBoard *self, guint id, gboolean *flag, gboolean value)
{
  if (*flag == value)
    return;
  *flag = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
update_properties (DamierBoard *self)
{
  g_autofree char *old_prompt = self->prompt;
  gboolean takes_moves = damier_board_takes_moves (self);

  g_object_freeze_notify (G_OBJECT (self));
  update_flag (self, PROP_NAMES_IN_TEXT, &self->names_in_text,
               self->scene.square_names || self->uses_keys);
  self->prompt = compose_prompt (self);
  if (g_strcmp0 (old_prompt, self->prompt) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROMPT]);
  update_flag (self, PROP_CAN_END_MOVE, &self->can_end_move,
               takes_moves && damier_entry_can_stop (&self->entry));
  update_flag (self, PROP_CAN_PASS, &self->can_pass,
               takes_moves && damier_entry_can_pass (&self->entry));
  g_object_thaw_notify (G_OBJECT (self));
}

void
damier_board_refresh (DamierBoard *self)
{
  if (self->access == NULL)
    return;

  update_entry_signs (self);
  update_arrows (self);
  update_badges (self);
  damier_access_update (self->access, &self->scene, &self->entry.walk.position,
                        self->mode == DAMIER_BOARD_DIAGRAM);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  update_properties (self);
}

const DamierRules *
damier_board_get_rules (DamierBoard *self)
{
  return self->entry.rules;
}

const DamierPosition *
damier_board_get_position (DamierBoard *self)
{
  return &self->entry.position;
}

void
damier_board_set_mode (DamierBoard *self, DamierBoardMode mode)
{
  if (self->mode != mode)
    g_object_set (self, "mode", mode, NULL);
}

void
damier_board_set_movable (DamierBoard *self, DamierMovable movable)
{
  if (self->movable != movable)
    g_object_set (self, "movable", movable, NULL);
}

void
damier_board_set_bottom_side (DamierBoard *self, DamierSide side)
{
  if (self->scene.geometry.bottom_side != side)
    g_object_set (self, "bottom-side", side, NULL);
}

DamierSide
damier_board_get_bottom_side (DamierBoard *self)
{
  return self->scene.geometry.bottom_side;
}

const char *
damier_board_get_prompt (DamierBoard *self)
{
  return self->prompt;
}

gboolean
damier_board_get_names_in_text (DamierBoard *self)
{
  return self->names_in_text;
}

DamierSquares
damier_board_get_marked (DamierBoard *self)
{
  DamierSquares marked = 0;

  for (DamierMark mark = 0; mark < DAMIER_N_MARKS; mark++)
    marked |= self->scene.signs[mark];
  for (guint i = 0; i < self->arrows->len; i++)
    marked |= damier_bit (damier_move_from (&g_array_index (self->arrows, DamierArrow, i).move));
  return marked;
}

/* A refusal gives way to something new, such as a hint, but not to the same marks set again. */
static void
show_marks (DamierBoard *self)
{
  if ((damier_board_get_marked (self) & ~self->marked_when_refused) != 0)
    self->scene.signs[DAMIER_SIGN_REFUSED] = 0;
  damier_board_refresh (self);
}

void
damier_board_set_marks (DamierBoard *self, DamierMark mark, DamierSquares squares)
{
  g_return_if_fail (mark < DAMIER_N_MARKS);

  self->scene.signs[mark] = squares;
  show_marks (self);
}

void
damier_board_add_arrow (DamierBoard *self, const DamierMove *move, DamierArrowKind kind)
{
  DamierArrow arrow = { .move.length = move->length, .kind = kind };

  if (move->length < 2)
    return;

  for (guint i = 0; i < move->length; i++)
    arrow.move.squares[i] = move->squares[i];
  g_array_append_val (self->arrows, arrow);
  show_marks (self);
}

void
damier_board_remove_arrows (DamierBoard *self, DamierArrowKind kind)
{
  for (guint i = self->arrows->len; i > 0; i--)
    if (g_array_index (self->arrows, DamierArrow, i - 1).kind == kind)
      g_array_remove_index (self->arrows, i - 1);
  damier_board_refresh (self);
}

void
damier_board_clear_arrows (DamierBoard *self)
{
  g_array_set_size (self->arrows, 0);
  damier_board_refresh (self);
}

void
damier_board_set_badges (DamierBoard *self, const DamierBadge *badges, guint n_badges)
{
  g_array_set_size (self->badges, 0);
  g_array_append_vals (self->badges, badges, n_badges);
  damier_board_refresh (self);
}

void
damier_board_name_squares (DamierBoard *self, DamierSquares squares)
{
  self->scene.named = squares;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
damier_board_clear_marks (DamierBoard *self)
{
  for (DamierMark mark = 0; mark < DAMIER_N_MARKS; mark++)
    self->scene.signs[mark] = 0;
  damier_board_clear_arrows (self);
}

static DamierSquares
get_focus_sign (DamierBoard *self)
{
  GtkWidget *square = gtk_widget_get_focus_child (GTK_WIDGET (self));

  if (square == NULL || !gtk_widget_is_focus (square) || !self->shows_cursor)
    return 0;
  return damier_bit (damier_access_get_cursor (self->access));
}

static void
damier_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DamierBoard *self = DAMIER_BOARD (widget);
  DamierScene scene = self->scene;

  scene.pose = damier_animation_get_pose (&self->animation);
  scene.signs[DAMIER_SIGN_FOCUS] = get_focus_sign (self);

  if (scene.signs[DAMIER_MARK_HINT] != 0)
    scene.signs[DAMIER_SIGN_MOVER] = scene.signs[DAMIER_SIGN_CAPTURER] = 0;

  /* These speak of a position that is not there yet. */
  if (damier_animation_is_running (&self->animation))
    {
      for (guint sign = DAMIER_SIGN_TAKEN; sign <= DAMIER_SIGN_STOP; sign++)
        scene.signs[sign] = 0;
      scene.badges = NULL;
    }

  damier_canvas_draw (self->canvas, &scene, snapshot);
}

static void
damier_board_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  gboolean is_diagram = DAMIER_BOARD (widget)->mode == DAMIER_BOARD_DIAGRAM;

  *minimum = MINIMUM_SIZE;
  *natural = is_diagram ? NATURAL_DIAGRAM_SIZE : NATURAL_SIZE;
}

static void
damier_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DamierBoard *self = DAMIER_BOARD (widget);

  damier_canvas_prepare (self->canvas, &self->scene);
  damier_access_allocate (self->access, self->canvas, &self->scene.geometry);
}

static gboolean
damier_board_grab_focus (GtkWidget *widget)
{
  DamierBoard *self = DAMIER_BOARD (widget);

  return self->access != NULL && damier_access_focus (self->access, DAMIER_NO_SQUARE);
}

/* The whole board is one Tab stop. */
static gboolean
damier_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  DAMIER_BOARD (widget)->shows_cursor = root != NULL && gtk_root_get_focus (root) != NULL;
  return damier_board_grab_focus (widget);
}

static void
damier_board_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GTK_WIDGET_CLASS (damier_board_parent_class)->set_focus_child (widget, child);
  gtk_widget_queue_draw (widget);
}

static void
damier_board_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (damier_board_parent_class)->unmap (widget);
  damier_board_finish_animation (DAMIER_BOARD (widget));
}

static gboolean *
find_flag (DamierBoard *self, guint id)
{
  gboolean *flags[N_PROPS] = {
    [PROP_SQUARE_NAMES] = &self->scene.square_names,
    [PROP_MOVE_MARKS] = &self->move_marks,
    [PROP_ANIMATION] = &self->animates,
    [PROP_SOUND] = &self->sound,
    [PROP_SPEAK_MOVES] = &self->speak_moves,
    [PROP_NAMES_IN_TEXT] = &self->names_in_text,
    [PROP_CAN_END_MOVE] = &self->can_end_move,
    [PROP_CAN_PASS] = &self->can_pass,
  };

  return flags[id];
}

static void
damier_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  DamierBoard *self = DAMIER_BOARD (object);

  if (id == PROP_MODE)
    g_value_set_enum (value, self->mode);
  else if (id == PROP_MOVABLE)
    g_value_set_enum (value, self->movable);
  else if (id == PROP_BOTTOM_SIDE)
    g_value_set_int (value, self->scene.geometry.bottom_side);
  else if (id == PROP_THEME)
    g_value_set_string (value, self->scene.theme);
  else if (id == PROP_PROMPT)
    g_value_set_string (value, self->prompt);
  else
    g_value_set_boolean (value, *find_flag (self, id));
}

static void
damier_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DamierBoard *self = DAMIER_BOARD (object);

  if (id == PROP_MODE)
    self->mode = g_value_get_enum (value);
  else if (id == PROP_MOVABLE)
    self->movable = g_value_get_enum (value);
  else if (id == PROP_BOTTOM_SIDE)
    self->scene.geometry.bottom_side = g_value_get_int (value);
  else if (id == PROP_THEME)
    self->scene.theme = g_intern_string (g_value_get_string (value) ?: DAMIER_DEFAULT_THEME);
  else
    *find_flag (self, id) = g_value_get_boolean (value);

  if (id == PROP_MODE || id == PROP_BOTTOM_SIDE)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  if (!damier_board_takes_moves (self))
    damier_board_cancel_move (self);
  damier_board_refresh (self);
}

static void
damier_board_dispose (GObject *object)
{
  DamierBoard *self = DAMIER_BOARD (object);

  self->owes_done = FALSE;
  g_clear_handle_id (&self->done_id, g_source_remove);
  g_clear_pointer (&self->access, damier_access_free);

  G_OBJECT_CLASS (damier_board_parent_class)->dispose (object);
}

static void
damier_board_finalize (GObject *object)
{
  DamierBoard *self = DAMIER_BOARD (object);

  g_clear_handle_id (&self->done_id, g_source_remove);
  damier_canvas_free (self->canvas);
  damier_entry_clear (&self->entry);
  damier_animation_clear (&self->animation);
  g_array_unref (self->scene.arrows);
  g_array_unref (self->arrows);
  g_array_unref (self->scene.badges);
  g_array_unref (self->badges);
  g_string_free (self->typed, TRUE);
  g_free (self->notice);
  g_free (self->last_move_words);
  g_free (self->prompt);

  G_OBJECT_CLASS (damier_board_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GParamFlags writable = readable | G_PARAM_WRITABLE;
  GParamSpec **p = properties;

  p[PROP_MODE] = g_param_spec_enum ("mode", NULL, NULL, damier_board_mode_get_type (),
                                    DAMIER_BOARD_PLAY, writable);
  p[PROP_MOVABLE] = g_param_spec_enum ("movable", NULL, NULL, damier_movable_get_type (),
                                       DAMIER_MOVABLE_BOTH, writable);
  p[PROP_BOTTOM_SIDE] = g_param_spec_int ("bottom-side", NULL, NULL, DAMIER_BLACK, DAMIER_WHITE,
                                          DAMIER_BLACK, writable);
  p[PROP_THEME] = g_param_spec_string ("theme", NULL, NULL, DAMIER_DEFAULT_THEME, writable);
  p[PROP_SQUARE_NAMES] = g_param_spec_boolean ("square-names", NULL, NULL, FALSE, writable);
  p[PROP_MOVE_MARKS] = g_param_spec_boolean ("move-marks", NULL, NULL, TRUE, writable);
  p[PROP_ANIMATION] = g_param_spec_boolean ("animation", NULL, NULL, TRUE, writable);
  p[PROP_SOUND] = g_param_spec_boolean ("sound", NULL, NULL, FALSE, writable);
  p[PROP_SPEAK_MOVES] = g_param_spec_boolean ("speak-moves", NULL, NULL, TRUE, writable);
  p[PROP_NAMES_IN_TEXT] = g_param_spec_boolean ("names-in-text", NULL, NULL, FALSE, readable);
  p[PROP_CAN_END_MOVE] = g_param_spec_boolean ("can-end-move", NULL, NULL, FALSE, readable);
  p[PROP_CAN_PASS] = g_param_spec_boolean ("can-pass", NULL, NULL, FALSE, readable);
  p[PROP_PROMPT] = g_param_spec_string ("prompt", NULL, NULL, NULL, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
add_signal (const char *name, guint n_parameters, GType parameter)
{
  g_signal_new (name, DAMIER_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                n_parameters, parameter);
}

static void
damier_board_class_init (DamierBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = damier_board_get_property;
  object_class->set_property = damier_board_set_property;
  object_class->dispose = damier_board_dispose;
  object_class->finalize = damier_board_finalize;
  widget_class->snapshot = damier_board_snapshot;
  widget_class->measure = damier_board_measure;
  widget_class->size_allocate = damier_board_size_allocate;
  widget_class->grab_focus = damier_board_grab_focus;
  widget_class->focus = damier_board_focus;
  widget_class->set_focus_child = damier_board_set_focus_child;
  widget_class->unmap = damier_board_unmap;

  install_properties (object_class);
  add_signal ("move-tried", 1, G_TYPE_POINTER);
  add_signal ("refused", 1, G_TYPE_POINTER);
  add_signal ("square-activated", 1, G_TYPE_UINT);
  add_signal ("square-dismissed", 1, G_TYPE_UINT);
  add_signal ("animation-done", 0, G_TYPE_NONE);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
damier_board_init (DamierBoard *self)
{
  const DamierRules *rules = damier_rules_all ()[0];

  self->movable = DAMIER_MOVABLE_BOTH;
  self->move_marks = self->animates = self->speak_moves = TRUE;
  self->scene.theme = DAMIER_DEFAULT_THEME;
  self->scene.arrows = g_array_new (FALSE, FALSE, sizeof (DamierArrow));
  self->arrows = g_array_new (FALSE, FALSE, sizeof (DamierArrow));
  self->scene.badges = g_array_new (FALSE, FALSE, sizeof (DamierBadge));
  self->badges = g_array_new (FALSE, FALSE, sizeof (DamierBadge));
  self->typed = g_string_new (NULL);
  self->canvas = damier_canvas_new (GTK_WIDGET (self));
  self->access = damier_access_new (GTK_WIDGET (self));
  damier_animation_init (&self->animation);

  damier_board_init_pointer (self);
  damier_board_init_keys (self);
  damier_board_set_position (self, rules, &rules->start);
}
