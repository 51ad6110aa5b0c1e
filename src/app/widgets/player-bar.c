#include "app/widgets/player-bar.h"

#include "store/search.h"

struct _DamierPlayerBar
{
  GtkBox parent_instance;

  DamierProgress *session;
  const char *group;
  char *player; /* as the session last had it */
  GSimpleAction *side;

  GtkEditable *entry;
  GtkMenuButton *side_button;
  GMenuModel *sides; /* any, then in DamierSide's order */
};

G_DEFINE_FINAL_TYPE (DamierPlayerBar, damier_player_bar, GTK_TYPE_BOX)

static guint dismissed_signal;

static void
read_side (DamierPlayerBar *self)
{
  int side =
      damier_progress_get_int (self->session, self->group, DAMIER_SEARCH_SIDE, DAMIER_SEARCH_ANY);
  g_autofree char *label = NULL;

  if (side != DAMIER_BLACK && side != DAMIER_WHITE)
    side = DAMIER_SEARCH_ANY;
  g_simple_action_set_state (self->side, g_variant_new_int32 (side));
  g_menu_model_get_item_attribute (self->sides, side + 1, G_MENU_ATTRIBUTE_LABEL, "s", &label);
  if (g_strcmp0 (gtk_menu_button_get_label (self->side_button), label) != 0)
    gtk_menu_button_set_label (self->side_button, label);
}

static void
read_session (DamierPlayerBar *self)
{
  g_autofree char *before = self->player;

  self->player = damier_progress_get_string (self->session, self->group, DAMIER_SEARCH_PLAYER);
  gtk_widget_set_visible (GTK_WIDGET (self), self->player != NULL);
  read_side (self);

  /* Otherwise the entry may be ahead, with letters that it has not reported yet. */
  g_autofree char *text = g_strdup (self->player != NULL ? self->player : "");
  if (g_strcmp0 (before, self->player) != 0 &&
      !g_str_equal (gtk_editable_get_text (self->entry), text))
    gtk_editable_set_text (self->entry, text);
}

static void
on_session_changed (DamierPlayerBar *self, const char *group)
{
  if (group == NULL || g_str_equal (group, self->group))
    read_session (self);
}

static void
on_name_changed (DamierPlayerBar *self)
{
  if (self->player != NULL)
    damier_progress_set_string (self->session, self->group, DAMIER_SEARCH_PLAYER,
                                gtk_editable_get_text (self->entry));
}

static void
on_side_chosen (DamierPlayerBar *self, GVariant *side)
{
  damier_progress_set_int (self->session, self->group, DAMIER_SEARCH_SIDE,
                           g_variant_get_int32 (side));
}

static void
on_escape (DamierPlayerBar *self)
{
  g_signal_emit (self, dismissed_signal, 0);
  damier_player_bar_set_wanted (self, FALSE);
}

void
damier_player_bar_bind (DamierPlayerBar *self, DamierProgress *session, const char *group)
{
  self->session = g_object_ref (session);
  self->group = group;
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  read_session (self);
}

void
damier_player_bar_set_wanted (DamierPlayerBar *self, gboolean is_wanted)
{
  damier_search_set_by_player (self->session, self->group, is_wanted);
  if (is_wanted)
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
damier_player_bar_finalize (GObject *object)
{
  DamierPlayerBar *self = DAMIER_PLAYER_BAR (object);

  g_clear_object (&self->session);
  g_object_unref (self->side);
  g_free (self->player);

  G_OBJECT_CLASS (damier_player_bar_parent_class)->finalize (object);
}

static void
damier_player_bar_class_init (DamierPlayerBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_player_bar_finalize;

  dismissed_signal = g_signal_new ("dismissed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/widgets/player-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerBar, entry);
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerBar, side_button);
  gtk_widget_class_bind_template_child (widget_class, DamierPlayerBar, sides);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_escape);
}

static void
damier_player_bar_init (DamierPlayerBar *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->side = g_simple_action_new_stateful ("side", G_VARIANT_TYPE_INT32,
                                             g_variant_new_int32 (DAMIER_SEARCH_ANY));
  g_signal_connect_swapped (self->side, "change-state", G_CALLBACK (on_side_chosen), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->side));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "player", G_ACTION_GROUP (actions));
}
