/* One thing that the coach says, and what the board shows with it. A zeroed one is silence. */

#pragma once

#include "play/tact.h"

typedef struct
{
  DamierSquares marked;
  DamierSquares named;
  DamierLine danger; /* the opponent's move, then the replies in turn */
  DamierMove missed; /* a move of the player's own; of length 0 when there is none */
} DamierCoachSigns;

typedef struct
{
  char *text;   /* translated */
  char *spoken; /* the same, with what the arrows show */
  DamierCoachSigns signs;
  const DamierLesson *lesson;
  gboolean is_warning;
  gboolean outlasts_reply;
} DamierCoachWord;

DamierCoachWord
damier_coach_word_on_move (DamierSay say, const DamierExplanation *why, guint good_moves);
DamierCoachWord damier_coach_word_on_threat (const DamierExplanation *why);

void damier_coach_word_clear (DamierCoachWord *self);
