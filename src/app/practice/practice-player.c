#include "config.h"

#include "app/practice/practice-player.h"

#include <glib/gi18n.h>

#include "app/task/task-view.h"
#include "app/widgets/focus.h"
#include "play/practice.h"
#include "play/training.h"

struct _DamierPracticePlayer
{
  AdwBin parent_instance;

  DamierTaskView *view;

  DamierPractice practice;
};

G_DEFINE_FINAL_TYPE (DamierPracticePlayer, damier_practice_player, ADW_TYPE_BIN)

/* Takes `attempt`. FALSE when there is none. */
static gboolean
show (DamierPracticePlayer *self, DamierAttempt *attempt)
{
  gboolean is_last = self->practice.number == self->practice.total;
  g_autofree char *place = NULL;

  if (attempt == NULL)
    return FALSE;
  place = damier_practice_describe_place (&self->practice);
  g_object_set (self->view, "subtitle", place, "next-label",
                is_last ? C_ ("task", "_Finish") : C_ ("task", "_Next"), NULL);
  damier_task_view_set_attempt (self->view, attempt);
  g_object_unref (attempt);
  return TRUE;
}

static void
on_changed (DamierPracticePlayer *self)
{
  DamierAttempt *attempt = damier_task_view_get_attempt (self->view);
  guint today = damier_training_get_today ();
  g_autofree char *comeback = NULL;

  if (!damier_practice_note (&self->practice, attempt, today))
    return;
  comeback = damier_comeback_describe (self->practice.exercise.comeback, today);
  damier_task_view_add_note (self->view, comeback);
}

static void
on_leave (DamierPracticePlayer *self)
{
  damier_practice_player_stop (self);
  g_signal_emit_by_name (self, "leave");
}

static void
on_next (DamierPracticePlayer *self)
{
  if (!show (self, damier_practice_next (&self->practice, damier_training_get_today ())))
    on_leave (self);
}

gboolean
damier_practice_player_start (DamierPracticePlayer *self, const DamierRules *rules)
{
  return show (self, damier_practice_start (&self->practice, rules, damier_training_get_today ()));
}

gboolean
damier_practice_player_resume (DamierPracticePlayer *self)
{
  return show (self, damier_practice_resume (&self->practice, damier_training_get_today ()));
}

void
damier_practice_player_stop (DamierPracticePlayer *self)
{
  damier_task_view_set_attempt (self->view, NULL);
  damier_practice_stop (&self->practice);
}

void
damier_practice_player_set_context (DamierPracticePlayer *self, DamierContext *context)
{
  self->practice = (DamierPractice){ damier_context_get_progress (context),
                                     damier_context_get_tables (context) };
  damier_task_view_set_context (self->view, context);
}

static void
damier_practice_player_class_init (DamierPracticePlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = damier_grab_focus_in_bin;
  widget_class->focus = damier_focus_inside;
  g_signal_new ("leave", DAMIER_TYPE_PRACTICE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (DAMIER_TYPE_TASK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/practice/practice-player.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierPracticePlayer, view);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
damier_practice_player_init (DamierPracticePlayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
