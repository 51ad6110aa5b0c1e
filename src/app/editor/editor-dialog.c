#include "config.h"

#include "app/editor/editor-dialog.h"

#include "app/editor/palette.h"
#include "app/widgets/appearance.h"
#include "app/widgets/choice-row.h"
#include "app/widgets/game-switcher.h"
#include "app/widgets/split.h"
#include "play/choice.h"
#include "play/draft.h"
#include "rules/fen.h"
#include "rules/speech.h"

#include <glib/gi18n.h>

struct _DamierEditorDialog
{
  AdwWindow parent_instance;

  DamierBoard *board;
  DamierPalette *palette;
  DamierGameSwitcher *switcher;
  DamierChoiceRow *choice;
  GtkLabel *help;
  GtkToggleButton *black_turn;
  GtkToggleButton *white_turn;
  GtkEditable *fen;
  GtkLabel *status;
  GtkWidget *warning;

  GSettings *settings;
  GArray *drafts; /* undo is a cursor */
  guint cursor;
  gboolean is_showing; /* the controls are being set, and not by the person */
  gboolean is_typed;   /* the last draft came from the text field */
};

G_DEFINE_FINAL_TYPE (DamierEditorDialog, damier_editor_dialog, ADW_TYPE_WINDOW)

static DamierDraft
get_draft (DamierEditorDialog *self)
{
  return g_array_index (self->drafts, DamierDraft, self->cursor);
}

static void
enable (DamierEditorDialog *self, const char *action, gboolean enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), action, enabled);
}

static void
show_status (DamierEditorDialog *self, const char *text, gboolean is_warning)
{
  if (is_warning)
    damier_board_announce (self->board, text);
  gtk_label_set_text (self->status, text);
  gtk_widget_set_visible (self->warning, is_warning);
}

static void
show_fault (DamierEditorDialog *self, const char *fault)
{
  DamierDraft draft = get_draft (self);

  show_status (self, fault ?: damier_speak_turn (draft.rules, &draft.position), fault != NULL);
  enable (self, "editor.play", fault == NULL);
  enable (self, "editor.analyse", fault == NULL);
}

static void
show_draft (DamierEditorDialog *self)
{
  DamierDraft draft = get_draft (self);
  g_autofree char *fault = damier_draft_find_fault (&draft);
  g_autofree char *fen = damier_fen_write (draft.rules, &draft.position);

  self->is_showing = TRUE;
  g_object_set (self->switcher, "variant", damier_rules_get_game (draft.rules)->id, NULL);
  damier_choice_row_set_rules (self->choice, draft.rules);
  gtk_toggle_button_set_active (
      draft.position.to_move == DAMIER_BLACK ? self->black_turn : self->white_turn, TRUE);
  if (!self->is_typed)
    gtk_editable_set_text (self->fen, fen);
  self->is_showing = FALSE;

  damier_board_set_position (self->board, draft.rules, &draft.position);
  gtk_label_set_text (
      self->help,
      draft.rules->has_stacks
          ? _ ("Each click on a square adds a checker on top: build stacks from the bottom up.")
          : _ ("Click a square to put the piece there, and again to take it off."));
  enable (self, "editor.undo", self->cursor > 0);
  enable (self, "editor.redo", self->cursor + 1 < self->drafts->len);
  show_fault (self, fault);
}

/* What is typed at one go is undone at one go. */
static void
change (DamierEditorDialog *self, const DamierDraft *draft, gboolean is_typed)
{
  DamierDraft old = get_draft (self);
  gboolean differs =
      old.rules != draft->rules || !damier_position_equal (&old.position, &draft->position);

  if (differs)
    {
      if (!is_typed || !self->is_typed || self->cursor == 0)
        self->cursor++;
      g_array_set_size (self->drafts, self->cursor);
      g_array_append_val (self->drafts, *draft);
    }
  self->is_typed = is_typed;
  show_draft (self);
}

