#include "app/moves/move-list.h"

#include "app/moves/move-row.h"
#include "app/widgets/scroll.h"
#include "play/move-text.h"

struct _DamierMoveList
{
  AdwBin parent_instance;

  DamierMatch *match;
  DamierGame *game;
  GSignalGroup *game_signals;
  GArray *sheet;
  GPtrArray *items; /* the GtkListItems that have a line now */
  guint scroll_id;

  GtkWidget *view;
  GtkWidget *placeholder;
  /* The view's model only counts the lines. Rows are refilled in place, so that a move neither
   * rebuilds them nor loses the scroll position. */
  GtkStringList *blanks;
};

G_DEFINE_FINAL_TYPE (DamierMoveList, damier_move_list, ADW_TYPE_BIN)

static void
fill (DamierMoveList *self, GtkListItem *item)
{
  guint index = gtk_list_item_get_position (item);

  if (index < self->sheet->len)
    damier_move_row_show (DAMIER_MOVE_ROW (gtk_list_item_get_child (item)), self->game,
                          &g_array_index (self->sheet, DamierSheetLine, index));
}

static void
refill (DamierMoveList *self)
{
  g_autofree char *place = damier_describe_cursor (self->game);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, place,
                                  -1);
  for (guint i = 0; i < self->items->len; i++)
    fill (self, self->items->pdata[i]);
}

static void
on_tree_changed (DamierMoveList *self)
{
  guint before = g_list_model_get_n_items (G_LIST_MODEL (self->blanks));
  g_autoptr (GPtrArray) added = g_ptr_array_new ();
  guint kept;

  g_clear_pointer (&self->sheet, g_array_unref);
  self->sheet = damier_score_sheet_new (self->game);
  kept = MIN (before, self->sheet->len);
  while (kept + added->len < self->sheet->len)
    g_ptr_array_add (added, "");
  g_ptr_array_add (added, NULL);

  gtk_string_list_splice (self->blanks, kept, before - kept, (const char *const *) added->pdata);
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
scroll_to_cursor (gpointer data)
{
  DamierMoveList *self = data;

  self->scroll_id = 0;
  if (self->sheet->len > 0)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", find_cursor (self));
}

/* The view must first have laid out its new rows. */
static void
scroll_soon (DamierMoveList *self)
{
  if (self->scroll_id == 0 && self->game != NULL)
    self->scroll_id = g_idle_add_once (scroll_to_cursor, self);
}

static void
on_cursor_changed (DamierMoveList *self)
{
  refill (self);
  scroll_soon (self);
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

static void
on_setup (DamierMoveList *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (DAMIER_TYPE_MOVE_ROW, NULL);

  g_signal_connect_swapped (row, "chosen", G_CALLBACK (on_chosen), self);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_selectable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

static void
on_bind (DamierMoveList *self, GtkListItem *item)
{
  g_ptr_array_add (self->items, item);
  fill (self, item);
}

static void
on_unbind (DamierMoveList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
damier_move_list_dispose (GObject *object)
{
  DamierMoveList *self = DAMIER_MOVE_LIST (object);

  G_OBJECT_CLASS (damier_move_list_parent_class)->dispose (object);

  g_clear_handle_id (&self->scroll_id, g_source_remove);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->match);
}

static void
damier_move_list_finalize (GObject *object)
{
  DamierMoveList *self = DAMIER_MOVE_LIST (object);

  g_clear_pointer (&self->sheet, g_array_unref);
  g_ptr_array_unref (self->items);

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
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/moves/move-list.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierMoveList, view);
  gtk_widget_class_bind_template_child (widget_class, DamierMoveList, placeholder);
  gtk_widget_class_bind_template_child (widget_class, DamierMoveList, blanks);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, scroll_soon);
}

static void
damier_move_list_init (DamierMoveList *self)
{
  self->items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  damier_scroll_halt_when_shrunk (GTK_LIST_VIEW (self->view));

  self->game_signals = g_signal_group_new (DAMIER_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "tree-changed", G_CALLBACK (on_tree_changed),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify::cursor",
                                  G_CALLBACK (on_cursor_changed), self);
}
