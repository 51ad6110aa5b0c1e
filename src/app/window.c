#include "config.h"

#include "app/window.h"

#include <glib/gi18n.h>

#include "app/editor/editor-dialog.h"
#include "app/files/files.h"
#include "app/files/save-banner.h"
#include "app/games/games-page.h"
#include "app/learn/learn-page.h"
#include "app/learners/learner-button.h"
#include "app/learners/learners-dialog.h"
#include "app/new-game/new-game-dialog.h"
#include "app/play/play-page.h"
#include "app/puzzles/puzzles-page.h"
#include "app/rule-book/rule-book-window.h"
#include "app/shell/welcome.h"
#include "app/widgets/dialog.h"
#include "app/widgets/page-dialog.h"
#include "app/widgets/split.h"
#include "app/widgets/toasts.h"
#include "board/board.h"
#include "board/picture.h"
#include "play/choice.h"
#include "play/new-game.h"

struct _DamierWindow
{
  AdwApplicationWindow parent_instance;

  DamierLearners *learners;
  DamierContext *context; /* the current learner's */
  GSettings *settings;
  DamierFiles *files;

  AdwViewSwitcherTitle *switcher;
  AdwViewSwitcherBar *switcher_bar;
  DamierSaveBanner *save_banner;
  AdwViewStack *places; /* an AdwBin each, empty until it is first visited */
  DamierLearnerButton *learner_button;
  DamierToasts *toasts;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GMenu *recent_menu;
};

G_DEFINE_FINAL_TYPE (DamierWindow, damier_window, ADW_TYPE_APPLICATION_WINDOW)

typedef struct
{
  GType type;
  GtkWidget *(*create) (DamierContext *context);
} PageKind;

static DamierGame *
get_game (DamierWindow *self)
{
  return damier_context_get_game (self->context);
}

static const char *
get_place (DamierWindow *self)
{
  return adw_view_stack_get_visible_child_name (self->places);
}

static PageKind
get_page_kind (DamierWindow *self, const char *place)
{
  if (g_str_equal (place, "learn"))
    return (PageKind){ DAMIER_TYPE_LEARN_PAGE, damier_learn_page_new };
  if (g_str_equal (place, "puzzles"))
    return (PageKind){ DAMIER_TYPE_PUZZLES_PAGE, damier_puzzles_page_new };
  if (g_str_equal (place, "games"))
    return (PageKind){ DAMIER_TYPE_GAMES_PAGE, damier_games_page_new };
  if (get_game (self) == NULL)
    return (PageKind){ DAMIER_TYPE_WELCOME, damier_welcome_new };
  return (PageKind){ DAMIER_TYPE_PLAY_PAGE, damier_play_page_new };
}

static gpointer
ensure_page (DamierWindow *self, const char *place)
{
  AdwBin *bin = ADW_BIN (adw_view_stack_get_child_by_name (self->places, place));
  PageKind kind = get_page_kind (self, place);

  if (!G_TYPE_CHECK_INSTANCE_TYPE (adw_bin_get_child (bin), kind.type))
    adw_bin_set_child (bin, kind.create (self->context));
  return adw_bin_get_child (bin);
}

static void
on_place_changed (DamierWindow *self)
{
  const char *place = get_place (self);

  if (place == NULL)
    return;
  gtk_widget_grab_focus (ensure_page (self, place));
  g_settings_set_string (self->settings, "place", place);
}

static void
show_place (DamierWindow *self, const char *place)
{
  if (adw_view_stack_get_child_by_name (self->places, place) != NULL)
    adw_view_stack_set_visible_child_name (self->places, place);
  gtk_widget_grab_focus (ensure_page (self, get_place (self)));
}

void
damier_window_open (DamierWindow *self, GFile *file)
{
  damier_files_open (self->files, file);
}

/* The game that `id` names, or else the one on the board, or else the last one chosen. */
static const DamierRules *
find_rules (DamierWindow *self, const char *id)
{
  const DamierRules *rules = damier_rules_find (id);

  if (rules == NULL && get_game (self) != NULL && g_str_equal (get_place (self), "play"))
    rules = damier_game_get_rules (get_game (self));
  return rules ?: damier_choice_recall (self->settings, damier_context_get_rules (self->context));
}

static void
show_place_action (GSimpleAction *action, GVariant *place, gpointer self)
{
  show_place (self, g_variant_get_string (place, NULL));
}

static void
new_game_action (GSimpleAction *action, GVariant *id, gpointer self)
{
  damier_new_game_dialog_present (self, DAMIER_WINDOW (self)->context,
                                  find_rules (self, g_variant_get_string (id, NULL)), NULL);
}

static void
short_game_action (GSimpleAction *action, GVariant *id, gpointer data)
{
  DamierWindow *self = data;
  g_autoptr (DamierGame) game =
      damier_new_game_first_short (damier_context_get_settings (self->context),
                                   find_rules (self, g_variant_get_string (id, NULL)));

  damier_context_start_game (self->context, game);
  show_place (self, "play");
}

