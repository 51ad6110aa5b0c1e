#include "learn/reasons/adviser.h"

#include "learn/material.h"
#include "learn/reasons/achievements.h"
#include "learn/reasons/faults.h"
#include "learn/reasons/lines.h"
#include "learn/reasons/merits.h"
#include "learn/reasons/outlook.h"

#define HINT_NODES 300000
#define JUDGE_NODES 100000
#define THREAT_NODES 100000

/* In score: a move that drops less than this is about as good as the best. */
#define SLIP_DROP 25
#define MAX_DROP 1000

/* A piece that is taken, and may be won back later, is a loss from this drop. */
#define TAKEN_DROP 50

/* A loss or a threat that lies further off is not one that a beginner can be shown. */
#define NEAR_MOVES 3

/* A ladder given away is a loss from this many rows more than the best move allows. */
#define LOST_ROWS 6

static guint64
get_nodes (const DamierQuestion *question, guint64 usual)
{
  return question->nodes > 0 ? question->nodes : damier_line_scale_nodes (question->rules, usual);
}

static gboolean
is_won (const DamierLine *line)
{
  return line->score > DAMIER_SCORE_PROVEN;
}

static gboolean
is_lost (const DamierLine *line)
{
  return line->score < -DAMIER_SCORE_PROVEN;
}

static gboolean
find_best_line (DamierEngine *engine,
                const DamierQuestion *question,
                guint64 nodes,
                DamierLine *line)
{
  *line = damier_line_search (engine, question, nodes);
  if (line->length > 0)
    damier_line_complete (line, engine, question, nodes);
  return line->length > 0 && !g_cancellable_is_cancelled (question->cancellable);
}

gboolean
damier_adviser_hint (DamierEngine *engine, const DamierQuestion *question, DamierExplanation *why)
{
  DamierLine line;

  if (!find_best_line (engine, question, get_nodes (question, HINT_NODES), &line))
    return FALSE;
  damier_explain_merit (question->rules, &question->position, &line, is_won (&line), why);
  return TRUE;
}

static int
measure_drop (const DamierLine *played, const DamierLine *best)
{
  if (is_won (played) || is_lost (best))
    return 0;
  return CLAMP (best->score - played->score, 0, MAX_DROP);
}

static void
praise (const DamierQuestion *question, const DamierLine *played, DamierJudgement *judgement)
{
  DamierExplanation *why = &judgement->why;

  damier_explain_merit (question->rules, &question->position, played, is_won (played), why);
  why->stance = DAMIER_STANCE_PRAISE;
  if (damier_merit_get_brilliance (why) > 0)
    judgement->kind = DAMIER_JUDGED_FIND;
}

/* The men's worth or the rows that a fault gives away by force and soon. */
static guint
count_lost (const DamierExplanation *why, int drop)
{
  DamierSide opponent = damier_opponent (why->start.to_move);
  DamierPosition otherwise;
  DamierReplay line;
  int rows;

  damier_replay_init (&line, why->rules, &why->start, &why->line);
  if (damier_claim_is_forced_gain (why->claim) ||
      (why->claim == DAMIER_CLAIM_TAKEN && drop >= TAKEN_DROP))
    return (guint) damier_replay_get_gain (&line, opponent, line.line.length);
  if (why->claim != DAMIER_CLAIM_LADDER && why->claim != DAMIER_CLAIM_STEPPING_STONE)
    return 0;

  damier_rules_play (why->rules, &why->start, &why->other.moves[0], &otherwise, NULL);
  rows = line.moves[1].rows - damier_find_most_rows (why->rules, &otherwise, NULL);
  return rows >= LOST_ROWS ? (guint) rows : 0;
}

static void
explain_fault (const DamierQuestion *question,
               const DamierLine *played,
               const DamierLine *better,
               DamierExplanation *why)
{
  DamierFault fault = {
    .rules = question->rules,
    .position = &question->position,
    .played = played,
    .better = better,
    .is_lost = is_lost (played) && !is_lost (better),
    .was_won = is_won (better) && !is_won (played),
  };

  damier_explain_fault (&fault, why);
}

static void
blame (const DamierQuestion *question,
       const DamierLine *played,
       const DamierLine *best,
       DamierJudgement *judgement)
{
  DamierExplanation *why = &judgement->why;

  explain_fault (question, played, best, why);
  judgement->kind = DAMIER_JUDGED_SLIP;
  if (why->stance != DAMIER_STANCE_FAULT || why->moves > NEAR_MOVES)
    return;
  judgement->lost = count_lost (why, judgement->drop);
  if (judgement->lost > 0 || why->claim == DAMIER_CLAIM_WIN || why->claim == DAMIER_CLAIM_BLOCKADE)
    judgement->kind = DAMIER_JUDGED_LOSS;
}

static gboolean
is_same_move (const DamierQuestion *question, const DamierMove *a, const DamierMove *b)
{
  DamierPosition after_a, after_b;

  return damier_rules_play (question->rules, &question->position, a, &after_a, NULL) &&
         damier_rules_play (question->rules, &question->position, b, &after_b, NULL) &&
         damier_position_equal (&after_a, &after_b);
}

