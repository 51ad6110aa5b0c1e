/* What the files of DamierBoard share: board.c is the widget, board-moves.c shows moves and
 * messages, and board-pointer.c and board-keys.c take input. */

#pragma once

#include "board/access.h"
#include "board/board.h"
#include "board/entry.h"

/* What a person is doing with the pointer or a finger. */
typedef struct
{
  DamierSquare square; /* where it went down, while that still matters */
  gboolean was_held;   /* so that letting go there is a second click on the piece */
  gboolean has_left;
} DamierPress;

struct _DamierBoard
{
  GtkWidget parent_instance;

  DamierBoardMode mode;
  DamierMovable movable;
  gboolean move_marks;
  gboolean animates;
  gboolean sound;
  gboolean speak_moves;

  DamierScene scene;
  DamierCanvas *canvas;
  DamierAccess *access; /* NULL once disposed */
  GArray *arrows;       /* the page's */
  GArray *badges;       /* likewise */

  DamierEntry entry; /* its position is the board's */
  DamierMove shown;  /* the part of the entry's route that the animation was given */
  guint n_shown_effects;
  gboolean is_trying; /* move-tried is being emitted, and has had no answer */
  DamierPress press;
  DamierSquares marked_when_refused;
  GString *typed;
  char *notice; /* why the last text typed came to nothing */
  gboolean uses_keys;
  gboolean shows_cursor;

  DamierAnimation animation;
  guint tick_id;
  gint64 tick_time;
  gboolean owes_done;
  guint done_id;
  char *last_move_words;

  /* The read-only properties, as last notified. */
  char *prompt;
  gboolean can_end_move;
  gboolean can_pass;
  gboolean names_in_text;
};

/* Brings signs, accessible names and the read-only properties up to date, and redraws. */
void damier_board_refresh (DamierBoard *self);
/* The squares of the page's marks, and those where its arrows start. */
DamierSquares damier_board_get_marked (DamierBoard *self);
gboolean damier_board_takes_moves (DamierBoard *self);

/* Call before acting on input: ends the animation, and removes the last refusal. */
void damier_board_begin_input (DamierBoard *self);
void damier_board_finish_animation (DamierBoard *self);

/* Shows what the entry has just done, and emits what came of it. `dropped_on` is where the piece
 * was carried by hand, or DAMIER_NO_SQUARE. */
void
damier_board_follow_entry (DamierBoard *self, DamierEntryResult result, DamierSquare dropped_on);

/* A click or Enter on a square. */
void damier_board_activate_square (DamierBoard *self, DamierSquare square);

/* A secondary click or Delete. Returns whether it meant anything. */
gboolean damier_board_dismiss_square (DamierBoard *self, DamierSquare square);

void damier_board_init_pointer (DamierBoard *self);
void damier_board_end_drag (DamierBoard *self);
void damier_board_init_keys (DamierBoard *self);