static void
change_square (DamierEditorDialog *self, const DamierDraft *draft, DamierSquare square)
{
  g_autofree char *words = damier_speak_square (draft->rules, &draft->position, square);
  g_autofree char *sentence = g_strconcat (words, ".", NULL);

  damier_board_announce (self->board, sentence);
  change (self, draft, FALSE);
}

static void
on_square_dismissed (DamierEditorDialog *self, guint square)
{
  DamierDraft draft = get_draft (self);

  damier_draft_remove (&draft, square);
  change_square (self, &draft, square);
}

static void
on_square_activated (DamierEditorDialog *self, guint square)
{
  DamierDraft draft = get_draft (self);
  DamierPiece checker;
  const char *remark = NULL;

  if (damier_palette_get_checker (self->palette, &checker))
    remark = damier_draft_place (&draft, square, checker);
  else
    damier_draft_remove (&draft, square);
  change_square (self, &draft, square);
  if (remark != NULL)
    show_status (self, remark, TRUE);
}

static void
on_game_chosen (DamierEditorDialog *self)
{
  const DamierRules *rules =
      damier_choice_recall (self->settings, damier_game_switcher_get_rules (self->switcher));

  if (!self->is_showing)
    change (self, &(DamierDraft){ rules, rules->start }, FALSE);
}

/* The same board serves both ways of playing. */
static void
on_choice_changed (DamierEditorDialog *self)
{
  DamierDraft draft = get_draft (self);

  draft.rules = damier_choice_row_get_rules (self->choice);
  change (self, &draft, FALSE);
}

static void
on_turn_chosen (DamierEditorDialog *self)
{
  DamierDraft draft = get_draft (self);

  draft.position.to_move =
      gtk_toggle_button_get_active (self->white_turn) ? DAMIER_WHITE : DAMIER_BLACK;
  if (!self->is_showing)
    change (self, &draft, FALSE);
}

static void
on_fen_typed (DamierEditorDialog *self)
{
  DamierDraft draft = get_draft (self);
  g_autoptr (GError) error = NULL;

  if (self->is_showing)
    return;
  if (damier_fen_read (draft.rules, gtk_editable_get_text (self->fen), &draft.position, NULL,
                       &error))
    change (self, &draft, TRUE);
  else
    show_fault (self, error->message);
}

static void
on_set_out (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierEditorDialog *self = DAMIER_EDITOR_DIALOG (widget);
  DamierDraft draft = get_draft (self);

  if (g_str_equal (action, "editor.clear"))
    draft.position = (DamierPosition){ .to_move = draft.position.to_move };
  else
    draft.position = draft.rules->start;
  change (self, &draft, FALSE);
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierEditorDialog *self = DAMIER_EDITOR_DIALOG (widget);

  self->cursor += g_str_equal (action, "editor.undo") ? -1 : 1;
  self->is_typed = FALSE;
  show_draft (self);
}

static void
on_flip (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierBoard *board = DAMIER_EDITOR_DIALOG (widget)->board;

  damier_board_set_bottom_side (board, damier_opponent (damier_board_get_bottom_side (board)));
}

static gboolean
on_tool_key (GtkWidget *widget, GVariant *tool, gpointer data)
{
  DamierEditorDialog *self = DAMIER_EDITOR_DIALOG (widget);

  damier_board_announce (self->board,
                         damier_palette_choose (self->palette, g_variant_get_int32 (tool)));
  return TRUE;
}

static void
on_start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DamierDraft draft = get_draft (DAMIER_EDITOR_DIALOG (widget));

  g_signal_emit_by_name (widget, "chosen", draft.rules, &draft.position,
                         g_str_equal (action, "editor.analyse"));
  gtk_window_close (GTK_WINDOW (widget));
}

