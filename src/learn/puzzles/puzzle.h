/* One puzzle, as a plain value, and the files that hold them. */

#pragma once

#include "learn/puzzles/theme.h"
#include "learn/task.h"

#define DAMIER_PUZZLE_ID_LENGTH 8

typedef struct
{
  char id[DAMIER_PUZZLE_ID_LENGTH + 1]; /* unique among all games */
  const DamierRules *rules;
  const DamierTheme *theme;
  guint rating; /* its difficulty: the level of a solver who has an even chance */
  DamierGoal goal;
  DamierPosition start;
} DamierPuzzle;

/* Gives it the id that follows from its game and position, so that no two can share a position. */
void damier_puzzle_identify (DamierPuzzle *self);

/* The task that poses it, in the user's language. */
DamierTask *damier_puzzle_pose (const DamierPuzzle *self);

/* The translated word for a puzzle's rating, or a solver's level: "Easy". */
const char *damier_rating_describe (guint rating);

/* A file's DamierPuzzles. An error names the line. */
GArray *damier_puzzles_read (const DamierRules *rules, const char *text, GError **error);
char *damier_puzzles_write (GArray *puzzles);

/* Those that come with the program, in the order of their ids. */
GArray *damier_puzzles_load (const DamierRules *rules);
