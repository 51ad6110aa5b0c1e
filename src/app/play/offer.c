#include "app/play/offer.h"

struct _DamierOffer
{
  GtkButton parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (DamierOffer, damier_offer, GTK_TYPE_BUTTON)

static void
damier_offer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, gtk_label_get_text (DAMIER_OFFER (object)->label));
}

static void
damier_offer_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_label_set_text (DAMIER_OFFER (object)->label, g_value_get_string (value));
}

static void
damier_offer_class_init (DamierOfferClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = damier_offer_get_property;
  object_class->set_property = damier_offer_set_property;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("text", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/play/offer.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierOffer, label);
}

static void
damier_offer_init (DamierOffer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
