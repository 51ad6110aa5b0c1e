#include "config.h"

#include "app/widgets/toasts.h"

#include <glib/gi18n.h>

#include "app/widgets/announce.h"
#include "app/widgets/toast.h"

#define WINDOW_KEY "damier-toasts"
#define NOTICE_SECONDS 5

/* Two notices that come this close together tell of one event, and are shown in turn. */
#define TOGETHER (250 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  char *text;
  const char *button;
  GClosure *closure;
} Notice;

struct _DamierToasts
{
  GtkBox parent_instance;

  /* Both are built when first needed, which spares the launch. */
  DamierToast *notice;
  DamierToast *offer;
  gint64 notice_time;
  Notice waiting;
};

G_DEFINE_FINAL_TYPE (DamierToasts, damier_toasts, GTK_TYPE_BOX)

static void
notice_clear (Notice *notice)
{
  g_clear_pointer (&notice->text, g_free);
  g_clear_pointer (&notice->closure, g_closure_unref);
}

static void
show_waiting (DamierToasts *self)
{
  if (self->waiting.text != NULL)
    damier_toast_show (self->notice, self->waiting.text, self->waiting.button,
                       self->waiting.closure, NOTICE_SECONDS);
  notice_clear (&self->waiting);
}

static void
build_toasts (DamierToasts *self)
{
  self->notice = g_object_new (DAMIER_TYPE_TOAST, NULL);
  self->offer = g_object_new (DAMIER_TYPE_TOAST, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->notice));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->offer));
  g_signal_connect_swapped (self->notice, "dismissed", G_CALLBACK (show_waiting), self);
}

/* NULL once the window has closed. */
static DamierToasts *
find_toasts (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  DamierToasts *self = NULL;

  for (; window != NULL && self == NULL; window = gtk_window_get_transient_for (window))
    self = g_object_get_data (G_OBJECT (window), WINDOW_KEY);
  if (self != NULL && self->notice == NULL)
    build_toasts (self);
  return self;
}

static void
add_notice (DamierToasts *self, const char *text, const char *button, GClosure *closure)
{
  const char *shown = damier_toast_get_text (self->notice);
  gboolean is_repeated = g_strcmp0 (text, shown) == 0;
  gint64 now = g_get_monotonic_time ();

  notice_clear (&self->waiting);
  self->waiting =
      (Notice){ g_strdup (text), button, closure != NULL ? g_closure_ref (closure) : NULL };
  if (!is_repeated || now - self->notice_time > TOGETHER)
    damier_announce (GTK_WIDGET (self), text);
  if (shown == NULL || is_repeated || now - self->notice_time > TOGETHER)
    {
      self->notice_time = now;
      show_waiting (self);
    }
}

void
damier_tell_with_button (gpointer widget, const char *text, const char *button, GClosure *closure)
{
  DamierToasts *self = find_toasts (widget);

  if (self != NULL)
    add_notice (self, text, button, closure);
  if (closure != NULL)
    g_closure_sink (closure);
}

void
damier_tell (gpointer widget, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  damier_tell_with_button (widget, text, NULL, NULL);
}

void
damier_offer (gpointer widget, const char *text, const char *button, GClosure *closure)
{
  DamierToasts *self = find_toasts (widget);

  damier_toast_show (self->offer, text, button, closure, 0);
  damier_announce (GTK_WIDGET (self), text);
}

void
damier_offer_undo (gpointer widget, const char *text, GClosure *closure)
{
  damier_offer (widget, text, C_ ("toast", "_Undo"), closure);
}

void
damier_withdraw_undo (gpointer widget, gconstpointer data)
{
  DamierToasts *self = find_toasts (widget);
  GClosure *closure = self != NULL ? damier_toast_get_closure (self->offer) : NULL;

  if (closure != NULL && closure->data == data)
    damier_toast_dismiss (self->offer);
}

void
damier_toasts_clear (DamierToasts *self)
{
  notice_clear (&self->waiting);
  if (self->notice == NULL)
    return;
  damier_toast_dismiss (self->notice);
  damier_toast_dismiss (self->offer);
}

static void
damier_toasts_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (damier_toasts_parent_class)->root (widget);
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), WINDOW_KEY, widget);
}

static void
damier_toasts_unroot (GtkWidget *widget)
{
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), WINDOW_KEY, NULL);
  GTK_WIDGET_CLASS (damier_toasts_parent_class)->unroot (widget);
}

static void
damier_toasts_finalize (GObject *object)
{
  notice_clear (&DAMIER_TOASTS (object)->waiting);
  G_OBJECT_CLASS (damier_toasts_parent_class)->finalize (object);
}

/* A click beside a toast goes to what lies under it. */
static gboolean
damier_toasts_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
damier_toasts_class_init (DamierToastsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_toasts_finalize;
  widget_class->root = damier_toasts_root;
  widget_class->unroot = damier_toasts_unroot;
  widget_class->contains = damier_toasts_contains;
  gtk_widget_class_set_css_name (widget_class, "toasts");
}

static void
damier_toasts_init (DamierToasts *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_END, NULL);
}
