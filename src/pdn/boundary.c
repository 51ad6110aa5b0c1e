#include "pdn/boundary.h"

#include "pdn/loose/breaks.h"
#include "pdn/loose/trial.h"
#include "pdn/vocabulary.h"

static gboolean
is_first_number (const DamierToken *token)
{
  return token->kind == DAMIER_TOKEN_NUMBER && token->number == 1 &&
         token->flaw == DAMIER_FLAW_NONE;
}

/* "1. 11-15", or "1) 11-15". */
static gboolean
numbers_a_move (DamierLexer lexer)
{
  if (lexer.token.flaw == DAMIER_FLAW_BARE)
    damier_span_take (&lexer.rest, ")");
  return damier_lexer_peek (&lexer).kind == DAMIER_TOKEN_MOVE;
}

/* A title may hold what looks like a move: "12-14 May". */
static gboolean
starts_game (const DamierLexer *lexer, const DamierStartSearch *search)
{
  const DamierToken *token = &lexer->token;

  switch (token->kind)
    {
    case DAMIER_TOKEN_TAG:
      return token->flaw != DAMIER_FLAW_BARE || damier_tag_is_standard (token->name);
    case DAMIER_TOKEN_SETUP:
      return TRUE;
    case DAMIER_TOKEN_NUMBER:
      return (search->word.start == NULL || is_first_number (token)) && numbers_a_move (*lexer);
    case DAMIER_TOKEN_MOVE:
      if (search->word.start != NULL)
        return search->has_seen_line_start && damier_line_opens_play (lexer, search->word);
      return token->move.length > 0 && !damier_line_is_date (lexer) &&
             (damier_lexer_peek (lexer).kind != DAMIER_TOKEN_PROSE ||
              damier_trial_run_anew (lexer).legal > 1);
    default:
      return FALSE;
    }
}

gboolean
damier_boundary_is_start (DamierStartSearch *search, const DamierLexer *lexer)
{
  if (damier_lexer_follows_line_break (lexer))
    *search = (DamierStartSearch){ .has_seen_line_start = TRUE };
  if (starts_game (lexer, search))
    return TRUE;
  if (lexer->token.kind == DAMIER_TOKEN_PROSE)
    search->word = lexer->token.text;
  return FALSE;
}

gboolean
damier_boundary_find_start (DamierLexer *lexer)
{
  for (DamierStartSearch search = { 0 }; lexer->token.kind != DAMIER_TOKEN_END;
       damier_lexer_advance (lexer))
    if (damier_boundary_is_start (&search, lexer))
      return TRUE;
  return FALSE;
}

/* In a variation a result is a remark, and books put a star on a move that is forced: "11-15*". */
static gboolean
is_terminator (const DamierLexer *lexer, guint depth)
{
  gboolean is_star_on_move = *lexer->token.text.start == '*' &&
                             lexer->previous_end == lexer->token.text.start &&
                             g_ascii_isdigit (lexer->previous_end[-1]);

  if (depth == 0 && !is_star_on_move)
    return TRUE;

  DamierToken next = damier_lexer_peek (lexer);
  return damier_token_ends_moves (&next) || (depth == 0 && is_first_number (&next));
}

static gboolean
is_numbered_anew (const DamierLexer *lexer)
{
  return is_first_number (&lexer->token) && damier_span_peek (lexer->rest) != '.' &&
         damier_lexer_follows_empty_line (lexer) &&
         damier_lexer_peek (lexer).kind == DAMIER_TOKEN_MOVE;
}

gboolean
damier_boundary_is_end (const DamierLexer *lexer, guint depth, guint moves)
{
  switch (lexer->token.kind)
    {
    case DAMIER_TOKEN_MOVE:
      return FALSE;
    case DAMIER_TOKEN_RESULT:
      return is_terminator (lexer, depth);
    case DAMIER_TOKEN_NUMBER:
      return depth == 0 && moves >= 2 && is_numbered_anew (lexer);
    default:
      return damier_token_ends_moves (&lexer->token);
    }
}
