#include "config.h"

#include "play/edit.h"

#include <glib/gi18n.h>

#include "play/bookmark.h"
#include "play/correction.h"
#include "play/move-text.h"

struct _DamierEdit
{
  char *title;
  DamierBookmark anchor; /* the parent of what was deleted, or the end of the old main line */
  DamierNode *deleted;
  guint place;
  DamierBookmark added; /* by a correction, in the stead of what was deleted */
  char *added_digest;
};

/* A result that a file only records is the game's, whichever line is its main one. */
static void
promote (DamierGame *game, DamierNode *node)
{
  DamierNode *end = damier_game_get_main_line_end (game);
  DamierOutcome outcome = end->declared;

  damier_game_promote (game, node);
  if (outcome.end != DAMIER_END_RECORDED ||
      damier_game_get_final_outcome (game).result != DAMIER_RESULT_NONE)
    return;
  damier_game_declare (game, end, (DamierOutcome){ 0 });
  damier_game_declare (game, damier_game_get_main_line_end (game), outcome);
}

DamierEdit *
damier_edit_promote (DamierGame *game)
{
  DamierEdit edit = { g_strdup (_ ("This is now the main line")),
                      damier_bookmark_of (damier_game_get_main_line_end (game)) };

  promote (game, damier_game_get_cursor (game));
  return g_memdup2 (&edit, sizeof edit);
}

static DamierEdit *
delete_from (DamierGame *game, DamierNode *node, const char *title)
{
  DamierEdit edit = { g_strdup (title), damier_bookmark_of (node->parent), node };

  edit.place = damier_game_detach (game, node);
  return g_memdup2 (&edit, sizeof edit);
}

DamierEdit *
damier_edit_delete_moves (DamierGame *game)
{
  return delete_from (game, damier_game_get_cursor (game), _ ("Moves deleted"));
}

DamierEdit *
damier_edit_delete_variation (DamierGame *game)
{
  DamierNode *node = damier_game_get_cursor (game);

  while (node->parent->first_child == node)
    node = node->parent;
  return delete_from (game, node, _ ("Variation deleted"));
}

/* Tells whether a move, a note or a result under `top` has changed. */
static char *
digest (const DamierNode *top)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

  for (const DamierNode *node = top; node != NULL; node = damier_node_next (node, top))
    {
      guint facts[] = { node->ply, node->declared.result };

      g_checksum_update (sum, (const guchar *) facts, sizeof facts);
      g_checksum_update (sum, (const guchar *) node->move.squares, node->move.length);
      for (DamierNote note = 0; note < DAMIER_N_NOTES; note++)
        g_checksum_update (sum, (const guchar *) (node->notes[note] ?: ""), -1);
    }
  return g_strdup (g_checksum_get_string (sum));
}

static char *
name_correction (guint dropped)
{
  if (dropped == 0)
    return g_strdup (_ ("Move corrected"));
  return g_strdup_printf (
      ngettext ("Move corrected, %u move dropped", "Move corrected, %u moves dropped", dropped),
      dropped);
}

static char *
report_correction (DamierGame *game,
                   const DamierNode *wrong,
                   const DamierNode *right,
                   const DamierLoss *loss)
{
  g_autofree char *old = damier_name_move (game, wrong);
  g_autofree char *new = damier_name_move (game, right);
  /* Translators: two moves, such as 11-15 and 11-16. */
  g_autofree char *change = g_strdup_printf (_ ("%1$s replaces %2$s."), new, old);
  g_autofree char *rest = damier_loss_describe (loss);

  if (rest == NULL && right->first_child != NULL)
    rest = g_strdup (_ ("All the moves after it are kept."));
  return g_strjoin (" ", change, rest, NULL);
}

DamierEdit *
damier_edit_correct (DamierGame *game, DamierNode *wrong, const DamierMove *move, char **report)
{
  DamierEdit edit = { NULL, damier_bookmark_of (wrong->parent), wrong };
  g_auto (DamierLoss) loss = { 0 };
  DamierNode *right;

  damier_game_set_quiet (game, TRUE);
  right = damier_correction_add (game, wrong, move, &loss);
  *report = report_correction (game, wrong, right, &loss);
  damier_game_detach (game, right);
  edit.place = damier_game_detach (game, wrong);
  damier_game_attach (game, damier_game_get_cursor (game), right, edit.place);
  damier_game_set_redo (game, right);
  damier_game_set_quiet (game, FALSE);

  /* Redo has the board play the move, but stops short of an ending declared there. */
  damier_game_redo (game);
  damier_game_go_to (game, right);
  edit.title = name_correction (loss.moves);
  edit.added = damier_bookmark_of (right);
  edit.added_digest = digest (right);
  return g_memdup2 (&edit, sizeof edit);
}

const char *
damier_edit_get_title (const DamierEdit *self)
{
  return self->title;
}

static void
undo_correction (DamierEdit *self, DamierGame *game, DamierNode *anchor)
{
  DamierNode *right = damier_bookmark_find (&self->added, game);
  DamierNode *wrong = g_steal_pointer (&self->deleted);
  g_autofree char *now = right != NULL ? digest (right) : NULL;

  damier_game_attach (game, anchor, wrong, self->place);
  damier_game_go_to (game, wrong);
  if (g_strcmp0 (now, self->added_digest) != 0)
    return;
  damier_game_detach (game, right);
  damier_node_free (right);
}

void
damier_edit_undo (DamierEdit *self, DamierGame *game)
{
  DamierNode *anchor = damier_bookmark_find (&self->anchor, game);

  if (anchor == NULL)
    return;
  if (self->deleted == NULL)
    promote (game, anchor);
  else if (self->added_digest != NULL)
    undo_correction (self, game, anchor);
  else
    damier_game_attach (game, anchor, g_steal_pointer (&self->deleted), self->place);
}

void
damier_edit_free (DamierEdit *self)
{
  g_clear_pointer (&self->deleted, damier_node_free);
  g_free (self->added_digest);
  g_free (self->title);
  g_free (self);
}
