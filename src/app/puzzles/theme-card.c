#include "config.h"

#include "app/puzzles/theme-card.h"

#include <glib/gi18n.h>

struct _DamierThemeCard
{
  GtkButton parent_instance;

  GtkLabel *title;
  GtkLabel *count;
  GtkProgressBar *bar;

  const DamierTheme *theme;
};

G_DEFINE_FINAL_TYPE (DamierThemeCard, damier_theme_card, GTK_TYPE_BUTTON)

char *
damier_tally_describe (DamierTally tally)
{
  return g_strdup_printf (ngettext ("%u of %u solved", "%u of %u solved", tally.solved),
                          tally.solved, tally.total);
}

DamierThemeCard *
damier_theme_card_new (const DamierTheme *theme)
{
  DamierThemeCard *self = g_object_new (DAMIER_TYPE_THEME_CARD, NULL);

  self->theme = theme;
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", theme->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "puzzles.start");
  gtk_label_set_text (self->title, damier_theme_get_name (theme));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  damier_theme_get_name (theme), -1);
  return self;
}

const DamierTheme *
damier_theme_card_get_theme (DamierThemeCard *self)
{
  return self->theme;
}

void
damier_theme_card_update (DamierThemeCard *self, DamierTally tally)
{
  g_autofree char *count = damier_tally_describe (tally);

  gtk_label_set_text (self->count, count);
  gtk_progress_bar_set_fraction (self->bar, (double) tally.solved / tally.total);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, count,
                                  -1);
}

static void
damier_theme_card_class_init (DamierThemeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/puzzles/theme-card.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierThemeCard, title);
  gtk_widget_class_bind_template_child (widget_class, DamierThemeCard, count);
  gtk_widget_class_bind_template_child (widget_class, DamierThemeCard, bar);
}

static void
damier_theme_card_init (DamierThemeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
