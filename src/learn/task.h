/* One thing to do on a board: a position, a text and a goal. Lessons read theirs from XML, and
 * puzzles make theirs in code. Fill one in, then leave it unchanged: threads share it. */

#pragma once

#include "learn/goal.h"
#include "model/game.h"

typedef struct
{
  DamierSquare from;
  DamierSquare to;
} DamierTaskArrow;

/* What to say about a likely mistake. The first remark that fits is used. */
typedef struct
{
  DamierSquares from; /* where the move starts, or the square picked; 0 for anywhere */
  DamierSquares to;   /* where it ends; 0 for anywhere */
  guint turn;         /* 1 for the learner's first move; 0 for any */
  gboolean if_taken;  /* only when the opponent answers with a capture */
  char *text;
} DamierRemark;

/* What to say when play comes to a certain position. */
typedef struct
{
  DamierPosition position;
  char *text;
} DamierTip;

/* Texts are translated, plain, and owned by the task. Arrays are never NULL. */
typedef struct
{
  char *id; /* stable and unique among all tasks: "standard-steps/zigzag" */
  const DamierRules *rules;
  DamierPosition start; /* the learner is the side to move */
  guint idle_plies;     /* already gone by without progress (S7, C10, K7) */
  DamierGoal goal;
  guint par; /* the fewest moves that do it; 0 when moves are not counted */

  /* For goals that the engine judges: first moves that were judged elsewhere, and must get the same
   * verdict here. Of length 0 when there is none. */
  DamierMove known_good;
  DamierMove known_bad;

  /* For goals that follow a book: see book.h. */
  DamierGame *book;
  const DamierNode *book_start; /* NULL where the book has no line to follow */
  const DamierNode *book_end;   /* of the line that a drill's opponent heads for */

  gboolean opponent_waits; /* the learner makes every move */
  GArray *replies;         /* DamierMove: the opponent plays the first that is legal, if any is */

  char *text;          /* shown before the learner moves */
  char *later_text;    /* takes its place after that, where no tip fits; may be NULL */
  char *idea;          /* the first step of a hint; may be NULL */
  gboolean idea_lasts; /* it is a plan, and still holds after the first move */
  char *success;       /* may be NULL */
  DamierSquares marks;
  GArray *arrows;         /* DamierTaskArrow */
  GArray *remarks;        /* DamierRemark */
  GArray *tips;           /* DamierTip */
  GStrv uses;             /* rules that it needs and does not announce; may be NULL */
  gboolean names_squares; /* the learner can read square names: show them, and use them in text */
} DamierTask;

/* Against the best defence, with square names known, and with no id, text or par yet. */
DamierTask *
damier_task_new (const DamierRules *rules, const DamierPosition *start, const DamierGoal *goal);
DamierTask *damier_task_ref (const DamierTask *self);
void damier_task_unref (DamierTask *self);

/* What the learner reads in a position that is his to play. */
const char *
damier_task_get_text (const DamierTask *self, const DamierPosition *position, gboolean has_moved);

/* The text that fits, or NULL. A picked square is a move of that one square. */
const char *damier_task_find_tip (const DamierTask *self, const DamierPosition *position);
const char *damier_task_find_remark (const DamierTask *self,
                                     const DamierMove *move,
                                     guint turn,
                                     gboolean is_taken);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierTask, damier_task_unref)
