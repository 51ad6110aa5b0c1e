/* What the counts of a game in progress leave of the tables' results. */

#include "engine/international-endgames.h"

#include "engine/international-solver.h"
#include "engine/score.h"
#include "rules/international-draws.h"
#include "rules/international-moves.h"

/* A search for the result when the 25 moves of I8 may run out first. The winner can still win if he
 * takes or moves a man in time, though perhaps by a longer way. */
typedef struct
{
  DamierTables *tables;
  GHashTable *known; /* scores, by the position's index and the plies left */
} Pursuit;

static int
look_up (DamierTables *tables, const DamierPosition *position)
{
  int score = 0;

  damier_tables_probe (tables, &damier_international_rules, position, &score);
  return score;
}

/* The score of a move, from that of the position after it. */
static int
back_up (int score)
{
  return CLAMP (score, -1, 1) - score;
}

static guint
find_highest (const int *scores, guint count)
{
  guint highest = 0;

  for (guint i = 1; i < count; i++)
    if (scores[i] > scores[highest])
      highest = i;
  return highest;
}

static int follow (Pursuit *self, const DamierPosition *position, int score, guint left);

/* The count can only bring a score closer to a draw. So the winner need not try a move whose table
 * score is no better than what he has, and the loser is content with the first draw. */
static int
try_moves (Pursuit *self,
           const DamierPosition *position,
           gboolean wins,
           guint left) // NOLINT(misc-no-recursion)
{
  DamierNetMoveList moves;
  int hopes[DAMIER_MAX_MOVES] = { 0 };
  int best = wins ? 0 : -DAMIER_SCORE_WIN;

  damier_international_list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;

      damier_international_apply (&after, &moves.moves[i]);
      hopes[i] = back_up (look_up (self->tables, &after));
    }
  for (guint tried = 0; tried < moves.length; tried++)
    {
      guint i = find_highest (hopes, moves.length);
      DamierPosition after = *position;
      int score = hopes[i];

      if (wins ? score <= best : best == 0)
        break;
      damier_international_apply (&after, &moves.moves[i]);
      if (!damier_position_shows_progress (position, &after))
        score = back_up (follow (self, &after, look_up (self->tables, &after), left - 1));
      best = MAX (best, score);
      hopes[i] = G_MININT;
    }
  return best;
}

/* `score` is the table's, and not a draw. At most `left` calls deep. */
static int
follow (Pursuit *self,
        const DamierPosition *position,
        int score,
        guint left) // NOLINT(misc-no-recursion)
{
  gpointer key;
  gpointer known;

  if (damier_score_get_plies (score) <= left)
    return score;
  if (left == 0)
    return 0;

  key = GSIZE_TO_POINTER (
      damier_international_get_index (position) * DAMIER_INTERNATIONAL_STALL_LIMIT + left);
  if (g_hash_table_lookup_extended (self->known, key, NULL, &known))
    return GPOINTER_TO_INT (known);
  score = try_moves (self, position, score > 0, left);
  g_hash_table_insert (self->known, key, GINT_TO_POINTER (score));
  return score;
}

/* The 25 moves are always enough when they start afresh: the longest win takes 43 plies. A
 * countdown runs to the end of the game, so a result stands if its plies fit. */
static int
limit_score (DamierTables *tables,
             const DamierPosition *position,
             const DamierStall *stall,
             int score)
{
  guint left =
      DAMIER_INTERNATIONAL_STALL_LIMIT - MIN (stall->plies, DAMIER_INTERNATIONAL_STALL_LIMIT);

  if (damier_score_get_plies (score) > left)
    {
      g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);

      score = follow (&(Pursuit){ tables, known }, position, score, left);
    }
  return damier_score_get_plies (score) <= damier_stall_count_plies_left (stall, G_MAXUINT) ? score
                                                                                            : 0;
}

const DamierEndgames damier_international_endgames = {
  .n_sets = 2,
  .sets = {
    {
      .cache_name = "international-endgames-3-1",
      .max_pieces = DAMIER_INTERNATIONAL_QUICK_PIECES,
      .near_pieces = 16,
      .get_size = damier_international_get_quick_size,
      .get_index = damier_international_get_index,
      .solve = damier_international_solve,
    },
    {
      .cache_name = "international-endgames-4-1",
      .max_pieces = DAMIER_INTERNATIONAL_TABLE_PIECES,
      .near_pieces = 8,
      .get_size = damier_international_get_slow_size,
      .get_index = damier_international_get_index,
      .solve = damier_international_solve,
    },
  },
  .limit_score = limit_score,
};
