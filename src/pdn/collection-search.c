/* Searches of a collection. A position is known by its 64-bit hash: among a million of them, one
 * search in ten million million finds a wrong game. */

#include "pdn/collection-private.h"
#include "pdn/words.h"

static int
find_hash (const DamierIndexedGame *game, guint64 hash)
{
  for (guint ply = 0; game->entry.rules != NULL && ply <= game->entry.plies; ply++)
    if (game->hashes[ply] == hash)
      return (int) ply;
  return -1;
}

static gboolean
has_words (const DamierCollectionEntry *entry, const char *const *words)
{
  const char *texts[] = { entry->players[0], entry->players[1], entry->event, entry->date };
  g_autoptr (GString) all = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (texts[i] != NULL)
      g_string_append_c (g_string_append (all, texts[i]), '\n');

  g_autofree char *folded = damier_words_fold (all->str);
  return damier_words_match (words, folded);
}

GArray *
damier_collection_search (DamierCollection *self, const DamierCollectionQuery *query)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint));
  g_auto (GStrv) words = damier_words_split (query->words != NULL ? query->words : "");
  guint64 hash = query->position != NULL ? damier_position_hash (query->position) : 0;
  const DamierIndexedGame *game;

  for (guint i = 0; (game = damier_collection_get_indexed (self, i)) != NULL; i++)
    if ((query->rules == NULL || query->rules == game->entry.rules) &&
        (query->results == 0 ||
         (game->entry.rules != NULL && (query->results & 1U << game->entry.result) != 0)) &&
        (query->position == NULL || find_hash (game, hash) >= 0) &&
        (words[0] == NULL || has_words (&game->entry, (const char *const *) words)))
      g_array_append_val (found, i);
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
damier_collection_list_moves (DamierCollection *self,
                              const DamierRules *rules,
                              const DamierPosition *position)
{
  guint64 hashes[DAMIER_MAX_MOVES] = { 0 };
  GArray *moves = list_legal_moves (rules, position, hashes);
  guint64 hash = damier_position_hash (position);
  const DamierIndexedGame *game;

  for (guint i = 0; (game = damier_collection_get_indexed (self, i)) != NULL; i++)
    if (game->entry.rules == rules)
      count_game (moves, hashes, game, hash);

  g_array_sort (moves, compare_popularity);
  while (moves->len > 0 && g_array_index (moves, DamierCollectionMove, moves->len - 1).games == 0)
    g_array_set_size (moves, moves->len - 1);
  return moves;
}
