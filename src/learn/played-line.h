/* The moves made so far in a task, as the situations that they led to. It never changes: a
 * move makes a longer one that shares it, so a thread can hold one while play goes on. */

#pragma once

#include "learn/situation.h"

typedef struct _DamierPlayedLine DamierPlayedLine;

struct _DamierPlayedLine
{
  DamierPlayedLine *before; /* NULL at the start */
  DamierMove move;
  DamierSituation situation;
};

DamierPlayedLine *damier_played_line_new (const DamierTask *task);
DamierPlayedLine *damier_played_line_ref (DamierPlayedLine *self);
void damier_played_line_unref (DamierPlayedLine *self);

/* Replaces `*played` with a longer one. FALSE, with no change, when the move is not legal. */
gboolean damier_played_line_extend (DamierPlayedLine **played, const DamierMove *move);

/* Replaces `*played` with what it was before the learner's last move. */
void damier_played_line_take_back (DamierPlayedLine **played);

/* Each move, after a space. */
void damier_played_line_write (const DamierPlayedLine *self, GString *text);

/* NULL unless each is a legal move, made while the task was still open. */
DamierPlayedLine *damier_played_line_read (const DamierTask *task, char *const *moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierPlayedLine, damier_played_line_unref)
