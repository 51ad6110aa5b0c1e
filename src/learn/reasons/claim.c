/* No game is named here: a claim about captures or rows finds none in a game that has none. */

#include "learn/reasons/claim.h"

#include "learn/material.h"
#include "learn/puzzles/theme.h"

#define LONG_RUN_ROWS 4
#define CLEAR_ROWS 2 /* a difference that is worth telling */

/* One of the two lines of a finding. */
typedef struct
{
  const DamierLine *line;
  DamierStory own;   /* all of it, as the player at fault sees it */
  DamierStory reply; /* from its second move, as the opponent does */
} Branch;

typedef struct
{
  const DamierFinding *finding;
  const DamierRules *rules;
  DamierSide player; /* at fault */
  Branch played;
  Branch better;
} Case;

static gboolean
claim (DamierClaim *found, DamierClaimKind kind, const char *theme, guint count)
{
  *found = (DamierClaim){ .kind = kind, .theme = theme, .count = count };
  return TRUE;
}

static const char *
name_theme (const DamierStory *story, const char *otherwise)
{
  const DamierTheme *theme = damier_theme_recognize (story);

  return theme != NULL ? theme->id : otherwise;
}

/* The story of one move of a branch; an empty one past its end. */
static DamierStory
tell_move (const Case *self, const Branch *branch, guint ply)
{
  const DamierLine *line = branch->line;
  DamierStory story;
  DamierPosition before;

  damier_story_read (&story, self->rules, &branch->own.start, line->moves, MIN (ply, line->length));
  before = story.end;
  damier_story_read (&story, self->rules, &before, line->moves + ply, ply < line->length);
  return story;
}

static gboolean
find_ending (const Case *self, DamierClaim *found)
{
  const DamierStory *reply = &self->played.reply;
  int chances = self->finding->chances_after;

  /* Only the end of the game leaves a move with no reply. */
  if (self->played.line->length == 1)
    return claim (found, chances == 0 ? DAMIER_CLAIM_LOSES : DAMIER_CLAIM_DRAWS, NULL, 0);
  if (chances > 0 || !reply->wins)
    return FALSE;
  if (damier_theme_find ("blockade")->fits (reply))
    return claim (found, DAMIER_CLAIM_BLOCKADE, "blockade", 0);
  return claim (found, DAMIER_CLAIM_WIN, name_theme (reply, NULL), 0);
}

/* What the faulty move took counts as given by the opponent. */
static gboolean
find_exchange (const Case *self, DamierClaim *found)
{
  const DamierStory *reply = &self->played.reply;
  guint cost = self->played.own.taken;

  if (cost == 0 && reply->taken == 1 && reply->forks)
    return reply->steps_between ? claim (found, DAMIER_CLAIM_BREECHES, "breeches", 0)
                                : claim (found, DAMIER_CLAIM_FORK, "fork", 0);
  if (cost == 0 && reply->taken > 1 && reply->longest_capture == reply->taken)
    return claim (found, DAMIER_CLAIM_MULTIPLE_JUMP, "multiple-jump", reply->taken);
  if (cost == 0)
    return claim (found, DAMIER_CLAIM_GIFT, name_theme (reply, NULL), reply->taken);
  if (cost == 1 && reply->taken == 2)
    return claim (found, DAMIER_CLAIM_TWO_FOR_ONE, "two-for-one", 0);
  if (cost == 2 && reply->taken == 3)
    return claim (found, DAMIER_CLAIM_THREE_FOR_TWO, "three-for-two", 0);

  *found = (DamierClaim){ DAMIER_CLAIM_SHOT, name_theme (reply, NULL), reply->taken, cost };
  return TRUE;
}

static gboolean
find_loss (const Case *self, DamierClaim *found)
{
  const DamierStory *reply = &self->played.reply;

  if (self->played.own.gain >= MIN (0, self->better.own.gain) ||
      damier_material_must_take (self->rules, &reply->end))
    return FALSE;

  if (reply->freed > 0 && reply->gives_first)
    return claim (found, DAMIER_CLAIM_SACRIFICE, "sacrifice", reply->freed);
  if (reply->freed > 0)
    return claim (found, DAMIER_CLAIM_FREE, "free-prisoners", reply->freed);
  return find_exchange (self, found);
}

static gboolean
find_missed_gain (const Case *self, DamierClaim *found)
{
  const DamierStory *better = &self->better.own;

  return better->gain > 0 && self->played.own.gain <= 0 &&
         !damier_material_must_take (self->rules, &better->end) &&
         claim (found, DAMIER_CLAIM_MISSED_GAIN, name_theme (better, NULL), (guint) better->gain);
}

static const char *
name_ending (const DamierPosition *position)
{
  DamierSquares pieces = damier_position_occupied (position);

  if (damier_squares_count (pieces) == 2)
    return "opposition";
  return damier_squares_count (pieces) == 3 && pieces == position->kings ? "double-corner" : NULL;
}

