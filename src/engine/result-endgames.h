/* What a game gives DamierResultTables, and what that gives DamierTables in turn. */

#pragma once

#include "engine/endgames.h"
#include "engine/result-store.h"
#include "engine/result-tables.h"

/* The cost of a win that the draw rules leave no time for. */
#define DAMIER_PURSUIT_FAILS G_MAXUINT

/* No other cost is as high. */
#define DAMIER_PURSUIT_COST_LIMIT 200

/* A position that the tables give to `winner`, in a game whose count of plies may be running. */
typedef struct
{
  DamierTables *tables;
  DamierResultStore *store; /* NULL when only the tables with distances have the position */
  DamierPosition position;
  DamierSide winner;
  const DamierPast *past;
  gboolean wants_cost; /* or else only whether the win is left */
} DamierPursuit;

struct _DamierResultEndgames
{
  const char *folder_name; /* another layout must take another name */
  guint unasked_pieces;
  guint near_pieces; /* from so many on, a game may soon need those */
  DamierTablesOffer offer;

  /* Each slice needs only earlier ones, and has no fewer pieces than they. */
  guint n_slices;
  void (*describe_slice) (guint number, DamierSliceInfo *info);

  /* Gives the draft all its words. FALSE when cancelled, or when the reader has failed. */
  gboolean (*solve_slice) (guint number,
                           DamierResultReader *reader,
                           const DamierSolving *solving,
                           DamierResultDraft *draft);

  /* For a game that starts at the position. FALSE when a slice cannot be read. */
  gboolean (*probe) (DamierResultStore *store, const DamierPosition *position, DamierValue *value);

  /* Finds what the win costs: a winner who always takes the cheapest move makes progress in time.
   * It may solve for seconds, and keeps what it solved in `solutions`, whose items it only has to
   * g_free(). FALSE when cancelled, or when a slice cannot be read. */
  gboolean (*pursue) (const DamierPursuit *pursuit, GQueue *solutions, guint *cost);

  /* TRUE when it is plain without solving that the win is left. */
  gboolean (*has_time) (const DamierPursuit *pursuit);
};

/* Tables of more than `limit` pieces are neither made nor read until they are asked for. */
DamierResultTables *
damier_result_tables_new (const DamierResultEndgames *kind, const char *folder, guint limit);

/* Stops its thread. Others may still hold it, but can no longer start anything. */
void damier_result_tables_close (DamierResultTables *self);

/* Blocks while it checks the tables that are whole on disk. Damaged slices are then made again in
 * the background. */
void damier_result_tables_load (DamierResultTables *self);

/* These are for a game with that many pieces, and mean what they do in tables.h. */
void damier_result_tables_prepare (DamierResultTables *self, guint pieces);
gboolean
damier_result_tables_wait_for (DamierResultTables *self, guint pieces, GCancellable *cancellable);
gboolean damier_result_tables_were_made (DamierResultTables *self, guint pieces);

/* Blocks while it makes what is missing or damaged, up to `solving->pieces`. */
gboolean
damier_result_tables_make (DamierResultTables *self, const DamierSolving *solving, GError **error);

gboolean damier_result_tables_probe (DamierResultTables *self,
                                     const DamierPosition *position,
                                     DamierValue *value);

/* Fills in the pursuit's store, and may block while it is solved. */
gboolean damier_result_tables_pursue (DamierResultTables *self, DamierPursuit pursuit, guint *cost);
