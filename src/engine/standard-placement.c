#include "engine/standard-placement.h"

#include <string.h>

/* Five kings, and the roving one. */
#define MAX_LINKS (4 * 5)

/* A step of a king other than the roving one, which is possible unless that one is in the way. */
typedef struct
{
  guint32 word;
  guint32 to;
} Link;

/* Some positions of one word. */
typedef struct
{
  DamierSide mover;
  guint32 word;
  guint32 bits;
} Place;

/* What progress gives the mover in each position of a word. */
typedef struct
{
  guint32 wins;
  guint32 hopeless;
} Prospects;

static gsize
count_stale_words (const DamierStandardPlacement *self)
{
  return (self->slice.placement_words + 63) / 64;
}

void
damier_standard_placement_init (DamierStandardPlacement *self)
{
  const DamierStandardSlice *slice = &self->slice;

  self->all = damier_standard_slices_get ();
  self->fellow_sets = damier_darks_list_sets (32, slice->n_kings[slice->rover] - 1);
  self->rival_sets = damier_darks_list_sets (32, slice->n_kings[damier_opponent (slice->rover)]);
  self->barred = g_array_new (FALSE, FALSE, sizeof (Place));
  for (guint side = 0; side < 2; side++)
    {
      self->hopeless[side] =
          slice->n_men[side] > 0 ? g_new (guint32, slice->placement_words) : NULL;
      self->stale[side] = g_new0 (guint64, count_stale_words (self));
    }
}

void
damier_standard_placement_clear (DamierStandardPlacement *self)
{
  g_free (self->fellow_sets);
  g_free (self->rival_sets);
  g_array_unref (self->barred);
  for (guint side = 0; side < 2; side++)
    {
      g_free (self->hopeless[side]);
      g_free (self->stale[side]);
      g_free (self->seeds[side]);
    }
}

gsize
damier_standard_placement_count (const DamierStandardSlice *slice)
{
  return (gsize) damier_darks_count_sets (32, slice->n_kings[0]) *
         damier_darks_count_sets (32, slice->n_kings[1]);
}

gsize
damier_standard_placement_number (const DamierStandardSlice *slice, const guint32 kings[2])
{
  const DamierStandardSlices *all = damier_standard_slices_get ();

  return (gsize) damier_darks_rank (all, kings[damier_opponent (slice->rover)]) *
             slice->n_rover_sets +
         damier_darks_rank (all, kings[slice->rover]);
}

static inline gboolean
get_board (const DamierStandardPlacement *self,
           guint32 word,
           DamierSide mover,
           DamierStandardBoard *board)
{
  guint32 fellows = self->fellow_sets[word % self->slice.n_fellow_sets];
  guint32 rivals = self->rival_sets[word / self->slice.n_fellow_sets];
  gboolean black_roves = self->slice.rover == DAMIER_BLACK;

  *board =
      (DamierStandardBoard){ { self->men[0], self->men[1] },
                             { black_roves ? fellows : rivals, black_roves ? rivals : fellows },
                             mover };
  return ((fellows & rivals) | ((fellows | rivals) & (self->men[0] | self->men[1]))) == 0;
}

gboolean
damier_standard_placement_get_board (const DamierStandardPlacement *self,
                                     guint32 word,
                                     DamierSide mover,
                                     DamierStandardBoard *board)
{
  return get_board (self, word, mover, board);
}

/* Where the position is when the king on `rover` roves. */
static inline Place
find_place (const DamierStandardPlacement *self, DamierStandardBoard board, guint32 rover)
{
  board.kings[self->slice.rover] ^= rover;
  return (Place){ board.to_move,
                  damier_standard_slice_number_kings (self->all, &self->slice, board.kings),
                  rover };
}

void
damier_standard_placement_bar (DamierStandardPlacement *self, const DamierStandardBoard *board)
{
  DAMIER_FOR_EACH_BIT (rover, board->kings[self->slice.rover])
  {
    Place place = find_place (self, *board, rover);

    g_array_append_val (self->barred, place);
  }
}

static inline guint
list_links (const DamierStandardPlacement *self,
            const DamierStandardBoard *board,
            guint32 word,
            DamierSide side,
            Link links[MAX_LINKS])
{
  guint32 kings = board->kings[side];
  guint32 empty = damier_standard_board_get_empty (board);
  guint32 stride = side == self->slice.rover ? 1 : self->slice.n_fellow_sets;
  guint32 base = word - damier_darks_rank (self->all, kings) * stride;
  guint n_links = 0;

  DAMIER_FOR_EACH_BIT (from, kings)
  DAMIER_FOR_EACH_BIT (to, damier_darks_around (from) & empty)
  links[n_links++] = (Link){ base + damier_darks_rank (self->all, kings ^ from ^ to) * stride, to };
  return n_links;
}