static gboolean
find_proof (const Case *self, DamierClaim *found)
{
  const char *theme = name_ending (&self->finding->position);

  if (self->finding->chances_after == 0)
    return claim (found, DAMIER_CLAIM_FORCED_WIN, theme, 0);
  return self->finding->chances_before == DAMIER_CERTAIN &&
         claim (found, DAMIER_CLAIM_MISSED_WIN, theme, 0);
}

static gboolean
is_race (const Case *self)
{
  return damier_material_distance (self->rules, &self->finding->position, self->player) > 0;
}

/* Whether the branch starts with a man stepping off the edge of the board where its side began. */
static gboolean
leaves_back_row (const Case *self, const Branch *branch)
{
  DamierSquare from = damier_move_from (&branch->line->moves[0]);
  DamierSquares men = damier_position_men (&self->finding->position, self->player);

  return damier_squares_have (men & self->rules->start.pieces[self->player], from) &&
         damier_square_rank (from) % 7 == 0;
}

static gboolean
find_far_row (const Case *self, DamierClaim *found)
{
  const DamierStory *allowed = &self->played.reply;
  const DamierStory *otherwise = &self->better.reply;

  /* Lines that were cut at a gain cannot be compared; and in a race every man is crowned. */
  if (self->played.own.gain != 0 || self->better.own.gain != 0 || is_race (self))
    return FALSE;
  if (allowed->unloaded > 0 && otherwise->unloaded == 0)
    return claim (found, DAMIER_CLAIM_UNLOAD, "unload", allowed->unloaded);
  if (allowed->crowned > 0 && otherwise->crowned == 0)
    return claim (found, DAMIER_CLAIM_CROWN,
                  leaves_back_row (self, &self->played) ? "back-row" : "crowning", 0);
  return self->better.own.crowned > 0 && self->played.own.crowned == 0 &&
         claim (found, DAMIER_CLAIM_MISSED_CROWN, "crowning", 0);
}

static gboolean
is_even_trade (const DamierStory *story)
{
  return story->given > 0 && story->taken == story->given && story->gain == 0;
}

static gboolean
find_trade (const Case *self, DamierClaim *found)
{
  if (!is_even_trade (&self->played.own) || self->better.own.given > 0)
    return FALSE;
  if (damier_material_lead (&self->finding->position, self->player) < 0)
    return claim (found, DAMIER_CLAIM_TRADE, "trade", 0);
  return claim (found, DAMIER_CLAIM_GOOD_TRADE, NULL, 0);
}

/* The faulty move leaves the back row while the opponent has men, and the better one does not. */
static gboolean
find_back_row (const Case *self, DamierClaim *found)
{
  const DamierPosition *position = &self->finding->position;

  return !is_race (self) && damier_position_men (position, damier_opponent (self->player)) != 0 &&
         leaves_back_row (self, &self->played) && !leaves_back_row (self, &self->better) &&
         claim (found, DAMIER_CLAIM_BACK_ROW, "back-row", 0);
}

/* By how much the player to move at `before` is nearer to his goal at `after`. */
static int
count_rows (const Case *self, const DamierPosition *before, const DamierPosition *after)
{
  return damier_material_distance (self->rules, before, before->to_move) -
         damier_material_distance (self->rules, after, before->to_move);
}

static int
count_move_rows (const Case *self, const Branch *branch, guint ply)
{
  DamierStory move = tell_move (self, branch, ply);

  return count_rows (self, &move.start, &move.end);
}

static int
count_most_rows (const Case *self, const DamierPosition *position)
{
  DamierNetMoveList moves;
  int most = 0;

  self->rules->list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;

      self->rules->apply (&after, &moves.moves[i]);
      most = MAX (most, count_rows (self, position, &after));
    }
  return most;
}

static gboolean
jumps_over (const DamierMove *move, DamierSquare square)
{
  for (guint i = 1; i < move->length; i++)
    if (damier_square_file (move->squares[i - 1]) + damier_square_file (move->squares[i]) ==
            2 * damier_square_file (square) &&
        move->squares[i - 1] + move->squares[i] == 2 * square)
      return TRUE;
  return FALSE;
}

/* The reply is a long run, and the better move allows none as long. */
static gboolean
find_run (const Case *self, DamierClaim *found)
{
  const DamierMove *moves = self->played.line->moves;
  int rows = count_move_rows (self, &self->played, 1);
  DamierStory reply = tell_move (self, &self->played, 1);

  if (rows < MAX (LONG_RUN_ROWS, count_most_rows (self, &self->better.reply.start) + CLEAR_ROWS))
    return FALSE;
  if (jumps_over (&moves[1], damier_move_to (&moves[0])))
    return claim (found, DAMIER_CLAIM_STEPPING_STONE, "opponent-ladder", (guint) rows);
  if (reply.crowned > 0)
    return claim (found, DAMIER_CLAIM_FREE_MOVE, "free-move", 0);
  return claim (found, DAMIER_CLAIM_RUN, name_theme (&reply, "ladder"), (guint) rows);
}

