#include "play/intent.h"

#include "model/clock.h"
#include "model/players.h"

void
damier_intent_note (DamierIntent *self, DamierGame *game, DamierIntentEvent event)
{
  gboolean is_on_main_line = damier_node_is_on_main_line (damier_game_get_cursor (game));
  gboolean has_result = damier_game_get_final_outcome (game).result != DAMIER_RESULT_NONE;

  switch (event)
    {
    case DAMIER_INTENT_OPEN:
      self->is_studying = has_result && !damier_game_get_ending_undone (game);
      self->is_looking = !is_on_main_line;
      break;
    case DAMIER_INTENT_LOOK:
      self->is_looking = TRUE;
      break;
    case DAMIER_INTENT_UNDO:
      self->is_looking &= !is_on_main_line;
      break;
    case DAMIER_INTENT_END: /* two people who played a side line to its end have made it their game
                             */
      self->is_looking = FALSE;
      break;
    case DAMIER_INTENT_REVIEW:
      self->is_studying = has_result;
      break;
    }
}

gboolean
damier_intent_is_contest (DamierGame *game)
{
  return damier_game_has_computer (game) || damier_game_get_time_control (game).seconds > 0;
}

void
damier_intent_apply (DamierIntent *self, DamierGame *game, gboolean is_analysing)
{
  self->is_studying |= damier_game_get_final_outcome (game).end == DAMIER_END_RECORDED;
  damier_game_set_keeps_main_line (game,
                                   self->is_studying || is_analysing ||
                                       (self->is_looking && !damier_intent_is_contest (game)));
}
