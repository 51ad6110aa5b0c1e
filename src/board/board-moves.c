/* How moves reach the screen: those that the page gives, and those that a person is entering. */

#include "board/board-private.h"

#include "board/sounds.h"
#include "rules/speech.h"

void
damier_board_announce (DamierBoard *self, const char *text)
{
  if (self->access != NULL)
    damier_access_announce (self->access, text);
}

gboolean
damier_board_is_animating (DamierBoard *self)
{
  return damier_animation_is_running (&self->animation);
}

static void
emit_done (gpointer data)
{
  DamierBoard *self = data;

  self->done_id = 0;
  if (!self->owes_done || damier_board_is_animating (self))
    return;

  self->owes_done = FALSE;
  g_signal_emit_by_name (self, "animation-done");
}

/* Follows every change to the animation. */
static void
note_progress (DamierBoard *self, DamierEffectKinds ended)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (ended != 0 && self->sound && gtk_widget_get_mapped (widget))
    damier_sounds_play (gtk_widget_get_display (widget), ended);
  gtk_widget_queue_draw (widget);
  if (damier_board_is_animating (self))
    return;

  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (widget, self->tick_id);
  self->tick_id = 0;
  if (self->owes_done && self->done_id == 0)
    self->done_id = g_idle_add_once (emit_done, self);
}

void
damier_board_finish_animation (DamierBoard *self)
{
  note_progress (self, damier_animation_finish (&self->animation));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DamierBoard *self = DAMIER_BOARD (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gint64 passed = self->tick_time != 0 ? now - self->tick_time : 0;

  self->tick_time = now;
  note_progress (self, damier_animation_advance (&self->animation, passed));
  return G_SOURCE_CONTINUE;
}

static gboolean
may_animate (DamierBoard *self)
{
  gboolean system_animates;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations",
                &system_animates, NULL);
  return self->animates && system_animates && gtk_widget_get_mapped (GTK_WIDGET (self));
}

static void
run_animation (DamierBoard *self)
{
  if (!may_animate (self) || !damier_board_is_animating (self))
    damier_board_finish_animation (self);
  else if (self->tick_id == 0)
    {
      self->tick_time = 0;
      self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
    }
}

static void
clear_complaints (DamierBoard *self)
{
  self->scene.signs[DAMIER_SIGN_REFUSED] = 0;
  g_clear_pointer (&self->notice, g_free);
}

/* `position` is a copy, since it may come from the entry itself. */
static void
restart_entry (DamierBoard *self, const DamierRules *rules, DamierPosition position)
{
  damier_entry_clear (&self->entry);
  damier_entry_init (&self->entry, rules, &position);
  self->shown.length = 0;
  self->n_shown_effects = 0;
  self->is_trying = FALSE;
  damier_board_end_drag (self);
  clear_complaints (self);
}

static void
cut_to (DamierBoard *self, const DamierPosition *position)
{
  damier_animation_reset (&self->animation, position);
  note_progress (self, 0);
}

static void
mark_last_move (DamierBoard *self, const DamierPosition *before, const DamierMove *move)
{
  const DamierRules *rules = self->entry.rules;
  DamierSquares *signs = self->scene.signs;
  DamierPosition after;

  signs[DAMIER_SIGN_LAST_MOVE] = signs[DAMIER_SIGN_TAKEN] = 0;
  g_clear_pointer (&self->last_move_words, g_free);
  if (move == NULL)
    return;

  for (guint i = 0; i < move->length; i++)
    signs[DAMIER_SIGN_LAST_MOVE] |= damier_bit (move->squares[i]);
  if (before == NULL || !damier_rules_play (rules, before, move, &after, NULL))
    return;

  signs[DAMIER_SIGN_TAKEN] = before->pieces[after.to_move] & ~damier_position_occupied (&after);
  self->last_move_words = damier_speak_move (rules, before, move);
}

void
damier_board_set_last_move (DamierBoard *self, const DamierPosition *before, const DamierMove *move)
{
  mark_last_move (self, before, move);
  damier_board_refresh (self);
}

void
damier_board_set_position (DamierBoard *self,
                           const DamierRules *rules,
                           const DamierPosition *position)
{
  g_return_if_fail (DAMIER_IS_BOARD (self) && rules != NULL && position != NULL);

  self->scene.geometry.rules = rules;
  self->owes_done = FALSE;
  g_string_truncate (self->typed, 0);
  restart_entry (self, rules, *position);
  cut_to (self, &self->entry.position);
  damier_board_set_last_move (self, NULL, NULL);
}

static gboolean
was_entered_by_hand (DamierBoard *self, const DamierPosition *after)
{
  DamierPosition entered;

  return self->is_trying &&
         damier_rules_play (self->entry.rules, &self->entry.position, &self->shown, &entered,
                            NULL) &&
         damier_position_equal (&entered, after);
}

static void
queue_move (DamierBoard *self, const DamierPosition *before, const DamierMove *move)
{
  g_autoptr (GArray) effects = damier_rules_list_effects (self->entry.rules, before, move);

  if (self->n_shown_effects > 0 || !damier_position_equal (before, &self->entry.position))
    cut_to (self, before);
  damier_animation_add (&self->animation, effects, 0);
}

