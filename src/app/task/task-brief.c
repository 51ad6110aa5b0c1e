#include "config.h"

#include "app/task/task-brief.h"

#include <glib/gi18n.h>

struct _DamierTaskBrief
{
  GtkBox parent_instance;

  GtkLabel *text;
  GtkLabel *goal;
  GtkLabel *count;

  DamierBriefExtent extent;
};

G_DEFINE_FINAL_TYPE (DamierTaskBrief, damier_task_brief, GTK_TYPE_BOX)

/* Takes `part`. */
static void
add_part (GString *text, const char *separator, char *part)
{
  g_string_append_printf (text, "%s%s", separator, part);
  g_free (part);
}

/* One who waits is worth a word only if they are on the board, and could have replied. */
static const char *
describe_sides (const DamierTask *task)
{
  DamierSide side = task->start.to_move;

  if (task->opponent_waits && damier_goal_needs_moves (&task->goal) &&
      task->start.pieces[damier_opponent (side)] != 0)
    return side == DAMIER_BLACK ? _ ("You play Black, and White stays still")
                                : _ ("You play White, and Black stays still");
  return side == DAMIER_BLACK ? _ ("You play Black") : _ ("You play White");
}

static char *
describe_count (DamierAttempt *attempt, gboolean show_par)
{
  const DamierTask *task = damier_attempt_get_task (attempt);
  guint used = damier_attempt_count_moves (attempt);
  guint idle = damier_attempt_get_idle_plies (attempt);
  GString *line = g_string_new (describe_sides (task));

  show_par = show_par && task->par > 0 && task->par != task->goal.moves;
  if (task->goal.moves > 1)
    add_part (line, "\n", g_strdup_printf (_ ("Moves played: %u of %u"), used, task->goal.moves));
  else if (show_par)
    add_part (line, "\n", g_strdup_printf (_ ("Moves played: %u"), used));
  if (show_par)
    add_part (line, " · ", g_strdup_printf (_ ("Best possible: %u"), task->par));
  /* The lessons count "40 moves each". */
  if (task->idle_plies > 0)
    add_part (line, "\n",
              g_strdup_printf (_ ("Moves without progress: %u of %u"), idle / 2,
                               (idle + damier_attempt_count_plies_left (attempt)) / 2));
  return g_string_free (line, FALSE);
}

void
damier_task_brief_set_extent (DamierTaskBrief *self, DamierBriefExtent extent)
{
  self->extent = extent;
  gtk_widget_set_css_classes (
      GTK_WIDGET (self),
      (const char *[]){ "brief", extent != DAMIER_BRIEF_WHOLE ? "answered" : NULL, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->count), extent == DAMIER_BRIEF_WHOLE);
  gtk_widget_set_visible (GTK_WIDGET (self->text), extent != DAMIER_BRIEF_GOAL_ONLY &&
                                                       *gtk_label_get_text (self->text) != '\0');
}

gboolean
damier_task_brief_show (DamierTaskBrief *self, DamierAttempt *attempt, gboolean show_par)
{
  const char *text = damier_attempt_get_text (attempt);
  gboolean is_new = text != NULL && !g_str_equal (text, gtk_label_get_text (self->text));
  g_autofree char *goal = damier_goal_describe (&damier_attempt_get_task (attempt)->goal);
  g_autofree char *count = describe_count (attempt, show_par);

  gtk_label_set_text (self->text, text != NULL ? text : "");
  damier_task_brief_set_extent (self, self->extent);
  gtk_label_set_text (self->goal, goal);
  gtk_label_set_text (self->count, count);
  return is_new;
}

char *
damier_task_brief_describe (DamierTaskBrief *self)
{
  return g_strdup_printf ("%s %s. %s.", gtk_label_get_text (self->text),
                          gtk_label_get_text (self->goal), gtk_label_get_text (self->count));
}

static void
damier_task_brief_class_init (DamierTaskBriefClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/task/task-brief.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierTaskBrief, text);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskBrief, goal);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskBrief, count);
}

static void
damier_task_brief_init (DamierTaskBrief *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
