#include "config.h"

#include "app/games/game-row.h"

#include <glib/gi18n.h>

#include "app/files/opening.h"
#include "app/games/deletion.h"
#include "app/games/manage.h"
#include "app/widgets/appearance.h"
#include "app/widgets/main-window.h"
#include "app/widgets/wrapping.h"
#include "model/players.h"
#include "play/problem-marks.h"
#include "play/titles.h"

/* What fits on a line in the narrowest window. */
#define LINE_CHARACTERS 14

struct _DamierGameRow
{
  GtkBox parent_instance;

  DamierContext *context;
  DamierListedGame *game;
  gboolean is_selecting;
  gboolean is_checked;
  GtkWidget *control; /* a check box or a menu button */

  DamierBoardPicture *picture;
  GtkLabel *title;
  GtkLabel *details;
  GtkLabel *state;
};

G_DEFINE_FINAL_TYPE (DamierGameRow, damier_game_row, GTK_TYPE_BOX)

static guint activated_signal;

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  builder = gtk_builder_new_from_resource ("/ui/games/game-menu.ui");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
}

static GtkWidget *
create_menu_button (void)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                    "has-frame", FALSE, "tooltip-text", _ ("Game Actions"), NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_menu, NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Game Actions"), -1);
  return button;
}

static void
on_check_toggled (DamierGameRow *self, GtkCheckButton *check)
{
  if (gtk_check_button_get_active (check) != self->is_checked)
    g_signal_emit (self, activated_signal, 0);
}

static GtkWidget *
create_check_box (DamierGameRow *self)
{
  GtkWidget *check = gtk_check_button_new ();

  gtk_widget_add_css_class (check, "selection-mode");
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_check_toggled), self);
  return check;
}

static void
update_control (DamierGameRow *self)
{
  GType wanted = self->is_selecting ? GTK_TYPE_CHECK_BUTTON : GTK_TYPE_MENU_BUTTON;

  if (!G_TYPE_CHECK_INSTANCE_TYPE (self->control, wanted))
    {
      if (self->control != NULL)
        gtk_box_remove (GTK_BOX (self), self->control);
      self->control = self->is_selecting ? create_check_box (self) : create_menu_button ();
      gtk_widget_set_valign (self->control, GTK_ALIGN_CENTER);
      gtk_box_append (GTK_BOX (self), self->control);
    }
  if (!self->is_selecting)
    return;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (self->title), -1);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->control), self->is_checked);
}

static const char *
describe_mark (DamierGameRow *self)
{
  const DamierCollectionEntry *entry = damier_listed_game_get_entry (self->game);

  if (!entry->is_problem)
    return NULL;
  return damier_problem_mark_describe (damier_problem_get_mark (
      damier_context_get_progress (self->context), entry->rules, &entry->position));
}

static void
show_state (DamierGameRow *self)
{
  const char *problem = damier_listed_game_get_problem (self->game);
  const char *mark = describe_mark (self);
  g_autofree char *state = damier_state_of_listed (self->game);
  g_autofree char *marked = mark != NULL ? g_strdup_printf ("%s · ✓ %s", state, mark) : NULL;
  gboolean is_finished = damier_listed_game_get_entry (self->game)->result != DAMIER_RESULT_NONE;
  const char *classes[] = { "caption", is_finished ? "dim-label" : "accent", NULL };

  if (problem != NULL || mark != NULL)
    classes[1] = problem != NULL ? "error" : "success";
  gtk_widget_set_css_classes (GTK_WIDGET (self->state), classes);
  damier_set_wrapped_text (self->state, problem ?: marked ?: state, LINE_CHARACTERS);
}

static void
update_actions (DamierGameRow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  DamierOpenCollection *open =
      damier_library_get_open_collection (damier_context_get_library (self->context));
  gboolean is_saved = damier_listed_game_get_name (self->game) != NULL;
  gboolean is_editable = is_saved && damier_listed_game_get_problem (self->game) == NULL;
  const DamierCollectionEntry *entry = damier_listed_game_get_entry (self->game);

  gtk_widget_action_set_enabled (widget, "row.read", !is_saved && damier_problem_is_listed (entry));
  gtk_widget_action_set_enabled (widget, "row.practise", !is_saved && entry->plies > 0);
  gtk_widget_action_set_enabled (widget, "row.rename", is_editable);
  gtk_widget_action_set_enabled (widget, "row.duplicate", is_editable);
  gtk_widget_action_set_enabled (widget, "row.delete",
                                 is_saved || damier_open_collection_get_file (open) != NULL);
}

/* As on the board: the person's side or, between two people, that of whoever starts. In a problem,
 * the solver's. */
static DamierSide
find_near_side (const DamierCollectionEntry *entry)
{
  DamierSide first = entry->rules->start.to_move;
  DamierSide second = damier_opponent (first);

  if (entry->is_problem)
    return damier_problem_get_solver (entry->position.to_move, entry->result);
  return entry->levels[first] != DAMIER_PERSON && entry->levels[second] == DAMIER_PERSON ? second
                                                                                         : first;
}

