#include "config.h"

#include "app/task/task-view.h"

#include "app/task/feedback.h"
#include "app/task/snug-layout.h"
#include "app/task/stars.h"
#include "app/task/task-brief.h"
#include "app/task/task-marks.h"
#include "app/task/task-runner.h"
#include "app/widgets/appearance.h"
#include "app/widgets/focus.h"
#include "app/widgets/scroll.h"
#include "app/widgets/split.h"
#include "app/widgets/wrapping.h"

#include <glib/gi18n.h>

struct _DamierTaskView
{
  AdwBin parent_instance;

  DamierSplit *split;
  DamierBoard *board;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *leave_button;
  GtkWidget *book_button;
  GtkSpinner *spinner;
  AdwBin *extra;
  GtkWidget *body;
  GtkAccessible *scroller;
  DamierTaskBrief *brief;
  DamierFeedback *feedback;
  GtkWidget *tools;
  GtkWidget *mid_move_buttons;
  GtkWidget *retry_button;
  GtkWidget *solved_buttons;
  GtkWidget *again_button;
  GtkButton *next_button;

  DamierTables *tables;
  DamierTaskRunner *runner;
  gboolean show_stars;
  gboolean has_previous;
};

G_DEFINE_FINAL_TYPE (DamierTaskView, damier_task_view, ADW_TYPE_BIN)

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_LEAVE_LABEL,
  PROP_NEXT_LABEL,
  PROP_EXTRA,
  PROP_RULE,
  PROP_SHOW_STARS,
  PROP_HAS_PREVIOUS,
  N_PROPS,
};

DamierAttempt *
damier_task_view_get_attempt (DamierTaskView *self)
{
  return damier_task_runner_get_attempt (self->runner);
}

static DamierTaskState
get_state (DamierTaskView *self)
{
  return damier_task_runner_get_state (self->runner);
}

static GtkWidget *
choose_buttons (DamierTaskView *self)
{
  gboolean can_end_move;

  if (get_state (self) == DAMIER_TASK_SOLVED)
    return self->solved_buttons;
  if (get_state (self) == DAMIER_TASK_MISSED)
    return self->retry_button;
  g_object_get (self->board, "can-end-move", &can_end_move, NULL);
  return can_end_move ? self->mid_move_buttons : self->tools;
}

static void
update_buttons (DamierTaskView *self)
{
  DamierAttempt *attempt = damier_task_view_get_attempt (self);
  GtkWidget *sets[] = { self->tools, self->mid_move_buttons, self->retry_button,
                        self->solved_buttons };
  GtkWidget *chosen = choose_buttons (self);

  for (guint i = 0; i < G_N_ELEMENTS (sets); i++)
    gtk_widget_set_visible (sets[i], sets[i] == chosen);
  gtk_spinner_set_spinning (self->spinner, get_state (self) == DAMIER_TASK_THINKING);
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "task.back",
      attempt != NULL &&
          (self->has_previous || get_state (self) != DAMIER_TASK_PLAYING ||
           damier_attempt_can_go_back (attempt) || damier_board_get_prompt (self->board) != NULL));
}

static void
on_prompt_changed (DamierTaskView *self)
{
  if (self->runner == NULL || get_state (self) != DAMIER_TASK_PLAYING)
    return;
  damier_feedback_say (self->feedback, DAMIER_TONE_HINT, damier_board_get_prompt (self->board));
  update_buttons (self);
}

/* On a phone, an answer takes the place of the count, and the last one that of the text too. */
static void
make_way_for_answer (DamierTaskView *self)
{
  DamierBriefExtent extent = DAMIER_BRIEF_WHOLE;

  if (self->runner == NULL)
    return;
  if (gtk_widget_has_css_class (GTK_WIDGET (self->split), "compact") &&
      gtk_widget_get_visible (GTK_WIDGET (self->feedback)))
    extent =
        get_state (self) == DAMIER_TASK_SOLVED ? DAMIER_BRIEF_GOAL_ONLY : DAMIER_BRIEF_NO_COUNT;
  damier_task_brief_set_extent (self->brief, extent);
}

/* In a short panel, the answer matters more than the top of the question. */
static void
keep_answer_in_view (DamierTaskView *self)
{
  gboolean has_answer = gtk_widget_get_visible (GTK_WIDGET (self->feedback));

  damier_scroll_to (has_answer ? GTK_WIDGET (self->feedback) : GTK_WIDGET (self->brief), 0);
}

