/* The words of each claim. Sentences are whole, one for each side, so that they translate. One that
 * has a %s takes the square's name and then the count; any other, the count and then the cost. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "learn/material.h"
#include "learn/reasons/merits.h"
#include "learn/reasons/outlook.h"
#include "learn/reasons/replay.h"
#include "rules/notation.h"

/* Marks a singular and its plural for translation. */
#define NN_(one, many) one, many

/* What takes more moves than this says how many. */
#define NEAR_MOVES 2

typedef struct
{
  const char *one;
  const char *many; /* NULL when it counts nothing */
} Words;

/* clang-format off */

/* What a good move does. */
static const Words merits[DAMIER_N_CLAIMS] = {
  [DAMIER_CLAIM_GENERAL] = { N_ ("It is the strongest move here.") },
  [DAMIER_CLAIM_WIN] = { N_ ("It wins the game.") },
  [DAMIER_CLAIM_BLOCKADE] = { N_ ("It wins the game by blocking every piece.") },
  [DAMIER_CLAIM_DISTANT_WIN] = { N_ ("It leads to a forced win.") },
  [DAMIER_CLAIM_FREE_PIECE] = { N_ ("It takes a piece on %s, and gives none back.") },
  [DAMIER_CLAIM_MULTIPLE_JUMP] = { NN_ ("It takes %u piece in one move.",
                                        "It takes %u pieces in one move.") },
  [DAMIER_CLAIM_FORK] = { N_ ("It attacks two pieces at once, and wins one.") },
  [DAMIER_CLAIM_BREECHES] = { N_ ("It steps between two pieces, and wins one.") },
  [DAMIER_CLAIM_TRAP] = { N_ ("It traps the piece on %s.") },
  [DAMIER_CLAIM_GAIN] = { NN_ ("It wins a piece.", "It wins %u pieces.") },
  [DAMIER_CLAIM_TWO_FOR_ONE] = { N_ ("It wins two pieces for one.") },
  [DAMIER_CLAIM_THREE_FOR_TWO] = { N_ ("It wins three pieces for two.") },
  [DAMIER_CLAIM_SHOT] = { NN_ ("It wins %u piece for %u.", "It wins %u pieces for %u.") },
  [DAMIER_CLAIM_MAJORITY] = { NN_ ("It forces the longest capture, and wins %u piece for %u.",
                                   "It forces the longest capture, and wins %u pieces for %u.") },
  [DAMIER_CLAIM_KING_CAUGHT] = { N_ ("It catches a king.") },
  [DAMIER_CLAIM_BREAKTHROUGH] = { N_ ("It breaks through, and gets a man crowned.") },
  [DAMIER_CLAIM_EXCHANGE] = { NN_ ("It jumps the piece on %s, and wins a piece in the end.",
                                   "It jumps the piece on %s, and wins %u pieces in the end.") },
  [DAMIER_CLAIM_WEAK_STACK] = { NN_ ("It jumps the stack on %s and frees a prisoner.",
                                     "It jumps the stack on %s and frees %u prisoners.") },
  [DAMIER_CLAIM_RESCUE] = { NN_ ("It finds a way to free a prisoner.",
                                 "It finds a way to free %u prisoners.") },
  [DAMIER_CLAIM_PRESSURE] = {
    NN_ ("With best play, it leads to taking the piece on %s, and ends up a piece better off.",
         "With best play, it leads to taking the piece on %s, and ends up %u pieces better off.") },
  [DAMIER_CLAIM_KING_HUNT] = { N_ ("With best play, it catches a king.") },
  [DAMIER_CLAIM_CROWN] = { N_ ("It gets the man on %s crowned.") },
  [DAMIER_CLAIM_UNLOAD] = { NN_ ("It gets a prisoner put out of the game.",
                                 "It gets %u prisoners put out of the game.") },
  [DAMIER_CLAIM_KING_FOR_MAN] = { N_ ("It trades a man for a king.") },
  [DAMIER_CLAIM_TRADE_AHEAD] = { N_ ("It trades pieces, which helps the side that is ahead.") },
  [DAMIER_CLAIM_TRADE] = { N_ ("It makes an even trade: each side takes as many pieces.") },
  [DAMIER_CLAIM_HOME] = { N_ ("It brings a king home.") },
  [DAMIER_CLAIM_LADDER] = { NN_ ("It gains %u row in one run of jumps.",
                                 "It gains %u rows in one run of jumps.") },
  [DAMIER_CLAIM_NEXT_LADDER] = { NN_ ("It prepares a ladder of %u row for the next move.",
                                      "It prepares a ladder of %u rows for the next move.") },
  [DAMIER_CLAIM_ROWS] = { NN_ ("It gains %u row.", "It gains %u rows.") },
  [DAMIER_CLAIM_PASS] = { N_ ("No piece can move, so the turn must pass.") },
  [DAMIER_CLAIM_ONLY_MOVE] = { N_ ("It is the only legal move.") },
  [DAMIER_CLAIM_ONLY_SAFE] = { N_ ("Every other move loses something.") },
  [DAMIER_CLAIM_LEAST_LOSS] = { N_ ("Every move loses something here. This is the best defence.") },
  [DAMIER_CLAIM_SACRIFICE] = { N_ ("It is a sacrifice: it gives up a piece on purpose.") },
  [DAMIER_CLAIM_OFFER] = { N_ ("It makes the other side jump, and wins back what it gives.") },
  [DAMIER_CLAIM_CAPTURE] = { NN_ ("A jump is compulsory, and this one takes %u piece.",
                                  "A jump is compulsory, and this one takes %u pieces.") },
  [DAMIER_CLAIM_TAKE_MOST] = {
    NN_ ("The piece on %s may not jump: this move takes %u piece, and the most must be taken.",
         "The piece on %s may not jump: this move takes %u pieces, and the most must be taken.") },
  [DAMIER_CLAIM_ESCAPE] = { N_ ("It saves the piece on %s, which was under attack.") },
  [DAMIER_CLAIM_BIND] = { NN_ ("It hems the other side in, with only %u safe move.",
                               "It hems the other side in, with only %u safe moves.") },
  [DAMIER_CLAIM_ATTACK] = { N_ ("It attacks the piece on %s.") },
  [DAMIER_CLAIM_CENTRE] = { N_ ("It takes a place in the centre, where a piece has most room.") },
  [DAMIER_CLAIM_SUPPORT] = { N_ ("It backs up the piece on %s.") },
  [DAMIER_CLAIM_APPROACH] = { N_ ("It brings the king safely closer to the enemy.") },
  [DAMIER_CLAIM_LONG_DIAGONAL] = { N_ ("It puts the king on the long diagonal, from corner to corner.") },
  [DAMIER_CLAIM_DEVELOP] = { N_ ("It brings a man forward, and nothing can be taken in reply.") },
  [DAMIER_CLAIM_SAFE] = { N_ ("It is safe: nothing can be taken in reply.") },
  [DAMIER_CLAIM_BLOCK] = { NN_ ("It spoils a ladder: the piece on %s was about to gain %u row.",
                                "It spoils a ladder: the piece on %s was about to gain %u rows.") },
  [DAMIER_CLAIM_STRAGGLER] = { N_ ("It brings along the piece on %s, which has the furthest to go.") },
};

