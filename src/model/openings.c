#include "model/openings.h"

#include "rules/notation.h"

#define BALLOT_TAG "DamierBallot"

/* No opening is named later. Men never move back, so a game cannot come to one later either. */
#define DEEPEST_PLY 5

static DamierPosition
play_line (const DamierRules *rules, const char *line, DamierGame *game)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  DamierPosition position = rules->start;

  for (char **word = words; *word != NULL; word++)
    {
      DamierPosition before = position;
      DamierMove move;

      if (!damier_move_parse (&move, rules, *word) ||
          !damier_rules_play (rules, &before, &move, &position, NULL))
        g_error ("The opening %s cannot be played", line);
      if (game != NULL)
        damier_game_play (game, &move, NULL);
    }
  return position;
}

static guint
hash_position (gconstpointer position)
{
  return (guint) damier_position_hash (position);
}

static gboolean
equal_positions (gconstpointer a, gconstpointer b)
{
  return damier_position_equal (a, b);
}

static void
add_line (GHashTable *index, const DamierRules *rules, const DamierOpeningLine *line, guint ballot)
{
  DamierPosition position = play_line (rules, line->moves, NULL);
  const DamierOpening *known = g_hash_table_lookup (index, &position);
  DamierOpening opening = { line->name ?: (known != NULL ? known->name : NULL), ballot };

  g_hash_table_insert (index, g_memdup2 (&position, sizeof position),
                       g_memdup2 (&opening, sizeof opening));
}

/* For each rules with a book, a table from positions to DamierOpenings. */
static gpointer
make_indexes (gpointer unused)
{
  GHashTable *indexes = g_hash_table_new (NULL, NULL);

  for (const DamierRules *const *rules = damier_rules_all_ways (); *rules != NULL; rules++)
    {
      const DamierOpeningBook *book = (*rules)->openings;
      GHashTable *index;

      if (book == NULL)
        continue;
      index = g_hash_table_new_full (hash_position, equal_positions, g_free, g_free);
      for (guint i = 0; i < book->n_named; i++)
        add_line (index, *rules, &book->named[i], 0);
      for (guint i = 0; i < book->n_ballots; i++)
        add_line (index, *rules, &book->ballots[i], i + 1);
      g_hash_table_insert (indexes, (gpointer) *rules, index);
    }
  return indexes;
}

DamierOpening
damier_opening_at (const DamierRules *rules, const DamierNode *node)
{
  static GOnce indexes = G_ONCE_INIT;
  DamierOpening opening = { 0 };
  GHashTable *index;

  if (rules->openings == NULL)
    return opening;
  index = g_hash_table_lookup (g_once (&indexes, make_indexes, NULL), rules);
  for (; node != NULL; node = node->parent)
    {
      const DamierOpening *found =
          node->ply <= DEEPEST_PLY ? g_hash_table_lookup (index, &node->position) : NULL;

      if (found != NULL)
        opening = (DamierOpening){ opening.name ?: found->name, opening.ballot ?: found->ballot };
    }
  return opening;
}

DamierOpening
damier_opening_of_game (DamierGame *game)
{
  const DamierNode *node = damier_game_get_root (game);

  while (node->ply < DEEPEST_PLY && node->first_child != NULL)
    node = node->first_child;
  return damier_opening_at (damier_game_get_rules (game), node);
}

GArray *
damier_ballots_list (const DamierRules *rules)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint number = 1; rules->openings != NULL && number <= rules->openings->n_ballots; number++)
    if (!rules->openings->ballots[number - 1].is_barred)
      g_array_append_val (numbers, number);
  return numbers;
}

char *
damier_ballot_describe (const DamierRules *rules, guint ballot)
{
  const char *moves = rules->openings->ballots[ballot - 1].moves;
  g_autoptr (DamierGame) game = damier_game_new (rules, NULL);

  play_line (rules, moves, game);
  return g_strjoin (" · ", moves, damier_opening_of_game (game).name, NULL);
}

void
damier_game_play_ballot (DamierGame *self, guint ballot)
{
  const DamierRules *rules = damier_game_get_rules (self);
  g_autofree char *number = g_strdup_printf ("%u", ballot);

  play_line (rules, rules->openings->ballots[ballot - 1].moves, self);
  damier_game_set_tag (self, BALLOT_TAG, number);
}

guint
damier_game_get_ballot (DamierGame *self)
{
  const DamierOpeningBook *book = damier_game_get_rules (self)->openings;
  const char *tag = damier_game_get_tag (self, BALLOT_TAG);
  guint64 ballot;

  if (book == NULL || tag == NULL || !damier_game_is_full (self) ||
      !g_ascii_string_to_unsigned (tag, 10, 1, book->n_ballots, &ballot, NULL))
    return 0;
  return damier_opening_of_game (self).ballot == ballot ? (guint) ballot : 0;
}
