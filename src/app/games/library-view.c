#include "config.h"

#include "app/games/library-view.h"

#include <glib/gi18n.h>

#include "app/files/files.h"
#include "app/files/opening.h"
#include "app/games/deletion.h"
#include "app/games/game-list.h"
#include "app/games/manage.h"
#include "app/games/search-bar.h"
#include "app/print/printing.h"
#include "app/widgets/main-window.h"
#include "store/catalog.h"

struct _DamierLibraryView
{
  GtkBox parent_instance;

  DamierContext *context;
  DamierCatalog *catalog;
  DamierOpenCollection *open_collection;

  GtkLabel *count;
  GtkToggleButton *select_button;
  GMenu *recent_menu;
  GtkWidget *collection_button;
  GtkLabel *collection_title;
  DamierSearchBar *search_bar;
  GtkStack *states;
  AdwStatusPage *failed;
  DamierGameList *list;
};

G_DEFINE_FINAL_TYPE (DamierLibraryView, damier_library_view, GTK_TYPE_BOX)

static void
update_count (DamierLibraryView *self)
{
  g_autoptr (GPtrArray) checked = damier_game_list_collect (self->list, TRUE);
  g_autofree char *count =
      gtk_toggle_button_get_active (self->select_button)
          ? g_strdup_printf (ngettext ("%u selected", "%u selected", checked->len), checked->len)
          : damier_game_list_describe_count (self->list,
                                             damier_catalog_count_saved (self->catalog));

  damier_search_bar_report (self->search_bar, self->count, count);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "library.export", checked->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "library.print", checked->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "library.delete", checked->len > 0);
}

static void
on_games_changed (DamierLibraryView *self, guint first, guint removed, guint added)
{
  if (first == 0 && added > 0)
    damier_game_list_scroll_to_top (self->list);
}

static const char *
choose_state (DamierLibraryView *self)
{
  if (!damier_catalog_is_ready (self->catalog))
    return "loading";
  if (damier_catalog_get_problem (self->catalog) != NULL)
    return "failed";
  if (damier_catalog_count_saved (self->catalog) == 0)
    return "empty";
  return g_list_model_get_n_items (G_LIST_MODEL (self->catalog)) > 0 ? "list" : "no-match";
}

static void
update (DamierLibraryView *self)
{
  const char *problem = damier_catalog_get_problem (self->catalog);
  g_autofree char *markup = g_markup_escape_text (problem != NULL ? problem : "", -1);
  gboolean is_empty = problem != NULL || (damier_catalog_is_ready (self->catalog) &&
                                          damier_catalog_count_saved (self->catalog) == 0);

  adw_status_page_set_description (self->failed, markup);
  gtk_stack_set_visible_child_name (self->states, choose_state (self));
  gtk_widget_set_visible (GTK_WIDGET (self->search_bar), !is_empty);
  gtk_widget_set_visible (GTK_WIDGET (self->count),
                          !is_empty && damier_catalog_count_saved (self->catalog) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->select_button), !is_empty);
  update_count (self);
}

static void
update_collection (DamierLibraryView *self)
{
  const char *title = damier_open_collection_get_title (self->open_collection);
  g_autofree char *label = title != NULL ? g_strdup_printf (_ ("Browse “%s”"), title) : NULL;

  gtk_widget_set_visible (self->collection_button, title != NULL);
  gtk_label_set_text (self->collection_title, label != NULL ? label : "");
}

static void
on_collection_clicked (DamierLibraryView *self)
{
  damier_open_collection_set_shown (self->open_collection, TRUE);
}

static void
refresh (DamierLibraryView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    damier_catalog_refresh (self->catalog);
}

static void
on_search_changed (DamierLibraryView *self)
{
  damier_catalog_search (self->catalog, damier_search_bar_is_blank (self->search_bar)
                                            ? NULL
                                            : damier_search_bar_get_query (self->search_bar));
}

static void
on_activated (DamierLibraryView *self, DamierListedGame *game)
{
  damier_open_listed (damier_main_window_of (self), self->context, game,
                      damier_search_bar_get_query (self->search_bar)->position);
}

static void
select_all_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierLibraryView *self = DAMIER_LIBRARY_VIEW (widget);

  gtk_toggle_button_set_active (self->select_button, TRUE);
  damier_game_list_check_all (self->list);
}

