/* The engine's part of one game: the search compiled for it, and how it reads a position. */

#pragma once

#include "engine/endgames.h"
#include "engine/handicap.h"
#include "engine/manner.h"

typedef struct _DamierSearch DamierSearch;

typedef struct
{
  const DamierRules *rules;
  DamierShape shape;
  gboolean has_captures;
  gboolean has_repetition;       /* a position that stands three times is a draw */
  gboolean has_ruthless_weights; /* ID-master.weights, whose play would be no model for a learner */
  int idle_cost; /* how much better a move that makes no progress must be, to be chosen */
  DamierHandicap levels[DAMIER_N_LEVELS];
  const DamierManner *manners;    /* one for each level */
  const DamierEndgames *endgames; /* or NULL */

  /* For a game in which a strong move can spoil the fun: the higher, the more sporting. */
  guint (*rate_fairness) (const DamierPosition *position,
                          const DamierStall *stall,
                          const DamierNetMove *move);

  void (*describe) (const DamierPosition *position, DamierFeatures *features);
  int (*count_plainly) (const DamierPosition *position);
  guint64 (*hash) (const DamierPosition *position);

  /* The score of a game that ends here, by any rule but repetition. FALSE when it goes on. */
  gboolean (*judge) (const DamierPosition *position, const DamierStall *stall, int *score);

  /* What a move from the root is worth, searched `depth` plies further. */
  int (*search_move) (DamierSearch *search,
                      const DamierNetMove *move,
                      int alpha,
                      int beta,
                      int depth);
} DamierSearcher;

#define DAMIER_REGISTER_GAME(name) extern const DamierSearcher damier_##name##_searcher;
#include "rules/games.def"
#undef DAMIER_REGISTER_GAME

const DamierSearcher *damier_searcher_find (const DamierRules *rules);

/* The weights that come with the program. NULL for a game that has none yet: it counts plainly. */
DamierNetwork *damier_searcher_load_network (const DamierSearcher *self, gboolean is_ruthless);
