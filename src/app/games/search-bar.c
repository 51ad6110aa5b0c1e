#include "config.h"

#include "app/games/search-bar.h"

#include <glib/gi18n.h>

#include "app/widgets/announce.h"
#include "app/widgets/player-bar.h"
#include "app/widgets/style-class.h"
#include "play/titles.h"
#include "store/search.h"

struct _DamierSearchBar
{
  GtkBox parent_instance;

  DamierContext *context;
  DamierProgress *session;
  const char *group;
  GSimpleActionGroup *actions; /* each has the name of its key in the group */
  DamierSearch *search;

  GtkEditable *entry;
  GtkWidget *filter_button;
  DamierPlayerBar *player_bar;
  GMenu *rules_menu;
  GMenu *results_menu;
};

G_DEFINE_FINAL_TYPE (DamierSearchBar, damier_search_bar, GTK_TYPE_BOX)

static guint changed_signal;

static GSimpleAction *
find_action (DamierSearchBar *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
set_state (DamierSearchBar *self, const char *name, GVariant *state)
{
  g_simple_action_set_state (find_action (self, name), state);
}

/* A position overrules the choice of rules, which the menu still shows. */
static void
show_filters (DamierSearchBar *self)
{
  g_autoptr (DamierSearch) search = damier_search_read (self->session, self->group, NULL);
  const DamierCollectionQuery *query = &search->query;
  gboolean is_by_position = self->search->query.position != NULL;

  set_state (self, DAMIER_SEARCH_RULES,
             g_variant_new_string (query->rules != NULL ? query->rules->id : ""));
  set_state (self, DAMIER_SEARCH_RESULT,
             g_variant_new_int32 (g_bit_nth_lsf (query->results, DAMIER_SEARCH_ANY)));
  set_state (self, DAMIER_SEARCH_BY_POSITION, g_variant_new_boolean (is_by_position));
  set_state (self, DAMIER_SEARCH_PLAYER,
             g_variant_new_boolean (damier_search_is_by_player (self->session, self->group)));
  g_simple_action_set_enabled (find_action (self, DAMIER_SEARCH_RULES), !is_by_position);
  damier_set_style_class (self->filter_button, "suggested-action",
                          query->rules != NULL || query->results != 0 || query->player != NULL);
}

static void
read_query (DamierSearchBar *self)
{
  g_autoptr (DamierSearch) before = self->search;
  DamierGame *game = damier_context_get_game (self->context);

  self->search = damier_search_read (self->session, self->group, game);
  g_simple_action_set_enabled (find_action (self, DAMIER_SEARCH_BY_POSITION), game != NULL);
  show_filters (self);

  /* Otherwise the entry may be ahead, with letters that it has not reported yet. */
  const char *words = self->search->words != NULL ? self->search->words : "";
  if (g_strcmp0 (before->words, self->search->words) != 0 &&
      !g_str_equal (gtk_editable_get_text (self->entry), words))
    gtk_editable_set_text (self->entry, words);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_session_changed (DamierSearchBar *self, const char *group)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (group == NULL || g_str_equal (group, self->group)))
    read_query (self);
}

static void
on_words_changed (DamierSearchBar *self)
{
  const char *words = gtk_editable_get_text (self->entry);

  damier_progress_set_string (self->session, self->group, DAMIER_SEARCH_WORDS,
                              *words != '\0' ? words : NULL);
}

static void
store_state (GSimpleAction *action, GVariant *state, gpointer data)
{
  DamierSearchBar *self = data;
  const char *key = g_action_get_name (G_ACTION (action));
  g_autofree char *text = g_variant_is_of_type (state, G_VARIANT_TYPE_STRING)
                              ? g_variant_dup_string (state, NULL)
                              : g_variant_print (state, FALSE);

  damier_progress_set_string (self->session, self->group, key, text);
}

static void
ask_for_player (GSimpleAction *action, GVariant *state, gpointer data)
{
  DamierSearchBar *self = data;

  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->filter_button));
  damier_player_bar_set_wanted (self->player_bar, g_variant_get_boolean (state));
}

static void
append_choice (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
fill_menus (DamierSearchBar *self)
{
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    append_choice (self->rules_menu, _ ((*rules)->name), "search." DAMIER_SEARCH_RULES,
                   g_variant_new_string ((*rules)->id));
  for (int result = DAMIER_RESULT_NONE; result <= DAMIER_RESULT_DRAW; result++)
    append_choice (self->results_menu, damier_result_title (result), "search." DAMIER_SEARCH_RESULT,
                   g_variant_new_int32 (result));
}

static gboolean
damier_search_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (DAMIER_SEARCH_BAR (widget)->entry));
}

static void
damier_search_bar_finalize (GObject *object)
{
  DamierSearchBar *self = DAMIER_SEARCH_BAR (object);

  g_object_unref (self->actions);
  g_object_unref (self->session);
  damier_search_unref (self->search);

  G_OBJECT_CLASS (damier_search_bar_parent_class)->finalize (object);
}

static void
damier_search_bar_class_init (DamierSearchBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_search_bar_finalize;
  widget_class->grab_focus = damier_search_bar_grab_focus;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (DAMIER_TYPE_PLAYER_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/games/search-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierSearchBar, entry);
  gtk_widget_class_bind_template_child (widget_class, DamierSearchBar, filter_button);
  gtk_widget_class_bind_template_child (widget_class, DamierSearchBar, player_bar);
  gtk_widget_class_bind_template_child (widget_class, DamierSearchBar, rules_menu);
  gtk_widget_class_bind_template_child (widget_class, DamierSearchBar, results_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_words_changed);
  gtk_widget_class_bind_template_callback (widget_class, damier_search_bar_clear);
  gtk_widget_class_bind_template_callback (widget_class, read_query);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
}

static void
damier_search_bar_init (DamierSearchBar *self)
{
  static const GActionEntry actions[] = {
    { DAMIER_SEARCH_RULES, NULL, "s", "''", store_state },
    { DAMIER_SEARCH_RESULT, NULL, "i", "-1", store_state },
    { DAMIER_SEARCH_BY_POSITION, NULL, NULL, "false", store_state },
    { DAMIER_SEARCH_PLAYER, NULL, NULL, "false", ask_for_player },
  };

  self->search = damier_search_new (&(DamierCollectionQuery){ 0 });
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_menus (self);

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "search", G_ACTION_GROUP (self->actions));
}

void
damier_search_bar_set_context (DamierSearchBar *self, DamierContext *context, const char *group)
{
  self->context = context;
  self->session = g_object_ref (damier_library_get_session (damier_context_get_library (context)));
  self->group = group;
  damier_player_bar_bind (self->player_bar, self->session, group);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
}

const DamierCollectionQuery *
damier_search_bar_get_query (DamierSearchBar *self)
{
  return &self->search->query;
}

gboolean
damier_search_bar_is_blank (DamierSearchBar *self)
{
  const DamierCollectionQuery *query = &self->search->query;

  return query->words == NULL && query->rules == NULL && query->results == 0 &&
         query->player == NULL;
}

void
damier_search_bar_clear (DamierSearchBar *self)
{
  g_free (damier_progress_reset (self->session, self->group));
}

void
damier_search_bar_report (DamierSearchBar *self, GtkLabel *label, const char *count)
{
  if (!g_str_equal (gtk_label_get_text (label), count) &&
      gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    damier_announce (GTK_WIDGET (self), count);
  gtk_label_set_text (label, count);
}
