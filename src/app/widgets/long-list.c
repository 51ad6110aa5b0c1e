/* Rows must not be built or filled while GTK allocates. So update() does that, at the start of a
 * frame and again after each layout, and an allocation only places the rows that there are. */

#include "app/widgets/long-list.h"

#include <math.h>

/* GTK repeats a frame's layout for as long as something changes, but only four times. */
#define MAX_UPDATES_AFTER_LAYOUT 2

typedef struct
{
  GtkWidget *row;
  guint index; /* DAMIER_NO_ROW while it is spare */
} Slot;

struct _DamierLongList
{
  GtkWidget parent_instance;

  const DamierRowFuncs *funcs;
  gpointer owner;
  DamierListLayout layout;
  GArray *slots;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  guint end;                     /* the row after the last one in view */
  guint tick_id;
  gboolean was_allocated; /* since the last update */
  gint64 frame;
  guint n_updates; /* after that frame's layouts */
};

G_DEFINE_FINAL_TYPE_WITH_CODE (DamierLongList,
                               damier_long_list,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static void request_update (DamierLongList *self);

static Slot *
get_slot (DamierLongList *self, guint n)
{
  return &g_array_index (self->slots, Slot, n);
}

static gboolean
has_focus (DamierLongList *self, const Slot *slot)
{
  return slot->row == gtk_widget_get_focus_child (GTK_WIDGET (self));
}

static Slot *
take_spare (DamierLongList *self)
{
  Slot fresh = { .index = DAMIER_NO_ROW };

  for (guint n = 0; n < self->slots->len; n++)
    if (get_slot (self, n)->index == DAMIER_NO_ROW && !has_focus (self, get_slot (self, n)))
      return get_slot (self, n);

  fresh.row = self->funcs->create (self->owner);
  gtk_widget_set_parent (fresh.row, GTK_WIDGET (self));
  g_array_append_val (self->slots, fresh);
  return get_slot (self, self->slots->len - 1);
}

static GtkWidget *
find_row (DamierLongList *self, guint index)
{
  for (guint n = 0; n < self->slots->len; n++)
    if (get_slot (self, n)->index == index)
      return get_slot (self, n)->row;
  return NULL;
}

GtkWidget *
damier_long_list_get_row (DamierLongList *self, guint index)
{
  GtkWidget *row = find_row (self, index);
  Slot *slot;

  if (row != NULL)
    return row;

  slot = take_spare (self);
  slot->index = index;
  self->funcs->fill (self->owner, slot->row, index);
  gtk_widget_set_visible (slot->row, TRUE);
  return slot->row;
}

guint
damier_long_list_get_index (DamierLongList *self, GtkWidget *row)
{
  for (guint n = 0; n < self->slots->len; n++)
    if (get_slot (self, n)->row == row)
      return get_slot (self, n)->index;
  return DAMIER_NO_ROW;
}

void
damier_long_list_renumber (DamierLongList *self, GtkWidget *row, guint index)
{
  for (guint n = 0; n < self->slots->len; n++)
    if (get_slot (self, n)->row == row)
      get_slot (self, n)->index = index;
}

static void
release (DamierLongList *self, Slot *slot)
{
  slot->index = DAMIER_NO_ROW;
  if (!has_focus (self, slot))
    gtk_widget_set_visible (slot->row, FALSE);
}

static void
release_outside (DamierLongList *self, guint first, guint end)
{
  for (guint n = 0; n < self->slots->len; n++)
    {
      Slot *slot = get_slot (self, n);

      if ((slot->index < first || slot->index >= end) && !has_focus (self, slot))
        release (self, slot);
    }
}

void
damier_long_list_splice (DamierLongList *self, guint position, guint removed, guint added)
{
  damier_list_layout_splice (&self->layout, position, removed, added);
  self->end = self->layout.top;
  for (guint n = 0; n < self->slots->len; n++)
    {
      Slot *slot = get_slot (self, n);

      if (slot->index != DAMIER_NO_ROW && slot->index >= position + removed)
        slot->index += added - removed;
      else if (slot->index >= position)
        release (self, slot);
    }
  request_update (self);
}

void
damier_long_list_refill (DamierLongList *self)
{
  for (guint n = 0; n < self->slots->len; n++)
    if (get_slot (self, n)->index != DAMIER_NO_ROW)
      self->funcs->fill (self->owner, get_slot (self, n)->row, get_slot (self, n)->index);
}

guint
damier_long_list_get_n_rows (DamierLongList *self)
{
  return self->layout.heights->len;
}

void
damier_long_list_scroll_to (DamierLongList *self, guint index)
{
  self->layout.wanted = index;
  request_update (self);
}

void
damier_long_list_set_rows (DamierLongList *self, const DamierRowFuncs *funcs, gpointer owner)
{
  self->funcs = funcs;
  self->owner = owner;
}

static GtkAllocation
size_row (DamierLongList *self, GtkWidget *row)
{
  GtkAllocation box = { 0 };

  gtk_widget_measure (row, GTK_ORIENTATION_HORIZONTAL, -1, &box.width, NULL, NULL, NULL);
  box.width = MAX (box.width, gtk_widget_get_width (GTK_WIDGET (self)));
  gtk_widget_measure (row, GTK_ORIENTATION_VERTICAL, box.width, &box.height, NULL, NULL, NULL);
  box.height = MAX (box.height, 1);
  return box;
}

static int
measure_row (gpointer self, guint index)
{
  return size_row (self, damier_long_list_get_row (self, index)).height;
}

/* Screen readers take the rows in the order of the children. */
static void
order_rows (DamierLongList *self)
{
  GtkWidget *previous = NULL;

  for (guint index = self->layout.top; index < self->end; index++)
    {
      GtkWidget *row = damier_long_list_get_row (self, index);

      if (gtk_widget_get_prev_sibling (row) != previous)
        gtk_widget_insert_after (row, GTK_WIDGET (self), previous);
      previous = row;
    }
}

static void
on_scrolled (DamierLongList *self, GtkAdjustment *adjustment)
{
  damier_list_layout_scroll (&self->layout, llround (gtk_adjustment_get_value (adjustment)));
  request_update (self);
}

static void
configure (DamierLongList *self, GtkOrientation orientation, gint64 value, gint64 length, int page)
{
  GtkAdjustment *adjustment = self->adjustments[orientation];
  double old;

  if (adjustment == NULL)
    return;

  /* A slow touchpad moves by fractions of a pixel, which must add up. */
  old = gtk_adjustment_get_value (adjustment);
  g_signal_handlers_block_by_func (adjustment, on_scrolled, self);
  gtk_adjustment_configure (adjustment, llround (old) == value ? old : (double) value, 0,
                            (double) MAX (length, page), page * 0.1, page * 0.9, page);
  g_signal_handlers_unblock_by_func (adjustment, on_scrolled, self);
}

static void
update (DamierLongList *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  DamierListLayout *layout = &self->layout;
  DamierListLayout before = *layout;
  guint end = self->end;
  int width = gtk_widget_get_width (widget);

  self->was_allocated = FALSE;
  self->end = damier_list_layout_update (layout, gtk_widget_get_height (widget));
  release_outside (self, layout->top, self->end);
  order_rows (self);
  configure (self, GTK_ORIENTATION_HORIZONTAL, 0, width, width);
  configure (self, GTK_ORIENTATION_VERTICAL, layout->distance, layout->length, layout->page);
  if (layout->top != before.top || self->end != end || layout->offset != before.offset)
    gtk_widget_queue_allocate (widget);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DamierLongList *self = DAMIER_LONG_LIST (widget);

  self->tick_id = 0;
  if (gtk_widget_get_mapped (widget))
    update (self);
  gtk_widget_queue_allocate (widget);
  return G_SOURCE_REMOVE;
}

static void
request_update (DamierLongList *self)
{
  if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

/* The frame that first shows a page has enough to do without building its rows. */
static gboolean
awaits_first_rows (DamierLongList *self)
{
  return self->slots->len == 0 && damier_long_list_get_n_rows (self) > 0 &&
         gtk_widget_get_height (GTK_WIDGET (self)) > 0;
}

static void
on_laid_out (DamierLongList *self, GdkFrameClock *clock)
{
  if (!self->was_allocated)
    return;

  if (self->frame != gdk_frame_clock_get_frame_counter (clock))
    self->n_updates = 0;
  self->frame = gdk_frame_clock_get_frame_counter (clock);
  if (self->n_updates++ < MAX_UPDATES_AFTER_LAYOUT && !awaits_first_rows (self))
    update (self);
  else
    request_update (self);
}

static void
damier_long_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (damier_long_list_parent_class)->map (widget);
  g_signal_connect_data (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (on_laid_out),
                         widget, NULL, G_CONNECT_AFTER | G_CONNECT_SWAPPED);
  request_update (DAMIER_LONG_LIST (widget));
}

static void
damier_long_list_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), on_laid_out, widget);
  GTK_WIDGET_CLASS (damier_long_list_parent_class)->unmap (widget);
}

