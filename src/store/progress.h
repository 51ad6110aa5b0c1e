/* What a person has done in lessons and puzzles: values by group and key, in a versioned key file
 * that saves itself. Keys it does not know are kept. A damaged file, or one of a newer format, is
 * left alone: progress then lasts only until the program ends.
 *
 * Groups and keys are stable ids in ASCII, without `[`, `]` or `=`. The group "Damier" is taken.
 *
 * Property "problem": why progress is not being saved, translated, or NULL.
 * Signal "changed" (const char *group): the group is NULL when several may have changed. */

#pragma once

#include <gio/gio.h>

#define DAMIER_TYPE_PROGRESS (damier_progress_get_type ())
G_DECLARE_FINAL_TYPE (DamierProgress, damier_progress, DAMIER, PROGRESS, GObject)

/* Reads the file if it is there. With no `path`, nothing is read or saved. */
DamierProgress *damier_progress_new (const char *path);

/* `fallback` stands for a value that is missing or not of that type. */
int
damier_progress_get_int (DamierProgress *self, const char *group, const char *key, int fallback);
void damier_progress_set_int (DamierProgress *self, const char *group, const char *key, int value);

/* FALSE when missing. */
gboolean damier_progress_get_boolean (DamierProgress *self, const char *group, const char *key);
void damier_progress_set_boolean (DamierProgress *self,
                                  const char *group,
                                  const char *key,
                                  gboolean value);

/* NULL when missing; setting NULL removes the key, whatever its type. */
char *damier_progress_get_string (DamierProgress *self, const char *group, const char *key);
void damier_progress_set_string (DamierProgress *self,
                                 const char *group,
                                 const char *key,
                                 const char *value);

/* These two never return NULL. */
GStrv damier_progress_get_strings (DamierProgress *self, const char *group, const char *key);
GStrv damier_progress_list_keys (DamierProgress *self, const char *group);

void damier_progress_set_strings (DamierProgress *self,
                                  const char *group,
                                  const char *key,
                                  const char *const *values);

/* Removes every group whose name starts with `prefix`, and returns a snapshot of them. */
char *damier_progress_reset (DamierProgress *self, const char *prefix);

/* Undoes a reset: the snapshot's values come back, and keys set since then stay. */
void damier_progress_restore (DamierProgress *self, const char *snapshot);

const char *damier_progress_get_problem (DamierProgress *self);

/* Whether the problem is a file that is being left alone. */
gboolean damier_progress_is_blocked (DamierProgress *self);

/* Gives that file another name, and saves from now on. */
gboolean damier_progress_set_aside (DamierProgress *self, GError **error);

/* Writes the file although nothing changed, for when it may have vanished. */
void damier_progress_save_again (DamierProgress *self);

/* Waits until all is on the disk: for quitting. FALSE if it could not be. */
gboolean damier_progress_flush (DamierProgress *self);
