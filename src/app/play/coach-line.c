#include "config.h"

#include "app/play/coach-line.h"

#include "app/play/offer.h"
#include "app/widgets/main-window.h"
#include "app/widgets/scroll.h"
#include "app/widgets/style-class.h"
#include "app/widgets/toasts.h"

#include <glib/gi18n.h>

struct _DamierCoachLine
{
  AdwBin parent_instance;

  GtkWidget *card;
  GtkLabel *label;
  GtkWidget *close_button;
  GtkWidget *answers;
  GtkWidget *rule_button;
  GtkWidget *lesson_button;

  DamierCoach *coach;
  GSettings *settings;
  char *shown;
};

G_DEFINE_FINAL_TYPE (DamierCoachLine, damier_coach_line, ADW_TYPE_BIN)

static void
offer (GtkWidget *button, const char *target)
{
  gtk_widget_set_visible (button, target != NULL);
  if (target != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
}

static void
show_buttons (DamierCoachLine *self)
{
  const DamierLesson *lesson = damier_coach_get_lesson (self->coach);
  gboolean is_warning = damier_coach_is_warning (self->coach);

  damier_set_style_class (self->card, "warning-card", is_warning);
  gtk_widget_set_visible (self->answers, is_warning);
  gtk_widget_set_visible (self->close_button, !is_warning);
  offer (self->lesson_button, lesson != NULL ? lesson->id : NULL);
  offer (self->rule_button, lesson == NULL ? damier_coach_get_rule (self->coach) : NULL);
}

static void
on_coach_changed (DamierCoachLine *self)
{
  g_autofree char *text = damier_coach_get_text (self->coach);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b> %s", _ ("Coach:"), text ?: "");

  if (g_strcmp0 (text, self->shown) == 0)
    return;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    damier_show_place (self, "play");
  g_free (self->shown);
  self->shown = g_strdup (text);
  gtk_label_set_markup (self->label, markup);
  show_buttons (self);
  if (text != NULL)
    damier_scroll_into_view (GTK_WIDGET (self));
  else
    damier_scroll_back (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

static void
turn_on (DamierCoachLine *self)
{
  g_settings_set_boolean (self->settings, "coach", TRUE);
}

static void
turn_off (DamierCoachLine *self)
{
  damier_tell_with_button (self, _ ("The coach is off"), C_ ("toast", "_Undo"),
                           g_cclosure_new_object_swap (G_CALLBACK (turn_on), G_OBJECT (self)));
  g_settings_set_boolean (self->settings, "coach", FALSE);
  damier_coach_dismiss (self->coach);
}

static void
dismiss (DamierCoachLine *self)
{
  damier_coach_dismiss (self->coach);
}

void
damier_coach_line_set_settings (DamierCoachLine *self, GSettings *settings)
{
  self->settings = g_object_ref (settings);
}

void
damier_coach_line_set_match (DamierCoachLine *self, DamierMatch *match)
{
  g_set_object (&self->coach, damier_match_get_coach (match));
  g_signal_connect_object (self->coach, "changed", G_CALLBACK (on_coach_changed), self,
                           G_CONNECT_SWAPPED);
  on_coach_changed (self);
}

static void
damier_coach_line_finalize (GObject *object)
{
  DamierCoachLine *self = DAMIER_COACH_LINE (object);

  g_clear_object (&self->coach);
  g_clear_object (&self->settings);
  g_free (self->shown);
  G_OBJECT_CLASS (damier_coach_line_parent_class)->finalize (object);
}

static void
damier_coach_line_class_init (DamierCoachLineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = damier_coach_line_finalize;

  g_type_ensure (DAMIER_TYPE_OFFER);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/play/coach-line.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierCoachLine, card);
  gtk_widget_class_bind_template_child (widget_class, DamierCoachLine, label);
  gtk_widget_class_bind_template_child (widget_class, DamierCoachLine, close_button);
  gtk_widget_class_bind_template_child (widget_class, DamierCoachLine, answers);
  gtk_widget_class_bind_template_child (widget_class, DamierCoachLine, rule_button);
  gtk_widget_class_bind_template_child (widget_class, DamierCoachLine, lesson_button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, turn_off);
}

static void
damier_coach_line_init (DamierCoachLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
