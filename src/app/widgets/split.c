#include "app/widgets/split.h"

#include "app/widgets/measure.h"
#include "app/widgets/style-class.h"

/* Beside the board, the panel takes this share of the width, within these bounds. */
#define PANEL_SHARE 0.32
#define PANEL_NARROWEST 300
#define PANEL_WIDEST 440

/* The panel's sizes suit text of this many pixels. They grow with larger text, up to this share. */
#define USUAL_FONT_SIZE 15.0
#define LARGE_TEXT_SHARE 0.4

#define WIDEST_COMPACT 520
/* With this much under a board of full width, nothing needs to be compact. */
#define AMPLE_PANEL_HEIGHT 340
/* A panel scrolls rather than leave the board less. */
#define SMALLEST_FITTED_BOARD 230

struct _DamierSplit
{
  GtkWidget parent_instance;

  GtkWidget *main;
  GtkWidget *panel;
  int panel_height;
  gboolean fits_panel;
  gboolean is_compact;
  gboolean is_stacked;
  int fitted_height; /* the most that the panel has asked for, at this width */
  int fitted_width;
};

G_DEFINE_FINAL_TYPE (DamierSplit, damier_split, GTK_TYPE_WIDGET)

enum
{
  PROP_MAIN = 1,
  PROP_PANEL,
  PROP_PANEL_HEIGHT,
  PROP_FITS_PANEL,
  PROP_STACKED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* Enough for the panel to go under the board. */
static void
damier_split_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  DamierSplit *self = DAMIER_SPLIT (widget);
  int board = damier_measure_least (self->main, orientation, -1);
  int panel = damier_measure_least (self->panel, orientation, -1);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? board + panel : MAX (board, panel);
}

static void
place (DamierSplit *self, GtkAllocation board, GtkAllocation panel)
{
  panel.height =
      MAX (panel.height, damier_measure_least (self->panel, GTK_ORIENTATION_VERTICAL, panel.width));
  gtk_widget_size_allocate (self->main, &board, -1);
  gtk_widget_size_allocate (self->panel, &panel, -1);
}

/* A board is square, unless what stands around it makes it ask for more. */
static int
wanted_height (GtkWidget *board, int width)
{
  int natural = width;

  if (gtk_widget_get_request_mode (board) == GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH)
    gtk_widget_measure (board, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
  return MAX (natural, width);
}

void
damier_split_refit (DamierSplit *self)
{
  self->fitted_height = 0;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static gboolean
update_style (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  damier_set_style_class (widget, "compact", DAMIER_SPLIT (widget)->is_compact);
  damier_split_refit (DAMIER_SPLIT (widget));
  return G_SOURCE_REMOVE;
}

/* The style cannot change in the middle of a layout, so it waits for the next frame. */
static void
set_compact (DamierSplit *self, gboolean is_compact)
{
  if (self->is_compact != is_compact)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), update_style, NULL, NULL);
  self->is_compact = is_compact;
}

static gboolean
notify_stacked (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  g_object_notify_by_pspec (G_OBJECT (widget), properties[PROP_STACKED]);
  return G_SOURCE_REMOVE;
}

static void
set_stacked (DamierSplit *self, gboolean is_stacked)
{
  if (self->is_stacked != is_stacked)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), notify_stacked, NULL, NULL);
  self->is_stacked = is_stacked;
}

static int
fit_panel (DamierSplit *self, int width, int height)
{
  int natural;

  gtk_widget_measure (self->panel, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
  self->fitted_height = width == self->fitted_width ? MAX (self->fitted_height, natural) : natural;
  self->fitted_width = width;
  return MIN (self->fitted_height, height - SMALLEST_FITTED_BOARD);
}

static int
grow_with_text (DamierSplit *self, int size, int room)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));
  int font_size = pango_font_description_get_size (pango_context_get_font_description (context));
  double grown = size * pango_units_to_double (font_size) / USUAL_FONT_SIZE;

  return MAX (size, (int) MIN (grown, room * LARGE_TEXT_SHARE));
}

