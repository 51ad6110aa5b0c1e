#include "pdn/name.h"

#include "pdn/words.h"

#define MAX_PARTS 16
#define MAX_JOINED_INITIALS 3

struct _DamierName
{
  char *parts[MAX_PARTS]; /* folded words, and initials one by one */
  guint length;
  guint surname; /* the last word before a comma, or else the last word */
  gboolean has_initials;
};

static gboolean
is_initial (const char *part)
{
  return *g_utf8_next_char (part) == '\0' && g_unichar_isalpha (g_utf8_get_char (part));
}

static gboolean
has_small_letter (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (g_unichar_islower (g_utf8_get_char (text)))
      return TRUE;
  return FALSE;
}

/* The "MF" of "MF Tinsley" or "mf tinsley", and the "AA" of "AA Long". */
static gboolean
is_joined_initials (const char *word, gboolean capitals_stand_out)
{
  gsize length = strlen (word);

  for (gsize i = 0; i < length; i++)
    if (!g_ascii_isalpha (word[i]))
      return FALSE;
  return length <= MAX_JOINED_INITIALS && (strpbrk (word, "aeiouyAEIOUY") == NULL ||
                                           (capitals_stand_out && !has_small_letter (word)));
}

/* Takes `part`. */
static void
add_part (DamierName *self, char *part)
{
  if (self->length < MAX_PARTS && *part != '\0')
    self->parts[self->length++] = part;
  else
    g_free (part);
}

static void
add_word (DamierName *self, const char *word, gboolean capitals_stand_out)
{
  static const char *const titles[] = { "dr", "mr", "mrs", "mme", "mlle", "prof", NULL };
  g_autofree char *folded = damier_words_fold (word);

  /* "MR Tinsley" has initials. */
  if (g_strv_contains (titles, folded) && has_small_letter (word))
    return;
  if (!is_joined_initials (word, capitals_stand_out))
    add_part (self, g_steal_pointer (&folded));
  else
    for (const char *letter = folded; *letter != '\0'; letter++)
      add_part (self, g_strndup (letter, 1));
}

/* An apostrophe is dropped: the O of "O'Connor" is no initial. */
static void
add_words (DamierName *self, const char *text, gboolean capitals_stand_out)
{
  g_autoptr (GString) word = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (g_unichar_isalnum (c) || g_unichar_ismark (c))
        g_string_append_unichar (word, c);
      else if (c != '\'' && !g_str_has_prefix (text, "’"))
        {
          add_word (self, word->str, capitals_stand_out);
          g_string_truncate (word, 0);
        }
    }
  add_word (self, word->str, capitals_stand_out);
}

/* MAX_PARTS when it has only initials. */
static guint
find_last_word (const DamierName *self)
{
  for (guint i = self->length; i-- > 0;)
    if (!is_initial (self->parts[i]))
      return i;
  return MAX_PARTS;
}

DamierName *
damier_name_new (const char *text)
{
  DamierName *self = g_new0 (DamierName, 1);
  g_auto (GStrv) halves = g_strsplit (text, ",", 2);

  self->surname = MAX_PARTS;
  for (char **half = halves; *half != NULL; half++)
    {
      add_words (self, *half, has_small_letter (text));
      if (self->surname == MAX_PARTS)
        self->surname = find_last_word (self);
    }
  for (guint i = 0; i < self->length; i++)
    self->has_initials |= is_initial (self->parts[i]);
  if (self->length > 0)
    return self;
  damier_name_free (self);
  return NULL;
}

void
damier_name_free (DamierName *self)
{
  for (guint i = 0; i < self->length; i++)
    g_free (self->parts[i]);
  g_free (self);
}

