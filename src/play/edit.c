#include "config.h"

#include "play/edit.h"

#include <glib/gi18n.h>

#include "play/bookmark.h"

struct _DamierEdit
{
  const char *title;
  DamierBookmark anchor; /* the parent of what was deleted, or the end of the old main line */
  DamierNode *deleted;
  guint place;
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
  DamierEdit edit = { _ ("This is now the main line"),
                      damier_bookmark_of (damier_game_get_main_line_end (game)) };

  promote (game, damier_game_get_cursor (game));
  return g_memdup2 (&edit, sizeof edit);
}

static DamierEdit *
delete_from (DamierGame *game, DamierNode *node, const char *title)
{
  DamierEdit edit = { title, damier_bookmark_of (node->parent), node };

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

const char *
damier_edit_get_title (const DamierEdit *self)
{
  return self->title;
}

void
damier_edit_undo (DamierEdit *self, DamierGame *game)
{
  DamierNode *anchor = damier_bookmark_find (&self->anchor, game);

  if (anchor != NULL && self->deleted != NULL)
    damier_game_attach (game, anchor, g_steal_pointer (&self->deleted), self->place);
  else if (anchor != NULL)
    promote (game, anchor);
}

void
damier_edit_free (DamierEdit *self)
{
  g_clear_pointer (&self->deleted, damier_node_free);
  g_free (self);
}
