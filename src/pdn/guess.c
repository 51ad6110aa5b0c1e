#include "pdn/guess.h"

#include "pdn/kind.h"
#include "pdn/loose/trial.h"
#include "rules/fen.h"

/* How well a text reads as one game. */
typedef struct
{
  gboolean has_setup; /* its position can be read */
  guint legal;        /* how many of its first moves can be played */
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
  return (Fit){ TRUE, damier_trial_run (lexer, rules, &start).legal };
}

/* Nearly every game of an archive is settled here, at the cost of one move. */
static gboolean
opens_as (const DamierRules *rules, DamierLexer lexer)
{
  DamierPosition position = rules->start;

  if (lexer.token.kind == DAMIER_TOKEN_NUMBER)
    damier_lexer_advance (&lexer);
  return lexer.token.kind == DAMIER_TOKEN_MOVE &&
         damier_trial_play (&lexer.token, rules, &position);
}

/* The highest number of a square among the first moves. */
static guint
find_highest_square (const DamierLexer *lexer)
{
  DamierClues clues = { 0 };

  for (DamierLexer ahead = damier_lexer_narrow (lexer);
       !damier_token_ends_moves (&ahead.token) && ahead.token.kind != DAMIER_TOKEN_RESULT;
       damier_lexer_advance (&ahead))
    damier_clues_add_token (&clues, &ahead.token);
  return clues.highest;
}

/* Where no move is legal in either game, the squares alone decide. */
static gboolean
needs_board_of (const DamierRules *rules, const DamierRules *other, const DamierLexer *lexer)
{
  guint highest = find_highest_square (lexer);

  return highest > other->grid->n_numbers && highest <= rules->grid->n_numbers;
}

const DamierRules *
damier_guess_rules (const DamierRules *usual, const DamierLexer *lexer, const char *fen)
{
  const DamierRules *best = usual;
  Fit best_fit;

  if (fen == NULL && opens_as (usual, *lexer))
    return usual;

  best_fit = try_rules (usual, *lexer, fen);
  for (const DamierRules *const *all = damier_rules_all (); *all != NULL; all++)
    {
      Fit fit = *all != usual && (*all)->pdn_game_type != NULL ? try_rules (*all, *lexer, fen)
                                                               : (Fit){ 0 };

      if (fit.has_setup && (!best_fit.has_setup || fit.legal > best_fit.legal ||
                            (best_fit.legal == 0 && needs_board_of (*all, best, lexer))))
        {
          best = *all;
          best_fit = fit;
        }
    }
  return best;
}
