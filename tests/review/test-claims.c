/* What the review says of a move must be true of its lines. */

#include <string.h>

#include "learn/material.h"
#include "learn/reasons/claim.h"
#include "learn/reasons/trim.h"
#include "support.h"

#define GAMES 8

static const struct
{
  const char *game;
  const char *fen;
  const char *played;
  const char *better;
  int before, after;
  const char *theme;
  const char *sentence;
} examples[] = {
  { "standard", "B:W22,32:B1,14", "14-18 22x15", "1-5 32-27", 500, 100, "hanging-piece",
    "This lets White take a piece for nothing." },
  { "standard", "W:W18,27,29:B1,11", "18-15 11x18", "29-25 1-5", 900, 500, "hanging-piece",
    "This lets Black take a piece for nothing." },
  { "standard", "B:W22,32:B4,11,14", "14-18 22x15x8 4x11", "4-8 32-27", 900, 500, "two-for-one",
    "This lets White take two for one." },
  { "standard", "B:W22,32:B1,11,14", "14-18 22x15x8", "1-5 32-27", 900, 100, "multiple-jump",
    "This lets White take 2 pieces in one move." },
  { "standard", "W:WK1,13,19,20,22,25:B4,8,10,11,12,14",
    "1-6 14-17 6x15 17x26 15-10 11-16 20x11 8x15x24",
    "13-9 11-16 20x11 8x15x24 1-6 10-15 6-10 15-19 10x17", 900, 700, "three-for-two",
    "This lets Black take three for two." },
  { "standard", "B:WK19,32:B1,7,18", "7-11 19-15 1-5 15x22", "1-5 32-27", 700, 400, "breeches",
    "This lets White step between two pieces, and take one." },
  { "standard", "B:WK6,32:B4,11,14", "11-15 6-10 4-8 10x17", "4-8 32-27", 700, 400, "fork",
    "This lets White attack two pieces at once, and take one." },
  { "standard", "B:W22:B14", "14-18 22x15", "14-17 22x13", 500, 0, "hanging-piece",
    "This lets White win the game." },
  { "standard", "B:W29,30:B17", "17-21 29-25", "17-22 30-26", 500, 0, "blockade",
    "This lets White win by blocking every piece." },
  { "standard", "B:W9,32:B1,12", "1-5 9-6 12-16 6-1", "12-16 32-27", 500, 300, "back-row",
    "This lets White crown a man." },
  { "standard", "B:W21,32:B1,12", "1-5 21-17", "12-16 32-27", 500, 400, "back-row",
    "This takes a guard off the back row. The better move keeps it there." },
  { "standard", "B:W22,30,31,32:B6,10,14", "14-18 22x15 10x19", "6-9 32-27", 200, 100, "trade",
    "This lets White, who is ahead, trade pieces." },
  { "standard", "B:W22,32:B6,10,14", "14-18 22x15 10x19", "6-9 32-27 14-17 22x13x6", 800, 700, NULL,
    "This lets White trade pieces to advantage." },
  { "standard", "W:WK14,K15:BK1", "14-18 1-6", "15-10 1-5", DAMIER_CERTAIN, 500, "double-corner",
    "This misses a forced win." },
  { "standard", "B:WK32:BK1", "1-5 32-27", "1-6 32-27", DAMIER_CERTAIN, 500, "opposition",
    "This misses a forced win." },
  { "standard", "B:WK31,K32:BK1,K2", "1-5", "1-6 32-27", 800, 500, NULL,
    "This move ends the game in a draw." },
  { "stack-em", "B:W22,32:B1,14(ww)", "14-18 22x15", "1-5 32-27", 500, 100, "free-prisoners",
    "This lets White free 2 prisoners." },
  { "stack-em", "B:W9(b),32:B1,12", "1-5 9-6 12-16 6-1", "12-16 32-27", 500, 300, "unload",
    "This lets White put a prisoner out of the game." },
  { "coast-to-coast", "B:Wf6:Bc3,e4,h1", "e4-e5 f6-d4-b2", "h1-h2 f6-e5", 500, 300,
    "opponent-ladder", "This lets White jump over that piece and gain 8 rows." },
  { "coast-to-coast", "B:Wh7:Bb2,c3,e5", "c3-c4 h7-g6", "b2-d4-f6 h7-g6", 500, 300, "ladder",
    "This misses a move that gains 8 rows." },
  { "coast-to-coast", "B:Wh5:Bb1,f6", "f6-g7 h5-g4", "b1-c2 h5-g4", 500, 400, "straggler",
    "This leaves the last piece behind. The better move brings it along." },
};

