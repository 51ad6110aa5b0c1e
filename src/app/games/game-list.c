#include "config.h"

#include "app/games/game-list.h"

#include <glib/gi18n.h>

#include "app/games/game-row.h"
#include "app/widgets/scroll.h"

struct _DamierGameList
{
  AdwBin parent_instance;

  DamierContext *context;
  gboolean is_selecting;

  GtkListView *view;
  GtkNoSelection *games;
};

G_DEFINE_FINAL_TYPE (DamierGameList, damier_game_list, ADW_TYPE_BIN)

enum
{
  PROP_SELECTING = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint activated_signal;

static void
on_setup (DamierGameList *self, GtkListItem *item)
{
  GtkWidget *row = damier_game_row_new (self->context);

  g_object_bind_property (self, "selecting", row, "selecting", G_BINDING_SYNC_CREATE);
  gtk_list_item_set_child (item, row);
}

static void
on_bind (DamierGameList *self, GtkListItem *item)
{
  damier_game_row_set_game (DAMIER_GAME_ROW (gtk_list_item_get_child (item)),
                            gtk_list_item_get_item (item));
}

static void
on_unbind (DamierGameList *self, GtkListItem *item)
{
  damier_game_row_set_game (DAMIER_GAME_ROW (gtk_list_item_get_child (item)), NULL);
}

static void
on_activated (DamierGameList *self, guint position)
{
  g_autoptr (DamierListedGame) game = g_list_model_get_item (G_LIST_MODEL (self->games), position);

  if (self->is_selecting)
    damier_listed_game_set_checked (game, !damier_listed_game_is_checked (game));
  else
    g_signal_emit (self, activated_signal, 0, game);
}

/* The focus is on a row's parent, which the row's own shortcuts would never hear. */
static gboolean
activate_on_focused_row (GtkWidget *widget, GVariant *action, gpointer data)
{
  DamierGameList *self = DAMIER_GAME_LIST (widget);
  GtkWidget *item = gtk_widget_get_focus_child (GTK_WIDGET (self->view));

  return item != NULL && !self->is_selecting &&
         gtk_widget_activate_action (gtk_widget_get_first_child (item),
                                     g_variant_get_string (action, NULL), NULL);
}

static void
damier_game_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, DAMIER_GAME_LIST (object)->is_selecting);
}

static void
damier_game_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DAMIER_GAME_LIST (object)->is_selecting = g_value_get_boolean (value);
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

  properties[PROP_SELECTING] = g_param_spec_boolean ("selecting", NULL, NULL, FALSE,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  activated_signal = g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, DAMIER_TYPE_LISTED_GAME);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_F2, 0, activate_on_focused_row, "s",
                                "row.rename");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, activate_on_focused_row, "s",
                                "row.delete");

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/games/game-list.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierGameList, view);
  gtk_widget_class_bind_template_child (widget_class, DamierGameList, games);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
damier_game_list_init (DamierGameList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  damier_scroll_halt_when_shrunk (self->view);
}

void
damier_game_list_set_games (DamierGameList *self, GListModel *games)
{
  gtk_no_selection_set_model (self->games, games);
}

void
damier_game_list_scroll_to_top (DamierGameList *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->games)) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", 0);
}

GPtrArray *
damier_game_list_collect (DamierGameList *self, gboolean only_checked)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->games)); i++)
    {
      g_autoptr (DamierListedGame) game = g_list_model_get_item (G_LIST_MODEL (self->games), i);

      if (!only_checked || damier_listed_game_is_checked (game))
        g_ptr_array_add (games, g_steal_pointer (&game));
    }
  return games;
}

char *
damier_game_list_describe_count (DamierGameList *self, guint total)
{
  guint listed = g_list_model_get_n_items (G_LIST_MODEL (self->games));

  if (listed == total)
    return g_strdup_printf (ngettext ("%u game", "%u games", total), total);
  return g_strdup_printf (ngettext ("%u of %u game", "%u of %u games", total), listed, total);
}