void
damier_board_animate_move (DamierBoard *self, const DamierPosition *before, const DamierMove *move)
{
  DamierPosition after;

  g_return_if_fail (DAMIER_IS_BOARD (self));
  if (!damier_rules_play (self->entry.rules, before, move, &after, NULL))
    g_return_if_reached ();

  if (!was_entered_by_hand (self, &after))
    queue_move (self, before, move);
  mark_last_move (self, before, move);
  restart_entry (self, self->entry.rules, after);
  if (self->speak_moves)
    damier_board_announce (self, self->last_move_words);

  self->owes_done = TRUE;
  run_animation (self);
  damier_board_refresh (self);
}

static void
put_piece_back (DamierBoard *self)
{
  damier_entry_cancel (&self->entry);
  if (self->n_shown_effects > 0)
    cut_to (self, &self->entry.position);
  self->shown.length = 0;
  self->n_shown_effects = 0;
  self->is_trying = FALSE;
  damier_board_end_drag (self);
  damier_board_refresh (self);
}

gboolean
damier_board_cancel_move (DamierBoard *self)
{
  gboolean had_moved = damier_entry_has_moved (&self->entry);

  if (self->is_trying || damier_entry_get_held (&self->entry) == DAMIER_NO_SQUARE)
    return FALSE;

  clear_complaints (self);
  put_piece_back (self);
  return had_moved;
}

char *
damier_board_describe_refusal (DamierBoard *self, const DamierRefusal *refusal)
{
  return damier_refusal_describe (refusal, self->entry.rules, self->names_in_text);
}

void
damier_board_show_refusal (DamierBoard *self, const DamierRefusal *refusal)
{
  g_autofree char *sentence = damier_refusal_describe (refusal, self->entry.rules, TRUE);

  self->scene.signs[DAMIER_SIGN_REFUSED] = refusal->squares;
  self->marked_when_refused = damier_board_get_marked (self);
  damier_board_announce (self, sentence);
  damier_board_refresh (self);
}

void
damier_board_begin_input (DamierBoard *self)
{
  damier_board_finish_animation (self);
  clear_complaints (self);
  if (self->sound)
    damier_sounds_prepare (gtk_widget_get_display (GTK_WIDGET (self)));
}

/* Animates the hops that the entry has made since the last call. */
static void
show_new_hops (DamierBoard *self, DamierSquare dropped_on)
{
  const DamierMove *route = &self->entry.walk.move;

  if (!damier_move_starts_with (route, &self->shown))
    {
      cut_to (self, &self->entry.position);
      self->n_shown_effects = 0;
    }

  damier_animation_add (&self->animation, self->entry.effects, self->n_shown_effects);
  self->shown = *route;
  self->n_shown_effects = self->entry.effects->len;
  if (dropped_on != DAMIER_NO_SQUARE)
    note_progress (self, damier_animation_skip_to (&self->animation, dropped_on));
  run_animation (self);
}

static void
try_move (DamierBoard *self)
{
  DamierMove move = self->entry.walk.move;

  self->is_trying = TRUE;
  g_signal_emit_by_name (self, "move-tried", &move);
  if (self->is_trying)
    put_piece_back (self);
}

void
damier_board_follow_entry (DamierBoard *self, DamierEntryResult result, DamierSquare dropped_on)
{
  DamierRefusal refusal = self->entry.refusal;

  show_new_hops (self, dropped_on);
  if (result == DAMIER_ENTRY_DONE)
    try_move (self);
  else if (result == DAMIER_ENTRY_REFUSED)
    {
      damier_board_show_refusal (self, &refusal);
      g_signal_emit_by_name (self, "refused", &refusal);
    }
  else
    {
      damier_board_refresh (self);
      damier_board_announce (self, self->prompt);
    }
}

void
damier_board_activate_square (DamierBoard *self, DamierSquare square)
{
  if (damier_board_takes_moves (self))
    {
      damier_board_follow_entry (self, damier_entry_activate (&self->entry, square),
                                 DAMIER_NO_SQUARE);
      return;
    }

  damier_board_refresh (self);
  if (self->mode == DAMIER_BOARD_PICK && damier_squares_have (self->entry.rules->squares, square))
    g_signal_emit_by_name (self, "square-activated", (guint) square);
}

gboolean
damier_board_dismiss_square (DamierBoard *self, DamierSquare square)
{
  if (self->mode != DAMIER_BOARD_PICK || !damier_squares_have (self->entry.rules->squares, square))
    return FALSE;

  g_signal_emit_by_name (self, "square-dismissed", (guint) square);
  return TRUE;
}

void
damier_board_end_move (DamierBoard *self)
{
  if (!self->can_end_move)
    return;

  damier_board_begin_input (self);
  damier_board_follow_entry (self, damier_entry_stop (&self->entry), DAMIER_NO_SQUARE);
}

void
damier_board_pass (DamierBoard *self)
{
  if (!self->can_pass)
    return;

  damier_board_begin_input (self);
  damier_board_follow_entry (self, damier_entry_write (&self->entry, &(DamierMove){ 0 }),
                             DAMIER_NO_SQUARE);
}