/* Whether parts in a row, from that one, spell the word: "Mc Gill" for "mcgill". */
static gboolean
spells (const DamierName *self, guint first, const char *word, gboolean is_unfinished)
{
  for (guint i = first; i < self->length && *word != '\0'; i++)
    {
      if (is_unfinished && g_str_has_prefix (self->parts[i], word))
        return TRUE;
      if (!g_str_has_prefix (word, self->parts[i]))
        return FALSE;
      word += strlen (self->parts[i]);
    }
  return *word == '\0';
}

static gboolean
has_word (const DamierName *self, const char *word, gboolean is_unfinished)
{
  for (guint i = 0; i < self->length; i++)
    if (spells (self, i, word, is_unfinished))
      return TRUE;
  return FALSE;
}

/* "Tinsley", "Marion", "Tinsley Marion" and "Ng". */
static gboolean
has_every_word (const DamierName *wanted, const DamierName *written, gboolean is_unfinished)
{
  if (wanted->surname == MAX_PARTS)
    {
      g_autoptr (GString) letters = g_string_new (NULL);

      for (guint i = 0; i < wanted->length; i++)
        g_string_append (letters, wanted->parts[i]);
      return has_word (written, letters->str, is_unfinished);
    }
  for (guint i = 0; i < wanted->length; i++)
    if (!has_word (written, wanted->parts[i], is_unfinished && i + 1 == wanted->length))
      return FALSE;
  return !wanted->has_initials;
}

/* The parts of a name that the other name has not accounted for yet, a bit for each. */
typedef struct
{
  const DamierName *name;
  guint left;
} Parts;

static Parts
list_parts (const DamierName *name)
{
  return (Parts){ name, (1U << name->length) - 1 };
}

static const char *
take_first (Parts *self)
{
  int first = g_bit_nth_lsf (self->left, -1);

  self->left &= self->left - 1;
  return self->name->parts[first];
}

static gboolean
lacks_surname (const Parts *self)
{
  return (self->left & 1U << self->name->surname) != 0;
}

/* Returns whether there were any. */
static gboolean
take_common_words (Parts *wanted, Parts *written, gboolean is_unfinished)
{
  guint before = wanted->left;

  for (guint i = 0; i < wanted->name->length; i++)
    for (guint j = 0; j < written->name->length && (wanted->left & 1U << i) != 0; j++)
      {
        const char *word = wanted->name->parts[i];
        const char *other = written->name->parts[j];
        gboolean is_last = i + 1 == wanted->name->length;

        if ((written->left & 1U << j) != 0 && !is_initial (word) &&
            (is_unfinished && is_last ? g_str_has_prefix (other, word) : g_str_equal (other, word)))
          {
            wanted->left &= ~(1U << i);
            written->left &= ~(1U << j);
          }
      }
  return wanted->left != before;
}

static gboolean
share_initial (const char *a, const char *b)
{
  return (is_initial (a) || is_initial (b)) && g_utf8_get_char (a) == g_utf8_get_char (b);
}

/* They share a word, and the others agree in order, by their initials. Either may leave out given
 * names, but not its surname. */
static gboolean
agrees_by_initials (const DamierName *wanted, const DamierName *written, gboolean is_unfinished)
{
  Parts asked = list_parts (wanted);
  Parts given = list_parts (written);

  if (!take_common_words (&asked, &given, is_unfinished))
    return FALSE;
  while (asked.left != 0 && given.left != 0)
    if (!share_initial (take_first (&asked), take_first (&given)))
      return FALSE;
  return !lacks_surname (&asked) && !lacks_surname (&given);
}

static gboolean
fits (const DamierName *wanted, const DamierName *written, gboolean is_unfinished)
{
  return has_every_word (wanted, written, is_unfinished) ||
         agrees_by_initials (wanted, written, is_unfinished);
}

DamierNameFit
damier_name_fit (const DamierName *wanted, const DamierName *written)
{
  if (fits (wanted, written, FALSE))
    return DAMIER_NAME_FITS;
  return fits (wanted, written, TRUE) ? DAMIER_NAME_BEGINS : DAMIER_NAME_DIFFERS;
}
