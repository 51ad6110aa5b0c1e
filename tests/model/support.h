/* Short ways for tests to play games, to describe their trees, and to grow them at random. */

#pragma once

#include "../rules/support.h"
#include "model/game.h"

#define INTERNATIONAL (&damier_international_rules)
#define STANDARD (&damier_standard_rules)
#define RACE (&damier_race_rules)
#define STACK_EM (&damier_stack_em_rules)

#define PICK(rand, array) (array)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (array))]

/* Plays moves separated by spaces. */
static inline void
play (DamierGame *game, const char *moves)
{
  g_auto (GStrv) texts = g_strsplit (moves, " ", -1);

  for (char **text = texts; *text != NULL; text++)
    {
      DamierMove move = move_of (damier_game_get_rules (game), *text);

      if (!damier_game_play (game, &move, NULL))
        g_error ("%s was refused", *text);
    }
}

static inline DamierGame *
game_of (const DamierRules *rules, const char *fen, const char *moves)
{
  DamierPosition start = position_of (rules, fen);
  DamierGame *game = damier_game_new (rules, &start);

  play (game, moves);
  return game;
}

/* Every move depth first, after its ply, with < at the cursor: "1:11-15 2:23-19< 2:22-18". */
static inline char *
outline (DamierGame *game)
{
  const DamierNode *root = damier_game_get_root (game);
  GString *text = g_string_new (NULL);

  for (const DamierNode *node = root; node != NULL; node = damier_node_next (node, root))
    {
      if (node != root)
        {
          g_string_append_printf (text, "%s%u:", text->len > 0 ? " " : "", node->ply);
          damier_move_append (&node->move, damier_game_get_rules (game), NULL, text);
        }
      if (node == damier_game_get_cursor (game))
        g_string_append_c (text, '<');
    }
  return g_string_free (text, FALSE);
}

#define assert_outline(game, expected)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_outline = outline (game);                                              \
    g_assert_cmpstr (actual_outline, ==, expected);                                                \
  }                                                                                                \
  G_STMT_END

static inline void
assert_same_node (const DamierRules *rules, const DamierNode *a, const DamierNode *b)
{
  g_assert_cmpuint (a->ply, ==, b->ply);
  /* A run that is written by its ends may come back by another route to the same position. */
  if (!rules->writes_ends)
    g_assert_cmpmem (a->move.squares, a->move.length, b->move.squares, b->move.length);
  g_assert_cmpuint (damier_move_from (&a->move), ==, damier_move_from (&b->move));
  g_assert_cmpuint (damier_move_to (&a->move), ==, damier_move_to (&b->move));
  g_assert_true (damier_position_equal (&a->position, &b->position));
  g_assert_cmpmem (&a->judged, sizeof a->judged, &b->judged, sizeof b->judged);
  g_assert_cmpmem (&a->declared, sizeof a->declared, &b->declared, sizeof b->declared);
  for (int note = 0; note < DAMIER_N_NOTES; note++)
    g_assert_cmpstr (a->notes[note], ==, b->notes[note]);
  if (a->parent != NULL)
    g_assert_cmpint (damier_node_get_redo (a->parent) == a, ==,
                     damier_node_get_redo (b->parent) == b);
}

/* A file has "?" for an Event, a Black or a White that its game lacks. */
static inline void
assert_has_tags_of (DamierGame *game, DamierGame *other, gboolean may_have_blanks)
{
  const char *const usual[] = { "Event", "Black", "White", NULL };
  const char *name;
  const char *value;

  for (guint n = 0; damier_game_get_nth_tag (game, n, &name, &value); n++)
    {
      const char *blank = may_have_blanks && g_strv_contains (usual, name) ? "?" : NULL;

      g_assert_cmpstr (damier_game_get_tag (other, name) ?: blank, ==, value);
    }
}

/* The same tags, tree, notes, cursor and redo moves. */
static inline void
assert_same_game (DamierGame *a, DamierGame *b)
{
  const DamierNode *x = damier_game_get_root (a);
  const DamierNode *y = damier_game_get_root (b);

  g_assert_true (damier_game_get_rules (a) == damier_game_get_rules (b));
  assert_has_tags_of (a, b, FALSE);
  assert_has_tags_of (b, a, TRUE);
  for (; x != NULL && y != NULL; x = damier_node_next (x, damier_game_get_root (a)),
                                 y = damier_node_next (y, damier_game_get_root (b)))
    {
      assert_same_node (damier_game_get_rules (a), x, y);
      g_assert_cmpint (x == damier_game_get_cursor (a), ==, y == damier_game_get_cursor (b));
    }
  g_assert_true (x == NULL && y == NULL);
  g_assert_cmpint (damier_game_get_ending_undone (a), ==, damier_game_get_ending_undone (b));
}

/* FALSE when the game is over. */
static inline gboolean
play_at_random (DamierGame *game, GRand *rand)
{
  DamierMove move;

  if (damier_game_is_over (game))
    return FALSE;
  g_assert_true (
      pick_move (rand, damier_game_get_rules (game), damier_game_get_position (game), &move));
  g_assert_true (damier_game_play (game, &move, NULL));
  return TRUE;
}

static inline DamierNode *
pick_node (DamierGame *game, GRand *rand)
{
  DamierNode *root = damier_game_get_root (game);
  DamierNode *picked = root;
  int count = 0;

  for (DamierNode *node = root; node != NULL; node = damier_node_next (node, root))
    if (g_rand_int_range (rand, 0, ++count) == 0)
      picked = node;
  return picked;
}

/* One of the things that a person does to a game's tree and cursor. */
static inline void
act_at_random (DamierGame *game, GRand *rand)
{
  static const DamierOutcome endings[] = {
    { DAMIER_RESULT_BLACK_WINS, DAMIER_END_RESIGNATION },
    { DAMIER_RESULT_WHITE_WINS, DAMIER_END_TIME },
    { DAMIER_RESULT_DRAW, DAMIER_END_AGREEMENT },
  };
  int dice = g_rand_int_range (rand, 0, 100);
  DamierNode *node = dice < 8 ? pick_node (game, rand) : NULL;

  if (dice < 4)
    damier_game_go_to (game, node);
  else if (dice < 7)
    damier_game_promote (game, node);
  else if (dice < 8 && node->parent != NULL)
    {
      damier_game_detach (game, node);
      damier_node_free (node);
    }
  else if (dice < 11 && !damier_game_is_over (game))
    damier_game_end (game, PICK (rand, endings));
  else if (dice < 16)
    damier_game_redo (game);
  else if (dice < 32 || !play_at_random (game, rand))
    damier_game_undo (game);
}
