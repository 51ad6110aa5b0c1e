/* The board widget. It shows a position and emits the move that a person tried; it changes no game.
 *
 * Properties
 *   mode (DamierBoardMode)   movable (DamierMovable)   bottom-side (int, a DamierSide)
 *   theme ("wood", "green" or "contrast")
 *   square-names, move-marks, animation, sound (booleans)
 *   speak-moves      whether animated moves are announced; TRUE
 *   names-in-text    read-only: whether a sentence may name squares, since they are shown or typed
 *   prompt           read-only: what is expected in mid-move, translated, or NULL
 *   can-end-move     read-only: whether damier_board_end_move () would do something
 *   can-pass         read-only: likewise for damier_board_pass ()
 *
 * Signals
 *   move-tried (const DamierMove *)
 *     A whole legal move. To accept it, animate it (or set another position) before returning;
 *     otherwise the piece goes back.
 *   refused (const DamierRefusal *)
 *     Already marked and announced; the page shows the sentence.
 *   square-activated (guint square), square-dismissed (guint square)
 *     In DAMIER_BOARD_PICK: a click or Enter, and a secondary click or Delete.
 *   animation-done ()
 *     Every move given has been shown. Always from the main loop, also with animations off; not
 *     after set_position ().
 */

#pragma once

#include "board/marks.h"
#include "rules/rules.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* In templates: "play", "pick" or "diagram". */
typedef enum
{
  DAMIER_BOARD_PLAY,
  DAMIER_BOARD_PICK,    /* a click or Enter activates a square */
  DAMIER_BOARD_DIAGRAM, /* one image, which takes no input and no focus */
} DamierBoardMode;

/* Whose moves a person may enter, when it is that side's turn. */
typedef enum
{
  DAMIER_MOVABLE_NONE = 0,
  DAMIER_MOVABLE_BLACK = 1 << DAMIER_BLACK,
  DAMIER_MOVABLE_WHITE = 1 << DAMIER_WHITE,
  DAMIER_MOVABLE_BOTH = DAMIER_MOVABLE_BLACK | DAMIER_MOVABLE_WHITE,
} DamierMovable;

static inline DamierMovable
damier_movable_side (DamierSide side)
{
  return side == DAMIER_BLACK ? DAMIER_MOVABLE_BLACK : DAMIER_MOVABLE_WHITE;
}

#define DAMIER_TYPE_BOARD (damier_board_get_type ())
G_DECLARE_FINAL_TYPE (DamierBoard, damier_board, DAMIER, BOARD, GtkWidget)

/* Shows a position at once. Drops any animation, half-entered move, refusal and last move. */
void damier_board_set_position (DamierBoard *self,
                                const DamierRules *rules,
                                const DamierPosition *position);

/* Shows, sounds and announces a legal move, which becomes the last move. It follows the moves still
 * being shown; input hurries them. What was entered by hand is not shown again. */
void
damier_board_animate_move (DamierBoard *self, const DamierPosition *before, const DamierMove *move);

/* Marks the move that led from `before` to the position shown. Both may be NULL. */
void damier_board_set_last_move (DamierBoard *self,
                                 const DamierPosition *before,
                                 const DamierMove *move);

const DamierRules *damier_board_get_rules (DamierBoard *self);

/* The position once every animation is over. */
const DamierPosition *damier_board_get_position (DamierBoard *self);
gboolean damier_board_is_animating (DamierBoard *self);

void damier_board_set_mode (DamierBoard *self, DamierBoardMode mode);
void damier_board_set_movable (DamierBoard *self, DamierMovable movable);
void damier_board_set_bottom_side (DamierBoard *self, DamierSide side);
DamierSide damier_board_get_bottom_side (DamierBoard *self);

const char *damier_board_get_prompt (DamierBoard *self);
gboolean damier_board_get_names_in_text (DamierBoard *self);

/* For an "End Move" and a "Pass" button. */
void damier_board_end_move (DamierBoard *self);
void damier_board_pass (DamierBoard *self);

/* Takes back a half-entered move. Returns whether a piece had left its square. */
gboolean damier_board_cancel_move (DamierBoard *self);

/* Marks the refusal's squares until the next input or new mark, and announces its sentence. */
void damier_board_show_refusal (DamierBoard *self, const DamierRefusal *refusal);

/* The refusal's sentence, naming squares if they can be read on this board. */
char *damier_board_describe_refusal (DamierBoard *self, const DamierRefusal *refusal);

/* Marks and arrows stay, across positions, until they are replaced or cleared. */
void damier_board_set_marks (DamierBoard *self, DamierMark mark, DamierSquares squares);
void damier_board_add_arrow (DamierBoard *self, const DamierMove *move, DamierArrowKind kind);
void damier_board_remove_arrows (DamierBoard *self, DamierArrowKind kind);
void damier_board_clear_arrows (DamierBoard *self);

/* Replaces the badges; the first lies on top. While a piece is held, only those of its own moves
 * are shown. */
void damier_board_set_badges (DamierBoard *self, const DamierBadge *badges, guint n_badges);

/* For a sentence that names these squares: the board does too, whatever "square-names" says. */
void damier_board_name_squares (DamierBoard *self, DamierSquares squares);

/* Arrows too. */
void damier_board_clear_marks (DamierBoard *self);

/* Has a screen reader say `text`. Texts given in one turn of the main loop are said together. */
void damier_board_announce (DamierBoard *self, const char *text);

G_END_DECLS
