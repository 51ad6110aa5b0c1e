/* What the files that make up DamierGame share. */

#pragma once

#include "model/game.h"
#include "model/node-pool.h"

typedef struct
{
  DamierNode *root;
  DamierNode *cursor;
  DamierNodePool pool;
  GArray *tags;
  gboolean ending_undone;
  gboolean keeps_main_line;
  gboolean is_quiet;
} DamierGamePrivate;

typedef enum
{
  DAMIER_CHANGE_CURSOR = 1 << 0,
  DAMIER_CHANGE_TREE = 1 << 1,
  DAMIER_CHANGE_TAGS = 1 << 2,
  DAMIER_CHANGE_MOVED = 1 << 3,
  DAMIER_CHANGE_PLAYED = 1 << 4,
} DamierChange;

DamierGamePrivate *damier_game_get_private (DamierGame *self);

/* Emits the signals for these DamierChanges, in their promised order. */
void damier_game_announce (DamierGame *self, guint changes);

/* Returns whether any node changed place. */
gboolean damier_game_make_main_line (DamierNode *node);
