#include "learn/reasons/achievements.h"

#include "learn/material.h"
#include "learn/puzzles/theme.h"
#include "learn/reasons/outlook.h"

/* The longest line whose gain is put to the proof. */
#define PROOF_PLIES 10

/* A gain counts when it lasts this many plies more. */
#define LASTING_PLIES 6

/* What happens later than this is not told: the end of a line is the least sure part of it. */
#define HORIZON 14

static DamierSide
get_doer (const DamierReplay *line, guint first)
{
  return line->positions[first].to_move;
}

/* The doer's moves among the first `plies`. */
static guint
count_moves (guint first, guint plies)
{
  return (plies + 1 - first) / 2;
}

static const char *
name_ending (const DamierPosition *position)
{
  DamierSquares pieces = damier_position_occupied (position);

  if (damier_squares_count (pieces) == 2)
    return "opposition";
  return damier_squares_count (pieces) == 3 && pieces == position->kings ? "double-corner" : NULL;
}

/* How many moves of the doer's are sure not to be enough to win, up to those of the line. */
static guint
count_too_few_moves (const DamierReplay *line, guint first)
{
  guint moves = 0;

  while (moves < count_moves (first, line->line.length) &&
         damier_can_outlast (line->rules, &line->positions[1], get_doer (line, first),
                             2 * moves + first))
    moves++;
  return moves;
}

gboolean
damier_achievement_win (const DamierReplay *line, guint first, DamierExplanation *why)
{
  const DamierPosition *end = &line->positions[line->line.length];
  DamierSide doer = get_doer (line, first);
  DamierClaim claim = DAMIER_CLAIM_DISTANT_WIN;

  /* Without a distance, either side may be wasting moves in the line. */
  guint too_few =
      damier_score_is_uncounted (line->line.score) ? count_too_few_moves (line, first) : 0;

  /* The line may not hold the best defence. A race is won by leaving the board, never by a
   * blockade.
   */
  if (too_few == 0 && damier_replay_is_won_by (line, doer) &&
      !damier_can_outlast (line->rules, &line->positions[1], doer, line->line.length - 1))
    claim = end->pieces[DAMIER_BLACK] != 0 && end->pieces[DAMIER_WHITE] != 0 ? DAMIER_CLAIM_BLOCKADE
                                                                             : DAMIER_CLAIM_WIN;
  damier_replay_claim (line, claim, line->line.length, DAMIER_NO_SQUARE, why);
  why->moves = too_few > 0 ? too_few : count_moves (first, line->line.length);
  if (why->theme == NULL)
    why->theme = name_ending (&line->positions[0]);
  return TRUE;
}

/* Whether the doer still has that gain at each pause between captures that soon follows `plies`. */
static gboolean
keeps_gain (const DamierReplay *line, DamierSide doer, guint plies, int gain)
{
  guint end = damier_replay_find_rest (line, plies + LASTING_PLIES);

  for (; plies <= end; plies++)
    if (!damier_material_must_take (line->rules, &line->positions[plies]) &&
        damier_replay_get_gain (line, doer, plies) < gain)
      return FALSE;
  return TRUE;
}

/* The first pause between exchanges at which the doer has a gain that lasts. 0 when there is none.
 */
static guint
find_gain (const DamierReplay *line, guint first, int least)
{
  DamierSide doer = get_doer (line, first);

  for (guint plies = first + 1; plies <= MIN (line->line.length, HORIZON); plies++)
    {
      int gain = damier_replay_get_gain (line, doer, plies);

      if (gain > least && !damier_material_must_take (line->rules, &line->positions[plies]) &&
          keeps_gain (line, doer, plies, gain))
        return plies;
    }
  return 0;
}

static gboolean
is_forced (const DamierReplay *line, DamierSide doer, guint plies)
{
  return plies <= PROOF_PLIES &&
         damier_material_can_force (line->rules, &line->positions[1], doer, plies - 1,
                                    damier_replay_get_gain (line, doer, plies) -
                                        damier_replay_get_gain (line, doer, 1));
}

