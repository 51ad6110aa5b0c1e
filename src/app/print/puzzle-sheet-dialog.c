#include "config.h"

#include "app/print/puzzle-sheet-dialog.h"

#include <glib/gi18n.h>

#include "app/print/printing.h"
#include "app/widgets/dialog.h"

/* A rating in the middle of each grade. */
static const guint ratings[] = { 450, 750, 1050, 1350, 1650 };

struct _DamierPuzzleSheetDialog
{
  DamierPageDialog parent_instance;

  const DamierRules *rules;
  GPtrArray *themes;

  AdwComboRow *theme_row;
  AdwComboRow *grade_row;
  GtkSpinButton *count;
};

G_DEFINE_FINAL_TYPE (DamierPuzzleSheetDialog, damier_puzzle_sheet_dialog, DAMIER_TYPE_PAGE_DIALOG)

static void
on_print_clicked (DamierPuzzleSheetDialog *self)
{
  guint theme = adw_combo_row_get_selected (self->theme_row);
  g_autoptr (GRand) rand = g_rand_new ();
  g_autoptr (GArray) puzzles = NULL;

  gtk_spin_button_update (self->count);
  puzzles = damier_worksheet_choose_puzzles (
      self->rules, theme > 0 ? self->themes->pdata[theme - 1] : NULL,
      ratings[adw_combo_row_get_selected (self->grade_row)],
      (guint) gtk_spin_button_get_value_as_int (self->count), rand);
  damier_print_puzzles (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), puzzles);
  gtk_window_close (GTK_WINDOW (self));
}

static void
list_themes (DamierPuzzleSheetDialog *self)
{
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *[]){ C_ ("theme", "Mixed"), NULL });

  for (guint i = 0; i < self->themes->len; i++)
    gtk_string_list_append (names, damier_theme_get_name (self->themes->pdata[i]));
  adw_combo_row_set_model (self->theme_row, G_LIST_MODEL (names));
}

static void
list_grades (DamierPuzzleSheetDialog *self, guint level)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (ratings); i++)
    gtk_string_list_append (names, damier_rating_describe (ratings[i]));
  adw_combo_row_set_model (self->grade_row, G_LIST_MODEL (names));
  for (guint i = 0; i < G_N_ELEMENTS (ratings); i++)
    if (g_str_equal (damier_rating_describe (ratings[i]), damier_rating_describe (level)))
      adw_combo_row_set_selected (self->grade_row, i);
}

void
damier_puzzle_sheet_dialog_present (GtkWindow *parent,
                                    const DamierRules *rules,
                                    DamierTrainer *trainer)
{
  DamierPuzzleSheetDialog *self =
      g_object_new (DAMIER_TYPE_PUZZLE_SHEET_DIALOG, "transient-for", parent, NULL);

  self->rules = rules;
  self->themes = damier_trainer_list_themes (trainer);
  list_themes (self);
  list_grades (self, damier_trainer_get_level (trainer));
  damier_dialog_present (GTK_WINDOW (self));
}

static void
damier_puzzle_sheet_dialog_finalize (GObject *object)
{
  g_ptr_array_unref (DAMIER_PUZZLE_SHEET_DIALOG (object)->themes);
  G_OBJECT_CLASS (damier_puzzle_sheet_dialog_parent_class)->finalize (object);
}

static void
damier_puzzle_sheet_dialog_class_init (DamierPuzzleSheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_puzzle_sheet_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/print/puzzle-sheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleSheetDialog, theme_row);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleSheetDialog, grade_row);
  gtk_widget_class_bind_template_child (widget_class, DamierPuzzleSheetDialog, count);
  gtk_widget_class_bind_template_callback (widget_class, on_print_clicked);
}

static void
damier_puzzle_sheet_dialog_init (DamierPuzzleSheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
