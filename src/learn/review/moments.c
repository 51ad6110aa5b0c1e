#include "learn/review/moments.h"

#include "learn/reasons/notices.h"

/* A beginner learns most from what he can see coming. */
#define NEAR_MOVES 3

/* A move that leaves its player such chances has turned nothing. */
#define SAFE_CHANCES 900

/* A marked move of the player's. */
typedef struct
{
  const DamierNode *node;
  DamierGrade grade;
  int drop;
  gboolean is_harmless;
  gboolean is_decisive; /* his chances never came half way back */
  gboolean is_near;
  const DamierLesson *lesson;
} Fault;

static gboolean
is_decisive (const DamierNode *node, const DamierFinding *finding)
{
  int half_way = (finding->chances_before + finding->chances_after) / 2;

  for (; node != NULL; node = node->first_child)
    if (damier_review_get_chances (node, finding->position.to_move) > half_way)
      return FALSE;
  return TRUE;
}

static Fault
read_fault (const DamierNode *node, const DamierFinding *finding)
{
  DamierExplanation why;

  damier_finding_explain (finding, &why);
  return (Fault){
    .node = node,
    .grade = finding->grade,
    .drop = finding->chances_before - finding->chances_after,
    .is_harmless = finding->chances_after > SAFE_CHANCES,
    .is_decisive = is_decisive (node, finding),
    .is_near = why.moves <= NEAR_MOVES,
    .lesson = damier_explanation_get_lesson (&why),
  };
}

static gboolean
is_move_of (const DamierNode *node, DamierSide side)
{
  return node->parent != NULL && node->parent->position.to_move == side;
}

static GArray *
list_faults (DamierGame *game, GPtrArray *nodes, DamierSide side)
{
  GArray *faults = g_array_new (FALSE, FALSE, sizeof (Fault));
  DamierFinding finding;

  for (guint ply = 0; ply < nodes->len; ply++)
    if (is_move_of (nodes->pdata[ply], side) &&
        damier_review_get_finding (game, nodes->pdata[ply], &finding))
      {
        Fault fault = read_fault (nodes->pdata[ply], &finding);

        g_array_append_val (faults, fault);
      }
  return faults;
}

static const Fault *
find_turning_point (GArray *faults)
{
  const Fault *worst = NULL;
  int most = 0;

  for (guint i = 0; i < faults->len; i++)
    {
      const Fault *fault = &g_array_index (faults, Fault, i);
      int weight = fault->drop + (fault->is_decisive ? DAMIER_CERTAIN : 0);

      if (fault->grade >= DAMIER_GRADE_MISTAKE && !fault->is_harmless && weight > most)
        {
          worst = fault;
          most = weight;
        }
    }
  return worst;
}

static int
count_lesson (GArray *faults, const DamierLesson *lesson)
{
  int count = 0;

  for (guint i = 0; i < faults->len; i++)
    count += g_array_index (faults, Fault, i).lesson == lesson;
  return count;
}

/* One that is soon punished comes first, then the lesson most often needed, then the worst. */
static const Fault *
find_practice (GArray *faults, const Fault *taken)
{
  const Fault *chosen = NULL;
  gint64 most = 0;

  for (guint i = 0; i < faults->len; i++)
    {
      const Fault *fault = &g_array_index (faults, Fault, i);
      gint64 rank = fault->is_near * (gint64) faults->len + count_lesson (faults, fault->lesson);
      gint64 weight = rank * (DAMIER_CERTAIN + 1) + fault->drop;

      if (fault != taken && fault->lesson != NULL && weight > most)
        {
          chosen = fault;
          most = weight;
        }
    }
  return chosen;
}

static DamierMoment
tell_fault (DamierGame *game, DamierMomentKind kind, const Fault *fault, gboolean has_lesson)
{
  DamierMoment moment = { kind, fault->node->ply, fault->node->move };
  DamierFinding finding;

  damier_review_get_finding (game, fault->node, &finding);
  damier_finding_explain (&finding, &moment.why);
  if (moment.why.stance == DAMIER_STANCE_FAULT)
    damier_finding_explain_better (&finding, &moment.better);
  moment.lesson = has_lesson ? fault->lesson : NULL;
  return moment;
}

