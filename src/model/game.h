/* A game being played or read: a tree of moves, a cursor in it, and tags. A subclass for each of
 * the games says when it is over and keeps its tally.
 *
 * Properties, all notified: "cursor", "can-undo", "can-redo", "is-over".
 * Signals:
 *   "moved" (DamierNode *)  the cursor went one move forward, by play or by redo; comes before
 *                           notify::cursor
 *   "played" (DamierNode *) the same, but only by damier_game_play(); comes last
 *   "tree-changed"          nodes, their order, their notes or their outcomes changed
 *   "tags-changed"
 *   "changed"               after any of these, or a move of the cursor: there is something to save
 *
 * A game belongs to one thread at a time; damier_game_copy() makes one for another. */

#pragma once

#include <glib-object.h>

#include "model/node.h"

#define DAMIER_TYPE_GAME (damier_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (DamierGame, damier_game, DAMIER, GAME, GObject)

struct _DamierGameClass
{
  GObjectClass parent_class;

  const DamierRules *rules;
  DamierOutcome (*judge) (const DamierNode *node);
  char *(*describe_tally) (const DamierNode *root, const DamierNode *node, DamierSide side);

  /* Where a player must not be left with a man when the game stalls; NULL if a stall is a draw. */
  DamierSquares (*find_losing_squares) (const DamierPosition *position);

  /* Optional. Translated: how soon a count ends the game, or NULL while that is far off. */
  char *(*describe_countdown) (const DamierNode *node);
};

/* Files with more are refused, so a game must not grow past it. */
#define DAMIER_MAX_PLIES 100000

/* With no `start`, from the game's usual set-up. */
DamierGame *damier_game_new (const DamierRules *rules, const DamierPosition *start);

/* As if `idle_plies` had already gone by without progress: for lessons on S7, C10 and K7. */
DamierGame *
damier_game_new_stalled (const DamierRules *rules, const DamierPosition *start, guint idle_plies);
DamierGame *damier_game_copy (DamierGame *self);

/* While quiet, it emits nothing; then it says once that everything changed. For many changes in a
 * row, where the signals would cost more than the moves. */
void damier_game_set_quiet (DamierGame *self, gboolean quiet);

const DamierRules *damier_game_get_rules (DamierGame *self);
DamierNode *damier_game_get_root (DamierGame *self);
DamierNode *damier_game_get_cursor (DamierGame *self);
DamierNode *damier_game_get_main_line_end (DamierGame *self);
const DamierPosition *damier_game_get_position (DamierGame *self);

/* Whether it began from its rules' `start`, or from their `short_start`. A game that is neither
 * began from a position that someone set up. */
gboolean damier_game_is_full (DamierGame *self);
gboolean damier_game_is_short (DamierGame *self);

/* The one way in for a move: checks it, adds it under the cursor unless it is there already, and
 * moves the cursor to it. Its line becomes the main line, unless that is kept. */
gboolean damier_game_play (DamierGame *self, const DamierMove *move, DamierRefusal *refusal);

/* For a game that is a record: new moves only add variations, and leave its result. */
void damier_game_set_keeps_main_line (DamierGame *self, gboolean keeps);
gboolean damier_game_get_keeps_main_line (DamierGame *self);

/* For readers and reviewers: checks a move and adds it as the last child of `parent`, even beside
 * the same move, and even past a draw, as real games do go on. NULL if refused. The cursor stays.
 */
DamierNode *damier_game_append (DamierGame *self,
                                DamierNode *parent,
                                const DamierMove *move,
                                DamierRefusal *refusal);

/* The same in constant time, right after `elder` among the children of its parent. */
DamierNode *damier_game_append_after (DamierGame *self,
                                      DamierNode *elder,
                                      const DamierMove *move,
                                      DamierRefusal *refusal);

/* For readers: makes `node` the move that redo plays from its parent. */
void damier_game_set_redo (DamierGame *self, DamierNode *node);

void damier_game_go_to (DamierGame *self, DamierNode *node);
gboolean damier_game_can_undo (DamierGame *self);
gboolean damier_game_can_redo (DamierGame *self);

/* A resignation, an agreed draw or a loss on time is one step of these, like a move. */
void damier_game_undo (DamierGame *self);
void damier_game_redo (DamierGame *self);

/* Whether the ending declared at the cursor has been undone. It is part of the cursor. */
gboolean damier_game_get_ending_undone (DamierGame *self);

/* Ends the game at the cursor, whose line becomes the main line, unless that is kept. */
void damier_game_end (DamierGame *self, DamierOutcome outcome);

/* For readers and tag editors: sets or clears what was declared at any node. */
void damier_game_declare (DamierGame *self, DamierNode *node, DamierOutcome outcome);

/* At the cursor. A merely recorded result does not make the game over: one may play on from it. */
DamierOutcome damier_game_get_outcome (DamierGame *self);
gboolean damier_game_is_over (DamierGame *self);

/* Of the game as a whole: the first one declared on the main line, or the rules' at its end. */
DamierOutcome damier_game_get_final_outcome (DamierGame *self);

/* Translated, at the cursor: "3 taken", "2 of 12 home". */
char *damier_game_describe_tally (DamierGame *self, DamierSide side);

/* NULL or "" removes the note, or the command. A command's value holds no `]` or `}`. */
void damier_game_set_note (DamierGame *self, DamierNode *node, DamierNote note, const char *text);
void
damier_game_set_command (DamierGame *self, DamierNode *node, const char *name, const char *value);

/* Makes the line through `node` the main line. */
void damier_game_promote (DamierGame *self, DamierNode *node);

/* Takes `node` and all under it out of the tree, and hands it to the caller, who frees it or puts
 * it back. The cursor leaves it first. Returns the place it had among its siblings. */
guint damier_game_detach (DamierGame *self, DamierNode *node);
void damier_game_attach (DamierGame *self, DamierNode *parent, DamierNode *node, guint place);

/* Tags keep their order, and their names match in any case. What the tree itself says (Result, FEN,
 * SetUp, GameType, Variant, the cursor) is not among them. NULL removes a tag. */
const char *damier_game_get_tag (DamierGame *self, const char *name);
void damier_game_set_tag (DamierGame *self, const char *name, const char *value);

/* FALSE past the last one. */
gboolean damier_game_get_nth_tag (DamierGame *self, guint n, const char **name, const char **value);
