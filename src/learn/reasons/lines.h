/* Searches for the lines that reasons are read from. The question gives the position, its past, the
 * tables and the cancellable. A line is empty when there is no move, and on cancelling. */

#pragma once

#include "engine/engine.h"

/* So many nodes of a game with captures take about as long as the result does in this one. */
guint64 damier_line_scale_nodes (const DamierRules *rules, guint64 nodes);

/* The best line, among the question's `only` moves if it has any. */
DamierLine damier_line_search (DamierEngine *engine, const DamierQuestion *question, guint64 nodes);

/* The line that begins with a legal move, searched from the position after it. */
DamierLine damier_line_search_after (DamierEngine *engine,
                                     const DamierQuestion *question,
                                     const DamierMove *move,
                                     guint64 nodes);

/* The line of a move, given the best line after it. */
DamierLine damier_line_prepend (const DamierMove *move, const DamierLine *reply);

/* Cuts a line, or carries it on, to the length at which reasons are read: so many plies and the
 * captures then due, or the end of the game if its score is proven. `nodes` is the effort that
 * found it. */
void damier_line_complete (DamierLine *line,
                           DamierEngine *engine,
                           const DamierQuestion *question,
                           guint64 nodes);