static gboolean
find_best_move (DamierGame *game, GPtrArray *nodes, DamierSide side, DamierMoment *moment)
{
  for (guint ply = 0; ply < nodes->len; ply++)
    {
      const DamierNode *node = nodes->pdata[ply];
      DamierExplanation why;

      if (is_move_of (node, side) && damier_review_get_praise (game, node, &why))
        {
          *moment = (DamierMoment){ DAMIER_MOMENT_BEST_MOVE, ply, node->move, why };
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
is_told (const DamierMoment *moments, guint count, guint ply)
{
  for (guint i = 0; i < count; i++)
    if (moments[i].ply == ply)
      return TRUE;
  return FALSE;
}

/* Far ahead or far behind in a race, no move changes the chances enough to be marked. Adds the
 * longest ladder that he left unused to the `count` moments, and takes the lesson from them. */
static gboolean
add_unused_ladder (DamierGame *game,
                   GPtrArray *nodes,
                   DamierSide side,
                   DamierMoment *moments,
                   guint count)
{
  guint most = 0;

  for (guint ply = 0; ply < nodes->len; ply++)
    {
      const DamierNode *node = nodes->pdata[ply];
      DamierExplanation why;

      if (!is_move_of (node, side) || is_told (moments, count, ply) ||
          !damier_notice_find (damier_game_get_rules (game), node, &why) ||
          why.claim != DAMIER_CLAIM_UNUSED_LADDER || why.count <= most)
        continue;
      most = why.count;
      moments[count] = (DamierMoment){ DAMIER_MOMENT_PRACTICE, ply, node->move, why,
                                       .lesson = damier_explanation_get_lesson (&why) };
    }
  for (guint i = 0; i < count && most > 0; i++)
    moments[i].lesson = NULL;
  return most > 0;
}

guint
damier_moments_choose (DamierGame *game, DamierSide side, DamierMoment moments[DAMIER_MAX_MOMENTS])
{
  g_autoptr (GPtrArray) nodes = damier_review_list_nodes (game);
  g_autoptr (GArray) faults = list_faults (game, nodes, side);
  const Fault *turn = find_turning_point (faults);
  const Fault *practice = find_practice (faults, turn);
  guint count = find_best_move (game, nodes, side, &moments[0]) ? 1 : 0;

  if (turn != NULL)
    moments[count++] = tell_fault (
        game, turn->is_decisive ? DAMIER_MOMENT_TURNING_POINT : DAMIER_MOMENT_CLOSE_CALL, turn,
        practice == NULL);
  if (practice != NULL)
    moments[count++] = tell_fault (game, DAMIER_MOMENT_PRACTICE, practice, TRUE);
  else if (add_unused_ladder (game, nodes, side, moments, count))
    count++;
  return count;
}

static DamierGrade
find_worst_grade (DamierGame *game, DamierSide side)
{
  DamierGrade worst = DAMIER_GRADE_NONE;

  for (const DamierNode *node = damier_game_get_root (game); node != NULL; node = node->first_child)
    if (is_move_of (node, side))
      worst = MAX (worst, damier_review_get_grade (node));
  return worst;
}

DamierSide
damier_moments_choose_side (DamierGame *game)
{
  DamierSide first = damier_game_get_rules (game)->start.to_move;
  DamierSide second = damier_opponent (first);
  DamierResult result = damier_game_get_final_outcome (game).result;

  if (!damier_review_is_for (game, first) || !damier_review_is_for (game, second))
    return damier_review_is_for (game, first) ? first : second;
  if (result == damier_win_for (first) || result == damier_win_for (second))
    return result == damier_win_for (first) ? second : first;
  return find_worst_grade (game, second) > find_worst_grade (game, first) ? second : first;
}

guint64
damier_moments_hash (DamierGame *game)
{
  guint64 hash = 0;

  for (const DamierNode *node = damier_game_get_root (game);
       node != NULL && node->notes[DAMIER_NOTE_COMMANDS] != NULL; node = node->first_child)
    hash = 31 * hash + damier_position_hash (&node->position) +
           g_str_hash (node->notes[DAMIER_NOTE_COMMANDS]);
  return hash;
}
