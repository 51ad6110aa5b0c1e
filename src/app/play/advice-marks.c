#include "app/play/advice-marks.h"

static void
remove_arrows (DamierAdviceMarks *self, DamierBoard *board)
{
  for (DamierArrowKind kind = 0; kind < DAMIER_N_ARROW_KINDS; kind++)
    {
      if (self->has_arrows[kind])
        damier_board_remove_arrows (board, kind);
      self->has_arrows[kind] = FALSE;
    }
}

static void
add_arrow (DamierAdviceMarks *self,
           DamierBoard *board,
           const DamierMove *move,
           DamierArrowKind kind)
{
  if (move == NULL || move->length == 0)
    return;
  damier_board_add_arrow (board, move, kind);
  self->has_arrows[kind] = TRUE;
}

void
damier_advice_marks_show (DamierAdviceMarks *self, DamierBoard *board, DamierMatch *match)
{
  DamierHinter *hinter = damier_match_get_hinter (match);
  const DamierCoachSigns *signs = damier_coach_get_signs (damier_match_get_coach (match));
  DamierSquares named = signs->named | damier_hinter_get_named (hinter);

  remove_arrows (self, board);
  for (guint ply = 0; ply < signs->danger.length; ply++)
    add_arrow (self, board, &signs->danger.moves[ply],
               ply % 2 == 0 ? DAMIER_ARROW_BAD : DAMIER_ARROW_FAINT);
  add_arrow (self, board, &signs->missed, DAMIER_ARROW_FAINT);
  add_arrow (self, board, damier_hinter_get_move (hinter), DAMIER_ARROW_HINT);

  damier_board_set_marks (board, DAMIER_MARK_HINT, damier_hinter_get_piece (hinter));
  if (signs->marked != self->marked)
    damier_board_set_marks (board, DAMIER_MARK_HIGHLIGHT, signs->marked);
  if (named != self->named)
    damier_board_name_squares (board, named);
  self->marked = signs->marked;
  self->named = named;
}
