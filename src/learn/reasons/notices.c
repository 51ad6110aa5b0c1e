#include "learn/reasons/notices.h"

#include "learn/material.h"
#include "learn/reasons/outlook.h"
#include "learn/reasons/replay.h"

/* A ladder is missed when it is this long, and the move played gains this much less. */
#define UNUSED_ROWS 6
#define UNUSED_MARGIN 4

#define SHUFFLING_PLIES 5

/* A man is left behind when most of his side's pieces are this many rows ahead of him. */
#define STRAGGLER_ROWS 8

/* The last `plies` moves that led to `node`. FALSE when there are fewer. */
static gboolean
replay_last (DamierReplay *replay, const DamierRules *rules, const DamierNode *node, guint plies)
{
  DamierLine line = { .length = plies };

  if (node->ply < plies)
    return FALSE;
  for (; plies > 0; node = node->parent)
    line.moves[--plies] = node->move;
  damier_replay_init (replay, rules, &node->position, &line);
  return TRUE;
}

static gboolean
find_unused_ladder (const DamierReplay *played, DamierExplanation *why)
{
  DamierLine line = { .length = 1 };
  int rows = damier_find_most_rows (played->rules, &played->positions[0], &line.moves[0]);
  DamierReplay ladder;

  if (rows < UNUSED_ROWS || rows < played->moves[0].rows + UNUSED_MARGIN)
    return FALSE;
  damier_replay_init (&ladder, played->rules, &played->positions[0], &line);
  damier_replay_claim (&ladder, DAMIER_CLAIM_UNUSED_LADDER, 1, ladder.moves[0].from, why);
  why->count = (guint) rows;
  why->other = played->line;
  why->squares |= damier_bit (ladder.moves[0].to);
  return TRUE;
}

/* Three moves in a row gain nothing between them, though each could have. */
static gboolean
find_shuffling (const DamierRules *rules, const DamierNode *node, DamierExplanation *why)
{
  DamierReplay last;

  if (!replay_last (&last, rules, node, SHUFFLING_PLIES) ||
      damier_replay_count (&last, last.positions[0].to_move, SHUFFLING_PLIES).rows > 0)
    return FALSE;
  for (guint ply = 0; ply < SHUFFLING_PLIES; ply += 2)
    if (damier_find_most_rows (rules, &last.positions[ply], NULL) == 0)
      return FALSE;
  return last.moves[SHUFFLING_PLIES - 1].rows <= 0 &&
         damier_replay_claim (&last, DAMIER_CLAIM_SHUFFLING, SHUFFLING_PLIES, DAMIER_NO_SQUARE,
                              why);
}

static gboolean
find_left_behind (const DamierReplay *played, DamierExplanation *why)
{
  const DamierPosition *after = &played->positions[1];
  DamierSide side = played->positions[0].to_move;
  DamierSquare last = damier_find_hindmost (played->rules, after, side);
  guint ahead = 0;

  if (!damier_squares_have (damier_position_men (after, side), last) || last == played->moves[0].to)
    return FALSE;
  DAMIER_FOR_EACH_SQUARE (square, after->pieces[side])
    ahead += damier_measure_way (played->rules, after, square) + STRAGGLER_ROWS <=
             damier_measure_way (played->rules, after, last);
  return 2 * ahead > damier_squares_count (after->pieces[side]) &&
         damier_replay_claim (played, DAMIER_CLAIM_LEFT_BEHIND, 1, last, why);
}

gboolean
damier_notice_find (const DamierRules *rules, const DamierNode *node, DamierExplanation *why)
{
  DamierReplay played;

  if (!damier_material_is_race (rules) || node->judged.result != DAMIER_RESULT_NONE ||
      !replay_last (&played, rules, node, 1))
    return FALSE;
  if (!find_unused_ladder (&played, why) && !find_shuffling (rules, node, why) &&
      !find_left_behind (&played, why))
    return FALSE;
  why->stance = DAMIER_STANCE_NOTICE;
  return TRUE;
}
