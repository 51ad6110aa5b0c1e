#include "app/analysis/arrow.h"

void
damier_panel_arrow_set_board (DamierPanelArrow *self, DamierBoard *board)
{
  damier_panel_arrow_show (self, NULL);
  g_set_weak_pointer (&self->board, board);
}

void
damier_panel_arrow_show (DamierPanelArrow *self, const DamierMove *move)
{
  if (self->board == NULL)
    return;
  if (self->is_shown)
    damier_board_remove_arrows (self->board, self->kind);
  if (move != NULL)
    damier_board_add_arrow (self->board, move, self->kind);
  self->is_shown = move != NULL;
}
