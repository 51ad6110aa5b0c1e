#include "config.h"

#include "pdn/routes.h"

#include <glib/gi18n.h>

#include "pdn/source.h"
#include "rules/notation.h"

/* Bounds on the search ahead, which real games never come near. */
#define MAX_READINGS 32
#define MAX_PLIES_AHEAD 200
#define MAX_BYTES_AHEAD 65536

/* Where the game stands if the doubtful move took this route. */
typedef struct
{
  guint route;
  DamierPosition position;
} Reading;

gboolean
damier_token_fits (const DamierToken *token, const DamierRules *rules)
{
  if (token->move.length > 0 &&
      (token->grid != rules->grid || token->is_algebraic == rules->is_numbered))
    return FALSE;
  for (guint i = 0; i < token->move.length; i++)
    if (!damier_squares_have (rules->squares, token->move.squares[i]))
      return FALSE;
  return TRUE;
}

/* Moves to the next move of the same line, past variations. */
static gboolean
find_next_move (DamierLexer *lexer)
{
  for (guint depth = 0;;)
    {
      damier_lexer_advance (lexer);

      DamierTokenKind kind = lexer->token.kind;
      if (damier_token_ends_moves (&lexer->token))
        return FALSE;
      if (depth == 0 && (kind == DAMIER_TOKEN_CLOSE || kind == DAMIER_TOKEN_RESULT ||
                         kind == DAMIER_TOKEN_MOVE || kind == DAMIER_TOKEN_BAD_MOVE))
        return kind == DAMIER_TOKEN_MOVE;
      depth += (kind == DAMIER_TOKEN_OPEN) - (kind == DAMIER_TOKEN_CLOSE);
    }
}

static void
add_reading (GArray *readings, const DamierRules *rules, Reading reading, const DamierMove *move)
{
  DamierPosition before = reading.position;

  damier_rules_play (rules, &before, move, &reading.position, NULL);
  g_array_append_val (readings, reading);
}

/* Replaces each reading by those that follow from it with `written`. */
static void
play_on (GArray *readings, const DamierRules *rules, const DamierMove *written)
{
  guint count = readings->len;

  for (guint i = 0; i < count; i++)
    {
      Reading reading = g_array_index (readings, Reading, i);
      g_autoptr (GArray) moves = damier_rules_match_move (rules, &reading.position, written, NULL);

      for (guint j = 0; j < moves->len; j++)
        add_reading (readings, rules, reading, &g_array_index (moves, DamierMove, j));
    }
  g_array_remove_range (readings, 0, count);
}

/* The only one of `routes` from which the line can go on, or NULL. */
static const DamierMove *
choose (GArray *routes, DamierLexer ahead, const DamierRules *rules, const DamierPosition *position)
{
  g_autoptr (GArray) readings = g_array_new (FALSE, FALSE, sizeof (Reading));

  ahead.rest = damier_span_shorten (ahead.rest, MAX_BYTES_AHEAD);
  for (guint i = 0; i < routes->len; i++)
    add_reading (readings, rules, (Reading){ i, *position },
                 &g_array_index (routes, DamierMove, i));

  for (guint ply = 0; ply < MAX_PLIES_AHEAD && readings->len > 0; ply++)
    {
      guint first = g_array_index (readings, Reading, 0).route;

      if (first == g_array_index (readings, Reading, readings->len - 1).route)
        return &g_array_index (routes, DamierMove, first);
      if (readings->len > MAX_READINGS || !find_next_move (&ahead) ||
          !damier_token_fits (&ahead.token, rules))
        break;
      play_on (readings, rules, &ahead.token.move);
    }
  return NULL;
}

static char *
describe_doubt (const char *written, GArray *routes, const DamierRules *rules)
{
  g_autofree char *first =
      damier_move_to_string (&g_array_index (routes, DamierMove, 0), rules, NULL);
  g_autofree char *second =
      damier_move_to_string (&g_array_index (routes, DamierMove, 1), rules, NULL);

  return g_strdup_printf (
      _ ("%s is ambiguous: it can be the route %s or %s, and no later move tells which"), written,
      first, second);
}

static char *
describe_refusal (const char *written, const DamierRefusal *refusal, const DamierRules *rules)
{
  g_autofree char *reason = damier_refusal_describe (refusal, rules, TRUE);

  return g_strdup_printf (_ ("%s is not a legal move. %s"), written, reason);
}

char *
damier_routes_resolve (const DamierLexer *lexer,
                       const DamierRules *rules,
                       const DamierPosition *position,
                       DamierMove *move)
{
  const DamierToken *token = &lexer->token;
  g_autofree char *written = damier_span_excerpt (token->text, DAMIER_QUOTE_LENGTH);
  DamierRefusal refusal;

  if (!damier_token_fits (token, rules))
    return g_strdup_printf (_ ("%s names a square that is not on the board"), written);

  g_autoptr (GArray) routes = damier_rules_match_move (rules, position, &token->move, &refusal);
  if (routes->len == 0)
    return describe_refusal (written, &refusal, rules);

  const DamierMove *chosen = routes->len == 1 ? &g_array_index (routes, DamierMove, 0)
                                              : choose (routes, *lexer, rules, position);
  if (chosen == NULL)
    return describe_doubt (written, routes, rules);
  *move = *chosen;
  return NULL;
}
