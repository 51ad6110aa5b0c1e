#include "app/announce.h"

#include "board/board.h"

#if GTK_CHECK_VERSION(4, 14, 0)
static void
say (GtkWidget *focus, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (focus), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}
#else
static void
forget (GtkWidget *widget, GtkEventController *watcher)
{
  gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* A screen reader speaks the focused widget's description when it changes. */
static void
say (GtkWidget *focus, const char *text)
{
  GtkWidget *widget = GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus;
  GtkEventController *watcher = g_object_get_data (G_OBJECT (widget), "damier-announce");

  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  if (watcher != NULL)
    return;

  watcher = gtk_event_controller_focus_new ();
  g_signal_connect_swapped (watcher, "leave", G_CALLBACK (forget), widget);
  g_object_set_data (G_OBJECT (widget), "damier-announce", watcher);
  gtk_widget_add_controller (widget, watcher);
}
#endif

void
damier_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GtkWidget *board = focus != NULL ? gtk_widget_get_ancestor (focus, DAMIER_TYPE_BOARD) : NULL;

  if (board != NULL)
    damier_board_announce (DAMIER_BOARD (board), text);
  else if (focus != NULL)
    say (focus, text);
}
