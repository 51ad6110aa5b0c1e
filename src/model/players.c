#include "model/players.h"

/* Not WhiteType, which other programs write too: only Damier's own games wake its computer. */
static const char *const level_tags[] = { "DamierBlackLevel", "DamierWhiteLevel" };
static const char *const name_tags[] = { "Black", "White" };

const char *
damier_game_get_player_name (DamierGame *game, DamierSide side)
{
  const char *name = damier_game_get_tag (game, name_tags[side]);

  /* PDN writes "?" for a name that is not known. */
  return name == NULL || name[strspn (name, "? ")] == '\0' ? NULL : name;
}

void
damier_game_set_player_name (DamierGame *game, DamierSide side, const char *name)
{
  damier_game_set_tag (game, name_tags[side], name != NULL && *name != '\0' ? name : NULL);
}

guint
damier_game_get_level (DamierGame *game, DamierSide side)
{
  const char *text = damier_game_get_tag (game, level_tags[side]);
  guint64 level = DAMIER_PERSON;

  if (text != NULL)
    g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT8, &level, NULL);
  return (guint) level;
}

void
damier_game_set_level (DamierGame *game, DamierSide side, guint level)
{
  g_autofree char *text = level == DAMIER_PERSON ? NULL : g_strdup_printf ("%u", level);

  damier_game_set_tag (game, level_tags[side], text);
}

gboolean
damier_game_find_computer (DamierGame *game, DamierSide *side)
{
  gboolean plays_black = damier_game_get_level (game, DAMIER_BLACK) != DAMIER_PERSON;
  gboolean plays_white = damier_game_get_level (game, DAMIER_WHITE) != DAMIER_PERSON;

  *side = plays_black ? DAMIER_BLACK : DAMIER_WHITE;
  return plays_black != plays_white;
}

gboolean
damier_game_has_computer (DamierGame *game)
{
  DamierSide side;

  return damier_game_find_computer (game, &side);
}

gboolean
damier_game_is_computers_turn (DamierGame *game)
{
  return damier_game_get_level (game, damier_game_get_position (game)->to_move) != DAMIER_PERSON;
}

static gboolean
waits_for_a_persons_opponent (DamierGame *game)
{
  DamierSide computer;

  return damier_game_find_computer (game, &computer) && damier_game_is_computers_turn (game);
}

/* The computer's opening move is not the person's to take back. */
gboolean
damier_game_can_undo_turn (DamierGame *game)
{
  DamierSide computer;

  if (damier_game_find_computer (game, &computer) && damier_game_get_cursor (game)->ply == 1 &&
      !damier_game_is_computers_turn (game))
    return damier_game_is_over (game);
  return damier_game_can_undo (game);
}

void
damier_game_undo_turn (DamierGame *game)
{
  damier_game_undo (game);
  if (waits_for_a_persons_opponent (game))
    damier_game_undo (game);
}

void
damier_game_redo_turn (DamierGame *game)
{
  damier_game_redo (game);
  if (waits_for_a_persons_opponent (game))
    damier_game_redo (game);
}

/* Files of problems name their sides by colour. */
static gboolean
has_name (DamierGame *game, DamierSide side)
{
  static const char *const colours[] = { "Black",  "White", "Red", "Noirs",
                                         "Blancs", "Zwart", "Wit", NULL };
  const char *name = damier_game_get_player_name (game, side);

  return name != NULL && !g_strv_contains (colours, name);
}

gboolean
damier_game_is_problem (DamierGame *game)
{
  return !damier_game_is_full (game) && !damier_game_is_short (game) &&
         !damier_game_has_computer (game) &&
         !(has_name (game, DAMIER_BLACK) && has_name (game, DAMIER_WHITE)) &&
         damier_game_get_root (game)->judged.result == DAMIER_RESULT_NONE &&
         damier_game_get_final_outcome (game).result != DAMIER_RESULT_NONE;
}
