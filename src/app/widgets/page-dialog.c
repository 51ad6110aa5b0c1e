#include "app/widgets/page-dialog.h"

#include "app/widgets/toasts.h"

typedef struct
{
  GtkOverlay *overlay;
} DamierPageDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (DamierPageDialog, damier_page_dialog, ADW_TYPE_WINDOW)

static void
damier_page_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DamierPageDialogPrivate *priv =
      damier_page_dialog_get_instance_private (DAMIER_PAGE_DIALOG (object));

  gtk_overlay_set_child (priv->overlay, g_value_get_object (value));
}

static void
damier_page_dialog_class_init (DamierPageDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = damier_page_dialog_set_property;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_object ("page", NULL, NULL,
                                                        ADW_TYPE_PREFERENCES_PAGE,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (DAMIER_TYPE_TOASTS);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/widgets/page-dialog.ui");
  gtk_widget_class_bind_template_child_private (widget_class, DamierPageDialog, overlay);
}

static void
damier_page_dialog_init (DamierPageDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
