/* The three things that Damier prints. */

#pragma once

#include "app/print/pages.h"
#include "play/worksheet.h"

/* Its positions, six to a page, then the answers on a page of their own. */
DamierPages *damier_pages_for_worksheet (const DamierWorksheet *sheet);

/* With its comments, its variations, and diagrams. NULL, with a translated error, when too long. */
DamierPages *damier_pages_for_game (DamierGame *game, GError **error);

DamierPages *damier_pages_for_rules (const DamierRules *rules);