gboolean
damier_adviser_judge (DamierEngine *engine,
                      const DamierQuestion *question,
                      const DamierMove *move,
                      DamierJudgement *judgement)
{
  guint64 nodes = get_nodes (question, JUDGE_NODES);
  DamierLine best = damier_line_search (engine, question, nodes);
  DamierLine played;

  if (best.length == 0)
    return FALSE;

  /* Both are searched from the position after them, so that they are seen equally far. */
  played = damier_line_search_after (engine, question, move, nodes);
  best = is_same_move (question, move, &best.moves[0])
             ? played
             : damier_line_search_after (engine, question, &best.moves[0], nodes);
  *judgement = (DamierJudgement){ .drop = measure_drop (&played, &best) };

  damier_line_complete (&played, engine, question, nodes);
  if (judgement->drop >= SLIP_DROP)
    damier_line_complete (&best, engine, question, nodes);
  if (g_cancellable_is_cancelled (question->cancellable))
    return FALSE;

  if (judgement->drop < SLIP_DROP)
    praise (question, &played, judgement);
  else
    blame (question, &played, &best, judgement);
  return TRUE;
}

gboolean
damier_adviser_compare (DamierEngine *engine,
                        const DamierQuestion *question,
                        const DamierMove *better,
                        const DamierMove *worse,
                        DamierExplanation *merit,
                        DamierExplanation *fault)
{
  guint64 nodes = get_nodes (question, JUDGE_NODES);
  DamierLine good = damier_line_search_after (engine, question, better, nodes);
  DamierLine bad = damier_line_search_after (engine, question, worse, nodes);

  damier_line_complete (&good, engine, question, nodes);
  damier_line_complete (&bad, engine, question, nodes);
  if (good.length == 0 || bad.length == 0 || g_cancellable_is_cancelled (question->cancellable))
    return FALSE;
  damier_explain_merit (question->rules, &question->position, &good, is_won (&good), merit);
  explain_fault (question, &bad, &good, fault);
  return TRUE;
}

static gboolean
read_threat (const DamierReplay *line, DamierExplanation *why)
{
  return (is_won (&line->line) && damier_achievement_win (line, 0, why) &&
          why->claim != DAMIER_CLAIM_DISTANT_WIN && why->moves <= NEAR_MOVES) ||
         (damier_achievement_gain (line, 0, 0, why) && damier_claim_is_forced_gain (why->claim) &&
          why->moves <= NEAR_MOVES) ||
         (damier_achievement_unload (line, 0, why) && why->moves == 1) ||
         (damier_achievement_run (line, 0, why) && why->claim != DAMIER_CLAIM_ROWS) ||
         (damier_achievement_crown (line, 0, why) && why->moves == 1);
}

/* Jumps that come out ahead, though nothing proves that the gain would last. */
static gboolean
read_pressure (const DamierReplay *line, DamierExplanation *why)
{
  return damier_achievement_gain (line, 0, 0, why) ||
         (damier_replay_get_gain (line, line->positions[0].to_move, line->line.length) > 0 &&
          damier_achievement_crown (line, 0, why));
}

/* What a beginner would see coming, though the engine may prefer another move: a move that `read`
 * finds a threat in, with the captures that follow it. The longest run is tried first. */
static gboolean
find_plain_threat (const DamierRules *rules,
                   const DamierPosition *position,
                   gboolean (*read) (const DamierReplay *line, DamierExplanation *why),
                   DamierExplanation *why)
{
  g_autoptr (GArray) moves = damier_rules_list_moves (rules, position);
  DamierLine line = { .length = 1 };
  DamierReplay replay;

  if (damier_find_most_rows (rules, position, &line.moves[0]) > 0)
    g_array_prepend_val (moves, line.moves[0]);
  for (guint i = 0; i < moves->len; i++)
    {
      line.moves[0] = g_array_index (moves, DamierMove, i);
      line.length =
          1 + damier_material_play_out (rules, position, line.moves, DAMIER_MAX_LINE_LENGTH - 1);
      damier_replay_init (&replay, rules, position, &line);
      if (damier_replay_get_gain (&replay, position->to_move, line.length) >= 0 &&
          read (&replay, why))
        return TRUE;
    }
  return FALSE;
}

gboolean
damier_adviser_find_threat (DamierEngine *engine,
                            const DamierQuestion *question,
                            DamierExplanation *why)
{
  DamierQuestion passed = {
    .rules = question->rules,
    .position = damier_pass_turn (&question->position),
    .tables = question->tables,
    .cancellable = question->cancellable,
  };
  DamierNetMoveList moves;
  DamierReplay replay;
  DamierLine line;

  /* I8: a threat must fit in what is left of a countdown. */
  for (guint i = 0; i < DAMIER_N_COUNTDOWNS; i++)
    {
      passed.stall.countdowns[i] = question->stall.countdowns[i];
      damier_stall_count_down (&passed.stall, i, FALSE, 0);
    }
  question->rules->list_net_moves (&question->position, &moves);
  find_best_line (engine, &passed, get_nodes (question, THREAT_NODES), &line);
  if (moves.length == 0 || g_cancellable_is_cancelled (question->cancellable))
    return FALSE;

  damier_replay_init (&replay, passed.rules, &passed.position, &line);
  if ((line.length == 0 || !read_threat (&replay, why)) &&
      !find_plain_threat (passed.rules, &passed.position, read_threat, why) &&
      !find_plain_threat (passed.rules, &passed.position, read_pressure, why))
    damier_replay_claim (&replay, DAMIER_CLAIM_NO_THREAT, 0, DAMIER_NO_SQUARE, why);
  why->stance = DAMIER_STANCE_THREAT;
  return TRUE;
}
