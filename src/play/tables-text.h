/* The endgame tables that are made on request: when to offer them, and what to say of them. Every
 * text is translated. */

#pragma once

#include "engine/result-tables.h"

/* Whether the position is too large for the smaller tables, and at most an exchange from these. */
gboolean damier_tables_would_help (const DamierTablesOffer *offer, const DamierPosition *position);

/* "Standard Checkers: endings of 6 pieces". */
char *damier_tables_name (const DamierRules *rules, const DamierTablesOffer *offer);

/* What they would cost, how far they are, or why they stopped. */
char *damier_tables_describe (const DamierTablesOffer *offer, const DamierTablesStatus *status);

/* For the button that starts or pauses them. NULL once they are ready. */
const char *damier_tables_name_action (DamierTablesState state);
