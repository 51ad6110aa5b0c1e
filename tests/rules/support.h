/* Short ways for tests to write positions and moves, and to play at random. */

#pragma once

#include "rules/fen.h"
#include "rules/notation.h"

static inline DamierPosition
position_of (const DamierRules *rules, const char *fen)
{
  g_autoptr (GError) error = NULL;
  DamierPosition position = rules->start;

  if (fen != NULL)
    damier_fen_read (rules, fen, &position, NULL, &error);
  g_assert_no_error (error);
  return position;
}

static inline DamierMove
move_of (const DamierRules *rules, const char *text)
{
  DamierMove move;

  g_assert_true (damier_move_parse (&move, rules, text));
  return move;
}

static inline void
assert_position (const DamierRules *rules, const DamierPosition *position, const char *fen)
{
  g_autofree char *written = damier_fen_write (rules, position);

  g_assert_cmpstr (written, ==, fen);
}

/* FALSE when there is no move. */
static inline gboolean
pick_move (GRand *rand, const DamierRules *rules, const DamierPosition *position, DamierMove *move)
{
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  if (moves.length == 0)
    return FALSE;
  *move = damier_rules_find_route (rules, position,
                                   &moves.moves[g_rand_int_range (rand, 0, (int) moves.length)]);
  return TRUE;
}

/* Adds "/GAME/name" for every game and choice; the test receives its DamierRules. */
static inline void
add_test_for_each_game (const char *name, GTestDataFunc test)
{
  for (const DamierRules *const *rules = damier_rules_all_ways (); *rules != NULL; rules++)
    {
      g_autofree char *path = g_strdup_printf ("/%s/%s", (*rules)->id, name);

      g_test_add_data_func (path, *rules, test);
    }
}
