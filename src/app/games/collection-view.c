#include "config.h"

#include "app/games/collection-view.h"

#include <glib/gi18n.h>

#include "app/files/opening.h"
#include "app/files/restoring.h"
#include "app/games/deletion.h"
#include "app/games/game-list.h"
#include "app/games/manage.h"
#include "app/games/problem-bar.h"
#include "app/games/search-bar.h"
#include "app/print/printing.h"
#include "app/widgets/main-window.h"
#include "app/widgets/toasts.h"
#include "play/problem-marks.h"
#include "store/matches.h"

struct _DamierCollectionView
{
  GtkBox parent_instance;

  DamierContext *context;
  DamierOpenCollection *open_collection;
  DamierMatches *matches; /* NULL until the file has been read */
  GFile *file;
  gboolean
      shows_old_games; /* while the same file is read again, so that the list keeps its place */

  GtkLabel *title;
  GtkLabel *count;
  GtkToggleButton *select_button;
  GtkLabel *checked_count;
  GtkWidget *loading;
  GtkProgressBar *progress;
  GtkLabel *problem;
  DamierProblemBar *problem_bar;
  DamierSearchBar *search_bar;
  GtkStack *states;
  DamierGameList *list;
};

G_DEFINE_FINAL_TYPE (DamierCollectionView, damier_collection_view, GTK_TYPE_BOX)

static guint
count_matches (DamierCollectionView *self)
{
  return self->matches != NULL ? g_list_model_get_n_items (G_LIST_MODEL (self->matches)) : 0;
}

static gboolean
is_busy (DamierCollectionView *self)
{
  return damier_open_collection_is_loading (self->open_collection) ||
         (self->matches != NULL && damier_matches_is_searching (self->matches));
}

static const char *
choose_state (DamierCollectionView *self)
{
  if (count_matches (self) > 0)
    return "list";
  if (is_busy (self))
    return "loading";
  return self->matches != NULL ? "no-match" : "failed";
}

static void
show_games (DamierCollectionView *self, guint total)
{
  g_autofree char *count = NULL;

  if (self->shows_old_games)
    damier_game_list_set_games (self->list, G_LIST_MODEL (self->matches));
  self->shows_old_games = FALSE;
  count = damier_game_list_describe_count (
      self->list, damier_search_bar_is_blank (self->search_bar) ? count_matches (self) : total);
  damier_search_bar_report (self->search_bar, self->count, total > 0 ? count : "");
  gtk_stack_set_visible_child_name (self->states, choose_state (self));
}

static void
update (DamierCollectionView *self)
{
  DamierCollection *collection = damier_open_collection_get_collection (self->open_collection);
  const char *title = damier_open_collection_get_title (self->open_collection);
  const char *problem = damier_open_collection_get_problem (self->open_collection);

  gtk_label_set_text (self->title, title != NULL ? title : "");
  gtk_label_set_text (self->problem, problem != NULL ? problem : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  gtk_widget_set_visible (self->loading, damier_open_collection_is_loading (self->open_collection));
  gtk_progress_bar_set_fraction (
      self->progress, collection != NULL ? damier_collection_get_progress (collection) : 0);
  if (!self->shows_old_games || !is_busy (self))
    show_games (self, collection != NULL ? damier_collection_get_n_games (collection) : 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "collection.export",
                                 count_matches (self) > 0 && !self->shows_old_games);
}

static void
search (DamierCollectionView *self)
{
  const DamierCollectionQuery *query = damier_search_bar_get_query (self->search_bar);

  damier_open_collection_set_query (self->open_collection, query);
  if (self->matches != NULL)
    damier_matches_search (self->matches, query);
  update (self);
}

static void
on_matches_changed (DamierCollectionView *self, guint first, guint removed)
{
  if (removed > 0)
    damier_game_list_scroll_to_top (self->list);
}

static void
drop_matches (DamierCollectionView *self)
{
  if (self->matches != NULL)
    g_signal_handlers_disconnect_by_data (self->matches, self);
  g_clear_object (&self->matches);
}

static void
follow_collection (DamierCollectionView *self, DamierCollection *collection)
{
  GFile *file = damier_open_collection_get_file (self->open_collection);

  self->shows_old_games = (self->shows_old_games || count_matches (self) > 0) && file != NULL &&
                          self->file != NULL && g_file_equal (file, self->file);
  g_set_object (&self->file, file);
  gtk_toggle_button_set_active (self->select_button, FALSE);
  drop_matches (self);
  self->matches = collection != NULL ? damier_matches_new (collection) : NULL;
  if (!self->shows_old_games)
    damier_game_list_set_games (self->list, G_LIST_MODEL (self->matches));
  if (self->matches == NULL)
    return;

  g_signal_connect_swapped (self->matches, "searched", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->matches, "items-changed", G_CALLBACK (on_matches_changed), self);
  search (self);
}

static void
on_open_collection_changed (DamierCollectionView *self)
{
  DamierCollection *collection = damier_open_collection_get_collection (self->open_collection);

  if (collection != (self->matches != NULL ? damier_matches_get_collection (self->matches) : NULL))
    follow_collection (self, collection);
  update (self);
}

static void
on_activated (DamierCollectionView *self, DamierListedGame *game)
{
  if (damier_problem_is_listed (damier_listed_game_get_entry (game)))
    damier_manage_practise (GTK_WIDGET (self), damier_context_get_library (self->context), game,
                            "problem");
  else
    damier_open_listed (damier_main_window_of (self), self->context, game,
                        damier_search_bar_get_query (self->search_bar)->position);
}

static void
back_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  damier_open_collection_set_shown (DAMIER_COLLECTION_VIEW (widget)->open_collection, FALSE);
}

