/* What the engine's tests and benchmarks share: questions, players and whole games. */

#pragma once

#include "../rules/support.h"
#include "engine/history.h"

#define STANDARD (&damier_standard_rules)
#define RACE (&damier_race_rules)
#define STACK_EM (&damier_stack_em_rules)
#define INTERNATIONAL (&damier_international_rules)

/* The processor time of the whole process, for benchmarks. */
double read_seconds (void);

/* From the start when `fen` is NULL. `moves`, separated by spaces, may be NULL too. */
DamierHistory history_of (const DamierRules *rules, const char *fen, const char *moves);

/* A game played at random for up to that many plies, and not over. */
DamierHistory wander (const DamierRules *rules, GRand *rand, int max_plies);

/* A position of Standard, in which one side has a piece more at most. */
DamierPosition scatter_pieces (GRand *rand, guint pieces);

/* Asks a new engine about the game's position. */
DamierAnswer *ask (const DamierHistory *history, DamierQuestion question);

/* An interned string. */
const char *text_of (const DamierRules *rules, const DamierMove *move);

typedef struct _Player Player;

struct _Player
{
  DamierQuestion question;
  DamierMove (*choose) (const Player *self, const DamierHistory *history); /* NULL: it searches */
};

/* Looks at its move and at the reply, counts plainly, and chooses by chance among equal moves. */
DamierMove choose_as_beginner (const Player *self, const DamierHistory *history);

/* A careless child. In the race it hardly looks beyond one jump, and often makes any move that goes
 * forward. Elsewhere it walks at the opponent, and looks at the reply one time in two. */
DamierMove choose_as_child (const Player *self, const DamierHistory *history);

/* The move of a player who may search. */
DamierMove choose_move (Player player, DamierEngine *engine, const DamierHistory *history);

/* Plays to the end, and gives the sign of the result for `first`, who is to move. */
int play_out (DamierHistory *history, Player first, Player second);

/* The same, and adds the plies played to `plies`. */
int play_counting (DamierHistory *history, Player first, Player second, guint *plies);

typedef struct
{
  guint wins;
  guint draws;
  guint losses;
  guint lost_stalls; /* losses by C10 */
  guint plies;
} Tally;

void tally_count (Tally *tally, int result);

/* Games from the start, with each colour in turn and new seeds, as `first` counts them. */
Tally play_match (const DamierRules *rules, Player first, Player second, guint games);
double tally_get_share (Tally tally);
