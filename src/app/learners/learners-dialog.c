#include "config.h"

#include "app/learners/learners-dialog.h"

#include <glib/gi18n.h>

#include "app/learners/learner-row.h"
#include "app/learners/report-dialog.h"
#include "app/learners/report-table.h"
#include "app/widgets/alert.h"
#include "app/widgets/dialog.h"
#include "app/widgets/game-switcher.h"
#include "app/widgets/list-box.h"
#include "app/widgets/toasts.h"

struct _DamierLearnersDialog
{
  DamierPageDialog parent_instance;

  DamierLearners *learners;

  GtkListBox *present;
  GtkEditable *new_name;
  GtkWidget *table_group;
  DamierGameSwitcher *games;
  DamierReportTable *table;
  GtkWidget *removed_group;
  GtkListBox *removed;
};

G_DEFINE_FINAL_TYPE (DamierLearnersDialog, damier_learners_dialog, DAMIER_TYPE_PAGE_DIALOG)

/* What a later answer is about. */
typedef struct
{
  DamierLearners *learners;
  guint learner;
} Subject;

static Subject *
subject_new (GtkWidget *dialog, GVariant *learner)
{
  return g_memdup2 (
      &(Subject){ DAMIER_LEARNERS_DIALOG (dialog)->learners, g_variant_get_uint32 (learner) },
      sizeof (Subject));
}

/* Returns how many it lists. */
static guint
fill (DamierLearnersDialog *self, GtkListBox *list, gboolean are_removed)
{
  g_autoptr (GArray) learners = damier_learners_list (self->learners, are_removed);

  damier_list_box_empty (list);
  for (guint i = 0; i < learners->len; i++)
    gtk_list_box_append (
        list,
        damier_learner_row_new (self->learners, g_array_index (learners, guint, i), are_removed));
  return learners->len;
}

static void
show_table (DamierLearnersDialog *self)
{
  if (self->learners != NULL)
    damier_report_table_show (self->table, self->learners,
                              damier_game_switcher_get_rules (self->games));
}

/* The rows are made anew, so the focus leaves them first. */
static void
update (DamierLearnersDialog *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->new_name));
  gtk_widget_set_visible (self->table_group, fill (self, self->present, FALSE) > 1);
  gtk_widget_set_visible (self->removed_group, fill (self, self->removed, TRUE) > 0);
  show_table (self);
}

static void
add_learner (DamierLearnersDialog *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->new_name)));
  g_autoptr (GError) error = NULL;

  if (*name == '\0')
    gtk_widget_grab_focus (GTK_WIDGET (self->new_name));
  else if (damier_learners_add (self->learners, name, &error))
    gtk_editable_set_text (self->new_name, "");
  else
    damier_tell_failure (self, _ ("Could Not Add a Learner"), error->message);
}

static void
report_action (GtkWidget *widget, const char *action, GVariant *learner)
{
  DamierLearnersDialog *self = DAMIER_LEARNERS_DIALOG (widget);
  g_autofree char *name = damier_learners_get_name (self->learners, g_variant_get_uint32 (learner));
  g_autoptr (DamierProgress) progress =
      damier_learners_read_progress (self->learners, g_variant_get_uint32 (learner));

  damier_report_dialog_present (GTK_WINDOW (self), name, progress,
                                damier_game_switcher_get_rules (self->games));
}

static void
on_renamed (GtkWindow *window, DamierReply reply, const char *name, gpointer data)
{
  const Subject *subject = data;

  if (reply == DAMIER_REPLY_SUGGESTED)
    damier_learners_rename (subject->learners, subject->learner, name);
}

static void
rename_action (GtkWidget *widget, const char *action, GVariant *learner)
{
  Subject *subject = subject_new (widget, learner);
  g_autofree char *name = damier_learners_get_name (subject->learners, subject->learner);
  DamierAlert alert = {
    .heading = _ ("Rename the Learner"),
    .labels[DAMIER_REPLY_SUGGESTED] = _ ("_Rename"),
    .entry_name = _ ("Name"),
    .entry_text = name,
  };

  damier_ask (widget, &alert, on_renamed, subject, g_free);
}

static void
undo_removal (GtkWidget *toast, const Subject *subject)
{
  damier_learners_bring_back (subject->learners, subject->learner);
}

static void
remove_action (GtkWidget *widget, const char *action, GVariant *learner)
{
  g_autofree Subject *subject = subject_new (widget, learner);
  g_autofree char *name = damier_learners_get_name (subject->learners, subject->learner);
  g_autofree char *news = g_strdup_printf (_ ("“%s” was removed"), name);
  g_autoptr (GError) error = NULL;

  if (!damier_learners_remove (subject->learners, subject->learner, &error))
    damier_tell (widget, "%s", error->message);
  else
    damier_offer_undo (widget, news,
                       g_cclosure_new (G_CALLBACK (undo_removal), g_steal_pointer (&subject),
                                       (GClosureNotify) (GCallback) g_free));
}

static void
bring_back_action (GtkWidget *widget, const char *action, GVariant *learner)
{
  damier_learners_bring_back (DAMIER_LEARNERS_DIALOG (widget)->learners,
                              g_variant_get_uint32 (learner));
}

void
damier_learners_dialog_present (GtkWindow *parent, DamierLearners *learners)
{
  DamierLearnersDialog *self =
      g_object_new (DAMIER_TYPE_LEARNERS_DIALOG, "transient-for", parent, NULL);

  g_object_set (self->games, "variant",
                damier_context_get_rules (damier_learners_get_context (learners))->id, NULL);
  self->learners = learners;
  g_signal_connect_object (learners, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  damier_dialog_present (GTK_WINDOW (self));
}

static void
damier_learners_dialog_class_init (DamierLearnersDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "learners.report", "u", report_action);
  gtk_widget_class_install_action (widget_class, "learners.rename", "u", rename_action);
  gtk_widget_class_install_action (widget_class, "learners.remove", "u", remove_action);
  gtk_widget_class_install_action (widget_class, "learners.bring-back", "u", bring_back_action);

  g_type_ensure (DAMIER_TYPE_GAME_SWITCHER);
  g_type_ensure (DAMIER_TYPE_REPORT_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/learners/learners-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierLearnersDialog, present);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnersDialog, new_name);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnersDialog, table_group);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnersDialog, games);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnersDialog, table);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnersDialog, removed_group);
  gtk_widget_class_bind_template_child (widget_class, DamierLearnersDialog, removed);
  gtk_widget_class_bind_template_callback (widget_class, add_learner);
  gtk_widget_class_bind_template_callback (widget_class, show_table);
}

static void
damier_learners_dialog_init (DamierLearnersDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
