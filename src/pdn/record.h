/* What the reader makes of one game in a file: the game, and what was wrong with its text. */

#pragma once

#include "model/game.h"

typedef struct
{
  gboolean is_fault; /* otherwise a notice: the game was read whole, with a doubt or a repair */
  guint line;        /* from 1 */
  guint column;      /* from 1, in characters */
  guint game;        /* its number in the file, from 1 */
  char *cause;       /* translated */
} DamierPdnProblem;

typedef struct
{
  /* With a fault, it has the moves before it, and the rest as a comment. NULL when there is no
   * usable position, for another kind of draughts, and past a limit: a fault then says why. */
  DamierGame *game;
  guint number;      /* in the file, from 1 */
  gboolean is_newer; /* a later Damier wrote it: do not overwrite the file */
  gboolean runs_on;  /* a comment or a variation is never closed, and may hold other games */
  GArray *problems;  /* DamierPdnProblem, in the order found */
} DamierPdnRecord;

DamierPdnRecord *damier_pdn_record_new (guint number);
void damier_pdn_record_free (DamierPdnRecord *self);

/* The first fault, or NULL. */
const DamierPdnProblem *damier_pdn_record_get_fault (const DamierPdnRecord *self);

/* Translated: "Line 3, column 14: Black must jump". */
char *damier_pdn_problem_describe (const DamierPdnProblem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierPdnRecord, damier_pdn_record_free)
