/* Asking the engine in a thread. */

#include "play/thinker.h"
#include "rules/notation.h"
#include "support.h"

typedef struct
{
  gboolean has_come;
  gboolean was_stopped;
  DamierThought thought;
} Reply;

static void
on_thought (GObject *source, GAsyncResult *result, gpointer data)
{
  const DamierThought *thought = damier_think_finish (result);

  *(Reply *) data =
      (Reply){ TRUE, thought == NULL, thought != NULL ? *thought : (DamierThought){ 0 } };
}

static Reply
ask (const char *fen, DamierThinkKind kind, gboolean stops)
{
  g_autoptr (DamierGame) game = game_of (STANDARD, fen, "");
  g_autoptr (DamierTables) tables = open_tables ();
  g_autoptr (GCancellable) thinking = NULL;
  Reply reply = { 0 };

  damier_game_set_level (game, DAMIER_BLACK, 2);
  damier_think_async (game, tables, kind, &thinking, on_thought, &reply);
  g_clear_object (&game);
  if (stops)
    damier_think_stop (&thinking);
  wait_until (reply.has_come);
  return reply;
}

static void
test_it_finds_the_move_without_the_game (void)
{
  Reply reply = ask ("B:W18,29,30,31,32:B1,2,3,4,15", DAMIER_THINK_MOVE, FALSE);
  g_autofree char *move = damier_move_to_string (&reply.thought.move, STANDARD, NULL);

  g_assert_cmpstr (move, ==, "15x22");
}

static void
test_a_stopped_thought_never_comes (void)
{
  g_assert_true (ask (NULL, DAMIER_THINK_MOVE, TRUE).was_stopped);
}

static void
test_only_a_losing_computer_takes_a_draw (void)
{
  g_assert_true (ask ("B:W25,26,27,28,29,30,31,32:B1,2", DAMIER_THINK_DRAW, FALSE).thought.is_yes);
  g_assert_false (ask ("B:W31,32:B1,2,3,4,5,6,7,8", DAMIER_THINK_DRAW, FALSE).thought.is_yes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/thinker/finds-the-move-without-the-game",
                   test_it_finds_the_move_without_the_game);
  g_test_add_func ("/thinker/a-stopped-thought-never-comes", test_a_stopped_thought_never_comes);
  g_test_add_func ("/thinker/only-a-losing-computer-takes-a-draw",
                   test_only_a_losing_computer_takes_a_draw);
  return g_test_run ();
}
