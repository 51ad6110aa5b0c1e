#include "config.h"

#include "play/puzzle-series.h"

#include <glib/gi18n.h>

#include "play/training.h"

#define GROUP DAMIER_PUZZLES_PAGE_GROUP

/* Below this level a miss is not shown to cost anything, although it brings easier puzzles. */
#define FIRST_LEVEL_TO_SEE_A_DROP 900

void
damier_puzzle_series_init (DamierPuzzleSeries *self,
                           DamierProgress *progress,
                           const DamierRules *rules,
                           const char *name)
{
  *self = (DamierPuzzleSeries){ progress, damier_training_get_trainer (progress, rules),
                                g_intern_string (name) };
}

gboolean
damier_puzzle_series_is (const DamierPuzzleSeries *self, const char *name)
{
  return g_str_equal (self->name, name);
}

static const DamierPuzzle *
choose_puzzle (DamierPuzzleSeries *self, guint today)
{
  if (damier_puzzle_series_is (self, DAMIER_SERIES_DAILY))
    return damier_trainer_get_daily (self->trainer, today);
  if (damier_puzzle_series_is (self, DAMIER_SERIES_MISSED))
    return damier_trainer_choose_missed (self->trainer);
  return damier_trainer_choose (self->trainer, damier_theme_find (self->name), today);
}

static gboolean
record (DamierPuzzleSeries *self, DamierTry try, guint today)
{
  if (self->is_recorded)
    return FALSE;
  self->is_recorded = TRUE;
  self->change = damier_trainer_record (self->trainer, self->puzzle, try, today);
  damier_progress_set_boolean (self->progress, GROUP, "recorded", TRUE);
  return TRUE;
}

gboolean
damier_puzzle_series_note (DamierPuzzleSeries *self, DamierAttempt *attempt, guint today)
{
  gboolean is_solved = damier_attempt_is_solved (attempt);
  gboolean is_clean = damier_attempt_is_clean (attempt);
  gboolean is_decided = (is_solved || !is_clean) &&
                        record (self, is_clean ? DAMIER_TRY_SOLVED : DAMIER_TRY_MISSED, today);

  if (is_solved && self->puzzle == damier_trainer_get_daily (self->trainer, self->day))
    damier_trainer_finish_daily (self->trainer, self->day);
  damier_training_save_attempt (self->progress, attempt);
  return is_decided;
}

static DamierAttempt *
attempt_puzzle (const DamierPuzzle *puzzle)
{
  g_autoptr (DamierTask) task = damier_puzzle_pose (puzzle);

  return damier_attempt_new (task, NULL);
}

static DamierAttempt *
pose (DamierPuzzleSeries *self, DamierAttempt *attempt, gboolean is_recorded, guint today)
{
  self->day = today;
  self->is_recorded = is_recorded;
  self->change = 0;
  damier_progress_set_string (self->progress, GROUP, "game", self->puzzle->rules->id);
  damier_progress_set_string (self->progress, GROUP, "series", self->name);
  damier_progress_set_string (self->progress, GROUP, "puzzle", self->puzzle->id);
  damier_progress_set_boolean (self->progress, GROUP, "recorded", is_recorded);
  damier_training_save_attempt (self->progress, attempt);
  return attempt;
}

static DamierAttempt *
pose_another (DamierPuzzleSeries *self, guint today)
{
  const DamierPuzzle *puzzle = choose_puzzle (self, today);

  if (puzzle == NULL || puzzle == self->puzzle)
    return NULL;
  self->puzzle = puzzle;
  return pose (self, attempt_puzzle (puzzle), FALSE, today);
}

DamierAttempt *
damier_puzzle_series_next (DamierPuzzleSeries *self, guint today)
{
  if (self->puzzle != NULL)
    record (self, DAMIER_TRY_SKIPPED, today);
  return pose_another (self, today);
}

DamierAttempt *
damier_puzzle_series_resume (DamierPuzzleSeries *self, DamierProgress *progress, guint today)
{
  g_autofree char *game = damier_progress_get_string (progress, GROUP, "game");
  g_autofree char *name = damier_progress_get_string (progress, GROUP, "series");
  g_autofree char *id = damier_progress_get_string (progress, GROUP, "puzzle");
  const DamierRules *rules = game != NULL ? damier_rules_find (game) : NULL;
  g_autoptr (DamierAttempt) attempt = NULL;

  if (rules == NULL || name == NULL)
    return NULL;
  damier_puzzle_series_init (self, progress, rules, name);
  self->puzzle = damier_trainer_find (self->trainer, id);
  if (self->puzzle == NULL || (damier_puzzle_series_is (self, DAMIER_SERIES_DAILY) &&
                               self->puzzle != choose_puzzle (self, today)))
    return pose_another (self, today);

  attempt = attempt_puzzle (self->puzzle);
  damier_training_restore_attempt (progress, attempt);
  if (damier_attempt_is_solved (attempt))
    return pose_another (self, today);
  return pose (self, g_steal_pointer (&attempt),
               damier_progress_get_boolean (progress, GROUP, "recorded"), today);
}

/* The theme would give the answer away, so it waits until the end unless the solver chose it. */
const char *
damier_puzzle_series_get_title (const DamierPuzzleSeries *self, gboolean is_solved)
{
  if (damier_puzzle_series_is (self, DAMIER_SERIES_DAILY))
    return _ ("Puzzle of the Day");
  if (is_solved || damier_puzzle_series_is (self, self->puzzle->theme->id))
    return damier_theme_get_name (self->puzzle->theme);
  if (!self->is_recorded && damier_trainer_is_owed (self->trainer, self->puzzle))
    return _ ("Second Chance");
  return _ ("Puzzle");
}

static guint
get_level_before (const DamierPuzzleSeries *self)
{
  return (guint) ((int) damier_trainer_get_level (self->trainer) - self->change);
}

static int
get_shown_change (const DamierPuzzleSeries *self)
{
  return get_level_before (self) < FIRST_LEVEL_TO_SEE_A_DROP ? MAX (self->change, 0) : self->change;
}

char *
damier_puzzle_series_describe_level (const DamierPuzzleSeries *self)
{
  GString *text = g_string_new (NULL);
  int change = get_shown_change (self);

  /* Translators: %s is the difficulty of the puzzle. */
  g_string_printf (text, _ ("%s · Your level: %u"), damier_rating_describe (self->puzzle->rating),
                   get_level_before (self) + change);
  if (change != 0)
    g_string_append_printf (text, "\u00a0(%s%d)", change > 0 ? "+" : "−", ABS (change));
  return g_string_free (text, FALSE);
}

char *
damier_puzzle_series_describe_outcome (const DamierPuzzleSeries *self, guint today)
{
  if (get_shown_change (self) < 0)
    return g_strdup (_ ("Your level dips a little, to bring easier puzzles."));
  if (!damier_trainer_is_owed (self->trainer, self->puzzle))
    return NULL;
  return damier_comeback_describe (damier_trainer_get_comeback (self->trainer, self->puzzle),
                                   today);
}
