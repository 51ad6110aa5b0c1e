/* What the engine's tools share: their command line, their files and their openings. A fault ends
 * the program with a message. */

#pragma once

#include "engine/history.h"
#include "engine/searcher.h"

G_NORETURN void tool_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Takes `options` and --variant out of argv, and returns the game. */
const DamierRules *tool_parse (int *argc,
                               char ***argv,
                               const char *synopsis,
                               const GOptionEntry *options,
                               int min_operands);

DamierNetwork *tool_read_network (const DamierRules *rules, const char *path);

/* The DamierPositions of a file that has one on each line, bare or in a PDN FEN tag. */
GArray *tool_read_openings (const DamierRules *rules, const char *path);

/* Plays any legal move. */
void tool_play_at_random (DamierHistory *history, GRand *rand);