static gboolean
claim_missed_run (const Case *self, DamierClaim *found, DamierClaimKind kind, guint ply)
{
  DamierStory run = tell_move (self, &self->better, ply);

  return claim (found, kind, run.crowned > 0 ? "free-move" : name_theme (&run, "ladder"),
                (guint) count_rows (self, &run.start, &run.end));
}

static gboolean
find_missed_run (const Case *self, DamierClaim *found)
{
  int now = count_move_rows (self, &self->better, 0);
  int next = count_move_rows (self, &self->better, 2);
  int played_now = count_move_rows (self, &self->played, 0);
  int played_next = count_move_rows (self, &self->played, 2);

  if (now >= MAX (played_now, 0) + CLEAR_ROWS)
    return claim_missed_run (self, found, DAMIER_CLAIM_MISSED_ROWS, 0);
  return next >= LONG_RUN_ROWS && now + next >= played_now + played_next + CLEAR_ROWS &&
         claim_missed_run (self, found, DAMIER_CLAIM_MISSED_LADDER, 2);
}

/* The rows that the player at fault gains on the opponent in two moves each. */
static int
count_ground (const Case *self, const Branch *branch)
{
  return count_move_rows (self, branch, 0) - count_move_rows (self, branch, 1) +
         count_move_rows (self, branch, 2) - count_move_rows (self, branch, 3);
}

static gboolean
find_lost_ground (const Case *self, DamierClaim *found)
{
  int lost = count_ground (self, &self->better) - count_ground (self, &self->played);

  if (lost > 0 && MIN (self->played.line->length, self->better.line->length) >= 4)
    return claim (found, DAMIER_CLAIM_LOST_GROUND, "ladder", (guint) lost);
  return count_move_rows (self, &self->played, 0) <= 0 &&
         count_move_rows (self, &self->better, 0) > 0 &&
         claim (found, DAMIER_CLAIM_NO_GROUND, NULL, 0);
}

static int
measure_piece (const Case *self, DamierSquare square)
{
  DamierPosition alone = self->finding->position;

  alone.pieces[self->player] = damier_bit (square);
  return damier_material_distance (self->rules, &alone, self->player);
}

/* The better move advances the piece that is behind all the others; the one played does not. */
static gboolean
find_straggler (const Case *self, DamierClaim *found)
{
  DamierSquare last = damier_move_from (&self->better.line->moves[0]);

  if (count_move_rows (self, &self->better, 0) <= 0 ||
      last == damier_move_from (&self->played.line->moves[0]))
    return FALSE;
  DAMIER_FOR_EACH_SQUARE (square, self->finding->position.pieces[self->player])
    if (square != last && measure_piece (self, square) >= measure_piece (self, last))
      return FALSE;
  return claim (found, DAMIER_CLAIM_STRAGGLER, "straggler", 0);
}

static gboolean
find_quiet (const Case *self, DamierClaim *found)
{
  if (is_even_trade (&self->played.own))
    return claim (found, DAMIER_CLAIM_GOOD_TRADE, NULL, 0);
  if (!is_race (self))
    return self->played.own.given == 0 && claim (found, DAMIER_CLAIM_QUIET, NULL, 0);
  return count_ground (self, &self->played) >= count_ground (self, &self->better) &&
         claim (found, DAMIER_CLAIM_QUIET_RACE, NULL, 0);
}

static void
read_branch (Branch *branch, const DamierFinding *finding, const DamierLine *line)
{
  DamierPosition after;

  branch->line = line;
  damier_story_read (&branch->own, finding->rules, &finding->position, line->moves, line->length);
  damier_rules_play (finding->rules, &finding->position, &line->moves[0], &after, NULL);
  damier_story_read (&branch->reply, finding->rules, &after, line->moves + 1, line->length - 1);
}

DamierClaim
damier_claim_find (const DamierFinding *finding)
{
  /* What is easiest to see on the board comes first. */
  static gboolean (*const finders[]) (const Case *, DamierClaim *) = {
    find_ending,  find_loss,  find_missed_gain, find_run,         find_missed_run, find_proof,
    find_far_row, find_trade, find_straggler,   find_lost_ground, find_back_row,   find_quiet,
  };
  DamierClaim found = { .kind = DAMIER_CLAIM_BETTER_GAME };
  Case self = { .finding = finding, .rules = finding->rules, .player = finding->position.to_move };

  read_branch (&self.played, finding, &finding->played);
  read_branch (&self.better, finding, &finding->better);
  for (gsize i = 0; i < G_N_ELEMENTS (finders); i++)
    if (finders[i](&self, &found))
      break;
  return found;
}

const DamierLine *
damier_claim_find_evidence (const DamierFinding *finding)
{
  gboolean is_missed = damier_claim_find (finding).kind >= DAMIER_CLAIM_MISSED_WIN;

  return is_missed ? &finding->better : &finding->played;
}
