/* Prints that many random games in the style of the largest public archive, which has 22,600 games
 * and 1.2 million plies in 11.5 MB: six tags, and jumps given by their ends where that is clear. */

#include <stdio.h>

#include "../model/support.h"

#define MAX_PLIES 62

static const char *const first_names[] = { "Zoé", "Marion", "Asa", "Walter", "Inès", "Derek" };
static const char *const last_names[] = { "Aubert", "Brook",  "Carré",  "Dunn",
                                          "Évrard", "Fisher", "Girard", "Holt" };
static const char *const results[] = { "1-0", "0-1", "1/2-1/2", "1/2-1/2" };

static void
print_move (const DamierNode *node)
{
  DamierMove ends = { 2, { damier_move_from (&node->move), damier_move_to (&node->move) } };
  g_autoptr (GArray) routes =
      damier_rules_match_move (STANDARD, &node->parent->position, &ends, NULL);
  g_autofree char *text = damier_move_to_string (&node->move, STANDARD, NULL);

  if (node->ply % 2 == 1)
    printf ("%u. ", node->ply / 2 + 1);
  if (node->move.length > 2 && routes->len == 1 &&
      !damier_rules_play (STANDARD, &node->parent->position, &ends, NULL, NULL))
    printf ("%s%s", damier_square_name (STANDARD, ends.squares[0]), strrchr (text, 'x'));
  else
    printf ("%s", text);
  printf ("%s", node->ply % 10 == 0 ? "\r\n" : " ");
}

static void
print_game (GRand *rand, guint number)
{
  g_autoptr (DamierGame) game = damier_game_new (STANDARD, NULL);
  const char *result = PICK (rand, results);

  printf ("[Event \"Open %u\"]\r\n", number);
  printf ("[Date \"%d\"]\r\n", g_rand_int_range (rand, 1900, 2020));
  for (int side = 0; side < 2; side++)
    {
      printf ("[%s \"%s ", side == DAMIER_BLACK ? "Black" : "White", PICK (rand, first_names));
      printf ("%s\"]\r\n", PICK (rand, last_names));
    }
  while (damier_game_get_cursor (game)->ply < MAX_PLIES && play_at_random (game, rand))
    ;

  DamierResult judged = damier_game_get_cursor (game)->judged.result;
  if (judged == DAMIER_RESULT_BLACK_WINS || judged == DAMIER_RESULT_WHITE_WINS)
    result = results[judged == DAMIER_RESULT_WHITE_WINS];
  printf ("[Site \"\"]\r\n[Result \"%s\"]\r\n", result);
  for (const DamierNode *node = damier_game_get_root (game); (node = node->first_child) != NULL;)
    print_move (node);
  printf ("%s\r\n\r\n", result);
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint64 games;

  if (argc != 2 || !g_ascii_string_to_unsigned (argv[1], 10, 1, G_MAXUINT, &games, NULL))
    {
      g_printerr ("Usage: make-archive GAMES\n");
      return 2;
    }
  for (guint number = 1; number <= games; number++)
    print_game (rand, number);
  return 0;
}
