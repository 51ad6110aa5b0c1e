/* A mistake from a reviewed game, posed again. It stands apart from its game, and can be saved. */

#pragma once

#include "learn/review/findings.h"
#include "learn/task.h"

typedef struct
{
  const DamierRules *rules;
  DamierPosition position;
  DamierMove played;
  DamierMove better;
  gboolean is_drilled; /* `better` is the move of a repertoire, and `played` may be as good */
} DamierRetry;

/* The game's mistakes, each as one line of text. Never NULL. */
GStrv damier_retries_list (DamierGame *game);

char *damier_retry_write (const DamierRetry *self);

/* FALSE unless it is such a line. */
gboolean damier_retry_read (DamierRetry *self, const char *text);

/* Any move about as good as the best solves it, unless it is drilled. */
DamierTask *damier_retry_pose (const DamierRetry *self);
