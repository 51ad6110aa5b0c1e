/* Gathers what a text says about one node, piece by piece, and then hands it to the game. */

#pragma once

#include "model/game.h"
#include "pdn/span.h"

/* All zeros when empty. */
typedef struct
{
  GString *texts[DAMIER_N_NOTES]; /* the preface is about the move to come */
  DamierOutcome declared;
  gboolean is_cursor;
  gboolean is_undone;
  gboolean is_redo;
} DamierNotes;

static inline gboolean
damier_notes_is_empty (const DamierNotes *self)
{
  guintptr texts = 0;

  for (DamierNote note = 0; note < DAMIER_N_NOTES; note++)
    texts |= (guintptr) self->texts[note];
  return texts == 0 && self->declared.result == DAMIER_RESULT_NONE &&
         !(self->is_cursor | self->is_undone | self->is_redo);
}

void damier_notes_clear (DamierNotes *self);

/* Adds `text` as it stands, after `separator` unless it is the first. */
void damier_notes_add (DamierNotes *self, DamierNote note, const char *separator, DamierSpan text);

/* Takes the inside of a comment apart: its commands, and its text, which goes to `note`. */
void damier_notes_add_comment (DamierNotes *self,
                               DamierNote note,
                               DamierSpan comment,
                               gboolean has_references);

/* Adds the notes of a variation that had no move to `note`, in parentheses. */
void damier_notes_add_aside (DamierNotes *self, DamierNote note, const DamierNotes *aside);

/* Gives `node` all but the preface and the cursor, and forgets all but the preface. */
void damier_notes_give (DamierNotes *self, DamierGame *game, DamierNode *node);
void damier_notes_give_preface (DamierNotes *self, DamierGame *game, DamierNode *node);
