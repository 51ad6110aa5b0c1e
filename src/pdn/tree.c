#include "pdn/tree.h"

void
damier_tree_init (DamierTree *self, DamierGame *game)
{
  *self = (DamierTree){
    .game = game,
    .outer_lines = g_array_new (FALSE, FALSE, sizeof (DamierLine)),
    .line.node = damier_game_get_root (game),
  };
}

DamierNode *
damier_tree_get_parent (const DamierTree *self)
{
  return self->line.node != NULL ? self->line.node : self->line.fork;
}

gboolean
damier_tree_line_has_move (const DamierTree *self)
{
  return self->line.node != NULL && self->line.node->parent != NULL;
}

DamierNote
damier_tree_get_word_note (const DamierTree *self)
{
  return self->line.node != NULL ? DAMIER_NOTE_COMMENT : DAMIER_NOTE_PREFACE;
}

static void
give_notes (DamierTree *self)
{
  DamierLine *line = &self->line;

  if (line->notes.is_cursor)
    {
      self->cursor = line->node;
      self->is_undone = line->notes.is_undone;
    }
  damier_notes_give (&line->notes, self->game, line->node);
}

static DamierNode *
start_variation (DamierTree *self, const DamierMove *move)
{
  DamierNode *fork = self->line.fork;
  DamierNode *youngest = g_hash_table_lookup (self->youngest, fork);
  DamierNode *node = damier_game_append_after (
      self->game, youngest != NULL ? youngest : fork->first_child, move, NULL);

  if (node != NULL)
    g_hash_table_insert (self->youngest, fork, node);
  return node;
}

gboolean
damier_tree_play (DamierTree *self, const DamierMove *move)
{
  DamierLine *line = &self->line;
  DamierNode *node = line->node != NULL ? damier_game_append (self->game, line->node, move, NULL)
                                        : start_variation (self, move);

  if (node == NULL)
    return FALSE;
  if (!damier_notes_is_empty (&line->notes))
    {
      if (line->node != NULL)
        give_notes (self);
      damier_notes_give_preface (&line->notes, self->game, node);
    }
  line->node = node;
  self->n_nodes++;
  return TRUE;
}

void
damier_tree_open (DamierTree *self, const char *start)
{
  DamierLine variation = { .fork = self->line.node->parent, .start = start };

  if (self->youngest == NULL)
    self->youngest = g_hash_table_new (NULL, NULL);
  g_array_append_val (self->outer_lines, self->line);
  self->line = variation;
}

/* A preface that no move follows becomes a comment. */
static void
end_line (DamierTree *self)
{
  DamierNotes *notes = &self->line.notes;
  const GString *preface = notes->texts[DAMIER_NOTE_PREFACE];

  if (preface != NULL)
    damier_notes_add (notes, DAMIER_NOTE_COMMENT, " ", damier_span_of (preface->str));
  give_notes (self);
}

void
damier_tree_close (DamierTree *self)
{
  guint last = self->outer_lines->len - 1;
  DamierLine outer = g_array_index (self->outer_lines, DamierLine, last);

  if (self->line.node != NULL)
    end_line (self);
  else
    damier_notes_add_aside (&outer.notes, DAMIER_NOTE_COMMENT, &self->line.notes);
  damier_notes_clear (&self->line.notes);
  g_array_set_size (self->outer_lines, last);
  self->line = outer;
}

void
damier_tree_finish (DamierTree *self)
{
  while (damier_tree_get_depth (self) > 0)
    damier_tree_close (self);
  end_line (self);
  damier_notes_clear (&self->line.notes);
  g_clear_pointer (&self->outer_lines, g_array_unref);
  g_clear_pointer (&self->youngest, g_hash_table_unref);

  damier_game_go_to (self->game, self->cursor != NULL ? self->cursor : self->line.node);

  DamierOutcome ending = damier_game_get_cursor (self->game)->declared;
  if (self->is_undone && ending.result != DAMIER_RESULT_NONE && ending.end != DAMIER_END_RECORDED)
    damier_game_undo (self->game);
}
