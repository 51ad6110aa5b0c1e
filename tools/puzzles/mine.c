/* Tops up a file of puzzles from the engine's games against itself. The puzzles already there stay,
 * with their ids, as long as they are still true. */

#include "../engine/tool.h"
#include "candidate.h"
#include "rating.h"

#include "learn/material.h"

#define GLANCE_NODES 2500
#define RANDOM_PLIES 4
#define MISTAKE 40

/* Until then a game with pieces removed does not look like one that was played. */
#define FIRST_PLY 8

/* After a find, so that the next is not the same idea a move later. */
#define PLIES_TO_REST 12

#define MAX_IDLE_PLIES 24
#define HOPELESS_LEAD 4

typedef struct
{
  const DamierRules *rules;
  const Plan *plan;
  DamierEngine *engine;
  GRand *rand;
  GArray *puzzles;
  GArray *counts;    /* guint: the puzzles found for each quota */
  GHashTable *known; /* ids and solutions */
} Mine;

static guint *
get_count (Mine *self, const Quota *quota)
{
  return &g_array_index (self->counts, guint, quota - self->plan->quotas);
}

static gboolean
is_open (Mine *self, const Quota *quota)
{
  return *get_count (self, quota) < quota->wanted;
}

/* The solver's moves as he sees them, so that one trick is not kept twice, in either colour. */
static char *
describe_solution (const DamierPuzzle *puzzle, const Survey *survey)
{
  GString *text = g_string_new (puzzle->theme->id);
  DamierSquare turn = puzzle->start.to_move == DAMIER_BLACK ? 0 : DAMIER_N_SQUARES - 1;

  if (survey->length == 0)
    g_string_append (text, puzzle->id);
  for (guint i = 0; i < survey->length; i += 2)
    for (guint j = 0; j < survey->line[i].length; j++)
      g_string_append_printf (text, " %d", survey->line[i].squares[j] ^ turn);
  return g_string_free (text, FALSE);
}

static gboolean
keep (Mine *self, const DamierPuzzle *puzzle, const Survey *survey, gboolean is_old)
{
  gboolean is_new_trick = g_hash_table_add (self->known, describe_solution (puzzle, survey));

  if (!g_hash_table_add (self->known, g_strdup (puzzle->id)) || !(is_new_trick || is_old))
    return FALSE;
  g_array_append_val (self->puzzles, *puzzle);
  return TRUE;
}

static void
count_old (Mine *self, const DamierPuzzle *puzzle)
{
  for (const Quota *quota = self->plan->quotas; quota->theme != NULL; quota++)
    if (g_str_equal (quota->theme, puzzle->theme->id) && quota->goal == puzzle->goal.kind &&
        quota->moves == puzzle->goal.moves && is_open (self, quota) &&
        quota_allows (quota, &puzzle->start))
      {
        ++*get_count (self, quota);
        return;
      }
}

static void
read_old (Mine *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) old = NULL;
  g_autofree char *text = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return;
  if (g_file_get_contents (path, &text, NULL, &error))
    old = damier_puzzles_read (self->rules, text, &error);
  if (old == NULL)
    tool_fail ("%s: %s", path, error->message);

  for (guint i = 0; i < old->len; i++)
    {
      DamierPuzzle *puzzle = &g_array_index (old, DamierPuzzle, i);
      g_autoptr (Survey) survey = survey_new (puzzle);

      if (!survey_proves (survey, puzzle))
        {
          g_printerr ("%s is no longer true, and is dropped\n", puzzle->id);
          continue;
        }
      puzzle->rating = rating_estimate (puzzle, survey);
      if (keep (self, puzzle, survey, TRUE))
        count_old (self, puzzle);
    }
}

static gboolean
examine (Mine *self, const DamierQuestion *question, const DamierAnswer *glance)
{
  g_autoptr (Candidate) candidate = candidate_new (self->plan, self->engine, question, glance);

  for (const Quota *quota = self->plan->quotas; quota->theme != NULL; quota++)
    {
      DamierPuzzle puzzle;
      const Survey *survey =
          is_open (self, quota) ? candidate_try (candidate, quota, &puzzle) : NULL;

      if (survey != NULL && keep (self, &puzzle, survey, FALSE))
        {
          ++*get_count (self, quota);
          return TRUE;
        }
    }
  return FALSE;
}

/* With no past: a puzzle has none. */
static DamierQuestion
ask_at_a_glance (Mine *self, const DamierPosition *position)
{
  return (DamierQuestion){ self->rules, *position, .nodes = GLANCE_NODES, .n_lines = G_MAXUINT };
}

static gboolean
is_wanted (Mine *self, const DamierPosition *position, const DamierMove *line, guint length)
{
  Preview preview = { self->rules, position, line, length };

  for (const Quota *quota = self->plan->quotas; quota->theme != NULL; quota++)
    if (is_open (self, quota) && preview_fits (&preview, quota))
      return TRUE;
  return FALSE;
}

