#include "config.h"

#include "play/status.h"

#include <glib/gi18n.h>

#include "model/openings.h"
#include "model/players.h"
#include "rules/speech.h"
#include "store/disk.h"

const char *
damier_status_describe_problem (DamierSide mover, DamierResult result)
{
  if (result == DAMIER_RESULT_DRAW)
    return mover == DAMIER_BLACK ? _ ("Black to move and draw") : _ ("White to move and draw");
  if (result == damier_win_for (mover))
    return mover == DAMIER_BLACK ? _ ("Black to move and win") : _ ("White to move and win");
  return mover == DAMIER_BLACK ? _ ("Black to move, and White wins")
                               : _ ("White to move, and Black wins");
}

const char *
damier_status_describe (DamierGame *game, gboolean is_computer_thinking)
{
  const DamierNode *cursor = damier_game_get_cursor (game);
  DamierOutcome outcome = damier_game_get_outcome (game);

  if (outcome.end == DAMIER_END_RECORDED && cursor->parent == NULL)
    return damier_status_describe_problem (cursor->position.to_move, outcome.result);
  if (outcome.result != DAMIER_RESULT_NONE)
    return damier_outcome_describe (outcome);
  if (is_computer_thinking)
    return _ ("The computer is thinking…");
  return damier_speak_turn (damier_game_get_rules (game), &cursor->position);
}

const char *
damier_status_comment_on_result (DamierGame *game)
{
  DamierResult result = damier_game_get_outcome (game).result;
  DamierSide computer;

  if (!damier_game_find_computer (game, &computer))
    return NULL;
  if (result == damier_win_for (computer))
    return _ ("The computer wins this one. The review shows where it turned.");
  return result == damier_win_for (damier_opponent (computer)) ? _ ("You win. Well played!") : NULL;
}

char *
damier_status_make_caption (DamierDocument *document)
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

DamierSquares
damier_status_find_losing_squares (DamierGame *game)
{
  const DamierGameClass *klass = DAMIER_GAME_GET_CLASS (game);
  const DamierNode *cursor = damier_game_get_cursor (game);

  if (klass->find_losing_squares == NULL || cursor->stall.plies < klass->rules->stall_limit / 2)
    return 0;
  return klass->find_losing_squares (&cursor->position);
}

char *
damier_status_describe_stall (DamierGame *game)
{
  const DamierGameClass *klass = DAMIER_GAME_GET_CLASS (game);

  /* A file's result leaves the game open to more moves, but it is what the status line says. */
  if (klass->describe_countdown == NULL ||
      damier_game_get_outcome (game).result != DAMIER_RESULT_NONE)
    return NULL;
  return klass->describe_countdown (damier_game_get_cursor (game));
}

char *
damier_status_describe_opening (DamierGame *game)
{
  DamierOpening opening =
      damier_opening_at (damier_game_get_rules (game), damier_game_get_cursor (game));

  if (opening.name == NULL)
    return NULL;
  if (opening.ballot == 0 || damier_game_get_ballot (game) == 0)
    return g_strdup (opening.name);
  /* Translators: the name of an opening, then its number among those drawn by lot. */
  return g_strdup_printf (_ ("%1$s, ballot %2$u"), opening.name, opening.ballot);
}
