#include "engine/standard-maker.h"

#include "engine/standard-placement.h"

/* The maker reports, and looks whether it is cancelled, after about so many words. */
#define REPORT_WORDS 16384

typedef struct
{
  DamierStandardJudge judge;
  DamierResultReader *reader;
  const DamierSolving *solving;
  const DamierStandardSlices *all;
  const DamierStandardSlice *slice;

  guint32 *men_sets[2];
  guint32 *won[2]; /* by the winner: the slice's words, Black's turn and then White's */
} Maker;

void
damier_standard_describe_slice (guint number, DamierSliceInfo *info)
{
  const DamierStandardSlice *slice = &damier_standard_slices_get ()->slices[number];
  const guint *men = slice->n_men;
  const guint *kings = slice->n_kings;

  info->pieces = men[0] + men[1] + kings[0] + kings[1];
  info->n_words = slice->turn_words * (slice->is_even ? 1 : 2);
  info->work = (double) slice->n_placements * (double) damier_standard_placement_count (slice);
  g_snprintf (info->name, sizeof info->name, "%u-%uk%um-%uk%um", info->pieces, kings[0], men[0],
              kings[1], men[1]);
}

static DamierValue
look_up (DamierStandardJudge *judge, const DamierStandardBoard *board)
{
  Maker *self = (Maker *) judge;

  return damier_result_reader_read (self->reader, damier_standard_slices_locate (self->all, board));
}

static DamierValue
judge_progress (gpointer data, const DamierStandardBoard *board)
{
  return damier_standard_judge (data, board);
}

/* FALSE when two men share a square. */
static gboolean
place_men (const Maker *self, guint32 number, guint32 men[2])
{
  guint32 n_whites = self->slice->n_white_placements;

  men[DAMIER_BLACK] = self->men_sets[DAMIER_BLACK][number / n_whites] << 4;
  men[DAMIER_WHITE] = self->men_sets[DAMIER_WHITE][n_whites - 1 - number % n_whites];
  return (men[DAMIER_BLACK] & men[DAMIER_WHITE]) == 0;
}

static gboolean
is_stopped (const Maker *self)
{
  return self->reader->has_failed || g_cancellable_is_cancelled (self->solving->cancellable);
}

static gboolean
may_go_on (const Maker *self, guint32 number)
{
  if (number % (REPORT_WORDS / MAX (self->slice->placement_words, 1) + 1) != 0)
    return TRUE;
  damier_solving_report (self->solving, (double) number / self->slice->n_placements);
  return !is_stopped (self);
}

static DamierResultWord
get_word (const Maker *self, guint32 word)
{
  DamierSide mover = word >= self->slice->turn_words;

  return (DamierResultWord){ self->won[mover][word], self->won[damier_opponent (mover)][word] };
}

/* Returns the most plies to progress. */
static guint
solve_kings (Maker *self, DamierStandardPlacement *placement)
{
  const DamierStandardSlice *slice = self->slice;
  guint longest = 0;

  for (guint32 number = 0; number < slice->n_placements && may_go_on (self, number); number++)
    {
      if (!place_men (self, number, placement->men))
        continue;
      for (guint winner = 0; winner < 2; winner++)
        for (guint mover = 0; mover < 2; mover++)
          placement->won[winner][mover] =
              self->won[winner] + mover * slice->turn_words + number * slice->placement_words;

      damier_standard_placement_seed (placement);
      for (DamierSide winner = DAMIER_BLACK; winner <= DAMIER_WHITE; winner++)
        {
          guint plies = damier_standard_placement_settle (placement, winner);

          longest = MAX (longest, plies);
        }
    }
  return longest;
}

static void
write_kings (Maker *self,
             DamierStandardPlacement *placement,
             DamierSide mover,
             DamierResultDraft *draft)
{
  const DamierStandardSlice *slice = self->slice;
  guint32 next = mover * slice->turn_words;

  for (guint32 number = 0; number < slice->n_placements && !is_stopped (self); number++)
    {
      gboolean is_possible = place_men (self, number, placement->men);

      for (guint32 word = 0; word < slice->placement_words; word++)
        {
          DamierStandardBoard board;
          guint32 wanted = 0;

          if (is_possible && damier_standard_placement_get_board (placement, word, mover, &board))
            wanted = damier_standard_board_find_quiet (&board, slice->rover) &
                     damier_darks_above (board.kings[slice->rover]);
          damier_result_draft_add (draft, get_word (self, next++), wanted);
        }
    }
}

