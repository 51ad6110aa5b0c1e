#include "app/widgets/list-layout.h"

#define PAGE 300

typedef struct
{
  GArray *heights;
  guint n_measured;
} Rows;

static int
measure (gpointer data, guint index)
{
  Rows *rows = data;

  g_assert_cmpuint (index, <, rows->heights->len);
  rows->n_measured++;
  return g_array_index (rows->heights, int, index);
}

/* Most rows are moves; a few are comments, some of them higher than the view. */
static void
splice (DamierListLayout *layout, GRand *rand, guint position, guint removed, guint added)
{
  Rows *rows = layout->data;
  g_autofree int *heights = g_new (int, added);

  for (guint i = 0; i < added; i++)
    heights[i] = g_rand_int_range (rand, 0, 5) > 0 ? 28 : g_rand_int_range (rand, 20, 2 * PAGE);
  g_array_remove_range (rows->heights, position, removed);
  g_array_insert_vals (rows->heights, position, heights, added);
  damier_list_layout_splice (layout, position, removed, added);
}

/* From the top of the view, in truth. */
static int
find_row (const DamierListLayout *layout, guint index)
{
  const Rows *rows = layout->data;
  int y = -layout->offset;

  for (guint i = MIN (index, layout->top); i < MAX (index, layout->top); i++)
    y += (index > layout->top ? 1 : -1) * g_array_index (rows->heights, int, i);
  return y;
}

static guint
update (DamierListLayout *layout)
{
  Rows *rows = layout->data;
  guint end;

  rows->n_measured = 0;
  end = damier_list_layout_update (layout, PAGE);
  g_assert_cmpuint (rows->n_measured, <, 100);
  g_assert_cmpint (layout->offset, >=, 0);
  g_assert_cmpint (layout->distance, <=, MAX (0, layout->length - PAGE));
  if (rows->heights->len == 0)
    return end;

  g_assert_cmpint (find_row (layout, layout->top + 1), >, 0);
  g_assert_cmpint (find_row (layout, end - 1), <, PAGE);
  if (find_row (layout, end) < PAGE)
    g_assert_true (end == rows->heights->len && layout->distance == 0);
  return end;
}

static void
check_bringing_into_view (DamierListLayout *layout, guint index)
{
  int top = find_row (layout, index);
  gboolean was_in_view = top >= 0 && find_row (layout, index + 1) <= PAGE;

  layout->wanted = index;
  update (layout);
  g_assert_cmpint (find_row (layout, index), >=, 0);
  g_assert_true (find_row (layout, index + 1) <= PAGE || find_row (layout, index) == 0);
  if (was_in_view)
    g_assert_cmpint (find_row (layout, index), ==, top);
}

static void
check_short_scroll (DamierListLayout *layout, int step)
{
  guint row = layout->top;
  int before = find_row (layout, row);

  damier_list_layout_scroll (layout, layout->distance + step);
  update (layout);
  if (layout->distance > 2 * PAGE && layout->distance < layout->length - 3 * PAGE)
    g_assert_cmpint (find_row (layout, row), ==, before - step);
}

static void
check_ends (DamierListLayout *layout)
{
  damier_list_layout_scroll (layout, 0);
  update (layout);
  g_assert_cmpint (find_row (layout, 0), ==, 0);
  damier_list_layout_scroll (layout, MAX (0, layout->length - PAGE));
  g_assert_cmpuint (update (layout), ==, layout->heights->len);
  g_assert_cmpint (find_row (layout, layout->heights->len), <=, PAGE);
}

static void
do_something (DamierListLayout *layout, GRand *rand)
{
  int n_rows = (int) layout->heights->len;
  int row = g_rand_int_range (rand, 0, MAX (n_rows, 1));

  switch (n_rows > 0 ? g_rand_int_range (rand, 0, 6) : 0)
    {
    case 0:
      splice (layout, rand, row, g_rand_int_range (rand, 0, n_rows - row + 1),
              g_rand_int_range (rand, 0, g_rand_boolean (rand) ? 4 : 2000));
      break;
    case 1:
      check_bringing_into_view (layout, row);
      break;
    case 2:
      damier_list_layout_scroll (layout, g_rand_int_range (rand, 0, (int) layout->length));
      break;
    case 3:
      check_ends (layout);
      break;
    default:
      check_short_scroll (layout, g_rand_int_range (rand, -PAGE, PAGE));
    }
  update (layout);
}

static void
test_the_view_is_full_and_steady (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) heights = g_array_new (FALSE, FALSE, sizeof (int));
  Rows rows = { heights };
  DamierListLayout layout;

  damier_list_layout_init (&layout, measure, &rows);
  for (int step = 0; step < 20000; step++)
    do_something (&layout, rand);
  damier_list_layout_clear (&layout);
}

static void
test_a_change_above_moves_nothing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) heights = g_array_new (FALSE, FALSE, sizeof (int));
  Rows rows = { heights };
  DamierListLayout layout;
  int before;

  damier_list_layout_init (&layout, measure, &rows);
  splice (&layout, rand, 0, 0, 1000);
  check_bringing_into_view (&layout, 500);
  damier_list_layout_scroll (&layout, layout.distance + 5);
  update (&layout);
  before = find_row (&layout, 500);
  splice (&layout, rand, 10, 3, 20);
  update (&layout);
  g_assert_cmpint (find_row (&layout, 517), ==, before);
  damier_list_layout_clear (&layout);
}

static void
test_a_wanted_row_outlasts_a_resize (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) heights = g_array_new (FALSE, FALSE, sizeof (int));
  Rows rows = { heights };
  DamierListLayout layout;

  damier_list_layout_init (&layout, measure, &rows);
  splice (&layout, rand, 0, 0, 100);
  g_array_index (heights, int, 50) = 28;
  check_bringing_into_view (&layout, 50);
  damier_list_layout_update (&layout, PAGE / 3);
  g_assert_cmpint (find_row (&layout, 51), ==, PAGE / 3);
  damier_list_layout_clear (&layout);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/list-layout/the-view-is-full-and-steady", test_the_view_is_full_and_steady);
  g_test_add_func ("/list-layout/a-change-above-moves-nothing", test_a_change_above_moves_nothing);
  g_test_add_func ("/list-layout/a-wanted-row-outlasts-a-resize",
                   test_a_wanted_row_outlasts_a_resize);
  return g_test_run ();
}
