/* Variations, notes, commands, tags and players. */

#include "model/players.h"
#include "support.h"

/* The cursor is at the end of the variation. */
static DamierGame *
game_with_variation (void)
{
  DamierGame *game = game_of (STANDARD, NULL, "11-15 23-19");

  damier_game_set_keeps_main_line (game, TRUE);
  damier_game_undo (game);
  play (game, "22-17 8-11");
  return game;
}

static void
test_promote (void)
{
  g_autoptr (DamierGame) game = game_with_variation ();

  damier_game_promote (game, damier_game_get_cursor (game));
  assert_outline (game, "1:11-15 2:22-17 3:8-11< 2:23-19");
}

static void
test_detach_and_attach (void)
{
  g_autoptr (DamierGame) game = game_with_variation ();
  DamierNode *branch = damier_game_get_cursor (game)->parent;
  DamierNode *fork = branch->parent;
  guint place = damier_game_detach (game, branch);

  assert_outline (game, "1:11-15< 2:23-19");
  damier_game_redo (game);
  damier_game_attach (game, fork, branch, place);
  assert_outline (game, "1:11-15 2:23-19< 2:22-17 3:8-11");
}

static void
test_line_outlasts_game (void)
{
  g_autoptr (DamierGame) game = game_with_variation ();
  g_autoptr (DamierGame) other = game_of (STANDARD, NULL, "11-15");
  DamierNode *branch = damier_game_get_cursor (game)->parent;

  damier_game_detach (game, branch);
  g_clear_object (&game);
  damier_game_attach (other, damier_game_get_cursor (other), branch, 0);
  assert_outline (other, "1:11-15< 2:22-17 3:8-11");
}

static void
test_copy_is_apart (void)
{
  g_autoptr (DamierGame) game = game_with_variation ();
  g_autoptr (DamierGame) copy = NULL;

  damier_game_set_tag (game, "Event", "Club");
  damier_game_set_note (game, damier_game_get_cursor (game), DAMIER_NOTE_COMMENT, "solid");
  copy = damier_game_copy (game);
  assert_same_game (game, copy);
  g_clear_object (&game);
  play (copy, "17-13");
  assert_outline (copy, "1:11-15 2:23-19 2:22-17 3:8-11 4:17-13<");
}

static void
test_commands (void)
{
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);
  DamierNode *node = damier_game_get_root (game);
  g_autofree char *clock = NULL;

  damier_game_set_command (game, node, "clock", "w0:01:00");
  damier_game_set_command (game, node, "clk", "0:05:00");
  damier_game_set_command (game, node, "clock", "w0:02:00");
  g_assert_cmpstr (node->notes[DAMIER_NOTE_COMMANDS], ==, "[%clock w0:02:00][%clk 0:05:00]");
  clock = damier_node_get_command (node, "clk");
  g_assert_cmpstr (clock, ==, "0:05:00");
  g_assert_null (damier_node_get_command (node, "cl"));
  damier_game_set_command (game, node, "clk", NULL);
  damier_game_set_command (game, node, "clock", "");
  g_assert_null (node->notes[DAMIER_NOTE_COMMANDS]);
}

static void
test_tags (void)
{
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);
  const char *name;
  const char *value;

  damier_game_set_tag (game, "Event", "Club");
  damier_game_set_tag (game, "Site", "Lyon");
  damier_game_set_tag (game, "EVENT", damier_game_get_tag (game, "event") + 1);
  g_assert_true (damier_game_get_nth_tag (game, 0, &name, &value));
  g_assert_cmpstr (name, ==, "Event");
  g_assert_cmpstr (value, ==, "lub");
  damier_game_set_tag (game, "event", NULL);
  g_assert_true (damier_game_get_nth_tag (game, 0, &name, &value));
  g_assert_cmpstr (name, ==, "Site");
  g_assert_false (damier_game_get_nth_tag (game, 1, &name, &value));
}

static void
test_players (void)
{
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);

  damier_game_set_player_name (game, DAMIER_BLACK, "Zoé");
  damier_game_set_tag (game, "White", "?");
  g_assert_cmpstr (damier_game_get_player_name (game, DAMIER_BLACK), ==, "Zoé");
  g_assert_null (damier_game_get_player_name (game, DAMIER_WHITE));
  damier_game_set_tag (game, "White", "  ");
  g_assert_null (damier_game_get_player_name (game, DAMIER_WHITE));

  damier_game_set_level (game, DAMIER_WHITE, 3);
  g_assert_cmpuint (damier_game_get_level (game, DAMIER_WHITE), ==, 3);
  g_assert_cmpuint (damier_game_get_level (game, DAMIER_BLACK), ==, DAMIER_PERSON);
  damier_game_set_tag (game, "DamierWhiteLevel", "-1");
  g_assert_cmpuint (damier_game_get_level (game, DAMIER_WHITE), ==, DAMIER_PERSON);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editing/promote", test_promote);
  g_test_add_func ("/editing/a-deleted-line-comes-back", test_detach_and_attach);
  g_test_add_func ("/editing/a-line-outlasts-its-game", test_line_outlasts_game);
  g_test_add_func ("/editing/a-copy-is-apart", test_copy_is_apart);
  g_test_add_func ("/editing/commands", test_commands);
  g_test_add_func ("/editing/tags-keep-their-order-in-any-case", test_tags);
  g_test_add_func ("/editing/players", test_players);
  return g_test_run ();
}
