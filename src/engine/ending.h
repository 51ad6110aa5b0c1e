/* A game in progress, as the endgame tables see it: what each move is worth, and the best play. */

#pragma once

#include "engine/engine.h"

typedef struct
{
  const DamierRules *rules;
  DamierTables *tables;
  DamierPosition position;
  DamierPast past;
} DamierEnding;

/* What a move is worth to the player who makes it. */
typedef struct
{
  DamierNetMove move;
  int score;
  gboolean is_manoeuvre; /* a win without a distance, scored by how soon it makes progress */
} DamierEndingMove;

/* The positions that have stood twice in the question's game, for a DamierPast. */
GArray *damier_question_list_repeated (const DamierQuestion *self);

void damier_ending_play (DamierEnding *self, const DamierNetMove *move);

/* Fills in the scores. Taking a move with the highest wins every game that can be won. The best
 * `n_wanted` are exact; a move below them may be called lost though the draw rules save it. It may
 * block as damier_tables_probe_in_game does, and fails when that does. */
gboolean damier_ending_score_moves (const DamierEnding *self,
                                    DamierEndingMove *moves,
                                    guint n_moves,
                                    guint n_wanted);

/* The same, but wins without a distance all score alike, which can save seconds. */
gboolean damier_ending_judge_moves (const DamierEnding *self,
                                    DamierEndingMove *moves,
                                    guint n_moves,
                                    guint n_wanted);

/* Whether the move leaves the result that the tables give to a game that starts here. */
gboolean damier_ending_keeps_result (const DamierEnding *self, const DamierNetMove *move);

/* The move that keeps a won or lost ending at its distance. Without a distance: the quickest way to
 * progress, until the loser has a choice, or a man has moved and no capture is left. FALSE when
 * there is none. */
gboolean damier_ending_find_move (const DamierEnding *self, DamierNetMove *move);