DamierEditorDialog *
damier_editor_dialog_new (GtkWindow *parent,
                          GSettings *settings,
                          const DamierRules *rules,
                          const DamierPosition *position,
                          DamierSide bottom_side)
{
  DamierEditorDialog *self =
      g_object_new (DAMIER_TYPE_EDITOR_DIALOG, "transient-for", parent, NULL);
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self),
                               MIN (width, gtk_widget_get_width (GTK_WIDGET (parent))),
                               MIN (height, gtk_widget_get_height (GTK_WIDGET (parent))));
  self->settings = settings;
  damier_palette_follow_theme (self->palette, settings);

  /* Messages and the text field name squares, whatever the preference. */
  damier_settings_bind_board (settings, self->board);
  g_settings_unbind (self->board, "square-names");
  g_object_set (self->board, "square-names", TRUE, NULL);

  g_array_index (self->drafts, DamierDraft, 0) = (DamierDraft){ rules, *position };
  damier_board_set_bottom_side (self->board, bottom_side);
  show_draft (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  return self;
}

static void
damier_editor_dialog_finalize (GObject *object)
{
  g_array_unref (DAMIER_EDITOR_DIALOG (object)->drafts);

  G_OBJECT_CLASS (damier_editor_dialog_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "editor.undo", NULL, on_step);
  gtk_widget_class_install_action (klass, "editor.redo", NULL, on_step);
  gtk_widget_class_install_action (klass, "editor.clear", NULL, on_set_out);
  gtk_widget_class_install_action (klass, "editor.reset", NULL, on_set_out);
  gtk_widget_class_install_action (klass, "editor.flip", NULL, on_flip);
  gtk_widget_class_install_action (klass, "editor.play", NULL, on_start);
  gtk_widget_class_install_action (klass, "editor.analyse", NULL, on_start);

  gtk_widget_class_add_binding_action (klass, GDK_KEY_z, GDK_CONTROL_MASK, "editor.undo", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "editor.redo", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Return, GDK_CONTROL_MASK, "editor.play",
                                       NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_Escape, 0, "window.close", NULL);
  for (int tool = 0; tool < DAMIER_N_TOOLS; tool++)
    gtk_widget_class_add_binding (klass, GDK_KEY_1 + tool, GDK_ALT_MASK, on_tool_key, "i", tool);
}

static void
damier_editor_dialog_class_init (DamierEditorDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_editor_dialog_finalize;
  g_signal_new ("chosen", DAMIER_TYPE_EDITOR_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  install_actions (widget_class);

  g_type_ensure (DAMIER_TYPE_BOARD);
  g_type_ensure (DAMIER_TYPE_CHOICE_ROW);
  g_type_ensure (DAMIER_TYPE_GAME_SWITCHER);
  g_type_ensure (DAMIER_TYPE_PALETTE);
  g_type_ensure (DAMIER_TYPE_SPLIT);
  gtk_widget_class_set_template_from_resource (widget_class, "/ui/editor/editor-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierEditorDialog, board);
  gtk_widget_class_bind_template_child (widget_class, DamierEditorDialog, palette);
  gtk_widget_class_bind_template_child (widget_class, DamierEditorDialog, switcher);
  gtk_widget_class_bind_template_child (widget_class, DamierEditorDialog, choice);
  gtk_widget_class_bind_template_child (widget_class, DamierEditorDialog, help);
  gtk_widget_class_bind_template_child (widget_class, DamierEditorDialog, black_turn);
  gtk_widget_class_bind_template_child (widget_class, DamierEditorDialog, white_turn);
  gtk_widget_class_bind_template_child (widget_class, DamierEditorDialog, fen);
  gtk_widget_class_bind_template_child (widget_class, DamierEditorDialog, status);
  gtk_widget_class_bind_template_child (widget_class, DamierEditorDialog, warning);
  gtk_widget_class_bind_template_callback (widget_class, on_square_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_square_dismissed);
  gtk_widget_class_bind_template_callback (widget_class, on_game_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_fen_typed);
}

static void
damier_editor_dialog_init (DamierEditorDialog *self)
{
  self->drafts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (DamierDraft)), 1);
  gtk_widget_init_template (GTK_WIDGET (self));
}
