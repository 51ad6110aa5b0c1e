#include "app/shell/toasts.h"

/* Notices that come this close together tell of one event, and are shown in turn. */
#define TOGETHER (250 * G_TIME_SPAN_MILLISECOND)

struct _DamierToasts
{
  GObject parent_instance;

  AdwToastOverlay *notices;
  AdwToastOverlay *offers;
  GList *pending; /* shown or queued; the overlays own them */
  gint64 last_notice_time;
};

G_DEFINE_FINAL_TYPE (DamierToasts, damier_toasts, G_TYPE_OBJECT)

static gboolean
is_offer (AdwToast *toast)
{
  return adw_toast_get_timeout (toast) == 0;
}

static gboolean
replaces (DamierToasts *self, AdwToast *toast, AdwToast *earlier)
{
  if (is_offer (toast) || is_offer (earlier))
    return is_offer (toast) && is_offer (earlier);
  return g_get_monotonic_time () - self->last_notice_time > TOGETHER ||
         g_str_equal (adw_toast_get_title (toast), adw_toast_get_title (earlier));
}

static void
on_dismissed (DamierToasts *self, AdwToast *toast)
{
  self->pending = g_list_remove (self->pending, toast);
  if (is_offer (toast))
    gtk_widget_remove_css_class (GTK_WIDGET (self->notices), "above-offer");
}

void
damier_toasts_add (DamierToasts *self, AdwToast *toast)
{
  g_autoptr (GList) earlier = g_list_copy (self->pending);

  for (GList *each = earlier; each != NULL; each = each->next)
    if (replaces (self, toast, each->data))
      adw_toast_dismiss (each->data);

  self->pending = g_list_prepend (self->pending, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), self, G_CONNECT_SWAPPED);
  if (is_offer (toast))
    gtk_widget_add_css_class (GTK_WIDGET (self->notices), "above-offer");
  else
    self->last_notice_time = g_get_monotonic_time ();
  adw_toast_overlay_add_toast (is_offer (toast) ? self->offers : self->notices, toast);
}

DamierToasts *
damier_toasts_new (AdwToastOverlay *notices, AdwToastOverlay *offers)
{
  DamierToasts *self = g_object_new (DAMIER_TYPE_TOASTS, NULL);

  self->notices = notices;
  self->offers = offers;
  return self;
}

static void
damier_toasts_finalize (GObject *object)
{
  g_list_free (DAMIER_TOASTS (object)->pending);

  G_OBJECT_CLASS (damier_toasts_parent_class)->finalize (object);
}

static void
damier_toasts_class_init (DamierToastsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = damier_toasts_finalize;
}

static void
damier_toasts_init (DamierToasts *self)
{
}
