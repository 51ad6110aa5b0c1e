#include "config.h"

#include "learn/coach/rule-book.h"

#include "rule-book-resources.h"
#include "rules/fen.h"
#include "rules/notation.h"

#include <glib/gi18n.h>

#define OPTIONAL_STRING (G_MARKUP_COLLECT_STRING | G_MARKUP_COLLECT_OPTIONAL)

typedef struct
{
  DamierRuleBook *book;
  DamierRuleSection *section; /* the open one */
  char **text;                /* where the open element's text goes */
} Reader;

static void
diagram_free (gpointer data)
{
  DamierDiagram *diagram = data;

  g_array_unref (diagram->moves);
  g_array_unref (diagram->arrows);
  g_free (diagram->caption);
  g_free (diagram);
}

static void
section_free (gpointer data)
{
  DamierRuleSection *section = data;

  g_free (section->rule);
  g_free (section->title);
  g_free (section->ours);
  g_ptr_array_unref (section->paragraphs);
  g_ptr_array_unref (section->diagrams);
  for (guint i = 0; i < DAMIER_N_EVENTS; i++)
    g_free (section->coach_lines[i]);
  g_free (section);
}

void
damier_rule_book_free (DamierRuleBook *self)
{
  g_ptr_array_unref (self->sections);
  g_free (self);
}

static gboolean
refuse (GError **error, const char *what, const char *text)
{
  g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "%s: %s", what, text);
  return FALSE;
}

/* Moves follow one another when `are_played`; otherwise each starts from `position`. */
static gboolean
read_moves (const DamierRules *rules,
            DamierPosition position,
            const char *text,
            gboolean are_played,
            GArray *moves,
            GError **error)
{
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", " ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    {
      DamierPosition after;
      DamierMove move;

      if (!damier_move_parse (&move, rules, words[i]) ||
          !damier_rules_play (rules, &position, &move, &after, NULL))
        return refuse (error, "not a legal move", words[i]);
      g_array_append_val (moves, move);
      if (are_played)
        position = after;
    }
  return TRUE;
}

static gboolean
read_squares (const DamierRules *rules, const char *text, DamierSquares *squares, GError **error)
{
  while (text != NULL && *text != '\0')
    {
      DamierSquare square = damier_square_scan (rules, &text);

      if (square == DAMIER_NO_SQUARE)
        return refuse (error, "not a square", text);
      *squares |= damier_bit (square);
      text += strspn (text, " ");
    }
  return TRUE;
}

static gboolean
open_diagram (Reader *reader, const char **names, const char **values, GError **error)
{
  const DamierRules *rules = reader->book->rules;
  DamierDiagram *diagram = g_new0 (DamierDiagram, 1);
  const char *fen, *moves, *arrows, *marks;

  diagram->position = rules->start;
  diagram->moves = g_array_new (FALSE, FALSE, sizeof (DamierMove));
  diagram->arrows = g_array_new (FALSE, FALSE, sizeof (DamierMove));
  g_ptr_array_add (reader->section->diagrams, diagram);
  reader->text = &diagram->caption;

  return g_markup_collect_attributes ("diagram", names, values, error, OPTIONAL_STRING, "position",
                                      &fen, OPTIONAL_STRING, "moves", &moves, OPTIONAL_STRING,
                                      "arrows", &arrows, OPTIONAL_STRING, "marks", &marks,
                                      G_MARKUP_COLLECT_INVALID) &&
         (fen == NULL || damier_fen_read (rules, fen, &diagram->position, NULL, error)) &&
         read_moves (rules, diagram->position, moves, TRUE, diagram->moves, error) &&
         read_moves (rules, diagram->position, arrows, FALSE, diagram->arrows, error) &&
         read_squares (rules, marks, &diagram->marks, error);
}

static void
open_coach_line (Reader *reader, const char **names, const char **values, GError **error)
{
  const char *when;
  DamierEvent event;

  if (!g_markup_collect_attributes ("coach", names, values, error, G_MARKUP_COLLECT_STRING, "when",
                                    &when, G_MARKUP_COLLECT_INVALID))
    return;
  event = damier_event_from_name (when);
  if (event == DAMIER_N_EVENTS)
    refuse (error, "not an event", when);
  else
    reader->text = &reader->section->coach_lines[event];
}

