#include "config.h"

#include "app/task/stars.h"

#include "learn/attempt.h"

#include <glib/gi18n.h>

struct _DamierStars
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (DamierStars, damier_stars, GTK_TYPE_BOX)

char *
damier_stars_describe (guint earned)
{
  return g_strdup_printf (ngettext ("%u star out of %u", "%u stars out of %u", earned), earned,
                          DAMIER_MAX_STARS);
}

/* The images are made anew, so that a style that animates them plays every time. */
void
damier_stars_set_earned (DamierStars *self, guint earned)
{
  g_autofree char *name = damier_stars_describe (earned);
  GtkWidget *star;

  while ((star = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_box_remove (GTK_BOX (self), star);
  for (guint i = 0; i < DAMIER_MAX_STARS; i++)
    {
      star = g_object_new (GTK_TYPE_IMAGE, "icon-name", "damier-star-symbolic", "accessible-role",
                           GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      if (i < earned)
        gtk_widget_add_css_class (star, "earned");
      gtk_box_append (GTK_BOX (self), star);
    }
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
}
