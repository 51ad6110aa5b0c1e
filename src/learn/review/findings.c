#include "learn/review/findings.h"

#include <math.h>

#include "engine/odds.h"
#include "learn/reasons/faults.h"
#include "learn/reasons/merits.h"
#include "model/players.h"
#include "rules/notation.h"

/* [%review VERSION CHANCES], and for a fault: GRADE PLAYED-LINE "better" BETTER-LINE. */
#define COMMAND "review"
#define VERSION "1"
#define BETTER "better"

/* [%review-best LINE]: a side's best move, and the play that follows it. */
#define PRAISE_COMMAND "review-best"

/* [%review-distance unknown]: see damier_review_record_uncounted(). */
#define DISTANCE_COMMAND "review-distance"
#define UNKNOWN "unknown"

enum
{
  WORD_VERSION,
  WORD_CHANCES,
  WORD_GRADE,
  WORD_LINES,
};

static const struct
{
  const char *word;
  const char *mark;
  int drop;
} grades[DAMIER_N_GRADES] = {
  [DAMIER_GRADE_INACCURACY] = { "inaccuracy", "?!", 75 },
  [DAMIER_GRADE_MISTAKE] = { "mistake", "?", 150 },
  [DAMIER_GRADE_BLUNDER] = { "blunder", "??", 300 },
};

static DamierSwing
get_swing (const DamierFinding *self)
{
  if (self->chances_after == 0 && self->chances_before > 0)
    return DAMIER_SWING_GAME_LOST;
  if (self->chances_before == DAMIER_CERTAIN && self->chances_after <= DAMIER_CERTAIN / 2)
    return DAMIER_SWING_WIN_MISSED;
  return DAMIER_SWING_NONE;
}

void
damier_finding_explain (const DamierFinding *self, DamierExplanation *why)
{
  DamierFault fault = {
    .rules = self->rules,
    .position = &self->position,
    .played = &self->played,
    .better = &self->better,
    .is_lost = self->chances_after == 0,
    .was_won = self->chances_before == DAMIER_CERTAIN,
  };

  damier_explain_fault (&fault, why);
  why->swing = get_swing (self);
}

void
damier_finding_explain_better (const DamierFinding *self, DamierExplanation *why)
{
  damier_explain_merit (self->rules, &self->position, &self->better,
                        self->chances_before == DAMIER_CERTAIN, why);
}

int
damier_chances_for_score (const DamierRules *rules, int score)
{
  int chances =
      (int) lround (DAMIER_CERTAIN * damier_odds_get_share (damier_odds_for_score (rules, score)));

  return damier_score_is_proven (score) ? chances : CLAMP (chances, 1, DAMIER_CERTAIN - 1);
}

DamierGrade
damier_grade_for_drop (int drop)
{
  DamierGrade grade = DAMIER_GRADE_BLUNDER;

  while (grade > DAMIER_GRADE_NONE && drop < grades[grade].drop)
    grade--;
  return grade;
}

const char *
damier_grade_to_word (DamierGrade grade)
{
  return grades[grade].word;
}

/* The words of the node's record, up to its chances at least. NULL with none of this version. */
static GStrv
read_words (const DamierNode *node)
{
  g_autofree char *value = damier_node_get_command (node, COMMAND);
  g_auto (GStrv) words = NULL;

  if (value == NULL || !g_shell_parse_argv (value, NULL, &words, NULL))
    return NULL;
  if (!g_str_equal (words[WORD_VERSION], VERSION) || words[WORD_CHANCES] == NULL)
    return NULL;
  return g_steal_pointer (&words);
}

int
damier_review_get_chances (const DamierNode *node, DamierSide side)
{
  g_auto (GStrv) words = read_words (node);
  guint64 black;

  if (words == NULL ||
      !g_ascii_string_to_unsigned (words[WORD_CHANCES], 10, 0, DAMIER_CERTAIN, &black, NULL))
    return -1;
  return side == DAMIER_BLACK ? (int) black : DAMIER_CERTAIN - (int) black;
}

DamierGrade
damier_review_get_grade (const DamierNode *node)
{
  g_auto (GStrv) words = node->parent != NULL ? read_words (node) : NULL;
  DamierGrade grade = words != NULL ? DAMIER_GRADE_BLUNDER : DAMIER_GRADE_NONE;

  while (grade > DAMIER_GRADE_NONE && g_strcmp0 (words[WORD_GRADE], grades[grade].word) != 0)
    grade--;
  return grade;
}

const char *
damier_review_get_mark (const DamierNode *node)
{
  return grades[damier_review_get_grade (node)].mark;
}

/* For `side`: a win or a loss with no distance if the node has one, and otherwise 0. */
static int
read_score (const DamierNode *node, DamierSide side)
{
  g_autofree char *distance = damier_node_get_command (node, DISTANCE_COMMAND);

  if (g_strcmp0 (distance, UNKNOWN) != 0)
    return 0;
  return damier_review_get_chances (node, side) > 0 ? DAMIER_SCORE_KNOWN_WIN
                                                    : -DAMIER_SCORE_KNOWN_WIN;
}

/* Adds legal moves to `line`, which has led to `position`. Returns the first word that is none. */
static char **
read_line (char **words, const DamierRules *rules, DamierPosition position, DamierLine *line)
{
  for (; *words != NULL && line->length < DAMIER_MAX_LINE_LENGTH; words++)
    {
      DamierMove *move = &line->moves[line->length];
      DamierPosition before = position;

      if (!damier_move_parse (move, rules, *words) ||
          !damier_rules_play (rules, &before, move, &position, NULL))
        break;
      line->length++;
    }
  return words;
}

