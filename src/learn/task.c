#include "learn/task.h"

static void
clear_remark (gpointer remark)
{
  g_free (((DamierRemark *) remark)->text);
}

static void
clear_tip (gpointer tip)
{
  g_free (((DamierTip *) tip)->text);
}

DamierTask *
damier_task_new (const DamierRules *rules, const DamierPosition *start, const DamierGoal *goal)
{
  DamierTask *self = g_atomic_rc_box_new0 (DamierTask);

  self->rules = rules;
  self->start = *start;
  self->goal = *goal;
  self->names_squares = TRUE;
  self->replies = g_array_new (FALSE, FALSE, sizeof (DamierMove));
  self->arrows = g_array_new (FALSE, FALSE, sizeof (DamierTaskArrow));
  self->remarks = g_array_new (FALSE, FALSE, sizeof (DamierRemark));
  self->tips = g_array_new (FALSE, FALSE, sizeof (DamierTip));
  g_array_set_clear_func (self->remarks, clear_remark);
  g_array_set_clear_func (self->tips, clear_tip);
  return self;
}

DamierTask *
damier_task_ref (const DamierTask *self)
{
  return g_atomic_rc_box_acquire ((DamierTask *) self);
}

static void
clear_task (gpointer data)
{
  DamierTask *self = data;

  g_clear_object (&self->book);
  g_free (self->id);
  g_free (self->text);
  g_free (self->later_text);
  g_free (self->idea);
  g_free (self->success);
  g_strfreev (self->uses);
  g_array_unref (self->replies);
  g_array_unref (self->arrows);
  g_array_unref (self->remarks);
  g_array_unref (self->tips);
}

void
damier_task_unref (DamierTask *self)
{
  g_atomic_rc_box_release_full (self, clear_task);
}

const char *
damier_task_find_tip (const DamierTask *self, const DamierPosition *position)
{
  for (guint i = 0; i < self->tips->len; i++)
    {
      const DamierTip *tip = &g_array_index (self->tips, DamierTip, i);

      if (damier_position_equal (&tip->position, position))
        return tip->text;
    }
  return NULL;
}

const char *
damier_task_get_text (const DamierTask *self, const DamierPosition *position, gboolean has_moved)
{
  const char *tip = damier_task_find_tip (self, position);

  if (tip != NULL)
    return tip;
  return has_moved && self->later_text != NULL ? self->later_text : self->text;
}

static gboolean
allows (DamierSquares squares, DamierSquare square)
{
  return squares == 0 || damier_squares_have (squares, square);
}

const char *
damier_task_find_remark (const DamierTask *self,
                         const DamierMove *move,
                         guint turn,
                         gboolean is_taken)
{
  for (guint i = 0; i < self->remarks->len; i++)
    {
      const DamierRemark *remark = &g_array_index (self->remarks, DamierRemark, i);

      if (allows (remark->from, damier_move_from (move)) &&
          allows (remark->to, damier_move_to (move)) &&
          (remark->turn == 0 || remark->turn == turn) && (is_taken || !remark->if_taken))
        return remark->text;
    }
  return NULL;
}
