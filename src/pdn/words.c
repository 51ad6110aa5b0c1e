#include "pdn/words.h"

/* Letters that Unicode does not take apart, and the apostrophe that keyboards lack. */
static const char *
spell_plainly (gunichar c)
{
  static const struct
  {
    const char *character;
    const char *plain;
  } spellings[] = {
    { "æ", "ae" }, { "œ", "oe" }, { "ø", "o" },  { "ł", "l" }, { "đ", "d" },
    { "ð", "d" },  { "ı", "i" },  { "þ", "th" }, { "’", "'" },
  };

  for (gsize i = 0; c >= 0x80 && i < G_N_ELEMENTS (spellings); i++)
    if (g_utf8_get_char (spellings[i].character) == c)
      return spellings[i].plain;
  return NULL;
}

char *
damier_words_fold (const char *text)
{
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *decomposed = g_utf8_normalize (valid, -1, G_NORMALIZE_ALL);
  g_autofree char *lower = g_utf8_casefold (decomposed, -1);
  GString *folded = g_string_new (NULL);

  for (const char *p = lower; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      const char *plain = spell_plainly (c);

      if (plain != NULL)
        g_string_append (folded, plain);
      else if (!g_unichar_ismark (c))
        g_string_append_unichar (folded, c);
    }
  return g_string_free (folded, FALSE);
}

GStrv
damier_words_split (const char *search)
{
  g_autofree char *folded = damier_words_fold (search);
  g_auto (GStrv) pieces = g_strsplit_set (folded, " \t\n,", -1);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (char **piece = pieces; *piece != NULL; piece++)
    if (**piece != '\0')
      g_strv_builder_add (words, *piece);
  return g_strv_builder_end (words);
}

gboolean
damier_words_match (const char *const *words, const char *folded)
{
  for (; *words != NULL; words++)
    if (strstr (folded, *words) == NULL)
      return FALSE;
  return TRUE;
}