/* The name by which a good move is praised. */
static const char *const names[DAMIER_N_CLAIMS] = {
  [DAMIER_CLAIM_WIN] = N_ ("A winning move!"),
  [DAMIER_CLAIM_BLOCKADE] = N_ ("A blockade!"),
  [DAMIER_CLAIM_FREE_PIECE] = N_ ("A good jump!"),
  [DAMIER_CLAIM_MULTIPLE_JUMP] = N_ ("A multiple jump!"),
  [DAMIER_CLAIM_FORK] = N_ ("A fork!"),
  [DAMIER_CLAIM_BREECHES] = N_ ("The breeches!"),
  [DAMIER_CLAIM_TRAP] = N_ ("A trap!"),
  [DAMIER_CLAIM_GAIN] = N_ ("Well calculated!"),
  [DAMIER_CLAIM_TWO_FOR_ONE] = N_ ("A two for one!"),
  [DAMIER_CLAIM_THREE_FOR_TWO] = N_ ("A three for two!"),
  [DAMIER_CLAIM_SHOT] = N_ ("A combination!"),
  [DAMIER_CLAIM_MAJORITY] = N_ ("A combination!"),
  [DAMIER_CLAIM_KING_CAUGHT] = N_ ("Well spotted!"),
  [DAMIER_CLAIM_BREAKTHROUGH] = N_ ("Well calculated!"),
  [DAMIER_CLAIM_EXCHANGE] = N_ ("Well calculated!"),
  [DAMIER_CLAIM_WEAK_STACK] = N_ ("A rescue!"),
  [DAMIER_CLAIM_RESCUE] = N_ ("A rescue!"),
  [DAMIER_CLAIM_CROWN] = N_ ("A king!"),
  [DAMIER_CLAIM_UNLOAD] = N_ ("Unloaded!"),
  [DAMIER_CLAIM_KING_FOR_MAN] = N_ ("A good trade!"),
  [DAMIER_CLAIM_TRADE_AHEAD] = N_ ("A good trade!"),
  [DAMIER_CLAIM_HOME] = N_ ("Home!"),
  [DAMIER_CLAIM_LADDER] = N_ ("A ladder!"),
  [DAMIER_CLAIM_ONLY_SAFE] = N_ ("Well spotted!"),
  [DAMIER_CLAIM_ESCAPE] = N_ ("Well spotted!"),
  [DAMIER_CLAIM_BLOCK] = N_ ("Well spotted!"),
};

