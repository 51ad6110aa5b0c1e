#include "config.h"

#include "app/puzzles/book-player.h"

#include <glib/gi18n.h>

#include "app/task/task-view.h"
#include "app/widgets/focus.h"
#include "play/book-practice.h"
#include "play/training.h"

struct _DamierBookPlayer
{
  AdwBin parent_instance;

  DamierTaskView *view;

  DamierBookPractice *practice;
};

G_DEFINE_FINAL_TYPE (DamierBookPlayer, damier_book_player, ADW_TYPE_BIN)

static void
update_heading (DamierBookPlayer *self)
{
  g_autofree char *title = damier_book_practice_get_title (self->practice);
  g_autofree char *place = damier_book_practice_describe_place (self->practice);
  gboolean is_listed = damier_book_practice_is_listed (self->practice);

  g_object_set (self->view, "title", title, "subtitle", place, "leave-label",
                is_listed ? _ ("Back to the File") : _ ("Back to the Game"), "has-previous",
                damier_book_practice_can_turn (self->practice, FALSE), "next-label",
                damier_book_practice_can_turn (self->practice, TRUE) ? C_ ("task", "_Next")
                                                                     : C_ ("task", "_Finish"),
                NULL);
}

/* At a launch the problem is shown before its file has been read, so its place is not known yet. */
static void
on_file_changed (DamierBookPlayer *self)
{
  if (damier_task_view_get_attempt (self->view) != NULL)
    update_heading (self);
}

static void
on_posed (DamierBookPlayer *self, DamierAttempt *attempt)
{
  update_heading (self);
  damier_task_view_set_attempt (self->view, attempt);
}

static void
on_changed (DamierBookPlayer *self)
{
  damier_book_practice_save (self->practice);
}

static void
on_played (DamierBookPlayer *self, const DamierVerdict *verdict)
{
  g_autofree char *note =
      damier_book_practice_note (self->practice, verdict, damier_training_get_today ());

  damier_task_view_add_note (self->view, note);
}

static void
on_leave (DamierBookPlayer *self)
{
  g_signal_emit_by_name (self, "leave",
                         damier_book_practice_is_listed (self->practice) ? "games" : "play");
}

static void
on_next (DamierBookPlayer *self)
{
  if (!damier_book_practice_turn (self->practice, TRUE))
    on_leave (self);
}

static void
on_previous (DamierBookPlayer *self)
{
  damier_book_practice_turn (self->practice, FALSE);
}

gboolean
damier_book_player_start (DamierBookPlayer *self, DamierGame *game, const char *way, int index)
{
  return damier_book_practice_start (self->practice, game, way, index);
}

gboolean
damier_book_player_resume (DamierBookPlayer *self)
{
  return damier_book_practice_resume (self->practice);
}

void
damier_book_player_stop (DamierBookPlayer *self)
{
  damier_task_view_set_attempt (self->view, NULL);
  damier_book_practice_stop (self->practice);
}

void
damier_book_player_set_context (DamierBookPlayer *self, DamierContext *context)
{
  DamierOpenCollection *file =
      damier_library_get_open_collection (damier_context_get_library (context));

  self->practice = damier_book_practice_new (damier_context_get_progress (context),
                                             damier_context_get_tables (context), file);
  g_signal_connect_swapped (self->practice, "posed", G_CALLBACK (on_posed), self);
  g_signal_connect_object (file, "changed", G_CALLBACK (on_file_changed), self, G_CONNECT_SWAPPED);
  damier_task_view_set_context (self->view, context);
}

static void
damier_book_player_dispose (GObject *object)
{
  DamierBookPlayer *self = DAMIER_BOOK_PLAYER (object);

  /* A check in progress holds the practice, which must pose nothing more. */
  if (self->practice != NULL)
    g_object_run_dispose (G_OBJECT (self->practice));
  g_clear_object (&self->practice);
  G_OBJECT_CLASS (damier_book_player_parent_class)->dispose (object);
}

static void
damier_book_player_class_init (DamierBookPlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_book_player_dispose;
  widget_class->grab_focus = damier_grab_focus_in_bin;
  widget_class->focus = damier_focus_inside;
  g_signal_new ("leave", DAMIER_TYPE_BOOK_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (DAMIER_TYPE_TASK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/puzzles/book-player.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierBookPlayer, view);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_played);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
damier_book_player_init (DamierBookPlayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
