/* A game's endgame tables that are made on request: their cost or their progress, and the buttons
 * that make, pause and remove them. */

#pragma once

#include <adwaita.h>

#include "engine/result-tables.h"

#define DAMIER_TYPE_TABLES_CARD (damier_tables_card_get_type ())
G_DECLARE_FINAL_TYPE (DamierTablesCard, damier_tables_card, DAMIER, TABLES_CARD, AdwBin)

void
damier_tables_card_show (DamierTablesCard *self, DamierResultTables *tables, const char *title);