static void
assert_legal (const DamierRules *rules, DamierPosition position, const DamierLine *line)
{
  for (guint i = 0; i < line->length; i++)
    {
      DamierPosition before = position;

      g_assert_true (damier_rules_play (rules, &before, &line->moves[i], &position, NULL));
    }
}

static void
test_examples (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      const DamierRules *rules = damier_rules_find (examples[i].game);
      DamierFinding finding = {
        .rules = rules,
        .position = position_of (rules, examples[i].fen),
        .chances_before = examples[i].before,
        .chances_after = examples[i].after,
        .played = line_of (rules, examples[i].played),
        .better = line_of (rules, examples[i].better),
      };
      g_autofree char *sentence = NULL;
      DamierClaim claim;

      g_test_message ("%s %s", examples[i].fen, examples[i].played);
      assert_legal (rules, finding.position, &finding.played);
      assert_legal (rules, finding.position, &finding.better);
      claim = damier_claim_find (&finding);
      sentence = damier_claim_describe (&claim, finding.position.to_move);
      g_assert_cmpstr (sentence, ==, examples[i].sentence);
      g_assert_cmpstr (claim.theme, ==, examples[i].theme);
    }
}

static void
test_every_claim_has_words_for_the_right_side (void)
{
  for (DamierClaimKind kind = 0; kind < DAMIER_N_CLAIMS; kind++)
    {
      DamierClaim claim = { .kind = kind, .count = 4, .cost = 2 };
      g_autofree char *of_black = damier_claim_describe (&claim, DAMIER_BLACK);
      g_autofree char *of_white = damier_claim_describe (&claim, DAMIER_WHITE);

      g_assert_true (g_str_has_suffix (of_black, "."));
      g_assert_null (strstr (of_black, "Black"));
      g_assert_null (strstr (of_white, "White"));
    }
}

static void
test_going_home_is_no_gain (void)
{
  const DamierRules *rules = &damier_race_rules;
  DamierPosition position = position_of (rules, "B:Wh5:BKd4,h1");
  DamierLine line = line_of (rules, "d4-c3 h5-g5 c3-b2 g5-f5 b2-a1 f5-e5");

  assert_legal (rules, position, &line);
  damier_line_trim (&line, rules, &position);
  g_assert_cmpuint (line.length, ==, 4);
}

static void
test_trimming (void)
{
  static const struct
  {
    const char *fen;
    const char *line;
    guint length;
  } cases[] = {
    { "B:W22,32:B1,14", "14-18 22x15 1-5 32-27 5-9", 2 },
    { "B:W22,32:B4,11,14", "14-18 22x15x8 4x11 32-27 11-15", 3 },
    { "B:W21,32:B1,12", "1-5 21-17 12-16 32-27 16-20 27-23", 4 },
    { "B:W13,32:B4,12", "12-16 13-9 16-20 9-6 4-8 6-1 8-11", 6 },
    /* The piece is won back, so the line must not stop where it is lost. */
    { "B:W22,32:B1,2,14", "14-18 22x15 2-6 15-10 6x15 32-27", 5 },
  };
  const DamierRules *rules = &damier_standard_rules;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      DamierPosition position = position_of (rules, cases[i].fen);
      DamierLine line = line_of (rules, cases[i].line);

      assert_legal (rules, position, &line);
      damier_line_trim (&line, rules, &position);
      g_assert_cmpuint (line.length, ==, cases[i].length);
    }
}

/* A second count of a line, from net moves and positions, where the claims read effects.
 * Index 0 is the player at fault and 1 his opponent. */