/* Returns its height. */
static int
place_row (DamierLongList *self, GtkWidget *row, int y)
{
  GtkAllocation box = size_row (self, row);

  box.y = y;
  gtk_widget_size_allocate (row, &box, -1);
  return box.height;
}

static void
damier_long_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DamierLongList *self = DAMIER_LONG_LIST (widget);
  int y = -self->layout.offset;

  for (guint index = self->layout.top; index < self->end; index++)
    if (find_row (self, index) != NULL)
      y += place_row (self, find_row (self, index), y);

  /* The focus stays on a row that is scrolled away, which waits beyond the edge. */
  for (guint n = 0; n < self->slots->len; n++)
    {
      const Slot *slot = get_slot (self, n);

      if (gtk_widget_get_visible (slot->row) &&
          (slot->index < self->layout.top || slot->index >= self->end))
        place_row (self, slot->row, 2 * height);
    }
  self->was_allocated = TRUE;
}

/* Its size does not depend on its rows, so nothing around it need measure them. */
static GtkSizeRequestMode
damier_long_list_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
damier_long_list_compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  *hexpand = *vexpand = FALSE;
}

static void
set_adjustment (DamierLongList *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[orientation], self);
  g_clear_object (&self->adjustments[orientation]);
  if (adjustment == NULL)
    return;

  self->adjustments[orientation] = g_object_ref_sink (adjustment);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (on_scrolled), self);
  request_update (self);
}

