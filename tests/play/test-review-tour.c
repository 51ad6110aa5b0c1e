/* A review's moments, walked through with one button. */

#include "play/mistakes.h"
#include "play/review-tour.h"
#include "play/training.h"
#include "support.h"

/* Too many pieces for the endgame tables. Black's second move gives a man away. */
#define FEN "B:W21,26,28,29,30,31,32:B1,2,3,4,5,12,14"
#define MOVES "4-8 26-22 14-18 22x15"

static DamierReviewTour *
start_review (Seat *seat, const char *moves)
{
  DamierReviewTour *tour;

  sit_down (seat, game_of (&damier_standard_rules, FEN, moves));
  tour = damier_review_tour_new (seat->match);
  damier_match_do (seat->match, DAMIER_ACTION_REVIEW);
  return tour;
}

static void
finish_review (Seat *seat)
{
  wait_until (!damier_review_run_is_running (damier_match_get_review_run (seat->match)));
}

static guint
get_ply (Seat *seat)
{
  return damier_game_get_cursor (seat->game)->ply;
}

static void
open_turning_point (DamierReviewTour *tour)
{
  for (guint i = 0; damier_review_tour_get_moment (tour, i) != NULL; i++)
    if (damier_review_tour_get_moment (tour, i)->kind == DAMIER_MOMENT_TURNING_POINT)
      damier_review_tour_open (tour, i);
}

static void
test_a_fault_is_played_out (Seat *seat, gconstpointer data)
{
  g_autoptr (DamierReviewTour) tour = start_review (seat, MOVES);
  g_autofree char *heading = NULL;
  g_autofree char *reason = NULL;
  DamierTourPicture picture;

  finish_review (seat);
  g_assert_true (damier_review_tour_get_current (tour) == damier_review_tour_get_moment (tour, 0));
  g_assert_cmpuint (get_ply (seat), ==, damier_review_tour_get_moment (tour, 0)->ply - 1);

  open_turning_point (tour);
  heading = damier_review_tour_describe_move (tour);
  reason = damier_review_tour_describe_reason (tour);
  picture = damier_review_tour_get_picture (tour);
  g_assert_cmpuint (get_ply (seat), ==, 2);
  g_assert_cmpstr (heading, ==, "Move 2: Black played 14-18");
  g_assert_cmpstr (reason, ==, "This lets White take a piece on 18 for nothing.");
  g_assert_true (picture.bad.length == 1 && picture.good.length == 0);
  g_assert_true (
      damier_squares_have (picture.named, damier_square_from_number (&damier_grid_8x8, 18)));

  g_assert_cmpint (damier_review_tour_get_step (tour), ==, DAMIER_TOUR_FIRST_MOVE);
  damier_review_tour_go_on (tour);
  g_assert_cmpint (damier_review_tour_get_step (tour), ==, DAMIER_TOUR_NEXT_MOVE);
  damier_review_tour_go_on (tour);
  g_assert_true (damier_game_get_cursor (seat->game) == damier_game_get_main_line_end (seat->game));

  g_assert_cmpint (damier_review_tour_get_step (tour), ==, DAMIER_TOUR_BETTER_MOVE);
  damier_review_tour_go_on (tour);
  picture = damier_review_tour_get_picture (tour);
  g_assert_cmpuint (get_ply (seat), ==, 2);
  g_assert_true (picture.bad.length == 0 && picture.good.length == 1);
  damier_review_tour_go_on (tour);
  g_assert_false (damier_node_is_on_main_line (damier_game_get_cursor (seat->game)));
  g_assert_cmpuint (damier_game_get_main_line_end (seat->game)->ply, ==, 4);
}

static void
test_arrows_go_on_where_the_game_ends (Seat *seat, gconstpointer data)
{
  g_autoptr (DamierReviewTour) tour = start_review (seat, "4-8 26-22 14-18");
  DamierTourPicture picture;

  finish_review (seat);
  open_turning_point (tour);
  damier_review_tour_go_on (tour);
  picture = damier_review_tour_get_picture (tour);
  g_assert_cmpint (damier_review_tour_get_step (tour), ==, DAMIER_TOUR_BETTER_MOVE);
  g_assert_cmpuint (picture.bad.length, ==, 1);
  g_assert_cmpuint (damier_move_to (&picture.bad.moves[0]), ==,
                    damier_square_from_number (&damier_grid_8x8, 15));
  g_assert_cmpuint (damier_game_get_main_line_end (seat->game)->ply, ==, 3);
}

