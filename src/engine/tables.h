/* The endgames of each game that has some (see endgames.h), solved with the distance to the win,
 * and beyond those as results alone (see result-tables.h). They are made once, and cached. A game's
 * quick tables take a moment, and anyone may wait for them; its slow ones, with more pieces, are
 * made only when a game needs them. The variable DAMIER_TABLE_PIECES can limit those. Every
 * function may be called from any thread. */

#pragma once

#include "rules/rules.h"

#include <gio/gio.h>

#define DAMIER_TYPE_TABLES (damier_tables_get_type ())
G_DECLARE_FINAL_TYPE (DamierTables, damier_tables, DAMIER, TABLES, GObject)

/* What the rules on draws remember of a game. */
typedef struct
{
  DamierStall stall;
  const GArray *repeated;    /* the positions that a third time would draw, or NULL */
  GCancellable *cancellable; /* stops the work of applying those rules */
} DamierPast;

/* Called in the solving thread, often: `share` goes from 0 to 1 for the tables of `pieces`. */
typedef void (*DamierTablesProgressFunc) (guint pieces, double share, gpointer user_data);

/* Costs nothing until they are loaded. They are cached in `folder`: with NULL, the user's cache. */
DamierTables *damier_tables_new (const char *folder);

/* A view that probes only the tables with distances. It belongs to `self`. */
DamierTables *damier_tables_get_distances (DamierTables *self);

/* The most pieces that a table of the game can hold; 0 if it has none. */
guint damier_tables_get_max_pieces (const DamierRules *rules);

/* Whether the quick tables know that position, once loaded. */
gboolean damier_tables_cover (const DamierRules *rules, const DamierPosition *position);

/* Whether a search from that position may come to them, so that it is time to load them. */
gboolean damier_tables_are_near (const DamierRules *rules, const DamierPosition *position);

/* Blocks while it reads the quick tables from the cache or, if that is missing or damaged, solves
 * them and writes it. It takes the slow ones too if the cache has them. Returns at once when all
 * are ready or the game has none, and FALSE only when cancelled. */
gboolean
damier_tables_load (DamierTables *self, const DamierRules *rules, GCancellable *cancellable);

/* The same, but only in a game with result tables, and when the cache has the position's. A move is
 * not to throw a win away while they are being read. */
void damier_tables_load_if_made (DamierTables *self,
                                 const DamierRules *rules,
                                 const DamierPosition *position,
                                 GCancellable *cancellable);

/* Loads them in a thread of its own, which stops when the tables are dropped. Call it freely: only
 * the first call for a game does anything. */
void damier_tables_load_in_background (DamierTables *self, const DamierRules *rules);

/* Likewise for the tables that a game in that position may soon need. It makes slow ones too, at
 * low priority. */
void damier_tables_prepare (DamierTables *self,
                            const DamierRules *rules,
                            const DamierPosition *position);

/* Blocks until the position can be probed, even if that takes slow tables. FALSE when it cannot be,
 * or on cancelling. */
gboolean damier_tables_wait_for (DamierTables *self,
                                 const DamierRules *rules,
                                 const DamierPosition *position,
                                 GCancellable *cancellable);

/* Loads or solves the tables of up to that many pieces, at the user's own request. FALSE when they
 * cannot be cached; those with distances are ready all the same. `progress` may be NULL. */
gboolean damier_tables_make (DamierTables *self,
                             const DamierRules *rules,
                             guint pieces,
                             DamierTablesProgressFunc progress,
                             gpointer user_data,
                             GError **error);

/* Whether the cache has the files for that many pieces, sound or not. */
gboolean damier_tables_were_made (DamierTables *self, const DamierRules *rules, guint pieces);

/* Gives 0 for a draw, or a proven score (see score.h), for a game that starts at the position. It
 * is quick enough for a search. FALSE when no table that is ready has the position. */
gboolean damier_tables_probe (DamierTables *self,
                              const DamierRules *rules,
                              const DamierPosition *position,
                              int *score);

/* The same for a game that has just come to the position. Late in a count of plies, or after a
 * repetition, it may block for seconds; it is FALSE too when that is cancelled. */
gboolean damier_tables_probe_in_game (DamierTables *self,
                                      const DamierRules *rules,
                                      const DamierPosition *position,
                                      const DamierPast *past,
                                      int *score);