/* What is wrong with a move, when Black profits and when White does. One sentence may serve both. */
static const Words faults[DAMIER_N_CLAIMS][2] = {
  [DAMIER_CLAIM_GENERAL] = {
    { N_ ("This improves Black’s position.") },
    { N_ ("This improves White’s position.") },
  },
  [DAMIER_CLAIM_WIN] = {
    { N_ ("This lets Black win the game.") },
    { N_ ("This lets White win the game.") },
  },
  [DAMIER_CLAIM_BLOCKADE] = {
    { N_ ("This lets Black win by blocking every piece.") },
    { N_ ("This lets White win by blocking every piece.") },
  },
  [DAMIER_CLAIM_DISTANT_WIN] = {
    { N_ ("After this, Black can force a win.") },
    { N_ ("After this, White can force a win.") },
  },
  [DAMIER_CLAIM_FREE_PIECE] = {
    { N_ ("This lets Black take a piece on %s for nothing.") },
    { N_ ("This lets White take a piece on %s for nothing.") },
  },
  [DAMIER_CLAIM_MULTIPLE_JUMP] = {
    { NN_ ("This lets Black take %u piece in one move.",
           "This lets Black take %u pieces in one move.") },
    { NN_ ("This lets White take %u piece in one move.",
           "This lets White take %u pieces in one move.") },
  },
  [DAMIER_CLAIM_FORK] = {
    { N_ ("This lets Black attack two pieces at once, and take one.") },
    { N_ ("This lets White attack two pieces at once, and take one.") },
  },
  [DAMIER_CLAIM_BREECHES] = {
    { N_ ("This lets Black step between two pieces, and take one.") },
    { N_ ("This lets White step between two pieces, and take one.") },
  },
  [DAMIER_CLAIM_TRAP] = {
    { N_ ("This lets Black trap the piece on %s, and take it.") },
    { N_ ("This lets White trap the piece on %s, and take it.") },
  },
  [DAMIER_CLAIM_GAIN] = {
    { NN_ ("This lets Black win a piece.",
           "This lets Black win %u pieces.") },
    { NN_ ("This lets White win a piece.",
           "This lets White win %u pieces.") },
  },
  [DAMIER_CLAIM_TWO_FOR_ONE] = {
    { N_ ("This lets Black take two for one.") },
    { N_ ("This lets White take two for one.") },
  },
  [DAMIER_CLAIM_THREE_FOR_TWO] = {
    { N_ ("This lets Black take three for two.") },
    { N_ ("This lets White take three for two.") },
  },
  [DAMIER_CLAIM_SHOT] = {
    { NN_ ("This lets Black take %u piece for %u.",
           "This lets Black take %u pieces for %u.") },
    { NN_ ("This lets White take %u piece for %u.",
           "This lets White take %u pieces for %u.") },
  },
  [DAMIER_CLAIM_MAJORITY] = {
    { NN_ ("This lets Black force the longest capture, and take %u piece for %u.",
           "This lets Black force the longest capture, and take %u pieces for %u.") },
    { NN_ ("This lets White force the longest capture, and take %u piece for %u.",
           "This lets White force the longest capture, and take %u pieces for %u.") },
  },
  [DAMIER_CLAIM_KING_CAUGHT] = {
    { N_ ("This lets Black catch a king.") },
    { N_ ("This lets White catch a king.") },
  },
  [DAMIER_CLAIM_BREAKTHROUGH] = {
    { N_ ("This lets Black break through, and get a man crowned.") },
    { N_ ("This lets White break through, and get a man crowned.") },
  },
  [DAMIER_CLAIM_EXCHANGE] = {
    { NN_ ("This lets Black jump the piece on %s, and win a piece in the end.",
           "This lets Black jump the piece on %s, and win %u pieces in the end.") },
    { NN_ ("This lets White jump the piece on %s, and win a piece in the end.",
           "This lets White jump the piece on %s, and win %u pieces in the end.") },
  },
  [DAMIER_CLAIM_WEAK_STACK] = {
    { NN_ ("This lets Black jump the stack on %s and free a prisoner.",
           "This lets Black jump the stack on %s and free %u prisoners.") },
    { NN_ ("This lets White jump the stack on %s and free a prisoner.",
           "This lets White jump the stack on %s and free %u prisoners.") },
  },
  [DAMIER_CLAIM_RESCUE] = {
    { NN_ ("This lets Black free a prisoner.",
           "This lets Black free %u prisoners.") },
    { NN_ ("This lets White free a prisoner.",
           "This lets White free %u prisoners.") },
  },
  [DAMIER_CLAIM_PRESSURE] = {
    { NN_ ("This leads to trouble: with best play, the piece on %s is lost in the end, "
           "and Black comes out a piece better off.",
           "This leads to trouble: with best play, the piece on %s is lost in the end, "
           "and Black comes out %u pieces better off.") },
    { NN_ ("This leads to trouble: with best play, the piece on %s is lost in the end, "
           "and White comes out a piece better off.",
           "This leads to trouble: with best play, the piece on %s is lost in the end, "
           "and White comes out %u pieces better off.") },
  },
  [DAMIER_CLAIM_KING_HUNT] = {
    { N_ ("This leads to trouble: with best play, Black catches a king.") },
    { N_ ("This leads to trouble: with best play, White catches a king.") },
  },
  [DAMIER_CLAIM_CROWN] = {
    { N_ ("This opens the way to a king for Black’s man on %s.") },
    { N_ ("This opens the way to a king for White’s man on %s.") },
  },
  [DAMIER_CLAIM_UNLOAD] = {
    { NN_ ("This lets Black put a prisoner out of the game.",
           "This lets Black put %u prisoners out of the game.") },
    { NN_ ("This lets White put a prisoner out of the game.",
           "This lets White put %u prisoners out of the game.") },
  },
  [DAMIER_CLAIM_KING_FOR_MAN] = {
    { N_ ("This lets Black trade a man for a king.") },
    { N_ ("This lets White trade a man for a king.") },
  },
  [DAMIER_CLAIM_TRADE_AHEAD] = {
    { N_ ("This lets Black, who is ahead, trade pieces.") },
    { N_ ("This lets White, who is ahead, trade pieces.") },
  },
  [DAMIER_CLAIM_TRADE] = {
    { N_ ("This leads to an even trade that suits Black. The better move avoids it.") },
    { N_ ("This leads to an even trade that suits White. The better move avoids it.") },
  },
  [DAMIER_CLAIM_LADDER] = {
    { NN_ ("This leaves Black a ladder that gains %u row.",
           "This leaves Black a ladder that gains %u rows.") },
    { NN_ ("This leaves White a ladder that gains %u row.",
           "This leaves White a ladder that gains %u rows.") },
  },
  [DAMIER_CLAIM_STEPPING_STONE] = {
    { NN_ ("This gives Black a ladder over the piece on %s, which gains %u row.",
           "This gives Black a ladder over the piece on %s, which gains %u rows.") },
    { NN_ ("This gives White a ladder over the piece on %s, which gains %u row.",
           "This gives White a ladder over the piece on %s, which gains %u rows.") },
  },
  [DAMIER_CLAIM_LOSES] = {
    { N_ ("This move loses the game at once.") },
  },
  [DAMIER_CLAIM_DRAWS] = {
    { N_ ("This move ends the game in a draw.") },
  },
  [DAMIER_CLAIM_TAKEN] = {
    { N_ ("This lets Black take a piece on %s, and the loss cannot be made up at once.") },
    { N_ ("This lets White take a piece on %s, and the loss cannot be made up at once.") },
  },
  [DAMIER_CLAIM_BACK_ROW] = {
    { N_ ("This takes the guard on %s off the back row. The better move keeps it there.") },
  },
  [DAMIER_CLAIM_GUARD_LOST] = {
    { N_ ("This leads to an exchange that takes the guard on %s off the back row.") },
  },
  [DAMIER_CLAIM_WORSE_EXCHANGE] = {
    { NN_ ("This costs a piece, compared with the better move.",
           "This costs %u pieces, compared with the better move.") },
  },
  [DAMIER_CLAIM_FEWER_KINGS] = {
    { NN_ ("This costs a king, compared with the better move.",
           "This costs %u kings, compared with the better move.") },
  },
  [DAMIER_CLAIM_MORE_KINGS] = {
    { NN_ ("This leaves Black a king more than the better move does.",
           "This leaves Black %u kings more than the better move does.") },
    { NN_ ("This leaves White a king more than the better move does.",
           "This leaves White %u kings more than the better move does.") },
  },
  [DAMIER_CLAIM_CRAMPED] = {
    { NN_ ("This lets Black close in, until only %u safe move is left.",
           "This lets Black close in, until only %u safe moves are left.") },
    { NN_ ("This lets White close in, until only %u safe move is left.",
           "This lets White close in, until only %u safe moves are left.") },
  },
  [DAMIER_CLAIM_LOST_GROUND] = {
    { NN_ ("This costs %u row in the race, over %u moves each.",
           "This costs %u rows in the race, over %u moves each.") },
  },
  [DAMIER_CLAIM_NO_GROUND] = {
    { N_ ("This move gains no row. The better one does.") },
  },
};

