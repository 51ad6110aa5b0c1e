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
find_tag (const DamierWord *label, DamierSpan value)
{
  DamierSide side;

  if (damier_word_get_side (label, &side) && is_name (value))
    return side == DAMIER_BLACK ? "Black" : "White";
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    if (damier_word_is (label, fields[i].labels))
      return fields[i].tag;
  return NULL;
}

static void
read_line (DamierSpan rest, DamierGame *game)
{
  DamierWord label;

  if (!damier_word_take (&label, &rest) || damier_word_follows (&label, "{%"))
    return;
  damier_span_take_blanks (&rest);
  if (!damier_span_take (&rest, ":"))
    return;
  damier_span_take_blanks (&rest);
  rest = damier_span_trim (rest);

  const char *tag = rest.start < rest.end ? find_tag (&label, rest) : NULL;
  if (tag == NULL || damier_game_get_tag (game, tag) != NULL)
    return;

  g_autofree char *value = damier_span_excerpt (rest, MAX_CHARACTERS);
  damier_game_set_tag (game, tag, value);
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
