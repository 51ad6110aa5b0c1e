/* The keys under which positions are remembered. */

#pragma once

#include "rules/position.h"

/* Hashes the `index`th word of a position; a key is the sum of these. */
static inline guint64
damier_hash_word (guint64 word, guint index)
{
  word = (word + (index + 1) * 0x9e3779b97f4a7c15) * 0xd6e8feb86659fd93;
  word = (word ^ word >> 32) * 0xd6e8feb86659fd93;
  return word ^ word >> 32;
}

static inline guint64
damier_hash_tops (const DamierPosition *position)
{
  return damier_hash_word (position->pieces[DAMIER_BLACK], 0) +
         damier_hash_word (position->pieces[DAMIER_WHITE], 1) +
         damier_hash_word (position->kings, 2) + position->to_move * 0x2545f4914f6cdd1d;
}
