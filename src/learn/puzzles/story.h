/* What happens in a line of play, told from the side of the player who makes its first move. Themes
 * are recognised from these facts. */

#pragma once

#include "rules/rules.h"

/* One move's jumps that capture nothing. */
typedef struct
{
  guint jumps;
  guint over_opponent;
  guint detours; /* jumps that gain no ground */
  gboolean is_by_king;
  gboolean is_by_straggler; /* a man well behind all his other pieces */
} DamierRun;

typedef struct
{
  DamierPosition start;
  DamierPosition end;
  gboolean wins;

  int gain;    /* in checkers that are free, against the opponent's */
  int worth;   /* the same, weighed as in material.h */
  guint taken; /* by him */
  guint given; /* to the opponent */
  guint longest_capture;
  guint kings_caught; /* where kings fly: of those that the opponent had at the start */
  gboolean opens_with_capture;
  gboolean gives_first; /* the first capture is the opponent's */

  guint crowned;
  guint freed;
  guint unloaded;
  guint gone_home;

  gboolean forks;            /* he attacks two pieces with one, which then captures */
  gboolean steps_between;    /* the same, from between the two */
  gboolean draws_king_out;   /* the opponent is crowned by a capture, and must capture back out */
  gboolean draws_flyer_out;  /* the same, where kings fly, and he then takes a king */
  gboolean overrules;        /* a piece of the opponent's may not jump, as another takes more */
  gboolean takes_backward;   /* a man of his begins a capture backward */
  gboolean takes_from_afar;  /* a king of his begins one at a distance */
  gboolean guard_takes_back; /* a stack of his loses its top, and captures at once */
  gboolean stalks_last;      /* he steps while each side has one piece */

  DamierRun longest_run;
  guint free_jumps; /* the most in one free move */
} DamierStory;

/* The two sides' moves alternate. It reads as far as they are legal. */
void damier_story_read (DamierStory *self,
                        const DamierRules *rules,
                        const DamierPosition *start,
                        const DamierMove *moves,
                        guint n_moves);
