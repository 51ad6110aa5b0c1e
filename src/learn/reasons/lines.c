#include "learn/reasons/lines.h"

#include <string.h>

#include "engine/history.h"
#include "learn/material.h"

#define FIGHT_PLIES 18
#define RACE_PLIES 8

/* A position of a race costs about this many times as much to search. */
#define RACE_COST 3

/* The share of a line's nodes that goes to each move added to it. */
#define CONTINUATION_SHARE 12

guint64
damier_line_scale_nodes (const DamierRules *rules, guint64 nodes)
{
  return damier_material_is_race (rules) ? nodes / RACE_COST + 1 : nodes;
}

DamierLine
damier_line_search (DamierEngine *engine, const DamierQuestion *question, guint64 nodes)
{
  DamierQuestion full = {
    .rules = question->rules,
    .position = question->position,
    .stall = question->stall,
    .earlier = question->earlier,
    .n_earlier = question->n_earlier,
    .nodes = nodes,
    .only = question->only,
    .n_only = question->n_only,
    .keeps_memory = question->keeps_memory,
    .tables = question->tables,
    .cancellable = question->cancellable,
  };
  g_autoptr (DamierAnswer) answer = damier_engine_search (engine, &full);

  return answer->n_lines > 0 ? answer->lines[0] : (DamierLine){ 0 };
}

static void
recall (DamierHistory *history, const DamierQuestion *question)
{
  guint count = MIN (MIN (question->n_earlier, question->stall.plies), DAMIER_MAX_STALL);

  damier_history_start (history, question->rules, &question->position);
  if (memcmp (&question->stall, &(DamierStall){ 0 }, sizeof (DamierStall)) != 0)
    history->stall = question->stall;
  for (; history->n_earlier < count; history->n_earlier++)
    history->earlier[history->n_earlier] =
        question->earlier[question->n_earlier - count + history->n_earlier];
}

static DamierLine
search_from (DamierEngine *engine,
             const DamierQuestion *question,
             const DamierHistory *history,
             guint64 nodes)
{
  DamierQuestion next = {
    .keeps_memory = question->keeps_memory,
    .tables = question->tables,
    .cancellable = question->cancellable,
  };

  damier_history_pose (history, &next);
  return damier_line_search (engine, &next, nodes);
}

DamierLine
damier_line_prepend (const DamierMove *move, const DamierLine *reply)
{
  DamierLine line = {
    .score = -reply->score,
    .length = MIN (reply->length + 1, DAMIER_MAX_LINE_LENGTH),
    .moves = { *move },
  };

  memcpy (line.moves + 1, reply->moves, (line.length - 1) * sizeof (DamierMove));
  return line;
}

DamierLine
damier_line_search_after (DamierEngine *engine,
                          const DamierQuestion *question,
                          const DamierMove *move,
                          guint64 nodes)
{
  DamierLine reply = { 0 };
  DamierHistory history;

  recall (&history, question);
  damier_history_play (&history, move);
  if (!damier_history_judge (&history, &reply.score))
    reply = search_from (engine, question, &history, nodes);
  return damier_line_prepend (move, &reply);
}

static gboolean
goes_on (const DamierLine *line, guint length, const DamierHistory *history)
{
  int score;

  if (length == DAMIER_MAX_LINE_LENGTH)
    return FALSE;

  /* A reply is kept even after a draw, if the players went on. */
  if (damier_history_judge (history, &score))
    return length < MIN (line->length, 2);
  return length < (damier_material_is_race (history->rules) ? RACE_PLIES : FIGHT_PLIES) ||
         damier_score_has_distance (line->score) ||
         damier_material_must_take (history->rules, &history->position);
}

void
damier_line_complete (DamierLine *line,
                      DamierEngine *engine,
                      const DamierQuestion *question,
                      guint64 nodes)
{
  DamierQuestion further = *question;
  DamierHistory history;
  guint length = 0;

  further.keeps_memory = TRUE;
  for (recall (&history, question); goes_on (line, length, &history); length++)
    {
      if (length >= line->length)
        {
          DamierLine next =
              search_from (engine, &further, &history, nodes / CONTINUATION_SHARE + 1);

          if (next.length == 0)
            break;
          line->moves[length] = next.moves[0];
        }
      damier_history_play (&history, &line->moves[length]);
    }
  line->length = length;
}