static void
open_section (Reader *reader, const char **names, const char **values, GError **error)
{
  DamierRuleSection *section = g_new0 (DamierRuleSection, 1);

  section->paragraphs = g_ptr_array_new_with_free_func (g_free);
  section->diagrams = g_ptr_array_new_with_free_func (diagram_free);
  g_ptr_array_add (reader->book->sections, section);
  reader->section = section;
  g_markup_collect_attributes ("rule", names, values, error,
                               G_MARKUP_COLLECT_STRDUP | G_MARKUP_COLLECT_OPTIONAL, "id",
                               &section->rule, G_MARKUP_COLLECT_INVALID);
}

static void
open_paragraph (Reader *reader)
{
  GPtrArray *paragraphs = reader->section->paragraphs;

  g_ptr_array_add (paragraphs, NULL);
  reader->text = (char **) &paragraphs->pdata[paragraphs->len - 1];
}

static void
start_element (GMarkupParseContext *context,
               const char *element,
               const char **names,
               const char **values,
               gpointer data,
               GError **error)
{
  Reader *reader = data;

  if (g_str_equal (element, "rule-book"))
    return;
  if (g_str_equal (element, "rule") || g_str_equal (element, "section"))
    open_section (reader, names, values, error);
  else if (reader->section == NULL)
    refuse (error, "outside any rule", element);
  else if (g_str_equal (element, "title"))
    reader->text = &reader->section->title;
  else if (g_str_equal (element, "ours"))
    reader->text = &reader->section->ours;
  else if (g_str_equal (element, "p"))
    open_paragraph (reader);
  else if (g_str_equal (element, "diagram"))
    open_diagram (reader, names, values, error);
  else if (g_str_equal (element, "coach"))
    open_coach_line (reader, names, values, error);
  else
    refuse (error, "unknown element", element);
}

static void
end_element (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->text != NULL && *reader->text == NULL)
    {
      int line;

      /* GMarkup gives no place to an error raised here. */
      g_markup_parse_context_get_position (context, &line, NULL);
      refuse (error, "no text in", element);
      g_prefix_error (error, "Error on line %d: ", line);
    }
  reader->text = NULL;
}

static void
read_text (GMarkupParseContext *context,
           const char *text,
           gsize length,
           gpointer data,
           GError **error)
{
  Reader *reader = data;
  g_autofree char *english = g_strndup (text, length);

  if (reader->text != NULL && *reader->text == NULL && length > 0)
    *reader->text = g_strdup (gettext (english));
}

DamierRuleBook *
damier_rule_book_parse (const DamierRules *rules, const char *xml, GError **error)
{
  static const GMarkupParser parser = { start_element, end_element, read_text };
  g_autoptr (DamierRuleBook) self = g_new0 (DamierRuleBook, 1);
  Reader reader = { .book = self };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_PREFIX_ERROR_POSITION, &reader, NULL);

  self->rules = rules;
  self->sections = g_ptr_array_new_with_free_func (section_free);
  if (!g_markup_parse_context_parse (context, xml, -1, error) ||
      !g_markup_parse_context_end_parse (context, error))
    return NULL;
  return g_steal_pointer (&self);
}

DamierRuleBook *
damier_rule_book_load (const DamierRules *rules)
{
  g_autofree char *path = g_strdup_printf ("/rule-book/%s.rules.xml", rules->id);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) xml = g_resource_lookup_data (damier_rule_book_get_resource (), path,
                                                   G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  DamierRuleBook *self =
      xml != NULL ? damier_rule_book_parse (rules, g_bytes_get_data (xml, NULL), &error) : NULL;

  /* The books are part of the program, and its tests read each one. */
  if (self == NULL)
    g_error ("%s: %s", path, error->message);
  return self;
}

const DamierRuleSection *
damier_rule_book_find (const DamierRuleBook *self, const char *rule)
{
  for (guint i = 0; rule != NULL && i < self->sections->len; i++)
    {
      const DamierRuleSection *section = self->sections->pdata[i];

      if (g_strcmp0 (section->rule, rule) == 0)
        return section;
    }
  return NULL;
}
