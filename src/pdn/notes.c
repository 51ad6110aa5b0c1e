#include "pdn/notes.h"

#include "pdn/escape.h"
#include "pdn/vocabulary.h"

static void
forget (DamierNotes *self, DamierNote note)
{
  if (self->texts[note] != NULL)
    g_string_free (g_steal_pointer (&self->texts[note]), TRUE);
}

void
damier_notes_clear (DamierNotes *self)
{
  for (DamierNote note = 0; note < DAMIER_N_NOTES; note++)
    forget (self, note);
}

static GString *
extend (DamierNotes *self, DamierNote note, const char *separator)
{
  if (self->texts[note] == NULL)
    return self->texts[note] = g_string_new (NULL);
  return g_string_append (self->texts[note], separator);
}

void
damier_notes_add (DamierNotes *self, DamierNote note, const char *separator, DamierSpan text)
{
  g_string_append_len (extend (self, note, separator), text.start, text.end - text.start);
}

/* The first "[%name …]" of `text`, or an empty span at its end. */
static DamierSpan
find_command (DamierSpan text)
{
  while ((text.start = damier_span_find (text, "[")) < text.end)
    {
      const char *start = text.start++;

      if (damier_span_take (&text, "%") && g_ascii_isalpha (damier_span_peek (text)))
        {
          text.start = damier_span_find (text, "]}");
          if (damier_span_take (&text, "]"))
            return (DamierSpan){ start, text.start };
        }
    }
  return text;
}

/* FALSE for a command that is not Damier's own, or that this version does not know. */
static gboolean
obey (DamierNotes *self, DamierSpan command, DamierNote *note)
{
  if (!damier_span_take (&command, DAMIER_COMMAND))
    return FALSE;
  command.end--;

  if (damier_span_is (command, DAMIER_COMMAND_CURSOR))
    self->is_cursor = TRUE;
  else if (damier_span_is (command, DAMIER_COMMAND_UNDONE))
    self->is_undone = TRUE;
  else if (damier_span_is (command, DAMIER_COMMAND_REDO))
    self->is_redo = TRUE;
  else if (damier_span_is (command, DAMIER_COMMAND_PREFACE))
    *note = DAMIER_NOTE_PREFACE;
  else
    return damier_span_take (&command, DAMIER_COMMAND_END) &&
           damier_outcome_parse (command, &self->declared);
  return TRUE;
}

static void
add_command (DamierNotes *self, DamierSpan command, DamierNote *note)
{
  g_autofree char *line = g_strndup (command.start, damier_span_length (command));

  if (!obey (self, damier_span_of (g_strdelimit (line, "\n", ' ')), note))
    g_string_append (extend (self, DAMIER_NOTE_COMMANDS, ""), line);
}

void
damier_notes_add_comment (DamierNotes *self,
                          DamierNote note,
                          DamierSpan comment,
                          gboolean has_references)
{
  while (comment.start < comment.end)
    {
      DamierSpan command = find_command (comment);
      DamierSpan words = damier_span_trim ((DamierSpan){ comment.start, command.start });

      if (damier_span_length (words) > 0)
        damier_unescape_comment (extend (self, note, " "), words, has_references);
      if (damier_span_length (command) > 0)
        add_command (self, command, &note);
      comment.start = command.end;
    }
}

void
damier_notes_add_aside (DamierNotes *self, DamierNote note, const DamierNotes *aside)
{
  const char *separator = "(";
  GString *text = NULL;

  for (DamierNote part = 0; part < DAMIER_N_NOTES; part++)
    if (aside->texts[part] != NULL)
      {
        text = text != NULL ? text : extend (self, note, " ");
        g_string_append (g_string_append (text, separator), aside->texts[part]->str);
        separator = " ";
      }
  if (text != NULL)
    g_string_append_c (text, ')');
}

static void
give_text (DamierNotes *self, DamierNote note, DamierGame *game, DamierNode *node)
{
  if (self->texts[note] == NULL)
    return;
  damier_game_set_note (game, node, note, self->texts[note]->str);
  forget (self, note);
}

void
damier_notes_give (DamierNotes *self, DamierGame *game, DamierNode *node)
{
  for (DamierNote note = 0; note < DAMIER_N_NOTES; note++)
    if (note != DAMIER_NOTE_PREFACE)
      give_text (self, note, game, node);
  if (self->declared.result != DAMIER_RESULT_NONE)
    damier_game_declare (game, node, self->declared);
  if (self->is_redo && node->parent != NULL)
    damier_game_set_redo (game, node);
  *self = (DamierNotes){ .texts[DAMIER_NOTE_PREFACE] = self->texts[DAMIER_NOTE_PREFACE] };
}

void
damier_notes_give_preface (DamierNotes *self, DamierGame *game, DamierNode *node)
{
  give_text (self, DAMIER_NOTE_PREFACE, game, node);
}
