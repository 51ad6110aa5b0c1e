/* The words of each claim. Sentences are whole, one for each side, so that they translate. */

#include "config.h"

#include <glib/gi18n.h>

#include "learn/reasons/claim.h"

/* NULL for a claim that counts something. `black` says who profits. */
static const char *
get_sentence (DamierClaimKind kind, gboolean black)
{
  switch (kind)
    {
    case DAMIER_CLAIM_LOSES:
      return _ ("This move loses the game at once.");
    case DAMIER_CLAIM_DRAWS:
      return _ ("This move ends the game in a draw.");
    case DAMIER_CLAIM_WIN:
      return black ? _ ("This lets Black win the game.") : _ ("This lets White win the game.");
    case DAMIER_CLAIM_BLOCKADE:
      return black ? _ ("This lets Black win by blocking every piece.")
                   : _ ("This lets White win by blocking every piece.");
    case DAMIER_CLAIM_FORK:
      return black ? _ ("This lets Black attack two pieces at once, and take one.")
                   : _ ("This lets White attack two pieces at once, and take one.");
    case DAMIER_CLAIM_BREECHES:
      return black ? _ ("This lets Black step between two pieces, and take one.")
                   : _ ("This lets White step between two pieces, and take one.");
    case DAMIER_CLAIM_TWO_FOR_ONE:
      return black ? _ ("This lets Black take two for one.")
                   : _ ("This lets White take two for one.");
    case DAMIER_CLAIM_THREE_FOR_TWO:
      return black ? _ ("This lets Black take three for two.")
                   : _ ("This lets White take three for two.");
    case DAMIER_CLAIM_CROWN:
      return black ? _ ("This lets Black crown a man.") : _ ("This lets White crown a man.");
    case DAMIER_CLAIM_TRADE:
      return black ? _ ("This lets Black, who is ahead, trade pieces.")
                   : _ ("This lets White, who is ahead, trade pieces.");
    case DAMIER_CLAIM_FREE_MOVE:
      return black ? _ ("This lets Black crown a man and make a free move.")
                   : _ ("This lets White crown a man and make a free move.");
    case DAMIER_CLAIM_FORCED_WIN:
      return black ? _ ("After this, Black can force a win.")
                   : _ ("After this, White can force a win.");
    case DAMIER_CLAIM_GOOD_TRADE:
      return black ? _ ("This lets Black trade pieces to advantage.")
                   : _ ("This lets White trade pieces to advantage.");
    case DAMIER_CLAIM_QUIET:
      return black ? _ ("This loses no piece for now, but it improves Black’s position.")
                   : _ ("This loses no piece for now, but it improves White’s position.");
    case DAMIER_CLAIM_QUIET_RACE:
      return black ? _ ("This costs no ground for now, but it improves Black’s position.")
                   : _ ("This costs no ground for now, but it improves White’s position.");
    case DAMIER_CLAIM_BACK_ROW:
      return _ ("This takes a guard off the back row. The better move keeps it there.");
    case DAMIER_CLAIM_NO_GROUND:
      return _ ("This move gains no ground. The better one does.");
    case DAMIER_CLAIM_BETTER_GAME:
      return black ? _ ("This improves Black’s position.") : _ ("This improves White’s position.");
    case DAMIER_CLAIM_MISSED_WIN:
      return _ ("This misses a forced win.");
    case DAMIER_CLAIM_MISSED_CROWN:
      return _ ("This misses a way to crown a man.");
    case DAMIER_CLAIM_STRAGGLER:
      return _ ("This leaves the last piece behind. The better move brings it along.");
    default:
      return NULL;
    }
}

static const char *
get_format (DamierClaimKind kind, gboolean black, guint n)
{
  switch (kind)
    {
    case DAMIER_CLAIM_FREE:
      return black ? ngettext ("This lets Black free a prisoner.",
                               "This lets Black free %u prisoners.", n)
                   : ngettext ("This lets White free a prisoner.",
                               "This lets White free %u prisoners.", n);
    case DAMIER_CLAIM_SACRIFICE:
      return black ? ngettext ("This lets Black free a prisoner by a sacrifice.",
                               "This lets Black free %u prisoners by a sacrifice.", n)
                   : ngettext ("This lets White free a prisoner by a sacrifice.",
                               "This lets White free %u prisoners by a sacrifice.", n);
    case DAMIER_CLAIM_GIFT:
      return black ? ngettext ("This lets Black take a piece for nothing.",
                               "This lets Black take %u pieces for nothing.", n)
                   : ngettext ("This lets White take a piece for nothing.",
                               "This lets White take %u pieces for nothing.", n);
    case DAMIER_CLAIM_MULTIPLE_JUMP:
      return black ? ngettext ("This lets Black take %u piece in one move.",
                               "This lets Black take %u pieces in one move.", n)
                   : ngettext ("This lets White take %u piece in one move.",
                               "This lets White take %u pieces in one move.", n);
    case DAMIER_CLAIM_SHOT:
      return black ? ngettext ("This lets Black take %u piece for %u.",
                               "This lets Black take %u pieces for %u.", n)
                   : ngettext ("This lets White take %u piece for %u.",
                               "This lets White take %u pieces for %u.", n);
    case DAMIER_CLAIM_UNLOAD:
      return black ? ngettext ("This lets Black put a prisoner out of the game.",
                               "This lets Black put %u prisoners out of the game.", n)
                   : ngettext ("This lets White put a prisoner out of the game.",
                               "This lets White put %u prisoners out of the game.", n);
    case DAMIER_CLAIM_STEPPING_STONE:
      return black ? ngettext ("This lets Black jump over that piece and gain %u row.",
                               "This lets Black jump over that piece and gain %u rows.", n)
                   : ngettext ("This lets White jump over that piece and gain %u row.",
                               "This lets White jump over that piece and gain %u rows.", n);
    case DAMIER_CLAIM_RUN:
      return black ? ngettext ("This lets Black gain %u row in one move.",
                               "This lets Black gain %u rows in one move.", n)
                   : ngettext ("This lets White gain %u row in one move.",
                               "This lets White gain %u rows in one move.", n);
    case DAMIER_CLAIM_MISSED_GAIN:
      return ngettext ("This misses a way to win a piece.", "This misses a way to win %u pieces.",
                       n);
    case DAMIER_CLAIM_MISSED_ROWS:
      return ngettext ("This misses a move that gains %u row.",
                       "This misses a move that gains %u rows.", n);
    case DAMIER_CLAIM_LOST_GROUND:
      return ngettext ("Over two moves each, this costs %u row in the race.",
                       "Over two moves each, this costs %u rows in the race.", n);
    case DAMIER_CLAIM_MISSED_LADDER:
      return ngettext ("This misses a line that gains %u row on the next move.",
                       "This misses a line that gains %u rows on the next move.", n);
    default:
      g_assert_not_reached ();
    }
}

char *
damier_claim_describe (const DamierClaim *self, DamierSide at_fault)
{
  gboolean black = at_fault == DAMIER_WHITE;
  const char *sentence = get_sentence (self->kind, black);

  if (sentence != NULL)
    return g_strdup (sentence);
  return g_strdup_printf (get_format (self->kind, black, self->count), self->count, self->cost);
}
