#include "engine/odds.h"

#include "engine-resources.h"
#include "engine/score.h"

#include <math.h>

/* For a game that has not been fitted yet: what its network was trained to mean. */
static const DamierOddsCurve unfitted = { 0, DAMIER_SCORE_PER_LOGIT };

static double
find_win_share (const DamierOddsCurve *self, int score)
{
  return 1 / (1 + exp ((self->margin - score) / self->scale));
}

DamierOdds
damier_odds_curve_read (const DamierOddsCurve *self, int score)
{
  double win = find_win_share (self, score);
  double loss = find_win_share (self, -score);

  return (DamierOdds){ win, MAX (1 - win - loss, 0), loss };
}

/* From a game's id to its DamierOddsCurve. */
static gpointer
load_curves (gpointer unused)
{
  g_autoptr (GBytes) text = g_resource_lookup_data (
      damier_engine_get_resource (), "/engine/odds.ini", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  GHashTable *curves = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) games = NULL;

  g_key_file_load_from_bytes (file, text, G_KEY_FILE_NONE, NULL);
  games = g_key_file_get_groups (file, NULL);
  for (char **game = games; *game != NULL; game++)
    {
      DamierOddsCurve curve = {
        .margin = g_key_file_get_double (file, *game, "margin", NULL),
        .scale = g_key_file_get_double (file, *game, "scale", NULL),
      };

      g_hash_table_insert (curves, g_strdup (*game), g_memdup2 (&curve, sizeof curve));
    }
  return curves;
}

DamierOdds
damier_odds_for_score (const DamierRules *rules, int score)
{
  static GOnce curves = G_ONCE_INIT;
  const DamierOddsCurve *curve;

  if (damier_score_is_proven (score))
    return (DamierOdds){ .win = score > 0, .loss = score < 0 };
  curve = g_hash_table_lookup (g_once (&curves, load_curves, NULL), rules->id);
  return damier_odds_curve_read (curve != NULL ? curve : &unfitted, score);
}
