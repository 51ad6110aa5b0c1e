#include "app/editor/palette.h"

#include "app/widgets/appearance.h"
#include "board/piece-icon.h"

#define REMOVER (DAMIER_N_TOOLS - 1)

struct _DamierPalette
{
  GtkBox parent_instance;

  GtkToggleButton *buttons[DAMIER_N_TOOLS];
};

G_DEFINE_FINAL_TYPE (DamierPalette, damier_palette, GTK_TYPE_BOX)

gboolean
damier_palette_get_checker (DamierPalette *self, DamierPiece *checker)
{
  for (int tool = 0; tool < REMOVER; tool++)
    if (gtk_toggle_button_get_active (self->buttons[tool]))
      {
        *checker = (DamierPiece){ .side = tool / 2, .is_king = tool % 2 };
        return TRUE;
      }
  return FALSE;
}

const char *
damier_palette_choose (DamierPalette *self, int tool)
{
  gtk_toggle_button_set_active (self->buttons[tool], TRUE);
  return gtk_widget_get_tooltip_text (GTK_WIDGET (self->buttons[tool]));
}

void
damier_palette_follow_theme (DamierPalette *self, GSettings *settings)
{
  for (int tool = 0; tool < REMOVER; tool++)
    damier_settings_bind_theme (settings, gtk_button_get_child (GTK_BUTTON (self->buttons[tool])));
}

static void
damier_palette_class_init (DamierPaletteClass *klass)
{
  g_type_ensure (DAMIER_TYPE_PIECE_ICON);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), "/ui/editor/palette.ui");
}

static void
damier_palette_init (DamierPalette *self)
{
  GtkWidget *button;

  gtk_widget_init_template (GTK_WIDGET (self));
  button = gtk_widget_get_first_child (GTK_WIDGET (self));
  for (int tool = 0; tool < DAMIER_N_TOOLS; tool++, button = gtk_widget_get_next_sibling (button))
    self->buttons[tool] = GTK_TOGGLE_BUTTON (button);
}
