#include "config.h"

#include "pdn/setup.h"

#include <glib/gi18n.h>

#include "pdn/guess.h"
#include "pdn/loose/habits.h"
#include "pdn/loose/positions.h"
#include "rules/fen.h"
#include "rules/notation.h"

/* In bytes: how far from a position its words may say who moves. */
#define MAX_CAPTION 200

static const char *
get_game_start (const DamierSource *source)
{
  return source->text + source->start.offset;
}

/* Moves to the game's first move, if it has one. */
static gboolean
find_first_move (DamierLexer *lexer)
{
  while (lexer->token.kind != DAMIER_TOKEN_MOVE && !damier_token_ends_moves (&lexer->token) &&
         lexer->token.kind != DAMIER_TOKEN_RESULT && lexer->token.kind != DAMIER_TOKEN_SETUP)
    damier_lexer_advance (lexer);
  return lexer->token.kind == DAMIER_TOKEN_MOVE;
}

/* The last `MAX_CAPTION` bytes of the game before `end`. */
static DamierSpan
get_caption_above (const DamierSource *source, const char *end)
{
  const char *start = get_game_start (source);

  if (end - start > MAX_CAPTION)
    start = g_utf8_prev_char (end - MAX_CAPTION + 1);
  return (DamierSpan){ start, end };
}

/* For "?:W…" and for lists in words: the words around say whose turn it is, or the first move. */
static void
find_side_to_move (DamierSource *source,
                   const DamierToken *tag,
                   DamierLetters letters,
                   DamierPosition *start)
{
  DamierLexer lexer = source->lexer;
  gboolean has_move = find_first_move (&lexer);
  DamierSpan below =
      damier_span_shorten ((DamierSpan){ tag->text.end, lexer.token.text.start }, MAX_CAPTION);
  DamierPiece piece;
  DamierSide side;

  damier_lexer_set_letters (&lexer, letters);
  if (damier_position_words_find_mover (get_caption_above (source, tag->text.end), &side) ||
      damier_position_words_find_mover (below, &side))
    start->to_move = side;
  else if (has_move && damier_position_get (start, damier_move_from (&lexer.token.move), &piece))
    start->to_move = piece.side;
  else
    damier_source_notice (source, tag->text.start,
                          start->to_move == DAMIER_BLACK
                              ? _ ("Nothing says whose turn it is, so it is taken to be Black’s")
                              : _ ("Nothing says whose turn it is, so it is taken to be White’s"));
}

/* A lettered square's rank is one digit. */
static gboolean
may_have_letters (const DamierKind *kind)
{
  return kind->is_stated && kind->rules->is_numbered && kind->rules->grid->size < 10;
}

/* With the standard's colours and this game's squares. */
static char *
spell_fen (DamierSource *source, const DamierToken *tag, DamierKind *kind)
{
  DamierSpan value = damier_span_trim (tag->value);
  char *fen = damier_span_starts_fen (value) ? NULL : damier_position_words_to_fen (value);

  if (fen != NULL)
    {
      damier_source_notice (source, tag->text.start, _ ("These words are read as the position %s"),
                            fen + strlen ("?:"));
      return fen;
    }
  fen = damier_habits_mend_colours (value);

  char *numbered = may_have_letters (kind)
                       ? damier_habits_number_squares (kind->rules, fen, kind->letters)
                       : NULL;
  if (numbered == NULL)
    return fen;
  if (kind->letters == DAMIER_LETTERS_NONE)
    kind->letters = DAMIER_LETTERS_FROM_WHITE;
  g_free (fen);
  return numbered;
}

static void
read_fen (DamierSource *source,
          const DamierToken *tag,
          char *fen,
          const DamierKind *kind,
          DamierPosition *start)
{
  g_autoptr (GError) error = NULL;
  DamierSquares crowned = 0;
  DamierClues clues = { 0 };
  gboolean is_side_unknown = *fen == '?';

  if (is_side_unknown)
    *fen = start->to_move == DAMIER_BLACK ? 'B' : 'W';
  if (!damier_fen_read (kind->rules, fen, start, &crowned, &error))
    {
      damier_clues_add_fen (&clues, damier_span_of (fen));
      if (!kind->is_stated)
        damier_clues_check (&clues, source, tag->text.start);
      damier_source_refuse (source, tag->text.start, "%s", error->message);
    }
  else if (is_side_unknown)
    find_side_to_move (source, tag, kind->letters, start);
  DAMIER_FOR_EACH_SQUARE (square, crowned)
    damier_source_notice (source, tag->text.start,
                          _ ("The man on %s stands on its far row, so it is read as a king"),
                          damier_square_name (kind->rules, (DamierSquare) square));
}

/* "White to play and win", or lists of squares, above moves that then start from the usual
 * position. */
static void
check_for_lost_position (DamierSource *source)
{
  const char *at = source->lexer.token.text.start;
  DamierSpan caption = get_caption_above (source, at);
  DamierSide side;

  if (*get_game_start (source) != '[' &&
      (damier_position_words_find_mover (caption, &side) ||
       damier_position_words_seem_lists (caption) || damier_position_seems_drawn (caption)))
    damier_source_notice (source, at,
                          _ ("No position could be read, so this game starts from the usual one"));
}

static void
notice_letters (DamierSource *source, DamierLetters letters)
{
  damier_source_notice (source, source->lexer.token.text.start,
                        _ ("The squares have letters: a1 is read as square %s"),
                        letters == DAMIER_LETTERS_FROM_WHITE ? "29" : "4");
}

DamierPosition
damier_setup_read (DamierSource *source, const DamierToken *tag, DamierKind *kind)
{
  DamierLetters given = kind->letters;
  gboolean has_fen = tag != NULL && damier_span_length (damier_span_trim (tag->value)) > 0;
  g_autofree char *fen = has_fen ? spell_fen (source, tag, kind) : NULL;
  DamierPosition start;

  if (!kind->is_stated)
    kind->rules = damier_guess_rules (kind->rules, source->start.rules_before, &source->lexer, fen);
  damier_lexer_set_grid (&source->lexer, kind->rules->grid);
  start = kind->rules->start;
  if (has_fen)
    read_fen (source, tag, fen, kind, &start);
  else
    check_for_lost_position (source);
  if (kind->letters == DAMIER_LETTERS_NONE && may_have_letters (kind))
    kind->letters = damier_habits_find_letters (source->lexer, kind->rules, &start);
  if (kind->letters != given)
    notice_letters (source, kind->letters);
  return start;
}
