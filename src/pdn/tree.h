/* Grows a game's tree in the order of a PDN text: moves, their notes, variations that open and
 * close. Its stack is on the heap, so nesting costs no recursion. */

#pragma once

#include "pdn/notes.h"

/* The main line, or a variation that is still open. */
typedef struct
{
  DamierNode *node;  /* its last move; the root or NULL before the first */
  DamierNode *fork;  /* where a variation leaves its outer line */
  DamierNotes notes; /* about `node` */
  const char *start; /* its parenthesis */
} DamierLine;

typedef struct
{
  DamierGame *game;
  GArray *outer_lines;  /* DamierLine */
  GHashTable *youngest; /* the last child of each fork */
  DamierLine line;
  guint n_nodes;
  DamierNode *cursor;
  gboolean is_undone;
} DamierTree;

void damier_tree_init (DamierTree *self, DamierGame *game);

static inline guint
damier_tree_get_depth (const DamierTree *self)
{
  return self->outer_lines->len;
}

/* The node from which the next move is played. */
DamierNode *damier_tree_get_parent (const DamierTree *self);

gboolean damier_tree_line_has_move (const DamierTree *self);

/* Where words go at this point: after the last move, or before a variation's first. */
DamierNote damier_tree_get_word_note (const DamierTree *self);

/* FALSE for an illegal move. */
gboolean damier_tree_play (DamierTree *self, const DamierMove *move);

/* Starts an alternative to the line's last move, which it must have. */
void damier_tree_open (DamierTree *self, const char *start);
void damier_tree_close (DamierTree *self);

/* Closes what is open, and puts the cursor in its place. */
void damier_tree_finish (DamierTree *self);
