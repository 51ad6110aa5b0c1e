#include "config.h"

#include "app/games/game-list.h"

#include <glib/gi18n.h>

#include "app/games/game-row.h"
#include "app/widgets/long-list.h"

struct _DamierGameList
{
  AdwBin parent_instance;

  DamierContext *context;
  GListModel *games;
  gboolean is_selecting;
  GHashTable *checked; /* a set of DamierListedGames, listed now or not */
  guint last_focused;  /* where Tab comes back in */

  DamierLongList *view;
};

G_DEFINE_FINAL_TYPE (DamierGameList, damier_game_list, ADW_TYPE_BIN)

enum
{
  PROP_SELECTING = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint activated_signal;
static guint checks_changed_signal;

static guint
count (DamierGameList *self)
{
  return damier_long_list_get_n_rows (self->view);
}

static void
report_checks (DamierGameList *self)
{
  damier_long_list_refill (self->view);
  g_signal_emit (self, checks_changed_signal, 0);
}

static void
on_activated (DamierGameList *self, DamierGameRow *row)
{
  g_autoptr (DamierListedGame) game = g_object_ref (damier_game_row_get_game (row));

  self->last_focused = damier_long_list_get_index (self->view, GTK_WIDGET (row));
  if (!self->is_selecting)
    {
      g_signal_emit (self, activated_signal, 0, game);
      return;
    }
  if (!g_hash_table_remove (self->checked, game))
    g_hash_table_add (self->checked, g_object_ref (game));
  report_checks (self);
}

static GtkWidget *
get_focused_row (DamierGameList *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self->view));
}

static GtkWidget *
create_row (gpointer data)
{
  DamierGameList *self = data;
  GtkWidget *row = damier_game_row_new (self->context);

  g_signal_connect_swapped (row, "activated", G_CALLBACK (on_activated), self);
  return row;
}

static void
fill_row (gpointer data, GtkWidget *row, guint index)
{
  DamierGameList *self = data;
  g_autoptr (DamierListedGame) game = g_list_model_get_item (self->games, index);

  damier_game_row_show (DAMIER_GAME_ROW (row), game, self->is_selecting,
                        g_hash_table_contains (self->checked, game));
}

/* Takes the nearest row that there is. */
static gboolean
focus_row (DamierGameList *self, gint64 wanted, GtkDirectionType direction)
{
  if (count (self) == 0)
    return FALSE;

  self->last_focused = (guint) CLAMP (wanted, 0, count (self) - 1);
  damier_long_list_scroll_to (self->view, self->last_focused);
  return gtk_widget_child_focus (damier_long_list_get_row (self->view, self->last_focused),
                                 direction);
}

/* GTK would look only among the rows in view. */
static gboolean
damier_game_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  DamierGameList *self = DAMIER_GAME_LIST (widget);
  GtkWidget *row = get_focused_row (self);
  gint64 index = damier_long_list_get_index (self->view, row);

  if (row == NULL)
    return focus_row (self, self->last_focused, direction);
  if (gtk_widget_child_focus (row, direction))
    return TRUE;
  if (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT)
    return FALSE;

  index += direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN ? 1 : -1;
  if (index >= 0 && index < count (self))
    return focus_row (self, index, direction);
  return direction == GTK_DIR_UP || direction == GTK_DIR_DOWN;
}

/* How many rows a key moves the focus by. */
static gint64
get_stride (DamierGameList *self, guint key)
{
  int page = MAX (1, gtk_widget_get_height (GTK_WIDGET (self)) /
                         MAX (1, gtk_widget_get_allocated_height (get_focused_row (self))));

  switch (key)
    {
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Up:
      return -page;
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Page_Down:
      return page;
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      return -(gint64) count (self);
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      return count (self);
    default:
      return 0;
    }
}

/* The scrolled window would take these keys, and leave the focus behind. */
static gboolean
on_key_pressed (DamierGameList *self, guint key)
{
  GtkWidget *row = get_focused_row (self);
  gint64 stride = row != NULL ? get_stride (self, key) : 0;

  if (stride != 0)
    focus_row (self, damier_long_list_get_index (self->view, row) + stride, GTK_DIR_DOWN);
  return stride != 0;
}

static gboolean
act_on_focused_row (GtkWidget *widget, GVariant *action, gpointer data)
{
  DamierGameList *self = DAMIER_GAME_LIST (widget);

  return get_focused_row (self) != NULL && !self->is_selecting &&
         gtk_widget_activate_action (get_focused_row (self), g_variant_get_string (action, NULL),
                                     NULL);
}

/* Only a saved game is the same object each time that it is listed. */
static guint
find_game (DamierGameList *self, DamierListedGame *game, guint first, guint end)
{
  for (guint i = first; i < end && damier_listed_game_get_name (game) != NULL; i++)
    {
      g_autoptr (DamierListedGame) listed = g_list_model_get_item (self->games, i);

      if (listed == game)
        return i;
    }
  return DAMIER_NO_ROW;
}

