#include "learn/review/grading.h"

#include "learn/material.h"
#include "learn/reasons/replay.h"

/* In score: a lead of about a man. */
#define OPEN_LEAD 100

/* In score: a sacrifice that costs less is as good as the move that keeps the piece. */
#define SOUND_SACRIFICE 15

/* After the move: enough for a piece to be attacked, trapped and taken. */
#define FORESEEN_PLIES 5

/* In score. The chances are so steep that the search's error alone could make any grade. */
static const int least_gaps[DAMIER_N_GRADES] = {
  [DAMIER_GRADE_INACCURACY] = 25,
  [DAMIER_GRADE_MISTAKE] = 40,
  [DAMIER_GRADE_BLUNDER] = 60,
};

DamierGrade
damier_grade_by_chances (const DamierRules *rules, int played, int better)
{
  DamierGrade grade = damier_grade_for_drop (damier_chances_for_score (rules, better) -
                                             damier_chances_for_score (rules, played));

  while (grade > DAMIER_GRADE_NONE && better - played < least_gaps[grade])
    grade--;
  return grade;
}

gboolean
damier_is_still_open (int played, int better)
{
  return played <= OPEN_LEAD && better >= -OPEN_LEAD;
}

DamierGrade
damier_grade_by_material (int played, int better)
{
  if (played >= better)
    return DAMIER_GRADE_NONE;

  /* Scores level off in a decided game, so any gap will do. In an open one, a small gap means that
   * the sacrifice is sound. */
  if (!damier_is_still_open (played, better))
    return DAMIER_GRADE_INACCURACY;
  if (better - played >= least_gaps[DAMIER_GRADE_INACCURACY])
    return DAMIER_GRADE_MISTAKE;
  return better - played >= SOUND_SACRIFICE ? DAMIER_GRADE_INACCURACY : DAMIER_GRADE_NONE;
}

static int
foresee_gain (const DamierRules *rules,
              const DamierPosition *position,
              const DamierLine *line,
              guint plies)
{
  DamierLine first = { .length = 1, .moves = { line->moves[0] } };
  DamierReplay replay;

  damier_replay_init (&replay, rules, position, &first);
  return damier_replay_foresee_gain (&replay, position->to_move, plies);
}

/* A loss at once counts even if the better move only puts it off, as it does for the coach. */
gboolean
damier_costs_material (const DamierRules *rules,
                       const DamierPosition *position,
                       const DamierLine *played,
                       const DamierLine *better)
{
  static const guint horizons[] = { 0, FORESEEN_PLIES };

  if (damier_material_is_race (rules))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (horizons); i++)
    if (foresee_gain (rules, position, played, horizons[i]) <
        foresee_gain (rules, position, better, horizons[i]))
      return TRUE;
  return FALSE;
}

gboolean
damier_claim_tells_of_material (DamierClaim claim)
{
  return damier_claim_is_forced_gain (claim) || damier_claim_is_win (claim) ||
         claim == DAMIER_CLAIM_TAKEN || claim == DAMIER_CLAIM_PRESSURE ||
         claim == DAMIER_CLAIM_KING_HUNT || claim == DAMIER_CLAIM_WORSE_EXCHANGE;
}
