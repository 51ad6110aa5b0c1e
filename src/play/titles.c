#include "config.h"

#include "play/titles.h"

#include <glib/gi18n.h>

#include "model/players.h"
#include "model/tags.h"
#include "pdn/span.h"
#include "play/date-text.h"
#include "play/move-text.h"
#include "play/status.h"

#define SEPARATOR " · "

/* A tag can be as long as a file; a row shows one line of it. */
#define MAX_CHARACTERS 200

static char *
to_one_line (const char *text)
{
  return damier_span_excerpt (damier_span_of (text), MAX_CHARACTERS);
}

static char *
name_player (const DamierCollectionEntry *entry, DamierSide side)
{
  if (damier_tag_is_known (entry->players[side]))
    return to_one_line (entry->players[side]);
  if (entry->levels[side] != DAMIER_PERSON)
    return g_strdup (_ ("Computer"));
  return g_strdup (side == DAMIER_BLACK ? _ ("Black") : _ ("White"));
}

static gboolean
has_players (const DamierCollectionEntry *entry)
{
  return damier_tag_is_known (entry->players[DAMIER_BLACK]) ||
         damier_tag_is_known (entry->players[DAMIER_WHITE]) ||
         entry->levels[DAMIER_BLACK] != DAMIER_PERSON ||
         entry->levels[DAMIER_WHITE] != DAMIER_PERSON;
}

static char *
name_players (const DamierCollectionEntry *entry)
{
  DamierSide starter = entry->rules != NULL ? entry->rules->start.to_move : DAMIER_BLACK;
  g_autofree char *first = name_player (entry, starter);
  g_autofree char *second = name_player (entry, damier_opponent (starter));

  return g_strdup_printf ("%s – %s", first, second);
}

static char *
title_of_entry (const DamierCollectionEntry *entry)
{
  if (damier_tag_is_known (entry->event))
    return to_one_line (entry->event);
  return has_players (entry) ? name_players (entry) : NULL;
}

char *
damier_title_of_game (DamierGame *game)
{
  DamierCollectionEntry entry = { .rules = damier_game_get_rules (game),
                                  .event = damier_game_get_tag (game, "Event") };
  char *title;

  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    {
      entry.players[side] = damier_game_get_player_name (game, side);
      entry.levels[side] = damier_game_get_level (game, side);
    }
  title = title_of_entry (&entry);
  return title != NULL ? title : g_strdup (_ (entry.rules->name));
}

char *
damier_title_of_listed (DamierListedGame *game)
{
  const DamierCollectionEntry *entry = damier_listed_game_get_entry (game);
  const char *name = damier_listed_game_get_name (game);
  char *title = title_of_entry (entry);

  if (title != NULL)
    return title;
  if (name == NULL)
    return g_strdup_printf (_ ("Game %u"), damier_listed_game_get_index (game) + 1);
  return entry->rules != NULL ? g_strdup (_ (entry->rules->name)) : g_filename_display_name (name);
}

static char *
date_of_listed (DamierListedGame *game)
{
  const char *tag = damier_listed_game_get_entry (game)->date;
  DamierDateHabits habits = damier_date_habits_get ();

  return tag != NULL ? damier_date_text_for_list (tag, &habits) : NULL;
}

/* Takes `detail`, which may be NULL. */
static void
append_detail (GString *details, char *detail)
{
  if (detail != NULL)
    g_string_append_printf (details, "%s%s", details->len > 0 ? SEPARATOR : "", detail);
  g_free (detail);
}

char *
damier_details_of_listed (DamierListedGame *game)
{
  const DamierCollectionEntry *entry = damier_listed_game_get_entry (game);
  gboolean is_titled_by_rules = !damier_tag_is_known (entry->event) && !has_players (entry) &&
                                damier_listed_game_get_name (game) != NULL;
  GString *details = g_string_new (NULL);

  if (damier_tag_is_known (entry->event) && has_players (entry))
    append_detail (details, name_players (entry));
  append_detail (details, date_of_listed (game));
  if (entry->rules != NULL && !is_titled_by_rules)
    append_detail (details, g_strdup (_ (entry->rules->name)));
  append_detail (details, g_strdup (entry->opening));
  return g_string_free (details, FALSE);
}

const char *
damier_result_title (DamierResult result)
{
  static const char *const titles[] = {
    [DAMIER_RESULT_NONE] = N_ ("Unfinished"),
    [DAMIER_RESULT_BLACK_WINS] = N_ ("Black won"),
    [DAMIER_RESULT_WHITE_WINS] = N_ ("White won"),
    [DAMIER_RESULT_DRAW] = N_ ("Drawn"),
  };

  return _ (titles[result]);
}

char *
damier_state_of_listed (DamierListedGame *game)
{
  const DamierCollectionEntry *entry = damier_listed_game_get_entry (game);
  const char *turn = damier_name_turn (entry->position.to_move);
  guint moves = (entry->plies + 1) / 2;
  GString *state;

  if (entry->rules == NULL)
    return NULL;

  if (entry->is_problem)
    return g_strdup (damier_status_describe_problem (entry->position.to_move, entry->result));

  state = g_string_new (entry->result != DAMIER_RESULT_NONE ? damier_result_title (entry->result)
                                                            : turn);
  if (moves > 0)
    append_detail (state, g_strdup_printf (ngettext ("%u move", "%u moves", moves), moves));
  return g_string_free (state, FALSE);
}