/* Tab stops on the text, where a screen reader says the task again. */
static gboolean
update_brief (DamierTaskView *self)
{
  gboolean is_new =
      damier_task_brief_show (self->brief, damier_task_view_get_attempt (self), self->show_stars);
  g_autofree char *brief = damier_task_brief_describe (self->brief);

  gtk_accessible_update_property (self->scroller, GTK_ACCESSIBLE_PROPERTY_LABEL, brief, -1);
  return is_new;
}

static void
announce_task (DamierTaskView *self)
{
  g_autofree char *brief = damier_task_brief_describe (self->brief);

  damier_board_announce (self->board, brief);
  damier_task_marks_announce (self->board, damier_task_view_get_attempt (self));
}

static void
on_shown (DamierTaskView *self)
{
  damier_feedback_say (self->feedback, DAMIER_TONE_HINT, NULL);
  update_brief (self);
  announce_task (self);
}

static char *
explain_lost_stars (DamierAttempt *attempt)
{
  guint par = damier_attempt_get_task (attempt)->par;

  if (par == 0 || damier_attempt_count_moves (attempt) <= par)
    return g_strdup (_ ("For three stars, do it with no slip and no help."));
  if (damier_attempt_is_clean (attempt))
    return g_strdup_printf (
        ngettext ("For three stars, do it in %u move.", "For three stars, do it in %u moves.", par),
        par);
  return g_strdup_printf (ngettext ("For three stars, do it in %u move, with no slip and no help.",
                                    "For three stars, do it in %u moves, with no slip and no help.",
                                    par),
                          par);
}

void
damier_task_view_add_note (DamierTaskView *self, const char *note)
{
  damier_feedback_add_note (self->feedback, note);
  damier_board_announce (self->board, note);
}

static void
award (DamierTaskView *self, guint stars)
{
  g_autofree char *earned = damier_stars_describe (stars);
  g_autofree char *sentence = g_strconcat (earned, ".", NULL);
  g_autofree char *note =
      stars < DAMIER_MAX_STARS ? explain_lost_stars (damier_task_view_get_attempt (self)) : NULL;

  damier_feedback_add_stars (self->feedback, stars);
  damier_board_announce (self->board, sentence);
  damier_task_view_add_note (self, note);
}

static void
announce_way_on (DamierTaskView *self)
{
  if (get_state (self) == DAMIER_TASK_SOLVED)
    damier_board_announce (self->board, _ ("Press Enter to go on."));
  else if (get_state (self) == DAMIER_TASK_MISSED)
    damier_board_announce (self->board, _ ("Press Enter to try again."));
}

static DamierTone
choose_tone (const DamierVerdict *verdict)
{
  if (verdict->kind == DAMIER_VERDICT_MISSED)
    return DAMIER_TONE_WRONG;
  return verdict->was_shown ? DAMIER_TONE_HINT : DAMIER_TONE_RIGHT;
}

static void
on_judged (DamierTaskView *self, const DamierVerdict *verdict, gboolean was_refused)
{
  gboolean is_missed = verdict->kind == DAMIER_VERDICT_MISSED;
  guint stars = verdict->kind == DAMIER_VERDICT_SOLVED && self->show_stars ? verdict->stars : 0;

  damier_feedback_say (self->feedback, choose_tone (verdict), verdict->text);
  make_way_for_answer (self);
  damier_feedback_add_rule (self->feedback, verdict->rule);
  gtk_widget_set_visible (self->again_button, stars > 0 && stars < DAMIER_MAX_STARS);

  /* The board has announced its own refusal. */
  if (!was_refused)
    damier_board_announce (self->board, verdict->text);
  else if (!is_missed)
    damier_board_announce (self->board,
                           damier_attempt_get_task (damier_task_view_get_attempt (self))->success);
  if (update_brief (self) && verdict->kind == DAMIER_VERDICT_GO_ON)
    announce_task (self);
  if (stars > 0)
    award (self, stars);
  if (verdict->line->len > 0)
    g_signal_emit_by_name (self, "played", verdict);
  announce_way_on (self);

  g_signal_emit_by_name (self, "changed");
  if (verdict->kind == DAMIER_VERDICT_SOLVED)
    g_signal_emit_by_name (self, "solved", verdict->stars);
  else if (is_missed && !was_refused)
    g_signal_emit_by_name (self, "missed");
}

