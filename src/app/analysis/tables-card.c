#include "config.h"

#include "app/analysis/tables-card.h"

#include <glib/gi18n.h>

#include "app/widgets/alert.h"
#include "app/widgets/announce.h"
#include "app/widgets/main-window.h"
#include "app/widgets/style-class.h"
#include "app/widgets/toasts.h"
#include "play/tables-text.h"

struct _DamierTablesCard
{
  AdwBin parent_instance;

  DamierResultTables *tables;
  DamierTablesState state;

  GtkLabel *title;
  GtkLabel *status;
  GtkProgressBar *progress;
  GtkButton *action;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (DamierTablesCard, damier_tables_card, ADW_TYPE_BIN)

/* One that goes hands the keyboard to the other. */
static void
show_buttons (DamierTablesCard *self, const char *action, gboolean can_remove)
{
  GtkWidget *button = GTK_WIDGET (self->action);
  gboolean had_focus = gtk_widget_is_focus (button) || gtk_widget_is_focus (self->remove);

  if (action != NULL)
    gtk_button_set_label (self->action, action);
  gtk_widget_set_visible (button, action != NULL);
  gtk_widget_set_visible (self->remove, can_remove);
  if (had_focus && (action == NULL || !can_remove))
    gtk_widget_grab_focus (action != NULL ? button : self->remove);
}

static void
show_status (DamierTablesCard *self)
{
  g_autoptr (DamierTablesStatus) status = damier_result_tables_dup_status (self->tables);
  g_autofree char *text =
      damier_tables_describe (damier_result_tables_get_offer (self->tables), status);
  DamierTablesState state = status->state;

  gtk_label_set_text (self->status, text);
  damier_set_style_class (self->status, "error", state == DAMIER_TABLES_FAILED);
  gtk_progress_bar_set_fraction (self->progress, status->share);
  gtk_widget_set_visible (GTK_WIDGET (self->progress),
                          state == DAMIER_TABLES_MAKING || state == DAMIER_TABLES_PARTIAL);
  show_buttons (self, damier_tables_name_action (state),
                state != DAMIER_TABLES_MAKING && status->bytes > 0);

  if (state != self->state && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    damier_announce (GTK_WIDGET (self), text);
  self->state = state;
}

/* The card may be long gone when the work ends, so the main window says how it did. */
static void
tell_end (DamierResultTables *tables, GtkWindow *window)
{
  g_autoptr (DamierTablesStatus) status = damier_result_tables_dup_status (tables);

  if (status->state == DAMIER_TABLES_MAKING)
    return;
  g_signal_handlers_disconnect_by_func (tables, tell_end, window);
  if (status->state == DAMIER_TABLES_FAILED)
    damier_tell (window, "%s", _ ("The endgame tables could not be made. Preferences says why."));
  else if (status->state == DAMIER_TABLES_READY)
    damier_tell (window, "%s", _ ("The endgame tables are ready."));
}

static void
on_action_clicked (DamierTablesCard *self)
{
  GtkWindow *window = damier_main_window_of (self);

  g_signal_handlers_disconnect_by_func (self->tables, tell_end, window);
  if (self->state == DAMIER_TABLES_MAKING)
    {
      damier_result_tables_pause (self->tables);
      return;
    }
  g_signal_connect_object (self->tables, "changed", G_CALLBACK (tell_end), window, 0);
  damier_result_tables_start (self->tables);
}

static void
on_removal_answered (GtkWindow *window, DamierReply reply, const char *text, gpointer tables)
{
  if (reply == DAMIER_REPLY_DESTRUCTIVE)
    damier_result_tables_remove (tables);
}

static void
on_remove_clicked (DamierTablesCard *self)
{
  g_autoptr (DamierTablesStatus) status = damier_result_tables_dup_status (self->tables);
  g_autofree char *size = g_format_size (status->bytes);
  g_autofree char *body =
      g_strdup_printf (_ ("This frees %s of disk space. You can make them again later."), size);
  DamierAlert alert = {
    .heading = _ ("Remove the Tables?"),
    .body = body,
    .labels[DAMIER_REPLY_DESTRUCTIVE] = C_ ("tables", "_Remove"),
  };

  damier_ask (self, &alert, on_removal_answered, g_object_ref (self->tables), g_object_unref);
}

void
damier_tables_card_show (DamierTablesCard *self, DamierResultTables *tables, const char *title)
{
  gtk_label_set_text (self->title, title);
  if (tables == self->tables)
    return;

  if (self->tables != NULL)
    g_signal_handlers_disconnect_by_data (self->tables, self);
  g_set_object (&self->tables, tables);
  g_signal_connect_swapped (tables, "changed", G_CALLBACK (show_status), self);
  show_status (self);
}

static void
damier_tables_card_dispose (GObject *object)
{
  DamierTablesCard *self = DAMIER_TABLES_CARD (object);

  if (self->tables != NULL)
    g_signal_handlers_disconnect_by_data (self->tables, self);
  g_clear_object (&self->tables);
  G_OBJECT_CLASS (damier_tables_card_parent_class)->dispose (object);
}

static void
damier_tables_card_class_init (DamierTablesCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_tables_card_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/tables-card.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierTablesCard, title);
  gtk_widget_class_bind_template_child (widget_class, DamierTablesCard, status);
  gtk_widget_class_bind_template_child (widget_class, DamierTablesCard, progress);
  gtk_widget_class_bind_template_child (widget_class, DamierTablesCard, action);
  gtk_widget_class_bind_template_child (widget_class, DamierTablesCard, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_action_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
damier_tables_card_init (DamierTablesCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
