/* What the past of a game leaves of the tables' results. */

#include "engine/international-endgames.h"

#include "engine/international-solver.h"
#include "engine/score.h"
#include "rules/international-draws.h"
#include "rules/international-moves.h"

/* A search for the result when the shortest way to it may be drawn: by the 25 moves, or by a
 * position that has stood twice. It follows the moves of kings until that danger is past. */
typedef struct
{
  DamierTables *tables;
  const DamierPast *past;
  guint quiet_plies; /* that the 25 moves still allow */
  guint countdown;   /* the plies left on the shorter one */
  guint safe_plies;  /* a result no further than this leads through no repeated position */
  GHashTable *known; /* scores, by the position's index and the ply; NULL until it is needed */
} Pursuit;

static int
look_up (DamierTables *tables, const DamierPosition *position)
{
  int score = 0;

  damier_tables_probe (tables, &damier_international_rules, position, &score);
  return score;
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

static int follow (Pursuit *self, const DamierPosition *position, int score, guint ply);

/* The draws can only bring a score closer to a draw. So the winner need not try a move whose table
 * score is no better than what he has, and the loser is content with the first draw. */
static int
try_moves (Pursuit *self,
           const DamierPosition *position,
           gboolean wins,
           guint ply) // NOLINT(misc-no-recursion)
{
  DamierNetMoveList moves;
  int hopes[DAMIER_MAX_MOVES] = { 0 };
  int best = wins ? 0 : -DAMIER_SCORE_WIN;

  damier_international_list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;

      damier_international_apply (&after, &moves.moves[i]);
      hopes[i] = damier_endgame_back_up (look_up (self->tables, &after));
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
        score =
            damier_endgame_back_up (follow (self, &after, look_up (self->tables, &after), ply + 1));
      best = MAX (best, score);
      hopes[i] = G_MININT;
    }
  return best;
}

/* `score` is the table's, `ply` plies after the start: at most 50 calls deep. */
static int
follow (Pursuit *self,
        const DamierPosition *position,
        int score,
        guint ply) // NOLINT(misc-no-recursion)
{
  guint plies = damier_score_get_plies (score);
  gsize key;
  gpointer known;

  if (ply + plies > self->countdown || damier_past_has_repeated (self->past, position))
    return 0;
  if (ply + plies <= self->quiet_plies && plies <= self->safe_plies)
    return score;
  if (ply == self->quiet_plies)
    return 0;

  if (self->known == NULL)
    self->known = g_hash_table_new (NULL, NULL);
  key = damier_international_get_index (position) * DAMIER_INTERNATIONAL_STALL_LIMIT + ply;
  if (g_hash_table_lookup_extended (self->known, GSIZE_TO_POINTER (key), NULL, &known))
    return GPOINTER_TO_INT (known);
  score = try_moves (self, position, score > 0, ply);
  g_hash_table_insert (self->known, GSIZE_TO_POINTER (key), GINT_TO_POINTER (score));
  return score;
}

/* Along the shortest way to a result, each position is nearer to it than the last. */
static guint
count_safe_plies (DamierTables *tables, const GArray *repeated)
{
  guint plies = G_MAXUINT;

  for (guint i = 0; repeated != NULL && i < repeated->len; i++)
    {
      int score = look_up (tables, &g_array_index (repeated, DamierPosition, i));

      plies = score != 0 ? MIN (plies, damier_score_get_plies (score)) : plies;
    }
  return plies;
}

/* After progress nothing can repeat, and the 25 moves are enough: the longest win takes 43 plies. A
 * countdown runs to the end of the game, so a result stands if its plies fit. */
static int
limit_score (DamierTables *tables,
             const DamierPosition *position,
             const DamierPast *past,
             int score)
{
  guint limit = DAMIER_INTERNATIONAL_STALL_LIMIT;
  Pursuit pursuit = {
    .tables = tables,
    .past = past,
    .quiet_plies = limit - MIN (past->stall.plies, limit),
    .countdown = damier_stall_count_plies_left (&past->stall, G_MAXUINT),
  };

  if (past->stall.plies > 0)
    {
      pursuit.safe_plies = count_safe_plies (tables, past->repeated);
      score = follow (&pursuit, position, score, 0);
      g_clear_pointer (&pursuit.known, g_hash_table_unref);
    }
  return damier_score_get_plies (score) <= pursuit.countdown ? score : 0;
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