static gboolean
make_with_kings (Maker *self, DamierResultDraft *draft)
{
  DamierStandardPlacement placement = {
    .slice = *self->slice,
    .is_in_slice = TRUE,
    .judge = judge_progress,
    .data = &self->judge,
    .cancellable = self->solving->cancellable,
  };

  damier_standard_placement_init (&placement);
  damier_result_draft_set_longest (draft, solve_kings (self, &placement));
  for (guint mover = 0; mover < (self->slice->is_even ? 1 : 2); mover++)
    write_kings (self, &placement, mover, draft);
  damier_standard_placement_clear (&placement);
  return !is_stopped (self);
}

/* Without kings every move is progress, and leads to a position that is solved already. */
static DamierValue
try_steps (Maker *self, const DamierStandardBoard *board)
{
  DamierSide side = board->to_move;
  DamierValue best = DAMIER_VALUE_LOSS;

  DAMIER_FOR_EACH_BIT (from, board->men[side])
  DAMIER_FOR_EACH_BIT (to,
                       damier_darks_ahead (from, side) & damier_standard_board_get_empty (board))
  {
    DamierStandardBoard after = damier_standard_board_move (board, from, to);
    guint32 at;
    DamierValue reply;

    if (after.kings[side] != 0)
      reply = damier_standard_judge (&self->judge, &after);
    else
      {
        at = damier_standard_slice_locate (self->all, self->slice, after);
        reply = damier_result_word_get (get_word (self, at / 32), at % 32);
      }
    if (reply == DAMIER_VALUE_LOSS)
      return DAMIER_VALUE_WIN;
    best = MAX (best, -reply);
  }
  return best;
}

static void
solve_men (Maker *self, const DamierStandardBoard *board, guint32 *wanted)
{
  guint32 at = damier_standard_slice_locate (self->all, self->slice, *board);
  gboolean is_quiet = damier_standard_board_get_landings (board) == 0;
  DamierValue value =
      is_quiet ? try_steps (self, board) : damier_standard_judge (&self->judge, board);
  DamierSide winner = value > 0 ? board->to_move : damier_opponent (board->to_move);

  self->won[winner][at / 32] |= (guint32) (value != DAMIER_VALUE_DRAW) << at % 32;
  wanted[at / 32] |= (guint32) is_quiet << at % 32;
}

static gboolean
make_without_kings (Maker *self, DamierResultDraft *draft)
{
  const DamierStandardSlice *slice = self->slice;
  g_autoptr (GArray) masks = g_array_new (FALSE, TRUE, sizeof (guint32));
  guint32 *wanted = (guint32 *) g_array_set_size (masks, 2 * slice->turn_words)->data;
  DamierStandardBoard board = { 0 };

  for (guint32 number = 0; number < slice->n_placements && may_go_on (self, number); number++)
    if (place_men (self, number, board.men))
      for (board.to_move = DAMIER_BLACK; board.to_move <= DAMIER_WHITE; board.to_move++)
        solve_men (self, &board, wanted);
  if (is_stopped (self))
    return FALSE;

  damier_result_draft_set_longest (draft, 1);
  for (guint32 word = 0; word < slice->turn_words * (slice->is_even ? 1 : 2); word++)
    damier_result_draft_add (draft, get_word (self, word), wanted[word]);
  return TRUE;
}

gboolean
damier_standard_solve_slice (guint number,
                             DamierResultReader *reader,
                             const DamierSolving *solving,
                             DamierResultDraft *draft)
{
  const DamierStandardSlices *all = damier_standard_slices_get ();
  const DamierStandardSlice *slice = &all->slices[number];
  Maker self = { { look_up }, reader, solving, all, slice };
  gboolean is_solved;

  for (guint side = 0; side < 2; side++)
    {
      self.men_sets[side] = damier_darks_list_sets (DAMIER_MAN_SQUARES, slice->n_men[side]);
      self.won[side] = g_new0 (guint32, 2 * slice->turn_words);
    }
  is_solved = slice->placement_words > 0 ? make_with_kings (&self, draft)
                                         : make_without_kings (&self, draft);
  for (guint side = 0; side < 2; side++)
    {
      g_free (self.men_sets[side]);
      g_free (self.won[side]);
    }
  return is_solved;
}
