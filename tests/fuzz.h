/* What the fuzzers share: how long they run, and how they spoil a text. They are brief and seeded,
 * unless DAMIER_FUZZ_SECONDS asks for that much processor time, from g_test's seed. */

#pragma once

#include <glib.h>
#include <time.h>

typedef struct
{
  GRand *rand;
  guint rounds;
  guint min_rounds;
  clock_t start;
  clock_t duration;
} Fuzzer;

static inline Fuzzer
fuzzer_new (guint min_rounds)
{
  const char *seconds = g_getenv ("DAMIER_FUZZ_SECONDS");

  return (Fuzzer){
    .rand = g_rand_new_with_seed (seconds != NULL ? (guint32) g_test_rand_int () : 1),
    .min_rounds = min_rounds,
    .start = clock (),
    .duration = seconds != NULL ? g_ascii_strtoll (seconds, NULL, 10) * CLOCKS_PER_SEC : 0,
  };
}

/* Whether to do another round. After the last one it reports, and frees what it holds. */
static inline gboolean
fuzzer_next (Fuzzer *self)
{
  if (self->rounds++ < self->min_rounds || clock () - self->start < self->duration)
    return TRUE;
  g_test_message ("%u inputs in %.0f s of processor time", self->rounds - 1,
                  (double) (clock () - self->start) / CLOCKS_PER_SEC);
  g_rand_free (self->rand);
  return FALSE;
}

static inline void
fuzzer_mutate (GString *text, GRand *rand, const char *const *pieces, int n_pieces)
{
  int at = g_rand_int_range (rand, 0, (int) text->len + 1);
  int length = g_rand_int_range (rand, 0, MIN ((int) text->len - at, 30) + 1);

  switch (g_rand_int_range (rand, 0, 8))
    {
    case 0:
      g_string_erase (text, at, length);
      break;
    case 1:
      g_string_erase (text, at, MIN (length, 1));
      break;
    case 2:
      g_string_insert_c (text, at, (char) g_rand_int (rand));
      break;
    case 3:
      g_string_insert_len (text, g_rand_int_range (rand, 0, (int) text->len + 1), text->str + at,
                           length);
      break;
    default:
      g_string_insert (text, at, pieces[g_rand_int_range (rand, 0, n_pieces)]);
    }
}

/* `sample` with a few changes, most of which insert one of `pieces`, a list that ends in NULL. */
static inline GString *
fuzzer_spoil (Fuzzer *self, const char *sample, gsize length, const char *const *pieces)
{
  GString *text = g_string_new_len (sample, (gssize) length);

  for (int n = g_rand_int_range (self->rand, 1, 9); n > 0; n--)
    fuzzer_mutate (text, self->rand, pieces, (int) g_strv_length ((char **) pieces));
  return text;
}
