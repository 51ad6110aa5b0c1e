#include "learn/reasons/trim.h"

#include "learn/material.h"

/* Of a line in which nothing is won, this much gives the idea. */
#define QUIET_PLIES 4

/* In a race, pieces leave the board without being lost. */
static int
count_lead (const DamierRules *rules, const DamierPosition *position)
{
  if (damier_material_distance (rules, position, DAMIER_BLACK) > 0)
    return 0;
  return damier_material_lead (position, DAMIER_BLACK);
}

/* The earliest rest from which the lead stays as it ends. */
static guint
find_settling (const DamierRules *rules, const DamierPosition *positions, guint length)
{
  guint settling = length;

  for (guint plies = length - 1; plies > 0; plies--)
    if (!damier_material_must_take (rules, &positions[plies]))
      {
        if (count_lead (rules, &positions[plies]) != count_lead (rules, &positions[length]))
          break;
        settling = plies;
      }
  return settling;
}

/* Whether a move ends on the far row, with a crowning or an unloading. */
static gboolean
is_landmark (const DamierRules *rules, const DamierPosition *position, const DamierMove *move)
{
  g_autoptr (GArray) effects = damier_rules_list_effects (rules, position, move);
  DamierEffectKind last = g_array_index (effects, DamierEffect, effects->len - 1).kind;

  return last == DAMIER_EFFECT_CROWN || last == DAMIER_EFFECT_UNLOAD;
}

void
damier_line_trim (DamierLine *line, const DamierRules *rules, const DamierPosition *position)
{
  DamierPosition positions[DAMIER_MAX_LINE_LENGTH + 1] = { *position };
  guint quiet_plies = QUIET_PLIES;
  DamierNetMoveList next;
  guint plies;

  for (guint i = 0; i < line->length; i++)
    {
      damier_rules_play (rules, &positions[i], &line->moves[i], &positions[i + 1], NULL);
      if (is_landmark (rules, &positions[i], &line->moves[i]))
        quiet_plies = MAX (quiet_plies, i + 1);
    }
  rules->list_net_moves (&positions[line->length], &next);
  if (next.length == 0 || line->length <= 2)
    return;

  plies = MAX (find_settling (rules, positions, line->length), 2);
  if (count_lead (rules, &positions[line->length]) == count_lead (rules, position))
    plies = MAX (plies, quiet_plies);
  while (plies < line->length && damier_material_must_take (rules, &positions[plies]))
    plies++;
  line->length = MIN (plies, line->length);
}
