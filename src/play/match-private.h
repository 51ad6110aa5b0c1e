/* What the files that make up DamierMatch share. */

#pragma once

#include "play/computer.h"
#include "play/edit.h"
#include "play/intent.h"
#include "play/match.h"

struct _DamierMatch
{
  GObject parent_instance;

  DamierGame *game;
  GSettings *settings;
  DamierProgress *progress;

  DamierComputer *computer;
  DamierClocks *clocks;
  DamierHinter *hinter;
  DamierCoach *coach;
  DamierReviewRun *review_run;

  DamierIntent intent;
  gboolean is_counted; /* in the person's run of wins or losses */
  DamierEdit *edit;
  gboolean edit_is_last; /* nothing has moved the cursor since */
  DamierNode *wrong;     /* the move that the next one will replace: a child of the cursor */
  gboolean is_cut_short; /* a correction or a fault has dropped the end of the main line */
  char *prompt;
  char *remark;
  const char *remark_rule;
};

void damier_match_say (DamierMatch *self, const char *text);
void damier_match_say_times (DamierMatch *self);

/* Shows a remark, and says it. */
void damier_match_tell (DamierMatch *self, const char *text);

void damier_match_note_event (DamierMatch *self, DamierIntentEvent event);

/* Takes `edit`, which may be NULL. */
void damier_match_set_edit (DamierMatch *self, DamierEdit *edit);