/* What Black threatens, and what White does. */
static const Words threats[DAMIER_N_CLAIMS][2] = {
  [DAMIER_CLAIM_NO_THREAT] = {
    { N_ ("Black threatens nothing for now.") },
    { N_ ("White threatens nothing for now.") },
  },
  [DAMIER_CLAIM_WIN] = {
    { N_ ("Black threatens to win the game.") },
    { N_ ("White threatens to win the game.") },
  },
  [DAMIER_CLAIM_BLOCKADE] = {
    { N_ ("Black threatens to win by blocking every piece.") },
    { N_ ("White threatens to win by blocking every piece.") },
  },
  [DAMIER_CLAIM_FREE_PIECE] = {
    { N_ ("Black threatens to take a piece on %s.") },
    { N_ ("White threatens to take a piece on %s.") },
  },
  [DAMIER_CLAIM_MULTIPLE_JUMP] = {
    { NN_ ("Black threatens to take %u piece in one move.",
           "Black threatens to take %u pieces in one move.") },
    { NN_ ("White threatens to take %u piece in one move.",
           "White threatens to take %u pieces in one move.") },
  },
  [DAMIER_CLAIM_FORK] = {
    { N_ ("Black threatens to attack two pieces at once.") },
    { N_ ("White threatens to attack two pieces at once.") },
  },
  [DAMIER_CLAIM_BREECHES] = {
    { N_ ("Black threatens to step between two pieces.") },
    { N_ ("White threatens to step between two pieces.") },
  },
  [DAMIER_CLAIM_TRAP] = {
    { N_ ("Black threatens to trap the piece on %s.") },
    { N_ ("White threatens to trap the piece on %s.") },
  },
  [DAMIER_CLAIM_GAIN] = {
    { NN_ ("Black threatens to win a piece.",
           "Black threatens to win %u pieces.") },
    { NN_ ("White threatens to win a piece.",
           "White threatens to win %u pieces.") },
  },
  [DAMIER_CLAIM_TWO_FOR_ONE] = {
    { N_ ("Black threatens to take two for one.") },
    { N_ ("White threatens to take two for one.") },
  },
  [DAMIER_CLAIM_THREE_FOR_TWO] = {
    { N_ ("Black threatens to take three for two.") },
    { N_ ("White threatens to take three for two.") },
  },
  [DAMIER_CLAIM_SHOT] = {
    { NN_ ("Black threatens to take %u piece for %u.",
           "Black threatens to take %u pieces for %u.") },
    { NN_ ("White threatens to take %u piece for %u.",
           "White threatens to take %u pieces for %u.") },
  },
  [DAMIER_CLAIM_MAJORITY] = {
    { NN_ ("Black threatens to force the longest capture, and take %u piece for %u.",
           "Black threatens to force the longest capture, and take %u pieces for %u.") },
    { NN_ ("White threatens to force the longest capture, and take %u piece for %u.",
           "White threatens to force the longest capture, and take %u pieces for %u.") },
  },
  [DAMIER_CLAIM_KING_CAUGHT] = {
    { N_ ("Black threatens to catch a king.") },
    { N_ ("White threatens to catch a king.") },
  },
  [DAMIER_CLAIM_BREAKTHROUGH] = {
    { N_ ("Black threatens to break through, and get a man crowned.") },
    { N_ ("White threatens to break through, and get a man crowned.") },
  },
  [DAMIER_CLAIM_EXCHANGE] = {
    { NN_ ("Black threatens to jump the piece on %s, and win a piece in the end.",
           "Black threatens to jump the piece on %s, and win %u pieces in the end.") },
    { NN_ ("White threatens to jump the piece on %s, and win a piece in the end.",
           "White threatens to jump the piece on %s, and win %u pieces in the end.") },
  },
  [DAMIER_CLAIM_WEAK_STACK] = {
    { NN_ ("Black threatens to jump the stack on %s and free a prisoner.",
           "Black threatens to jump the stack on %s and free %u prisoners.") },
    { NN_ ("White threatens to jump the stack on %s and free a prisoner.",
           "White threatens to jump the stack on %s and free %u prisoners.") },
  },
  [DAMIER_CLAIM_RESCUE] = {
    { NN_ ("Black threatens to free a prisoner.",
           "Black threatens to free %u prisoners.") },
    { NN_ ("White threatens to free a prisoner.",
           "White threatens to free %u prisoners.") },
  },
  [DAMIER_CLAIM_PRESSURE] = {
    { NN_ ("Black threatens to start jumps that leave it a piece better off.",
           "Black threatens to start jumps that leave it %u pieces better off.") },
    { NN_ ("White threatens to start jumps that leave it a piece better off.",
           "White threatens to start jumps that leave it %u pieces better off.") },
  },
  [DAMIER_CLAIM_KING_HUNT] = {
    { N_ ("Black threatens to start jumps that catch a king.") },
    { N_ ("White threatens to start jumps that catch a king.") },
  },
  [DAMIER_CLAIM_CROWN] = {
    { N_ ("Black threatens to crown the man on %s.") },
    { N_ ("White threatens to crown the man on %s.") },
  },
  [DAMIER_CLAIM_UNLOAD] = {
    { NN_ ("Black threatens to put a prisoner out of the game.",
           "Black threatens to put %u prisoners out of the game.") },
    { NN_ ("White threatens to put a prisoner out of the game.",
           "White threatens to put %u prisoners out of the game.") },
  },
  [DAMIER_CLAIM_HOME] = {
    { N_ ("Black is about to bring a king home.") },
    { N_ ("White is about to bring a king home.") },
  },
  [DAMIER_CLAIM_LADDER] = {
    { NN_ ("Black has a ladder ready, which gains %u row.",
           "Black has a ladder ready, which gains %u rows.") },
    { NN_ ("White has a ladder ready, which gains %u row.",
           "White has a ladder ready, which gains %u rows.") },
  },
};

