/* Neighbouring words differ by one piece's square, and mostly have the same results. So the code
 * keeps a current word, at first all draws, and each byte moves on by some words and changes it. */

#include "engine/result-code.h"

/* Below this a byte is 64 times the words to move on, plus 32 if the result goes down and not up
 * (in the circle loss, draw, win), plus the position. */
#define FIRST_FILL 192
#define MAX_CHANGE_SKIP 2

/* Then three bytes for each of a few distances, to give one result to all positions. */
#define MAX_FILL_SKIP 4
#define FIRST_SKIP (FIRST_FILL + 3 * (MAX_FILL_SKIP + 1))

/* The others only move on, by a multiple of three. */
#define SKIP_UNIT 3
#define MAX_SKIP ((256 - FIRST_SKIP) * SKIP_UNIT)

typedef struct
{
  guint8 *next;
  guint skipped; /* the words since the last byte */
} Writer;

static inline DamierResultWord
fill (DamierValue value)
{
  return (DamierResultWord){ value == DAMIER_VALUE_WIN ? G_MAXUINT32 : 0,
                             value == DAMIER_VALUE_LOSS ? G_MAXUINT32 : 0 };
}

static inline void
change (DamierResultWord *word, guint32 bit, gboolean goes_down)
{
  guint32 draw = bit & ~(word->wins | word->losses);
  guint32 win = goes_down ? word->losses & bit : draw;
  guint32 loss = goes_down ? draw : word->wins & bit;

  word->wins = (word->wins & ~bit) | win;
  word->losses = (word->losses & ~bit) | loss;
}

static inline guint32
compare (DamierResultWord a, DamierResultWord b)
{
  return (a.wins ^ b.wins) | (a.losses ^ b.losses);
}

/* Moves on until `most` words at most are left to skip, and returns those. */
static guint
write_skip (Writer *writer, guint most)
{
  guint left = writer->skipped;

  while (left > most)
    {
      guint units = MIN (left, MAX_SKIP) / SKIP_UNIT;

      *writer->next++ = FIRST_SKIP + units - 1;
      left -= units * SKIP_UNIT;
    }
  writer->skipped = 0;
  return left;
}

static void
write_fill (Writer *writer, DamierResultWord *current, DamierResultWord word, guint32 wanted)
{
  int fewest = __builtin_popcount (compare (*current, word) & wanted) - 1;
  int best = -2;

  for (int value = DAMIER_VALUE_LOSS; value <= DAMIER_VALUE_WIN && fewest >= 0; value++)
    {
      int changes = __builtin_popcount (compare (fill (value), word) & wanted);

      if (changes <= fewest)
        {
          fewest = changes;
          best = value;
        }
    }
  if (best >= DAMIER_VALUE_LOSS)
    {
      guint skip = write_skip (writer, MAX_FILL_SKIP);

      *writer->next++ = FIRST_FILL + 3 * skip + best + 1;
      *current = fill (best);
    }
}

gsize
damier_result_encode (const DamierResultWord words[DAMIER_BLOCK_WORDS],
                      const guint32 wanted[DAMIER_BLOCK_WORDS],
                      guint8 code[DAMIER_BLOCK_MAX_BYTES])
{
  Writer writer = { code };
  DamierResultWord current = { 0 };

  for (guint i = 0; i < DAMIER_BLOCK_WORDS; i++, writer.skipped++)
    {
      guint32 wrong = compare (current, words[i]) & wanted[i];

      if (wrong != 0)
        write_fill (&writer, &current, words[i], wanted[i]);
      while ((wrong = compare (current, words[i]) & wanted[i]) != 0)
        {
          guint bit = (guint) __builtin_ctz (wrong);
          int rise = damier_result_word_get (words[i], bit) - damier_result_word_get (current, bit);
          gboolean goes_down = rise == -1 || rise == 2;
          guint skip = write_skip (&writer, MAX_CHANGE_SKIP);

          *writer.next++ = 64 * skip + 32 * goes_down + bit;
          change (&current, 1U << bit, goes_down);
        }
    }
  return (gsize) (writer.next - code);
}

static inline guint
get_skip (guint byte)
{
  if (byte < FIRST_FILL)
    return byte / 64;
  return byte < FIRST_SKIP ? (byte - FIRST_FILL) / 3 : (byte - FIRST_SKIP + 1) * SKIP_UNIT;
}

void
damier_result_decode (const guint8 *code, gsize size, DamierResultWord *words, guint n_words)
{
  DamierResultWord current = { 0 };
  guint done = 0;

  for (gsize i = 0; i < size && done < n_words; i++)
    {
      guint byte = code[i];

      for (guint end = MIN (done + get_skip (byte), n_words); done < end; done++)
        words[done] = current;
      if (byte < FIRST_FILL)
        change (&current, 1U << byte % 32, byte / 32 % 2);
      else if (byte < FIRST_SKIP)
        current = fill ((int) (byte - FIRST_FILL) % 3 - 1);
    }
  for (; done < n_words; done++)
    words[done] = current;
}
