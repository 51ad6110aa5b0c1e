#include "config.h"

#include "board/picture.h"

#include "board/artwork.h"
#include "board/canvas.h"

#include <glib/gi18n.h>

struct _DamierBoardPicture
{
  GtkWidget parent_instance;

  DamierCanvas *canvas;
  DamierGeometry geometry;
  DamierPosition position;
  DamierSquares marks[DAMIER_N_MARKS];
  GArray *arrows;    /* of DamierArrow */
  const char *theme; /* interned */
  int size;
};

enum
{
  PROP_THEME = 1,
  PROP_BOTTOM_SIDE,
  PROP_SIZE,
};

G_DEFINE_FINAL_TYPE (DamierBoardPicture, damier_board_picture, GTK_TYPE_WIDGET)

void
damier_board_picture_set_position (DamierBoardPicture *self,
                                   const DamierRules *rules,
                                   const DamierPosition *position)
{
  self->geometry.rules = rules;
  if (rules != NULL)
    self->position = position != NULL ? *position : rules->start;
  memset (self->marks, 0, sizeof self->marks);
  g_array_set_size (self->arrows, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
damier_board_picture_set_bottom_side (DamierBoardPicture *self, DamierSide side)
{
  g_object_set (self, "bottom-side", side, NULL);
}

void
damier_board_picture_set_marks (DamierBoardPicture *self, DamierMark mark, DamierSquares squares)
{
  self->marks[mark] = squares;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
damier_board_picture_add_arrow (DamierBoardPicture *self,
                                const DamierMove *move,
                                DamierArrowKind kind)
{
  DamierArrow arrow = { *move, kind };

  g_array_append_val (self->arrows, arrow);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
damier_board_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DamierBoardPicture *self = DAMIER_BOARD_PICTURE (widget);
  DamierScene scene = { self->geometry, self->theme, .pose.resting = self->position,
                        .arrows = self->arrows };

  memcpy (scene.signs, self->marks, sizeof self->marks);
  if (self->geometry.rules != NULL)
    damier_canvas_draw (self->canvas, &scene, snapshot);
}

/* The pictures of a page then have their boards painted side by side. */
static void
damier_board_picture_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DamierBoardPicture *self = DAMIER_BOARD_PICTURE (widget);

  damier_canvas_prepare (self->canvas, &(DamierScene){ self->geometry, self->theme });
}

static void
damier_board_picture_measure (GtkWidget *widget,
                              GtkOrientation orientation,
                              int for_size,
                              int *minimum,
                              int *natural,
                              int *minimum_baseline,
                              int *natural_baseline)
{
  *minimum = *natural = DAMIER_BOARD_PICTURE (widget)->size;
}

static void
damier_board_picture_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  DamierBoardPicture *self = DAMIER_BOARD_PICTURE (object);

  if (id == PROP_THEME)
    g_value_set_string (value, self->theme);
  else
    g_value_set_int (value, id == PROP_SIZE ? self->size : (int) self->geometry.bottom_side);
}

static void
damier_board_picture_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  DamierBoardPicture *self = DAMIER_BOARD_PICTURE (object);

  if (id == PROP_THEME)
    self->theme = g_intern_string (g_value_get_string (value) ?: DAMIER_DEFAULT_THEME);
  else if (id == PROP_BOTTOM_SIDE)
    self->geometry.bottom_side = g_value_get_int (value);
  else
    self->size = g_value_get_int (value);

  if (id == PROP_SIZE)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
damier_board_picture_finalize (GObject *object)
{
  damier_canvas_free (DAMIER_BOARD_PICTURE (object)->canvas);
  g_array_unref (DAMIER_BOARD_PICTURE (object)->arrows);

  G_OBJECT_CLASS (damier_board_picture_parent_class)->finalize (object);
}

static void
damier_board_picture_class_init (DamierBoardPictureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->get_property = damier_board_picture_get_property;
  object_class->set_property = damier_board_picture_set_property;
  object_class->finalize = damier_board_picture_finalize;
  widget_class->measure = damier_board_picture_measure;
  widget_class->size_allocate = damier_board_picture_size_allocate;
  widget_class->snapshot = damier_board_picture_snapshot;

  g_object_class_install_property (
      object_class, PROP_THEME,
      g_param_spec_string ("theme", NULL, NULL, DAMIER_DEFAULT_THEME, flags));
  g_object_class_install_property (object_class, PROP_BOTTOM_SIDE,
                                   g_param_spec_int ("bottom-side", NULL, NULL, DAMIER_BLACK,
                                                     DAMIER_WHITE, DAMIER_BLACK, flags));
  g_object_class_install_property (object_class, PROP_SIZE,
                                   g_param_spec_int ("size", NULL, NULL, 0, G_MAXINT, 64, flags));

  gtk_widget_class_set_css_name (widget_class, "boardpicture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
damier_board_picture_init (DamierBoardPicture *self)
{
  self->canvas = damier_canvas_new (GTK_WIDGET (self));
  self->arrows = g_array_new (FALSE, FALSE, sizeof (DamierArrow));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Picture of the board"), -1);
}