static void
on_hinted (DamierTaskView *self, const DamierHint *hint)
{
  g_autofree char *note =
      g_strdup_printf (hint->step < DAMIER_HINT_MOVE ? _ ("Hint %u of %u. Ask again for more.")
                                                     : _ ("Hint %u of %u."),
                       hint->step, DAMIER_HINT_MOVE);

  damier_feedback_say (self->feedback, DAMIER_TONE_HINT, hint->text);
  damier_task_view_add_note (self, note);
  g_signal_emit_by_name (self, "changed");
}

void
damier_task_view_set_attempt (DamierTaskView *self, DamierAttempt *attempt)
{
  g_autofree char *heading = g_strdup_printf ("%s. %s.", gtk_label_get_text (self->title),
                                              gtk_label_get_text (self->subtitle));

  if (attempt != NULL)
    damier_board_announce (self->board, heading);
  damier_task_runner_set_attempt (self->runner, attempt);
  damier_split_refit (self->split);
  if (attempt != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
go_back (DamierTaskView *self)
{
  if (damier_task_runner_go_back (self->runner))
    g_signal_emit_by_name (self, "changed");
  else if (self->has_previous)
    g_signal_emit_by_name (self, "previous");
}

static void
start_again (DamierTaskView *self)
{
  g_autoptr (DamierAttempt) attempt = damier_attempt_new (
      damier_attempt_get_task (damier_task_view_get_attempt (self)), self->tables);

  damier_task_runner_set_attempt (self->runner, attempt);
  g_signal_emit_by_name (self, "changed");
}

/* Every button gives the focus back to the board: play goes on there, and it is what speaks. */
static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DamierTaskView *self = DAMIER_TASK_VIEW (widget);

  if (damier_task_view_get_attempt (self) == NULL)
    return;
  gtk_widget_grab_focus (widget);
  if (g_str_equal (name, "task.hint"))
    damier_task_runner_hint (self->runner);
  else if (g_str_equal (name, "task.show-me"))
    damier_task_runner_show_me (self->runner);
  else if (g_str_equal (name, "task.back"))
    go_back (self);
  else if (g_str_equal (name, "task.again"))
    start_again (self);
  else if (g_str_equal (name, "task.end-move"))
    damier_board_end_move (self->board);
  else if (g_str_equal (name, "task.pass"))
    damier_board_pass (self->board);
  else
    g_signal_emit_by_name (self, "next");
}

static void
on_leave (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit_by_name (widget, "leave");
}

/* Once the board has nothing more to take, Enter on it presses the main button. */
static gboolean
on_board_key (DamierTaskView *self, guint key)
{
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;

  damier_task_runner_hurry (self->runner);
  if (get_state (self) == DAMIER_TASK_MISSED && (is_enter || key == GDK_KEY_Escape))
    return gtk_widget_activate_action (GTK_WIDGET (self), "task.back", NULL);
  if (get_state (self) == DAMIER_TASK_SOLVED && is_enter)
    return gtk_widget_activate_action (GTK_WIDGET (self), "task.next", NULL);
  return GDK_EVENT_PROPAGATE;
}

/* After a mistake has been played out, reaching for a piece is as good as Try Again. */
static void
on_board_pressed (DamierTaskView *self, int n_presses)
{
  damier_task_runner_hurry (self->runner);
  if (get_state (self) == DAMIER_TASK_MISSED && n_presses == 1 &&
      !damier_board_is_animating (self->board))
    go_back (self);
}

static gboolean
damier_task_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (DAMIER_TASK_VIEW (widget)->board));
}

static void
set_leave_label (DamierTaskView *self, const char *label)
{
  gtk_widget_set_tooltip_text (self->leave_button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->leave_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void
set_rule (DamierTaskView *self, const char *rule)
{
  gtk_widget_set_visible (self->book_button, rule != NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->book_button), "s", rule ?: "");
}

static void
damier_task_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DamierTaskView *self = DAMIER_TASK_VIEW (object);

  if (id == PROP_TITLE || id == PROP_SUBTITLE)
    damier_set_trimmed_text (id == PROP_TITLE ? self->title : self->subtitle,
                             g_value_get_string (value));
  else if (id == PROP_LEAVE_LABEL)
    set_leave_label (self, g_value_get_string (value));
  else if (id == PROP_NEXT_LABEL)
    gtk_button_set_label (self->next_button, g_value_get_string (value));
  else if (id == PROP_EXTRA)
    adw_bin_set_child (self->extra, g_value_get_object (value));
  else if (id == PROP_RULE)
    set_rule (self, g_value_get_string (value));
  else if (id == PROP_SHOW_STARS)
    self->show_stars = g_value_get_boolean (value);
  else
    self->has_previous = g_value_get_boolean (value);
}