static void
show_game (DamierGameRow *self)
{
  const DamierCollectionEntry *entry = damier_listed_game_get_entry (self->game);
  g_autofree char *title = damier_title_of_listed (self->game);
  g_autofree char *details = damier_details_of_listed (self->game);
  g_autofree char *spoken = NULL;

  damier_board_picture_set_position (self->picture, entry->rules, &entry->position);
  if (entry->rules != NULL)
    damier_board_picture_set_bottom_side (self->picture, find_near_side (entry));
  gtk_widget_set_visible (GTK_WIDGET (self->picture), entry->rules != NULL);
  damier_set_wrapped_text (self->title, title, LINE_CHARACTERS);
  damier_set_wrapped_text (self->details, details, LINE_CHARACTERS);
  gtk_widget_set_visible (GTK_WIDGET (self->details), *details != '\0');
  show_state (self);
  update_actions (self);

  spoken = g_strjoin (", ", title, details, gtk_label_get_text (self->state), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

void
damier_game_row_show (DamierGameRow *self,
                      DamierListedGame *game,
                      gboolean is_selecting,
                      gboolean is_checked)
{
  self->is_selecting = is_selecting;
  self->is_checked = is_checked;
  if (g_set_object (&self->game, game))
    show_game (self);
  update_control (self);
}

DamierListedGame *
damier_game_row_get_game (DamierGameRow *self)
{
  return self->game;
}

static void
manage_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierContext *context = DAMIER_GAME_ROW (widget)->context;
  DamierListedGame *game = DAMIER_GAME_ROW (widget)->game;
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);

  if (game == NULL)
    return;

  g_ptr_array_add (games, g_object_ref (game));
  if (g_str_equal (action, "row.rename"))
    damier_manage_rename (widget, damier_context_get_library (context), game);
  else if (g_str_equal (action, "row.duplicate"))
    damier_manage_duplicate (widget, damier_context_get_library (context), game);
  else if (g_str_equal (action, "row.export"))
    damier_manage_export (widget, damier_context_get_library (context), games);
  else if (damier_listed_game_get_name (game) == NULL)
    damier_delete_from_file (widget, context, game);
  else
    damier_delete_games (widget, context, games);
}

static void
practise_action (GtkWidget *widget, const char *action, GVariant *way)
{
  DamierGameRow *self = DAMIER_GAME_ROW (widget);

  damier_manage_practise (widget, damier_context_get_library (self->context), self->game,
                          g_variant_get_string (way, NULL));
}

static void
read_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierGameRow *self = DAMIER_GAME_ROW (widget);

  damier_open_listed (damier_main_window_of (self), self->context, self->game,
                      &damier_listed_game_get_entry (self->game)->position);
}

static void
on_marks_changed (DamierGameRow *self, const char *group)
{
  if (self->game != NULL && (group == NULL || g_str_equal (group, DAMIER_PROBLEMS_GROUP)))
    show_game (self);
}

/* The row comes first, so that Enter opens the game; its control is the next stop. */
static gboolean
damier_game_row_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *control = DAMIER_GAME_ROW (widget)->control;
  gboolean is_on_row = gtk_widget_is_focus (widget);
  gboolean is_on_control = gtk_widget_get_focus_child (widget) != NULL;

  if (is_on_control && gtk_widget_child_focus (control, direction))
    return TRUE;
  if (direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_LEFT)
    return !is_on_row &&
           ((!is_on_control && control != NULL && gtk_widget_child_focus (control, direction)) ||
            gtk_widget_grab_focus (widget));
  if (!is_on_row)
    return !is_on_control && gtk_widget_grab_focus (widget);
  return control != NULL && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_RIGHT) &&
         gtk_widget_child_focus (control, direction);
}

static void
on_click (DamierGameRow *self, int n_presses, double x, double y)
{
  if (n_presses == 1 && gtk_widget_contains (GTK_WIDGET (self), x, y))
    g_signal_emit (self, activated_signal, 0);
}

static void
on_secondary_click (DamierGameRow *self)
{
  if (GTK_IS_MENU_BUTTON (self->control))
    gtk_menu_button_popup (GTK_MENU_BUTTON (self->control));
}

static void
damier_game_row_dispose (GObject *object)
{
  g_clear_object (&DAMIER_GAME_ROW (object)->game);

  G_OBJECT_CLASS (damier_game_row_parent_class)->dispose (object);
}

GtkWidget *
damier_game_row_new (DamierContext *context)
{
  DamierGameRow *self = g_object_new (DAMIER_TYPE_GAME_ROW, NULL);

  self->context = context;
  damier_settings_bind_theme (damier_context_get_settings (context), self->picture);
  g_signal_connect_object (damier_context_get_progress (context), "changed",
                           G_CALLBACK (on_marks_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
damier_game_row_class_init (DamierGameRowClass *klass)
{
  static const char *const actions[] = { "row.rename", "row.duplicate", "row.export",
                                         "row.delete" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = damier_game_row_dispose;
  widget_class->focus = damier_game_row_focus;

  activated_signal =
      g_signal_new ("activated", DAMIER_TYPE_GAME_ROW, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_activate_signal (widget_class, activated_signal);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, manage_action);
  gtk_widget_class_install_action (widget_class, "row.practise", "s", practise_action);
  gtk_widget_class_install_action (widget_class, "row.read", NULL, read_action);

  gtk_widget_class_set_css_name (widget_class, "row");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  g_type_ensure (DAMIER_TYPE_BOARD_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/games/game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierGameRow, picture);
  gtk_widget_class_bind_template_child (widget_class, DamierGameRow, title);
  gtk_widget_class_bind_template_child (widget_class, DamierGameRow, details);
  gtk_widget_class_bind_template_child (widget_class, DamierGameRow, state);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
  gtk_widget_class_bind_template_callback (widget_class, on_click);
  gtk_widget_class_bind_template_callback (widget_class, on_secondary_click);
}

static void
damier_game_row_init (DamierGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