static void
test_whoever_moved_keeps_his_board (Seat *seat, gconstpointer data)
{
  g_autoptr (DamierReviewTour) tour = start_review (seat, MOVES);
  DamierMove move = move_of (&damier_standard_rules, "1-6");

  g_assert_true (damier_match_play (seat->match, &move, NULL));
  finish_review (seat);
  g_assert_cmpuint (get_ply (seat), ==, 5);
  g_assert_null (damier_review_tour_get_current (tour));
  g_assert_cmpuint (damier_review_tour_get_picture (tour).named, ==, 0);
  g_assert_cmpint (damier_review_tour_get_step (tour), ==, DAMIER_TOUR_BEGIN);
}

static void
test_only_the_person_has_moments (Seat *seat, gconstpointer data)
{
  g_autoptr (DamierReviewTour) tour = start_review (seat, MOVES);

  finish_review (seat);
  damier_review_tour_switch_side (tour);
  g_assert_cmpint (damier_review_tour_get_current (tour)->why.start.to_move, ==, DAMIER_WHITE);

  damier_game_set_level (seat->game, DAMIER_WHITE, 1);
  g_assert_false (damier_review_tour_can_switch_side (tour));
  g_assert_cmpint (damier_review_tour_get_moment (tour, 0)->why.start.to_move, ==, DAMIER_BLACK);
}

static void
test_deleted_moves_take_their_moments (Seat *seat, gconstpointer data)
{
  g_autoptr (DamierReviewTour) tour = start_review (seat, MOVES);

  finish_review (seat);
  open_turning_point (tour);
  damier_match_go_to (seat->match, damier_game_get_root (seat->game)->first_child);
  damier_match_do (seat->match, DAMIER_ACTION_DELETE_MOVES);
  for (guint i = 0; damier_review_tour_get_moment (tour, i) != NULL; i++)
    g_assert_cmpuint (damier_review_tour_get_moment (tour, i)->ply, <=, 1);

  damier_match_undo_edit (seat->match);
  open_turning_point (tour);
  g_assert_cmpuint (get_ply (seat), ==, 2);
}

static void
test_own_mistakes_join_the_queue (Seat *seat, gconstpointer data)
{
  DamierGame *game = game_of (&damier_standard_rules, FEN, MOVES);
  g_autoptr (GArray) queue = NULL;

  damier_game_set_level (game, DAMIER_WHITE, 1);
  sit_down (seat, game);
  damier_match_do (seat->match, DAMIER_ACTION_REVIEW);
  finish_review (seat);
  queue =
      damier_mistakes_list (seat->progress, &damier_standard_rules, damier_training_get_today ());
  g_assert_cmpuint (queue->len, ==, 1);
  g_assert_cmpuint (damier_move_to (&g_array_index (queue, DamierExercise, 0).retry.played), ==,
                    damier_square_from_number (&damier_grid_8x8, 18));
}

static void
test_opens_on_the_side_that_erred (Seat *seat, gconstpointer data)
{
  g_autoptr (DamierReviewTour) tour = start_review (seat, "4-8 21-17 14x21");

  finish_review (seat);
  g_assert_cmpint (damier_review_tour_get_side (tour), ==, DAMIER_WHITE);

  damier_review_tour_switch_side (tour);
  damier_review_record (seat->game, damier_game_get_root (seat->game), 1, NULL);
  g_assert_cmpint (damier_review_tour_get_side (tour), ==, DAMIER_BLACK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_seat_test ("/tour/a-fault-is-played-out", test_a_fault_is_played_out);
  add_seat_test ("/tour/arrows-go-on-where-the-game-ends", test_arrows_go_on_where_the_game_ends);
  add_seat_test ("/tour/whoever-moved-keeps-his-board", test_whoever_moved_keeps_his_board);
  add_seat_test ("/tour/only-the-person-has-moments", test_only_the_person_has_moments);
  add_seat_test ("/tour/it-opens-on-the-side-that-erred", test_opens_on_the_side_that_erred);
  add_seat_test ("/tour/deleted-moves-take-their-moments", test_deleted_moves_take_their_moments);
  add_seat_test ("/tour/own-mistakes-join-the-queue", test_own_mistakes_join_the_queue);
  return g_test_run ();
}
