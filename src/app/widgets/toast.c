#include "app/widgets/toast.h"

struct _DamierToast
{
  GtkWidget parent_instance;

  GClosure *closure;
  guint timeout_id;

  GtkLabel *label;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (DamierToast, damier_toast, GTK_TYPE_WIDGET)

static guint dismissed_signal;

static void
forget (DamierToast *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_pointer (&self->closure, g_closure_unref);
}

void
damier_toast_dismiss (DamierToast *self)
{
  forget (self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, dismissed_signal, 0);
}

/* It waits for someone who is pointing at it, or has tabbed into it. */
static gboolean
on_time_up (gpointer self)
{
  if (gtk_widget_get_state_flags (self) & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN))
    return G_SOURCE_CONTINUE;
  damier_toast_dismiss (self);
  return G_SOURCE_REMOVE;
}

void
damier_toast_show (DamierToast *self,
                   const char *text,
                   const char *button,
                   GClosure *closure,
                   guint seconds)
{
  forget (self);
  if (closure != NULL)
    {
      self->closure = g_closure_ref (closure);
      g_closure_sink (closure);
      g_closure_set_marshal (closure, g_cclosure_marshal_VOID__VOID);
    }
  if (seconds > 0)
    self->timeout_id = g_timeout_add (1000 * seconds, on_time_up, self);
  gtk_label_set_text (self->label, text);
  gtk_button_set_label (self->button, button ?: "");
  gtk_widget_set_visible (GTK_WIDGET (self->button), button != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

const char *
damier_toast_get_text (DamierToast *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) ? gtk_label_get_text (self->label) : NULL;
}

GClosure *
damier_toast_get_closure (DamierToast *self)
{
  return self->closure;
}

/* Dismissed first, since what the button does may have news of its own. */
static void
on_clicked (DamierToast *self)
{
  g_autoptr (GClosure) closure = g_steal_pointer (&self->closure);
  g_auto (GValue) instance = G_VALUE_INIT;

  damier_toast_dismiss (self);
  g_value_init_from_instance (&instance, self);
  if (closure != NULL)
    g_closure_invoke (closure, NULL, 1, &instance, NULL);
}

static void
damier_toast_dispose (GObject *object)
{
  GtkWidget *child;

  forget (DAMIER_TOAST (object));
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (damier_toast_parent_class)->dispose (object);
}

static void
damier_toast_class_init (DamierToastClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_toast_dispose;
  dismissed_signal = g_signal_new ("dismissed", DAMIER_TYPE_TOAST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "toast");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/widgets/toast.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierToast, label);
  gtk_widget_class_bind_template_child (widget_class, DamierToast, button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, damier_toast_dismiss);
}

static void
damier_toast_init (DamierToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