/* The doer's first move is a step that attacks, and his second takes one of the pieces attacked. */
static gboolean
name_attack (const DamierReplay *line, guint first, guint plies, DamierExplanation *why)
{
  DamierSquare attacker = line->moves[first].to;
  DamierSquares attacked =
      damier_find_attacked (line->rules, &line->positions[first + 1], attacker);
  DamierSquare victim;

  if (plies != first + 3 || line->moves[first].taken != 0)
    return FALSE;
  victim = damier_replay_trace_back (line, damier_squares_first (line->moves[first + 2].taken),
                                     first + 2, first + 1);
  if (!damier_squares_have (attacked, victim))
    return FALSE;
  if (damier_squares_count (attacked) == 1)
    return damier_replay_claim (line, DAMIER_CLAIM_TRAP, plies, victim, why);

  damier_replay_claim (line,
                       damier_is_between (line->rules->grid, attacker, attacked)
                           ? DAMIER_CLAIM_BREECHES
                           : DAMIER_CLAIM_FORK,
                       plies, DAMIER_NO_SQUARE, why);
  why->squares = attacked;
  return TRUE;
}

/* The doer takes `taken` pieces, and loses none. */
static void
name_gift (const DamierReplay *line, guint first, guint plies, guint taken, DamierExplanation *why)
{
  DamierSquares at_once = line->moves[first].taken;

  if (taken == 1 && at_once != 0)
    damier_replay_claim (line, DAMIER_CLAIM_FREE_PIECE, plies, damier_squares_first (at_once), why);
  else if (taken == line->moves[first].n_taken)
    damier_replay_claim_count (line, DAMIER_CLAIM_MULTIPLE_JUMP, plies, taken, why);
  else if (taken > 1 || !name_attack (line, first, plies, why))
    damier_replay_claim_count (line, DAMIER_CLAIM_GAIN, plies, taken, why);
}

/* The prisoners that the stacks which the doer opens already hold when he begins. */
static guint
count_old_prisoners (const DamierReplay *line, guint first, guint plies)
{
  const DamierPosition *start = &line->positions[first];
  DamierSquares stacks = 0;
  DamierPiece stack;
  guint count = 0;

  for (guint ply = first; ply < plies; ply += 2)
    DAMIER_FOR_EACH_SQUARE (square, line->moves[ply].freed)
      stacks |= damier_bit (damier_replay_trace_back (line, square, ply, first));
  DAMIER_FOR_EACH_SQUARE (square, stacks & start->pieces[damier_opponent (start->to_move)])
    if (damier_position_get (start, square, &stack))
      count += stack.prisoners;
  return count;
}

/* Prisoners who are taken on the way cannot be seen yet, so only the balance is told. */
static void
name_balance (const DamierReplay *line, guint first, guint plies, DamierExplanation *why)
{
  const DamierMove *move = &line->line.moves[first];

  if (line->moves[first].taken != 0)
    damier_replay_claim (line, DAMIER_CLAIM_EXCHANGE, plies,
                         damier_find_first_jumped (line->rules, &line->positions[first], move),
                         why);
  else
    damier_replay_claim (line, DAMIER_CLAIM_GAIN, plies, DAMIER_NO_SQUARE, why);
  why->count = (guint) damier_replay_get_balance (line, get_doer (line, first), plies);
}

static void
name_rescue (const DamierReplay *line,
             guint first,
             guint plies,
             guint freed,
             DamierExplanation *why)
{
  const DamierReplayMove *move = &line->moves[first];

  if (count_old_prisoners (line, first, plies) < freed)
    name_balance (line, first, plies, why);
  else if (move->n_freed == freed && damier_squares_count (move->freed) == 1)
    {
      damier_replay_claim (line, DAMIER_CLAIM_WEAK_STACK, plies, damier_squares_first (move->freed),
                           why);
      why->count = freed;
    }
  else
    damier_replay_claim_count (line, DAMIER_CLAIM_RESCUE, plies, freed, why);
  if (move->taken == 0 && line->moves[first + 1].taken != 0)
    why->theme = "sacrifice";
}

