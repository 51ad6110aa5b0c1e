#include "board/geometry.h"
#include "support.h"

static void
test_centres_pick_their_squares (gconstpointer rules)
{
  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    {
      DamierGeometry geometry = { rules, side };
      const DamierPosition *start = &geometry.rules->start;
      const DamierGrid *grid = geometry.rules->grid;
      double radius = damier_geometry_get_radius (&geometry);

      for (int i = 0; i < grid->size * grid->size; i++)
        {
          int file = i % grid->size, rank = i / grid->size;
          DamierSquare square = damier_square_at (grid, file, rank);
          DamierPoint centre = square != DAMIER_NO_SQUARE
                                   ? damier_geometry_get_centre (&geometry, square)
                                   : damier_geometry_locate (&geometry, file, rank);

          g_assert_cmpuint (damier_geometry_pick (&geometry, start, centre), ==,
                            square != DAMIER_NO_SQUARE ? square : DAMIER_UNNAMED_SQUARE);
        }
      g_assert_cmpuint (damier_geometry_pick (&geometry, start, (DamierPoint){ radius, 0 }), ==,
                        DAMIER_NO_SQUARE);
    }
}

static void
test_own_side_is_nearest (gconstpointer rules)
{
  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    {
      DamierGeometry geometry = { rules, side };

      DAMIER_FOR_EACH_SQUARE (square,
                              geometry.rules->start.pieces[side] | geometry.rules->homes[side])
        g_assert_cmpfloat (damier_geometry_get_centre (&geometry, square).y, >, 0);
    }
}

static DamierSquares
spread (const DamierGeometry *geometry, DamierSquares squares)
{
  static const int keys[][2] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
  DamierSquares reached = squares;

  DAMIER_FOR_EACH_SQUARE (square, squares)
    for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
      {
        DamierSquare next = damier_geometry_step (geometry, square, keys[i][0], keys[i][1]);
        DamierPoint from = damier_geometry_get_centre (geometry, square);
        DamierPoint to = damier_geometry_get_centre (geometry, next);

        g_assert_true (next == square ||
                       (to.x - from.x) * keys[i][0] + (to.y - from.y) * keys[i][1] > 50);
        reached |= damier_bit (next);
      }
  return reached;
}

static void
test_arrows_reach_every_square (gconstpointer rules)
{
  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    {
      DamierGeometry geometry = { rules, side };
      DamierSquares reached = damier_bit (damier_squares_first (geometry.rules->squares));

      for (int presses = 0; presses < 20; presses++)
        reached = spread (&geometry, reached);
      g_assert_cmphex (reached, ==, geometry.rules->squares);
    }
}

static void
test_tallest_stack_is_seen_and_clicked (void)
{
  const DamierRules *rules = &damier_stack_em_rules;
  DamierGeometry geometry = { rules, DAMIER_WHITE };
  DamierPosition position = position_of (rules, "W:WK2(wwwwwwwwwwwbbbbbbbbbbbb):B");
  DamierPoint top = damier_geometry_get_centre (&geometry, square_of (rules, "2"));

  for (guint i = 1; i < 24; i++)
    g_assert_cmpfloat (damier_stack_get_level (24, i - 1) - damier_stack_get_level (24, i), >, 2);

  top.y += damier_stack_get_level (24, 23) - 34;
  g_assert_cmpfloat (top.y, >, -damier_geometry_get_radius (&geometry));
  g_assert_cmpuint (damier_geometry_pick (&geometry, &position, top), ==, square_of (rules, "2"));
  g_assert_cmpuint (damier_geometry_pick (&geometry, &rules->start, top), ==, DAMIER_NO_SQUARE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("centres-pick-their-squares", test_centres_pick_their_squares);
  add_test_for_each_game ("own-side-is-nearest", test_own_side_is_nearest);
  add_test_for_each_game ("arrows-reach-every-square", test_arrows_reach_every_square);
  g_test_add_func ("/stack-em/tallest-stack-is-seen-and-clicked",
                   test_tallest_stack_is_seen_and_clicked);
  return g_test_run ();
}