static const Words notices[DAMIER_N_CLAIMS] = {
  [DAMIER_CLAIM_UNUSED_LADDER] = {
    NN_ ("You had a ladder: the piece on %s could gain %u row.",
         "You had a ladder: the piece on %s could gain %u rows.") },
  [DAMIER_CLAIM_SHUFFLING] = {
    N_ ("Your last three moves leave you no nearer the finish. Look for one that goes forward.") },
  [DAMIER_CLAIM_LEFT_BEHIND] = {
    N_ ("Your man on %s has the furthest to go. Bring it along while it has pieces to jump.") },
};

/* clang-format on */

static const Words *
get_words (const DamierExplanation *self)
{
  const Words *fault = faults[self->claim];

  switch (self->stance)
    {
    case DAMIER_STANCE_FAULT:
      return fault[DAMIER_WHITE].one != NULL ? &fault[damier_opponent (self->start.to_move)]
                                             : fault;
    case DAMIER_STANCE_THREAT:
      return &threats[self->claim][self->start.to_move];
    case DAMIER_STANCE_NOTICE:
      return &notices[self->claim];
    default:
      return &merits[self->claim];
    }
}

static gboolean
has_square (const Words *words)
{
  return strstr (words->one, "%s") != NULL;
}

static void
append_claim (GString *text, const DamierExplanation *self)
{
  const Words *words = get_words (self);
  const char *format =
      words->many != NULL ? ngettext (words->one, words->many, self->count) : _ (words->one);

  if (has_square (words))
    g_string_append_printf (text, format, damier_square_name (self->rules, self->square),
                            self->count);
  else
    g_string_append_printf (text, format, self->count, self->cost);
}

