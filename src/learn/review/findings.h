/* The review that a game carries in its nodes: winning chances, and what was wrong with a move.
 * It is kept in a command of each node, in no language; docs/development/formats.md gives the
 * format. */

#pragma once

#include "learn/reasons/explanation.h"
#include "model/game.h"

/* Winning chances are thousandths of the point. Only a proven result is 0 or this. */
#define DAMIER_CERTAIN 1000

typedef enum
{
  DAMIER_GRADE_NONE,
  DAMIER_GRADE_INACCURACY,
  DAMIER_GRADE_MISTAKE,
  DAMIER_GRADE_BLUNDER,
  DAMIER_N_GRADES,
} DamierGrade;

/* What was wrong with a move. Both lines start from `position`. Their scores tell only whether a
 * win is known without its distance. */
typedef struct
{
  const DamierRules *rules;
  DamierPosition position; /* before the move, so its to_move is the side at fault */
  DamierGrade grade;
  int chances_before; /* of that side */
  int chances_after;
  DamierLine played; /* the move, then its punishment */
  DamierLine better;
} DamierFinding;

/* What is wrong with the move, and what is right with the better one. */
void damier_finding_explain (const DamierFinding *self, DamierExplanation *why);
void damier_finding_explain_better (const DamierFinding *self, DamierExplanation *why);

/* For the player whose score it is. */
int damier_chances_for_score (const DamierRules *rules, int score);

/* The grade of a move that loses so much of its player's chances. */
DamierGrade damier_grade_for_drop (int drop);

/* "inaccuracy", "mistake" or "blunder", as files and scripts have it. */
const char *damier_grade_to_word (DamierGrade grade);

/* "?!", "?" or "??" for a move that the review found fault with; otherwise NULL. */
const char *damier_review_get_mark (const DamierNode *node);
DamierGrade damier_review_get_grade (const DamierNode *node);

/* The chances of `side` at that node, or -1 where there was no review. */
int damier_review_get_chances (const DamierNode *node, DamierSide side);

/* FALSE for a move with no fault, and for a record that is damaged. */
gboolean
damier_review_get_finding (DamierGame *game, const DamierNode *node, DamierFinding *finding);

/* Replaces what an earlier review said of the node. `finding` may be NULL. */
void damier_review_record (DamierGame *game,
                           DamierNode *node,
                           int black_chances,
                           const DamierFinding *finding);

/* Whether the node's chances are a win that the tables know without its distance. The lines from
 * there are then not the shortest, and no sentence may count their moves. */
void damier_review_record_uncounted (DamierGame *game, DamierNode *node, gboolean is_uncounted);

/* The praise for a move that the review chose as its player's best. FALSE for any other. */
gboolean
damier_review_get_praise (DamierGame *game, const DamierNode *node, DamierExplanation *why);

/* `line` begins with that move. NULL takes the praise back. */
void damier_review_record_praise (DamierGame *game, DamierNode *node, const DamierLine *line);

/* Takes off the node all that a review said of it. */
void damier_review_forget (DamierGame *game, DamierNode *node);

/* Whether the review speaks to that side: against the computer, it speaks only to the person. */
gboolean damier_review_is_for (DamierGame *game, DamierSide side);

/* The DamierNodes of the main line, from the root, as far as they were reviewed. */
GPtrArray *damier_review_list_nodes (DamierGame *game);

/* A move to try again. */
typedef struct
{
  DamierNode *node; /* of the move played; good until the tree changes */
  DamierPosition before;
  DamierMove played;
  DamierMove better;
  DamierSide side;
  DamierGrade grade;
} DamierMistake;

/* The DamierMistakes of the main line, in order: its mistakes and blunders or, when it has none,
 * its inaccuracies. Against the computer, only the person's. */
GArray *damier_review_list_mistakes (DamierGame *game);
