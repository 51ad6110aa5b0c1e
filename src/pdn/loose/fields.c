#include "pdn/loose/fields.h"

#include "pdn/loose/phrase.h"

/* In bytes, of the end of a title. */
#define MAX_TEXT 1000
#define MAX_CHARACTERS 200

static const struct
{
  const char *tag;
  const char *labels;
} fields[] = {
  { "Event", " event tournament evenement tournoi competition " },
  { "Site", " site place venue lieu " },
  { "Date", " date " },
  { "Round", " round ronde " },
};

/* Not "Black: 11-15", "Black: K5" or "White: Resigns". */
static gboolean
is_name (DamierSpan value)
{
  return g_unichar_isupper (g_utf8_get_char (value.start)) &&
         damier_span_find (value, "0123456789:") == value.end &&
         !damier_span_starts_with_word (value,
                                        " resigns wins to none abandon abandonnent gagnent aucun ");
}

static const char *
find_tag (const DamierWord *label)
{
  DamierSide side;

  if (damier_word_get_side (label, &side))
    return side == DAMIER_BLACK ? "Black" : "White";
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (damier_word_is (label, fields[i].labels))
      return fields[i].tag;
  return NULL;
}

static void
set_field (DamierGame *game, const DamierWord *label, DamierSpan text)
{
  const char *tag = find_tag (label);
  DamierSide side;

  if (tag == NULL || text.start == text.end || damier_game_get_tag (game, tag) != NULL ||
      (damier_word_get_side (label, &side) && !is_name (text)))
    return;

  g_autofree char *value = damier_span_excerpt (text, MAX_CHARACTERS);
  damier_game_set_tag (game, tag, value);
}

static gboolean
take_colon (DamierSpan *rest)
{
  DamierSpan ahead = *rest;

  damier_span_take_blanks (&ahead);
  if (!damier_span_take (&ahead, ":"))
    return FALSE;
  damier_span_take_blanks (&ahead);
  *rest = ahead;
  return TRUE;
}

/* Up to the next field of the line, and the punctuation before it: "Black: Ann - White: Bob". */
static DamierSpan
take_value (DamierSpan *rest)
{
  DamierSpan value = *rest;

  for (DamierWord word; damier_word_take (&word, rest);)
    if (find_tag (&word) != NULL && take_colon (rest))
      {
        *rest = (DamierSpan){ word.text.start, value.end };
        value.end = word.gap.start;
        if (strchr (".)", damier_span_peek (word.gap)) != NULL && word.gap.start < word.gap.end)
          value.end++;
        break;
      }
  return damier_span_trim (value);
}

static gboolean
joins_name (DamierSpan gap)
{
  static const char *const joints[] = { ". ", " ", ".", "-", "'", "’", NULL };

  return damier_span_take_any (&gap, joints) && gap.start == gap.end;
}

/* "Ann Lee (Black) v Bob (White)": a name is the words with capitals before its colour. */
static void
read_colours (DamierSpan rest, DamierGame *game)
{
  DamierSpan name = { 0 };
  DamierSide side;

  for (DamierWord word; damier_word_take (&word, &rest);)
    {
      if (damier_word_follows (&word, "(") && damier_word_get_side (&word, &side) &&
          damier_span_peek (rest) == ')')
        set_field (game, &word, name);
      if (!g_unichar_isupper (g_utf8_get_char (word.text.start)))
        name = (DamierSpan){ 0 };
      else
        name = (DamierSpan){ name.start != NULL && joins_name (word.gap) ? name.start
                                                                         : word.text.start,
                             word.text.end };
    }
}

static void
read_line (DamierSpan line, DamierGame *game)
{
  DamierSpan rest = line;
  DamierWord label;

  if (damier_span_find (line, "{%") < damier_span_find (line, ":("))
    return;
  while (damier_word_take (&label, &rest) && take_colon (&rest))
    set_field (game, &label, take_value (&rest));
  read_colours (line, game);
}

/* From the last line up, as the nearest is this game's. */
void
damier_fields_read (DamierSpan title, DamierGame *game)
{
  const char *end = title.end;

  for (const char *p = title.end; p > title.start && title.end - p < MAX_TEXT;)
    if (--p == title.start || p[-1] == '\n')
      {
        read_line ((DamierSpan){ p, end }, game);
        end = p;
      }
}
