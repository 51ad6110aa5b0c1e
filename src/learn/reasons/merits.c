#include "learn/reasons/merits.h"

#include "learn/material.h"
#include "learn/reasons/achievements.h"
#include "learn/reasons/outlook.h"

/* What lies further off is neither a hint's first reason nor a beginner's plan. */
#define NEAR_MOVES 3

/* A ladder is praised from this many rows. */
#define PRAISED_ROWS 6

typedef struct
{
  DamierReplay line;
  const DamierRules *rules;
  const DamierPosition *before;
  const DamierPosition *after;
  const DamierReplayMove *move;
  DamierSide player;
  gboolean is_won;
} Case;

static gboolean
claim (const Case *self, DamierClaim kind, DamierSquare square, DamierExplanation *why)
{
  return damier_replay_claim (&self->line, kind, damier_replay_find_rest (&self->line, 1), square,
                              why);
}

static gboolean
find_pass (const Case *self, DamierExplanation *why)
{
  return self->move->from == DAMIER_NO_SQUARE &&
         claim (self, DAMIER_CLAIM_PASS, DAMIER_NO_SQUARE, why);
}

static gboolean
find_win (const Case *self, DamierExplanation *why)
{
  return self->is_won && damier_achievement_win (&self->line, 0, why);
}

static gboolean
find_near_win (const Case *self, DamierExplanation *why)
{
  return find_win (self, why) && why->claim != DAMIER_CLAIM_DISTANT_WIN && why->moves <= NEAR_MOVES;
}

/* To win the last piece is to win the game, which find_win() tells. */
static gboolean
find_forced_gain (const Case *self, DamierExplanation *why)
{
  return damier_achievement_gain (&self->line, 0, 0, why) &&
         damier_claim_is_forced_gain (why->claim) &&
         !(self->is_won &&
           self->line.positions[why->line.length].pieces[damier_opponent (self->player)] == 0);
}

static gboolean
find_near_gain (const Case *self, DamierExplanation *why)
{
  return find_forced_gain (self, why) && why->moves <= NEAR_MOVES;
}

/* The piece that moves goes to the far row, in that many moves at most. */
static gboolean
find_arrival (const Case *self, guint moves, DamierExplanation *why)
{
  return (damier_achievement_unload (&self->line, 0, why) && why->moves <= moves &&
          why->square == self->move->from) ||
         (damier_achievement_crown (&self->line, 0, why) && why->moves <= moves &&
          why->square == self->move->from);
}

static gboolean
find_arrival_now (const Case *self, DamierExplanation *why)
{
  return find_arrival (self, 1, why);
}

static gboolean
find_near_arrival (const Case *self, DamierExplanation *why)
{
  return find_arrival (self, NEAR_MOVES, why);
}

static gboolean
find_longest_capture (const Case *self, DamierExplanation *why)
{
  DamierSquares overruled = damier_find_overruled (self->rules, self->before);

  if (overruled == 0)
    return FALSE;
  claim (self, DAMIER_CLAIM_TAKE_MOST, damier_squares_first (overruled), why);
  why->count = self->move->n_taken;
  why->squares |= self->move->taken;
  return TRUE;
}

static gboolean
find_only_move (const Case *self, DamierExplanation *why)
{
  return damier_count_legal_moves (self->rules, self->before) == 1 &&
         (find_longest_capture (self, why) ||
          claim (self, DAMIER_CLAIM_ONLY_MOVE, DAMIER_NO_SQUARE, why));
}

static gboolean
find_trade (const Case *self, DamierExplanation *why)
{
  return damier_achievement_trade (&self->line, 0, why);
}

static gboolean
is_safe (const Case *self)
{
  return damier_replay_foresee_gain (&self->line, self->player, 1) >= 0;
}

/* The move leaves its player short of material. */
static gboolean
find_loss (const Case *self, DamierExplanation *why)
{
  if (is_safe (self))
    return FALSE;
  if (damier_count_safe_moves (self->rules, self->before) == 0)
    return claim (self, DAMIER_CLAIM_LEAST_LOSS, DAMIER_NO_SQUARE, why);
  return damier_replay_foresee_gain (&self->line, self->player, 0) < 0 && self->move->taken == 0 &&
         claim (self, DAMIER_CLAIM_SACRIFICE, DAMIER_NO_SQUARE, why);
}

static gboolean
find_capture (const Case *self, DamierExplanation *why)
{
  if (self->move->taken == 0)
    return FALSE;
  claim (self, DAMIER_CLAIM_CAPTURE, DAMIER_NO_SQUARE, why);
  why->count = self->move->n_taken;
  why->squares = self->move->taken;
  return TRUE;
}

/* A step, after which nothing can be taken, nor won by a reply that offers a piece. */
static gboolean
is_quiet (const Case *self)
{
  return self->move->taken == 0 && !damier_material_must_take (self->rules, self->after) &&
         is_safe (self);
}