/* Makes `why` a claim of the pieces that the doer takes, and of those that they cost him. */
static void
claim_exchange (const DamierReplay *line,
                DamierClaim claim,
                guint first,
                guint plies,
                DamierExplanation *why)
{
  DamierSide doer = get_doer (line, first);

  damier_replay_claim_count (line, claim, plies, damier_replay_count (line, doer, plies).taken,
                             why);
  why->cost = damier_replay_count (line, damier_opponent (doer), plies).taken;
}

/* A piece of the defender's that has to let a longer capture go first, or DAMIER_NO_SQUARE. It is
 * given by where it stands when the doer begins. */
static DamierSquare
find_overruled (const DamierReplay *line, guint first, guint plies)
{
  for (guint ply = first + 1; ply + 1 < plies; ply += 2)
    {
      DamierSquares overruled = damier_find_overruled (line->rules, &line->positions[ply]);

      if (overruled != 0)
        return damier_replay_trace_back (line, damier_squares_first (overruled), ply, first);
    }
  return DAMIER_NO_SQUARE;
}

static void
name_shot (const DamierReplay *line, guint first, guint plies, DamierExplanation *why)
{
  DamierSquare overruled = find_overruled (line, first, plies);

  claim_exchange (line, DAMIER_CLAIM_SHOT, first, plies, why);
  if (overruled != DAMIER_NO_SQUARE)
    {
      claim_exchange (line, DAMIER_CLAIM_MAJORITY, first, plies, why);
      why->square = overruled;
      why->squares = damier_bit (overruled);
    }
  else if (why->count == why->cost + 1 && why->cost <= 2)
    claim_exchange (line, why->cost == 1 ? DAMIER_CLAIM_TWO_FOR_ONE : DAMIER_CLAIM_THREE_FOR_TWO,
                    first, plies, why);
  else if (why->cost > 1) /* the first lesson on shots gives only one piece */
    why->theme = damier_claim_get_theme (DAMIER_CLAIM_THREE_FOR_TWO);
}

/* How many more kings that side has after `plies` than after `earlier` ones. */
static int
count_new_kings (const DamierReplay *line, DamierSide side, guint earlier, guint plies)
{
  return damier_material_count_kings (&line->positions[plies], side) -
         damier_material_count_kings (&line->positions[earlier], side);
}

/* Whether the doer ends with fewer enemy kings to face, where that is worth more than a piece. */
static gboolean
catches_king (const DamierReplay *line, guint first, guint plies)
{
  DamierSide foe = damier_opponent (get_doer (line, first));

  return damier_material_kings_fly (line->rules) && count_new_kings (line, foe, first, plies) < 0 &&
         damier_replay_count (line, foe, plies).kings_taken == 0;
}

/* Whether a gain that is not one of pieces lies in a king made, rather than in one taken. */
static gboolean
breaks_through (const DamierReplay *line, guint first, guint plies)
{
  DamierSide doer = get_doer (line, first);

  return count_new_kings (line, doer, 0, plies) > 0 && !catches_king (line, first, plies);
}

static void
name_gain (const DamierReplay *line, guint first, guint plies, DamierExplanation *why)
{
  DamierSide doer = get_doer (line, first);
  DamierLineCounts counts = damier_replay_count (line, doer, plies);
  int balance = damier_replay_get_balance (line, doer, plies);

  if (balance <= 0 && breaks_through (line, first, plies))
    claim_exchange (line, DAMIER_CLAIM_BREAKTHROUGH, first, plies, why);
  else if (balance <= 0 || (balance == 1 && catches_king (line, first, plies)))
    claim_exchange (line, DAMIER_CLAIM_KING_CAUGHT, first, plies, why);
  else if (counts.freed > 0)
    name_rescue (line, first, plies, counts.freed, why);
  else if (damier_replay_count (line, damier_opponent (doer), plies).taken == 0)
    name_gift (line, first, plies, counts.taken, why);
  else
    name_shot (line, first, plies, why);
  why->squares |= line->moves[first].taken;
}

