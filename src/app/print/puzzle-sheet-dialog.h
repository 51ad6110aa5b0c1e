/* Asks which puzzles to print: their theme, how hard, and how many. */

#pragma once

#include "app/widgets/page-dialog.h"
#include "learn/puzzles/trainer.h"

#define DAMIER_TYPE_PUZZLE_SHEET_DIALOG (damier_puzzle_sheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (DamierPuzzleSheetDialog,
                      damier_puzzle_sheet_dialog,
                      DAMIER,
                      PUZZLE_SHEET_DIALOG,
                      DamierPageDialog)

void damier_puzzle_sheet_dialog_present (GtkWindow *parent,
                                         const DamierRules *rules,
                                         DamierTrainer *trainer);
