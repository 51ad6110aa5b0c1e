#include "pdn/writer.h"

#include "model/history.h"
#include "pdn/bounds.h"
#include "pdn/escape.h"
#include "pdn/vocabulary.h"
#include "rules/fen.h"
#include "rules/notation.h"

#define LINE_WIDTH 80

/* Other programs open no game without these, and take the first for the start of one. */
static const char *const usual_tags[] = { "Event", "Black", "White" };

typedef struct
{
  DamierGame *game;
  const DamierRules *rules;
  GString *out;
  GString *word; /* what will go out next, unbroken */
  gsize column;
  gboolean has_moves_alone;
  gboolean needs_number;     /* at the start of a line of play, the second player's move gets one */
  const DamierNode *cursor;  /* NULL where a reader puts it unasked */
  const DamierNode *implied; /* the node whose outcome the Result tag says in full, or NULL */
} Writer;

static gboolean
is_dash_or_quote (gunichar c)
{
  return (c >= 0x2010 && c <= 0x201f) || c == 0x2212;
}

/* CheckerBoard takes for a quote the bytes 0x93 and 0x94. They are in the UTF-8 of dashes and of a
 * few capitals, and are curly quotes in a Windows file. Neither it nor Raven knows of escapes. */
static void
append_plain (GString *out, const char *value)
{
  for (const char *p = value; *p != '\0'; p = g_utf8_next_char (p))
    {
      g_autofree char *character = g_strndup (p, g_utf8_next_char (p) - p);
      g_autofree char *small = g_utf8_strdown (character, -1);
      g_autofree char *ascii = g_str_to_ascii (character, "C");

      if (strpbrk (character, "\x93\x94") == NULL && strchr ("\"\\", *p) == NULL &&
          !is_dash_or_quote (g_utf8_get_char (p)))
        g_string_append (out, g_ascii_iscntrl (*p) ? " " : character);
      else if (*ascii == '?' && strpbrk (small, "\x93\x94") == NULL)
        g_string_append (out, small);
      else
        g_string_append (out, g_strdelimit (g_strdelimit (ascii, "\"", '\''), "\\", '/'));
    }
}

static void
write_tag (Writer *self, const char *name, const char *value)
{
  damier_tag_name_append (g_string_append_c (self->out, '['), damier_span_of (name));
  g_string_append (self->out, " \"");
  if (self->has_moves_alone)
    append_plain (self->out, value);
  else
    damier_escape_tag (self->out, value);
  g_string_append (self->out, "\"]\n");
}

/* A game's own Result tag is one that the reader did not understand. */
static void
write_result (Writer *self)
{
  DamierResult result = damier_game_get_final_outcome (self->game).result;
  const char *unread = damier_game_get_tag (self->game, "Result");

  write_tag (self, "Result",
             result == DAMIER_RESULT_NONE && unread != NULL
                 ? unread
                 : damier_result_to_pdn (result, self->rules));
}

static void
write_kind (Writer *self)
{
  const char *variant = self->rules->pdn_variant;

  if (variant == NULL)
    {
      write_tag (self, "GameType", self->rules->pdn_game_type);
      variant = damier_game_get_tag (self->game, "Variant");
    }
  if (variant != NULL)
    write_tag (self, "Variant", variant);
}

static gboolean
is_written_in_turn (Writer *self, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (usual_tags); i++)
    if (g_ascii_strcasecmp (name, usual_tags[i]) == 0)
      return i > 0;
  return !damier_tag_is_derived (damier_span_of (name)) &&
         !(self->has_moves_alone && g_str_has_prefix (name, "Damier"));
}

/* None is added to a game that would then have too many to be read. */
static void
write_own_tags (Writer *self)
{
  const char *event = damier_game_get_tag (self->game, usual_tags[0]);
  const char *name;
  const char *value;
  gboolean has_room = !damier_game_get_nth_tag (
      self->game, DAMIER_PDN_MAX_TAGS - G_N_ELEMENTS (usual_tags) - 1, &name, &value);

  if (event != NULL || has_room)
    write_tag (self, usual_tags[0], event ?: DAMIER_PDN_UNKNOWN);
  for (guint i = 0; damier_game_get_nth_tag (self->game, i, &name, &value); i++)
    if (is_written_in_turn (self, name))
      write_tag (self, name, value);
  for (gsize i = 1; has_room && i < G_N_ELEMENTS (usual_tags); i++)
    if (damier_game_get_tag (self->game, usual_tags[i]) == NULL)
      write_tag (self, usual_tags[i], DAMIER_PDN_UNKNOWN);
}