/* A piece that the player to move would win by a jump, or DAMIER_NO_SQUARE. With `by`, only that
 * piece's jumps count. */
static DamierSquare
find_prey (const DamierRules *rules, const DamierPosition *position, DamierSquare by)
{
  DamierNetMoveList moves;

  rules->list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length && moves.moves[i].taken != 0; i++)
    {
      DamierMove route = damier_rules_find_route (rules, position, &moves.moves[i]);
      DamierPosition after = *position;

      rules->apply (&after, &moves.moves[i]);
      if ((by == DAMIER_NO_SQUARE || by == moves.moves[i].from) &&
          damier_material_weigh_move (rules, position, &moves.moves[i]) +
                  damier_material_foresee_gain (rules, &after, position->to_move, 0) >
              0)
        return damier_find_first_jumped (rules, position, &route);
    }
  return DAMIER_NO_SQUARE;
}

static gboolean
find_escape (const Case *self, DamierExplanation *why)
{
  DamierPosition passed = damier_pass_turn (self->before);
  DamierSquare prey = find_prey (self->rules, &passed, DAMIER_NO_SQUARE);

  return prey != DAMIER_NO_SQUARE && is_quiet (self) &&
         damier_replay_get_gain (&self->line, self->player,
                                 damier_replay_find_rest (&self->line, 2 * NEAR_MOVES)) >= 0 &&
         claim (self, DAMIER_CLAIM_ESCAPE, prey, why);
}

static gboolean
find_only_safe (const Case *self, DamierExplanation *why)
{
  return is_safe (self) && damier_count_safe_moves (self->rules, self->before) == 1 &&
         claim (self, DAMIER_CLAIM_ONLY_SAFE, DAMIER_NO_SQUARE, why);
}

static gboolean
find_attack (const Case *self, DamierExplanation *why)
{
  DamierPosition passed = damier_pass_turn (self->after);
  DamierSquare prey = find_prey (self->rules, &passed, self->move->to);

  return prey != DAMIER_NO_SQUARE && is_quiet (self) &&
         claim (self, DAMIER_CLAIM_ATTACK, prey, why);
}

static int
measure_nearest (const DamierGrid *grid, DamierSquare from, DamierSquares squares)
{
  int nearest = G_MAXINT;

  DAMIER_FOR_EACH_SQUARE (square, squares)
    nearest = MIN (nearest, damier_squares_measure_gap (grid, from, square));
  return nearest;
}

/* The friend that stands next on the diagonal that the man has just stepped along. */
static DamierSquare
find_friend_ahead (const Case *self)
{
  const DamierGrid *grid = self->rules->grid;
  DamierSquare from = self->move->from;
  DamierSquare to = self->move->to;
  DamierSquare ahead =
      damier_square_at (grid, 2 * damier_square_file (grid, to) - damier_square_file (grid, from),
                        2 * damier_square_rank (grid, to) - damier_square_rank (grid, from));

  return damier_squares_have (self->after->pieces[self->player], ahead) ? ahead : DAMIER_NO_SQUARE;
}

static gboolean
find_quiet_step (const Case *self, DamierExplanation *why)
{
  const DamierGrid *grid = self->rules->grid;
  DamierSquares enemies = self->before->pieces[damier_opponent (self->player)];
  DamierSquare from = self->move->from;
  DamierSquare to = self->move->to;
  gboolean is_king = damier_squares_have (self->before->kings, from);
  gboolean flies = is_king && damier_material_kings_fly (self->rules);

  if (!is_quiet (self))
    return FALSE;
  if (flies && damier_is_on_long_diagonal (grid, to) && !damier_is_on_long_diagonal (grid, from))
    return claim (self, DAMIER_CLAIM_LONG_DIAGONAL, DAMIER_NO_SQUARE, why);
  if (is_king && !flies &&
      measure_nearest (grid, to, enemies) < measure_nearest (grid, from, enemies))
    return claim (self, DAMIER_CLAIM_APPROACH, DAMIER_NO_SQUARE, why);
  if (damier_is_central (grid, to) && !damier_is_central (grid, from))
    return claim (self, DAMIER_CLAIM_CENTRE, to, why);
  if (!is_king && find_friend_ahead (self) != DAMIER_NO_SQUARE)
    return claim (self, DAMIER_CLAIM_SUPPORT, find_friend_ahead (self), why);
  return claim (self, is_king ? DAMIER_CLAIM_SAFE : DAMIER_CLAIM_DEVELOP, DAMIER_NO_SQUARE, why);
}

