#include "app/widgets/appearance.h"

static void
follow (GSettings *settings, gpointer widget, const char *key)
{
  g_settings_bind (settings, key, widget, key,
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
}

void
damier_settings_bind_board (GSettings *settings, DamierBoard *board)
{
  static const char *const keys[] = { "theme", "square-names", "move-marks", "animation", "sound" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    follow (settings, board, keys[i]);
}

void
damier_settings_bind_theme (GSettings *settings, gpointer widget)
{
  follow (settings, widget, "theme");
}

void
damier_settings_add_actions (GSettings *settings, GtkWidget *widget, const char *const *keys)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (; *keys != NULL; keys++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, *keys);

      g_action_map_add_action (G_ACTION_MAP (group), action);
    }
  gtk_widget_insert_action_group (widget, "settings", G_ACTION_GROUP (group));
}
