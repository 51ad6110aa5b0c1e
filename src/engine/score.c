#include "engine/score.h"

#include <math.h>

double
damier_score_to_chances (int score)
{
  return 1 / (1 + exp ((double) -score / DAMIER_SCORE_PER_LOGIT));
}