static void
damier_task_view_dispose (GObject *object)
{
  DamierTaskView *self = DAMIER_TASK_VIEW (object);

  /* A search in progress holds the runner, which must let go of the board now. */
  if (self->runner != NULL)
    g_object_run_dispose (G_OBJECT (self->runner));
  g_clear_object (&self->runner);
  G_OBJECT_CLASS (damier_task_view_parent_class)->dispose (object);
}

static void
install_properties (GObjectClass *object_class)
{
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags),
    [PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, flags),
    [PROP_LEAVE_LABEL] = g_param_spec_string ("leave-label", NULL, NULL, NULL, flags),
    [PROP_NEXT_LABEL] = g_param_spec_string ("next-label", NULL, NULL, NULL, flags),
    [PROP_EXTRA] = g_param_spec_object ("extra", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_RULE] = g_param_spec_string ("rule", NULL, NULL, NULL, flags),
    [PROP_SHOW_STARS] = g_param_spec_boolean ("show-stars", NULL, NULL, TRUE, flags),
    [PROP_HAS_PREVIOUS] = g_param_spec_boolean ("has-previous", NULL, NULL, FALSE, flags),
  };

  for (guint id = 1; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);
}

static void
install_signals (GType type)
{
  static const char *const plain[] = { "changed", "missed", "next", "previous", "leave" };

  for (guint i = 0; i < G_N_ELEMENTS (plain); i++)
    g_signal_new (plain[i], type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("played", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("solved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const char *const names[] = {
    "task.hint",     "task.show-me", "task.back", "task.again",
    "task.end-move", "task.pass",    "task.next",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    gtk_widget_class_install_action (widget_class, names[i], NULL, on_action);
  gtk_widget_class_install_action (widget_class, "task.leave", NULL, on_leave);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "task.hint",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "task.back",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "task.leave",
                                       NULL);
}

void
damier_task_view_set_context (DamierTaskView *self, DamierContext *context)
{
  self->tables = damier_context_get_tables (context);

  /* Each task says whether its learner can read square names yet. */
  damier_settings_bind_board (damier_context_get_settings (context), self->board);
  g_settings_unbind (self->board, "square-names");
}

static void
damier_task_view_class_init (DamierTaskViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = damier_task_view_set_property;
  object_class->dispose = damier_task_view_dispose;
  widget_class->grab_focus = damier_task_view_grab_focus;
  widget_class->focus = damier_focus_inside;
  install_properties (object_class);
  install_signals (DAMIER_TYPE_TASK_VIEW);
  install_actions (widget_class);

  g_type_ensure (DAMIER_TYPE_BOARD);
  g_type_ensure (DAMIER_TYPE_FEEDBACK);
  g_type_ensure (DAMIER_TYPE_SPLIT);
  g_type_ensure (DAMIER_TYPE_TASK_BRIEF);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/task/task-view.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, split);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, board);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, title);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, subtitle);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, leave_button);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, extra);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, book_button);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, scroller);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, brief);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, feedback);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, spinner);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, body);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, tools);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, mid_move_buttons);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, retry_button);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, solved_buttons);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, again_button);
  gtk_widget_class_bind_template_child (widget_class, DamierTaskView, next_button);
  gtk_widget_class_bind_template_callback (widget_class, keep_answer_in_view);
  gtk_widget_class_bind_template_callback (widget_class, make_way_for_answer);
  gtk_widget_class_bind_template_callback (widget_class, on_board_key);
  gtk_widget_class_bind_template_callback (widget_class, on_board_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_prompt_changed);
}

static void
damier_task_view_init (DamierTaskView *self)
{
  self->show_stars = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->body, damier_snug_layout_new ());

  self->runner = damier_task_runner_new (self->board);
  g_object_connect (self->runner, "swapped-signal::state-changed", update_buttons, self,
                    "swapped-signal::shown", on_shown, self, "swapped-signal::judged", on_judged,
                    self, "swapped-signal::hinted", on_hinted, self, NULL);
}
