/* What the pages share: one learner's settings, saved games, progress and game on the board, and
 * everybody's endgame tables. A page is given its context, and knows of no other.
 *
 * Property "document": the DamierDocument on the board, or NULL before the first game. */

#pragma once

#include "engine/tables.h"
#include "play/match.h"
#include "store/library.h"

#define DAMIER_TYPE_CONTEXT (damier_context_get_type ())
G_DECLARE_FINAL_TYPE (DamierContext, damier_context, DAMIER, CONTEXT, GObject)

/* Reads the progress in `folder`, and puts back on the board the game that was there. */
DamierContext *damier_context_new (const char *folder, GSettings *settings, DamierTables *tables);

/* The progress alone, of a learner who has no context now. */
DamierProgress *damier_context_read_progress (const char *folder);

GSettings *damier_context_get_settings (DamierContext *self);
DamierLibrary *damier_context_get_library (DamierContext *self);
DamierProgress *damier_context_get_progress (DamierContext *self);
DamierTables *damier_context_get_tables (DamierContext *self);

/* The game that was chosen last, on any page. It is never a choice within one: see choice.h. */
const DamierRules *damier_context_get_rules (DamierContext *self);
void damier_context_set_rules (DamierContext *self, const DamierRules *rules);

/* All three are NULL before the first game. The match begins when it is first asked for, so the
 * computer does not move in a game that nobody has looked at. */
DamierDocument *damier_context_get_document (DamierContext *self);
DamierGame *damier_context_get_game (DamierContext *self);
DamierMatch *damier_context_get_match (DamierContext *self);

/* Both put a game on the board: one of the library's, or a new one. */
void damier_context_set_document (DamierContext *self, DamierDocument *document);
void damier_context_start_game (DamierContext *self, DamierGame *game);

/* For a learner who is left: stops the match, until it is asked for again. */
void damier_context_rest (DamierContext *self);

/* Waits until all is on the disk: for quitting. */
void damier_context_flush (DamierContext *self);