static gboolean
has_name (const DamierExplanation *self)
{
  return self->stance == DAMIER_STANCE_PRAISE && names[self->claim] != NULL &&
         damier_merit_get_brilliance (self) > 0;
}

/* Whether the claim would only repeat the name of the move. */
static gboolean
is_name_enough (const DamierExplanation *self)
{
  return (self->claim == DAMIER_CLAIM_WIN || self->claim == DAMIER_CLAIM_HOME ||
          self->claim == DAMIER_CLAIM_CROWN) &&
         self->moves == 1 && has_name (self);
}

static void
append_opening (GString *text, const DamierExplanation *self)
{
  if (self->stance == DAMIER_STANCE_PRAISE)
    g_string_append (text, has_name (self) ? _ (names[self->claim]) : _ ("Well played!"));
  else if (self->stance == DAMIER_STANCE_MISSED)
    {
      g_autofree char *move =
          damier_move_to_string (&self->line.moves[0], self->rules, &self->start);

      /* Translators: a move, such as 11-15. The next sentence says what it does. */
      g_string_append_printf (text, _ ("%s was better."), move);
    }
  if (text->len > 0)
    g_string_append_c (text, ' ');
}

static void
append_distance (GString *text, const DamierExplanation *self)
{
  guint n = self->moves;

  if (self->claim == DAMIER_CLAIM_DISTANT_WIN && damier_score_is_uncounted (self->line.score))
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("That takes more than %u move, perhaps many more.",
                                      "That takes more than %u moves, perhaps many more.", n),
                            n);
  else if (self->claim == DAMIER_CLAIM_DISTANT_WIN)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("That takes more than %u move.", "That takes more than %u moves.", n), n);
  else if (n > NEAR_MOVES)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("That takes %u move.", "That takes %u moves.", n), n);
}

