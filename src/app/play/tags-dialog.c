#include "config.h"

#include "app/play/tags-dialog.h"

#include <glib/gi18n.h>

#include "app/play/date-note.h"
#include "app/widgets/dialog.h"
#include "app/widgets/toasts.h"
#include "pdn/writer.h"
#include "play/excerpt.h"

/* A file may hold any number of tags, of any length. The rest are kept, but not editable here. */
#define MOST_ROWS 100
#define LONGEST_VALUE 2000

static const struct
{
  const char *name;
  const char *title;
} usual_tags[] = {
  { "Black", N_ ("Black") }, { "White", N_ ("White") }, { "Event", N_ ("Title or Event") },
  { "Site", N_ ("Place") },  { "Date", N_ ("Date") },   { "Round", N_ ("Round") },
};

struct _DamierTagsDialog
{
  DamierPageDialog parent_instance;

  DamierGame *game;
  GHashTable *rows; /* by their tag's name in lower case */

  AdwPreferencesGroup *usual_group;
  AdwComboRow *result_row; /* its choices are in DamierResult's order */
  AdwPreferencesGroup *other_group;
  GtkEditable *new_tag_row;
};

G_DEFINE_FINAL_TYPE (DamierTagsDialog, damier_tags_dialog, DAMIER_TYPE_PAGE_DIALOG)

static void
on_value_changed (GtkEditable *row, DamierTagsDialog *self)
{
  const char *value = gtk_editable_get_text (row);

  damier_game_set_tag (self->game, gtk_widget_get_name (GTK_WIDGET (row)),
                       *value != '\0' ? value : NULL);
}

static GtkWidget *
ensure_row (DamierTagsDialog *self, AdwPreferencesGroup *group, const char *name, const char *title)
{
  g_autofree char *key = g_ascii_strdown (name, -1);
  const char *tag = damier_game_get_tag (self->game, name);
  const char *value = tag != NULL && !g_str_equal (tag, DAMIER_PDN_UNKNOWN) ? tag : "";
  g_autofree char *shown = damier_excerpt (value, LONGEST_VALUE);
  GtkWidget *row = g_hash_table_lookup (self->rows, key);

  if (row != NULL)
    return row;

  row = g_object_new (ADW_TYPE_ENTRY_ROW, "name", name, "title", title, "text", shown, "editable",
                      g_str_equal (shown, value), NULL);
  adw_preferences_group_add (group, row);
  if (g_str_equal (key, "date"))
    adw_preferences_group_add (group, damier_date_note_new (GTK_EDITABLE (row), self->game));
  else
    g_signal_connect (row, "changed", G_CALLBACK (on_value_changed), self);
  g_hash_table_insert (self->rows, g_steal_pointer (&key), row);
  return row;
}

static gboolean
is_users_tag (const char *name)
{
  return damier_pdn_tag_is_editable (name) && g_ascii_strncasecmp (name, "Damier", 6) != 0;
}

static void
on_tag_added (DamierTagsDialog *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->new_tag_row)));

  if (!is_users_tag (name))
    {
      damier_tell (self, "%s",
                   g_regex_match_simple ("^[A-Za-z][A-Za-z0-9_]*$", name, 0, 0)
                       ? _ ("Damier keeps this tag for itself")
                       : _ ("Use one word, without accents"));
      return;
    }
  gtk_editable_set_text (self->new_tag_row, "");
  gtk_widget_grab_focus (ensure_row (self, self->other_group, name, name));
}

static void
on_result_chosen (DamierTagsDialog *self)
{
  DamierResult result = adw_combo_row_get_selected (self->result_row);
  DamierOutcome none = { 0 };

  for (DamierNode *node = damier_game_get_root (self->game); node != NULL; node = node->first_child)
    if (node->declared.result != DAMIER_RESULT_NONE)
      damier_game_declare (self->game, node, none);
  if (result != DAMIER_RESULT_NONE)
    damier_game_declare (self->game, damier_game_get_main_line_end (self->game),
                         (DamierOutcome){ result, DAMIER_END_RECORDED });
}

static void
show_result (DamierTagsDialog *self)
{
  const DamierNode *end = damier_game_get_main_line_end (self->game);

  adw_combo_row_set_selected (self->result_row, damier_game_get_final_outcome (self->game).result);
  gtk_widget_set_sensitive (GTK_WIDGET (self->result_row),
                            end->judged.result == DAMIER_RESULT_NONE);
  g_signal_connect_swapped (self->result_row, "notify::selected", G_CALLBACK (on_result_chosen),
                            self);
}

void
damier_tags_dialog_present (GtkWindow *parent, DamierGame *game)
{
  DamierTagsDialog *self = g_object_new (DAMIER_TYPE_TAGS_DIALOG, "transient-for", parent, NULL);
  const char *name;
  const char *value;

  self->game = g_object_ref (game);
  for (gsize i = 0; i < G_N_ELEMENTS (usual_tags); i++)
    ensure_row (self, self->usual_group, usual_tags[i].name, _ (usual_tags[i].title));
  for (guint i = 0; i < MOST_ROWS && damier_game_get_nth_tag (game, i, &name, &value); i++)
    if (is_users_tag (name))
      ensure_row (self, self->other_group, name, name);
  show_result (self);
  damier_dialog_present (GTK_WINDOW (self));
}

static void
damier_tags_dialog_finalize (GObject *object)
{
  DamierTagsDialog *self = DAMIER_TAGS_DIALOG (object);

  g_clear_object (&self->game);
  g_hash_table_unref (self->rows);

  G_OBJECT_CLASS (damier_tags_dialog_parent_class)->finalize (object);
}

static void
damier_tags_dialog_class_init (DamierTagsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_tags_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/play/tags-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierTagsDialog, usual_group);
  gtk_widget_class_bind_template_child (widget_class, DamierTagsDialog, result_row);
  gtk_widget_class_bind_template_child (widget_class, DamierTagsDialog, other_group);
  gtk_widget_class_bind_template_child (widget_class, DamierTagsDialog, new_tag_row);
  gtk_widget_class_bind_template_callback (widget_class, on_tag_added);
}

static void
damier_tags_dialog_init (DamierTagsDialog *self)
{
  self->rows = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
