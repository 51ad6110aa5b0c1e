#include "config.h"

#include "board/access.h"

#include "rules/notation.h"
#include "rules/speech.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *widget;
  char *name;
  char *marks;
} Square;

struct _DamierAccess
{
  GtkWidget *board;
  Square squares[DAMIER_N_SQUARES];
  const DamierRules *rules; /* whose squares exist; NULL for a diagram */
  DamierSquare cursor;
  gboolean is_cursor_chosen; /* by the person, in this kind of game */
  DamierSide bottom_side;

  GString *pending;
  guint pending_id;
  gboolean is_speaking; /* the cursor square's marks wait, lest they talk over an announcement */
};

#define DAMIER_TYPE_BOARD_SQUARE (damier_board_square_get_type ())
G_DECLARE_FINAL_TYPE (DamierBoardSquare, damier_board_square, DAMIER, BOARD_SQUARE, GtkWidget)

struct _DamierBoardSquare
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (DamierBoardSquare, damier_board_square, GTK_TYPE_WIDGET)

static void
damier_board_square_class_init (DamierBoardSquareClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "square");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_BUTTON);
}

static void
damier_board_square_init (DamierBoardSquare *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

DamierAccess *
damier_access_new (GtkWidget *board)
{
  DamierAccess *self = g_new0 (DamierAccess, 1);

  self->board = board;
  self->cursor = DAMIER_NO_SQUARE;
  self->pending = g_string_new (NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Board"), -1);
  return self;
}

static void
clear_square (Square *square)
{
  g_clear_pointer (&square->widget, gtk_widget_unparent);
  g_clear_pointer (&square->name, g_free);
  g_clear_pointer (&square->marks, g_free);
}

void
damier_access_free (DamierAccess *self)
{
  for (guint i = 0; i < DAMIER_N_SQUARES; i++)
    clear_square (&self->squares[i]);
  g_clear_handle_id (&self->pending_id, g_source_remove);
  g_string_free (self->pending, TRUE);
  g_free (self);
}

static void
describe (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

DamierSquare
damier_access_get_cursor (DamierAccess *self)
{
  return self->cursor;
}

gboolean
damier_access_focus (DamierAccess *self, DamierSquare square)
{
  DamierSquare old = self->cursor;
  gboolean comes_in = gtk_widget_get_focus_child (self->board) == NULL;
  gboolean has_focus;

  if (self->rules == NULL)
    return FALSE;

  if (damier_squares_have (self->rules->squares, square))
    {
      self->cursor = square;
      self->is_cursor_chosen = TRUE;
    }
  has_focus = gtk_widget_grab_focus (self->squares[self->cursor].widget);

  if (self->is_speaking && (comes_in || self->cursor != old))
    {
      describe (self->squares[old].widget, self->squares[old].marks);
      self->is_speaking = FALSE;
    }
  return has_focus;
}

static void
put_cursor (DamierAccess *self, DamierSquare square)
{
  self->cursor = square;
  if (gtk_widget_get_focus_child (self->board) != NULL)
    gtk_widget_grab_focus (self->squares[square].widget);
}

/* To the one nearest the middle of the board, which is the likeliest to be moved. */
static void
bring_cursor_to_pieces (DamierAccess *self, const DamierGeometry *geometry, DamierSquares pieces)
{
  DamierSquare nearest = self->cursor;
  double least = G_MAXDOUBLE;

  if (self->is_cursor_chosen || damier_squares_have (pieces, self->cursor))
    return;

  DAMIER_FOR_EACH_SQUARE (square, pieces)
    {
      DamierPoint centre = damier_geometry_get_centre (geometry, square);
      double distance = centre.x * centre.x + centre.y * centre.y;

      if (distance < least)
        {
          least = distance;
          nearest = square;
        }
    }
  put_cursor (self, nearest);
}

/* Keeps the squares that both games have, so that the keyboard never leaves the board. */
static void
set_rules (DamierAccess *self, const DamierRules *rules)
{
  DamierSquare order[DAMIER_N_SQUARES];
  guint count = rules != NULL ? damier_squares_in_order (rules, order) : 0;
  DamierSquares kept = rules != NULL ? rules->squares : 0;

  self->rules = rules;
  self->is_cursor_chosen = FALSE;
  for (guint i = 0; i < count; i++)
    {
      Square *square = &self->squares[order[i]];

      if (square->widget == NULL)
        square->widget = g_object_new (DAMIER_TYPE_BOARD_SQUARE, NULL);
      gtk_widget_insert_before (square->widget, self->board, NULL);
    }

  if (count > 0 && !damier_squares_have (kept, self->cursor))
    put_cursor (self, order[count / 3]);
  DAMIER_FOR_EACH_SQUARE (square, ~kept)
    clear_square (&self->squares[square]);
  gtk_widget_queue_allocate (self->board);
}

static void
append_phrase (GString *text, const char *separator, const char *phrase)
{
  if (text->len > 0)
    g_string_append (text, separator);
  g_string_append (text, phrase);
}

static char *
speak_arrow (const DamierArrow *arrow, const DamierRules *rules, const DamierPosition *position)
{
  g_autofree char *move = damier_move_to_string (&arrow->move, rules, position);

  if (arrow->kind == DAMIER_ARROW_GOOD)
    return g_strdup_printf (_ ("good move %s"), move);
  if (arrow->kind == DAMIER_ARROW_BAD)
    return g_strdup_printf (_ ("bad move %s"), move);
  return g_strdup_printf (_ ("arrow %s"), move);
}

static void
append_badges (GString *text,
               const DamierScene *scene,
               const DamierPosition *position,
               DamierSquare square)
{
  for (guint i = 0; i < scene->badges->len; i++)
    {
      const DamierBadge *badge = &g_array_index (scene->badges, DamierBadge, i);
      g_autofree char *move = NULL;
      g_autofree char *phrase = NULL;

      if (badge->kind == DAMIER_BADGE_UNKNOWN || damier_move_to (&badge->move) != square)
        continue;
      move = damier_move_to_string (&badge->move, scene->geometry.rules, position);
      if (badge->kind == DAMIER_BADGE_DRAW)
        /* Translators: said of a move, such as 11-15. */
        phrase = g_strdup_printf (C_ ("move", "%s draws"), move);
      else
        phrase = g_strdup_printf (badge->kind == DAMIER_BADGE_WIN ? C_ ("move", "%s wins")
                                                                  : C_ ("move", "%s loses"),
                                  move);
      append_phrase (text, ", ", phrase);
    }
}

static char *
speak_marks (const DamierScene *scene, const DamierPosition *position, DamierSquare square)
{
  static const char *const phrases[DAMIER_N_SIGNS] = {
    [DAMIER_MARK_HIGHLIGHT] = NC_ ("square", "highlighted"),
    [DAMIER_MARK_HINT] = NC_ ("square", "highlighted"),
    [DAMIER_MARK_START] = NC_ ("square", "starting square"),
    [DAMIER_MARK_STAR] = NC_ ("square", "star"),
    [DAMIER_MARK_PICKED] = NC_ ("square", "picked"),
    [DAMIER_MARK_GOOD] = NC_ ("square", "right"),
    [DAMIER_MARK_BAD] = NC_ ("square", "wrong"),
    [DAMIER_SIGN_LAST_MOVE] = NC_ ("square", "last move"),
    [DAMIER_SIGN_MOVER] = NC_ ("square", "can move"),
    [DAMIER_SIGN_CAPTURER] = NC_ ("square", "must jump"),
    [DAMIER_SIGN_HELD] = NC_ ("square", "selected"),
    [DAMIER_SIGN_TARGET] = NC_ ("square", "can land here"),
    [DAMIER_SIGN_FAR_TARGET] = NC_ ("square", "jumps can end here"),
    [DAMIER_SIGN_LINGERING] = NC_ ("square", "already taken"),
    [DAMIER_SIGN_STOP] = NC_ ("square", "can stop here"),
  };
  GString *text = g_string_new (NULL);

  for (guint sign = 0; sign < DAMIER_N_SIGNS; sign++)
    if (phrases[sign] != NULL && damier_squares_have (scene->signs[sign], square))
      append_phrase (text, ", ", g_dpgettext2 (NULL, "square", phrases[sign]));

  for (guint i = 0; i < scene->arrows->len; i++)
    {
      const DamierArrow *arrow = &g_array_index (scene->arrows, DamierArrow, i);
      g_autofree char *phrase = NULL;

      if (damier_move_from (&arrow->move) != square)
        continue;
      phrase = speak_arrow (arrow, scene->geometry.rules, position);
      append_phrase (text, ", ", phrase);
    }
  append_badges (text, scene, position, square);
  return g_string_free (text, FALSE);
}

static void
describe_diagram (DamierAccess *self, const DamierScene *scene, const DamierPosition *position)
{
  const DamierRules *rules = scene->geometry.rules;
  g_autofree char *black = damier_speak_pieces (rules, position, DAMIER_BLACK);
  g_autofree char *white = damier_speak_pieces (rules, position, DAMIER_WHITE);
  g_autoptr (GString) text = g_string_new (black);

  append_phrase (text, " ", white);
  DAMIER_FOR_EACH_SQUARE (square, rules->squares)
    {
      g_autofree char *marks = speak_marks (scene, position, square);

      if (*marks != '\0')
        g_string_append_printf (text, " %s, %s.", damier_square_name (rules, square), marks);
    }
  describe (self->board, text->str);
}

/* Takes `text`, and returns whether it differs from what was there. */
static gboolean
replace (char **kept, char *text)
{
  gboolean differs = g_strcmp0 (*kept, text) != 0;

  g_free (*kept);
  *kept = text;
  return differs;
}

void
damier_access_update (DamierAccess *self,
                      const DamierScene *scene,
                      const DamierPosition *position,
                      gboolean is_diagram)
{
  const DamierRules *rules = is_diagram ? NULL : scene->geometry.rules;
  gboolean is_new_view = rules != self->rules || scene->geometry.bottom_side != self->bottom_side;

  if (rules != self->rules)
    {
      set_rules (self, rules);
      describe (self->board, NULL);
    }
  if (is_diagram)
    {
      describe_diagram (self, scene, position);
      return;
    }

  DAMIER_FOR_EACH_SQUARE (index, rules->squares)
    {
      Square *square = &self->squares[index];

      if (replace (&square->name, damier_speak_square (rules, position, index)))
        gtk_accessible_update_property (GTK_ACCESSIBLE (square->widget),
                                        GTK_ACCESSIBLE_PROPERTY_LABEL, square->name, -1);
      if (replace (&square->marks, speak_marks (scene, position, index)) &&
          (index != self->cursor || !self->is_speaking))
        describe (square->widget, square->marks);
    }
  self->bottom_side = scene->geometry.bottom_side;
  if (is_new_view)
    bring_cursor_to_pieces (self, &scene->geometry, position->pieces[self->bottom_side]);
}

void
damier_access_allocate (DamierAccess *self, DamierCanvas *canvas, const DamierGeometry *geometry)
{
  DAMIER_FOR_EACH_SQUARE (square, self->rules != NULL ? self->rules->squares : 0)
    {
      GtkAllocation box = damier_canvas_get_square_box (canvas, geometry, square);

      gtk_widget_size_allocate (self->squares[square].widget, &box, -1);
    }
}

#if GTK_CHECK_VERSION(4, 14, 0)
void
damier_access_say (GtkWidget *focus, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (focus), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

static void
say (DamierAccess *self, const char *text)
{
  if (gtk_widget_get_mapped (self->board))
    damier_access_say (self->board, text);
}
#else
/* A screen reader speaks the focused widget's description when it changes. */
static void
describe_anew (GtkWidget *widget, const char *text)
{
  describe (widget, NULL);
  describe (widget, text);
}

static void
forget (GtkWidget *widget)
{
  describe (widget, gtk_widget_get_tooltip_text (widget));
}

void
damier_access_say (GtkWidget *focus, const char *text)
{
  GtkWidget *widget = GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus;
  GtkEventController *watcher = g_object_get_data (G_OBJECT (widget), "damier-announce");

  describe_anew (widget, text);
  if (watcher != NULL)
    return;

  watcher = gtk_event_controller_focus_new ();
  g_signal_connect_swapped (watcher, "leave", G_CALLBACK (forget), widget);
  g_object_set_data (G_OBJECT (widget), "damier-announce", watcher);
  gtk_widget_add_controller (widget, watcher);
}

/* The description of a graph or a list of moves follows the game, and speaks for itself. */
static gboolean
describes_its_state (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  return role == GTK_ACCESSIBLE_ROLE_SLIDER || role == GTK_ACCESSIBLE_ROLE_GROUP;
}

static void
say (DamierAccess *self, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (self->board);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (self->rules == NULL)
    return;

  if (focus == NULL || gtk_widget_is_ancestor (focus, self->board))
    describe_anew (self->squares[self->cursor].widget, text);
  else if (gtk_widget_get_mapped (self->board) && !describes_its_state (focus))
    damier_access_say (focus, text);
}
#endif

static void
say_pending (gpointer data)
{
  DamierAccess *self = data;

  self->pending_id = 0;
  self->is_speaking = self->rules != NULL;
  say (self, self->pending->str);
  g_string_truncate (self->pending, 0);
}

/* A voice pauses only at punctuation. */
static gboolean
ends_in_a_pause (const GString *text)
{
  const char *last = g_utf8_find_prev_char (text->str, text->str + text->len);

  return last != NULL && g_utf8_strchr (".!?:…", -1, g_utf8_get_char (last)) != NULL;
}

void
damier_access_announce (DamierAccess *self, const char *text)
{
  if (text == NULL || *text == '\0' || g_str_has_suffix (self->pending->str, text))
    return;

  append_phrase (self->pending, ends_in_a_pause (self->pending) ? " " : ". ", text);
  if (self->pending_id == 0)
    self->pending_id = g_idle_add_once (say_pending, self);
}