static gboolean
read_lines (const DamierNode *node, DamierFinding *finding)
{
  g_auto (GStrv) words = read_words (node);
  char **rest = read_line (words + WORD_LINES, finding->rules, node->position, &finding->played);

  if (g_strcmp0 (*rest, BETTER) != 0)
    return FALSE;
  rest = read_line (rest + 1, finding->rules, finding->position, &finding->better);
  return *rest == NULL && finding->better.length > 0;
}

gboolean
damier_review_get_finding (DamierGame *game, const DamierNode *node, DamierFinding *finding)
{
  DamierGrade grade = damier_review_get_grade (node);

  if (grade == DAMIER_GRADE_NONE)
    return FALSE;

  *finding = (DamierFinding){
    .rules = damier_game_get_rules (game),
    .position = node->parent->position,
    .grade = grade,
    .chances_before = damier_review_get_chances (node->parent, node->parent->position.to_move),
    .chances_after = damier_review_get_chances (node, node->parent->position.to_move),
    .played = { read_score (node, node->parent->position.to_move), 1, { node->move } },
    .better = { read_score (node->parent, node->parent->position.to_move) },
  };
  return finding->chances_before >= 0 && finding->chances_after >= 0 && read_lines (node, finding);
}

static void
append_moves (GString *text, const DamierRules *rules, const DamierLine *line, guint first)
{
  for (guint i = first; i < line->length; i++)
    damier_move_append (&line->moves[i], rules, NULL, g_string_append_c (text, ' '));
}

void
damier_review_record (DamierGame *game,
                      DamierNode *node,
                      int black_chances,
                      const DamierFinding *finding)
{
  g_autoptr (GString) value = g_string_new (NULL);

  g_string_printf (value, VERSION " %d", black_chances);
  if (finding != NULL)
    {
      g_string_append_printf (value, " %s", grades[finding->grade].word);
      append_moves (value, finding->rules, &finding->played, 1);
      g_string_append (value, " " BETTER);
      append_moves (value, finding->rules, &finding->better, 0);
    }
  damier_game_set_command (game, node, COMMAND, value->str);
}

void
damier_review_record_uncounted (DamierGame *game, DamierNode *node, gboolean is_uncounted)
{
  damier_game_set_command (game, node, DISTANCE_COMMAND, is_uncounted ? UNKNOWN : NULL);
}

gboolean
damier_review_get_praise (DamierGame *game, const DamierNode *node, DamierExplanation *why)
{
  const DamierRules *rules = damier_game_get_rules (game);
  g_autofree char *value = damier_node_get_command (node, PRAISE_COMMAND);
  g_auto (GStrv) words = NULL;
  DamierLine line = { 0 };
  DamierPosition after;

  if (value == NULL || node->parent == NULL || !g_shell_parse_argv (value, NULL, &words, NULL) ||
      *read_line (words, rules, node->parent->position, &line) != NULL ||
      !damier_rules_play (rules, &node->parent->position, &line.moves[0], &after, NULL) ||
      !damier_position_equal (&after, &node->position))
    return FALSE;

  line.moves[0] = node->move;
  line.score = read_score (node, node->parent->position.to_move);
  damier_explain_merit (rules, &node->parent->position, &line,
                        damier_review_get_chances (node, node->position.to_move) == 0, why);
  why->stance = DAMIER_STANCE_PRAISE;
  return TRUE;
}

void
damier_review_record_praise (DamierGame *game, DamierNode *node, const DamierLine *line)
{
  g_autoptr (GString) value = g_string_new (NULL);

  if (line != NULL)
    append_moves (value, damier_game_get_rules (game), line, 0);
  damier_game_set_command (game, node, PRAISE_COMMAND, g_strchug (value->str));
}

void
damier_review_forget (DamierGame *game, DamierNode *node)
{
  damier_game_set_command (game, node, COMMAND, NULL);
  damier_game_set_command (game, node, PRAISE_COMMAND, NULL);
  damier_game_set_command (game, node, DISTANCE_COMMAND, NULL);
}

GPtrArray *
damier_review_list_nodes (DamierGame *game)
{
  GPtrArray *nodes = g_ptr_array_new ();

  for (DamierNode *node = damier_game_get_root (game);
       node != NULL && damier_review_get_chances (node, DAMIER_BLACK) >= 0;
       node = node->first_child)
    g_ptr_array_add (nodes, node);
  return nodes;
}

gboolean
damier_review_is_for (DamierGame *game, DamierSide side)
{
  return damier_game_get_level (game, side) == DAMIER_PERSON ||
         damier_game_get_level (game, damier_opponent (side)) != DAMIER_PERSON;
}

static void
add_mistakes (DamierGame *game, DamierGrade least, GArray *mistakes)
{
  DamierFinding finding;

  for (DamierNode *node = damier_game_get_root (game); node != NULL; node = node->first_child)
    if (damier_review_get_finding (game, node, &finding) && finding.grade >= least &&
        damier_review_is_for (game, finding.position.to_move))
      {
        DamierMistake mistake = {
          .node = node,
          .before = finding.position,
          .played = node->move,
          .better = finding.better.moves[0],
          .side = finding.position.to_move,
          .grade = finding.grade,
        };

        g_array_append_val (mistakes, mistake);
      }
}

GArray *
damier_review_list_mistakes (DamierGame *game)
{
  GArray *mistakes = g_array_new (FALSE, FALSE, sizeof (DamierMistake));

  add_mistakes (game, DAMIER_GRADE_MISTAKE, mistakes);
  if (mistakes->len == 0)
    add_mistakes (game, DAMIER_GRADE_INACCURACY, mistakes);
  return mistakes;
}
