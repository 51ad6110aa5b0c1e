#include "config.h"

#include "app/learn/stars.h"

#include "learn/attempt.h"

#include <glib/gi18n.h>

struct _DamierStars
{
  GtkBox parent_instance;

  GtkWidget *stars[DAMIER_MAX_STARS];
};

G_DEFINE_FINAL_TYPE (DamierStars, damier_stars, GTK_TYPE_BOX)

char *
damier_stars_describe (guint earned)
{
  return g_strdup_printf (ngettext ("%u star out of %u", "%u stars out of %u", earned), earned,
                          DAMIER_MAX_STARS);
}

void
damier_stars_set_earned (DamierStars *self, guint earned)
{
  g_autofree char *name = damier_stars_describe (earned);

  for (guint i = 0; i < DAMIER_MAX_STARS; i++)
    gtk_widget_set_css_classes (self->stars[i],
                                (const char *[]){ i < earned ? "earned" : NULL, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
damier_stars_class_init (DamierStarsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stars");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
damier_stars_init (DamierStars *self)
{
  for (guint i = 0; i < DAMIER_MAX_STARS; i++)
    {
      self->stars[i] = g_object_new (GTK_TYPE_IMAGE, "icon-name", "damier-star-symbolic",
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_box_append (GTK_BOX (self), self->stars[i]);
    }
}
