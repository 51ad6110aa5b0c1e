#include "config.h"

#include "system/installation.h"

#include "folders.h"

#include <string.h>

/* The nearest folder above the running program that Meson marked as Damier's build folder. */
static char *
find_build_folder (void)
{
  g_autofree char *path = g_file_read_link ("/proc/self/exe", NULL);
  char *slash;

  while (path != NULL && (slash = strrchr (path, G_DIR_SEPARATOR)) != NULL)
    {
      g_autofree char *mark = NULL;

      *slash = '\0';
      mark = g_strconcat (path, G_DIR_SEPARATOR_S DAMIER_BUILD_MARK, NULL);
      if (g_file_test (mark, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
  return NULL;
}

static char *
find_folder (const char *in_build, const char *installed)
{
  g_autofree char *build = find_build_folder ();

  return build != NULL ? g_build_filename (build, in_build, NULL) : g_strdup (installed);
}

char *
damier_installation_find_locale_folder (void)
{
  return find_folder ("po", DAMIER_LOCALEDIR);
}

/* Our own folder comes first: the prefix may not be in XDG_DATA_DIRS, and another version of
 * Damier may be. */
GSettingsSchema *
damier_installation_find_schema (void)
{
  g_autofree char *folder = find_folder ("resources/desktop", DAMIER_SCHEMADIR);
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own = NULL;

  own = g_settings_schema_source_new_from_directory (folder, system, TRUE, NULL);
  if (own == NULL && system == NULL)
    return NULL;
  return g_settings_schema_source_lookup (own != NULL ? own : system, DAMIER_APP_ID, TRUE);
}