static void
write_tags (Writer *self)
{
  const DamierPosition *start = &damier_game_get_root (self->game)->position;

  write_own_tags (self);
  write_result (self);
  write_kind (self);
  if (!damier_position_equal (start, &self->rules->start))
    {
      g_autofree char *fen = damier_fen_write (self->rules, start);

      write_tag (self, "SetUp", "1");
      write_tag (self, "FEN", fen);
    }
  write_tag (self, DAMIER_TAG_FORMAT, G_STRINGIFY (DAMIER_PDN_FORMAT));
  g_string_append_c (self->out, '\n');
}

/* Raven keeps a game's description in `%` lines. */
static void
write_description (Writer *self)
{
  const char *text = damier_game_get_root (self->game)->notes[DAMIER_NOTE_PREFACE];
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    g_string_append_printf (self->out, "%s\n", *line);
}

static void
put_word (Writer *self)
{
  if (self->column > 0)
    {
      gboolean fits = self->column + 1 + self->word->len <= LINE_WIDTH;

      g_string_append_c (self->out, fits ? ' ' : '\n');
      self->column = fits ? self->column + 1 : 0;
    }
  g_string_append_len (self->out, self->word->str, (gssize) self->word->len);
  self->column += self->word->len;
  g_string_truncate (self->word, 0);
}

static void
add_command (Writer *self, const char *command, gboolean applies)
{
  if (applies)
    g_string_append_printf (self->word, "%s%s]", DAMIER_COMMAND, command);
}

static void
add_commands (Writer *self, const DamierNode *node)
{
  const DamierNode *parent = node->parent;

  if (node->notes[DAMIER_NOTE_COMMANDS] != NULL)
    g_string_append (self->word, node->notes[DAMIER_NOTE_COMMANDS]);
  if (node->declared.result != DAMIER_RESULT_NONE && node != self->implied)
    {
      g_string_append (self->word, DAMIER_COMMAND DAMIER_COMMAND_END);
      damier_outcome_append (self->word, node->declared);
      g_string_append_c (self->word, ']');
    }
  add_command (self, DAMIER_COMMAND_REDO,
               parent != NULL && parent->last_visited == node && parent->first_child != node);
  add_command (self, DAMIER_COMMAND_CURSOR, node == self->cursor);
  add_command (self, DAMIER_COMMAND_UNDONE,
               node == self->cursor && damier_game_get_ending_undone (self->game));
}

/* Ends the comment whose brace and commands are in the word. */
static void
put_comment (Writer *self, const char *text)
{
  if (text != NULL && self->word->str[self->word->len - 1] == ']')
    g_string_append_c (self->word, ' ');
  if (text != NULL)
    damier_escape_comment (self->word, text);
  g_string_append_c (self->word, '}');
  put_word (self);
}

static void
write_notes (Writer *self, const DamierNode *node)
{
  if (node->notes[DAMIER_NOTE_GLYPHS] != NULL)
    {
      g_string_append (self->word, node->notes[DAMIER_NOTE_GLYPHS]);
      put_word (self);
    }
  g_string_append_c (self->word, '{');
  add_commands (self, node);
  if (self->word->len > 1 || node->notes[DAMIER_NOTE_COMMENT] != NULL)
    put_comment (self, node->notes[DAMIER_NOTE_COMMENT]);
  else
    g_string_truncate (self->word, 0);
}

static void
write_preface (Writer *self, const DamierNode *node)
{
  if (node->notes[DAMIER_NOTE_PREFACE] == NULL)
    return;
  g_string_append_c (self->word, '{');
  add_command (self, DAMIER_COMMAND_PREFACE, node->parent->first_child == node);
  put_comment (self, node->notes[DAMIER_NOTE_PREFACE]);
}

