#include "app/games/problem-bar.h"

#include "play/problem-marks.h"

struct _DamierProblemBar
{
  GtkBox parent_instance;

  DamierProgress *progress;
  DamierOpenCollection *open_collection;

  GtkLabel *count;
  GtkProgressBar *meter;
  GtkActionable *solve_button;
};

G_DEFINE_FINAL_TYPE (DamierProblemBar, damier_problem_bar, GTK_TYPE_BOX)

static void
update (DamierProblemBar *self)
{
  DamierCollection *file = damier_open_collection_get_collection (self->open_collection);
  DamierProblemTally tally = { 0 };
  g_autofree char *count = NULL;

  if (file != NULL && !damier_open_collection_is_loading (self->open_collection))
    tally = damier_problems_tally (self->progress, file);
  gtk_widget_set_visible (GTK_WIDGET (self), tally.total > 0);
  if (tally.total == 0)
    return;
  count = damier_problem_tally_describe (tally);
  gtk_label_set_text (self->count, count);
  gtk_progress_bar_set_fraction (self->meter, (double) tally.solved / tally.total);
  gtk_actionable_set_action_target (self->solve_button, "(si)", "problem", tally.next);
}

static void
on_marks_changed (DamierProblemBar *self, const char *group)
{
  if (group == NULL || g_str_equal (group, DAMIER_PROBLEMS_GROUP))
    update (self);
}

void
damier_problem_bar_set_context (DamierProblemBar *self, DamierContext *context)
{
  self->progress = damier_context_get_progress (context);
  self->open_collection = damier_library_get_open_collection (damier_context_get_library (context));
  g_signal_connect_object (self->progress, "changed", G_CALLBACK (on_marks_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->open_collection, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

static void
damier_problem_bar_class_init (DamierProblemBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/games/problem-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierProblemBar, count);
  gtk_widget_class_bind_template_child (widget_class, DamierProblemBar, meter);
  gtk_widget_class_bind_template_child (widget_class, DamierProblemBar, solve_button);
}

static void
damier_problem_bar_init (DamierProblemBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
