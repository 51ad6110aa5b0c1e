#include "config.h"

#include "app/shell/welcome.h"

#include <glib/gi18n.h>

#include "app/widgets/appearance.h"
#include "app/widgets/focus.h"

struct _DamierWelcome
{
  AdwBin parent_instance;

  GtkFlowBox *cards;
  GtkWidget *first_button;
};

G_DEFINE_FINAL_TYPE (DamierWelcome, damier_welcome, ADW_TYPE_BIN)

static void
aim_button (GObject *button, const DamierRules *rules, const char *spoken)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", rules->id);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken, -1);
}

static void
add_card (DamierWelcome *self, GSettings *settings, const DamierRules *rules)
{
  g_autoptr (GtkBuilder) card = gtk_builder_new_from_resource ("/ui/shell/welcome-card.ui");
  DamierBoardPicture *picture = DAMIER_BOARD_PICTURE (gtk_builder_get_object (card, "picture"));
  GObject *learn = gtk_builder_get_object (card, "learn");
  g_autofree char *spoken = g_strdup_printf ("%s. %s", _ (rules->name), _ (rules->summary));

  damier_settings_bind_theme (settings, picture);
  damier_board_picture_set_position (picture, rules, NULL);
  damier_board_picture_set_bottom_side (picture, rules->start.to_move);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (card, "name")), _ (rules->name));
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (card, "summary")), _ (rules->summary));
  aim_button (learn, rules, spoken);
  aim_button (gtk_builder_get_object (card, "play"), rules, _ (rules->name));

  gtk_flow_box_append (self->cards, GTK_WIDGET (gtk_builder_get_object (card, "card")));
  if (self->first_button == NULL)
    self->first_button = GTK_WIDGET (learn);
}

static gboolean
damier_welcome_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (DAMIER_WELCOME (widget)->first_button);
}

GtkWidget *
damier_welcome_new (DamierContext *context)
{
  DamierWelcome *self = g_object_new (DAMIER_TYPE_WELCOME, NULL);

  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    add_card (self, damier_context_get_settings (context), *rules);
  return GTK_WIDGET (self);
}

static void
damier_welcome_class_init (DamierWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = damier_focus_inside;
  widget_class->grab_focus = damier_welcome_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/shell/welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierWelcome, cards);
}

static void
damier_welcome_init (DamierWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
