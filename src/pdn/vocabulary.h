/* The names and values that the reader and the writer must agree on. */

#pragma once

#include "model/game.h"
#include "pdn/token.h"

#define DAMIER_TAG_FORMAT "DamierFormat"

/* What PDN has no place for goes in this command: [%damier cursor]. */
#define DAMIER_COMMAND "[%damier "
#define DAMIER_COMMAND_CURSOR "cursor"
#define DAMIER_COMMAND_UNDONE "undone"   /* the ending declared at the cursor */
#define DAMIER_COMMAND_REDO "redo"       /* redo goes to this move, not to the first */
#define DAMIER_COMMAND_PREFACE "preface" /* this comment is about the next move */
#define DAMIER_COMMAND_END "end "        /* then an outcome */

/* A name that PDN allows, and for a tag of the standard, in the standard's case. */
void damier_tag_name_append (GString *out, DamierSpan name);
gboolean damier_tag_is_standard (DamierSpan name);

/* Whether the writer makes this tag from the game itself. */
gboolean damier_tag_is_derived (DamierSpan name);

DamierResult damier_result_from_score (DamierScore score, const DamierRules *rules);

/* "1-0", "0-1", "1/2-1/2" or "*"; where a win scores two points, "2-0", "0-2" or "1-1". */
const char *damier_result_to_pdn (DamierResult result, const DamierRules *rules);

/* "black", "white", "draw" or "*". */
const char *damier_result_to_word (DamierResult result);

/* "black resignation". */
void damier_outcome_append (GString *out, DamierOutcome outcome);
gboolean damier_outcome_parse (DamierSpan text, DamierOutcome *outcome);

/* The first node of the main line with a declared outcome, or else its last node. */
DamierNode *damier_game_find_ending (DamierGame *game);
