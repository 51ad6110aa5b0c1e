#include "app/games/games-page.h"

#include "app/games/collection-view.h"
#include "app/games/library-view.h"
#include "app/widgets/focus.h"

struct _DamierGamesPage
{
  AdwBin parent_instance;

  DamierContext *context;
  DamierOpenCollection *open_collection;
  GtkStack *views;
};

G_DEFINE_FINAL_TYPE (DamierGamesPage, damier_games_page, ADW_TYPE_BIN)

/* Each view is built when it is first needed. */
static void
show_view (DamierGamesPage *self)
{
  gboolean is_collection = damier_open_collection_is_shown (self->open_collection);
  const char *name = is_collection ? "collection" : "library";
  GtkWidget *view = gtk_stack_get_child_by_name (self->views, name);

  if (view != NULL && view == gtk_stack_get_visible_child (self->views))
    return;
  if (view == NULL)
    {
      view = is_collection ? damier_collection_view_new (self->context)
                           : damier_library_view_new (self->context);
      gtk_stack_add_named (self->views, view, name);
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

GtkWidget *
damier_games_page_new (DamierContext *context)
{
  DamierGamesPage *self = g_object_new (DAMIER_TYPE_GAMES_PAGE, NULL);

  self->context = context;
  self->open_collection = damier_library_get_open_collection (damier_context_get_library (context));
  g_signal_connect_object (self->open_collection, "changed", G_CALLBACK (show_view), self,
                           G_CONNECT_SWAPPED);
  show_view (self);
  return GTK_WIDGET (self);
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
}
