/* A level's way of playing: the moves that it likes, and the sentence that says so. */

#pragma once

#include "engine/levels.h"
#include "rules/rules.h"

typedef struct
{
  const char *motto;    /* untranslated: a few words */
  const char *sentence; /* the same at more length, in the level's own voice */

  /* NULL when the sentence only describes the level's handicap. */
  gboolean (*likes) (const DamierRules *rules,
                     const DamierPosition *position,
                     const DamierNetMove *move);
} DamierManner;

/* Whether the move ends beside more of the mover's other pieces than it started. */
static inline gboolean
damier_manner_likes_company (const DamierRules *rules,
                             const DamierPosition *position,
                             const DamierNetMove *move)
{
  int gained = 0;

  DAMIER_FOR_EACH_SQUARE (friend, position->pieces[position->to_move] & ~damier_bit (move->from))
    gained += damier_squares_touch (rules->grid, friend, move->to) -
              damier_squares_touch (rules->grid, friend, move->from);
  return gained > 0;
}
