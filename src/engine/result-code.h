/* How a block of results is compressed. */

#pragma once

#include <glib.h>

#define DAMIER_BLOCK_WORDS 256

/* No block's code is longer. */
#define DAMIER_BLOCK_MAX_BYTES (DAMIER_BLOCK_WORDS * 34)

/* For the player to move, so that the opponent's is its opposite. */
typedef enum
{
  DAMIER_VALUE_LOSS = -1,
  DAMIER_VALUE_DRAW,
  DAMIER_VALUE_WIN,
} DamierValue;

/* The results of 32 positions. */
typedef struct
{
  guint32 wins;
  guint32 losses;
} DamierResultWord;

static inline DamierValue
damier_result_word_get (DamierResultWord self, guint bit)
{
  return (int) (self.wins >> bit & 1) - (int) (self.losses >> bit & 1);
}

/* Keeps only the positions in `wanted`: the others get whatever is shortest. Returns the bytes
 * written to `code`. */
gsize damier_result_encode (const DamierResultWord words[DAMIER_BLOCK_WORDS],
                            const guint32 wanted[DAMIER_BLOCK_WORDS],
                            guint8 code[DAMIER_BLOCK_MAX_BYTES]);

/* Fills the block's first `n_words`. */
void damier_result_decode (const guint8 *code, gsize size, DamierResultWord *words, guint n_words);
