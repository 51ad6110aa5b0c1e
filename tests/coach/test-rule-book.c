#include "learn/coach/rule-book.h"
#include "model/game.h"

static void
test_every_rule_is_there (void)
{
  static const struct
  {
    const char *game;
    const char *sections; /* a star marks what is ours */
  } books[] = {
    { "standard", "- S1 S2 S3 S4 S5 S6* S7* -* " },
    { "coast-to-coast", "- -* C1 C2 C3* C4 C5* C6 C7* C8 C9* C10* -* " },
    { "stack-em", "- K1 K2 K3 K4* K5* K6* K7* -* - K8 K9* " },
    { "international", "- I1 I2 I3 I4 I5 I6 I7 I8* - " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (books); i++)
    {
      g_autoptr (DamierRuleBook) book = damier_rule_book_load (damier_rules_find (books[i].game));
      g_autoptr (GString) found = g_string_new (NULL);

      for (guint j = 0; j < book->sections->len; j++)
        {
          const DamierRuleSection *section = book->sections->pdata[j];

          g_assert_nonnull (section->title);
          g_assert_cmpuint (section->paragraphs->len, >, 0);
          g_assert_true (section->rule == NULL || section->diagrams->len > 0);
          g_string_append_printf (found, "%s%s ", section->rule != NULL ? section->rule : "-",
                                  section->ours != NULL ? "*" : "");
        }
      g_assert_cmpstr (found->str, ==, books[i].sections);
    }
}

static DamierEnd
play_diagram (const DamierRules *rules, const DamierDiagram *diagram)
{
  g_autoptr (DamierGame) game = damier_game_new (rules, &diagram->position);

  for (guint i = 0; i < diagram->moves->len; i++)
    g_assert_true (damier_game_play (game, &g_array_index (diagram->moves, DamierMove, i), NULL));
  return damier_game_get_outcome (game).end;
}

static DamierEnd
end_shown_by (const char *rule, guint diagram)
{
  static const struct
  {
    const char *rule;
    DamierEnd end;
    guint diagram;
  } ends[] = {
    { "S5", DAMIER_END_BLOCKED },    { "S7", DAMIER_END_REPETITION },
    { "C8", DAMIER_END_ALL_HOME },   { "K3", DAMIER_END_BLOCKED },
    { "K7", DAMIER_END_REPETITION }, { "I7", DAMIER_END_BLOCKED },
    { "I8", DAMIER_END_REPETITION }, { "I8", DAMIER_END_LONE_KING, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    if (g_strcmp0 (ends[i].rule, rule) == 0 && ends[i].diagram == diagram)
      return ends[i].end;
  return DAMIER_END_NONE;
}

static void
test_diagrams_are_legal_and_end_as_captioned (void)
{
  for (const DamierRules *const *rules = damier_rules_all (); *rules != NULL; rules++)
    {
      g_autoptr (DamierRuleBook) book = damier_rule_book_load (*rules);

      for (guint i = 0; i < book->sections->len; i++)
        {
          const DamierRuleSection *section = book->sections->pdata[i];

          for (guint j = 0; j < section->diagrams->len; j++)
            g_assert_cmpint (play_diagram (section->rules, section->diagrams->pdata[j]), ==,
                             end_shown_by (section->rule, j));
        }
    }
}

static void
test_mistakes_name_their_line (void)
{
  static const struct
  {
    const char *element;
    const char *message;
  } cases[] = {
    { "<diagram moves='11-15 15-19'>x</diagram>", "standard.rules.xml:2: not a legal move: 15-19" },
    { "<diagram arrows='11-15 22-18'>x</diagram>",
      "standard.rules.xml:2: not a legal move: 22-18" },
    { "<diagram marks='11 a1'>x</diagram>", "standard.rules.xml:2: not a square: a1" },
    { "<diagram position='B:W1:B1'>x</diagram>", "standard.rules.xml:2: *" },
    { "<coach when='rain'>x</coach>", "standard.rules.xml:2: not an event: rain" },
    { "</section><section choice='stack-em-crowning'><title>x</title>",
      "standard.rules.xml:2: not a choice within this game: stack-em-crowning" },
    { "<p></p>", "standard.rules.xml:2: <p> is empty" },
    { "<video/>", "standard.rules.xml:2: <video> does not belong here" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      char *text = g_strdup_printf (
          "<rule-book><source>x</source><section><title>x</title>\n%s</section></rule-book>",
          cases[i].element);
      g_autoptr (GBytes) xml = g_bytes_new_take (text, strlen (text));
      g_autoptr (GError) error = NULL;

      g_assert_null (damier_rule_book_parse (&damier_standard_rules, xml, &error));
      g_test_message ("%s", error->message);
      g_assert_true (g_pattern_match_simple (cases[i].message, error->message));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rule-book/every-rule-is-there", test_every_rule_is_there);
  g_test_add_func ("/rule-book/diagrams-are-legal-and-end-as-captioned",
                   test_diagrams_are_legal_and_end_as_captioned);
  g_test_add_func ("/rule-book/mistakes-name-their-line", test_mistakes_name_their_line);
  return g_test_run ();
}
