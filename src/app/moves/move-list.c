#include "app/moves/move-list.h"

#include "app/moves/move-row.h"
#include "app/widgets/long-list.h"
#include "play/move-text.h"

struct _DamierMoveList
{
  AdwBin parent_instance;

  DamierMatch *match;
  DamierGame *game;
  GSignalGroup *game_signals;
  GArray *sheet;

  DamierLongList *view;
  GtkWidget *placeholder;
};

G_DEFINE_FINAL_TYPE (DamierMoveList, damier_move_list, ADW_TYPE_BIN)

static void
fill_row (gpointer data, GtkWidget *row, guint index)
{
  DamierMoveList *self = data;

  damier_move_row_show (DAMIER_MOVE_ROW (row), self->game,
                        &g_array_index (self->sheet, DamierSheetLine, index));
}

static void
refill (DamierMoveList *self)
{
  g_autofree char *place = damier_describe_cursor (self->game);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, place,
                                  -1);
  damier_long_list_refill (self->view);
}

/* The rows are refilled in place, so that the list keeps its scroll position. */
static void
on_tree_changed (DamierMoveList *self)
{
  guint before = damier_long_list_get_n_rows (self->view);
  guint kept;

  g_clear_pointer (&self->sheet, g_array_unref);
  self->sheet = damier_score_sheet_new (self->game);
  kept = MIN (before, self->sheet->len);
  damier_long_list_splice (self->view, kept, before - kept, self->sheet->len - kept);
  gtk_widget_set_visible (self->placeholder, self->sheet->len == 0);
  refill (self);
}

static guint
find_cursor (DamierMoveList *self)
{
  const DamierNode *cursor = damier_game_get_cursor (self->game);

  for (guint i = 0; i < self->sheet->len; i++)
    {
      const DamierSheetLine *line = &g_array_index (self->sheet, DamierSheetLine, i);

      if (line->moves[0] == cursor || line->moves[1] == cursor)
        return i;
    }
  return 0;
}

static void
scroll_to_cursor (DamierMoveList *self)
{
  if (self->sheet != NULL)
    damier_long_list_scroll_to (self->view, find_cursor (self));
}

static void
on_cursor_changed (DamierMoveList *self)
{
  refill (self);
  scroll_to_cursor (self);
}

void
damier_move_list_set_match (DamierMoveList *self, DamierMatch *match)
{
  g_set_object (&self->match, match);
  self->game = damier_match_get_game (match);
  g_signal_group_set_target (self->game_signals, self->game);
  on_tree_changed (self);
  on_cursor_changed (self);
}

static void
on_chosen (DamierMoveList *self, DamierNode *node)
{
  damier_match_go_to (self->match, node);
}

static GtkWidget *
create_row (gpointer self)
{
  GtkWidget *row = g_object_new (DAMIER_TYPE_MOVE_ROW, NULL);

  g_signal_connect_swapped (row, "chosen", G_CALLBACK (on_chosen), self);
  return row;
}

static void
damier_move_list_dispose (GObject *object)
{
  DamierMoveList *self = DAMIER_MOVE_LIST (object);

  G_OBJECT_CLASS (damier_move_list_parent_class)->dispose (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);
}

static void
damier_move_list_finalize (GObject *object)
{
  DamierMoveList *self = DAMIER_MOVE_LIST (object);

  g_clear_pointer (&self->sheet, g_array_unref);

  G_OBJECT_CLASS (damier_move_list_parent_class)->finalize (object);
}

static void
damier_move_list_class_init (DamierMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_move_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = damier_move_list_finalize;
  /* A current AdwBin offers the focus only to its child. */
  widget_class->focus = GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->focus;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "play.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "play.next", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, 0, "play.switch-line", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, 0, "play.switch-line", "i", 1);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_type_ensure (DAMIER_TYPE_LONG_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/moves/move-list.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierMoveList, view);
  gtk_widget_class_bind_template_child (widget_class, DamierMoveList, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, scroll_to_cursor);
}

static void
damier_move_list_init (DamierMoveList *self)
{
  static const DamierRowFuncs rows = { create_row, fill_row };

  gtk_widget_init_template (GTK_WIDGET (self));
  damier_long_list_set_rows (self->view, &rows, self);

  self->game_signals = g_signal_group_new (DAMIER_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "tree-changed", G_CALLBACK (on_tree_changed),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor",
                                  G_CALLBACK (on_cursor_changed), self);
}
