#include "app/widgets/paragraph.h"

#define RUN_BYTES 80

struct _DamierParagraph
{
  GtkWidget parent_instance;

  GtkInscription *inscription;
};

G_DEFINE_FINAL_TYPE (DamierParagraph, damier_paragraph, GTK_TYPE_WIDGET)

/* After a space if there is one near enough. */
static const char *
find_end_of_run (const char *start)
{
  const char *end = start;

  while (*end != '\0' && end - start < 4 * RUN_BYTES && (end - start < RUN_BYTES || end[-1] != ' '))
    end = g_utf8_next_char (end);
  return end;
}

/* At each line break Pango shapes all that is left of a run, so its time grows with the square of a
 * run's length. An attribute that changes nothing, on every other stretch, keeps the runs short. */
static PangoAttrList *
cut_into_runs (const char *text)
{
  PangoAttrList *attributes = pango_attr_list_new ();

  for (const char *start = find_end_of_run (text); *start != '\0';)
    {
      PangoAttribute *attribute = pango_attr_fallback_new (TRUE);
      const char *end = find_end_of_run (start);

      attribute->start_index = (guint) (start - text);
      attribute->end_index = (guint) (end - text);
      pango_attr_list_insert (attributes, attribute);
      start = find_end_of_run (end);
    }
  return attributes;
}

void
damier_paragraph_set_text (DamierParagraph *self, const char *text)
{
  g_autoptr (PangoAttrList) attributes = NULL;

  if (g_strcmp0 (text, gtk_inscription_get_text (self->inscription)) == 0)
    return;

  attributes = cut_into_runs (text);
  gtk_inscription_set_attributes (self->inscription, attributes);
  gtk_inscription_set_text (self->inscription, text);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static GtkSizeRequestMode
damier_paragraph_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int
measure_height (GtkInscription *inscription, int width)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (
      GTK_WIDGET (inscription), gtk_inscription_get_text (inscription));
  int height;

  pango_layout_set_attributes (layout, gtk_inscription_get_attributes (inscription));
  pango_layout_set_wrap (layout, gtk_inscription_get_wrap_mode (inscription));
  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

static void
damier_paragraph_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  GtkInscription *inscription = DAMIER_PARAGRAPH (widget)->inscription;

  gtk_widget_measure (GTK_WIDGET (inscription), orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size > 0)
    *minimum = *natural = MAX (*minimum, measure_height (inscription, for_size));
}

static void
damier_paragraph_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (GTK_WIDGET (DAMIER_PARAGRAPH (widget)->inscription), width, height, -1,
                       NULL);
}

static void
damier_paragraph_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), DAMIER_TYPE_PARAGRAPH);

  G_OBJECT_CLASS (damier_paragraph_parent_class)->dispose (object);
}

static void
damier_paragraph_class_init (DamierParagraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = damier_paragraph_dispose;
  widget_class->get_request_mode = damier_paragraph_get_request_mode;
  widget_class->measure = damier_paragraph_measure;
  widget_class->size_allocate = damier_paragraph_size_allocate;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/widgets/paragraph.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierParagraph, inscription);
}

static void
damier_paragraph_init (DamierParagraph *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
