#include "config.h"

#include "app/shell/welcome.h"

#include <glib/gi18n.h>

#include "app/widgets/appearance.h"
#include "app/widgets/focus.h"
#include "app/widgets/style-class.h"

/* Under this width the cards would stand in one column, with all but the first out of sight. */
#define COMPACT_BELOW 500
#define PICTURE_SIZE 180
#define COMPACT_PICTURE_SIZE 84

struct _DamierWelcome
{
  AdwBin parent_instance;

  GtkScrollable *viewport;
  GtkWidget *subtitle;
  GtkFlowBox *cards;
  GPtrArray *builders; /* one for each card */
  GtkWidget *first_button;
};

G_DEFINE_FINAL_TYPE (DamierWelcome, damier_welcome, ADW_TYPE_BIN)

static void
aim_button (GObject *button, const DamierRules *rules, const char *spoken)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", rules->id);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken, -1);
}

static void
add_card (DamierWelcome *self, GSettings *settings, const DamierRules *rules)
{
  g_autoptr (GtkBuilder) card = gtk_builder_new_from_resource ("/ui/shell/welcome-card.ui");
  DamierBoardPicture *picture = DAMIER_BOARD_PICTURE (gtk_builder_get_object (card, "picture"));
  GObject *learn = gtk_builder_get_object (card, "learn");
  g_autofree char *spoken = g_strdup_printf ("%s. %s", _ (rules->name), _ (rules->summary));

  damier_settings_bind_theme (settings, picture);
  damier_board_picture_set_position (picture, rules, NULL);
  damier_board_picture_set_bottom_side (picture, rules->start.to_move);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (card, "name")), _ (rules->name));
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (card, "summary")), _ (rules->summary));
  aim_button (learn, rules, spoken);
  aim_button (gtk_builder_get_object (card, "play"), rules, _ (rules->name));

  gtk_flow_box_append (self->cards, GTK_WIDGET (gtk_builder_get_object (card, "card")));
  g_ptr_array_add (self->builders, g_object_ref (card));
  if (self->first_button == NULL)
    self->first_button = GTK_WIDGET (learn);
}

/* A compact card has a small picture beside its words. */
static void
shape_card (GtkBuilder *card, gboolean is_compact)
{
  static const char *const labels[] = { "name", "summary" };

  g_object_set (gtk_builder_get_object (card, "box"), "orientation",
                is_compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
  g_object_set (gtk_builder_get_object (card, "picture"), "size",
                is_compact ? COMPACT_PICTURE_SIZE : PICTURE_SIZE, NULL);
  g_object_set (gtk_builder_get_object (card, "buttons"), "homogeneous", !is_compact, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    g_object_set (gtk_builder_get_object (card, labels[i]), "xalign", is_compact ? 0.0 : 0.5,
                  "justify", is_compact ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_CENTER, NULL);
}

static gboolean
fit_width (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DamierWelcome *self = DAMIER_WELCOME (widget);
  gboolean is_compact = gtk_widget_get_width (widget) < COMPACT_BELOW;

  if (is_compact == gtk_widget_has_css_class (widget, "compact"))
    return G_SOURCE_REMOVE;
  damier_set_style_class (widget, "compact", is_compact);
  gtk_widget_set_visible (self->subtitle, !is_compact);
  gtk_widget_set_margin_top (GTK_WIDGET (self->cards), is_compact ? 0 : 18);
  gtk_flow_box_set_row_spacing (self->cards, is_compact ? 6 : 12);
  gtk_flow_box_set_max_children_per_line (self->cards, is_compact ? 1 : self->builders->len);
  for (guint i = 0; i < self->builders->len; i++)
    shape_card (self->builders->pdata[i], is_compact);
  return G_SOURCE_REMOVE;
}

/* It is called during a layout, which must not be changed until the next frame. */
static void
on_width_changed (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, fit_width, NULL, NULL);
}

static void
damier_welcome_finalize (GObject *object)
{
  g_ptr_array_unref (DAMIER_WELCOME (object)->builders);
  G_OBJECT_CLASS (damier_welcome_parent_class)->finalize (object);
}

static gboolean
damier_welcome_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (DAMIER_WELCOME (widget)->first_button);
}

GtkWidget *
damier_welcome_new (DamierContext *context)
{
  DamierWelcome *self = g_object_new (DAMIER_TYPE_WELCOME, NULL);

  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    add_card (self, damier_context_get_settings (context), *rules);
  return GTK_WIDGET (self);
}

static void
damier_welcome_class_init (DamierWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_welcome_finalize;
  widget_class->focus = damier_focus_inside;
  widget_class->grab_focus = damier_welcome_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/shell/welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierWelcome, viewport);
  gtk_widget_class_bind_template_child (widget_class, DamierWelcome, subtitle);
  gtk_widget_class_bind_template_child (widget_class, DamierWelcome, cards);
}

static void
damier_welcome_init (DamierWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->builders = g_ptr_array_new_with_free_func (g_object_unref);
  g_signal_connect_object (gtk_scrollable_get_hadjustment (self->viewport), "notify::page-size",
                           G_CALLBACK (on_width_changed), self, G_CONNECT_SWAPPED);
}
