/* Searches of a collection. A position is known by its 64-bit hash: among a million of them, one
 * search in ten million million finds a wrong game. */

#include "pdn/collection-private.h"
#include "pdn/filter.h"

static int
find_hash (const DamierIndexedGame *game, guint64 hash)
{
  for (guint ply = 0; game->entry.rules != NULL && ply <= game->entry.plies; ply++)
    if (game->hashes[ply] == hash)
      return (int) ply;
  return -1;
}

GArray *
damier_collection_search (DamierCollection *self, const DamierCollectionQuery *query)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (DamierFilter) filter = damier_filter_new (query);
  guint64 hash = query->position != NULL ? damier_position_hash (query->position) : 0;
  guint n_games = damier_collection_get_n_games (self);

  for (guint i = 0; i < n_games && query->player != NULL; i++)
    damier_filter_meet (filter, damier_collection_get_entry (self, i));
  for (guint i = 0; i < n_games; i++)
    {
      const DamierIndexedGame *game = damier_collection_get_indexed (self, i);

      if ((query->position == NULL || find_hash (game, hash) >= 0) &&
          damier_filter_accepts (filter, &game->entry))
        g_array_append_val (found, i);
    }
  return found;
}

int
damier_collection_find_ply (DamierCollection *self, guint index, const DamierPosition *position)
{
  const DamierIndexedGame *game = damier_collection_get_indexed (self, index);

  return game != NULL ? find_hash (game, damier_position_hash (position)) : -1;
}

/* Fills `hashes` with those of the positions that the moves lead to. */
static GArray *
list_legal_moves (const DamierRules *rules, const DamierPosition *position, guint64 *hashes)
{
  g_autoptr (GArray) legal = damier_rules_list_moves (rules, position);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (DamierCollectionMove));

  for (guint i = 0; i < legal->len; i++)
    {
      DamierCollectionMove move = { .move = g_array_index (legal, DamierMove, i) };
      DamierPosition after;

      damier_rules_play (rules, position, &move.move, &after, NULL);
      hashes[i] = damier_position_hash (&after);
      g_array_append_val (moves, move);
    }
  return moves;
}

/* A game that comes back to the position counts once, for its first move from there. */
static void
count_game (GArray *moves, const guint64 *hashes, const DamierIndexedGame *game, guint64 hash)
{
  int ply = find_hash (game, hash);

  if (ply < 0 || (guint) ply == game->entry.plies)
    return;
  for (guint i = 0; i < moves->len; i++)
    if (hashes[i] == game->hashes[ply + 1])
      {
        DamierCollectionMove *move = &g_array_index (moves, DamierCollectionMove, i);

        move->games++;
        move->results[game->entry.result]++;
      }
}

static int
compare_popularity (gconstpointer a, gconstpointer b)
{
  return (int) ((const DamierCollectionMove *) b)->games -
         (int) ((const DamierCollectionMove *) a)->games;
}

GArray *
damier_collection_list_moves (DamierCollection *self, const DamierCollectionQuery *query)
{
  guint64 hashes[DAMIER_MAX_MOVES] = { 0 };
  GArray *moves = list_legal_moves (query->rules, query->position, hashes);
  guint64 hash = damier_position_hash (query->position);
  g_autoptr (GArray) found = damier_collection_search (self, query);

  for (guint i = 0; i < found->len; i++)
    count_game (moves, hashes,
                damier_collection_get_indexed (self, g_array_index (found, guint, i)), hash);

  g_array_sort (moves, compare_popularity);
  while (moves->len > 0 && g_array_index (moves, DamierCollectionMove, moves->len - 1).games == 0)
    g_array_set_size (moves, moves->len - 1);
  return moves;
}
