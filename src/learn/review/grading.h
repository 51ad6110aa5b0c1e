/* How bad a move is, beside a better one from the same position. */

#pragma once

#include "learn/review/findings.h"

/* By the chances that it loses, as far as the two scores are too far apart to be the search's own
 * error. */
DamierGrade damier_grade_by_chances (const DamierRules *rules, int played, int better);

/* The grade that it gets at least, if it loses material by force or misses some. Between strong
 * players a second lost piece changes nothing, but a learner needs to hear of it. */
DamierGrade damier_grade_by_material (int played, int better);

/* Whether a short search of every line leaves the first move of `played` with less material than
 * that of `better`. */
gboolean damier_costs_material (const DamierRules *rules,
                                const DamierPosition *position,
                                const DamierLine *played,
                                const DamierLine *better);

/* Whether that claim would show a player such a cost. */
gboolean damier_claim_tells_of_material (DamierClaim claim);

/* Whether a careless game could still go either way, after one of the moves at least. */
gboolean damier_is_still_open (int played, int better);
