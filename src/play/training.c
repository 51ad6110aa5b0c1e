#include "play/training.h"

static char *
read_note (gpointer progress, const char *group, const char *key)
{
  return damier_progress_get_string (progress, group, key);
}

static void
write_note (gpointer progress, const char *group, const char *key, const char *value)
{
  damier_progress_set_string (progress, group, key, value);
}

DamierTrainer *
damier_training_get_trainer (DamierProgress *progress, const DamierRules *rules)
{
  const DamierRules *game = damier_rules_get_game (rules);
  g_autofree char *key = g_strconcat ("damier-trainer-", game->id, NULL);
  DamierTrainer *trainer = g_object_get_data (G_OBJECT (progress), key);

  if (trainer == NULL)
    {
      trainer = damier_trainer_new (damier_puzzles_load (game),
                                    &(DamierNotebook){ read_note, write_note, progress });
      g_object_set_data_full (G_OBJECT (progress), key, trainer,
                              (GDestroyNotify) damier_trainer_free);
    }
  return trainer;
}

guint
damier_training_get_today (void)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_time_t (&date, time (NULL));
  return g_date_get_julian (&date);
}

void
damier_training_save_attempt (DamierProgress *progress, DamierAttempt *attempt)
{
  g_autofree char *saved = damier_attempt_save (attempt);

  damier_progress_set_string (progress, DAMIER_PUZZLES_PAGE_GROUP, "attempt", saved);
}

void
damier_training_restore_attempt (DamierProgress *progress, DamierAttempt *attempt)
{
  g_autofree char *saved =
      damier_progress_get_string (progress, DAMIER_PUZZLES_PAGE_GROUP, "attempt");

  damier_attempt_restore (attempt, saved);
}
