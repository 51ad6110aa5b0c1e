#include "app/widgets/list-layout.h"

#define FIRST_GUESS 30
#define PAST_THE_END (G_MAXINT / 2)

void
damier_list_layout_init (DamierListLayout *self, DamierMeasureRow measure, gpointer data)
{
  *self = (DamierListLayout){
    .measure = measure,
    .data = data,
    .heights = g_array_new (FALSE, TRUE, sizeof (int)),
    .guess = FIRST_GUESS,
    .wanted = DAMIER_NO_ROW,
  };
}

void
damier_list_layout_clear (DamierListLayout *self)
{
  g_clear_pointer (&self->heights, g_array_unref);
}

static guint
follow_splice (guint row, guint position, guint removed, guint added)
{
  return row >= position + removed ? row - removed + added : MIN (row, position + added);
}

void
damier_list_layout_splice (DamierListLayout *self, guint position, guint removed, guint added)
{
  int *unknown = g_new0 (int, added);
  gboolean is_at_start = self->top == 0 && self->offset == 0;
  guint last;

  g_array_remove_range (self->heights, position, removed);
  g_array_insert_vals (self->heights, position, unknown, added);
  g_free (unknown);

  last = MAX (self->heights->len, 1) - 1;
  if (!is_at_start)
    self->top = MIN (follow_splice (self->top, position, removed, added), last);
  if (self->wanted != DAMIER_NO_ROW)
    self->wanted = MIN (follow_splice (self->wanted, position, removed, added), last);
}

static int
estimate (const DamierListLayout *self, guint index)
{
  return g_array_index (self->heights, int, index) ?: self->guess;
}

static void
jump (DamierListLayout *self, gint64 distance)
{
  for (self->top = 0; self->top + 1 < self->heights->len && distance >= estimate (self, self->top);
       self->top++)
    distance -= estimate (self, self->top);
  self->offset = (int) distance;
}

/* A short way is gone exactly, over rows that the update will measure. A long way is guessed. */
void
damier_list_layout_scroll (DamierListLayout *self, gint64 distance)
{
  if (distance == self->distance || self->heights->len == 0)
    return;

  self->wanted = DAMIER_NO_ROW;
  if (distance >= self->length - self->page)
    {
      self->top = self->heights->len - 1;
      self->offset = PAST_THE_END;
    }
  else if (distance > 0 && ABS (distance - self->distance) <= self->page &&
           ABS (self->offset) <= 2 * self->page + estimate (self, self->top))
    self->offset += (int) (distance - self->distance);
  else
    jump (self, MAX (distance, 0));
  self->distance = distance;
}

static int
measure (DamierListLayout *self, guint index)
{
  return g_array_index (self->heights, int, index) = self->measure (self->data, index);
}

/* Makes `top` the row that `offset` falls in. */
static void
find_top (DamierListLayout *self)
{
  while (self->offset < 0 && self->top > 0)
    self->offset += measure (self, --self->top);
  self->offset = MAX (self->offset, 0);
  while (self->top + 1 < self->heights->len && self->offset >= measure (self, self->top))
    self->offset -= estimate (self, self->top++);
}

/* Returns the row after the last one in view. `bottom` receives where that row begins. */
static guint
find_end (DamierListLayout *self, int *bottom)
{
  guint end = self->top;

  for (*bottom = -self->offset; end < self->heights->len && *bottom < self->page; end++)
    *bottom += measure (self, end);
  return end;
}

static void
put_at_bottom (DamierListLayout *self, guint index)
{
  self->top = index;
  self->offset = measure (self, index) - self->page;
  find_top (self);
}

static gboolean
ends_in_view (DamierListLayout *self, guint index)
{
  int bottom = -self->offset;

  for (guint i = self->top; i <= index && bottom <= self->page; i++)
    bottom += measure (self, i);
  return bottom <= self->page;
}

static gboolean
seems_far_below (const DamierListLayout *self, guint index)
{
  int y = -self->offset;

  for (guint i = self->top; i < index && y <= 2 * self->page; i++)
    y += estimate (self, i);
  return y > 2 * self->page;
}

/* By the shortest way. Of a row that is higher than the view, its top. The rows that it leaves far
 * behind are not measured. */
static void
bring_into_view (DamierListLayout *self, guint index)
{
  gboolean is_far = seems_far_below (self, index);

  if (!is_far && (index >= self->top || self->offset < 0))
    find_top (self);
  if (index > self->top && (is_far || !ends_in_view (self, index)))
    put_at_bottom (self, index);
  if (index <= self->top)
    {
      self->top = index;
      self->offset = 0;
    }
}

static void
add_up (DamierListLayout *self)
{
  gint64 sum = 0;
  guint n_known = 0;

  for (guint i = 0; i < self->heights->len; i++)
    {
      sum += g_array_index (self->heights, int, i);
      n_known += g_array_index (self->heights, int, i) != 0;
    }
  self->guess = n_known > 0 ? (int) (sum / n_known) : FIRST_GUESS;
  self->length = sum + (gint64) (self->heights->len - n_known) * self->guess;
  self->distance = self->offset;
  for (guint i = 0; i < self->top; i++)
    self->distance += estimate (self, i);
}

static guint
fill_page (DamierListLayout *self)
{
  int bottom;
  guint end;

  if (self->wanted != DAMIER_NO_ROW)
    bring_into_view (self, MIN (self->wanted, self->heights->len - 1));
  else
    find_top (self);

  end = find_end (self, &bottom);
  if (bottom < self->page)
    put_at_bottom (self, self->heights->len - 1);
  return end;
}

guint
damier_list_layout_update (DamierListLayout *self, int page)
{
  guint end = self->top;

  self->page = page;
  if (self->heights->len == 0)
    self->offset = 0;
  else if (page > 0)
    end = fill_page (self);
  add_up (self);
  return end;
}
