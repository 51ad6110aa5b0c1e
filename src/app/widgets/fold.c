#include "app/widgets/fold.h"

#include <adwaita.h>

struct _DamierFold
{
  GtkBox parent_instance;

  GtkWidget *heading;
  GtkImage *arrow;
  GtkLabel *title;
  AdwBin *slot;
};

G_DEFINE_FINAL_TYPE (DamierFold, damier_fold, GTK_TYPE_BOX)

static guint toggled_signal;

gboolean
damier_fold_is_open (DamierFold *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->slot));
}

void
damier_fold_set_open (DamierFold *self, gboolean is_open)
{
  if (is_open == damier_fold_is_open (self))
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->slot), is_open);
  gtk_image_set_from_icon_name (self->arrow, is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->heading), GTK_ACCESSIBLE_STATE_EXPANDED,
                               is_open, -1);
  g_signal_emit (self, toggled_signal, 0);
}

void
damier_fold_set_has_heading (DamierFold *self, gboolean has_heading)
{
  gtk_widget_set_visible (self->heading, has_heading || !damier_fold_is_open (self));
}

static void
toggle (DamierFold *self)
{
  damier_fold_set_open (self, !damier_fold_is_open (self));
}

DamierFold *
damier_fold_new (const char *title, GtkWidget *content)
{
  DamierFold *self = g_object_new (DAMIER_TYPE_FOLD, NULL);

  gtk_label_set_text (self->title, title);
  adw_bin_set_child (self->slot, content);
  g_object_bind_property (content, "visible", self, "visible", G_BINDING_SYNC_CREATE);
  return self;
}

static void
damier_fold_class_init (DamierFoldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  toggled_signal = g_signal_new ("toggled", DAMIER_TYPE_FOLD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/widgets/fold.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierFold, heading);
  gtk_widget_class_bind_template_child (widget_class, DamierFold, arrow);
  gtk_widget_class_bind_template_child (widget_class, DamierFold, title);
  gtk_widget_class_bind_template_child (widget_class, DamierFold, slot);
  gtk_widget_class_bind_template_callback (widget_class, toggle);
}

static void
damier_fold_init (DamierFold *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