typedef struct
{
  int taken[2];
  int largest[2];
  int freed[2];
  int unloaded[2];
  int crowned[2];
  int rows[DAMIER_MAX_LINE_LENGTH];
  int gain; /* of the player at fault */
  gboolean opponent_wins;
  DamierPosition end;
} Count;

static void
count_move (Count *count, const DamierRules *rules, const DamierNetMove *move, guint ply)
{
  DamierPosition before = count->end;
  DamierSide side = before.to_move;
  DamierSide other = damier_opponent (side);
  int taken = (int) damier_squares_count (move->taken);

  rules->apply (&count->end, move);
  count->taken[ply % 2] += taken;
  count->largest[ply % 2] = MAX (count->largest[ply % 2], taken);
  count->crowned[ply % 2] += move->crowns;
  count->rows[ply] = damier_material_distance (rules, &before, side) -
                     damier_material_distance (rules, &count->end, side);
  if (!rules->has_stacks)
    return;
  count->freed[ply % 2] +=
      damier_material_count (&count->end, side) - damier_material_count (&before, side);
  count->unloaded[ply % 2] += (int) damier_position_count_checkers (&before, other) -
                              (int) damier_position_count_checkers (&count->end, other);
}

static DamierNetMove
find_net_move (const DamierRules *rules, const DamierPosition *position, const DamierMove *move)
{
  DamierNetMoveList moves;
  DamierPosition wanted;

  g_assert_true (damier_rules_play (rules, position, move, &wanted, NULL));
  rules->list_net_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      DamierPosition after = *position;

      rules->apply (&after, &moves.moves[i]);
      if (damier_position_equal (&after, &wanted))
        return moves.moves[i];
    }
  g_assert_not_reached ();
}

static Count
count_line (const DamierFinding *finding, const DamierLine *line)
{
  DamierSide side = finding->position.to_move;
  Count count = { .end = finding->position };
  DamierNetMoveList moves;

  for (guint ply = 0; ply < line->length; ply++)
    {
      DamierNetMove move = find_net_move (finding->rules, &count.end, &line->moves[ply]);

      count_move (&count, finding->rules, &move, ply);
    }
  count.gain =
      damier_material_lead (&count.end, side) - damier_material_lead (&finding->position, side);
  finding->rules->list_net_moves (&count.end, &moves);
  count.opponent_wins = moves.length == 0 && count.end.to_move == side;
  return count;
}

static gboolean
is_exchange (const Count *played, int taken, int cost)
{
  return played->taken[1] == taken && played->taken[0] == cost && taken > cost && played->gain < 0;
}

static int
count_ground (const Count *count)
{
  return count->rows[0] - count->rows[1] + count->rows[2] - count->rows[3];
}

