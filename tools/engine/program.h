/* A running program that speaks the protocol of `damier-cli think`. */

#pragma once

#include "engine/history.h"

typedef struct
{
  const char *command;
  GSubprocess *process;
  GDataInputStream *replies;

  /* Totals over the moves where it had a choice, as it reports them. */
  guint n_moves;
  double depth;
  double nodes;
  double milliseconds;
} Program;

void program_start (Program *self, const char *command);
void program_stop (Program *self);

/* Has it play a move of the game. FALSE when that was forced, so that `score` means nothing. */
gboolean program_play (Program *self, DamierHistory *history, int milliseconds, int *score);

void program_print_effort (const Program *self);
