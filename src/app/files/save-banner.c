#include "config.h"

#include "app/files/save-banner.h"

#include <glib/gi18n.h>

#include "app/files/saving.h"
#include "app/widgets/alert.h"
#include "app/widgets/main-window.h"
#include "app/widgets/toasts.h"

struct _DamierSaveBanner
{
  AdwBin parent_instance;

  DamierContext *context;
  DamierLibrary *library;
  DamierProgress *progress;
  gboolean is_progress_dismissed;

  GtkLabel *message;
  GtkWidget *buttons;
  GtkWidget *save_as_button;
  GtkWidget *afresh_button;
  GtkWidget *dismiss_button;
};

G_DEFINE_FINAL_TYPE (DamierSaveBanner, damier_save_banner, ADW_TYPE_BIN)

static void
show (DamierSaveBanner *self, const char *message, GtkWidget *remedy, gboolean can_dismiss)
{
  gtk_label_set_text (self->message, message != NULL ? message : "");
  gtk_widget_set_visible (self->save_as_button, remedy == self->save_as_button);
  gtk_widget_set_visible (self->afresh_button, remedy == self->afresh_button);
  gtk_widget_set_visible (self->dismiss_button, can_dismiss);
  gtk_widget_set_visible (GTK_WIDGET (self), message != NULL);
}

/* One problem at a time, the most pressing first. */
static void
update (DamierSaveBanner *self)
{
  DamierDocument *document = damier_library_get_troubled (self->library);
  const char *library_problem = damier_library_get_problem (self->library);
  const char *progress_problem = damier_progress_get_problem (self->progress);
  gboolean is_blocked = damier_progress_is_blocked (self->progress);

  if (document != NULL)
    show (self, damier_document_get_problem (document), self->save_as_button,
          damier_document_can_dismiss_problem (document));
  else if (library_problem != NULL)
    show (self, library_problem, NULL, TRUE);
  else if (progress_problem != NULL && !self->is_progress_dismissed)
    show (self, progress_problem, is_blocked ? self->afresh_button : NULL, is_blocked);
  else
    show (self, NULL, NULL, FALSE);
}

static void
on_save_as_clicked (DamierSaveBanner *self)
{
  DamierDocument *document = damier_library_get_troubled (self->library);

  if (document != NULL)
    damier_save_as (damier_main_window_of (self), self->context, document);
}

static void
on_afresh_clicked (DamierSaveBanner *self)
{
  g_autoptr (GError) error = NULL;

  if (damier_progress_set_aside (self->progress, &error))
    damier_tell (GTK_WIDGET (self), "%s",
                 _ ("The old file is kept beside the new one, as a backup"));
  else
    damier_tell_failure (GTK_WIDGET (self), _ ("Could Not Set the File Aside"), error->message);
}

static void
on_dismiss_clicked (DamierSaveBanner *self)
{
  DamierDocument *document = damier_library_get_troubled (self->library);

  if (document != NULL)
    damier_document_dismiss_problem (document);
  else if (damier_library_get_problem (self->library) != NULL)
    damier_library_dismiss_problem (self->library);
  else
    self->is_progress_dismissed = TRUE;
  update (self);
}

/* Past the flow box, whose cell for the message would trap Tab. */
static gboolean
damier_save_banner_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (DAMIER_SAVE_BANNER (widget)->buttons, direction);
}

void
damier_save_banner_set_context (DamierSaveBanner *self, DamierContext *context)
{
  if (self->context != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->library, self);
      g_signal_handlers_disconnect_by_data (self->progress, self);
    }
  self->context = context;
  self->library = damier_context_get_library (context);
  self->progress = damier_context_get_progress (context);
  g_signal_connect_object (self->library, "problems-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->progress, "notify::problem", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

static void
damier_save_banner_class_init (DamierSaveBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = damier_save_banner_focus;

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/files/save-banner.ui");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_bind_template_child (widget_class, DamierSaveBanner, message);
  gtk_widget_class_bind_template_child (widget_class, DamierSaveBanner, buttons);
  gtk_widget_class_bind_template_child (widget_class, DamierSaveBanner, save_as_button);
  gtk_widget_class_bind_template_child (widget_class, DamierSaveBanner, afresh_button);
  gtk_widget_class_bind_template_child (widget_class, DamierSaveBanner, dismiss_button);
  gtk_widget_class_bind_template_callback (widget_class, on_save_as_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_afresh_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_dismiss_clicked);
}

static void
damier_save_banner_init (DamierSaveBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
