#include "config.h"

#include "app/analysis/explorer.h"

#include <glib/gi18n.h>

#include "app/analysis/explorer-row.h"
#include "app/widgets/announce.h"
#include "app/widgets/list-box.h"
#include "app/widgets/main-window.h"
#include "app/widgets/player-bar.h"
#include "model/players.h"
#include "store/search.h"

struct _DamierExplorer
{
  GtkBox parent_instance;

  DamierLibrary *library;
  DamierMatch *match;
  DamierGame *game;     /* NULL when it is not to be explored */
  GCancellable *asking; /* NULL between questions */
  gboolean is_stale;    /* the answer on its way is already out of date */
  DamierPosition shown;

  GtkLabel *title;
  GtkToggleButton *player_button;
  DamierPlayerBar *player_bar;
  GtkListBox *moves;
  GtkLabel *placeholder;
};

G_DEFINE_FINAL_TYPE (DamierExplorer, damier_explorer, GTK_TYPE_BOX)

static DamierProgress *
get_session (DamierExplorer *self)
{
  return damier_library_get_session (self->library);
}

/* For someone who chooses the player by ear. */
static void
announce_count (DamierExplorer *self, GArray *moves)
{
  guint games = 0;

  for (guint i = 0; i < moves->len; i++)
    games += g_array_index (moves, DamierCollectionMove, i).games;

  g_autofree char *count = g_strdup_printf (ngettext ("%u game", "%u games", games), games);
  damier_announce (GTK_WIDGET (self), count);
}

static void
show_moves (DamierExplorer *self, const DamierCollectionQuery *question, GArray *moves)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->moves)) != NULL;

  damier_list_box_empty (self->moves);
  for (guint i = 0; i < moves->len; i++)
    gtk_list_box_append (self->moves,
                         damier_explorer_row_new (question->rules, question->position,
                                                  &g_array_index (moves, DamierCollectionMove, i)));

  self->shown = *question->position;
  gtk_label_set_text (self->placeholder, question->player != NULL
                                             ? _ ("No such game goes on from this position")
                                             : _ ("No game goes on from this position"));
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == GTK_WIDGET (self->player_bar))
    announce_count (self, moves);
  if (had_focus && moves->len > 0)
    gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->moves, 0)));
}

static void
answer_in_thread (GTask *task, gpointer collection, gpointer data, GCancellable *cancellable)
{
  const DamierSearch *search = data;

  g_task_return_pointer (task, damier_collection_list_moves (collection, &search->query),
                         (GDestroyNotify) g_array_unref);
}

static void ask (DamierExplorer *self);

static void
on_answered (GObject *collection, GAsyncResult *result, gpointer data)
{
  g_autoptr (GArray) moves = g_task_propagate_pointer (G_TASK (result), NULL);
  const DamierSearch *search = g_task_get_task_data (G_TASK (result));
  DamierExplorer *self = data;

  if (moves == NULL)
    return;

  g_clear_object (&self->asking);
  show_moves (self, &search->query, moves);
  if (self->is_stale)
    ask (self);
}

static void
ask (DamierExplorer *self)
{
  DamierCollection *collection =
      damier_open_collection_get_collection (damier_library_get_open_collection (self->library));
  g_autoptr (GTask) task = NULL;

  self->is_stale = self->asking != NULL;
  if (self->is_stale || collection == NULL || self->game == NULL ||
      !gtk_widget_get_mapped (GTK_WIDGET (self->moves)))
    return;

  self->asking = g_cancellable_new ();
  task = g_task_new (collection, self->asking, on_answered, self);
  g_task_set_task_data (
      task,
      damier_search_read_player (get_session (self), DAMIER_OPEN_COLLECTION_SEARCH, self->game),
      (GDestroyNotify) damier_search_unref);
  g_task_run_in_thread (task, answer_in_thread);
}

static void
update (DamierExplorer *self)
{
  DamierOpenCollection *open_collection = damier_library_get_open_collection (self->library);
  gboolean is_useful =
      self->game != NULL && damier_open_collection_get_collection (open_collection) != NULL;
  g_autofree char *title =
      is_useful ? g_strdup_printf (_ ("Played in “%s”"),
                                   damier_open_collection_get_title (open_collection))
                : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), is_useful);
  gtk_label_set_text (self->title, is_useful ? title : "");
  ask (self);
}

/* The list of the file's games and the explorer are narrowed together. */
static void
on_session_changed (DamierExplorer *self, const char *group)
{
  if (group != NULL && !g_str_equal (group, DAMIER_OPEN_COLLECTION_SEARCH))
    return;
  gtk_toggle_button_set_active (
      self->player_button,
      damier_search_is_by_player (get_session (self), DAMIER_OPEN_COLLECTION_SEARCH));
  ask (self);
}

static void
on_player_clicked (DamierExplorer *self)
{
  damier_player_bar_set_wanted (self->player_bar,
                                gtk_toggle_button_get_active (self->player_button));
}

static void
on_row_activated (DamierExplorer *self, DamierExplorerRow *row)
{
  const DamierPosition *position = damier_game_get_position (self->game);

  if (damier_position_equal (position, &self->shown) &&
      damier_game_get_level (self->game, position->to_move) == DAMIER_PERSON)
    damier_match_play (self->match, damier_explorer_row_get_move (row), NULL);
}

static void
on_find_clicked (DamierExplorer *self)
{
  damier_search_turn_to_position (get_session (self), DAMIER_OPEN_COLLECTION_SEARCH);
  damier_open_collection_set_shown (damier_library_get_open_collection (self->library), TRUE);
  damier_show_place (self, "games");
}

GtkWidget *
damier_explorer_new (DamierContext *context)
{
  DamierExplorer *self = g_object_new (DAMIER_TYPE_EXPLORER, NULL);

  self->library = damier_context_get_library (context);
  g_signal_connect_object (damier_library_get_open_collection (self->library), "changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  damier_player_bar_bind (self->player_bar, get_session (self), DAMIER_OPEN_COLLECTION_SEARCH);
  g_signal_connect_object (get_session (self), "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  on_session_changed (self, NULL);
  return GTK_WIDGET (self);
}

/* What others played would be a hint in a game against the computer. */
static void
damier_explorer_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DamierExplorer *self = DAMIER_EXPLORER (object);
  DamierGame *game = damier_match_get_game (g_value_get_object (value));

  g_set_object (&self->match, g_value_get_object (value));
  self->game = damier_game_has_computer (game) ? NULL : game;
  g_signal_connect_object (game, "notify::cursor", G_CALLBACK (ask), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
damier_explorer_dispose (GObject *object)
{
  DamierExplorer *self = DAMIER_EXPLORER (object);

  self->game = NULL;
  g_clear_object (&self->match);
  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);

  G_OBJECT_CLASS (damier_explorer_parent_class)->dispose (object);
}

static void
damier_explorer_class_init (DamierExplorerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = damier_explorer_set_property;
  object_class->dispose = damier_explorer_dispose;

  g_object_class_install_property (object_class, 1,
                                   g_param_spec_object ("match", NULL, NULL, DAMIER_TYPE_MATCH,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (DAMIER_TYPE_PLAYER_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/analysis/explorer.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierExplorer, title);
  gtk_widget_class_bind_template_child (widget_class, DamierExplorer, moves);
  gtk_widget_class_bind_template_child (widget_class, DamierExplorer, placeholder);
  gtk_widget_class_bind_template_child (widget_class, DamierExplorer, player_button);
  gtk_widget_class_bind_template_child (widget_class, DamierExplorer, player_bar);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_find_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_player_clicked);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
}

static void
damier_explorer_init (DamierExplorer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
