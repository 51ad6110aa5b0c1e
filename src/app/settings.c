#include "app/settings.h"

#include "app/application.h"

GSettings *
damier_settings (void)
{
  return damier_application_get_settings (DAMIER_APPLICATION_DEFAULT);
}

static void
follow (gpointer widget, const char *key)
{
  g_settings_bind (damier_settings (), key, widget, key,
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
}

void
damier_settings_bind_board (DamierBoard *board)
{
  static const char *const keys[] = { "theme", "square-names", "move-marks", "animation", "sound" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    follow (board, keys[i]);
}

void
damier_settings_bind_picture (DamierBoardPicture *picture)
{
  follow (picture, "theme");
}

const DamierRules *
damier_settings_get_rules (void)
{
  g_autofree char *id = g_settings_get_string (damier_settings (), "variant");

  return damier_rules_find (id) ?: damier_rules_all ()[0];
}

void
damier_settings_set_rules (const DamierRules *rules)
{
  if (rules != damier_settings_get_rules ())
    g_settings_set_string (damier_settings (), "variant", rules->id);
}

void
damier_settings_add_actions (GtkWidget *widget, const char *const *keys)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (; *keys != NULL; keys++)
    {
      g_autoptr (GAction) action = g_settings_create_action (damier_settings (), *keys);

      g_action_map_add_action (G_ACTION_MAP (group), action);
    }
  gtk_widget_insert_action_group (widget, "settings", G_ACTION_GROUP (group));
}
