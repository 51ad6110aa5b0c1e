/* A move being entered, whether by pointer, by keys or as text. It knows nothing of GTK. */

#pragma once

#include "rules/walk.h"

typedef enum
{
  DAMIER_ENTRY_GOES_ON,
  DAMIER_ENTRY_DONE,    /* walk.move is a whole legal move */
  DAMIER_ENTRY_REFUSED, /* see `refusal`; what was entered before still stands */
} DamierEntryResult;

typedef struct
{
  const DamierRules *rules;
  DamierPosition position; /* before the move */
  DamierWalk walk;         /* its route is empty until a piece is picked up */
  GArray *effects;         /* the DamierEffects of the route so far */
  GArray *routes;          /* DamierMoves that the person has to choose between */
  DamierRefusal refusal;
  gboolean is_retrying;     /* the last square given was refused */
  gboolean has_wrong_piece; /* and that was a piece which could not be picked up */
} DamierEntry;

void
damier_entry_init (DamierEntry *self, const DamierRules *rules, const DamierPosition *position);
void damier_entry_clear (DamierEntry *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DamierEntry, damier_entry_clear)

/* Puts the piece back. */
void damier_entry_cancel (DamierEntry *self);

/* A click: picks up a piece, puts it down, changes piece, moves there or stops there. */
DamierEntryResult damier_entry_activate (DamierEntry *self, DamierSquare square);

/* Takes the held piece to `square`, in as many hops as that needs. */
DamierEntryResult damier_entry_move_to (DamierEntry *self, DamierSquare square);

/* A written move, which may leave out squares, or go on from where the held piece stands. */
DamierEntryResult damier_entry_write (DamierEntry *self, const DamierMove *written);

DamierEntryResult damier_entry_stop (DamierEntry *self);

/* Where the held piece stands, or DAMIER_NO_SQUARE. */
DamierSquare damier_entry_get_held (const DamierEntry *self);
gboolean damier_entry_has_moved (const DamierEntry *self);
gboolean damier_entry_can_stop (const DamierEntry *self);
gboolean damier_entry_can_pass (const DamierEntry *self);

/* The pieces that may be picked up, and those of them that have to capture. */
DamierSquares damier_entry_get_movers (const DamierEntry *self, DamierSquares *capturing);

/* Where the next hop can land, and where longer runs can end. */
DamierSquares damier_entry_get_targets (const DamierEntry *self, DamierSquares *further);

/* What is expected next, translated. NULL when that goes without saying. */
const char *damier_entry_get_prompt (const DamierEntry *self);

/* The same while routes are on offer, with the names of their next squares. */
char *damier_entry_name_choices (const DamierEntry *self);
