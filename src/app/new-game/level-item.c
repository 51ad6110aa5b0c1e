#include "app/new-game/level-item.h"

#include "app/players/face.h"

struct _DamierLevelItem
{
  GtkBox parent_instance;

  GtkImage *face;
  GtkLabel *title;
  GtkWidget *star;
};

G_DEFINE_FINAL_TYPE (DamierLevelItem, damier_level_item, GTK_TYPE_BOX)

void
damier_level_item_show (DamierLevelItem *self, guint level, const char *title, gboolean is_beaten)
{
  damier_show_face (self->face, level);
  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (self->star, is_beaten);
}

static void
damier_level_item_class_init (DamierLevelItemClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/new-game/level-item.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierLevelItem, face);
  gtk_widget_class_bind_template_child (widget_class, DamierLevelItem, title);
  gtk_widget_class_bind_template_child (widget_class, DamierLevelItem, star);
}

static void
damier_level_item_init (DamierLevelItem *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