static void
write_move (Writer *self, const DamierNode *node)
{
  gboolean is_first_player = node->parent->position.to_move == self->rules->start.to_move;

  write_preface (self, node);
  if (is_first_player || self->needs_number)
    g_string_append_printf (self->word, is_first_player ? "%u. " : "%u... ",
                            damier_node_get_move_number (node, self->rules));
  damier_move_append (&node->move, self->rules, &node->parent->position, self->word);
  if (node->notes[DAMIER_NOTE_MARK] != NULL)
    g_string_append (self->word, node->notes[DAMIER_NOTE_MARK]);
  put_word (self);
  self->needs_number = FALSE;
  write_notes (self, node);
}

static const DamierNode *
open_variation (Writer *self, GPtrArray *open, DamierNode *first)
{
  g_ptr_array_add (open, first);
  g_string_append_c (self->word, '(');
  self->needs_number = TRUE;
  return first;
}

/* The move to write after `node`, with the parentheses that come between. `open` holds the first
 * move of each variation that is being written. */
static const DamierNode *
move_on (Writer *self, GPtrArray *open, const DamierNode *node)
{
  if (node->next_sibling != NULL && node->parent->first_child == node)
    return open_variation (self, open, node->next_sibling);

  while (node->first_child == NULL && open->len > 0)
    {
      const DamierNode *first = g_ptr_array_steal_index (open, open->len - 1);

      g_string_append_c (self->out, ')');
      self->column++;
      self->needs_number = TRUE;
      if (first->next_sibling != NULL)
        return open_variation (self, open, first->next_sibling);
      node = first->parent->first_child;
    }
  return node->first_child;
}

static void
write_tree (Writer *self)
{
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  const DamierNode *root = damier_game_get_root (self->game);

  write_notes (self, root);
  /* Raven lists a game only if a line of it starts with "1.". */
  if (self->column > 0 && root->first_child != NULL)
    {
      g_string_append_c (self->out, '\n');
      self->column = 0;
    }
  for (const DamierNode *node = root->first_child; node != NULL; node = move_on (self, open, node))
    write_move (self, node);
  g_string_append_c (self->word, '*');
  put_word (self);
  g_string_append_c (self->out, '\n');
}

static const DamierNode *
find_implied_ending (DamierGame *game)
{
  const DamierNode *node = damier_game_find_ending (game);

  return node->first_child == NULL && node->declared.end == DAMIER_END_RECORDED &&
                 node->declared.result != node->judged.result
             ? node
             : NULL;
}

char *
damier_pdn_write (DamierGame *game)
{
  g_autoptr (GString) word = g_string_new (NULL);
  Writer self = {
    .game = game,
    .rules = damier_game_get_rules (game),
    .out = g_string_new (NULL),
    .word = word,
    .needs_number = TRUE,
    .cursor = damier_game_get_cursor (game),
    .implied = find_implied_ending (game),
  };

  if (self.cursor == damier_game_get_main_line_end (game) && !damier_game_get_ending_undone (game))
    self.cursor = NULL;
  write_tags (&self);
  write_description (&self);
  write_tree (&self);
  return g_string_free (self.out, FALSE);
}

/* In numbered pairs whoever starts, which is all that Raven reads. */
char *
damier_pdn_write_moves (DamierGame *game)
{
  g_autoptr (GString) word = g_string_new (NULL);
  Writer self = { game, damier_game_get_rules (game), g_string_new (NULL), word,
                  .has_moves_alone = TRUE };
  guint count = 0;

  write_tags (&self);
  for (const DamierNode *node = damier_game_get_root (game)->first_child; node != NULL;
       node = node->first_child, count++)
    {
      if (count % 2 == 0)
        g_string_append_printf (word, "%u. ", count / 2 + 1);
      damier_move_append (&node->move, self.rules, &node->parent->position, word);
      put_word (&self);
    }
  g_string_append (word,
                   damier_result_to_pdn (damier_game_get_final_outcome (game).result, self.rules));
  put_word (&self);
  return g_string_free (g_string_append_c (self.out, '\n'), FALSE);
}

gboolean
damier_pdn_tag_is_editable (const char *name)
{
  return g_regex_match_simple ("^[A-Za-z][A-Za-z0-9_]{0,199}$", name, G_REGEX_DOLLAR_ENDONLY, 0) &&
         !damier_tag_is_derived (damier_span_of (name));
}