static void
note_distances (DamierStandardPlacement *self, DamierStandardBoard board, guint32 bits)
{
  guint32 fellows = board.kings[self->slice.rover];

  DAMIER_FOR_EACH_BIT (rover, bits & damier_darks_above (fellows))
  {
    board.kings[self->slice.rover] = fellows | rover;
    self->distances[damier_standard_placement_number (&self->slice, board.kings)] = self->ply + 1;
  }
}

/* FALSE if none of the positions is new. */
static inline gboolean
set_won (DamierStandardPlacement *self,
         DamierSide winner,
         const DamierStandardBoard *board,
         guint32 word,
         guint32 bits)
{
  guint32 *won = self->won[winner][board->to_move];

  if (won == NULL || (bits &= ~won[word]) == 0)
    return FALSE;
  for (guint i = 0; i < self->barred->len; i++)
    {
      const Place *barred = &g_array_index (self->barred, Place, i);

      bits &= barred->word == word && barred->mover == board->to_move ? ~barred->bits : G_MAXUINT32;
    }
  won[word] |= bits;
  if (self->distances != NULL && board->to_move != winner)
    note_distances (self, *board, bits);
  return bits != 0;
}

/* A king's step can be taken back, so the words that lead here are those that it leads to. */
static inline void
wake_parents (DamierStandardPlacement *self, const DamierStandardBoard *board, guint32 word)
{
  DamierSide side = damier_opponent (board->to_move);
  guint64 *stale = self->stale[side];
  Link links[MAX_LINKS];
  guint n_links = list_links (self, board, word, side, links);

  if (side == self->slice.rover)
    links[n_links++].word = word;
  for (guint i = 0; i < n_links; i++)
    stale[links[i].word / 64] |= G_GUINT64_CONSTANT (1) << links[i].word % 64;
}

void
damier_standard_placement_add (DamierStandardPlacement *self,
                               DamierSide winner,
                               const DamierStandardBoard *board)
{
  DAMIER_FOR_EACH_BIT (rover, board->kings[self->slice.rover])
  {
    Place place = find_place (self, *board, rover);
    DamierStandardBoard rest = *board;

    rest.kings[self->slice.rover] ^= rover;
    if (set_won (self, winner, &rest, place.word, rover))
      wake_parents (self, &rest, place.word);
  }
}

/* The positions in which a king's step leads to a bit of `replies` that differs from `flip`. */
static inline guint32
find_steps (const DamierStandardPlacement *self,
            const DamierStandardBoard *board,
            guint32 word,
            const guint32 *replies,
            guint32 flip)
{
  Link links[MAX_LINKS];
  guint n_links = list_links (self, board, word, board->to_move, links);
  guint32 found = 0;

  if (board->to_move == self->slice.rover)
    found = damier_darks_around ((replies[word] ^ flip) & damier_standard_board_get_empty (board));
  for (guint i = 0; i < n_links; i++)
    found |= (replies[links[i].word] ^ flip) & ~links[i].to;
  return found;
}

/* The winner needs one move that wins, and the loser must have none that does not lose. */
static inline gboolean
pass_word (DamierStandardPlacement *self, DamierSide winner, DamierSide mover, guint32 word)
{
  const guint32 *replies = self->won[winner][damier_opponent (mover)];
  DamierStandardBoard board;
  guint32 open;

  if (!get_board (self, word, mover, &board))
    return FALSE;
  open = damier_standard_board_get_empty (&board) & ~self->won[winner][mover][word];
  if (mover != winner && self->hopeless[mover] != NULL)
    open &= self->hopeless[mover][word];
  if (open != 0)
    open &= damier_standard_board_find_quiet (&board, self->slice.rover);
  if (open == 0)
    return FALSE;

  open &= mover == winner ? find_steps (self, &board, word, replies, 0)
                          : ~find_steps (self, &board, word, replies, G_MAXUINT32);
  if (!set_won (self, winner, &board, word, open))
    return FALSE;
  wake_parents (self, &board, word);
  return TRUE;
}

