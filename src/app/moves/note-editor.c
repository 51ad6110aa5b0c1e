#include "config.h"

#include "app/moves/note-editor.h"

#include <glib/gi18n.h>

#include "play/bookmark.h"
#include "rules/notation.h"

struct _DamierNoteEditor
{
  GtkPopover parent_instance;

  DamierGame *game;
  DamierBookmark bookmark;

  GtkLabel *title;
  GtkWidget *marks;
  GtkWidget *text_view;
  GtkTextBuffer *buffer;
};

G_DEFINE_FINAL_TYPE (DamierNoteEditor, damier_note_editor, GTK_TYPE_POPOVER)

static void
set_note (DamierNoteEditor *self, DamierNote note, const char *text)
{
  DamierNode *node = damier_bookmark_find (&self->bookmark, self->game);

  if (node != NULL)
    damier_game_set_note (self->game, node, note, text);
}

static void
on_text_changed (DamierNoteEditor *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  set_note (self, DAMIER_NOTE_COMMENT, text);
}

/* Choosing the mark that a move has takes it off. */
static void
mark_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (action));
  const char *mark =
      g_variant_equal (state, parameter) ? "" : g_variant_get_string (parameter, NULL);

  g_simple_action_set_state (action, g_variant_new_string (mark));
  set_note (self, DAMIER_NOTE_MARK, mark);
}

static void
show_mark (DamierNoteEditor *self, const DamierNode *node)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
      "mark", G_VARIANT_TYPE_STRING, g_variant_new_string (node->notes[DAMIER_NOTE_MARK] ?: ""));

  g_signal_connect (action, "activate", G_CALLBACK (mark_action), self);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "note", G_ACTION_GROUP (group));
  gtk_widget_set_visible (self->marks, node->parent != NULL);
}

GtkWidget *
damier_note_editor_new (DamierGame *game)
{
  DamierNoteEditor *self = g_object_new (DAMIER_TYPE_NOTE_EDITOR, NULL);
  const DamierNode *node = damier_game_get_cursor (game);
  g_autofree char *move =
      damier_move_to_string (&node->move, damier_game_get_rules (game),
                             node->parent != NULL ? &node->parent->position : NULL);
  g_autofree char *title = g_strdup_printf (_ ("Comment on %s"), move);

  self->game = g_object_ref (game);
  self->bookmark = damier_bookmark_of (node);
  gtk_label_set_text (self->title, node->parent != NULL ? title : _ ("Comment on the Game"));
  gtk_text_buffer_set_text (self->buffer, node->notes[DAMIER_NOTE_COMMENT] ?: "", -1);
  g_signal_connect_swapped (self->buffer, "changed", G_CALLBACK (on_text_changed), self);
  show_mark (self, node);
  return GTK_WIDGET (self);
}

static void
damier_note_editor_show (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (damier_note_editor_parent_class)->show (widget);
  gtk_widget_grab_focus (DAMIER_NOTE_EDITOR (widget)->text_view);
}

static void
damier_note_editor_finalize (GObject *object)
{
  g_clear_object (&DAMIER_NOTE_EDITOR (object)->game);
  G_OBJECT_CLASS (damier_note_editor_parent_class)->finalize (object);
}

static void
damier_note_editor_class_init (DamierNoteEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = damier_note_editor_finalize;
  widget_class->show = damier_note_editor_show;

  gtk_widget_class_set_template_from_resource (widget_class, "/ui/moves/note-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, DamierNoteEditor, title);
  gtk_widget_class_bind_template_child (widget_class, DamierNoteEditor, marks);
  gtk_widget_class_bind_template_child (widget_class, DamierNoteEditor, text_view);
  gtk_widget_class_bind_template_child (widget_class, DamierNoteEditor, buffer);
}

static void
damier_note_editor_init (DamierNoteEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
