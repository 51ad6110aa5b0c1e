/* One game's rules in plain words, with their diagrams and what the coach says about them.
 *
 * It is read from resources/rule-book/GAME-ID.rules.xml: a list of <section>s, numbered if they
 * have a rule="S1", each with a <title> and any of
 *   <p>                  a paragraph
 *   <ours>               why this is our own rule, and not the original sheet's
 *   <diagram>            a caption; optional attributes: position (FEN), moves, arrows, marks
 *   <coach when="EVENT"> the line said the first time that the event happens */

#pragma once

#include "learn/coach/event.h"

typedef struct
{
  DamierPosition position;
  GArray *moves;  /* DamierMoves, legal one after the other */
  GArray *arrows; /* DamierMoves, each legal from `position` */
  DamierSquares marks;
  char *caption;
} DamierDiagram;

/* Its texts are translated. */
typedef struct
{
  char *rule; /* "S3", or NULL for a section with no number */
  char *title;
  char *ours; /* NULL when the rule is the sheet's */
  GPtrArray *paragraphs;
  GPtrArray *diagrams;
  char *coach_lines[DAMIER_N_EVENTS];
} DamierRuleSection;

typedef struct
{
  const DamierRules *rules;
  GPtrArray *sections;
} DamierRuleBook;

/* The book built into the program. */
DamierRuleBook *damier_rule_book_load (const DamierRules *rules);

/* An error names the line. */
DamierRuleBook *damier_rule_book_parse (const DamierRules *rules, GBytes *xml, GError **error);
void damier_rule_book_free (DamierRuleBook *self);

/* NULL when the game has no such rule. */
const DamierRuleSection *damier_rule_book_find (const DamierRuleBook *self, const char *rule);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierRuleBook, damier_rule_book_free)