static void
learn_action (GSimpleAction *action, GVariant *id, gpointer self)
{
  const DamierRules *rules = find_rules (self, g_variant_get_string (id, NULL));

  damier_learn_page_show_course (ensure_page (self, "learn"), rules);
  show_place (self, "learn");
}

static void
start_lesson_action (GSimpleAction *action, GVariant *id, gpointer data)
{
  DamierWindow *self = data;
  gboolean is_welcome = get_page_kind (self, get_place (self)).type == DAMIER_TYPE_WELCOME;

  damier_learn_page_start_lesson (ensure_page (self, "learn"), g_variant_get_string (id, NULL),
                                  is_welcome ? NULL : get_place (self));
  show_place (self, "learn");
}

static void
show_rule_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *rule = g_variant_get_string (parameter, NULL);

  damier_rule_book_present (self, DAMIER_WINDOW (self)->settings, find_rules (self, ""),
                            *rule != '\0' ? rule : NULL);
}

static void
on_position_chosen (DamierWindow *self,
                    const DamierRules *rules,
                    const DamierPosition *position,
                    gboolean analyses)
{
  g_autoptr (DamierGame) game = NULL;

  if (!analyses)
    {
      damier_new_game_dialog_present (GTK_WINDOW (self), self->context, rules, position);
      return;
    }

  game = damier_new_game_dated (rules, position);
  damier_context_start_game (self->context, game);
  show_place (self, "play");
  g_settings_set_boolean (self->settings, "analysis", TRUE);
}

static void
set_up_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DamierWindow *self = data;
  const DamierRules *rules = find_rules (self, "");
  DamierGame *game = get_game (self);
  gboolean is_on_board = game != NULL && damier_game_get_rules (game) == rules;
  DamierEditorDialog *editor = damier_editor_dialog_new (
      GTK_WINDOW (self), self->settings, rules,
      is_on_board ? damier_game_get_position (game) : &rules->start,
      is_on_board ? damier_match_get_near_side (damier_context_get_match (self->context))
                  : rules->start.to_move);

  g_signal_connect_swapped (editor, "chosen", G_CALLBACK (on_position_chosen), self);
  gtk_window_present (GTK_WINDOW (editor));
}

static void
retry_mistakes_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (get_game (self) != NULL &&
      damier_puzzles_page_retry_mistakes (ensure_page (self, "puzzles"), get_game (self)))
    show_place (self, "puzzles");
  else
    damier_tell (self, "%s", _ ("There is no mistake to retry"));
}

/* The game at that place of the open file, or with -1 the one on the board. May be NULL. */
static DamierGame *
find_game (DamierWindow *self, int index)
{
  DamierCollection *file = damier_open_collection_get_collection (
      damier_library_get_open_collection (damier_context_get_library (self->context)));
  g_autoptr (DamierPdnRecord) record = NULL;
  DamierGame *game = index < 0 ? get_game (self) : NULL;

  if (file != NULL && (guint) index < damier_collection_get_n_games (file))
    {
      record = damier_collection_read_game (file, (guint) index);
      game = record->game;
    }
  return game != NULL ? g_object_ref (game) : NULL;
}

static void
practise_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (DamierGame) game = NULL;
  const char *way;
  int index;

  g_variant_get (parameter, "(&si)", &way, &index);
  game = find_game (self, index);
  if (game != NULL &&
      damier_puzzles_page_practise (ensure_page (self, "puzzles"), game, way, index))
    show_place (self, "puzzles");
  else
    damier_tell (self, "%s", _ ("There is no move to practise for that side"));
}

static void
show_shortcuts_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/ui/shell/shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (shortcuts, self);
  damier_dialog_present (shortcuts);
}

static gboolean
reveal_switcher_bar (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DamierWindow *self = DAMIER_WINDOW (widget);

  adw_view_switcher_bar_set_stack (self->switcher_bar, self->places);
  adw_view_switcher_bar_set_reveal (self->switcher_bar,
                                    adw_view_switcher_title_get_title_visible (self->switcher));
  return G_SOURCE_REMOVE;
}

/* This comes in the middle of a layout, too late for the bar to be given room in it. */
static void
on_switcher_folded (GtkWidget *window)
{
  gtk_widget_add_tick_callback (window, reveal_switcher_bar, NULL, NULL);
}

/* Like the bar's buttons, the menu is built only when it is needed, which spares the launch. */
static void
create_menu (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, DAMIER_WINDOW (self)->main_menu);
}

static void
restore_size (DamierWindow *self)
{
  int width;
  int height;

  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, -1), MAX (height, -1));
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

static void
damier_window_unmap (GtkWidget *widget)
{
  DamierWindow *self = DAMIER_WINDOW (widget);
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (widget)));

  GTK_WIDGET_CLASS (damier_window_parent_class)->unmap (widget);
}

/* Learners */

static void
drop_pages (DamierWindow *self)
{
  static const char *const places[] = { "play", "learn", "puzzles", "games" };

  damier_toasts_clear (self->toasts);
  gtk_widget_grab_focus (GTK_WIDGET (self->menu_button));
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    adw_bin_set_child (ADW_BIN (adw_view_stack_get_child_by_name (self->places, places[i])), NULL);
  g_signal_handlers_disconnect_by_data (
      damier_library_get_session (damier_context_get_library (self->context)), self->recent_menu);
}

