/* Every reason that the hint, the coach and the review give in seeded games is checked by the
 * oracle. With `-m thorough`, it plays hundreds of games of each kind, and searches deeper. With
 * `--verbose`, it prints every reason. */

#include "learn/reasons/adviser.h"
#include "learn/reasons/notices.h"
#include "oracle.h"
#include "support.h"

#define LEVELS 5

/* The coach is asked at one ply in this many. */
#define COACH_STRIDE 7

typedef struct
{
  const DamierRules *rules;
  DamierEngine *engine;
  guint64 nodes;
  guint reasons;
  gboolean claims[DAMIER_N_CLAIMS];
  DamierTables *tables; /* or NULL */
  guint uncounted_wins;
} Survey;

/* The tables must agree with a win that is claimed, where they know. */
static void
check_win (Survey *self, const DamierExplanation *why)
{
  DamierPosition after;
  int score;

  damier_rules_play (self->rules, &why->start, &why->line.moves[0], &after, NULL);
  if (!damier_tables_probe (self->tables, self->rules, &after, &score))
    return;
  g_assert_cmpint (why->stance == DAMIER_STANCE_FAULT ? score : -score, >, DAMIER_SCORE_PROVEN);
  self->uncounted_wins += damier_score_is_uncounted (why->line.score);
}

static void
check (Survey *self, const DamierExplanation *why, const DamierPosition *start)
{
  g_assert_true (start == NULL || damier_position_equal (&why->start, start));
  assert_true_reason (why);
  if (self->tables != NULL && damier_claim_is_win (why->claim))
    check_win (self, why);
  self->claims[why->claim] = TRUE;
  self->reasons++;
}

static void
check_review (Survey *self, DamierGame *game, const DamierNode *node)
{
  const DamierPosition *before = &node->parent->position;
  DamierFinding finding;
  DamierExplanation why;

  if (damier_review_get_praise (game, node, &why))
    check (self, &why, before);
  if (!damier_review_get_finding (game, node, &finding))
    return;

  damier_finding_explain (&finding, &why);
  check (self, &why, before);
  if (why.claim == DAMIER_CLAIM_DRAWS)
    g_assert_cmpint (node->judged.result, ==, DAMIER_RESULT_DRAW);
  if (why.claim == DAMIER_CLAIM_LOSES)
    g_assert_cmpint (node->judged.result, ==, damier_win_for (node->position.to_move));
  damier_finding_explain_better (&finding, &why);
  check (self, &why, before);
}

static void
check_coach (Survey *self, const DamierNode *node)
{
  g_autoptr (GArray) earlier = NULL;
  DamierQuestion question = question_at (self->rules, node->parent, &earlier);
  DamierJudgement judgement;
  DamierExplanation why;

  question.nodes = self->nodes;
  question.tables = self->tables;
  g_assert_true (damier_adviser_hint (self->engine, &question, &why));
  check (self, &why, &question.position);

  g_assert_true (damier_adviser_find_threat (self->engine, &question, &why));
  g_assert_cmpint (why.start.to_move, !=, question.position.to_move);
  check (self, &why, NULL);

  g_assert_true (damier_adviser_judge (self->engine, &question, &node->move, &judgement));
  if (judgement.kind != DAMIER_JUDGED_PLAIN)
    check (self, &judgement.why, &question.position);
  if (damier_notice_find (self->rules, node, &why))
    check (self, &why, NULL);
}

static void
check_game (Survey *self, DamierGame *game, guint32 seed)
{
  review_with_tables (game, self->tables, self->nodes);
  for (DamierNode *node = node_at (game, 1); node != NULL; node = node->first_child)
    {
      check_review (self, game, node);
      if ((node->ply + seed) % COACH_STRIDE == 0)
        check_coach (self, node);
    }
}

static void
test_reasons_are_true (gconstpointer data)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  Survey self = { data, engine, g_test_thorough () ? 1000 : 300 };
  guint games = g_test_thorough () ? 200 : self.rules->is_diamond ? 5 : 15;
  guint claims = 0;

  for (guint32 seed = 1; seed <= games; seed++)
    {
      g_autoptr (DamierGame) game =
          play_at_levels (data, seed, 1 + seed % LEVELS, 1 + (seed + seed / LEVELS) % LEVELS);

      check_game (&self, game, seed);
    }

  for (DamierClaim claim = 0; claim < DAMIER_N_CLAIMS; claim++)
    claims += self.claims[claim];
  g_test_message ("%u games, %u reasons, %u kinds of claim", games, self.reasons, claims);
  g_assert_cmpuint (claims, >=, 12);
}

/* The tables of five pieces have no distances, and take too long to make for a quick test. */
static void
test_reasons_are_true_with_tables (void)
{
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  g_autoptr (DamierTables) tables = damier_tables_new (NULL);
  Survey self = { &damier_standard_rules, engine, 1000, .tables = tables };

  g_assert_true (damier_tables_make (tables, self.rules, UNASKED_PIECES, NULL, NULL, NULL));
  for (guint32 seed = 1; seed <= 200; seed++)
    {
      g_autoptr (DamierGame) game = play_at_levels (self.rules, seed, 1 + seed % 4, 1 + seed % 4);

      check_game (&self, game, seed);
    }
  g_test_message ("%u reasons, %u wins without a distance", self.reasons, self.uncounted_wins);
  g_assert_cmpuint (self.uncounted_wins, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_game ("reasons-are-true", test_reasons_are_true);
  if (g_test_thorough ())
    g_test_add_func ("/tables/reasons-are-true", test_reasons_are_true_with_tables);
  return g_test_run ();
}
