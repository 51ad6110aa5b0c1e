#include "config.h"

#include "learn/coach/rule-book.h"

#include "learn/task-reader.h"
#include "rule-book-resources.h"
#include "rules/fen.h"
#include "rules/notation.h"

#include <glib/gi18n.h>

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
  g_free (self->source);
  g_ptr_array_unref (self->sections);
  g_free (self);
}

/* Moves follow one another when `are_played`; otherwise each starts from `position`. */
static GArray *
read_moves (DamierElement *element,
            const char *name,
            const DamierRules *rules,
            DamierPosition position,
            gboolean are_played)
{
  g_auto (GStrv) words = damier_element_get_words (element, name);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (DamierMove));

  for (guint i = 0; words[i] != NULL; i++)
    {
      DamierPosition after;
      DamierMove move;

      if (!damier_move_parse (&move, rules, words[i]) ||
          !damier_rules_play (rules, &position, &move, &after, NULL))
        {
          damier_element_fail (element, "not a legal move: %s", words[i]);
          break;
        }
      g_array_append_val (moves, move);
      if (are_played)
        position = after;
    }
  return moves;
}

static DamierSquares
read_marks (DamierElement *element, const DamierRules *rules)
{
  g_auto (GStrv) words = damier_element_get_words (element, "marks");
  DamierSquares marks = 0;

  for (guint i = 0; words[i] != NULL; i++)
    {
      const char *rest = words[i];
      DamierSquare square = damier_square_scan (rules, &rest);

      if (square == DAMIER_NO_SQUARE || *rest != '\0')
        damier_element_fail (element, "not a square: %s", words[i]);
      else
        marks |= damier_bit (square);
    }
  return marks;
}

static DamierDiagram *
read_diagram (DamierElement *element, const DamierRules *rules)
{
  const char *fen = damier_element_get (element, "position");
  DamierDiagram *diagram = g_new0 (DamierDiagram, 1);
  g_autoptr (GError) error = NULL;

  if (fen != NULL && !damier_fen_read (rules, fen, &diagram->position, NULL, &error))
    damier_element_fail (element, "%s", error->message);
  if (fen == NULL || error != NULL)
    diagram->position = rules->start;
  diagram->moves = read_moves (element, "moves", rules, diagram->position, TRUE);
  diagram->arrows = read_moves (element, "arrows", rules, diagram->position, FALSE);
  diagram->marks = read_marks (element, rules);
  diagram->caption = g_strdup (_ (damier_element_get_text (element)));
  return diagram;
}

static void
read_coach_line (DamierElement *element, DamierRuleSection *section)
{
  const char *when = damier_element_require (element, "when");
  DamierEvent event = damier_event_from_name (when);

  if (event == DAMIER_N_EVENTS)
    damier_element_fail (element, "not an event: %s", when);
  else if (section->coach_lines[event] != NULL)
    damier_element_fail (element, "a second line for: %s", when);
  else
    section->coach_lines[event] = g_strdup (_ (damier_element_get_text (element)));
}

static const DamierRules *
read_rules (DamierElement *element, const DamierRules *game)
{
  const char *id = damier_element_get (element, "choice");
  const DamierRules *choice = damier_rules_find (id);

  if (choice != NULL && choice->within == game)
    return choice;
  if (id != NULL)
    damier_element_fail (element, "not a choice within this game: %s", id);
  return game;
}

static DamierRuleSection *
read_section (DamierElement *element, const DamierRules *game)
{
  DamierRuleSection *section = g_new0 (DamierRuleSection, 1);
  DamierElement *child;
  char *paragraph;

  section->rules = read_rules (element, game);
  section->rule = g_strdup (damier_element_get (element, "rule"));
  section->title = damier_text_read (element, "title", TRUE);
  section->ours = damier_text_read (element, "ours", FALSE);
  section->paragraphs = g_ptr_array_new_with_free_func (g_free);
  section->diagrams = g_ptr_array_new_with_free_func (diagram_free);
  while ((paragraph = damier_text_read (element, "p", FALSE)) != NULL)
    g_ptr_array_add (section->paragraphs, paragraph);
  while ((child = damier_element_take (element, "diagram")) != NULL)
    g_ptr_array_add (section->diagrams, read_diagram (child, section->rules));
  while ((child = damier_element_take (element, "coach")) != NULL)
    read_coach_line (child, section);
  return section;
}

DamierRuleBook *
damier_rule_book_parse (const DamierRules *rules, GBytes *xml, GError **error)
{
  g_autofree char *file_name = g_strconcat (rules->id, ".rules.xml", NULL);
  g_autoptr (DamierElement) document = damier_element_parse (file_name, xml);
  DamierRuleBook *self = g_new0 (DamierRuleBook, 1);
  DamierElement *top = damier_element_take (document, "rule-book");
  DamierElement *child;

  self->rules = rules;
  self->source = top != NULL ? damier_text_read (top, "source", TRUE) : NULL;
  self->sections = g_ptr_array_new_with_free_func (section_free);
  while (top != NULL && (child = damier_element_take (top, "section")) != NULL)
    g_ptr_array_add (self->sections, read_section (child, rules));
  if (!damier_element_check (document, error))
    g_clear_pointer (&self, damier_rule_book_free);
  return self;
}

DamierRuleBook *
damier_rule_book_load (const DamierRules *rules)
{
  const DamierRules *game = damier_rules_get_game (rules);
  g_autofree char *path = g_strdup_printf ("/rule-book/%s.rules.xml", game->id);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) xml = g_resource_lookup_data (damier_rule_book_get_resource (), path,
                                                   G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  DamierRuleBook *self = xml != NULL ? damier_rule_book_parse (game, xml, &error) : NULL;

  /* The books are part of the program, and its tests read each one. */
  if (self == NULL)
    g_error ("%s", error->message);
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

const DamierRuleSection *
damier_rule_book_find_tip (const DamierRuleBook *self, const DamierRules *rules, DamierEvent event)
{
  const DamierRuleSection *found = NULL;

  for (guint i = 0; i < self->sections->len; i++)
    {
      const DamierRuleSection *section = self->sections->pdata[i];

      if (section->coach_lines[event] != NULL && section->rules == rules)
        return section;
      if (section->coach_lines[event] != NULL && section->rules == rules->within)
        found = section;
    }
  return found;
}
