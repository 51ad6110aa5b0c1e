#include "config.h"

#include "app/learn/demo-player.h"

#include "app/learn/shortcut-button.h"
#include "app/widgets/appearance.h"
#include "app/widgets/focus.h"
#include "app/widgets/split.h"
#include "play/course-record.h"
#include "rules/speech.h"

#include <glib/gi18n.h>

struct _DamierDemoPlayer
{
  AdwBin parent_instance;

  DamierBoard *board;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *text;
  GtkLabel *rule;
  GtkButton *shortcut_button;
  GtkButton *next_button;

  DamierProgress *progress;
  const DamierLesson *lesson;
  guint index; /* of the step on show */
};

G_DEFINE_FINAL_TYPE (DamierDemoPlayer, damier_demo_player, ADW_TYPE_BIN)

static gboolean
is_last (DamierDemoPlayer *self)
{
  return self->index + 1 == self->lesson->steps->len;
}

static void
play_step (DamierDemoPlayer *self, const DamierDemoStep *step)
{
  const DamierRules *rules = self->lesson->rules;
  const DamierPly *plies = (const DamierPly *) step->plies->data;

  damier_board_set_position (self->board, rules,
                             step->plies->len > 0 ? &plies[0].before : &step->position);
  damier_board_set_marks (self->board, DAMIER_MARK_HIGHLIGHT, step->marks);
  for (guint i = 0; i < step->plies->len; i++)
    damier_board_animate_move (self->board, &plies[i].before, &plies[i].move);
}

/* Next keeps the focus, so it is what tells a screen reader of each step. */
static void
describe_step (DamierDemoPlayer *self, const DamierDemoStep *step)
{
  g_autoptr (GString) words = g_string_new (NULL);

  g_string_printf (words, "%s. %s", gtk_label_get_text (self->subtitle), step->text);
  for (guint i = 0; i < step->plies->len; i++)
    {
      const DamierPly *ply = &g_array_index (step->plies, DamierPly, i);
      g_autofree char *move = damier_speak_move (self->lesson->rules, &ply->before, &ply->move);

      g_string_append_printf (words, " %s", move);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->next_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words->str, -1);
}

static void
show_step (DamierDemoPlayer *self, guint index)
{
  const DamierDemoStep *step = &g_array_index (self->lesson->steps, DamierDemoStep, index);
  g_autofree char *subtitle =
      g_strdup_printf (_ ("Step %u of %u"), index + 1, self->lesson->steps->len);

  self->index = index;
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_label_set_text (self->text, step->text);
  gtk_widget_set_visible (GTK_WIDGET (self->rule), is_last (self));
  damier_shortcut_button_show (self->shortcut_button, index == 0 ? self->lesson->course : NULL);
  gtk_button_set_label (self->next_button,
                        is_last (self) ? _ ("_Your Turn!") : C_ ("task", "_Next"));
  gtk_widget_grab_focus (GTK_WIDGET (self->next_button));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "demo.back", index > 0);
  play_step (self, step);
  describe_step (self, step);
  damier_record_save_step (self->progress, self->lesson, index);
}

static void
on_skip (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DamierDemoPlayer *self = DAMIER_DEMO_PLAYER (widget);

  damier_record_mark_done (self->progress, self->lesson);
  gtk_widget_activate_action (widget, "learn.open", "s", damier_lesson_get_next (self->lesson)->id);
}

static void
on_next (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DamierDemoPlayer *self = DAMIER_DEMO_PLAYER (widget);

  if (is_last (self))
    on_skip (widget, name, parameter);
  else
    show_step (self, self->index + 1);
}

static void
on_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DamierDemoPlayer *self = DAMIER_DEMO_PLAYER (widget);

  show_step (self, self->index - 1);
}

void
damier_demo_player_start (DamierDemoPlayer *self, const DamierLesson *lesson)
{
  self->lesson = lesson;
  gtk_label_set_text (self->title, lesson->title);
  gtk_label_set_text (self->rule, lesson->rule);
  damier_board_set_bottom_side (self->board, lesson->rules->start.to_move);
  show_step (self, damier_record_get_step (self->progress, lesson));
}

/* The names of the squares are taught much later. */
void
damier_demo_player_set_context (DamierDemoPlayer *self, DamierContext *context)
{
  self->progress = damier_context_get_progress (context);
  damier_settings_bind_board (damier_context_get_settings (context), self->board);
  g_settings_unbind (self->board, "square-names");
  g_object_set (self->board, "square-names", FALSE, NULL);
}

static gboolean
damier_demo_player_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (DAMIER_DEMO_PLAYER (widget)->next_button));
}

static void
damier_demo_player_class_init (DamierDemoPlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = damier_demo_player_grab_focus;
  widget_class->focus = damier_focus_inside;
  gtk_widget_class_install_action (widget_class, "demo.next", NULL, on_next);
  gtk_widget_class_install_action (widget_class, "demo.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "demo.skip", NULL, on_skip);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "demo.back",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "learn.map", NULL);

  g_type_ensure (DAMIER_TYPE_BOARD);
  g_type_ensure (DAMIER_TYPE_SPLIT);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/learn/demo-player.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierDemoPlayer, board);
  gtk_widget_class_bind_template_child (widget_class, DamierDemoPlayer, title);
  gtk_widget_class_bind_template_child (widget_class, DamierDemoPlayer, subtitle);
  gtk_widget_class_bind_template_child (widget_class, DamierDemoPlayer, text);
  gtk_widget_class_bind_template_child (widget_class, DamierDemoPlayer, rule);
  gtk_widget_class_bind_template_child (widget_class, DamierDemoPlayer, shortcut_button);
  gtk_widget_class_bind_template_child (widget_class, DamierDemoPlayer, next_button);
}

static void
damier_demo_player_init (DamierDemoPlayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