static void
finish_selecting_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierLibraryView *self = DAMIER_LIBRARY_VIEW (widget);
  g_autoptr (GPtrArray) games = damier_game_list_collect (self->list, TRUE);

  gtk_toggle_button_set_active (self->select_button, FALSE);
  if (games->len > 0 && g_str_equal (action, "library.export"))
    damier_manage_export (widget, damier_context_get_library (self->context), games);
  else if (games->len > 0 && g_str_equal (action, "library.print"))
    damier_print_positions (widget, _ ("Positions"), games,
                            damier_context_get_tables (self->context));
  else if (games->len > 0 && g_str_equal (action, "library.delete"))
    damier_delete_games (widget, self->context, games);
}

static void
hide_toast (DamierLibraryView *self)
{
  damier_deletion_hide_toast (GTK_WIDGET (self), self->context);
}

static void
undo_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  damier_deletion_undo (widget, DAMIER_LIBRARY_VIEW (widget)->context);
}

static void
clear_search_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  damier_search_bar_clear (DAMIER_LIBRARY_VIEW (widget)->search_bar);
}

static gboolean
damier_library_view_grab_focus (GtkWidget *widget)
{
  GtkWidget *search_bar = GTK_WIDGET (DAMIER_LIBRARY_VIEW (widget)->search_bar);

  return gtk_widget_get_visible (search_bar) && gtk_widget_grab_focus (search_bar);
}

static void
damier_library_view_dispose (GObject *object)
{
  DamierLibraryView *self = DAMIER_LIBRARY_VIEW (object);

  g_clear_object (&self->catalog);

  G_OBJECT_CLASS (damier_library_view_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "library.select-all", NULL, select_all_action);
  gtk_widget_class_install_action (klass, "library.export", NULL, finish_selecting_action);
  gtk_widget_class_install_action (klass, "library.print", NULL, finish_selecting_action);
  gtk_widget_class_install_action (klass, "library.delete", NULL, finish_selecting_action);
  gtk_widget_class_install_action (klass, "library.cancel", NULL, finish_selecting_action);
  gtk_widget_class_install_action (klass, "library.undo", NULL, undo_action);
  gtk_widget_class_install_action (klass, "search.clear", NULL, clear_search_action);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Escape, 0, "library.cancel", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Delete, 0, "library.delete", NULL);
}

GtkWidget *
damier_library_view_new (DamierContext *context)
{
  DamierLibraryView *self = g_object_new (DAMIER_TYPE_LIBRARY_VIEW, NULL);
  DamierLibrary *library = damier_context_get_library (context);

  self->context = context;
  damier_files_track_recent (context, self->recent_menu);
  damier_game_list_set_context (self->list, context);
  damier_search_bar_set_context (self->search_bar, context, "Search in Games");

  self->open_collection = damier_library_get_open_collection (library);
  self->catalog = damier_catalog_new (damier_library_get_games_folder (library));
  damier_game_list_set_games (self->list, G_LIST_MODEL (self->catalog));

  g_signal_connect_object (self->catalog, "items-changed", G_CALLBACK (on_games_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->catalog, "refreshed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->open_collection, "changed", G_CALLBACK (update_collection), self,
                           G_CONNECT_SWAPPED);
  update_collection (self);
  update (self);
  return GTK_WIDGET (self);
}

static void
damier_library_view_class_init (DamierLibraryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_library_view_dispose;
  widget_class->grab_focus = damier_library_view_grab_focus;
  install_actions (widget_class);

  g_type_ensure (DAMIER_TYPE_GAME_LIST);
  g_type_ensure (DAMIER_TYPE_SEARCH_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/games/library-view.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierLibraryView, count);
  gtk_widget_class_bind_template_child (widget_class, DamierLibraryView, select_button);
  gtk_widget_class_bind_template_child (widget_class, DamierLibraryView, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, DamierLibraryView, collection_button);
  gtk_widget_class_bind_template_child (widget_class, DamierLibraryView, collection_title);
  gtk_widget_class_bind_template_child (widget_class, DamierLibraryView, search_bar);
  gtk_widget_class_bind_template_child (widget_class, DamierLibraryView, states);
  gtk_widget_class_bind_template_child (widget_class, DamierLibraryView, failed);
  gtk_widget_class_bind_template_child (widget_class, DamierLibraryView, list);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, hide_toast);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_start);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_count);
  gtk_widget_class_bind_template_callback (widget_class, on_collection_clicked);
}

static void
damier_library_view_init (DamierLibraryView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