/* Where the piece stands, when the doer begins, that he takes last. Prisoners who come free on the
 * way do not count, so it may be DAMIER_NO_SQUARE. */
static DamierSquare
find_last_victim (const DamierReplay *line, guint first, guint plies)
{
  DamierSquares enemies = line->positions[first].pieces[damier_opponent (get_doer (line, first))];
  DamierSquare victim = DAMIER_NO_SQUARE;

  for (guint ply = first; ply < plies; ply += 2)
    DAMIER_FOR_EACH_SQUARE (square, line->moves[ply].taken)
      {
        DamierSquare origin = damier_replay_trace_back (line, square, ply, first);

        if (damier_squares_have (enemies, origin))
          victim = origin;
        enemies &= ~damier_bit (origin);
      }
  return victim;
}

static gboolean
name_pressure (const DamierReplay *line, guint first, guint plies, DamierExplanation *why)
{
  DamierSquare victim = find_last_victim (line, first, plies);

  if (victim == DAMIER_NO_SQUARE)
    return FALSE;
  damier_replay_claim (line, DAMIER_CLAIM_PRESSURE, plies, victim, why);
  why->count = (guint) damier_replay_get_balance (line, get_doer (line, first), plies);
  return TRUE;
}

/* FALSE when all that is gained is a new king, which damier_achievement_crown() tells better. */
static gboolean
name_likely_gain (const DamierReplay *line, guint first, guint plies, DamierExplanation *why)
{
  if (damier_replay_get_balance (line, get_doer (line, first), plies) > 0)
    return name_pressure (line, first, plies, why);
  if (breaks_through (line, first, plies))
    return FALSE;
  claim_exchange (line, DAMIER_CLAIM_KING_HUNT, first, plies, why);
  return TRUE;
}

/* The doer's moves up to his last capture, or to the last one that frees prisoners. */
static guint
count_moves_to_capture (const DamierReplay *line, guint first, guint plies, gboolean must_free)
{
  guint last = first;

  for (guint ply = first; ply < plies; ply += 2)
    if ((must_free ? line->moves[ply].freed : line->moves[ply].taken) != 0)
      last = ply;
  return count_moves (first, last + 1);
}

gboolean
damier_achievement_gain (const DamierReplay *line, guint first, int least, DamierExplanation *why)
{
  DamierSide doer = get_doer (line, first);
  guint plies = find_gain (line, first, MAX (least, 0));

  if (plies == 0)
    return FALSE;
  if (is_forced (line, doer, plies))
    name_gain (line, first, plies, why);
  else if (!name_likely_gain (line, first, plies, why))
    return FALSE;
  why->moves = count_moves_to_capture (line, first, plies,
                                       why->claim == DAMIER_CLAIM_WEAK_STACK ||
                                           why->claim == DAMIER_CLAIM_RESCUE);
  return TRUE;
}

/* The claim is about the piece that makes the move at `ply`. */
static gboolean
claim_arrival (const DamierReplay *line,
               DamierClaim claim,
               guint first,
               guint ply,
               DamierExplanation *why)
{
  damier_replay_claim (line, claim, damier_replay_find_rest (line, ply + 1),
                       damier_replay_trace_back (line, line->moves[ply].from, ply, first), why);
  why->moves = count_moves (first, ply + 1);
  why->count = line->moves[ply].n_unloaded;
  return TRUE;
}

