/* The people who use Damier on this computer, each with a context of their own. The first one's is
 * the data folder itself, and nothing is written here until there is a second.
 *
 * The settings are always the current learner's: a switch puts theirs away and brings out the next
 * one's. A learner goes by a number, which is never given again.
 *
 * Signals
 *   changed ()   who there is, their names, or who is current
 *   leaving ()   the current context is about to be put away
 *   switched ()  there is another context */

#pragma once

#include "play/context.h"

#define DAMIER_MAX_LEARNERS 100
#define DAMIER_MAX_NAME_LENGTH 60

#define DAMIER_TYPE_LEARNERS (damier_learners_get_type ())
G_DECLARE_FINAL_TYPE (DamierLearners, damier_learners, DAMIER, LEARNERS, GObject)

DamierLearners *damier_learners_new (const char *folder, GSettings *settings, DamierTables *tables);

/* It lives as long as the learners do. */
DamierContext *damier_learners_get_context (DamierLearners *self);
guint damier_learners_get_current (DamierLearners *self);

/* The guint numbers of those who are there, or of those who were removed. */
GArray *damier_learners_list (DamierLearners *self, gboolean are_removed);

/* One line, never empty, and numbered if an earlier learner has the same. Their next games carry a
 * new name too. */
char *damier_learners_get_name (DamierLearners *self, guint learner);
void damier_learners_rename (DamierLearners *self, guint learner, const char *name);

/* Returns a reference, to read. */
DamierProgress *damier_learners_read_progress (DamierLearners *self, guint learner);

/* These fail with a translated message: past the limit, where the list cannot be saved, or where
 * leaving the current learner would hide a game that is not saved. */
gboolean damier_learners_add (DamierLearners *self, const char *name, GError **error);
gboolean damier_learners_switch (DamierLearners *self, guint learner, GError **error);

/* Nothing of theirs is deleted. The last learner cannot be removed. */
gboolean damier_learners_remove (DamierLearners *self, guint learner, GError **error);
void damier_learners_bring_back (DamierLearners *self, guint learner);

/* Waits until all is on the disk: for quitting. */
void damier_learners_flush (DamierLearners *self);
