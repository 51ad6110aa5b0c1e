#include "config.h"

#include "app/play/tool-bar.h"

#include <glib/gi18n.h>

#include "app/moves/note-editor.h"
#include "app/widgets/main-window.h"

struct _DamierToolBar
{
  GtkBox parent_instance;

  DamierMatch *match;
  GSimpleAction *coach_action;

  GtkWidget *threat_button;
  GtkWidget *pause_button;
  GtkMenuButton *note_button;
  GtkMenuButton *menu_button;
  GMenuModel *game_menu;
};

G_DEFINE_FINAL_TYPE (DamierToolBar, damier_tool_bar, GTK_TYPE_BOX)

/* One button pauses and resumes, and keeps its place so that a second click lands on it too. */
static void
show_pause_button (DamierToolBar *self)
{
  gboolean has_clocks = damier_match_can (self->match, DAMIER_ACTION_SAY_TIME);
  gboolean is_paused = damier_match_can (self->match, DAMIER_ACTION_RESUME);
  const char *name = is_paused ? _ ("Start the Clocks") : _ ("Pause the Clocks");
  const char *action = is_paused ? "play.resume" : "play.pause";

  gtk_widget_set_visible (self->pause_button, has_clocks);
  if (!has_clocks ||
      g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (self->pause_button)), action) == 0)
    return;

  g_object_set (self->pause_button, "tooltip-text", name, "action-name", action, "icon-name",
                is_paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic",
                NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->pause_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* The coach never plays with clocks, so its button takes the place of theirs. */
static void
show_coach (DamierToolBar *self)
{
  DamierCoach *coach = damier_match_get_coach (self->match);

  gtk_widget_set_visible (self->threat_button, damier_coach_plays_along (coach));
  g_simple_action_set_enabled (self->coach_action, damier_coach_can_play_along (coach));
  g_simple_action_set_state (self->coach_action,
                             g_variant_new_boolean (damier_coach_plays_along (coach)));
}

static void
on_coach_toggled (DamierToolBar *self, GVariant *state)
{
  damier_coach_set_plays_along (damier_match_get_coach (self->match),
                                g_variant_get_boolean (state));
}

void
damier_tool_bar_set_match (DamierToolBar *self, DamierMatch *match)
{
  g_set_object (&self->match, match);
  g_signal_connect_object (match, "notify::actions", G_CALLBACK (show_pause_button), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (damier_match_get_coach (match), "changed", G_CALLBACK (show_coach), self,
                           G_CONNECT_SWAPPED);
  gtk_menu_button_popdown (self->note_button);
  show_pause_button (self);
  show_coach (self);
}

void
damier_tool_bar_edit_comment (DamierToolBar *self)
{
  gtk_menu_button_popup (self->note_button);
}

static void
focus_board (GtkWidget *widget)
{
  if (gtk_widget_get_mapped (widget))
    damier_show_place (widget, "play");
}

static gboolean
leave_button (gpointer button)
{
  if (gtk_widget_get_focus_child (button) != NULL)
    focus_board (button);
  return G_SOURCE_REMOVE;
}

/* A current GTK gives the focus to the button just after its popover has closed. */
static void
on_popover_closed (GtkWidget *button)
{
  focus_board (button);
  g_idle_add_full (G_PRIORITY_HIGH, leave_button, g_object_ref (button), g_object_unref);
}

static void
return_focus_to_board (GtkMenuButton *button)
{
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (on_popover_closed), button, G_CONNECT_SWAPPED);
}

/* Both popovers are built only when asked for, which spares the launch. */
static void
create_note_editor (GtkMenuButton *button, gpointer self)
{
  gtk_menu_button_set_popover (
      button, damier_note_editor_new (damier_match_get_game (DAMIER_TOOL_BAR (self)->match)));
  return_focus_to_board (button);
}

static void
create_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  gtk_menu_button_set_menu_model (button, DAMIER_TOOL_BAR (self)->game_menu);
  return_focus_to_board (button);
}

static void
damier_tool_bar_dispose (GObject *object)
{
  g_clear_object (&DAMIER_TOOL_BAR (object)->match);
  g_clear_object (&DAMIER_TOOL_BAR (object)->coach_action);
  G_OBJECT_CLASS (damier_tool_bar_parent_class)->dispose (object);
}

static void
damier_tool_bar_class_init (DamierToolBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_tool_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/play/tool-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierToolBar, threat_button);
  gtk_widget_class_bind_template_child (widget_class, DamierToolBar, pause_button);
  gtk_widget_class_bind_template_child (widget_class, DamierToolBar, note_button);
  gtk_widget_class_bind_template_child (widget_class, DamierToolBar, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DamierToolBar, game_menu);
}

static void
damier_tool_bar_init (DamierToolBar *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->coach_action =
      g_simple_action_new_stateful ("plays-along", NULL, g_variant_new_boolean (FALSE));
  g_signal_connect_swapped (self->coach_action, "change-state", G_CALLBACK (on_coach_toggled),
                            self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->coach_action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "coach", G_ACTION_GROUP (actions));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->note_button, create_note_editor, self, NULL);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
}
