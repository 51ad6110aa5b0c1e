/* The Play page's status line, and the caption above it. */

#include "config.h"

#include "app/play/play-page-private.h"

#include <glib/gi18n.h>

#include "rules/speech.h"
#include "store/disk.h"

/* A position with a result and no moves is a problem. */
static const char *
describe_problem (DamierSide mover, DamierResult result)
{
  if (result == DAMIER_RESULT_DRAW)
    return mover == DAMIER_BLACK ? _ ("Black to move and draw") : _ ("White to move and draw");
  if (result == damier_win_for (mover))
    return mover == DAMIER_BLACK ? _ ("Black to move and win") : _ ("White to move and win");
  return mover == DAMIER_BLACK ? _ ("Black to move, and White wins")
                               : _ ("White to move, and Black wins");
}

const char *
damier_status_describe (DamierPlayPage *self)
{
  const DamierNode *cursor = damier_game_get_cursor (self->game);
  DamierOutcome outcome = damier_game_get_outcome (self->game);

  if (damier_board_get_prompt (self->board) != NULL)
    return damier_board_get_prompt (self->board);
  if (outcome.end == DAMIER_END_RECORDED && cursor->parent == NULL)
    return describe_problem (cursor->position.to_move, outcome.result);
  if (outcome.result != DAMIER_RESULT_NONE)
    return damier_outcome_describe (outcome);
  if (damier_computer_is_thinking (self->computer))
    return _ ("The computer is thinking…");
  return damier_speak_turn (damier_game_get_rules (self->game), &cursor->position);
}

static char *
make_caption (DamierDocument *document)
{
  const char *rules = _ (damier_game_get_rules (damier_document_get_game (document))->name);
  GFile *origin = damier_document_get_origin (document);
  g_autofree char *file = origin != NULL ? damier_disk_get_display_name (origin) : NULL;

  if (file == NULL)
    return g_strdup (rules);
  if (damier_document_is_in_origin (document))
    return g_strdup_printf ("%s · %s", rules, file);
  /* Translators: the name of a game, then that of a file which lacks the latest changes. */
  return g_strdup_printf (_ ("%1$s · %2$s (edited)"), rules, file);
}

void
damier_status_update (DamierPlayPage *self)
{
  g_autofree char *caption = make_caption (self->document);

  gtk_label_set_text (self->game_name, caption);
  gtk_label_set_text (self->status, damier_status_describe (self));
}
