#include "config.h"

#include "app/widgets/game-switcher.h"

#include <glib/gi18n.h>

struct _DamierGameSwitcher
{
  GtkBox parent_instance;

  const DamierRules *rules;
};

G_DEFINE_FINAL_TYPE (DamierGameSwitcher, damier_game_switcher, GTK_TYPE_BOX)

static GParamSpec *variant_property;

const DamierRules *
damier_game_switcher_get_rules (DamierGameSwitcher *self)
{
  return self->rules;
}

static void
damier_game_switcher_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, DAMIER_GAME_SWITCHER (object)->rules->id);
}

static void
damier_game_switcher_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  DamierGameSwitcher *self = DAMIER_GAME_SWITCHER (object);
  const DamierRules *rules = damier_rules_find (g_value_get_string (value));

  if (rules == NULL || rules == self->rules)
    return;
  self->rules = rules;
  g_object_notify_by_pspec (object, variant_property);
}

static void
damier_game_switcher_class_init (DamierGameSwitcherClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = damier_game_switcher_get_property;
  object_class->set_property = damier_game_switcher_set_property;
  variant_property =
      g_param_spec_string ("variant", NULL, NULL, NULL,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, variant_property);
  gtk_widget_class_install_property_action (GTK_WIDGET_CLASS (klass), "switcher.variant",
                                            "variant");
}

/* The names wrap, so that all the games fit a narrow window in any language. */
static GtkWidget *
create_button (const DamierRules *rules)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (_ (rules->name));

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", rules->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "switcher.variant");
  return button;
}

static void
damier_game_switcher_init (DamierGameSwitcher *self)
{
  self->rules = damier_rules_all ()[0];
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  gtk_widget_add_css_class (GTK_WIDGET (self), "game-switcher");
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    gtk_box_append (GTK_BOX (self), create_button (*rules));
}