static void
close_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  damier_open_collection_close (DAMIER_COLLECTION_VIEW (widget)->open_collection);
}

static void
stop_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  damier_open_collection_stop (DAMIER_COLLECTION_VIEW (widget)->open_collection);
}

static void
export_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierCollectionView *self = DAMIER_COLLECTION_VIEW (widget);

  damier_manage_export_matches (widget, damier_context_get_library (self->context), self->matches);
}

static void
on_checks_changed (DamierCollectionView *self)
{
  g_autoptr (GPtrArray) games = damier_game_list_collect_all_checked (self->list);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u selected", "%u selected", games->len), games->len);

  gtk_label_set_text (self->checked_count, count);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "collection.print", games->len > 0);
}

static void
select_all_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierCollectionView *self = DAMIER_COLLECTION_VIEW (widget);

  if (count_matches (self) <= DAMIER_MAX_WORKSHEET_ITEMS)
    damier_game_list_check_all (self->list);
  else
    damier_tell (self, _ ("A sheet holds %u positions at most."), DAMIER_MAX_WORKSHEET_ITEMS);
}

static void
print_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierCollectionView *self = DAMIER_COLLECTION_VIEW (widget);
  g_autoptr (GPtrArray) games = damier_game_list_collect_all_checked (self->list);

  gtk_toggle_button_set_active (self->select_button, FALSE);
  damier_print_positions (widget, damier_open_collection_get_title (self->open_collection), games,
                          damier_context_get_tables (self->context));
}

static void
undo_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  damier_restoring_undo_deletion (
      widget, damier_context_get_library (DAMIER_COLLECTION_VIEW (widget)->context));
}

static void
clear_search_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  damier_search_bar_clear (DAMIER_COLLECTION_VIEW (widget)->search_bar);
}

static gboolean
damier_collection_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (DAMIER_COLLECTION_VIEW (widget)->search_bar));
}

static void
damier_collection_view_unmap (GtkWidget *widget)
{
  damier_deletion_hide_toast (widget, DAMIER_COLLECTION_VIEW (widget)->context);

  GTK_WIDGET_CLASS (damier_collection_view_parent_class)->unmap (widget);
}

static void
damier_collection_view_dispose (GObject *object)
{
  drop_matches (DAMIER_COLLECTION_VIEW (object));
  g_clear_object (&DAMIER_COLLECTION_VIEW (object)->file);

  G_OBJECT_CLASS (damier_collection_view_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "collection.back", NULL, back_action);
  gtk_widget_class_install_action (klass, "collection.close", NULL, close_action);
  gtk_widget_class_install_action (klass, "collection.stop", NULL, stop_action);
  gtk_widget_class_install_action (klass, "collection.export", NULL, export_action);
  gtk_widget_class_install_action (klass, "collection.select-all", NULL, select_all_action);
  gtk_widget_class_install_action (klass, "collection.print", NULL, print_action);
  gtk_widget_class_install_action (klass, "collection.undo", NULL, undo_action);
  gtk_widget_class_install_action (klass, "search.clear", NULL, clear_search_action);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Left, GDK_ALT_MASK, "collection.back", NULL);
}

GtkWidget *
damier_collection_view_new (DamierContext *context)
{
  DamierCollectionView *self = g_object_new (DAMIER_TYPE_COLLECTION_VIEW, NULL);

  self->context = context;
  damier_game_list_set_context (self->list, context);
  damier_problem_bar_set_context (self->problem_bar, context);
  damier_search_bar_set_context (self->search_bar, context, DAMIER_OPEN_COLLECTION_SEARCH);

  self->open_collection = damier_library_get_open_collection (damier_context_get_library (context));
  g_signal_connect_object (self->open_collection, "changed",
                           G_CALLBACK (on_open_collection_changed), self, G_CONNECT_SWAPPED);
  on_open_collection_changed (self);
  on_checks_changed (self);
  return GTK_WIDGET (self);
}

static void
damier_collection_view_class_init (DamierCollectionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_collection_view_dispose;
  widget_class->grab_focus = damier_collection_view_grab_focus;
  widget_class->unmap = damier_collection_view_unmap;
  install_actions (widget_class);

  g_type_ensure (DAMIER_TYPE_GAME_LIST);
  g_type_ensure (DAMIER_TYPE_PROBLEM_BAR);
  g_type_ensure (DAMIER_TYPE_SEARCH_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/games/collection-view.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierCollectionView, title);
  gtk_widget_class_bind_template_child (widget_class, DamierCollectionView, count);
  gtk_widget_class_bind_template_child (widget_class, DamierCollectionView, checked_count);
  gtk_widget_class_bind_template_child (widget_class, DamierCollectionView, select_button);
  gtk_widget_class_bind_template_child (widget_class, DamierCollectionView, loading);
  gtk_widget_class_bind_template_child (widget_class, DamierCollectionView, progress);
  gtk_widget_class_bind_template_child (widget_class, DamierCollectionView, problem);
  gtk_widget_class_bind_template_child (widget_class, DamierCollectionView, problem_bar);
  gtk_widget_class_bind_template_child (widget_class, DamierCollectionView, search_bar);
  gtk_widget_class_bind_template_child (widget_class, DamierCollectionView, states);
  gtk_widget_class_bind_template_child (widget_class, DamierCollectionView, list);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_checks_changed);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_start);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_stop);
}

static void
damier_collection_view_init (DamierCollectionView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