static gboolean
is_true (const DamierClaim *claim, const DamierFinding *finding, const DamierNode *node)
{
  Count played = count_line (finding, &finding->played);
  Count better = count_line (finding, &finding->better);
  DamierSide side = finding->position.to_move;
  int back_rank = side == DAMIER_BLACK ? 7 : 0;
  int n = (int) claim->count;

  /* clang-format off */
  switch (claim->kind)
    {
    case DAMIER_CLAIM_LOSES: return node->judged.result == damier_win_for (damier_opponent (side));
    case DAMIER_CLAIM_DRAWS: return node->judged.result == DAMIER_RESULT_DRAW;
    case DAMIER_CLAIM_NO_GROUND: return played.rows[0] <= 0 && better.rows[0] > 0;
    case DAMIER_CLAIM_WIN: return played.opponent_wins;
    case DAMIER_CLAIM_BLOCKADE: return played.opponent_wins && played.end.pieces[side] != 0;
    case DAMIER_CLAIM_FREE: return played.freed[1] == n && n > 0;
    case DAMIER_CLAIM_SACRIFICE: return played.freed[1] == n && n > 0 && played.taken[0] > 0;
    case DAMIER_CLAIM_FORK:
    case DAMIER_CLAIM_BREECHES: return is_exchange (&played, 1, 0) && finding->played.length >= 4;
    case DAMIER_CLAIM_GIFT: return is_exchange (&played, n, 0);
    case DAMIER_CLAIM_MULTIPLE_JUMP: return is_exchange (&played, n, 0) && played.largest[1] == n;
    case DAMIER_CLAIM_TWO_FOR_ONE: return is_exchange (&played, 2, 1);
    case DAMIER_CLAIM_THREE_FOR_TWO: return is_exchange (&played, 3, 2);
    case DAMIER_CLAIM_SHOT: return is_exchange (&played, n, (int) claim->cost);
    case DAMIER_CLAIM_UNLOAD: return played.unloaded[1] == n && n > 0;
    case DAMIER_CLAIM_CROWN:
    case DAMIER_CLAIM_FREE_MOVE: return played.crowned[1] > 0;
    case DAMIER_CLAIM_TRADE:
      return damier_material_lead (&finding->position, side) < 0 && played.taken[0] > 0 &&
             played.taken[0] == played.taken[1];
    case DAMIER_CLAIM_GOOD_TRADE: return played.taken[0] > 0 && played.taken[0] == played.taken[1];
    case DAMIER_CLAIM_STEPPING_STONE:
    case DAMIER_CLAIM_RUN: return played.rows[1] == n && better.rows[1] < n;
    case DAMIER_CLAIM_FORCED_WIN: return finding->chances_after == 0;
    case DAMIER_CLAIM_QUIET: return played.taken[1] == 0;
    case DAMIER_CLAIM_QUIET_RACE: return count_ground (&played) >= count_ground (&better);
    case DAMIER_CLAIM_BETTER_GAME: return finding->chances_after < finding->chances_before;
    case DAMIER_CLAIM_MISSED_WIN: return finding->chances_before == DAMIER_CERTAIN;
    case DAMIER_CLAIM_MISSED_GAIN: return better.gain == n && played.gain <= 0;
    case DAMIER_CLAIM_MISSED_CROWN: return better.crowned[0] > 0 && played.crowned[0] == 0;
    case DAMIER_CLAIM_MISSED_ROWS: return better.rows[0] == n && played.rows[0] < n;
    case DAMIER_CLAIM_MISSED_LADDER: return better.rows[2] == n;
    case DAMIER_CLAIM_LOST_GROUND: return count_ground (&better) - count_ground (&played) == n;
    case DAMIER_CLAIM_STRAGGLER: return better.rows[0] > 0;
    case DAMIER_CLAIM_BACK_ROW: return damier_square_rank (node->move.squares[0]) == back_rank;
    default: return FALSE;
    }
  /* clang-format on */
}

static void
test_claims_are_true (gconstpointer data)
{
  guint64 kinds = 0;

  for (guint32 seed = 1; seed <= GAMES; seed++)
    {
      g_autoptr (DamierGame) game = play_carelessly (data, seed, 150, 40 * seed);
      DamierFinding finding;

      review (game, TEST_NODES);
      for (DamierNode *node = damier_game_get_root (game); node != NULL; node = node->first_child)
        if (damier_review_get_finding (game, node, &finding))
          {
            DamierClaim claim = damier_claim_find (&finding);
            g_autofree char *sentence = damier_claim_describe (&claim, finding.position.to_move);

            if (!is_true (&claim, &finding, node))
              g_error ("Game %u, ply %u: “%s” is false of %s", seed, node->ply, sentence,
                       node->notes[DAMIER_NOTE_COMMANDS]);
            g_test_message ("%s", sentence);
            kinds |= G_GUINT64_CONSTANT (1) << claim.kind;
          }
    }
  g_assert_cmpint (__builtin_popcountll (kinds), >=, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/claims/examples", test_examples);
  g_test_add_func ("/claims/words-name-the-side-that-profits",
                   test_every_claim_has_words_for_the_right_side);
  g_test_add_func ("/claims/lines-stop-where-their-point-is-made", test_trimming);
  g_test_add_func ("/claims/going-home-is-no-gain", test_going_home_is_no_gain);
  add_test_for_each_game ("claims-are-true", test_claims_are_true);
  return g_test_run ();
}
