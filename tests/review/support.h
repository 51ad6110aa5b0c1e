/* Games for the review's tests: written out, or played with many mistakes. */

#pragma once

#include "../rules/support.h"
#include "learn/review/reviewer.h"

/* Enough to see a shot, and quick under a sanitizer. */
#define TEST_NODES 1500

/* The tables that a user gets without asking. */
#define UNASKED_PIECES 5

DamierGame *game_of (const char *pdn);

/* Moves with spaces between them. */
DamierLine line_of (const DamierRules *rules, const char *moves);

/* Two players who count material and rows, whatever the weights are, and miscount by `noise`. */
DamierGame *play_carelessly (const DamierRules *rules, guint32 seed, guint plies, guint noise);
DamierGame *play_carelessly_from (const DamierRules *rules,
                                  const DamierPosition *start,
                                  guint32 seed,
                                  guint plies,
                                  guint noise);

/* A whole game between two levels of the computer. */
DamierGame *play_at_levels (const DamierRules *rules, guint32 seed, guint black, guint white);

/* The question about a node. It borrows from `earlier`, which the caller frees. */
DamierQuestion question_at (const DamierRules *rules, const DamierNode *node, GArray **earlier);

void review (DamierGame *game, guint64 nodes);
void review_with_tables (DamierGame *game, DamierTables *tables, guint64 nodes);

/* One line with tabs: the position, the move and what the review says of it. */
void print_finding (DamierGame *game, const DamierNode *node);

/* The node of the main line. */
DamierNode *node_at (DamierGame *game, guint ply);

guint count_nodes (DamierGame *game);
