/* Short ways for tests to read PDN, and to say what was read. */

#pragma once

#include "../model/support.h"
#include "pdn/reader.h"
#include "pdn/writer.h"

#define assert_mentions(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr ((text) != NULL ? (text) : "", part) == NULL)                                       \
      g_assert_cmpstr (text, ==, part);                                                            \
  }                                                                                                \
  G_STMT_END

/* Decoded, as the reader takes it. */
GBytes *text_of (const char *pdn);

/* Every DamierPdnRecord of a text or a file. */
GPtrArray *read_all (GBytes *text);
GPtrArray *read_string (const char *pdn);
GPtrArray *read_path (const char *path);

/* The only game of a text that has no fault. */
DamierGame *read_game (const char *pdn);

/* The moves as Damier writes them, on one line, without the final star. */
char *movetext_of (DamierGame *game);

/* "plies result position", as `damier-cli check` has them, with tabs. */
char *summary_of (DamierGame *game);

/* The text written from it gives the same game without a word, and then the same text. */
void assert_round_trip (DamierGame *game);

/* A path under tests/pdn/data, which lasts as long as the test. */
const char *data_path (const char *folder, const char *name);
