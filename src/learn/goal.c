#include "config.h"

#include <glib/gi18n.h>

#include "learn/goal.h"

char *
damier_goal_describe (const DamierGoal *self)
{
  guint n = damier_goal_is_to_last (self) ? self->moves : self->count;

  switch (self->kind)
    {
    case DAMIER_GOAL_STARS:
      return g_strdup (damier_squares_count (self->squares) == 1 ? _ ("Reach the star")
                                                                 : _ ("Stop on every star"));
    case DAMIER_GOAL_TAKE:
      return g_strdup_printf (ngettext ("Take %u piece", "Take %u pieces", n), n);
    case DAMIER_GOAL_GAIN:
      return g_strdup_printf (
          ngettext ("Come out %u piece better off", "Come out %u pieces better off", n), n);
    case DAMIER_GOAL_CROWN:
      return g_strdup_printf (ngettext ("Crown %u man", "Crown %u men", n), n);
    case DAMIER_GOAL_HOME:
      return g_strdup_printf (ngettext ("Bring %u king home", "Bring %u kings home", n), n);
    case DAMIER_GOAL_ADVANCE:
      return g_strdup_printf (ngettext ("Gain %u row", "Gain %u rows", n), n);
    case DAMIER_GOAL_FREE:
      return g_strdup_printf (ngettext ("Free %u prisoner", "Free %u prisoners", n), n);
    case DAMIER_GOAL_UNLOAD:
      return g_strdup_printf (ngettext ("Unload %u prisoner", "Unload %u prisoners", n), n);
    case DAMIER_GOAL_TRADE:
      return g_strdup (_ ("Force a trade"));
    case DAMIER_GOAL_WIN:
    case DAMIER_GOAL_WIN_ENDING:
      return g_strdup (_ ("Win the game"));
    case DAMIER_GOAL_DRAW:
      return g_strdup (_ ("Reach a draw"));
    case DAMIER_GOAL_SURVIVE:
    case DAMIER_GOAL_HOLD_ENDING:
      return g_strdup_printf (ngettext ("Hold on for %u move", "Hold on for %u moves", n), n);
    case DAMIER_GOAL_GUARD:
      return g_strdup_printf (
          ngettext ("Allow no new king for %u move", "Allow no new king for %u moves", n), n);
    case DAMIER_GOAL_GOOD_MOVES:
      return g_strdup_printf (ngettext ("Find %u good move", "Find %u good moves", n), n);
    case DAMIER_GOAL_PICK:
      return g_strdup (_ ("Point at the right ones"));
    case DAMIER_GOAL_TRY:
      return g_strdup (_ ("Try the move that the arrow shows"));
    case DAMIER_GOAL_WIN_PROBLEM:
      return g_strdup (_ ("Play and win"));
    case DAMIER_GOAL_DRAW_PROBLEM:
      return g_strdup (_ ("Play and draw"));
    case DAMIER_GOAL_GUESS:
      return g_strdup (_ ("Guess each move of the game"));
    case DAMIER_GOAL_DRILL:
      return g_strdup (_ ("Play the line from memory"));
    }
  g_return_val_if_reached (NULL);
}
