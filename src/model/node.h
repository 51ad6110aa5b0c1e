/* One place in a game's tree: a move, the position after it, and what was said about it.
 * Anyone may read a node; only its DamierGame changes it. */

#pragma once

#include "model/outcome.h"
#include "rules/rules.h"

/* The texts that a node carries. Each is NULL when there is none. */
typedef enum
{
  DAMIER_NOTE_COMMENT,  /* after the move; on the root, about the whole game */
  DAMIER_NOTE_PREFACE,  /* before the move, at the start of a variation; on the root, `%` lines */
  DAMIER_NOTE_MARK,     /* "!", "?!" … */
  DAMIER_NOTE_GLYPHS,   /* "$1 $14" */
  DAMIER_NOTE_COMMANDS, /* "[%clk 0:05:00][%eval 12]": see damier_node_get_command */
  DAMIER_N_NOTES,
} DamierNote;

typedef struct _DamierNode DamierNode;
typedef struct _DamierNodeBlock DamierNodeBlock;

struct _DamierNode
{
  DamierNode *parent;       /* NULL on the root, which has no move */
  DamierNode *first_child;  /* the main line goes on there */
  DamierNode *next_sibling; /* another move from the parent's position */
  DamierNode *last_visited; /* the child that redo goes to; NULL means the first */
  DamierMove move;
  DamierPosition position;
  DamierStall stall;
  guint ply;              /* moves from the root */
  DamierOutcome judged;   /* what the rules say here */
  DamierOutcome declared; /* what the players or the file said here */
  char *notes[DAMIER_N_NOTES];
  DamierNodeBlock *block; /* that holds it; NULL when it was allocated alone */
};

/* The node after `self` when walking the whole tree under `top` depth first, or NULL. */
DamierNode *damier_node_next (const DamierNode *self, const DamierNode *top);

/* The child that redo goes to, or NULL. */
DamierNode *damier_node_get_redo (const DamierNode *self);

gboolean damier_node_is_on_main_line (const DamierNode *self);

/* The value of `[%name value]`, or NULL. Clocks and reviews keep their data in these. */
char *damier_node_get_command (const DamierNode *self, const char *name);

/* Frees a node that is in no tree, and all under it. */
void damier_node_free (DamierNode *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierNode, damier_node_free)
