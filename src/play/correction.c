#include "config.h"

#include "play/correction.h"

#include <glib/gi18n.h>

#include "learn/review/findings.h"
#include "learn/review/variations.h"
#include "model/history.h"
#include "play/move-text.h"

/* If its route is now closed, a move may still have one other way between the same two squares. */
static DamierNode *
append_again (DamierGame *game, DamierNode *parent, const DamierMove *move)
{
  DamierNode *node = damier_game_append (game, parent, move, NULL);
  DamierMove ends = { 2, { damier_move_from (move), damier_move_to (move) } };
  g_autoptr (GArray) routes = NULL;

  if (node != NULL || move->length <= 2)
    return node;
  routes = damier_rules_match_move (damier_game_get_rules (game), &parent->position, &ends, NULL);
  return routes->len == 1
             ? damier_game_append (game, parent, &g_array_index (routes, DamierMove, 0), NULL)
             : NULL;
}

/* Where the board now decides, it overrules what the players said. */
static void
copy_notes (DamierGame *game, const DamierNode *from, DamierNode *to)
{
  for (DamierNote note = 0; note < DAMIER_N_NOTES; note++)
    damier_game_set_note (game, to, note, from->notes[note]);
  damier_review_forget (game, to);
  if (to->judged.result == DAMIER_RESULT_NONE || to->judged.result == from->judged.result)
    damier_game_declare (game, to, from->declared);
}

static void
count_dropped (DamierGame *game, const DamierNode *top, DamierLoss *loss)
{
  if (loss->first == NULL)
    {
      loss->first = damier_name_move (game, top);
      loss->first_number = damier_node_get_move_number (top, damier_game_get_rules (game));
    }
  for (const DamierNode *node = top; node != NULL; node = damier_node_next (node, top))
    {
      loss->moves++;
      loss->comments +=
          (node->notes[DAMIER_NOTE_COMMENT] != NULL) + (node->notes[DAMIER_NOTE_PREFACE] != NULL);
    }
}

/* The next node under `top` that is not under `node`. */
static const DamierNode *
skip (const DamierNode *node, const DamierNode *top)
{
  while (node != top && node->next_sibling == NULL)
    node = node->parent;
  return node != top ? node->next_sibling : NULL;
}

static void
replay (DamierGame *game, const DamierNode *top, DamierNode *latest, DamierLoss *loss)
{
  const DamierNode *old = top->first_child;

  copy_notes (game, top, latest);
  while (old != NULL)
    {
      DamierNode *node;

      while (latest->ply >= old->ply)
        latest = latest->parent;
      node = append_again (game, latest, &old->move);
      if (node == NULL)
        {
          count_dropped (game, old, loss);
          old = skip (old, top);
          continue;
        }

      copy_notes (game, old, node);
      loss->variation_goes_on |= node == latest->first_child && old != old->parent->first_child;
      latest = node;
      old = damier_node_next (old, top);
    }
}

/* Where the line through `node` ends, or is said to. */
static DamierNode *
find_ending (DamierNode *node)
{
  while (node->declared.result == DAMIER_RESULT_NONE && node->first_child != NULL)
    node = node->first_child;
  return node;
}

/* The result that the players gave is the game's, even if its last moves are gone. */
static void
keep_result (DamierGame *game, DamierNode *wrong, DamierNode *right)
{
  DamierResult result = find_ending (wrong)->declared.result;
  DamierNode *end = find_ending (right);

  if (result != DAMIER_RESULT_NONE && end->declared.result == DAMIER_RESULT_NONE &&
      end->judged.result == DAMIER_RESULT_NONE)
    damier_game_declare (game, end, (DamierOutcome){ result, DAMIER_END_RECORDED });
}

DamierNode *
damier_correction_add (DamierGame *game,
                       DamierNode *wrong,
                       const DamierMove *move,
                       DamierLoss *loss)
{
  DamierNode *right = damier_game_append (game, wrong->parent, move, NULL);
  g_autoptr (DamierGame) model = NULL;

  *loss = (DamierLoss){ 0 };

  /* The lines that a review added are about the wrong game, and their loss is nobody's. */
  damier_game_go_to (game, wrong);
  model = damier_game_copy (game);
  damier_game_go_to (game, wrong->parent);
  damier_variations_withdraw (model);

  replay (game, damier_game_get_cursor (model), right, loss);
  if (damier_node_is_on_main_line (wrong))
    keep_result (game, wrong, right);
  return right;
}

void
damier_correction_carry_result (DamierGame *game)
{
  DamierNode *cursor = damier_game_get_cursor (game);
  DamierOutcome outcome = cursor->parent->declared;

  if (outcome.end != DAMIER_END_RECORDED || cursor != damier_game_get_main_line_end (game))
    return;
  if (cursor->judged.result == DAMIER_RESULT_NONE)
    damier_game_declare (game, cursor, outcome);
  damier_game_declare (game, cursor->parent, (DamierOutcome){ 0 });
}

char *
damier_loss_describe (const DamierLoss *self)
{
  GString *text;

  if (self->moves == 0)
    return NULL;

  text = g_string_new (NULL);
  /* Translators: the number of a move, then the move: "Move 5, 11-15, is…". */
  g_string_printf (text, _ ("Move %1$u, %2$s, is no longer legal."), self->first_number,
                   self->first);
  g_string_append_printf (
      g_string_append_c (text, ' '),
      ngettext ("%u move had to be dropped.", "%u moves had to be dropped.", self->moves),
      self->moves);
  if (self->comments > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("%u comment was dropped too.", "%u comments were dropped too.", self->comments),
        self->comments);
  if (self->variation_goes_on)
    g_string_append (g_string_append_c (text, ' '),
                     _ ("A variation has taken the place of a dropped move."));
  return g_string_free (text, FALSE);
}

void
damier_loss_clear (DamierLoss *self)
{
  g_clear_pointer (&self->first, g_free);
}
