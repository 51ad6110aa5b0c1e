#include "pdn/loose/trial.h"

#include "pdn/loose/breaks.h"
#include "pdn/routes.h"

#define MAX_MOVES 12
#define MAX_BYTES 600

DamierLexer
damier_lexer_narrow (const DamierLexer *lexer)
{
  DamierLexer narrow = *lexer;

  narrow.rest = damier_span_shorten (narrow.rest, MAX_BYTES);
  return narrow;
}

gboolean
damier_lexer_precedes_word (const DamierLexer *lexer)
{
  DamierSpan rest = lexer->rest;

  while (rest.start < rest.end && (*rest.start == ' ' || *rest.start == ','))
    rest.start++;
  /* A letter alone refers to a footnote, and "c3" is a square. */
  if (damier_span_length (rest) < 2 || g_ascii_isdigit (*rest.start) ||
      !g_unichar_isalpha (g_utf8_get_char (rest.start)))
    return FALSE;
  rest.start = g_utf8_next_char (rest.start);
  return rest.start < rest.end && g_unichar_isalpha (g_utf8_get_char (rest.start));
}

gboolean
damier_trial_play (const DamierToken *token, const DamierRules *rules, DamierPosition *position)
{
  DamierPosition before = *position;

  if (!damier_token_fits (token, rules) ||
      (token->move.length > 0 &&
       !damier_squares_have (before.pieces[before.to_move], damier_move_from (&token->move))))
    return FALSE;
  if (damier_rules_play (rules, &before, &token->move, position, NULL))
    return TRUE;

  g_autoptr (GArray) routes = damier_rules_match_move (rules, &before, &token->move, NULL);
  *position = before;
  return routes->len > 0 &&
         damier_rules_play (rules, &before, &g_array_index (routes, DamierMove, 0), position, NULL);
}

gboolean
damier_trial_join_hops (DamierLexer *lexer,
                        const DamierRules *rules,
                        const DamierPosition *position)
{
  DamierToken joined = lexer->token;
  DamierMove *move = &joined.move;
  DamierLexer ahead = *lexer;

  while (move->length > 0 && move->length < DAMIER_MAX_ROUTE)
    {
      damier_lexer_advance (&ahead);
      if (ahead.token.kind == DAMIER_TOKEN_NUMBER)
        damier_lexer_advance (&ahead);
      if (ahead.token.kind != DAMIER_TOKEN_MOVE || ahead.token.move.length != 2 ||
          damier_move_from (&ahead.token.move) != damier_move_to (move))
        return FALSE;
      move->squares[move->length++] = damier_move_to (&ahead.token.move);
      joined.text.end = ahead.token.text.end;
      if (damier_token_fits (&joined, rules) &&
          damier_rules_play (rules, position, move, NULL, NULL))
        {
          lexer->token = joined;
          lexer->rest = ahead.rest;
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
ends_line_of_play (const DamierLexer *lexer, guint depth)
{
  DamierTokenKind kind = lexer->token.kind;

  if (kind == DAMIER_TOKEN_RESULT)
    return depth == 0 && lexer->previous_end != lexer->token.text.start;
  return damier_token_ends_moves (&lexer->token) || kind == DAMIER_TOKEN_SETUP ||
         (kind == DAMIER_TOKEN_CLOSE && depth == 0) ||
         (kind == DAMIER_TOKEN_PROSE && damier_lexer_follows_line_break (lexer) &&
          damier_line_is_heading (lexer));
}

static gboolean
play_hops (DamierLexer *lexer, const DamierRules *rules, DamierPosition *position)
{
  return damier_trial_play (&lexer->token, rules, position) ||
         (damier_trial_join_hops (lexer, rules, position) &&
          damier_trial_play (&lexer->token, rules, position));
}

/* The 23-19 of "11-15 (23-19)". */
static gboolean
is_enclosed_alone (const DamierLexer *lexer)
{
  DamierSpan rest = lexer->rest;

  while (damier_span_take (&rest, "!") || damier_span_take (&rest, "?"))
    ;
  return lexer->previous_end[-1] == '(' && damier_span_peek (rest) == ')';
}

DamierTrial
damier_trial_run (DamierLexer lexer, const DamierRules *rules, const DamierPosition *position)
{
  DamierPosition reached = *position;
  DamierTrial trial = { 0 };
  gboolean follows_word = FALSE;
  guint depth = 0;

  for (lexer = damier_lexer_narrow (&lexer);
       !ends_line_of_play (&lexer, depth) && trial.legal + trial.skipped < MAX_MOVES;
       damier_lexer_advance (&lexer))
    {
      DamierTokenKind kind = lexer.token.kind;

      if (kind == DAMIER_TOKEN_MOVE && depth == 0)
        {
          if (play_hops (&lexer, rules, &reached))
            trial.legal++;
          else if (follows_word && damier_lexer_precedes_word (&lexer))
            trial.skipped++;
          else
            return (DamierTrial){ trial.legal, trial.skipped, TRUE };
        }
      else if (kind == DAMIER_TOKEN_MOVE && depth == 1 && is_enclosed_alone (&lexer))
        trial.legal += damier_trial_play (&lexer.token, rules, &reached);
      depth += (kind == DAMIER_TOKEN_OPEN) - (kind == DAMIER_TOKEN_CLOSE);
      follows_word = kind == DAMIER_TOKEN_PROSE;
    }
  return trial;
}

DamierTrial
damier_trial_run_anew (const DamierLexer *lexer)
{
  DamierTrial best = { 0 };

  for (const DamierRules *const *all = damier_rules_all (); *all != NULL && best.legal == 0; all++)
    if ((*all)->pdn_game_type != NULL)
      {
        DamierLexer own = *lexer;

        damier_lexer_set_grid (&own, (*all)->grid);
        best = damier_trial_run (own, *all, &(*all)->start);
      }
  return best;
}
