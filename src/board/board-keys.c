/* The keyboard: arrows and Enter, typed moves, and the questions that a blind player asks. */

#include "config.h"

#include "board/board-private.h"

#include "rules/notation.h"
#include "rules/speech.h"

#include <glib/gi18n.h>

/* Room for the longest route. */
#define MAX_TYPED ((gsize) DAMIER_MAX_ROUTE * 4)

#define PAGE_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

static gboolean
move_cursor (DamierBoard *self, int right, int down)
{
  DamierSquare cursor = damier_access_get_cursor (self->access);

  self->uses_keys = self->shows_cursor = TRUE;
  damier_access_focus (self->access,
                       damier_geometry_step (&self->scene.geometry, cursor, right, down));
  damier_board_refresh (self);
  return TRUE;
}

/* Takes `notice`. */
static void
complain (DamierBoard *self, char *notice)
{
  g_free (self->notice);
  self->notice = notice;
  damier_board_announce (self, notice);
  damier_board_refresh (self);
}

static char *
explain_typing (DamierBoard *self, const char *text)
{
  const DamierRules *rules = self->entry.rules;
  g_autoptr (GArray) moves = damier_rules_list_moves (rules, &rules->start);
  g_autofree char *example =
      damier_move_to_string (&g_array_index (moves, DamierMove, 0), rules, &rules->start);

  return g_strdup_printf (_ ("“%s” is not a move. Type the names of its squares, like %s."), text,
                          example);
}

static void
activate (DamierBoard *self, DamierSquare square)
{
  DamierSquare held = damier_entry_get_held (&self->entry);

  damier_board_activate_square (self, square);
  if (held != square && damier_entry_get_held (&self->entry) == square && self->prompt == NULL)
    damier_board_announce (self, _ ("Selected. Choose where it goes."));
}

/* A square's name alone is a click on that square. */
static void
submit_typed (DamierBoard *self)
{
  g_autofree char *text = g_strstrip (g_ascii_strdown (self->typed->str, -1));
  const char *rest = text;
  DamierSquare square = damier_square_scan (self->entry.rules, &rest);
  DamierMove move = { 0 };

  g_string_truncate (self->typed, 0);
  if (square != DAMIER_NO_SQUARE && *rest == '\0')
    {
      damier_access_focus (self->access, square);
      activate (self, square);
    }
  else if (self->mode == DAMIER_BOARD_PICK)
    complain (self, g_strdup_printf (_ ("“%s” is not the name of a square."), text));
  /* Translators: what a person types to pass. It must begin with p. */
  else if (!g_str_equal (text, C_ ("typed move", "pass")) &&
           !damier_move_parse (&move, self->entry.rules, text))
    complain (self, explain_typing (self, text));
  else if (!damier_board_takes_moves (self))
    complain (self, g_strdup (_ ("No move can be played now.")));
  else
    damier_board_follow_entry (self, damier_entry_write (&self->entry, &move), DAMIER_NO_SQUARE);
}

static gboolean
confirm (DamierBoard *self)
{
  damier_board_begin_input (self);
  self->uses_keys = TRUE;
  if (self->typed->len > 0)
    submit_typed (self);
  else if (self->can_pass)
    damier_board_pass (self);
  else if (self->can_end_move && !self->shows_cursor)
    damier_board_end_move (self);
  else
    {
      self->shows_cursor = TRUE;
      activate (self, damier_access_get_cursor (self->access));
    }
  return TRUE;
}

/* With nothing to take back, Escape is the page's. */
static gboolean
escape (DamierBoard *self)
{
  gboolean is_typing = self->typed->len > 0;

  if (!is_typing && self->notice == NULL &&
      damier_entry_get_held (&self->entry) == DAMIER_NO_SQUARE)
    return FALSE;

  damier_board_begin_input (self);
  g_string_truncate (self->typed, 0);
  if (!is_typing)
    damier_board_cancel_move (self);
  damier_board_refresh (self);
  damier_board_announce (self, _ ("Cancelled."));
  return TRUE;
}

static gboolean
erase (DamierBoard *self)
{
  const char *text = self->typed->str;

  if (self->typed->len == 0)
    return FALSE;

  g_string_truncate (self->typed, g_utf8_prev_char (text + self->typed->len) - text);
  damier_board_refresh (self);
  return TRUE;
}

static gboolean
starts_move (DamierBoard *self, gunichar character)
{
  const DamierRules *rules = self->entry.rules;

  if (rules->is_numbered)
    return character >= '0' && character <= '9';
  return (character >= 'a' && character < 'a' + (gunichar) rules->grid->size) || character == 'p';
}

static gboolean
type (DamierBoard *self, gunichar character)
{
  if (character == 0 || !g_unichar_isprint (character) ||
      (self->typed->len == 0 && !starts_move (self, character)))
    return FALSE;

  if (self->typed->len < MAX_TYPED)
    g_string_append_unichar (self->typed, character);
  self->uses_keys = TRUE;
  damier_board_refresh (self);
  return TRUE;
}

static void
announce_pieces (DamierBoard *self, DamierSide side)
{
  g_autofree char *words =
      damier_speak_pieces (self->entry.rules, &self->entry.walk.position, side);

  damier_board_announce (self, words);
}

static gboolean
answer (DamierBoard *self, gunichar question)
{
  g_autofree char *moves = NULL;

  switch (question)
    {
    case 'l':
      damier_board_announce (self, self->last_move_words ?: _ ("No move has been played yet."));
      return TRUE;
    case 'm':
      moves = damier_speak_legal_moves (self->entry.rules, &self->entry.position);
      damier_board_announce (self, moves);
      return TRUE;
    case 'w':
      announce_pieces (self, self->entry.position.to_move);
      announce_pieces (self, damier_opponent (self->entry.position.to_move));
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
on_key_pressed (DamierBoard *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  g_autoptr (DamierBoard) board = g_object_ref (self);
  gunichar character = g_unichar_tolower (gdk_keyval_to_unicode (keyval));

  if ((modifiers & PAGE_MODIFIERS) != 0)
    return FALSE;

  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return move_cursor (board, -1, 0);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return move_cursor (board, 1, 0);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return move_cursor (board, 0, -1);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return move_cursor (board, 0, 1);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_ISO_Enter:
      return confirm (board);
    case GDK_KEY_space:
      return type (board, ' ') || confirm (board);
    case GDK_KEY_Escape:
      return escape (board);
    case GDK_KEY_BackSpace:
      return erase (board);
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
      return damier_board_dismiss_square (board, damier_access_get_cursor (board->access));
    default:
      return type (board, character) || answer (board, character);
    }
}

void
damier_board_init_keys (DamierBoard *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
