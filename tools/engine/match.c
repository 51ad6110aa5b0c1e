/* Plays two programs against each other, each opening with both colours, and prints the score. */

#include "program.h"
#include "rules/fen.h"
#include "tool.h"

#include <math.h>

/* Without a file, an opening is a few random moves after which the engine finds the game level. */
#define OPENING_PLIES 4
#define OPENING_NODES 5000
#define OPENING_SCORE 40

/* With --adjudicate, a game ends once both programs have agreed on it for so many plies. */
#define WON_SCORE 150
#define WON_PLIES 6
#define DRAWN_SCORE 8
#define DRAWN_PLIES 10

typedef struct
{
  int games;
  int milliseconds;
  int seed;
  gboolean adjudicates;
  gboolean is_verbose;
  char *openings;
} Options;

typedef struct
{
  Options options;
  const DamierRules *rules;
  Program programs[2];
  GArray *openings; /* those not yet played, or NULL */
  DamierEngine *engine;
  GRand *rand;

  guint outcomes[3];   /* the first program's losses, draws and wins */
  double pair_squares; /* the sum of the square of its share of each pair of games */
  guint plies;
} Match;

/* For how many plies in a row the scores have said each thing. */
typedef struct
{
  guint first_wins;
  guint second_wins;
  guint drawn;
} Agreement;

static DamierPosition
make_opening (Match *self)
{
  for (;;)
    {
      DamierQuestion question = { .nodes = OPENING_NODES };
      g_autoptr (DamierAnswer) answer = NULL;
      DamierHistory history;

      damier_history_start (&history, self->rules, &self->rules->start);
      for (int i = 0; i < OPENING_PLIES; i++)
        tool_play_at_random (&history, self->rand);
      damier_history_pose (&history, &question);
      answer = damier_engine_search (self->engine, &question);
      if (answer->n_lines > 0 && ABS (answer->lines[0].score) <= OPENING_SCORE)
        return history.position;
    }
}

static DamierPosition
draw_opening (Match *self)
{
  DamierPosition opening;
  guint index;

  if (self->openings == NULL)
    return make_opening (self);
  index = g_rand_int_range (self->rand, 0, (int) self->openings->len);
  opening = g_array_index (self->openings, DamierPosition, index);
  g_array_remove_index_fast (self->openings, index);
  return opening;
}

/* A level score means a draw only late in a game: from ply 36 with 12 men, or 100 with 20. */
static gboolean
is_late (const DamierRules *rules, guint ply)
{
  return ply >= rules->n_checkers * rules->n_checkers / 4;
}

/* Scores are the first program's. TRUE, with the result in `score`, when they have agreed enough.
 */
static gboolean
adjudicate (Agreement *self, gboolean may_draw, int *score)
{
  self->first_wins = *score >= WON_SCORE ? self->first_wins + 1 : 0;
  self->second_wins = *score <= -WON_SCORE ? self->second_wins + 1 : 0;
  self->drawn = ABS (*score) <= DRAWN_SCORE ? self->drawn + 1 : 0;
  if (self->drawn >= DRAWN_PLIES && may_draw)
    {
      *score = 0;
      return TRUE;
    }
  return self->first_wins >= WON_PLIES || self->second_wins >= WON_PLIES;
}

/* The sign of the result, for the first program, which plays `side`. */
static int
play_out (Match *self, DamierHistory *history, DamierSide side)
{
  Agreement agreement = { 0 };

  for (guint ply = 0;; ply++, self->plies++)
    {
      gboolean is_first = history->position.to_move == side;
      int score;

      if (damier_history_judge (history, &score))
        return CLAMP (is_first ? score : -score, -1, 1);
      if (!program_play (&self->programs[!is_first], history, self->options.milliseconds, &score))
        continue;
      score = is_first ? score : -score;
      if (self->options.adjudicates && adjudicate (&agreement, is_late (self->rules, ply), &score))
        return CLAMP (score, -1, 1);
    }
}

/* Returns the first program's points. */
static double
play_game (Match *self, const DamierPosition *opening, DamierSide side)
{
  static const char *const words[] = { "loss", "draw", "win" };
  DamierHistory history;
  int outcome;

  damier_history_start (&history, self->rules, opening);
  outcome = play_out (self, &history, side) + 1;
  self->outcomes[outcome]++;
  if (self->options.is_verbose)
    {
      g_autofree char *first = damier_fen_write (self->rules, opening);
      g_autofree char *last = damier_fen_write (self->rules, &history.position);

      g_print ("%s\t%s\t%s\t%s\t%u\n", words[outcome], side == DAMIER_BLACK ? "black" : "white",
               first, last, history.stall.plies);
    }
  return outcome / 2.0;
}

/* The two games of an opening are not independent, so the error is taken over pairs. */
static void
print_score (const Match *self, int pairs)
{
  double share = (self->outcomes[2] + self->outcomes[1] / 2.0) / (2 * pairs);
  double variance = MAX (self->pair_squares / pairs - share * share, 0) / MAX (pairs - 1, 1);

  program_print_effort (&self->programs[0]);
  program_print_effort (&self->programs[1]);
  g_print ("+%u =%u -%u: %.1f%% +/- %.1f (95%% confidence), %u plies a game\n", self->outcomes[2],
           self->outcomes[1], self->outcomes[0], 100 * share, 196 * sqrt (variance),
           self->plies / MAX (2 * pairs, 1));
}

static void
run (const DamierRules *rules, const Options *options, char **commands)
{
  g_autoptr (GArray) openings =
      options->openings != NULL ? tool_read_openings (rules, options->openings) : NULL;
  g_autoptr (DamierEngine) engine = damier_engine_new (DAMIER_ENGINE_SMALL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (options->seed);
  Match self = { *options, rules, .openings = openings, .engine = engine, .rand = rand };
  int pairs = (options->games + 1) / 2;

  if (openings != NULL && openings->len < (guint) pairs)
    tool_fail ("%s has openings for %u games only", options->openings, 2 * openings->len);

  program_start (&self.programs[0], commands[0]);
  program_start (&self.programs[1], commands[1]);
  for (int i = 0; i < pairs; i++)
    {
      DamierPosition opening = draw_opening (&self);
      double points = play_game (&self, &opening, DAMIER_BLACK);

      points += play_game (&self, &opening, DAMIER_WHITE);
      self.pair_squares += points * points / 4;
    }
  program_stop (&self.programs[0]);
  program_stop (&self.programs[1]);
  print_score (&self, pairs);
}

int
main (int argc, char **argv)
{
  Options options = { .games = 100, .milliseconds = 100, .seed = 1 };
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &options.games, "How many to play (100)", "N" },
    { "ms", 0, 0, G_OPTION_ARG_INT, &options.milliseconds, "For each move (100)", "N" },
    { "openings", 0, 0, G_OPTION_ARG_FILENAME, &options.openings,
      "Positions to start from, as FEN lines or PDN tags", "FILE" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &options.seed, "Chooses the openings (1)", "N" },
    { "adjudicate", 0, 0, G_OPTION_ARG_NONE, &options.adjudicates,
      "End a game when both programs agree on its result" },
    { "verbose", 0, 0, G_OPTION_ARG_NONE, &options.is_verbose, "Print a line for each game" },
    G_OPTION_ENTRY_NULL,
  };
  const DamierRules *rules = tool_parse (&argc, &argv, "COMMAND COMMAND", entries, 2);

  if (options.games < 1 || options.milliseconds < 1)
    tool_fail ("--games and --ms must be at least 1");
  run (rules, &options, argv + 1);
  g_free (options.openings);
  return 0;
}
