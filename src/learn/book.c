#include "config.h"

#include "learn/book.h"

#include <glib/gi18n.h>

#include "rules/notation.h"

#define MAX_QUOTED_CHARACTERS 2000

gboolean
damier_book_is_fault (const DamierNode *node)
{
  const char *mark = node->notes[DAMIER_NOTE_MARK] ?: "";
  g_auto (GStrv) glyphs = g_strsplit (node->notes[DAMIER_NOTE_GLYPHS] ?: "", " ", -1);

  return g_str_equal (mark, "?") || g_str_equal (mark, "??") ||
         g_strv_contains ((const char *const *) glyphs, "$2") ||
         g_strv_contains ((const char *const *) glyphs, "$4");
}

static const DamierNode *
find_first_good (const DamierNode *parent)
{
  const DamierNode *child = parent->first_child;

  while (child != NULL && damier_book_is_fault (child))
    child = child->next_sibling;
  return child;
}

static const DamierNode *
find_step_toward (const DamierNode *node, const DamierNode *end)
{
  while (end != NULL && end->parent != node)
    end = end->parent;
  return end;
}

gboolean
damier_book_is_followed (const DamierTask *task, const DamierNode *node)
{
  return node != NULL && (task->goal.kind == DAMIER_GOAL_DRILL || node->parent == NULL ||
                          node->parent->first_child == node);
}

const DamierNode *
damier_book_get_next (const DamierTask *task, const DamierNode *node)
{
  if (!damier_book_is_followed (task, node) || node->ply >= DAMIER_BOOK_MAX_PLIES)
    return NULL;
  if (task->goal.kind != DAMIER_GOAL_DRILL)
    return node->first_child;
  if (node->position.to_move == task->start.to_move)
    return find_first_good (node);
  return find_step_toward (node, task->book_end) ?: node->first_child;
}

/* A file may have the same move twice, each with a line of its own. */
const DamierNode *
damier_book_follow (const DamierTask *task, const DamierNode *node, const DamierPosition *position)
{
  const DamierNode *child = damier_book_get_next (task, node);

  if (!damier_book_is_followed (task, node) ||
      (child != NULL && damier_position_equal (&child->position, position)))
    return child;
  for (child = node->first_child; child != NULL; child = child->next_sibling)
    if (damier_position_equal (&child->position, position))
      return child;
  return NULL;
}

static void
add_lines (GPtrArray *ends, const DamierNode *node, DamierSide side, gboolean has_moved)
{
  gboolean is_own = node->position.to_move == side;
  const DamierNode *next = is_own ? find_first_good (node) : node->first_child;

  if (next == NULL || node->ply >= DAMIER_BOOK_MAX_PLIES)
    {
      if (has_moved)
        g_ptr_array_add (ends, (gpointer) node);
    }
  else if (is_own)
    add_lines (ends, next, side, TRUE);
  else
    for (; next != NULL; next = next->next_sibling)
      add_lines (ends, next, side, has_moved);
}

GPtrArray *
damier_book_list_lines (const DamierNode *root, DamierSide side)
{
  GPtrArray *ends = g_ptr_array_new ();

  add_lines (ends, root, side, FALSE);
  return ends;
}

/* Files break their lines anywhere. */
static char *
read_notes (const DamierNode *node)
{
  const char *preface = node->parent != NULL ? node->notes[DAMIER_NOTE_PREFACE] : NULL;
  g_autofree char *notes =
      g_strjoin (" ", preface ?: "", node->notes[DAMIER_NOTE_COMMENT] ?: "", NULL);
  g_autofree char *start = NULL;

  g_strstrip (g_strdelimit (notes, "\r\n\t", ' '));
  if (g_utf8_strlen (notes, -1) <= MAX_QUOTED_CHARACTERS)
    return g_steal_pointer (&notes);
  start = g_utf8_substring (notes, 0, MAX_QUOTED_CHARACTERS);
  return g_strconcat (start, "…", NULL);
}

void
damier_book_quote (const DamierRules *rules, const DamierNode *node, GString *text)
{
  g_autofree char *notes = node != NULL ? read_notes (node) : NULL;
  g_autofree char *move = NULL;

  if (notes == NULL || *notes == '\0')
    return;
  if (text->len > 0)
    g_string_append (text, "\n\n");
  if (node->parent == NULL)
    {
      g_string_append (text, notes);
      return;
    }
  move = damier_move_to_string (&node->move, rules, &node->parent->position);
  /* Translators: a move, then what a file says about it. */
  g_string_append_printf (text, C_ ("comment on a move", "%1$s: %2$s"), move, notes);
}
