#include "board/piece-icon.h"

#include "board/sprites.h"

struct _DamierPieceIcon
{
  GtkWidget parent_instance;

  DamierPiece piece;
  const char *theme; /* interned */
  int size;
  DamierSprites *sprites;
};

enum
{
  PROP_THEME = 1,
  PROP_SIDE,
  PROP_KING,
  PROP_SIZE,
};

G_DEFINE_FINAL_TYPE (DamierPieceIcon, damier_piece_icon, GTK_TYPE_WIDGET)

static void
damier_piece_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DamierPieceIcon *self = DAMIER_PIECE_ICON (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  int x = gtk_widget_get_width (widget) * scale / 2, y = gtk_widget_get_height (widget) * scale / 2;
  g_autoptr (DamierSprites) sprites =
      damier_sprites_obtain (widget, self->theme, self->size * scale);

  g_set_object (&self->sprites, sprites);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_scale (snapshot, 1.0F / (float) scale, 1.0F / (float) scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
  gtk_snapshot_append_node (snapshot, damier_sprites_get_piece (sprites, &self->piece));
  gtk_snapshot_restore (snapshot);
}

static void
damier_piece_icon_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  *minimum = *natural = DAMIER_PIECE_ICON (widget)->size;
}

static void
damier_piece_icon_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DamierPieceIcon *self = DAMIER_PIECE_ICON (object);

  if (id == PROP_THEME)
    self->theme = g_intern_string (g_value_get_string (value) ?: DAMIER_DEFAULT_THEME);
  else if (id == PROP_SIDE)
    self->piece.side = g_value_get_int (value);
  else if (id == PROP_KING)
    self->piece.is_king = g_value_get_boolean (value);
  else
    self->size = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
damier_piece_icon_finalize (GObject *object)
{
  g_clear_object (&DAMIER_PIECE_ICON (object)->sprites);

  G_OBJECT_CLASS (damier_piece_icon_parent_class)->finalize (object);
}

static void
damier_piece_icon_class_init (DamierPieceIconClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->set_property = damier_piece_icon_set_property;
  object_class->finalize = damier_piece_icon_finalize;
  widget_class->measure = damier_piece_icon_measure;
  widget_class->snapshot = damier_piece_icon_snapshot;

  g_object_class_install_property (
      object_class, PROP_THEME,
      g_param_spec_string ("theme", NULL, NULL, DAMIER_DEFAULT_THEME, flags));
  g_object_class_install_property (
      object_class, PROP_SIDE,
      g_param_spec_int ("side", NULL, NULL, DAMIER_BLACK, DAMIER_WHITE, DAMIER_BLACK, flags));
  g_object_class_install_property (object_class, PROP_KING,
                                   g_param_spec_boolean ("king", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_SIZE,
                                   g_param_spec_int ("size", NULL, NULL, 1, G_MAXINT, 36, flags));

  gtk_widget_class_set_css_name (widget_class, "pieceicon");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
damier_piece_icon_init (DamierPieceIcon *self)
{
  damier_sprites_follow_style (GTK_WIDGET (self));
}
