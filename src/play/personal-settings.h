/* The settings that are one learner's. While another learner is current, they wait in a group of a
 * key file. */

#pragma once

#include "store/progress.h"

void
damier_personal_settings_put_away (GSettings *settings, DamierProgress *store, const char *group);

/* One that is missing or damaged there goes back to its default. */
void
damier_personal_settings_bring_out (GSettings *settings, DamierProgress *store, const char *group);

/* Sets the name that the games of a waiting learner will carry. */
void damier_personal_settings_sign (DamierProgress *store, const char *group, const char *name);
