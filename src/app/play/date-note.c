#include "config.h"

#include "app/play/date-note.h"

#include <glib/gi18n.h>

#include "app/widgets/announce.h"
#include "play/date-text.h"

struct _DamierDateNote
{
  AdwPreferencesRow parent_instance;

  GtkEditable *entry;
  DamierGame *game;
  DamierDateReadings readings;

  GtkLabel *meaning;
  GtkButton *second;
  GtkButton *third;
};

G_DEFINE_FINAL_TYPE (DamierDateNote, damier_date_note, ADW_TYPE_PREFERENCES_ROW)

static void
offer_reading (DamierDateNote *self, GtkButton *button, guint rank)
{
  g_autofree char *words = damier_date_to_words (self->readings.dates[rank]);
  /* Translators: a button that corrects the date that was understood. */
  g_autofree char *label = g_strdup_printf (_ ("No, %s"), words);

  gtk_button_set_label (button, label);
  gtk_widget_set_visible (GTK_WIDGET (button), rank < self->readings.length);
}

static void
show_readings (DamierDateNote *self)
{
  g_autofree char *meaning = damier_date_text_explain (&self->readings);
  const char *text = gtk_editable_get_text (self->entry);

  gtk_label_set_text (self->meaning, meaning);
  offer_reading (self, self->second, 1);
  offer_reading (self, self->third, 2);
  gtk_widget_set_visible (GTK_WIDGET (self), text[strspn (text, "?. ")] != '\0');
}

static void
on_typed (DamierDateNote *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  DamierDateHabits habits = damier_date_habits_get ();
  g_autofree char *said = g_strdup (gtk_label_get_text (self->meaning));
  g_autofree char *tag = NULL;

  self->readings = damier_date_read_typed (text, &habits);
  tag = damier_date_text_for_tag (text, &self->readings);
  damier_game_set_tag (self->game, "Date", tag);
  show_readings (self);

  /* Most of a date's beginnings mean nothing yet. */
  if (self->readings.is_whole && !g_str_equal (said, gtk_label_get_text (self->meaning)))
    damier_announce (GTK_WIDGET (self), gtk_label_get_text (self->meaning));
}

static void
on_reading_chosen (DamierDateNote *self, GtkButton *button)
{
  g_autofree char *text = damier_date_to_pdn (self->readings.dates[button == self->second ? 1 : 2]);

  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_set_text (self->entry, text);
}

GtkWidget *
damier_date_note_new (GtkEditable *entry, DamierGame *game)
{
  DamierDateNote *self = g_object_new (DAMIER_TYPE_DATE_NOTE, NULL);
  DamierDateHabits habits = damier_date_habits_get ();

  self->entry = entry;
  self->game = g_object_ref (game);
  self->readings = damier_date_read (gtk_editable_get_text (entry), &habits);
  show_readings (self);
  g_signal_connect_object (entry, "changed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
damier_date_note_finalize (GObject *object)
{
  g_clear_object (&DAMIER_DATE_NOTE (object)->game);

  G_OBJECT_CLASS (damier_date_note_parent_class)->finalize (object);
}

static void
damier_date_note_class_init (DamierDateNoteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_date_note_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/play/date-note.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierDateNote, meaning);
  gtk_widget_class_bind_template_child (widget_class, DamierDateNote, second);
  gtk_widget_class_bind_template_child (widget_class, DamierDateNote, third);
  gtk_widget_class_bind_template_callback (widget_class, on_reading_chosen);
}

static void
damier_date_note_init (DamierDateNote *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
