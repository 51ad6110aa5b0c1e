#include "store/search.h"

DamierSearch *
damier_search_new (const DamierCollectionQuery *query)
{
  DamierSearch *self = g_atomic_rc_box_new0 (DamierSearch);

  self->query = *query;
  self->words = g_strdup (query->words);
  self->query.words = self->words;
  self->player = g_strdup (query->player);
  self->query.player = self->player;
  if (query->position != NULL)
    {
      self->position = *query->position;
      self->query.position = &self->position;
    }
  return self;
}

DamierSearch *
damier_search_ref (DamierSearch *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer self)
{
  g_free (((DamierSearch *) self)->words);
  g_free (((DamierSearch *) self)->player);
}

void
damier_search_unref (DamierSearch *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* The bit of a value from 0 to `last`, or none for any other. */
static guint
read_bit (DamierProgress *session, const char *group, const char *key, int last)
{
  int value = damier_progress_get_int (session, group, key, DAMIER_SEARCH_ANY);

  return value >= 0 && value <= last ? 1U << value : 0;
}

/* A position belongs to one of the games, so it overrules the query's rules. */
static DamierSearch *
complete (DamierCollectionQuery query, DamierProgress *session, const char *group, DamierGame *game)
{
  g_autofree char *player = damier_progress_get_string (session, group, DAMIER_SEARCH_PLAYER);

  if (player != NULL && *g_strstrip (player) != '\0')
    {
      query.player = player;
      query.sides = read_bit (session, group, DAMIER_SEARCH_SIDE, DAMIER_WHITE);
    }
  if (game != NULL)
    {
      query.rules = damier_game_get_rules (game);
      query.position = damier_game_get_position (game);
    }
  return damier_search_new (&query);
}

DamierSearch *
damier_search_read (DamierProgress *session, const char *group, DamierGame *on_board)
{
  g_autofree char *words = damier_progress_get_string (session, group, DAMIER_SEARCH_WORDS);
  g_autofree char *id = damier_progress_get_string (session, group, DAMIER_SEARCH_RULES);
  gboolean is_by_position = damier_progress_get_boolean (session, group, DAMIER_SEARCH_BY_POSITION);
  DamierCollectionQuery query = {
    .words = words,
    .rules = id != NULL ? damier_rules_find (id) : NULL,
    .results = read_bit (session, group, DAMIER_SEARCH_RESULT, DAMIER_RESULT_DRAW),
  };

  return complete (query, session, group, is_by_position ? on_board : NULL);
}

DamierSearch *
damier_search_read_player (DamierProgress *session, const char *group, DamierGame *on_board)
{
  return complete ((DamierCollectionQuery){ 0 }, session, group, on_board);
}

void
damier_search_turn_to_position (DamierProgress *session, const char *group)
{
  damier_progress_set_string (session, group, DAMIER_SEARCH_WORDS, NULL);
  damier_progress_set_string (session, group, DAMIER_SEARCH_RULES, NULL);
  damier_progress_set_string (session, group, DAMIER_SEARCH_RESULT, NULL);
  damier_progress_set_boolean (session, group, DAMIER_SEARCH_BY_POSITION, TRUE);
}

gboolean
damier_search_is_by_player (DamierProgress *session, const char *group)
{
  g_autofree char *player = damier_progress_get_string (session, group, DAMIER_SEARCH_PLAYER);

  return player != NULL;
}

void
damier_search_set_by_player (DamierProgress *session, const char *group, gboolean is_wanted)
{
  if (is_wanted == damier_search_is_by_player (session, group))
    return;
  damier_progress_set_string (session, group, DAMIER_SEARCH_PLAYER, is_wanted ? "" : NULL);
  damier_progress_set_string (session, group, DAMIER_SEARCH_SIDE, NULL);
}
