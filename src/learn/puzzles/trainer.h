/* Chooses one game's puzzles for one solver, and keeps his record. It follows his level, brings
 * back what he missed, and has a puzzle for each day. Days are GDate's Julian days. */

#pragma once

#include "learn/puzzles/comeback.h"
#include "learn/puzzles/puzzle.h"

/* Where the record is kept. A trainer remembers nothing else, so the record may change under it. */
typedef struct
{
  char *(*get) (gpointer data, const char *group, const char *key);
  void (*set) (gpointer data, const char *group, const char *key, const char *value);
  gpointer data;
} DamierNotebook;

typedef struct
{
  guint total;
  guint solved;
  guint mastered; /* solved at the first try, or each time that it came back */
  guint missed;   /* and not solved since */
} DamierTally;

typedef struct _DamierTrainer DamierTrainer;

/* Takes `puzzles`, of which there is at least one, all of one game. */
DamierTrainer *damier_trainer_new (GArray *puzzles, const DamierNotebook *notebook);
void damier_trainer_free (DamierTrainer *self);

/* What the names of its groups in the notebook start with. */
const char *damier_trainer_get_prefix (DamierTrainer *self);

/* The group that has, under each day with a first try, the level that it ended on. */
const char *damier_trainer_get_levels_group (DamierTrainer *self);

/* NULL for an unknown id. */
const DamierPuzzle *damier_trainer_find (DamierTrainer *self, const char *id);

/* The DamierThemes that have puzzles, the easiest first. */
GPtrArray *damier_trainer_list_themes (DamierTrainer *self);

/* Of one theme, or of all with NULL. */
DamierTally damier_trainer_tally (DamierTrainer *self, const DamierTheme *theme);

guint damier_trainer_get_level (DamierTrainer *self);
gboolean damier_trainer_has_begun (DamierTrainer *self);

/* The next puzzle of one theme, or of any with NULL. It stays the same until something is recorded.
 * NULL only for a theme that has no puzzle. */
const DamierPuzzle *
damier_trainer_choose (DamierTrainer *self, const DamierTheme *theme, guint today);

/* The missed puzzle that has waited longest, or NULL. */
const DamierPuzzle *damier_trainer_choose_missed (DamierTrainer *self);

/* Whether he missed it once, and has still to show that he knows it. */
gboolean damier_trainer_is_owed (DamierTrainer *self, const DamierPuzzle *puzzle);

/* The DamierPuzzles that are owed, and when one of them comes back. */
GPtrArray *damier_trainer_list_owed (DamierTrainer *self);
DamierComeback damier_trainer_get_comeback (DamierTrainer *self, const DamierPuzzle *puzzle);

/* Returns how much the level changed, which only a first try does. */
int
damier_trainer_record (DamierTrainer *self, const DamierPuzzle *puzzle, DamierTry try, guint today);

/* The same for everybody. */
const DamierPuzzle *damier_trainer_get_daily (DamierTrainer *self, guint day);

/* The day's puzzle is done once it has been played to its end, with help or without. */
void damier_trainer_finish_daily (DamierTrainer *self, guint today);
gboolean damier_trainer_is_daily_done (DamierTrainer *self, guint today);

/* The days in a row that it was done, up to today or yesterday. */
guint damier_trainer_get_streak (DamierTrainer *self, guint today);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierTrainer, damier_trainer_free)
