#include "learn/puzzles/trainer.h"

#include <math.h>

#define FIRST_LEVEL 500
#define LOWEST_LEVEL 200
#define HIGHEST_LEVEL 3000

/* Elo's factor starts high, so that a club player is out of the easy puzzles within ten. */
#define FIRST_FACTOR 240.0
#define LAST_FACTOR 32.0
#define TRIES_TO_HALVE_FACTOR 8.0

/* That factor would take a third of a beginner's level for one slip. */
#define GREATEST_LOSS 30

/* Puzzles are chosen so far below the level, for about two successes in three. */
#define COMFORT 100

/* What counts against a puzzle, in points of rating. */
#define COST_OF_CHANCE 120
#define COST_OF_SAME_THEME 150
#define COST_OF_SEEN 10000

#define EASIEST_DAILY 700
#define HARDEST_DAILY 1400

typedef enum
{
  UNSEEN,
  SKIPPED,
  MISSED,
  RETRIED, /* missed, and solved since, but still to come back */
  SOLVED,
  N_STATES,
} State;

static const char *const state_names[N_STATES] = { "", "skipped", "missed", "retried", "solved" };

/* Where a puzzle stands, and the turn at which it was last played. */
typedef struct
{
  State state;
  DamierComeback comeback;
  guint turn;
} Mark;

struct _DamierTrainer
{
  GArray *puzzles;
  DamierNotebook notebook;
  char *group;
  char *marks_group;
  char *levels_group;
};

DamierTrainer *
damier_trainer_new (GArray *puzzles, const DamierNotebook *notebook)
{
  DamierTrainer *self = g_new0 (DamierTrainer, 1);

  self->puzzles = puzzles;
  self->notebook = *notebook;
  self->group = g_strconcat ("Puzzles ", g_array_index (puzzles, DamierPuzzle, 0).rules->id, NULL);
  self->marks_group = g_strconcat (self->group, " played", NULL);
  self->levels_group = g_strconcat (self->group, " levels", NULL);
  return self;
}

void
damier_trainer_free (DamierTrainer *self)
{
  g_array_unref (self->puzzles);
  g_free (self->group);
  g_free (self->marks_group);
  g_free (self->levels_group);
  g_free (self);
}

const char *
damier_trainer_get_levels_group (DamierTrainer *self)
{
  return self->levels_group;
}

const char *
damier_trainer_get_prefix (DamierTrainer *self)
{
  return self->group;
}

static const DamierPuzzle *
get_puzzle (DamierTrainer *self, guint index)
{
  return &g_array_index (self->puzzles, DamierPuzzle, index);
}

static guint
parse_number (const char *text, guint fallback)
{
  guint64 number = fallback;

  if (text != NULL)
    g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, &number, NULL);
  return number > 0 ? (guint) number : fallback;
}

static guint
get_number (DamierTrainer *self, const char *key, guint fallback)
{
  g_autofree char *text = self->notebook.get (self->notebook.data, self->group, key);

  return parse_number (text, fallback);
}

static void
set_number (DamierTrainer *self, const char *key, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  self->notebook.set (self->notebook.data, self->group, key, text);
}

/* A mark of three words is from before the steps were counted: it was then retried once. */
static guint
parse_step (State state, const char *text)
{
  guint step = text != NULL ? parse_number (text, 0) : 1;

  return state == RETRIED ? MIN (step, DAMIER_N_COMEBACKS - 1) : 0;
}

static Mark
get_mark (DamierTrainer *self, const DamierPuzzle *puzzle)
{
  g_autofree char *text = self->notebook.get (self->notebook.data, self->marks_group, puzzle->id);
  g_auto (GStrv) words = text != NULL ? g_strsplit (text, " ", -1) : NULL;

  if (words != NULL && g_strv_length (words) >= 3)
    for (State state = SKIPPED; state < N_STATES; state++)
      if (g_str_equal (words[0], state_names[state]))
        return (Mark){ state,
                       { parse_step (state, words[3]), parse_number (words[1], 0) },
                       parse_number (words[2], 0) };
  return (Mark){ UNSEEN };
}

static void
set_mark (DamierTrainer *self, const DamierPuzzle *puzzle, Mark mark)
{
  g_autofree char *text = g_strdup_printf ("%s %u %u %u", state_names[mark.state],
                                           mark.comeback.day, mark.turn, mark.comeback.step);

  self->notebook.set (self->notebook.data, self->marks_group, puzzle->id, text);
}

const DamierPuzzle *
damier_trainer_find (DamierTrainer *self, const char *id)
{
  for (guint i = 0; i < self->puzzles->len; i++)
    if (g_strcmp0 (get_puzzle (self, i)->id, id) == 0)
      return get_puzzle (self, i);
  return NULL;
}

