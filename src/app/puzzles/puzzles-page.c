#include "config.h"

#include "app/puzzles/puzzles-page.h"

#include "app/puzzles/book-player.h"
#include "app/puzzles/puzzle-home.h"
#include "app/puzzles/puzzle-player.h"
#include "app/puzzles/retry-player.h"
#include "app/widgets/focus.h"
#include "play/training.h"

struct _DamierPuzzlesPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  DamierPuzzlePlayer *player;
  DamierRetryPlayer *retry_player;
  DamierBookPlayer *book_player;

  DamierContext *context;
  DamierProgress *progress;
  GtkWidget *way_in; /* weak: the button or card that the series was started from */
};

G_DEFINE_FINAL_TYPE (DamierPuzzlesPage, damier_puzzles_page, ADW_TYPE_BIN)

static void
show (DamierPuzzlesPage *self, const char *view)
{
  gtk_stack_set_visible_child_name (self->stack, view);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!g_str_equal (view, "puzzle"))
    damier_puzzle_player_stop (self->player);
  if (!g_str_equal (view, "retry"))
    damier_retry_player_stop (self->retry_player);
  if (!g_str_equal (view, "book"))
    damier_book_player_stop (self->book_player);
  damier_progress_set_string (self->progress, DAMIER_PUZZLES_PAGE_GROUP, "view", view);
}

static void
show_home (DamierPuzzlesPage *self)
{
  show (self, "home");
  if (self->way_in != NULL && gtk_widget_get_mapped (self->way_in))
    gtk_widget_grab_focus (self->way_in);
}

static void
return_to (DamierPuzzlesPage *self, const char *place)
{
  show_home (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-place", "s", place);
}

static void
return_to_game (DamierPuzzlesPage *self)
{
  return_to (self, "play");
}

static void
on_start (GtkWidget *widget, const char *name, GVariant *series)
{
  DamierPuzzlesPage *self = DAMIER_PUZZLES_PAGE (widget);

  g_set_weak_pointer (&self->way_in, gtk_root_get_focus (gtk_widget_get_root (widget)));
  if (damier_puzzle_player_start (self->player, damier_context_get_rules (self->context),
                                  g_variant_get_string (series, NULL)))
    show (self, "puzzle");
}

gboolean
damier_puzzles_page_retry_mistakes (DamierPuzzlesPage *self, DamierGame *game)
{
  if (!damier_retry_player_start (self->retry_player, game))
    return FALSE;
  show (self, "retry");
  return TRUE;
}

gboolean
damier_puzzles_page_practise (DamierPuzzlesPage *self, DamierGame *game, const char *way, int index)
{
  if (!damier_book_player_start (self->book_player, game, way, index))
    return FALSE;
  show (self, "book");
  return TRUE;
}

static void
reopen (DamierPuzzlesPage *self)
{
  g_autofree char *view =
      damier_progress_get_string (self->progress, DAMIER_PUZZLES_PAGE_GROUP, "view");

  if ((g_strcmp0 (view, "puzzle") == 0 && damier_puzzle_player_resume (self->player)) ||
      (g_strcmp0 (view, "retry") == 0 && damier_retry_player_resume (self->retry_player)) ||
      (g_strcmp0 (view, "book") == 0 && damier_book_player_resume (self->book_player)))
    show (self, view);
  else if (view != NULL)
    show_home (self);
}

static gboolean
damier_puzzles_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (DAMIER_PUZZLES_PAGE (widget)->stack));
}

static void
damier_puzzles_page_dispose (GObject *object)
{
  g_clear_weak_pointer (&DAMIER_PUZZLES_PAGE (object)->way_in);
  G_OBJECT_CLASS (damier_puzzles_page_parent_class)->dispose (object);
}

GtkWidget *
damier_puzzles_page_new (DamierContext *context)
{
  DamierPuzzlesPage *self = g_object_new (DAMIER_TYPE_PUZZLES_PAGE, NULL);

  self->context = context;
  self->progress = damier_context_get_progress (context);
  damier_puzzle_home_set_context (
      DAMIER_PUZZLE_HOME (gtk_stack_get_child_by_name (self->stack, "home")), context);
  damier_puzzle_player_set_context (self->player, context);
  damier_retry_player_set_context (self->retry_player, context);
  damier_book_player_set_context (self->book_player, context);
  reopen (self);
  return GTK_WIDGET (self);
}

static void
damier_puzzles_page_class_init (DamierPuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_puzzles_page_dispose;
  widget_class->grab_focus = damier_puzzles_page_grab_focus;
  widget_class->focus = damier_focus_inside;
  gtk_widget_class_install_action (widget_class, "puzzles.start", "s", on_start);

  g_type_ensure (DAMIER_TYPE_BOOK_PLAYER);
  g_type_ensure (DAMIER_TYPE_PUZZLE_HOME);
  g_type_ensure (DAMIER_TYPE_PUZZLE_PLAYER);
  g_type_ensure (DAMIER_TYPE_RETRY_PLAYER);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/puzzles/puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzlesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzlesPage, player);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzlesPage, retry_player);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzlesPage, book_player);
  gtk_widget_class_bind_template_callback (widget_class, return_to);
  gtk_widget_class_bind_template_callback (widget_class, show_home);
  gtk_widget_class_bind_template_callback (widget_class, return_to_game);
}

static void
damier_puzzles_page_init (DamierPuzzlesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
