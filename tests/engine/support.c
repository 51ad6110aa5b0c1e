#include "support.h"

#include "rules/draughts-moves.h"

#include "engine/hash.h"
#include "engine/searcher.h"

#include <time.h>

double
read_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

DamierHistory
history_of (const DamierRules *rules, const char *fen, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves != NULL ? moves : "", " ", -1);
  DamierPosition position = position_of (rules, fen);
  DamierHistory history;

  damier_history_start (&history, rules, &position);
  for (char **word = words; *word != NULL; word++)
    {
      DamierMove move = move_of (rules, *word);

      damier_history_play (&history, &move);
    }
  return history;
}

DamierHistory
wander (const DamierRules *rules, GRand *rand, int max_plies)
{
  DamierHistory history = history_of (rules, NULL, NULL);

  for (int plies = g_rand_int_range (rand, 0, max_plies + 1); plies > 0; plies--)
    {
      DamierHistory next = history;
      DamierMove move;
      int score;

      pick_move (rand, rules, &next.position, &move);
      damier_history_play (&next, &move);
      if (damier_history_judge (&next, &score))
        break;
      history = next;
    }
  return history;
}

DamierPosition
scatter_pieces (GRand *rand, guint pieces)
{
  DamierPosition position = { .to_move = g_rand_boolean (rand) };
  guint first = g_rand_boolean (rand);

  for (guint i = 0; i < pieces;)
    {
      DamierSquare square = g_rand_int_range (rand, 0, DAMIER_N_SQUARES);
      DamierPiece piece = { (first + i) % 2, g_rand_boolean (rand) };

      if (!damier_squares_have (DAMIER_DARK_SQUARES & ~damier_position_occupied (&position),
                                square))
        continue;
      piece.is_king |= damier_squares_have (damier_draughts_far_row (piece.side), square);
      damier_position_put (&position, square, &piece);
      i++;
    }
  return position;
}

DamierAnswer *
ask (const DamierHistory *history, DamierQuestion question)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);

  damier_history_pose (history, &question);
  return damier_engine_search (engine, &question);
}

const char *
text_of (const DamierRules *rules, const DamierMove *move)
{
  g_autofree char *text = damier_move_to_string (move, rules, NULL);

  return g_intern_string (text);
}

/* The plain count, for the player who has just moved, after the worst reply. */
static int
count_after_reply (const DamierRules *rules, const DamierPosition *position)
{
  DamierNetMoveList replies;
  int worst = DAMIER_SCORE_WIN;

  rules->list_net_moves (position, &replies);
  for (guint i = 0; i < replies.length; i++)
    {
      DamierPosition after = *position;

      rules->apply (&after, &replies.moves[i]);
      worst = MIN (worst, damier_searcher_find (rules)->count_plainly (&after));
    }
  return worst;
}

DamierMove
choose_as_beginner (const Player *self, const DamierHistory *history)
{
  guint64 key = damier_position_hash (&history->position) + self->question.seed;
  DamierNetMoveList moves;
  int best_score = G_MININT;
  guint best = 0;

  history->rules->list_net_moves (&history->position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = history->position;
      int score;

      history->rules->apply (&after, &moves.moves[i]);
      score =
          count_after_reply (history->rules, &after) * 64 + (int) (damier_hash_word (key, i) % 64);
      best = score > best_score ? i : best;
      best_score = MAX (best_score, score);
    }
  return damier_rules_find_route (history->rules, &history->position, &moves.moves[best]);
}

/* How much nearer the move brings its piece to the nearest opponent. */
static int
rate_approach (const DamierGrid *grid, const DamierPosition *position, const DamierNetMove *move)
{
  int before = G_MAXINT;
  int after = G_MAXINT;

  DAMIER_FOR_EACH_SQUARE (enemy, position->pieces[damier_opponent (position->to_move)])
    {
      before = MIN (before, damier_squares_measure_gap (grid, move->from, enemy));
      after = MIN (after, damier_squares_measure_gap (grid, move->to, enemy));
    }
  return before - after;
}

static int
rate_as_child (const DamierHistory *history, const DamierNetMove *move, gboolean is_attentive)
{
  const DamierSearcher *searcher = damier_searcher_find (history->rules);
  DamierPosition after = history->position;
  int gain;

  history->rules->apply (&after, move);
  if (searcher->has_captures)
    return (is_attentive ? count_after_reply (history->rules, &after) : 0) +
           (rate_approach (history->rules->grid, &history->position, move) > 0);
  gain = -searcher->count_plainly (&after) - searcher->count_plainly (&history->position);
  return MIN (gain, is_attentive ? 100 : 1);
}

DamierMove
choose_as_child (const Player *self, const DamierHistory *history)
{
  guint64 key = damier_position_hash (&history->position) + self->question.seed +
                ((guint64) history->stall.plies << 32);
  gboolean is_attentive = damier_hash_word (key, DAMIER_MAX_MOVES) % 2 == 0;
  DamierNetMoveList moves;
  int best_score = G_MININT;
  guint best = 0;

  history->rules->list_net_moves (&history->position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      int score = rate_as_child (history, &moves.moves[i], is_attentive) * 64 +
                  (int) (damier_hash_word (key, i) % 64);

      best = score > best_score ? i : best;
      best_score = MAX (best_score, score);
    }
  return damier_rules_find_route (history->rules, &history->position, &moves.moves[best]);
}

DamierMove
choose_move (Player player, DamierEngine *engine, const DamierHistory *history)
{
  g_autoptr (DamierAnswer) answer = NULL;

  if (player.choose != NULL)
    return player.choose (&player, history);
  damier_history_pose (history, &player.question);
  answer = damier_engine_search (engine, &player.question);
  return answer->lines[0].moves[0];
}

int
play_counting (DamierHistory *history, Player first, Player second, guint *plies)
{
  g_autoptr (DamierEngine) first_engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  g_autoptr (DamierEngine) second_engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  DamierSide side = history->position.to_move;
  int score;

  for (; !damier_history_judge (history, &score); ++*plies)
    {
      DamierMove move = history->position.to_move == side
                            ? choose_move (first, first_engine, history)
                            : choose_move (second, second_engine, history);

      damier_history_play (history, &move);
    }
  return CLAMP (history->position.to_move == side ? score : -score, -1, 1);
}

int
play_out (DamierHistory *history, Player first, Player second)
{
  guint plies = 0;

  return play_counting (history, first, second, &plies);
}

void
tally_count (Tally *tally, int result)
{
  tally->wins += result > 0;
  tally->draws += result == 0;
  tally->losses += result < 0;
}

Tally
play_match (const DamierRules *rules, Player first, Player second, guint games)
{
  Tally tally = { 0 };

  for (guint game = 0; game < games; game++)
    {
      DamierHistory history = history_of (rules, NULL, NULL);
      int result;

      first.question.seed++;
      second.question.seed = ~first.question.seed;
      result = game % 2 == 0 ? play_counting (&history, first, second, &tally.plies)
                             : -play_counting (&history, second, first, &tally.plies);
      tally_count (&tally, result);
      tally.lost_stalls += result < 0 && history.stall.plies >= history.rules->stall_limit;
    }
  return tally;
}

double
tally_get_share (Tally tally)
{
  return (tally.wins + tally.draws / 2.0) / (tally.wins + tally.draws + tally.losses);
}