static void
show_learner (DamierWindow *self)
{
  g_autofree char *place = g_settings_get_string (self->settings, "place");

  self->context = damier_learners_get_context (self->learners);
  damier_files_set_context (self->files, self->context);
  damier_files_track_recent (self->context, self->recent_menu);
  damier_save_banner_set_context (self->save_banner, self->context);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "switch-learner")),
      g_variant_new_uint32 (damier_learners_get_current (self->learners)));
  show_place (self, place);
}

static void
switch_learner_action (GSimpleAction *action, GVariant *learner, gpointer data)
{
  DamierWindow *self = data;
  g_autofree char *name = damier_learners_get_name (self->learners, g_variant_get_uint32 (learner));
  g_autoptr (GError) error = NULL;

  if (damier_learners_switch (self->learners, g_variant_get_uint32 (learner), &error))
    damier_tell (self, _ ("Hello, %s!"), name);
  else
    damier_tell (self, "%s", error->message);
}

static void
learners_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  damier_learners_dialog_present (self, DAMIER_WINDOW (self)->learners);
}

DamierWindow *
damier_window_new (GtkApplication *application, DamierLearners *learners)
{
  DamierWindow *self = g_object_new (DAMIER_TYPE_WINDOW, "application", application, NULL);

  self->learners = g_object_ref (learners);
  self->settings = damier_context_get_settings (damier_learners_get_context (learners));
  self->files = damier_files_new (GTK_APPLICATION_WINDOW (self));
  damier_learner_button_set_learners (self->learner_button, learners);
  restore_size (self);
  show_learner (self);
  g_signal_connect_swapped (self->places, "notify::visible-child", G_CALLBACK (on_place_changed),
                            self);
  g_signal_connect_object (learners, "leaving", G_CALLBACK (drop_pages), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (learners, "switched", G_CALLBACK (show_learner), self,
                           G_CONNECT_SWAPPED);
  return self;
}

/* GTK would destroy them too, but leave one that is still handling a click, such as the one on
 * Restart, pointing at its freed parent. */
static void
destroy_dialogs (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  g_list_foreach (windows, (GFunc) (GCallback) g_object_ref, NULL);
  for (GList *each = windows; each != NULL; each = each->next)
    {
      g_autoptr (GtkWindow) dialog = each->data;

      if (gtk_window_get_transient_for (dialog) == window &&
          gtk_window_get_destroy_with_parent (dialog))
        {
          gtk_window_set_transient_for (dialog, NULL);
          gtk_window_destroy (dialog);
        }
    }
}

static void
damier_window_dispose (GObject *object)
{
  DamierWindow *self = DAMIER_WINDOW (object);

  if (self->places != NULL)
    g_signal_handlers_disconnect_by_func (self->places, on_place_changed, self);
  self->places = NULL;
  destroy_dialogs (GTK_WINDOW (self));

  G_OBJECT_CLASS (damier_window_parent_class)->dispose (object);
  g_clear_object (&self->files);
  g_clear_object (&self->learners);
}

static void
damier_window_class_init (DamierWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = damier_window_dispose;
  widget_class->unmap = damier_window_unmap;

  g_type_ensure (DAMIER_TYPE_BOARD);
  g_type_ensure (DAMIER_TYPE_BOARD_PICTURE);
  g_type_ensure (DAMIER_TYPE_LEARNER_BUTTON);
  g_type_ensure (DAMIER_TYPE_SAVE_BANNER);
  g_type_ensure (DAMIER_TYPE_SPLIT);
  g_type_ensure (DAMIER_TYPE_TOASTS);
  g_type_ensure (DAMIER_TYPE_PAGE_DIALOG);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/shell/window.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_switcher_folded);
  gtk_widget_class_bind_template_child (widget_class, DamierWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, DamierWindow, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, DamierWindow, save_banner);
  gtk_widget_class_bind_template_child (widget_class, DamierWindow, places);
  gtk_widget_class_bind_template_child (widget_class, DamierWindow, learner_button);
  gtk_widget_class_bind_template_child (widget_class, DamierWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, DamierWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DamierWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, DamierWindow, recent_menu);
}

static void
damier_window_init (DamierWindow *self)
{
  static const GActionEntry actions[] = {
    { "show-place", show_place_action, "s" },
    { "new-game", new_game_action, "s" },
    { "short-game", short_game_action, "s" },
    { "learn", learn_action, "s" },
    { "start-lesson", start_lesson_action, "s" },
    { "show-rule", show_rule_action, "s" },
    { "set-up", set_up_action },
    { "retry-mistakes", retry_mistakes_action },
    { "practise", practise_action, "(si)" },
    { "learners", learners_action },
    { "switch-learner", switch_learner_action, "u", "uint32 0" },
    { "show-shortcuts", show_shortcuts_action },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);
}
