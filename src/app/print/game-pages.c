#include "config.h"

#include "app/print/contents.h"

#include <glib/gi18n.h>

#include "model/openings.h"
#include "model/players.h"
#include "model/tags.h"
#include "pdn/span.h"
#include "play/date-text.h"
#include "play/move-text.h"
#include "play/score-sheet.h"
#include "play/titles.h"

/* A move counts as one, and so does each line's worth of comment. About 80 pages. */
#define MAX_WEIGHT 10000
#define CHARACTERS_PER_LINE 50
#define MAX_DETAIL_CHARACTERS 200

/* A commented move of the main line gets a diagram, unless one came so few plies before. */
#define PLIES_BETWEEN_DIAGRAMS 6

typedef struct
{
  DamierPages *pages;
  DamierGame *game;
  GString *moves; /* not yet added */
  guint depth;
  const DamierNode *last; /* of the main line so far */
  guint drawn_ply;
} Printer;

static void
add_moves (Printer *self)
{
  damier_pages_add_text (self->pages, self->depth == 0 ? DAMIER_PRINT_STRONG : DAMIER_PRINT_PLAIN,
                         self->moves->str, self->depth);
  g_string_truncate (self->moves, 0);
}

static void
add_diagram (Printer *self, const DamierNode *node)
{
  const DamierRules *rules = damier_game_get_rules (self->game);
  g_autoptr (GString) move = g_string_new (NULL);
  g_autofree char *caption = NULL;

  if (node->parent != NULL)
    damier_append_numbered_move (self->game, node, move);
  caption = node->parent != NULL ? g_strdup_printf (_ ("After %s"), move->str)
                                 : g_strdup (damier_name_turn (node->position.to_move));
  damier_pages_add_diagram (
      self->pages, &(DamierPrintedBoard){ rules, node->position, rules->start.to_move }, caption);
  self->drawn_ply = node->ply;
}

static void
add_line (Printer *self, const DamierSheetLine *line)
{
  if (line->text != NULL || line->depth != self->depth || line->starts_variation)
    add_moves (self);
  self->depth = line->depth;

  if (line->text != NULL)
    {
      g_autofree char *text = g_strdelimit (g_strdup (line->text), "\r\n", ' ');

      if (self->depth == 0 && self->last->ply > self->drawn_ply &&
          (self->last->first_child == NULL || self->drawn_ply == 0 ||
           self->last->ply >= self->drawn_ply + PLIES_BETWEEN_DIAGRAMS))
        add_diagram (self, self->last);
      damier_pages_add_text (self->pages, DAMIER_PRINT_ASIDE, text, self->depth);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (line->moves); i++)
    if (line->moves[i] != NULL)
      {
        damier_append_numbered_move (self->game, line->moves[i], self->moves);
        if (self->depth == 0)
          self->last = line->moves[i];
      }
}

static void
add_detail (DamierPages *pages, const char *format, const char *value)
{
  g_autofree char *start = damier_tag_is_known (value)
                               ? damier_span_excerpt (damier_span_of (value), MAX_DETAIL_CHARACTERS)
                               : NULL;
  g_autofree char *text = start != NULL ? g_strdup_printf (format, start) : NULL;

  damier_pages_add_text (pages, DAMIER_PRINT_PLAIN, text, 0);
}

static void
add_details (DamierPages *pages, DamierGame *game)
{
  DamierDateHabits habits = damier_date_habits_get ();
  const char *tag = damier_game_get_tag (game, "Date");
  g_autofree char *date = tag != NULL ? damier_date_text_for_list (tag, &habits) : NULL;

  add_detail (pages, "%s", _ (damier_game_get_rules (game)->name));
  add_detail (pages, _ ("Black: %s"), damier_game_get_player_name (game, DAMIER_BLACK));
  add_detail (pages, _ ("White: %s"), damier_game_get_player_name (game, DAMIER_WHITE));
  add_detail (pages, "%s", damier_game_get_tag (game, "Site"));
  add_detail (pages, "%s", date);
  add_detail (pages, _ ("Opening: %s"), damier_opening_of_game (game).name);
}

static gsize
weigh (const GArray *lines)
{
  gsize weight = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const DamierSheetLine *line = &g_array_index (lines, DamierSheetLine, i);

      weight += line->text != NULL ? 1 + strlen (line->text) / CHARACTERS_PER_LINE : 2;
    }
  return weight;
}

DamierPages *
damier_pages_for_game (DamierGame *game, GError **error)
{
  g_autoptr (GArray) lines = damier_score_sheet_new (game);
  g_autofree char *title = damier_title_of_game (game);
  g_autoptr (GString) moves = g_string_new (NULL);
  Printer self = { .game = game, .moves = moves, .last = damier_game_get_root (game) };

  if (weigh (lines) > MAX_WEIGHT)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                   _ ("This game has more than %u moves and lines of comment."), MAX_WEIGHT);
      return NULL;
    }

  self.pages = damier_pages_new (title, 2);
  add_details (self.pages, game);
  if (!damier_game_is_full (game) || self.last->first_child == NULL)
    add_diagram (&self, self.last);
  for (guint i = 0; i < lines->len; i++)
    add_line (&self, &g_array_index (lines, DamierSheetLine, i));
  add_moves (&self);
  if (self.last->ply > self.drawn_ply)
    add_diagram (&self, self.last);
  return self.pages;
}
