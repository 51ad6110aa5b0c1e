#include "config.h"

#include "play/report.h"

#include <glib/gi18n.h>

#include "model/players.h"
#include "play/course-record.h"
#include "play/problem-marks.h"
#include "play/training.h"
#include "play/victories.h"

/* A theme is judged from so many puzzles, by the share of them that is solved. */
#define TRIES_TO_JUDGE 3
#define STRONG_SHARE 0.75
#define WEAK_SHARE 0.5

static char *
name_group (const DamierRules *rules)
{
  return g_strconcat ("Results ", damier_rules_get_game (rules)->id, NULL);
}

static guint
read_count (DamierProgress *progress, const char *group, const char *outcome, guint level)
{
  g_autofree char *key = g_strdup_printf ("%s-%u", outcome, level);

  return (guint) CLAMP (damier_progress_get_int (progress, group, key, 0), 0, G_MAXUINT16);
}

void
damier_report_count_game (DamierProgress *progress, DamierGame *game)
{
  DamierResult result = damier_game_get_outcome (game).result;
  g_autofree char *group = name_group (damier_game_get_rules (game));
  g_autofree char *key = NULL;
  const char *outcome = "draws";
  DamierSide computer;
  guint level;

  if (!damier_game_find_computer (game, &computer) || !damier_game_is_full (game))
    return;
  if (result != DAMIER_RESULT_DRAW)
    outcome = result == damier_win_for (computer) ? "losses" : "wins";
  level = MIN (damier_game_get_level (game, computer), DAMIER_N_LEVELS);
  key = g_strdup_printf ("%s-%u", outcome, level);
  damier_progress_set_int (progress, group, key,
                           (int) read_count (progress, group, outcome, level) + 1);
}

static void
add_results (DamierReport *self, DamierProgress *progress, const DamierRules *rules)
{
  g_autofree char *group = name_group (rules);

  for (guint level = 1; level <= DAMIER_N_LEVELS; level++)
    {
      DamierResults *results = &self->results[level];

      results->wins = read_count (progress, group, "wins", level);
      results->draws = read_count (progress, group, "draws", level);
      results->losses = read_count (progress, group, "losses", level);
      self->results[0].wins += results->wins;
      self->results[0].draws += results->draws;
      self->results[0].losses += results->losses;
      if (results->wins > 0 || damier_victories_has (progress, rules, level))
        self->best_level = level;
    }
}

static void
add_lessons (DamierReport *self, DamierProgress *progress, const DamierRules *rules)
{
  const DamierCourse *course = damier_course_get (rules);

  self->n_lessons = course->lessons->len;
  for (guint i = 0; i < course->lessons->len; i++)
    self->lessons_done += damier_record_score (progress, course->lessons->pdata[i]).is_done;
}

static int
compare_days (gconstpointer a, gconstpointer b)
{
  return (int) ((const DamierLevelPoint *) a)->day - (int) ((const DamierLevelPoint *) b)->day;
}

static void
add_levels (DamierReport *self, DamierProgress *progress, DamierTrainer *trainer)
{
  const char *group = damier_trainer_get_levels_group (trainer);
  g_auto (GStrv) days = damier_progress_list_keys (progress, group);

  for (char **day = days; *day != NULL; day++)
    {
      int level = damier_progress_get_int (progress, group, *day, 0);
      guint64 number;

      if (level > 0 && g_ascii_string_to_unsigned (*day, 10, 1, 1 << 21, &number, NULL))
        g_array_append_vals (self->levels, &(DamierLevelPoint){ (guint) number, (guint) level }, 1);
    }
  g_array_sort (self->levels, compare_days);
  if (damier_trainer_has_begun (trainer))
    self->puzzle_level = damier_trainer_get_level (trainer);
}

static int
compare_shares (gconstpointer first, gconstpointer second, gpointer sign)
{
  const DamierThemeScore *a = first;
  const DamierThemeScore *b = second;
  int lead = (int) (a->solved * b->tried) - (int) (b->solved * a->tried);

  return lead != 0 ? lead * GPOINTER_TO_INT (sign) : (int) b->tried - (int) a->tried;
}

static void
keep_first (GArray *scores, int sign)
{
  g_array_sort_with_data (scores, compare_shares, GINT_TO_POINTER (sign));
  g_array_set_size (scores, MIN (scores->len, DAMIER_MAX_REPORTED_THEMES));
}

static void
add_themes (DamierReport *self, DamierTrainer *trainer)
{
  g_autoptr (GPtrArray) themes = damier_trainer_list_themes (trainer);

  for (guint i = 0; i < themes->len; i++)
    {
      DamierTally tally = damier_trainer_tally (trainer, themes->pdata[i]);
      DamierThemeScore score = { themes->pdata[i], tally.mastered, tally.solved + tally.missed };

      if (score.tried >= TRIES_TO_JUDGE && score.solved >= STRONG_SHARE * score.tried)
        g_array_append_val (self->strong, score);
      else if (score.tried >= TRIES_TO_JUDGE && score.solved <= WEAK_SHARE * score.tried)
        g_array_append_val (self->weak, score);
    }
  keep_first (self->strong, -1);
  keep_first (self->weak, 1);
}

DamierReport *
damier_report_new (DamierProgress *progress, const DamierRules *rules)
{
  DamierTrainer *trainer = damier_training_get_trainer (progress, rules);
  DamierReport *self = g_new0 (DamierReport, 1);

  self->levels = g_array_new (FALSE, FALSE, sizeof (DamierLevelPoint));
  self->strong = g_array_new (FALSE, FALSE, sizeof (DamierThemeScore));
  self->weak = g_array_new (FALSE, FALSE, sizeof (DamierThemeScore));
  add_lessons (self, progress, rules);
  add_results (self, progress, rules);
  add_levels (self, progress, trainer);
  add_themes (self, trainer);
  self->puzzles_solved = damier_trainer_tally (trainer, NULL).solved;
  self->problems_solved = damier_problems_count_solved (progress, rules);
  return self;
}

void
damier_report_free (DamierReport *self)
{
  g_array_unref (self->levels);
  g_array_unref (self->strong);
  g_array_unref (self->weak);
  g_free (self);
}

char *
damier_results_describe (DamierResults self)
{
  g_autofree char *wins = g_strdup_printf (ngettext ("%u win", "%u wins", self.wins), self.wins);
  g_autofree char *draws =
      g_strdup_printf (ngettext ("%u draw", "%u draws", self.draws), self.draws);
  g_autofree char *losses =
      g_strdup_printf (ngettext ("%u loss", "%u losses", self.losses), self.losses);

  return g_strjoin (" · ", wins, draws, losses, NULL);
}