/* What is left to say of a step that is not plainly safe. */
static gboolean
find_bold_step (const Case *self, DamierExplanation *why)
{
  if (damier_material_must_take (self->rules, self->after))
    return claim (self, DAMIER_CLAIM_OFFER, DAMIER_NO_SQUARE, why);
  return !damier_squares_have (self->before->kings, self->move->from) &&
         claim (self, DAMIER_CLAIM_DEVELOP, DAMIER_NO_SQUARE, why);
}

static gboolean
find_rows (const Case *self, DamierExplanation *why)
{
  return damier_achievement_run (&self->line, 0, why);
}

static gboolean
find_ladder_or_home (const Case *self, DamierExplanation *why)
{
  return find_rows (self, why) && why->claim != DAMIER_CLAIM_ROWS;
}

static gboolean
find_next_ladder (const Case *self, DamierExplanation *why)
{
  return damier_achievement_next_ladder (&self->line, why);
}

static gboolean
find_block (const Case *self, DamierExplanation *why)
{
  DamierPosition passed = damier_pass_turn (self->before);
  DamierMove ladder;
  int rows = damier_find_most_rows (self->rules, &passed, &ladder);

  if (rows < PRAISED_ROWS ||
      damier_find_most_rows (self->rules, self->after, NULL) > rows - 2 * DAMIER_CLEAR_ROWS)
    return FALSE;
  claim (self, DAMIER_CLAIM_BLOCK, damier_move_from (&ladder), why);
  why->count = (guint) rows;
  return TRUE;
}

static gboolean
find_straggler (const Case *self, DamierExplanation *why)
{
  return self->move->rows > 0 &&
         self->move->from == damier_find_hindmost (self->rules, self->before, self->player) &&
         claim (self, DAMIER_CLAIM_STRAGGLER, self->move->from, why);
}

typedef gboolean (*Finder) (const Case *self, DamierExplanation *why);

/* In each list, what is easiest to see on the board comes first. */
static const Finder in_a_fight[] = {
  find_near_win,     find_near_gain,   find_arrival_now, find_only_move,
  find_escape,       find_forced_gain, find_win,         find_trade,
  find_loss,         find_capture,     find_only_safe,   find_attack,
  find_near_arrival, find_quiet_step,  find_bold_step,   NULL,
};
static const Finder in_a_race[] = {
  find_pass,        find_near_win,  find_ladder_or_home,
  find_arrival_now, find_only_move, find_next_ladder,
  find_block,       find_straggler, find_rows,
  find_win,         NULL,
};

void
damier_explain_merit (const DamierRules *rules,
                      const DamierPosition *position,
                      const DamierLine *line,
                      gboolean is_won,
                      DamierExplanation *why)
{
  const Finder *finder = damier_material_is_race (rules) ? in_a_race : in_a_fight;
  Case self = { .rules = rules, .before = position, .player = position->to_move };

  damier_replay_init (&self.line, rules, position, line);
  self.after = &self.line.positions[1];
  self.move = &self.line.moves[0];
  self.is_won = is_won || (line->length == 1 && damier_replay_is_won_by (&self.line, self.player));

  while (*finder != NULL && !(*finder) (&self, why))
    finder++;
  if (*finder == NULL)
    claim (&self, DAMIER_CLAIM_GENERAL, DAMIER_NO_SQUARE, why);
}

guint
damier_merit_get_brilliance (const DamierExplanation *why)
{
  gboolean is_forced = damier_count_legal_moves (why->rules, &why->start) == 1;

  if (why->moves > NEAR_MOVES || (why->claim == DAMIER_CLAIM_CROWN && why->moves > 1) ||
      (why->claim == DAMIER_CLAIM_UNLOAD && why->moves > 1) ||
      (why->claim == DAMIER_CLAIM_LADDER && why->count < PRAISED_ROWS))
    return 0;

  /* The only move is no find, though a run of jumps or a rescue is still a pleasure. */
  if (is_forced)
    return why->claim == DAMIER_CLAIM_MULTIPLE_JUMP || why->claim == DAMIER_CLAIM_WEAK_STACK ||
           why->claim == DAMIER_CLAIM_CROWN;
  return damier_claim_get_brilliance (why->claim);
}

gboolean
damier_merit_only_takes_back (const DamierExplanation *why, const DamierNode *node)
{
  const DamierRules *rules = why->rules;
  DamierSide player = why->start.to_move;
  const DamierNode *calm = node->parent;
  DamierReplay line;

  if (!damier_claim_is_forced_gain (why->claim))
    return FALSE;
  while (calm->parent != NULL && damier_material_must_take (rules, &calm->parent->position))
    calm = calm->parent;
  if (calm == node->parent || !damier_material_must_take (rules, &why->start))
    return FALSE;

  damier_replay_init (&line, rules, &why->start, &why->line);
  return why->claim == DAMIER_CLAIM_FREE_PIECE ||
         damier_material_weigh (rules, &line.positions[line.line.length], player) <=
             damier_material_weigh (rules, &calm->position, player);
}
