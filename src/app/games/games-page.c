#include "app/games/games-page.h"

#include "app/application.h"
#include "app/focus.h"
#include "app/games/collection-view.h"
#include "app/games/library-view.h"

struct _DamierGamesPage
{
  AdwBin parent_instance;

  DamierOpenCollection *open_collection;
  GtkStack *views;
};

G_DEFINE_FINAL_TYPE (DamierGamesPage, damier_games_page, ADW_TYPE_BIN)

/* Each view is built when it is first needed. */
static void
show_view (DamierGamesPage *self)
{
  GType type = damier_open_collection_is_shown (self->open_collection) ? DAMIER_TYPE_COLLECTION_VIEW
                                                                       : DAMIER_TYPE_LIBRARY_VIEW;
  GtkWidget *view = gtk_stack_get_child_by_name (self->views, g_type_name (type));

  if (view != NULL && view == gtk_stack_get_visible_child (self->views))
    return;
  if (view == NULL)
    {
      view = g_object_new (type, NULL);
      gtk_stack_add_named (self->views, view, g_type_name (type));
    }
  gtk_stack_set_visible_child (self->views, view);
  if (gtk_widget_get_mapped (view))
    gtk_widget_grab_focus (view);
}

static gboolean
damier_games_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (DAMIER_GAMES_PAGE (widget)->views));
}

static void
search_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
}

static void
damier_games_page_class_init (DamierGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = damier_games_page_grab_focus;
  widget_class->focus = damier_focus_inside;
  gtk_widget_class_install_action (widget_class, "games.search", NULL, search_action);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/games/games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierGamesPage, views);
}

static void
damier_games_page_init (DamierGamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->open_collection = damier_library_get_open_collection (damier_library ());
  g_signal_connect_object (self->open_collection, "changed", G_CALLBACK (show_view), self,
                           G_CONNECT_SWAPPED);
  show_view (self);
}
