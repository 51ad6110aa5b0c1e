/* The slices of one game on disk: which are there, which are ready to probe, and the making of the
 * others. Every function may be called from any thread, and runs in that thread. */

#pragma once

#include "engine/result-endgames.h"

typedef struct _DamierResultFolder DamierResultFolder;

/* What is on disk of the slices with some number of pieces, sound or not. */
typedef struct
{
  double share; /* 1 when none is missing */
  guint64 bytes;
} DamierResultStock;

/* Called in the reading thread when tables of up to `pieces` were ready, and no longer are. */
typedef void (*DamierLossFunc) (guint pieces, gpointer user_data);

DamierResultFolder *damier_result_folder_new (const DamierResultEndgames *kind,
                                              const char *path,
                                              DamierLossFunc on_loss,
                                              gpointer user_data);
void damier_result_folder_free (DamierResultFolder *self);

DamierResultStore *damier_result_folder_get_store (DamierResultFolder *self);

/* Every slice of up to so many pieces is open. It never blocks. */
guint damier_result_folder_count_ready (DamierResultFolder *self);

DamierResultStock damier_result_folder_get_stock (DamierResultFolder *self, guint pieces);

/* Opens the slices of up to that many pieces. FALSE when one is missing or damaged. */
gboolean damier_result_folder_open (DamierResultFolder *self, guint pieces);

/* Opens the slices of up to `solving->pieces`, and makes those that are missing or damaged. Each is
 * saved as soon as it is solved. FALSE with no error when cancelled. */
gboolean
damier_result_folder_make (DamierResultFolder *self, const DamierSolving *solving, GError **error);

/* Deletes the slices with that many pieces. */
void damier_result_folder_remove (DamierResultFolder *self, guint pieces);