gboolean
damier_standard_placement_pass (DamierStandardPlacement *self, DamierSide winner, DamierSide mover)
{
  guint64 *stale = self->stale[mover];
  gboolean has_found = FALSE;

  self->ply++;
  for (gsize i = 0; i < count_stale_words (self); i++)
    {
      if (i % 256 == 255 && g_cancellable_is_cancelled (self->cancellable))
        return FALSE;
      for (; stale[i] != 0; stale[i] &= stale[i] - 1)
        has_found |= pass_word (self, winner, mover, i * 64 + __builtin_ctzll (stale[i]));
    }
  return has_found;
}

static inline void
note_value (Prospects *prospects, guint32 rover, DamierValue value)
{
  prospects->wins |= value == DAMIER_VALUE_WIN ? rover : 0;
  prospects->hopeless &= value == DAMIER_VALUE_LOSS ? G_MAXUINT32 : ~rover;
}

/* Judges `board` with the roving king on each of those squares. */
static inline void
judge_each (const DamierStandardPlacement *self,
            DamierStandardBoard board,
            guint32 squares,
            int sign,
            Prospects *prospects)
{
  guint32 fellows = board.kings[self->slice.rover];

  DAMIER_FOR_EACH_BIT (rover, squares)
  {
    board.kings[self->slice.rover] = fellows | rover;
    note_value (prospects, rover, sign * self->judge (self->data, &board));
  }
}

/* A step that crowns no man leads to the same word of an earlier placement. */
static inline void
recall_step (const DamierStandardPlacement *self,
             const DamierStandardBoard *after,
             guint32 word,
             guint32 squares,
             Prospects *prospects)
{
  DamierSide waiter = after->to_move;
  gssize back = (gssize) damier_standard_slice_number_men (self->all, &self->slice, self->men) -
                damier_standard_slice_number_men (self->all, &self->slice, after->men);
  gssize at = word - back * (gssize) self->slice.placement_words;

  prospects->wins |= self->won[damier_opponent (waiter)][waiter][at] & squares;
  prospects->hopeless &= self->won[waiter][waiter][at] | ~squares;
}

/* Tries the steps that can be recalled, or else the others, where the roving king is on `squares`.
 * TRUE if there is one of the other kind. */
static inline gboolean
try_men (const DamierStandardPlacement *self,
         const DamierStandardBoard *board,
         guint32 word,
         guint32 squares,
         gboolean recalls,
         Prospects *prospects)
{
  DamierSide side = board->to_move;
  guint32 recalled = self->is_in_slice ? ~damier_darks_far_row (side) : 0;
  guint32 empty = damier_standard_board_get_empty (board);
  guint32 targets = empty & (recalls ? recalled : ~recalled);

  DAMIER_FOR_EACH_BIT (from, board->men[side])
  DAMIER_FOR_EACH_BIT (to, damier_darks_ahead (from, side) & targets)
  {
    DamierStandardBoard after = damier_standard_board_move (board, from, to);

    if (recalls)
      recall_step (self, &after, word, squares & ~to, prospects);
    else
      judge_each (self, after, squares & ~to & ~prospects->wins, -1, prospects);
  }
  return (damier_darks_ahead (board->men[side], side) & empty & ~targets) != 0;
}

/* A position in which the roving king is not the highest has been judged in an earlier word. */
static inline void
copy_each (const DamierStandardPlacement *self,
           DamierStandardBoard board,
           guint32 squares,
           guint32 quiet,
           Prospects *prospects)
{
  DamierSide mover = board.to_move;
  guint32 fellows = board.kings[self->slice.rover];
  const guint32 *wins = self->won[mover][mover];
  const guint32 *losses = self->won[damier_opponent (mover)][mover];

  DAMIER_FOR_EACH_BIT (rover, squares)
  {
    const guint32 *hopeless = (quiet & rover) != 0 ? self->hopeless[mover] : losses;
    Place place;

    board.kings[self->slice.rover] = fellows | rover;
    place = find_place (self, board, 1U << damier_darks_get_highest (fellows));
    if (wins != NULL && (wins[place.word] & place.bits) != 0)
      prospects->wins |= rover;
    if (hopeless == NULL || (hopeless[place.word] & place.bits) == 0)
      prospects->hopeless &= ~rover;
  }
}

