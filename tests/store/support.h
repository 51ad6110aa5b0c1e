/* A library in a folder of its own, and short ways to play in it and to look at its files. */

#pragma once

#include "store/library.h"

typedef struct
{
  char *folder;
  DamierLibrary *library;
} Fixture;

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

#define assert_mentions(text, part) g_assert_nonnull (strstr ((text) != NULL ? (text) : "", part))

void fixture_set_up (Fixture *fixture, gconstpointer data);
void fixture_tear_down (Fixture *fixture, gconstpointer data);
void add_test (const char *path, void (*test) (Fixture *fixture, gconstpointer data));

/* Quits and launches again. */
void relaunch (Fixture *fixture);

/* Paths are relative to the fixture's folder. read_file gives NULL for a missing file. */
char *path_of (Fixture *fixture, const char *relative);
char *read_file (Fixture *fixture, const char *relative);
void write_file (Fixture *fixture, const char *relative, const char *text);
void assert_file (Fixture *fixture, const char *relative, const char *text);
guint count_files (Fixture *fixture, const char *relative);

/* "games/NAME". */
char *file_of (DamierDocument *document);

/* Plays moves separated by spaces. */
void play (DamierDocument *document, const char *moves);

/* A new current game of Standard, with those moves, and saved if that can be. */
DamierDocument *start_game (Fixture *fixture, const char *moves);

/* Runs the main loop until `object` emits a signal, and until the document is saved. */
void wait_for_signal (gpointer object, const char *signal);
void wait_until_saved (DamierDocument *document);

/* A callback that keeps its result in a GAsyncResult **. */
void keep_result (GObject *source, GAsyncResult *result, gpointer kept);

gboolean save_to (DamierDocument *document, GFile *file, gboolean replace, GError **error);
