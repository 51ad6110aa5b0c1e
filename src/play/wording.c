#include "config.h"

#include "play/wording.h"

#include <glib/gi18n.h>

#include "model/history.h"
#include "rules/notation.h"

static const struct
{
  const char *name;
  const char *style;
} grades[DAMIER_N_GRADES] = {
  [DAMIER_GRADE_INACCURACY] = { N_ ("Inaccuracy"), "inaccuracy" },
  [DAMIER_GRADE_MISTAKE] = { N_ ("Mistake"), "mistake" },
  [DAMIER_GRADE_BLUNDER] = { N_ ("Blunder"), "blunder" },
};

const char *
damier_grade_get_name (DamierGrade grade)
{
  return _ (grades[grade].name);
}

const char *
damier_grade_get_style (DamierGrade grade)
{
  return grades[grade].style;
}

static int
to_percent (int chances)
{
  int percent = (chances * 100 + DAMIER_CERTAIN / 2) / DAMIER_CERTAIN;

  return chances % DAMIER_CERTAIN == 0 ? percent : CLAMP (percent, 1, 99);
}

char *
damier_format_chances (int chances)
{
  /* Translators: winning chances, as a percentage. */
  return g_strdup_printf (_ ("%d%%"), to_percent (chances));
}

static char *
format_leader (int black_chances, const char *for_black, const char *for_white)
{
  int percent = to_percent (MAX (black_chances, DAMIER_CERTAIN - black_chances));

  if (percent == 50)
    return g_strdup (C_ ("winning chances", "Even"));
  return g_strdup_printf (2 * black_chances > DAMIER_CERTAIN ? for_black : for_white, percent);
}

char *
damier_format_lead (int black_chances)
{
  /* Translators: the side that stands better, and its winning chances. */
  return format_leader (black_chances, _ ("Black %d%%"), _ ("White %d%%"));
}

char *
damier_format_expectation (int black_chances)
{
  /* Translators: the share of the points that a side can expect, a draw counting as half. */
  return format_leader (black_chances, _ ("Black scores %d%%"), _ ("White scores %d%%"));
}

static void
append_move (GString *text,
             const DamierRules *rules,
             const DamierPosition *position,
             const DamierMove *move)
{
  if (move->length == 0)
    g_string_append (text, C_ ("move", "pass"));
  else
    damier_move_append (move, rules, position, text);
}

char *
damier_format_move (const DamierRules *rules, const DamierNode *node)
{
  gboolean is_first_player = node->parent->position.to_move == rules->start.to_move;
  GString *text = g_string_new (NULL);

  g_string_printf (text, is_first_player ? "%u. " : "%u… ",
                   damier_node_get_move_number (node, rules));
  append_move (text, rules, &node->parent->position, &node->move);
  return g_string_free (text, FALSE);
}

char *
damier_format_line (const DamierRules *rules,
                    const DamierPosition *start,
                    const DamierLine *line,
                    guint first,
                    guint end)
{
  GString *text = g_string_new (NULL);
  DamierPosition position = *start;

  for (guint i = 0; i < MIN (end, line->length); i++)
    {
      if (i >= first)
        append_move (g_string_append (text, i > first ? "  " : ""), rules, &position,
                     &line->moves[i]);
      damier_rules_play (rules, &position, &line->moves[i], &position, NULL);
    }
  return g_string_free (text, FALSE);
}
