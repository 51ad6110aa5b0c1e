/* A game's endings beyond the tables with distances, as win, draw or loss. The smaller are made
 * unasked, the largest only when the user asks. Every function may be called from any thread, and
 * only those that say so block. */

#pragma once

#include "engine/tables.h"

#define DAMIER_TYPE_RESULT_TABLES (damier_result_tables_get_type ())
G_DECLARE_FINAL_TYPE (DamierResultTables, damier_result_tables, DAMIER, RESULT_TABLES, GObject)

/* What the largest tables hold, and about what they cost. */
typedef struct
{
  guint pieces;
  guint64 disk_bytes;
  guint64 memory_bytes; /* while they are made */
  guint minutes;        /* on a slow computer */
} DamierTablesOffer;

typedef enum
{
  DAMIER_TABLES_ABSENT,
  DAMIER_TABLES_PARTIAL, /* paused, or interrupted on another day */
  DAMIER_TABLES_MAKING,
  DAMIER_TABLES_READY,
  DAMIER_TABLES_FAILED,
} DamierTablesState;

/* Of the largest tables. The signal "changed" tells the main thread when to read it again. */
typedef struct
{
  DamierTablesState state;
  double share;  /* made so far, from 0 to 1 */
  guint64 bytes; /* on disk: what removing them would free */
  char *failure; /* a translated sentence when FAILED, or else NULL */
} DamierTablesStatus;

/* They belong to `tables`. NULL for a game that has none. */
DamierResultTables *damier_tables_get_results (DamierTables *tables, const DamierRules *rules);

const DamierTablesOffer *damier_result_tables_get_offer (DamierResultTables *self);

DamierTablesStatus *damier_result_tables_dup_status (DamierResultTables *self);
void damier_tables_status_free (DamierTablesStatus *self);

/* Makes the largest tables, or goes on with them, in a thread at low priority. */
void damier_result_tables_start (DamierResultTables *self);

/* What is finished stays on disk. */
void damier_result_tables_pause (DamierResultTables *self);

/* Stops making the largest tables and deletes them. A search may be running meanwhile. */
void damier_result_tables_remove (DamierResultTables *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierTablesStatus, damier_tables_status_free)
