/* Where the program's own files are: in the build folder that it runs from, or else where they
 * were installed. No build path is compiled in. */

#pragma once

#include <gio/gio.h>

char *damier_installation_find_locale_folder (void);

/* NULL if the schema is nowhere to be found. */
GSettingsSchema *damier_installation_find_schema (void);
