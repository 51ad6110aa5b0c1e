#include "play/tact.h"

#include "learn/reasons/merits.h"
#include "learn/reasons/notices.h"

/* In the player's own moves. The quiet doubles with each warning that he ignores in a row. */
#define FIRST_QUIET 3
#define LONGEST_QUIET 24
#define SAME_PRAISE_GAP 8
#define SAME_NOTICE_GAP 12
#define NOTICE_GAP 5

/* A find this brilliant is praised every time. */
#define RARE_FIND 6

/* A move this near the best is no bad habit, whatever it looks like. */
#define LEAST_DROP_TO_NOTICE 10

#define FIRST_GOOD_RUN 8

static gboolean
was_warned_of (const DamierTact *self, const DamierPosition *position)
{
  for (guint i = 0; i < self->n_warnings; i++)
    if (damier_position_equal (&self->warned_of[i], position))
      return TRUE;
  return FALSE;
}

void
damier_tact_note_play_on (DamierTact *self)
{
  self->quiet_until = self->turn + MIN (FIRST_QUIET << MIN (self->n_ignored, 3), LONGEST_QUIET);
  self->ignored_loss = self->last_loss;
  self->n_ignored++;
}

static DamierSay
choose_warning (DamierTact *self, const DamierNode *node, const DamierJudgement *judgement)
{
  guint loss = judgement->lost > 0 ? judgement->lost : G_MAXUINT;

  if (self->turn <= self->quiet_until && loss <= self->ignored_loss)
    return DAMIER_SAY_NOTHING;
  if (self->n_warnings == DAMIER_MOST_WARNINGS || was_warned_of (self, &node->position))
    return DAMIER_SAY_NOTHING;

  self->warned_in = node->parent->position;
  self->warned_of[self->n_warnings++] = node->position;
  self->last_loss = loss;
  return DAMIER_SAY_WARNING;
}

static gboolean
may_mention (DamierTact *self, DamierClaim claim, guint gap)
{
  if (self->turn < self->next_mention[claim])
    return FALSE;
  self->next_mention[claim] = self->turn + gap;
  return TRUE;
}

static gboolean
is_worth_praise (DamierTact *self, const DamierNode *node, const DamierJudgement *judgement)
{
  DamierClaim claim = judgement->why.claim;

  return judgement->kind == DAMIER_JUDGED_FIND &&
         !damier_merit_only_takes_back (&judgement->why, node) &&
         (damier_claim_get_brilliance (claim) >= RARE_FIND ||
          may_mention (self, claim, SAME_PRAISE_GAP));
}

/* Bringing a piece home is the point of the race, and no time for a reproach. */
static gboolean
went_home (const DamierNode *node)
{
  DamierSide mover = node->parent->position.to_move;

  return damier_squares_count (node->position.pieces[mover]) <
         damier_squares_count (node->parent->position.pieces[mover]);
}

static gboolean
find_notice (DamierTact *self,
             const DamierRules *rules,
             const DamierNode *node,
             DamierJudgement *judgement)
{
  DamierExplanation notice;

  if (went_home (node) || judgement->drop < LEAST_DROP_TO_NOTICE ||
      self->turn < self->next_notice || !damier_notice_find (rules, node, &notice) ||
      !may_mention (self, notice.claim, SAME_NOTICE_GAP))
    return FALSE;
  self->next_notice = self->turn + NOTICE_GAP;
  judgement->why = notice;
  return TRUE;
}

/* The first, then twice as many, and so on. */
static gboolean
is_milestone (guint good_moves)
{
  guint times = good_moves / FIRST_GOOD_RUN;

  return times > 0 && good_moves % FIRST_GOOD_RUN == 0 && (times & (times - 1)) == 0;
}

DamierSay
damier_tact_choose (DamierTact *self,
                    const DamierRules *rules,
                    const DamierNode *node,
                    DamierJudgement *judgement)
{
  gboolean is_good =
      judgement->kind == DAMIER_JUDGED_PLAIN || judgement->kind == DAMIER_JUDGED_FIND;

  self->turn++;
  self->good_moves = is_good ? self->good_moves + 1 : 0;
  if (!damier_position_equal (&self->warned_in, &node->parent->position))
    self->n_warnings = 0;

  if (judgement->kind == DAMIER_JUDGED_LOSS)
    return choose_warning (self, node, judgement);
  if (self->n_warnings > 0)
    self->n_ignored = 0;
  if (is_worth_praise (self, node, judgement))
    return DAMIER_SAY_PRAISE;
  if (is_good && self->n_warnings > 0)
    return DAMIER_SAY_BETTER;
  if (find_notice (self, rules, node, judgement))
    return DAMIER_SAY_NOTICE;
  return is_milestone (self->good_moves) ? DAMIER_SAY_GOOD_RUN : DAMIER_SAY_NOTHING;
}
