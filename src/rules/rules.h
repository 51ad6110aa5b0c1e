/* The table that describes one game, and what can be asked of any game through it. */

#pragma once

#include "rules/grid.h"
#include "rules/move.h"
#include "rules/refusal.h"
#include "rules/stall.h"

typedef struct _DamierWalk DamierWalk;

/* A line from the usual start, with every landing square. */
typedef struct
{
  const char *moves;
  const char *name;   /* or NULL */
  gboolean is_barred; /* a ballot that is known to lose, and is never drawn */
} DamierOpeningLine;

typedef struct
{
  const DamierOpeningLine *named;
  guint n_named;
  const DamierOpeningLine *ballots; /* the first moves that tournaments draw by lot */
  guint n_ballots;
} DamierOpeningBook;

struct _DamierRules
{
  const char *id;             /* "standard" */
  const char *name;           /* untranslated */
  const char *subtitle;       /* untranslated, or NULL: what tells it from a game of like name */
  const char *summary;        /* one untranslated sentence */
  const char *short_summary;  /* the same for the short game */
  const char *pdn_game_type;  /* either this */
  const char *pdn_variant;    /* or this is NULL */
  const char *pdn_notations;  /* with a game type: the ways of naming squares that it may state */
  const char *pdn_words;      /* and the words that name it in a tag, each between spaces */
  gboolean scores_two_points; /* a win is written `2-0` */
  DamierPosition start;       /* its to_move is the side that `1-0` means */
  DamierPosition short_start; /* a few pieces each, for a game of two or three minutes */
  const DamierOpeningBook *openings; /* or NULL */

  /* For rules that are a choice within a game, and share its card, course, rule book and puzzles.
   */
  const DamierRules *within;  /* that game, or NULL */
  const char *choice_title;   /* untranslated: the switch that turns them on */
  const char *choice_summary; /* and what it changes */

  const DamierGrid *grid;
  DamierSquares squares; /* the playable ones */
  DamierSquares homes[2];
  gboolean is_numbered; /* squares are called 1, 2, 3… and not a1, b1, c1… */
  gboolean is_diamond;  /* a1 points at Black; otherwise rank 1 is White's */
  gboolean has_stacks;
  char jump_sign;
  gboolean
      writes_ends;  /* a run of jumps is written by its ends, where they tell it from the others */
  int longest_step; /* in squares along a line */
  int longest_jump;
  guint n_checkers;  /* of each side, at most */
  guint stall_limit; /* this many plies without progress end the game */

  /* One move for each position that can follow; none when the game is over. */
  void (*list_net_moves) (const DamierPosition *position, DamierNetMoveList *moves);
  void (*apply) (DamierPosition *position, const DamierNetMove *move);
  guint64 (*perft) (const DamierPosition *position, guint depth);

  /* A quick way for readers of archives, or NULL. It plays a legal move, fills in the landing
   * squares that it leaves out if they are forced, and gives up on anything else. */
  gboolean (*play_plainly) (DamierPosition *position, const DamierMove *written, DamierMove *route);

  /* Brings `stall` up to `after`. With no `before`, starts it there. */
  void (*track_stall) (DamierStall *stall,
                       const DamierPosition *before,
                       const DamierPosition *after);

  /* What a DamierWalk asks. `hop` changes the walk only when it accepts. */
  const DamierReason *not_yours;
  gboolean (*check_piece) (const DamierWalk *walk, DamierRefusal *refusal);
  gboolean (*hop) (DamierWalk *walk, DamierSquare to, DamierRefusal *refusal);
  gboolean (*stop) (DamierWalk *walk, DamierRefusal *refusal);
  gboolean (*check_pass) (const DamierPosition *position, DamierRefusal *refusal);

  /* Refuses a set-up that this game cannot have, or mends it by crowning men. */
  gboolean (*check_setup) (DamierPosition *position, GError **error);
};

/* Declares damier_standard_rules, and the like for every game. */
#define DAMIER_REGISTER_GAME(name) extern const DamierRules damier_##name##_rules;
#include "rules/games.def"
#undef DAMIER_REGISTER_GAME

/* Every game, Standard first, then NULL. */
const DamierRules *const *damier_rules_all (void);

/* The same, with each choice after its game. */
const DamierRules *const *damier_rules_all_ways (void);

/* A game or a choice; NULL for an unknown id. */
const DamierRules *damier_rules_find (const char *id);

/* These rules, or the game that they are a choice within. */
static inline const DamierRules *
damier_rules_get_game (const DamierRules *self)
{
  return self->within != NULL ? self->within : self;
}

/* The choice that their game offers, or NULL. A game has one at most. */
const DamierRules *damier_rules_get_choice (const DamierRules *self);

/* The plies that may still be played before the game has stalled; 0 once it has. */
static inline guint
damier_rules_count_plies_left (const DamierRules *self, const DamierStall *stall)
{
  return damier_stall_count_plies_left (stall, self->stall_limit);
}

/* The squares whose piece has a legal move. */
DamierSquares damier_rules_get_movable (const DamierRules *self, const DamierPosition *position);

/* Checks a move given with every landing square. `after` and `refusal` may be NULL. */
gboolean damier_rules_play (const DamierRules *self,
                            const DamierPosition *position,
                            const DamierMove *move,
                            DamierPosition *after,
                            DamierRefusal *refusal);

/* The DamierEffects of a legal move, in order. */
GArray *damier_rules_list_effects (const DamierRules *self,
                                   const DamierPosition *position,
                                   const DamierMove *move);

/* A DamierMove for each position that can follow, in the order of list_net_moves. */
GArray *damier_rules_list_moves (const DamierRules *self, const DamierPosition *position);

/* The shortest route of a legal net move. */
DamierMove damier_rules_find_route (const DamierRules *self,
                                    const DamierPosition *position,
                                    const DamierNetMove *move);

/* The legal DamierMoves that `written` can mean when it leaves out landing squares, one for each
 * result. A route that is legal as it stands means only itself. With none, `refusal` says why. */
GArray *damier_rules_match_move (const DamierRules *self,
                                 const DamierPosition *position,
                                 const DamierMove *written,
                                 DamierRefusal *refusal);
