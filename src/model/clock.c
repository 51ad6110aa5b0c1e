#include "model/clock.h"

/* Not TimeControl alone, which other programs write too: only Damier's own games start a clock. */
#define CONTROL_TAG "DamierClock"
#define USED_TAG "DamierClockUsed"
#define LEFT_COMMAND "clk"

#define SECOND G_GINT64_CONSTANT (1000)

/* Reads exactly `count` numbers. */
static gboolean
read_numbers (const char *text, const char *separator, guint64 *numbers, guint count)
{
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "", separator, (int) count);

  if (g_strv_length (parts) != count)
    return FALSE;
  for (guint i = 0; i < count; i++)
    if (!g_ascii_string_to_unsigned (parts[i], 10, 0, G_MAXINT, &numbers[i], NULL))
      return FALSE;
  return TRUE;
}

DamierTimeControl
damier_game_get_time_control (DamierGame *game)
{
  guint64 numbers[2];

  if (!read_numbers (damier_game_get_tag (game, CONTROL_TAG), "+", numbers, 2))
    return (DamierTimeControl){ 0 };
  return (DamierTimeControl){ (guint) numbers[0], (guint) numbers[1] };
}

void
damier_game_set_time_control (DamierGame *game, DamierTimeControl control)
{
  g_autofree char *text =
      control.seconds > 0 ? g_strdup_printf ("%u+%u", control.seconds, control.increment) : NULL;

  damier_game_set_tag (game, "TimeControl", text);
  damier_game_set_tag (game, CONTROL_TAG, text);
}

static gint64
get_used (DamierGame *game, guint ply)
{
  guint64 numbers[2];

  if (!read_numbers (damier_game_get_tag (game, USED_TAG), " ", numbers, 2) || numbers[0] != ply)
    return 0;
  return (gint64) numbers[1];
}

void
damier_game_use_time (DamierGame *game, guint ply, gint64 time)
{
  g_autofree char *text =
      g_strdup_printf ("%u %" G_GINT64_FORMAT, ply, get_used (game, ply) + time);

  damier_game_set_tag (game, USED_TAG, text);
}

void
damier_game_forget_used_time (DamierGame *game)
{
  damier_game_set_tag (game, USED_TAG, NULL);
}

static gint64
get_left_at_last_move (DamierGame *game, const DamierNode *node, DamierSide side)
{
  for (; node->parent != NULL; node = node->parent)
    {
      g_autofree char *text = damier_node_get_command (node, LEFT_COMMAND);
      guint64 time[3];

      if (node->position.to_move != side && read_numbers (text, ":", time, 3))
        return (gint64) ((time[0] * 60 + time[1]) * 60 + time[2]) * SECOND;
    }
  return damier_game_get_time_control (game).seconds * SECOND;
}

static gint64
get_left (DamierGame *game, const DamierNode *node, DamierSide side)
{
  gint64 used = node->position.to_move == side ? get_used (game, node->ply) : 0;
  gint64 left = get_left_at_last_move (game, node, side) - used;

  return MAX (left, 0);
}

gint64
damier_game_get_time_left (DamierGame *game, DamierSide side)
{
  DamierOutcome outcome = damier_game_get_outcome (game);

  if (outcome.end == DAMIER_END_TIME && outcome.result != damier_win_for (side))
    return 0;
  return get_left (game, damier_game_get_cursor (game), side);
}

gboolean
damier_node_has_clock (const DamierNode *node)
{
  g_autofree char *text = damier_node_get_command (node, LEFT_COMMAND);

  return text != NULL;
}

/* PDN's clocks count whole seconds. */
void
damier_game_press_clock (DamierGame *game, DamierNode *node)
{
  gint64 left = get_left (game, node->parent, node->parent->position.to_move);
  gint64 seconds =
      MAX ((left + SECOND / 2) / SECOND, 1) + damier_game_get_time_control (game).increment;
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT ":%02d:%02d", seconds / 3600,
                                           (int) (seconds / 60 % 60), (int) (seconds % 60));

  damier_game_set_command (game, node, LEFT_COMMAND, text);
  damier_game_forget_used_time (game);
}