static int
find_mean_rating (DamierTrainer *self, const DamierTheme *theme)
{
  guint sum = 0;
  guint count = 0;

  for (guint i = 0; i < self->puzzles->len; i++)
    if (get_puzzle (self, i)->theme == theme)
      {
        sum += get_puzzle (self, i)->rating;
        count++;
      }
  return (int) (sum / MAX (count, 1));
}

static int
compare_themes (gconstpointer a, gconstpointer b, gpointer self)
{
  return find_mean_rating (self, *(const DamierTheme *const *) a) -
         find_mean_rating (self, *(const DamierTheme *const *) b);
}

GPtrArray *
damier_trainer_list_themes (DamierTrainer *self)
{
  GPtrArray *themes = g_ptr_array_new ();

  for (guint i = 0; i < self->puzzles->len; i++)
    if (!g_ptr_array_find (themes, get_puzzle (self, i)->theme, NULL))
      g_ptr_array_add (themes, (gpointer) get_puzzle (self, i)->theme);
  g_ptr_array_sort_with_data (themes, compare_themes, self);
  return themes;
}

DamierTally
damier_trainer_tally (DamierTrainer *self, const DamierTheme *theme)
{
  DamierTally tally = { 0 };

  for (guint i = 0; i < self->puzzles->len; i++)
    if (theme == NULL || get_puzzle (self, i)->theme == theme)
      {
        State state = get_mark (self, get_puzzle (self, i)).state;

        tally.total++;
        tally.solved += state >= RETRIED;
        tally.mastered += state == SOLVED;
        tally.missed += state == MISSED;
      }
  return tally;
}

guint
damier_trainer_get_level (DamierTrainer *self)
{
  guint level = get_number (self, "level", FIRST_LEVEL);

  return CLAMP (level, LOWEST_LEVEL, HIGHEST_LEVEL);
}

gboolean
damier_trainer_has_begun (DamierTrainer *self)
{
  return get_number (self, "turn", 0) > 0;
}

static gboolean
is_owed (Mark mark)
{
  return mark.state == MISSED || mark.state == RETRIED;
}

gboolean
damier_trainer_is_owed (DamierTrainer *self, const DamierPuzzle *puzzle)
{
  return is_owed (get_mark (self, puzzle));
}

GPtrArray *
damier_trainer_list_owed (DamierTrainer *self)
{
  GPtrArray *owed = g_ptr_array_new ();

  for (guint i = 0; i < self->puzzles->len; i++)
    if (damier_trainer_is_owed (self, get_puzzle (self, i)))
      g_ptr_array_add (owed, (gpointer) get_puzzle (self, i));
  return owed;
}

DamierComeback
damier_trainer_get_comeback (DamierTrainer *self, const DamierPuzzle *puzzle)
{
  return get_mark (self, puzzle).comeback;
}

static gboolean
is_due (Mark mark, guint today)
{
  return is_owed (mark) && damier_comeback_count_days_left (mark.comeback, today) == 0;
}

/* What is known when a puzzle is to be chosen. */
typedef struct
{
  guint today;
  guint turn;
  int target;
  const DamierTheme *last_theme;
  gboolean may_come_back;
} Choice;

/* Varies the choice from turn to turn, without changing it within one. */
static guint
draw_lot (const DamierPuzzle *puzzle, guint turn)
{
  return ((g_str_hash (puzzle->id) ^ turn * 0x85ebca6bU) * 0x9e3779b1U >> 16) % COST_OF_CHANCE;
}

/* The cheapest is chosen: first what is due, then the new, then the rest, and the oldest of each.
 */
static gint64
find_cost (const Choice *choice, const DamierPuzzle *puzzle, Mark mark)
{
  if (choice->may_come_back && is_due (mark, choice->today))
    return (gint64) G_MININT + mark.turn;
  if (mark.state != UNSEEN)
    return (gint64) COST_OF_SEEN + mark.turn;
  return ABS ((int) puzzle->rating - choice->target) + draw_lot (puzzle, choice->turn) +
         (puzzle->theme == choice->last_theme ? COST_OF_SAME_THEME : 0);
}

const DamierPuzzle *
damier_trainer_choose (DamierTrainer *self, const DamierTheme *theme, guint today)
{
  g_autofree char *last = self->notebook.get (self->notebook.data, self->group, "last-theme");
  Choice choice = {
    .today = today,
    .turn = get_number (self, "turn", 0),
    .target = (int) damier_trainer_get_level (self) - COMFORT,
    .last_theme = damier_theme_find (last),
  };
  const DamierPuzzle *best = NULL;
  gint64 lowest = G_MAXINT64;

  /* Never two in a row, so that a bad day does not become a wall of old misses. */
  choice.may_come_back = get_number (self, "last-comeback", 0) != choice.turn;
  for (guint i = 0; i < self->puzzles->len; i++)
    if (theme == NULL || get_puzzle (self, i)->theme == theme)
      {
        const DamierPuzzle *puzzle = get_puzzle (self, i);
        gint64 cost = find_cost (&choice, puzzle, get_mark (self, puzzle));

        best = cost < lowest ? puzzle : best;
        lowest = MIN (lowest, cost);
      }
  return best;
}

