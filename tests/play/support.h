/* What the tests of the play room share. */

#pragma once

#include "../model/support.h"
#include "model/players.h"
#include "play/match.h"
#include "system/installation.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

/* Settings at their defaults, which nothing else shares. */
static inline GSettings *
fresh_settings (void)
{
  g_autoptr (GSettingsSchema) schema = damier_installation_find_schema ();
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  return g_settings_new_full (schema, backend, NULL);
}

/* Made once, and kept beside the tests. */
static inline DamierTables *
open_tables (void)
{
  return damier_tables_new (g_test_get_filename (G_TEST_BUILT, "play-tables", NULL));
}

static inline void
remove_folder (char *path)
{
  g_assert_true (g_spawn_sync (NULL, (char *[]){ "rm", "-r", path, NULL }, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
}

#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

/* A person at a table: the match, and what it needs. */
typedef struct
{
  GSettings *settings;
  DamierProgress *progress;
  DamierTables *tables;
  DamierMatch *match;
  DamierGame *game;
  DamierGame *next_game;
  GString *heard;
} Seat;

static inline void
seat_set_up (Seat *seat, gconstpointer data)
{
  seat->settings = fresh_settings ();
  seat->progress = damier_progress_new (NULL);
  seat->tables = open_tables ();
  seat->heard = g_string_new (NULL);
}

static inline void
seat_tear_down (Seat *seat, gconstpointer data)
{
  g_assert_finalize_object (seat->match);
  g_clear_object (&seat->next_game);
  g_object_unref (seat->settings);
  g_object_unref (seat->progress);
  g_object_unref (seat->tables);
  g_string_free (seat->heard, TRUE);
}

#define add_seat_test(path, test) g_test_add (path, Seat, NULL, seat_set_up, test, seat_tear_down)

static inline void
seat_hear (Seat *seat, const char *text)
{
  g_string_append_printf (seat->heard, "%s|", text);
}

static inline void
seat_note_next_game (Seat *seat, DamierGame *game)
{
  g_set_object (&seat->next_game, game);
}

/* Takes `game`. */
static inline void
sit_down (Seat *seat, DamierGame *game)
{
  g_clear_object (&seat->match);
  seat->match = damier_match_new (game, seat->settings, seat->progress, seat->tables);
  seat->game = game;
  g_object_unref (game);
  g_signal_connect_swapped (seat->match, "said", G_CALLBACK (seat_hear), seat);
  g_signal_connect_swapped (seat->match, "next-game", G_CALLBACK (seat_note_next_game), seat);
}

/* The person has the move, against level 1. */
static inline void
sit_against_computer (Seat *seat, const DamierRules *rules, const char *fen)
{
  DamierGame *game = game_of (rules, fen, "");

  damier_game_set_level (game, damier_opponent (damier_game_get_position (game)->to_move), 1);
  sit_down (seat, game);
}

static inline gboolean
read_flag (Seat *seat, const char *property)
{
  gboolean flag;

  g_object_get (seat->match, property, &flag, NULL);
  return flag;
}

#define assert_property(seat, property, expected)                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *text_ = NULL;                                                                 \
    g_object_get ((seat)->match, property, &text_, NULL);                                          \
    g_assert_cmpstr (text_, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END
