#include "config.h"

#include "app/puzzles/retry-player.h"

#include "app/task/task-view.h"
#include "app/widgets/focus.h"
#include "learn/puzzles/retry.h"
#include "play/training.h"

#include <glib/gi18n.h>

#define GROUP DAMIER_PUZZLES_PAGE_GROUP

struct _DamierRetryPlayer
{
  AdwBin parent_instance;

  DamierTaskView *view;

  DamierProgress *progress; /* holds the mistakes */
  DamierTables *tables;
  guint index;
};

G_DEFINE_FINAL_TYPE (DamierRetryPlayer, damier_retry_player, ADW_TYPE_BIN)

static void
save_attempt (DamierRetryPlayer *self)
{
  damier_training_save_attempt (self->progress, damier_task_view_get_attempt (self->view));
}

static void
update_heading (DamierRetryPlayer *self, guint total)
{
  g_autofree char *subtitle = g_strdup_printf (_ ("Position %u of %u"), self->index + 1, total);

  g_object_set (self->view, "subtitle", subtitle, "has-previous", self->index > 0, "next-label",
                self->index + 1 == total ? _ ("Back to Your _Game") : C_ ("task", "_Next"), NULL);
}

/* FALSE past the last one. */
static gboolean
show (DamierRetryPlayer *self, guint index, gboolean resumes)
{
  g_auto (GStrv) retries = damier_progress_get_strings (self->progress, GROUP, "retries");
  g_autoptr (DamierAttempt) attempt = NULL;
  g_autoptr (DamierTask) task = NULL;
  DamierRetry retry;

  if (index >= g_strv_length (retries) || !damier_retry_read (&retry, retries[index]))
    return FALSE;
  task = damier_retry_pose (&retry);
  attempt = damier_attempt_new (task, self->tables);
  if (resumes)
    damier_training_restore_attempt (self->progress, attempt);
  if (damier_attempt_is_solved (attempt))
    return show (self, index + 1, FALSE);

  self->index = index;
  update_heading (self, g_strv_length (retries));
  damier_task_view_set_attempt (self->view, attempt);
  damier_progress_set_int (self->progress, GROUP, "retry", (int) index);
  save_attempt (self);
  return TRUE;
}

static void
on_leave (DamierRetryPlayer *self)
{
  g_signal_emit_by_name (self, "leave");
}

static void
on_next (DamierRetryPlayer *self)
{
  if (!show (self, self->index + 1, FALSE))
    on_leave (self);
}

static void
on_previous (DamierRetryPlayer *self)
{
  show (self, self->index - 1, FALSE);
}

gboolean
damier_retry_player_start (DamierRetryPlayer *self, DamierGame *game)
{
  g_auto (GStrv) retries = damier_retries_list (game);

  if (retries[0] == NULL)
    return FALSE;
  damier_progress_set_strings (self->progress, GROUP, "retries", (const char *const *) retries);
  return show (self, 0, FALSE);
}

gboolean
damier_retry_player_resume (DamierRetryPlayer *self)
{
  return show (self, (guint) damier_progress_get_int (self->progress, GROUP, "retry", 0), TRUE);
}

void
damier_retry_player_stop (DamierRetryPlayer *self)
{
  damier_task_view_set_attempt (self->view, NULL);
  damier_progress_set_string (self->progress, GROUP, "retries", NULL);
}

void
damier_retry_player_set_context (DamierRetryPlayer *self, DamierContext *context)
{
  self->progress = damier_context_get_progress (context);
  self->tables = damier_context_get_tables (context);
  damier_task_view_set_context (self->view, context);
}

static void
damier_retry_player_class_init (DamierRetryPlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = damier_grab_focus_in_bin;
  widget_class->focus = damier_focus_inside;
  g_signal_new ("leave", DAMIER_TYPE_RETRY_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (DAMIER_TYPE_TASK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/puzzles/retry-player.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierRetryPlayer, view);
  gtk_widget_class_bind_template_callback (widget_class, save_attempt);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
damier_retry_player_init (DamierRetryPlayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
