/* One game's rules in plain words, with their diagrams and what the coach says about them.
 *
 * It is read from resources/rule-book/GAME-ID.rules.xml: a <source>, then <section>s, numbered if
 * they have a rule="S1", each with a <title> and any of
 *   <p>                  a paragraph
 *   <ours>               why this is our own rule, and not the original sheet's
 *   <diagram>            a caption; optional attributes: position (FEN), moves, arrows, marks
 *   <coach when="EVENT"> the line said the first time that the event happens
 *
 * A section with a choice="ID" holds only under that choice within the game. */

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
  const DamierRules *rules; /* the book's, or those of the choice within its game */
  char *rule;               /* "S3", or NULL for a section with no number */
  char *title;
  char *ours; /* NULL when the rule is the sheet's */
  GPtrArray *paragraphs;
  GPtrArray *diagrams;
  char *coach_lines[DAMIER_N_EVENTS];
} DamierRuleSection;

typedef struct
{
  const DamierRules *rules;
  char *source; /* translated: where these rules come from */
  GPtrArray *sections;
} DamierRuleBook;

/* The book built into the program. A choice is in the book of its game. */
DamierRuleBook *damier_rule_book_load (const DamierRules *rules);

/* An error names the line. */
DamierRuleBook *damier_rule_book_parse (const DamierRules *rules, GBytes *xml, GError **error);
void damier_rule_book_free (DamierRuleBook *self);

/* NULL when the game has no such rule. */
const DamierRuleSection *damier_rule_book_find (const DamierRuleBook *self, const char *rule);

/* The section with the coach's line for that event under those rules, or NULL. A choice's line
 * replaces its game's. */
const DamierRuleSection *
damier_rule_book_find_tip (const DamierRuleBook *self, const DamierRules *rules, DamierEvent event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DamierRuleBook, damier_rule_book_free)
