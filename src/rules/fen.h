/* Positions as PDN's FEN text, and what makes a set-up impossible. */

#pragma once

#include "rules/rules.h"

#define DAMIER_SETUP_ERROR (damier_setup_error_quark ())

typedef enum
{
  DAMIER_SETUP_ERROR_SYNTAX,
  DAMIER_SETUP_ERROR_OFF_BOARD, /* perhaps another kind of draughts */
  DAMIER_SETUP_ERROR_IMPOSSIBLE,
} DamierSetupError;

GQuark damier_setup_error_quark (void);

/* The written form: "B:W21,22,K30:B1,K9". */
char *damier_fen_write (const DamierRules *rules, const DamierPosition *position);

/* Reads ranges, spaces, either order of colours and a final dot too, then checks the set-up.
 * `crowned`, if given, receives the men on their far row that were read as kings. */
gboolean damier_fen_read (const DamierRules *rules,
                          const char *text,
                          DamierPosition *position,
                          DamierSquares *crowned,
                          GError **error);

/* Says, translated, what is wrong with a set-up. Where the game allows, crowns men instead. */
gboolean damier_setup_check (const DamierRules *rules, DamierPosition *position, GError **error);
