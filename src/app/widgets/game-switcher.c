#include "config.h"

#include "app/widgets/game-switcher.h"

#include <glib/gi18n.h>

#include "app/widgets/row-layout.h"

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

/* It wraps, so that all the games fit a narrow window in any language. */
static GtkWidget *
append_label (GtkWidget *box, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);

  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static GtkWidget *
create_button (const DamierRules *rules)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, NULL);

  append_label (box, _ (rules->name));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (rules->name), -1);
  if (rules->subtitle != NULL)
    {
      gtk_widget_add_css_class (append_label (box, _ (rules->subtitle)), "caption");
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      _ (rules->subtitle), -1);
    }
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", rules->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "switcher.variant");
  return button;
}

static void
damier_game_switcher_init (DamierGameSwitcher *self)
{
  self->rules = damier_rules_all ()[0];
  gtk_widget_set_layout_manager (GTK_WIDGET (self), damier_row_layout_new ());
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (GTK_WIDGET (self), "game-switcher");
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    gtk_box_append (GTK_BOX (self), create_button (*rules));
}
