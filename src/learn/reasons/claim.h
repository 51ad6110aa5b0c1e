/* What can be claimed of a line of play. The doer is the player who makes its first move or, when
 * that move is at fault, his opponent. Material is weighed as in material.h, and `count` and
 * `cost` are in pieces. */

#pragma once

#include <glib.h>

typedef enum
{
  DAMIER_CLAIM_GENERAL, /* nothing on the board shows it */

  /* The doer wins by force: */
  DAMIER_CLAIM_WIN,
  DAMIER_CLAIM_BLOCKADE,
  DAMIER_CLAIM_DISTANT_WIN, /* in more than `moves` moves */

  /* He gains material, whatever the defence: */
  DAMIER_CLAIM_FREE_PIECE,    /* the one on `square`, at once */
  DAMIER_CLAIM_MULTIPLE_JUMP, /* `count` pieces, at once */
  DAMIER_CLAIM_FORK,
  DAMIER_CLAIM_BREECHES,
  DAMIER_CLAIM_TRAP, /* the piece on `square` is attacked, and taken next */
  DAMIER_CLAIM_GAIN, /* `count` pieces, once those that come free are counted */
  DAMIER_CLAIM_TWO_FOR_ONE,
  DAMIER_CLAIM_THREE_FOR_TWO,
  DAMIER_CLAIM_SHOT,        /* `count` pieces for `cost` */
  DAMIER_CLAIM_MAJORITY,    /* the same, and the piece on `square` may not make a shorter capture */
  DAMIER_CLAIM_KING_CAUGHT, /* a king among `count` pieces, for `cost` */
  DAMIER_CLAIM_BREAKTHROUGH, /* a new king and `count` pieces, for `cost` */
  DAMIER_CLAIM_EXCHANGE,     /* he jumps `square` at once, and gains `count` pieces in all */
  DAMIER_CLAIM_WEAK_STACK,   /* he frees `count` prisoners on `square`, at once */
  DAMIER_CLAIM_RESCUE,       /* he frees `count` prisoners, who are held already */

  /* He does this in the line, which is the best play found: */
  DAMIER_CLAIM_PRESSURE,  /* gains `count` checkers, and takes the piece on `square` */
  DAMIER_CLAIM_KING_HUNT, /* takes a king among `count` pieces, for `cost` */
  DAMIER_CLAIM_CROWN,
  DAMIER_CLAIM_UNLOAD, /* `count` prisoners */
  DAMIER_CLAIM_KING_FOR_MAN,
  DAMIER_CLAIM_TRADE_AHEAD,
  DAMIER_CLAIM_TRADE,
  DAMIER_CLAIM_HOME,
  DAMIER_CLAIM_LADDER,         /* `count` rows in one run of jumps */
  DAMIER_CLAIM_STEPPING_STONE, /* the same, over the piece that has just come to `square` */
  DAMIER_CLAIM_NEXT_LADDER,    /* the same, by his second move */
  DAMIER_CLAIM_ROWS,           /* `count` rows in one move */

  /* The modest merits of a move: */
  DAMIER_CLAIM_PASS,
  DAMIER_CLAIM_ONLY_MOVE,
  DAMIER_CLAIM_ONLY_SAFE,
  DAMIER_CLAIM_LEAST_LOSS,
  DAMIER_CLAIM_SACRIFICE,
  DAMIER_CLAIM_OFFER,
  DAMIER_CLAIM_CAPTURE,   /* of `count` pieces */
  DAMIER_CLAIM_TAKE_MOST, /* the same, where the piece on `square` would take fewer */
  DAMIER_CLAIM_ESCAPE,    /* of the piece on `square` */
  DAMIER_CLAIM_BIND,      /* the opponent has only `count` safe moves */
  DAMIER_CLAIM_ATTACK,    /* on the piece on `square` */
  DAMIER_CLAIM_CENTRE,
  DAMIER_CLAIM_SUPPORT, /* of the piece on `square` */
  DAMIER_CLAIM_APPROACH,
  DAMIER_CLAIM_LONG_DIAGONAL,
  DAMIER_CLAIM_DEVELOP,
  DAMIER_CLAIM_SAFE,
  DAMIER_CLAIM_BLOCK,     /* of a ladder of `count` rows */
  DAMIER_CLAIM_STRAGGLER, /* the piece furthest behind, on `square`, goes forward */

  /* The flaws of a move, which the better line does not have: */
  DAMIER_CLAIM_LOSES,
  DAMIER_CLAIM_DRAWS,
  DAMIER_CLAIM_TAKEN,      /* the reply takes a piece on `square`, and the jumps end in a loss */
  DAMIER_CLAIM_BACK_ROW,   /* the guard on `square` leaves it */
  DAMIER_CLAIM_GUARD_LOST, /* an exchange takes the guard on `square` from it */
  DAMIER_CLAIM_WORSE_EXCHANGE, /* by `count` checkers, at the first pause after `cost` plies */
  DAMIER_CLAIM_FEWER_KINGS,    /* the same, in the kings of the player at fault */
  DAMIER_CLAIM_MORE_KINGS,     /* the same, in those of the doer */
  DAMIER_CLAIM_CRAMPED,        /* only `count` safe moves are left */
  DAMIER_CLAIM_LOST_GROUND,    /* `count` rows, over `cost` moves each */
  DAMIER_CLAIM_NO_GROUND,

  /* The rest: */
  DAMIER_CLAIM_NO_THREAT,
  DAMIER_CLAIM_UNUSED_LADDER, /* of `count` rows */
  DAMIER_CLAIM_SHUFFLING,
  DAMIER_CLAIM_LEFT_BEHIND, /* the man on `square` */
  DAMIER_N_CLAIMS,
} DamierClaim;

static inline gboolean
damier_claim_is_win (DamierClaim claim)
{
  return claim >= DAMIER_CLAIM_WIN && claim <= DAMIER_CLAIM_DISTANT_WIN;
}

static inline gboolean
damier_claim_is_forced_gain (DamierClaim claim)
{
  return claim >= DAMIER_CLAIM_FREE_PIECE && claim <= DAMIER_CLAIM_RESCUE;
}

/* Stable, for scripts: "two-for-one". */
const char *damier_claim_to_word (DamierClaim claim);

/* The theme of the lesson that teaches it, or NULL. */
const char *damier_claim_get_theme (DamierClaim claim);

/* How much a move with that merit deserves praise: 0 for not at all, and up to 9. */
guint damier_claim_get_brilliance (DamierClaim claim);