/* Most puzzles lie one mistake away from the game that is played. */
static gboolean
examine_mistakes (Mine *self, const DamierPosition *position, const DamierAnswer *glance)
{
  for (guint i = 1; i < glance->n_lines && self->plan->has_forcing_lines; i++)
    {
      const DamierLine *line = &glance->lines[i];
      g_autoptr (DamierAnswer) reply = NULL;
      DamierQuestion question;
      DamierPosition after;

      damier_rules_play (self->rules, position, &line->moves[0], &after, NULL);
      if (glance->lines[0].score - line->score < MISTAKE ||
          !is_wanted (self, &after, line->moves + 1, line->length - 1))
        continue;
      question = ask_at_a_glance (self, &after);
      reply = damier_engine_search (self->engine, &question);
      if (examine (self, &question, reply))
        return TRUE;
    }
  return FALSE;
}

static const DamierMove *
choose_move (Mine *self, const DamierAnswer *glance, int noise)
{
  const DamierLine *best = glance->lines;
  int highest = G_MININT;

  for (guint i = 0; i < glance->n_lines; i++)
    {
      int score = glance->lines[i].score + g_rand_int_range (self->rand, -noise, noise + 1);

      best = score > highest ? &glance->lines[i] : best;
      highest = MAX (highest, score);
    }
  return &best->moves[0];
}

static void
open_game (Mine *self, DamierHistory *history)
{
  int most = (int) self->plan->max_removed;
  int removed = g_rand_int_range (self->rand, -most, most + 1); /* none in half the games */
  DamierPosition start = self->rules->start;

  for (DamierSide side = DAMIER_BLACK; side <= DAMIER_WHITE; side++)
    while ((int) damier_squares_count (start.pieces[side]) >
           (int) self->rules->n_checkers - removed)
      {
        DamierSquare square = (DamierSquare) g_rand_int_range (self->rand, 0, DAMIER_N_SQUARES);

        if (damier_squares_have (start.pieces[side], square))
          damier_position_clear (&start, square);
      }
  damier_history_start (history, self->rules, &start);
  for (guint i = 0; i < RANDOM_PLIES; i++)
    tool_play_at_random (history, self->rand);
}

static gboolean
goes_on (const DamierHistory *history)
{
  int score;

  return !damier_history_judge (history, &score) && history->stall.plies < MAX_IDLE_PLIES &&
         ABS (damier_material_weigh (history->rules, &history->position, DAMIER_BLACK)) <
             HOPELESS_LEAD;
}

static void
play_game (Mine *self)
{
  int noise = g_rand_int_range (self->rand, 0, (int) self->plan->max_noise + 1);
  guint next_look = FIRST_PLY;
  DamierHistory history;

  open_game (self, &history);
  for (guint ply = RANDOM_PLIES; goes_on (&history); ply++)
    {
      DamierQuestion question = ask_at_a_glance (self, &history.position);
      g_autoptr (DamierAnswer) glance = damier_engine_search (self->engine, &question);

      if (ply >= next_look &&
          (examine (self, &question, glance) || examine_mistakes (self, &history.position, glance)))
        next_look = ply + PLIES_TO_REST;
      damier_history_play (&history, choose_move (self, glance, noise));
    }
}

static gboolean
is_done (Mine *self)
{
  for (const Quota *quota = self->plan->quotas; quota->theme != NULL; quota++)
    if (is_open (self, quota))
      return FALSE;
  return TRUE;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp (((const DamierPuzzle *) a)->id, ((const DamierPuzzle *) b)->id);
}

static void
write_puzzles (Mine *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_array_sort (self->puzzles, compare_ids);
  text = damier_puzzles_write (self->puzzles);
  if (!g_file_set_contents (path, text, -1, &error))
    tool_fail ("%s", error->message);
  for (const Quota *quota = self->plan->quotas; quota->theme != NULL; quota++)
    if (is_open (self, quota))
      g_print ("%s in %u: only %u of %u\n", quota->theme, quota->moves, *get_count (self, quota),
               quota->wanted);
}

static void
start_mine (Mine *self, const DamierRules *rules, guint32 seed)
{
  *self = (Mine){
    .rules = rules,
    .plan = plan_find (rules),
    .engine = damier_engine_new (DAMIER_ENGINE_SMALL),
    .rand = g_rand_new_with_seed (seed),
    .puzzles = g_array_new (FALSE, FALSE, sizeof (DamierPuzzle)),
    .counts = g_array_new (FALSE, TRUE, sizeof (guint)),
    .known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };
  if (self->plan == NULL)
    tool_fail ("plan.c has no plan for %s", rules->id);
  for (const Quota *quota = self->plan->quotas; quota->theme != NULL; quota++)
    g_array_set_size (self->counts, self->counts->len + 1);
}

static void
clear_mine (Mine *self)
{
  damier_engine_free (self->engine);
  g_rand_free (self->rand);
  g_array_unref (self->puzzles);
  g_array_unref (self->counts);
  g_hash_table_unref (self->known);
}

int
main (int argc, char **argv)
{
  int max_games = 1000;
  int seed = 1;
  const GOptionEntry options[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &max_games, "The most games to play (1000)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Another gives other games (1)", "N" },
    { NULL },
  };
  const DamierRules *rules = tool_parse (&argc, &argv, "FILE", options, 1);
  int games = 0;
  Mine mine;

  start_mine (&mine, rules, (guint32) seed);
  read_old (&mine, argv[1]);
  for (; games < max_games && !is_done (&mine); games++)
    play_game (&mine);
  write_puzzles (&mine, argv[1]);
  g_print ("%s: %u puzzles, after %d games\n", argv[1], mine.puzzles->len, games);
  clear_mine (&mine);
  return 0;
}
