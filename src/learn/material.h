/* Counting checkers and rows, in a way that means the same in every game. A task's goal *counts*
 * checkers. A reason *weighs* them, in men: a king that flies is worth three, and any other one. */

#pragma once

#include "rules/rules.h"

/* The checkers of that side that are on the board and are not prisoners. */
int damier_material_count (const DamierPosition *position, DamierSide side);

/* That count, less the opponent's. */
int damier_material_lead (const DamierPosition *position, DamierSide side);

static inline int
damier_material_count_kings (const DamierPosition *position, DamierSide side)
{
  return (int) damier_squares_count (position->kings & position->pieces[side]);
}

/* Whether kings go any distance (I1), and so are worth several men. */
static inline gboolean
damier_material_kings_fly (const DamierRules *rules)
{
  return rules->longest_step > 1;
}

/* The lead, weighed. */
int
damier_material_weigh (const DamierRules *rules, const DamierPosition *position, DamierSide side);

/* C10's distance to go; 0 in a game that is no race. */
int damier_material_distance (const DamierRules *rules,
                              const DamierPosition *position,
                              DamierSide side);

/* Whether the game is won by gaining rows, and not by taking checkers. */
gboolean damier_material_is_race (const DamierRules *rules);

gboolean damier_material_must_take (const DamierRules *rules, const DamierPosition *position);

/* The lead that `side` can keep for `plies` and the captures then due, searching every line. Being
 * left with no move counts as losing every checker. */
int damier_material_foresee (const DamierRules *rules,
                             const DamierPosition *position,
                             DamierSide side,
                             guint plies);

/* How much the lead of `side` changes when the captures now due are played out, at their best. */
int
damier_material_settle (const DamierRules *rules, const DamierPosition *position, DamierSide side);

/* What `side` is sure to gain by jumps, weighed, over `plies` and the captures then due. A crown
 * counts if a jump wins it. One that a step wins does not, or else every move would seem to lose
 * something while a man is about to be crowned. */
int damier_material_foresee_gain (const DamierRules *rules,
                                  const DamierPosition *position,
                                  DamierSide side,
                                  guint plies);

/* Whether that gain is at least `gain`. It answers FALSE rather than search for more than a few
 * milliseconds. */
gboolean damier_material_can_force (const DamierRules *rules,
                                    const DamierPosition *position,
                                    DamierSide side,
                                    guint plies,
                                    int gain);

/* What a legal move gains at once, in the same way. */
int damier_material_weigh_move (const DamierRules *rules,
                                const DamierPosition *position,
                                const DamierNetMove *move);

/* Adds to the legal move in `moves[0]` the captures then due, at their best, and `most` at most.
 * Returns how many. */
guint damier_material_play_out (const DamierRules *rules,
                                const DamierPosition *position,
                                DamierMove *moves,
                                guint most);
