#include "app/play/status-view.h"

#include "app/play/offer.h"
#include "app/widgets/main-window.h"
#include "app/widgets/style-class.h"
#include "app/widgets/wrapping.h"
#include "play/status.h"

struct _DamierStatusView
{
  GtkBox parent_instance;

  DamierDocument *document;
  GSignalGroup *document_signals;
  GBindingGroup *match_bindings;

  GtkLabel *game_name;
  GtkLabel *game_number;
  GtkLabel *status;
  GtkLabel *remark;
  GtkLabel *stall_note;
  GtkWidget *rule_button;
  GtkWidget *full_game_button;
  GtkWidget *rematch_button;
  GtkWidget *next_level_button;
};

G_DEFINE_FINAL_TYPE (DamierStatusView, damier_status_view, GTK_TYPE_BOX)

static void
show_caption (DamierStatusView *self)
{
  g_autofree char *caption = damier_status_make_caption (self->document);
  g_autofree char *opening =
      damier_status_describe_opening (damier_document_get_game (self->document));
  g_autofree char *line = g_strjoin (" · ", caption, opening, NULL);

  damier_set_trimmed_text (self->game_name, line);
}

void
damier_status_view_show (DamierStatusView *self, DamierDocument *document, DamierMatch *match)
{
  g_set_object (&self->document, document);
  g_signal_group_set_target (self->document_signals, document);
  g_binding_group_set_source (self->match_bindings, match);
  g_signal_connect_object (match, "changed", G_CALLBACK (show_caption), self, G_CONNECT_SWAPPED);
  show_caption (self);
}

void
damier_status_view_show_number (DamierStatusView *self, const char *number)
{
  gtk_label_set_text (self->game_number, number ?: "");
  gtk_widget_set_visible (GTK_WIDGET (self->game_number), number != NULL);
}

static void
focus_board (DamierStatusView *self)
{
  damier_show_place (self, "play");
}

/* After a short game, the full one comes before a rematch. */
static void
stress_one_offer (DamierStatusView *self)
{
  if (self->rematch_button != NULL)
    damier_set_style_class (self->rematch_button, "suggested-action",
                            !gtk_widget_get_sensitive (self->full_game_button));
}

static gboolean
is_set (GBinding *binding, const GValue *text, GValue *flag, gpointer data)
{
  g_value_set_boolean (flag, g_value_get_string (text) != NULL);
  return TRUE;
}

static gboolean
to_target (GBinding *binding, const GValue *text, GValue *target, gpointer data)
{
  g_value_set_variant (target, g_variant_new_string (g_value_get_string (text) ?: ""));
  return TRUE;
}

static void
bind (DamierStatusView *self,
      const char *source,
      gpointer widget,
      const char *target,
      GBindingTransformFunc transform)
{
  g_binding_group_bind_full (self->match_bindings, source, widget, target, G_BINDING_DEFAULT,
                             transform, NULL, NULL, NULL);
}

static void
damier_status_view_dispose (GObject *object)
{
  DamierStatusView *self = DAMIER_STATUS_VIEW (object);

  g_clear_object (&self->match_bindings);
  g_clear_object (&self->document_signals);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (damier_status_view_parent_class)->dispose (object);
}

static void
damier_status_view_class_init (DamierStatusViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_status_view_dispose;

  g_type_ensure (DAMIER_TYPE_OFFER);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/play/status-view.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierStatusView, game_name);
  gtk_widget_class_bind_template_child (widget_class, DamierStatusView, game_number);
  gtk_widget_class_bind_template_child (widget_class, DamierStatusView, status);
  gtk_widget_class_bind_template_child (widget_class, DamierStatusView, remark);
  gtk_widget_class_bind_template_child (widget_class, DamierStatusView, stall_note);
  gtk_widget_class_bind_template_child (widget_class, DamierStatusView, rule_button);
  gtk_widget_class_bind_template_child (widget_class, DamierStatusView, full_game_button);
  gtk_widget_class_bind_template_child (widget_class, DamierStatusView, rematch_button);
  gtk_widget_class_bind_template_child (widget_class, DamierStatusView, next_level_button);
  gtk_widget_class_bind_template_callback (widget_class, stress_one_offer);
  gtk_widget_class_bind_template_callback (widget_class, focus_board);
}

static void
damier_status_view_init (DamierStatusView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->document_signals = g_signal_group_new (DAMIER_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "saved", G_CALLBACK (show_caption), self);

  self->match_bindings = g_binding_group_new ();
  bind (self, "status", self->status, "label", NULL);
  bind (self, "remark", self->remark, "label", NULL);
  bind (self, "remark", self->remark, "visible", is_set);
  bind (self, "stall-note", self->stall_note, "label", NULL);
  bind (self, "stall-note", self->stall_note, "visible", is_set);
  bind (self, "remark-rule", self->rule_button, "visible", is_set);
  bind (self, "remark-rule", self->rule_button, "action-target", to_target);
  bind (self, "next-level", self->next_level_button, "text", NULL);
}
