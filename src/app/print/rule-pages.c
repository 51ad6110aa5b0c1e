#include "config.h"

#include "app/print/contents.h"

#include <glib/gi18n.h>

#include "learn/coach/rule-book.h"

/* On paper, the moves that the rule book replays are arrows. */
static void
add_diagram (DamierPages *pages, const DamierRules *rules, const DamierDiagram *diagram)
{
  const GArray *arrows = diagram->arrows->len > 0 ? diagram->arrows : diagram->moves;
  DamierPrintedBoard board = {
    .rules = rules,
    .position = diagram->position,
    .bottom_side = rules->start.to_move,
    .marks = diagram->marks,
    .arrows = (const DamierMove *) arrows->data,
    .n_arrows = arrows->len,
  };

  damier_pages_add_diagram (pages, &board, diagram->caption);
}

static void
add_section (DamierPages *pages, const DamierRuleSection *section)
{
  g_autofree char *heading = section->rule != NULL
                                 ? g_strdup_printf ("%s. %s", section->rule + 1, section->title)
                                 : g_strdup (section->title);
  g_autofree char *ours =
      section->ours != NULL ? g_strjoin (" · ", _ ("Our addition"), section->ours, NULL) : NULL;

  damier_pages_add_text (pages, DAMIER_PRINT_HEADING, heading, 0);
  for (guint i = 0; i < section->paragraphs->len; i++)
    damier_pages_add_text (pages, DAMIER_PRINT_PLAIN, section->paragraphs->pdata[i], 0);
  damier_pages_add_text (pages, DAMIER_PRINT_ASIDE, ours, 0);
  for (guint i = 0; i < section->diagrams->len; i++)
    add_diagram (pages, section->rules, section->diagrams->pdata[i]);
}

DamierPages *
damier_pages_for_rules (const DamierRules *rules)
{
  g_autoptr (DamierRuleBook) book = damier_rule_book_load (rules);
  DamierPages *pages = damier_pages_new (_ (book->rules->name), 3);

  damier_pages_add_text (pages, DAMIER_PRINT_STRONG, _ (book->rules->summary), 0);
  for (guint i = 0; i < book->sections->len; i++)
    add_section (pages, book->sections->pdata[i]);
  damier_pages_add_text (pages, DAMIER_PRINT_ASIDE, book->source, 0);
  return pages;
}
