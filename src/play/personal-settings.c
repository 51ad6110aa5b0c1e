#include "play/personal-settings.h"

/* The others, such as the language and the window's size, are the computer's. */
static const char *const personal_keys[] = {
  "coach", "level",        "own-name",   "side",  "against-computer", "variant",  "choices",
  "clock", "square-names", "move-marks", "place", "flipped",          "analysis", "review-details",
};

void
damier_personal_settings_put_away (GSettings *settings, DamierProgress *store, const char *group)
{
  for (gsize i = 0; i < G_N_ELEMENTS (personal_keys); i++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (settings, personal_keys[i]);
      g_autofree char *text = value != NULL ? g_variant_print (value, FALSE) : NULL;

      damier_progress_set_string (store, group, personal_keys[i], text);
    }
}

/* NULL when the text is no value of that key. */
static GVariant *
parse_setting (GSettings *settings, const char *name, const char *text)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) key = NULL;
  g_autoptr (GVariant) value = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  key = g_settings_schema_get_key (schema, name);
  value =
      g_variant_parse (g_settings_schema_key_get_value_type (key), text ?: "", NULL, NULL, NULL);
  return value != NULL && g_settings_schema_key_range_check (key, value) ? g_steal_pointer (&value)
                                                                         : NULL;
}

void
damier_personal_settings_bring_out (GSettings *settings, DamierProgress *store, const char *group)
{
  for (gsize i = 0; i < G_N_ELEMENTS (personal_keys); i++)
    {
      g_autofree char *text = damier_progress_get_string (store, group, personal_keys[i]);
      g_autoptr (GVariant) value = parse_setting (settings, personal_keys[i], text);

      if (value != NULL)
        g_settings_set_value (settings, personal_keys[i], value);
      else
        g_settings_reset (settings, personal_keys[i]);
    }
}

void
damier_personal_settings_sign (DamierProgress *store, const char *group, const char *name)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new_string (name));
  g_autofree char *text = g_variant_print (value, FALSE);

  damier_progress_set_string (store, group, "own-name", text);
}