/* Whether the claim promises something, and is silent on what that costs. */
static gboolean
hides_cost (DamierClaim claim)
{
  return damier_claim_is_win (claim) || claim == DAMIER_CLAIM_GAIN ||
         claim == DAMIER_CLAIM_RESCUE || claim == DAMIER_CLAIM_PRESSURE ||
         claim == DAMIER_CLAIM_CROWN || claim == DAMIER_CLAIM_UNLOAD;
}

static void
append_sacrifice (GString *text, const DamierExplanation *self)
{
  DamierReplay line;
  guint n;

  if (self->stance == DAMIER_STANCE_FAULT || self->stance == DAMIER_STANCE_THREAT ||
      !hides_cost (self->claim))
    return;
  damier_replay_init (&line, self->rules, &self->start, &self->line);
  n = line.moves[1].n_taken;
  if (line.moves[0].taken == 0 && n > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("It gives up a piece first.", "It gives up %u pieces first.", n), n);
}

static gboolean
is_about_a_king (DamierClaim claim)
{
  return claim == DAMIER_CLAIM_KING_CAUGHT || claim == DAMIER_CLAIM_KING_HUNT ||
         claim == DAMIER_CLAIM_BREAKTHROUGH;
}

/* Why the line is a gain, though its doer gives up more pieces than he takes. */
static void
append_price (GString *text, const DamierExplanation *self)
{
  if (is_about_a_king (self->claim) && self->cost > self->count)
    g_string_append (
        g_string_append_c (text, ' '),
        _ ("That costs more pieces than it takes, but a king is worth about three men."));
}

