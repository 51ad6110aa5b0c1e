#include "pdn/guess.h"

#include "pdn/kind.h"
#include "pdn/loose/trial.h"
#include "rules/fen.h"

/* How well a text reads as one game. */
typedef struct
{
  gboolean has_setup; /* its position can be read */
  DamierTrial trial;  /* of its first moves */
} Fit;

static Fit
try_rules (const DamierRules *rules, DamierLexer lexer, const char *fen)
{
  DamierPosition start = rules->start;
  g_autofree char *known = g_strdup (fen);

  if (known != NULL && *known == '?')
    *known = start.to_move == DAMIER_BLACK ? 'B' : 'W';
  if (known != NULL && !damier_fen_read (rules, known, &start, NULL, NULL))
    return (Fit){ 0 };
  damier_lexer_set_grid (&lexer, rules->grid);
  return (Fit){ TRUE, damier_trial_run (lexer, rules, &start) };
}

/* Nearly every game of an archive is settled here, at the cost of one move. */
static gboolean
opens_as (const DamierRules *rules, DamierLexer lexer)
{
  DamierPosition position = rules->start;

  damier_lexer_set_grid (&lexer, rules->grid);
  if (lexer.token.kind == DAMIER_TOKEN_NUMBER)
    damier_lexer_advance (&lexer);
  return lexer.token.kind == DAMIER_TOKEN_MOVE &&
         damier_trial_play (&lexer.token, rules, &position);
}

/* The highest number of a square in the set-up and among the first moves. */
static guint
find_highest_square (const DamierLexer *lexer, const char *fen)
{
  DamierClues clues = { 0 };

  damier_clues_add_fen (&clues, damier_span_of (fen ?: ""));
  for (DamierLexer ahead = damier_lexer_narrow (lexer);
       !damier_token_ends_moves (&ahead.token) && ahead.token.kind != DAMIER_TOKEN_RESULT;
       damier_lexer_advance (&ahead))
    damier_clues_add_token (&clues, &ahead.token);
  return clues.highest;
}

/* What a text says for the usual game. */
typedef struct
{
  const DamierRules *rules;
  Fit fit;
  const DamierLexer *lexer;
  const char *fen;
} Usual;

static gboolean
fits_better (const DamierRules *rules, gboolean wins_a_tie, const Usual *usual)
{
  Fit fit = try_rules (rules, *usual->lexer, usual->fen);
  guint to_beat = usual->fit.trial.legal;
  guint highest;

  /* From a set-up, a move or two may be legal by chance. */
  if (fit.trial.legal > to_beat && (usual->fen == NULL || !fit.trial.is_stuck))
    return TRUE;
  if (fit.has_setup && wins_a_tie && fit.trial.legal >= to_beat)
    return TRUE;
  if (to_beat > 0 && fit.trial.legal <= to_beat)
    return FALSE;
  highest = find_highest_square (usual->lexer, usual->fen);
  return highest > usual->rules->grid->n_numbers && highest <= rules->grid->n_numbers;
}

const DamierRules *
damier_guess_rules (const DamierRules *usual,
                    const DamierRules *before,
                    const DamierLexer *lexer,
                    const char *fen)
{
  if (fen == NULL && opens_as (usual, *lexer))
    return usual;

  Usual rival = { usual, try_rules (usual, *lexer, fen), lexer, fen };
  for (const DamierRules *const *all = damier_rules_all (); *all != NULL; all++)
    if (*all != usual && (*all)->pdn_game_type != NULL &&
        fits_better (*all, *all == before, &rival))
      return *all;
  return usual;
}