static void
seed_word (DamierStandardPlacement *self, const DamierStandardBoard *board, guint32 word)
{
  DamierSide mover = board->to_move;
  guint32 empty = damier_standard_board_get_empty (board);
  guint32 quiet = damier_standard_board_find_quiet (board, self->slice.rover);
  guint32 highest = damier_darks_above (board->kings[self->slice.rover]);
  guint32 judged = empty & ~quiet;
  Prospects prospects = { 0, empty };

  judge_each (self, *board, judged & highest, 1, &prospects);
  if (try_men (self, board, word, quiet, TRUE, &prospects))
    {
      judged |= quiet & ~prospects.wins;
      try_men (self, board, word, quiet & highest, FALSE, &prospects);
    }
  copy_each (self, *board, judged & ~highest, quiet, &prospects);

  if (self->hopeless[mover] != NULL)
    self->hopeless[mover][word] = prospects.hopeless;
  set_won (self, mover, board, word, prospects.wins);
  set_won (self, damier_opponent (mover), board, word,
           prospects.hopeless &
               (~quiet | damier_standard_board_find_stuck (board, self->slice.rover, 0)));
}

/* S5 comes before S7: a king's step that leaves the loser no move ends the game as progress would,
 * and must count as one ply. */
static void
seed_blockades (DamierStandardPlacement *self, DamierSide winner)
{
  DamierSide loser = damier_opponent (winner);
  DamierStandardBoard board;

  self->ply = 0;
  memset (self->stale[winner], 0, count_stale_words (self) * sizeof (guint64));
  for (guint32 word = 0; word < self->slice.placement_words; word++)
    if (get_board (self, word, loser, &board))
      {
        guint32 stuck = damier_standard_board_find_stuck (
            &board, self->slice.rover, damier_darks_ahead (board.men[loser], loser));

        if (stuck != 0 &&
            set_won (self, winner, &board, word,
                     stuck & damier_standard_board_find_quiet (&board, self->slice.rover)))
          wake_parents (self, &board, word);
      }
  damier_standard_placement_pass (self, winner, winner);
}

void
damier_standard_placement_seed (DamierStandardPlacement *self)
{
  DamierStandardBoard board;

  for (DamierSide winner = DAMIER_BLACK; winner <= DAMIER_WHITE; winner++)
    if (self->won[winner][0] != NULL)
      seed_blockades (self, winner);

  for (guint32 word = 0; word < self->slice.placement_words; word++)
    {
      if (word % 4096 == 4095 && g_cancellable_is_cancelled (self->cancellable))
        return;
      for (DamierSide mover = DAMIER_BLACK; mover <= DAMIER_WHITE; mover++)
        if (get_board (self, word, mover, &board))
          seed_word (self, &board, word);
    }
}

void
damier_standard_placement_begin (DamierStandardPlacement *self)
{
  gsize n_words = count_stale_words (self);

  self->ply = 1;
  for (guint side = 0; side < 2; side++)
    {
      memset (self->stale[side], 0xff, n_words * sizeof (guint64));
      self->stale[side][n_words - 1] >>= n_words * 64 - self->slice.placement_words;
    }
}

guint
damier_standard_placement_spread (DamierStandardPlacement *self,
                                  DamierSide winner,
                                  DamierSide first)
{
  DamierSide mover = first;

  damier_standard_placement_begin (self);
  while (damier_standard_placement_pass (self, winner, mover) || self->ply == 2)
    {
      if (self->ply == DAMIER_DRAUGHTS_STALL_LIMIT)
        return self->ply;
      mover = damier_opponent (mover);
    }
  return self->ply - 1;
}

/* Where S7 cuts the passes short, they are right only for the side that had the last one. The
 * other side's positions then come from a second series. */
guint
damier_standard_placement_settle (DamierStandardPlacement *self, DamierSide winner)
{
  DamierSide loser = damier_opponent (winner);
  guint32 **won = self->won[winner];
  guint32 *losses = won[loser];
  gsize size = self->slice.placement_words * sizeof *losses;
  guint plies;

  for (guint side = 0; side < 2; side++)
    {
      self->seeds[side] = g_realloc (self->seeds[side], size);
      memcpy (self->seeds[side], won[side], size);
    }
  plies = damier_standard_placement_spread (self, winner, loser);
  if (plies < DAMIER_DRAUGHTS_STALL_LIMIT - 1)
    return plies;

  memcpy (won[winner], self->seeds[winner], size);
  won[loser] = self->seeds[loser];
  damier_standard_placement_spread (self, winner, winner);
  won[loser] = losses;
  return DAMIER_DRAUGHTS_STALL_LIMIT;
}
