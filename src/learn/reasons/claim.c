#include "learn/reasons/claim.h"

static const struct
{
  const char *word;
  const char *theme;
  guint brilliance;
} claims[DAMIER_N_CLAIMS] = {
  [DAMIER_CLAIM_GENERAL] = { "general" },
  [DAMIER_CLAIM_WIN] = { "win", NULL, 5 },
  [DAMIER_CLAIM_BLOCKADE] = { "blockade", "blockade", 7 },
  [DAMIER_CLAIM_DISTANT_WIN] = { "distant-win" },
  [DAMIER_CLAIM_FREE_PIECE] = { "free-piece", "hanging-piece", 2 },
  [DAMIER_CLAIM_MULTIPLE_JUMP] = { "multiple-jump", "multiple-jump", 4 },
  [DAMIER_CLAIM_FORK] = { "fork", "fork", 7 },
  [DAMIER_CLAIM_BREECHES] = { "breeches", "breeches", 7 },
  [DAMIER_CLAIM_TRAP] = { "trap", "squeeze", 6 },
  [DAMIER_CLAIM_GAIN] = { "gain", "hanging-piece", 5 },
  [DAMIER_CLAIM_TWO_FOR_ONE] = { "two-for-one", "two-for-one", 8 },
  [DAMIER_CLAIM_THREE_FOR_TWO] = { "three-for-two", "three-for-two", 9 },
  [DAMIER_CLAIM_SHOT] = { "shot", "shot", 8 },
  [DAMIER_CLAIM_MAJORITY] = { "majority", "majority", 9 },
  [DAMIER_CLAIM_KING_CAUGHT] = { "king-caught", "king-trap", 7 },
  [DAMIER_CLAIM_BREAKTHROUGH] = { "breakthrough", "crowning", 8 },
  [DAMIER_CLAIM_EXCHANGE] = { "exchange", "hanging-piece", 5 },
  [DAMIER_CLAIM_WEAK_STACK] = { "weak-stack", "free-prisoners", 4 },
  [DAMIER_CLAIM_RESCUE] = { "rescue", "free-prisoners", 7 },
  [DAMIER_CLAIM_PRESSURE] = { "pressure", "hanging-piece" },
  [DAMIER_CLAIM_KING_HUNT] = { "king-hunt", "king-trap" },
  [DAMIER_CLAIM_CROWN] = { "crown", "crowning", 3 },
  [DAMIER_CLAIM_UNLOAD] = { "unload", "unload", 4 },
  [DAMIER_CLAIM_KING_FOR_MAN] = { "king-for-man", NULL, 4 },
  [DAMIER_CLAIM_TRADE_AHEAD] = { "trade-ahead", "trade", 2 },
  [DAMIER_CLAIM_TRADE] = { "trade" },
  [DAMIER_CLAIM_HOME] = { "home", "way-back", 2 },
  [DAMIER_CLAIM_LADDER] = { "ladder", "ladder", 5 },
  [DAMIER_CLAIM_STEPPING_STONE] = { "stepping-stone", "opponent-ladder" },
  [DAMIER_CLAIM_NEXT_LADDER] = { "next-ladder", "ladder" },
  [DAMIER_CLAIM_ROWS] = { "rows", "ladder" },
  [DAMIER_CLAIM_PASS] = { "pass" },
  [DAMIER_CLAIM_ONLY_MOVE] = { "only-move" },
  [DAMIER_CLAIM_ONLY_SAFE] = { "only-safe", NULL, 3 },
  [DAMIER_CLAIM_LEAST_LOSS] = { "least-loss" },
  [DAMIER_CLAIM_SACRIFICE] = { "sacrifice" },
  [DAMIER_CLAIM_OFFER] = { "offer" },
  [DAMIER_CLAIM_CAPTURE] = { "capture" },
  [DAMIER_CLAIM_TAKE_MOST] = { "take-most", "majority" },
  [DAMIER_CLAIM_ESCAPE] = { "escape", "hanging-piece", 3 },
  [DAMIER_CLAIM_BIND] = { "bind", "blockade" },
  [DAMIER_CLAIM_ATTACK] = { "attack", "squeeze" },
  [DAMIER_CLAIM_CENTRE] = { "centre" },
  [DAMIER_CLAIM_SUPPORT] = { "support", "hanging-piece" },
  [DAMIER_CLAIM_APPROACH] = { "approach" },
  [DAMIER_CLAIM_LONG_DIAGONAL] = { "long-diagonal" },
  [DAMIER_CLAIM_DEVELOP] = { "develop" },
  [DAMIER_CLAIM_SAFE] = { "safe" },
  [DAMIER_CLAIM_BLOCK] = { "block", "opponent-ladder", 3 },
  [DAMIER_CLAIM_STRAGGLER] = { "straggler", "straggler" },
  [DAMIER_CLAIM_LOSES] = { "loses" },
  [DAMIER_CLAIM_DRAWS] = { "draws" },
  [DAMIER_CLAIM_TAKEN] = { "taken", "hanging-piece" },
  [DAMIER_CLAIM_BACK_ROW] = { "back-row", "back-row" },
  [DAMIER_CLAIM_GUARD_LOST] = { "guard-lost", "back-row" },
  [DAMIER_CLAIM_WORSE_EXCHANGE] = { "worse-exchange", "shot" },
  [DAMIER_CLAIM_FEWER_KINGS] = { "fewer-kings", "crowning" },
  [DAMIER_CLAIM_MORE_KINGS] = { "more-kings", "crowning" },
  [DAMIER_CLAIM_CRAMPED] = { "cramped", "blockade" },
  [DAMIER_CLAIM_LOST_GROUND] = { "lost-ground", "ladder" },
  [DAMIER_CLAIM_NO_GROUND] = { "no-ground", "ladder" },
  [DAMIER_CLAIM_NO_THREAT] = { "no-threat" },
  [DAMIER_CLAIM_UNUSED_LADDER] = { "unused-ladder", "ladder" },
  [DAMIER_CLAIM_SHUFFLING] = { "shuffling", "ladder" },
  [DAMIER_CLAIM_LEFT_BEHIND] = { "left-behind", "straggler" },
};

const char *
damier_claim_to_word (DamierClaim claim)
{
  return claims[claim].word;
}

const char *
damier_claim_get_theme (DamierClaim claim)
{
  return claims[claim].theme;
}

guint
damier_claim_get_brilliance (DamierClaim claim)
{
  return claims[claim].brilliance;
}
