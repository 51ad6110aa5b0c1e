#include "pdn/vocabulary.h"

/* Of a tag that Damier writes. It reads longer ones. */
#define MAX_NAME 200

static const char *const derived_tags[] = {
  "Result", "GameType", "Variant", "SetUp", "FEN", DAMIER_TAG_FORMAT, NULL,
};

static const char *const common_tags[] = {
  "Event", "Black", "White", "Date", "Site", "Round", "Annotator", "TimeControl", NULL,
};

static const char *const result_words[] = {
  [DAMIER_RESULT_NONE] = "*",
  [DAMIER_RESULT_BLACK_WINS] = "black",
  [DAMIER_RESULT_WHITE_WINS] = "white",
  [DAMIER_RESULT_DRAW] = "draw",
};

static const char *const end_words[] = {
  [DAMIER_END_NONE] = "none",
  [DAMIER_END_NO_PIECES] = "no-pieces",
  [DAMIER_END_BLOCKED] = "blocked",
  [DAMIER_END_ALL_HOME] = "all-home",
  [DAMIER_END_REPETITION] = "repetition",
  [DAMIER_END_FORTY_MOVES] = "forty-moves",
  [DAMIER_END_TWENTY_FIVE_MOVES] = "twenty-five-moves",
  [DAMIER_END_LONE_KING] = "lone-king",
  [DAMIER_END_STALLED_RACE] = "stalled-race",
  [DAMIER_END_RESIGNATION] = "resignation",
  [DAMIER_END_AGREEMENT] = "agreement",
  [DAMIER_END_TIME] = "time",
  [DAMIER_END_RECORDED] = "recorded",
};

static const char *
find_name (const char *const *names, DamierSpan name)
{
  for (; *names != NULL; names++)
    if (damier_span_is (name, *names))
      return *names;
  return NULL;
}

static const char *
find_standard_name (DamierSpan name)
{
  const char *found = find_name (common_tags, name);

  return found != NULL ? found : find_name (derived_tags, name);
}

void
damier_tag_name_append (GString *out, DamierSpan name)
{
  const char *standard = find_standard_name (name);

  if (standard != NULL)
    {
      g_string_append (out, standard);
      return;
    }
  if (g_ascii_isalpha (damier_span_peek (name)))
    g_string_append_c (out, g_ascii_toupper (*name.start++));
  else
    g_string_append_c (out, 'X');
  for (guint i = 1; i < MAX_NAME && name.start < name.end;
       i++, name.start = g_utf8_next_char (name.start))
    g_string_append_c (out, g_ascii_isalnum (*name.start) ? *name.start : '_');
}

gboolean
damier_tag_is_standard (DamierSpan name)
{
  return find_standard_name (name) != NULL;
}

gboolean
damier_tag_is_derived (DamierSpan name)
{
  return find_name (derived_tags, name) != NULL;
}

DamierResult
damier_result_from_score (DamierScore score, const DamierRules *rules)
{
  switch (score)
    {
    case DAMIER_SCORE_WIN:
      return damier_win_for (rules->start.to_move);
    case DAMIER_SCORE_LOSS:
      return damier_win_for (damier_opponent (rules->start.to_move));
    case DAMIER_SCORE_DRAW:
      return DAMIER_RESULT_DRAW;
    default:
      return DAMIER_RESULT_NONE;
    }
}

const char *
damier_result_to_pdn (DamierResult result, const DamierRules *rules)
{
  if (result == DAMIER_RESULT_NONE)
    return "*";
  if (result == DAMIER_RESULT_DRAW)
    return rules->scores_two_points ? "1-1" : "1/2-1/2";
  if (result == damier_win_for (rules->start.to_move))
    return rules->scores_two_points ? "2-0" : "1-0";
  return rules->scores_two_points ? "0-2" : "0-1";
}

const char *
damier_result_to_word (DamierResult result)
{
  return result_words[result];
}

void
damier_outcome_append (GString *out, DamierOutcome outcome)
{
  g_string_append_printf (out, "%s %s", result_words[outcome.result], end_words[outcome.end]);
}

gboolean
damier_outcome_parse (DamierSpan text, DamierOutcome *outcome)
{
  gsize result = DAMIER_RESULT_NONE + 1;

  while (result < G_N_ELEMENTS (result_words) && !damier_span_take (&text, result_words[result]))
    result++;
  if (result == G_N_ELEMENTS (result_words))
    return FALSE;
  for (gsize end = DAMIER_END_NONE + 1; end < G_N_ELEMENTS (end_words); end++)
    if (damier_span_is (damier_span_trim (text), end_words[end]))
      {
        *outcome = (DamierOutcome){ (DamierResult) result, (DamierEnd) end };
        return TRUE;
      }
  return FALSE;
}

DamierNode *
damier_game_find_ending (DamierGame *game)
{
  DamierNode *node = damier_game_get_root (game);

  while (node->declared.result == DAMIER_RESULT_NONE && node->first_child != NULL)
    node = node->first_child;
  return node;
}
