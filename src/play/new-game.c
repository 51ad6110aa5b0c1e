#include "config.h"

#include "play/new-game.h"

#include <glib/gi18n.h>

#include "engine/levels.h"
#include "model/clock.h"
#include "model/openings.h"
#include "model/players.h"

DamierGame *
damier_new_game_dated (const DamierRules *rules, const DamierPosition *start)
{
  DamierGame *game = damier_game_new (rules, start);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%Y.%m.%d");

  damier_game_set_tag (game, "Date", date);
  return game;
}

static void
seat_person (DamierGame *game, GSettings *settings, DamierSide side, const char *name_key)
{
  g_autofree char *name = g_settings_get_string (settings, name_key);

  damier_game_set_player_name (game, side, g_strstrip (name));
}

char *
damier_name_computer (guint level)
{
  return g_strdup_printf (_ ("Computer (%s)"), damier_level_get_name (level));
}

static void
seat_computer (DamierGame *game, DamierSide side, guint level)
{
  g_autofree char *name = damier_name_computer (level);

  damier_game_set_player_name (game, side, name);
  damier_game_set_level (game, side, level);
}

static void
seat_against_computer (DamierGame *game, GSettings *settings, DamierSide person, guint level)
{
  seat_person (game, settings, person, "own-name");
  seat_computer (game, damier_opponent (person), level);
}

DamierGame *
damier_new_game_as_chosen (GSettings *settings,
                           const DamierRules *rules,
                           const DamierPosition *start)
{
  DamierGame *game = damier_new_game_dated (rules, start);
  guint side = g_settings_get_uint (settings, "side");

  if (g_settings_get_boolean (settings, "against-computer"))
    seat_against_computer (game, settings,
                           side <= DAMIER_WHITE ? side : damier_game_get_position (game)->to_move,
                           g_settings_get_uint (settings, "level"));
  else
    {
      seat_person (game, settings, DAMIER_BLACK, "black-name");
      seat_person (game, settings, DAMIER_WHITE, "white-name");
    }
  if (g_settings_get_boolean (settings, "clock"))
    damier_game_set_time_control (
        game, (DamierTimeControl){ 60 * g_settings_get_int (settings, "clock-minutes"),
                                   g_settings_get_int (settings, "clock-increment") });
  return game;
}

DamierGame *
damier_new_game_first_short (GSettings *settings, const DamierRules *rules)
{
  DamierGame *game = damier_new_game_dated (rules, &rules->short_start);

  seat_against_computer (game, settings, rules->short_start.to_move, 1);
  return game;
}

static DamierGame *
seat_again (DamierGame *game, const DamierPosition *start, gboolean swaps, guint level)
{
  DamierGame *next = damier_new_game_dated (damier_game_get_rules (game), start);

  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    {
      DamierSide seat = swaps ? damier_opponent (side) : side;
      guint old_level = damier_game_get_level (game, side);

      damier_game_set_player_name (next, seat, damier_game_get_player_name (game, side));
      if (old_level != DAMIER_PERSON)
        seat_computer (next, seat, level != 0 ? level : old_level);
    }
  damier_game_set_time_control (next, damier_game_get_time_control (game));
  return next;
}

DamierGame *
damier_new_game_rematch (DamierGame *game, guint level)
{
  DamierGame *next = seat_again (game, &damier_game_get_root (game)->position,
                                 damier_game_is_full (game) || damier_game_is_short (game), level);

  if (damier_game_get_ballot (game) > 0)
    damier_game_play_ballot (next, damier_game_get_ballot (game));
  return next;
}

DamierGame *
damier_new_game_in_full (DamierGame *game)
{
  return seat_again (game, NULL, FALSE, 0);
}

static DamierGame *
play_out (GSettings *settings, DamierGame *source, const DamierPosition *start, DamierSide side)
{
  DamierGame *game = damier_new_game_dated (damier_game_get_rules (source), start);

  seat_against_computer (game, settings, side, DAMIER_N_LEVELS);
  return game;
}

DamierGame *
damier_new_game_from_cursor (GSettings *settings, DamierGame *game)
{
  const DamierPosition *start = damier_game_get_position (game);

  return play_out (settings, game, start, start->to_move);
}

DamierGame *
damier_new_game_from_problem (GSettings *settings, DamierGame *problem)
{
  const DamierPosition *start = &damier_game_get_root (problem)->position;

  return play_out (
      settings, problem, start,
      damier_problem_get_solver (start->to_move, damier_game_get_final_outcome (problem).result));
}
