#include "config.h"

#include "app/learners/learner-button.h"

#include <glib/gi18n.h>

#include "pdn/span.h"

#define MAX_MENU_CHARACTERS 28

struct _DamierLearnerButton
{
  AdwBin parent_instance;

  DamierLearners *learners;

  /* NULL until there are several learners, which spares most launches. */
  AdwAvatar *avatar;
  GMenu *names;
};

G_DEFINE_FINAL_TYPE (DamierLearnerButton, damier_learner_button, ADW_TYPE_BIN)

static void
build (DamierLearnerButton *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/ui/learners/learner-button.ui");

  self->avatar = ADW_AVATAR (gtk_builder_get_object (builder, "avatar"));
  self->names = G_MENU (gtk_builder_get_object (builder, "names"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (gtk_builder_get_object (builder, "button")));
}

static void
list_name (DamierLearnerButton *self, guint learner)
{
  g_autoptr (GString) label = g_string_new (NULL);
  g_autofree char *name = damier_learners_get_name (self->learners, learner);
  g_autofree char *start = damier_span_excerpt (damier_span_of (name), MAX_MENU_CHARACTERS);
  g_autofree char *action = g_strdup_printf ("win.switch-learner(uint32 %u)", learner);

  g_string_replace (g_string_assign (label, start), "_", "__", 0);
  g_menu_append (self->names, label->str, action);
}

static void
show_current (DamierLearnerButton *self)
{
  GtkWidget *button = adw_bin_get_child (ADW_BIN (self));
  g_autofree char *name =
      damier_learners_get_name (self->learners, damier_learners_get_current (self->learners));
  g_autofree char *title = g_strdup_printf (_ ("Learner: %s"), name);

  adw_avatar_set_text (self->avatar, name);
  gtk_widget_set_tooltip_text (button, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
}

static void
update (DamierLearnerButton *self)
{
  g_autoptr (GArray) learners = damier_learners_list (self->learners, FALSE);

  gtk_widget_set_visible (GTK_WIDGET (self), learners->len > 1);
  if (learners->len <= 1)
    return;
  if (self->names == NULL)
    build (self);
  g_menu_remove_all (self->names);
  for (guint i = 0; i < learners->len; i++)
    list_name (self, g_array_index (learners, guint, i));
  show_current (self);
}

void
damier_learner_button_set_learners (DamierLearnerButton *self, DamierLearners *learners)
{
  self->learners = learners;
  g_signal_connect_object (learners, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
damier_learner_button_class_init (DamierLearnerButtonClass *klass)
{
}

static void
damier_learner_button_init (DamierLearnerButton *self)
{
}
