#include "config.h"

#include "play/coach-word.h"

#include <glib/gi18n.h>

#include "rules/notation.h"

/* More arrows than this cannot be told apart. */
#define MOST_ARROWS 5

static DamierSquares
find_named (const DamierExplanation *why)
{
  return damier_explanation_names_squares (why) ? why->squares : 0;
}

/* The opponent's first move is at that `ply` of the line. */
static DamierCoachSigns
show_danger (const DamierExplanation *why, guint ply)
{
  DamierCoachSigns signs = { why->squares, find_named (why) };

  for (; ply < why->line.length && signs.danger.length < MOST_ARROWS; ply++)
    signs.danger.moves[signs.danger.length++] = why->line.moves[ply];
  return signs;
}

/* Those of show_danger(). NULL when there is no arrow. */
static char *
speak_arrows (const DamierExplanation *why, guint ply)
{
  g_autoptr (GString) list = g_string_new (NULL);
  DamierPosition position = why->start;

  for (guint i = 0; i < MIN (why->line.length, ply + MOST_ARROWS); i++)
    {
      const DamierMove *move = &why->line.moves[i];

      if (i >= ply && move->length > 0)
        damier_move_append (move, why->rules, &position,
                            g_string_append (list, list->len > 0 ? ", " : ""));
      damier_rules_play (why->rules, &position, move, &position, NULL);
    }
  /* Translators: %s is one move or several, such as "22-18, 15x22". */
  return list->len > 0 ? g_strdup_printf (_ ("On the board: %s."), list->str) : NULL;
}

DamierCoachWord
damier_coach_word_on_threat (const DamierExplanation *why)
{
  DamierCoachWord word = { damier_explanation_describe (why), .signs = show_danger (why, 0) };
  g_autofree char *arrows = speak_arrows (why, 0);

  word.spoken = g_strjoin (" ", word.text, arrows, NULL);
  return word;
}

static DamierCoachWord
warn (const DamierExplanation *why)
{
  DamierCoachWord word = { .signs = show_danger (why, 1), .is_warning = TRUE };
  g_autofree char *reason = damier_explanation_describe (why);
  g_autofree char *arrows = speak_arrows (why, 1);

  word.text = g_strjoin (" ", _ ("Careful!"), reason, NULL);
  word.spoken = g_strjoin (" ", word.text, arrows ?: "",
                           _ ("Ctrl+Z takes it back, and Ctrl+Enter plays on."), NULL);
  return word;
}

/* Takes `text`. */
static DamierCoachWord
remark (char *text, DamierSquares named)
{
  return (DamierCoachWord){ text, g_strdup (text), { .named = named }, .outlasts_reply = TRUE };
}

static DamierCoachWord
notice (const DamierExplanation *why)
{
  DamierCoachWord word = remark (damier_explanation_describe (why), find_named (why));

  word.lesson = damier_explanation_get_lesson (why);
  if (why->square != DAMIER_NO_SQUARE)
    word.signs.marked = damier_bit (why->square);
  if (why->claim == DAMIER_CLAIM_UNUSED_LADDER)
    word.signs.missed = why->line.moves[0];
  return word;
}

DamierCoachWord
damier_coach_word_on_move (DamierSay say, const DamierExplanation *why, guint good_moves)
{
  switch (say)
    {
    case DAMIER_SAY_WARNING:
      return warn (why);
    case DAMIER_SAY_BETTER:
      return remark (g_strdup (_ ("Much better! You found a good move.")), 0);
    case DAMIER_SAY_PRAISE:
      return remark (damier_explanation_describe (why), find_named (why));
    case DAMIER_SAY_NOTICE:
      return notice (why);
    case DAMIER_SAY_GOOD_RUN:
      return remark (g_strdup_printf (ngettext ("%u good move in a row. Keep it up!",
                                                "%u good moves in a row. Keep it up!", good_moves),
                                      good_moves),
                     0);
    default:
      return (DamierCoachWord){ 0 };
    }
}

void
damier_coach_word_clear (DamierCoachWord *self)
{
  g_free (self->text);
  g_free (self->spoken);
  *self = (DamierCoachWord){ 0 };
}
