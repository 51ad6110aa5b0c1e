#include "config.h"

#include "app/learn/coach-line.h"

#include "app/application.h"
#include "app/scroll.h"
#include "app/settings.h"
#include "app/window.h"
#include "learn/coach/coach.h"
#include "learn/course.h"

#include <glib/gi18n.h>

struct _DamierCoachLine
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkWidget *rule_button;
  GtkWidget *lesson_button;

  DamierCoach *coach;
  DamierGame *game;
  char *said;
};

G_DEFINE_FINAL_TYPE (DamierCoachLine, damier_coach_line, ADW_TYPE_BIN)

static guint said_signal;

static char *
group_of (const char *game)
{
  return g_strconcat ("Coach ", game, NULL);
}

static int
get_count (gpointer progress, const char *game, const char *key)
{
  g_autofree char *group = group_of (game);

  return damier_progress_get_int (progress, group, key, 0);
}

static void
set_count (gpointer progress, const char *game, const char *key, int count)
{
  g_autofree char *group = group_of (game);

  damier_progress_set_int (progress, group, key, count);
}

static void
offer (GtkWidget *button, const char *target)
{
  gtk_widget_set_visible (button, target != NULL);
  if (target != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
}

/* The coach adds a line at a time, and a screen reader has heard those before it. */
static const char *
skip_said (const char *text, const char *said)
{
  return said != NULL && g_str_has_prefix (text, said) ? text + strlen (said) : text;
}

/* Going to the place that one is in focuses its board. */
static void
give_focus_back (DamierCoachLine *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-place", "s", "play");
}

static void
on_coach_changed (DamierCoachLine *self)
{
  const char *text = damier_coach_get_text (self->coach);
  const char *rule = damier_coach_get_rule (self->coach);
  const DamierLesson *lesson =
      damier_coach_offers_lesson (self->coach) ? damier_lesson_find_for_rule (rule) : NULL;
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b> %s", _ ("Coach:"), text ?: "");

  if (text != NULL)
    g_signal_emit (self, said_signal, 0, skip_said (text, self->said));
  else if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    give_focus_back (self);
  g_free (self->said);
  self->said = g_strdup (text);
  gtk_label_set_markup (self->label, markup);
  offer (self->lesson_button, lesson != NULL ? lesson->id : NULL);
  offer (self->rule_button, lesson == NULL ? rule : NULL);
  if (text != NULL)
    damier_scroll_into_view (GTK_WIDGET (self));
  else if (gtk_widget_get_visible (GTK_WIDGET (self)))
    damier_scroll_back (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

static void
follow_setting (DamierCoachLine *self)
{
  damier_coach_watch (self->coach,
                      g_settings_get_boolean (damier_settings (), "coach") ? self->game : NULL);
}

static void
turn_on (DamierCoachLine *self)
{
  g_settings_set_boolean (damier_settings (), "coach", TRUE);
}

static void
turn_off (DamierCoachLine *self)
{
  AdwToast *toast = adw_toast_new (_ ("The coach is off"));

  adw_toast_set_button_label (toast, C_ ("toast", "_Undo"));
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (turn_on), self, G_CONNECT_SWAPPED);
  damier_window_add_toast (damier_window_of (GTK_WIDGET (self)), toast);
  g_settings_set_boolean (damier_settings (), "coach", FALSE);
}

static void
dismiss (DamierCoachLine *self)
{
  damier_coach_dismiss (self->coach);
}

void
damier_coach_line_note_refusal (DamierCoachLine *self, const DamierRefusal *refusal)
{
  damier_coach_note_refusal (self->coach, refusal);
}

static void
damier_coach_line_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, DAMIER_COACH_LINE (object)->game);
}

static void
damier_coach_line_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DamierCoachLine *self = DAMIER_COACH_LINE (object);

  g_set_object (&self->game, g_value_get_object (value));
  follow_setting (self);
}

static void
damier_coach_line_finalize (GObject *object)
{
  DamierCoachLine *self = DAMIER_COACH_LINE (object);

  g_clear_object (&self->coach);
  g_clear_object (&self->game);
  g_free (self->said);
  G_OBJECT_CLASS (damier_coach_line_parent_class)->finalize (object);
}

static void
damier_coach_line_class_init (DamierCoachLineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = damier_coach_line_get_property;
  object_class->set_property = damier_coach_line_set_property;
  object_class->finalize = damier_coach_line_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("game", NULL, NULL, DAMIER_TYPE_GAME,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  said_signal = g_signal_new ("said", DAMIER_TYPE_COACH_LINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/learn/coach-line.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierCoachLine, label);
  gtk_widget_class_bind_template_child (widget_class, DamierCoachLine, rule_button);
  gtk_widget_class_bind_template_child (widget_class, DamierCoachLine, lesson_button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, turn_off);
}

static void
damier_coach_line_init (DamierCoachLine *self)
{
  DamierProgress *progress = damier_application_get_progress (DAMIER_APPLICATION_DEFAULT);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->coach = damier_coach_new ((DamierCoachMemory){ get_count, set_count, progress });
  g_signal_connect_object (self->coach, "changed", G_CALLBACK (on_coach_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (damier_settings (), "changed::coach", G_CALLBACK (follow_setting), self,
                           G_CONNECT_SWAPPED);
}
