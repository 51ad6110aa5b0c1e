#include "config.h"

#include "system/language.h"

#include "system/installation.h"

#include <glib/gi18n.h>
#include <locale.h>

/* What the environment asks for, in gettext's order. */
static char *
dup_system_language (void)
{
  static const char *const variables[] = { "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG" };

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      const char *value = g_getenv (variables[i]);

      if (value != NULL && *value != '\0')
        return g_strdup (value);
    }
  return g_strdup ("C");
}

static gboolean
is_plain (int category)
{
  const char *locale = setlocale (category, NULL);

  return g_str_equal (locale, "C") || g_str_has_prefix (locale, "C.");
}

/* gettext ignores LANGUAGE under "C", and since glibc 2.39 under "C.UTF-8" too: any other locale
 * will do. */
static void
leave_plain_locale (void)
{
  if (is_plain (LC_CTYPE))
    (void) setlocale (LC_CTYPE, "C.UTF-8");
  if (is_plain (LC_MESSAGES) && setlocale (LC_MESSAGES, "en_US.UTF-8") == NULL)
    (void) setlocale (LC_MESSAGES, "C.UTF-8");
}

void
damier_language_init (const char *language)
{
  g_autofree char *folder = damier_installation_find_locale_folder ();
  g_autofree char *system = dup_system_language ();

  g_setenv ("LANGUAGE", language != NULL && *language != '\0' ? language : system, TRUE);
  (void) setlocale (LC_ALL, "");
  leave_plain_locale ();

  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