/* The focus stays with its game, or else goes to the one that takes its place. */
static void
on_games_changed (DamierGameList *self, guint position, guint removed, guint added)
{
  GtkWidget *row = get_focused_row (self);
  guint old = damier_long_list_get_index (self->view, row);
  guint new;

  damier_long_list_splice (self->view, position, removed, added);
  self->last_focused = MIN (self->last_focused, position);
  if (row == NULL || damier_long_list_get_index (self->view, row) != DAMIER_NO_ROW)
    return;

  new = find_game (self, damier_game_row_get_game (DAMIER_GAME_ROW (row)), position,
                   position + added);
  if (new != DAMIER_NO_ROW)
    damier_long_list_renumber (self->view, row, new);
  else
    focus_row (self, MIN (old, position + added), GTK_DIR_DOWN);
}

static void
damier_game_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, DAMIER_GAME_LIST (object)->is_selecting);
}

static void
damier_game_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DamierGameList *self = DAMIER_GAME_LIST (object);

  if (self->is_selecting == g_value_get_boolean (value))
    return;

  self->is_selecting = !self->is_selecting;
  g_hash_table_remove_all (self->checked);
  report_checks (self);
}

static void
damier_game_list_finalize (GObject *object)
{
  DamierGameList *self = DAMIER_GAME_LIST (object);

  g_clear_object (&self->games);
  g_hash_table_unref (self->checked);

  G_OBJECT_CLASS (damier_game_list_parent_class)->finalize (object);
}

void
damier_game_list_set_context (DamierGameList *self, DamierContext *context)
{
  self->context = context;
}

static void
damier_game_list_class_init (DamierGameListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = damier_game_list_get_property;
  object_class->set_property = damier_game_list_set_property;
  object_class->finalize = damier_game_list_finalize;
  widget_class->focus = damier_game_list_focus;

  properties[PROP_SELECTING] = g_param_spec_boolean ("selecting", NULL, NULL, FALSE,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  activated_signal = g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, DAMIER_TYPE_LISTED_GAME);
  checks_changed_signal = g_signal_new ("checks-changed", G_TYPE_FROM_CLASS (klass),
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_F2, 0, act_on_focused_row, "s", "row.rename");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, act_on_focused_row, "s",
                                "row.delete");

  g_type_ensure (DAMIER_TYPE_LONG_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/games/game-list.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierGameList, view);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
damier_game_list_init (DamierGameList *self)
{
  static const DamierRowFuncs rows = { create_row, fill_row };

  self->checked = g_hash_table_new_full (damier_listed_game_hash, damier_listed_game_equal,
                                         g_object_unref, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  damier_long_list_set_rows (self->view, &rows, self);
}

void
damier_game_list_set_games (DamierGameList *self, GListModel *games)
{
  if (self->games != NULL)
    g_signal_handlers_disconnect_by_data (self->games, self);
  g_set_object (&self->games, games);
  if (games != NULL)
    g_signal_connect_object (games, "items-changed", G_CALLBACK (on_games_changed), self,
                             G_CONNECT_SWAPPED);
  on_games_changed (self, 0, count (self), games != NULL ? g_list_model_get_n_items (games) : 0);
}

void
damier_game_list_scroll_to_top (DamierGameList *self)
{
  damier_long_list_scroll_to (self->view, 0);
}

void
damier_game_list_check_all (DamierGameList *self)
{
  for (guint i = 0; i < count (self); i++)
    g_hash_table_add (self->checked, g_list_model_get_item (self->games, i));
  report_checks (self);
}

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return (int) damier_listed_game_get_index (*(DamierListedGame *const *) a) -
         (int) damier_listed_game_get_index (*(DamierListedGame *const *) b);
}

GPtrArray *
damier_game_list_collect_all_checked (DamierGameList *self)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);
  GHashTableIter each;
  gpointer game;

  g_hash_table_iter_init (&each, self->checked);
  while (g_hash_table_iter_next (&each, &game, NULL))
    g_ptr_array_add (games, g_object_ref (game));
  g_ptr_array_sort (games, compare_indexes);
  return games;
}

GPtrArray *
damier_game_list_collect (DamierGameList *self, gboolean only_checked)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  if (only_checked && g_hash_table_size (self->checked) == 0)
    return games;

  for (guint i = 0; i < count (self); i++)
    {
      g_autoptr (DamierListedGame) game = g_list_model_get_item (self->games, i);

      if (!only_checked || g_hash_table_contains (self->checked, game))
        g_ptr_array_add (games, g_steal_pointer (&game));
    }
  return games;
}

char *
damier_game_list_describe_count (DamierGameList *self, guint total)
{
  guint listed = count (self);

  if (listed == total)
    return g_strdup_printf (ngettext ("%u game", "%u games", total), total);
  return g_strdup_printf (ngettext ("%u of %u game", "%u of %u games", total), listed, total);
}
