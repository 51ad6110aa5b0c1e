#include "app/widgets/announce.h"

#include "board/access.h"
#include "board/board.h"

void
damier_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GtkWidget *board = focus != NULL ? gtk_widget_get_ancestor (focus, DAMIER_TYPE_BOARD) : NULL;

  if (board != NULL)
    damier_board_announce (DAMIER_BOARD (board), text);
  else if (focus != NULL)
    damier_access_say (focus, text);
}