static void
damier_long_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, DAMIER_LONG_LIST (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
damier_long_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    set_adjustment (DAMIER_LONG_LIST (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
damier_long_list_dispose (GObject *object)
{
  DamierLongList *self = DAMIER_LONG_LIST (object);
  GtkWidget *row;

  set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
  g_array_set_size (self->slots, 0);
  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (row);

  G_OBJECT_CLASS (damier_long_list_parent_class)->dispose (object);
}

static void
damier_long_list_finalize (GObject *object)
{
  DamierLongList *self = DAMIER_LONG_LIST (object);

  damier_list_layout_clear (&self->layout);
  g_array_unref (self->slots);

  G_OBJECT_CLASS (damier_long_list_parent_class)->finalize (object);
}

static void
damier_long_list_class_init (DamierLongListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = damier_long_list_get_property;
  object_class->set_property = damier_long_list_set_property;
  object_class->dispose = damier_long_list_dispose;
  object_class->finalize = damier_long_list_finalize;
  widget_class->map = damier_long_list_map;
  widget_class->unmap = damier_long_list_unmap;
  widget_class->size_allocate = damier_long_list_size_allocate;
  widget_class->get_request_mode = damier_long_list_get_request_mode;
  widget_class->compute_expand = damier_long_list_compute_expand;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  gtk_widget_class_set_css_name (widget_class, "listview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
damier_long_list_init (DamierLongList *self)
{
  self->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  damier_list_layout_init (&self->layout, measure_row, self);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