/* A king that flies is often worth more than the pieces that the claim counts. */
static void
append_crown (GString *text, const DamierExplanation *self)
{
  DamierSide doer = self->stance == DAMIER_STANCE_FAULT ? damier_opponent (self->start.to_move)
                                                        : self->start.to_move;
  DamierReplay line;

  if (!damier_material_kings_fly (self->rules) || !damier_claim_is_forced_gain (self->claim) ||
      self->claim == DAMIER_CLAIM_BREAKTHROUGH)
    return;
  damier_replay_init (&line, self->rules, &self->start, &self->line);
  if (damier_material_count_kings (&line.positions[line.line.length], doer) >
      damier_material_count_kings (&self->start, doer))
    g_string_append (g_string_append_c (text, ' '), doer == DAMIER_BLACK
                                                        ? _ ("Black gets a king too.")
                                                        : _ ("White gets a king too."));
}

/* The two kinds of capture that a beginner does not see coming. */
static void
append_reminder (GString *text, const DamierExplanation *self)
{
  guint ply = self->stance == DAMIER_STANCE_FAULT;
  const DamierMove *capture = &self->line.moves[ply];
  DamierPosition position = self->start;

  if ((self->stance != DAMIER_STANCE_FAULT && self->stance != DAMIER_STANCE_THREAT) ||
      (self->claim != DAMIER_CLAIM_FREE_PIECE && self->claim != DAMIER_CLAIM_MULTIPLE_JUMP))
    return;
  if (ply > 0)
    damier_rules_play (self->rules, &self->start, &self->line.moves[0], &position, NULL);
  if (damier_is_backward_jump (self->rules, &position, capture))
    g_string_append (g_string_append_c (text, ' '), _ ("A man takes backward too."));
  else if (damier_is_jump_from_afar (self->rules, &position, capture))
    g_string_append (g_string_append_c (text, ' '), _ ("A king takes from afar."));
}

static void
append_swing (GString *text, const DamierExplanation *self)
{
  if (self->swing == DAMIER_SWING_NONE || damier_claim_is_win (self->claim) ||
      self->claim == DAMIER_CLAIM_LOSES)
    return;
  g_string_append (g_string_append_c (text, ' '), self->swing == DAMIER_SWING_GAME_LOST
                                                      ? _ ("The move played loses by force.")
                                                      : _ ("There was a forced win here."));
}

char *
damier_explanation_describe (const DamierExplanation *self)
{
  GString *text;

  if (is_name_enough (self))
    return g_strdup (_ (names[self->claim]));

  text = g_string_new (NULL);
  append_opening (text, self);
  append_claim (text, self);
  append_crown (text, self);
  append_distance (text, self);
  append_sacrifice (text, self);
  append_price (text, self);
  append_reminder (text, self);
  append_swing (text, self);
  return g_string_free (text, FALSE);
}

gboolean
damier_explanation_names_squares (const DamierExplanation *self)
{
  return self->stance == DAMIER_STANCE_MISSED ||
         (has_square (get_words (self)) && !is_name_enough (self));
}