const DamierPuzzle *
damier_trainer_choose_missed (DamierTrainer *self)
{
  const DamierPuzzle *oldest = NULL;
  guint turn = G_MAXUINT;

  for (guint i = 0; i < self->puzzles->len; i++)
    {
      Mark mark = get_mark (self, get_puzzle (self, i));

      if (mark.state == MISSED && mark.turn < turn)
        {
          oldest = get_puzzle (self, i);
          turn = mark.turn;
        }
    }
  return oldest;
}

static void
note_level (DamierTrainer *self, guint today, int level)
{
  g_autofree char *day = g_strdup_printf ("%u", today);
  g_autofree char *text = g_strdup_printf ("%d", level);

  self->notebook.set (self->notebook.data, self->levels_group, day, text);
}

static int
rate_try (DamierTrainer *self, const DamierPuzzle *puzzle, gboolean is_solved, guint today)
{
  int level = (int) damier_trainer_get_level (self);
  guint tries = get_number (self, "rated", 0);
  double factor = MAX (LAST_FACTOR, FIRST_FACTOR / (1 + tries / TRIES_TO_HALVE_FACTOR));
  double chances = 1 / (1 + pow (10, ((int) puzzle->rating - level) / 400.0));
  int after = level + (int) lround (factor * ((is_solved ? 1 : 0) - chances));

  after = MAX (after, level - GREATEST_LOSS);
  after = CLAMP (after, LOWEST_LEVEL, HIGHEST_LEVEL);
  set_number (self, "level", (guint) after);
  set_number (self, "rated", tries + 1);
  note_level (self, today, after);
  return after - level;
}

static Mark
mark_try (Mark mark, DamierTry try, guint today, guint turn)
{
  DamierComeback comeback = { 0, today };

  if (is_owed (mark))
    comeback = damier_comeback_after_try (mark.comeback, try, today);
  if (try == DAMIER_TRY_MISSED)
    return (Mark){ MISSED, comeback, turn };
  if (try == DAMIER_TRY_SKIPPED)
    return (Mark){ MAX (mark.state, SKIPPED), comeback, turn };
  return (Mark){ is_owed (mark) && !damier_comeback_is_learned (comeback) ? RETRIED : SOLVED,
                 comeback, turn };
}

int
damier_trainer_record (DamierTrainer *self, const DamierPuzzle *puzzle, DamierTry try, guint today)
{
  Mark mark = get_mark (self, puzzle);
  guint turn = get_number (self, "turn", 0) + 1;

  set_mark (self, puzzle, mark_try (mark, try, today, turn));
  set_number (self, "turn", turn);
  self->notebook.set (self->notebook.data, self->group, "last-theme", puzzle->theme->id);
  if (is_owed (mark))
    set_number (self, "last-comeback", turn);
  if (mark.state > SKIPPED || try == DAMIER_TRY_SKIPPED)
    return 0;
  return rate_try (self, puzzle, try == DAMIER_TRY_SOLVED, today);
}

/* Ids are hashes, so their order is as good as shuffled, and none comes twice before all have. */
const DamierPuzzle *
damier_trainer_get_daily (DamierTrainer *self, guint day)
{
  g_autoptr (GPtrArray) fitting = g_ptr_array_new ();

  for (guint i = 0; i < self->puzzles->len; i++)
    if (get_puzzle (self, i)->rating >= EASIEST_DAILY &&
        get_puzzle (self, i)->rating <= HARDEST_DAILY)
      g_ptr_array_add (fitting, (gpointer) get_puzzle (self, i));
  return fitting->len > 0 ? fitting->pdata[day % fitting->len] : get_puzzle (self, 0);
}

gboolean
damier_trainer_is_daily_done (DamierTrainer *self, guint today)
{
  return get_number (self, "daily-day", 0) == today;
}

guint
damier_trainer_get_streak (DamierTrainer *self, guint today)
{
  return get_number (self, "daily-day", 0) + 1 >= today ? get_number (self, "daily-streak", 0) : 0;
}

void
damier_trainer_finish_daily (DamierTrainer *self, guint today)
{
  if (damier_trainer_is_daily_done (self, today))
    return;
  set_number (self, "daily-streak", damier_trainer_get_streak (self, today) + 1);
  set_number (self, "daily-day", today);
}