gboolean
damier_achievement_crown (const DamierReplay *line, guint first, DamierExplanation *why)
{
  for (guint ply = first; ply < MIN (line->line.length, HORIZON); ply += 2)
    if (line->moves[ply].crowns &&
        (ply + 1 == line->line.length ||
         !damier_squares_have (line->moves[ply + 1].taken, line->moves[ply].to)))
      return claim_arrival (line, DAMIER_CLAIM_CROWN, first, ply, why);
  return FALSE;
}

gboolean
damier_achievement_unload (const DamierReplay *line, guint first, DamierExplanation *why)
{
  for (guint ply = first; ply < MIN (line->line.length, HORIZON); ply += 2)
    if (line->moves[ply].n_unloaded > 0)
      return claim_arrival (line, DAMIER_CLAIM_UNLOAD, first, ply, why);
  return FALSE;
}

gboolean
damier_achievement_trade (const DamierReplay *line, guint first, DamierExplanation *why)
{
  DamierSide doer = get_doer (line, first);
  DamierSide foe = damier_opponent (doer);
  guint plies = damier_replay_find_rest (line, first + 1);
  DamierLineCounts won = damier_replay_count (line, doer, plies);
  DamierLineCounts lost = damier_replay_count (line, foe, plies);
  DamierClaim claim = DAMIER_CLAIM_TRADE;

  if (won.taken == 0 || won.taken != lost.taken || won.freed != lost.freed ||
      damier_material_must_take (line->rules, &line->positions[plies]))
    return FALSE;
  if (won.taken == 1 && lost.kings_taken == 0 && count_new_kings (line, foe, 0, plies) < 0)
    claim = DAMIER_CLAIM_KING_FOR_MAN;
  else if (damier_replay_get_gain (line, doer, plies) != 0)
    return FALSE;
  else if (damier_material_weigh (line->rules, &line->positions[0], doer) > 0)
    claim = DAMIER_CLAIM_TRADE_AHEAD;

  damier_replay_claim_count (line, claim, plies, won.taken, why);
  why->moves = count_moves_to_capture (line, first, plies, FALSE);
  return TRUE;
}

static gboolean
is_ladder (const DamierReplayMove *move)
{
  return move->n_jumps >= DAMIER_LADDER_JUMPS && move->rows >= DAMIER_LADDER_ROWS;
}

/* A run can teach more than ladders: the free move, the way back, a detour. */
static const char *
name_run (const DamierReplay *line, guint ply)
{
  const DamierTheme *theme;
  DamierStory story;

  damier_story_read (&story, line->rules, &line->positions[ply], &line->line.moves[ply], 1);
  theme = damier_theme_recognize (&story);
  if (line->moves[ply].crowns)
    return "free-move";
  return theme != NULL && !story.wins ? theme->id : "ladder";
}

gboolean
damier_achievement_run (const DamierReplay *line, guint first, DamierExplanation *why)
{
  const DamierReplayMove *move = &line->moves[first];
  DamierClaim claim = is_ladder (move) ? DAMIER_CLAIM_LADDER : DAMIER_CLAIM_ROWS;

  if (move->rows <= 0)
    return FALSE;
  if (claim == DAMIER_CLAIM_ROWS && move->goes_home)
    claim = DAMIER_CLAIM_HOME;

  damier_replay_claim (line, claim, first + 1, move->from, why);
  why->count = (guint) move->rows;
  why->moves = 1;
  why->theme = name_run (line, first);
  return TRUE;
}

gboolean
damier_achievement_next_ladder (const DamierReplay *line, DamierExplanation *why)
{
  const DamierReplayMove *next = &line->moves[2];

  if (!is_ladder (next) ||
      next->rows <
          damier_find_most_rows (line->rules, &line->positions[0], NULL) + DAMIER_CLEAR_ROWS)
    return FALSE;
  damier_replay_claim_count (line, DAMIER_CLAIM_NEXT_LADDER, 3, (guint) next->rows, why);
  why->moves = 2;
  return TRUE;
}
