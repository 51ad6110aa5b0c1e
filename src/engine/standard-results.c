/* Standard's endings of up to six pieces, as win, draw or loss. */

#include "engine/standard-endgames.h"
#include "engine/standard-judge.h"
#include "engine/standard-maker.h"
#include "engine/standard-pursuit.h"

typedef struct
{
  DamierStandardJudge judge;
  DamierResultStore *store;
  gboolean has_failed;
} Prober;

static DamierValue
look_up (DamierStandardJudge *judge, const DamierStandardBoard *board)
{
  Prober *self = (Prober *) judge;
  DamierValue value = DAMIER_VALUE_DRAW;

  if (!damier_result_store_read (
          self->store, damier_standard_slices_locate (damier_standard_slices_get (), board),
          &value))
    self->has_failed = TRUE;
  return value;
}

static gboolean
probe (DamierResultStore *store, const DamierPosition *position, DamierValue *value)
{
  DamierStandardBoard board = damier_standard_board_from (position);
  Prober prober = { { look_up }, store };

  /* No game has such a position, and no slice has room for it. */
  if (((board.men[DAMIER_BLACK] & damier_darks_far_row (DAMIER_BLACK)) |
       (board.men[DAMIER_WHITE] & damier_darks_far_row (DAMIER_WHITE))) != 0)
    return FALSE;
  *value = damier_standard_judge (&prober.judge, &board);
  return !prober.has_failed;
}

const DamierResultEndgames damier_standard_results = {
  .folder_name = "standard-results-1",
  .unasked_pieces = 5,
  .near_pieces = 10,
  .offer = {
    .pieces = DAMIER_STANDARD_RESULT_PIECES,
    .disk_bytes = 62000000,
    .memory_bytes = 300000000,
    .minutes = 10,
  },
  .n_slices = DAMIER_STANDARD_N_SLICES,
  .describe_slice = damier_standard_describe_slice,
  .solve_slice = damier_standard_solve_slice,
  .probe = probe,
  .pursue = damier_standard_pursue,
  .has_time = damier_standard_has_time,
};
