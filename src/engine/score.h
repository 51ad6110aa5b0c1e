/* What a search says a position is worth, always for the player to move. 100 is about a man, or
 * four moves' lead in the race. Scores beyond DAMIER_SCORE_PROVEN are forced results. */

#pragma once

#include <glib.h>

/* A win in n plies scores DAMIER_SCORE_WIN - n, and a loss the opposite. */
#define DAMIER_SCORE_WIN 30000
#define DAMIER_SCORE_COUNTED 29000

/* Around this are the wins that the tables know without their distance; the higher, the more
 * inviting. They stay between DAMIER_SCORE_PROVEN and DAMIER_SCORE_COUNTED. */
#define DAMIER_SCORE_KNOWN_WIN 25000
#define DAMIER_SCORE_PROVEN 20000

/* The networks are fitted so that this much multiplies the odds of winning by e. */
#define DAMIER_SCORE_PER_LOGIT 50

static inline gboolean
damier_score_is_proven (int score)
{
  return ABS (score) > DAMIER_SCORE_PROVEN;
}

static inline gboolean
damier_score_has_distance (int score)
{
  return ABS (score) > DAMIER_SCORE_COUNTED;
}

/* A forced result whose distance is not known. */
static inline gboolean
damier_score_is_uncounted (int score)
{
  return damier_score_is_proven (score) && !damier_score_has_distance (score);
}

/* The plies to the end of the game, for a score that has a distance. */
static inline guint
damier_score_get_plies (int score)
{
  return (guint) (DAMIER_SCORE_WIN - ABS (score));
}

/* The score as the networks are trained on it, from 0 to 1. For real chances, see odds.h. */
double damier_score_to_chances (int score);