static int
find_height_above_panel (DamierSplit *self, int width, int height)
{
  int wanted = self->fits_panel && self->is_compact
                   ? fit_panel (self, width, height)
                   : grow_with_text (self, self->panel_height, height);
  int panel = MAX (wanted, damier_measure_least (self->panel, GTK_ORIENTATION_VERTICAL, width));

  return MAX (MIN (height - panel, wanted_height (self->main, width)),
              damier_measure_least (self->main, GTK_ORIENTATION_VERTICAL, width));
}

static void
damier_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DamierSplit *self = DAMIER_SPLIT (widget);
  int share = CLAMP ((int) (width * PANEL_SHARE), PANEL_NARROWEST, PANEL_WIDEST);
  int beside = width - MAX (grow_with_text (self, share, width),
                            damier_measure_least (self->panel, GTK_ORIENTATION_HORIZONTAL, -1));
  int above;

  set_compact (self, width <= WIDEST_COMPACT && height < width + AMPLE_PANEL_HEIGHT);
  above = find_height_above_panel (self, width, height);
  set_stacked (self, beside < damier_measure_least (self->main, GTK_ORIENTATION_HORIZONTAL, -1) ||
                         MIN (wanted_height (self->main, beside), height) < above);
  if (!self->is_stacked)
    place (self, (GtkAllocation){ 0, 0, beside, height },
           (GtkAllocation){ beside, 0, width - beside, height });
  else
    place (self, (GtkAllocation){ 0, 0, width, above },
           (GtkAllocation){ 0, above, width, height - above });
}

static void
damier_split_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  DamierSplit *self = DAMIER_SPLIT (object);

  if (id == PROP_PANEL_HEIGHT)
    g_value_set_int (value, self->panel_height);
  else if (id == PROP_FITS_PANEL || id == PROP_STACKED)
    g_value_set_boolean (value, id == PROP_STACKED ? self->is_stacked : self->fits_panel);
  else
    g_value_set_object (value, id == PROP_MAIN ? self->main : self->panel);
}

static void
damier_split_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DamierSplit *self = DAMIER_SPLIT (object);
  GtkWidget *widget = GTK_WIDGET (self);

  switch (id)
    {
    case PROP_MAIN:
      self->main = g_value_get_object (value);
      gtk_widget_insert_after (self->main, widget, NULL);
      break;
    case PROP_PANEL:
      self->panel = g_value_get_object (value);
      gtk_widget_add_css_class (self->panel, "side-panel");
      gtk_widget_insert_before (self->panel, widget, NULL);
      break;
    case PROP_FITS_PANEL:
      self->fits_panel = g_value_get_boolean (value);
      damier_split_refit (self);
      break;
    default:
      if (self->panel_height != g_value_get_int (value))
        gtk_widget_queue_allocate (widget);
      self->panel_height = g_value_get_int (value);
    }
}

static void
damier_split_dispose (GObject *object)
{
  DamierSplit *self = DAMIER_SPLIT (object);

  g_clear_pointer (&self->main, gtk_widget_unparent);
  g_clear_pointer (&self->panel, gtk_widget_unparent);

  G_OBJECT_CLASS (damier_split_parent_class)->dispose (object);
}

static GtkSizeRequestMode
damier_split_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
damier_split_class_init (DamierSplitClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = damier_split_get_property;
  object_class->set_property = damier_split_set_property;
  object_class->dispose = damier_split_dispose;
  widget_class->get_request_mode = damier_split_get_request_mode;
  widget_class->measure = damier_split_measure;
  widget_class->size_allocate = damier_split_size_allocate;

  properties[PROP_MAIN] = g_param_spec_object ("main", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_PANEL] = g_param_spec_object ("panel", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_PANEL_HEIGHT] =
      g_param_spec_int ("panel-height", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_FITS_PANEL] = g_param_spec_boolean ("fits-panel", NULL, NULL, FALSE, flags);
  properties[PROP_STACKED] =
      g_param_spec_boolean ("stacked", NULL, NULL, FALSE, flags & ~G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  gtk_widget_class_set_css_name (widget_class, "split");
}

static void
damier_split_init (DamierSplit *self)
{
}
